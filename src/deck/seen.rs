//! What a server has been dealt.

use std::collections::HashSet;
use std::fmt;

/// The entries that one server has been dealt. They are known by their folded text, so editing a
/// deck does not bring them back.
#[derive(Clone, Default)]
pub struct Seen {
    keys: HashSet<Box<str>>,
    latest: String,
}

/// What a dealer did, for the store and then a [`Seen`] to take in. `forgotten` applies first.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct SeenChanges {
    pub forgotten: Vec<String>,
    /// In the order dealt.
    pub seen: Vec<String>,
}

impl Seen {
    /// Takes in a dealer's changes. Call this only once they have been saved.
    pub fn apply(&mut self, changes: &SeenChanges) {
        for key in &changes.forgotten {
            self.keys.remove(key.as_str());
        }
        self.keys.extend(changes.seen.iter().map(|key| key.as_str().into()));
        if let Some(latest) = changes.seen.last() {
            self.latest.clone_from(latest);
        }
    }

    pub(super) fn contains(&self, key: &str) -> bool {
        self.keys.contains(key)
    }

    /// The key dealt most recently, or an empty one.
    pub(super) fn latest(&self) -> &str {
        &self.latest
    }
}

/// The last key is taken for the one dealt most recently.
impl FromIterator<String> for Seen {
    fn from_iter<I: IntoIterator<Item = String>>(keys: I) -> Self {
        let keys: Vec<_> = keys.into_iter().collect();
        let latest = keys.last().cloned().unwrap_or_default();
        Self { keys: keys.into_iter().map(String::into_boxed_str).collect(), latest }
    }
}

/// Keys give entries away, so logs get only counts.
impl fmt::Debug for Seen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Seen({})", self.keys.len())
    }
}

impl fmt::Debug for SeenChanges {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "SeenChanges(-{} +{})", self.forgotten.len(), self.seen.len())
    }
}
