//! What the compiler does not check about the Fluent files.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs;
use std::path::Path;

use fluent::FluentResource;

use super::{ids, messages, source};
use crate::language::Language;

/// The text of every source file under `folder` that has one of these extensions.
fn sources(folder: &Path, extensions: &[&str]) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: &Path| match path.extension().and_then(|extension| extension.to_str()) {
        _ if path.is_dir() => sources(path, extensions),
        Some(extension) if extensions.contains(&extension) => fs::read_to_string(path).unwrap(),
        _ => String::new(),
    };
    paths.map(|path| read(&path)).collect()
}

fn code(extensions: &[&str]) -> String {
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), extensions)
}

/// Each message of a language's own file: its ID, and its source.
fn definitions(language: Language) -> impl Iterator<Item = (&'static str, String)> {
    let lines: Vec<_> = source(language).lines().collect();
    let definitions = lines.chunk_by(|_, next| next.is_empty() || next.starts_with(' '));
    let definitions = definitions.filter(|lines| lines[0].starts_with(char::is_lowercase));
    let split = |lines: &[&'static str]| (lines[0].split(' ').next().unwrap(), lines.join("\n"));
    definitions.map(split).collect::<Vec<_>>().into_iter()
}

/// The arguments that a message uses, itself or through the messages that it refers to.
fn arguments<'a>(file: &'a BTreeMap<&str, String>, id: &str) -> BTreeSet<&'a str> {
    let name = |text: &'a str| {
        text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_').next().unwrap()
    };
    let own = file[id].split('$').skip(1).map(name);
    let referred = file[id].split("{ ").skip(1).map(name).filter(|other| file.contains_key(other));
    own.chain(referred.flat_map(|other| arguments(file, other))).collect()
}

/// How many characters Discord allows where a message appears.
fn limit(id: &str) -> usize {
    let is_description = id.starts_with("slash-") || id.starts_with("option-");
    match id {
        "deck-form-title" | "deck-form-label" => 45,
        _ if id.contains("-button") => 80,
        _ if is_description || id.contains("-choice-") || id.ends_with("-menu") => 100,
        _ => 2000,
    }
}

#[test]
fn every_language_has_every_message_and_uses_only_the_arguments_that_it_is_given() {
    let english: BTreeMap<_, _> = definitions(Language::English).collect();
    assert_eq!(english.len(), ids().len());
    for language in Language::ALL {
        let file: BTreeMap<_, _> = definitions(language).collect();
        let (wanted, found) = (BTreeSet::from_iter(english.keys()), file.keys().collect());
        let odd: Vec<_> = wanted.symmetric_difference(&found).collect();
        assert!(odd.is_empty(), "{language:?} lacks or adds {odd:?}");
        for id in english.keys() {
            assert!(arguments(&file, id).is_subset(&arguments(&english, id)), "{language:?}: {id}");
        }
    }
}

#[test]
fn every_message_is_whole_and_within_discords_limits_in_every_language() {
    let english: BTreeMap<_, _> = definitions(Language::English).collect();
    for (language, id) in
        Language::ALL.into_iter().flat_map(|it| english.keys().map(move |id| (it, id)))
    {
        for number in [0, 1, 2, 20_000] {
            let names = arguments(&english, id).into_iter();
            let values: HashMap<_, _> = names.map(|name| (name, number)).collect();
            let text = messages(language).get_args(id, values);
            let fits = (1..=limit(id)).contains(&text.encode_utf16().count());
            assert!(fits && !text.contains('{'), "{language:?}: {id}: {text}");
        }
    }
}

#[test]
fn every_file_parses() {
    for language in Language::ALL {
        let parsed = FluentResource::try_new(source(language).to_owned());
        assert_eq!(parsed.err().map(|(_, errors)| errors), None, "{language:?}");
    }
}

#[test]
fn no_message_is_defined_twice() {
    for language in Language::ALL {
        let mut seen = BTreeSet::new();
        assert_eq!(definitions(language).find(|&(id, _)| !seen.insert(id)), None, "{language:?}");
    }
}

#[test]
fn every_message_is_used_by_the_code_or_by_another_message() {
    let code = code(&["rs", "js", "html"]);
    let quoted: BTreeSet<_> = code.split('"').collect();
    let mut unused = ids();
    unused.retain(|id| {
        !quoted.contains(id.as_str()) && !source(Language::English).contains(&format!("{{ {id} }}"))
    });
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn every_message_that_the_page_asks_for_exists() {
    let (code, ids) = (code(&["js", "html"]), ids());
    let mut asked = code.split('"').filter(|quoted| quoted.starts_with("page-"));
    assert_eq!(asked.find(|&id| !ids.iter().any(|known| known == id)), None);
}

/// The compiler checks a call's arguments only if it has some.
#[test]
fn a_message_that_is_given_no_arguments_needs_none() {
    let code = code(&["rs"]);
    let calls = code.split("!(").filter_map(|call| call.split_once("\")")?.0.rsplit_once('"'));
    let bare: BTreeSet<_> =
        calls.filter(|(before, _)| !before.contains('"')).map(|(_, id)| id).collect();
    for id in ids().iter().filter(|id| bare.contains(id.as_str())) {
        let text = messages(Language::English).get(id);
        assert!(!text.contains('{'), "{id}: {text}");
    }
}
