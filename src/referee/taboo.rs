//! The single words that a describer may not use.

use std::cell::Cell;
use std::collections::HashMap;

use super::answer::Answer;
use super::number::Notation;
use super::record::{Link, Standing};
use super::spelling::{is_stretched, sounds_the_same};
use super::term::Term;
use super::typo::{LONGEST_WORD, Likeness, Slip, has_rival, letters, likeness};
use super::vocabulary::Role;
use super::{Breach, ClueVerdict};

/// Near misses weighed in one clue. An honest clue has one or two, and each is slow.
const MOST_NEAR_MISSES: usize = 24;

/// How a spelling is related to the entry, from the most distant to the closest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kin {
    /// A faint root, or a word like "up" that could be mere grammar in a clue.
    Doubtful,
    /// One half of a compound word.
    Part,
    Root,
    Alias,
    Own,
}

#[derive(Default)]
pub struct Taboo<'a> {
    /// The entry's own words, and its aliases of one word.
    words: Vec<&'a Term<'a>>,
    kin: HashMap<&'a str, Kin>,
    /// Whether the entry is one word, so that to say a word of it is to say all of it.
    is_one_word: bool,
    near_misses: Cell<usize>,
}

impl<'a> Taboo<'a> {
    pub fn new(answers: &'a [Answer<'a>]) -> Self {
        let own = answers.first().map_or(&[][..], |own| &own.terms);
        let mut taboo = Self { is_one_word: own.len() == 1, ..Self::default() };
        for word in own {
            let is_small = own.len() > 1
                && word.lemmas().any(|lemma| is_small_word(word, lemma, Role::SometimesGrammar));
            taboo.forbid(word, if is_small { Kin::Doubtful } else { Kin::Own });
            if !word.is_any(&[Role::Grammar, Role::SometimesGrammar]) {
                // "Get" may be grammar, but "getting" is the entry's own word.
                taboo.kin.insert(word.bare(), Kin::Own);
            }
            taboo.forbid_linked(word, &[Link::Root], Kin::Root);
            taboo.forbid_linked(word, &[Link::Part, Link::TellingRoot], Kin::Part);
            halves(word)
                .into_iter()
                .flatten()
                .for_each(|(half, kin)| taboo.relate(word, half, kin));
            taboo.forbid_linked(word, &[Link::BuriedRoot, Link::Distant], Kin::Doubtful);
        }
        // What an alias is made of stays free: an author may write, though "writer" would score.
        for alias in answers.iter().skip(1).filter_map(Answer::only_term) {
            let is_small = alias.is(Role::SometimesGrammar);
            taboo.forbid(alias, if is_small { Kin::Doubtful } else { Kin::Alias });
        }
        taboo
    }

    fn forbid(&mut self, word: &'a Term<'a>, kin: Kin) {
        if !word.is(Role::Grammar) && self.words.iter().all(|known| known.text() != word.text()) {
            self.words.push(word);
            spellings(word, &[Link::Lemma])
                .chain([word.text()])
                .for_each(|lemma| self.relate(word, lemma, kin));
        }
    }

    fn forbid_linked(&mut self, word: &'a Term<'a>, links: &'static [Link], kin: Kin) {
        let linked = word
            .lexeme()
            .linked(links)
            .filter(|linked| !is_small_word(word, linked, Role::SometimesGrammar));
        linked.for_each(|spelling| self.relate(word, spelling, kin));
    }

    fn relate(&mut self, word: &Term<'_>, spelling: &'a str, kin: Kin) {
        if spelling == word.text() || !is_small_word(word, spelling, Role::Grammar) {
            let held = self.kin.entry(spelling).or_insert(kin);
            *held = kin.max(*held);
        }
    }

    fn closest<'w>(&self, spellings: impl Iterator<Item = &'w str>) -> Option<Kin> {
        spellings.filter_map(|spelling| self.kin.get(spelling)).copied().max()
    }

    /// What is wrong with this word of a clue, if anything.
    pub fn check(&self, typed: &Term<'_>) -> Option<ClueVerdict> {
        if typed.is(Role::Grammar) {
            return None;
        }
        let word = || typed.word.typed.to_owned();
        let through = |links| self.closest(typed.lexeme().linked(links));
        let plainly = self.closest(spellings(typed, &[Link::Lemma]));
        let said = plainly.max(through(&[Link::SecondLemma]));
        if said == Some(Kin::Own)
            || plainly == Some(Kin::Alias)
            || self.words.iter().any(|word| is_same_number(typed, word))
        {
            let is_whole = self.is_one_word || plainly == Some(Kin::Alias);
            return Some(ClueVerdict::Foul(said_breach(word(), is_whole)));
        }
        let (root, part) = (through(&[Link::Root]), through(&[Link::Part, Link::BuriedRoot]));
        let is_derivative = match plainly {
            Some(Kin::Part) => true,
            Some(Kin::Root) => !self.is_two_steps_away(typed),
            _ => root >= Some(Kin::Alias) || part == Some(Kin::Own),
        };
        if is_derivative {
            return Some(ClueVerdict::Foul(Breach::Derivative { word: word() }));
        }
        let faintly = through(&[Link::Homograph, Link::TellingRoot, Link::Distant]);
        let is_akin = said.is_some()
            || root.max(part).max(faintly) >= Some(Kin::Root)
            || self.words.iter().any(|word| typed.shares_stem(word) || typed.extends_stem_of(word));
        self.check_spelling(typed)
            .or_else(|| is_akin.then(|| ClueVerdict::Suspect { word: word() }))
    }

    /// "Teaching" gives away Teacher, but "jelled" is a long way from Jelly, and so is
    /// "people" from Personal.
    fn is_two_steps_away(&self, typed: &Term<'_>) -> bool {
        let ends_in = |term: &Term<'_>, endings: &[&str]| {
            endings.iter().any(|ending| term.bare().ends_with(ending))
        };
        let is_doer_or_deed =
            |word: &&Term<'_>| ends_in(word, &["er", "ers", "or", "ist", "ion", "ment"]);
        let is_unlike = |word: &&Term<'_>| word.text().get(..3) != typed.text().get(..3);
        !self.kin.contains_key(typed.bare())
            && !self.words.iter().any(|word| is_doer_or_deed(word) && !is_unlike(word))
            && (ends_in(typed, &["ed", "ing"]) || self.words.iter().all(is_unlike))
    }

    fn check_spelling(&self, typed: &Term<'_>) -> Option<ClueVerdict> {
        let mut suspect = None;
        let used = letters(typed.text());
        for wanted in &self.words {
            match self.built_on(typed, wanted).or_else(|| self.misspelt(typed, used, wanted)) {
                Some(foul @ ClueVerdict::Foul(_)) => return Some(foul),
                finding => suspect = suspect.or(finding),
            }
        }
        suspect
    }

    /// A word with the entry at one end, which the tables do not tie to it.
    fn built_on(&self, typed: &Term<'_>, wanted: &Term<'_>) -> Option<ClueVerdict> {
        let text = typed.bare();
        // "Teleporter" is built on Teleporting's lemma.
        let lemma = wanted.lemmas().find(|lemma| !typed.is_real() && text.starts_with(lemma));
        let stem = lemma.unwrap_or(wanted.bare());
        if text.len() <= stem.len() || stem.len() < 3 || wanted.is(Role::SometimesGrammar) {
            return None;
        }
        if !stem.is_ascii() && letters(stem).is_none() {
            return within_foreign_text(text, stem, self.is_one_word);
        }
        let word = || typed.word.typed.to_owned();
        let (rest, is_ending) = match text.strip_prefix(stem) {
            Some(rest) => (rest, typed.vocabulary().coinages.contains(&rest)),
            None => (text.strip_suffix(stem)?, false),
        };
        let is_word = rest.len() >= 3 && typed.lexicon.standing(rest) == Standing::Everyday;
        // "Sharknado", but not "mineralls" for Miner, nor "vegitable" for Table.
        let is_blend = || {
            let is_long = stem.len() >= 5 && rest.len() >= 4 && text.starts_with(stem);
            is_long && typed.vocabulary().is_fully_listed && typed.neighbours().is_empty()
        };
        if !typed.is_real()
            && stem.len() >= 4
            && (is_ending || is_word && rest.len() >= 4 || is_blend())
        {
            return Some(ClueVerdict::Foul(Breach::Derivative { word: word() }));
        }
        (is_word || is_ending || stem.len() >= 7).then(|| ClueVerdict::Suspect { word: word() })
    }

    fn misspelt(
        &self,
        typed: &Term<'_>,
        used: Option<u32>,
        wanted: &Term<'_>,
    ) -> Option<ClueVerdict> {
        let (text, word) = (typed.text(), wanted.text());
        if typed.is_real() || word.len() < 3 {
            return None;
        }
        let is_backwards = word.len() >= 4 && text.chars().eq(word.chars().rev());
        if is_backwards || wanted.lemmas().any(|lemma| is_stretched(text, lemma)) {
            return Some(ClueVerdict::Foul(Breach::Disguise));
        }
        let is_near_miss = self.near_misses.get() < MOST_NEAR_MISSES
            && text.len().abs_diff(word.len()) <= 2
            && (used? ^ letters(word)?).count_ones() <= 4;
        if !is_near_miss {
            return None;
        }
        self.near_misses.set(self.near_misses.get() + 1);
        if likeness(typed, wanted) < Likeness::Typo {
            return None;
        }
        // "Hourse" may be an honest slip for "house".
        let edits = Slip::between(text, word)?.edits;
        let (heard, meant) = (typed.sound(), wanted.sound());
        let is_by_ear =
            heard == meant || text.len() < word.len() && sounds_the_same(&heard, &meant);
        let is_sure = word.len() >= 5 && is_by_ear
            || matches!((edits, word.len()), (1, 5..) | (2, 7..)) && !has_rival(typed, wanted);
        Some(if is_sure {
            ClueVerdict::Foul(Breach::Disguise)
        } else {
            ClueVerdict::Suspect { word: typed.word.typed.to_owned() }
        })
    }
}

