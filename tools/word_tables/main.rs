//! Writes the referee's word tables to `config/words`, from open word lists and the built-in decks.
//! The same sources always give the same bytes.

mod affixes;
mod compounds;
mod deck;
mod derivation;
mod forms;
mod kinds;
mod meaning;
mod other_languages;
mod phrases;
mod records;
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
    pub mod spelling;
    pub mod vocabulary;
}

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;

use deck::Row;
use meaning::Sources;
use other_languages::GRAMMARS;
use records::Records;
use referee::inflection::presumed_lemmas;
use referee::record::{Link, Standing};
use referee::vocabulary::ENGLISH;
use scowl::Scowl;
use wordnet::WordNet;

const ENGLISH_DECKS: [&str; 3] = ["standard", "kids", "pop"];

/// For each word, the words it is linked to.
type Links = BTreeMap<String, BTreeSet<(Link, String)>>;

#[derive(Parser)]
struct Options {
    /// Write only this language's table: en, es, fr, de or pt.
    #[arg(long)]
    language: Option<String>,
    #[arg(long, default_value = "/usr/share/dict/scowl")]
    scowl: PathBuf,
    #[arg(long, default_value = "/usr/share/wordnet")]
    wordnet: PathBuf,
    /// Where fetch_sources.sh put the other languages' word lists.
    #[arg(long, default_value = "target/word_sources")]
    sources: PathBuf,
    #[arg(long, default_value = "config/decks")]
    decks: PathBuf,
    #[arg(long, default_value = "config/words")]
    out: PathBuf,
}

fn main() -> Result<()> {
    let options = Options::parse();
    let is_wanted = |code| options.language.as_deref().is_none_or(|wanted| wanted == code);
    let deck =
        |name: &str, vocabulary| deck::rows(&options.decks.join(format!("{name}.csv")), vocabulary);
    let write = |name: &str, bytes: Vec<u8>| {
        let path = options.out.join(format!("{name}.fst"));
        println!("{}: {} bytes", path.display(), bytes.len());
        fs::write(&path, bytes).with_context(|| format!("writing {}", path.display()))
    };

    for grammar in GRAMMARS.into_iter().filter(|grammar| is_wanted(grammar.code)) {
        let rows = deck(&format!("standard-{}", grammar.code), grammar.vocabulary)?;
        let records = other_languages::records(grammar, &options.sources, &rows)
            .context("reading the word lists (run tools/word_tables/fetch_sources.sh)")?;
        write(grammar.code, records.into_bytes()?)?;
        let phrases = fst::Map::from_iter(phrases::of_deck(&rows))?;
        write(&format!("{}-phrases", grammar.code), phrases.into_fst().into_inner())?;
    }
    if is_wanted("en") {
        let mut scowl = Scowl::read(&options.scowl).context("reading SCOWL (Debian: scowl)")?;
        let wordnet =
            WordNet::read(&options.wordnet).context("reading WordNet (Debian: wordnet-base)")?;
        let mut rows = Vec::new();
        for name in ENGLISH_DECKS {
            rows.extend(deck(name, &ENGLISH)?);
        }
        write("en", english_records(&mut scowl, &wordnet, &rows)?.into_bytes()?)?;
        let phrases = fst::Map::from_iter(phrases::table(&scowl, &wordnet, &rows))?;
        write("en-phrases", phrases.into_fst().into_inner())?;
    }
    Ok(())
}

fn english_records(scowl: &mut Scowl, wordnet: &WordNet, deck: &[Row]) -> Result<Records> {
    for (word, standing) in wordnet.standings() {
        scowl.admit(word, standing);
    }
    let is_new = |word: &&String| scowl.standing(word) < Standing::Name;
    let words = deck.iter().flat_map(|row| &row.names).flatten();
    let newcomers: BTreeSet<_> = words.filter(is_new).collect();
    for word in &newcomers {
        scowl.admit(word, Standing::Known);
    }
    let mut forms = forms::links(scowl, wordnet);
    for word in newcomers.into_iter().filter(|word| wordnet.senses(word).next().is_none()) {
        let lemmas = presumed_lemmas(word).map(|lemma| (Link::Lemma, lemma));
        forms.entry(word.clone()).or_default().extend(lemmas);
    }
    let sources = Sources::new(scowl, wordnet, &forms);
    let roots = derivation::links(&sources);

    let mut records = Records::default();
    for (word, standing) in scowl.words() {
        records.standing(word, standing);
        kinds::of(word, &sources).into_iter().for_each(|kind| records.kind(word, kind));
        let links = [&forms, &roots].into_iter().filter_map(|links| links.get(word)).flatten();
        for (link, other) in links.chain(&kinds::synonyms(word, &sources)) {
            records.link(word, *link, other)?;
        }
    }
    Ok(records)
}

/// The folded words of an English name.
fn folded(name: &str) -> Vec<String> {
    ENGLISH.words(name).into_iter().map(|word| word.text).collect()
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| path.display().to_string())
}

fn shared_start(a: &str, b: &str) -> usize {
    a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count()
}
