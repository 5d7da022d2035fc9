"""Why a matcher refused some types, and what it accepts, in words."""

from collections.abc import Iterable, Mapping

from ..wording import series
from . import boxes
from .conditions import Condition
from .matcher import Matcher
from .types import short_name, short_names

_MOST_BOXES_SHOWN = 12


def given_types(types: Mapping[str, str]) -> str:
    return ", ".join(f"{key}={short_name(type_)}" for key, type_ in types.items())


def with_reasons(conditions: Iterable[Condition]) -> str:
    return " ".join(f"{condition.explained()} [{condition.id}]" for condition in conditions)


def accepted_types(matcher: Matcher, key: str) -> str:
    taken = [type_ for type_ in matcher.allowed[key] if matcher.candidates({key: type_})]
    return f"{key} accepts {series(short_names(taken)) or 'nothing'}."


def refused_types(matcher: Matcher, types: Mapping[str, str]) -> str:
    """Say what is accepted in place of these types."""
    lacking = [key for key, type_ in types.items() if not matcher.candidates({key: type_})]
    if lacking:
        return " ".join(accepted_types(matcher, key) for key in lacking)
    accepted = [boxes.describe(matcher.keys, box) for box in matcher.accepted()]
    if len(accepted) > _MOST_BOXES_SHOWN:
        accepted[_MOST_BOXES_SHOWN:] = [f"{len(accepted) - _MOST_BOXES_SHOWN} more"]
    return f"Each type is accepted, but not in this combination. Accepted: {' | '.join(accepted)}."
