//! Hints that spell the entry out of another word: "pear but with a b", "anagram of act".

use super::{HintWord, REACH, ends_clause, foul_if};
use crate::referee::Breach;
use crate::referee::fold::Gap;
use crate::referee::inflection::is_vowel;
use crate::referee::spelling::{edits, is_anagram};
use crate::referee::term::Term;
use crate::referee::vocabulary::Role;

pub fn breach(hint: &HintWord<'_>) -> Option<Breach> {
    let has_word = |fits: &dyn Fn(&str, &str) -> bool| {
        let mut words = hint.nearby(REACH + 2).filter(|word| word.text().len() >= 3);
        words.any(|word| {
            hint.spellings().any(|spelling| fits(word.text(), spelling))
                && !word.is_any(&[Role::Grammar, Role::Change, Role::Letter])
        })
    };
    let is_near = |role| hint.nearby(3).any(|word| word.is(role));
    let is_found = if hint.key.is(Role::Shuffle) {
        has_word(&is_anagram)
    } else if is_added_to_word(hint) {
        true
    } else if is_used_as_letters(hint)
        && (is_near(Role::Change) || hint.follows(1, Role::But) && ends_clause(hint.after))
    {
        has_word(&|word, spelling| differs_by(hint.key.text(), word, spelling))
    } else if hint.key.is(Role::Change) {
        is_cut_from_word(hint)
    } else {
        // "With letters" is said of postboxes and keyboards.
        hint.key.is(Role::Letter)
            && hint.nearby(3).any(|word| word.is(Role::Change) && !word.is(Role::With))
            && has_word(&|word, spelling| {
                word.len().abs_diff(spelling.len()) <= 1 && edits(word, spelling) == 1
            })
    };
    foul_if(is_found, Breach::Spelling)
}

/// "Carpet without the pet".
fn is_cut_from_word(hint: &HintWord<'_>) -> bool {
    let cut = hint.after.iter().take(2).find(|word| !word.is(Role::Article));
    let (Some(whole), Some(cut)) = (hint.before.last(), cut) else { return false };
    let rests = [whole.text().strip_prefix(cut.text()), whole.text().strip_suffix(cut.text())];
    !hint.key.is(Role::With)
        && rests.into_iter().flatten().any(|rest| hint.spellings().any(|own| own == rest))
}

/// "Ape with gr in front".
fn is_added_to_word(hint: &HintWord<'_>) -> bool {
    let piece = hint.key.text();
    let completes = |word: &Term<'_>| {
        let rests =
            hint.spellings().flat_map(|own| [own.strip_prefix(piece), own.strip_suffix(piece)]);
        word.text().len() >= 3
            && !word.is_filler()
            && rests.flatten().any(|rest| rest == word.text())
    };
    hint.follows(1, Role::Change) && !hint.key.is_filler() && hint.nearby(REACH).any(completes)
}

/// Whether the key is a letter, or a pair such as "th", and not a word like "a" or "w".
fn is_used_as_letters(hint: &HintWord<'_>) -> bool {
    let key = hint.key;
    let is_pair = key.text().len() == 2 && !key.text().contains(is_vowel) && key.number.is_none();
    let next = hint.after.first().filter(|next| !next.follows_pause());
    let is_word = |next: &Term<'_>| {
        key.is_any(&[Role::WordLetter, Role::With]) && !next.is(Role::AfterLetter)
    };
    (key.is_letter() || is_pair && next.is_none())
        && next.is_none_or(|next| next.word.gap != Gap::Tight && !is_word(next))
}

/// Whether `word` becomes `spelling` by gaining, losing or changing `letter`, and little else.
fn differs_by(letter: &str, word: &str, spelling: &str) -> bool {
    word.len().abs_diff(spelling.len()) <= 2
        && word.matches(letter).count() != spelling.matches(letter).count()
        && edits(word, spelling) <= if spelling.len() >= 5 { 2 } else { 1 }
}
