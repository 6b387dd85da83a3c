//! The words of a sentence that the engine tokenised: pinned spans, multiword entries, single tokens.

use fst::raw::Fst;

use super::FrontEnd;
use crate::index::Index;
use crate::text::Window;
use crate::text::candidates;
use crate::text::filter::Filter;
use crate::text::phrases::{Phrases, separated_verb};

impl FrontEnd {
    pub(super) fn push_entries(&self, index: &Index, fst: Option<&Fst<&[u8]>>, window: &mut Window) {
        let sentence = &self.sentence;
        let phrases = fst.map(|fst| Phrases { index, fst, sentence }).zip(index.front_end.get());
        let (mut start, mut particle) = (0, None);
        while start < sentence.tokens.len() {
            let phrase =
                phrases.as_ref().and_then(|(phrases, models)| phrases.choose(&models.phrases, start));
            let span = |end: usize| sentence.tokens[start].span.start..sentence.tokens[end - 1].span.end;
            if let Some((pinned, sense)) = self.pins.over(span(start + 1)) {
                let end = sentence.tokens.partition_point(|token| token.span.start < pinned.end);
                self.push_target(
                    index,
                    Some((index.word_of(*sense), Filter::Pinned(*sense))),
                    span(end),
                    None,
                    true,
                    window,
                );
                start = end;
                continue;
            }
            let phrase = phrase.filter(|&(_, end)| self.pins.over(span(end)).is_none());
            let separated = separated_verb(index, sentence, start).filter(|_| phrase.is_none());
            particle = separated.map(|(_, place)| place).or(particle);
            let end = phrase.map_or(start + 1, |(_, end)| end);
            let entry = phrase.or(separated).map(|(word, _)| (word, Filter::All));
            let entry = entry
                .or_else(|| candidates::entry(index, sentence, start).filter(|_| particle != Some(start)));
            self.push_target(index, entry, span(end), None, true, window);
            start = end;
        }
    }
}
