"""Time every feature through every interface, beside the peers. Prints Markdown.

Run it from the repository's root with a Python that has NLTK, its data and pywsd:

    python -m tools.dev.bench.matrix TEXT [--ukb FOLDER] [--only PATTERN]
"""

import argparse
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from ..timing import rate, row, start_table
from . import formats, load, test_set, ukb
from .interfaces import Command, Driver, Http, Interface, Princeton
from .process import run
from .programs import Programs
from .workload import SIZES, Workload

METHODS = ["neural", "hybrid", "walk", "first-sense", "network", "similarity", "paths", "chains"]
FEATURES = [
    *(f"tag {method}" for method in METHODS),
    *("examples", "count", "expand", "explain", "lookup", "lemma", "wup", "path"),
]
# The time that a warm cell gets for its calls.
CALL_SECONDS = {"word": 1.0, "sentence": 1.0, "document": 4.0}
# Where a peer lacks our feature, its nearest.
PEER_CALLS = {
    ("*NLTK*", "tag neural"): " `lesk`",
    ("*NLTK*", "path"): " taxonomy only",
    ("*pywsd*", "tag neural"): " default",
}


def interfaces(programs: Programs, peers: bool) -> Iterator[tuple[str, Interface, str]]:
    """Each interface's name, its runner, and a pattern of the features that it has."""
    python = [sys.executable, str(Path(__file__).with_name("driver.py"))]
    yield "Rust", Driver([programs.bench, "drive"], programs), "(?!count)"
    yield "C", Driver([programs.c_driver], programs), "tag|expand|lookup|wup"
    yield "Python", Driver([*python, "wsd_query"], programs), ""
    yield "HTTP", Http([*python, "http"], programs), "tag|expand|explain|lookup|wup"
    yield "CLI", Command(programs), ""
    yield "`wsd_query.nltk`", Driver([*python, "layer"], programs), "lookup|lemma|wup|path$"
    if peers:
        yield "*NLTK*", Driver([*python, "nltk"], programs), "tag neural|lookup|lemma|wup|path$"
        yield "*pywsd*", Driver([*python, "pywsd"], programs), "tag (neural|first-sense)"
    if peers and shutil.which("wn"):
        yield "*wn*", Princeton(), "lookup"


def duration(seconds: float) -> str:
    unit, scale = next(
        pair for pair in [("µs", 1e6), ("ms", 1e3), ("s", 1.0)] if seconds * pair[1] < 999.5 or pair[1] == 1
    )
    return f"{float(f'{seconds * scale:.3g}'):g} {unit}"


def percentiles(times: list[float]) -> str:
    """The median, and the 99th percentile where the calls are enough for one."""
    # The first calls load data and fault the index's pages in.
    warm = sorted(times[max(1, len(times) // 4) :])
    places = [len(warm) // 2, len(warm) * 99 // 100][: 2 if len(warm) > 100 else 1]
    return " / ".join(duration(warm[place]) for place in places) if warm else "-"


def features(programs: Programs, workload: Workload, given: argparse.Namespace) -> None:
    cells = [
        (feature, name + PEER_CALLS.get((name, feature), ""), interface)
        for feature in FEATURES
        for name, interface, has in interfaces(programs, not given.no_peers)
        if re.match(has, feature) and re.search(given.only, f"{feature} {name}")
    ]
    start_table("Warm", "feature", "through", *SIZES, "words/s", "peak MB")
    for feature, name, interface in cells:
        times = [
            interface.latencies(feature, workload.requests[size], min(CALL_SECONDS[size], given.seconds))
            for size in SIZES
        ]
        whole = interface.throughput(feature, workload, given.seconds)
        row(feature, name, *map(percentiles, times), rate(whole.rate), f"{whole.megabytes:.0f}")

    def cold(feature: str, interface: Interface, size: str) -> str:
        programs.evict_index()
        return duration(interface.first_answer(feature, workload.requests[size]))

    start_table("Cold", "feature", "through", *SIZES)
    for feature, name, interface in cells:
        row(feature, name, *(cold(feature, interface, size) for size in SIZES))


def compiler(programs: Programs, sources: list[str], only: str) -> None:
    start_table("The compiler, once each", "source", "options", "time", "peak MB", "index MB")
    for source in sources:
        for options in [[], ["--small"]] if re.search(only, f"compile {source}") else []:
            output = programs.folder / "compiled.wsd"
            usage = run([programs.compiler, "build", source, "-o", output, *options])
            size = output.stat().st_size / 1e6
            row(
                Path(source).name,
                " ".join(options),
                duration(usage.seconds),
                f"{usage.megabytes:.0f}",
                f"{size:.0f}",
            )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("text", type=Path, help="100 MB of varied English text")
    parser.add_argument("--seconds", type=float, default=20, help="when a cell is cut off (default: 20)")
    parser.add_argument("--only", default="", help="a pattern that a row's feature and interface must match")
    parser.add_argument("--no-peers", action="store_true", help="leave out NLTK, pywsd and wn")
    parser.add_argument("--ukb", type=Path, help="the folder that has UKB's compile_kb and ukb_wsd")
    parser.add_argument("--test-set", type=Path, help="a test set's XML, for whole processes beside NLTK's")
    parser.add_argument("--source", action="append", help="a wordnet to time the compiler on (default: wn30)")
    parser.add_argument("--requests", type=int, default=10**6, help="for the long run under wrk")
    given = parser.parse_args()
    # Not the system's folder, which may be in memory and so never cold.
    with tempfile.TemporaryDirectory(dir=Programs.release()) as folder:
        programs = Programs(Path(folder))
        workload = Workload(given.text, programs.folder)
        programs.write_examples(workload.requests["sentence"])
        features(programs, workload, given)
        if given.test_set:
            test_set.report(programs, given.test_set)
        tagged = formats.Tagged(programs, workload)
        formats.report(programs, workload, tagged, given.seconds, given.only)
        if given.ukb and re.search(given.only, "ukb"):
            ukb.report(programs, tagged, given.ukb, given.seconds)
        if shutil.which("wrk") and re.search(given.only, "load"):
            load.report(programs, workload, given.requests)
        compiler(programs, given.source or ["wn30"], given.only)


if __name__ == "__main__":
    main()
