"""Time NLTK's look-ups. Reads [[lemma, pos]] from standard input; prints seconds per word, warm."""

import json
import sys
import timeit
from collections.abc import Callable
from importlib import import_module

wordnet = import_module("nltk.corpus").wordnet


def synsets(lemma: str, _: str) -> object:
    return wordnet.synsets(lemma)


def synsets_of_pos(lemma: str, pos: str) -> object:
    return wordnet.synsets(lemma, pos)


def records_of_pos(lemma: str, pos: str) -> object:
    """Without counts, for which NLTK searches a file each time."""
    return [
        (found.offset(), found.lexname(), found.definition(), found.examples(), found.lemma_names())
        for found in wordnet.synsets(lemma, pos)
    ]


def seconds(task: Callable[[str, str], object], words: list[tuple[str, str]]) -> float:
    return min(timeit.repeat(lambda: [task(*word) for word in words], number=1, repeat=5)) / len(words)


def main() -> None:
    words = json.load(sys.stdin.buffer)
    tasks = [synsets, synsets_of_pos, records_of_pos]
    json.dump({task.__name__: seconds(task, words) for task in tasks}, sys.stdout)


if __name__ == "__main__":
    main()
