"""UKB beside the command, on the same contexts.

Its published scores need Princeton's tagged glosses. The first senses of the glosses' words stand in for those.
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

Edges = set[tuple[str, str]]


def write_dictionary(programs: Programs, dictionary: Path) -> tuple[Edges, dict[str, str]]:
    """Also returns the relations, and each synset's gloss."""
    lemmas = programs.folder / "lemmas.txt"
    listing = run([programs.query, "lookup", "--complete", "--limit=1000000", ""], keep_output=True)
    lemmas.write_text(listing.output, encoding="utf-8")
    output = run([programs.query, "lookup", "--input", lemmas, "--relations", "--format=jsonl"], True).output
    pairs: Edges = set()
    glosses = {}
    counts: dict[str, dict[str, int]] = defaultdict(dict)
    for sense in map(json.loads, output.splitlines()):
        counts[sense["lemma"]][sense["synset"]] = sense["count"]
        pairs.update((sense["synset"], relation["synset"]) for relation in sense["relations"])
        glosses[sense["synset"]] = "; ".join([sense["definition"], *sense["examples"]])
    entries = (
        " ".join([lemma, *(f"{id}:{count}" for id, count in own.items())]) for lemma, own in counts.items()
    )
    dictionary.write_text("\n".join(entries) + "\n", encoding="utf-8")
    return pairs, glosses


def gloss_edges(programs: Programs, glosses: dict[str, str]) -> Edges:
    file = programs.folder / "glosses.jsonl"
    file.write_text("".join(json.dumps({"id": id, "text": text}) + "\n" for id, text in glosses.items()))
    output = run([programs.query, "tag", "-i", file, "--method=first-sense", "--format=jsonl"], True).output
    return {(word["doc"], word["synset"]) for word in map(json.loads, output.splitlines())}


def compile_graph(folder: Path, edges: Edges, graph: Path) -> Path:
    listing = graph.with_suffix(".txt")
    listing.write_text("".join(f"u:{a} v:{b}\n" for a, b in sorted(edges) if a != b))
    subprocess.run([folder / "compile_kb", "-o", graph, listing], check=True, capture_output=True)
    return graph


def report(programs: Programs, tagged: Tagged, folder: Path, seconds: float) -> None:
    dictionary, file = programs.folder / "dictionary", programs.folder / "contexts"
    relations, glosses = write_dictionary(programs, dictionary)
    plain = compile_graph(folder, relations, programs.folder / "plain")
    full = compile_graph(folder, relations | gloss_edges(programs, glosses), programs.folder / "full")
    contexts = [context for context in itertools.starmap(as_ukb, enumerate(tagged.sentences)) if context]
    ours: Arguments = [programs.query, "tag", "--threads=1", "--input-format=ukb", "--format=keys"]
    theirs: Arguments = [folder / "ukb_wsd", "-D", dictionary, "-K"]
    systems: dict[str, Arguments] = {
        "neural": [*ours, "--method=neural", "--input"],
        "hybrid": [*ours, "--method=hybrid", "--input"],
        "walk": [*ours, "--method=walk", "--input"],
        "*UKB* `--ppr_w2w`": [*theirs, full, "--ppr_w2w"],
        "*UKB* `--ppr`": [*theirs, full, "--ppr"],
        "*UKB* `--ppr_w2w`, without gloss edges": [*theirs, plain, "--ppr_w2w"],
    }
    start_table("UKB's contexts, a sentence each", "system", "content words/s", "peak MB")
    for name, command in systems.items():

        def attempt(count: int, command: Arguments = command) -> tuple[int, Usage]:
            file.write_text("".join(contexts[:count]), encoding="utf-8")
            return sum(context.count(" ") + 1 for context in contexts[:count]), run([*command, file])

        # Loading the graph is no part of the rate.
        whole = as_much_as_fits(seconds, len(contexts), attempt, attempt(0)[1].seconds)
        row(name, rate(whole.rate), f"{whole.megabytes:.0f}")
