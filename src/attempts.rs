//! How often something has been tried, and how often it failed.

use std::sync::atomic::{AtomicU64, Ordering};

#[derive(Debug, Default)]
pub struct Attempts {
    attempts: AtomicU64,
    failures: AtomicU64,
}

impl Attempts {
    /// Hands the outcome back.
    pub fn count<T, E>(&self, outcome: Result<T, E>) -> Result<T, E> {
        self.attempts.fetch_add(1, Ordering::Relaxed);
        self.failures.fetch_add(outcome.is_err().into(), Ordering::Relaxed);
        outcome
    }

    pub fn attempts(&self) -> u64 {
        self.attempts.load(Ordering::Relaxed)
    }

    pub fn failures(&self) -> u64 {
        self.failures.load(Ordering::Relaxed)
    }
}
