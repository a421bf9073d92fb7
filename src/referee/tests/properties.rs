//! What holds for any text at all.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// Pieces that reach the rules which random characters never would.
#[rustfmt::skip]
const PIECES: [&str; 58] = [
    " ", " ", " ", " ", ", ", "-", "'", "'s", "n't", "(", ")", "<", "<@1>", "https://", "&", "+",
    "*", "||", "a", "the", "not", "and", "i", "x", "starts with", "first letter", "letters",
    "word", "rhymes with", "sounds like", "nine", "hundred", "million", "0", "4294967295", "th",
    "giraffe", "girafe", "sea", "lion", "é", "\u{301}", "ß", "ﷺ", "长", "🇬", "\u{fe0f}", "İ",
    "l'", "ñ", "ä", "de", "no", "/", "...", "peche", "péché", "with a",
];

fn text() -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        5 => prop::sample::select(&PIECES[..]).prop_map(str::to_owned),
        1 => any::<char>().prop_map(String::from),
    ];
    prop::collection::vec(piece, 0..14).prop_map(|pieces| pieces.concat())
}

fn language() -> impl Strategy<Value = Language> {
    prop::sample::select(&Language::ALL[..])
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_text_panics(text in text(), alias in text(), message in text(), language in language()) {
        let entry = Entry { text, also: vec![alias], language, ..Entry::default() };
        for message in [&message, &format!("{message} {}", entry.text)] {
            judge_guess(&entry, message);
            judge_clue(&entry, message, None);
            judge_clue(&entry, message, Some(&entry));
        }
    }

    #[test]
    fn whatever_can_be_an_entry_can_be_guessed(text in text(), language in language()) {
        let entry = Entry { text, language, ..Entry::default() };
        if !fold(&entry.text).is_empty() {
            prop_assert_eq!(judge_guess(&entry, &entry.text), GuessVerdict::Correct);
        }
    }
}