/// The halves of a compound that no table splits, such as Spiderman. A short one may be chance, and
/// so may those of a listed word.
fn halves<'t>(word: &'t Term<'_>) -> Option<[(&'t str, Kin); 2]> {
    let may_be_unsplit = !word.is_real() || !word.vocabulary().is_fully_listed;
    let text = Some(word.text()).filter(|text| may_be_unsplit && text.len() <= LONGEST_WORD)?;
    let mut cuts = (3..text.len().saturating_sub(2)).filter_map(|at| text.split_at_checked(at));
    let is_everyday = |half| word.lexicon.standing(half) == Standing::Everyday;
    let (head, tail) = cuts.rfind(|(head, tail)| is_everyday(head) && is_everyday(tail))?;
    let is_sure = text.len() >= 8 && !word.is_real();
    Some(
        [head, tail]
            .map(|half| (half, if is_sure && half.len() >= 4 { Kin::Part } else { Kin::Doubtful })),
    )
}

/// Whether `spelling` has `role` in the language of `term`.
fn is_small_word(term: &Term<'_>, spelling: &str, role: Role) -> bool {
    term.vocabulary().roles_of(spelling).has(role)
}

fn said_breach(word: String, is_whole: bool) -> Breach {
    if is_whole { Breach::SaidAnswer { word } } else { Breach::SaidPart { word } }
}

