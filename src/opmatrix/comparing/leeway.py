"""How far from the reference a correct kernel may be, and noise of that size."""

import math
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from ..catalog.types import stored_type
from ..graph.model import Declaration, Graph, Node
from ..graph.values import Array, DType, Value, dtype_of, element_of
from ..reference.own import OWN

# The tolerance, and the size of a rounding error. Attributes are float32 even in a node on doubles.
_PRECISIONS = {"float64": (1e-6, 5e-8), "float32": (5e-5, 2e-6), "float16": (2e-3, 6e-4), "bfloat16": (1.6e-2, 5e-3)}
_PRECISIONS |= {"complex128": _PRECISIONS["float64"], "complex64": _PRECISIONS["float32"]}
_EIGHT_BIT_ERROR = 2e-2
_MOST_WEIGHTS_SHAKEN = 1 << 20
# Kernels approximate these to an absolute error, which is large beside a result that is tiny throughout.
_APPROXIMATED = re.compile(
    r"sigmoid|logistic|tanh|erf|[gcs]?(?<!r)elu|soft(plus|max)|swish|mish|lstm|gru|^(sin|cos|log)$"
)
_ROUNDS = re.compile(r"^Q[A-Z]|Quantize(?!d)")
_INTERPOLATES = "Resize", "Upsample", "GridSample"  # on integers, these may round or cut


class Leeway(NamedTuple):
    tolerance: float = 0.0  # for floats, where it is more than their type's own
    absolute: float = 0.0
    steps: int = 0  # by which an integer may be off
    share_off: float = 0.0  # of the integers, how many may be

    def relative(self, dtype: DType) -> float:
        """Floats of 8 bits or fewer only come from rounding, which is exact."""
        return max(self.tolerance, _PRECISIONS.get(dtype.name, (0.0, 0.0))[0]) if is_inexact(dtype) else 0.0


def is_inexact(dtype: DType) -> bool:
    return dtype.kind in "fc" or "float" in dtype.name


class Leeways:
    """Those of one graph's nodes. `tolerance` is the user's, for a runtime that computes less precisely by design."""

    def __init__(self, graph: Graph, tolerance: float) -> None:
        self._tolerance = tolerance
        self._quantised = {v.name: v for v in graph.declared if v.type and stored_type(v.type) != v.type}

    def of(self, node: Node, inputs: Sequence[Value] = ()) -> Leeway:
        name = node.operator.name
        narrowest = (Leeway().relative(value.dtype) for value in inputs if isinstance(value, np.ndarray))
        is_mixed = len(node.inputs) > 1 and name != "CastLike"  # a kernel may compute in the narrowest of its types
        tolerance = max(self._tolerance, self._loss(node), *(narrowest if is_mixed else ()))
        stated = (own.tolerance or 0.0 for own in OWN.get(node.operator, ()))
        absolute = max([1e-6 if _APPROXIMATED.search(name.lower()) else 0.0, *stated])
        leeway = Leeway(tolerance, absolute, steps=int(absolute), share_off=float(absolute >= 1))
        if codes := [self._quantised[output] for output in node.outputs if output in self._quantised]:
            return leeway._replace(steps=self._steps(node, codes[0]), share_off=1.0)
        if _ROUNDS.search(name):
            return leeway._replace(steps=1, share_off=0.0 if name.endswith("QuantizeLinear") else 0.25)
        return leeway._replace(steps=1, share_off=1.0) if name in _INTERPOLATES else leeway

    def _steps(self, node: Node, output: Declaration) -> int:
        """Kernels on quantised tensors compute in fixed point. That of MEAN rounds to a step of its input."""
        steps = 1 if element_of(dtype_of(output.type or "")).bits <= 8 else 16
        if node.operator.name == "MEAN" and (given := self._quantised.get(node.inputs[0])):
            coarse, fine = (max(v.quantization.scales, default=1) if v.quantization else 1 for v in (given, output))
            return max(steps, math.ceil(min(coarse / fine, 1 << 16)))
        return steps

    def _loss(self, node: Node) -> float:
        """Some nodes let a kernel round their float data to 8 bits first."""
        has_codes = [name in self._quantised for name in node.inputs[:2]] == [False, True]
        is_hybrid = has_codes and not any(name in self._quantised for name in node.outputs)
        return _EIGHT_BIT_ERROR if is_hybrid or node.attributes.get("accuracy_level") == 4 else 0.0

    def noise(self, seed: int, sign: int, *, broad: bool) -> Callable[..., list[Value]]:
        """Return a hook that rounds each node's inputs otherwise. With `broad`, its outputs use their leeway too."""
        random = np.random.default_rng(seed)

        def shaken(value: Value, size: float = 0.0) -> Value:
            if isinstance(value, list):
                return [shaken(item, size) for item in value] if value else value
            if not isinstance(value, np.ndarray) or value.dtype.name not in _PRECISIONS:
                return value
            if value.size > _MOST_WEIGHTS_SHAKEN and not value.flags.writeable:
                return value
            wide = value.astype(np.promote_types(np.float32, value.dtype if value.itemsize > 2 else np.float32))
            change = wide * (random.random(value.shape, np.float32) * 2 - 1)
            moved = (wide + change * sign * max(size, _PRECISIONS[value.dtype.name][1])).astype(value.dtype)
            is_exact = (wide.real * 16 % 1 == 0) & (size == 0)  # a size, a scale or a count was never rounded
            return np.where(is_exact | ~np.isfinite(moved), value, moved)

        def stepped(value: Value, leeway: Leeway) -> Value:
            if not isinstance(value, np.ndarray) or value.dtype.kind not in "iu":
                if leeway.absolute and isinstance(value, np.ndarray) and value.dtype == np.float32:
                    value = np.asarray(value + np.float32(sign * leeway.absolute / 8))
                return shaken(value, self._tolerance) if self._tolerance else value
            limits, share = np.iinfo(value.dtype), leeway.share_off / 8
            steps = random.choice([-leeway.steps, 0, leeway.steps], value.shape, p=[share, 1 - 2 * share, share])
            return np.asarray(np.clip(value + steps, limits.min, limits.max), value.dtype) if share else value

        def in_eight_bits(data: Array, block: object) -> Array:
            """Each value moves by up to half a step of its block, which an outlier makes coarse."""
            size = block if isinstance(block, int) and block > 0 and data.shape[-1] % block == 0 else data.shape[-1]
            blocks = data.reshape(-1, size).astype(np.float32)
            steps = np.abs(blocks).max(1, keepdims=True) / 127 * (random.random(blocks.shape, np.float32) - 0.5)
            return np.asarray(blocks + sign * steps, data.dtype).reshape(data.shape)

        def around(node: Node, compute: Callable[..., list[Value]], inputs: list[Value], *scope: object) -> list[Value]:
            inputs = list(map(shaken, inputs))
            if self._loss(node) and is_inexact(inputs[0].dtype) and inputs[0].ndim and inputs[0].size:
                inputs[0] = in_eight_bits(inputs[0], node.attributes.get("block_size"))
            outputs = compute(inputs, *scope)
            return [stepped(value, self.of(node)) for value in outputs] if broad else outputs

        return around
