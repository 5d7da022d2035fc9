"""The shapes that an ONNX model declares, and those that a user gives."""

from collections.abc import Container, Mapping

from ...graph.dimensions import UNKNOWN, Dim, differ, symbol
from ...graph.model import Declaration, Graph, Shape
from ...graph.operands import Basis, Known
from .constants import HIGHEST_RANK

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


def known_input(value: Declaration, is_given: bool) -> Known:
    """Return what is known of one of the model's inputs. A loader does not see a shape that a user gives."""
    if value.shape is None or len(value.shape) > HIGHEST_RANK:
        return Known()
    pairs = enumerate(zip(value.shape, _names(value), strict=True))
    shape = tuple(symbol(name or f"{value.name}[{n}]") if size is None else size for n, (size, name) in pairs)
    return Known(shape, None, Basis.RUN if is_given else Basis.STATED)


def input_symbols(graph: Graph) -> set[str]:
    return {name for value in graph.inputs for name in _names(value) if name}


def with_declared(known: Known, value: Declaration, symbols: Container[str], is_given: bool) -> Known:
    """Take a declaration's word for what inference leaves open. Where they conflict, a runtime only warns."""
    if value.shape is None or known.basis == Basis.FAILED or known.shape == value.shape:
        return known
    own = (UNKNOWN,) * len(value.shape) if known.shape is None else known.shape
    pairs = zip(value.shape, _names(value), strict=True)
    declared: list[Dim] = [
        size if size is not None else symbol(name) if name in symbols else UNKNOWN for size, name in pairs
    ]
    if len(own) != len(declared) or len(own) > HIGHEST_RANK or any(map(differ, own, declared)):
        return known._replace(basis=max(known.basis, Basis.RUN))
    shape = tuple(
        other if size == UNKNOWN or (is_given and isinstance(other, int)) else size
        for size, other in zip(own, declared, strict=True)
    )
    return known if shape == known.shape else Known(shape, known.values, Basis.DECLARED)
