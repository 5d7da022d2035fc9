"""Which of a target's conditions a model breaks, as `scan` sees it."""

from ...catalog.conditions import Condition
from ...dialects.loading import analyse, load_model
from ...runtimes.assessment import assess
from ..forms import Context


def broken_conditions(context: Context, content: bytes) -> tuple[Condition, ...]:
    model = load_model(content)
    analysis = analyse(model, context.target.declarations.view)
    groups = assess(analysis, context.target.judge).groups
    causes = (group.decision.cause for group in groups if group.kind.operator == context.signature.operator)
    refusals = (cause for cause in causes if cause is not None and cause.verdict == "unsupported")
    return tuple(condition for cause in refusals for condition in cause.conditions)
