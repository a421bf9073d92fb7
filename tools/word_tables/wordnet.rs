//! WordNet's database files, which say what words mean and how they are related.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result};

use crate::referee::record::Standing;
use crate::{folded, read};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Class {
    Noun,
    Verb,
    Adjective,
    Adverb,
}

const FILES: [(Class, &str); 4] = [
    (Class::Noun, "noun"),
    (Class::Verb, "verb"),
    (Class::Adjective, "adj"),
    (Class::Adverb, "adv"),
];

const MAIN_SENSES: usize = 2;

type SenseId = (Class, u32);

pub struct Name {
    /// Folded, with a space between words.
    pub text: String,
    pub is_proper: bool,
}

/// One meaning, and the names that have it.
pub struct Sense {
    pub class: Class,
    pub names: Vec<Name>,
    /// The folded words of the definition, without its examples.
    pub definition: Vec<String>,
    parents: Vec<SenseId>,
    /// From one of `names` to a name of another sense, each by its position.
    derivations: Vec<(usize, SenseId, usize)>,
}

#[derive(Default)]
pub struct WordNet {
    senses: BTreeMap<SenseId, Sense>,
    /// Nouns first, and within each class the commonest sense first.
    by_name: BTreeMap<String, Vec<SenseId>>,
    /// Irregular forms: the class, the form and its lemma.
    pub irregulars: Vec<(Class, String, String)>,
    uses: BTreeMap<(String, Class), u32>,
}

impl WordNet {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut wordnet = Self::default();
        for (class, file) in FILES {
            let data = read(&folder.join(format!("data.{file}")))?;
            for line in data.lines().filter(|line| !line.starts_with(' ')) {
                let (id, sense) = parse_sense(class, line).with_context(|| line.to_owned())?;
                wordnet.senses.insert(id, sense);
            }
            let index = read(&folder.join(format!("index.{file}")))?;
            for line in index.lines().filter(|line| !line.starts_with(' ')) {
                let (name, offsets) = parse_index(line).with_context(|| line.to_owned())?;
                wordnet
                    .by_name
                    .entry(name)
                    .or_default()
                    .extend(offsets.into_iter().map(|offset| (class, offset)));
            }
            for line in read(&folder.join(format!("{file}.exc")))?.lines() {
                let mut words = line.split(' ').map(|word| folded(word).join(" "));
                let form = words.next().unwrap_or_default();
                wordnet.irregulars.extend(words.map(|lemma| (class, form.clone(), lemma)));
            }
        }
        for line in read(&folder.join("cntlist.rev"))?.lines() {
            let (key, count) = parse_uses(line).with_context(|| line.to_owned())?;
            *wordnet.uses.entry(key).or_default() += count;
        }
        Ok(wordnet)
    }

    pub fn all_senses(&self) -> impl Iterator<Item = &Sense> {
        self.senses.values()
    }

    pub fn senses(&self, name: &str) -> impl Iterator<Item = &Sense> {
        self.by_name.get(name).into_iter().flatten().filter_map(|id| self.senses.get(id))
    }

    /// The senses that a word has when written in lower case.
    pub fn common_senses(&self, word: &str) -> impl Iterator<Item = &Sense> {
        self.senses(word).filter(move |sense| {
            sense.names.iter().any(|name| name.text == word && !name.is_proper)
        })
    }

    /// What the word is likeliest to mean on a card.
    pub fn main_senses(&self, word: &str) -> impl Iterator<Item = &Sense> {
        let is_name = self.common_senses(word).next().is_none();
        let senses = self.common_senses(word).chain(self.senses(word).filter(move |_| is_name));
        senses.take(if is_name { usize::MAX } else { MAIN_SENSES })
    }

    pub fn is(&self, word: &str, class: Class) -> bool {
        self.common_senses(word).any(|sense| sense.class == class)
    }

    /// How often the word was met in this class in WordNet's sample of English.
    pub fn uses(&self, word: &str, class: Class) -> u32 {
        self.uses.get(&(word.to_owned(), class)).copied().unwrap_or_default()
    }

    /// The sense and those it is a kind of, up to `depth` steps above.
    pub fn lineage<'a>(&'a self, sense: &'a Sense, depth: usize) -> Vec<&'a Sense> {
        let mut lineage = vec![sense];
        if let Some(depth) = depth.checked_sub(1) {
            let parents = sense.parents.iter().filter_map(|id| self.senses.get(id));
            lineage.extend(parents.flat_map(|parent| self.lineage(parent, depth)));
        }
        lineage
    }

    /// Pairs of names of which one is derived from, or pertains to, the other.
    pub fn derivations(&self) -> impl Iterator<Item = [(&Sense, &Name); 2]> {
        self.all_senses().flat_map(move |sense| {
            sense.derivations.iter().filter_map(move |(from, id, to)| {
                let other = self.senses.get(id)?;
                Some([(sense, sense.names.get(*from)?), (other, other.names.get(*to)?)])
            })
        })
    }

    /// Every name of one word.
    pub fn standings(&self) -> impl Iterator<Item = (&str, Standing)> {
        let names = self.all_senses().flat_map(|sense| &sense.names);
        names
            .filter(|name| name.text.bytes().all(|b| b.is_ascii_lowercase()))
            .map(|name| (name.text.as_str(), Standing::Rare))
    }
}

