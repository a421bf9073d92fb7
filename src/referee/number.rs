//! Numbers, however they are written: 8, 8th, eight, eighth, VIII.

use super::fold::{Gap, Word};

#[rustfmt::skip]
const NAMES: [(u32, &str, &str); 31] = [
    (0, "zero", "zeroth"), (1, "one", "first"), (2, "two", "second"), (3, "three", "third"),
    (4, "four", "fourth"), (5, "five", "fifth"), (6, "six", "sixth"), (7, "seven", "seventh"),
    (8, "eight", "eighth"), (9, "nine", "ninth"), (10, "ten", "tenth"),
    (11, "eleven", "eleventh"), (12, "twelve", "twelfth"), (13, "thirteen", "thirteenth"),
    (14, "fourteen", "fourteenth"), (15, "fifteen", "fifteenth"), (16, "sixteen", "sixteenth"),
    (17, "seventeen", "seventeenth"), (18, "eighteen", "eighteenth"),
    (19, "nineteen", "nineteenth"), (20, "twenty", "twentieth"), (30, "thirty", "thirtieth"),
    (40, "forty", "fortieth"), (50, "fifty", "fiftieth"), (60, "sixty", "sixtieth"),
    (70, "seventy", "seventieth"), (80, "eighty", "eightieth"), (90, "ninety", "ninetieth"),
    (100, "hundred", "hundredth"), (1_000, "thousand", "thousandth"),
    (1_000_000, "million", "millionth"),
];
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
    pub fn read(words: &[Word<'_>]) -> Option<(Self, usize)> {
        let word = words.first()?.bare();
        match Self::in_digits(word).or_else(|| Self::in_numerals(word)) {
            Some(number) => Some((number, 1)),
            None => Self::in_words(words),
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

    fn named(word: &str) -> Option<Self> {
        NAMES.iter().filter(|_| word.len() >= 3).find_map(|&(value, cardinal, ordinal)| {
            let notation = if word == ordinal { Notation::Ordinal } else { Notation::Cardinal };
            (word == cardinal || word == ordinal).then_some(Self { value, notation })
        })
    }

    fn in_words(words: &[Word<'_>]) -> Option<(Self, usize)> {
        let mut number = Self::named(words.first()?.bare())?;
        let mut taken = 1;
        for (at, word) in words.iter().enumerate().skip(1) {
            if word.gap == Gap::Pause || number.notation == Notation::Ordinal {
                break;
            }
            if word.text == "and" && at == taken && number.value >= 100 {
                continue;
            }
            let Some(next) = Self::named(&word.text) else { break };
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
