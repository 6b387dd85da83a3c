//! A section that only some requests need.

use crate::Fault;

/// A model's section, or why it cannot be used. That is told only to a request that needs it, so that a model
/// which this release cannot run stands in the way of nothing else.
pub struct Model<'a, T>(pub(super) Result<&'a T, Fault>);

impl<'a, T> Model<'a, T> {
    /// The section, if it can be used.
    #[inline]
    pub fn get(&self) -> Option<&'a T> {
        self.0.as_ref().ok().copied()
    }

    /// The section.
    ///
    /// # Errors
    ///
    /// If the index lacks it, it is damaged, or it was trained for another release.
    pub fn check(&self) -> Result<&'a T, Fault> {
        self.0.clone()
    }

    /// Whether the index has it, usable or not.
    pub fn is_stored(&self) -> bool {
        !matches!(self.0, Err(Fault::Lacks { .. }))
    }

    /// `is_current` tells whether it was trained on the features that this release computes.
    pub(super) fn new(
        found: Result<Option<&'a T>, Fault>,
        name: &'static str,
        needed: &'static str,
        is_current: impl Fn(&T) -> bool,
    ) -> Self {
        Self(found.and_then(|section| match section {
            Some(section) if is_current(section) => Ok(section),
            Some(_) => Err(Fault::Model(name)),
            None => Err(Fault::Lacks { needed, command: "wsd-index build" }),
        }))
    }
}
