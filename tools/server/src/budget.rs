//! A bound on the memory that many buffers hold together.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// In bytes.
#[derive(Clone, Copy)]
pub struct Limits {
    /// What all counted buffers may hold. A buffer that is larger alone is admitted when it is the only one.
    pub total: usize,
    /// Buffers up to this size are always admitted. The number of connections bounds them.
    pub uncounted: usize,
}

pub struct Budget {
    limits: Limits,
    used: Arc<AtomicUsize>,
}

/// One buffer's part of a budget, which dropping gives back.
pub struct Charge {
    budget: Budget,
    bytes: usize,
}

/// The budget has no room.
#[derive(Debug, PartialEq)]
pub struct Exhausted;

impl Budget {
    pub fn new(limits: Limits) -> Self {
        Self { limits, used: Arc::default() }
    }

    pub fn open_charge(&self) -> Charge {
        Charge { budget: Self { limits: self.limits, used: self.used.clone() }, bytes: 0 }
    }
}

impl Charge {
    /// Accounts for a buffer that has grown to `size`.
    pub fn raise_to(&mut self, size: usize) -> Result<(), Exhausted> {
        let Limits { total, uncounted } = self.budget.limits;
        if size <= uncounted {
            return Ok(());
        }
        let more = size.min(total).saturating_sub(self.bytes);
        let raised = |used: usize| (used + more <= total).then_some(used + more);
        self.budget.used.try_update(Relaxed, Relaxed, raised).map_err(|_| Exhausted)?;
        self.bytes += more;
        Ok(())
    }
}

impl Drop for Charge {
    fn drop(&mut self) {
        self.budget.used.fetch_sub(self.bytes, Relaxed);
    }
}

#[test]
fn charges_share_the_total_and_small_ones_always_fit() {
    let budget = Budget::new(Limits { total: 100, uncounted: 10 });
    let [mut first, mut second] = [budget.open_charge(), budget.open_charge()];
    assert_eq!([first.raise_to(50), first.raise_to(95)], [Ok(()), Ok(())]);
    assert_eq!([second.raise_to(10), second.raise_to(11)], [Ok(()), Err(Exhausted)]);
    drop(first);
    assert_eq!([second.raise_to(500), budget.open_charge().raise_to(11)], [Ok(()), Err(Exhausted)]);
}
