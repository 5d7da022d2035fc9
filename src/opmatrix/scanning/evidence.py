"""The actual values behind a condition that a node breaks or leaves undecided."""

from collections.abc import Mapping

from ..catalog.conditions import Fact, Missing
from ..catalog.derived import sources
from ..catalog.facts import OWN_TYPE, PREDICATES
from ..catalog.types import short_name
from ..graph.scope import Site
from ..wording import series
from .node_facts import fact_at
from .placement import Placement, Runtime

_MOST_ENTRIES_SHOWN = 12


def facts_found(runtime: Runtime, placement: Placement, site: Site) -> dict[Fact, object]:
    """Return the value of each fact that the conditions at fault test. An unknown one is None."""
    if placement.cause is None or placement.matcher is None or not placement.cause.conditions:
        return {}
    signature, delegation = placement.matcher.signature, runtime.target.profile.delegation
    is_direct = bool(delegation and delegation.float16_weights and not placement.own)

    def value_of(fact: Fact) -> object:
        if fact.kind == "type":
            return placement.types.get(signature.key_of(fact.subject) or "", Missing.ABSENT)
        if fact.kind == "option":
            return runtime.option(runtime.target, fact.subject)
        if fact.kind == "version" or (fact.kind == "attribute" and fact.subject not in signature.attributes):
            return signature.version if fact.kind == "version" else Missing.ABSENT
        return fact_at(site, signature, fact._replace(through_widening=is_direct))

    found: dict[Fact, object] = {}
    for condition in placement.cause.conditions:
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
