//! A lock that outlives a panic.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// For caches and registries that are valid at every step, so one table's panic need not spoil them
/// for the others.
#[derive(Debug, Default)]
pub struct Lock<T>(Mutex<T>);

impl<T> Lock<T> {
    pub fn new(value: T) -> Self {
        Self(Mutex::new(value))
    }

    pub fn lock(&self) -> MutexGuard<'_, T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
