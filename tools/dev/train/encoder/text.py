"""The corpora as one run of tokens, and windows of whole sentences in it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np

from .lexicon import Integers, Rows, read_lines

# A window has whole sentences up to one of these lengths, so that the models meet little context and much.
WINDOW_TOKENS = (1, 28, 56, 100)
WINDOW_SHARES = (0.15, 0.3, 0.35, 0.2)
MAX_TOKENS = 100
# Every so many documents of these corpora are never trained on.
HELD_OUT = {"semcor": 30, "noad": 12, "masc": 12, "written": 20}
NO_WORD = -1
UNJUDGED = -1


@dataclass
class Corpus:
    """For each document: where its sentences start, and last where it ends."""

    training: list[Integers]
    held_out: list[Integers]


class Text:
    """What is known of each token. Places count from the start of the first corpus."""

    def __init__(self, folder: Path, names: Iterable[str]) -> None:
        self.corpora: dict[str, Corpus] = {}
        self.origins: dict[str, int] = {}
        forms, tags, labels, entries = [], [], [], []
        right = []
        origin = 0
        for name in names:
            corpus = self.corpora[name] = Corpus([], [])
            self.origins[name] = origin
            for number, document in enumerate(read_lines(folder / f"{name}.jsonl")):
                is_held = name in HELD_OUT and number % HELD_OUT[name] == 1
                bounds = origin + np.array([*document["sentences"], len(document["forms"])])
                (corpus.held_out if is_held else corpus.training).append(bounds)
                forms += document["forms"]
                tags += [(origin + place, allowed) for place, allowed in document["tags"]]
                for start, end, word, synsets in document["labels"]:
                    labels.append((origin + start, end - start, NO_WORD if word is None else word))
                    right.append(synsets)
                for start, end, word, meant in document["entries"]:
                    entries.append((origin + start, end - start, word, UNJUDGED if meant is None else meant))
                origin = int(bounds[-1])

        self.forms = np.array(forms, np.int32)
        self.opens = np.zeros(origin + 1, bool)
        for corpus in self.corpora.values():
            self.opens[np.concatenate(corpus.training + corpus.held_out)] = True
        self.tags = np.zeros(origin, np.int32)
        tagged, allowed = np.array(tags, np.int64).reshape(-1, 2).T
        self.tags[tagged] = allowed & 0x7FFF_FFFF

        label_starts, self.label_lengths, self.label_words = np.array(labels, np.int64).reshape(-1, 3).T
        self.label_at = np.full(origin, -1, np.int32)
        self.label_at[label_starts] = np.arange(len(label_starts))
        self.right = Rows.of(right)

        starts, self.entry_lengths, self.entry_words, self.entry_meant = np.array(entries).reshape(-1, 4).T
        self.entries_at = Rows(np.searchsorted(starts, np.arange(origin + 1)), np.arange(len(starts)))

    def windows(self, name: str, share: float, random: np.random.Generator) -> Integers:
        """Return the starts and ends of a random share of a corpus. A share above 1 repeats it."""
        documents = self.corpora[name].training * int(np.ceil(share))
        windows = np.array([window for bounds in documents for window in cut(bounds, random)])
        return windows[random.random(len(windows)) < share / np.ceil(share)]

    def held_out(self, name: str) -> Integers:
        random = np.random.default_rng(0)
        return np.array([window for bounds in self.corpora[name].held_out for window in cut(bounds, random)])


def cut(bounds: Integers, random: np.random.Generator) -> Iterator[tuple[int, int]]:
    """Cut a document into windows. A sentence that is too long for any is cut too."""
    limits = iter(random.choice(WINDOW_TOKENS, len(bounds), p=WINDOW_SHARES) if len(bounds) > 2 else [1])
    start, limit = int(bounds[0]), next(limits)
    for opening, end in pairwise(bounds.tolist()):
        if opening > start and end - start > limit:
            yield start, opening
            start, limit = opening, next(limits)
        while end - start > MAX_TOKENS:
            yield start, start + MAX_TOKENS
            start += MAX_TOKENS
    yield start, int(bounds[-1])


def group(windows: Integers, lengths: Integers, size: int, random: np.random.Generator) -> list[Integers]:
    """Put windows of like length together in batches of about `size`, in a random order."""
    # A few shapes of batch serve all, since the matrix library prepares for each anew.
    padded = round_up(lengths)
    batches: list[Integers] = []
    for length in np.unique(padded):
        alike = random.permutation(windows[padded == length])
        rows = max(size // int(length), 1)
        batches += np.split(alike, range(rows, len(alike), rows))
    return [batches[place] for place in random.permutation(len(batches))]


def round_up(lengths: Integers) -> Integers:
    step = np.where(lengths <= 32, 2, 4)
    return -(-lengths // step) * step


def plain_corpora(folder: Path) -> list[str]:
    """Return the names of the corpora that have no labels."""
    return sorted(path.stem for path in folder.glob("text-*.jsonl"))
