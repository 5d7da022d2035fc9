"""The edits that change no computation: order, names and declarations."""

from collections.abc import Callable, Iterator

import onnx_ir as ir
from onnx_ir.passes.common import InlinePass, NameFixPass

from ..edits.changes import Names, UnfitError
from ..edits.kinds import Structure
from ..edits.sketch import CODES
from ..graph.analysis import Analysis
from ..graph.operands import Basis, Known
from ..graph.scope import Scope


def _graphs(model: ir.Model, analysis: Analysis) -> Iterator[tuple[Scope, ir.Graph]]:
    """The model has no functions."""
    nodes: dict[Scope, list[ir.Node]] = {}
    for scope in analysis.scopes:  # each comes after the one around it
        graph = model.graph
        if scope.owner:
            name, _, number = scope.label.rstrip("]").partition("[")
            held = nodes[scope.owner.scope][scope.owner.position].attributes[name].value
            graph = held[int(number)] if number else held
        nodes[scope] = list(graph)
        yield scope, graph


def _values(graph: ir.Graph) -> list[ir.Value]:
    return [*graph.inputs, *graph.initializers.values(), *(value for node in graph for value in node.outputs)]


def _sort(model: ir.Model, analysis: Analysis) -> None:
    model.graph.sort()


def _rename(model: ir.Model, analysis: Analysis) -> None:
    left_out = [value for node in model.graph.all_nodes() for value in node.outputs if not value.name]
    NameFixPass()(model)
    for value in left_out:  # an output with a name is computed
        value.name = ""


def _redeclare(model: ir.Model, analysis: Analysis) -> None:
    names = Names(analysis)
    for scope, graph in _graphs(model, analysis):
        for value in _values(graph):
            code = CODES.get(scope.types.get(value.name or "") or "")
            is_tensor = isinstance(value.type, ir.TensorType | None)
            if code and is_tensor and value.dtype == code:
                continue
            if graph is model.graph and value.is_graph_output() and code and value.dtype:
                _cast_output(graph, value, code, names)
            elif graph is model.graph and value.is_graph_input():
                continue
            elif code and (value.type or value.shape or value.is_graph_output()):
                value.type = ir.TensorType(ir.DataType(code))
            elif not value.is_graph_output() and not value.is_graph_input():
                value.type = value.shape = None


def _cast_output(graph: ir.Graph, value: ir.Value, code: int, names: Names) -> None:
    output = ir.Value(name=value.name, type=value.type, shape=value.shape, doc_string=value.doc_string)
    output.metadata_props.update(value.metadata_props)
    value.name, value.type = names.fresh(value.name or "", "computed"), ir.TensorType(ir.DataType(code))
    graph.append(ir.node("Cast", [value], {"to": int(output.dtype or 0)}, outputs=[output]))
    for position, listed in enumerate(graph.outputs):
        if listed is value:
            graph.outputs[position] = output


def _forget_shapes(model: ir.Model, analysis: Analysis) -> None:
    for value in (value for node in model.graph for value in node.outputs if not value.is_graph_output()):
        value.shape = None


def _copy_outer_values(model: ir.Model, analysis: Analysis) -> None:
    names = Names(analysis)
    for scope, graph in list(_graphs(model, analysis)):
        for position, value in enumerate(graph.outputs):
            if scope.owner and value.name in scope.outer:
                outer = ir.Value(name=value.name)  # it is found by its name when the model is read again
                copy = ir.Value(name=names.fresh(value.name or "", "copy"), type=value.type, shape=value.shape)
                graph.append(ir.node("Identity", [outer], outputs=[copy]))
                graph.outputs[position] = copy


def _import_domains(model: ir.Model, analysis: Analysis) -> None:
    for domain, _, _ in model.functions:
        model.opset_imports.setdefault(domain, 1)


def inline_functions(model: ir.Model) -> None:
    for imports in (function.opset_imports for function in model.functions.values()):
        imports |= {domain: opset for domain, opset in model.opset_imports.items() if domain in imports}  # as it runs
    try:
        InlinePass()(model)
    except (ValueError, ir.passes.PassError, ir.passes.InvariantError):  # a call does not fit its function
        raise UnfitError from None
    model.functions.clear()


def declare_shapes(graph: ir.Graph, main: Scope) -> None:
    """Write the sizes that inference has found into the declarations."""
    for value in _values(graph):
        known, shape = main.known.get(value.name or "", Known()), main.shape(value.name or "")
        if shape is not None and known.basis <= Basis.RUN and isinstance(value.type, ir.TensorType):
            old = value.shape if value.shape is not None and len(value.shape) == len(shape) else shape
            value.shape = ir.Shape([was if size is None else size for size, was in zip(shape, old, strict=True)])


EDITS: dict[Structure, Callable[[ir.Model, Analysis], None]] = {
    "order": _sort,
    "names": _rename,
    "declarations": _redeclare,
    "declared-shapes": _forget_shapes,
    "outer-values": _copy_outer_values,
    "imports": _import_domains,
}