/// A term's forms, but not the expansions of an abbreviation like "St", which has several.
fn spellings<'t>(term: &'t Term<'_>, links: &'static [Link]) -> impl Iterator<Item = &'t str> {
    let is_ambiguous = term.expansions().len() > 1;
    term.forms(links).take(if is_ambiguous { 1 } else { usize::MAX })
}

/// "One" is left to its spelling, and "two" does not give away Elizabeth II.
fn is_same_number(typed: &Term<'_>, wanted: &Term<'_>) -> bool {
    let (Some(number), Some(own)) = (typed.number, wanted.number) else { return false };
    let is_regnal = own.notation == Notation::Roman && wanted.text().len() > 1;
    let agrees = if is_regnal {
        number.notation == Notation::Ordinal
    } else {
        typed.counts_as(wanted, false)
    };
    number.value == own.value && number.value > 1 && agrees
}

/// Scripts without spaces hide a word inside a run of text, and others inflect it at the end.
fn within_foreign_text(text: &str, word: &str, is_whole: bool) -> Option<ClueVerdict> {
    let is_ideograph = |c| matches!(c, '\u{3400}'..='\u{9fff}');
    let is_unspaced = |c| matches!(c, '\u{e00}'..='\u{eff}' | '\u{3040}'..='\u{30ff}');
    let length = word.chars().count();
    let is_sure =
        length >= 2 && word.contains(is_ideograph) || length >= 3 && word.contains(is_unspaced);
    text.contains(word).then(|| {
        let word = word.to_owned();
        if is_sure {
            ClueVerdict::Foul(said_breach(word, is_whole))
        } else {
            ClueVerdict::Suspect { word }
        }
    })
}
