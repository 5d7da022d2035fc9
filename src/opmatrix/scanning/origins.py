"""Follows a type back to where it entered the model."""

from collections.abc import Sequence

from ..graph.analysis import Analysis
from ..graph.scope import NodePlace, Scope


class Origins:
    def __init__(self, analysis: Analysis) -> None:
        self._bodies = {scope.owner: scope for scope in analysis.scopes if scope.owner}
        self._found: dict[tuple[Scope, str], str] = {}

    def of(self, place: NodePlace, type_: str | None) -> str | None:
        """Say where the first of a node's inputs with that type got it, if it has such an input."""
        name = _first_input(place, type_)
        if name is None:
            return None
        value: tuple[Scope, str] | str = (place.scope, name)
        trail: dict[tuple[Scope, str], None] = {}
        while isinstance(value, tuple):
            trail[value] = None
            value = self._found.get(value) or self._step(*value, type_)
            if value in trail:  # only an invalid model defines a value twice
                return None
        self._found |= dict.fromkeys(trail, value)
        return value

    def _step(self, scope: Scope, name: str, type_: str | None) -> tuple[Scope, str] | str:
        """Return the value that this one has its type from, or in words where the type began."""
        scope, name = scope.home(name)
        maker = scope.maker(name)
        if maker is None:
            if name in scope.graph.constants:
                return f"the initializer '{name}'"
            passed = _passed_for(scope, name, type_)
            return (scope.owner.scope, passed) if scope.owner and passed else f"the input '{name}'"
        body = self._bodies.get(maker)
        if body:
            results = [value.name for value in body.graph.outputs]
            result = _counterpart(name, maker.node.outputs, results)
            if result and body.types.get(result) == type_:
                return body, result
            if alike := next((result for result in results if body.types.get(result) == type_), None):
                return body, alike
        source = None if maker.node.operator.name == "Cast" else _first_input(maker, type_)
        return (scope, source) if source else maker.node.label()


def _counterpart(name: str, names: Sequence[str], others: Sequence[str]) -> str | None:
    """A node's values and its body's agree from the end: a Loop's body has a condition in front of its outputs."""
    position = names.index(name) - len(names) + len(others) if name in names else -1
    return others[position] if position >= 0 else None


def _passed_for(scope: Scope, name: str, type_: str | None) -> str | None:
    if scope.owner is None:
        return None
    passed = _counterpart(name, [value.name for value in scope.graph.inputs], scope.owner.node.inputs)
    return passed if passed and scope.owner.scope.types.get(passed) == type_ else _first_input(scope.owner, type_)


def _first_input(place: NodePlace, type_: str | None) -> str | None:
    """Prefer an input that varies: a weight has its type because the data does."""
    scope = place.scope
    matching = [name for name in place.node.inputs if name and scope.types.get(name) == type_]
    return min(matching, key=scope.fixed.__contains__, default=None)
