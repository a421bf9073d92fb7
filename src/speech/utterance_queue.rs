//! Utterances that are waiting for their words, and the order in which those are given out.

use std::collections::BTreeMap;
use std::fmt;

use super::SpeakerRole;
use super::streams::{IN_TRANSIT, Spoken};
use crate::ids::UserId;
use crate::time::Moment;

/// Something said aloud.
#[derive(Clone, PartialEq, Eq)]
pub struct Heard {
    pub speaker: UserId,
    pub role: SpeakerRole,
    /// The words are to be judged against the entry that was in play at this moment.
    pub began: Moment,
    pub ended: Moment,
    /// The entry's answer if the audio supports it, and otherwise the transcript.
    pub words: String,
}

/// What people say stays out of the log.
impl fmt::Debug for Heard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Heard({:?} at {:?})", self.role, self.began)
    }
}

/// Every utterance that began before these moments has been given out, or given up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Settles who was first, without waiting for a describer to draw breath.
    pub guesses: Moment,
    pub everything: Moment,
}

/// Identifies an utterance, and sorts by when it began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct UtteranceId(Moment, u64);

struct Waiting {
    speaker: UserId,
    role: SpeakerRole,
    ended: Moment,
    words: Option<String>,
}

#[derive(Default)]
pub struct UtteranceQueue {
    waiting: BTreeMap<UtteranceId, Waiting>,
    added: u64,
}

impl UtteranceQueue {
    pub fn add(&mut self, spoken: &Spoken) -> UtteranceId {
        self.added += 1;
        let id = UtteranceId(spoken.utterance.began, self.added);
        let Spoken { speaker, role, .. } = *spoken;
        self.waiting
            .insert(id, Waiting { speaker, role, ended: spoken.utterance.ended, words: None });
        id
    }

    /// An utterance that has no words is dropped.
    pub fn resolve(&mut self, id: UtteranceId, words: String) {
        if words.is_empty() {
            self.waiting.remove(&id);
        } else if let Some(waiting) = self.waiting.get_mut(&id) {
            waiting.words = Some(words);
        }
    }

    pub fn forget(&mut self, speaker: UserId) {
        self.waiting.retain(|_, waiting| waiting.speaker != speaker);
    }

    /// The next words to give out. Guesses leave in the order in which they began, whichever was
    /// recognised first, and so do clues; but neither kind waits for the other.
    pub fn pop(&mut self) -> Option<Heard> {
        let first_of = |role| self.waiting.iter().find(|(_, waiting)| waiting.role == role);
        let mut firsts =
            [SpeakerRole::Guesser, SpeakerRole::Describer].into_iter().filter_map(first_of);
        let (&id, _) = firsts.find(|(_, waiting)| waiting.words.is_some())?;
        let Waiting { speaker, role, ended, words } = self.waiting.remove(&id)?;
        Some(Heard { speaker, role, began: id.0, ended, words: words? })
    }

    /// `open` gives the utterances that have begun and are not yet in the queue.
    pub fn heard_until(
        &self,
        open: impl Iterator<Item = (SpeakerRole, Moment)>,
        now: Moment,
    ) -> Progress {
        let queued = self.waiting.iter().map(|(id, waiting)| (waiting.role, id.0));
        let mut until = Progress { guesses: now - IN_TRANSIT, everything: now - IN_TRANSIT };
        for (role, began) in queued.chain(open) {
            until.everything = until.everything.min(began);
            if role == SpeakerRole::Guesser {
                until.guesses = until.guesses.min(began);
            }
        }
        until
    }
}
