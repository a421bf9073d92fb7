//! The answers to `/deck`.

use super::deck_report;
use super::text::{bold, clip, count, escape};
use crate::config::DeckName;
use crate::deck::{Category, Deck, Fault, Faults, Note};
use crate::protocol::{File, Form, Message, form_id};

pub const UNAVAILABLE: &str = "I couldn't fetch that file from Discord. Please attach it again.";

pub fn saved(name: &DeckName, deck: &Deck, notes: &[Note]) -> Message {
    let lead = format!(
        "Saved {}: {}.\nPick it in the lobby, or with `/start deck`.",
        named(name),
        deck_report::summary(deck)
    );
    with_findings(&lead, &deck_report::notes(notes))
}

/// `typed` came from a form that has now closed, so it is handed back.
pub fn refused(faults: &Faults, typed: Option<&str>) -> Message {
    let message = with_findings(
        "Nothing was changed. Mend these and try again:",
        &deck_report::faults(faults),
    );
    handing_back(message, typed)
}

pub fn handing_back(message: Message, typed: Option<&str>) -> Message {
    let file = typed.map(|typed| File { name: "what-you-typed.txt".into(), bytes: typed.into() });
    Message { file, ..message }
}

pub fn too_big() -> Message {
    refused(&Faults { listed: vec![Fault::TooLarge], more: 0 }, None)
}

pub fn form(name: &DeckName, category: Option<Category>) -> Form {
    Form {
        id: form_id(name, category),
        title: clip(&format!("Add to {name}"), 45),
        label: "Entries, one a line".into(),
        placeholder: "Grandad's shed\nAubergine | Eggplant".into(),
    }
}

pub fn list(decks: &[(DeckName, usize)]) -> Message {
    let line = |(name, size): &(DeckName, usize)| {
        format!("{} ({})", escape(name.as_str()), count(*size as u64, "entry", "entries"))
    };
    let lines = decks.iter().map(line).collect::<Vec<_>>().join("\n");
    let text = format!("**Decks**\n{lines}\n-# Make your own with `/deck add` or `/deck import`.");
    if text.chars().count() <= Message::MAX_CHARS {
        return text.into();
    }
    let lines: String = decks.iter().map(|(name, size)| format!("{name} ({size})\n")).collect();
    Message {
        file: Some(File { name: "decks.txt".into(), bytes: lines.into() }),
        .."That's a lot of decks! Here is the list.".into()
    }
}

pub fn export(name: &DeckName, csv: &str) -> Message {
    let stem: String =
        name.as_str().chars().map(|c| if c.is_alphanumeric() { c } else { '-' }).collect();
    // The byte-order mark tells a spreadsheet that the file is UTF-8.
    let file = File { name: format!("{stem}.csv"), bytes: format!("\u{feff}{csv}").into() };
    Message { file: Some(file), ..format!("Here is {}.", named(name)).into() }
}

pub fn deleted(name: &DeckName) -> Message {
    format!("Deleted {}. Any game that is using it plays on.", named(name)).into()
}

pub fn unknown(name: &DeckName) -> Message {
    format!("There's no deck called {} here. `/deck list` shows them all.", named(name)).into()
}

pub fn gone(name: &DeckName) -> Message {
    format!("The deck {} is no longer here, so this game draws on the standard one.", named(name))
        .into()
}

pub fn built_in(name: &DeckName) -> Message {
    format!(
        "{} comes with me, and is the same for every server. Give your own deck another name.",
        named(name)
    )
    .into()
}

pub fn not_yours(name: &DeckName) -> Message {
    format!(
        "Only whoever made {}, or a server manager, can do that. Anybody can `/deck add` to it.",
        named(name)
    )
    .into()
}

pub fn too_many(most: usize) -> Message {
    format!("This server has {most} decks, which is the limit. `/deck delete` one to make room.")
        .into()
}

fn named(name: &DeckName) -> String {
    bold(name.as_str())
}

fn with_findings(lead: &str, findings: &[String]) -> Message {
    let findings: String =
        findings.iter().map(|finding| format!("\n- {}", escape(finding))).collect();
    clip(&format!("{lead}{findings}"), Message::MAX_CHARS).into()
}
