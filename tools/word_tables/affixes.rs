//! Words made with a suffix or a prefix.

use crate::meaning::{Meaning, Sources, Tie};
use crate::referee::inflection::before_a_vowel;
use crate::referee::record::Link;
use crate::wordnet::Class;

/// Suffixes that are rarely there by chance.
const SURE_SUFFIXES: &str = "dom ful fully hood less like ment ness ship ward wards wise";
const COMMON_SUFFIXES: &str = "able al ed er ess ic ish ism ist ity logy ly ous y";
const OTHER_SUFFIXES: &str = "acy ade age ally an ance ant ar arian ary ate ation ative atic ator \
    ee eer en ence ent eous ern ery ese esque et ette ial ian ible ical ically ician icide ics ie \
    ier ification ify ile ine ing ion ious isation ise istic ite ition ive ization ize le let \
    ling ology oid or ory ress ry some ster ter th ty ual ular ure";
const SURE_PREFIXES: &str = "anti counter hyper inter micro mid mini multi neuro non out over \
    semi sub super ultra un under";
const OTHER_PREFIXES: &str = "a auto be bi bio co de dis eco em en fore hemi im in mis mono poly \
    pre re tele trans tri up";
/// Endings that give way to a suffix, as in "artery" and "arterial".
const DROPPED: [&str; 9] = ["e", "y", "a", "o", "um", "us", "is", "er", "le"];

pub fn is_affixed(head: &str, tail: &str) -> bool {
    let is_suffix = |tail| {
        [SURE_SUFFIXES, COMMON_SUFFIXES, OTHER_SUFFIXES].iter().any(|list| lists(list, tail))
    };
    // There is no lion in "rebellion", only a doubled letter.
    let undoubled = head.chars().last().and_then(|last| tail.strip_prefix(last));
    lists(SURE_PREFIXES, head)
        || lists(OTHER_PREFIXES, head)
        || is_suffix(tail)
        || undoubled.is_some_and(|tail| tail != "ing" && is_suffix(tail))
}

/// The roots that meaning confirms, if the word is `head` and the suffix `tail`.
pub fn suffixed(
    head: &str,
    tail: &str,
    meaning: &Meaning,
    sources: &Sources,
) -> Vec<(Link, String)> {
    let (is_sure, is_common) = (lists(SURE_SUFFIXES, tail), lists(COMMON_SUFFIXES, tail));
    let is_listed = is_sure || is_common || lists(OTHER_SUFFIXES, tail);
    let stems = match is_listed {
        true => stems(head, tail),
        // Whatever follows a long word, as in "crystallography".
        false if head.len() >= 5 && !sources.is_stem(tail) => vec![(head.to_owned(), false)],
        false => Vec::new(),
    };
    let link = |stem: &str, is_regular: bool| {
        let needed = match (stem.len(), is_regular) {
            (7.., true) => Tie::None,
            (4.., false) => Tie::Plain,
            (4.., true) if tail == "ment" && !sources.wordnet.is(stem, Class::Verb) => Tie::Firm,
            (4.., true) if is_sure || meaning.is_undefined() => Tie::None,
            (5.., true) if is_common => Tie::Loose,
            (5.., true) if tail.len() >= 3 => Tie::Loose,
            (4.., true) => Tie::Firm,
            (_, true) if is_sure => Tie::Loose,
            (_, true) if is_common => Tie::Firm,
            _ => return None,
        };
        let tie = meaning.tie(stem);
        let is_plain = is_sure || is_regular && (tie == Tie::Plain || stem.len() >= 5);
        let link = match tie {
            _ if is_plain => Link::Root,
            Tie::Plain if is_listed && head != stem => Link::Root,
            Tie::Plain if stem.len() < 6 && !is_listed => Link::TellingRoot,
            Tie::Plain if stem.len() >= 5 => Link::Root,
            Tie::Plain => Link::BuriedRoot,
            _ if is_common && stem.len() >= 4 || meaning.is_undefined() => Link::BuriedRoot,
            _ => Link::Distant,
        };
        (tie >= needed).then_some(link)
    };
    let stems = stems.into_iter().filter(|(stem, _)| stem != meaning.word && sources.is_stem(stem));
    stems.filter_map(|(stem, is_regular)| Some((link(&stem, is_regular)?, stem))).collect()
}

/// The link to `tail`, if meaning confirms that `head` is a prefix to it.
pub fn prefixed(head: &str, tail: &str, meaning: &Meaning, sources: &Sources) -> Option<Link> {
    let is_sure = lists(SURE_PREFIXES, head);
    if !is_sure && !lists(OTHER_PREFIXES, head) || !sources.is_stem(tail) {
        return None;
    }
    let needed = match (is_sure, tail.len()) {
        (true, 5..) => Tie::None,
        (true, _) => Tie::Loose,
        (false, 4..) => Tie::Firm,
        (false, _) => Tie::Plain,
    };
    let tie = meaning.tie(tail);
    // Nobody hears the standing in "understand".
    let is_heard = tie == Tie::Plain
        || head == "un"
        || !sources.scowl.is_commonplace(meaning.word) && (is_sure || tail.len() >= 5);
    (tie >= needed).then_some(if is_heard { Link::Part } else { Link::Distant })
}

/// What `head` could have been before `suffix`, and whether by the ordinary rules of spelling.
fn stems(head: &str, suffix: &str) -> Vec<(String, bool)> {
    let irregular = |ending| (format!("{head}{ending}"), false);
    if suffix == "ress" {
        return ["er", "or"].map(irregular).into();
    }
    if !suffix.starts_with(['a', 'e', 'i', 'o', 'u', 'y']) {
        let restored = head.strip_suffix('i').map(|stem| (format!("{stem}y"), true));
        return [(head.to_owned(), true), irregular("e")].into_iter().chain(restored).collect();
    }
    let regular = before_a_vowel(head).into_iter().map(|stem| (stem, true));
    let dropped = DROPPED
        .into_iter()
        .filter(|&ending| head.len() >= 4 && (ending == "y" || !suffix.starts_with('e')))
        .map(irregular);
    regular.chain(dropped).chain([irregular("")]).collect()
}

fn lists(list: &str, affix: &str) -> bool {
    list.split(' ').any(|listed| listed == affix)
}
