"""The actual values behind a condition that a node breaks or leaves undecided."""

from collections.abc import Iterator, Mapping

from ..catalog.conditions import Clause
from ..catalog.facts import OWN_TYPE, Fact, Missing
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
        for fact in (fact for clause in (condition.require, *undecided) for fact in _worth_showing(clause)):
            if (value := value_of(fact)) is not Missing.ABSENT:
                found[fact] = _plain(fact, value)
    return found


def _worth_showing(clause: Clause) -> Iterator[Fact]:
    for side in clause.compared():
        for fact in [side] if side.kind == "length" else side.leaves():
            if not (fact.state and fact.sources()):
                yield fact
            yield from (source for source in fact.sources() if not source.state)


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
    if len(value) > _MOST_ENTRIES_SHOWN:
        entries.append("...")
    return f"[{', '.join(entries)}]"


def has_dynamic_dimension(found: Mapping[Fact, object]) -> bool:
    return any(
        value is None if fact.kind == "size" else fact.kind == "shape" and isinstance(value, tuple) and None in value
        for fact, value in found.items()
    )
