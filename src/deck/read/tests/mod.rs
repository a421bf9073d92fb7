mod lists;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::deck::{Deck, MAX_ALIASES, MAX_CHARS, MAX_CLUE_CHARS, MAX_CLUES, MAX_ENTRIES};

const HEADER: &str = "category,entry,also\n";
const CLEAN: &str = "category,entry,also
person,Pelé,
world,Côte d'Ivoire,Ivory Coast
object,Pram,Stroller|Buggy
random,\"Eat, Pray, Love\",
";

/// The canonical rows of a file, less the header.
fn rows(file: impl AsRef<[u8]>) -> String {
    read(file.as_ref()).unwrap().deck.to_csv().replacen(HEADER, "", 1)
}

fn texts(file: &str) -> Vec<String> {
    read(file.as_bytes()).unwrap().deck.entries().map(|entry| entry.text).collect()
}

fn notes(file: &str) -> Vec<Note> {
    read(file.as_bytes()).unwrap().notes
}

fn faults(file: impl AsRef<[u8]>) -> Vec<Fault> {
    read(file.as_ref()).unwrap_err().listed
}

#[test]
fn every_layout_gives_the_same_deck() {
    let files = [
        CLEAN,
        "Our deck;;\n;;\nALSO ;Entry;Category\n;Pelé;People\nIvory Coast;Côte d'Ivoire ;WORLD\n;;\n\
         Stroller | Buggy;Pram;Objects\n;Eat, Pray, Love;random.",
        "sep=\t\nCategory\tWord\tAliases\nperson\tPele\u{301}\nworld\tCôte\u{a0}d'Ivoire\tIvory Coast\n\
         object\tPram|Stroller\tBuggy\t\t\nrandom\tEat, Pray, Love\n",
        "#,Random,Objects,World,People\n\
         1,\"Eat, Pray, Love\",Pram|Stroller|Buggy,Côte d'Ivoire|Ivory Coast,Pelé\n2,,,,\n",
        "```csv\ncategory, entry, also\nperson, Pelé\nworld, Côte d'Ivoire, Ivory Coast\n\
         category, entry, also\nobject, Pram, Stroller|Buggy\nrandom, \"Eat, Pray, Love\"\n```\n",
        "\"Name\",\"Entry (required)\",\"Category\",\"Also\",\"Also\"\nAl,Pelé,person\n\
         Bo,\"Côte\nd'Ivoire\",world,,Ivory Coast\nCy,Pram,object,\"Stroller\nBuggy\"\n\
         Di,\"Eat, Pray, Love\",random\n",
    ];
    for file in files {
        for line_end in ["\n", "\r\n", "\r"] {
            let reading = read(file.replace('\n', line_end).as_bytes());
            assert_eq!(reading.unwrap().deck.to_csv(), CLEAN, "{file}");
        }
    }
}

#[test]
fn accepted_answers_and_clues_have_columns_only_in_a_deck_that_uses_them() {
    let full =
        "category,entry,also,accept,clues\nnature,Forest,,Woods|Woodland,\"Dark, deep|Trees\"\n";
    assert_eq!(rows(full), full);
    let sheet =
        "Clue 1;Clue 2;Word;Accepted;Category\nDark, deep;Trees;Forest;\"Woods\nWoodland\";nature";
    assert_eq!(rows(sheet), full);
    assert_eq!(rows("entry,accept,clues\nJam,,"), ",Jam,\n");
}

#[test]
fn a_sheet_of_terms_and_definitions_is_a_quiz() {
    for header in ["Term\tDefinition", "word\tclue", "Answer\tQuestion"] {
        let deck =
            read(format!("{header}\nOsmosis\t\"Water on\nthe move\"").as_bytes()).unwrap().deck;
        assert_eq!(deck.entries().next().unwrap().clues, ["Water on the move"]);
    }
}

#[test]
fn a_clue_past_a_limit_costs_only_itself() {
    let (long, most) = ("x".repeat(MAX_CLUE_CHARS + 1), MAX_CLUES);
    let file = format!("entry,clues\nJam,{long}|a|b|c|d|e|f|g\n,Lost");
    let expected = [
        Note::TooLong { line: 2, text: long, most_chars: MAX_CLUE_CHARS },
        Note::TooMany { line: 2, text: "f".into(), most },
        Note::NoEntry { line: 3 },
    ];
    assert_eq!(notes(&file), expected);
    assert!(rows(&file).ends_with(",Jam,,,a|b|c|d|e\n"));
}

