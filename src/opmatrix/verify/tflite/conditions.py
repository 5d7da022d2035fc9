"""Which of a target's conditions a model breaks, as `scan` sees it."""

from functools import lru_cache

from ...catalog.conditions import Condition
from ...graph.inference import infer
from ...graph.loading import load_model
from ...scanning.assessment import Setting, assess
from ...scanning.placement import Runtime
from ..forms import Context

_runtime = lru_cache(maxsize=8)(Runtime)


def broken_conditions(context: Context, content: bytes) -> tuple[Condition, ...]:
    model = load_model(content)
    inference = infer(model, context.target.declarations.view)
    groups = assess(inference, _runtime(context.target), Setting(model.opsets, model.ir_version)).groups
    causes = (group.placement.cause for group in groups if group.kind.operator == context.signature.operator)
    refusals = (cause for cause in causes if cause is not None and cause.verdict == "unsupported")
    return tuple(condition for cause in refusals for condition in cause.conditions)
