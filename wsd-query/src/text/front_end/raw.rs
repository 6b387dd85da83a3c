//! The words of a sentence that the engine tokenised: pinned spans, multiword entries, single tokens.

use fst::raw::Fst;

use super::{FrontEnd, Needs, Site};
use crate::index::Index;
use crate::text::filter::Filter;
use crate::text::phrases::Phrases;
use crate::text::proposals::{self, Proposal};
use crate::text::window::Role;
use crate::text::{Window, gaps};

impl FrontEnd {
    pub(super) fn push_raw(
        &mut self,
        index: &Index,
        fst: Option<&Fst<&[u8]>>,
        needs: Needs,
        wanted: bool,
        window: &mut Window,
    ) {
        let least_odds = needs.least_odds().filter(|_| wanted);
        let origin = window.token_count;
        window.token_count += self.sentence.tokens.len();
        // The tokens before this one are part of a word already, and before the other one, of a pinned word.
        let (mut taken, mut pinned) = (0, 0);
        let mut particle = None;
        for start in 0..self.sentence.tokens.len() {
            let is_free = start >= taken && particle != Some(start);
            if start < pinned || !is_free && least_odds.is_none() {
                continue;
            }
            self.propose(index, fst, start, least_odds);
            let mut may_be_target = is_free;
            let place = window.targets.len() - usize::from(start < taken && !window.targets.is_empty());
            for proposal in &self.proposals {
                let (first, last) =
                    (&self.sentence.tokens[start].span, &self.sentence.tokens[proposal.last].span);
                let site = Site {
                    span: if proposal.is_split { first.clone() } else { first.start..last.end },
                    particle: if proposal.is_split { last.clone() } else { 0..0 },
                    tokens: [origin + start, origin + proposal.last],
                    token: None,
                    wanted,
                    place,
                };
                let is_target = may_be_target && proposal.is_accepted;
                if site.push(index, proposal, is_target, least_odds.is_some(), window) && is_target {
                    may_be_target = false;
                    if proposal.is_split {
                        particle = Some(proposal.last);
                    } else {
                        taken = proposal.last + 1;
                    }
                }
                if proposal.odds.is_none() && !proposal.is_split {
                    pinned = proposal.last + 1;
                }
            }
        }
    }

    /// Lists the readings that start at a token, longest first.
    fn propose(&mut self, index: &Index, fst: Option<&Fst<&[u8]>>, start: usize, least_odds: Option<f32>) {
        let Self { sentence, pins, proposals, .. } = self;
        let tokens = &sentence.tokens;
        proposals.clear();
        if let Some((span, sense)) = pins.over(tokens[start].span.clone()) {
            let last = tokens.partition_point(|token| token.span.start < span.end) - 1;
            let role = if last > start { Role::Entry } else { Role::Literal };
            return proposals.push(Proposal {
                role,
                ..Proposal::settled(index.word_of(*sense), Filter::Pinned(*sense), last)
            });
        }
        if sentence.is_foreign {
            return;
        }
        if let Some((fst, models)) = fst.zip(index.front_end.get()) {
            Phrases { index, fst, sentence }.propose(&models.phrases, start, proposals);
        }
        proposals.extend(gaps::split_verb(index, sentence, start));
        for entry in proposals.iter_mut() {
            if let Some(sense) = pins.of_word(index, entry.word) {
                *entry = Proposal { filter: Filter::Pinned(sense), odds: None, is_accepted: true, ..*entry };
            }
        }
        proposals.retain(|entry| {
            let span = if entry.is_split {
                tokens[entry.last].span.clone()
            } else {
                tokens[start].span.start..tokens[entry.last].span.end
            };
            let has_odds = least_odds.is_some_and(|least| entry.odds >= Some(least));
            (entry.is_accepted || has_odds) && pins.over(span).is_none()
        });
        proposals::push_literals(index, sentence, start, pins, least_odds, proposals);
    }
}
