"""A model once its types are known, with its nodes sorted into the few kinds that need judging."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..catalog.answer import Answer
from ..catalog.node import Type
from ..catalog.signature import Operator
from .model import Model
from .scope import NodePlace, Scope


class NodeKind(NamedTuple):
    """Nodes that are alike in all that a signature or a kernel's types can tell apart."""

    operator: Operator
    opset: int | None  # None where the model does not import the domain
    inputs: tuple[Type, ...]  # ABSENT for an argument left out, and None where the type is unknown
    outputs: tuple[Type, ...]
    attributes: Mapping[str, object]  # those of the first node. The others have the same names and kinds of value.
    is_constant: bool = False  # all its inputs are the same in every run
    runs: bool | None = True
    places: Sequence[NodePlace] = ()
    direct_inputs: tuple[Type, ...] = ()  # as they are if a float16 constant is read in place of its widened copy
    only_widens: bool = False  # it makes such a copy


class Obstacle(NamedTuple):
    """Something in a model's way that is not about a node's kernel."""

    answer: Answer
    places: Sequence[NodePlace] = ()
    subject: str | None = None  # the domain or the type at fault
    runs_somewhere: bool = False  # only the place is unknown

    @property
    def runs(self) -> bool | None:
        return self.runs_somewhere or self.answer.runs


class Analysis(NamedTuple):
    model: Model
    main: Scope
    scopes: list[Scope]
    kinds: list[NodeKind]
    obstacles: list[Obstacle]  # the ways in which it breaks its format's own rules
