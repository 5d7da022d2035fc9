"""A case to try, the model that tries it, and what came of it. None of this depends on a model format."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

from ..catalog.conditions import Condition
from ..catalog.profile import Waiver
from ..catalog.signature import Signature
from ..catalog.types import short_name
from ..graph.values import Value

Kind = Literal["agrees", "refuses", "crashes", "wrong value", "not tried"]
KINDS: tuple[Kind, ...] = ("agrees", "refuses", "crashes", "wrong value", "not tried")
FAILURES: tuple[Kind, ...] = ("refuses", "crashes", "wrong value")


class NotTriedError(Exception):
    """Why a case says nothing about the backend."""


class Comparison(NamedTuple):
    tolerance: float | None = None  # absolute, in place of the one that follows from the types
    random: bool = False  # only types and shapes can be compared
    text_as_numbers: bool = False  # "1" and "1.0" are the same


class Trial(NamedTuple):
    """A model of one node, its inputs, and the reference's outputs."""

    model: bytes
    suffix: str  # of the model's file
    inputs: Mapping[str, Value]
    expected: Sequence[Value]
    comparison: Comparison
    ruled_out_by: tuple[Condition, ...]  # the recorded conditions that the node breaks


class Case(NamedTuple):
    """One version of an operator, with one type for each constraint in use and one choice of attributes and inputs."""

    signature: Signature
    opset: int
    types: Mapping[str, str]
    variant: str
    build: Callable[[], Trial]  # gives the same trial each time, or raises NotTriedError

    def __str__(self) -> str:
        version = str(self.signature) + (f" at opset {self.opset}" if self.opset != self.signature.version else "")
        types = (f"{key}={short_name(type_)}" for key, type_ in self.types.items())
        return " ".join([version, *types, *([f"[{self.variant}]"] if self.variant else [])])

    @property
    def file_stem(self) -> str:
        return re.sub(r"[^\w.=-]+", "_", str(self)).strip("_")[:180]


class Result(NamedTuple):
    case: Case
    kind: Kind
    detail: str = ""
    ruled_out_by: tuple[Condition, ...] = ()
    waiver: Waiver | None = None
    random: bool = False  # compared in type and shape only

    def __bool__(self) -> bool:
        """Whether the case was tried, and the backend agrees with both the reference and the registry."""
        return self.kind == "agrees" and not self.is_finding

    def __repr__(self) -> str:
        return f"<Result {': '.join(filter(None, [str(self.case), self.kind, self.detail]))}>"

    @property
    def is_failure(self) -> bool:
        return self.kind in FAILURES

    @property
    def is_recorded(self) -> bool:
        """Whether it is a failure that the registry accounts for."""
        return self.is_failure and bool(self.ruled_out_by or self.waiver)

    @property
    def disproves_condition(self) -> bool:
        return self.kind == "agrees" and bool(self.ruled_out_by)

    @property
    def is_finding(self) -> bool:
        """Whether the backend and the registry disagree."""
        return self.disproves_condition or (self.is_failure and not self.is_recorded)


def untried(reason: str) -> Trial:
    raise NotTriedError(reason)
