"""The decorator that makes a function a kernel."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from opmatrix.catalog.signature import Operator
from opmatrix.catalog.versions import OpsetRange
from opmatrix.graph.values import NodeContext

ONNX = "ai.onnx"
ML = "ai.onnx.ml"
MICROSOFT = "com.microsoft"

F = TypeVar("F", bound=Callable[..., Any])


class Implementation(NamedTuple):
    versions: OpsetRange
    function: Callable[..., Any]
    wide: bool
    random: bool
    stateful: bool = False
    prepare: Callable[[NodeContext], Callable[..., Any]] | None = None  # gives the function as one node calls it


IMPLEMENTATIONS: dict[Operator, list[Implementation]] = {}


def kernel(op: str, versions: str, *, domain: str = ONNX, wide: bool = False, random: bool = False) -> Callable[[F], F]:
    """Register a function for the operator's versions in a range, such as "13", "2-12" or "13+".

    Inputs are positional, with None for one left out. Attributes are keywords, with the specification's defaults. A
    keyword `output_count` is given the number of outputs that the node has. Several outputs are returned as a tuple.

    With `wide`, floats narrower than 32 bits arrive as float32, and each output is then converted once to the type
    that the signature and the inputs give it. A `random` kernel is never computed ahead, even from constants.
    """

    def register(function: F) -> F:
        implementation = Implementation(OpsetRange.parse(versions), function, wide, random)
        IMPLEMENTATIONS.setdefault(Operator(domain, op), []).append(implementation)
        return function

    return register
