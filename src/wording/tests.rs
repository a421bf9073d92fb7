//! What the compiler does not check about the Fluent file.

use std::collections::BTreeSet;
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

#[test]
fn every_file_parses() {
    for language in Language::ALL {
        let parsed = FluentResource::try_new(source(language).to_owned());
        assert_eq!(parsed.err().map(|(_, errors)| errors), None, "{language:?}");
    }
}

#[test]
fn no_message_is_defined_twice() {
    let mut seen = BTreeSet::new();
    assert_eq!(ids().into_iter().find(|id| !seen.insert(id.clone())), None);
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
