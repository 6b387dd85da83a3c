//! Grows a network breadth-first from a sentence's senses, the *seeds*.
//!
//! Expanding a vertex appends its whole row of the index to a list of *visits*, which the seeds begin.
//! A vertex is numbered by the first visit to its synset; later visits are holes or *meetings*.
//! Rows are short, so a loop over each would be mispredicted at its end: many rows are copied first,
//! and one loop without branches then settles them all. Time is linear in the visits.

use std::hint::{black_box, select_unpredictable};
use std::ops::Range;

use super::components::Components;
use crate::format::{ArchivedGraph, Column};
use crate::memory::{make_room, refill, replace};

/// About how many vertices' rows are looked up together.
const BATCH: usize = 48;
/// Rows are copied in blocks of this many cells; the next row overwrites the excess.
const BLOCK: usize = 8;
/// Set in the degree of a vertex whose row is copied but not yet settled.
const PENDING: u32 = 1 << 31;

/// A vertex and the visits to its neighbours.
#[derive(Debug, Clone)]
pub struct Expansion {
    pub vertex: u32,
    /// A seed in the same graph.
    pub seed: u32,
    pub visits: Range<u32>,
    /// The place of its row among the index's edges.
    pub first_edge: u32,
}

/// A visit that links its expansion's vertex to one that was already there.
#[derive(Debug, Clone, Copy)]
pub struct Meeting {
    pub visit: u32,
    pub vertex: u32,
}

#[derive(Debug, Default)]
pub struct Growth {
    /// Per synset: below `epoch` if it is not in the network, `epoch` once it is expanded, else
    /// `epoch + 1 + vertex`. A new sentence raises the epoch instead of clearing this. The spare
    /// last slot takes whatever a damaged index puts out of range.
    slots: Vec<u32>,
    epoch: u32,
    /// Per visit: its synset. Like the next three, it may be longer than `visit_count`.
    pub synsets: Vec<u32>,
    /// Per visit: its expansion; for a seed, nothing.
    owners: Vec<u32>,
    /// Per visit: its vertex's neighbours so far, or 0 if it found no new vertex.
    pub degrees: Vec<u32>,
    /// Per visit: how many vertices there are once it is settled.
    totals: Vec<u32>,
    pub visit_count: usize,
    pub seed_count: usize,
    pub expansions: Vec<Expansion>,
    pub meetings: Vec<Meeting>,
    pub components: Components,
    /// How many expansions came before the last round.
    older: usize,
    /// How many expansions are settled, and how many vertices that makes.
    settled: usize,
    vertex_count: u32,
    pending_visits: usize,
    /// The vertices to expand next, each with a seed of its graph, and their rows.
    batch: Vec<[u32; 2]>,
    rows: Vec<Range<usize>>,
}

impl Growth {
    pub fn reset(&mut self, index: &ArchivedGraph) {
        let slot_count = index.neighbours.count() + 1;
        let epoch = u64::from(self.epoch) + self.visit_count as u64 + 1;
        let last_mark = epoch + (slot_count + index.neighbours.items().len()) as u64;
        if self.slots.len() == slot_count && last_mark < u32::MAX.into() {
            self.epoch = epoch as u32;
        } else {
            refill(&mut self.slots, slot_count, 0);
            self.epoch = 1;
        }
        (self.visit_count, self.seed_count, self.older, self.settled, self.vertex_count) = (0, 0, 0, 0, 0);
        self.expansions.clear();
        self.meetings.clear();
        self.components.clear();
    }

    /// The vertex of a candidate's synset. All are added before the first round.
    pub fn add_seed(&mut self, synset: u32) -> u32 {
        let place = (synset as usize).min(self.slots.len() - 1);
        if self.slots[place] < self.epoch {
            let seed = self.components.add();
            self.slots[place] = self.epoch + 1 + seed;
            (self.seed_count, self.visit_count, self.vertex_count) =
                (seed as usize + 1, seed as usize + 1, seed + 1);
            self.make_room(self.visit_count);
            (self.synsets[seed as usize], self.degrees[seed as usize]) = (synset, 0);
            self.totals[seed as usize] = self.vertex_count;
        }
        self.slots[place] - self.epoch - 1
    }

