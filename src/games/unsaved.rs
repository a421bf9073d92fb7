//! State that is not worth a write to disk.

use std::fmt;
use std::ops::{Deref, DerefMut};

/// A field for `#[serde(skip)]` that never makes two games differ, so changing it causes no save.
/// It may hold what people typed, so no log can show it either.
#[derive(Clone, Default)]
pub struct Unsaved<T>(T);

impl<T> PartialEq for Unsaved<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Unsaved<T> {}

impl<T> fmt::Debug for Unsaved<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Unsaved(..)")
    }
}

impl<T> Deref for Unsaved<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> DerefMut for Unsaved<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.0
    }
}
