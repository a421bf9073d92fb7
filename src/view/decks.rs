//! The answers to `/deck`.

use super::deck_report::{self, grouped};
use super::languages;
use super::text::{bold, category, clip, escape};
use crate::config::DeckName;
use crate::deck::{Additions, Category, Deck, Faults, Reading};
use crate::games::MissingClues;
use crate::ids::RemovedDeckId;
use crate::language::Language;
use crate::protocol::{Button, File, Form, Message, Row, Tone, form_id, restore_deck_id};
use crate::wording::say;

/// Why a deck command did nothing.
pub enum DeckRefusal {
    Unknown(DeckName),
    /// The deck is the same for every server.
    BuiltIn(DeckName),
    NotYours(DeckName),
    TooManyDecks(usize),
    /// The attached file could not be fetched.
    Unavailable,
    Faulty(Faults),
    /// The removed deck was already put back, or is no longer kept.
    CannotUndo,
    Broke,
}

/// The deck that an import took the place of.
#[derive(Clone, Copy)]
pub struct Replaced {
    pub entries: usize,
    /// How many of its entries the new deck lacks.
    pub lost: usize,
    pub undo: RemovedDeckId,
}

pub fn imported(
    language: Language,
    name: &DeckName,
    reading: &Reading,
    replaced: Option<Replaced>,
) -> Message {
    let deck = &reading.deck;
    let mut lines = vec![say!(
        language,
        "deck-saved",
        deck = named(name),
        size = cards(language, deck.len()),
        kinds = deck_report::kinds(language, deck)
    )];
    match replaced {
        Some(Replaced { entries, lost, .. }) => {
            lines.push(say!(
                language,
                "deck-replaced",
                size = cards(language, entries),
                lost = lost
            ));
        }
        None if name.is_built_in() => {
            lines.push(say!(language, "deck-hides-built-in", deck = named(name)))
        }
        None => {}
    }
    lines.push(language_of(language, name, deck.language()));
    with_undo(language, with_reading(language, lines, reading), replaced.map(|it| it.undo))
}

/// Only `typed` is quoted, since what others have put in `deck` is a secret.
pub fn added(
    language: Language,
    name: &DeckName,
    deck: &Deck,
    typed: &Reading,
    additions: Additions,
    hides_built_in: bool,
) -> Message {
    let Additions { entries, aliases, repeats } = additions;
    let size = cards(language, deck.len());
    let lines = [
        Some(say!(language, "deck-added", added = entries, deck = named(name), size = size)),
        (aliases > 0).then(|| say!(language, "deck-added-aliases", aliases = aliases)),
        (repeats > 0).then(|| say!(language, "deck-added-repeats", repeats = repeats)),
        hides_built_in.then(|| say!(language, "deck-hides-built-in", deck = named(name))),
    ];
    with_reading(language, lines.into_iter().flatten().collect(), typed)
}

pub fn language_of(language: Language, name: &DeckName, decks_own: Language) -> String {
    say!(language, "deck-language", deck = named(name), name = languages::name(decks_own))
}

pub fn deleted(
    language: Language,
    name: &DeckName,
    entries: usize,
    undo: Option<RemovedDeckId>,
) -> Message {
    let text = say!(language, "deck-deleted", deck = named(name), size = cards(language, entries));
    with_undo(language, text.into(), undo)
}

/// `replaced` is the size of the deck that had the name meanwhile, and the way to get it back.
pub fn restored(
    language: Language,
    name: &DeckName,
    entries: usize,
    replaced: Option<(usize, RemovedDeckId)>,
) -> Message {
    let (deck, size) = (named(name), cards(language, entries));
    let text = match replaced {
        Some((other, _)) => {
            say!(
                language,
                "deck-restored-over",
                deck = deck,
                size = size,
                other = cards(language, other)
            )
        }
        None => say!(language, "deck-restored", deck = deck, size = size),
    };
    with_undo(language, text.into(), replaced.map(|(_, undo)| undo))
}

