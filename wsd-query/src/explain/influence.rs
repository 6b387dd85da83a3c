//! A word's effect on another is what the other's chosen sense loses when the method runs without it.

use std::ops::Range;

use super::tagged::Tagged;
use crate::Error;
use crate::method::{Choices, Hearing, Scorer};
use crate::text::{Reading, Window};

/// How many content words away an effect is looked for. Those further off count little one by one.
const REACH: usize = 12;
const MOST_INFLUENCES: usize = 4;
const LEAST_EFFECT: f32 = 0.0005;

/// What some tokens add to a word's chosen sense.
#[derive(Debug, Clone)]
pub struct Effect {
    /// Their bytes.
    pub span: Range<usize>,
    /// The word of the answer that they are, unless they got no sense.
    pub word: Option<usize>,
    pub size: f32,
}

/// Something that can be left out.
struct Absentee {
    span: Range<usize>,
    tokens: [usize; 2],
    /// The place among the targets of the word that it is, or else of the next.
    place: usize,
    is_target: bool,
}

/// Per word: the effects that count most, strongest first. `asked` is in order.
pub fn effects(tagged: Tagged, scorer: &mut Scorer, asked: &[usize]) -> Result<Vec<Vec<Effect>>, Error> {
    let words = &tagged.choices.words;
    let hearing = scorer.registration().hearing;
    let mut effects = vec![Vec::new(); words.len()];
    let mut rescored = Choices::default();
    for absent in absentees(tagged.window, hearing) {
        let is_moved = |&word: &usize| {
            let reading = &words[word].reading;
            let can_hear = hearing != Hearing::Sentence
                || tagged.window.sentences[words[word].sentence].targets.contains(&absent.place);
            let has_choice = words[word].candidates.len() > 1;
            can_hear
                && has_choice
                && reading.place.abs_diff(absent.place) <= REACH
                && !reading.touches(&absent.span)
        };
        let moved = Vec::from_iter(asked.iter().copied().filter(is_moved));
        if moved.is_empty() {
            continue;
        }
        let (rest, gap) = without(tagged, &absent, &moved);
        scorer.score(tagged.engine, &rest, &mut rescored)?;
        for word in moved {
            let chosen = tagged.chosen(word);
            let size = tagged.score(chosen)
                - rescored.scores[if chosen >= gap.end { chosen - gap.len() } else { chosen }];
            if size.abs() >= LEAST_EFFECT {
                let own =
                    words.binary_search_by_key(&absent.span.start, |other| other.reading.span.start).ok();
                effects[word].push(Effect { span: absent.span.clone(), word: own, size });
            }
        }
    }
    for effects in &mut effects {
        effects.sort_by(|a, b| b.size.abs().total_cmp(&a.size.abs()));
        effects.truncate(MOST_INFLUENCES);
    }
    Ok(effects)
}

/// The content words, and for a method that hears them, the other tokens.
fn absentees(window: &Window, hearing: Hearing) -> Vec<Absentee> {
    let targets =
        window.targets.iter().enumerate().filter(|_| hearing != Hearing::Nothing).map(|(place, target)| {
            let [first, last] = target.tokens;
            let tokens = [first, if target.particle.is_empty() { last } else { first }];
            Absentee { span: target.span.clone(), tokens, place, is_target: true }
        });
    let others = window.summaries.iter().enumerate().filter_map(|(token, summary)| {
        let place = window.targets.partition_point(|target| target.span.end <= summary.span.start);
        let is_apart = window.targets.get(place).is_none_or(|target| target.span.start >= summary.span.end);
        is_apart.then(|| Absentee { span: summary.span.clone(), tokens: [token; 2], place, is_target: false })
    });
    targets.chain(others).collect()
}

/// The window with an unknown word in place of `absent`, in which only the `moved` words need be scored, and
/// which of the old window's senses it lacks.
fn without(tagged: Tagged, absent: &Absentee, moved: &[usize]) -> (Window, Range<usize>) {
    let window = tagged.window;
    let words = Vec::from_iter(moved.iter().map(|&word| &tagged.choices.words[word].reading));
    let kept = deciding(&window.readings, words[0].tokens[0], words[words.len() - 1].tokens[0]);
    let mut rest = Window {
        emphasis: Default::default(),
        sentences: window.sentences.clone(),
        targets: window.targets.clone(),
        readings: window.readings[kept.clone()].to_vec(),
        senses: window.senses.clone(),
        terms: window.terms.clone(),
        token_count: window.token_count,
        summaries: window.summaries.clone(),
        keys: window.keys.clone(),
        left_out: Some(absent.tokens[0]..absent.tokens[1] + 1),
    };
    rest.targets.iter_mut().for_each(|target| target.wanted = false);
    for word in words {
        if let Some(target) = rest.targets.get_mut(word.place) {
            target.wanted = true;
        }
    }
    let among_kept = |place: usize| place.clamp(kept.start, kept.end) - kept.start;
    for sentence in &mut rest.sentences {
        sentence.readings = among_kept(sentence.readings.start)..among_kept(sentence.readings.end);
    }
    let gap = if absent.is_target { remove_target(&mut rest, absent) } else { 0..0 };
    (rest, gap)
}

/// The readings that decide the words which start at the tokens `first` to `last`: their rivals, and any that
/// overlap those, and so on.
fn deciding(readings: &[Reading], mut first: usize, mut last: usize) -> Range<usize> {
    let mut start = readings.partition_point(|reading| reading.tokens[0] < first);
    for (place, reading) in readings[..start].iter().enumerate().rev() {
        if reading.tokens[1] >= first {
            (start, first) = (place, reading.tokens[0]);
        }
    }
    let mut end = start;
    for reading in &readings[start..] {
        if reading.tokens[0] > last {
            break;
        }
        (end, last) = (end + 1, last.max(reading.tokens[1]));
    }
    start..end
}

fn remove_target(window: &mut Window, absent: &Absentee) -> Range<usize> {
    let gap = window.targets.remove(absent.place).senses;
    window.senses.drain(gap.clone());
    let renumbered = |place: usize| place - usize::from(place > absent.place);
    let mut kept = 0;
    for sentence in &mut window.sentences {
        sentence.targets = renumbered(sentence.targets.start)..renumbered(sentence.targets.end);
        let count =
            window.readings[sentence.readings.clone()].iter().filter(|reading| reading.senses != gap).count();
        sentence.readings = kept..kept + count;
        kept += count;
    }
    window.readings.retain(|reading| reading.senses != gap);
    for reading in window.targets.iter_mut().chain(&mut window.readings) {
        reading.place = renumbered(reading.place);
        if reading.senses.start >= gap.end {
            reading.senses = reading.senses.start - gap.len()..reading.senses.end - gap.len();
        }
    }
    for term in &mut window.terms {
        match term.target.map(|place| place as usize) {
            Some(place) if place == absent.place => (term.form, term.target) = (0, None),
            place => term.target = place.map(|place| renumbered(place) as u32),
        }
    }
    gap
}
