"""One model on one runtime: where each node runs, and what stands in the way."""

from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from typing import NamedTuple

from ..catalog.answer import VERDICTS, Rule, Verdict
from ..catalog.judge import Decision, Judge
from ..graph.analysis import Analysis, NodeKind, Obstacle
from ..graph.scope import NodePlace
from ..graph.view import GraphNode, Observation
from .dynamic_sizes import dynamic_sizes

_IR_TOO_NEW = Rule("ir-too-new", "unsupported", "{target} loads up to IR version {limit}, and the model has {version}.")
_OPSET_TOO_NEW = Rule(
    "opset-too-new", "unsupported", "{target} loads {domain} up to opset {limit}, and the model imports {opset}."
)
_NOT_READ = Rule("format-not-read", "unsupported", "{target} does not read {suffix} files.")


class Setting(NamedTuple):
    """What a remedy may change about a model without touching its nodes."""

    opsets: Mapping[str, int]
    ir_version: int


class Group(NamedTuple):
    """Nodes of one kind that fare alike."""

    kind: NodeKind
    decision: Decision
    places: Sequence[NodePlace]


class Assessment(NamedTuple):
    judge: Judge
    setting: Setting
    groups: list[Group]
    obstacles: list[Obstacle]

    @property
    def verdict(self) -> Verdict:
        verdicts = [*(group.decision.verdict for group in self.groups), *(o.answer.verdict for o in self.obstacles)]
        return max(verdicts, key=VERDICTS.index, default="supported")

    @property
    def runs(self) -> bool | None:
        """Whether it loads and runs, wherever that is."""
        outcomes = {group.decision.runs for group in self.groups} | {obstacle.runs for obstacle in self.obstacles}
        return False if False in outcomes else None if None in outcomes else True

    @property
    def loaded_opsets(self) -> Mapping[str, int]:
        """The opsets at which nodes are judged, so that a limit does not hide what else is in the way."""
        return within_limits(self.judge, self.setting).opsets


def assess(analysis: Analysis, judge: Judge, setting: Setting | None = None) -> Assessment:
    setting = setting or Setting(analysis.model.opsets, analysis.model.ir_version)
    saved, profile = analysis.model.saved, judge.base.profile
    is_own_file = saved is not None and saved.runtime == profile.runtime
    loader = import_module(f".{profile.runtime}.{'saved' if is_own_file else 'loader'}", __package__)
    if is_own_file:
        judge = loader.JUDGE(judge.providers, judge.options)
    if saved:  # the IR version is that of the model which it was made from, and is not checked
        setting = setting._replace(ir_version=0)
    opsets = within_limits(judge, setting).opsets
    groups = [group for kind in analysis.kinds if kind.places for group in decide_all(judge, kind, kind.places, opsets)]
    obstacles = [*limits_exceeded(judge, setting), *dynamic_sizes(analysis, judge)]
    if saved and not is_own_file and not profile.implementation:
        obstacles.append(Obstacle(_NOT_READ(target=judge.target, suffix=saved.suffix)))
    reviewed: Assessment = loader.review(analysis, Assessment(judge, setting, groups, obstacles))
    return reviewed


def within_limits(judge: Judge, setting: Setting) -> Setting:
    release = judge.base.release
    opsets = {domain: min(opset, release.opsets.get(domain, opset)) for domain, opset in setting.opsets.items()}
    return Setting(opsets, min(setting.ir_version, release.ir_version or setting.ir_version))


def limits_exceeded(judge: Judge, setting: Setting) -> Iterator[Obstacle]:
    allowed, base = within_limits(judge, setting), judge.base
    if allowed.ir_version != setting.ir_version:
        yield Obstacle(_IR_TOO_NEW(target=base, limit=allowed.ir_version, version=setting.ir_version))
    for domain, opset in setting.opsets.items():
        if (limit := allowed.opsets[domain]) != opset:
            yield Obstacle(_OPSET_TOO_NEW(target=base, domain=domain, limit=limit, opset=opset), subject=domain)


def decide_all(judge: Judge, kind: NodeKind, places: Sequence[NodePlace], opsets: Mapping[str, int]) -> list[Group]:
    """Decide once for the kind, and again only for a node that differs in something which that decision read."""
    decided: list[tuple[list[Observation], dict[tuple[object, ...], list[NodePlace]]]] = []
    groups = []
    for place in places:
        node = GraphNode(kind, place, opsets)
        for observations, by_values in decided:
            if (alike := by_values.get(node.repeat(observations))) is not None:
                alike.append(place)
                break
        else:
            decision = judge.decide(node)
            if not node.observed:
                return [Group(kind, decision, places)]
            observations, values = map(list, zip(*node.observed.values(), strict=True))
            by_values = next((known for earlier, known in decided if earlier == observations), {})
            if not by_values:
                decided.append((observations, by_values))
            groups.append(Group(kind, decision, by_values.setdefault(tuple(values), [place])))
    return groups


def split(group: Group, chosen: set[NodePlace], decision: Decision) -> Iterator[Group]:
    """Yield the group in parts, with another decision for its chosen nodes."""
    if not chosen:
        yield group
        return
    parts: dict[bool, list[NodePlace]] = {}
    for place in group.places:
        parts.setdefault(place in chosen, []).append(place)
    for is_chosen, places in parts.items():
        yield Group(group.kind, decision if is_chosen else group.decision, places)
