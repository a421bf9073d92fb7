//! Canonical CSV: the one form in which decks are stored and exported. It is safe to open in a
//! spreadsheet.

use super::packed::{DeckBuilder, EntryRef};
use super::{Category, Deck};
use crate::referee::fold;

const COLUMNS: [&str; 5] = ["category", "entry", "also", "accept", "clues"];
/// A deck with neither accepted answers nor clues has only these first columns.
const BASIC_COLUMNS: usize = 3;

const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub fn write(deck: &Deck) -> String {
    let is_basic = deck.iter().all(|entry| entry.accept.is_empty() && entry.clues.is_empty());
    let width = if is_basic { BASIC_COLUMNS } else { COLUMNS.len() };
    let rows = deck.iter().map(|entry| {
        let (text, also) = entry.text_and_also();
        [entry.category.map_or("", Category::name), text, also, entry.accept, entry.clues]
    });
    let line = |row: [&str; 5]| row.map(cell)[..width].join(",") + "\n";
    [COLUMNS].into_iter().chain(rows).map(line).collect()
}

pub fn read(csv: &str) -> Option<Deck> {
    let mut builder = DeckBuilder::default();
    for row in csv::Reader::from_reader(csv.as_bytes()).records() {
        let row = row.ok()?;
        let [category, text, also, accept, clues] =
            std::array::from_fn(|column| unguard(row.get(column).unwrap_or_default()));
        let key = fold(&text);
        let names = if also.is_empty() { text } else { format!("{text}|{also}") };
        let category = Category::from_name(&category);
        builder.push(EntryRef {
            key: &key,
            names: &names,
            accept: &accept,
            clues: &clues,
            category,
            ..EntryRef::default()
        });
    }
    builder.build_of_any_size().ok()
}

fn cell(text: &str) -> String {
    let text = each_formula(text, |formula| format!("'{formula}"));
    if text.contains([',', ';', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

/// Takes off the apostrophes with which an export keeps a cell from being a formula.
pub fn unguard(cell: &str) -> String {
    each_formula(cell, |formula| formula.strip_prefix('\'').unwrap_or(formula).to_owned())
}

/// Rewrites what a spreadsheet might run, including after a semicolon, where many start a new
/// cell. Looking past apostrophes lets an entry's own survive the round trip.
fn each_formula(text: &str, rewrite: impl Fn(&str) -> String) -> String {
    let mut rewritten = String::with_capacity(text.len());
    for piece in text.split_inclusive(';') {
        if piece.trim_start_matches(['\'', '"', ' ']).starts_with(FORMULA_SIGNS) {
            rewritten.push_str(&rewrite(piece));
        } else {
            rewritten.push_str(piece);
        }
    }
    rewritten
}

#[cfg(test)]
mod tests {
    use crate::deck::{Deck, read, read_list};

    #[test]
    fn no_cell_is_a_formula_and_each_reads_back() {
        let deck = read_list("=1+1|@home\n+44\n-40|'=A1\nJam;=B2\n'Tis").unwrap().deck;
        let csv = deck.to_csv();
        let rows: Vec<_> = csv.lines().skip(1).collect();
        assert_eq!(rows, [",'=1+1,'@home", ",'+44,", ",'-40,''=A1", ",\"Jam;'=B2\",", ",'Tis,"]);
        assert_eq!(read(csv.as_bytes()).unwrap().deck, deck);
        assert_eq!(Deck::from_csv(&csv), Some(deck));
    }

    #[test]
    fn a_stored_deck_is_taken_at_its_word() {
        let csv = "category,entry,also\n,# Note,\n,Animals:,\n,'-river,\n,\"a, b, c, d\",\nrandom,Nature,\n";
        let deck = Deck::from_csv(csv).unwrap();
        let texts: Vec<_> = deck.entries().map(|entry| entry.text).collect();
        assert_eq!(texts, ["# Note", "Animals:", "-river", "a, b, c, d", "Nature"]);
        assert_eq!(deck.to_csv(), csv);
        assert_eq!(read(csv.as_bytes()).unwrap().deck, deck);
    }
}
