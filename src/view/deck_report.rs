//! What reading a deck found, as plain text for Discord and the terminal alike.

use crate::deck::{Category, Deck, Fault, Faults, LineFault, Note};
use crate::deck::{MAX_ALIASES, MAX_BYTES, MAX_CHARS, MAX_ENTRIES};

/// How much of a cell is quoted back, so that a full report fits in one message.
const QUOTED_CHARS: usize = 24;

/// "12 entries: 7 person, 5 for any category".
pub fn summary(deck: &Deck) -> String {
    let total = counted(deck.len(), "entry", "entries");
    if deck.count(None) == deck.len() {
        return format!("{total}, for any category");
    }
    let parts: Vec<_> = (Category::ALL.into_iter().map(Some).chain([None]))
        .map(|category| (deck.count(category), category.map_or("for any category", Category::name)))
        .filter(|&(count, _)| count > 0)
        .map(|(count, name)| format!("{} {name}", grouped(count)))
        .collect();
    format!("{total}: {}", parts.join(", "))
}

pub fn faults(faults: &Faults) -> Vec<String> {
    let more = (faults.more > 0)
        .then(|| format!("…and {}.", counted(faults.more, "more fault", "more faults")));
    faults.listed.iter().map(fault).chain(more).collect()
}

pub fn notes(notes: &[Note]) -> Vec<String> {
    notes.iter().map(note).collect()
}

fn fault(fault: &Fault) -> String {
    match fault {
        Fault::TooLarge => {
            format!("That is over the {} MB a deck can hold. Split it in two.", MAX_BYTES >> 20)
        }
        Fault::TooManyEntries => format!(
            "That is over the {} entries a deck can hold. Split it in two.",
            grouped(MAX_ENTRIES)
        ),
        Fault::NotText => "That is a workbook or another file that isn't plain text. \
            Save it as CSV (\"CSV UTF-8\" in Excel) and try again."
            .to_owned(),
        Fault::Empty => "There are no entries in that. Write one on each line.".to_owned(),
        Fault::NoRoomForAliases(text) => {
            format!("{} would have more than {MAX_ALIASES} aliases. Add fewer.", quoted(text))
        }
        Fault::Line(line, fault) => format!("Line {line}: {}", line_fault(fault)),
    }
}

fn line_fault(fault: &LineFault) -> String {
    match fault {
        LineFault::NoHeader => "these look like columns, but no header names them. \
            Add one, such as category,entry,also, or write one entry on each line."
            .to_owned(),
        LineFault::NoEntryColumn => {
            "no column is headed \"entry\". Give that heading to the things to guess.".to_owned()
        }
        LineFault::RepeatedHeading(heading) => format!(
            "the column {} does the same job as an earlier one. Rename or remove one of them.",
            quoted(heading)
        ),
        LineFault::UnclosedQuote => {
            "a quotation mark (\") is never closed. Close it or remove it.".to_owned()
        }
        LineFault::ExtraCell(cell) => format!(
            "{} is past the last column. Put quotes round text with commas, and | between aliases.",
            quoted(cell)
        ),
        LineFault::UnknownCategory(name) => format!(
            "unknown category {}. Use one of {}, or leave it empty.",
            quoted(name),
            Category::ALL.map(Category::name).join(", ")
        ),
        LineFault::NothingToGuess(text) => {
            format!("{} has nothing to guess. An entry needs a letter or a digit.", quoted(text))
        }
        LineFault::AliasWithoutEntry(alias) => {
            format!("the alias {} has no entry. Fill it in or remove the row.", quoted(alias))
        }
        LineFault::TooLong(text) => format!(
            "{} has {} characters. Shorten it to {MAX_CHARS} or fewer.",
            quoted(text),
            grouped(text.chars().count())
        ),
        LineFault::TooManyAliases => {
            format!("too many aliases. Keep the best {MAX_ALIASES} for this entry.")
        }
        LineFault::Garbled(text) => format!(
            "{} has a character that was lost in saving. Retype it and save as CSV UTF-8.",
            quoted(text)
        ),
    }
}

fn note(note: &Note) -> String {
    match note {
        Note::Repeat { line, first, text } => {
            format!("Line {line}: {} repeats line {first}, so it was left out.", quoted(text))
        }
        Note::Title { header } => {
            format!("Line {header} is the header, so the text above it was left out.")
        }
        Note::UnusedColumn { column, heading } if heading.is_empty() => {
            format!("Column {column} has no heading, so it was left out.")
        }
        Note::UnusedColumn { column, heading } => {
            format!("Column {column} was left out: decks have no heading {}.", quoted(heading))
        }
        Note::NoEntry { line } => format!("Line {line}: a category with no entry was left out."),
        Note::UnguessableAlias { line, alias } => {
            format!(
                "Line {line}: the alias {} has nothing to guess, so it was left out.",
                quoted(alias)
            )
        }
        Note::AliasLikeList { line, alias } => format!(
            "Line {line}: {} counts as one alias. If you meant several, put | between them.",
            quoted(alias)
        ),
        Note::TooMany { line, text, most } => {
            format!(
                "Line {line}: only {most} fit, so {} and any after it were left out.",
                quoted(text)
            )
        }
        Note::TooLong { line, text, most_chars } => {
            format!(
                "Line {line}: {} is over {most_chars} characters, so it was left out.",
                quoted(text)
            )
        }
        Note::Garbled { line, text } => {
            format!("Line {line}: {} lost a character in saving, so it was left out.", quoted(text))
        }
        Note::More(count) => format!("…and {}.", counted(*count, "more note", "more notes")),
    }
}

fn quoted(text: &str) -> String {
    let start: String = text.chars().take(QUOTED_CHARS).collect();
    let cut = if start.len() < text.len() { "…" } else { "" };
    format!("\"{start}{cut}\"")
}

fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{} {}", grouped(count), if count == 1 { one } else { many })
}

/// With commas between the thousands.
fn grouped(number: usize) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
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
        assert_eq!(faults(&refused), [expected]);
    }

    #[test]
    fn the_worst_file_gets_a_report_that_fits_in_a_message() {
        let row = format!("{},Jam\n", "long ".repeat(20));
        let refused = read(format!("category,entry\n{}", row.repeat(1100)).as_bytes());
        let report = faults(&refused.unwrap_err()).join("\n");
        assert!(report.ends_with("…and 1,090 more faults."));
        assert!(report.chars().count() < 1500);
    }

    #[test]
    fn a_repeat_names_both_lines() {
        let reading = read_list("Jam\n\njam").unwrap();
        assert_eq!(notes(&reading.notes), ["Line 3: \"jam\" repeats line 1, so it was left out."]);
        assert_eq!(summary(&reading.deck), "1 entry, for any category");
    }

    #[test]
    fn a_summary_counts_the_categories_in_use() {
        let deck = read(b"category,entry\n,Jam\nworld,Peru\nworld,Chad").unwrap().deck;
        assert_eq!(summary(&deck), "3 entries: 2 world, 1 for any category");
    }
}
