"""Whether a runtime can load a model's external data. No weight is read."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from ..catalog.answer import Rule
from ..dialects.onnx.operators import CONSTANT, SHAPE
from ..graph.analysis import Analysis, Obstacle
from ..graph.external import data_offset, data_path
from ..graph.model import External, Tensor
from ..graph.scope import Scope

_UNUSABLE = Rule("external-data", "unsupported", "The model cannot load: {cause}")


class Use(NamedTuple):
    data: External
    is_read: bool | None  # None if the runtime may drop its readers first
    is_nested: bool  # in a subgraph or an attribute, where ONNX's checker looks for the file even if nothing reads it
    holder: str = ""  # the operator whose attribute it is


class Habits(NamedTuple):
    """What one runtime does differently. A check raises `ValueError`, saying why it refuses."""

    reads_anywhere: bool = False
    check_nested_file: Callable[[str, str], None] = lambda name, path: None
    check_read: Callable[[Use], None] = lambda use: None


def needed_data(analysis: Analysis) -> list[Use]:
    return [use for use in dict.fromkeys(_uses(analysis)) if use.is_nested or use.is_read is not False]


def unusable_data(analysis: Analysis, habits: Habits = Habits()) -> list[Obstacle]:  # noqa: B008  # it is frozen
    """Return one obstacle for each data file at fault."""
    model = analysis.model

    @cache
    def find(file: str, is_nested: bool) -> str:
        path = data_path(file, model.path, model.folder, anywhere=habits.reads_anywhere)
        if is_nested:
            habits.check_nested_file(file, path)
        return path

    found: dict[str, Obstacle] = {}
    for use in sorted(needed_data(analysis), key=lambda use: use.data.file):
        file, is_certain = use.data.file, use.is_nested or use.is_read is True
        if file in found and found[file].runs is False:
            continue
        try:
            path, is_certain = find(file, use.is_nested), use.is_read is True
            if use.is_read is not False:
                data_offset(use.data, path)
                habits.check_read(use)
        except ValueError as error:
            rule = _UNUSABLE if is_certain and model.folder is not None else _UNUSABLE._replace(verdict="unknown")
            found[file] = Obstacle(rule(cause=str(error)))
    return list(found.values())


def _uses(analysis: Analysis) -> Iterator[Use]:
    held = [(scope, name, t) for scope in analysis.scopes for name, t in scope.graph.constants.items() if t.external]
    kinds = (kind for kind in analysis.kinds if Tensor in map(type, kind.attributes.values()))
    for place in (place for kind in kinds for place in kind.places):
        node = place.node
        for tensor in (value for value in node.attributes.values() if isinstance(value, Tensor) and value.external):
            if node.operator == CONSTANT and node.outputs:  # which the runtime makes an initializer
                held.append((place.scope, node.outputs[0], tensor))
            else:
                yield from (Use(data, place.scope.runs or None, True, node.operator.name) for data in tensor.external)
    read = _read_values(analysis) if held else {}
    for scope, name, tensor in held:
        yield from (Use(data, read.get((scope, name), False), _is_in_subgraph(scope)) for data in tensor.external)


def _read_values(analysis: Analysis) -> dict[tuple[Scope, str], bool | None]:
    """Return the values that are still read once functions are inlined, with None for those that may not be."""
    read: dict[tuple[Scope, str], bool | None] = {}
    for scope in analysis.scopes:
        graph = scope.graph
        names = [(value.name, True) for value in graph.outputs]
        names += [(value.name, True) for value in graph.inputs if value.name in graph.constants]
        for node in graph.nodes:
            if (node.operator, node.overload) not in analysis.model.functions:
                names += [(name, node.operator != SHAPE) for name in node.inputs]
        for name, needs_values in names:
            home = scope.home(name)
            read[home] = read.get(home) or (needs_values and scope.runs) or None
    return read


def _is_in_subgraph(scope: Scope) -> bool:
    return scope.owner is not None and (not scope.is_call or _is_in_subgraph(scope.owner.scope))
