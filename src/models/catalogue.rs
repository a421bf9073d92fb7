//! The models that Parlour uses, each pinned to the bytes that it was measured with.

/// A model as Hugging Face publishes it.
pub struct Model {
    /// The name of its subfolder.
    pub name: &'static str,
    /// Completes "the model for …".
    pub purpose: &'static str,
    pub repository: &'static str,
    pub revision: &'static str,
    pub files: &'static [ModelFile],
}

pub struct ModelFile {
    /// Within the repository, and within the model's subfolder.
    pub path: &'static str,
    pub bytes: u64,
    pub sha256: &'static str,
}

impl Model {
    pub fn megabytes(&self) -> u64 {
        self.files.iter().map(|file| file.bytes).sum::<u64>().div_ceil(1_000_000)
    }
}

pub const ALL: [&Model; 2] = [&SPEECH, &GUESSING];

/// Moonshine, under the MIT licence.
pub const SPEECH: Model = Model {
    name: "moonshine-base",
    purpose: "listening",
    repository: "onnx-community/moonshine-base-ONNX",
    revision: "b1e9b6aae3c3c7298f10c3798393fdf38e8fbbad",
    files: &[
        ModelFile {
            path: "onnx/encoder_model_quantized.onnx",
            bytes: 20_513_063,
            sha256: "1dd9ab0a7f987113d30affcba5a068d11c8f90fa0223caa3e491ade431ad9751",
        },
        ModelFile {
            path: "onnx/decoder_model_merged_quantized.onnx",
            bytes: 42_498_870,
            sha256: "cc9f3cd6698a369c6008b41aa60aa3fb3322e7f03c9bdf19d8e6b7200afca4f3",
        },
        ModelFile {
            path: "tokenizer.json",
            bytes: 3_761_754,
            sha256: "7b913404bdd039af4756783218af4440bc07fb7d6d8258d677e34f95b3ec416f",
        },
    ],
};

/// MiniLM, under the Apache 2.0 licence.
pub const GUESSING: Model = Model {
    name: "all-MiniLM-L6-v2",
    purpose: "the computer's guesses",
    repository: "Xenova/all-MiniLM-L6-v2",
    revision: "751bff37182d3f1213fa05d7196b954e230abad9",
    files: &[
        ModelFile {
            path: "onnx/model_quantized.onnx",
            bytes: 22_972_370,
            sha256: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
        },
        ModelFile {
            path: "tokenizer.json",
            bytes: 711_661,
            sha256: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
        },
    ],
};
