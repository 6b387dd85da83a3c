"""nDCG@10 of tantivy's BM25 on the Cranfield collection: alone, with all synonyms, and with `expand`."""

import argparse
import math
import re
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import tantivy
import wsd_query

from . import timing

DEPTH = 10


def texts(path: Path) -> list[str]:
    """The `.W` field of each record."""
    records = re.split(r"^\.I .*\n", path.read_text(encoding="utf-8"), flags=re.MULTILINE)[1:]
    return [" ".join(record.partition(".W")[2].split()) for record in records]


def gains(path: Path) -> dict[int, dict[int, int]]:
    """Per query and document, both counted from 0. Cranfield's grades run from 1, the best, to 4."""
    found: dict[int, dict[int, int]] = defaultdict(dict)
    for line in path.read_text(encoding="utf-8").splitlines():
        query, document, grade = map(int, line.split())
        if 1 <= grade <= 4:
            found[query - 1][document - 1] = 5 - grade
    return found


def discounted(values: list[int]) -> float:
    return sum(value / math.log2(rank + 2) for rank, value in enumerate(values[:DEPTH]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="has cran.all.1400, cran.qry and cranqrel")
    folder = parser.parse_args().folder
    schema = tantivy.SchemaBuilder().add_text_field("body", tokenizer_name="en_stem").build()
    index = tantivy.Index(schema)
    writer = index.writer(num_threads=1)
    for text in texts(folder / "cran.all.1400"):
        writer.add_document(tantivy.Document(body=text))
    writer.commit()
    index.reload()
    engine, searcher, judged = wsd_query.Engine(), index.searcher(), gains(folder / "cranqrel")

    def plain(query: str) -> str:
        return " ".join(f'"{word}"' for word in re.findall(r"\w+", query))

    def with_all_synonyms(query: str) -> str:
        synsets = (synset for word in engine.tag(query) for synset in engine.synsets(word.lemma))
        synonyms = {lemma.replace("_", " ").lower() for synset in synsets for lemma in synset.lemmas}
        return " ".join([plain(query), *(f'"{synonym}"' for synonym in sorted(synonyms))])

    ways: dict[str, Callable[[str], str]] = {
        "BM25 alone": plain,
        "with all of each word's synonyms": with_all_synonyms,
        "with `expand`": lambda query: engine.expand(query, "lucene"),
    }
    timing.start_table("Cranfield", "queries", "nDCG@10")
    for name, rewrite in ways.items():
        scores = []
        for number, query in enumerate(texts(folder / "cran.qry")):
            hits = searcher.search(index.parse_query(rewrite(query), ["body"]), DEPTH).hits
            found = [judged[number].get(address.doc, 0) for _, address in hits]
            scores.append(discounted(found) / discounted(sorted(judged[number].values(), reverse=True)))
        timing.row(name, f"{sum(scores) / len(scores):.3f}")


if __name__ == "__main__":
    main()
