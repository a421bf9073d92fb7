//! Looks up what players read in the Fluent files under `i18n/`.

#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::sync::LazyLock;

use i18n_embed::fluent::FluentLanguageLoader;
use i18n_embed::{I18nAssets, LanguageLoader};
use unic_langid::LanguageIdentifier;

use crate::language::Language;

const ENGLISH: &str = include_str!("../../i18n/en/parlour.ftl");

/// A message as a `String`: `say!(language, "message-id", name = value)`.
///
/// The ID and the names are checked against the English file at compile time. A value is a
/// number, a `String` or a `&str`, and is inserted as it is, so escape what a person typed.
macro_rules! say {
    ($language:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        i18n_embed_fl::fl!($crate::wording::messages($language), $id $(, $name = ($value))*)
    };
}
pub(crate) use say;

/// A message without arguments, for a constant table that serves every language.
pub type Phrase = fn(Language) -> String;

/// Makes a [`Phrase`]: `phrase!("message-id")`.
macro_rules! phrase {
    ($id:literal) => {
        |language| $crate::wording::say!(language, $id)
    };
}
pub(crate) use phrase;

/// A language's messages, parsed on first use. Those that it lacks are given in English.
pub fn messages(language: Language) -> &'static FluentLanguageLoader {
    static IN_ENGLISH: LazyLock<FluentLanguageLoader> = LazyLock::new(|| load(Language::English));
    match language {
        Language::English
        | Language::Spanish
        | Language::French
        | Language::German
        | Language::Portuguese => &IN_ENGLISH,
    }
}

/// The ID of every message.
pub fn ids() -> Vec<String> {
    let english = messages(Language::English);
    english.with_message_iter(english.fallback_language(), |messages| {
        messages.map(|message| message.id.name.to_owned()).collect()
    })
}

fn load(language: Language) -> FluentLanguageLoader {
    let loader = FluentLanguageLoader::new("parlour", identifier(Language::English));
    if let Err(error) = loader.load_languages(&BuiltIn, &[identifier(language)]) {
        tracing::error!(%error, ?language, "could not load the wording");
    }
    // Isolation marks would break mentions and Markdown, and no language here needs them.
    loader.set_use_isolating(false);
    loader
}

fn identifier(language: Language) -> LanguageIdentifier {
    language.code().parse().unwrap_or_default()
}

/// The Fluent files, compiled into the program.
struct BuiltIn;

impl BuiltIn {
    const FILES: [(&str, &str); 1] = [("en/parlour.ftl", ENGLISH)];
}

impl I18nAssets for BuiltIn {
    fn get_files(&self, wanted: &str) -> Vec<Cow<'_, [u8]>> {
        let files = Self::FILES.iter().filter(|(path, _)| *path == wanted);
        files.map(|(_, text)| text.as_bytes().into()).collect()
    }

    fn filenames_iter(&self) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(Self::FILES.iter().map(|(path, _)| (*path).to_owned()))
    }
}
