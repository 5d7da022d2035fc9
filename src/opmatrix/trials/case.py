"""A case to try, and the model that tries it. None of this depends on a model format."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from ..catalog.conditions import Condition
from ..catalog.layer import RegistryLayer
from ..catalog.registry import Registry
from ..catalog.signature import Signature
from ..catalog.target import Target
from ..catalog.types import short_name
from ..dialects.loading import analyse, load_model
from ..graph.values import Value
from ..messages.errors import OpmatrixError, RefusedError
from ..reference import session
from ..reference.own import OWN

_MOST_ELEMENTS = 1 << 18


class NotTriedError(Exception):
    """Why a case says nothing about the backend."""


class InconclusiveError(NotTriedError):
    """The backend refused the node for its form, and may well take another of the same types."""


class WrongReferenceError(NotTriedError):
    """The reference does not compute a node."""

    def __init__(self, cause: str, *, is_refusal: bool = False) -> None:
        super().__init__(f"The reference fails: {cause}")
        self.cause, self.is_refusal = cause, is_refusal


class Comparison(NamedTuple):
    tolerance: float | None = None  # absolute, in place of the one that follows from the types
    random: bool = False  # only types and shapes can be compared
    text_as_numbers: bool = False  # "1" and "1.0" are the same


class Trial(NamedTuple):
    """A model of one node, its inputs, and the reference's outputs."""

    model: bytes
    suffix: str  # of the model's file
    inputs: Mapping[str, Value]
    expected: Callable[[], Sequence[Value]]  # they may only be computed now, which may raise NotTriedError
    comparison: Comparison
    ruled_out_by: tuple[Condition, ...]  # the recorded conditions that the node breaks
    output_types: Sequence[str] = ()  # as declared, where a runtime gives out bare bytes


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


def untried(reason: str = "No recipe makes a node of these types.") -> Trial:
    raise NotTriedError(reason)


def check_size(target: Target, model: object) -> None:
    main = analyse(load_model(model), target.declarations.view).main
    shapes = (main.shape(name) or () for node in main.graph.nodes for name in node.outputs if name)
    if any(math.prod(size or 1 for size in shape) > _MOST_ELEMENTS for shape in shapes):
        raise NotTriedError("Its outputs would be too large.")


def reference_outputs(target: Target, model: object, inputs: Mapping[str, Value]) -> list[Value]:
    name = target.dialect.reference
    try:
        return list(session.run(model, inputs, target=_reference(tuple(target.layers), name) if OWN else name).values())
    except OpmatrixError as error:
        cause = re.sub("^.*? node that makes '.*?': ", "", str(error))
        raise WrongReferenceError(cause, is_refusal=isinstance(error, RefusedError)) from None


@lru_cache(maxsize=16)
def _reference(layers: Sequence[RegistryLayer], name: str) -> Target:
    """The user's references need the user's signatures."""
    return Registry(layers).target(name)
