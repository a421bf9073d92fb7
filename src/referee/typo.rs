//! Whether something that is no familiar word was meant to be a given one.

use std::cmp::Ordering;

use super::fold::fold;
use super::inflection::is_vowel;
use super::record::{NounKind, Standing};
use super::spelling::{edits, is_anagram, skeleton, sound, squeezed};
use super::term::Term;
use super::vocabulary::Vocabulary;

/// No word is longer, and the bound keeps comparisons cheap.
pub const LONGEST_WORD: usize = 32;
/// Longer words seldom have another word one edit away.
const LONGEST_CROWDED: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    None,
    /// Too far off to be sure.
    Garbled,
    Typo,
}

/// How like the answer's word `wanted`, in any of its lemmas, a typed word is.
pub fn likeness(typed: &Term<'_>, wanted: &Term<'_>) -> Likeness {
    if is_listed_misspelling(typed, wanted) {
        return Likeness::Typo;
    }
    if typed.number.is_some()
        || typed.lexeme().standing > Standing::Name
        || typed.is_filler() && !wanted.is_filler()
    {
        return Likeness::None;
    }
    let is_long = |lemma: &&str| lemma.len() >= 5;
    let singular = typed.text().strip_suffix('s').filter(|_| wanted.text().len() >= 5);
    let lemmas = || wanted.lemmas().filter(|lemma| *lemma != wanted.text()).filter(is_long);
    // A typo may come with another ending too: "speciallising" for Specializing.
    let stems = typed.lemmas().skip(1).filter(is_long).filter(|_| !typed.is_real());
    let pairs = std::iter::once((typed.text(), wanted.text()))
        .chain(lemmas().map(|lemma| (typed.text(), lemma)))
        .chain(singular.map(|singular| (singular, wanted.text())))
        .chain(
            stems
                .flat_map(|stem| lemmas().map(move |lemma| (stem, lemma)))
                .filter(|(stem, lemma)| stem.len() >= 7 && stem.len().abs_diff(lemma.len()) <= 1),
        );
    let slips = pairs.filter_map(|(typed, wanted)| Slip::between(typed, wanted));
    slips.map(|slip| slip.likeness(typed, wanted)).max().unwrap_or(Likeness::None)
}

/// A list that was drawn from the web has its commoner misspellings: "Rythmus", "Elephant".
fn is_listed_misspelling(typed: &Term<'_>, wanted: &Term<'_>) -> bool {
    let lengths = LONGEST_CROWDED..=LONGEST_WORD;
    !typed.vocabulary().is_fully_listed
        && [typed, wanted].iter().all(|term| lengths.contains(&term.text().len()))
        && typed.lexeme().standing == Standing::Known
        && typed.sound() == wanted.sound()
}

/// Whether `typed` is as near to some other familiar word as to `wanted`.
pub fn has_rival(typed: &Term<'_>, wanted: &Term<'_>) -> bool {
    rivals(typed, wanted).next().is_some()
}

fn rivals<'a>(typed: &'a Term<'_>, wanted: &'a Term<'_>) -> impl Iterator<Item = &'a String> {
    let is_wanted = |word: &str| wanted.lemmas().any(|lemma| word.starts_with(lemma));
    typed.neighbours().iter().filter(move |word| !is_wanted(word))
}

/// The difference between two spellings in the Latin alphabet. Other scripts have no word list
/// here to tell a typo from another word.
pub struct Slip<'a> {
    typed: &'a str,
    wanted: &'a str,
    pub edits: usize,
}

impl<'a> Slip<'a> {
    /// None for spellings that are plainly unrelated.
    pub fn between(typed: &'a str, wanted: &'a str) -> Option<Self> {
        let lengths = 3..=LONGEST_WORD;
        let is_comparable = lengths.contains(&typed.len())
            && lengths.contains(&wanted.len())
            && typed.len().abs_diff(wanted.len()) <= 4
            && (letters(typed)? ^ letters(wanted)?).count_ones() <= 8;
        is_comparable.then(|| Self { typed, wanted, edits: edits(typed, wanted) })
    }

