//! Stopping work that is under way.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// A signal that stops a [`Worker`](crate::Worker) or a [`Comparer`](crate::Comparer) from another thread, or
/// at a deadline. Clones share the signal, and it cannot be taken back.
#[derive(Debug, Clone, Default)]
pub struct Cancel {
    raised: Arc<AtomicBool>,
    deadline: Option<Instant>,
}

impl Cancel {
    /// A signal that waits for [`Cancel::cancel`].
    pub fn new() -> Self {
        Self::default()
    }

    /// A signal that also raises itself at `deadline`.
    pub fn at(deadline: Instant) -> Self {
        Self { deadline: Some(deadline), ..Self::default() }
    }

    /// Raises the signal.
    pub fn cancel(&self) {
        self.raised.store(true, Ordering::Relaxed);
    }

    /// Whether it was raised, or the deadline has passed.
    #[inline]
    pub fn is_cancelled(&self) -> bool {
        self.raised.load(Ordering::Relaxed)
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
