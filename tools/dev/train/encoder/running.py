"""The loop that trains either model: seeded, with checkpoints, and with scores on held-out text."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

import numpy as np
import torch
from torch import Tensor, nn

from . import heads
from .batch import Batch, label_weights
from .lexicon import Integers, Lexicon
from .text import HELD_OUT, UNJUDGED, Text, group

WARM_UP = 0.03
CHECKPOINT_SECONDS = 180


class Model(Protocol):
    heads: heads.Heads

    def __call__(self, batch: Batch) -> Tensor: ...
    def sense_vectors(self, synsets: Tensor) -> Tensor: ...


def train(
    model: nn.Module,
    optimisers: Sequence[torch.optim.Optimizer],
    epochs: int,
    plan: Callable[[int, np.random.Generator], list[Integers]],
    loss: Callable[[Integers, np.random.Generator], Tensor],
    report: Callable[[], None],
    checkpoint: Path,
    seed: int,
) -> None:
    """Go on from the checkpoint, if there is one. `plan` gives an epoch's batches of windows."""
    rates = [(part, part["lr"]) for optimiser in optimisers for part in optimiser.param_groups]
    resumed = (0, 0)
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        model.load_state_dict(saved["model"])
        for optimiser, state in zip(optimisers, saved["optimisers"], strict=True):
            optimiser.load_state_dict(state)
        parts = [part for optimiser in optimisers for part in optimiser.param_groups]
        rates = [(part, rate) for part, (_, rate) in zip(parts, rates, strict=True)]
        resumed = saved["next"]

    def save(upcoming: tuple[int, int]) -> None:
        states = [optimiser.state_dict() for optimiser in optimisers]
        partial = checkpoint.with_suffix(".partial")
        torch.save({"model": model.state_dict(), "optimisers": states, "next": upcoming}, partial)
        partial.replace(checkpoint)

    dense = [weights for weights in model.parameters() if weights.requires_grad]
    for epoch in range(resumed[0], epochs):
        batches = plan(epoch, np.random.default_rng([seed, epoch]))
        losses, saved_at = [], time.monotonic()
        for step in range(resumed[1] if epoch == resumed[0] else 0, len(batches)):
            progress = (epoch + (step + 1) / len(batches)) / epochs
            for part, rate in rates:
                part["lr"] = rate * min(progress / WARM_UP, (1 - progress) / (1 - WARM_UP))
            random = np.random.default_rng([seed, epoch, step])
            torch.manual_seed(int(random.integers(1 << 32)))
            value = loss(batches[step], random)
            model.zero_grad()
            torch.autograd.backward(value)
            with_dense_gradients = [own for own in dense if own.grad is not None and not own.grad.is_sparse]
            nn.utils.clip_grad_norm_(with_dense_gradients, 1.0, foreach=True)
            for optimiser in optimisers:
                optimiser.step()
            losses.append(value.item())
            if step % 100 == 0:
                print(
                    f"{time.strftime('%X')} epoch {epoch}, {step}/{len(batches)}: loss {np.mean(losses):.4f}"
                )
                losses = []
            if time.monotonic() > saved_at + CHECKPOINT_SECONDS:
                save((epoch, step + 1))
                saved_at = time.monotonic()
        save((epoch + 1, 0))
        report()


@torch.inference_mode()
def report(model: Model, lexicon: Lexicon, text: Text) -> None:
    """Print accuracy on held-out text: of senses given the word and given nothing, of tags, of entries."""
    weights = label_weights(lexicon, text)
    for name in HELD_OUT:
        if name not in text.corpora:
            continue
        windows = text.held_out(name)
        right, asked = Counter[str](), Counter[str]()
        for rows in group(windows, windows[:, 1] - windows[:, 0], 2048, np.random.default_rng(0)):
            batch = Batch(lexicon, text, rows)
            states = model(batch)
            labelled, (entries, meant), (tagged, allowed) = (
                batch.labelled(weights),
                batch.entries(),
                batch.tags(),
            )
            vectors, (of_labels, of_entries) = heads.look_up(model.sense_vectors, labelled, entries)
            scores = heads.score(states, labelled, vectors, of_labels)
            joins = model.heads.joins(states, entries, heads.score(states, entries, vectors, of_entries))
            tags = model.heads.tags(states[tagged]).argmax(1, keepdim=True)
            counts = {
                "senses": heads.count_right(scores, labelled, labelled.of_word),
                "readings": heads.count_right(scores, labelled, torch.ones_like(labelled.right)),
                "tags": (int(allowed.gather(1, tags).sum()), len(tagged)),
                "entries": (int(((joins > 0) == meant).sum()), int((meant != UNJUDGED).sum())),
            }
            right.update({kind: pair[0] for kind, pair in counts.items()})
            asked.update({kind: pair[1] for kind, pair in counts.items()})
        print(name, *(f"{kind} {100 * right[kind] / count:.2f}" for kind, count in asked.items() if count))
