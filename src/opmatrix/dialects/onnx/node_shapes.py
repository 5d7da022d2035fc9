"""What follows for one node's outputs from the shapes and small values of its inputs."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ...catalog.binding import bind
from ...catalog.operators import SignatureView
from ...catalog.signature import Signature
from ...graph.analysis import NodeKind
from ...graph.dimensions import LARGEST, UNKNOWN, Dim
from ...graph.model import Graph
from ...graph.operands import Basis, Known, MisfitError, Operands
from ...graph.scope import NodePlace
from ...graph.view import GraphNode
from .constants import HIGHEST_RANK, MOST_VALUES
from .shape_rules import rules_for

_ONNX_DOMAINS = ("ai.onnx", "ai.onnx.ml")
_REARRANGING = ("Expand", "Flatten", "Identity", "Reshape", "Squeeze", "Tile", "Transpose", "Unsqueeze")


class Outcome(NamedTuple):
    outputs: Sequence[Known]
    misfit: MisfitError | None = None
    basis: Basis = Basis.STATED  # the weakest among the inputs


class NodeShapes:
    """Works each distinct node out once."""

    def __init__(self, view: SignatureView) -> None:
        self._view = view
        self._outcomes: dict[tuple[object, ...], Outcome] = {}
        self._signatures: dict[tuple[object, ...], Signature | None] = {}

    def of(
        self, kind: NodeKind, place: NodePlace, attributes: Mapping[str, object], inputs: Sequence[Known]
    ) -> Outcome:
        key = id(kind), *inputs, *[id(value) if type(value) is Graph else value for value in attributes.values()]
        outcome = self._outcomes.get(key)
        if outcome is None:
            outcome = self._outcomes[key] = self._worked_out(kind, place, attributes, inputs)
        return outcome

    def _fitted(self, kind: NodeKind, place: NodePlace, attributes: Mapping[str, object]) -> Signature | None:
        """Return the node's signature, unless it breaks it: rules rely on what it promises."""
        key = id(kind), *(type(value[0]) for value in attributes.values() if type(value) is tuple and value)
        key += tuple(value == () for value in attributes.values())
        if key not in self._signatures:
            signature = self._view.at(kind.operator, kind.opset)
            node = GraphNode(kind._replace(attributes=attributes), place, {})
            self._signatures[key] = signature if signature and not bind(signature, node).misfits else None
        return self._signatures[key]

    def _worked_out(
        self, kind: NodeKind, place: NodePlace, attributes: Mapping[str, object], inputs: Sequence[Known]
    ) -> Outcome:
        count = len(kind.outputs)
        basis = max((known.basis for known in inputs), default=Basis.STATED)
        signature = self._fitted(kind, place, attributes)
        if signature is None or basis == Basis.FAILED:
            return Outcome([Known(basis=basis)] * count)
        node = Operands(signature, attributes, inputs, kind.inputs, kind.outputs)
        try:
            outputs = _apply_rules(node)
        except MisfitError as misfit:
            return Outcome([Known(basis=Basis.FAILED)] * count, misfit.with_traceback(None), basis)
        if kind.operator.domain not in _ONNX_DOMAINS:
            basis = max(basis, Basis.RUN)
        known = [_tidied(output, basis) for output in (*outputs, *[None] * count)[:count]]
        if kind.operator.name in _REARRANGING and inputs[0].extremes and 0 not in (known[0].shape or (0,)):
            known[0] = known[0]._replace(extremes=inputs[0].extremes)
        return Outcome(known, node.baked_in, basis)


def _apply_rules(node: Operands) -> Sequence[Sequence[Dim] | Known | None]:
    outputs = None
    for rule in rules_for(node.signature.operator):
        node.at_load = False
        given = rule(node)
        outputs = given if outputs is None else outputs
    if outputs is None and node.signature.operator.domain in _ONNX_DOMAINS:
        from .compiled import infer_outputs  # its tables take longer to build than a small model takes to scan

        outputs = infer_outputs(node)
    return outputs or ()


def _tidied(output: Sequence[Dim] | Known | None, basis: Basis) -> Known:
    """Keep what a hostile model can make of a shape within bounds."""
    shape, values, own, extremes = output if isinstance(output, Known) else (output, None, basis, ())
    if shape is None or len(shape) > HIGHEST_RANK:
        return Known(basis=basis)
    sizes = tuple(UNKNOWN if isinstance(size, int) and not 0 <= size <= LARGEST else size for size in shape)
    if values is None or len(values) > MOST_VALUES:
        return Known(sizes, None, max(basis, own), extremes)
    values = tuple(
        UNKNOWN if isinstance(value, int) and not ~LARGEST <= value <= LARGEST else value for value in values
    )
    return Known(sizes, values, max(basis, own, Basis.FOLDED))
