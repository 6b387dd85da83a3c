"""Time NLTK's similarity measures on the pairs that wsd-bench times ours on.

Reads [[synset name, synset name]] from standard input. Prints the seconds per pair, by measure.
"""

import json
import sys
import timeit
from collections.abc import Callable
from importlib import import_module


def main() -> None:
    corpus = import_module("nltk.corpus")
    wordnet, counts = corpus.wordnet, corpus.wordnet_ic.ic("ic-semcor-add1.dat")
    pairs = [(wordnet.synset(a), wordnet.synset(b)) for a, b in json.load(sys.stdin.buffer)]

    def seconds(measure: Callable[..., float], *extra: object) -> float:
        """The fastest pass, which leaves out the loading of the synsets' ancestors."""
        passes = timeit.repeat(lambda: [measure(a, b, *extra) for a, b in pairs], number=1, repeat=4)
        return min(passes) / len(pairs)

    times = {
        "path": seconds(wordnet.path_similarity),
        "lch": seconds(wordnet.lch_similarity),
        "wup": seconds(wordnet.wup_similarity),
        "resnik": seconds(wordnet.res_similarity, counts),
        "lin": seconds(wordnet.lin_similarity, counts),
        "jcn": seconds(wordnet.jcn_similarity, counts),
    }
    json.dump(times, sys.stdout)


if __name__ == "__main__":
    main()
