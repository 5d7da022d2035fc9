"""Whether a piece's outputs on the runtime are right."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from ..catalog.target import Target
from ..graph.model import Node
from ..graph.scope import Path
from ..graph.values import describe
from ..messages.errors import OpmatrixError
from .closeness import Gap, gap
from .leeway import Leeway, Leeways
from .pieces import Piece, Values
from .report import Fault
from .sides import Runtime, on_reference

_NOISES = (0, 1), (0, -1), (1, 1), (1, -1)  # a seed and a sign. One of each pair crosses any tie that is near.


class Bench(NamedTuple):
    """What every part of a comparison uses."""

    reference: Target
    runtime: Runtime
    tolerance: float


class Verdict(NamedTuple):
    """The worst of a piece's outputs."""

    value: str
    gap: Gap

    @property
    def is_wrong(self) -> bool:
        return bool(self.gap.detail)


def measure(
    piece: Piece, leeways: Leeways, actual: Values, expected: Values, *shaken: Values, broad: bool = False
) -> Verdict:
    makers = {name: node for node in piece.nodes for name in node.outputs}
    verdicts = []
    for name in piece.output_names:
        node = makers.get(name)
        leeway = leeways.of(node, [piece.inputs.get(read) for read in node.inputs]) if node else Leeway()
        others = [values[name] for values in shaken]
        verdicts.append(Verdict(name, gap(actual[name], expected[name], leeway, others, broad=broad)))
    return max(verdicts, key=lambda each: (each.is_wrong, each.gap.error), default=Verdict("", Gap(0, 0)))


def judge(bench: Bench, piece: Piece, leeways: Leeways, actual: Values, expected: Values) -> Verdict:
    """Beyond the tolerance, a difference is still excused if the reference moves as far when it is rounded otherwise.

    That is so where sums cancel, at a tie, and after a quantised value has moved to the next code.
    """
    verdict = measure(piece, leeways, actual, expected)
    if not verdict.is_wrong:
        return verdict
    broad, shaken = len(piece.nodes) > 1 or has_body(piece, piece.nodes[0]), []
    for seed, sign in _NOISES:
        with suppress(OpmatrixError):
            shaken.append(on_reference(bench.reference, piece, around=leeways.noise(seed, sign, broad=broad)))
    return measure(piece, leeways, actual, expected, *shaken, broad=broad)


def has_body(piece: Piece, node: Node) -> bool:
    return any(node.subgraphs()) or (node.operator, node.overload) in piece.model.functions


def fault_in(piece: Piece, node: Node, path: Path, verdict: Verdict, values: Mapping[str, object]) -> Fault:
    """`values` has what the node reads and makes, but for the piece's constants."""
    constants = piece.model.graph.constants
    declared = {value.name: value.type for value in piece.model.graph.declared}

    def typed(name: str) -> str:
        value = constants[name].load() if name in constants else values.get(name)
        quantised = "q" * (declared.get(name) or "").startswith("tensor(q")
        return "constant " * (name in constants) + quantised + describe(value) if value is not None else "none"

    inputs, outputs = list(map(typed, node.inputs)), [typed(name) for name in node.outputs if name in values]
    version = node.version or piece.model.opsets.get(node.operator.domain)
    return Fault(node, path, verdict.value, *verdict.gap[:3], inputs, outputs, version)
