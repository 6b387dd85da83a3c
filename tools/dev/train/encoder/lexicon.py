"""WordNet and the distinct tokens, as `wsd-train export` wrote them."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]

# The engine's `Shape`.
LOWER, CAPITALISED, UPPER = 0, 1, 2
SHAPES = 6
# The low two bits of a word's number are its part of speech.
NOUN = 0


def read_lines(path: Path) -> Iterator[Any]:
    with path.open(encoding="utf-8") as lines:
        yield from map(json.loads, lines)


def spread(starts: Integers, lengths: Integers) -> tuple[Integers, Integers]:
    """Return every place in some ranges, and for each the number of its range."""
    owners = np.repeat(np.arange(len(starts)), lengths)
    return np.arange(len(owners)) + (starts - np.cumsum(lengths) + lengths)[owners], owners


@dataclass
class Rows:
    """Rows of integers of varying length, stored end to end."""

    bounds: Integers
    items: Integers

    @classmethod
    def of(cls, rows: Sequence[Sequence[int]]) -> "Rows":
        return cls(np.cumsum([0, *map(len, rows)]), np.fromiter(chain.from_iterable(rows), np.int64))

    def lengths(self, rows: Integers) -> Integers:
        return self.bounds[rows + 1] - self.bounds[rows]

    def take(self, rows: Integers) -> tuple[Integers, Integers]:
        """Return the rows' items, and for each the place of its row in `rows`."""
        places, owners = spread(self.bounds[rows], self.lengths(rows))
        return self.items[places], owners


class Lexicon:
    """Synsets, words and forms by their numbers."""

    def __init__(self, folder: Path) -> None:
        self.synsets = list(read_lines(folder / "synsets.jsonl"))
        self.tags: list[str] = list(read_lines(folder / "tags.jsonl"))
        self.words = {word["number"]: word for word in read_lines(folder / "words.jsonl")}
        # "No sense" has a vector too, after the synsets'.
        self.no_sense = len(self.synsets)
        senses = [self.words.get(number, {"senses": []})["senses"] for number in range(max(self.words) + 1)]
        self.synsets_of = Rows.of([[synset for synset, _ in row] for row in senses])

        forms = list(read_lines(folder / "forms.jsonl"))
        self.keys: list[str] = [form["key"] for form in forms]
        self.full_is, self.contracted_is = self.keys.index("is"), self.keys.index("'s")
        self.pieces = Rows.of([form["pieces"] or [UNKNOWN] for form in forms])
        self.words_of = Rows.of([form["words"] for form in forms])
        self.shapes = np.array([form["shape"] for form in forms])
        self.listings = np.array([form["listing"] for form in forms])
        self.gists = np.array([self.no_sense if form["gist"] is None else form["gist"] for form in forms])

    def tag_set(self, *names: str) -> int:
        return sum(1 << self.tags.index(name) for name in names)


# Pieces of BERT's vocabulary.
UNKNOWN, START, END, MASK = 100, 101, 102, 103
