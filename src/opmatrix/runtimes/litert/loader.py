"""What makes LiteRT refuse a model before it prepares any node."""

from collections.abc import Iterator

from ...catalog.answer import Rule
from ...graph.analysis import Analysis, Obstacle
from ...graph.model import Declaration
from ...messages.wording import counted
from ..assessment import Assessment
from ..external_data import needed_data, unusable_data
from .handover import following_readers, outside_partitions

_UNUSED_OPERATOR = Rule(
    "unused-operator",
    "unsupported",
    "The model lists {operator} version {version}, which {target} lacks. No node uses it, yet it fails.",
)
_EXTERNAL_BUFFERS = Rule(
    "external-data",
    "unsupported",
    "The model has external buffers, which LiteRT's Interpreter does not load. Its CompiledModel does.",
)
_BAD_QUANTIZATION = Rule("invalid-quantization", "unsupported", "The tensor '{name}' has {fault}. Convert it again.")
_KEYLESS_SIGNATURE = Rule("invalid-signature", "unsupported", "One of the model's signatures has no key. Give it one.")
_VARIABLE = Rule(
    "type-refused",
    "unsupported",
    "The tensor '{name}' is a variable, and {target} loads no model that has one. Convert the layer unfused.",
)
_UNKNOWN_TO_LOADER = Rule("no-kernel", "unsupported", "{target} loads no model that has {operator}.")


def review(analysis: Analysis, assessment: Assessment) -> Assessment:
    """It looks up every builtin that a model lists, whether or not a node uses it."""
    base, delegation = assessment.judge.base, assessment.judge.target.profile.delegation
    if delegation and delegation.follows_readers:
        assessment = following_readers(assessment)
    if delegation and delegation.built_in and delegation.max_partitions:
        assessment = outside_partitions(analysis, assessment)
    unused = [
        Obstacle(_UNUSED_OPERATOR(operator=operator, version=version, target=base))
        for operator, version in analysis.model.unused_operators
        if operator.domain == base.default_domain
        if not any(kernel.opsets.holds(version) for kernel in base.kernels(operator))
    ]
    external = unusable_data(analysis)
    if not external and needed_data(analysis):  # a delegate may be reached through either interface
        rule = _EXTERNAL_BUFFERS if assessment.judge.target is base else _EXTERNAL_BUFFERS._replace(verdict="unknown")
        external = [Obstacle(rule())]
    keyless = [Obstacle(_KEYLESS_SIGNATURE())] if analysis.model.has_keyless_signature else []
    faults = [*analysis.obstacles, *external, *unused, *keyless, *_bad_quantization(analysis)]
    return assessment._replace(obstacles=[*assessment.obstacles, *faults, *_unloadable(analysis, assessment)])


def _unloadable(analysis: Analysis, assessment: Assessment) -> Iterator[Obstacle]:
    """A delegate that needs LiteRT's CompiledModel has that class's loader too."""
    target = assessment.judge.target
    for kind in analysis.kinds:
        if kind.operator.name in target.habits.get("cannot-load", ()):
            yield Obstacle(_UNKNOWN_TO_LOADER(target=target, operator=kind.operator), kind.places)
    if "refuses-variables" in target.habits:
        for name in sorted(name for scope in analysis.scopes for name in scope.variables)[:1]:
            yield Obstacle(_VARIABLE(name=name, target=target), subject=name)


def _bad_quantization(analysis: Analysis) -> list[Obstacle]:
    values = {id(value): value for scope in analysis.scopes for value in scope.graph.declared if value.quantization}
    faults = ((value.name, _quantization_fault(value)) for value in values.values())
    return [Obstacle(_BAD_QUANTIZATION(name=name, fault=fault), subject=name) for name, fault in faults if fault][:1]


def _quantization_fault(value: Declaration) -> str | None:
    if not value.quantization or not value.quantization.scales:
        return None
    (scales, zero_points, axis, *_), shape = value.quantization, value.default_shape
    if len(zero_points) != len(scales):
        return f"{counted(len(scales), 'scale')} and {counted(len(zero_points), 'zero point')}"
    if axis < 0 or (shape and axis >= len(shape)):
        return f"scales along axis {axis}, and rank {len(shape or ())}"
    if shape and len(scales) not in (1, shape[axis]):
        return f"{len(scales)} scales along axis {axis}, whose size is {shape[axis]}"
    return None
