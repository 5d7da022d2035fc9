"""The shapes that an ONNX model declares, and those that a user gives."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import zip_longest

from ...graph.dimensions import UNKNOWN, Dim, differ, symbol
from ...graph.model import Declaration, Graph, Shape
from ...graph.operands import Basis, Known
from .constants import HIGHEST_RANK, known_constant

_NO_NAMES = ("", "?", "None", "-1")  # exporters write these for sizes that have nothing to do with each other


def _names(value: Declaration) -> list[str]:
    """Return the name of each dimension, or an empty one."""
    names = value.symbols or [""] * len(value.shape or ())
    return ["" if name in _NO_NAMES else name for name in names]


def propagate(graph: Graph, given: Mapping[str, Shape]) -> dict[str, Shape]:
    """Settle each named dimension wherever it stands, unless it is given two sizes. Inference does the rest."""
    values = [value for value in (*graph.declared, *graph.outputs, *graph.inputs) if value.shape]
    sizes: dict[str, int | None] = {}
    for value in values:
        for name, size in zip(_names(value), given.get(value.name, ()), strict=False):
            sizes[name] = size if name and sizes.get(name, size) == size else None
    settled = {
        value.name: tuple(
            sizes.get(name) if size is None else size
            for name, size in zip(_names(value), value.shape or (), strict=True)
        )
        for value in values
        if any(sizes.get(name) is not None for name in _names(value))
    }
    return settled | dict(given)


def known_input(value: Declaration, graph: Graph) -> Known:
    """Return what is known of one of the model's inputs. A loader does not see a shape that a user gives."""
    is_given, default = value.name in graph.resizable, graph.constants.get(value.name)
    if default and default.type == "tensor(int64)" and default.shape == value.shape:
        known = known_constant(default)
        return known._replace(basis=Basis.DECLARED) if known.values else known
    if value.shape is None or len(value.shape) > HIGHEST_RANK:
        return Known()
    pairs = enumerate(zip(value.shape, _names(value), strict=True))
    shape = tuple(symbol(name or f"{value.name}[{n}]") if size is None else size for n, (size, name) in pairs)
    return Known(shape, None, Basis.RUN if is_given else Basis.STATED)


class DeclaredShapes:
    """Takes a declaration's word for what inference leaves open. Where they conflict, a runtime only warns."""

    def __init__(self, main: Graph) -> None:
        self._symbols = {name: symbol(name) for value in main.inputs for name in _names(value) if name}
        self._merged = cache(_merged)

    def merged(self, known: Known, value: Declaration, is_given: bool = False) -> Known:
        if value.shape is None or known.shape == value.shape:
            return known
        named = tuple(map(self._symbols.get, value.symbols))  # other names are those that an exporter made up
        return self._merged(known, value.shape, named, is_given)


def _merged(known: Known, sizes: Shape, named: Sequence[Dim | None], is_given: bool) -> Known:
    if known.basis == Basis.FAILED:
        return known
    own = (UNKNOWN,) * len(sizes) if known.shape is None else known.shape
    declared = [(name or UNKNOWN) if size is None else size for size, name in zip_longest(sizes, named)]
    if len(own) != len(declared) or len(own) > HIGHEST_RANK or any(map(differ, own, declared)):
        return known._replace(basis=max(known.basis, Basis.RUN))
    shape = tuple(
        other if size == UNKNOWN or (is_given and isinstance(other, int)) else size
        for size, other in zip(own, declared, strict=True)
    )
    return known if shape == known.shape else Known(shape, known.values, Basis.DECLARED)
