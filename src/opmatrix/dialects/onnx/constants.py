"""What shape inference knows of a constant."""

from math import prod

from ...graph.model import Tensor
from ...graph.operands import Known
from ...messages.errors import OpmatrixError

MOST_VALUES = 64
"""A larger tensor's values are not followed."""

HIGHEST_RANK = 64
_MOST_FLOATS = 8  # scales and bounds. More are weights, which would tell alike nodes apart.


def known_constant(value: object) -> Known:
    """Return what is known of an initializer, or of a Constant's attribute."""
    if not isinstance(value, Tensor):
        entries = value if isinstance(value, tuple) else (value,)
        is_followed = len(entries) <= MOST_VALUES and all(isinstance(entry, int | float) for entry in entries)
        return Known((len(value),) if isinstance(value, tuple) else (), entries if is_followed else None)
    if len(value.shape) > HIGHEST_RANK or min(value.shape, default=0) < 0:
        return Known()
    if value.items is None or prod(value.shape) > (_MOST_FLOATS if value.type == "tensor(float)" else MOST_VALUES):
        return Known(value.shape)
    try:
        return Known(value.shape, tuple(value.items()))
    except OpmatrixError:  # only a run needs the values
        return Known(value.shape)
