//! Hints that give the entry's true length.

use super::HintWord;
use crate::referee::number::Notation;
use crate::referee::vocabulary::Role;
use crate::referee::{Breach, ClueVerdict};

pub fn finding(hint: &HintWord<'_>) -> Option<ClueVerdict> {
    let count = stated_count(hint)?;
    if !hint.spellings().any(|spelling| u32::try_from(spelling.chars().count()) == Ok(count)) {
        return None;
    }
    // Letters are also posted, and characters are also people.
    let is_post = (2..=3).any(|steps| hint.follows(steps, Role::Posting));
    let is_cast =
        hint.key.is(Role::Characters) && hint.after.first().is_none_or(|next| !next.is(Role::Long));
    Some(if is_post || is_cast {
        ClueVerdict::Suspect { word: hint.key.word.typed.to_owned() }
    } else {
        ClueVerdict::Foul(Breach::Length)
    })
}

/// The count in "7 letters", "7letters" or "number of letters is 7".
fn stated_count(hint: &HintWord<'_>) -> Option<u32> {
    let key = hint.key;
    if !key.is_any(&[Role::Letter, Role::Characters]) {
        let (digits, unit) = key.text().split_at_checked(key.text().find(char::is_alphabetic)?)?;
        return digits.parse().ok().filter(|_| key.respelt(unit).is(Role::Letter));
    }
    let counted = hint.before.last().filter(|_| !key.follows_pause()).and_then(|term| term.number);
    let is_announced = hint.follows(1, Role::Of) && hint.follows(2, Role::Number);
    let stated = hint.after.iter().take(2).find_map(|term| term.number).filter(|_| is_announced);
    counted.or(stated).filter(|count| count.notation == Notation::Cardinal).map(|count| count.value)
}
