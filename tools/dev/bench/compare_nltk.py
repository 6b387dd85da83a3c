"""Compare every synset and sense of WordNet 3.0 with NLTK's, through `wsd-query lookup`.

Usage: compare_nltk.py [WSD_QUERY]. Needs nltk 3.8.1 with its wordnet data. Prints, per field, how
many values were compared and how many differ. Exits with 1 if a difference has no known cause.
"""

import json
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from importlib import import_module
from typing import Any, NamedTuple

Record = dict[str, Any]

# fmt: off
RELATIONS = {
    "hypernym": "hypernyms", "instance_hypernym": "instance_hypernyms",
    "hyponym": "hyponyms", "instance_hyponym": "instance_hyponyms",
    "holo_member": "member_holonyms", "mero_member": "member_meronyms",
    "holo_substance": "substance_holonyms", "mero_substance": "substance_meronyms",
    "holo_part": "part_holonyms", "mero_part": "part_meronyms",
    "domain_topic": "topic_domains", "has_domain_topic": "in_topic_domains",
    "domain_region": "region_domains", "has_domain_region": "in_region_domains",
    "exemplifies": "usage_domains", "is_exemplified_by": "in_usage_domains",
    "attribute": "attributes", "entails": "entailments", "causes": "causes",
    "also": "also_sees", "verb_group": "verb_groups", "similar": "similar_tos",
}
# fmt: on
SENSE_RELATIONS = RELATIONS | {
    "antonym": "antonyms",
    "derivation": "derivationally_related_forms",
    "pertainym": "pertainyms",
}

CYCLE = {
    ("restrain.v.01", "hyponym", "02423762-v"),
    ("suppress.v.04", "hyponym", "02423762-v"),
    ("inhibit.v.04", "hypernym", "02422663-v"),
}


class Value(NamedTuple):
    field: str
    subject: str
    ours: Any
    theirs: Any


def synset_id(synset: Any) -> str:
    return f"{synset.offset():08}-{synset.pos().replace('s', 'a')}"


def look_up(program: str, queries: list[str], *options: str) -> dict[str, list[Record]]:
    command = [program, "lookup", "--input", "-", "--format", "jsonl", *options]
    lines = "\n".join(queries)
    output = subprocess.run(command, input=lines, stdout=subprocess.PIPE, encoding="utf-8", check=True)
    answers = defaultdict(list)
    for record in map(json.loads, output.stdout.splitlines()):
        answers[record["query"]].append(record)
    return answers


def synset_values(synset: Any, senses: list[Record]) -> Iterator[Value]:
    first, name = senses[0], synset.name()
    yield Value("synset name", name, first["synset_name"], name)
    yield Value("words", name, first["synonyms"], synset.lemma_names())
    yield Value("supersense", name, first["supersense"], synset.lexname())
    ours = {(to["relation"], to["synset"]) for to in first["relations"] if "sense_key" not in to}
    theirs = {(kind, synset_id(to)) for kind, call in RELATIONS.items() for to in getattr(synset, call)()}
    yield Value("synset relations", name, ours, theirs)
    for sense, lemma in zip(senses, synset.lemmas(), strict=True):
        yield from sense_values(lemma, sense)


def sense_values(lemma: Any, sense: Record) -> Iterator[Value]:
    name = f"{lemma.synset().name()}.{lemma.name()}"
    yield Value("sense key", name, sense["sense_key"], lemma.key())
    # We give a word the relations of all its letter cases in the synset.
    cases = [other for other in lemma.synset().lemmas() if other.name().lower() == sense["lemma"]]
    theirs = {
        (kind, to.key())
        for case in cases
        for kind, call in SENSE_RELATIONS.items()
        for to in getattr(case, call)()
    }
    # NLTK reads participles, but has no public method for them.
    theirs |= {("participle", to.key()) for case in cases for to in case._related("<")}
    ours = {(to["relation"], to["sense_key"]) for to in sense["relations"] if "sense_key" in to}
    yield Value("sense relations", name, ours, theirs)


def values(program: str) -> Iterator[Value]:
    wordnet = import_module("nltk.corpus").wordnet
    synsets = {synset_id(synset): synset for synset in wordnet.all_synsets()}
    answers = look_up(program, list(synsets), "--relations")
    for key, synset in synsets.items():
        yield from synset_values(synset, answers.pop(key))

    for pos in "nvar":
        words = list(wordnet.all_lemma_names(pos))
        answers = look_up(program, words, "--pos", pos)
        for word in words:
            ours = [sense["synset"] for sense in answers[word] if sense["lemma"] == word]
            theirs = list(dict.fromkeys(synset_id(lemma.synset()) for lemma in wordnet.lemmas(word, pos)))
            yield Value("senses in order", f"{word}#{pos}", ours, theirs)


def cause(value: Value) -> str | None:
    if value.field == "synset relations":
        pointers = {(value.subject, *pointer) for pointer in value.ours ^ value.theirs}
        if pointers <= CYCLE:
            return "the copies of WordNet differ in how they mend the cycle of restrain and inhibit"
    return None


def main() -> int:
    compared: Counter[str] = Counter()
    differences = defaultdict(list)
    for value in values(sys.argv[1] if len(sys.argv) > 1 else "wsd-query"):
        compared[value.field] += 1
        if value.ours != value.theirs:
            differences[value.field, cause(value)].append(value)

    print("| field | compared | different |\n|---|--:|--:|")
    for field, count in compared.items():
        different = sum(len(found) for (own, _), found in differences.items() if own == field)
        print(f"| {field} | {count:,} | {different:,} |")
    for (field, reason), found in differences.items():
        print(f"\n{field}, {len(found):,}: {reason or 'NO KNOWN CAUSE'}")
        for _, subject, ours, theirs in found[:5]:
            if isinstance(ours, set):
                ours, theirs = sorted(ours - theirs), sorted(theirs - ours)
            print(f"  {subject}: ours {ours}, NLTK's {theirs}")
    return int(any(reason is None for _, reason in differences))


if __name__ == "__main__":
    sys.exit(main())
