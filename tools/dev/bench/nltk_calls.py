"""Time each call of `wsd_query.nltk` beside NLTK's, warm, and the way from `import` to the first answer.

Needs NLTK with its `wordnet` and `wordnet_ic` data, and a release build of the package. A figure is the fastest of
several passes, in which the two take turns, less the time of an empty loop.
"""

import argparse
import random
import subprocess
import sys
import timeit
from importlib import import_module
from typing import Any

from wsd_query import nltk as layer

SIDES = {"ours": "wsd_query.nltk", "NLTK": "nltk.corpus"}
FIRST_ANSWER = """
import time
start = time.perf_counter()
from {module} import wordnet
wordnet.synsets("dog")[0].definition()
print(time.perf_counter() - start)
"""

# `a` and `b` are two nouns or two verbs, `lemma` is the first of `a`, and the other names are facts of those.
CALLS = """
wn.synsets(word); wn.synsets(word, pos); wn.lemmas(word); wn.synset(name); wn.lemma(lemma_name); wn.lemma_from_key(key)
wn.synset_from_pos_and_offset(pos, offset); wn.morphy(inflected); wn.synonyms(word); lemmatizer.lemmatize(inflected, pos)
a.name(); a.pos(); a.offset(); a.lexname(); a.definition(); a.examples(); a.lemmas(); a.lemma_names(); a.frame_ids()
hash(a); a == b; a < b; repr(a); a.hypernyms(); a.hyponyms(); a.part_meronyms(); a.root_hypernyms(); a.min_depth()
a.max_depth(); a.hypernym_paths(); a.hypernym_distances(); list(a.closure(up)); a.tree(up); a.acyclic_tree(up); a.mst(up)
a.common_hypernyms(b); a.lowest_common_hypernyms(b); a.shortest_path_distance(b); a.path_similarity(b)
a.lch_similarity(b); a.wup_similarity(b); a.res_similarity(b, ic); a.jcn_similarity(b, ic); a.lin_similarity(b, ic)
lemma.name(); lemma.key(); lemma.synset(); lemma.count(); lemma.antonyms(); lemma.derivationally_related_forms()
lemma.frame_ids(); lemma.frame_strings(); lesk(sentence, word)
"""
WHOLE = ["list(wn.all_synsets('v'))", "list(wn.all_lemma_names('n'))", "wordnet_ic.ic('ic-semcor.dat')"]
FIELDS = "a, b, lemma, word, inflected, pos, name, lemma_name, key, offset, sentence"


def first_answer(module: str) -> float:
    command = [sys.executable, "-c", FIRST_ANSWER.format(module=module)]
    return float(subprocess.run(command, capture_output=True, check=True).stdout)


def pairs(count: int) -> list[list[str]]:
    """Names of synsets that are tagged in the concordances, as those in use are."""
    generator = random.Random(0)
    used = [
        [synset.name() for synset in layer.wordnet.all_synsets(pos) if synset.lemmas()[0].count()]
        for pos in "nnv"
    ]
    return [generator.sample(used[number % len(used)], 2) for number in range(count)]


def namespace(side: str, names: list[list[str]]) -> dict[str, Any]:
    module: Any = import_module(SIDES[side])
    tools: Any = module if side == "ours" else import_module("nltk")
    rows = []
    for first, second in names:
        a, b = module.wordnet.synset(first), module.wordnet.synset(second)
        lemma = a.lemmas()[0]
        word = lemma.name().lower()
        sentence = [word, *b.definition().split()]
        facts = word, f"{word}s", a.pos(), first, f"{first}.{lemma.name()}", lemma.key(), a.offset(), sentence
        rows.append((a, b, lemma, *facts))
    return {
        "rows": rows,
        "wn": module.wordnet,
        "wordnet_ic": module.wordnet_ic,
        "ic": module.wordnet_ic.ic("ic-semcor.dat"),
        "lemmatizer": tools.WordNetLemmatizer(),
        "lesk": (module if side == "ours" else import_module("nltk.wsd")).lesk,
        "up": lambda synset: synset.hypernyms(),
    }


def fastest(statement: str, namespaces: list[dict[str, Any]], passes: int) -> list[float]:
    times = [
        [timeit.timeit(statement, globals=names, number=1) for names in namespaces] for _ in range(passes)
    ]
    return [min(side) for side in zip(*times, strict=True)]


def print_row(call: str, ours: float, theirs: float) -> None:
    print(f"| {call} | {ours * 1e6:,.3f} | {theirs * 1e6:,.3f} | {theirs / ours:.1f}x |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=1000)
    parser.add_argument("--passes", type=int, default=7)
    arguments = parser.parse_args()
    names = pairs(arguments.pairs)
    namespaces = [namespace(side, names) for side in SIDES]

    print("| call | µs | NLTK's | against NLTK |\n|---|--:|--:|--:|")
    starts = (min(first_answer(module) for _ in range(arguments.passes)) for module in SIDES.values())
    print_row("from `import` to the first answer", *starts)
    empty = min(fastest(f"for {FIELDS} in rows: pass", namespaces, arguments.passes))
    for call in CALLS.strip().replace("\n", "; ").split("; "):
        both = fastest(f"for {FIELDS} in rows: {call}", namespaces, arguments.passes)
        print_row(f"`{call}`", *((seconds - empty) / len(names) for seconds in both))
    for call in WHOLE:
        print_row(f"`{call}`", *fastest(call, namespaces, arguments.passes))


if __name__ == "__main__":
    main()
