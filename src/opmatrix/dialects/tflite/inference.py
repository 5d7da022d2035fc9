"""Sorts the nodes of a model into kinds, by the types that it declares, and has its shapes inferred."""

from ...catalog.answer import Rule
from ...catalog.node import Type
from ...catalog.operators import SignatureView
from ...catalog.types import ABSENT, QUANTIZED, element_name
from ...graph.analysis import Analysis, NodeKind, Obstacle
from ...graph.model import Graph, Model, Node, Quantization
from ...graph.order import run_order
from ...graph.scope import NodePlace, Scope
from .operators import DEQUANTIZE, QUANTIZE, RESHAPE
from .shapes import Shapes, TfliteScope

_UNPACKERS = ("DEQUANTIZE", "DENSIFY")
_PACKED = ("tensor(float)", "tensor(float16)", "tensor(qint8)")
_NO_DATA = Rule("undefined-value", "unsupported", "The value '{name}' is read, and has no data.")


def infer(model: Model, view: SignatureView) -> Analysis:
    analysis = Analysis(model, _scope(model.graph), [], [], [])
    places: dict[tuple[object, ...], list[NodePlace]] = {}
    entries = [analysis.main, *(_scope(graph, None, label) for label, graph in model.other_graphs.items())]
    waiting = list(entries)
    inner: dict[NodePlace, list[Scope]] = {}
    for scope in waiting:  # which grows as subgraphs are met
        analysis.scopes.append(scope)
        graph, types = scope.graph, scope.types
        widened = scope.widened = _widened(graph)
        types |= {"": ABSENT} | {value.name: value.type for value in graph.declared}
        scope.fixed.update(name for name, tensor in graph.constants.items() if 0 not in tensor.shape)
        defined = {"", *graph.constants, *scope.makers, *(value.name for value in graph.inputs)}
        defined.update(value.name for value in graph.declared if value.variable)
        for position in run_order(graph, model.path):
            node, place = graph.nodes[position], NodePlace(scope, position)
            inputs, outputs = (tuple(types[name] for name in side) for side in (node.inputs, node.outputs))
            direct = tuple(types[widened.get(name, name)] for name in node.inputs) if widened else inputs
            if node.operator in (QUANTIZE, DEQUANTIZE):
                inputs = tuple(_as_codes(types[name], scope.quantization(name)) for name in node.inputs)
            if _unpacks(node, scope):
                scope.unpacked.update(node.outputs)
            widens = bool(node.outputs) and node.outputs[0] in widened
            key = node.operator, node.version, inputs, outputs, direct, widens
            if key not in places:
                kind = NodeKind(*key[:4], node.attributes, places=places.setdefault(key, []))
                analysis.kinds.append(kind._replace(direct_inputs=direct, only_widens=widens))
            places[key].append(place)
            for name in (name for name in _needed(node) if name not in defined):
                defined.add(name)
                analysis.obstacles.append(Obstacle(_NO_DATA(name=name), [place]))
            if called := [_scope(subgraph, place, label) for label, subgraph in node.subgraphs()]:
                inner[place] = called
                waiting += called
    shapes = Shapes(view, inner)
    for scope in entries:
        shapes.infer(scope, at_load=scope is analysis.main)
    analysis.obstacles.extend(shapes.obstacles)
    return analysis


def _scope(graph: Graph, owner: NodePlace | None = None, label: str = "") -> Scope:
    dynamic = {value.name for value in graph.declared if None in (value.shape or ())}
    scope = TfliteScope(graph._replace(resizable=graph.resizable | dynamic), owner, label)
    if owner or (label and not graph.is_offered):
        scope.executes = None
    return scope


def _as_codes(type_: Type, quantization: Quantization | None) -> Type:
    """The converter gives a tensor of zeros the scale 0, with which its codes still stand for the right values."""
    quantized = type_ and quantization and quantization.scales and QUANTIZED.get(element_name(type_))
    return f"tensor({quantized})" if quantized else type_


def _widened(graph: Graph) -> dict[str, str]:
    halves = {name for name, tensor in graph.constants.items() if tensor.type == "tensor(float16)"}
    nodes = (node for node in graph.nodes if node.operator == DEQUANTIZE and node.inputs and node.outputs)
    return {node.outputs[0]: node.inputs[0] for node in nodes if node.inputs[0] in halves and node.outputs[0]}


def _unpacks(node: Node, scope: Scope) -> bool:
    if node.operator.name not in _UNPACKERS or len(node.inputs) != 1:
        return False
    name = node.inputs[0]
    return (name in scope.fixed or name in scope.unpacked) and scope.types[name] in _PACKED


def _needed(node: Node) -> tuple[str, ...]:
    """RESHAPE's second input may be a mere placeholder, with the shape in an attribute."""
    return node.inputs[:1] if node.operator == RESHAPE else node.inputs
