"""Write the student's weights in the engine's layout, for `wsd-train quantise`."""

import argparse
import json
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoTokenizer

from . import student
from .glosses import PRETRAINED
from .lexicon import Lexicon
from .network import GIST_GAIN, HEADS, WIDTH, Layer

# The length of a unit vector in the index.
UNIT = 360


def listed(numbers: Tensor) -> Any:
    return numbers.double().round(decimals=7).tolist()


def linear(weights: Tensor, biases: Tensor) -> dict[str, Any]:
    return {"weights": listed(weights), "biases": listed(biases)}


def layer_weights(layer: Layer) -> dict[str, Any]:
    scales = torch.ones(3 * WIDTH)
    scales[:WIDTH] = (WIDTH / HEADS) ** -0.5
    plain: dict[str, nn.Linear] = {"mix": layer.mix, "widen": layer.widen, "narrow": layer.narrow}
    return {name: linear(own.weight, own.bias) for name, own in plain.items()} | {
        "project": linear(layer.project.weight * scales[:, None], layer.project.bias * scales),
        "by_distance": listed(layer.by_distance),
        "taps": listed(layer.taps.T),
    }


@torch.inference_mode()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", type=Path, help="the folder that has the student")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    torch.manual_seed(args.seed)
    lexicon = Lexicon(args.work)
    model = student.load(lexicon, args.work)
    network, heads = model.network, model.heads
    # A rotation spreads the variance evenly, so that every dimension deserves the same number of bits.
    rotation = torch.linalg.qr(torch.randn(WIDTH, WIDTH)).Q
    # The heads are linear in the token's vector, so one map gives both it and them.
    readers = torch.cat([rotation.T, heads.tags.weight, heads.join.weight.view(2, WIDTH)])
    offsets = torch.cat([torch.zeros(WIDTH), heads.tags.bias, heads.join.bias, torch.zeros(1)])
    numbers = AutoTokenizer.from_pretrained(PRETRAINED).get_vocab()
    weights = {
        "vocabulary": sorted(numbers, key=numbers.get),
        "pieces": listed(model.pieces.weight),
        "looks": listed(model.looks.weight),
        "listings": listed(model.listings.weight),
        "gist": linear(network.gist.weight @ rotation * GIST_GAIN / UNIT, network.gist.bias),
        "layers": [layer_weights(layer) for layer in network.layers if isinstance(layer, Layer)],
        "output": linear(readers @ network.output.weight, readers @ network.output.bias + offsets),
        "join_by_senses": heads.join_by_senses.item(),
        "senses": listed(model.sense_vectors(torch.arange(lexicon.no_sense + 1)) @ rotation),
    }
    (args.work / "student.json").write_text(json.dumps(weights), encoding="utf-8")


if __name__ == "__main__":
    main()
