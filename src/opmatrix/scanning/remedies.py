"""Changes that make a model run. Each is found by assessing the model again with that change."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from ..catalog.answer import Answer, Verdict
from ..catalog.judge import Judge
from ..catalog.profile import OptimiserFault
from ..catalog.registry import Registry
from ..catalog.signature import Signature
from ..catalog.target import Target
from ..dialects.loading import analyse
from ..dialects.onnx.output_types import output_types
from ..graph.analysis import Analysis, NodeKind, Obstacle
from ..runtimes.assessment import Assessment, Group, Setting, assess, decide_all, limits_exceeded, within_limits
from .casts import find_cast
from .report import Remedy

RUNS: tuple[Verdict, ...] = ("supported", "fallback")
_MENDED_BY_RELEASE = ("ir-too-new", "opset-too-new", "optimiser-fault", "unused-operator")
_NOT_REGISTERED = ("no-kernel", "no-kernel-for-version")
_FIRST_OPSET_TO_CONVERT_TO = 7  # earlier ones broadcast differently, and runtimes have few kernels for them


class Advisor:
    def __init__(
        self, registry: Registry, judge_of: Callable[[Target], Judge], analysis: Analysis, now: Assessment
    ) -> None:
        self._registry = registry
        self._judge_of = judge_of
        self._analysis = analysis
        self._now = now
        self._judge = now.judge
        self._assessed: dict[tuple[object, ...], Assessment] = {}
        self._failing = [group for group in now.groups if group.decision.verdict == "unsupported"]

    def for_nodes(self, groups: Sequence[Group], is_alone: bool) -> list[Remedy]:
        """Return remedies for nodes that fail or fall back. `is_alone` if nothing else keeps the model from running."""
        if self._judge.target.dialect.literal_versions:  # there is no opset to change, and no cast to insert
            return list(filter(None, [self._release_taking(groups)]))
        if groups[0].decision.verdict == "unknown":
            return []
        wanted: Sequence[Verdict] = RUNS if groups[0].decision.verdict == "unsupported" else ["supported"]
        kinds = [group.kind for group in groups]
        found = [self._release(groups, wanted), self._opset(kinds[0].operator.domain, groups, wanted)]
        opsets = within_limits(self._judge, self._now.setting).opsets
        casts = [find_cast(self._judge, group, opsets, wanted) for group in groups]
        if casts[0] and all(cast and cast.message == casts[0].message for cast in casts):
            found.append(casts[0]._replace(whole_model=is_alone))
        cause = groups[0].decision.cause
        found.append(None if cause is None else _without_optimiser(cause, is_alone))
        return [remedy for remedy in found if remedy]

    def for_obstacle(self, obstacle: Obstacle, is_alone: bool) -> list[Remedy]:
        rule, subject = obstacle.answer.rule, obstacle.subject
        found = [self._release([], RUNS)] if rule in _MENDED_BY_RELEASE else []
        if rule == "opset-too-new" and subject:
            found.append(self._opset(subject, [], RUNS))
        elif rule == "ir-too-new":
            limit = self._judge.base.release.ir_version
            found.append(Remedy("ir-version", f"Save it with IR version {limit}.", {"ir_version": limit}, is_alone))
        return [remedy for remedy in (*found, _without_optimiser(obstacle.answer, is_alone)) if remedy]

    def release_where(self, is_right: Callable[[Assessment], bool]) -> Remedy | None:
        """Name the nearest release that runs the whole model, and passes a test."""
        for target, which in self._other_releases():
            judge = self._judge_of(target)
            if self._helps(judge, self._now.setting, [], RUNS) and is_right(
                self._assessed[judge, *self._now.setting.opsets.values(), False]
            ):
                message = f"Use {target}, {which} recorded release that runs it without this fault."
                return Remedy("release", message, {"release": target.release.name})
        return None

    def _helps(
        self,
        judge: Judge,
        setting: Setting,
        groups: Sequence[Group],
        wanted: Sequence[Verdict],
        convert: bool = False,
    ) -> bool:
        """Say whether these nodes then fare as wanted, and the whole model runs with no other node worse off."""
        if any(True for _ in limits_exceeded(judge, setting)):
            return False
        for group in chain(groups, self._failing):  # most changes fail here, which spares assessing the whole model
            kind = self._converted(group.kind, setting) if convert else group.kind
            placed = decide_all(judge, kind, group.places[:1], setting.opsets)
            if placed[0].decision.verdict not in (wanted if any(group is own for own in groups) else RUNS):
                return False
        key = judge, *setting.opsets.values(), convert
        if key not in self._assessed:
            kinds = (
                [self._converted(kind, setting) for kind in self._analysis.kinds] if convert else self._analysis.kinds
            )
            self._assessed[key] = assess(self._analysis._replace(kinds=kinds), judge, setting)
        then = self._assessed[key]
        if then.verdict not in RUNS:
            return False
        if "fallback" in wanted:
            return True
        off_target = {place for group in then.groups if group.decision.verdict != "supported" for place in group.places}
        were_off = {
            place for group in self._now.groups if group.decision.verdict != "supported" for place in group.places
        }
        return off_target <= were_off.difference(*(group.places for group in groups))

    def _other_releases(self) -> Iterator[tuple[Target, str]]:
        """Yield the later releases and then the earlier ones, the nearest first, each with words for which it is."""
        target = self._judge.target
        releases = self._registry.releases(target.name)
        position = releases.index(target.release.name) if target.release.name in releases else len(releases)
        earlier = [name for name in self._registry.releases_by_age(target.name) if name in releases[:position]]
        for release in (*releases[position + 1 :], *reversed(earlier)):
            which = "the last earlier" if release in earlier else "the first later"
            yield self._registry.target(f"{target.name}@{release}"), which

    def _release_taking(self, groups: Sequence[Group]) -> Remedy | None:
        """Name the nearest release that takes these nodes, or at least has their version, whatever the others need."""
        kind, now, _ = groups[0]
        lacks_version = now.verdict == "unsupported" and now.own.rule in _NOT_REGISTERED
        if not now.is_refused or now.matcher is None:
            return None
        for other, which in self._other_releases():
            judge = self._judge_of(other)
            placed = (then.decision for g in groups for then in decide_all(judge, g.kind, g.places, {}))
            if not any(then.is_refused if lacks_version else not then.is_claimed for then in placed):
                if (judge,) not in self._assessed:
                    self._assessed[judge,] = assess(self._analysis, judge, self._now.setting)
                what = f"has {kind.operator} version {kind.opset}" if lacks_version else "accepts this"
                message = f"Use {other}, {which} recorded release that {what}."
                return Remedy(
                    "release", message, {"release": other.release.name}, self._assessed[judge,].verdict in RUNS
                )
        return None

    def _release(self, groups: Sequence[Group], wanted: Sequence[Verdict]) -> Remedy | None:
        for other, which in self._other_releases():
            if self._helps(self._judge_of(other), self._now.setting, groups, wanted):
                outcome = "the whole model runs" if "fallback" in wanted else "it stays on the target"
                return Remedy(
                    "release",
                    f"Use {other}, {which} recorded release on which {outcome}.",
                    {"release": other.release.name},
                )
        return None

    def _opset(self, domain: str, groups: Sequence[Group], wanted: Sequence[Verdict]) -> Remedy | None:
        now, base = self._now.setting, self._judge.base
        current, newest = now.opsets.get(domain), base.newest_opset(domain)
        if current is None or newest is None:
            return None
        lowest = _FIRST_OPSET_TO_CONVERT_TO if domain == base.default_domain else 1
        nearest = sorted(set(range(lowest, newest + 1)) - {current}, key=lambda opset: (abs(opset - current), -opset))
        ir_version = within_limits(self._judge, now).ir_version
        for convert, opset in _tries(nearest, current):
            setting = Setting({**now.opsets, domain: opset}, ir_version)
            if self._helps(self._judge, setting, groups, wanted, convert) and self._shapes_fit(setting):
                name = f"opset {opset}" if domain == base.default_domain else f"{domain} opset {opset}"
                details: dict[str, object] = {"opset": opset, "domain": domain, "changes_nodes": convert}
                if ir_version != now.ir_version:
                    name, details["ir_version"] = f"{name} and IR version {ir_version}", ir_version
                return Remedy("opset", f"Export or convert the model at {name}, which avoids this.", details)
        return None

    def _shapes_fit(self, setting: Setting) -> bool:
        """A node that breaks its signature has hidden its shapes, which show at an opset where it is valid."""
        if not any(group.decision.is_invalid for group in self._failing):
            return True
        then = analyse(self._analysis.model._replace(opsets=setting.opsets), self._registry.signature_view())
        return all(obstacle.runs for obstacle in then.obstacles)

    def _converted(self, kind: NodeKind, setting: Setting) -> NodeKind:
        """Return the node as a converter would write it at a later opset, with the arguments that it has there."""
        view = self._judge.base.declarations.view
        old, new = (view.at(kind.operator, opset) for opset in (kind.opset, setting.opsets.get(kind.operator.domain)))
        if (
            old is None
            or new is None
            or old is new
            or (len(kind.inputs) > len(new.inputs) and not any(argument.variadic for argument in new.inputs))
        ):
            return kind
        attributes = {
            name: value
            for name, value in kind.attributes.items()
            if name in new.attributes or name not in old.attributes
        }
        inputs = (*kind.inputs, *_added_inputs(new, kind))
        outputs = output_types(new, attributes, inputs, [True] * len(kind.outputs))
        changed = any(a not in (b, None) for a, b in zip(outputs, kind.outputs, strict=True) if b and b.endswith(")"))
        return kind if changed else kind._replace(inputs=inputs, attributes=attributes)


def _without_optimiser(cause: Answer, is_alone: bool) -> Remedy | None:
    fault = cause.field("fault")
    if not (cause.rule == "optimiser-fault" and isinstance(fault, OptimiserFault) and fault.optimiser):
        return None
    message = f"Create the session with disabled_optimizers=['{fault.optimiser}'], or with graph optimisation off."
    return Remedy("option", message, {"option": "disabled_optimizers", "value": [fault.optimiser]}, is_alone)


def _tries(nearest: Sequence[int], current: int) -> Iterator[tuple[bool, int]]:
    """Prefer an opset at which every node is valid as it stands. Converters rewrite nodes only upwards."""
    yield from ((False, opset) for opset in nearest)
    yield from ((True, opset) for opset in nearest if opset > current)


def _added_inputs(signature: Signature, kind: NodeKind) -> list[str]:
    """Return the types of the required inputs that were attributes before, such as Reshape's shape."""
    allowed = signature.allowed
    added = [argument for argument in signature.inputs[len(kind.inputs) :] if not argument.optional]
    choices = [allowed[signature.key_of(argument.name) or ""] for argument in added]
    return ["tensor(int64)" if "tensor(int64)" in types else min(types) for types in choices]
