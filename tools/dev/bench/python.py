"""Time the Python package beside Rust, NLTK and pywsd, in one run. Prints Markdown."""

import contextlib
import random
import subprocess
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any

from wsd_query import Engine

from . import peers
from .timing import arguments, count_tokens, fastest, paragraphs, rate, row, rust, start_table

# pywsd would take minutes over the whole text, so it gets paragraphs from all over it.
PEER_TOKENS = 10_000
CALLS = 3000
SENTENCE = "He cashed a check at the bank"
FIRST_ANSWERS = {
    "wsd_query": f"import wsd_query; wsd_query.Engine().tag({SENTENCE!r})[-1].definition",
    "NLTK's `lesk`": f"from nltk.wsd import lesk; lesk({SENTENCE!r}.split(), 'bank').definition()",
    "pywsd": f"import pywsd; pywsd.disambiguate({SENTENCE!r})[-1][1].definition()",
}


def first_answers() -> None:
    start_table("From `import` to the first answer, in a new process", "system", "time")
    for name, code in FIRST_ANSWERS.items():
        script = f"import time; start = time.perf_counter(); {code}; print(time.perf_counter() - start)"
        outputs = [
            subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
            for _ in range(3)
        ]
        row(name, f"{min(float(output.split()[-1]) for output in outputs) * 1e3:,.1f} ms")


def tagging(engine: Engine, texts: list[str], command: str) -> None:
    def usual_fields() -> None:
        for text in texts:
            for word in engine.tag(text):
                _ = word.start, word.end, word.lemma, word.sense_key, word.score

    def every_field() -> None:
        for text in texts:
            for word in engine.tag(text):
                _ = word.doc, word.sentence, word.start, word.end, word.text, word.lemma, word.pos
                _ = word.sense_key, word.synset, word.sense_number, word.supersense, word.score
                _ = word.definition

    tasks = {
        "Rust: `wsd-query tag --format keys`": rust(command, engine.path, texts),
        "`tag`, reading span, lemma, key and score": usual_fields,
        "`tag`, reading all 13 fields": every_field,
        "`tag_columns`": lambda: engine.tag_columns(texts, threads=1),
    }
    tokens = count_tokens(texts)
    rates = {name: tokens / seconds for name, seconds in zip(tasks, fastest(*tasks.values()), strict=True)}
    sample = texts[:: max(1, tokens // PEER_TOKENS)]
    workload: peers.Workload = {"sentences": [], "texts": sample}
    with contextlib.redirect_stdout(sys.stderr):
        times = fastest(lambda: peers.nltk_tagger(workload), lambda: peers.pywsd(workload))
    rates["NLTK, tokens and tags only"], rates["pywsd"] = (count_tokens(sample) / each for each in times)

    start_table(
        f"Raw text, {tokens:,} tokens on one thread", "call", "tokens/s", "of Rust's", "against pywsd"
    )
    in_rust = next(iter(rates.values()))
    for name, value in rates.items():
        row(name, rate(value), f"{value / in_rust:.0%}", f"{value / rates['pywsd']:.1f}x")


def single_calls(engine: Engine, texts: list[str]) -> None:
    def compare(name: str, ours: Callable[[], object], theirs: Callable[[], object]) -> None:
        own, peer = fastest(ours, theirs)
        row(name, rate(CALLS / own), rate(CALLS / peer), f"{peer / own:.1f}x")

    def compare_measure(measure: Any, call: Callable[..., float], *extra: object) -> None:
        compare(
            f"`similarity(a, b, {measure!r})`",
            lambda: [engine.similarity(a, b, measure) for a, b in pairs],
            lambda: [call(a, b, *extra) for a, b in peer_pairs],
        )

    corpus, draw = import_module("nltk.corpus"), random.Random(1)
    wordnet, counts = corpus.wordnet, corpus.wordnet_ic.ic("ic-semcor-add1.dat")
    found = sorted(
        {(word.lemma, word.pos) for text in texts for word in engine.tag(text, method="first-sense")}
    )
    words: list[tuple[str, Any]] = draw.choices(found, k=CALLS)
    nouns = [synset for lemma, pos in words if pos == "n" for synset in engine.synsets(lemma, pos)]
    pairs = [(draw.choice(nouns), draw.choice(nouns)) for _ in range(CALLS)]
    peer_pairs = [(wordnet.synset(a.name), wordnet.synset(b.name)) for a, b in pairs]

    start_table(
        "One call at a time, with NLTK's synsets loaded", "call", "per second", "NLTK's", "against NLTK"
    )
    compare(
        "`synsets(word)`",
        lambda: [engine.synsets(word) for word, _ in words],
        lambda: [wordnet.synsets(word) for word, _ in words],
    )
    compare(
        "`synsets(word, pos)`",
        lambda: [engine.synsets(word, pos) for word, pos in words],
        lambda: [wordnet.synsets(word, pos) for word, pos in words],
    )
    compare_measure("path", wordnet.path_similarity)
    compare_measure("wup", wordnet.wup_similarity)
    compare_measure("lin", wordnet.lin_similarity, counts)


def main() -> None:
    given = arguments(__doc__).parse_args()
    engine, texts = Engine(), paragraphs(given.text)
    first_answers()
    tagging(engine, texts, given.command)
    single_calls(engine, texts)


if __name__ == "__main__":
    main()
