"""Train the small encoder on the teacher's vectors and on the labels."""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from . import heads, running, teacher
from .batch import LOOKS, Batch, Choices, label_weights
from .label import read_text
from .lexicon import Integers, Lexicon
from .network import WIDTH, Network
from .text import MAX_TOKENS

BATCH_TOKENS = 2048
LISTINGS = 256
TEMPERATURE = 1.5
# Hiding a token's pieces teaches the student to read its context, and words that it never saw.
HIDDEN_SHARE = 0.025
# Of these, some lose all else too, as they do when an explanation leaves them out.
UNKNOWN_SHARE = 0.005
# Only the teacher's fragments of this corpus are labelled, so its tags come on their own.
TAGS_ONLY = {"masc": 0.5}
NO_STATE = -1


def principal_axes(rows: Tensor) -> Tensor:
    axes: Tensor = torch.linalg.eigh(rows.T @ rows).eigenvectors[:, -WIDTH:]
    return axes


class Student(nn.Module):
    senses: Tensor

    def __init__(self, lexicon: Lexicon, master: teacher.Teacher, layers: int) -> None:
        super().__init__()
        pieces = master.reader.embeddings.word_embeddings.weight
        pieces = pieces - pieces.mean(0)
        pieces = pieces @ principal_axes(pieces)
        self.pieces = nn.Embedding.from_pretrained(pieces / pieces.std(), freeze=False, sparse=True)
        self.looks = nn.Embedding.from_pretrained(torch.zeros(LOOKS, WIDTH), freeze=False)
        self.listings = nn.Embedding.from_pretrained(torch.zeros(LISTINGS, WIDTH), freeze=False)
        self.network = Network(layers)
        self.heads = heads.Heads(WIDTH, len(lexicon.tags))

        senses = torch.cat(
            [master.sense_vectors(some) for some in torch.arange(lexicon.no_sense + 1).split(8192)]
        )
        self.register_buffer("senses", senses.bfloat16(), persistent=False)
        # From the teacher's space to the student's.
        self.narrow = nn.Parameter(principal_axes(senses).contiguous())

    def narrowed(self, vectors: Tensor) -> Tensor:
        return functional.normalize((vectors @ self.narrow.bfloat16()).float())

    def sense_vectors(self, synsets: Tensor) -> Tensor:
        return self.narrowed(self.senses.index_select(0, synsets))

    def forward(self, batch: Batch) -> Tensor:
        lexicon, count = batch.lexicon, len(batch.forms)
        pieces, tokens = map(torch.from_numpy, lexicon.pieces.take(batch.forms))
        shares = tokens.bincount() ** -0.5
        listings, synsets = lexicon.listings[batch.forms], lexicon.gists[batch.forms]
        if torch.is_grad_enabled():
            draws = torch.rand(count)
            shares *= draws >= HIDDEN_SHARE
            is_unknown = (draws < UNKNOWN_SHARE).numpy()
            listings[is_unknown], synsets[is_unknown] = 0, lexicon.no_sense
        embedded = self.looks(batch.looks) + self.listings(torch.from_numpy(listings))
        embedded = embedded.index_add(0, tokens, self.pieces(pieces) * shares[tokens, None])
        with torch.no_grad():
            gists = self.sense_vectors(torch.from_numpy(synsets))

        # Every batch is padded to one size, so that the compiled network serves them all.
        padding = -count % BATCH_TOKENS
        texts = functional.pad(torch.from_numpy(batch.rows + 1), (0, padding))
        embedded, gists = [functional.pad(rows, (0, 0, 0, padding)) for rows in (embedded, gists)]
        network = self.network if torch.is_grad_enabled() else self.network.forward
        vectors: Tensor = network(embedded, gists, texts)[:count]
        return vectors


class Labels:
    """The teacher's vectors, read from disk as they are needed."""

    def __init__(self, work: Path) -> None:
        shards = [torch.load(path, mmap=True) for path in sorted(work.glob("labels-*.pt"))]
        self.states: list[Tensor] = [shard["states"] for shard in shards]
        rows = []
        for number, shard in enumerate(shards):
            starts, ends = shard["windows"].numpy().T
            rows.append(
                np.column_stack(
                    [starts, ends, np.full_like(starts, number), np.cumsum(ends - starts) - (ends - starts)]
                )
            )
        # Start, end, shard, and place in the shard.
        self.windows: Integers = np.concatenate(rows)

    def of(self, windows: Integers) -> tuple[Tensor, Tensor]:
        """Return the vectors of the windows' tokens, and whether each has one."""
        lengths = windows[:, 1] - windows[:, 0]
        blank = torch.zeros(MAX_TOKENS, self.states[0].shape[1], dtype=torch.bfloat16)
        rows = [
            (blank if shard == NO_STATE else self.states[shard])[place : place + end - start]
            for start, end, shard, place in windows.tolist()
        ]
        return torch.cat(rows), torch.from_numpy(np.repeat(windows[:, 2] != NO_STATE, lengths))


