"""Scans models against targets."""

from collections.abc import Mapping, Sequence
from functools import cache

from ..catalog.dialects import DIALECTS
from ..catalog.judge import Judge
from ..catalog.registry import Registry
from ..catalog.signature import Operator
from ..catalog.target import Target
from ..dialects.loading import analyse, load_model
from ..graph.analysis import Analysis
from ..graph.model import Model
from ..messages.errors import NotFoundError, OpmatrixError, did_you_mean
from ..messages.wording import series
from ..runtimes.assessment import Assessment
from ..runtimes.placement import top_position
from ..spec import index
from ..system.memory import collector_paused
from .assumptions import assumptions
from .carrying import carried_findings, conversions
from .delegation import Handover
from .findings import collect_findings
from .remedies import Advisor
from .report import Report
from .subject import Subject
from .wrong_values import wrong_value_findings

Shapes = Mapping[str, Sequence[int]]


def scan(
    model: object,
    target: Target | str | None = None,
    *,
    registry: Registry | None = None,
    shapes: Shapes | None = None,
    options: Mapping[str, str] | None = None,
) -> Report:
    """Say whether a model runs on a target. The model is a path, an `onnx.ModelProto` or bytes.

    `shapes` settle dynamic dimensions, by the name of a value. `options` are settings that the target declares.
    """
    if registry is None and not options and not isinstance(target, Target):
        scanner = _bundled_scanner()
    else:
        own = Registry(target.layers) if isinstance(target, Target) else None
        scanner = Scanner(registry or own or index.load(), options)
    return scanner.scan(model, [] if target is None else [target], shapes)[0]


@cache
def _bundled_scanner() -> "Scanner":
    return Scanner(index.load())


class Scanner:
    def __init__(self, registry: Registry, options: Mapping[str, str] | None = None, flags: Sequence[str] = ()) -> None:
        """`flags` are those that `opmatrix fix` needs to find the same registry."""
        self._registry = registry
        self._options = options or {}
        self._flags = [*flags, *(f"--option={name}={value}" for name, value in self._options.items())]
        self._judge = cache(self._new_judge)

    def _new_judge(self, target: Target) -> Judge:
        return target.judge_with(self._options) if self._options else target.judge

    def scan(
        self, source: object, targets: Sequence[Target | str] = (), shapes: Shapes | None = None, *, drawn: bool = False
    ) -> list[Report]:
        """Read a model once, and judge it on each target of its dialect or, with none named, on the usual one."""
        with collector_paused():
            model = load_model(source)
            chosen = self.targets_for(model, targets)
            if shapes:
                from ..dialects.given_shapes import with_shapes

                model = with_shapes(model, shapes)
            subject = Subject(analyse(model, self._registry.signature_view()))
            given = (f"--shape={name}={','.join(map(str, sizes))}" for name, sizes in (shapes or {}).items())
            flags = [*self._flags, *given]
            reports = [self.report(subject, target, flags) for target in chosen]
            if not drawn:
                return reports
            pairs = zip(reports, (subject.assessed(self._judge(target)) for target in chosen), strict=True)
            return [report._replace(flow=subject.workload.flow(report, assessed)) for report, assessed in pairs]

    def targets_for(self, model: Model, targets: Sequence[Target | str]) -> list[Target]:
        dialect = DIALECTS[model.dialect]
        named = [self._registry.target(t) if isinstance(t, str) else t for t in targets or [dialect.default_target]]
        chosen = [target for target in named if target.dialect is dialect]
        if not chosen:
            named[0].require_format()
            fitting = series(target.name for target in self._registry.targets() if target.dialect is dialect)
            raise OpmatrixError(
                f"{model.path}: this model is {dialect.title}, and {named[0]} runs {named[0].dialect.title}. "
                f"The targets for {dialect.title} are {fitting}."
            )
        known = [name for target in named for name in target.profile.options]
        for name in self._options.keys() - known:
            raise NotFoundError(f"{series(named, 'or')} has no option '{name}'.{did_you_mean(name, known)}")
        return chosen

    def report(self, subject: Subject, target: Target, flags: Sequence[str] | None) -> Report:
        """Without `flags` for their commands, remedies hold their edits."""
        analysis, model = subject.analysis, subject.analysis.model
        assessment = subject.assessed(self._judge(target))
        advisor = Advisor(self._registry, self._judge, subject, assessment, flags)
        findings = [*collect_findings(assessment, subject.origins, advisor), *wrong_value_findings(assessment, advisor)]
        verdict, refused = assessment.verdict, _refused(analysis, assessment)
        node_count, required = len(model.graph.nodes), _required(model, assessment)
        report = Report(
            model.path, str(target), verdict, node_count, refused, [], findings, required, runs=assessment.runs
        )
        if verdict == "unsupported":
            return report
        handover = Handover(analysis, assessment)
        report = report._replace(
            partitions=handover.partitions,
            findings=[*findings, *handover.findings(), *carried_findings(assessment)],
            merges=handover.merges(findings, set(refused)),
            conversions=conversions(analysis, assessment, handover.partitions),
            assumptions=list(assumptions(model.graph, assessment)),
        )
        if has_device := "leaves-shapes" in target.habits and len(assessment.judge.providers) > 1:
            from .devices import with_devices

            report = with_devices(report, analysis, assessment)
        if len(assessment.judge.providers) == 1 or (verdict == "supported" and not report.merges):
            return report
        return subject.workload.shared_out(report, assessment, with_crossings=not has_device)


def _refused(analysis: Analysis, assessment: Assessment) -> list[int]:
    places = [place for group in assessment.groups if group.decision.is_refused for place in group.places]
    if not assessment.judge.target.profile.delegation:  # a delegate has an answer of its own, even in an invalid model
        places += [place for obstacle in assessment.obstacles if obstacle.runs is False for place in obstacle.places]
    positions = {top_position(place, analysis) for place in places}
    return sorted(position for position in positions if position is not None)


def _required(model: Model, assessment: Assessment) -> dict[tuple[str, int], frozenset[str]]:
    required: dict[tuple[str, int], set[str]] = {}
    for kind, decision, _ in assessment.groups:
        for domain, name in decision.kernels or ([kind.operator] if kind.is_constant and kind.inputs else []):
            own = kind.opset if domain == kind.operator.domain else None
            opset = assessment.setting.opsets.get(domain) or own or assessment.judge.base.newest_opset(domain) or 1
            required.setdefault((domain, opset), set()).add(name)
    base = assessment.judge.base
    for domain, name in (added for each in model.saved.deferred.values() for added in each) if model.saved else ():
        required.setdefault((domain, model.opsets.get(domain, 1)), set()).add(name)
    for (domain, opset), names in required.items() if not model.saved else ():
        for causes, added in base.profile.introduces if domain == base.default_domain else ():
            if names.issuperset(causes):
                names.update(n for n in added if base.declarations.view.at(Operator(domain, n), opset))
    return {key: frozenset(names) for key, names in required.items()}
