use std::collections::HashMap;
use std::hash::Hash;

/// A map that holds at least its `KEPT` newest entries, and at most twice as many.
pub struct Recent<Key, Value, const KEPT: usize> {
    young: HashMap<Key, Value>,
    old: HashMap<Key, Value>,
}

impl<Key, Value, const KEPT: usize> Default for Recent<Key, Value, KEPT> {
    fn default() -> Self {
        Self { young: HashMap::new(), old: HashMap::new() }
    }
}

impl<Key: Hash + Eq, Value, const KEPT: usize> Recent<Key, Value, KEPT> {
    pub fn get(&self, key: &Key) -> Option<&Value> {
        self.young.get(key).or_else(|| self.old.get(key))
    }

    pub fn remove(&mut self, key: &Key) -> Option<Value> {
        let old = self.old.remove(key);
        self.young.remove(key).or(old)
    }

    /// Whether the key is new.
    pub fn insert(&mut self, key: Key, value: Value) -> bool {
        let is_new = self.get(&key).is_none();
        if self.young.len() >= KEPT {
            std::mem::swap(&mut self.young, &mut self.old);
            self.young.clear();
        }
        self.young.insert(key, value);
        is_new
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_newest_are_kept_and_the_oldest_let_go() {
        let mut recent = Recent::<u32, (), 10>::default();
        assert!((0..100).all(|key| recent.insert(key, ())));
        assert!((90..100).all(|key| recent.get(&key).is_some()));
        assert!((0..80).all(|key| recent.get(&key).is_none()));
        assert!(!recent.insert(99, ()));
    }
}
