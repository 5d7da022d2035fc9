"""What there is to say about the answers to a query, in words."""

from collections.abc import Iterator, Sequence

from ..catalog import boxes
from ..catalog.conditions import Condition
from ..catalog.reasons import with_reasons
from ..catalog.registry import Registry
from ..catalog.types import TypeSet, compact_names, short_name, short_names
from ..messages.wording import series
from .history import YES
from .queries import ANY_KEY, Line, Query, Result

_MOST_PRESUMED_SHOWN = 4
EVIDENCE = {"run": "run on the runtime", "listed": "listed by the runtime", "read": "read in source or documents"}


def asked_of(line: Line) -> str:
    """Say what a type that was given alone was taken for, where there was a choice."""
    if not (line.data_key and line.signature) or len(line.signature.allowed) < 2:
        return ""
    names = [argument.name for argument in line.signature.arguments if argument.type == line.data_key]
    return f"{line.data_key} ({names[0]})" if names else line.data_key


def detail(result: Result, line: Line, *, with_types: bool, verbose: bool) -> str:
    if line.answer.verdict not in YES or line.answer.rule == "xnnpack":
        others = [f"Release {line.history.arrives} has one."] if line.history.arrives else []
        others += [f"Release {line.history.until} had one."] if line.history.until else []
        return " ".join([line.answer.in_words(brief=True), *others])
    parts = []
    if with_types:
        between = "; " if len(line.combinations) > 1 else "\n"
        listed = ([f"{k} = {_types(result, line, k, t)}" for k, t in found.items()] for found in line.combinations)
        parts.append("\nor ".join(map(between.join, listed)))
        if result.target.release.upper_bound and any(boxes.is_merged(c.values()) for c in line.combinations):
            parts.append("From a document: not every combination of these need have a kernel.")
    faults = (f"Wrong values: {fault} [{fault.id}]" for fault in line.wrong_values)
    return "\n".join(filter(None, [*parts, *_conditions(line.conditions, verbose), *line.notes, *faults]))


def _conditions(conditions: Sequence[Condition], verbose: bool) -> list[str]:
    """A long list of what every ordinary node meets would bury the answer."""
    presumed = [condition.id for condition in conditions if condition.presumed]
    if verbose or len(presumed) <= _MOST_PRESUMED_SHOWN:
        return [with_reasons([condition]) for condition in conditions]
    shown = [with_reasons([condition]) for condition in conditions if not condition.presumed]
    return [*shown, f"Limits that ordinary nodes meet, which --verbose spells out: {series(presumed)}."]


def _types(result: Result, line: Line, key: str, types: TypeSet) -> str:
    """Name the types by when they arrived or, where nearly every type of the dialect is taken, those that are not."""
    newest = result.target.signatures(result.operator)[-1]
    if key in newest.types and newest.is_unrestricted(key):
        others = newest.types[key] - types
        if len(others) <= len(types) / 4:
            return f"any type but {series(short_names(others))}" if others else "any type"
    late = [(history, types & found) for (history, own), found in line.late_types.items() if own == key]
    early = types.difference(*(found for _, found in late))
    words = [compact_names(early)] if early else []
    return ", ".join([*words, *(f"{compact_names(found)} (since {when.start()})" for when, found in late if found)])


def evidence(results: Sequence[Result]) -> str:
    """Say how the answers are known."""
    parts = []
    for kind, words in EVIDENCE.items():
        others = {result.target.name for result in results if result.best.evidence not in (kind, None)}
        targets = [result.target for result in results if result.best.evidence == kind]
        if names := dict.fromkeys(str(target) if target.name in others else target.name for target in targets):
            parts.append(f"{words} for {series(names)}" if len(results) > 1 else words)
    return f"Evidence: {'; '.join(parts)}." if parts else ""


def hints(registry: Registry, results: Sequence[Result], query: Query) -> Iterator[str]:
    """Yield the other questions that the asker may have meant."""
    type_ = dict(query.types).get(ANY_KEY, "")
    asked = [(line.data_key, line.signature) for r in results for line in r.lines if line.data_key and line.signature]
    allowing = {key for _, signature in asked for key, types in signature.types.items() if type_ in types}
    if others := allowing - {key for key, _ in asked} - dict(query.types).keys():
        flags = series((f"--type {key}={short_name(type_)}" for key in sorted(others)), "or")
        yield f"A type alone is the data's. To ask about another constraint: {flags}."
    refusals = (line.answer for result in results for line in result.lines if line.answer.rule == "condition")
    read = (fact for answer in refusals for condition in answer.conditions for fact in condition.facts())
    if unnamed := sorted({fact.subject for fact in read if fact.kind == "attribute"} - query.attributes.keys()):
        yield f"A no may be for the default of {series(unnamed)} alone. --attribute asks about another value."
    operator = results[0].operator
    namesakes = [other for other in registry.operators_named(operator.name) if other != operator]
    shown = [results[0].target] if len(results) == 1 else registry.targets()
    if domains := [other.domain for other in namesakes if any(target.kernels(other) for target in shown)]:
        yield f"The name is also in {series(domains)}: choose with --domain."
