"""Whole processes on copies of a test set's XML, beside NLTK's `lesk`."""

import sys
from pathlib import Path

from ..timing import rate, row, start_table
from .process import Arguments, seconds_of
from .programs import Programs

# Enough that NLTK's start is a small part of its time.
COPIES = 100
PASSES = 3
METHODS = [
    "neural",
    "hybrid",
    "walk",
    "first-sense",
    "network",
    "network --rank pagerank",
    "network --rank hits",
]


def report(programs: Programs, test_set: Path) -> None:
    xml = test_set.read_text(encoding="utf-8")
    texts = xml[xml.index("<text") : xml.rindex("</corpus>")]
    file = programs.folder / "copies.xml"
    file.write_text(f"<corpus>\n{texts * COPIES}</corpus>\n", encoding="utf-8")
    ours: Arguments = [programs.query, "tag", "--threads=1", "--format=keys", "--input", file, "--method"]
    commands: dict[str, Arguments] = {f"`{method}`": [*ours, *method.split()] for method in METHODS}
    commands["*NLTK* `lesk`"] = [sys.executable, Path(__file__).with_name("lesk.py"), file]
    rounds = [[seconds_of(command) for command in commands.values()] for _ in range(PASSES)]
    best = [min(times) for times in zip(*rounds, strict=True)]
    start_table(f"{COPIES} copies of {test_set.name}", "system", "instances/s", "against NLTK")
    for name, seconds in zip(commands, best, strict=True):
        row(name, rate(texts.count("<instance") * COPIES / seconds), f"{best[-1] / seconds:.1f}x")
