//! Canonical CSV, safe to open in a spreadsheet.

use super::Category;
use super::cards::EntryRef;

const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub fn to_csv<'a>(cards: impl Iterator<Item = EntryRef<'a>>) -> String {
    let mut csv = String::from("category,entry,also\n");
    for card in cards {
        let category = card.category.map_or("", Category::name);
        let (entry, also) = card.answers.split_once('|').unwrap_or((card.answers, ""));
        csv.extend([category, ",", &cell(entry), ",", &cell(also), "\n"]);
    }
    csv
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
    use crate::deck::{read, read_list};

    #[test]
    fn no_cell_is_a_formula_and_each_reads_back() {
        let deck = read_list("=1+1|@home\n+44\n-40|'=A1\nJam;=B2\n'Tis").unwrap().deck;
        let csv = deck.to_csv();
        let rows: Vec<_> = csv.lines().skip(1).collect();
        assert_eq!(rows, [",'=1+1,'@home", ",'+44,", ",'-40,''=A1", ",\"Jam;'=B2\",", ",'Tis,"]);
        assert_eq!(read(csv.as_bytes()).unwrap().deck, deck);
    }
}
