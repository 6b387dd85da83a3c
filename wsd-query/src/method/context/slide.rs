//! Which words are within each reach of the word at hand.

use std::ops::Range;

use crate::format::{ArchivedWalks, Column};
use crate::index::Index;
use crate::memory::replace;
use crate::text::Window;

/// How many content words on each side make a context.
pub const REACHES: [usize; 3] = [2, 12, 300];

const LOOK_AHEAD: usize = 4;
/// Where words have weights, the heaviest counts this many times.
pub const WEIGHT_STEPS: i32 = 64;

/// One value per reach.
pub type ByReach<T> = [T; REACHES.len()];

/// Which words are within each reach.
#[derive(Debug, Default)]
pub struct Slide {
    /// Per target of the window: the row that stands for it.
    pub rows: Vec<u32>,
    /// Per target: how many times it counts. Empty if each counts once.
    weights: Vec<i32>,
    ranges: ByReach<Range<usize>>,
    /// The rows of the window before.
    earlier: Vec<u32>,
}

impl Slide {
    /// Starts on a window. Unless nothing is in reach, [`Self::adjust`] must follow.
    pub fn start(&mut self, index: &Index, walks: &ArchivedWalks, window: &Window) {
        let rows = window.targets.iter().enumerate().map(|(place, target)| {
            let first = window.senses[target.senses.start];
            let settled = target.senses.len() == 1 && index.senses_of(target.word).len() > 1
                || window.emphasis.has_rivals(place);
            if settled { index.synset_of(first).0 } else { walks.word_rows.at(first.0 as usize) }
        });
        std::mem::swap(&mut self.rows, &mut self.earlier);
        replace(&mut self.rows, rows);
        window.emphasis.steps(self.rows.len(), WEIGHT_STEPS, &mut self.weights);
    }

    /// Leaves nothing in reach.
    pub fn clear(&mut self) {
        self.ranges = Default::default();
    }

    /// Moves from where the window before was left to a target of this one, and calls `change` as
    /// [`Self::move_to`] does. Neither window may have weights. Where both have the same row, nothing changes.
    #[inline(always)]
    pub fn adjust(&mut self, place: usize, mut change: impl FnMut(usize, u32, i32)) {
        for reach in 0..REACHES.len() {
            let new = self.around(place, reach);
            let old = std::mem::replace(&mut self.ranges[reach], new.clone());
            for at in old.start.min(new.start)..old.end.max(new.end) {
                let leaving = old.contains(&at).then(|| self.earlier[at]);
                let entering = new.contains(&at).then(|| self.rows[at]);
                if leaving != entering {
                    leaving.inspect(|&row| change(reach, row, -1));
                    entering.inspect(|&row| change(reach, row, 1));
                }
            }
        }
    }

    #[inline(always)]
    fn around(&self, place: usize, reach: usize) -> Range<usize> {
        place.saturating_sub(REACHES[reach]).min(self.rows.len())
            ..self.rows.len().min(place + REACHES[reach] + 1)
    }

    pub fn is_weighted(&self) -> bool {
        !self.weights.is_empty()
    }

    /// Moves on to a target, and calls `change` with each reach and row that enters or leaves, and its weight,
    /// which is negative if it leaves.
    /// `prepare` hears of the rows that will soon cross the widest reach, which no cache holds.
    /// Returns how many words in each reach have the row `own`.
    #[inline(always)]
    pub fn move_to(
        &mut self,
        place: usize,
        own: u32,
        prepare: impl Fn(u32),
        mut change: impl FnMut(usize, u32, i32),
    ) -> ByReach<i32> {
        let mut times = ByReach::<i32>::default();
        for (reach, times) in times.iter_mut().enumerate() {
            let new = self.around(place, reach);
            let old = std::mem::replace(&mut self.ranges[reach], new.clone());
            for (rows, sign) in
                [(old.start..old.end.min(new.start), -1), (old.end.max(new.start)..new.end, 1)]
            {
                for at in rows {
                    if let Some(&soon) = self.rows.get(at + LOOK_AHEAD).filter(|_| reach + 1 == REACHES.len())
                    {
                        prepare(soon);
                    }
                    change(reach, self.rows[at], sign * self.weights.get(at).unwrap_or(&1));
                }
            }
            let matches = self.rows[new.clone()].iter().map(|&row| i32::from(row == own));
            *times = match self.weights.get(new) {
                Some(weights) => matches.zip(weights).map(|(matches, weight)| matches * weight).sum(),
                None => matches.sum(),
            };
        }
        times
    }

    /// The rows in the widest reach.
    pub fn in_reach(&self) -> &[u32] {
        &self.rows[self.ranges[REACHES.len() - 1].clone()]
    }
}
