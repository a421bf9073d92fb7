//! Sorts entries by how well they fit some clues.

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};
use std::thread;

use anyhow::{Result, anyhow};
use hashlink::LruCache;
use parking_lot::Mutex;

use super::KnownFacts;
use super::keywords::{Keywords, words};
use super::minilm::{Embedding, MiniLm};
use crate::deck::{DrawSource, Entry, MAX_ENTRIES};
use crate::models::{GUESSING, ModelFolder};
use crate::referee::{ClueVerdict, fold, judge_clue};

const GUESSES: usize = 5;
/// How many of the best entries are checked against the rules for clues.
const SHORTLIST: usize = 20;

/// The weight of an entry's name in its embedding. The rest is its name and plainest clue together.
const NAME_SHARE: f32 = 0.7;
/// The weight of the clues' words, each read alone, in their embedding. The model does poorly at a
/// list such as "big, grey, trunk" when it reads it as a sentence.
const WORDS_SHARE: f32 = 0.35;
/// What a keyword that only one entry has is worth, beside a nearness of 1.
const KEYWORD_WEIGHT: f32 = 0.055;
/// What an entry loses if the clues would be a foul for it, or might. Describers do slip.
const FOUL_PENALTY: f32 = 0.4;
/// What an entry loses for the rarity of its name, divided by the number of clues. With little to
/// go on, a person says "dog" before "Yorkshire terrier", which gives the describer a start.
const RARITY_PENALTY: f32 = 0.035;

/// The most entries that one guess stops to read: a category of the standard deck.
const MOST_READ_AT_ONCE: usize = 500;
/// Enough for the largest deck, mixed with a built-in one.
const MOST_PROFILES: usize = MAX_ENTRIES + 5_000;
/// The newest clues are kept, up to about what the model can take in.
const MOST_CHARS: usize = 500;
/// How many of the newest words are read alone.
const MOST_WORDS: usize = 12;

pub struct Ranker {
    model: MiniLm,
    /// Keyed by an entry's description, so that decks share them and an edit spoils none.
    profiles: Mutex<LruCache<String, Arc<Profile>>>,
}

/// What clues are compared with.
struct Profile {
    keywords: Keywords,
    /// Empty until the model has read the entry, which takes some milliseconds.
    meaning: OnceLock<Meaning>,
}

struct Meaning {
    embedding: Embedding,
    rarity: f32,
}

impl Ranker {
    /// Blocks, and may download.
    pub fn load(folder: &ModelFolder) -> Result<Self> {
        let model = MiniLm::load(&folder.fetch(&GUESSING)?)?;
        Ok(Self { model, profiles: Mutex::new(LruCache::new(MOST_PROFILES)) })
    }

    /// The texts of the likeliest entries, best first.
    pub fn best(&self, decks: &DrawSource, known: &KnownFacts) -> Result<Vec<String>> {
        let clues = newest(&known.clues);
        let entries: Vec<_> = decks.entries(known.category).collect();
        let mut ranking: Vec<_> =
            self.scores(&entries, &clues, known.clues.len())?.into_iter().zip(entries).collect();
        sort_best_first(&mut ranking);

        let tried: HashSet<_> = known.tried.iter().map(|guess| fold(guess)).collect();
        let untried = ranking.into_iter().filter(|(_, entry)| !tried.contains(&fold(&entry.text)));
        let mut shortlist: Vec<_> = untried.take(SHORTLIST).collect();
        for (score, entry) in &mut shortlist {
            if judge_clue(entry, &clues, None) != ClueVerdict::Fair {
                *score -= FOUL_PENALTY;
            }
        }
        sort_best_first(&mut shortlist);
        Ok(shortlist.into_iter().take(GUESSES).map(|(_, entry)| entry.text).collect())
    }

