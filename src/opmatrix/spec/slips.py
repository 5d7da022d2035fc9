"""Opsets and words that no model has, and that would silently give wrong answers. Format 1 let them pass."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from ..catalog.attribute_words import misspelling
from ..catalog.conditions import Clause, Condition
from ..catalog.dialects import dialect_of
from ..catalog.facts import Fact
from ..catalog.layer import RegistryLayer
from ..catalog.signature import Operator, Signature
from ..catalog.versions import OPEN, OpsetRange
from . import models
from .documents import Entry
from .type_lists import Path

LEEWAY = 10
"""A runtime may be ahead of the recorded signatures, though not by more opsets than this."""

_EXCUSE = " If the runtime really has it, add 'imported: true'."


class Slips:
    """They stop a registry from loading. One of format 1 must still open, so its slips are `kept` for `check`."""

    def __init__(self, layers: Sequence[RegistryLayer], releases: Sequence[Entry[models.ReleaseEntry]]) -> None:
        self._layers = layers
        self._releases = releases
        self.kept: dict[tuple[object, ...], None] = {}

    def _report(self, entry: Entry[Any], rule: str, message: str, *path: str | int) -> None:
        if entry.file.is_migrated:
            self.kept[(entry.file.number, *entry.at(*path)[1:]), rule, message] = None
        else:
            entry.report(rule, message, *path)

    @cached_property
    def _defined(self) -> dict[str, tuple[int, bool]]:
        """By domain, the newest version of any signature, and whether a source defines the domain."""
        found: dict[str, tuple[int, bool]] = {}
        for source, opsets in (pair for layer in self._layers for pair in layer.newest_opsets.items()):
            for domain, opset in opsets.items():
                newest, is_imported = found.get(domain, (0, False))
                found[domain] = max(newest, opset), is_imported or bool(source)
        return found

    def _newest(self, operator: Operator) -> tuple[int, bool]:
        """Return the newest opset that is known, and whether there is good reason to expect no later one."""
        dialect = dialect_of(operator.domain)
        if dialect.literal_versions:
            kernels = self._layers[0].kernels(dialect.default_target, operator, -1) if self._layers[1:] else []
            ends = [k.opsets.last for k in kernels if k.unknown is None and k.opsets.last != OPEN]
            return max(ends, default=1 if self._layers[1:] else OPEN), bool(ends)
        newest, is_imported = self._defined.get(operator.domain, (OPEN, False))
        limits = (limits for entry in self._releases for limits in (entry.model.opsets, entry.model.known_opsets))
        return max([newest, *(found.get(operator.domain, 0) for found in limits)]), is_imported

    def check_kernel(self, entry: Entry[models.KernelEntry], operator: Operator, opsets: OpsetRange) -> None:
        (newest, is_closed), (first, last) = self._newest(operator), opsets
        if first > newest + (0 if is_closed else LEEWAY):
            start = _meant(first, newest)
            meant = OpsetRange(start, last if last == OPEN else max(start, _meant(last, newest)))
        elif is_closed and newest + LEEWAY < last < OPEN:
            end = _meant(last, newest, least=first)
            meant = OpsetRange(first, OPEN if set(str(last).rstrip("0")) in ({"1"}, {"9"}) or end == newest else end)
        else:
            return
        self._report(entry, "no-such-version", _beyond(opsets, operator, newest, meant) + _EXCUSE, "opset")

    def check_limits(self) -> None:
        for entry in self._releases:
            is_typed = (entry.model.evidence or entry.file.evidence) == "read" and not entry.model.upper_bound
            for key in ("opsets", "known_opsets") if is_typed else ():
                for domain, limit in getattr(entry.model, key).items():
                    newest, is_imported = self._defined.get(domain, (OPEN, False))
                    if is_imported and limit > newest + LEEWAY:
                        message = _beyond(limit, Operator(domain, ""), newest, _meant(limit, newest))
                        self._report(entry, "no-such-version", message, key, domain)

    def check_opset(self, entry: Entry[Any], operator: Operator, opset: int, *path: str | int) -> None:
        newest, is_closed = self._newest(operator)
        if is_closed and opset > newest + LEEWAY:
            self._report(entry, "no-such-version", _beyond(opset, operator, newest, _meant(opset, newest)), *path)

    def check_condition(
        self, entry: Entry[Any], condition: Condition, signatures: Sequence[Signature], path: Path
    ) -> None:
        """`signatures` are those of all the entry's operators, any of which may have a word."""
        for whole in (condition.require, *condition.guards):
            place = (*path, "require" if whole is condition.require else "if")
            for clause in whole.comparisons():
                for value in clause.values if clause.fact.kind == "version" else ():
                    if isinstance(value, int):
                        self.check_opset(entry, signatures[0].operator, value, *place)
                for name, value in _attribute_values(clause):
                    if fault := misspelling(signatures, name, value):
                        self._report(entry, "bad-condition", fault, *place)


def _attribute_values(clause: Clause) -> Iterator[tuple[str, object]]:
    """Of a list, a number may be about its length, and a word is about its entries."""
    for value in () if clause.test else clause.values:
        if not isinstance(value, Fact) and (isinstance(value, str) or clause.fact.kind == "attribute"):
            yield from ((leaf.subject, value) for leaf in clause.fact.leaves()[:1] if leaf.kind == "attribute")


def _meant(number: int, newest: int, least: int = 1) -> int:
    """Return the opset that has one digit less, the last being the likeliest to be a slip, or else the newest."""
    digits = str(number)
    shorter = (int(digits[:n] + digits[n + 1 :] or 0) for n in reversed(range(len(digits))))
    likely = [number] if number <= newest else shorter if number > newest + LEEWAY else []
    return next((opset for opset in likely if least <= opset <= newest), newest)


def _beyond(given: object, operator: Operator, newest: int, meant: object) -> str:
    dialect = dialect_of(operator.domain)
    subject = operator if dialect.literal_versions and operator.name else operator.domain
    word = dialect.version_word
    return f"{word} {given} is beyond {newest}, the newest {word} of {subject} that is known. Did you mean {meant}?"