    fn likeness(&self, typed: &Term<'_>, wanted: &Term<'_>) -> Likeness {
        let length = self.wanted.chars().count();
        let vocabulary = typed.vocabulary();
        // "Nino" is no word, so it can only be "niño".
        if !self.wanted.is_ascii() && fold(self.typed) == fold(self.wanted) {
            return Likeness::Typo;
        }
        if typed.is_real() {
            return if self.only_happens_to_be_real(typed, wanted) {
                Likeness::Typo
            } else {
                Likeness::None
            };
        }
        if self.edits <= 1 {
            let is_clear = match length {
                ..=3 => self.keeps_the_letters() || self.changes_a_letter_slightly(vocabulary),
                4..=LONGEST_CROWDED if !vocabulary.is_fully_listed => {
                    self.is_likely_slip(vocabulary)
                }
                4..=5 if wanted.lexeme().standing == Standing::Name => {
                    !self.changes_a_consonant(vocabulary)
                }
                _ => true,
            };
            return if is_clear { Likeness::Typo } else { Likeness::None };
        }
        let same_start = self.typed.bytes().next() == self.wanted.bytes().next();
        if self.edits == 2 && length >= 5 && same_start && is_anagram(self.typed, self.wanted) {
            return Likeness::Typo;
        }
        if self.drops_a_syllable() {
            return Likeness::Typo;
        }
        if self.edits > length * 3 / 4 {
            return Likeness::None;
        }
        let heard = sound(self.typed, vocabulary);
        // Spelling does not show that the "ch" of "stomach" is hard.
        let is_hard = self.wanted.contains("ch") && !heard.contains("sh") && heard.contains('k');
        let meant = sound(&self.wanted.replace("ch", if is_hard { "k" } else { "ch" }), vocabulary);
        let by_ear = edits(&heard, &meant);
        let consonant_edits = edits(&skeleton(&heard), &skeleton(&meant));
        let allowed = match length {
            ..6 => 1,
            6..11 => 2,
            11.. => 3,
        };
        let is_near = self.edits <= allowed
            || length >= 5 && by_ear <= 1
            || length >= 8 && self.shared_start() >= 5 && self.edits <= allowed + 1
            || consonant_edits == 0 && by_ear <= length.div_ceil(2)
            || consonant_edits == 1 && length >= 7 && by_ear <= allowed + 2;
        let is_no_unlisted_word = by_ear <= 1 || length > LONGEST_CROWDED && self.edits <= 2;
        let is_near = is_near && (vocabulary.is_fully_listed || is_no_unlisted_word);
        let is_in_reach = is_near || self.edits <= allowed + 1 && length >= 5;
        if !is_in_reach || consonant_edits > 0 && self.is_another_compound(typed) {
            return Likeness::None;
        }
        // By ear, only a word that sounds at least as close is a rival.
        let is_likelier = |rival: &String| {
            consonant_edits > 0 || {
                let rival = sound(rival, vocabulary);
                skeleton(&rival) == skeleton(&heard) && edits(&rival, &heard) < by_ear.max(1)
            }
        };
        match (rivals(typed, wanted).any(is_likelier), is_near) {
            (true, _) => Likeness::None,
            (false, true) => Likeness::Typo,
            (false, false) => Likeness::Garbled,
        }
    }

    /// Whether a rare word or a name is likelier a slip than meant: "curch", "shepard".
    fn only_happens_to_be_real(&self, typed: &Term<'_>, wanted: &Term<'_>) -> bool {
        let (length, own) = (self.wanted.len(), wanted.lexeme());
        let is_doubling = self.edits == 1
            && (length >= 5 || self.typed.starts_with(self.wanted))
            && squeezed(self.typed) == squeezed(self.wanted);
        let is_rare = typed.lexeme().standing == Standing::Rare;
        if is_rare && is_doubling {
            return true;
        }
        if own.kinds.has(NounKind::Place)
            && length >= 7
            && self.wanted.strip_suffix('s') == Some(self.typed)
        {
            return true;
        }
        // Beside a name, another name is another person or place.
        let is_common_word = own.standing == Standing::Everyday
            || own.standing == Standing::Known && own.kinds.is_noun();
        let is_famous =
            typed.lexeme().kinds.has(NounKind::Place) || typed.lexicon.phrase(self.typed).is_some();
        if !is_common_word || length < 5 || is_famous {
            return false;
        }
        let [heard, meant] = [self.typed, self.wanted].map(|word| sound(word, typed.vocabulary()));
        let consonants = |word: &str| skeleton(word).replace('h', "");
        let vowel_slips = match length {
            ..7 => usize::from(is_rare),
            7 => 1,
            8.. => 2,
        };
        let sounds_alike = skeleton(&heard) == skeleton(&meant)
            && edits(&heard, &meant) <= vowel_slips
            || length >= 8 && self.edits <= 2 && consonants(self.typed) == consonants(self.wanted);
        let is_slip = self.edits == 1
            && self.typed.bytes().next() == self.wanted.bytes().next()
            && (is_anagram(self.typed, self.wanted) || is_rare && self.typed.len() < length);
        is_doubling || sounds_alike || is_slip
    }

