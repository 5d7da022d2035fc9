"""Moves a model, or one node, to another opset."""

from collections.abc import Sequence
from typing import Any

from ..catalog.binding import bind
from ..catalog.operators import SignatureView
from ..catalog.signature import Operator, Signature
from ..graph.analysis import Analysis, NodeKind
from ..graph.model import Node
from ..graph.scope import NodePlace
from ..graph.view import GraphNode
from .adapters import ADAPTERS, Adapter
from .bodies import written_out
from .changes import Change, Names, UnfitError, require, unfit_if_damaged
from .sketch import STANDARD, Sketch

_SUCCESSORS = {"Upsample": ("Resize", 10), "Scatter": ("ScatterElements", 11)}
_FIRST_WITH_NEGATIVE_AXES = 11
MOST_ROUNDS = 5
"""A function's body may hold others."""


class Converter:
    def __init__(self, analysis: Analysis, view: SignatureView) -> None:
        self._analysis, self._view = analysis, view
        self._names = Names(analysis)
        self._written_for: dict[int, Signature | None] = {}

    def step_to(self, domain: str, opset: int) -> Change:
        """Return the change to that opset or, while nodes have no form there, one that writes out their bodies."""
        converted: dict[NodePlace, Sequence[Node]] = {}
        bodies: dict[NodePlace, Sequence[Node]] = {}
        for kind in self._analysis.kinds:
            if kind.operator.domain == domain and self.may_change(kind, opset):
                for place in kind.places:
                    try:
                        if (nodes := self.convert(kind, place, opset)) != [place.node]:
                            converted[place] = nodes
                    except UnfitError:
                        sketch = self._sketch(place, self._analysis.model.opsets.get(STANDARD, 1))
                        bodies[place] = sketch.nodes(written_out(sketch, self._view))
        return Change(bodies) if bodies else Change(converted, {domain: opset})

    def may_change(self, kind: NodeKind, opset: int) -> bool:
        old, new = self._version_meant(kind), self._view.at(kind.operator, opset)
        if old is None or old is new:
            return False
        if new is None or new.deprecated or opset < _FIRST_WITH_NEGATIVE_AXES <= old.version:
            return True
        return bool(_adapters(old, new) or not _fits(new, kind) or _changed_defaults(old, new))

    @unfit_if_damaged()
    def convert(self, kind: NodeKind, place: NodePlace, opset: int) -> list[Node]:
        """Return the node as it is written at that opset."""
        old, new = self._version_meant(kind), self._view.at(kind.operator, opset)
        standard = opset if kind.operator.domain == STANDARD else self._analysis.model.opsets.get(STANDARD, 1)
        node = self._sketch(place, standard)
        if old and new and new.deprecated and node.op in _SUCCESSORS:
            for adapter in _adapters(old, new):
                adapter(node, True)
            name, first = _SUCCESSORS[node.op]
            node.operator = Operator(STANDARD, name)
            old, new = self._view.at(node.operator, first), self._view.at(node.operator, opset)
        if old is None or new is None or new.deprecated:
            raise UnfitError
        for adapter in _adapters(old, new):
            if result := adapter(node, old.version < new.version):
                return node.nodes(result)
        node.attributes = _changed_defaults(old, new) | node.attributes
        for name in node.attributes.keys() - new.attributes.keys():
            if name in old.attributes:
                value = node.attributes.pop(name)
                is_idle = name == "consumed_inputs" or (name == "dilations" and set(value) <= {1})
                require(is_idle or value == old.attributes[name].default)
        if opset < _FIRST_WITH_NEGATIVE_AXES <= old.version:
            require(min((node.attributes.get("axis", 0), *node.attributes.get("axes", ()))) >= 0)
        nodes = node.nodes(node.again())
        for arguments, given in ((new.inputs, nodes[-1].inputs), (new.outputs, nodes[-1].outputs)):
            require(len(given) <= len(arguments) or (arguments and arguments[-1].variadic))
        require(all(name in node.attributes for name, each in new.attributes.items() if each.required))
        return nodes

    def _sketch(self, place: NodePlace, opset: int) -> Sketch:
        return Sketch(place, self._names, opset)

    def _version_meant(self, kind: NodeKind) -> Signature | None:
        """A tool that changes only the model's opset leaves nodes in the form of another. The nearest is taken."""
        if id(kind) not in self._written_for:
            own, opset = self._view.at(kind.operator, kind.opset), kind.opset or 1
            versions = sorted(
                self._view.signatures(kind.operator), key=lambda s: (s is not own, abs(s.version - opset))
            )
            self._written_for[id(kind)] = next((s for s in versions if not s.deprecated and _fits(s, kind)), None)
        return self._written_for[id(kind)]


def _fits(signature: Signature, kind: NodeKind) -> bool:
    """Types are left to casts."""
    misfits = bind(signature, GraphNode(kind, kind.places[0], {})).misfits if kind.places else ()
    return all(misfit.rule == "type-not-allowed" for misfit in misfits)


def _adapters(old: Signature, new: Signature) -> list[Adapter]:
    first, last = sorted((old.version, new.version))
    steps = sorted(ADAPTERS.get(old.operator.name, ()), key=lambda step: step[0], reverse=new.version < old.version)
    return [adapter for opset, adapter in steps if first < opset <= last]


def _changed_defaults(old: Signature, new: Signature) -> dict[str, Any]:
    pairs = ((name, each.default) for name, each in old.attributes.items() if name in new.attributes)
    return {name: value for name, value in pairs if type(value) is float and value != new.attributes[name].default}
