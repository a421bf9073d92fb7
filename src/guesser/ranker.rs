//! Sorts entries by how well they fit some clues.

use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use anyhow::Result;
use hashlink::LruCache;
use parking_lot::Mutex;

use super::Question;
use super::keywords::Keywords;
use super::minilm::{MiniLm, Point};
use crate::deck::{DrawSource, Entry, MAX_ENTRIES};
use crate::models::{GUESSING, ModelFolder};
use crate::referee::{ClueVerdict, fold, judge_clue};

const GUESSES: usize = 5;
/// How many of the best entries are checked against the rules for clues.
const SHORTLIST: usize = 15;

/// The weight of an entry's name in its point. The rest is its name and clues read together.
const NAME_SHARE: f32 = 0.4;
/// What a keyword that only one entry has is worth, beside a nearness of 1.
const KEYWORD_WEIGHT: f32 = 0.04;
/// What an entry loses if the clues would be a foul for it. Describers do slip.
const FOUL_PENALTY: f32 = 0.15;

/// The most entries that one guess stops to read: a category of the standard deck.
const MOST_READ_AT_ONCE: usize = 500;
/// Enough for the largest deck, mixed with a built-in one.
const MOST_PROFILES: usize = MAX_ENTRIES + 5_000;
/// The newest clues are kept, up to about what the model can take in.
const MOST_CHARS: usize = 500;

pub struct Ranker {
    model: MiniLm,
    /// Keyed by an entry's description, so that decks share them and an edit spoils none.
    profiles: Mutex<LruCache<String, Arc<Profile>>>,
}

/// What clues are compared with.
struct Profile {
    keywords: Keywords,
    /// Empty until the model has read the entry, which takes some milliseconds.
    point: OnceLock<Point>,
}

impl Ranker {
    /// Blocks, and may download.
    pub fn load(folder: &ModelFolder) -> Result<Self> {
        let model = MiniLm::load(&folder.fetch(&GUESSING)?)?;
        Ok(Self { model, profiles: Mutex::new(LruCache::new(MOST_PROFILES)) })
    }

    /// The texts of the likeliest entries, best first.
    pub fn best(&self, decks: &DrawSource, question: &Question) -> Result<Vec<String>> {
        let clues = newest(&question.clues);
        let entries: Vec<_> = decks.entries(question.category).collect();
        let mut ranking: Vec<_> = self.scores(&entries, &clues)?.into_iter().zip(entries).collect();
        sort_best_first(&mut ranking);

        let tried: HashSet<_> = question.tried.iter().map(|guess| fold(guess)).collect();
        let untried = ranking.into_iter().filter(|(_, entry)| !tried.contains(&fold(&entry.text)));
        let mut shortlist: Vec<_> = untried.take(SHORTLIST).collect();
        for (score, entry) in &mut shortlist {
            if matches!(judge_clue(entry, &clues, None), ClueVerdict::Foul(_)) {
                *score -= FOUL_PENALTY;
            }
        }
        sort_best_first(&mut shortlist);
        Ok(shortlist.into_iter().take(GUESSES).map(|(_, entry)| entry.text).collect())
    }

    /// Has the model read `entry`, unless it has already.
    pub(super) fn read(&self, entry: &Entry) -> Result<()> {
        let profile = self.profile(entry);
        if profile.point.get().is_none() {
            let mut point = self.model.point(&entry.text)?;
            if !entry.clues.is_empty() {
                point = self.model.point(&description(entry))?.towards(&point, NAME_SHARE);
            }
            profile.point.get_or_init(|| point);
        }
        Ok(())
    }

    /// If there are too many unread entries, those with the most keywords are read, and the rest
    /// are scored by keywords alone.
    fn scores(&self, entries: &[Entry], clues: &str) -> Result<Vec<f32>> {
        let profiles: Vec<_> = entries.iter().map(|entry| self.profile(entry)).collect();
        let keywords: Vec<_> = profiles.iter().map(|profile| &profile.keywords).collect();
        let matches = Keywords::of(clues).matches(&keywords);

        let unread = (0..entries.len()).filter(|&at| profiles[at].point.get().is_none());
        let mut unread: Vec<_> = unread.map(|at| (matches[at], &entries[at])).collect();
        sort_best_first(&mut unread);
        unread.iter().take(MOST_READ_AT_ONCE).try_for_each(|(_, entry)| self.read(entry))?;

        let meaning = self.model.point(clues)?;
        let score = |(profile, shared): (&Arc<Profile>, f32)| {
            profile.point.get().map_or(0.0, |it| it.nearness(&meaning)) + KEYWORD_WEIGHT * shared
        };
        Ok(profiles.iter().zip(matches).map(score).collect())
    }

    fn profile(&self, entry: &Entry) -> Arc<Profile> {
        let (mut profiles, description) = (self.profiles.lock(), description(entry));
        if let Some(known) = profiles.get(&description) {
            return Arc::clone(known);
        }
        let fresh =
            Arc::new(Profile { keywords: Keywords::of(&description), point: OnceLock::new() });
        profiles.insert(description, Arc::clone(&fresh));
        fresh
    }
}

/// The plainest clue comes first, in case the model stops reading.
fn description(entry: &Entry) -> String {
    let clues: Vec<_> = entry.clues.iter().rev().map(String::as_str).collect();
    format!("{}: {}", entry.text, clues.join(". "))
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
