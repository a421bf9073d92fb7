//! The MiniLM sentence model: a text in, and the embedding that stands for its meaning out.

use std::path::Path;

use anyhow::{Result, anyhow};
use rten_tensor::NdTensor;
use tokenizers::Tokenizer;

use crate::models::{Network, load_tokenizer};

const DIMENSIONS: usize = 384;
/// Below this number are signs, letters and the thousand commonest words.
const COMMON_TOKENS: u32 = 3_000;

/// A direction in the model's space, of length one.
pub struct Embedding(Box<[f32]>);

impl Embedding {
    /// The direction of a weighted sum of vectors.
    fn along<'a>(vectors: impl IntoIterator<Item = (f32, &'a [f32])>) -> Self {
        let mut sum = [0.0; DIMENSIONS];
        for (weight, vector) in vectors {
            sum.iter_mut().zip(vector).for_each(|(total, value)| *total += weight * value);
        }
        let length = sum.iter().map(|value| value * value).sum::<f32>().sqrt().max(f32::EPSILON);
        Self(sum.iter().map(|value| value / length).collect())
    }

    pub fn mean(embeddings: &[Self]) -> Self {
        Self::along(embeddings.iter().map(|embedding| (1.0, &*embedding.0)))
    }

    /// The embedding that is `share` of the way from this one to `other`.
    pub fn towards(&self, other: &Self, share: f32) -> Self {
        Self::along([(1.0 - share, &*self.0), (share, &*other.0)])
    }

    /// The cosine of the angle between the two: 1 for the same meaning, and about 0 for no link.
    pub fn nearness(&self, other: &Self) -> f32 {
        self.0.iter().zip(&other.0).map(|(ours, theirs)| ours * theirs).sum()
    }
}

pub struct MiniLm {
    network: Network,
    tokenizer: Tokenizer,
}

impl MiniLm {
    pub fn load(folder: &Path) -> Result<Self> {
        let mut tokenizer = load_tokenizer(&folder.join("tokenizer.json"))?;
        // The file pads every text to the 128 tokens at which it also cuts them.
        tokenizer.with_padding(None);
        let network = Network::load_packed(&folder.join("onnx/model_quantized.onnx"))?;
        Ok(Self { network, tokenizer })
    }

    /// From 0 for a word like "dog" to about 5. A rare word takes several tokens, and tokens are
    /// numbered from the commonest.
    pub fn rarity(&self, name: &str) -> Result<f32> {
        let encoding = self.tokenizer.encode_fast(name, false).map_err(|error| anyhow!(error))?;
        let rarest = encoding.get_ids().iter().copied().fold(COMMON_TOKENS, u32::max);
        let further_tokens = encoding.len().clamp(1, 4) - 1;
        Ok(further_tokens as f32 + (rarest as f32 / COMMON_TOKENS as f32).log(4.0))
    }

    /// Only the first hundred words or so count.
    pub fn embed(&self, text: &str) -> Result<Embedding> {
        let encoding = self.tokenizer.encode_fast(text, true).map_err(|error| anyhow!(error))?;
        let tokens: Vec<i32> = encoding.get_ids().iter().map(|&id| id as i32).collect();
        let shape = [1, tokens.len()];
        let inputs = [
            ("input_ids", NdTensor::from_data(shape, tokens).into()),
            ("attention_mask", NdTensor::full(shape, 1_i32).into()),
            ("token_type_ids", NdTensor::full(shape, 0_i32).into()),
        ];
        let states = self.network.run_for(inputs, "last_hidden_state")?.into_data();
        Ok(Embedding::along(states.chunks_exact(DIMENSIONS).map(|state| (1.0, state))))
    }
}
