//! Writes the referee's word tables to `config/words` from SCOWL, WordNet and the built-in decks.
//! The same sources always give the same bytes.

mod affixes;
mod compounds;
mod derivation;
mod forms;
mod kinds;
mod meaning;
mod phrases;
mod scowl;
mod wordnet;

// The referee's own code, so that the tables are written exactly as they will be read.
#[path = "../../src/referee"]
#[expect(dead_code, reason = "the generator needs only a part of each file")]
mod referee {
    pub mod fold;
    pub mod inflection;
    pub mod markup;
    pub mod record;
}

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;

use meaning::Sources;
use referee::fold::{Orthography, words};
use referee::inflection::presumed_lemmas;
use referee::record::{KIND, Link, STANDING, Standing};
use scowl::Scowl;
use wordnet::WordNet;

/// For each word, the words it is linked to.
type Links = BTreeMap<String, BTreeSet<(Link, String)>>;

/// The words of an entry and of each of its aliases.
type Row = Vec<Vec<String>>;

#[derive(Parser)]
struct Paths {
    #[arg(long, default_value = "/usr/share/dict/scowl")]
    scowl: PathBuf,
    #[arg(long, default_value = "/usr/share/wordnet")]
    wordnet: PathBuf,
    #[arg(long, default_value = "config/decks")]
    decks: PathBuf,
    #[arg(long, default_value = "config/words")]
    out: PathBuf,
}

fn main() -> Result<()> {
    let paths = Paths::parse();
    let mut scowl = Scowl::read(&paths.scowl).context("reading SCOWL (Debian: scowl)")?;
    let wordnet =
        WordNet::read(&paths.wordnet).context("reading WordNet (Debian: wordnet-base)")?;
    let mut deck = Vec::new();
    for name in ["standard.csv", "kids.csv", "pop.csv"] {
        deck.extend(deck_rows(&paths.decks.join(name)).context("reading the decks")?);
    }

    for (word, standing) in wordnet.standings() {
        scowl.admit(word, standing);
    }
    let is_new = |word: &&String| scowl.standing(word) < Standing::Name;
    let newcomers: BTreeSet<_> = deck.iter().flatten().flatten().filter(is_new).collect();
    for word in &newcomers {
        scowl.admit(word, Standing::Known);
    }
    let mut links = forms::links(&scowl, &wordnet);
    for word in newcomers.into_iter().filter(|word| wordnet.senses(word).next().is_none()) {
        let lemmas = presumed_lemmas(word).map(|lemma| (Link::Lemma, lemma));
        links.entry(word.clone()).or_default().extend(lemmas);
    }
    let forms = links.clone();
    let sources = Sources::new(&scowl, &wordnet, &forms);
    for (word, roots) in derivation::links(&sources) {
        let synonyms = kinds::synonyms(&word, &sources);
        links.entry(word).or_default().extend(roots.into_iter().chain(synonyms));
    }

    let mut records = records(&scowl, &links)?;
    for (word, _) in scowl.words() {
        let kinds = kinds::of(word, &sources).into_iter();
        records.extend(kinds.map(|kind| [word.as_bytes(), &[KIND, kind as u8]].concat()));
    }
    let words = fst::Set::from_iter(records)?;
    let phrases = fst::Map::from_iter(phrases::table(&scowl, &wordnet, &deck))?;
    for (name, table) in [("words.fst", words.as_fst()), ("phrases.fst", phrases.as_fst())] {
        let path = paths.out.join(name);
        fs::write(&path, table.as_bytes())
            .with_context(|| format!("writing {}", path.display()))?;
        println!("{name}: {} records, {} bytes", table.len(), table.size());
    }
    Ok(())
}

/// The folded words of a name.
fn folded(name: &str) -> Vec<String> {
    words(name, &Orthography::PLAIN).into_iter().map(|word| word.text).collect()
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| path.display().to_string())
}

fn deck_rows(path: &Path) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for row in csv::Reader::from_reader(read(path)?.as_bytes()).records() {
        let row = row?;
        let names = row.iter().skip(1).take(2).flat_map(|field| field.split('|'));
        rows.push(names.filter_map(|name| name.split(" (").next()).map(folded).collect());
    }
    Ok(rows)
}

fn records(scowl: &Scowl, links: &Links) -> Result<BTreeSet<Vec<u8>>> {
    let mut records = BTreeSet::new();
    for (word, standing) in scowl.words() {
        records.insert([word.as_bytes(), &[STANDING, standing as u8]].concat());
        for (link, other) in links.get(word).into_iter().flatten() {
            let kept = shared_start(word, other);
            let cut = u8::try_from(word.len() - kept)?;
            records
                .insert([word.as_bytes(), &[*link as u8, cut], &other.as_bytes()[kept..]].concat());
        }
    }
    Ok(records)
}

fn shared_start(a: &str, b: &str) -> usize {
    a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count()
}
