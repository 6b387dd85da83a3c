//! An automaton for the strings within a few edits of a word (optimal string alignment, over bytes).
//!
//! It is Wu and Manber's bit-parallel one, with swaps: bit `i` of level `e` says that the input so far is
//! within `e` edits of the word's first `i` bytes. Unlike `fst`'s own, it needs no table of states.

use fst::Automaton;

/// Accepts what lies fewer than `LEVELS` edits from the word.
pub(super) struct WithinEdits<const LEVELS: usize> {
    /// Per byte: bit `i + 1` is set where the word has it at `i`.
    places: [u128; 256],
    whole: u128,
}

#[derive(Clone, Copy)]
pub(super) struct State<const LEVELS: usize> {
    reached: [u128; LEVELS],
    /// What is reached if the next byte is the one that the last byte jumped over.
    half_swapped: [u128; LEVELS],
}

impl<const LEVELS: usize> WithinEdits<LEVELS> {
    /// `None` for an empty word, or one of more than 127 bytes.
    pub fn new(word: &str) -> Option<Self> {
        (1..u128::BITS as usize).contains(&word.len()).then(|| {
            let mut places = [0; 256];
            word.bytes().enumerate().for_each(|(place, byte)| places[usize::from(byte)] |= 2 << place);
            Self { places, whole: 1 << word.len() }
        })
    }
}

impl<const LEVELS: usize> Automaton for WithinEdits<LEVELS> {
    type State = State<LEVELS>;

    fn start(&self) -> Self::State {
        State { reached: std::array::from_fn(|edits| (2 << edits) - 1), half_swapped: [0; LEVELS] }
    }

    fn is_match(&self, state: &Self::State) -> bool {
        state.reached[LEVELS - 1] & self.whole != 0
    }

    fn can_match(&self, state: &Self::State) -> bool {
        state.reached[LEVELS - 1] != 0
    }

    fn accept(&self, old: &Self::State, byte: u8) -> Self::State {
        let places = self.places[usize::from(byte)];
        let mut new =
            State { reached: old.reached.map(|bits| bits << 1 & places), half_swapped: [0; LEVELS] };
        for level in 1..LEVELS {
            let added = old.reached[level - 1];
            let (changed, dropped) = (added << 1, new.reached[level - 1] << 1);
            new.reached[level] |= added | changed | dropped | old.half_swapped[level] & places << 1;
            new.half_swapped[level] = added << 2 & places;
        }
        new
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn distance(a: &[u8], b: &[u8]) -> usize {
        let ([x, a_rest @ ..], [y, b_rest @ ..]) = (a, b) else { return a.len() + b.len() };
        let swapped =
            (a_rest.first() == Some(y) && b_rest.first() == Some(x)).then(|| distance(&a[2..], &b[2..]));
        let edited = [distance(a_rest, b), distance(a, b_rest)].into_iter().chain(swapped);
        edited.map(|rest| rest + 1).fold(distance(a_rest, b_rest) + usize::from(x != y), usize::min)
    }

    fn accepts(automaton: impl Automaton, text: &str) -> bool {
        let step = |state, byte| automaton.can_match(&state).then(|| automaton.accept(&state, byte));
        text.bytes().try_fold(automaton.start(), step).is_some_and(|state| automaton.is_match(&state))
    }

    #[test]
    fn agrees_with_the_definition_on_all_short_strings() {
        let spell = |length, code: u32| {
            (0..length).map(move |at| ['a', 'b', 'c'][(code / 3_u32.pow(at) % 3) as usize])
        };
        let strings: Vec<String> = (1..=5)
            .flat_map(|length| (0..3_u32.pow(length)).map(move |code| spell(length, code).collect()))
            .collect();
        for (word, text) in strings.iter().flat_map(|word| strings.iter().map(move |text| (word, text))) {
            let edits = distance(word.as_bytes(), text.as_bytes());
            assert_eq!(accepts(WithinEdits::<2>::new(word).unwrap(), text), edits <= 1, "{word} {text}");
            assert_eq!(accepts(WithinEdits::<3>::new(word).unwrap(), text), edits <= 2, "{word} {text}");
        }
    }
}
