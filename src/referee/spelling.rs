//! How far one spelling is from another, to the eye and to the ear.

use super::inflection::is_vowel;
use super::vocabulary::Vocabulary;

/// Insertions, deletions, changes and swaps of neighbours.
pub fn edits(a: &str, b: &str) -> usize {
    strsim::osa_distance(a, b)
}

/// The word with each run of a letter cut to one.
pub fn squeezed(word: &str) -> String {
    let mut letters: Vec<char> = word.chars().collect();
    letters.dedup();
    letters.into_iter().collect()
}

/// Whether `typed` is `word` with letters held down: "caaaat".
pub fn is_stretched(typed: &str, word: &str) -> bool {
    if typed.len() <= word.len() {
        return false;
    }
    let (mut wanted, mut previous) = (word.chars().peekable(), [None; 2]);
    let mut is_held = false;
    for c in typed.chars() {
        if wanted.next_if_eq(&c).is_none() && (previous[1] != Some(c) || c.is_numeric()) {
            return false;
        }
        is_held |= previous == [Some(c); 2];
        previous = [previous[1], Some(c)];
    }
    is_held && wanted.next().is_none()
}

/// A rough respelling by ear: "phoenix" and "feeniks" come out close.
pub fn sound(word: &str, vocabulary: &Vocabulary) -> String {
    let mut sound = String::with_capacity(word.len());
    let mut rest = word;
    while let Some(letter) = rest.chars().next() {
        let mut rules = vocabulary.sounds.iter();
        let rule = rules.find_map(|(from, to)| Some((rest.strip_prefix(from)?, *to)));
        let (spelt, after) = rest.split_at(letter.len_utf8());
        let (after, heard) = rule.unwrap_or((after, spelt));
        for c in heard.chars() {
            let follows_vowel = sound.ends_with(is_vowel);
            let is_mute = matches!(c, 'w' | 'h') && follows_vowel && !after.starts_with(is_vowel);
            if !is_mute && !sound.ends_with(c) {
                sound.push(c);
            }
        }
        rest = after;
    }
    sound
}

/// The consonants of a `sound`, and a mark if it opens with a vowel.
pub fn skeleton(sound: &str) -> String {
    let opening = sound.starts_with(is_vowel).then_some('a');
    opening.into_iter().chain(sound.chars().filter(|&c| !is_vowel(c))).collect()
}

/// Whether two `sound`s have the same consonants, bar a plural's, and differ little in their vowels.
pub fn sounds_the_same(heard: &str, meant: &str) -> bool {
    // A "g" may be soft or hard, an "h" is often dropped, and a last "e" is mostly silent.
    let [heard, meant] = [heard, meant].map(|sound| {
        let sound = squeezed(&sound.replace('j', "g").replace("sh", "x").replace('h', ""));
        sound.trim_end_matches('s').trim_end_matches('e').to_owned()
    });
    skeleton(&heard) == skeleton(&meant) && edits(&heard, &meant) <= meant.len().div_ceil(3)
}

/// Whether the two have the same letters, in any order.
pub fn is_anagram(a: &str, b: &str) -> bool {
    let sorted = |word: &str| {
        let mut letters: Vec<_> = word.chars().collect();
        letters.sort_unstable();
        letters
    };
    a.len() == b.len() && sorted(a) == sorted(b)
}
