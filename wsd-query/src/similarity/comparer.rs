//! Comparing senses, synsets and words.

use super::measure::Measure;
use super::measures::Measures;
use super::walk::Relatedness;
use crate::index::Index;
use crate::lexicon::SenseId;
use crate::{Cancel, Engine, Error, Pos, Sense, Synset, memory};

/// Computes one [`Measure`]. It owns its scratch: keep one per thread, and it allocates nothing once warm.
///
/// `None` means that the measure is undefined for the pair. A sense or synset of another engine is found
/// by its sense key, and is compared with nothing if this index lacks it.
#[derive(Debug)]
pub struct Comparer {
    engine: Engine,
    measure: Measure,
    measures: Measures,
    sides: [Vec<SenseId>; 2],
    cancel: Cancel,
}

/// The most similar pair of senses.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct BestPair<'a> {
    /// Their similarity; for [`Measure::Walk`], that of all the senses on each side, blended by their counts.
    pub value: f64,
    /// The sense from the first side.
    pub a: Sense<'a>,
    /// The sense from the second side.
    pub b: Sense<'a>,
}

impl Engine {
    /// A comparer for this measure.
    ///
    /// # Errors
    ///
    /// If the index lacks what the measure needs.
    pub fn comparer(&self, measure: Measure) -> Result<Comparer, Error> {
        measure.check(self.index()).map_err(|fault| self.error(fault))?;
        Ok(Comparer {
            engine: self.clone(),
            measure,
            measures: Measures::default(),
            sides: Default::default(),
            cancel: Cancel::new(),
        })
    }
}

impl Comparer {
    /// Makes a search for a best pair give up, with `None`, once `cancel` is raised.
    pub fn set_cancel(&mut self, cancel: Cancel) {
        self.cancel = cancel;
    }

    /// The similarity of two senses.
    pub fn senses(&mut self, a: Sense, b: Sense) -> Option<f64> {
        let index = self.engine.index();
        let (a, b) = (index.own_sense(a)?, index.own_sense(b)?);
        let mut found = None;
        self.measures.row(index, self.measure, a, &[b], &self.cancel, |_, value| found = Some(value));
        found
    }

    /// The similarity of two synsets: that of their first senses. Only Adapted Lesk tells synonyms apart.
    pub fn synsets(&mut self, a: Synset, b: Synset) -> Option<f64> {
        self.senses(a.senses().next()?, b.senses().next()?)
    }

    /// The best pair among the senses that [`Engine::lookup`] finds for two words or ids.
    ///
    /// Also `None` if either is unknown.
    pub fn words(&mut self, a: &str, b: &str, pos: Option<Pos>) -> Option<BestPair<'_>> {
        for (query, side) in [a, b].into_iter().zip(&mut self.sides) {
            memory::replace(side, self.engine.lookup(query, pos).map(Sense::handle));
        }
        best(self.engine.index(), &mut self.measures, self.measure, &self.sides, &self.cancel)
    }

    /// The best pair of one sense from `a` and one from `b`. Ties go to the earlier senses.
    pub fn best_pair<'s>(
        &mut self,
        a: impl IntoIterator<Item = Sense<'s>>,
        b: impl IntoIterator<Item = Sense<'s>>,
    ) -> Option<BestPair<'_>> {
        self.take_sides(a, b);
        best(self.engine.index(), &mut self.measures, self.measure, &self.sides, &self.cancel)
    }

    /// The value of [`Self::best_pair`]. [`Measure::Walk`] needs no pair for it, and is several times quicker.
    pub fn value<'s>(
        &mut self,
        a: impl IntoIterator<Item = Sense<'s>>,
        b: impl IntoIterator<Item = Sense<'s>>,
    ) -> Option<f64> {
        if self.measure != Measure::Walk {
            return self.best_pair(a, b).map(|best| best.value);
        }
        self.take_sides(a, b);
        let [firsts, seconds] = &self.sides;
        blended(self.engine.index(), &mut self.measures.walk, firsts, seconds, &self.cancel)
    }

    fn take_sides<'s>(
        &mut self,
        a: impl IntoIterator<Item = Sense<'s>>,
        b: impl IntoIterator<Item = Sense<'s>>,
    ) {
        let index = self.engine.index();
        memory::replace(&mut self.sides[0], a.into_iter().filter_map(|sense| index.own_sense(sense)));
        memory::replace(&mut self.sides[1], b.into_iter().filter_map(|sense| index.own_sense(sense)));
    }
}

fn best<'a>(
    index: &'a Index<'a>,
    measures: &mut Measures,
    measure: Measure,
    [firsts, seconds]: &[Vec<SenseId>; 2],
    cancel: &Cancel,
) -> Option<BestPair<'a>> {
    if measure == Measure::Walk {
        return best_by_walks(index, &mut measures.walk, firsts, seconds, cancel);
    }
    let mut best: Option<BestPair> = None;
    let pos = |sense| index.word_of(sense).pos();
    for &a in firsts {
        let runs = seconds.chunk_by(|&x, &y| pos(x) == pos(y));
        for run in runs.filter(|run| !measure.needs_one_pos() || pos(run[0]) == pos(a)) {
            measures.row(index, measure, a, run, cancel, |position, value| {
                if best.is_none_or(|best| value > best.value) {
                    best = Some(BestPair { value, a: index.sense(a), b: index.sense(run[position]) });
                }
            });
        }
        if cancel.is_cancelled() {
            return None;
        }
    }
    best
}

/// Each sense's walks are followed once, and not once for each pair.
fn best_by_walks<'a>(
    index: &'a Index<'a>,
    walk: &mut Relatedness,
    firsts: &[SenseId],
    seconds: &[SenseId],
    cancel: &Cancel,
) -> Option<BestPair<'a>> {
    let mut best: Option<BestPair> = None;
    walk.hold(index, seconds.chunks(1).take_while(|_| !cancel.is_cancelled()));
    for &a in firsts {
        for (value, &b) in walk.compare_with_each(index, &[a]).zip(seconds) {
            if best.is_none_or(|best| value > best.value) {
                best = Some(BestPair { value, a: index.sense(a), b: index.sense(b) });
            }
        }
        if cancel.is_cancelled() {
            return None;
        }
    }
    Some(BestPair { value: blended(index, walk, firsts, seconds, cancel)?, ..best? })
}

/// The relatedness of all the senses on one side to all on the other.
fn blended(
    index: &Index,
    walk: &mut Relatedness,
    firsts: &[SenseId],
    seconds: &[SenseId],
    cancel: &Cancel,
) -> Option<f64> {
    if firsts.is_empty() || seconds.is_empty() || cancel.is_cancelled() {
        return None;
    }
    walk.hold(index, [seconds].into_iter());
    walk.compare_with_each(index, firsts).next()
}
