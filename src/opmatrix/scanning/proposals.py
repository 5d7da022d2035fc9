"""The edits that mend a finding. Each is found by judging the model as it would then be."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property, partial
from itertools import islice
from typing import NamedTuple

from ..catalog.answer import Answer
from ..catalog.operators import SignatureView
from ..dialects.loading import analyse
from ..dialects.onnx.operators import QUANTIZE
from ..edits.changes import Change, Names, UnfitError, excerpt, previewed, require, unfit_if_damaged
from ..edits.kinds import Edit, Restructure, Retype, Rewrite, SetIrVersion, SetOpset, Structure, is_lossless
from ..edits.opsets import MOST_ROUNDS, Converter
from ..edits.retyping import retyped
from ..edits.rewrites import rewriters
from ..edits.rewrites.table import Writer
from ..edits.sketch import STANDARD, Sketch
from ..graph.analysis import Analysis, Obstacle
from ..graph.model import Model, Node
from ..graph.scope import NodePlace
from ..runtimes.assessment import Assessment, Group, Setting, assess, decide_all, within_limits
from ..runtimes.wrong_values import meetings
from .casts import can_cast, find_cast, find_retype, holds_all, is_float
from .report import Remedy

_FIRST_OPSET_TO_CONVERT_TO = 7  # earlier ones broadcast differently, and runtimes have few kernels for them
_MOST_OPSETS_JUDGED = 3  # on the whole model, for one finding
_OF_A_FAULT = ("optimiser-fault", "fault-not-decided")
_STRUCTURES: dict[str, Structure] = {
    "nodes-out-of-order": "order",
    "duplicate-node-name": "names",
    "redefined-value": "names",
    "declared-type-differs": "declarations",
    "no-element-type": "declarations",
    "returns-outer-value": "outer-values",
    "domain-not-imported": "imports",
}


class Proposal(NamedTuple):
    edit: Edit
    whole_model: bool  # the model runs after it
    changes_nodes: bool = True

    def remedy(self) -> Remedy:
        edit, details = self.edit, dict[str, object]()
        match edit:
            case SetIrVersion(version):
                return Remedy("ir-version", str(edit), {"ir_version": version}, self.whole_model)
            case SetOpset(domain, opset, ir_version):
                details = {"opset": opset, "domain": domain, "changes_nodes": self.changes_nodes}
                details |= {"ir_version": ir_version} if ir_version else {}
                message = f"Export or convert the model at {edit.setting}, which avoids this."
                return Remedy("opset", message, details, self.whole_model)
            case Retype(kinds, ((old, new), *_)):
                first = next(iter(kinds.values()))
                details = {"from": old, "to": new, "lossless": edit.is_lossless}
                details |= {"inputs": first.inputs, "outputs": first.outputs}
                return Remedy("cast", str(edit), details, self.whole_model)
            case Rewrite(name, words):
                return Remedy("rewrite", words, {"name": name}, self.whole_model)
        assert isinstance(edit, Restructure), "shapes are the user's to give"
        return Remedy("structure", str(edit), {"name": edit.name, "lossless": edit.is_lossless}, self.whole_model)


class Trouble(NamedTuple):
    """What is wrong with a node or a model, in a form that outlasts an edit."""

    stops: bool  # it does or may keep the model from running rightly, and does not only move a node off the target
    subject: object
    rule: str
    ids: frozenset[str] = frozenset()  # of conditions, or of a fault


def _of_group(group: Group) -> Trouble:
    kind, decision, _ = group
    cause = decision.own if decision.cause is None else decision.cause
    return Trouble(decision.runs is not True, kind.operator, cause.rule, _ids(cause))


def _of_obstacle(obstacle: Obstacle) -> Trouble:
    return Trouble(obstacle.runs is not True, obstacle.subject, obstacle.answer.rule, _ids(obstacle.answer))


def _ids(cause: Answer) -> frozenset[str]:
    return frozenset(filter(None, [*(each.id for each in cause.conditions), getattr(cause.field("fault"), "id", "")]))


def troubles(assessment: Assessment) -> Counter[Trouble]:
    """Count the nodes that each trouble has."""
    found = Counter(wrong_value(met.fault.id) for met in meetings(assessment) if met.is_certain)
    for group in assessment.groups:
        if group.decision.verdict != "supported":
            found[_of_group(group)] += len(group.places)
    for obstacle in assessment.obstacles:
        if obstacle.answer.verdict != "supported":
            found[_of_obstacle(obstacle)] += len(obstacle.places) or 1
    return found


def wrong_value(fault: str) -> Trouble:
    return Trouble(True, None, "wrong-value", frozenset([fault]))


class Proposer:
    def __init__(self, analysis: Analysis, view: SignatureView, now: Assessment) -> None:
        self._analysis, self._view, self._now = analysis, view, now
        self._model, self._judge = analysis.model, now.judge
        self._converter = Converter(analysis, view)
        self._failing = [group for group in now.groups if group.decision.verdict == "unsupported"]
        self._at_opset: dict[tuple[str, int], tuple[Assessment, bool] | None] = {}
        self._excerpts: dict[tuple[int, int], Assessment | None] = {}

    @cached_property
    def _troubles(self) -> Counter[Trouble]:
        return troubles(self._now)

    def for_nodes(self, groups: Sequence[Group]) -> list[Proposal]:
        own = Counter[Trouble]()
        for group in groups:
            own[_of_group(group)] += len(group.places)
        opset = self._opset(groups[0].kind.operator.domain, groups, own)
        found = [proposal for proposal in (opset, self._retype(groups, own)) if proposal]
        is_mended = any(whole if type(edit) is SetOpset else is_lossless(edit) for edit, whole, _ in found)
        if not is_mended or next(iter(own)).rule == "condition":  # another form of it keeps its kernel
            places = [place for group in groups for place in group.places]
            found += filter(None, [self._respelling(groups, own) or self.rewrite(places, own)])
        return found

    def for_obstacles(self, alike: Sequence[Obstacle], is_alone: bool) -> Proposal | None:
        rule, subject = alike[0].answer.rule, alike[0].subject
        if rule == "ir-too-new":
            return Proposal(SetIrVersion(within_limits(self._judge, self._now.setting).ir_version), is_alone)
        if rule == "opset-too-new" and subject:
            return self._opset(subject, [], None)
        if rule in _STRUCTURES:
            losses = [self._output_loses(obstacle.answer) for obstacle in alike]
            return None if None in losses else Proposal(Restructure(_STRUCTURES[rule], not any(losses)), is_alone)
        places = [place for obstacle in alike for place in obstacle.places]
        own = Counter({_of_obstacle(alike[0]): len(places)})
        if alike[0].answer.field("misfit") and self._model.graph.declared:
            unshaped = [value._replace(shape=None, symbols=()) for value in self._model.graph.declared]
            then = self._judged(self._model._replace(graph=self._model.graph._replace(declared=unshaped)))
            if then.runs:
                return Proposal(Restructure("declared-shapes"), True)
        return self.rewrite(places, own) if places else None

    def _output_loses(self, answer: Answer) -> bool | None:
        """An output keeps its declared type, by a cast. None where that would make other values of it."""
        graph, name = self._model.graph, str(answer.field("name"))
        if name not in (value.name for value in (*graph.inputs, *graph.outputs)):
            return False
        if answer.rule != "declared-type-differs":
            return None if name in (value.name for value in graph.inputs) else False
        old, new = (f"tensor({answer.field(key)})" for key in ("actual", "declared"))
        are_alike = (is_float(old) and is_float(new)) or ("int" in old and "int" in new)
        is_made = name in self._analysis.main.makers
        return not holds_all(old, new) if is_made and are_alike and can_cast(self._now, old, new) else None

    def _judged(self, model: Model) -> Assessment:
        return assess(analyse(model, self._view), self._judge)

    def _mends(
        self, then: Assessment, own: Counter[Trouble], is_excused: Callable[[Trouble], bool] = lambda _: False
    ) -> bool:
        """Say whether these troubles are gone, with no others in their place. To run at all, nodes may fall back."""
        new = troubles(then) - (self._troubles - own)
        stops = any(trouble.stops for trouble in own)
        return not any(
            trouble in own or ((trouble.stops or not stops) and not (stops and is_excused(trouble))) for trouble in new
        )

    def _retype(self, groups: Sequence[Group], own: Counter[Trouble]) -> Proposal | None:
        stops = groups[0].decision.runs is not True
        edit = find_retype(self._now, groups, ["supported", "fallback"] if stops else ["supported"])
        if edit is None:
            return None
        with suppress(UnfitError):
            then = self._judged(previewed(self._analysis, retyped(self._analysis, edit.kinds)))
            if stops or self._mends(then, own):
                return Proposal(edit, then.runs is True)
        return None

    def _opset(self, domain: str, groups: Sequence[Group], own: Counter[Trouble] | None) -> Proposal | None:
        """Prefer an opset at which the model runs and these nodes are as they stand. Without `own`, any will do."""
        current, newest = self._now.setting.opsets.get(domain), self._judge.base.newest_opset(domain)
        if current is None or newest is None:
            return None
        lowest = _FIRST_OPSET_TO_CONVERT_TO if domain == STANDARD else 1
        nearest = sorted(set(range(lowest, newest + 1)) - {current}, key=lambda opset: (abs(opset - current), -opset))
        nearest.sort(key=lambda opset: any(self._converter.may_change(group.kind, opset) for group in groups))
        mending = cache(lambda opset: all(self._fares(group, domain, opset) for group in groups))
        running = (n for n in nearest if mending(n) and all(self._fares(g, domain, n) for g in self._failing))
        ir_version = within_limits(self._judge, self._now.setting).ir_version
        for opsets, must_run in ((running, self._now.runs is not None), (filter(mending, nearest), False)):
            for opset in islice(opsets, _MOST_OPSETS_JUDGED):
                if (domain, opset) not in self._at_opset:
                    self._at_opset[domain, opset] = self._converted(self._analysis, domain, opset)
                then, changes_nodes = self._at_opset[domain, opset] or (None, False)
                if then and (then.runs or not must_run) and (own is None or self._mends(then, own)):
                    edit = SetOpset(domain, opset, ir_version if ir_version != self._model.ir_version else None)
                    return Proposal(edit, then.runs is True, changes_nodes)
        return None

    def _fares(self, group: Group, domain: str, opset: int) -> bool:
        """Judge one node at another opset. Most opsets fail here, which spares judging the whole model."""
        kind, decision, places = group
        wanted = ["supported"] if decision.runs else ["supported", "fallback"]
        if kind.operator.domain != domain or not self._converter.may_change(kind, opset):
            then = decide_all(self._judge, kind, places[:1], {**self._now.loaded_opsets, domain: opset})[0].decision
            is_inlined = bool(then.kernels) and kind.operator not in then.kernels  # a rewrite does that more surely
            return then.verdict in wanted and (decision.runs is True or not is_inlined)
        if _of_group(group).rule == "condition" and opset < (kind.opset or 0) <= self._now.loaded_opsets[domain]:
            return False  # it is the same kernel, and an older form would only hide the node from the condition
        key = id(group), id(self._view.at(kind.operator, opset))
        if key not in self._excerpts:
            alone = analyse(excerpt(self._model, Change({places[0]: [places[0].node]})), self._view)
            self._excerpts[key] = (self._converted(alone, domain, opset) or [None])[0]
        judged = self._excerpts[key]
        return judged is not None and all(g.decision.verdict in (*wanted, "unknown") for g in judged.groups)

    def _converted(self, analysis: Analysis, domain: str, opset: int) -> tuple[Assessment, bool] | None:
        """Judge a model at another opset, and say whether any node is written differently there."""
        ir_version = within_limits(self._judge, self._now.setting).ir_version
        with suppress(UnfitError):
            for round_ in range(MOST_ROUNDS):
                change = Converter(analysis, self._view).step_to(domain, opset)
                if change.nodes or self._failing:  # a node that fails may have hidden a fault in its shapes
                    analysis = analyse(previewed(analysis, change), self._view)
                if change.opsets:
                    setting = Setting({**analysis.model.opsets, **change.opsets}, ir_version)
                    return assess(analysis, self._judge, setting), bool(round_ or change.nodes)
        return None

    def _respelling(self, groups: Sequence[Group], own: Counter[Trouble]) -> Proposal | None:
        opset = groups[0].kind.opset
        with suppress(UnfitError):
            if opset and all(g.decision.is_invalid and self._converter.may_change(g.kind, opset) for g in groups):
                change = Change({p: self._converter.convert(g.kind, p, opset) for g in groups for p in g.places})
                words = f"Write it as opset {opset} has it. It is in the form of another opset."
                return self._tried(Rewrite("own-opset", words, change), own)
        return None

    def rewrite(self, places: Sequence[NodePlace], own: Counter[Trouble]) -> Proposal | None:
        """Return the first rewrite that mends these nodes, or some of them."""
        trouble, opset = next(iter(own)), self._model.opsets.get(STANDARD)
        operator = places[0].node.operator
        alike = [place for place in places if place.node.operator == operator and not any(place.node.subgraphs())]
        if opset is None or not alike:
            return None
        is_fused = trouble.rule in _OF_A_FAULT or (trouble.rule == "wrong-value" and operator.name == QUANTIZE.name)
        written = partial(self._written, Names(self._analysis), opset)
        for name, _, words, write in rewriters(operator, self._view, is_fused=is_fused):
            nodes = written(write, alike)
            if first := next(nodes, None):
                alone = self._judged(excerpt(self._model, Change(dict([first]))))
                if trouble.stops or all(group.decision.verdict != "fallback" for group in alone.groups):
                    change = Change(dict([first, *nodes]))
                    mended = own if len(change.nodes) == len(places) else Counter({trouble: 1})
                    if found := self._tried(Rewrite(name, words, change), mended):
                        return found
        return None

    @staticmethod
    def _written(
        names: Names, opset: int, write: Writer, places: Iterable[NodePlace]
    ) -> Iterator[tuple[NodePlace, list[Node]]]:
        for place in places:
            with suppress(UnfitError):
                sketch = Sketch(place, names, opset)
                require(any(place.node.outputs))
                yield place, sketch.nodes(unfit_if_damaged()(write)(sketch))

    def _tried(self, edit: Rewrite, own: Counter[Trouble]) -> Proposal | None:
        try:
            then = self._judged(previewed(self._analysis, edit.change))
        except UnfitError:
            return None

        def is_step(trouble: Trouble) -> bool:
            """What is left is a part of what there was, or a cast mends it."""
            if any(trouble[:3] == each[:3] and trouble.ids < each.ids for each in own):
                return True
            groups = [group for group in then.groups if _of_group(group) == trouble]
            return bool(groups) and all(find_cast(then, group, ["supported", "fallback"]) for group in groups)

        return Proposal(edit, then.runs is True) if self._mends(then, own, is_step) else None
