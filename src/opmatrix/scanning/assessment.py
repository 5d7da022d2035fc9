"""One model on one runtime: where each node runs, and what stands in the way."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ..catalog.answer import VERDICTS, Answer, Verdict
from ..catalog.conditions import Fact
from ..catalog.signature import Signature
from ..catalog.types import element_name
from ..graph.external_flaws import external_flaws
from ..graph.inference import Inference, Kind
from ..graph.scope import Scope, Site
from .dynamic_sizes import dynamic_sizes
from .faults import strikes
from .node_facts import IS_ONLY_MEASURED, fact_at
from .placement import Placement, Runtime


class Setting(NamedTuple):
    """What a remedy may change about a model without touching its nodes."""

    opsets: Mapping[str, int]
    ir_version: int


class Group(NamedTuple):
    """Nodes of one kind that fare alike."""

    kind: Kind
    placement: Placement
    sites: Sequence[Site]


class Obstacle(NamedTuple):
    """Something in the way that is not about a node's kernel."""

    answer: Answer
    sites: Sequence[Site] = ()
    subject: str | None = None  # the domain, the type or the optimiser at fault


class Assessment(NamedTuple):
    runtime: Runtime
    setting: Setting
    groups: list[Group]
    obstacles: list[Obstacle]

    @property
    def verdict(self) -> Verdict:
        verdicts = [*(group.placement.verdict for group in self.groups), *(o.answer.verdict for o in self.obstacles)]
        return max(verdicts, key=VERDICTS.index, default="supported")

    @property
    def runs(self) -> bool | None:
        return None if self.verdict == "unknown" else self.verdict != "unsupported"


def assess(inference: Inference, runtime: Runtime, setting: Setting) -> Assessment:
    obstacles = [*limits_exceeded(runtime, setting), *_flaws(inference, runtime), *_refused_types(inference, runtime)]
    obstacles += _unused_operators(inference, runtime)
    opsets = within_limits(runtime, setting).opsets  # so that a limit does not hide what else is in the way
    groups = [
        group for kind in inference.kinds if kind.sites for group in place_sites(runtime, kind, kind.sites, opsets)
    ]
    for fault, is_certain, chains in strikes(inference, runtime, opsets, groups):
        reason = f"{fault.reason or 'The runtime rewrites these nodes.'} [{fault.id}]"
        if fault.mends:
            groups = list(_mended(groups, {site for chain in chains for site in chain}, reason))
            continue
        doubt = Answer("unknown", "fault-not-decided", f"The model does not show whether this applies. {reason}")
        answer = Answer("unsupported", "optimiser-fault", reason) if is_certain else doubt
        obstacles.append(Obstacle(answer, [chain[-1] for chain in chains], fault.optimiser))
    if (delegation := runtime.target.profile.delegation) and delegation.static_sizes:
        found = [Obstacle(answer, [site]) for answer, site in dynamic_sizes(inference, runtime)]
        obstacles += [obstacle for obstacle in found if obstacle.answer.verdict == "fallback"] or found
    return Assessment(runtime, setting, groups, obstacles)


def _mended(groups: Sequence[Group], fused: set[Site], reason: str) -> Iterator[Group]:
    for group in groups:
        parts: dict[bool, list[Site]] = {}
        for site in group.sites:
            parts.setdefault(site in fused and not group.placement.is_invalid, []).append(site)
        for is_fused, sites in parts.items():
            is_spared = is_fused and group.placement.verdict == "unsupported"
            yield Group(group.kind, _in_doubt(group.placement, reason) if is_spared else group.placement, sites)


def _in_doubt(placement: Placement, why: str) -> Placement:
    if placement.cause is None:
        return placement
    cause = Answer("unknown", placement.cause.rule, f"{placement.cause.reason} {why}")
    return placement._replace(verdict="unknown", cause=cause)


def within_limits(runtime: Runtime, setting: Setting) -> Setting:
    release = runtime.base.release
    opsets = {domain: min(opset, release.opsets.get(domain, opset)) for domain, opset in setting.opsets.items()}
    return Setting(opsets, min(setting.ir_version, release.ir_version or setting.ir_version))


