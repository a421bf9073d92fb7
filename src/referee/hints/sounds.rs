//! Hints that say what the entry rhymes with or sounds like.

use super::rhyme::rhyme;
use super::{HintWord, REACH, ends_clause};
use crate::referee::by_ear::sound_of;
use crate::referee::spelling::{edits, skeleton, sounds_the_same};
use crate::referee::term::Term;
use crate::referee::vocabulary::Role;
use crate::referee::{Breach, ClueVerdict};

/// No rhyme is longer, and the bound keeps comparisons cheap.
const LONGEST_RHYME: usize = 24;

pub fn finding(hint: &HintWord<'_>) -> Option<ClueVerdict> {
    if hint.key.is(Role::Rhymes) {
        gives_a_rhyme(hint).then_some(ClueVerdict::Foul(Breach::Rhyme))
    } else if hint.key.is(Role::Sounds) {
        sounds_like(hint)
    } else {
        None
    }
}

/// Whether `typed` rhymes with a word of the entry, or sounds all but the same.
pub fn echoes(hint: &HintWord<'_>, typed: &Term<'_>) -> bool {
    let is_short = |term: &Term<'_>| term.text().len() <= LONGEST_RHYME;
    let is_near = |word: &Term<'_>| {
        let [heard, meant] = [typed, word].map(|term| term.sound().replace('w', "u"));
        edits(&heard, &meant) <= meant.len() / 3
            && (skeleton(&heard) == skeleton(&meant) || meant.len() >= 5)
    };
    let mut words = hint.own_words().take(REACH).filter(|word| is_short(word));
    is_short(typed)
        && !typed.is(Role::Grammar)
        && words.any(|word| rhyme(typed, word) || is_near(word))
}

/// The words that the entry is likened to, after `link`, up to the end of the clause.
fn likened_to<'a>(hint: &HintWord<'a>, link: Role) -> Option<&'a [Term<'a>]> {
    let mut clause = hint.after.iter().take(4).take_while(|term| !term.follows_pause());
    let rest = hint.after.get(clause.position(|term| term.is(link))? + 1..)?;
    let more = rest.iter().skip(1).take(REACH).take_while(|term| !term.follows_pause());
    rest.get(..=more.count())
}

/// "Rhymes with" is a foul whatever follows, unless it is said of something else, as in "he writes
/// rhymes with a pen" or "nothing rhymes with it". Any other talk of rhyme needs a true one near.
fn gives_a_rhyme(hint: &HintWord<'_>) -> bool {
    let is_of_entry = hint.key.follows_pause() || hint.follows(1, Role::Subject);
    let names_a_word = likened_to(hint, Role::With).and_then(<[_]>::first).is_some_and(|word| {
        word.is(Role::Article) || !word.is_any(&[Role::Grammar, Role::Nothing])
    });
    is_of_entry && names_a_word
        || hint.nearby(3).any(|word| !word.is_filler() && echoes(hint, word))
}

/// "Sounds like" is a foul only before a rhyme or a homophone: a drum does sound like thunder, and
/// a parrot like a pirate.
fn sounds_like(hint: &HintWord<'_>) -> Option<ClueVerdict> {
    let words = likened_to(hint, Role::Like)?;
    let at = words.iter().position(|term| !term.is_any(&[Role::Grammar, Role::Word]))?;
    let [word, rest @ ..] = words.get(at..)? else { return None };
    let is_alike = |test: fn(&str, &str) -> bool| {
        let own = hint.answers.iter().take(1).map(|own| own.terms.as_slice());
        let mut meant = own.flat_map(|own| own.chunks(1).take(REACH).chain([own])).map(sound_of);
        let heard = [words, words.get(at..).unwrap_or_default()].map(sound_of);
        meant.any(|meant| meant.len() <= LONGEST_RHYME && heard.iter().any(|it| test(it, &meant)))
    };
    // Endings rhyme by chance in the other languages: "soa como uma explosão" for Trovão.
    let names_a_thing = at > 0 && !word.vocabulary().is_fully_listed;
    let is_last = ends_clause(rest) || rest.first().is_some_and(Term::is_filler);
    let is_echo = echoes(hint, word);
    let is_bare_word = words.len() == 1 && word.vocabulary().is_fully_listed;
    let is_homophone = is_alike(if is_bare_word { sounds_the_same } else { str::eq });
    if is_echo && is_last && !names_a_thing || is_homophone {
        return Some(ClueVerdict::Foul(Breach::Rhyme));
    }
    let word = word.word.typed.to_owned();
    (is_echo || is_alike(sounds_the_same)).then_some(ClueVerdict::Suspect { word })
}
