use std::collections::HashSet;
use std::fmt;

/// The entries that one server has been dealt, by folded text, so that it outlasts deck edits.
#[derive(Clone, Default)]
pub struct Seen {
    keys: HashSet<Box<str>>,
    latest: String,
}

/// What the store must write to keep up with a [`Seen`]: deletions first.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct SeenChanges {
    pub forgotten: Vec<String>,
    /// In the order dealt.
    pub seen: Vec<String>,
}

impl Seen {
    pub(super) fn contains(&self, key: &str) -> bool {
        self.keys.contains(key)
    }

    pub(super) fn is_latest(&self, key: &str) -> bool {
        self.latest == key
    }

    pub(super) fn insert(&mut self, key: &str, changes: &mut SeenChanges) {
        key.clone_into(&mut self.latest);
        if self.keys.insert(key.into()) {
            changes.seen.push(key.to_owned());
        }
    }

    pub(super) fn forget(&mut self, key: &str, changes: &mut SeenChanges) {
        let Some(key) = self.keys.take(key).map(String::from) else { return };
        if let Some(unwritten) = changes.seen.iter().position(|seen| *seen == key) {
            changes.seen.remove(unwritten);
        } else {
            changes.forgotten.push(key);
        }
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