#[test]
fn the_encodings_that_excel_saves_give_the_same_deck() {
    let marked = format!("\u{feff}{CLEAN}");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (windows, ..) = encoding_rs::WINDOWS_1252.encode(CLEAN);
    for file in [marked.as_bytes(), &utf16, &windows] {
        assert_eq!(rows(file), rows(CLEAN));
    }
}

#[test]
fn commas_and_quotes_in_a_plain_list_are_text() {
    let list =
        ["Eat, Pray, Love", "\"Weird Al\" Yankovic", "12\" single", "20,000 Leagues", "Entry"];
    assert_eq!(texts(&list.join("\n")), list);
    assert_eq!(texts("Name, rank and number\nLights, camera, action\nJam").len(), 3);
}

#[test]
fn a_single_column_from_a_spreadsheet_is_a_list() {
    let expected = ["Eat, Pray, Love", "12\" single", "Jam"];
    assert_eq!(texts("\"Eat, Pray, Love\",,\n,,\n\"12\"\" single\",,\nJam,,\n"), expected);
    assert_eq!(texts("Our deck\n\nEntry\nEat, Pray, Love\n12\" single\nJam"), expected);
}

#[test]
fn bullets_and_numbering_are_not_part_of_an_entry() {
    assert_eq!(texts("- Jam\n• Toast\n-40 degrees"), ["Jam", "Toast", "-40 degrees"]);
    assert_eq!(texts("1. Jam\n2) Toast\n3.\t1984"), ["Jam", "Toast", "1984"]);
    assert_eq!(texts("Jam\n1. FC Köln"), ["Jam", "1. FC Köln"]);
}

#[test]
fn a_space_may_come_before_a_quoted_cell() {
    let file = format!("{HEADER}world, \"Paris, Texas\"\n,Jam\nrandom, \"Eat, Pray, Love\"");
    assert_eq!(texts(&file), ["Paris, Texas", "Jam", "Eat, Pray, Love"]);
}

#[test]
fn a_form_has_no_header() {
    let deck = read_list("Entry\nPerson, Object\nPram | Buggy").unwrap().deck;
    assert_eq!(deck.to_csv(), format!("{HEADER},Entry,\n,\"Person, Object\",\n,Pram,Buggy\n"));
}

#[test]
fn an_entry_that_looks_like_wrapping_survives_an_export() {
    assert_eq!(texts(&format!("{HEADER},sep=,\n,```csv,\n")), ["sep=", "```csv"]);
}

#[test]
fn invisible_characters_go_but_joiners_stay() {
    let list = "Ice\u{200b}berg\u{7}\n\u{202e}Sea \u{2028} lion\nمی\u{200c}رود\n寿司";
    assert_eq!(texts(list), ["Iceberg", "Sea lion", "می\u{200c}رود", "寿司"]);
}

#[test]
fn whatever_is_left_out_is_noted() {
    let file = "Our deck\ncategory,entry,also,By\n\nobject,Pram,-,Al\nworld,PRAM!,,Bo\nnature,,\n\
                ,Jam,\"Jelly, Preserve\"";
    let expected = [
        Note::Title { header: 2 },
        Note::UnusedColumn { column: 4, heading: "By".into() },
        Note::UnguessableAlias { line: 4, alias: "-".into() },
        Note::Repeat { line: 5, first: 4, text: "PRAM!".into() },
        Note::NoEntry { line: 6 },
        Note::AliasLikeList { line: 7, alias: "Jelly, Preserve".into() },
    ];
    assert_eq!(notes(file), expected);
    assert_eq!(notes(&format!("sep=,\n{CLEAN}")), []);
}

#[test]
fn every_fault_is_listed_with_its_line_in_the_file() {
    let file = "sep=,\r\nOur deck\r\ncategory,entry,also\r\n\r\n\r\nfood,Jam\r\n,\"Two\r\nlines\"\r\n\
                ,?!\r\n\r\nrandom,Eat, Pray, Love\r\nobject,,Buggy\r\n,Caf\u{fffd}\r\n,Te\0a";
    let expected = [
        Fault::Line(6, LineFault::UnknownCategory("food".into())),
        Fault::Line(9, LineFault::NothingToGuess("?!".into())),
        Fault::Line(11, LineFault::ExtraCell("Love".into())),
        Fault::Line(12, LineFault::AliasWithoutEntry("Buggy".into())),
        Fault::Line(13, LineFault::Garbled("Caf\u{fffd}".into())),
        Fault::Line(14, LineFault::Garbled("Te\u{fffd}a".into())),
    ];
    assert_eq!(faults(file), expected);
}