    /// The expansion that made a visit, and the place of the visit's edge in the index.
    #[inline]
    pub fn origin(&self, visit: u32) -> (&Expansion, u32) {
        let expansion = &self.expansions[self.owners[visit as usize] as usize];
        (expansion, expansion.first_edge + (visit - expansion.visits.start))
    }

    /// Expands the new vertices that have at most one neighbour as the round begins, unless their graph
    /// has `max_vertices` by their turn. Says whether that found any vertex.
    pub fn round(&mut self, index: &ArchivedGraph, max_vertices: u32) -> bool {
        let (earlier_vertices, earlier_meetings) = (self.vertex_count, self.meetings.len());
        let mut parents = self.older..self.expansions.len();
        self.older = parents.end;
        if self.expansions.is_empty() {
            make_room(&mut self.batch, self.seed_count);
            self.batch.iter_mut().zip(0..self.seed_count as u32).for_each(|(entry, seed)| *entry = [seed; 2]);
            self.expand_batch(index, self.seed_count, max_vertices);
        }
        while !parents.is_empty() {
            let length = self.fill_batch(&mut parents, max_vertices);
            self.expand_batch(index, length, max_vertices);
        }
        self.settle();
        // Counted only now, so that being met does not cost a vertex its turn in this round.
        for meeting in &self.meetings[earlier_meetings..] {
            self.degrees[meeting.vertex as usize] += 1;
        }
        self.vertex_count > earlier_vertices
    }

    /// Lists the children of the next few expansions that are due, and returns how many they are.
    fn fill_batch(&mut self, parents: &mut Range<usize>, max_vertices: u32) -> usize {
        make_room(&mut self.batch, self.visit_count);
        let (batch, degrees, mut length) = (&mut self.batch[..], &self.degrees[..], 0);
        for Expansion { seed, visits, .. } in parents.map(|parent| &self.expansions[parent]) {
            if self.components.size_of(*seed) >= max_vertices {
                continue;
            }
            for (&degree, vertex) in
                degrees[visits.start as usize..visits.end as usize].iter().zip(visits.start..)
            {
                batch[length] = [vertex, *seed];
                length += usize::from(degree == 1);
            }
            if length >= BATCH {
                break;
            }
        }
        length
    }

    fn expand_batch(&mut self, index: &ArchivedGraph, length: usize, max_vertices: u32) {
        let (synsets, edges) = (&self.synsets[..], index.neighbours.items());
        let row_of = |entry: &[u32; 2]| index.neighbours.range(synsets[entry[0] as usize] as usize);
        replace(&mut self.rows, self.batch[..length].iter().map(row_of));
        // Reading each row here, in a short loop, lets the cache misses overlap.
        black_box(
            self.rows.iter().fold(0, |all, row| all ^ edges.at(row.start) ^ edges.at(row.start + BLOCK - 1)),
        );
        for place in 0..length {
            let ([vertex, seed], row) = (self.batch[place], self.rows[place].clone());
            // While all graphs together are below the limit, none needs its exact size.
            if self.vertex_count as usize + self.pending_visits >= max_vertices as usize {
                self.settle();
                if self.components.size_of(seed) >= max_vertices {
                    continue;
                }
            }
            self.copy_row(index, vertex, seed, row);
        }
    }

    #[inline]
    fn copy_row(&mut self, index: &ArchivedGraph, vertex: u32, seed: u32, row: Range<usize>) {
        let edges = index.neighbours.items();
        let (start, end) = (self.visit_count, self.visit_count + row.len());
        // Only in a damaged index do rows overlap, and then each could hold every edge.
        if row.is_empty() || end - self.seed_count > edges.len() {
            return;
        }
        self.make_room(end + BLOCK);
        let owner = self.expansions.len() as u32;
        for offset in (0..row.len()).step_by(BLOCK) {
            let (rest, synsets) =
                (&edges[row.start + offset..], &mut self.synsets[start + offset..][..BLOCK]);
            match rest.first_chunk::<BLOCK>() {
                Some(block) => synsets.copy_from_slice(&block.map(u32::from)),
                None => synsets.iter_mut().zip(rest).for_each(|(synset, edge)| *synset = edge.into()),
            }
            self.owners[start + offset..][..BLOCK].fill(owner);
        }
        self.expansions.push(Expansion {
            vertex,
            seed,
            visits: start as u32..end as u32,
            first_edge: row.start as u32,
        });
        self.degrees[vertex as usize] |= PENDING;
        self.visit_count = end;
        self.pending_visits += row.len();
    }

