//! The languages that Parlour speaks.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
}

impl Language {
    /// The ISO 639-1 code, which also names the language's folder under `i18n/`.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
        }
    }
}
