"""What makes a model run: another release, an option, or an edit. Each is found by judging the model again."""

import os
import shlex
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING

from ..catalog.answer import Answer, Verdict
from ..catalog.dialects import ONNX
from ..catalog.judge import Judge
from ..catalog.profile import OptimiserFault
from ..catalog.reasons import NOT_REGISTERED
from ..catalog.registry import Registry
from ..catalog.target import Target
from ..graph.analysis import Obstacle
from ..graph.scope import NodePlace
from ..messages.wording import series
from ..runtimes.assessment import Assessment, Group, decide_all, limits_exceeded
from .report import Remedy
from .shared_causes import DYNAMIC_SHAPE
from .subject import Subject

if TYPE_CHECKING:
    from .proposals import Proposal, Proposer

RUNS: tuple[Verdict, ...] = ("supported", "fallback")
_MENDED_BY_RELEASE = ("ir-too-new", "opset-too-new", "optimiser-fault", "unused-operator", "saved-by-another-release")
_OF_A_SAVED_MODEL = {
    "format-not-read": "Use the .onnx model that it was made from.",
    "format-not-recorded": "Scan the .onnx model that it was made from.",
    "deferred-rewrites": "Convert the model with --optimization_style Fixed.",
    "saved-for-a-processor": "Convert the model without --target_platform amd64, or on the machine that will run it.",
    "type-refused": "Use the .onnx model that it was made from.",
}
_BY_HAND = {
    "duplicate-value": "Give each its own name, and have each reader name the one that it means.",
    "external-data": "Put the model's data file, whole, in the model's folder. Or export the model again.",
    "undefined-value": "Make it an input of the model, or give it an initializer.",
}


