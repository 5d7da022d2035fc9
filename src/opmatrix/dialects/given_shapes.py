"""Puts the shapes that a user gives into a model."""

from collections.abc import Mapping, Sequence
from importlib import import_module

from ..graph.model import Declaration, Model, Shape
from ..messages.errors import NotFoundError, OpmatrixError, did_you_mean
from ..messages.wording import series

_MOST_NAMES_SHOWN = 8


def with_shapes(model: Model, given: Mapping[str, Sequence[int]]) -> Model:
    """Settle dynamic dimensions of the main graph's values. A fixed dimension cannot be changed."""
    graph = model.graph
    values = {value.name: value for value in (*graph.declared, *graph.outputs, *graph.inputs)}
    shapes: dict[str, Shape] = {}
    for name, sizes in given.items():
        if name not in values:
            inputs = series(f"'{value.name}'" for value in graph.inputs[:_MOST_NAMES_SHOWN]) or "none"
            hint = did_you_mean(str(name), values) or f" Its inputs are {inputs}."
            raise NotFoundError(f"{model.path}: a shape is given for '{name}', and the model has no such value.{hint}")
        shapes[name] = _checked(values[name], sizes, model.path)
    shapes = import_module(f".{model.dialect}.shapes", __package__).propagate(graph, shapes)

    def settled(side: Sequence[Declaration]) -> list[Declaration]:
        return [value._replace(shape=shapes[value.name]) if value.name in shapes else value for value in side]

    resizable = frozenset(name for name in shapes if values[name].shape is None or None in (values[name].shape or ()))
    graph = graph._replace(inputs=settled(graph.inputs), outputs=settled(graph.outputs), resizable=resizable)
    return model._replace(graph=graph._replace(declared=settled(graph.declared)))


def has_shape(sizes: Sequence[int], declared: Shape) -> bool:
    return len(sizes) == len(declared) and all(own in (None, size) for size, own in zip(sizes, declared, strict=True))


def _checked(value: Declaration, sizes: Sequence[int], path: str) -> Shape:
    if not isinstance(sizes, list | tuple) or not all(hasattr(size, "__index__") and size >= 0 for size in sizes):
        raise OpmatrixError(f"the shape of '{value.name}' is a list of whole numbers from 0 up, not {sizes!r}.")
    shape, declared = tuple(map(int, sizes)), value.shape
    if declared is not None and not has_shape(shape, declared):
        written = ", ".join("?" if size is None else str(size) for size in declared)
        raise OpmatrixError(f"{path}: '{value.name}' has the shape [{written}], which {list(shape)} does not fit.")
    return shape
