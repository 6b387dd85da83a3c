"""Fine-tune the pretrained model to give each word the vector of its sense."""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel

from . import heads, running
from .batch import LOOKS, Batch, label_weights
from .fragments import fragments
from .glosses import PRETRAINED
from .lexicon import END, MASK, START, Integers, Lexicon, spread
from .text import Text, group, round_up

# How much of each corpus an epoch has.
FIRST_EPOCH = {
    "semcor": 1.0,
    "semcor-verbs": 0.5,
    "examples": 1.0,
    "noad": 0.45,
    "tagged-definitions": 0.5,
    "masc": 0.12,
    "gum": 0.5,
    "written": 1.0,
}
# Rare senses come once the common ones are known, so that they are not forgotten again.
LATER_EPOCHS = FIRST_EPOCH | {"written": 3.0, "relatives": 0.6}
FRAGMENT_SHARE = 0.4
BATCH_PIECES = 1280
MASKED_SHARE = 0.04
# Leaving the lowest layers as they are saves a quarter of the work.
FROZEN_LAYERS = 4
NEIGHBOURS = {
    *(
        "hypernym",
        "instance_hypernym",
        "derivation",
        "similar",
        "pertainym",
        "participle",
        "attribute",
        "also",
    ),
    *("domain_topic", "holo_part", "holo_member", "holo_substance", "entails", "causes"),
}


class Teacher(nn.Module):
    glosses: Tensor
    neighbours: Tensor
    supersenses: Tensor

    def __init__(self, lexicon: Lexicon, work: Path) -> None:
        super().__init__()
        self.reader = AutoModel.from_pretrained(
            PRETRAINED, attn_implementation="eager", add_pooling_layer=False
        )
        self.reader.embeddings.requires_grad_(False)
        self.reader.encoder.layer[:FROZEN_LAYERS].requires_grad_(False)
        self.width: int = self.reader.config.hidden_size
        self.looks = nn.Embedding.from_pretrained(torch.zeros(LOOKS + 1, self.width), freeze=False)
        self.output = nn.Linear(self.width, self.width)
        self.heads = heads.Heads(self.width, len(lexicon.tags))

        glosses = torch.load(work / "glosses.pt")
        glosses = torch.cat([glosses, functional.normalize(torch.randn(1, self.width))])
        kinds = [synset["supersense"] for synset in lexicon.synsets] + [""]
        supersenses = torch.from_numpy(np.unique(kinds, return_inverse=True)[1])
        self.register_buffer("glosses", glosses)
        self.register_buffer("neighbours", neighbour_means(lexicon, glosses), persistent=False)
        self.register_buffer("supersenses", supersenses, persistent=False)
        self.refine = nn.Sequential(nn.Linear(2 * self.width, 256), nn.GELU(), nn.Linear(256, self.width))
        self.by_supersense = nn.Embedding(len(set(kinds)), self.width)
        self.residuals = nn.Embedding(len(kinds), self.width, sparse=True)
        # It starts as the pretrained model that compares a word with a gloss.
        nn.init.eye_(self.output.weight)
        learnt = [
            self.output.bias,
            *self.refine[2].parameters(),
            self.by_supersense.weight,
            self.residuals.weight,
        ]
        for weights in learnt:
            nn.init.zeros_(weights)

    def sense_vectors(self, synsets: Tensor) -> Tensor:
        gloss, around = self.glosses[synsets], self.neighbours[synsets]
        with torch.autocast("cpu", torch.bfloat16):
            refined = self.refine(torch.cat([gloss, around], 1) * 4)
        learnt = refined / 4 + self.by_supersense(self.supersenses[synsets]) + self.residuals(synsets)
        return functional.normalize(gloss + around / 2 + learnt)

    def forward(self, batch: Batch) -> Tensor:
        """Return a vector for each token, from the mean of its pieces' states."""
        pieces, tokens = batch.lexicon.pieces.take(batch.forms)
        counts = np.bincount(batch.rows[tokens])
        columns, rows = spread(np.ones_like(counts), counts)
        grid = torch.zeros(len(counts), int(round_up(counts.max() + 2)), dtype=torch.int64)
        looks = torch.full_like(grid, LOOKS)
        shown = torch.from_numpy(pieces)
        if torch.is_grad_enabled():
            shown = shown.masked_fill(torch.rand(len(shown)) < MASKED_SHARE, MASK)
        grid[rows, columns], looks[rows, columns] = shown, batch.looks[tokens]
        grid[:, 0], grid[np.arange(len(counts)), counts + 1] = START, END

        padding = torch.where(grid == 0, -1e4, 0.0)[:, None, None].bfloat16()
        with torch.autocast("cpu", torch.bfloat16):
            states = self.reader.embeddings(grid)
            for number, layer in enumerate(self.reader.encoder.layer):
                if number == FROZEN_LAYERS:
                    states = states + 4 * self.looks(looks).to(states.dtype)
                states = layer(states, padding)
            states = states.flatten(0, 1).index_select(0, torch.from_numpy(rows * grid.shape[1] + columns))
            owners = torch.from_numpy(tokens)
            sums = torch.zeros(len(batch.forms), self.width).index_add(0, owners, states.float())
            vectors: Tensor = self.output(sums / owners.bincount()[:, None])
        return vectors.float()


