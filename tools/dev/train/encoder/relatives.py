"""Make examples of rare senses: find a relative that has only one sense, and put the word in its place."""

import argparse
import json
from collections import defaultdict
from pathlib import Path

import numpy as np

from .lexicon import LOWER, NOUN, Lexicon
from .text import Text, plain_corpora

# A sense is rare if WordNet counts it no more often, and a word is common if the plain text has it so often.
RARE_COUNT = 2
COMMON_USES = 25
EXAMPLES_PER_SENSE = 4
SENTENCE_TOKENS = range(6, 28)


def ending(key: str, lemma: str) -> str:
    """Return how a form is inflected, roughly."""
    if key == lemma:
        return ""
    return next((suffix for suffix in ("ing", "s", "er", "est") if key.endswith(suffix)), "ed")


def plain_uses(lexicon: Lexicon, text: Text) -> dict[int, list[tuple[int, int, str]]]:
    """Return for each synset the start, length and ending of each use that can mean nothing else."""
    uses = defaultdict(list)
    words_of, is_lower = lexicon.words_of, lexicon.shapes[text.forms] == LOWER
    first_words = words_of.items[np.minimum(words_of.bounds[:-1], len(words_of.items) - 1)]
    is_plain = (np.diff(words_of.bounds) == 1) & (lexicon.synsets_of.lengths(first_words) == 1)
    for place in np.flatnonzero(is_plain[text.forms] & is_lower).tolist():
        form = text.forms[place]
        word = lexicon.words[first_words[form]]
        uses[word["senses"][0][0]].append((place, 1, ending(lexicon.keys[form], word["lemma"])))

    starts = np.repeat(np.arange(len(text.forms)), np.diff(text.entries_at.bounds))
    is_plain = (text.entry_words % 4 == NOUN) & (lexicon.synsets_of.lengths(text.entry_words) == 1)
    for entry in np.flatnonzero(is_plain & is_lower[starts]).tolist():
        word, start, length = lexicon.words[text.entry_words[entry]], starts[entry], text.entry_lengths[entry]
        key = lexicon.keys[text.forms[start + length - 1]]
        uses[word["senses"][0][0]].append(
            (int(start), int(length), "" if word["lemma"].endswith(key) else "s")
        )
    return uses


def common_forms(lexicon: Lexicon, text: Text) -> dict[int, dict[str, int]]:
    """Return for each common word its commonest form with each ending."""
    counts = np.bincount(text.forms, minlength=len(lexicon.keys))
    forms: dict[int, dict[str, int]] = defaultdict(dict)
    for form in np.argsort(counts, kind="stable").tolist():
        if counts[form] > 1 and lexicon.shapes[form] == LOWER and len(lexicon.keys[form]) > 2:
            for word in lexicon.words_of.take(np.array([form]))[0].tolist():
                forms[word][ending(lexicon.keys[form], lexicon.words[word]["lemma"])] = form
    return {word: own for word, own in forms.items() if counts[list(own.values())].sum() >= COMMON_USES}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that `wsd-train export` wrote")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    random = np.random.default_rng(args.seed)
    lexicon = Lexicon(args.work)
    text = Text(args.work, plain_corpora(args.work))
    uses, bounds = plain_uses(lexicon, text), np.flatnonzero(text.opens)

    def examples(word: int, forms: dict[str, int], synset: int, relatives: list[int]) -> list[str]:
        found = [use for relative in relatives for use in uses.get(relative, [])[:500] if use[2] in forms]
        rows = []
        for choice in random.permutation(len(found))[: 5 * EXAMPLES_PER_SENSE]:
            place, length, suffix = found[choice]
            start, end = bounds[np.searchsorted(bounds, place, "right") - 1 :][:2].tolist()
            if end - start in SENTENCE_TOKENS:
                tokens = [
                    *text.forms[start:place].tolist(),
                    forms[suffix],
                    *text.forms[place + length : end].tolist(),
                ]
                label = [place - start, place - start + 1, word, [synset]]
                rows.append(
                    json.dumps(
                        {"forms": tokens, "sentences": [0], "tags": [], "labels": [label], "entries": []}
                    )
                )
        return rows

    with (args.work / "relatives.jsonl").open("w", encoding="utf-8") as output:
        for word, forms in common_forms(lexicon, text).items():
            lemma, senses = lexicon.words[word]["lemma"], lexicon.words[word]["senses"]
            for synset, count in senses if len(senses) > 1 else []:
                if count <= RARE_COUNT and lemma in lexicon.synsets[synset]["words"]:
                    relations = lexicon.synsets[synset]["relations"]
                    kinds = [target for kind, target in relations if kind == "hyponym" and word % 4 == NOUN]
                    rows = examples(word, forms, synset, [synset]) + examples(word, forms, synset, kinds)
                    output.writelines(f"{row}\n" for row in rows[:EXAMPLES_PER_SENSE])


if __name__ == "__main__":
    main()