pub fn refusal(language: Language, refusal: &DeckRefusal) -> Message {
    match refusal {
        DeckRefusal::Unknown(name) => return unknown(language, name),
        DeckRefusal::BuiltIn(name) => say!(language, "deck-built-in", deck = named(name)),
        DeckRefusal::NotYours(name) => say!(language, "deck-not-yours", deck = named(name)),
        DeckRefusal::TooManyDecks(most) => say!(language, "deck-too-many", most = *most),
        DeckRefusal::Unavailable => say!(language, "deck-unavailable"),
        DeckRefusal::CannotUndo => say!(language, "deck-cannot-undo"),
        DeckRefusal::Broke => say!(language, "deck-broke"),
        DeckRefusal::Faulty(faults) => {
            with_findings(&say!(language, "deck-refused"), &deck_report::faults(language, faults))
        }
    }
    .into()
}

/// Attaches what was `typed` in a form, which has closed by now, so that it is not lost.
pub fn handing_back(message: Message, typed: Option<&str>) -> Message {
    let file = typed.map(|typed| File { name: "what-you-typed.txt".into(), bytes: typed.into() });
    Message { file, ..message }
}

pub fn form(language: Language, name: &DeckName, category: Option<Category>) -> Form {
    Form {
        id: form_id(name, category),
        title: clip(&say!(language, "deck-form-title", deck = name.as_str()), 45),
        label: say!(language, "deck-form-label"),
        placeholder: say!(language, "deck-form-example"),
    }
}

pub fn list(language: Language, decks: &[(DeckName, usize)]) -> Message {
    let lines = |show: fn(&str) -> String| {
        let line = |(name, size): &(DeckName, usize)| {
            say!(
                language,
                "deck-list-line",
                deck = show(name.as_str()),
                size = cards(language, *size)
            )
        };
        decks.iter().map(line).collect::<Vec<_>>().join("\n")
    };
    let text = say!(language, "deck-list", decks = lines(escape));
    if clip(&text, Message::MAX_CHARS) == text {
        return text.into();
    }
    let file = File { name: "decks.txt".into(), bytes: lines(str::to_owned).into() };
    Message { file: Some(file), ..say!(language, "deck-list-attached").into() }
}

pub fn export(language: Language, name: &DeckName, csv: &str) -> Message {
    let stem: String =
        name.as_str().chars().map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
    // The byte-order mark tells a spreadsheet that the file is UTF-8.
    let file = File { name: format!("{stem}.csv"), bytes: format!("\u{feff}{csv}").into() };
    Message { file: Some(file), ..say!(language, "deck-exported", deck = named(name)).into() }
}

pub fn unknown(language: Language, name: &DeckName) -> Message {
    say!(language, "deck-unknown", deck = named(name)).into()
}

pub fn missing_clues(language: Language, missing: &MissingClues) -> String {
    let deck = bold(&missing.deck.to_string());
    let lack = match missing.category {
        Some(only) => {
            let category = category(language, only);
            return say!(language, "deck-no-clues-in-category", deck = deck, category = category);
        }
        None if missing.deck.name.is_standard() && !language.is_english() => {
            say!(language, "deck-clues-are-english")
        }
        None => say!(language, "deck-no-clues", deck = deck),
    };
    format!("{lack}\n{}", say!(language, "deck-how-to-add-clues"))
}

pub fn gone(language: Language, name: &DeckName) -> Message {
    say!(language, "deck-gone", deck = named(name)).into()
}

fn named(name: &DeckName) -> String {
    bold(name.as_str())
}

fn cards(language: Language, count: usize) -> String {
    say!(language, "deck-size", count = count, number = grouped(language, count))
}

/// Ends `lines` with how the entries were read, so that no misreading is silent.
fn with_reading(language: Language, mut lines: Vec<String>, reading: &Reading) -> Message {
    lines.push(escape(&deck_report::first_entries(language, &reading.deck)));
    lines.push(say!(language, "deck-how-to-play"));
    with_findings(&lines.join("\n"), &deck_report::notes(language, &reading.notes)).into()
}

fn with_findings(lead: &str, findings: &[String]) -> String {
    let findings: String =
        findings.iter().map(|finding| format!("\n- {}", escape(finding))).collect();
    clip(&format!("{lead}{findings}"), Message::MAX_CHARS)
}

fn with_undo(language: Language, message: Message, undo: Option<RemovedDeckId>) -> Message {
    let button = |removed| Button {
        id: restore_deck_id(removed),
        label: say!(language, "deck-undo"),
        tone: Tone::Plain,
    };
    Message { rows: Vec::from_iter(undo.map(|it| Row::Buttons(vec![button(it)]))), ..message }
}
