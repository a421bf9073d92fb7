//! The languages that Parlour speaks.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    English,
    #[serde(rename = "es")]
    Spanish,
    #[serde(rename = "fr")]
    French,
    #[serde(rename = "de")]
    German,
    /// As spoken in Brazil.
    #[serde(rename = "pt")]
    Portuguese,
}

impl Language {
    pub const ALL: [Self; 5] =
        [Self::English, Self::Spanish, Self::French, Self::German, Self::Portuguese];

    /// The language of a code or of a locale such as `pt-BR`, if Parlour speaks it.
    pub fn from_locale(locale: &str) -> Option<Self> {
        let code = locale.split('-').next()?;
        Self::ALL.into_iter().find(|language| language.code() == code)
    }

    /// The ISO 639-1 code, which also names the language's folder under `i18n/`.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Spanish => "es",
            Self::French => "fr",
            Self::German => "de",
            Self::Portuguese => "pt",
        }
    }

    pub fn is_english(&self) -> bool {
        *self == Self::English
    }
}
