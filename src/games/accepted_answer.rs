//! Answers that a server's players have chosen to accept, beyond those in the deck.

use serde::{Deserialize, Serialize};

use crate::deck::Entry;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct AcceptedAnswer {
    /// The text of the entry that it answers.
    pub entry: String,
    pub answer: String,
}

impl AcceptedAnswer {
    /// Makes it score, if it is an answer to `entry`.
    pub fn add_to(&self, entry: &mut Entry) {
        if self.entry == entry.text && !entry.accept.contains(&self.answer) {
            entry.accept.push(self.answer.clone());
        }
    }
}

/// No log can show an entry, or what somebody typed.
impl std::fmt::Debug for AcceptedAnswer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("AcceptedAnswer(..)")
    }
}
