"""What a check reports."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from ..catalog.signature import Operator
from ..catalog.types import TypeSet
from ..catalog.versions import OpsetRange
from ..messages.errors import Location

Severity = Literal["error", "warning", "note"]


class Finding(NamedTuple):
    rule: str
    message: str
    operator: Operator | None = None
    location: Location | None = None
    opsets: Sequence[OpsetRange] = ()
    types: Sequence[Mapping[str, TypeSet]] = ()
    severity: Severity = "error"
    target: str | None = None
    fix: str | None = None  # a command that mends it
