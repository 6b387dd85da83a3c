"""UKB beside the command, on the same contexts.

UKB gets WordNet's relations alone. With the gloss edges of its published scores it would be slower.
"""

import itertools
import json
import subprocess
from collections import defaultdict
from pathlib import Path

from ..timing import rate, row, start_table
from .formats import Tagged, as_ukb
from .process import Arguments, Usage, as_much_as_fits, run
from .programs import Programs


def write_graph(programs: Programs, edges: Path, dictionary: Path) -> None:
    lemmas = programs.folder / "lemmas.txt"
    listing = run([programs.query, "lookup", "--complete", "--limit=1000000", ""], keep_output=True)
    lemmas.write_text(listing.output, encoding="utf-8")
    output = run([programs.query, "lookup", "--input", lemmas, "--relations", "--format=jsonl"], True).output
    pairs: set[tuple[str, str]] = set()
    counts: dict[str, dict[str, int]] = defaultdict(dict)
    for sense in map(json.loads, output.splitlines()):
        counts[sense["lemma"]][sense["synset"]] = sense["count"]
        pairs.update((sense["synset"], relation["synset"]) for relation in sense["relations"])
    edges.write_text("".join(f"u:{a} v:{b}\n" for a, b in sorted(pairs) if a != b))
    entries = (
        " ".join([lemma, *(f"{id}:{count}" for id, count in own.items())]) for lemma, own in counts.items()
    )
    dictionary.write_text("\n".join(entries) + "\n", encoding="utf-8")


def report(programs: Programs, tagged: Tagged, folder: Path, seconds: float) -> None:
    edges, dictionary, graph, file = (
        programs.folder / name for name in ["edges", "dictionary", "graph", "contexts"]
    )
    write_graph(programs, edges, dictionary)
    subprocess.run([folder / "compile_kb", "-o", graph, edges], check=True, capture_output=True)
    contexts = [context for context in itertools.starmap(as_ukb, enumerate(tagged.sentences)) if context]
    ours: Arguments = [programs.query, "tag", "--threads=1", "--input-format=ukb", "--format=keys"]
    theirs: Arguments = [folder / "ukb_wsd", "-K", graph, "-D", dictionary]
    systems: dict[str, Arguments] = {
        "hybrid": [*ours, "--method=hybrid", "--input"],
        "walk": [*ours, "--method=walk", "--input"],
        "*UKB* `--ppr_w2w`": [*theirs, "--ppr_w2w"],
        "*UKB* `--ppr`": [*theirs, "--ppr"],
    }
    start_table("UKB's contexts, a sentence each", "system", "content words/s", "peak MB")
    for name, command in systems.items():

        def attempt(count: int, command: Arguments = command) -> tuple[int, Usage]:
            file.write_text("".join(contexts[:count]), encoding="utf-8")
            return sum(context.count(" ") + 1 for context in contexts[:count]), run([*command, file])

        # Loading the graph is no part of the rate.
        whole = as_much_as_fits(seconds, len(contexts), attempt, attempt(0)[1].seconds)
        row(name, rate(whole.rate), f"{whole.megabytes:.0f}")
