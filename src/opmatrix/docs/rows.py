"""The rows of the matrix, in each style."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..catalog import boxes
from ..catalog.boxes import Box
from ..catalog.conditions import Condition
from ..catalog.matcher import Matcher, Offer
from ..catalog.signature import Operator
from ..catalog.target import Target
from ..catalog.types import ABSENT, TypeSet
from ..catalog.versions import OPEN, OpsetRange
from .markdown import ANY_TYPE, LEFT_OUT, NO_CONSTRAINTS, Markdown, escape

_MERGED_NOTE = "An upper bound: the source does not say which combinations of these have a kernel."
_name = lru_cache(maxsize=4096)(escape)


class Row(NamedTuple):
    """One row. Templates may use its fields, or the cells made from them."""

    operator: Operator
    name: str  # empty in a row that continues the operator above it
    parameters: Sequence[str]  # each form as "in X:T, out Y:T"; none where they are as in the row above
    opsets: OpsetRange
    types: Mapping[str, TypeSet]
    conditions: Sequence[Condition] = ()
    notes: Sequence[str] = ()
    any_type: Sequence[str] = ()  # constraints that take every type of the dialect

    @property
    def parameters_cell(self) -> Markdown:
        return Markdown("<br><br>or<br><br>".join(sorted(map(_form, self.parameters))))

    @property
    def opsets_cell(self) -> Markdown:
        first, last = self.opsets
        return Markdown(self.opsets if last in (first, OPEN) else f"[{first}, {last}]")

    @property
    def types_cell(self) -> Markdown:
        listed = {key: ANY_TYPE if key in self.any_type else _listed(types) for key, types in self.types.items()}
        parts = [f"**{_name(key)}** = {listed[key]}" for key in sorted(listed)] or [NO_CONSTRAINTS]
        parts += map(_condition, self.conditions)
        return Markdown("<br/> ".join([*parts, *(f"*Note*: {escape(note)}" for note in self.notes)]))


@lru_cache(maxsize=4096)
def _condition(condition: Condition) -> str:
    return f"*Condition* `{condition.id}`: {escape(condition.explained())}"


@lru_cache(maxsize=4096)
def _listed(types: TypeSet) -> str:
    return ", ".join(sorted(types - {ABSENT})) or LEFT_OUT


@lru_cache(maxsize=4096)
def _form(form: str) -> str:
    parameters = (parameter.replace(":", " ", 1).split(" ") for parameter in form.split(", ") if parameter)
    return "<br> ".join(f"*{side}* {_name(name)}:**{_name(type_)}**" for side, name, type_ in parameters)


def onnxruntime_rows(target: Target, operator: Operator) -> list[Row]:
    """As ONNX Runtime's generator has them: a row for each declared range, with the types of its kernels merged."""
    by_range: dict[OpsetRange, dict[str, TypeSet]] = {}
    for kernel in (kernel for kernel in target.kernels(operator) if kernel.unknown is None):
        for key, types in kernel.types.items():
            if types is None:
                spans = [span for span in target.spans(operator) if kernel in span.matcher.kernels]
                types = frozenset[str]().union(*(span.matcher.allowed.get(key, ()) for span in spans))
            merged = by_range.setdefault(kernel.opsets, {})
            merged[key] = merged[key] | types if key in merged else types
    forms = target.declarations.listed_parameters(operator)
    if forms is None:
        forms = list({signature.parameters() for signature in target.declarations.view.signatures(operator)})
    rows = [Row(operator, "", (), opsets, by_range[opsets]) for opsets in sorted(by_range, reverse=True)]
    return [rows[0]._replace(name=operator.name, parameters=forms), *rows[1:]] if rows else []


class _Alternative(NamedTuple):
    types: Mapping[str, TypeSet]
    conditions: tuple[Condition, ...]
    notes: tuple[str, ...]
    any_type: list[str]


def exact_rows(target: Target, operator: Operator) -> list[Row]:
    """Rows that claim just what the matcher accepts, with the opsets at which they really begin and end."""
    runs: list[tuple[OpsetRange, tuple[object, ...], list[str], list[_Alternative]]] = []
    listed = target.declarations.listed_parameters(operator) or []
    for opsets, matcher in target.spans(operator):
        signature = matcher.signature
        forms = listed if signature.assumed else [signature.parameters()]
        offers = target.runnable(matcher.offers, matcher, opsets.first)
        found = list(_alternatives(matcher, offers, target.release.upper_bound))
        # Rows join only within the same declarations, so that editing one line changes the rows of that line alone.
        origin = tuple(kernel.location for kernel in matcher.kernels)
        if runs and runs[-1][1:] == (origin, forms, found):
            opsets = OpsetRange(runs.pop()[0].first, opsets.last)
        runs.append((opsets, origin, forms, found))
    rows: list[Row] = []
    shown: Sequence[str] = ()
    for opsets, _, forms, found in reversed(runs):
        for alternative in found:
            name = "" if rows else operator.name
            rows.append(Row(operator, name, forms if forms != shown else (), opsets, *alternative))
            shown = forms
    return rows


def _alternatives(matcher: Matcher, offers: Sequence[Offer], upper_bound: bool) -> Iterator[_Alternative]:
    grouped: dict[tuple[tuple[Condition, ...], str | None], list[Box]] = {}
    for offer in offers:
        grouped.setdefault((offer.stated_conditions(), offer.kernel.note), []).append(offer.box)
    for (conditions, note), found in grouped.items():
        for box in boxes.merge(found):
            is_merged = upper_bound and boxes.is_merged(box)
            notes = tuple(filter(None, [note, _MERGED_NOTE if is_merged else None]))
            types = dict(zip(matcher.keys, box, strict=True))
            any_type = [k for k in types if types[k] == matcher.allowed[k] and matcher.signature.is_unrestricted(k)]
            yield _Alternative(types, conditions, notes, any_type)
