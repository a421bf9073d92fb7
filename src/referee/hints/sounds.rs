//! Hints that say what the entry rhymes with or sounds like.

use super::rhyme::rhyme;
use super::{Hint, REACH, ends_clause};
use crate::referee::spelling::{edits, skeleton};
use crate::referee::term::Term;
use crate::referee::vocabulary::Role;
use crate::referee::{Breach, ClueVerdict};

/// No rhyme is longer, and the bound keeps comparisons cheap.
const LONGEST_RHYME: usize = 24;

pub fn finding(hint: &Hint<'_>) -> Option<ClueVerdict> {
    if hint.key.is(Role::Rhymes) {
        gives_a_rhyme(hint).then_some(ClueVerdict::Foul(Breach::Rhyme))
    } else if hint.key.is(Role::Sounds) {
        sounds_like(hint)
    } else {
        None
    }
}

/// Whether `typed` rhymes with a word of the entry, or sounds all but the same.
pub fn echoes(hint: &Hint<'_>, typed: &Term<'_>) -> bool {
    let is_short = |term: &Term<'_>| term.text().len() <= LONGEST_RHYME;
    let sounds_the_same = |word: &Term<'_>| {
        let [heard, meant] = [typed, word].map(|term| term.sound().replace('w', "u"));
        edits(&heard, &meant) <= meant.len() / 3
            && (skeleton(&heard) == skeleton(&meant) || meant.len() >= 5)
    };
    let mut words = hint.own_words().take(REACH).filter(|word| is_short(word));
    is_short(typed)
        && !typed.is(Role::Grammar)
        && words.any(|word| rhyme(typed, word) || sounds_the_same(word))
}

/// The words that the entry is likened to, after `link`, up to the end of the clause.
fn likened_to<'a>(hint: &Hint<'a>, link: Role) -> Option<&'a [Term<'a>]> {
    let mut clause = hint.after.iter().take(4).take_while(|term| !term.follows_pause());
    let rest = hint.after.get(clause.position(|term| term.is(link))? + 1..)?;
    let more = rest.iter().skip(1).take(REACH).take_while(|term| !term.follows_pause());
    rest.get(..=more.count())
}

/// "Rhymes with" is a foul whatever follows, unless it is said of something else, as in "he writes
/// rhymes with a pen" or "nothing rhymes with it". Any other talk of rhyme needs a true one near.
fn gives_a_rhyme(hint: &Hint<'_>) -> bool {
    let is_of_entry = hint.key.follows_pause() || hint.follows(1, Role::Subject);
    let names_a_word = likened_to(hint, Role::With).and_then(<[_]>::first).is_some_and(|word| {
        word.is(Role::Article) || !word.is_any(&[Role::Grammar, Role::Nothing])
    });
    is_of_entry && names_a_word
        || hint.nearby(3).any(|word| !word.is_filler() && echoes(hint, word))
}

/// "Sounds like" is a foul only before a rhyme: a drum does sound like thunder.
fn sounds_like(hint: &Hint<'_>) -> Option<ClueVerdict> {
    let words = likened_to(hint, Role::Like)?;
    let at = words.iter().position(|term| !term.is_any(&[Role::Grammar, Role::Word]))?;
    let [word, rest @ ..] = words.get(at..)? else { return None };
    echoes(hint, word).then(|| {
        match ends_clause(rest) || rest.first().is_some_and(Term::is_filler) {
            true => ClueVerdict::Foul(Breach::Rhyme),
            false => ClueVerdict::Suspect { word: word.word.typed.to_owned() },
        }
    })
}
