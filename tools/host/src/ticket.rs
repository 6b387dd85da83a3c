//! The claim to a job's result.

use std::time::Duration;

use oneshot::RecvTimeoutError;
use wsd_query::Cancel;

/// Why a job gave no result.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Unfinished {
    /// It was cancelled, or its deadline passed.
    #[error("the query was cancelled")]
    Cancelled,
    /// It panicked.
    #[error("the query failed; please report it")]
    Panicked,
}

/// The claim to a job's result. Dropping it cancels the job, whether that waits or runs.
#[must_use = "dropping a ticket cancels its job"]
pub struct Ticket<T> {
    result: oneshot::Receiver<T>,
    cancel: CancelOnDrop,
}

struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl CancelOnDrop {
    fn why_unfinished(&self) -> Unfinished {
        if self.0.is_cancelled() { Unfinished::Cancelled } else { Unfinished::Panicked }
    }
}

impl<T> Ticket<T> {
    pub(crate) fn new(result: oneshot::Receiver<T>, cancel: Cancel) -> Self {
        Self { result, cancel: CancelOnDrop(cancel) }
    }

    /// Blocks until the job ends.
    pub fn wait(self) -> Result<T, Unfinished> {
        self.result.recv().map_err(|_| self.cancel.why_unfinished())
    }

    /// Like [`Ticket::wait`], but gives `None` if the job goes on for longer than `patience`.
    pub(crate) fn wait_for(&self, patience: Duration) -> Result<Option<T>, Unfinished> {
        match self.result.recv_timeout(patience) {
            Ok(result) => Ok(Some(result)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(self.cancel.why_unfinished()),
        }
    }

    /// Like [`Ticket::wait`], without blocking the thread. Dropping the future cancels the job.
    pub async fn result(self) -> Result<T, Unfinished> {
        self.result.await.map_err(|_| self.cancel.why_unfinished())
    }
}
