//! Arrays that a worker owns and the caller reads.

/// Room for more items than this is given back at the next call that needs less.
const KEPT_ITEMS: usize = 1 << 19;

pub(crate) struct Lent<T>(Vec<T>);

impl<T> Default for Lent<T> {
    /// With room from the start, an empty result has a real address too, which Go's runtime requires.
    fn default() -> Self {
        Self(Vec::with_capacity(1))
    }
}

impl<T> Lent<T> {
    /// Replaces the items, and gives their address and number.
    #[inline]
    pub fn fill(&mut self, items: impl ExactSizeIterator<Item = T>) -> (*const T, usize) {
        self.0.clear();
        self.0.shrink_to(items.len().max(KEPT_ITEMS));
        self.0.reserve(items.len());
        items.for_each(|item| self.0.push(item));
        (self.0.as_ptr(), self.0.len())
    }
}
