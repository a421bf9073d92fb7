//! Links from derived and compound words to the words they are made of.
//!
//! Spelling proposes a split and meaning must confirm it, since a carpet is no car and no pet.

use std::collections::BTreeSet;

use crate::referee::inflection::before_a_vowel;
use crate::referee::record::{Link, Standing};
use crate::scowl::Scowl;
use crate::wordnet::{Class, Sense, WordNet};
use crate::{Links, shared_start};

/// Suffixes that are rarely there by chance.
const PLAIN_SUFFIXES: &str = "dom ful fully hood less like ly ment ness ship some ward wards wise";
const SUFFIXES: &str = "able acy ade age al ally an ance ant ar arian ary ate ation ative atic \
    ator ed ee eer en ence ent eous er ern ery ese esque ess et ette ial ian ible ic ical ically \
    ician icide ics ie ier ification ify ile ine ing ion ious isation ise ish ism ist istic ite \
    ition ity ive ization ize le let ling ology oid or ory ous ry s ster th ty ual ular ure y";
/// The commonest of the other suffixes, for which a loose tie is enough.
const CLOSE_SUFFIXES: [&str; 12] =
    ["able", "al", "er", "ess", "ic", "ish", "ism", "ist", "ity", "ly", "ous", "y"];
const PLAIN_PREFIXES: &str = "anti counter hyper inter micro mid mini multi neuro non out over \
    semi sub super ultra un under";
const PREFIXES: &str = "a auto be bi bio co de dis eco em en fore hemi im in mis mono poly pre re \
    tele trans tri up";
/// Endings that give way to a suffix, as in "artery" and "arterial".
const DROPPED: [&str; 8] = ["y", "a", "o", "um", "us", "is", "er", "le"];
/// A word in more definitions than this says nothing about kinship.
const TELLING: usize = 400;

/// How strongly meaning ties a word to a part of its spelling.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tie {
    None,
    /// Their definitions and synonyms have a telling word in common.
    Loose,
    /// The part is in the word's definition, or the word is a kind of it.
    Firm,
}

struct Sources<'a> {
    scowl: &'a Scowl,
    wordnet: &'a WordNet,
    forms: &'a Links,
    bland: BTreeSet<&'a str>,
}

pub fn links(scowl: &Scowl, wordnet: &WordNet, forms: &Links) -> Links {
    let sources = Sources { scowl, wordnet, forms, bland: bland_words(wordnet) };
    let mut direct = Links::new();
    for (word, standing) in scowl.words().filter(|(word, _)| word.is_ascii()) {
        let is_lemma = wordnet.senses(word).next().is_some();
        if is_lemma || standing > Standing::Name && sources.lemmas(word).count() == 1 {
            direct.insert(word.to_owned(), sources.splits(word));
        }
    }
    for (a, b) in wordnet.derivations() {
        let (root, word) = if a.text.len() <= b.text.len() { (a, b) } else { (b, a) };
        // "French" is from France, but "solar" does not give away the sun.
        let is_alike =
            shared_start(&a.text, &b.text) >= if a.is_proper && b.is_proper { 2 } else { 3 };
        if is_alike
            && root.text != word.text
            && scowl.standing(&root.text) > Standing::Rare
            && let Some(links) = direct.get_mut(&word.text)
        {
            links.insert((Link::Root, root.text.clone()));
        }
    }
    scowl.words().map(|(word, _)| (word.to_owned(), sources.inherited(word, &direct))).collect()
}

