"""Embed each synset's words and definition with the frozen pretrained model."""

import argparse
from pathlib import Path

import torch
from transformers import AutoModel, AutoTokenizer

from .lexicon import read_lines

PRETRAINED = "sentence-transformers/all-MiniLM-L12-v2"
MAX_PIECES = 36
BATCH_PIECES = 1536


@torch.inference_mode()
def embed(texts: list[str]) -> torch.Tensor:
    """Return the mean of each text's last states, centred and at unit length."""
    model = AutoModel.from_pretrained(PRETRAINED, dtype=torch.bfloat16)
    rows = AutoTokenizer.from_pretrained(PRETRAINED)(texts, truncation=True, max_length=MAX_PIECES).input_ids
    vectors = torch.zeros(len(texts), model.config.hidden_size)
    lengths = torch.tensor([len(row) for row in rows])
    # Batches of one length need no padding.
    for length in set(lengths.tolist()):
        for places in (lengths == length).nonzero()[:, 0].split(BATCH_PIECES // length):
            pieces = torch.tensor([rows[place] for place in places])
            vectors[places] = model(pieces).last_hidden_state.float().mean(1)
    vectors = torch.nn.functional.normalize(vectors)
    return torch.nn.functional.normalize(vectors - vectors.mean(0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that `wsd-train export` wrote")
    work = parser.parse_args().work
    synsets = read_lines(work / "synsets.jsonl")
    texts = [f"{', '.join(synset['words'][:5])}: {synset['definition']}" for synset in synsets]
    torch.save(embed(texts), work / "glosses.pt")


if __name__ == "__main__":
    main()
