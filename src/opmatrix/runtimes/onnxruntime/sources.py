"""Which nodes are neighbours, once functions are inlined and nodes that only pass a value on are removed."""

from functools import cached_property
from typing import NamedTuple

from ...graph.analysis import Analysis
from ...graph.scope import NodePlace, Scope
from .folding import can_be_dropped
from .judge import OnnxRuntimeJudge

SHARING = (None, "nodes", "anything")


class Source(NamedTuple):
    """Where a value is made."""

    scope: Scope
    name: str
    sharing: int = 0  # what else reads it on the way, as a position in SHARING

    @property
    def maker(self) -> NodePlace | None:
        return NodePlace(self.scope, self.scope.makers[self.name]) if self.name in self.scope.makers else None


class Sources:
    def __init__(self, analysis: Analysis, judge: OnnxRuntimeJudge) -> None:
        self._analysis = analysis
        self._removed = {(judge.base.default_domain, name) for name in judge.base.profile.removes}
        self._found: dict[tuple[Scope, str], Source] = {}

    @cached_property
    def _bodies(self) -> dict[NodePlace | None, Scope]:
        return {scope.owner: scope for scope in self._analysis.scopes if scope.is_call}

    def of_inputs(self, place: NodePlace) -> list[Source]:
        return [self.of(place.scope, name) for name in place.node.inputs if name]

    def of(self, scope: Scope, name: str) -> Source:
        trail: dict[tuple[Scope, str], None] = {}
        value: tuple[Scope, str] | None = scope, name
        while value and value not in self._found and value not in trail:
            trail[value] = None
            value = self._before(*value)
        source = (value and self._found.get(value)) or Source(*next(reversed(trail)))
        for home, label in reversed(trail):
            sharing = 2 if home.leaves_graph(label) else int(len(home.readers.get(label, ())) > 1)
            source = self._found[home, label] = Source(source.scope, source.name, max(sharing, source.sharing))
        return source

    def _before(self, scope: Scope, name: str) -> tuple[Scope, str] | None:
        if scope.owner and name in scope.outer:
            return (scope.owner.scope, scope.outer[name]) if scope.is_call else None
        place = Source(scope, name).maker
        if place and (body := self._bodies.get(place)):
            results = body.graph.outputs[place.node.outputs.index(name) :]
            return (body, results[0].name) if results else None
        return (scope, place.node.inputs[0]) if place and self.is_removed(place) else None

    def is_removed(self, place: NodePlace) -> bool:
        return place.node.operator in self._removed and can_be_dropped(place)

    def readers(self, place: NodePlace) -> list[NodePlace | None]:
        """Return what reads a node's first output, once for each read. None is a graph's output."""
        return self.readers_of(place.scope, place.node.outputs[0]) if place.node.outputs else []

    def readers_of(self, scope: Scope, name: str) -> list[NodePlace | None]:
        found: list[NodePlace | None] = []
        values, seen = [(scope, name)], set()
        while values:
            scope, name = value = values.pop()
            if value in seen:  # passed to a function twice, or defined twice
                continue
            seen.add(value)
            for position in scope.readers.get(name, ()):
                reader = NodePlace(scope, position)
                if position < 0 and scope.owner and scope.is_call:
                    results = zip(scope.graph.outputs, scope.owner.node.outputs, strict=False)
                    values += [(scope.owner.scope, outer) for inner, outer in results if inner.name == name and outer]
                elif position < 0:
                    found.append(None)
                elif position in scope.calls:
                    body = self._bodies[reader]
                    values += [(body, inner) for inner, outer in body.outer.items() if outer == name]
                elif self.is_removed(reader) and reader.node.inputs[0] == name:
                    values.append((scope, reader.node.outputs[0]))
                else:
                    found.append(reader)
        return found
