"""Compare `wsd_query.nltk` with NLTK on every synset, lemma and word of WordNet 3.0, and on pairs of synsets.

Needs NLTK with its `wordnet` and `wordnet_ic` data. Prints how many answers of each call differ, and why.
Exits with 1 if a difference has no known cause.
"""

import argparse
import math
import random
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Any, NamedTuple

from wsd_query import nltk as layer

peer = import_module("nltk.corpus")

RELATIONS = [name for name in vars(layer.Synset.__base__) if not name.startswith("_") and name != "name"]
# NLTK gives these in the order of a set.
UNORDERED = [*RELATIONS, "root_hypernyms", "hypernym_paths", "hypernym_distances"]
OF_SYNSETS = [
    "name",
    "pos",
    "lexname",
    "definition",
    "examples",
    "lemma_names",
    "frame_ids",
    "max_depth",
    "min_depth",
]
OF_LEMMAS = ["name", "key", "count", "syntactic_marker", "frame_ids", "frame_strings"]
OF_LEMMAS += [*RELATIONS, "antonyms", "derivationally_related_forms", "pertainyms"]
OF_PAIRS = [
    "shortest_path_distance",
    "lowest_common_hypernyms",
    "path_similarity",
    "lch_similarity",
    "wup_similarity",
]
WITH_COUNTS = ["res_similarity", "jcn_similarity", "lin_similarity"]
DEPTHS = {"n": 19, "v": 13}
ENDINGS = ["", "s", "es", "ed", "ing", "er"]


class Answers(NamedTuple):
    call: str
    # What was asked about, as NLTK has it.
    subject: Any
    ours: Any
    theirs: Any

    def agree(self) -> bool:
        if isinstance(self.ours, float) and isinstance(self.theirs, float | int):
            return math.isclose(self.ours, self.theirs, rel_tol=1e-9, abs_tol=1e-12)
        return repr(self.ours) == repr(self.theirs)


def outcome(method: Callable[..., Any], *arguments: Any) -> Any:
    try:
        return method(*arguments)
    except (layer.WordNetError, import_module("nltk.corpus.reader.wordnet").WordNetError) as error:
        return str(error)


def of_synset(theirs: Any) -> Iterator[Answers]:
    ours: Any = layer.wordnet.synset_from_pos_and_offset(theirs.pos(), theirs.offset())
    name = theirs.name()
    yield Answers("synset", name, layer.wordnet.synset(name).offset(), theirs.offset())
    yield Answers("Engine.synset", name, int(layer.wordnet.engine.synset(name).id[:8]), theirs.offset())
    for call in OF_SYNSETS:
        yield Answers(call, theirs, getattr(ours, call)(), getattr(theirs, call)())
    for call in UNORDERED:
        both = (sorted(map(repr, getattr(side, call)())) for side in (ours, theirs))
        yield Answers("relations" if call in RELATIONS else call, theirs, *both)
    for own, lemma in zip(ours.lemmas(), theirs.lemmas(), strict=True):
        key = lemma.key()
        yield Answers("lemma_from_key", lemma, layer.wordnet.lemma_from_key(key).key(), key)
        for call in OF_LEMMAS:
            label = call if OF_LEMMAS.index(call) < OF_LEMMAS.index(RELATIONS[0]) else "relations"
            yield Answers(f"Lemma.{label}", lemma, getattr(own, call)(), getattr(lemma, call)())


def of_word(word: str) -> Iterator[Answers]:
    for call in ("synsets", "lemmas", "morphy"):
        yield Answers(call, word, getattr(layer.wordnet, call)(word), getattr(peer.wordnet, call)(word))


def of_pairs(synsets: list[Any], count: int) -> Iterator[Answers]:
    """Half are of any parts of speech, and half of one."""
    our_counts, their_counts = (side.wordnet_ic.ic("ic-semcor.dat") for side in (layer, peer))
    generator = random.Random(0)
    groups = [synsets, synsets, *([synset for synset in synsets if synset.pos() == pos] for pos in "nv")]
    for number in range(count):
        theirs = generator.sample(groups[number % len(groups)], 2)
        ours = [layer.wordnet.synset(synset.name()) for synset in theirs]
        for call in OF_PAIRS + WITH_COUNTS:
            both = (
                outcome(getattr(a, call), b, *([counts] if call in WITH_COUNTS else []))
                for (a, b), counts in [(ours, our_counts), (theirs, their_counts)]
            )
            yield Answers(call, theirs, *both)