    /// Turns the copied rows into vertices and meetings.
    fn settle(&mut self) {
        let Some(first) = self.expansions.get(self.settled) else { return };
        for start in (first.visits.start as usize..self.visit_count).step_by(u64::BITS as usize) {
            let end = self.visit_count.min(start + u64::BITS as usize);
            let mut met = self.mark(start..end);
            while met != 0 {
                self.meet((end - 1) as u32 - met.trailing_zeros());
                met &= met - 1;
            }
        }
        let spare = self.slots.len() - 1;
        let (slots, degrees, synsets, totals) =
            (&mut self.slots[..], &mut self.degrees[..], &self.synsets[..], &self.totals[..]);
        for Expansion { vertex, seed, visits, .. } in &self.expansions[self.settled..] {
            let found = totals[visits.end as usize - 1] - totals[visits.start as usize - 1];
            self.components.grow(*seed, found);
            let degree = &mut degrees[*vertex as usize];
            *degree = (*degree & !PENDING) + found;
            slots[(synsets[*vertex as usize] as usize).min(spare)] = self.epoch;
        }
        (self.settled, self.pending_visits) = (self.expansions.len(), 0);
    }

    /// Makes vertices of the new synsets among at most 64 visits. Returns a bit for each visit that
    /// reached a vertex which is not yet expanded, the last visit's lowest.
    #[inline(never)]
    fn mark(&mut self, visits: Range<usize>) -> u64 {
        let (slots, epoch) = (&mut self.slots[..], self.epoch);
        let Some(spare) = slots.len().checked_sub(1) else { return 0 };
        let (mut met, mut total, mut mark) = (0, self.vertex_count, epoch + visits.start as u32);
        let results = self.degrees[visits.clone()].iter_mut().zip(&mut self.totals[visits.clone()]);
        for (&synset, (degree, total_after)) in self.synsets[visits].iter().zip(results) {
            let slot = &mut slots[(synset as usize).min(spare)];
            let old = *slot;
            mark += 1;
            *slot = select_unpredictable(old < epoch, mark, old);
            *degree = u32::from(old < epoch);
            total += u32::from(old < epoch);
            *total_after = total;
            met = met * 2 + u64::from(old > epoch);
        }
        self.vertex_count = total;
        met
    }

    #[inline]
    fn meet(&mut self, visit: u32) {
        let slot = (self.synsets[visit as usize] as usize).min(self.slots.len() - 1);
        let vertex = self.slots[slot] - self.epoch - 1;
        let &Expansion { vertex: from, seed, .. } = self.origin(visit).0;
        // Two pending neighbours visit each other, and the earlier one makes the link.
        if (vertex <= from) & (self.degrees[vertex as usize] >= PENDING) {
            return;
        }
        let other_seed =
            if (vertex as usize) < self.seed_count { vertex } else { self.origin(vertex).0.seed };
        self.components.merge(seed, other_seed);
        self.degrees[from as usize] += 1;
        self.meetings.push(Meeting { visit, vertex });
    }

    #[inline]
    fn make_room(&mut self, visits: usize) {
        if self.synsets.len() < visits {
            for column in [&mut self.synsets, &mut self.owners, &mut self.degrees, &mut self.totals] {
                column.resize(visits, 0);
            }
        }
    }

    #[cfg(test)]
    pub fn skip_epochs(&mut self, left: u32) {
        self.epoch = self.epoch.max(u32::MAX - left);
    }
}
