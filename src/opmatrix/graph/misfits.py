"""Puts into words why a node's operands do not fit."""

from ..catalog.answer import Rule
from .analysis import Obstacle
from .dimensions import written
from .operands import Basis, MisfitError
from .scope import NodePlace, Scope

_MOST_SHOWN = 4
_LONGEST_VALUES_SHOWN = 8
_MAY_NOT_RUN = Rule("", "unknown", "It is in a subgraph that may never run.")
_ONLY_DECLARED = Rule("", "unknown", "That rests on a shape which the model declares, and which may be out of date.")


def obstacle_of(misfit: MisfitError, place: NodePlace, basis: Basis) -> Obstacle | None:
    """Return None where nothing ever meets the fault."""
    scope, node = place.scope, place.node
    label = node.label()
    operands = [_described(scope, node.inputs[position]) for position in misfit.inputs[:_MOST_SHOWN]]
    words = " ".join([f"{label[0].upper()}{label[1:]} cannot work: {misfit.words}.", *operands])
    answer = Rule(misfit.cause, "unsupported", "{words}")(words=words, misfit=misfit)
    if not (misfit.at_load and basis == Basis.STATED):
        if scope.executes is False:
            return None
        if scope.executes is None:
            answer = answer.noting(_MAY_NOT_RUN(), "unknown")
        elif basis == Basis.DECLARED and not misfit.at_load:
            answer = answer.noting(_ONLY_DECLARED(), "unknown")
    return Obstacle(answer, [place], f"{node.operator}: {misfit.words}")


def _described(scope: Scope, name: str) -> str:
    shape, values, _ = scope.known[name]
    what = f"has {written(shape)}" if shape is None else f"has the shape {written(shape)}"
    if values and len(values) <= _LONGEST_VALUES_SHOWN and "int" in (scope.types.get(name) or ""):
        what += f" and holds {written(values)}"
    home, own_name = scope.home(name)
    if maker := home.maker(own_name):
        source = maker.node.label() if maker.node.name else f"a node of type {maker.node.operator}"
        return f"'{name}', from {source}, {what}."
    is_stored = own_name in home.graph.constants
    return f"The {'initializer' if is_stored else 'input'} '{own_name}' {what}."