    fn shared_start(&self) -> usize {
        self.typed.bytes().zip(self.wanted.bytes()).take_while(|(a, b)| a == b).count()
    }

    /// Whether two or three letters in a row are missing from a long word: "baskball".
    fn drops_a_syllable(&self) -> bool {
        let kept = self.shared_start();
        let rest = self.typed.get(kept..).unwrap_or_default();
        self.edits <= 3
            && self.typed.len() + self.edits == self.wanted.len()
            && self.typed.len() >= 3 * self.edits
            && kept >= 3
            && rest.len() >= 2
            && self.wanted.ends_with(rest)
    }

    /// "Videogame" is in no list, but it is no typo for "videotape".
    fn is_another_compound(&self, typed: &Term<'_>) -> bool {
        let mut halves = (4..self.typed.len().saturating_sub(2))
            .filter_map(|at| self.typed.split_at_checked(at));
        let is_everyday = |half| typed.lexicon.standing(half) == Standing::Everyday;
        halves.any(|(head, tail)| {
            let is_shared = self.wanted.starts_with(head) || self.wanted.ends_with(tail);
            is_shared && is_everyday(head) && is_everyday(tail)
        })
    }

    /// The letter typed and the letter wanted, if that is all the difference.
    fn changed_letter(&self) -> Option<(char, char)> {
        let mut changes = self.typed.chars().zip(self.wanted.chars()).filter(|(a, b)| a != b);
        let change = changes.next().filter(|_| self.typed.len() == self.wanted.len())?;
        changes.next().is_none().then_some(change)
    }

    /// Whether a letter is changed to a near key or to the same sound: "dpg", "kat".
    fn changes_a_letter_slightly(&self, vocabulary: &Vocabulary) -> bool {
        self.changed_letter().is_some_and(|(typed, wanted)| {
            vocabulary.are_near_keys(typed, wanted)
                || sound(self.typed, vocabulary) == sound(self.wanted, vocabulary)
        })
    }

    /// Whether the one edit is of a kind that fingers or ears make: any but a far key.
    fn is_likely_slip(&self, vocabulary: &Vocabulary) -> bool {
        let typed: Vec<_> = self.typed.chars().collect();
        let at = typed.iter().zip(self.wanted.chars()).take_while(|(a, b)| **a == *b).count();
        let mut beside =
            [at.checked_sub(1), Some(at + 1)].into_iter().filter_map(|at| typed.get(at?));
        let adds_near_key = typed
            .get(at)
            .is_some_and(|&added| beside.any(|&key| vocabulary.are_near_keys(added, key)));
        match typed.len().cmp(&self.wanted.chars().count()) {
            Ordering::Less => true,
            Ordering::Equal => {
                self.keeps_the_letters() || self.changes_a_letter_slightly(vocabulary)
            }
            Ordering::Greater => {
                adds_near_key
                    || self.keeps_the_letters()
                    || sound(self.typed, vocabulary) == sound(self.wanted, vocabulary)
            }
        }
    }

    /// Whether a consonant is changed to quite another. No list has every name, and Osama is not
    /// Obama.
    fn changes_a_consonant(&self, vocabulary: &Vocabulary) -> bool {
        self.changed_letter().is_some_and(|(typed, wanted)| !is_vowel(typed) && !is_vowel(wanted))
            && !self.changes_a_letter_slightly(vocabulary)
    }

    /// A swap, a doubled letter or a silent "e", which even a word of three letters can bear.
    fn keeps_the_letters(&self) -> bool {
        is_anagram(self.typed, self.wanted)
            || squeezed(self.typed) == squeezed(self.wanted)
            || self.typed.strip_suffix('e') == Some(self.wanted)
    }
}

/// One bit for each letter used, if all are in one of the referee's alphabets.
pub fn letters(word: &str) -> Option<u32> {
    let bit = |c: char| match c {
        'a'..='z' => Some(u32::from(c) - u32::from('a')),
        _ => (26..).zip("ñäöü".chars()).find_map(|(bit, letter)| (letter == c).then_some(bit)),
    };
    word.chars().try_fold(0, |bits, c| Some(bits | 1 << bit(c)?))
}
