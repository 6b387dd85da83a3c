//! The runs of two or more words that two senses share.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::texts::{Texts, partners};
use crate::format::Glosses;
use crate::memory::{make_room, refill};

/// Ordered as the greedy match takes them: by pair of texts, then longest and leftmost first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Run {
    texts: [u8; 2],
    length: u16,
    /// In the earlier sense, then in the later, so that ties fall the same way in either order.
    starts: Reverse<[u16; 2]>,
}

#[derive(Debug, Default)]
pub struct Runs {
    /// A chained hash table of the first sense's word pairs. Place 0 is a break, so 0 ends a chain.
    heads: Vec<u16>,
    next: Vec<u16>,
    found: BinaryHeap<Run>,
    /// Per term of the earlier sense and of the later: the last pair of texts that blanked it.
    blanked: [Vec<u64>; 2],
    round: u64,
}

impl Runs {
    fn bucket(&self, pair: &[u32]) -> usize {
        let hash = pair[0].wrapping_mul(0x9e37_79b1).wrapping_add(pair[1]).wrapping_mul(0x85eb_ca6b);
        (hash >> 14) as usize & (self.heads.len() - 1)
    }

    pub fn prepare(&mut self, first: &Texts) {
        refill(&mut self.heads, (first.terms.len() * 2).next_power_of_two(), 0);
        make_room(&mut self.next, first.terms.len());
        for (place, pair) in
            first.terms.windows(2).enumerate().filter(|(_, pair)| !pair.contains(&Glosses::BREAK))
        {
            let bucket = self.bucket(pair);
            self.next[place] = std::mem::replace(&mut self.heads[bucket], place as u16);
        }
    }

    pub fn clear(&mut self) {
        self.found.clear();
    }

    /// Notes every longest run that starts at this place in the second sense.
    pub fn find(&mut self, first: &Texts, second: &Texts, place: usize) {
        let same = |&(a, b): &(&u32, &u32)| a == b && *a != Glosses::BREAK;
        let mut other = usize::from(self.heads[self.bucket(&second.terms[place..])]);
        while other != 0 {
            let texts = [first.texts[other], second.texts[place]];
            if partners(texts[0].into())[usize::from(texts[1])] != 0
                && !same(&(&first.terms[other - 1], &second.terms[place - 1]))
            {
                let length =
                    first.terms[other..].iter().zip(&second.terms[place..]).take_while(same).count() as u16;
                let starts = if first.sense <= second.sense { [other, place] } else { [place, other] };
                if length >= 2 {
                    self.found.push(Run { texts, length, starts: Reverse(starts.map(|start| start as u16)) });
                }
            }
            other = self.next[other].into();
        }
    }

    /// The sum of `n * n - n` over the runs that the greedy match takes.
    pub fn bonus(&mut self, first: &Texts, second: &Texts) -> u32 {
        self.blanked.iter_mut().for_each(|marks| make_room(marks, first.terms.len().max(second.terms.len())));
        let (mut bonus, mut texts) = (0_u32, None);
        while let Some(run) = self.found.pop() {
            self.round += u64::from(texts.replace(run.texts) != Some(run.texts));
            let ([a, b], length) = (run.starts.0.map(usize::from), usize::from(run.length));
            let free = |step: &usize| {
                self.blanked[0][a + step] != self.round && self.blanked[1][b + step] != self.round
            };
            if (0..length).all(|step| free(&step)) {
                self.blanked[0][a..a + length].fill(self.round);
                self.blanked[1][b..b + length].fill(self.round);
                bonus = bonus.saturating_add((length * length - length) as u32);
                continue;
            }
            // A longer run took part of it, and what is left waits its turn.
            let mut step = 0;
            while step < length {
                let left = (step..length).take_while(free).count();
                if left >= 2 {
                    self.found.push(Run {
                        length: left as u16,
                        starts: Reverse([(a + step) as u16, (b + step) as u16]),
                        ..run
                    });
                }
                step += left + 1;
            }
        }
        bonus
    }
}
