"""Whether kernels agree with the signatures, and with each other."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from math import prod
from typing import Any

from ..catalog.conditions import Condition
from ..catalog.dialects import dialect_of
from ..catalog.facts import EVERY_INPUT, EXPLICIT, PLACES
from ..catalog.signature import Signature
from ..catalog.types import ABSENT, short_name, short_names
from ..catalog.versions import OPEN, OpsetRange
from ..messages.errors import did_you_mean
from ..messages.wording import series
from .documents import Entry
from .kernels import Declared, Types, allowed_types
from .type_lists import Path

MAX_CONDITION_COMBINATIONS = 100_000


def check_kernel(declared: Declared, signatures: Sequence[Signature]) -> None:
    entry, served, operator = declared.entry, declared.served, signatures[0].operator
    if not served:
        versions = series(sorted({signature.version for signature in signatures}))
        message = f"opset {declared.opsets} holds no version of {operator}. Its versions are {versions}."
        entry.report("no-such-version", message, "opset")
        return
    allowed = {key: allowed_types(served, key) for signature in served for key in signature.allowed}
    name = f"{operator} at opset {declared.opsets}" if _names_opsets(declared) else str(operator)
    for key, items in declared.items.items():
        if key not in allowed:
            bound = next((found for signature in served if (found := signature.key_of(key))), None)
            constraints = sorted({constraint for signature in served for constraint in signature.types})
            hint = f" Did you mean {bound}?" if bound else did_you_mean(key, allowed)
            message = f"{name} has no constraint '{key}'.{hint} It has {series(constraints) or 'none'}."
            entry.report("unknown-constraint", message, "types", key, key=True)
            continue
        excepted = [item.types for item in items or () if item.is_excepted and not any(item.releases)]
        excused = allowed[key].union(*excepted, [ABSENT for signature in served if signature.may_omit(key)])
        for item in (item for item in items or () if not item.is_excepted):
            if forbidden := item.types - excused:
                hint = "".join(
                    f" Did you mean {short_name(f'seq({t})')}?" for t in item.types if f"seq({t})" in allowed[key]
                )
                message = (
                    f"the signature of {name} forbids {series(short_names(forbidden))} in {key}."
                    f"{hint if len(item.types) == 1 else ''} It allows {series(short_names(allowed[key]))}."
                )
                entry.report("forbidden-type", message, *item.path)


def _names_opsets(declared: Declared) -> bool:
    return bool(declared.opsets and declared.entry.model.opset) and not declared.entry.file.dialect.is_own


def check_condition(entry: Entry[Any], condition: Condition, signatures: Sequence[Signature], path: Path) -> None:
    operator = signatures[0].operator
    attributes = {name: attribute for signature in signatures for name, attribute in signature.attributes.items()}
    arguments = {argument.name for signature in signatures for argument in signature.arguments}
    arguments |= {place for place in PLACES if any(signature.key_of(place) for signature in signatures)}
    constraints = {key for signature in signatures for key in signature.types}
    numeric = {name for name, attribute in attributes.items() if attribute.type.startswith(("int", "float", "scalar"))}
    for clause in (condition.require, *condition.guards):
        place = (*path, "require" if clause is condition.require else "if")
        for fact in (part for whole in clause.facts() for part in (whole, *whole.sources())):
            if fact.kind == "version" and not signatures[0].is_versioned:
                entry.report("bad-condition", f"{operator} has no versions.", *place)
            elif fact.kind == "version" and dialect_of(operator.domain).literal_versions:
                entry.report("bad-condition", f"give the versions of {operator} in the kernel's 'opset'.", *place)
            kind = "attribute" if fact.kind == EXPLICIT else fact.kind
            known = {"attribute": set(attributes), "type": arguments | constraints}.get(kind, arguments)
            is_general = kind == "option" or (fact.subject == EVERY_INPUT and kind not in ("type", "attribute"))
            if fact.subject and fact.subject not in known and not is_general:
                what = "attribute" if kind == "attribute" else "argument"
                hint = (
                    did_you_mean(fact.subject, known) or f" It has {series(sorted(known - PLACES.keys())) or 'none'}."
                )
                entry.report("bad-condition", f"{operator} has no {what} '{fact.subject}'.{hint}", *place)
        for fact, _, values, *_ in clause.comparisons():
            for leaf in fact.leaves() if str in map(type, values) else ():
                if leaf.kind == "attribute" and leaf.subject in numeric:
                    entry.report("bad-condition", f"{fact} of {operator} is a number, not a word.", *place)


def check_condition_cost(entry: Entry[Any], conditions: Iterable[Condition], served: Sequence[Signature]) -> None:
    """The matcher tries every combination of the types that a kernel's conditions read."""
    subjects = {fact.subject for condition in conditions for fact in condition.facts() if fact.kind == "type"}
    for signature in served if subjects else ():
        read = {signature.key_of(subject) for subject in subjects}
        if prod(len(types) for key, types in signature.types.items() if key in read) > MAX_CONDITION_COMBINATIONS:
            message = f"its conditions read more than the limit of {MAX_CONDITION_COMBINATIONS:,} type combinations."
            entry.report("limit", message)
            return


