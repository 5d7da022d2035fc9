"""What the engines that convert a whole ONNX model to a graph of their own have in common."""

from collections.abc import Callable, Collection, Iterator, Sequence

from ..catalog.answer import Answer, Rule
from ..graph.analysis import Analysis, Obstacle
from ..graph.order import reads
from ..graph.scope import NodePlace, Scope
from .assessment import Assessment, Group, split
from .generic import loader as generic

_RANKS_DIFFER = Rule(
    "branch-ranks-differ", "unsupported", "The branches give results of different ranks, and {target} needs one rank."
)
_MAY_NOT_CHECK = Rule("", "unknown", "{target} may not check that.")
_MAY_FOLD = Rule("", "unknown", "That does not count if the engine settles the branch as it loads.")


def review(analysis: Analysis, assessment: Assessment) -> Assessment:
    """Some shape rules come from ONNX's inference or ONNX Runtime's kernels, and an engine may not have them."""
    target = assessment.judge.base
    unchecked = target.habits.get("skips-shape-checks", ())

    def as_engine(obstacle: Obstacle) -> Obstacle:
        is_foreign = any(place.node.operator.domain != target.default_domain for place in obstacle.places)
        is_foreign = is_foreign or any(place.node.operator.name in unchecked for place in obstacle.places)
        if obstacle.answer.field("misfit") and (is_foreign or "ONNX's shape inference" in obstacle.answer.reason):
            return obstacle._replace(answer=obstacle.answer.noting(_MAY_NOT_CHECK(target=target), "unknown"))
        return obstacle

    assessment = generic.review(analysis, assessment)
    return assessment._replace(obstacles=[*map(as_engine, assessment.obstacles), *_uneven_branches(analysis, target)])


def _uneven_branches(analysis: Analysis, target: object) -> Iterator[Obstacle]:
    """An If whose condition is constant is replaced by one branch."""
    ranks: dict[NodePlace, list[list[int | None]]] = {}
    for scope in analysis.scopes:
        owner = scope.owner
        if owner and owner.node.operator.name == "If" and not owner.scope.fixed.issuperset(owner.node.inputs):
            shapes = (scope.shape(value.name) for value in scope.graph.outputs)
            ranks.setdefault(owner, []).append([None if shape is None else len(shape) for shape in shapes])
    for place, branches in ranks.items():
        if any(len(set(pair) - {None}) > 1 for pair in zip(*branches, strict=False)):
            answer = _RANKS_DIFFER(target=target)
            is_certain = place.scope.runs and not place.scope.from_shapes.issuperset(place.node.inputs)
            yield Obstacle(answer if is_certain else answer.noting(_MAY_FOLD(), "unknown"), [place])


def doubted(groups: Sequence[Group], is_spared: Callable[[NodePlace], bool], remark: Answer) -> list[Group]:
    """Return the groups with the refusal of each node that the engine may never convert made unknown."""

    def parts(group: Group) -> Iterator[Group]:
        is_refused = group.decision.runs is False and not group.decision.is_invalid
        spared = set(filter(is_spared, group.places)) if is_refused else set()
        return split(group, spared, group.decision.in_doubt(remark) if spared else group.decision)

    return [part for group in groups for part in parts(group)]


def needed(scope: Scope, unfollowed: Collection[str] = ()) -> set[int]:
    """Return the positions of the nodes that the graph's outputs depend on, other than through these operators."""
    found: set[int] = set()
    names = [value.name for value in scope.graph.outputs]
    while names:
        position = scope.makers.get(names.pop())
        if position is not None and position not in found:
            found.add(position)
            node = scope.graph.nodes[position]
            names += () if node.operator.name in unfollowed else reads(node)
    return found
