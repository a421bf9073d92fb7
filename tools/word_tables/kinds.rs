//! What sort of thing each noun names, and the other words for it.

use std::collections::BTreeSet;

use crate::meaning::Sources;
use crate::referee::record::{Link, NounKind, Standing};
use crate::wordnet::{Class, Sense};

/// Enough steps to climb from any sense to the top.
const DEPTH: usize = 14;
/// The names in WordNet of the senses that each kind falls under. The first that fits is taken.
const HEADINGS: [(NounKind, &[&str]); 22] = [
    (NounKind::Person, &["person", "imaginary being", "spiritual being"]),
    (NounKind::Animal, &["animal"]),
    (NounKind::Produce, &["produce", "fruit"]),
    (NounKind::Plant, &["flora", "fungus"]),
    (NounKind::BodyPart, &["body part"]),
    (NounKind::Drink, &["beverage"]),
    (NounKind::Food, &["food"]),
    (NounKind::Sky, &["celestial body"]),
    (NounKind::Place, &["location", "body of water", "geological formation", "dry land"]),
    (NounKind::Instrument, &["musical instrument"]),
    (NounKind::Weapon, &["weapon"]),
    (NounKind::Vehicle, &["conveyance"]),
    (NounKind::Clothing, &["clothing", "footwear", "jewelry"]),
    (NounKind::Furniture, &["furniture"]),
    (NounKind::Building, &["structure", "facility"]),
    (NounKind::Tool, &["implement", "cutlery", "home appliance"]),
    (NounKind::Vessel, &["container", "tableware"]),
    (NounKind::Game, &["sport", "game"]),
    (NounKind::Weather, &["atmospheric phenomenon"]),
    (NounKind::Material, &["material", "chemical element", "fabric"]),
    (NounKind::Feeling, &["feeling"]),
    (NounKind::Time, &["time period"]),
];

/// The kinds of the word's main senses, or none unless it is mostly a noun.
pub fn of(word: &str, sources: &Sources) -> BTreeSet<NounKind> {
    let Sources { scowl, wordnet, .. } = sources;
    let uses = |class| wordnet.uses(word, class);
    let is_modifier = uses(Class::Adjective) + uses(Class::Adverb) > uses(Class::Noun);
    if is_modifier || scowl.standing(word) <= Standing::Rare {
        return BTreeSet::new();
    }
    let nouns = sources.lemmas(word).filter(|lemma| *lemma == word || word.ends_with('s'));
    let senses = nouns.flat_map(|noun| wordnet.main_senses(noun));
    let kind = |sense: &Sense| {
        let lineage = wordnet.lineage(sense, DEPTH);
        let names = || lineage.iter().flat_map(|sense| &sense.names);
        let heading = HEADINGS
            .iter()
            .find(|(_, headings)| names().any(|name| headings.contains(&&*name.text)));
        heading.map_or(NounKind::Other, |(kind, _)| *kind)
    };
    senses.filter(|sense| sense.class == Class::Noun).map(kind).collect()
}

/// The words that share the first sense of `word` as one of their own main senses. Those that are
/// spelt alike are left out, since calling one close would leak the spelling.
pub fn synonyms(word: &str, sources: &Sources) -> Vec<(Link, String)> {
    let Sources { scowl, wordnet, .. } = sources;
    let is_familiar = |word: &str| scowl.standing(word) >= Standing::Known;
    let sense = wordnet.common_senses(word).next().filter(|_| is_familiar(word));
    let Some(sense) = sense.filter(|sense| sense.class == Class::Noun) else { return Vec::new() };
    let shares_it = |other: &str| wordnet.main_senses(other).any(|main| std::ptr::eq(main, sense));
    let others = sense.names.iter().map(|name| name.text.as_str());
    others
        .filter(|&other| {
            strsim::osa_distance(other, word) > 2 && is_familiar(other) && shares_it(other)
        })
        .filter(|other| !of(other, sources).is_empty())
        .map(|other| (Link::Synonym, other.to_owned()))
        .collect()
}