def neighbour_means(lexicon: Lexicon, glosses: Tensor) -> Tensor:
    pairs = {
        (number, target)
        for number, synset in enumerate(lexicon.synsets)
        for kind, target in synset["relations"]
        if kind in NEIGHBOURS
    }
    sources, targets = torch.tensor(sorted(pairs)).T
    sums = torch.zeros_like(glosses).index_add(0, sources, glosses[targets])
    return sums / sources.bincount(minlength=len(glosses)).clamp(min=1)[:, None]


def batches(
    lexicon: Lexicon, text: Text, windows: Integers, size: int, random: np.random.Generator
) -> list[Integers]:
    """Group windows by their number of pieces."""
    before = np.cumsum(np.append(0, lexicon.pieces.lengths(text.forms.astype(np.int64))))
    return group(windows, before[windows[:, 1]] - before[windows[:, 0]] + 2, size, random)


def load(lexicon: Lexicon, work: Path) -> Teacher:
    teacher = Teacher(lexicon, work)
    teacher.load_state_dict(torch.load(work / "teacher.pt")["model"])
    return teacher.requires_grad_(False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that `wsd-train export` wrote")
    parser.add_argument("--epochs", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    torch.manual_seed(args.seed)
    lexicon = Lexicon(args.work)
    text = Text(args.work, LATER_EPOCHS)
    weights = label_weights(lexicon, text)
    teacher = Teacher(lexicon, args.work)

    def plan(epoch: int, random: np.random.Generator) -> list[Integers]:
        shares = LATER_EPOCHS if epoch > 0 else FIRST_EPOCH
        windows = [text.windows(name, share, random) for name, share in shares.items()]
        windows.append(fragments(lexicon, text, text.windows("semcor", FRAGMENT_SHARE, random)))
        return batches(lexicon, text, np.concatenate(windows), BATCH_PIECES, random)

    def loss(windows: Integers, random: np.random.Generator) -> Tensor:
        batch = Batch(lexicon, text, windows, random)
        states = teacher(batch)
        labelled, (entries, meant), (tagged, allowed) = batch.labelled(weights), batch.entries(), batch.tags()
        vectors, (of_labels, of_entries) = heads.look_up(teacher.sense_vectors, labelled, entries)
        scores = heads.score(states, labelled, vectors, of_labels)
        joins = teacher.heads.joins(states, entries, heads.score(states, entries, vectors, of_entries))
        # Telling a sense from those of other words too keeps the vectors meaningful for senses without labels.
        with torch.autocast("cpu", torch.bfloat16):
            across = heads.spans(states, labelled) @ (heads.SHARPNESS * vectors).T
        among_all = across.float().logsumexp(1) - heads.total(scores, labelled, labelled.right).log()
        senses = heads.sense_loss(scores, labelled) + 0.15 * (among_all * labelled.weights).sum()
        tags = heads.tag_loss(teacher.heads.tags(states[tagged]), allowed)
        return (senses + 0.2 * tags + 0.5 * heads.join_loss(joins, meant)) / 300

    added = [teacher.looks, teacher.output, teacher.refine, teacher.by_supersense]
    parts = [
        {"params": [own for own in teacher.reader.parameters() if own.requires_grad], "lr": 1.8e-4},
        {"params": [own for module in added for own in module.parameters()], "lr": 5e-4},
        {"params": list(teacher.heads.parameters()), "lr": 3e-3},
    ]
    optimisers = [
        torch.optim.AdamW(parts, fused=True),
        torch.optim.SGD(teacher.residuals.parameters(), lr=1.0),
    ]
    checkpoint = args.work / "teacher.pt"
    running.train(
        teacher,
        optimisers,
        args.epochs,
        plan,
        loss,
        lambda: running.report(teacher, lexicon, text),
        checkpoint,
        args.seed,
    )


if __name__ == "__main__":
    main()
