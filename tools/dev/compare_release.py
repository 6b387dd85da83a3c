"""Check that indexes which version 0.1.0 builds from WordNet give its answers under today's commands.

Usage: compare_release.py OLD NEW FOLDER. OLD and NEW are folders with each version's two commands. The indexes
are built in FOLDER, unless they are there. Raw text is not compared, since its reading may improve.
"""

import json
import math
import os
import re
import string
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any
from xml.sax.saxutils import escape, quoteattr

EXTENSION = """<LexicalResource><LexiconExtension id="forge" label="Terms" version="1" language="en" license="MIT">
<Extends ref="omw-en" version="1.4"/>
<ExternalLexicalEntry id="fork-n"><Sense id="forge-fork" synset="forge-fork-n"/></ExternalLexicalEntry>
<Synset id="forge-fork-n" partOfSpeech="n"><Definition>a copy of a program's source code</Definition>
<SynsetRelation relType="hypernym" target="06566077-n"/></Synset>
</LexiconExtension></LexicalResource>"""
EDGES = "u:bank#n#1 v:fork#n#2 w:5\nu:goose#n#1 v:bank#n#1 w:0.5 d:1 t:habitat\n"
# These meet the additions.
WORDS = ["fork", "bank", "geese"]
SENTENCES = ["The programmers made a fork of the source code.", "Geese sat on the bank at the fork."]

INDEXES = {
    "full": [],
    "small": ["--small"],
    "extension": ["--extension", "terms.xml"],
    "edges": ["--small", "--edges", "edges.txt"],
}
MEASURES = ["path", "lch", "wup", "resnik", "lin", "jcn", "lesk", "adapted-lesk", "combined"]
METHODS = ["network", "similarity", "paths", "chains", "first-sense"]
SENTENCE_COUNT = 150

# Satellites' names have since followed NLTK's.
SATELLITE_NUMBER = re.compile(r'(?<=\.s\.)\d+(?=")')


@dataclass
class Version:
    commands: Path

    def run(self, program: str, *arguments: str, given: str = "") -> str:
        command = [str(self.commands / program), *arguments]
        return subprocess.run(
            command, input=given, stdout=subprocess.PIPE, encoding="utf-8", check=True
        ).stdout

    def ask(self, index: str, question: str, given: str = "") -> str:
        return self.run("wsd-query", "--index", f"{index}.wsd", *question.split(), given=given)

    def records(self, index: str, question: str, given: str) -> list[Any]:
        answer = self.ask(index, f"{question} --input - --format jsonl", given)
        return [json.loads(line) for line in SATELLITE_NUMBER.sub("", answer).splitlines()]


def common_words(old: Version) -> list[str]:
    return WORDS + old.ask("full", "lookup --complete --input -", "\n".join(string.ascii_lowercase)).split()


def tagged_examples(old: Version, words: list[str]) -> str:
    """WordNet's examples with their lemmas and tags, in the XML of the test sets."""
    senses = old.records("full", "lookup", "\n".join(words))
    examples = [example for sense in senses for example in sense["examples"]]
    sentences = SENTENCES + examples[:: len(examples) // SENTENCE_COUNT]
    tagged = old.records("full", "tag --input-format lines", "\n".join(sentences))
    lines = ['<corpus><text id="examples">']
    for number, sentence in groupby(tagged, key=lambda word: word["doc"]):
        lines.append("<sentence>")
        for word in sentence:
            attributes = f'id="{number}.{word["start"]}" lemma={quoteattr(word["lemma"])} pos="{word["pos"]}"'
            lines.append(f"<instance {attributes}>{escape(word['text'])}</instance>")
        lines.append("</sentence>")
    return "\n".join([*lines, "</text></corpus>"])


def questions(words: list[str], text: str, has_walks: bool) -> Iterator[tuple[str, str]]:
    yield "lookup --relations --hypernyms", "\n".join(words)
    pairs = "\n".join(f"{first}\t{second}" for first, second in pairwise(words))
    for measure in MEASURES + (["walk"] if has_walks else []):
        yield f"similarity --measure {measure}", pairs
    yield "tag --input-format xml", text
    for method in METHODS + (["walk", "hybrid"] if has_walks else []):
        yield f"tag --input-format xml --method {method}", text


def agrees(new: Any, old: Any) -> bool:
    """A record may have gained fields. Of a tagged word the sense counts, and not its score."""
    if isinstance(old, dict):
        return all(name in new and agrees(new[name], old[name]) for name in old.keys() - {"score"})
    if isinstance(old, list):
        return len(new) == len(old) and all(map(agrees, new, old))
    if isinstance(old, float):
        return new is not None and math.isclose(new, old, rel_tol=1e-5, abs_tol=1e-6)
    return bool(new == old)


def differences(old: Version, new: Version) -> Iterator[str]:
    words = common_words(old)
    text = tagged_examples(old, words)
    for index, options in INDEXES.items():
        new.run("wsd-index", "verify", f"{index}.wsd")
        compared = 0
        for question, given in questions(words, text, has_walks="--small" not in options):
            ours, theirs = new.records(index, question, given), old.records(index, question, given)
            compared += len(theirs)
            if not theirs or not agrees(ours, theirs):
                first = next((pair for pair in zip(ours, theirs, strict=False) if not agrees(*pair)), None)
                yield f"{index}: {question}: {len(ours)} records for {len(theirs)}; first difference: {first}"
        print(f"{index}: {compared:,} records compared")


def mistaken_defaults(new: Version) -> Iterator[str]:
    """Left in the cache folder, each index but the standard one is the user's default."""
    for index, options in INDEXES.items():
        with tempfile.TemporaryDirectory(dir=".") as cache:
            os.link(f"{index}.wsd", Path(cache, "default-0123456789abcdef.wsd"))
            command = [str(new.commands / "wsd-index"), "reset"]
            subprocess.run(command, env=os.environ | {"WSD_CACHE": cache}, capture_output=True, check=True)
            if Path(cache, "own-1.wsd").exists() != bool(options):
                yield f"{index}: as a default index, it is taken for the other kind"


def main() -> int:
    old, new = (Version(Path(folder).resolve()) for folder in sys.argv[1:3])
    os.chdir(sys.argv[3])
    Path("terms.xml").write_text(EXTENSION)
    Path("edges.txt").write_text(EDGES)
    for index, options in INDEXES.items():
        if not Path(f"{index}.wsd").exists():
            old.run("wsd-index", "build", *options, "--output", f"{index}.wsd")
    faults = [*differences(old, new), *mistaken_defaults(new)]
    for fault in faults:
        print(fault, file=sys.stderr)
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
