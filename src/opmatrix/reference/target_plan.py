"""A model as a target would run it: refused where it has no kernel, and otherwise in the order of its partitions."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..catalog.judge import Judge
from ..catalog.reasons import UNKNOWN_TYPE
from ..catalog.registry import Registry
from ..catalog.signature import Operator
from ..catalog.target import Target
from ..dialects.loading import analyse
from ..graph.model import Graph, Model
from ..graph.order import reads, run_order
from ..messages.errors import RefusedError
from ..runtimes.assessment import Assessment, assess
from ..scanning.delegation import Handover
from .boundaries import Boundaries
from .implementations import changes_state


class TargetPlan(NamedTuple):
    graph: Graph  # the main one, reordered, and with conversions among its nodes
    partitions: Sequence[Sequence[int]] = ()  # the model's nodes that the target itself runs
    doubts: Sequence[str] = ()  # why it is not known that the real target runs the model so
    judges: Mapping[Operator, Judge] = {}  # for a node in doubt: it must not refuse the values that the node then has


def stage(model: Model, target: Target) -> TargetPlan:
    """Place the nodes as a scan does."""
    analysis = analyse(model, Registry(target.layers).signature_view())
    assessment = assess(analysis, target.judge)
    if refusals := _causes(assessment, "unsupported"):
        raise RefusedError(refusals[0])
    partitions = Handover(analysis, assessment).partitions
    graph = Boundaries(analysis, assessment).crossed(_in_stages(model, partitions))
    doubted = [group.kind.operator for group in assessment.groups if group.decision.verdict == "unknown"]
    return TargetPlan(graph, partitions, _causes(assessment, "unknown"), dict.fromkeys(doubted, target.judge))


def _causes(assessment: Assessment, verdict: str) -> list[str]:
    """Return the reasons for one verdict, each after its first node. Missing types are known once the model runs."""
    found = [(answer.verdict, answer, places) for answer, places, *_ in assessment.obstacles]
    found += [(at.verdict, at.cause, places) for _, at, places in assessment.groups if at.cause is not None]
    return [
        f"{places[0].node.label()}: {answer.reason}" if places else answer.reason
        for own, answer, places in found
        if own == verdict and answer.rule != UNKNOWN_TYPE.id
    ]


def _in_stages(model: Model, partitions: Sequence[Sequence[int]]) -> list[tuple[int, int]]:
    """Return each node's stage and position, in order. Partitions are the odd stages, and the fallback's the even."""
    nodes = model.graph.nodes
    own = {position: 2 * number + 1 for number, positions in enumerate(partitions) for position in positions}
    made_in: dict[str, int] = {}
    staged, last_change = [], 0
    for position in run_order(model.graph, model.path):
        node, is_ordered = nodes[position], changes_state(nodes[position])
        earliest = max([last_change if is_ordered else 0, *(made_in.get(name, 0) for name in reads(node) if name)])
        stage_ = max(own[position], earliest) if position in own else earliest + earliest % 2
        made_in |= dict.fromkeys(node.outputs, stage_)
        last_change = stage_ if is_ordered else last_change
        staged.append((stage_, position))
    return sorted(staged, key=lambda pair: pair[0])