impl Sources<'_> {
    fn lemmas<'a>(&'a self, word: &'a str) -> impl Iterator<Item = &'a str> {
        let links = self.forms.get(word).into_iter().flatten();
        links.filter(|(link, _)| *link == Link::Lemma).map(|(_, lemma)| &**lemma).chain([word])
    }

    /// The links of a word's lemmas, and theirs in turn: hairdressers, hairdresser, dresser, dress.
    fn inherited(&self, word: &str, direct: &Links) -> BTreeSet<(Link, String)> {
        let of = |word| self.lemmas(word).filter_map(|lemma| direct.get(lemma)).flatten();
        let mut links = BTreeSet::new();
        for (link, root) in of(word) {
            // Short roots are the likeliest to be accidents, so no chain ends in one.
            let further = of(root)
                .filter(|(_, root)| *link == Link::Part || root.len() >= 5)
                .map(|(next, root)| (*link.max(next), root));
            for (link, root) in further.chain([(*link, root)]) {
                links.extend(self.lemmas(root).map(|root| (link, root.to_owned())));
            }
        }
        links.retain(|(_, root)| self.lemmas(word).all(|lemma| lemma != root));
        links
    }

    fn splits(&self, word: &str) -> BTreeSet<(Link, String)> {
        let meaning = Meaning::of(word, self);
        let mut links = BTreeSet::new();
        for (head, tail) in (1..word.len()).map(|at| word.split_at(at)) {
            let is_in = |list: &str, affix| list.split(' ').any(|listed| listed == affix);
            let is_suffix = is_in(PLAIN_SUFFIXES, tail) || is_in(SUFFIXES, tail);
            let is_prefix = is_in(PLAIN_PREFIXES, head) || is_in(PREFIXES, head);
            if is_suffix {
                for (stem, is_exact) in
                    stems(head, tail).into_iter().filter(|(s, _)| self.is_stem(s))
                {
                    let needed = match stem.len() {
                        ..4 if !is_exact
                            || !is_in(PLAIN_SUFFIXES, tail)
                                && !CLOSE_SUFFIXES.contains(&tail)
                                && tail != "ed" =>
                        {
                            continue;
                        }
                        _ if !is_exact => Tie::Firm,
                        4.. if is_in(PLAIN_SUFFIXES, tail) && tail != "ly" => Tie::None,
                        4.. if !meaning.is_known => Tie::None,
                        4.. if CLOSE_SUFFIXES.contains(&tail) => Tie::Loose,
                        _ if is_in(PLAIN_SUFFIXES, tail) => Tie::Loose,
                        _ => Tie::Firm,
                    };
                    let tie = meaning.tie(&stem);
                    if stem != word && tie >= needed {
                        let is_plain = tie == Tie::Firm || is_in(PLAIN_SUFFIXES, tail);
                        links.insert((if is_plain { Link::Root } else { Link::Trace }, stem));
                    }
                }
            }
            if is_prefix && self.is_stem(tail) {
                let needed = match (is_in(PLAIN_PREFIXES, head), tail.len()) {
                    (true, 5..) => Tie::None,
                    (true, _) | (false, 5..) => Tie::Loose,
                    (false, _) => Tie::Firm,
                };
                if meaning.tie(tail) >= needed {
                    links.insert((Link::Part, tail.to_owned()));
                }
            }
            if !is_suffix && !is_prefix && self.is_compound(head, tail, &meaning) {
                let is_plain =
                    [head, tail].iter().all(|part| self.scowl.standing(part) == Standing::Everyday);
                let link = if is_plain { Link::Part } else { Link::Trace };
                links.extend([head, tail].map(|part| (link, part.to_owned())));
            }
        }
        links
    }

    fn is_stem(&self, word: &str) -> bool {
        word.len() >= 3
            && self.scowl.standing(word) >= Standing::Known
            && self.lemmas(word).any(|lemma| self.wordnet.senses(lemma).next().is_some())
    }

    fn is_compound(&self, head: &str, tail: &str, meaning: &Meaning<'_>) -> bool {
        let is_particle = |word| matches!(word, "up" | "out" | "off" | "down" | "over" | "back");
        if !self.is_stem(head) || !(self.is_stem(tail) || is_particle(tail)) {
            return false;
        }
        let is_everyday = |word| self.scowl.standing(word) == Standing::Everyday;
        let are_everyday = is_everyday(head) && is_everyday(tail);
        let are_long = head.len() >= 4 && (tail.len() >= 4 || is_particle(tail));
        let is_also_spaced = self.wordnet.senses(&format!("{head} {tail}")).next().is_some();
        let ties = [meaning.tie(head), meaning.tie(tail)];
        let (weaker, stronger) = (ties[0].min(ties[1]), ties[0].max(ties[1]));
        is_also_spaced
            || weaker >= Tie::Loose
            || are_everyday && (stronger == Tie::Firm || !meaning.is_known)
            || are_long && stronger == Tie::Firm
            || are_everyday && are_long && (stronger == Tie::Loose || !meaning.is_name)
    }

    /// The lemmas in the names and definitions of these senses.
    fn wording<'a>(&'a self, senses: &[&'a Sense]) -> BTreeSet<&'a str> {
        let mut wording = BTreeSet::new();
        for sense in senses {
            let kinds = self.wordnet.lineage(sense, 1).into_iter().flat_map(|sense| &sense.names);
            let words = kinds.flat_map(|name| name.text.split(' '));
            let words = words.chain(sense.definition.iter().map(String::as_str));
            wording.extend(words.flat_map(|word| self.lemmas(word)));
        }
        wording
    }
}

