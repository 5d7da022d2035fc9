"""What makes LiteRT refuse a model before it prepares any node."""

from ...catalog.answer import Rule
from ...graph.analysis import Analysis, Obstacle
from ..assessment import Assessment
from ..external_data import needed_data, unusable_data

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
_KEYLESS_SIGNATURE = Rule("invalid-signature", "unsupported", "One of the model's signatures has no key. Give it one.")


def review(analysis: Analysis, assessment: Assessment) -> Assessment:
    """It looks up every builtin that a model lists, whether or not a node uses it."""
    base = assessment.judge.base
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
    return assessment._replace(obstacles=[*assessment.obstacles, *analysis.obstacles, *external, *unused, *keyless])
