"""What teacher and student both read from their tokens' vectors, and the losses on labelled text."""

from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.nn import functional

from .batch import Choices, Labelled
from .text import UNJUDGED

# A sense's score is this times its cosine with the word. The engine has the same number.
SHARPNESS = 16.0


class Heads(nn.Module):
    def __init__(self, width: int, tags: int) -> None:
        super().__init__()
        self.tags = nn.Linear(width, tags)
        self.join = nn.Linear(2 * width, 1)
        self.join_by_senses = nn.Parameter(torch.tensor(0.2))

    def joins(self, states: Tensor, entries: Choices, scores: Tensor) -> Tensor:
        """Return the log odds that each multiword entry is meant, given its senses' scores."""
        ends = torch.cat([states[entries.first], states[entries.last]], 1)
        odds: Tensor = self.join(ends)[:, 0] + self.join_by_senses * total(scores, entries).log()
        return odds


def spans(states: Tensor, choices: Choices) -> Tensor:
    """Return the unit vector of each span."""
    return functional.normalize(states.index_select(0, choices.first) + states.index_select(0, choices.last))


def look_up(vectors_of: Callable[[Tensor], Tensor], *choices: Choices) -> tuple[Tensor, tuple[Tensor, ...]]:
    """Compute each synset's vector once. Return those, and the rows of each set of choices' candidates."""
    distinct, rows = torch.cat([some.synsets for some in choices]).unique(return_inverse=True)
    return vectors_of(distinct), rows.split([len(some.synsets) for some in choices])


def score(states: Tensor, choices: Choices, vectors: Tensor, rows: Tensor) -> Tensor:
    words = spans(states, choices).index_select(0, choices.owners)
    return SHARPNESS * (words * vectors.index_select(0, rows)).sum(1).float()


def total(scores: Tensor, choices: Choices, among: Tensor | None = None) -> Tensor:
    """Sum each span's exponentials. Scores are bounded, so nothing overflows."""
    odds = scores.exp() if among is None else scores.exp() * among
    return torch.zeros(len(choices.first)).index_add(0, choices.owners, odds)


def sense_loss(scores: Tensor, labelled: Labelled) -> Tensor:
    """Cross-entropy among the senses of the right word, and among all readings."""
    rivals = total(scores, labelled, labelled.of_word).log() + total(scores, labelled).log()
    return ((rivals / 2 - total(scores, labelled, labelled.right).log()) * labelled.weights).sum()


def tag_loss(scores: Tensor, allowed: Tensor) -> Tensor:
    return (scores.logsumexp(1) - scores.masked_fill(~allowed, -1e4).logsumexp(1)).sum()


def join_loss(odds: Tensor, meant: Tensor) -> Tensor:
    judged = meant != UNJUDGED
    return functional.binary_cross_entropy_with_logits(odds[judged], meant[judged].float(), reduction="sum")


def count_right(scores: Tensor, labelled: Labelled, among: Tensor) -> tuple[int, int]:
    """Return how many choices among these candidates are right, and how many there are to make."""

    def best(candidates: Tensor) -> Tensor:
        lowest = torch.full((len(labelled.first),), -1e4)
        return lowest.scatter_reduce(0, labelled.owners[candidates], scores[candidates], "amax")

    has_sense = total(scores * 0, labelled, labelled.of_word) > 1
    is_right = best(labelled.right) >= best(among)
    return int((is_right & has_sense).sum()), int(has_sense.sum())
