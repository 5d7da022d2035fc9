"""Reading the small inputs that give shapes, axes and amounts."""

from typing import Any

from opmatrix.graph.values import Array


def listed(vector: Array) -> Any:
    """Return a scalar as a number, and a vector as a list.

    Any other rank is refused first, since even a tensor with no elements can be billions of nested lists.
    """
    if vector.ndim > 1:
        raise ValueError(f"an input of shape {list(vector.shape)} should have one dimension")
    return vector.tolist()
