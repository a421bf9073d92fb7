//! Numbers, however they are written: 8, 8th, eight, eighth, VIII.

use super::fold::Word;
use super::vocabulary::{Role, Vocabulary};

const ROMAN_UNITS: [&str; 10] = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Cardinal,
    Ordinal,
    Roman,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub value: u32,
    pub notation: Notation,
}

impl Number {
    /// The number that `words` start with, and how many of them it takes.
    pub fn read(words: &[Word<'_>], vocabulary: &Vocabulary) -> Option<(Self, usize)> {
        let word = words.first()?.bare();
        match Self::in_digits(word).or_else(|| Self::in_numerals(word)) {
            Some(number) => Some((number, 1)),
            None => Self::in_words(words, vocabulary),
        }
    }

    fn in_digits(word: &str) -> Option<Self> {
        let digits = word.trim_end_matches(char::is_alphabetic);
        let notation = match word.strip_prefix(digits)? {
            "" => Notation::Cardinal,
            "st" | "nd" | "rd" | "th" => Notation::Ordinal,
            _ => return None,
        };
        // 007 is a name, not seven.
        let value = digits.parse().ok().filter(|_| digits == "0" || !digits.starts_with('0'))?;
        Some(Self { value, notation })
    }

    /// Up to XXXIX, which covers kings and sequels and leaves "mix" a word.
    fn in_numerals(word: &str) -> Option<Self> {
        let units = word.trim_start_matches('x');
        let tens = Some(word.len() - units.len()).filter(|&tens| tens <= 3)?;
        let value = tens * 10 + ROMAN_UNITS.iter().position(|&numeral| numeral == units)?;
        Some(Self { value: value.try_into().ok()?, notation: Notation::Roman })
    }

    fn named(word: &str, vocabulary: &Vocabulary) -> Option<Self> {
        vocabulary.numbers.iter().filter(|_| word.len() >= 3).find_map(
            |&(value, cardinal, ordinal)| {
                let notation = if word == ordinal { Notation::Ordinal } else { Notation::Cardinal };
                (word == cardinal || word == ordinal).then_some(Self { value, notation })
            },
        )
    }

    fn in_words(words: &[Word<'_>], vocabulary: &Vocabulary) -> Option<(Self, usize)> {
        let mut number = Self::named(words.first()?.bare(), vocabulary)?;
        let mut taken = 1;
        for (at, word) in words.iter().enumerate().skip(1) {
            if word.follows_pause() || number.notation == Notation::Ordinal {
                break;
            }
            if at == taken && number.value >= 100 && vocabulary.roles(word).has(Role::And) {
                continue;
            }
            let Some(next) = Self::named(&word.text, vocabulary) else { break };
            let Some(value) = combined(number.value, next.value) else { break };
            (number, taken) = (Self { value, notation: next.notation }, at + 1);
        }
        Some((number, taken))
    }
}

/// Sixty and six make one number, as do two and hundred; nineteen and eighty do not.
fn combined(so_far: u32, next: u32) -> Option<u32> {
    if next >= 100 {
        let times = so_far % next.min(1_000);
        return (times > 0).then(|| (so_far - times).checked_add(times.checked_mul(next)?))?;
    }
    let has_room = match so_far % 100 {
        0 => so_far > 0,
        tens => tens >= 20 && tens.is_multiple_of(10) && next < 10,
    };
    so_far.checked_add(next).filter(|_| has_room && next > 0)
}