fn parse_sense(class: Class, line: &str) -> Option<(SenseId, Sense)> {
    let (fields, gloss) = line.split_once('|')?;
    let mut fields = fields.split(' ');
    let id = (class, fields.next()?.parse().ok()?);
    let mut names = Vec::new();
    for _ in 0..usize::from_str_radix(fields.nth(2)?, 16).ok()? {
        let name = fields.next()?.split('(').next()?;
        let is_proper = name.contains(char::is_uppercase);
        names.push(Name { text: folded(name).join(" "), is_proper });
        fields.next();
    }
    let (mut parents, mut derivations) = (Vec::new(), Vec::new());
    for _ in 0..fields.next()?.parse().ok()? {
        let (symbol, offset) = (fields.next()?, fields.next()?.parse().ok()?);
        let target = (parse_class(fields.next()?)?, offset);
        let [from, to] = u16::from_str_radix(fields.next()?, 16).ok()?.to_be_bytes();
        match (symbol, from.checked_sub(1), to.checked_sub(1)) {
            ("@" | "@i", ..) => parents.push(target),
            ("+" | "\\", Some(from), Some(to)) => {
                derivations.push((from.into(), target, to.into()))
            }
            _ => {}
        }
    }
    let definition = folded(&gloss.split('"').next()?.replace("'s", ""));
    Some((id, Sense { class, names, definition, parents, derivations }))
}

fn parse_index(line: &str) -> Option<(String, Vec<u32>)> {
    let fields: Vec<_> = line.split_whitespace().collect();
    let first_offset = fields.len().checked_sub(fields.get(2)?.parse().ok()?)?;
    let offsets = fields[first_offset..].iter().map(|offset| offset.parse().ok());
    Some((folded(fields.first()?).join(" "), offsets.collect::<Option<_>>()?))
}

fn parse_uses(line: &str) -> Option<((String, Class), u32)> {
    let (word, rest) = line.split_once('%')?;
    let class = parse_class(rest.get(..1)?)?;
    Some(((word.to_owned(), class), rest.rsplit(' ').next()?.parse().ok()?))
}

fn parse_class(code: &str) -> Option<Class> {
    match code {
        "n" | "1" => Some(Class::Noun),
        "v" | "2" => Some(Class::Verb),
        "a" | "s" | "3" | "5" => Some(Class::Adjective),
        "r" | "4" => Some(Class::Adverb),
        _ => None,
    }
}
