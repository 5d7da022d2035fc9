"""How ONNX Runtime loads an .ort file: as it stands, with none of the rewriting that an .onnx file gets."""

from collections.abc import Iterator

from ...catalog.answer import Rule
from ...catalog.binding import Binding
from ...catalog.judge import Judge
from ...catalog.provider import Provider
from ...catalog.types import ELEMENTS, element_name
from ...graph.analysis import Analysis, Obstacle
from ...graph.model import Saved
from ...graph.scope import NodePlace
from ..assessment import Assessment
from .judge import OnnxRuntimeJudge
from .loader import refused_types
from .misfits import as_loaded
from .web.loader import refusals

_FORMAT_VERSIONS = 5, 6  # a full build also takes older ones, and no recorded release writes another
_BLOCKED = "com.microsoft.nchwc"
_FUSES_QUANTISED = "QDQSelectorActionTransformer"
_LAST_TYPE_OF_THE_FORMAT = 20
_LATE_TYPES = frozenset(element.name for element in ELEMENTS if element.code > _LAST_TYPE_OF_THE_FORMAT)

_FORMAT_NOT_RECORDED = Rule(
    "format-not-recorded", "unknown", "Whether {target} loads version {version} of the .ort format is not recorded."
)
_FOR_ONE_PROCESSOR = Rule(
    "saved-for-a-processor",
    "unknown",
    "Its weights are laid out for the processor that saved it, and work only on one with vectors of the same width.",
)
_PROVIDER = Rule(
    "format-not-recorded",
    "unknown",
    "The file was optimised for the CPU. How {target} takes nodes from an .ort file is not recorded.",
)
_DEFERRED = Rule(
    "deferred-rewrites",
    "unknown",
    "The file leaves its quantised nodes to be fused at load, which fails for some, even on the release that saved it.",
)
_NEXT_OPSET = Rule("", "unknown", "From an .ort file it takes that one too, with kernels that are not recorded.")
_NO_NODE = Rule("", "unknown", "No node needs that opset, but one of its types may.")
_UNSTORABLE = Rule("type-refused", "unsupported", "{target} cannot load {element} weights from an .ort file.")
_DESCRIBED_OTHERWISE = Rule(
    "saved-by-another-release",
    "unsupported",
    "{target} defines {operator} otherwise than the release that saved the file.",
)


class SavedModelJudge(OnnxRuntimeJudge):
    """Nothing is folded, removed, inlined or cast, and so no fault of the optimiser is met."""

    decide = Judge.decide
    without_kernel = Judge.without_kernel
    has_other_ways = Judge.has_other_ways

    def _is_gone(self, binding: Binding, last: object) -> bool:
        return False


JUDGE = SavedModelJudge


def review(analysis: Analysis, assessment: Assessment) -> Assessment:
    judge, groups, saved = assessment.judge, assessment.groups, analysis.model.saved
    assert isinstance(judge, SavedModelJudge) and saved, "this module is chosen for such a model"
    obstacles = [
        *_limits(analysis, assessment),
        *as_loaded(analysis, judge, groups),
        *refused_types(analysis, judge.base),
    ]
    obstacles += [*refusals(analysis, judge.base), *_unstorable(analysis, judge.base)]
    obstacles += [*_described_otherwise(assessment, saved), *_doubts(assessment, saved)]
    return assessment._replace(obstacles=obstacles)


def _limits(analysis: Analysis, assessment: Assessment) -> Iterator[Obstacle]:
    """An opset is not checked as such. Past the limit, a node of its domain finds no signature."""
    base, used = assessment.judge.base, {group.kind.operator.domain for group in assessment.groups}
    has_late_types = any(element_name(type_ or "") in _LATE_TYPES for type_ in set(analysis.main.types.values()))
    for obstacle in assessment.obstacles:
        is_next = assessment.setting.opsets.get(base.default_domain, 0) - 1 == obstacle.answer.field("limit")
        if obstacle.subject not in {None, *used}:
            if has_late_types:
                yield obstacle._replace(answer=obstacle.answer.noting(_NO_NODE(), "unknown"))
        elif is_next and obstacle.subject == base.default_domain and "takes-next-opset-in-ort" in base.habits:
            yield obstacle._replace(answer=obstacle.answer.noting(_NEXT_OPSET(), "unknown"))
        else:
            yield obstacle


def _doubts(assessment: Assessment, saved: Saved) -> Iterator[Obstacle]:
    judge = assessment.judge
    if saved.format_version not in _FORMAT_VERSIONS:
        yield Obstacle(_FORMAT_NOT_RECORDED(target=judge.base, version=saved.format_version))
    if judge.target is not judge.base:
        yield Obstacle(_PROVIDER(target=judge.target))
    if _FUSES_QUANTISED in saved.deferred:
        yield Obstacle(_DEFERRED())
    blocked = (group for group in assessment.groups if group.kind.operator.domain == _BLOCKED and group.decision.runs)
    if places := [place for group in blocked for place in group.places]:
        yield Obstacle(_FOR_ONE_PROCESSOR(), places)


def _unstorable(analysis: Analysis, base: Provider) -> Iterator[Obstacle]:
    for scope in analysis.scopes if "refuses-late-types-in-ort" in base.habits else ():
        for name, tensor in scope.graph.constants.items():
            if (element := element_name(tensor.type or "")) in _LATE_TYPES:
                readers = [NodePlace(scope, position) for position in scope.readers.get(name, ()) if position >= 0]
                yield Obstacle(_UNSTORABLE(target=base, element=element), readers, element)


def _described_otherwise(assessment: Assessment, saved: Saved) -> Iterator[Obstacle]:
    """A kernel is matched by the file's own description of its operator, which is that of the release that saved it."""
    target, opsets = assessment.judge.base, assessment.loaded_opsets
    for kind, decision, places in assessment.groups if target is assessment.judge.target else ():
        described, matcher = saved.constraints.get(kind.operator), decision.matcher
        if decision.runs and matcher and described and kind.opset == opsets.get(kind.operator.domain):
            keys = described.get(matcher.signature.version)
            if keys is None or not any(keys.issuperset(kernel.types) for kernel in matcher.kernels):
                yield Obstacle(_DESCRIBED_OTHERWISE(operator=kind.operator, target=target), places, kind.operator.name)
