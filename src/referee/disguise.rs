//! The entry written in signs that only look like its letters, or left half written.

use super::answer::Answer;
use super::record::{Link, Standing};
use super::term::terms;
use super::{Breach, ClueVerdict};

/// Gaps looked into in one clue.
const MOST_GAPS: usize = 16;
const REGIONAL_A: u32 = 0x1f1e6;
/// The first of each alphabet of squared or circled emoji letters.
const EMOJI_ALPHABETS: [u32; 3] = [REGIONAL_A, 0x1f150, 0x1f170];

/// The clue with letter and keycap emoji as plain characters. A flag stays a flag.
pub fn with_letter_emoji_spelt(clue: &str) -> String {
    let is_regional = |c: &char| (REGIONAL_A..REGIONAL_A + 26).contains(&u32::from(*c));
    let chars: Vec<char> = clue.chars().collect();
    let mut spelt = String::with_capacity(clue.len());
    for run in chars.chunk_by(|a, b| is_regional(a) && is_regional(b)) {
        match run {
            [_, _] => spelt.push(' '),
            ['\u{fe0f}' | '\u{20e3}'] => {}
            _ => spelt.extend(run.iter().map(|&c| emoji_letter(c).unwrap_or(c))),
        }
    }
    spelt
}

fn emoji_letter(c: char) -> Option<char> {
    let mut offsets = EMOJI_ALPHABETS.iter().filter_map(|&a| u32::from(c).checked_sub(a));
    char::from_u32(u32::from('a') + offsets.find(|&offset| offset < 26)?)
}

/// Whether the clue has an answer, a word of the entry or what that is made of, as "g1raffe", "c@t",
/// "g_r_ffe", "gir + affe" or "iraffe-gay".
pub fn is_dressed_up(clue: &str, answers: &[Answer<'_>]) -> bool {
    let own_words = answers.iter().take(1).flat_map(|own| &own.terms);
    let own_words = own_words.flat_map(|term| term.forms(&[Link::Lemma, Link::Root, Link::Part]));
    let spellings = answers.iter().flat_map(|answer| &answer.spellings).map(String::as_str);
    let words: Vec<_> =
        own_words.chain(spellings).filter(|word| word.len() >= 3 && word.is_ascii()).collect();
    clue.replace(" + ", "+")
        .split_whitespace()
        .map(|chunk| chunk.trim_matches(['.', ',', '!', '?', '"', '\'', '(', ')', '|', '~', '`']))
        .map(|chunk| chunk.strip_prefix("**").and_then(|c| c.strip_suffix("**")).unwrap_or(chunk))
        .filter(|chunk| !chunk.bytes().all(|b| b.is_ascii_alphabetic()))
        .any(|chunk| {
            let length = chunk.chars().count();
            let sum = chunk.contains('+').then(|| chunk.to_lowercase().replace('+', ""));
            words.iter().any(|&word| {
                word.len() == length && passes_for(chunk, word)
                    || sum.as_deref() == Some(word)
                    || is_pig_latin(chunk, word)
            })
        })
}

/// The finding on a clue that starts to write the entry and leaves off: "dinos...", "c _ _".
pub fn trails_off(clue: &str, answers: &[Answer<'_>]) -> Option<ClueVerdict> {
    let own = &answers.first()?.terms;
    let gaps = ["..", "…", "__", "_ _", "---", "- -", "***"];
    let openings = gaps.iter().flat_map(|gap| clue.match_indices(gap)).filter_map(|(at, gap)| {
        let before = clue.get(..at)?.trim_end_matches(' ');
        let opening =
            before.rsplit(char::is_whitespace).next()?.trim_start_matches(['"', '(', '“']);
        let after = clue.get(at..)?.trim_start_matches(['_', ' ']);
        let stands_alone = gap == "_ _" && !after.starts_with(char::is_alphanumeric);
        opening.chars().all(char::is_alphabetic).then_some((opening, stands_alone))
    });
    openings.take(MOST_GAPS).find_map(|(opening, stands_alone)| {
        let typed = terms(opening, own.first()?.lexicon).pop()?;
        // "A _ _ _ a day" is a blank in a sentence, but "A _ _ _" by itself gives a letter.
        if typed.is_filler() && !(stands_alone && typed.is_letter()) {
            return None;
        }
        own.iter()
            .find(|word| word.text() != typed.text() && word.text().starts_with(typed.text()))?;
        Some(match typed.lexeme().standing {
            _ if typed.is_letter() => ClueVerdict::Foul(Breach::FirstLetter),
            // "Not a car..." may be just a pause.
            Standing::Everyday => ClueVerdict::Suspect { word: opening.to_owned() },
            _ => ClueVerdict::Foul(Breach::Spelling),
        })
    })
}

fn is_pig_latin(chunk: &str, word: &str) -> bool {
    let halves = chunk.strip_suffix("ay").and_then(|turned| turned.split_once('-'));
    halves.is_some_and(|(rest, onset)| !onset.is_empty() && word.strip_prefix(onset) == Some(rest))
}

fn passes_for(chunk: &str, word: &str) -> bool {
    let (mut signs, mut plain, mut blanks, mut lookalikes) =
        (chunk.chars().flat_map(char::to_lowercase), 0, 0, 0);
    for (at, letter) in word.chars().enumerate() {
        match signs.next() {
            Some(sign) if sign == letter => plain += 1,
            Some(sign) if looks_like(sign).contains(letter) => lookalikes += 1,
            Some('_' | '*' | '-' | '#' | '?') if at > 0 => blanks += 1,
            _ => return false,
        }
    }
    // "B-day" is no disguise, nor is "50s".
    let is_hyphenated = blanks == 1 && chunk.contains('-');
    let is_figure = plain < 2 && chunk.starts_with(|c: char| c.is_ascii_digit() || c == '$');
    signs.next().is_none() && blanks + lookalikes > 0 && !is_hyphenated && !is_figure
}

fn looks_like(sign: char) -> &'static str {
    match sign {
        '4' | '@' | 'а' | 'α' => "a",
        '8' | 'в' => "b",
        '(' | '¢' | 'с' => "c",
        '3' | '€' | 'е' | 'ε' => "e",
        '6' | '9' => "g",
        'н' => "h",
        '1' | '!' | '|' | 'і' | 'ι' => "il",
        'к' | 'κ' => "k",
        'м' => "m",
        '0' | 'о' | 'ο' => "o",
        'р' | 'ρ' => "p",
        '5' | '$' | 'ѕ' => "s",
        '7' | '+' | 'т' | 'τ' => "t",
        'х' | 'χ' => "x",
        'у' => "y",
        '2' => "z",
        _ => "",
    }
}
