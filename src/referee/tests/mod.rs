mod deck;
mod properties;

use serde::Deserialize;

use super::*;
use crate::deck::Entry;
use crate::language::Language;

fn entry(names: &str) -> Entry {
    let mut names = names.split('|').map(str::to_owned);
    Entry { text: names.next().unwrap(), also: names.collect(), ..Entry::default() }
}

fn guess_verdict(entry: &Entry, guess: &str) -> &'static str {
    match judge_guess(entry, guess) {
        GuessVerdict::Correct => "correct",
        GuessVerdict::Close => "close",
        GuessVerdict::Wrong => "wrong",
    }
}

fn clue_verdict(entry: &Entry, clue: &str) -> &'static str {
    match judge_clue(entry, clue, None) {
        ClueVerdict::Fair => "fair",
        ClueVerdict::Suspect { .. } => "suspect",
        ClueVerdict::Foul(Breach::SaidAnswer { .. } | Breach::SaidPart { .. }) => "said it",
        ClueVerdict::Foul(Breach::Derivative { .. }) => "derivative",
        ClueVerdict::Foul(Breach::Disguise) => "disguise",
        ClueVerdict::Foul(Breach::FirstLetter) => "first letter",
        ClueVerdict::Foul(Breach::Spelling) => "spelling",
        ClueVerdict::Foul(Breach::Length) => "length",
        ClueVerdict::Foul(Breach::Rhyme) => "rhyme",
    }
}

/// Besides each verdict, a heading may be "foul" or "no foul", which take in several.
fn assert_cases(language: Language, cases: &str) {
    let (mut wanted, mut misses) = ("", Vec::new());
    for line in cases.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let Some((names, messages)) = line.split_once(" > ") else {
            wanted = line.trim_matches(['[', ']']);
            continue;
        };
        for message in messages.split(" ; ") {
            let entry = Entry { language, ..entry(names) };
            let verdict = match wanted {
                "correct" | "close" | "wrong" => guess_verdict(&entry, message),
                _ => clue_verdict(&entry, message),
            };
            let either = if matches!(verdict, "fair" | "suspect") { "no foul" } else { "foul" };
            if wanted != verdict && wanted != either {
                misses.push(format!("{names} > {message}: {verdict}, not {wanted}"));
            }
        }
    }
    assert!(misses.is_empty(), "\n{}", misses.join("\n"));
}

#[test]
fn each_guess_gets_its_verdict() {
    assert_cases(Language::English, include_str!("guesses.txt"));
}

#[test]
fn each_clue_gets_its_verdict_and_rule() {
    assert_cases(Language::English, include_str!("clues.txt"));
}

#[test]
fn faults_met_in_play_are_mended_for_their_whole_kind() {
    assert_cases(Language::English, include_str!("more_play.txt"));
}

#[test]
fn each_other_language_has_its_own_words_forms_and_hints() {
    assert_cases(Language::Spanish, include_str!("es.txt"));
    assert_cases(Language::French, include_str!("fr.txt"));
    assert_cases(Language::German, include_str!("de.txt"));
    assert_cases(Language::Portuguese, include_str!("pt.txt"));
}

/// The cases are model-written and model-labelled.
#[test]
fn every_case_in_json_lines_passes() {
    #[derive(Deserialize)]
    struct Case {
        entry: String,
        #[serde(default)]
        also: Vec<String>,
        #[serde(default)]
        language: Language,
        guess: Option<String>,
        clue: Option<String>,
        want: bool,
    }
    for line in [
        include_str!("everyday.jsonl"),
        include_str!("play.jsonl"),
        include_str!("languages.jsonl"),
    ]
    .into_iter()
    .flat_map(str::lines)
    {
        let case: Case = serde_json::from_str(line).unwrap();
        let entry = Entry {
            text: case.entry,
            also: case.also,
            language: case.language,
            ..Entry::default()
        };
        let got = match case.guess {
            Some(guess) => judge_guess(&entry, &guess) == GuessVerdict::Correct,
            None => matches!(judge_clue(&entry, &case.clue.unwrap(), None), ClueVerdict::Foul(_)),
        };
        assert_eq!(got, case.want, "{line}");
    }
}

