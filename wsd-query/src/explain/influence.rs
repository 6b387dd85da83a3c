//! A word's effect on another is what the other's chosen sense loses when the method runs without it.

use super::Tagged;
use crate::Error;
use crate::method::{Hearing, Scorer};
use crate::text::{SentenceSpan, Target, Term, Window};

/// How many content words away an effect is looked for. Those further off count little one by one.
const REACH: usize = 40;
const MOST_INFLUENCES: usize = 4;
const LEAST_EFFECT: f32 = 0.0005;

/// Per word: the other words that count most with their effects, strongest first. `asked` is in order.
pub fn effects(
    tagged: Tagged,
    scorer: &mut Scorer,
    asked: &[usize],
) -> Result<Vec<Vec<(usize, f32)>>, Error> {
    let window = tagged.window;
    let hearing = scorer.registration().hearing;
    let (mut effects, mut scores) = (vec![Vec::new(); window.targets.len()], Vec::new());
    for sentence in window.sentences.iter().filter(|_| hearing != Hearing::Nothing) {
        for absent in sentence.targets.clone() {
            let is_moved = |word: usize| {
                let can_hear = hearing == Hearing::Passage || sentence.targets.contains(&word);
                word != absent
                    && word.abs_diff(absent) <= REACH
                    && can_hear
                    && window.targets[word].has_choice()
            };
            let moved = Vec::from_iter(asked.iter().copied().filter(|&word| is_moved(word)));
            if moved.is_empty() {
                continue;
            }
            let rest = without(window, absent, &moved);
            scorer.score(tagged.index(), &rest, &mut scores)?;
            for word in moved {
                let (chosen, gap) = (tagged.chosen(word), window.targets[absent].senses.len());
                let effect =
                    tagged.scores[chosen] - scores[if word > absent { chosen - gap } else { chosen }];
                effects[word].extend((effect.abs() >= LEAST_EFFECT).then_some((absent, effect)));
            }
        }
    }
    for effects in &mut effects {
        effects.sort_by(|a: &(usize, f32), b| b.1.abs().total_cmp(&a.1.abs()));
        effects.truncate(MOST_INFLUENCES);
    }
    Ok(effects)
}

/// The window with an unknown word in place of `absent`, and with only the `wanted` words to score.
fn without(window: &Window, absent: usize, wanted: &[usize]) -> Window {
    let gap = window.targets[absent].senses.clone();
    let renumbered = |word: usize| word - usize::from(word > absent);
    let sentence = |old: &SentenceSpan| SentenceSpan {
        targets: renumbered(old.targets.start)..renumbered(old.targets.end),
        ..old.clone()
    };
    let target = |(word, old): (usize, &Target)| {
        let shift = if word > absent { gap.len() } else { 0 };
        let senses = old.senses.start - shift..old.senses.end - shift;
        Target { senses, wanted: wanted.binary_search(&word).is_ok(), ..old.clone() }
    };
    let term = |old: &Term| match old.target.map(|word| word as usize) {
        Some(word) if word == absent => Term { form: 0, target: None, ..*old },
        word => Term { target: word.map(|word| renumbered(word) as u32), ..*old },
    };
    Window {
        emphasis: Default::default(),
        sentences: window.sentences.iter().map(sentence).collect(),
        targets: window.targets.iter().enumerate().filter(|(word, _)| *word != absent).map(target).collect(),
        senses: [&window.senses[..gap.start], &window.senses[gap.end..]].concat(),
        terms: window.terms.iter().map(term).collect(),
    }
}
