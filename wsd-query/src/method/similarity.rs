//! `similarity`: a graph of a sentence's senses, weighted by how alike they are, after Sinha and
//! Mihalcea (2007).

use crate::Measure;
use crate::index::Index;
use crate::rank::{Graph, Link};
use crate::similarity::Measures;
use crate::text::{Target, Window};

/// Builds the graph whose vertices are the candidates of `words`, in order.
///
/// Senses of different lemmas at most `reach` content words apart are joined by their similarity, if it
/// is above zero, as a share of the graph's greatest.
pub fn build(
    index: &Index,
    window: &Window,
    words: &[Target],
    measure: Measure,
    reach: u32,
    measures: &mut Measures,
    graph: &mut Graph,
) {
    let start = words[0].senses.start;
    graph.reset(words[words.len() - 1].senses.end - start);
    graph.similarities = true;
    for (place, word) in words.iter().enumerate() {
        let later = &words[place + 1..words.len().min(place + 1 + reach as usize)];
        let differs = |other: &Target| other.word.spelling() != word.word.spelling();
        // Neighbouring words' senses are consecutive, so one call covers a run of them.
        for run in later.split(|other| !differs(other)).filter(|run| !run.is_empty()) {
            let others = run[0].senses.start..run[run.len() - 1].senses.end;
            for own in word.senses.clone() {
                measures.row(
                    index,
                    measure,
                    window.senses[own],
                    &window.senses[others.clone()],
                    |other, value| {
                        let (a, b, weight) =
                            ((own - start) as u32, (others.start + other - start) as u32, value as f32);
                        if weight > 0.0 {
                            graph.links.push(Link { a, b, forward: weight, back: weight });
                        }
                    },
                );
            }
        }
    }
    let scale = graph.links.iter().map(|link| link.forward).fold(0.0, f32::max).recip();
    for link in &mut graph.links {
        link.forward *= scale;
        link.back = link.forward;
    }
}