def all_answers(step: int) -> Iterator[Answers]:
    # NLTK adds each word that it is asked about to its list of words, so that is taken first.
    words = list(peer.wordnet.all_lemma_names())
    yield Answers("all_lemma_names", None, list(layer.wordnet.all_lemma_names()), words)
    for pos in "nvar":
        both = (list(side.wordnet.all_lemma_names(pos)) for side in (layer, peer))
        yield Answers("all_lemma_names", pos, *both)
    everything = list(layer.wordnet.all_synsets())
    if step == 1:
        yield Answers("all_synsets", None, everything, list(peer.wordnet.all_synsets()))
    synsets = [peer.wordnet.synset_from_pos_and_offset(own.pos(), own.offset()) for own in everything[::step]]
    for synset in synsets:
        yield from of_synset(synset)
    irregular = sorted({form for forms in peer.wordnet._exception_map.values() for form in forms})
    inflected = [word + ENDINGS[place % len(ENDINGS)] for place, word in enumerate(words[::step])]
    for word in dict.fromkeys([*words[::step], *inflected, *irregular[::step]]):
        yield from of_word(word)
    yield from of_pairs(synsets, max(20_000 // step, 1000))


def by_definition(call: str, a: Any, b: Any) -> float:
    """A measure's value over every way between two of NLTK's synsets, the imagined root's among them."""
    up, down = (
        {above: min(d for s, d in own if s == above) for above, _ in own}
        for own in (a.hypernym_distances(), b.hypernym_distances())
    )
    ways = [(above.max_depth() + 1, up[above] + down[above]) for above in up.keys() & down.keys()]
    if {a.pos(), b.pos()} != {"n"}:
        ways.append((1, a.min_depth() + b.min_depth() + 2))
    if call == "wup_similarity":
        return float(max(2 * depth / (2 * depth + edges) for depth, edges in ways))
    nodes = 1 + min(edges for _, edges in ways)
    return float(1 / nodes if call == "path_similarity" else -math.log(nodes / (2 * DEPTHS[a.pos()])))


def cause(answers: Answers) -> str | None:
    call, subject, ours, theirs = answers
    match call:
        case "definition" if theirs.startswith(ours) or '"' in ours:
            return "NLTK keeps what stands between examples, and drops a definition's own quotations"
        case "examples" if is_misquoted(subject, ours):
            return "NLTK takes whatever is between two quotation marks, as it is"
        case "Lemma.count" if theirs == 0 and subject.synset().pos() == "s":
            return "NLTK misses a satellite's count if its head word has a marker"
        case "frame_ids" if all({*theirs} < {*ours} <= {*lemma.frame_ids()} for lemma in subject.lemmas()):
            return "NLTK leaves out a frame that the file gives to every word by itself"
        case "Lemma.frame_ids" | "Lemma.frame_strings" if ours == [*dict.fromkeys(theirs)]:
            return "NLTK repeats a frame"
        case "relations" if subject.name() in ("restrain.v.01", "suppress.v.04"):
            return "NLTK's files keep half of a cycle between restrain and inhibit"
        case "synsets" | "lemmas" | "morphy" if subject == "involucra":
            return "of an irregular form that is listed twice, NLTK keeps only the second line"
        case _ if call.endswith("_similarity") and {synset.pos() for synset in subject} == {"a", "s"}:
            return "NLTK takes heads and satellites for different parts of speech"
        case "path_similarity" | "lch_similarity" | "wup_similarity":
            return "NLTK misses the best way" if math.isclose(ours, by_definition(call, *subject)) else None
    return None


def is_misquoted(synset: Any, examples: list[str]) -> bool:
    """Whether only spaces differ, or the gloss has quotation marks that enclose no example."""
    definition = layer.wordnet.synset(synset.name()).definition()
    is_unclosed = '"' in synset.definition()
    return examples == [text.strip() for text in synset.examples()] or '"' in definition or is_unclosed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--step", type=int, default=1, help="take only every so many synsets and words")
    compared: Counter[str] = Counter()
    differences: dict[tuple[str, str | None], list[Answers]] = defaultdict(list)
    for answers in all_answers(parser.parse_args().step):
        compared[answers.call] += 1
        if not answers.agree():
            differences[answers.call, cause(answers)].append(answers)

    print("| call | compared | different |\n|---|--:|--:|")
    for call, count in compared.items():
        different = sum(len(found) for (own, _), found in differences.items() if own == call)
        print(f"| {call} | {count:,} | {different:,} |")
    for (call, reason), found in differences.items():
        print(f"\n{call}, {len(found):,}: {reason or 'NO KNOWN CAUSE'}")
        for _, subject, ours, theirs in found[: 2 if reason else 8]:
            print(f"  {subject}: ours {ours!r:.200}, NLTK's {theirs!r:.200}")
    return int(any(reason is None for _, reason in differences))


if __name__ == "__main__":
    sys.exit(main())
