"""Changes that make a model run. Each is found by assessing the model again with that change."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from ..catalog.answer import Verdict
from ..catalog.registry import Registry
from ..catalog.signature import Signature
from ..catalog.target import Target
from ..graph.inference import Inference, Kind, output_types, signature_at
from ..graph.onnx_types import RULES
from .assessment import Assessment, Group, Obstacle, Setting, assess, limits_exceeded, place_sites, within_limits
from .casts import find_cast
from .placement import Runtime
from .report import Remedy
from .unchecked import NOT_REGISTERED

RUNS: tuple[Verdict, ...] = ("supported", "fallback")
_MENDED_BY_RELEASE = ("ir-too-new", "opset-too-new", "optimiser-fault", "unused-operator")
_FIRST_OPSET_TO_CONVERT_TO = 7  # earlier ones broadcast differently, and runtimes have few kernels for them


class Advisor:
    def __init__(
        self, registry: Registry, runtime_of: Callable[[Target], Runtime], inference: Inference, now: Assessment
    ) -> None:
        self._registry = registry
        self._runtime_of = runtime_of
        self._inference = inference
        self._now = now
        self._runtime = now.runtime
        self._assessed: dict[tuple[object, ...], Assessment] = {}
        self._failing = [group for group in now.groups if group.placement.verdict == "unsupported"]

    def for_nodes(self, groups: Sequence[Group], is_alone: bool) -> list[Remedy]:
        """Return remedies for nodes that fail or fall back. `is_alone` if nothing else keeps the model from running."""
        if self._runtime.target.dialect.literal_versions:  # there is no opset to change, and no cast to insert
            return list(filter(None, [self._release_taking(groups)]))
        wanted: Sequence[Verdict] = RUNS if groups[0].placement.verdict == "unsupported" else ["supported"]
        kinds = [group.kind for group in groups]
        found = [self._release(groups, wanted), self._opset(kinds[0].operator.domain, groups, wanted)]
        opsets = within_limits(self._runtime, self._now.setting).opsets
        casts = [find_cast(self._runtime, group, opsets, wanted) for group in groups]
        if casts[0] and all(cast and cast.message == casts[0].message for cast in casts):
            found.append(casts[0]._replace(whole_model=is_alone))
        return [remedy for remedy in found if remedy]

    def for_obstacle(self, obstacle: Obstacle, is_alone: bool) -> list[Remedy]:
        rule, subject = obstacle.answer.rule, obstacle.subject
        found = [self._release([], RUNS)] if rule in _MENDED_BY_RELEASE else []
        if rule == "opset-too-new" and subject:
            found.append(self._opset(subject, [], RUNS))
        elif rule == "ir-too-new":
            limit = self._runtime.base.release.ir_version
            found.append(Remedy("ir-version", f"Save it with IR version {limit}.", {"ir_version": limit}, is_alone))
        elif rule == "optimiser-fault" and subject:
            message = f"Create the session with disabled_optimizers=['{subject}'], or with graph optimisation off."
            found.append(Remedy("option", message, {"option": "disabled_optimizers", "value": [subject]}, is_alone))
        return [remedy for remedy in found if remedy]

    def _helps(
        self,
        runtime: Runtime,
        setting: Setting,
        groups: Sequence[Group],
        wanted: Sequence[Verdict],
        convert: bool = False,
    ) -> bool:
        """Say whether these nodes then fare as wanted, and the whole model runs with no other node worse off."""
        if any(True for _ in limits_exceeded(runtime, setting)):
            return False
        for group in chain(groups, self._failing):  # most changes fail here, which spares assessing the whole model
            kind = self._converted(group.kind, setting) if convert else group.kind
            placed = place_sites(runtime, kind, group.sites[:1], setting.opsets)
            if placed[0].placement.verdict not in (wanted if any(group is own for own in groups) else RUNS):
                return False
        key = runtime, *setting.opsets.values(), convert
        if key not in self._assessed:
            kinds = (
                [self._converted(kind, setting) for kind in self._inference.kinds] if convert else self._inference.kinds
            )
            self._assessed[key] = assess(self._inference._replace(kinds=kinds), runtime, setting)
        then = self._assessed[key]
        if then.verdict not in RUNS:
            return False
        if "fallback" in wanted:
            return True
        off_target = {site for group in then.groups if group.placement.verdict != "supported" for site in group.sites}
        were_off = {
            site for group in self._now.groups if group.placement.verdict != "supported" for site in group.sites
        }
        return off_target <= were_off.difference(*(group.sites for group in groups))

    def _other_releases(self) -> Iterator[tuple[Target, str]]:
        """Yield the later releases and then the earlier ones, the nearest first, each with words for which it is."""
        target = self._runtime.target
        releases = self._registry.releases(target.name)
        position = releases.index(target.release.name) if target.release.name in releases else len(releases)
        earlier = [name for name in self._registry.releases_by_age(target.name) if name in releases[:position]]
        for release in (*releases[position + 1 :], *reversed(earlier)):
            which = "the last earlier" if release in earlier else "the first later"
            yield self._registry.target(f"{target.name}@{release}"), which

    def _release_taking(self, groups: Sequence[Group]) -> Remedy | None:
        """Name the nearest release that takes these nodes, or at least has their version, whatever the others need."""
        kind, now, _ = groups[0]
        lacks_version = now.verdict == "unsupported" and now.own is not None and now.own.rule in NOT_REGISTERED
        if not now.is_refused or now.matcher is None:
            return None
        for other, which in self._other_releases():
            runtime = self._runtime_of(other)
            placed = (then.placement for g in groups for then in place_sites(runtime, g.kind, g.sites, {}))
            if not any(then.is_refused if lacks_version else not then.is_claimed for then in placed):
                if (runtime,) not in self._assessed:
                    self._assessed[runtime,] = assess(self._inference, runtime, self._now.setting)
                what = f"has {kind.operator} version {kind.opset}" if lacks_version else "accepts this"
                message = f"Use {other}, {which} recorded release that {what}."
                return Remedy(
                    "release", message, {"release": other.release.name}, self._assessed[runtime,].verdict in RUNS
                )
        return None

    def _release(self, groups: Sequence[Group], wanted: Sequence[Verdict]) -> Remedy | None:
        for other, which in self._other_releases():
            if self._helps(self._runtime_of(other), self._now.setting, groups, wanted):
                outcome = "the whole model runs" if "fallback" in wanted else "it stays on the target"
                return Remedy(
                    "release",
                    f"Use {other}, {which} recorded release on which {outcome}.",
                    {"release": other.release.name},
                )
        return None

    def _opset(self, domain: str, groups: Sequence[Group], wanted: Sequence[Verdict]) -> Remedy | None:
        now, base = self._now.setting, self._runtime.base
        current, newest = now.opsets.get(domain), base.newest_opset(domain)
        if current is None or newest is None:
            return None
        lowest = _FIRST_OPSET_TO_CONVERT_TO if domain == base.default_domain else 1
        nearest = sorted(set(range(lowest, newest + 1)) - {current}, key=lambda opset: (abs(opset - current), -opset))
        ir_version = within_limits(self._runtime, now).ir_version
        for convert, opset in _tries(nearest, current):
            if self._helps(self._runtime, Setting({**now.opsets, domain: opset}, ir_version), groups, wanted, convert):
                name = f"opset {opset}" if domain == base.default_domain else f"{domain} opset {opset}"
                details: dict[str, object] = {"opset": opset, "domain": domain, "changes_nodes": convert}
                if ir_version != now.ir_version:
                    name, details["ir_version"] = f"{name} and IR version {ir_version}", ir_version
                return Remedy("opset", f"Export or convert the model at {name}, which avoids this.", details)
        return None

    def _converted(self, kind: Kind, setting: Setting) -> Kind:
        """Return the node as a converter would write it at a later opset, with the arguments that it has there."""
        view = self._runtime.base.declarations.view
        old, new = (
            signature_at(view, kind.operator, n) for n in (kind.opset, setting.opsets.get(kind.operator.domain))
        )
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
        rule = RULES.get(kind.operator)
        outputs = output_types(new, inputs, [True] * len(kind.outputs), rule(attributes, inputs) if rule else ())
        changed = any(a not in (b, None) for a, b in zip(outputs, kind.outputs, strict=True) if b and b.endswith(")"))
        return kind if changed else kind._replace(inputs=inputs, attributes=attributes)


def _tries(nearest: Sequence[int], current: int) -> Iterator[tuple[bool, int]]:
    """Prefer an opset at which every node is valid as it stands. Converters rewrite nodes only upwards."""
    yield from ((False, opset) for opset in nearest)
    yield from ((True, opset) for opset in nearest if opset > current)


def _added_inputs(signature: Signature, kind: Kind) -> list[str]:
    """Return the types of the required inputs that were attributes before, such as Reshape's shape."""
    allowed = signature.kernel_keys()
    added = [argument for argument in signature.inputs[len(kind.inputs) :] if not argument.optional]
    choices = [allowed[signature.key_of(argument.name) or ""] for argument in added]
    return ["tensor(int64)" if "tensor(int64)" in types else min(types) for types in choices]
