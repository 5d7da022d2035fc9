"""Puts the shapes that a user gives into a model."""

from collections.abc import Mapping, Sequence
from importlib import import_module

from ..graph.model import Declaration, Graph, Model, Shape
from ..messages.errors import NotFoundError, OpmatrixError, did_you_mean
from ..messages.wording import series

_MOST_NAMES_SHOWN = 8


def with_shapes(model: Model, given: Mapping[str, Sequence[int]]) -> Model:
    """Settle dynamic dimensions, each in the first entry point that has its value. A fixed one cannot be changed."""
    graphs = {"": model.graph, **model.other_graphs}
    homes = {
        name: (label, value)
        for label, graph in reversed(graphs.items())
        for name, value in _values(graph, graph.output_aliases, graph.input_aliases).items()
    }
    shapes: dict[str, dict[str, Shape]] = {}
    for name, sizes in given.items():
        if name not in homes:
            names = [*model.graph.input_aliases] or [value.name for value in model.graph.inputs]
            inputs = series(f"'{name}'" for name in names[:_MOST_NAMES_SHOWN]) or "none"
            hint = did_you_mean(str(name), homes) or f" Its inputs are {inputs}."
            raise NotFoundError(f"{model.path}: a shape is given for '{name}', and the model has no such value.{hint}")
        label, value = homes[name]
        shape = _checked(value._replace(name=name), sizes, model.path)
        if shapes.setdefault(label, {}).setdefault(value.name, shape) != shape:
            raise OpmatrixError(f"{model.path}: '{value.name}' is given two shapes, under two of its names.")
    graphs |= {label: _with_settled(graphs[label], own, model.dialect) for label, own in shapes.items()}
    return model._replace(graph=graphs.pop(""), other_graphs=graphs)


def _values(graph: Graph, *aliases: Mapping[str, str]) -> dict[str, Declaration]:
    values = {value.name: value for value in (*graph.declared, *graph.outputs, *graph.inputs)}
    return values | {alias: values[name] for side in aliases for alias, name in side.items()}


def _with_settled(graph: Graph, given: Mapping[str, Shape], dialect: str) -> Graph:
    values = _values(graph)
    shapes = import_module(f".{dialect}.shapes", __package__).propagate(graph, given)

    def settled(side: Sequence[Declaration]) -> list[Declaration]:
        return [value._replace(shape=shapes[value.name]) if value.name in shapes else value for value in side]

    resizable = frozenset(name for name in shapes if values[name].shape is None or None in (values[name].shape or ()))
    graph = graph._replace(inputs=settled(graph.inputs), outputs=settled(graph.outputs), resizable=resizable)
    return graph._replace(declared=settled(graph.declared))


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
