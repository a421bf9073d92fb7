//! Words made of two words.

use std::collections::BTreeMap;

use crate::affixes::is_affixed;
use crate::meaning::{Meaning, Sources, Tie};
use crate::referee::record::{Link, Standing};

const PARTICLES: [&str; 6] = ["up", "out", "off", "down", "over", "back"];
/// A half that is in this many confirmed compounds is likely to be in more.
const PRODUCTIVE: usize = 2;
const PROLIFIC: usize = 5;

/// One way to cut a word in two.
pub struct Cut<'a> {
    word: &'a str,
    halves: [&'a str; 2],
    ties: [Tie; 2],
    are_everyday: bool,
    /// The tail is short, or follows what may be its own first letter: justice, landscape.
    has_stray_tail: bool,
    /// Its halves go unheard unless meaning confirms them: Iceland, sometimes.
    is_opaque: bool,
    is_confirmed: bool,
}

/// The halves of the compounds in `compounds.txt`, each after its whole.
pub fn listed() -> impl Iterator<Item = (String, &'static str)> {
    let lines = include_str!("compounds.txt").lines().filter(|line| !line.starts_with('#'));
    lines
        .flat_map(str::split_whitespace)
        .flat_map(|compound| compound.split('-').map(move |half| (compound.replace('-', ""), half)))
}

/// The cut that meaning supports best: a seashell is not seas and hell.
pub fn best_cut<'a>(word: &'a str, meaning: &Meaning, sources: &Sources) -> Option<Cut<'a>> {
    let cuts = (3..word.len()).filter_map(|at| Cut::at(word, at, meaning, sources));
    cuts.max_by_key(|cut| {
        let strength: u8 = cut.ties.iter().map(|&tie| tie as u8).sum();
        (cut.is_confirmed, strength, cut.are_everyday, !sources.is_inflected(cut.halves[0]))
    })
}

/// Each word with its halves, and how far they give each other away.
pub fn links<'a>(cuts: &[Cut<'a>]) -> Vec<(&'a str, Link, &'a str)> {
    let mut uses = BTreeMap::<_, usize>::new();
    for cut in cuts.iter().filter(|cut| cut.is_confirmed) {
        // A short half can be there by accident, as the ace is in "grimace".
        let is_meant = |&side: &usize| cut.halves[side].len() > 3 || cut.ties[side] > Tie::Loose;
        for side in (0..2).filter(is_meant) {
            *uses.entry((side, cut.halves[side])).or_default() += 1;
        }
    }
    let mut links = Vec::new();
    for cut in cuts {
        let uses = [0, 1].map(|side| uses.get(&(side, cut.halves[side])).copied().unwrap_or(0));
        for (half, tie) in cut.halves.into_iter().zip(cut.ties) {
            let is_plain = tie == Tie::Plain && half.len() >= 4
                || cut.are_everyday && !PARTICLES.contains(&cut.halves[1]);
            match (cut.is_compound(uses), is_plain) {
                (true, true) => links.push((cut.word, Link::Part, half)),
                (true, false) if PARTICLES.contains(&cut.halves[1]) && tie < Tie::Plain => {
                    links.push((cut.word, Link::Distant, half))
                }
                (true, false) => links.push((cut.word, Link::BuriedRoot, half)),
                (false, _) if cut.are_everyday => links.push((cut.word, Link::Distant, half)),
                (false, _) => {}
            }
        }
    }
    links
}

impl<'a> Cut<'a> {
    fn at(word: &'a str, at: usize, meaning: &Meaning, sources: &Sources) -> Option<Self> {
        let Sources { scowl, wordnet, .. } = sources;
        let (head, tail) = word.split_at(at);
        let is_particle = PARTICLES.contains(&tail);
        if !sources.is_stem(head) || !sources.is_stem(tail) && !is_particle {
            return None;
        }
        let (halves, ties) = ([head, tail], [meaning.tie(head), meaning.tie(tail)]);
        // There is no king in "thinking" and no hip in "friendship", but a warship is a ship.
        let is_ending = sources.is_inflected(word) && tail.len() <= 4 && tail.ends_with("ing")
            || head.ends_with('s') && is_affixed(&word[..at - 1], &word[at - 1..])
            || sources.lemmas(tail).any(|tail| is_affixed(head, tail))
                && (tail.len() < 4 || ties[1] < Tie::Plain);
        let is_everyday =
            |half| scowl.standing(half) == Standing::Everyday && !scowl.is_variant(half);
        let are_everyday = is_everyday(head) && is_everyday(tail);
        let are_long = head.len() >= 4 && tail.len() >= 4;
        let (weaker, stronger) = (ties[0].min(ties[1]), ties[0].max(ties[1]));
        (!is_ending).then(|| Self {
            word,
            halves,
            ties,
            are_everyday,
            has_stray_tail: tail.len() <= 3 && !is_particle
                || head.ends_with('s') && sources.is_inflected(head),
            is_opaque: meaning.is_name || scowl.is_commonplace(word),
            is_confirmed: wordnet.senses(&format!("{head} {tail}")).next().is_some()
                || weaker >= Tie::Loose
                || are_everyday && meaning.is_undefined()
                || (are_everyday || are_long) && stronger >= Tie::Firm && !meaning.is_name,
        })
    }

    /// Meaning does not confirm "butterfly", but both of its halves have other `uses` in
    /// compounds, which cannot be said of "carpenter".
    fn is_compound(&self, uses: [usize; 2]) -> bool {
        if self.has_stray_tail && uses[1] < PRODUCTIVE && self.ties[1] <= Tie::Loose {
            return false;
        }
        let signs = [uses[0] >= PRODUCTIVE, uses[1] >= PRODUCTIVE, self.ties.contains(&Tie::Loose)];
        let signs = signs.into_iter().filter(|&sign| sign).count();
        let prolific = uses.into_iter().filter(|&uses| uses >= PROLIFIC).count();
        let are_long = self.halves.iter().all(|half| half.len() >= 4);
        let is_likely = match self.word.len() {
            ..8 => signs == 3 || prolific == 2,
            8..10 => signs >= 2 || are_long && prolific > 0,
            10.. => signs >= 1,
        };
        self.is_confirmed
            || is_likely
                && !self.is_opaque
                && (self.are_everyday || self.word.len() >= 10 && prolific > 0)
    }
}
