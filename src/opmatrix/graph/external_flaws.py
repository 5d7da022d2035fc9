"""Whether a runtime can load a model's external data. No weight is read."""

import os
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ..catalog.target import Target
from ..catalog.versions import Interval
from .external import data_offset, data_path
from .inference import Flaw, Inference
from .model import External, Tensor
from .scope import CONSTANT, SHAPE, Scope

_RULE = "external-data"
# The releases of ONNX Runtime that have each habit.
_READS_ANYWHERE = Interval(until="1.23.1")
_REFUSES_NESTED_LINKS = Interval(since="1.25")
_REFUSES_FILL_VALUE = Interval(until="1.27")
_REFUSES_TWO_LOCATIONS = Interval(since="1.30")


class _Use(NamedTuple):
    data: External
    is_read: bool | None  # None if the runtime may drop its readers first
    is_nested: bool  # in a subgraph or an attribute, where ONNX's checker looks for the file even if nothing reads it
    holder: str = ""  # the operator whose attribute it is


def external_flaws(inference: Inference, loader: Target) -> list[Flaw]:
    """Return one flaw for each data file at fault."""
    model, release = inference.model, loader.release
    is_onnxruntime = (release.signatures or "").startswith("onnxruntime")

    @cache
    def has(habit: Interval) -> bool:
        return is_onnxruntime and habit.holds(release.build)

    @cache
    def find(file: str, is_nested: bool) -> str:
        path = data_path(file, model.path, model.folder, anywhere=has(_READS_ANYWHERE))
        if is_nested and is_onnxruntime and (os.path.isabs(file) or ".." in os.path.normpath(file)):
            raise ValueError(f"its data file '{file}' is named with '..' or from the root, in a subgraph or attribute.")
        if is_nested and has(_REFUSES_NESTED_LINKS) and (os.path.islink(path) or os.stat(path).st_nlink > 1):
            raise ValueError(
                f"its data file '{file}' is a link, which {loader} refuses for a tensor in a subgraph or attribute. "
                "Copy the model and its data into one folder."
            )
        return path

    def flaw_of(use: _Use) -> Flaw | None:
        data, is_certain = use.data, use.is_nested or use.is_read is True
        try:
            path, is_certain = find(data.file, use.is_nested), use.is_read is True
            if use.is_read is False:
                return None
            data_offset(data, path)
            if has(_REFUSES_TWO_LOCATIONS) and [key for key, _ in data.entries].count("location") > 1:
                raise ValueError(f"its data file '{data.file}' is one of two locations given for a tensor.")
            if has(_REFUSES_FILL_VALUE) and use.holder == "ConstantOfShape":
                raise ValueError(f"{loader} cannot take the value of a ConstantOfShape from the file '{data.file}'.")
        except ValueError as error:
            return Flaw(_RULE, f"The model cannot load: {error}", None, is_certain and model.folder is not None)
        return None

    uses = [use for use in dict.fromkeys(_uses(inference)) if use.is_nested or use.is_read is not False]
    flaws: dict[str, Flaw] = {}
    for use in sorted(uses, key=lambda use: use.data.file):
        known = flaws.get(use.data.file)
        if not (known and known.is_certain) and (flaw := flaw_of(use)):
            flaws[use.data.file] = flaw
    if uses and not flaws and model.dialect == "tflite" and not loader.profile.implementation:
        message = "The model has external buffers, which LiteRT's Interpreter does not load. Its CompiledModel does."
        return [Flaw(_RULE, message, None, loader.name == "litert")]
    return list(flaws.values())


def _uses(inference: Inference) -> Iterator[_Use]:
    held = [(scope, name, t) for scope in inference.scopes for name, t in scope.graph.constants.items() if t.external]
    kinds = (kind for kind in inference.kinds if Tensor in map(type, kind.attributes.values()))
    for site in (site for kind in kinds for site in kind.sites):
        node = site.node
        for tensor in (value for value in node.attributes.values() if isinstance(value, Tensor) and value.external):
            if node.operator == CONSTANT and node.outputs:  # which the runtime makes an initializer
                held.append((site.scope, node.outputs[0], tensor))
            else:
                yield from (_Use(data, site.scope.runs or None, True, node.operator.name) for data in tensor.external)
    read = _read_values(inference) if held else {}
    for scope, name, tensor in held:
        yield from (_Use(data, read.get((scope, name), False), _is_in_subgraph(scope)) for data in tensor.external)


def _read_values(inference: Inference) -> dict[tuple[Scope, str], bool | None]:
    """Return the values that are still read once functions are inlined, with None for those that may not be."""
    read: dict[tuple[Scope, str], bool | None] = {}
    for scope in inference.scopes:
        graph = scope.graph
        names = [(value.name, True) for value in graph.outputs]
        names += [(value.name, True) for value in graph.inputs if value.name in graph.constants]
        for node in graph.nodes:
            if (node.operator, node.overload) not in inference.model.functions:
                names += [(name, node.operator != SHAPE) for name in node.inputs]
        for name, needs_values in names:
            home = scope.home(name)
            read[home] = read.get(home) or (needs_values and scope.runs) or None
    return read


def _is_in_subgraph(scope: Scope) -> bool:
    return scope.owner is not None and (not scope.is_call or _is_in_subgraph(scope.owner.scope))
