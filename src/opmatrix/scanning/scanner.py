"""Scans models against targets."""

from collections.abc import Sequence
from functools import cache

from .. import index
from ..catalog.registry import Registry
from ..catalog.target import Target
from ..errors import OpmatrixError
from ..graph.inference import Inference, infer
from ..graph.loading import load_model
from ..graph.partitions import partition
from ..memory import collector_paused
from .assessment import Assessment, Setting, assess
from .findings import collect_findings
from .origins import Origins
from .placement import Runtime
from .remedies import Advisor
from .report import Report

DEFAULT_TARGETS = {"onnx": "ort-cpu"}


def scan(model: object, target: Target | str | None = None, *, registry: Registry | None = None) -> Report:
    """Say whether a model runs on a target. The model is a path, an `onnx.ModelProto` or bytes."""
    if registry is None:
        scanner = Scanner(Registry(target.layers)) if isinstance(target, Target) else _bundled_scanner()
    else:
        scanner = Scanner(registry)
    return scanner.scan(model, [] if target is None else [target])[0]


@cache
def _bundled_scanner() -> "Scanner":
    return Scanner(index.load())


class Scanner:
    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._runtime = cache(Runtime)

    def scan(self, source: object, targets: Sequence[Target | str] = ()) -> list[Report]:
        """Read a model once, and judge it on each target or, with none, on the usual one for its dialect."""
        with collector_paused():
            model = load_model(source)
            named = targets or [DEFAULT_TARGETS[model.dialect]]
            chosen = [self._registry.target(target) if isinstance(target, str) else target for target in named]
            for target in chosen:
                if target.profile.dialect != model.dialect:
                    raise OpmatrixError(
                        f"{model.path}: this is a {model.dialect} model, and {target} runs {target.profile.dialect}."
                    )
            inference = infer(model, self._registry.signature_view())
            origins = Origins(inference)
            return [self._report(inference, origins, target) for target in chosen]

    def _report(self, inference: Inference, origins: Origins, target: Target) -> Report:
        model = inference.model
        assessment = assess(inference, self._runtime(target), Setting(model.opsets, model.ir_version))
        findings = collect_findings(assessment, origins, Advisor(self._registry, self._runtime, inference, assessment))
        claimed = _claimed(inference, assessment)
        verdict = assessment.verdict
        refused = sorted(
            {
                node.path[0]
                for f in findings
                if f.verdict != "unknown"
                for node in f.nodes
                if isinstance(node.path[0], int)
            }
        )
        partitions = [] if verdict == "unsupported" else partition(model.graph, claimed)
        return Report(
            model.path, str(target), verdict, len(claimed), refused, partitions, findings, _required(assessment)
        )


def _claimed(inference: Inference, assessment: Assessment) -> list[bool | None]:
    """Return for each node of the main graph whether the target runs all of it, or None if it is gone after loading."""
    claimed: list[bool | None] = [True] * len(inference.model.graph.nodes)
    for _, placement, sites in assessment.groups:
        if placement.verdict != "supported":
            for site in sites:
                while site.scope.owner:
                    site = site.scope.owner
                claimed[site.position] = False
        elif not placement.kernels:
            for site in (site for site in sites if site.scope is inference.main):
                claimed[site.position] = None
    return claimed


def _required(assessment: Assessment) -> dict[tuple[str, int], frozenset[str]]:
    required: dict[tuple[str, int], set[str]] = {}
    for kind, placement, _ in assessment.groups:
        for domain, name in placement.kernels or ([kind.operator] if kind.is_constant and kind.inputs else []):
            own = kind.opset if domain == kind.operator.domain else None
            opset = assessment.setting.opsets.get(domain) or own or assessment.runtime.base.newest_opset(domain) or 1
            required.setdefault((domain, opset), set()).add(name)
    return {key: frozenset(names) for key, names in required.items()}
