"""Time other systems on the input that wsd-bench times ours on.

Reads {"sentences": [[{"text", "lemma", "pos"}]], "texts": [str]} from standard input, where only
the words to disambiguate have a lemma and pos. Prints the seconds that one warm pass takes, by peer.
"""

import contextlib
import json
import sys
import time
from collections.abc import Callable
from importlib import import_module
from typing import TypedDict


class Token(TypedDict):
    text: str
    lemma: str | None
    pos: str | None


class Workload(TypedDict):
    sentences: list[list[Token]]
    texts: list[str]


Peer = Callable[[Workload], None]


def nltk_lesk(workload: Workload) -> None:
    lesk = import_module("nltk.wsd").lesk
    for sentence in workload["sentences"]:
        context = [token["text"] for token in sentence]
        for token in sentence:
            if token["lemma"]:
                lesk(context, token["lemma"], token["pos"])


def nltk_tagger(workload: Workload) -> None:
    nltk = import_module("nltk")
    for text in workload["texts"]:
        nltk.pos_tag_sents(map(nltk.word_tokenize, nltk.sent_tokenize(text)))


def pywsd(workload: Workload) -> None:
    nltk, disambiguate = import_module("nltk"), import_module("pywsd").disambiguate
    for text in workload["texts"]:
        for sentence in nltk.sent_tokenize(text):
            disambiguate(sentence)


def best_seconds(peer: Peer, workload: Workload, passes: int) -> float:
    """The fastest pass, which leaves out the loading of the peer's data."""
    times = []
    for _ in range(passes):
        start = time.perf_counter()
        peer(workload)
        times.append(time.perf_counter() - start)
    return min(times)


def main() -> None:
    workload: Workload = json.load(sys.stdin.buffer)
    with contextlib.redirect_stdout(sys.stderr):
        seconds = {
            peer.__name__: best_seconds(peer, workload, passes)
            for peer, passes in [(nltk_lesk, 10), (nltk_tagger, 5), (pywsd, 3)]
        }
    json.dump(seconds, sys.stdout)


if __name__ == "__main__":
    main()