class Advisor:
    def __init__(
        self,
        registry: Registry,
        judge_of: Callable[[Target], Judge],
        subject: Subject,
        now: Assessment,
        flags: Sequence[str] | None,
    ) -> None:
        """`flags` go into the command that applies an edit. With None, a remedy holds the edit itself instead."""
        self._registry = registry
        self._judge_of = judge_of
        self._analysis = subject.analysis
        self._then = subject.assessed
        self._now = now
        self._flags = flags
        self._judge = now.judge
        self._judges: dict[tuple[str, str], Judge] = {}
        self._failing = [group for group in now.groups if group.decision.verdict == "unsupported"]
        self._saved = self._analysis.model.saved
        self._edits = now.judge.target.dialect is ONNX and not self._saved

    @cached_property
    def _proposer(self) -> "Proposer":
        from .proposals import Proposer  # a model with no findings does not wait for it

        return Proposer(self._analysis, self._registry.signature_view(), self._now)

    def for_nodes(self, groups: Sequence[Group], is_alone: bool) -> list[Remedy]:
        """Return remedies for nodes that fail or fall back. `is_alone` if nothing else keeps the model from running."""
        if self._saved and groups[0].decision.verdict == "unsupported":
            return list(filter(None, [self._release(groups, RUNS), self._saving_again(is_alone)]))
        if self._saved:
            return []
        if not self._edits:
            return list(filter(None, [self._release_taking(groups)]))
        if groups[0].decision.verdict == "unknown":
            return []
        if groups[0].decision.cause is not None and groups[0].decision.cause.rule == DYNAMIC_SHAPE:
            return [Remedy("edit", "Make the inputs static, with opmatrix fix --shape NAME=1,128.", {}, is_alone)]
        wanted: Sequence[Verdict] = RUNS if groups[0].decision.verdict == "unsupported" else ["supported"]
        edits = map(self._remedy, self._proposer.for_nodes(groups))
        found = [self._release(groups, wanted), *self._options(groups, wanted), *edits]
        cause = groups[0].decision.cause
        found.append(None if cause is None else _without_optimiser(cause, is_alone))
        return [remedy for remedy in found if remedy]

    def for_obstacles(self, alike: Sequence[Obstacle], is_alone: bool) -> list[Remedy]:
        answer = alike[0].answer
        found = [self._release([], RUNS)] if answer.rule in _MENDED_BY_RELEASE else []
        if self._saved and answer.rule in _OF_A_SAVED_MODEL:
            found.append(Remedy("edit", _OF_A_SAVED_MODEL[answer.rule], {}, is_alone))
        elif self._saved and answer.rule in _MENDED_BY_RELEASE:
            found.append(self._saving_again(is_alone))
        elif answer.rule in _BY_HAND and self._edits:
            found.append(Remedy("edit", _BY_HAND[answer.rule], {}, is_alone))
        elif self._edits and not alike[0].runs and (proposal := self._proposer.for_obstacles(alike, is_alone)):
            found.append(self._remedy(proposal))
        return [remedy for remedy in (*found, _without_optimiser(answer, is_alone)) if remedy]

    def _saving_again(self, is_alone: bool) -> Remedy:
        message = f"Scan the .onnx model that it was made from, and convert that again on {self._judge.base}."
        return Remedy("edit", message, {}, is_alone)

    def for_wrong_values(self, fault: str, places: Sequence[NodePlace]) -> Iterator[Remedy]:
        from .proposals import wrong_value

        if self._edits and (proposal := self._proposer.rewrite(places, Counter({wrong_value(fault): len(places)}))):
            yield self._remedy(proposal)

    def _remedy(self, proposal: "Proposal") -> Remedy:
        from ..edits.kinds import is_lossless

        remedy, model = proposal.remedy(), self._analysis.model
        if self._flags is None:
            return remedy._replace(edit=proposal.edit)
        path = "MODEL" if model.folder is None else os.path.join("." * model.path.startswith("-"), model.path)
        words = ["opmatrix", "fix", path, "--target", str(self._judge.target), *self._flags]
        words += ["--allow-lossy"] * (not is_lossless(proposal.edit))
        return remedy._replace(command=shlex.join([*words, "-o", f"{os.path.splitext(path)[0]}.fixed.onnx"]))

    def _judge_with(self, option: str, value: str) -> Judge:
        if (option, value) not in self._judges:
            judge = self._judge
            self._judges[option, value] = type(judge)(judge.providers, {**judge.options, option: value})
        return self._judges[option, value]

    def _options(self, groups: Sequence[Group], wanted: Sequence[Verdict]) -> Iterator[Remedy]:
        target, chosen = self._judge.target, self._judge.options
        for name, values in target.profile.options.items():
            for value in (value for value in values if value != chosen[name]):
                judge = self._judge_with(name, value)
                opsets = self._now.setting.opsets
                helped = [
                    g for g in groups if decide_all(judge, g.kind, g.places[:1], opsets)[0].decision.verdict in wanted
                ]
                if helped and self._helps(judge, helped, wanted):
                    ops = series(dict.fromkeys(group.kind.operator.name for group in helped))
                    message = f"Set the option {name} to {value}, for {ops}. Scan with --option {name}={value}."
                    yield Remedy("option", message, {"option": name, "value": value}, self._runs(judge))
                    break

    def release_where(self, is_right: Callable[[Assessment], bool]) -> Remedy | None:
        """Name the nearest release that runs the whole model, and passes a test."""
        for target, which in self._other_releases():
            judge = self._judge_of(target)
            if self._helps(judge, [], RUNS) and self._runs(judge) and is_right(self._then(judge)):
                message = f"Use {target}, {which} recorded release that runs it without this fault."
                return Remedy("release", message, {"release": target.release.name})
        return None

    def _runs(self, judge: Judge) -> bool:
        return self._then(judge).runs is True

    def _helps(self, judge: Judge, groups: Sequence[Group], wanted: Sequence[Verdict]) -> bool:
        """Say whether these nodes then fare as wanted, with nothing that fails and no other node worse off."""
        setting = self._now.setting
        if not self._saved and any(True for _ in limits_exceeded(judge, setting)):
            return False
        for group in chain(groups, self._failing):  # most changes fail here, which spares assessing the whole model
            placed = decide_all(judge, group.kind, group.places[:1], setting.opsets)
            if placed[0].decision.verdict not in (wanted if any(group is own for own in groups) else RUNS):
                return False
        then = self._then(judge)
        if then.runs is False or not _in_doubt(then) <= _in_doubt(self._now):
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
        lacks_version = now.verdict == "unsupported" and now.own.rule in NOT_REGISTERED
        if not now.is_refused or now.matcher is None:
            return None
        for other, which in self._other_releases():
            judge = self._judge_of(other)
            placed = (then.decision for g in groups for then in decide_all(judge, g.kind, g.places, {}))
            if not any(then.is_refused if lacks_version else not then.is_claimed for then in placed):
                what = f"has {kind.operator} version {kind.opset}" if lacks_version else "accepts this"
                message = f"Use {other}, {which} recorded release that {what}."
                return Remedy("release", message, {"release": other.release.name}, self._then(judge).verdict in RUNS)
        return None

    def _release(self, groups: Sequence[Group], wanted: Sequence[Verdict]) -> Remedy | None:
        for other, which in self._other_releases():
            if self._helps(judge := self._judge_of(other), groups, wanted):
                outcome = "the whole model runs" if self._runs(judge) else "nothing is known to fail"
                outcome = outcome if "fallback" in wanted else "it stays on the target"
                message = f"Use {other}, {which} recorded release on which {outcome}."
                return Remedy("release", message, {"release": other.release.name}, self._runs(judge))
        return None


def _in_doubt(assessment: Assessment) -> set[object]:
    """Return what is not known to run."""
    places: set[object] = {p for group in assessment.groups if group.decision.runs is None for p in group.places}
    return places | {obstacle.answer.rule for obstacle in assessment.obstacles if obstacle.runs is None}


def _without_optimiser(cause: Answer, is_alone: bool) -> Remedy | None:
    fault = cause.field("fault")
    if not (cause.rule == "optimiser-fault" and isinstance(fault, OptimiserFault) and fault.optimiser):
        return None
    message = f"Create the session with disabled_optimizers=['{fault.optimiser}'], or with graph optimisation off."
    return Remedy("option", message, {"option": "disabled_optimizers", "value": [fault.optimiser]}, is_alone)
