//! The entry given by ear: as a charade such as "pork you pine", or with its end left off.

use std::ops::Range;

use super::answer::Answer;
use super::fold::Gap;
use super::inflection::is_vowel;
use super::record::Standing;
use super::spelling::{sounds_the_same, squeezed};
use super::term::{Term, spaced};
use super::vocabulary::Role;
use super::{Breach, ClueVerdict};

const WORDS_IN_A_CHARADE: Range<usize> = 2..5;
/// Short clauses weighed in one clue, which bounds the work that a long one can cause.
const MOST_CLAUSES: usize = 16;
/// A shorter sound is too often met by chance.
const SHORTEST_CHARADE: usize = 5;
const SHORTEST_CLIPPING: usize = 4;

/// Each clause or hyphenated word that sounds like the entry, or one of its words, when run together.
pub fn charades<'a>(
    typed: &'a [Term<'a>],
    own: &'a Answer<'a>,
) -> impl Iterator<Item = (&'a [Term<'a>], ClueVerdict)> {
    let clauses = typed.chunk_by(|_, next| !next.follows_pause()).map(without_asides);
    let hyphenated = typed.chunk_by(|_, next| next.word.gap == Gap::Tight);
    let short = clauses.chain(hyphenated).filter(|it| WORDS_IN_A_CHARADE.contains(&it.len()));
    short.take(MOST_CLAUSES).filter_map(|said| {
        let heard = sound_of(said);
        let mut wholes = own.terms.chunks(1).chain([own.terms.as_slice()]).map(sound_of);
        let meant =
            wholes.find(|it| it.len() >= SHORTEST_CHARADE && sounds_the_same(&heard, it))?;
        // "Too late" is no charade on Toilet, nor is "round ears" on Reindeer.
        let is_small = |word: &Term<'_>| word.is_filler() || word.is(Role::SometimesGrammar);
        let is_everyday = |word: &Term<'_>| word.lexeme().standing == Standing::Everyday;
        let may_be_a_remark = said.len() == 2 && said.iter().all(is_everyday) && heard != meant
            || [said.first(), said.last()].into_iter().flatten().any(is_small);
        let is_sure = said.iter().skip(1).all(|word| word.word.gap == Gap::Tight)
            || !may_be_a_remark && syllables(&heard) == syllables(&meant);
        Some((said, foul_or_suspect(said, is_sure)))
    })
}

/// The finding on a word that is only the start of one of the entry's: "acro" for Acrobat.
pub fn clipping<'a>(
    typed: &'a Term<'a>,
    own: &Answer<'_>,
) -> Option<(&'a [Term<'a>], ClueVerdict)> {
    let starts =
        |word: &Term<'_>| word.text() != typed.text() && word.text().starts_with(typed.text());
    let is_clipped = typed.text().len() >= SHORTEST_CLIPPING && own.terms.iter().any(starts);
    // Niger is no clipping of Nigeria, nor is a "mess" of Message.
    let standing =
        is_clipped.then(|| typed.lexeme().standing).filter(|&it| it < Standing::Everyday)?;
    let said = std::slice::from_ref(typed);
    Some((said, foul_or_suspect(said, standing < Standing::Name)))
}

/// The words' sounds run together, each without a silent "e".
pub fn sound_of(words: &[Term<'_>]) -> String {
    let sound = |word: &Term<'_>| {
        let sound = word.sound();
        let is_silent = |stem: &&str| stem.contains(is_vowel) && !word.text().ends_with("ee");
        sound.strip_suffix('e').filter(is_silent).unwrap_or(&sound).to_owned()
    };
    squeezed(&words.iter().map(sound).collect::<String>())
}

/// A sound with every run of vowels made the same, and no plural.
fn syllables(sound: &str) -> String {
    squeezed(&sound.trim_end_matches('s').replace(is_vowel, "a").replace('j', "g"))
}

fn without_asides<'a>(clause: &'a [Term<'a>]) -> &'a [Term<'a>] {
    let is_meant = |term: &Term<'_>| !term.is(Role::Aside) || term.is(Role::Grammar);
    clause.get(..clause.iter().rposition(is_meant).map_or(0, |last| last + 1)).unwrap_or_default()
}

/// Only a full word list can show that the words have no innocent reading.
fn foul_or_suspect(said: &[Term<'_>], is_sure: bool) -> ClueVerdict {
    if is_sure && said.iter().all(|term| term.vocabulary().is_fully_listed) {
        ClueVerdict::Foul(Breach::Disguise)
    } else {
        ClueVerdict::Suspect { word: spaced(said) }
    }
}
