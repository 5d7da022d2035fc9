"""The actual values behind a condition that a node breaks or leaves undecided."""

from collections.abc import Mapping

from ..catalog.derived import sources
from ..catalog.facts import OWN_TYPE, PREDICATES, Fact, Missing
from ..catalog.judge import Decision
from ..catalog.reading import facts_of
from ..catalog.types import short_name
from ..graph.scope import NodePlace
from ..graph.view import bound_at
from ..messages.wording import series

_MOST_ENTRIES_SHOWN = 12


def facts_found(decision: Decision, place: NodePlace) -> dict[Fact, object]:
    """Return the value of each fact that the conditions at fault test. An unknown one is None."""
    if decision.cause is None or decision.binding is None:
        return {}
    value_of = facts_of(bound_at(decision.binding, place))
    found: dict[Fact, object] = {}
    for condition in decision.cause.conditions:
        undecided = [guard for guard in condition.guards if guard.evaluate(value_of) is Missing.UNKNOWN]
        for tested in (fact for clause in (condition.require, *undecided) for fact in clause.facts()):
            parts = [source for source in sources(tested) if not source.state]
            for fact in parts if tested.kind in PREDICATES else [tested, *parts]:
                shown = fact if fact.part == "length" else fact.whole()
                if (value := shown.read(value_of)) is not Missing.ABSENT:
                    found[shown] = _plain(shown, value)
    return found


def _plain(fact: Fact, value: object) -> object:
    if value is Missing.UNKNOWN:
        return None
    return short_name(value) if fact.kind in ("type", OWN_TYPE) and isinstance(value, str) else value


def in_words(found: Mapping[Fact, object]) -> str:
    """Return "the rank of X is 5 and W is not constant"."""
    return series(f"{fact.in_words()} {fact.verb} {_value_in_words(fact, value)}" for fact, value in found.items())


def _value_in_words(fact: Fact, value: object) -> str:
    if value is None:
        return "unknown"
    if fact.state:
        return fact.state if value else f"not {fact.state}"
    if not isinstance(value, tuple | list):
        return f"{value:.8g}" if isinstance(value, float) else str(value)
    entries = ["?" if entry is None else _value_in_words(fact, entry) for entry in value[:_MOST_ENTRIES_SHOWN]]
    return f"[{', '.join(entries)}{', ...' * (len(value) > _MOST_ENTRIES_SHOWN)}]"


def has_dynamic_dimension(found: Mapping[Fact, object]) -> bool:
    return any(
        value is None if fact.kind == "size" else fact.kind == "shape" and isinstance(value, tuple) and None in value
        for fact, value in found.items()
    )
