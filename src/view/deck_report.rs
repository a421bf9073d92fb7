//! What reading a deck found, as plain text for Discord and the terminal alike.

use super::text::clip;
use crate::deck::{Category, Deck, Entry, Fault, Faults, Format, LineFault, Note};
use crate::deck::{MAX_ALIASES, MAX_BYTES, MAX_CHARS, MAX_ENTRIES};
use crate::language::Language;
use crate::wording::say;

/// How much of a cell is quoted back, so that a full report fits in one message.
const QUOTED_CHARS: usize = 25;
const FIRST_ENTRIES: usize = 3;

/// "12 entries: 7 person, 5 for any category".
pub fn summary(language: Language, deck: &Deck) -> String {
    let (count, number) = (deck.len(), grouped(language, deck.len()));
    let kinds = kinds(language, deck);
    if deck.count(None) == count {
        say!(language, "deck-summary-unfiled", count = count, number = number, kinds = kinds)
    } else {
        say!(language, "deck-summary", count = count, number = number, kinds = kinds)
    }
}

/// "7 person, 5 for any category; 3 with clues".
pub fn kinds(language: Language, deck: &Deck) -> String {
    let part = |category: Option<Category>| {
        let number = grouped(language, deck.count(category));
        match category {
            Some(it) => say!(language, "deck-kind", number = number, category = it.name()),
            None if deck.count(None) == deck.len() => say!(language, "deck-kind-all-any"),
            None => say!(language, "deck-kind-any", number = number),
        }
    };
    let categories = Category::ALL.into_iter().map(Some).chain([None]);
    let kinds =
        categories.filter(|&it| deck.count(it) > 0).map(part).collect::<Vec<_>>().join(", ");
    match deck.count_with_clues() {
        0 => kinds,
        count => say!(
            language,
            "deck-kinds-with-clues",
            kinds = kinds,
            number = grouped(language, count)
        ),
    }
}

/// The first few entries as they were read, each with its aliases.
pub fn first_entries(language: Language, deck: &Deck) -> String {
    let show = |entry: Entry| {
        let names = [vec![entry.text], entry.also].concat().join(" | ");
        say!(language, "deck-quoted", text = clip(&names, MAX_CHARS))
    };
    let entries = deck.entries().take(FIRST_ENTRIES).map(show).collect::<Vec<_>>().join(", ");
    if deck.len() > FIRST_ENTRIES {
        say!(language, "deck-first-entries", entries = entries)
    } else {
        say!(language, "deck-all-entries", entries = entries)
    }
}

pub fn faults(language: Language, faults: &Faults) -> Vec<String> {
    let count = faults.more;
    let more = (count > 0).then(|| {
        say!(language, "deck-more-faults", count = count, number = grouped(language, count))
    });
    faults.listed.iter().map(|it| fault(language, it)).chain(more).collect()
}

pub fn notes(language: Language, notes: &[Note]) -> Vec<String> {
    notes.iter().map(|it| note(language, it)).collect()
}

fn fault(language: Language, fault: &Fault) -> String {
    match fault {
        Fault::TooLarge => say!(language, "deck-fault-too-large", megabytes = MAX_BYTES >> 20),
        Fault::TooManyEntries => {
            say!(language, "deck-fault-too-many", most = grouped(language, MAX_ENTRIES))
        }
        Fault::NotText => say!(language, "deck-fault-not-text"),
        Fault::Foreign(Format::Json) => say!(language, "deck-fault-format", format = "JSON"),
        Fault::Foreign(Format::Yaml) => say!(language, "deck-fault-format", format = "YAML"),
        Fault::Foreign(Format::MarkdownTable) => say!(language, "deck-fault-markdown"),
        Fault::Empty => say!(language, "deck-fault-empty"),
        Fault::NoRoomForAliases(text) => {
            say!(language, "deck-fault-no-room", text = quoted(language, text), most = MAX_ALIASES)
        }
        Fault::Line(line, fault) => line_fault(language, *line, fault),
    }
}

fn line_fault(language: Language, line: usize, fault: &LineFault) -> String {
    let quote = |text| quoted(language, text);
    match fault {
        LineFault::NoHeader => say!(language, "deck-fault-no-header", line = line),
        LineFault::NoEntryColumn => say!(language, "deck-fault-no-entry-column", line = line),
        LineFault::RepeatedHeading(text) => {
            say!(language, "deck-fault-repeated-heading", line = line, text = quote(text))
        }
        LineFault::UnclosedQuote => say!(language, "deck-fault-unclosed-quote", line = line),
        LineFault::ExtraCell(text) => {
            say!(language, "deck-fault-extra-cell", line = line, text = quote(text))
        }
        LineFault::UnknownCategory(text) => {
            let names = Category::ALL.map(Category::name).join(", ");
            say!(language, "deck-fault-category", line = line, text = quote(text), names = names)
        }
        LineFault::NothingToGuess(text) => {
            say!(language, "deck-fault-unguessable", line = line, text = quote(text))
        }
        LineFault::AliasWithoutEntry(text) => {
            say!(language, "deck-fault-lone-alias", line = line, text = quote(text))
        }
        LineFault::TooLong(text) => {
            say!(language, "deck-fault-too-long", line = line, text = quote(text), most = MAX_CHARS)
        }
        LineFault::TooManyAliases => {
            say!(language, "deck-fault-aliases", line = line, most = MAX_ALIASES)
        }
        LineFault::Garbled(text) => {
            say!(language, "deck-fault-garbled", line = line, text = quote(text))
        }
    }
}