class _Axis:
    """Which earlier kernels take each value of one property, as bits."""

    def __init__(self) -> None:
        self._takers: dict[Hashable, int] = {}
        self._constrained = 0

    def overlapping(self, values: Iterable[Hashable], bit: int) -> int:
        """Return the earlier kernels that share a value with this one, and remember it."""
        found = ~self._constrained
        for value in values:
            found |= self._takers.get(value, 0)
            self._takers[value] = self._takers.get(value, 0) | bit
        self._constrained |= bit
        return found


def check_conflicts(kernels: Sequence[Declared], *, open_is_exact: bool) -> None:
    """Report kernels of one operator that would take the same node. Those with conditions may be alternatives."""
    rows = list(_unconditional(kernels, open_is_exact))
    starts = sorted({opsets.first for _, opsets, _, _ in rows})
    axes: dict[str, _Axis] = {}
    opset_axis, release_axis = _Axis(), _Axis()
    excused = 0
    reported = set()
    for position, (declared, opsets, held, types) in enumerate(rows):
        bit = 1 << position
        rivals = (bit - 1) & opset_axis.overlapping((start for start in starts if opsets.holds(start)), bit)
        rivals &= release_axis.overlapping((i for i in range(held.bit_length()) if held >> i & 1), bit)
        for key, taken in types.items():
            if taken is not None:
                rivals &= axes.setdefault(key, _Axis()).overlapping(taken, bit)
        excused |= bit * declared.entry.model.imported
        if rivals & ~excused and not excused & bit and id(declared) not in reported:
            reported.add(id(declared))
            rival, rival_opsets, _, rival_types = rows[(rivals & ~excused).bit_length() - 1]
            node = declared.entry.model.op
            node += f" at opset {max(opsets.first, rival_opsets.first)}" if _names_opsets(declared) else ""
            message = f"conflicts with the kernel at {rival.entry.at()}: both take {node}{_shared(types, rival_types)}."
            declared.entry.report("conflict", message)


def _unconditional(
    kernels: Sequence[Declared], open_is_exact: bool
) -> Iterator[tuple[Declared, OpsetRange, int, Types]]:
    for declared in kernels:
        if declared.opsets and not declared.entry.model.when:
            first, last = declared.opsets
            opsets = OpsetRange(first, first if open_is_exact and last == OPEN else last)
            yield from ((declared, opsets, held, types) for held, types in declared.variants)


def _shared(first: Types, second: Types) -> str:
    sets = {key: [s for s in (first.get(key), second.get(key)) if s] for key in first | second}
    examples = [f"{key}={short_names(frozenset.intersection(*both))[0]}" for key, both in sets.items() if both]
    return f" with {', '.join(examples)}" if examples else ""