#[test]
fn an_unclosed_quote_never_swallows_rows() {
    for rest in ["", "\n,Tea\n", "\n,Tea\n,\"Eat, Pray, Love\"\n"] {
        let file = format!("{HEADER},Toast\n,\"Jam{rest}");
        assert_eq!(faults(file), [Fault::Line(3, LineFault::UnclosedQuote)]);
    }
}

#[test]
fn columns_that_cannot_be_told_apart_are_refused() {
    for file in
        ["\nperson, Pelé\nobject, Pram", "\nPram\tBuggy\nJam\tJelly", "\nJam,Toast,Tea\nA,B,C"]
    {
        assert_eq!(faults(file), [Fault::Line(2, LineFault::NoHeader)]);
    }
    assert_eq!(faults("category,thing\nobject,Pram"), [Fault::Line(1, LineFault::NoEntryColumn)]);
    assert_eq!(faults("Ours\nCategory;Also\nobject;"), [Fault::Line(2, LineFault::NoEntryColumn)]);
    let repeated = LineFault::RepeatedHeading("Entry".into());
    assert_eq!(faults("category,entry,Entry\n,Jam,Tea"), [Fault::Line(1, repeated)]);
}

#[test]
fn workbooks_and_other_binaries_are_not_text() {
    let files: [&[u8]; 4] =
        [b"PK\x03\x04sheet", b"{\\rtf1 Jam}", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"J\0a\0m\0"];
    for file in files {
        assert_eq!(faults(file), [Fault::NotText]);
    }
}

#[test]
fn a_file_without_entries_is_refused() {
    for file in ["", " \n\n", HEADER, "People,Objects\n,\n"] {
        assert_eq!(faults(file), [Fault::Empty]);
    }
}

#[test]
fn an_entry_is_limited_in_characters_and_aliases() {
    let longest = "é".repeat(MAX_CHARS);
    assert_eq!(texts(&longest), [longest.as_str()]);
    let too_long = [Fault::Line(1, LineFault::TooLong(format!("{longest}e")))];
    assert_eq!(faults(format!("{longest}e")), too_long);
    assert_eq!(faults(format!("Jam|{longest}e")), too_long);

    let aliases: String = (0..MAX_ALIASES).map(|number| format!("|{number}")).collect();
    assert_eq!(texts(&format!("Jam{aliases}")), ["Jam"]);
    assert_eq!(faults(format!("Jam{aliases}|Jelly")), [Fault::Line(1, LineFault::TooManyAliases)]);
}

#[test]
fn a_deck_is_limited_in_entries_and_bytes() {
    let list: String = (0..MAX_ENTRIES).map(|number| format!("{number}\n")).collect();
    let full = read_list(&list).unwrap().deck;
    let too_many = Faults::from(Fault::TooManyEntries);
    assert_eq!(read_list(&(list + "Jam")).unwrap_err(), too_many);
    assert_eq!(full.with(&read_list("Jam").unwrap().deck), Err(too_many));
    assert_eq!(faults(vec![b'\n'; MAX_BYTES + 1]), [Fault::TooLarge]);
}

#[test]
fn endless_faults_and_notes_are_counted() {
    let faults = read_list(&"???\n".repeat(500)).unwrap_err();
    assert_eq!((faults.listed.len(), faults.more), (10, 490));
    assert_eq!(notes(&"Jam\n".repeat(501))[10..], [Note::More(490)]);
}

/// Text dense in whatever means something to the reader or to a spreadsheet.
const AWKWARD: &str = "([,;\t\"'|=+@ \n\r.1:#-]|entry|word|category|also|person|world|sep=|```|[a-cé寿]|\\PC|\\pC){0,40}";

fn assert_reads_back(reading: Result<Reading, Faults>) {
    if let Ok(Reading { deck, .. }) = reading {
        let csv = deck.to_csv();
        assert_eq!(read(csv.as_bytes()).unwrap().deck, deck, "{csv}");
        assert_eq!(Deck::from_csv(&csv), Some(deck), "{csv}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes_are_refused_or_give_a_deck_that_reads_back(
        bytes in prop::collection::vec(prop_oneof![1 => any::<u8>(), 3 => b' '..], 0..60),
    ) {
        assert_reads_back(read(&bytes));
    }

    #[test]
    fn any_text_is_refused_or_gives_a_deck_that_reads_back(text in AWKWARD) {
        assert_reads_back(read_list(&text));
        for header in ["", HEADER, "entry,clues,accept\n", "person;world;object\n"] {
            assert_reads_back(read(format!("{header}{text}").as_bytes()));
        }
    }
}
