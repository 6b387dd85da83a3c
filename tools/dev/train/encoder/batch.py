"""Windows as tensors, with the choices that a model is asked to make in them."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from .lexicon import CAPITALISED, LOWER, SHAPES, UPPER, Integers, Lexicon, spread
from .text import NO_WORD, Text

# People type without capitals, and headlines have nothing else.
LOWER_CASE_SHARE = 0.12
TITLE_CASE_SHARE = 0.02
UPPER_CASE_SHARE = 0.01
# Each shape, inside a sentence and opening one.
LOOKS = 2 * SHAPES


@dataclass
class Choices:
    """Spans of tokens, and end to end the synsets among which each chooses."""

    first: Tensor
    last: Tensor
    synsets: Tensor
    owners: Tensor


@dataclass
class Labelled(Choices):
    """Choices with known answers."""

    right: Tensor
    # Whether a candidate is a sense of the right lemma in the right part of speech.
    of_word: Tensor
    weights: Tensor


class Batch:
    """The tokens of some windows, end to end."""

    def __init__(
        self, lexicon: Lexicon, text: Text, windows: Integers, random: np.random.Generator | None = None
    ) -> None:
        """With `random`, letter case is varied."""
        self.lexicon, self.text = lexicon, text
        self.lengths = windows[:, 1] - windows[:, 0]
        self.places, self.rows = spread(windows[:, 0], self.lengths)
        self.columns = self.places - windows[self.rows, 0]
        self.room = windows[self.rows, 1] - self.places
        self.forms = text.forms[self.places].astype(np.int64)

        shapes = lexicon.shapes[self.forms]
        if random is not None:
            is_word = shapes <= UPPER
            # A fragment's first word had no capital in its sentence.
            opens_fragment = (self.columns == 0) & ~text.opens[self.places] & (shapes == LOWER)
            shapes[opens_fragment & (random.random(len(shapes)) < 0.5)] = CAPITALISED
            shares = np.cumsum([LOWER_CASE_SHARE, TITLE_CASE_SHARE, UPPER_CASE_SHARE])
            recased = np.searchsorted(shares, random.random(len(windows)))[self.rows]
            shapes = np.where(is_word & (recased <= UPPER), recased, shapes)
        self.looks = torch.from_numpy(2 * shapes + (text.opens[self.places] | (self.columns == 0)))

    def tags(self) -> tuple[Tensor, Tensor]:
        """Return the tokens whose tags are known, and which tags each may have."""
        sets = self.text.tags[self.places]
        tagged = np.flatnonzero(sets)
        allowed = sets[tagged, None] >> np.arange(len(self.lexicon.tags)) & 1
        return torch.from_numpy(tagged), torch.from_numpy(allowed.astype(bool))

    def readings(self) -> Choices:
        """Every token that WordNet lists, with the senses of all its lemmas and with no sense."""
        tokens = np.flatnonzero(self.lexicon.words_of.lengths(self.forms))
        words, choosers = self.lexicon.words_of.take(self.forms[tokens])
        synsets, owners, _ = self.with_no_sense(words, choosers, len(tokens))
        return Choices(*map(torch.from_numpy, (tokens, tokens, synsets, owners)))

    def entries(self) -> tuple[Choices, Tensor]:
        """Return the multiword entries that the tokens spell, and whether each is meant."""
        text = self.text
        entries, first = text.entries_at.take(self.places)
        fits = text.entry_lengths[entries] <= self.room[first]
        entries, first = entries[fits], first[fits]
        synsets, owners = self.lexicon.synsets_of.take(text.entry_words[entries])
        last = first + text.entry_lengths[entries] - 1
        choices = Choices(*map(torch.from_numpy, (first, last, synsets, owners)))
        return choices, torch.from_numpy(text.entry_meant[entries])

    def labelled(self, label_weights: np.typing.NDArray[np.float32]) -> Labelled:
        """The labelled spans. A single token chooses among all its readings, and the label's word."""
        text, lexicon = self.text, self.lexicon
        first = np.flatnonzero(text.label_at[self.places] >= 0)
        labels = text.label_at[self.places[first]].astype(np.int64)
        has_choice = (text.label_words[labels] != NO_WORD) | (lexicon.words_of.lengths(self.forms[first]) > 0)
        kept = has_choice & (text.label_lengths[labels] <= self.room[first])
        first, labels = first[kept], labels[kept]
        given, lengths = text.label_words[labels], text.label_lengths[labels]

        words, choosers = lexicon.words_of.take(self.forms[first])
        is_rival = (words != given[choosers]) & (lengths[choosers] == 1)
        words = np.concatenate([words[is_rival], given[given != NO_WORD]])
        choosers = np.concatenate([choosers[is_rival], np.flatnonzero(given != NO_WORD)])
        synsets, owners, words = self.with_no_sense(words, choosers, len(labels))

        answers, askers = text.right.take(labels)
        stride = lexicon.no_sense + 1
        right = np.isin(owners * stride + synsets, askers * stride + answers)
        right |= (words == NO_WORD) & (given[owners] == NO_WORD)
        of_word = right | (words == given[owners])
        fields = (first, first + lengths - 1, synsets, owners, right, of_word, label_weights[labels])
        return Labelled(*map(torch.from_numpy, fields))

    def with_no_sense(self, words: Integers, choosers: Integers, count: int) -> tuple[Integers, ...]:
        """Return the synsets of some words and a "no sense" for each chooser, with their choosers and words."""
        synsets, sources = self.lexicon.synsets_of.take(words)
        return (
            np.concatenate([synsets, np.full(count, self.lexicon.no_sense)]),
            np.concatenate([choosers[sources], np.arange(count)]),
            np.concatenate([words[sources], np.full(count, NO_WORD)]),
        )


def label_weights(lexicon: Lexicon, text: Text) -> np.typing.NDArray[np.float32]:
    """Weigh the labels of common senses down, or the models would learn little but their counts."""
    counts = {
        (word["number"], synset): count for word in lexicon.words.values() for synset, count in word["senses"]
    }
    firsts = text.right.items[np.minimum(text.right.bounds[:-1], len(text.right.items) - 1)]
    pairs = zip(text.label_words.tolist(), firsts.tolist(), strict=True)
    return ((1 + np.array([counts.get(pair, 200) for pair in pairs]) / 20) ** -0.3).astype(np.float32)