/// What WordNet says of one word.
struct Meaning<'a> {
    word: &'a str,
    sources: &'a Sources<'a>,
    wording: BTreeSet<&'a str>,
    is_known: bool,
    is_name: bool,
}

impl<'a> Meaning<'a> {
    fn of(word: &'a str, sources: &'a Sources<'a>) -> Self {
        let mut senses: Vec<_> = sources.wordnet.common_senses(word).collect();
        let is_name = senses.is_empty() && !sources.scowl.has_word(word);
        if is_name {
            senses.extend(sources.wordnet.senses(word));
        }
        let mut wording = sources.wording(&senses);
        wording.remove(word);
        Self { word, sources, wording, is_known: !senses.is_empty(), is_name }
    }

    fn tie(&self, part: &str) -> Tie {
        let Sources { wordnet, bland, .. } = self.sources;
        if self.sources.lemmas(part).any(|lemma| self.wording.contains(lemma)) {
            return Tie::Firm;
        }
        let senses: Vec<_> =
            self.sources.lemmas(part).flat_map(|lemma| wordnet.common_senses(lemma)).collect();
        let theirs = self.sources.wording(&senses);
        if theirs.contains(self.word) {
            return Tie::Firm;
        }
        let shared = theirs.intersection(&self.wording).filter(|word| !bland.contains(*word));
        let mut synonyms = senses.iter().filter(|s| s.class == Class::Noun).flat_map(|s| &s.names);
        let has_synonym = synonyms.any(|name| {
            self.wording.contains(name.text.as_str()) && !bland.contains(name.text.as_str())
        });
        if !self.is_name && (has_synonym || shared.count() >= 2) { Tie::Loose } else { Tie::None }
    }
}

/// What `head` could have been before `suffix`, and whether by the ordinary rules of spelling.
fn stems(head: &str, suffix: &str) -> Vec<(String, bool)> {
    if !suffix.starts_with(['a', 'e', 'i', 'o', 'u', 'y']) {
        let restored = head.strip_suffix('i').map(|stem| (format!("{stem}y"), true));
        return [(head.to_owned(), true), (format!("{head}e"), false)]
            .into_iter()
            .chain(restored)
            .collect();
    }
    let exact = before_a_vowel(head).into_iter().map(|stem| (stem, true));
    let dropped = DROPPED.iter().filter(|_| head.len() >= 4).map(|end| format!("{head}{end}"));
    exact.chain(dropped.chain([head.to_owned()]).map(|stem| (stem, false))).collect()
}

fn bland_words(wordnet: &WordNet) -> BTreeSet<&str> {
    let mut words: Vec<_> = wordnet.all_senses().flat_map(|sense| &sense.definition).collect();
    words.sort_unstable();
    let runs = words.chunk_by(|a, b| a == b);
    runs.filter(|run| run.len() > TELLING).map(|run| run[0].as_str()).collect()
}
