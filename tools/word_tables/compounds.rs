//! Words made of two words.

use std::collections::BTreeMap;

use crate::affixes::is_affixed;
use crate::meaning::{Meaning, Sources, Tie};
use crate::referee::record::{Link, Standing};

const PARTICLES: [&str; 6] = ["up", "out", "off", "down", "over", "back"];
/// A half that is in this many confirmed compounds is likely to be in more.
const PRODUCTIVE: usize = 2;

/// One way to cut a word in two.
pub struct Cut<'a> {
    word: &'a str,
    halves: [&'a str; 2],
    ties: [Tie; 2],
    are_everyday: bool,
    is_name: bool,
    is_confirmed: bool,
}

/// The cut that meaning supports best: a seashell is not seas and hell.
pub fn best_cut<'a>(word: &'a str, meaning: &Meaning, sources: &Sources) -> Option<Cut<'a>> {
    let is_inflected = |word: &str| sources.lemmas(word).any(|lemma| lemma.len() < word.len());
    let cuts = (3..word.len()).map(|at| word.split_at(at)).filter(|&(head, tail)| {
        // The king in "thinking" is only its ending.
        let is_ending = is_inflected(word) && tail.len() <= 4 && tail.ends_with("ing");
        let is_half = sources.is_stem(tail) || PARTICLES.contains(&tail);
        sources.is_stem(head) && is_half && !is_ending && !is_affixed(head, tail)
    });
    let cuts = cuts.map(|(head, tail)| {
        let (halves, ties) = ([head, tail], [meaning.tie(head), meaning.tie(tail)]);
        let are_everyday = halves.iter().all(|half| {
            sources.scowl.standing(half) == Standing::Everyday && !sources.scowl.is_variant(half)
        });
        let are_long = head.len() >= 4 && tail.len() >= 4;
        let (weaker, stronger) = (ties[0].min(ties[1]), ties[0].max(ties[1]));
        let is_confirmed = sources.wordnet.senses(&format!("{head} {tail}")).next().is_some()
            || weaker >= Tie::Loose
            || are_everyday && meaning.is_undefined()
            || (are_everyday || are_long) && stronger >= Tie::Firm && !meaning.is_name;
        Cut { word, halves, ties, are_everyday, is_name: meaning.is_name, is_confirmed }
    });
    cuts.max_by_key(|cut| {
        let strength: u8 = cut.ties.iter().map(|&tie| tie as u8).sum();
        (cut.is_confirmed, strength, cut.are_everyday, !is_inflected(cut.halves[0]))
    })
}

/// Each compound with its halves. Meaning does not confirm "butterfly", but both of its halves
/// are in other compounds, which cannot be said of "carpenter".
pub fn links<'a>(cuts: &[Cut<'a>]) -> Vec<(&'a str, Link, &'a str)> {
    let mut uses = BTreeMap::<_, usize>::new();
    for cut in cuts.iter().filter(|cut| cut.is_confirmed) {
        // A short half can be there by accident, as the ace is in "grimace".
        for side in (0..2).filter(|&side| cut.halves[side].len() > 3 || cut.ties[side] > Tie::Loose)
        {
            *uses.entry((side, cut.halves[side])).or_default() += 1;
        }
    }
    let mut links = Vec::new();
    for cut in cuts {
        let [is_common_head, is_common_tail] =
            [0, 1].map(|side| uses.get(&(side, cut.halves[side])) >= Some(&PRODUCTIVE));
        let signs = [is_common_head, is_common_tail, cut.ties.contains(&Tie::Loose)];
        let needed = match cut.word.len() {
            ..7 => 3,
            7..10 => 2,
            10.. => 1,
        };
        let is_likely = cut.are_everyday
            && signs.iter().filter(|&&sign| sign).count() >= needed
            && (is_common_tail || cut.halves[1].len() > 3);
        if cut.is_confirmed || is_likely {
            links.extend([0, 1].map(|side| (cut.word, cut.link(side), cut.halves[side])));
        }
    }
    links
}

impl Cut<'_> {
    fn link(&self, side: usize) -> Link {
        let is_plain = self.ties[side] == Tie::Plain && self.halves[side].len() >= 4;
        if self.is_name && !self.is_confirmed {
            Link::Echo
        } else if is_plain || self.are_everyday && !PARTICLES.contains(&self.halves[1]) {
            Link::Part
        } else {
            Link::Trace
        }
    }
}
