"""Have the teacher read text, and keep its vector for each token. Several of these can run side by side."""

import argparse
from pathlib import Path

import numpy as np
import torch

from . import teacher
from .batch import Batch
from .fragments import fragments
from .lexicon import Integers, Lexicon
from .text import Text, plain_corpora

# How much of each corpus is read in all. Repeats are cut into other windows.
LABELLED = {
    "semcor": 1.0,
    "semcor-verbs": 1.0,
    "examples": 1.0,
    "noad": 0.7,
    "gum": 1.0,
    "written": 4.0,
    "relatives": 1.0,
    "definitions": 0.35,
}
PLAIN = {
    "text-oanc": 0.22,
    "text-textbooks": 0.33,
    "text-novels": 0.22,
    "text-speeches": 0.4,
    "text-software": 0.09,
    "text-chat": 0.09,
    "text-requests": 0.35,
}
SHARDS = 32
BATCH_PIECES = 2048


def read_text(work: Path) -> Text:
    # The written sentences come last, so that more of them move no other token.
    return Text(work, [*plain_corpora(work), "masc", *sorted(LABELLED)])


def choose(lexicon: Lexicon, text: Text, random: np.random.Generator) -> Integers:
    windows = [text.windows(name, share, random) for name, share in (LABELLED | PLAIN).items()]
    windows += [fragments(lexicon, text, text.windows(name, 0.5, random)) for name in ("semcor", "masc")]
    return random.permutation(np.concatenate(windows))


@torch.inference_mode()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that has the teacher")
    parser.add_argument("--backwards", action="store_true", help="start from the last shard")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    lexicon, text = Lexicon(args.work), read_text(args.work)
    model = teacher.load(lexicon, args.work)
    model.reader.bfloat16()
    random = np.random.default_rng(args.seed)
    shards = list(enumerate(np.array_split(choose(lexicon, text, random), SHARDS)))
    for number, windows in reversed(shards) if args.backwards else shards:
        path = args.work / f"labels-{number:02}.pt"
        if path.exists():
            continue
        batches = teacher.batches(
            lexicon, text, windows, BATCH_PIECES, np.random.default_rng([args.seed, number])
        )
        states = torch.cat([model(Batch(lexicon, text, rows)).bfloat16() for rows in batches])
        partial = path.with_suffix(".partial")
        torch.save({"windows": torch.from_numpy(np.concatenate(batches)), "states": states}, partial)
        partial.replace(path)
        print(f"{path.name}: {len(states)} tokens")


if __name__ == "__main__":
    main()