def pack(windows: Integers) -> list[Integers]:
    """Fill one batch after another."""
    ends, batches, start = np.cumsum(windows[:, 1] - windows[:, 0]), [], 0
    while start < len(windows):
        end = int(np.searchsorted(ends, (ends[start - 1] if start else 0) + BATCH_TOKENS, "right"))
        batches.append(windows[start:end])
        start = end
    return batches


def divergence(scores: Tensor, wanted: Tensor, choices: Choices) -> Tensor:
    """Return each span's cross-entropy against the teacher's scores, less the least that it can be."""

    def log_shares(scores: Tensor) -> Tensor:
        softened = scores / TEMPERATURE
        return softened - heads.total(softened, choices).log().index_select(0, choices.owners)

    target = log_shares(wanted)
    terms = TEMPERATURE**2 * target.exp() * (target - log_shares(scores))
    return torch.zeros(len(choices.first)).index_add(0, choices.owners, terms)


def load(lexicon: Lexicon, work: Path) -> Student:
    saved = torch.load(work / "student.pt")["model"]
    student = Student(lexicon, teacher.load(lexicon, work), sum(name.endswith(".taps") for name in saved))
    student.load_state_dict(saved)
    return student.requires_grad_(False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that has the teacher and its labels")
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument("--layers", type=int, default=4)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    torch.manual_seed(args.seed)
    lexicon, text, labels = Lexicon(args.work), read_text(args.work), Labels(args.work)
    weights = label_weights(lexicon, text)
    master = teacher.load(lexicon, args.work)
    student = Student(lexicon, master, args.layers)
    student.network.compile(dynamic=False)

    def plan(_: int, random: np.random.Generator) -> list[Integers]:
        tagged = np.concatenate([text.windows(name, share, random) for name, share in TAGS_ONLY.items()])
        tagged = np.column_stack([tagged, np.full(len(tagged), NO_STATE), np.zeros(len(tagged), int)])
        return pack(random.permutation(np.concatenate([labels.windows, tagged])))

    def loss(windows: Integers, random: np.random.Generator) -> Tensor:
        batch = Batch(lexicon, text, windows, random)
        states = student(batch)
        readings, labelled = batch.readings(), batch.labelled(weights)
        (entries, meant), (tagged, allowed) = batch.entries(), batch.tags()
        synsets, (of_readings, of_labels, of_entries) = heads.look_up(
            lambda some: some, readings, labelled, entries
        )
        wide = student.senses.index_select(0, synsets)
        vectors = student.narrowed(wide)

        taught, is_taught = labels.of(windows)
        with torch.no_grad():
            wanted = heads.score(taught, readings, wide, of_readings)
            wanted_of_entries = heads.score(taught, entries, wide, of_entries)
            wanted_joins = master.heads.joins(taught.float(), entries, wanted_of_entries).sigmoid()
            wanted_tags = master.heads.tags(taught.float()).softmax(1)

        of_entries = heads.score(states, entries, vectors, of_entries)
        joins = student.heads.joins(states, entries, of_entries)
        tags = student.heads.tags(states)
        cosines = (functional.normalize(states) * student.narrowed(taught).detach()).sum(1)
        by_token = (1 - cosines) * 0.5 + functional.cross_entropy(tags, wanted_tags, reduction="none") * 0.15
        by_entry = functional.binary_cross_entropy_with_logits(joins, wanted_joins, reduction="none")
        by_entry = by_entry + divergence(of_entries, wanted_of_entries, entries) * wanted_joins
        by_reading = divergence(heads.score(states, readings, vectors, of_readings), wanted, readings)
        distilled = by_token[is_taught].sum() + by_entry[is_taught[entries.first]].sum()
        distilled = distilled + by_reading[is_taught[readings.first]].sum()

        senses = heads.sense_loss(heads.score(states, labelled, vectors, of_labels), labelled)
        given = (
            senses * 0.5 + heads.tag_loss(tags[tagged], allowed) * 0.2 + heads.join_loss(joins, meant) * 0.5
        )
        return (distilled + given) / BATCH_TOKENS

    matrices = [
        own for own in student.network.layers.parameters() if own.shape[0] >= WIDTH and own.dim() == 2
    ]
    taken = {*matrices, student.pieces.weight, student.narrow}
    parts = [
        {"params": [own for own in student.parameters() if own not in taken], "lr": 3e-3},
        {"params": [student.narrow], "lr": 4e-4},
    ]
    optimisers = [
        torch.optim.Muon(matrices, lr=3e-3, weight_decay=0.03, adjust_lr_fn="match_rms_adamw", ns_steps=4),
        torch.optim.AdamW(parts, fused=True, betas=(0.9, 0.98)),
        torch.optim.SparseAdam([student.pieces.weight], lr=2e-2),
    ]
    checkpoint = args.work / "student.pt"
    running.train(
        student,
        optimisers,
        args.epochs,
        plan,
        loss,
        lambda: running.report(student, lexicon, text),
        checkpoint,
        args.seed,
    )


if __name__ == "__main__":
    main()