    /// Has the model read `entry`, unless it has already.
    pub(super) fn read(&self, entry: &Entry) -> Result<()> {
        let profile = self.profile(entry);
        if profile.meaning.get().is_none() {
            let mut embedding = self.model.embed(&entry.text)?;
            if let Some(plainest) = entry.clues.last() {
                let described = self.model.embed(&format!("{}: {plainest}", entry.text))?;
                embedding = described.towards(&embedding, NAME_SHARE);
            }
            let rarity = self.model.rarity(&entry.text)?;
            profile.meaning.get_or_init(|| Meaning { embedding, rarity });
        }
        Ok(())
    }

    /// A guess is waiting, and a whole category takes seconds, so a second thread reads half.
    fn read_all(&self, entries: &[&Entry]) -> Result<()> {
        let read = |half: &[&Entry]| half.iter().try_for_each(|entry| self.read(entry));
        let (theirs, ours) = entries.split_at(entries.len() / 2);
        if theirs.is_empty() {
            return read(ours);
        }
        thread::scope(|scope| {
            let helper = thread::Builder::new().spawn_scoped(scope, || read(theirs))?;
            read(ours)?;
            helper.join().map_err(|_| anyhow!("the guessing model failed"))?
        })
    }

    /// If there are too many unread entries, those with the most keywords are read, and the rest
    /// are scored by keywords alone.
    fn scores(&self, entries: &[Entry], clues: &str, count: usize) -> Result<Vec<f32>> {
        let profiles: Vec<_> = entries.iter().map(|entry| self.profile(entry)).collect();
        let keywords: Vec<_> = profiles.iter().map(|profile| &profile.keywords).collect();
        let matches = Keywords::of(clues).matches(&keywords);

        let unread = (0..entries.len()).filter(|&at| profiles[at].meaning.get().is_none());
        let mut unread: Vec<_> = unread.map(|at| (matches[at], &entries[at])).collect();
        sort_best_first(&mut unread);
        let unread = unread.into_iter().take(MOST_READ_AT_ONCE).map(|(_, entry)| entry);
        self.read_all(&unread.collect::<Vec<_>>())?;

        let (embedding, caution) = (self.embed_clues(clues)?, RARITY_PENALTY / count.max(1) as f32);
        let fit = |entry: &Meaning| entry.embedding.nearness(&embedding) - caution * entry.rarity;
        let fits = profiles.iter().map(|profile| profile.meaning.get().map_or(0.0, fit));
        Ok(fits.zip(matches).map(|(fit, shared)| fit + KEYWORD_WEIGHT * shared).collect())
    }

    fn embed_clues(&self, clues: &str) -> Result<Embedding> {
        let mut seen = HashSet::new();
        let words = words(clues).rev().filter(|&word| word.len() > 2 && seen.insert(word));
        let embeddings = words.take(MOST_WORDS).map(|word| self.model.embed(word));
        let words = Embedding::mean(&embeddings.collect::<Result<Vec<_>>>()?);
        Ok(self.model.embed(clues)?.towards(&words, WORDS_SHARE))
    }

    fn profile(&self, entry: &Entry) -> Arc<Profile> {
        let description = format!("{}: {}", entry.text, entry.clues.join(". "));
        let mut profiles = self.profiles.lock();
        if let Some(known) = profiles.get(&description) {
            return Arc::clone(known);
        }
        let fresh =
            Arc::new(Profile { keywords: Keywords::of(&description), meaning: OnceLock::new() });
        profiles.insert(description, Arc::clone(&fresh));
        fresh
    }
}

/// The end of the clues, as one text.
fn newest(clues: &[String]) -> String {
    let mut text = clues.join(", ");
    let start = text.char_indices().rev().nth(MOST_CHARS - 1).map_or(0, |(at, _)| at);
    text.split_off(start)
}

fn sort_best_first<T>(scored: &mut [(f32, T)]) {
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_of_clues_is_cut_to_the_newest() {
        let text = newest(&["é".repeat(10_000), "stripes".to_owned()]);
        assert_eq!(text.chars().count(), MOST_CHARS);
        assert!(text.ends_with("é, stripes"));
    }
}
