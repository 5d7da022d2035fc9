"""One step of gradient descent, for any number of tensors at once."""

from collections.abc import Callable, Sequence

import numpy as np

from opmatrix.graph.values import Array

from .registration import kernel

TRAINING = "ai.onnx.preview.training"


@kernel("Adagrad", "1+", domain=TRAINING)
def adagrad(
    rate: Array,
    step: Array,
    *tensors: Array,
    decay_factor: float = 0.0,
    epsilon: float = 1e-6,
    norm_coefficient: float = 0.0,
) -> tuple[Array, ...]:
    decayed_rate = rate.item() / (1 + step.item() * decay_factor)

    def update(x: Array, gradient: Array, squares: Array) -> tuple[Array, ...]:
        gradient = norm_coefficient * x + gradient
        squares = squares + gradient * gradient
        return x - decayed_rate * gradient / (np.sqrt(squares) + epsilon), squares

    return _update_each(update, tensors, kinds=3)


@kernel("Adam", "1+", domain=TRAINING)
def adam(
    rate: Array,
    step: Array,
    *tensors: Array,
    alpha: float = 0.9,
    beta: float = 0.999,
    epsilon: float = 1e-6,
    norm_coefficient: float = 0.0,
    norm_coefficient_post: float = 0.0,
) -> tuple[Array, ...]:
    steps = step.item()
    corrected_rate = rate.item() * (float(np.sqrt(1 - beta**steps) / (1 - alpha**steps)) if steps > 0 else 1)

    def update(x: Array, gradient: Array, velocity: Array, squares: Array) -> tuple[Array, ...]:
        gradient = norm_coefficient * x + gradient
        velocity = alpha * velocity + (1 - alpha) * gradient
        squares = beta * squares + (1 - beta) * gradient * gradient
        moved = x - corrected_rate * velocity / (np.sqrt(squares) + epsilon)
        return (1 - norm_coefficient_post) * moved, velocity, squares

    return _update_each(update, tensors, kinds=4)


@kernel("Momentum", "1+", domain=TRAINING)
def momentum(
    rate: Array, step: Array, *tensors: Array, alpha: float, beta: float, mode: str, norm_coefficient: float
) -> tuple[Array, ...]:
    if mode not in ("standard", "nesterov"):
        raise ValueError(f"the mode is standard or nesterov, not '{mode}'")

    def update(x: Array, gradient: Array, velocity: Array) -> tuple[Array, ...]:
        gradient = norm_coefficient * x + gradient
        velocity = alpha * velocity + (beta if step.item() > 0 else 1) * gradient
        return x - rate.item() * (gradient + alpha * velocity if mode == "nesterov" else velocity), velocity

    return _update_each(update, tensors, kinds=3)


def _update_each(update: Callable[..., tuple[Array, ...]], tensors: Sequence[Array], kinds: int) -> tuple[Array, ...]:
    """Inputs and outputs are listed by kind: all the tensors, then all their gradients, then each kind of state."""
    count, left = divmod(len(tensors), kinds)
    if left:
        raise ValueError(f"each tensor to optimise takes {kinds} inputs, and there are {len(tensors)}")
    updated = [update(*tensors[first::count]) for first in range(count)]
    results = [result for kind in zip(*updated, strict=True) for result in kind]
    replaced = [*tensors[:count], *tensors[2 * count :]]
    return tuple(np.asarray(new, old.dtype) for new, old in zip(results, replaced, strict=True))
