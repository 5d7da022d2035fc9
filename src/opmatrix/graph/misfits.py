"""Puts into words why a node's operands do not fit."""

from ..catalog.answer import Rule
from .analysis import Obstacle
from .dimensions import written
from .operands import Basis, Known, MisfitError
from .scope import NodePlace, Scope

_MOST_SHOWN = 4
_LONGEST_VALUES_SHOWN = 8
_MAY_NOT_RUN = Rule("", "unknown", "It is in a subgraph that may never run.")
_MAY_BE_SEEN = Rule("", "unknown", "It is in a subgraph that never runs, and the runtime may check it at load.")
_BAKED_IN = Rule(
    "size-baked-in",
    "supported",
    "{node} works only where {words}, although the model declares that size as dynamic. {operands} "
    "Export the model with a dynamic shape there, or check a size with --shape.",
)
_CANNOT_WORK = "{node} cannot work: {words}.{gap}{operands}"
_ONLY_DECLARED = Rule("", "unknown", "That rests on a declared shape, which may be stale, or on an input's default.")


def obstacle_of(misfit: MisfitError, place: NodePlace, basis: Basis) -> Obstacle | None:
    """Return None where nothing ever meets the fault. The basis is the weakest among the node's inputs."""
    scope, node = place.scope, place.node
    label = node.label()
    operands = " ".join(_described(scope, node.inputs[position]) for position in misfit.inputs[:_MOST_SHOWN])
    fields = {"node": label[0].upper() + label[1:], "words": misfit.words, "operands": operands, "misfit": misfit}
    if misfit.cause == _BAKED_IN.id:
        is_certain = scope.executes and basis < Basis.DECLARED
        return Obstacle(_BAKED_IN(**fields), [place], misfit.words) if is_certain else None
    answer = Rule(misfit.cause, "unsupported", _CANNOT_WORK)(gap=" " * bool(operands), **fields)
    if not (misfit.at_load and basis == Basis.STATED):
        if scope.executes is False:
            if not (misfit.at_load and basis == Basis.FOLDED and scope.runs is not False):
                return None
            answer = answer.noting(_MAY_BE_SEEN(), "unknown")
        elif scope.executes is None:
            answer = answer.noting(_MAY_NOT_RUN(), "unknown")
        elif basis == Basis.DECLARED:
            answer = answer.noting(_ONLY_DECLARED(), "unknown")
    return Obstacle(answer, [place], f"{node.operator}: {misfit.words}")


def _described(scope: Scope, name: str) -> str:
    shape, values, *_ = scope.known.get(name, Known())
    what = f"has {written(shape)}" if shape is None else f"has the shape {written(shape)}"
    if values and len(values) <= _LONGEST_VALUES_SHOWN and "int" in (scope.types.get(name) or ""):
        what += f" and holds {written(values)}"
    home, own_name = scope.home(name)
    if maker := home.maker(own_name):
        source = maker.node.label() if maker.node.name else f"a node of type {maker.node.operator}"
        return f"'{name}', from {source}, {what}."
    is_stored = own_name in home.graph.constants
    return f"The {'initializer' if is_stored else 'input'} '{own_name}' {what}."
