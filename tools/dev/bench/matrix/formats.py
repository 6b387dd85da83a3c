"""The command's writers and readers, with `first-sense` so that they are most of the time."""

import itertools
import json
import re
from collections.abc import Callable
from typing import NamedTuple
from xml.sax.saxutils import escape, quoteattr

from ..timing import rate, row, start_table
from .process import Arguments, Usage, as_much_as_fits, run
from .programs import Programs
from .workload import Workload

WRITERS = ["jsonl", "tsv", "csv", "keys", "inline", "conllu", "concordance", "pretty"]
TAGGED_DOCUMENTS = 1000
LETTERS = {"NOUN": "n", "VERB": "v", "ADJ": "a", "ADV": "r"}


class Token(NamedTuple):
    text: str
    lemma: str
    tag: str


def token_of(cells: list[str]) -> Token:
    """A word without a sense is tagged too, or a reader's time would include the tagger's."""
    text, lemma, tag = cells[1:4]
    return Token(text, lemma, "X" if tag == "_" else tag)


class Tagged:
    """The first documents' sentences, with the lemmas and tags that our front end gives them."""

    def __init__(self, programs: Programs, workload: Workload) -> None:
        text = programs.folder / "sample.txt"
        text.write_text("\n\n".join(workload.documents[:TAGGED_DOCUMENTS]), encoding="utf-8")
        output = run(
            [programs.query, "tag", "-i", text, "--format=conllu", "--method=first-sense"], True
        ).output
        rows = (
            [line.split("\t") for line in block.split("\n") if line[:1].isdigit()]
            for block in output.split("\n\n")
        )
        self.sentences = [[token_of(cells) for cells in sentence] for sentence in rows if sentence]


def as_conllu(number: int, sentence: list[Token]) -> str:
    return (
        "".join("\t".join([str(place), *token, *"______"]) + "\n" for place, token in enumerate(sentence, 1))
        + "\n"
    )


def as_xml(number: int, sentence: list[Token]) -> str:
    def element(place: int, token: Token) -> str:
        name, id = ("instance", f' id="s{number}.t{place}"') if token.tag in LETTERS else ("wf", "")
        return f'<{name}{id} lemma={quoteattr(token.lemma)} pos="{token.tag}">{escape(token.text)}</{name}>\n'

    return f"<sentence>\n{''.join(itertools.starmap(element, enumerate(sentence)))}</sentence>\n"


def as_semcor(number: int, sentence: list[Token]) -> str:
    elements = (
        f"<wf cmd=done pos={tag} lemma={quoteattr(lemma)}>{escape(text)}</wf>\n"
        for text, lemma, tag in sentence
    )
    return f"<s snum={number}>\n{''.join(elements)}</s>\n"


def as_ukb(number: int, sentence: list[Token]) -> str:
    content = [token for token in sentence if token.tag in LETTERS and re.fullmatch(r"[\w.'-]+", token.lemma)]
    words = (f"{token.lemma}#{LETTERS[token.tag]}#t{place}#1" for place, token in enumerate(content))
    return f"s{number}\n{' '.join(words)}\n" if content else ""


def as_line(number: int, sentence: list[Token]) -> str:
    return " ".join(token.text for token in sentence) + "\n"


def as_record(number: int, sentence: list[Token]) -> str:
    return json.dumps({"id": number, "text": as_line(0, sentence)})


def as_csv(number: int, sentence: list[Token]) -> str:
    text = as_line(0, sentence).strip().replace('"', '""')
    return f'{number},"{text}"\n'


# Each format's opening, its sentences, and its ending.
READERS: dict[str, tuple[str, Callable[[int, list[Token]], str], str]] = {
    "text": ("", as_line, ""),
    "lines": ("", as_line, ""),
    "jsonl": ("", lambda number, sentence: as_record(number, sentence) + "\n", ""),
    "json": ("[", lambda number, sentence: as_record(number, sentence) + ",\n", '{"text": ""}]'),
    "csv": ("id,text\n", as_csv, ""),
    "html": ("<html>", lambda _, sentence: f"<p>{escape(as_line(0, sentence))}</p>", "</html>"),
    "conllu": ("", as_conllu, ""),
    "xml": ('<corpus><text id="d">', as_xml, "</text></corpus>"),
    "semcor": ("<contextfile><context filename=d>", as_semcor, "</context></contextfile>"),
    "ukb": ("", as_ukb, ""),
}


def report(programs: Programs, workload: Workload, tagged: Tagged, seconds: float, only: str) -> None:
    file = programs.folder / "input"
    command: Arguments = [programs.query, "tag", "--threads=1", "--method=first-sense", "--input", file]
    start_table("The command's formats, with `first-sense`", "format", "words/s", "peak MB")
    for writer in (writer for writer in WRITERS if re.search(only, f"write {writer}")):

        def attempt(count: int, writer: str = writer) -> tuple[int, Usage]:
            file.write_text("\n\n".join(workload.documents[:count]), encoding="utf-8")
            return workload.words_in(count), run([*command, "--format", writer])

        whole = as_much_as_fits(seconds, len(workload.documents), attempt)
        row(f"write {writer}", rate(whole.rate), f"{whole.megabytes:.0f}")
    for reader, (opening, render, ending) in READERS.items():
        if re.search(only, f"read {reader}"):
            sentences = itertools.starmap(render, enumerate(tagged.sentences))
            file.write_text(opening + "".join(sentences) + ending, encoding="utf-8")
            usage = run([*command, "--format=keys", "--input-format", reader])
            row(
                f"read {reader}" + (", which holds the content words alone" if reader == "ukb" else ""),
                rate(workload.words_in(TAGGED_DOCUMENTS) / usage.seconds),
                f"{usage.megabytes:.0f}",
            )