def limits_exceeded(runtime: Runtime, setting: Setting) -> Iterator[Obstacle]:
    allowed, base = within_limits(runtime, setting), runtime.base
    if allowed.ir_version != setting.ir_version:
        reason = f"{base} loads up to IR version {allowed.ir_version}, and the model has {setting.ir_version}."
        yield Obstacle(Answer("unsupported", "ir-too-new", reason))
    for domain, opset in setting.opsets.items():
        if allowed.opsets[domain] != opset:
            reason = f"{base} loads {domain} up to opset {allowed.opsets[domain]}, and the model imports {opset}."
            yield Obstacle(Answer("unsupported", "opset-too-new", reason), subject=domain)


def place_sites(runtime: Runtime, kind: Kind, sites: Sequence[Site], opsets: Mapping[str, int]) -> list[Group]:
    """Judge the kind once, and again only for a node that differs in a fact which that judgement read."""
    judged: list[tuple[list[tuple[Signature, Fact]], dict[tuple[object, ...], list[Site]]]] = []
    groups = []
    for site in sites:
        for asked, by_values in judged:
            alike = by_values.get(tuple(fact_at(site, *question) for question in asked))
            if alike is not None:
                alike.append(site)
                break
        else:
            placement, asked, values = _place_and_record(runtime, kind, site, opsets)
            if not asked:
                return [Group(kind, placement, sites)]
            by_values = next((known for earlier, known in judged if earlier == asked), {})
            if not by_values:
                judged.append((asked, by_values))
            groups.append(Group(kind, placement, by_values.setdefault(values, [site])))
    return groups


def _place_and_record(
    runtime: Runtime, kind: Kind, site: Site, opsets: Mapping[str, int]
) -> tuple[Placement, list[tuple[Signature, Fact]], tuple[object, ...]]:
    asked: dict[tuple[int, Fact], tuple[Signature, object]] = {}

    def facts(signature: Signature, fact: Fact) -> object:
        return asked.setdefault((id(signature), fact), (signature, fact_at(site, signature, fact)))[1]

    placement = runtime.place(kind, opsets, facts)
    if placement.verdict != "supported" and not placement.is_invalid:
        may_fold = placement.verdict == "unsupported" and runtime.base.profile.folds_constants
        if kind.runs is False and runtime.drops_branches:  # the branch that a constant If does not take
            placement = Placement("supported")
        elif kind.runs is None and runtime.drops_branches:
            placement = _in_doubt(placement, "It is in a branch that constants or static shapes may rule out at load.")
        elif may_fold and placement.matcher and facts(placement.matcher.signature, IS_ONLY_MEASURED):
            placement = _in_doubt(placement, "Only its shape is used, so it is dropped at load if that is static.")
    questions = [(signature, fact) for (_, fact), (signature, _) in asked.items()]
    return placement, questions, tuple(value for _, value in asked.values())


def _flaws(inference: Inference, runtime: Runtime) -> Iterator[Obstacle]:
    for rule, message, site, is_certain in (*inference.flaws, *external_flaws(inference, runtime.base)):
        yield Obstacle(Answer("unsupported" if is_certain else "unknown", rule, message), [site] if site else [])


def _unused_operators(inference: Inference, runtime: Runtime) -> Iterator[Obstacle]:
    """LiteRT looks up every builtin that a model lists, whether or not a node uses it."""
    base = runtime.base
    for operator, version in inference.model.unused_operators:
        is_registered = any(kernel.opsets.holds(version) for kernel in base.kernels(operator))
        if operator.domain == base.default_domain and not is_registered:
            reason = f"The model lists {operator} version {version}, which {base} lacks. No node uses it, yet it fails."
            yield Obstacle(Answer("unsupported", "unused-operator", reason))


def _refused_types(inference: Inference, runtime: Runtime) -> Iterator[Obstacle]:
    def holds(scope: Scope, element: str) -> bool:
        types = {type_ for type_ in set(scope.types.values()) if type_ and element_name(type_) == element}
        names = (name for name, type_ in scope.types.items() if type_ in types) if types else ()
        return any(name in scope.readers or name not in scope.graph.constants for name in names)  # unused ones go

    for element in runtime.base.profile.refused_types:
        if any(holds(scope, element) for scope in inference.scopes):
            kinds = [
                k for k in inference.kinds if any(t and element_name(t) == element for t in (*k.inputs, *k.outputs))
            ]
            answer = Answer("unsupported", "type-refused", f"{runtime.base} cannot hold a value of type {element}.")
            yield Obstacle(answer, [site for kind in kinds for site in kind.sites], element)
