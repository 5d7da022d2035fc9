"""A type that many operators lack is one cause, and so one finding. So are dynamic shapes."""

from collections.abc import Sequence

from ..catalog.dialects import ONNX
from ..catalog.types import short_name
from ..messages.wording import series
from ..runtimes.assessment import Assessment, Group
from .report import Finding

LACKING_TYPE = "no-kernel-for-type"
DYNAMIC_SHAPE = "dynamic-shape"
_FEWEST_OPERATORS = 3  # fewer are better told apart, each with the types that it takes
Causes = dict[tuple[object, ...], list[Group]]


def _lacking_type(group: Group) -> str | None:
    """Return the one type of a node that no kernel has."""
    cause, matcher, types = group.decision.cause, group.decision.matcher, group.decision.types
    if cause is None or matcher is None or not (cause.rule == LACKING_TYPE or cause.field("type")):
        return None
    lacking = {type_ for key, type_ in types.items() if not matcher.candidates({key: type_})}
    return lacking.pop() if len(lacking) == 1 else None


def joined(by_cause: Causes, assessment: Assessment) -> Causes:
    """Each key begins with its verdict."""
    if len(by_cause) < _FEWEST_OPERATORS or assessment.judge.target.dialect is not ONNX:
        return by_cause
    shared: dict[tuple[object, ...], list[tuple[object, ...]]] = {}
    for key, groups in by_cause.items():
        if key[1] == DYNAMIC_SHAPE:
            shared.setdefault((*key[:2], None), []).append(key)
        elif key[0] != "unknown" and (type_ := _lacking_type(groups[0])):
            shared.setdefault((key[0], LACKING_TYPE, type_), []).append(key)
    causes = dict(by_cause)
    for common, keys in shared.items():
        if len({by_cause[key][0].kind.operator for key in keys}) >= _FEWEST_OPERATORS:
            causes[common] = [group for key in keys for group in causes.pop(key)]
    return causes


def about_all(finding: Finding, groups: Sequence[Group]) -> Finding:
    """Word the finding for all its operators, if they were joined."""
    ops = list(dict.fromkeys(group.kind.operator.name for group in groups))
    if len(ops) >= _FEWEST_OPERATORS and finding.rule == DYNAMIC_SHAPE:
        return finding._replace(message=f"{finding.message} The same goes for {series(ops[1:])}.", ops=ops)
    if len(ops) < _FEWEST_OPERATORS or (type_ := _lacking_type(groups[0])) is None:
        return finding
    target = next(filter(None, (group.decision.own.field("target") for group in groups)), "The target")
    message = f"{target} has no kernel for {series(ops, 'or')} with {short_name(type_)}."
    if finding.verdict == "fallback":
        message += f" They will run on {groups[0].decision.runs_on}."
    return finding._replace(rule=LACKING_TYPE, message=message, ops=ops)
