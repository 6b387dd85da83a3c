"""Muon (Jordan and others, 2024): momentum whose singular values are all brought near 1.

PyTorch's own multiplies in bfloat16, which is ten times slower on a processor that lacks it.
"""

from typing import Any

import torch
from torch import Tensor, nn

MOMENTUM = 0.95
WEIGHT_DECAY = 0.03
# The published polynomial, which drives a singular value towards 1, and how often it is applied.
POLYNOMIAL = (3.4445, -4.7750, 2.0315)
ROUNDS = 4
# The root mean square of a typical step of AdamW, so that both take the same rate.
STEP_SIZE = 0.2


def orthogonalised(matrix: Tensor) -> Tensor:
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalised(matrix.T).T
    linear, cubic, quintic = POLYNOMIAL
    matrix = matrix / matrix.norm().clamp(min=1e-7)
    for _ in range(ROUNDS):
        gram = matrix @ matrix.T
        matrix = linear * matrix + (cubic * gram + quintic * gram @ gram) @ matrix
    return matrix


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: list[nn.Parameter], rate: float) -> None:
        super().__init__(matrices, {"lr": rate})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for part in self.param_groups:
            for weights in part["params"]:
                average = self.state[weights].setdefault("average", torch.zeros_like(weights))
                average.lerp_(weights.grad, 1 - MOMENTUM)
                direction = orthogonalised(weights.grad.lerp(average, MOMENTUM))
                weights.mul_(1 - part["lr"] * WEIGHT_DECAY)
                weights.sub_(direction, alpha=part["lr"] * STEP_SIZE * max(weights.shape) ** 0.5)
