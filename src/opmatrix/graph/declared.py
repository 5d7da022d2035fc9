"""Sorts the nodes of a model that declares every value into kinds. Nothing needs to be inferred."""

from ..catalog.answer import Rule
from ..catalog.types import ABSENT
from .inference import Inference, Kind, Obstacle
from .model import Model, Node
from .order import run_order
from .scope import Scope, Site

_NO_DATA = Rule("undefined-value", "unsupported", "The value '{name}' is read, and has no data.")


def take_declared(model: Model) -> Inference:
    inference = Inference(model, Scope(model.graph), [], [], [])
    sites: dict[tuple[object, ...], list[Site]] = {}
    waiting = [inference.main, *(Scope(graph, None, label) for label, graph in model.other_graphs.items())]
    for scope in waiting:  # which grows as subgraphs are met
        inference.scopes.append(scope)
        graph, types, widened = scope.graph, scope.types, scope.widened
        types |= {"": ABSENT} | {value.name: value.type for value in graph.declared}
        scope.fixed.update(name for name, tensor in graph.constants.items() if 0 not in tensor.shape)
        defined = {"", *graph.constants, *scope.makers, *(value.name for value in graph.inputs)}
        defined.update(value.name for value in graph.declared if value.variable)
        for position in run_order(graph, model.path):
            node, site = graph.nodes[position], Site(scope, position)
            inputs, outputs = (tuple(types[name] for name in side) for side in (node.inputs, node.outputs))
            direct = tuple(types[widened.get(name, name)] for name in node.inputs) if widened else inputs
            widens = bool(node.outputs) and node.outputs[0] in widened
            key = node.operator, node.version, inputs, outputs, direct, widens
            if key not in sites:
                kind = Kind(*key[:4], node.attributes, sites=sites.setdefault(key, []))
                inference.kinds.append(kind._replace(direct_inputs=direct, only_widens=widens))
            sites[key].append(site)
            for name in (name for name in _needed(node) if name not in defined):
                defined.add(name)
                inference.obstacles.append(Obstacle(_NO_DATA(name=name), [site]))
            waiting += [Scope(inner, site, label) for label, inner in node.subgraphs()]
    return inference


def _needed(node: Node) -> tuple[str, ...]:
    """RESHAPE's second input may be a mere placeholder, with the shape in an attribute."""
    return node.inputs[:1] if node.operator.name == "RESHAPE" else node.inputs