fn note(language: Language, note: &Note) -> String {
    let quote = |text| quoted(language, text);
    match *note {
        Note::Repeat { line, first, ref text } => {
            say!(language, "deck-note-repeat", line = line, text = quote(text), first = first)
        }
        Note::Title { header } => say!(language, "deck-note-title", line = header),
        Note::Heading { line, ref text } => {
            say!(language, "deck-note-heading", line = line, text = quote(text))
        }
        Note::EntryLikeList { line, ref text } => {
            say!(language, "deck-note-one-entry", line = line, text = quote(text))
        }
        Note::SplitAtCommas => say!(language, "deck-note-split"),
        Note::InsetLines { line } => say!(language, "deck-note-inset", line = line),
        Note::TwoParts => say!(language, "deck-note-two-parts"),
        Note::UnusedColumn { column, ref heading } if heading.is_empty() => {
            say!(language, "deck-note-bare-column", column = column)
        }
        Note::UnusedColumn { column, ref heading } => {
            say!(language, "deck-note-column", column = column, text = quote(heading))
        }
        Note::NoEntry { line } => say!(language, "deck-note-no-entry", line = line),
        Note::UnguessableAlias { line, ref alias } => {
            say!(language, "deck-note-unguessable", line = line, text = quote(alias))
        }
        Note::AliasLikeList { line, ref alias } => {
            say!(language, "deck-note-one-alias", line = line, text = quote(alias))
        }
        Note::TooMany { line, ref text, most } => {
            say!(language, "deck-note-too-many", line = line, text = quote(text), most = most)
        }
        Note::TooLong { line, ref text, most_chars } => {
            say!(language, "deck-note-too-long", line = line, text = quote(text), most = most_chars)
        }
        Note::Garbled { line, ref text } => {
            say!(language, "deck-note-garbled", line = line, text = quote(text))
        }
        Note::More(count) => {
            say!(language, "deck-more-notes", count = count, number = grouped(language, count))
        }
    }
}

fn quoted(language: Language, text: &str) -> String {
    say!(language, "deck-quoted", text = clip(text, QUOTED_CHARS))
}

/// A number with its thousands marked.
pub(super) fn grouped(language: Language, number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => {
            let (thousands, rest) = (grouped(language, thousands), format!("{:03}", number % 1000));
            say!(language, "deck-thousands", thousands = thousands, rest = rest)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deck::{read, read_list};

    #[test]
    fn a_fault_names_its_line_its_cause_and_the_fix() {
        let refused = read(b"category,entry\nfood,Jam").unwrap_err();
        let expected = "Line 2: unknown category \"food\". \
            Use one of person, world, object, action, nature, random, or leave it empty.";
        assert_eq!(faults(Language::English, &refused), [expected]);
    }

    #[test]
    fn the_worst_file_gets_a_report_that_fits_in_a_message() {
        let row = format!("{},Jam\n", "long ".repeat(20));
        let refused = read(format!("category,entry\n{}", row.repeat(1100)).as_bytes());
        let report = faults(Language::English, &refused.unwrap_err()).join("\n");
        assert!(report.ends_with("…and 1,090 more faults."));
        assert!(report.chars().count() < 1500);
    }

    #[test]
    fn a_repeat_names_both_lines() {
        let reading = read_list("Jam\n\njam").unwrap();
        assert_eq!(
            notes(Language::English, &reading.notes),
            ["Line 3: \"jam\" repeats line 1, so it was left out."]
        );
        assert_eq!(summary(Language::English, &reading.deck), "1 entry, for any category");
    }

    #[test]
    fn a_summary_counts_the_categories_in_use() {
        let deck = read(b"category,entry\n,Jam\nworld,Peru\nworld,Chad").unwrap().deck;
        assert_eq!(summary(Language::English, &deck), "3 entries: 2 world, 1 for any category");
    }

    #[test]
    fn the_first_three_entries_are_shown_as_they_were_read() {
        let deck = read_list("Jam|Jelly, Tea, Toast, Eggs").unwrap().deck;
        assert_eq!(
            first_entries(Language::English, &deck),
            r#"It begins "Jam | Jelly", "Tea", "Toast"."#
        );
    }
}
