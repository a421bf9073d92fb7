//! The Moonshine speech model: audio in, and a probability for each next token out.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use rten::ValueOrView;
use rten_tensor::prelude::*;
use rten_tensor::{NdTensor, Tensor};
use tokenizers::Tokenizer;

use super::{Audio, SampleRate};
use crate::models::{Network, load_tokenizer};

pub type TokenId = u32;

const START: TokenId = 1;
pub const END: TokenId = 2;

const LAYERS: usize = 8;
const HEADS: usize = 8;
const HEAD_SIZE: usize = 52;
/// The axis of a cached tensor that has a row for each token.
const TOKEN_AXIS: usize = 2;

/// The model mishears speech that starts or stops at the very edge of its input.
const PADDING: Duration = Duration::from_millis(100);

pub struct Moonshine {
    encoder: Network,
    decoder: Network,
    tokenizer: Tokenizer,
    /// The decoder's attention to the tokens so far.
    token_cache: CacheNames,
    /// The decoder's attention to the audio.
    audio_cache: CacheNames,
}

/// What the decoder calls a key-value cache's tensors as they go in and as they come out.
struct CacheNames {
    past: Vec<String>,
    present: Vec<String>,
}

impl CacheNames {
    fn new(part: &str) -> Self {
        let names = |tense: &str| {
            let pair =
                |layer| ["key", "value"].map(|kind| format!("{tense}.{layer}.{part}.{kind}"));
            (0..LAYERS).flat_map(pair).collect()
        };
        Self { past: names("past_key_values"), present: names("present") }
    }
}

/// A key-value cache: what the decoder has worked out already, and need not work out again.
pub struct Cache(Vec<NdTensor<f32, 4>>);

impl Cache {
    fn empty() -> Self {
        Self(vec![NdTensor::zeros([1, HEADS, 0, HEAD_SIZE]); 2 * LAYERS])
    }
}

/// The natural logarithm of each token's probability of coming next.
#[derive(Clone)]
pub struct Prediction(Vec<f32>);

impl Prediction {
    fn from_logits(mut logits: Vec<f32>) -> Self {
        let top = logits.iter().copied().fold(f32::MIN, f32::max);
        let total = top + logits.iter().map(|logit| (logit - top).exp()).sum::<f32>().ln();
        logits.iter_mut().for_each(|logit| *logit -= total);
        Self(logits)
    }

    pub fn of(&self, token: TokenId) -> f32 {
        self.0.get(token as usize).copied().unwrap_or(f32::NEG_INFINITY)
    }

    pub fn of_any(&self, tokens: &[TokenId]) -> f32 {
        tokens.iter().map(|&token| self.of(token).exp()).sum::<f32>().ln()
    }

    pub fn likeliest(&self) -> TokenId {
        (0..).zip(&self.0).max_by(|a, b| a.1.total_cmp(b.1)).map_or(END, |(token, _)| token)
    }

    /// The prediction, given that `token` does not come next.
    pub fn without(mut self, token: TokenId) -> Self {
        if let Some(logit) = self.0.get_mut(token as usize) {
            *logit = f32::NEG_INFINITY;
        }
        Self::from_logits(self.0)
    }
}

/// The decoder, bound to one stretch of audio.
pub struct Decoder<'a> {
    model: &'a Moonshine,
    encoded: Tensor<f32>,
    audio_cache: Cache,
}

impl Moonshine {
    pub fn load(folder: &Path) -> Result<Self> {
        Ok(Self {
            tokenizer: load_tokenizer(&folder.join("tokenizer.json"))?,
            encoder: Network::load(&folder.join("onnx/encoder_model_quantized.onnx"))?,
            decoder: Network::load(&folder.join("onnx/decoder_model_merged_quantized.onnx"))?,
            token_cache: CacheNames::new("decoder"),
            audio_cache: CacheNames::new("encoder"),
        })
    }

    pub fn tokens(&self, text: &str) -> Result<Vec<TokenId>> {
        let encoding = self.tokenizer.encode_fast(text, false).map_err(|error| anyhow!(error))?;
        Ok(encoding.get_ids().to_vec())
    }

    pub fn text(&self, tokens: &[TokenId]) -> Result<String> {
        self.tokenizer.decode(tokens, true).map_err(|error| anyhow!(error))
    }

    /// The token that is spelt `piece`, with no space before it.
    pub fn token(&self, piece: &str) -> Option<TokenId> {
        self.tokenizer.token_to_id(piece)
    }

    pub fn starts_word(&self, token: TokenId) -> bool {
        self.tokenizer.id_to_token(token).is_some_and(|piece| piece.starts_with('▁'))
    }

    /// Encodes `audio`, and predicts its first token.
    pub fn begin(&self, audio: &Audio) -> Result<(Decoder<'_>, Cache, Prediction)> {
        let padding = vec![0.0; SampleRate::MODEL.samples_in(PADDING)];
        let samples = [&padding[..], &audio.resampled(SampleRate::MODEL)?, &padding].concat();
        let input = NdTensor::from_data([1, samples.len()], samples);
        let encoded =
            self.encoder.run_for([("input_values", input.into())], "last_hidden_state")?;

        let mut decoder = Decoder { model: self, encoded, audio_cache: Cache::empty() };
        let (prediction, mut token_cache) = decoder.run(&Cache::empty(), 0, START)?;
        decoder.audio_cache = Cache(token_cache.0.split_off(2 * LAYERS));
        Ok((decoder, token_cache, prediction))
    }
}

impl Decoder<'_> {
    /// Predicts what follows if `token` comes after the first `position` tokens in `cache`.
    pub fn step(
        &self,
        cache: &Cache,
        position: usize,
        token: TokenId,
    ) -> Result<(Prediction, Cache)> {
        self.run(cache, position + 1, token)
    }

    /// `kept` counts the start token. The first run, which keeps none, also gives the audio cache.
    fn run(&self, cache: &Cache, kept: usize, token: TokenId) -> Result<(Prediction, Cache)> {
        let Moonshine { decoder, token_cache, audio_cache, .. } = self.model;
        let plain: [(&str, ValueOrView<'_>); 3] = [
            ("input_ids", NdTensor::from([[token as i32]]).into()),
            ("encoder_hidden_states", self.encoded.view().into()),
            ("use_cache_branch", NdTensor::from([i32::from(kept > 0)]).into()),
        ];
        let tensors = (cache.0.iter().map(|tensor| tensor.slice_axis(TOKEN_AXIS, 0..kept)))
            .chain(self.audio_cache.0.iter().map(|tensor| tensor.view()));
        let names = token_cache.past.iter().chain(&audio_cache.past).map(String::as_str);
        let inputs = plain.into_iter().chain(names.zip(tensors.map(ValueOrView::from)));
        let caches =
            token_cache.present.iter().chain(audio_cache.present.iter().filter(|_| kept == 0));

        let outputs = decoder.run(inputs, caches.map(String::as_str).chain(["logits"]))?;
        let mut outputs = outputs.into_iter();
        let logits: Tensor<f32> =
            outputs.next_back().context("the decoder gave nothing")?.try_into()?;
        let cache = outputs.map(NdTensor::try_from).collect::<Result<_, _>>()?;
        Ok((Prediction::from_logits(logits.into_data()), Cache(cache)))
    }
}