#[test]
fn repeating_the_answer_just_guessed_is_no_foul() {
    let cases = [
        ("Polar bear", "Teddy bear", "yes, polar bear! now a cuddly toy", false),
        ("Polar bear", "Bear", "polar bears, yes", false),
        ("Snow", "Snowman", "SNOW, well done", false),
        ("Polar bear", "Teddy bear", "polar bear! now another bear", true),
        ("Bear", "Polar bear", "polar bear", true),
        ("Fish", "Fishing", "fishing", true),
    ];
    for (previous, current, clue, is_foul) in cases {
        let verdict = judge_clue(&entry(current), clue, Some(&entry(previous)));
        assert_eq!(matches!(verdict, ClueVerdict::Foul(_)), is_foul, "{clue}: {verdict:?}");
    }
}

#[test]
fn a_foul_names_the_word_as_it_was_typed() {
    let verdict = judge_clue(&entry("Café"), "Paris has many **Cafés**, you know", None);
    assert_eq!(verdict, ClueVerdict::Foul(Breach::SaidAnswer { word: "Cafés".to_owned() }));
}

#[test]
fn a_foul_tells_the_whole_answer_from_a_part() {
    let judge = |clue| judge_clue(&entry("Polar bear|Nanook"), clue, None);
    let whole = |word: &str| ClueVerdict::Foul(Breach::SaidAnswer { word: word.to_owned() });
    assert_eq!(judge("two polar bears"), whole("Polar bear"));
    assert_eq!(judge("nanooks"), whole("nanooks"));
    assert_eq!(judge("a bear"), ClueVerdict::Foul(Breach::SaidPart { word: "bear".to_owned() }));
}

#[test]
fn a_foul_from_an_older_save_opens() {
    let breach: Breach = serde_json::from_str(r#"{"said_it": {"word": "bear"}}"#).unwrap();
    assert_eq!(breach, Breach::SaidPart { word: "bear".to_owned() });
}

#[test]
fn an_accepted_answer_scores_and_may_be_said() {
    let forest = Entry { accept: vec!["Woods".to_owned()], ..entry("Forest") };
    assert_eq!(guess_verdict(&forest, "is it the woods?"), "correct");
    assert_eq!(clue_verdict(&forest, "bigger than the woods"), "fair");
}

#[test]
fn a_foul_at_the_end_of_a_long_clue_is_found() {
    let clue = format!("{} giraffe", "they are very tall ".repeat(200));
    assert_eq!(clue_verdict(&entry("Giraffe"), &clue), "said it");
}

#[test]
fn folding_joins_what_differs_only_in_dress() {
    let same = [
        ("Crème brûlée", "creme-brulee"),
        ("Salt & pepper", "SALT AND PEPPER!"),
        ("Rubik’s Cube", "rubiks cube 🧊"),
        ("Йод", "и\u{306}од"),
        ("İstanbul", "istanbul"),
    ];
    for (a, b) in same {
        assert_eq!(fold(a), fold(b));
    }
}

#[test]
fn folding_keeps_different_entries_apart() {
    let different = [
        ("Mercury (planet)", "Mercury (metal)"),
        ("C++", "C#"),
        ("Йод", "Иод"),
        ("かき", "かぎ"),
        ("दिल", "दाल"),
        ("ข้าว", "ขาว"),
    ];
    for (a, b) in different {
        assert_ne!(fold(a), fold(b));
    }
}

#[test]
fn folding_keeps_the_keys_under_which_seen_entries_are_stored() {
    for (text, key) in [("Γάτα", "γάτα"), ("Ёлка", "ёлка"), ("أسد", "أسد"), ("Año", "ano")]
    {
        assert_eq!(fold(text), key);
    }
}

#[test]
fn emoji_and_markup_fold_to_nothing() {
    for text in ["🦄", "🇫🇷", "1️⃣", "🅰️", "ℹ️", "™️", "㊗️", "👩‍👩‍👧", "<:pog:123>", "<@123>", "&", "?!"]
    {
        assert_eq!(fold(text), "", "{text}");
    }
}

#[test]
fn chatter_is_told_from_a_wrong_guess() {
    for remark in ["hmm", "oh wait", "no idea lol", "pass", "keep going"] {
        assert!(is_chatter(remark, Language::English), "{remark}");
    }
    for guess in ["walrus", "oh wait, a walrus?", "idea", "🦄"] {
        assert!(!is_chatter(guess, Language::English), "{guess}");
    }
    assert!(is_chatter("keine ahnung", Language::German));
}
