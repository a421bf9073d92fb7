//! Guesses an entry from clues, by what they mean.
//!
//! MiniLM turns a text into an embedding, such that texts which mean the same lie close together
//! (`minilm`). The `ranker` sorts a deck's entries by how near the clues come to each one's name
//! and its own clues, and by the rare words that they share (`keywords`). Nothing here is told
//! which entry is in play. The model knows English.

mod keywords;
mod minilm;
mod ranker;
#[cfg(test)]
mod tests;

use std::time::Duration;
use std::vec;

use crate::deck::{Category, DrawSource, Entry};
use crate::models::{JobPriority, Limits, ModelFolder, Unavailable, Worker};
pub use ranker::Ranker;

/// The model outlasts the break between two games, since reading a deck again takes seconds.
const LIMITS: Limits = Limits { threads: 1, queue: 256, idle: Duration::from_secs(15 * 60) };

/// All that the computer knows when it guesses: what any player in its seat would know.
#[derive(Clone, Default)]
pub struct KnownFacts {
    /// `None` if the entry may be from any category.
    pub category: Option<Category>,
    /// Oldest first.
    pub clues: Vec<String>,
    /// Guesses that have been made already, by anybody. None of them is offered again.
    pub tried: Vec<String>,
}

/// A handle on the model's thread. It costs nothing until it is used, and clones share one model,
/// so a process should make one.
#[derive(Clone)]
pub struct Guesser(Worker<Ranker>);

impl Guesser {
    pub fn new(folder: ModelFolder) -> Self {
        Self(Worker::new(LIMITS, move || Ranker::load(&folder)))
    }

    /// Fetches and loads the model ahead of need, as a lobby should, and says whether it can be
    /// had. The model's thread then goes on to read the decks between guesses.
    pub fn prepare(
        &self,
        decks: DrawSource,
    ) -> impl Future<Output = Result<(), Unavailable>> + Send + use<> {
        let guesser = self.clone();
        self.0.run(JobPriority::Urgent, move |_| {
            guesser.read_ahead(decks.entries(None).collect::<Vec<_>>().into_iter());
            Ok(())
        })
    }

    /// The texts of the five likeliest entries, best first, or fewer if the decks run out. The work
    /// is queued at once, and dropping the future cancels it.
    pub fn guess(
        &self,
        decks: DrawSource,
        known: KnownFacts,
    ) -> impl Future<Output = Result<Vec<String>, Unavailable>> + Send + use<> {
        self.0.run(JobPriority::Urgent, move |ranker| ranker.best(&decks, &known))
    }

    /// Each entry is a job of its own, so that a guess never waits for more than one.
    fn read_ahead(self, mut entries: vec::IntoIter<Entry>) {
        self.0.clone().run_unattended(move |ranker| {
            if entries.next().is_some_and(|entry| ranker.read(&entry).is_ok()) {
                self.read_ahead(entries);
            }
        });
    }
}
