//! Loads a model's files, and runs its networks through rten.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
use rten::{ModelOptions, NodeId, RunOptions, ThreadPool, Value, ValueOrView};
use rten_tensor::Tensor;
use tokenizers::Tokenizer;

thread_local! {
    /// Each caller uses one core. These networks are too small to share out well, and rten's own
    /// pool would take every core from the games.
    static ONE_CORE: Arc<ThreadPool> = Arc::new(ThreadPool::with_num_threads(1));
}

/// One ONNX file, whose inputs and outputs go by name.
pub struct Network(rten::Model);

impl Network {
    pub fn load(file: &Path) -> Result<Self> {
        Self::load_with(&ModelOptions::with_all_ops(), file)
    }

    /// Keeps a second copy of the weights, laid out to be quick on many tokens at once.
    pub fn load_packed(file: &Path) -> Result<Self> {
        Self::load_with(ModelOptions::with_all_ops().prepack_weights(true), file)
    }

    fn load_with(options: &ModelOptions, file: &Path) -> Result<Self> {
        let model = options.load_file(file);
        model.map(Self).with_context(|| format!("cannot load {}", file.display()))
    }

    pub fn run_for<'a>(
        &self,
        inputs: impl IntoIterator<Item = (&'a str, ValueOrView<'a>)>,
        output: &'a str,
    ) -> Result<Tensor<f32>> {
        Ok(self.run(inputs, [output])?.pop().context("the network gave nothing")?.try_into()?)
    }

    pub fn run<'a>(
        &self,
        inputs: impl IntoIterator<Item = (&'a str, ValueOrView<'a>)>,
        outputs: impl IntoIterator<Item = &'a str>,
    ) -> Result<Vec<Value>> {
        let inputs = inputs.into_iter().map(|(name, value)| Ok((self.0.node_id(name)?, value)));
        let outputs = outputs.into_iter().map(|name| self.0.node_id(name));
        let outputs: Vec<NodeId> = outputs.collect::<Result<_, _>>()?;
        let options = RunOptions::default().with_thread_pool(Some(ONE_CORE.with(Arc::clone)));
        Ok(self.0.run(inputs.collect::<Result<_>>()?, &outputs, Some(options))?)
    }
}

pub fn load_tokenizer(file: &Path) -> Result<Tokenizer> {
    Tokenizer::from_file(file).map_err(|error| anyhow!("cannot load {}: {error}", file.display()))
}
