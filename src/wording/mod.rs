//! Looks up what players read in the Fluent files under `i18n/`.

#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::sync::OnceLock;

use i18n_embed::fluent::FluentLanguageLoader;
use i18n_embed::{I18nAssets, LanguageLoader};
use unic_langid::LanguageIdentifier;

use crate::language::Language;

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
pub type Phrase = fn(&Messages) -> String;

/// Makes a [`Phrase`]: `phrase!("message-id")`.
macro_rules! phrase {
    ($id:literal) => {
        |messages: &$crate::wording::Messages| i18n_embed_fl::fl!(messages, $id)
    };
}
pub(crate) use phrase;

/// One language's Fluent file, parsed.
pub type Messages = FluentLanguageLoader;

/// A language's messages, parsed on first use and then kept.
pub fn messages(language: Language) -> &'static Messages {
    static LOADED: [OnceLock<Messages>; Language::ALL.len()] =
        [const { OnceLock::new() }; Language::ALL.len()];
    LOADED[language as usize].get_or_init(|| load(language))
}

/// The ID of every message.
pub fn ids() -> Vec<String> {
    let english = messages(Language::English);
    english.with_message_iter(english.fallback_language(), |messages| {
        messages.map(|message| message.id.name.to_owned()).collect()
    })
}

/// For a single use, since each language takes half a megabyte to keep.
pub fn load(language: Language) -> Messages {
    // A test holds that no language lacks a message, so none needs English to fall back on.
    let loader = FluentLanguageLoader::new("parlour", identifier(language));
    if let Err(error) = loader.load_languages(&FluentFiles, &[identifier(language)]) {
        tracing::error!(%error, ?language, "could not load the wording");
    }
    // Isolation marks would break mentions and Markdown, and no language here needs them.
    loader.set_use_isolating(false);
    loader
}

fn identifier(language: Language) -> LanguageIdentifier {
    language.code().parse().unwrap_or_default()
}

/// A language's Fluent file.
fn source(language: Language) -> &'static str {
    match language {
        Language::English => include_str!("../../i18n/en/parlour.ftl"),
        Language::Spanish => include_str!("../../i18n/es/parlour.ftl"),
        Language::French => include_str!("../../i18n/fr/parlour.ftl"),
        Language::German => include_str!("../../i18n/de/parlour.ftl"),
        Language::Portuguese => include_str!("../../i18n/pt/parlour.ftl"),
    }
}

fn path(language: Language) -> String {
    format!("{}/parlour.ftl", language.code())
}

/// The Fluent files, compiled into the program.
struct FluentFiles;

impl I18nAssets for FluentFiles {
    fn get_files(&self, wanted: &str) -> Vec<Cow<'_, [u8]>> {
        let languages = Language::ALL.into_iter().filter(|&language| path(language) == wanted);
        languages.map(|language| source(language).as_bytes().into()).collect()
    }

    fn filenames_iter(&self) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(Language::ALL.into_iter().map(path))
    }
}
