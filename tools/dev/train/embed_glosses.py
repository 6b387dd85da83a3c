"""Embed WordNet's glosses with all-MiniLM-L6-v2, for `wsd-train gloss-vectors`.

Writes a line per synset: its id, then the first principal components of its embedding.
Needs the packages numpy, onnxruntime, huggingface_hub and tokenizers.
"""

import argparse
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

MODEL = "Xenova/all-MiniLM-L6-v2"
DIMENSIONS = 128
MAX_TOKENS = 40
BATCH = 64

numpy = import_module("numpy")


def glosses(wordnet: Path) -> Iterator[tuple[str, str]]:
    """Yield each synset's id, and its first words followed by its gloss."""
    for name, pos in [("noun", "n"), ("verb", "v"), ("adj", "a"), ("adv", "r")]:
        for line in (wordnet / f"data.{name}").read_text(encoding="utf-8").splitlines():
            if not line.startswith(" "):
                fields, gloss = line.split("|", 1)
                offset, _, _, count, *rest = fields.split()
                words = [word.split("(")[0].replace("_", " ") for word in rest[: 2 * int(count, 16) : 2]]
                yield f"{offset}-{pos}", ", ".join(words[:4]) + ":" + gloss.rstrip().replace('"', "")


def embed(texts: list[str]) -> Any:
    """Return a unit vector for each text: the mean of its tokens' states."""
    download = import_module("huggingface_hub").hf_hub_download
    tokenizer = import_module("tokenizers").Tokenizer.from_file(download(MODEL, "tokenizer.json")).compile()
    session = import_module("onnxruntime").InferenceSession(download(MODEL, "onnx/model_quantized.onnx"))
    by_length: dict[int, list[tuple[int, list[int]]]] = {}
    for place, text in enumerate(texts):
        ids = [token for token in tokenizer.encode(text).ids if token != 0]
        ids = ids[:-1][: MAX_TOKENS - 1] + ids[-1:]
        by_length.setdefault(len(ids), []).append((place, ids))

    # Batches of one length need no padding.
    vectors = numpy.zeros((len(texts), 384), numpy.float32)
    for group in by_length.values():
        for start in range(0, len(group), BATCH):
            places, rows = zip(*group[start : start + BATCH], strict=True)
            batch = numpy.array(rows, numpy.int64)
            feed = {"input_ids": batch, "attention_mask": batch * 0 + 1, "token_type_ids": batch * 0}
            vectors[list(places)] = session.run(None, feed)[0].mean(axis=1)
    return vectors / numpy.linalg.norm(vectors, axis=1, keepdims=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wordnet", type=Path, help="the folder of WordNet 3.0's database files")
    parser.add_argument("output", type=Path)
    args = parser.parse_args()

    ids, texts = zip(*glosses(args.wordnet), strict=True)
    vectors = embed(list(texts))
    vectors -= vectors.mean(axis=0)
    axes = numpy.linalg.eigh(vectors.T @ vectors)[1][:, -DIMENSIONS:]
    # A rotation spreads the variance evenly, so that every dimension deserves the same number of bits.
    rotation = numpy.linalg.qr(numpy.random.default_rng(1).normal(size=(DIMENSIONS, DIMENSIONS)))[0]
    with args.output.open("w", encoding="utf-8") as output:
        for synset, vector in zip(ids, vectors @ axes @ rotation, strict=True):
            print(synset, *(f"{value:.4f}" for value in vector), file=output)


if __name__ == "__main__":
    main()
