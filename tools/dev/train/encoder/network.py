"""The student's layers. `wsd-query/src/encoder` runs the same arithmetic."""

import torch
from torch import Tensor, nn
from torch.nn import functional

WIDTH = 128
HEADS = 4
HIDDEN = 256
# A token attends to so many on each side.
REACH = 16
# Brings a unit vector to the size of an embedding.
GIST_GAIN: float = WIDTH**0.5 / 2
# Attention is computed for blocks of queries, each with the keys that any of them reaches.
BLOCK = 32
KEYS = BLOCK + 2 * REACH


def norm(states: Tensor) -> Tensor:
    return functional.layer_norm(states, (WIDTH,))


def around(rows: Tensor) -> Tensor:
    """Return for each block of rows those from `REACH` before it to `REACH` after."""
    halves = functional.pad(rows, (0, 0, REACH, REACH)).unflatten(0, (-1, BLOCK))
    return torch.cat([halves[:-1], halves[1:]], 1)


class Layer(nn.Module):
    distances: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.project = nn.Linear(WIDTH, 3 * WIDTH)
        # Heads start out ever more short-sighted.
        slopes = torch.tensor([0.02, 0.1, 0.4, 1.0])[:, None]
        self.by_distance = nn.Parameter(-slopes * torch.arange(-REACH, REACH + 1).abs())
        self.mix = nn.Linear(WIDTH, WIDTH)
        self.taps = nn.Parameter(torch.tensor([0.0, 1.0, 0.0])[:, None] + 0.3 * torch.randn(3, WIDTH))
        self.widen = nn.Linear(WIDTH, HIDDEN)
        self.narrow = nn.Linear(HIDDEN, WIDTH)
        distances = torch.arange(KEYS) - torch.arange(BLOCK)[:, None]
        self.register_buffer("distances", distances.clamp(0, 2 * REACH), persistent=False)

    def forward(self, states: Tensor, hidden: Tensor, joined: Tensor) -> Tensor:
        """`hidden` marks the keys that each query may not see, and `joined` the tokens that follow on."""
        queries, keys, values = self.project(norm(states)).chunk(3, 1)
        queries, keys, values = (
            rows.unflatten(2, (HEADS, -1)).transpose(1, 2)
            for rows in (queries.unflatten(0, (-1, BLOCK)), around(keys), around(values))
        )
        scores = (
            queries @ keys.transpose(2, 3) * (WIDTH / HEADS) ** -0.5 + self.by_distance[:, self.distances]
        )
        heard = scores.masked_fill(hidden, -1e4).softmax(3) @ values
        states = states + self.mix(heard.transpose(1, 2).reshape(-1, WIDTH))

        own = norm(states)
        before = functional.pad(own[:-1] * joined, (0, 0, 1, 0))
        after = functional.pad(own[1:] * joined, (0, 0, 0, 1))
        local = before * self.taps[0] + own * self.taps[1] + after * self.taps[2]
        output: Tensor = states + self.narrow(self.widen(local).relu())
        return output


class Network(nn.Module):
    def __init__(self, layers: int) -> None:
        super().__init__()
        self.gist = nn.Linear(WIDTH, WIDTH)
        self.layers = nn.ModuleList(Layer() for _ in range(layers))
        self.output = nn.Linear(WIDTH, WIDTH)

    def forward(self, embedded: Tensor, gists: Tensor, texts: Tensor) -> Tensor:
        """Read several texts end to end. `texts` numbers each token's, from 1, and has whole blocks."""
        distances = torch.arange(KEYS) - REACH - torch.arange(BLOCK)[:, None]
        is_apart = texts.view(-1, BLOCK, 1) != around(texts[:, None]).transpose(1, 2)
        hidden = (is_apart | (distances.abs() > REACH))[:, None]
        joined = (texts[1:] == texts[:-1])[:, None]
        with torch.autocast("cpu", torch.bfloat16):
            states = embedded + self.gist(gists * GIST_GAIN)
            for layer in self.layers:
                states = layer(states, hidden, joined)
            vectors: Tensor = self.output(norm(states))
        return vectors.float()
