"""What a cell of the site shows. The matcher answers, and the scanner's runtime settles function bodies and casts."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import groupby, islice, pairwise, product
from typing import Literal, NamedTuple, TypeVar

from ..catalog.answer import Answer
from ..catalog.data_types import data_types
from ..catalog.matcher import Matcher
from ..catalog.question import plain_node
from ..catalog.signature import Operator, Signature
from ..catalog.target import Target
from ..catalog.types import ABSENT, element_name, type_order
from ..catalog.versions import OPEN, OpsetRange
from ..graph.inference import Kind
from ..scanning.placement import NodeFacts, Placement, Runtime

T = TypeVar("T")
State = Literal["kernel", "conditional", "body", "cast", "folded", "unknown", "no", "undefined"]


class Look(NamedTuple):
    style: str  # the states of one style share a colour and a pattern
    mark: str
    label: str
    meaning: str


LOOKS: dict[State, Look] = {
    "kernel": Look("yes", "✓", "Kernel", "A kernel takes it. A delegate also needs its fallback to load the model."),
    "conditional": Look(
        "partly",
        "◐",
        "Conditional",
        "A kernel takes it under conditions, or its function body runs only without optional inputs.",
    ),
    "body": Look("indirect", "ƒ", "Function", "No kernel, but its function body runs, with default attributes."),
    "cast": Look("indirect", "⇄", "Cast", "No kernel for the type, but it is converted to one that has a kernel."),
    "folded": Look("indirect", "≡", "At load", "It needs no kernel: it is resolved when the model is loaded."),
    "unknown": Look(
        "unknown", "?", "Unknown", "The registry lacks a fact that decides it, or input and output differ."
    ),
    "no": Look("no", "✕", "No", "The target does not run it itself. Its fallback may, if it has one."),
    "undefined": Look("undefined", "·", "Not defined", "The operator has no such version, or forbids the type."),
}
STATES = tuple(LOOKS)
"""From best to worst."""

RUNNING = STATES[: STATES.index("unknown")]
_NOT_DEFINED = ("not-in-opset", "type-not-allowed")
_MOST_NODES_TRIED = 2000


def best(states: Iterable[State]) -> State:
    return min(states, key=STATES.index, default="undefined")


class Row(NamedTuple):
    """An operator on a target at one opset."""

    overall: State  # for the type that fares best
    by_type: (
        tuple[tuple[str, str, State], ...] | None
    )  # each type, and what it is asked of; None if types do not matter


def agreed(states: Iterable[State]) -> State:
    """Return the state of a type that several constraints of the data may have, as `query` does."""
    ordered = sorted(states, key=STATES.index)
    return "unknown" if ordered[-1] == "no" != ordered[0] else ordered[-1]


class _RememberingRuntime(Runtime):
    """Bodies hold the same few kinds of node, over and over. Only a Cast's fate depends on the body around it."""

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        self._inner: dict[tuple[object, ...], Placement] = {}

    def place(self, kind: Kind, opsets: Mapping[str, int], facts: NodeFacts, depth: int = 0) -> Placement:
        if not depth or (kind.operator.name == "Cast" and kind.inputs == kind.outputs):
            return super().place(kind, opsets, facts, depth)
        key = (kind.operator, kind.inputs, kind.outputs, *opsets.items())
        if key not in self._inner:
            self._inner[key] = super().place(kind, opsets, facts, depth)
        return self._inner[key]


class Survey:
    """One release of a target."""

    def __init__(self, target: Target) -> None:
        self.target = target
        self._runtime = _RememberingRuntime(target)
        self.refused_types = frozenset(self._runtime.base.profile.refused_types)  # no model that has them is loaded
        # A target keeps its answers, and each is needed once. A copy for each operator saves half a gigabyte.
        self._asked = lru_cache(maxsize=1)(lambda _: target.renamed(str(target)))
        self._placed: dict[tuple[object, ...], State] = {}
        self._rows: dict[Operator, list[tuple[OpsetRange, Row]]] = {}

    def reach(self, operator: Operator) -> int:
        """Return the last opset that "any opset" takes in."""
        return self.target.newest_opset(operator.domain) or OPEN

    def rows(self, operator: Operator) -> list[tuple[OpsetRange, Row]]:
        """Return what the matrix looks up, for every opset from 1 on."""
        if operator not in self._rows:
            self._rows[operator] = self._runs(operator, partial(self._row, operator))
        return self._rows[operator]

    def overall(self, operator: Operator) -> list[tuple[OpsetRange, State]]:
        return self._within_reach(operator, [(opsets, row.overall) for opsets, row in self.rows(operator)])

    def of_type(self, operator: Operator, key: str, type_: str) -> list[tuple[OpsetRange, State]]:
        """Return the states of a type of one constraint, with the other constraints free."""
        return self._within_reach(
            operator, self._runs(operator, lambda opset: self.state(operator, opset, {key: type_}))
        )

    def state(self, operator: Operator, opset: int, types: Mapping[str, str]) -> State:
        _, matcher = self._asked(operator).locate(operator.name, opset, operator.domain)
        if isinstance(matcher, Answer):
            return _plainly(matcher)
        if any(type_ not in matcher.allowed.get(key, ()) for key, type_ in types.items()):
            return "undefined"
        answer = self._asked(operator).supports(operator.name, opset, types, domain=operator.domain)
        if not self.refused_types.isdisjoint(map(element_name, types.values())):
            return "no"
        # That answer is for default attributes, and a cell is for any.
        by_defaults = answer.rule == "condition" and not self.target.dialect.open_questions
        if (answer or by_defaults) and (fit := matcher.fit(types)).offer:
            return "conditional" if fit.undecided else "cast" if fit.offer.carried else "kernel"
        if self._depends_on_other_types(answer, matcher, types):
            return self._best_node(matcher.signature, opset, types)
        return _plainly(answer)

    def _row(self, operator: Operator, opset: int) -> Row:
        _, matcher = self._asked(operator).locate(operator.name, opset, operator.domain)
        if isinstance(matcher, Answer):
            return Row(_plainly(matcher), None)
        by_type = []
        for type_, forms in sorted(data_types(matcher.signature).items()):
            states = {key: self.state(operator, opset, {key: form}) for key, form in forms.items()}
            differ = len(set(states.values())) > 1
            asked_of = ", ".join(f"{key} {LOOKS[state].mark}" if differ else key for key, state in states.items())
            by_type.append((type_, asked_of, agreed(states.values())))
        return Row(best([self.state(operator, opset, {}), *(state for _, _, state in by_type)]), tuple(by_type))

    def _depends_on_other_types(self, answer: Answer, matcher: Matcher, types: Mapping[str, str]) -> bool:
        if answer.verdict == "unknown":
            return answer.rule in ("function-body", "cast", "condition-not-decided")
        may_be_cast = len(matcher.keys) > 1 and not self.target.profile.casts.keys().isdisjoint(types.values())
        return answer.rule.startswith("no-kernel") and (may_be_cast or self._has_body(matcher.signature))

    def _has_body(self, signature: Signature) -> bool:
        return self.target.profile.inlines_functions and signature.function_from is not None

    def _best_node(self, signature: Signature, opset: int, types: Mapping[str, str]) -> State:
        """Try the nodes that have these types, and no optional argument but for them, until one runs."""
        allowed = signature.kernel_keys()
        # With no body on record, every choice of types fares alike.
        is_blind = self._has_body(signature) and not self.target.declarations.view.body(signature, opset)
        needed = [argument for argument in signature.arguments if not argument.optional] or signature.outputs[:1]
        names = [argument.name for argument in needed]
        for key in types.keys() - map(signature.key_of, names):
            names += [argument.name for argument in signature.arguments if signature.key_of(argument.name) == key][:1]
        keys = sorted({signature.key_of(name) or name for name in names})
        choices = product(*([types[key]] if key in types else sorted(allowed[key], key=type_order) for key in keys))
        found: State = "no"
        for choice in islice(choices, _MOST_NODES_TRIED):
            by_key = dict(zip(keys, choice, strict=True))
            node = (signature.operator, opset, *names, *choice)
            if node not in self._placed:
                self._placed[node] = self._node_state(signature, opset, by_key, names)
            found = best([found, self._placed[node]])
            if found in RUNNING or (is_blind and found == "unknown"):
                return found
        return found if next(choices, None) is None else "unknown"

    def _node_state(self, signature: Signature, opset: int, by_key: Mapping[str, str], names: Sequence[str]) -> State:
        keys = {argument.name: signature.key_of(argument.name) or "" for argument in signature.arguments}
        typed = {name: by_key[key] for name, key in keys.items() if key in by_key}
        state = self._place(signature, opset, {name: typed[name] for name in names})
        # Without its bounds, Clip's body is an Identity, which takes any type.
        fuller = {name: typed[name] for name in (*names, *(arg.name for arg in signature.inputs)) if name in typed}
        if state == "body" and len(fuller) > len(names) and self._place(signature, opset, fuller) != "body":
            return "conditional"
        return state

    def _place(self, signature: Signature, opset: int, arguments: Mapping[str, str]) -> State:
        operator, own_domain = signature.operator, self.target.default_domain
        sides = (signature.inputs, signature.outputs)
        inputs, outputs = (tuple(arguments.get(argument.name, ABSENT) for argument in side) for side in sides)
        required = dict.fromkeys(name for name, attribute in signature.attributes.items() if attribute.required)
        opsets = {own_domain: self.target.newest_opset(own_domain) or opset, operator.domain: opset}
        placement = self._runtime.place(
            Kind(operator, opset, inputs, outputs, required),
            opsets,
            lambda asked, fact: plain_node(asked, {}, {}, arguments)(fact),
        )
        if placement.verdict == "supported":
            return "cast" if operator in placement.kernels else "body" if self._has_body(signature) else "folded"
        return "unknown" if placement.verdict == "unknown" else "no"

    def _runs(self, operator: Operator, value_at: Callable[[int], T]) -> list[tuple[OpsetRange, T]]:
        target, reach = self._asked(operator), self.reach(operator)
        edges = {1, reach + 1, target.release.opsets.get(operator.domain, OPEN) + 1, OPEN + 1}
        for opsets, matcher in target.spans(operator):
            edges |= {opsets.first, opsets.last + 1}
            if self._has_body(matcher.signature) and reach != OPEN:  # any operator in the body may change
                edges.update(range(opsets.first, min(opsets.last, reach) + 1))
        pieces = (
            piece
            for first, following in pairwise(sorted(edges))
            for piece in _bisected(value_at, first, value_at(first), following - 1)
        )
        return _joined(pieces)

    def _within_reach(self, operator: Operator, runs: list[tuple[OpsetRange, T]]) -> list[tuple[OpsetRange, T]]:
        reach = self.reach(operator)
        return _joined((OpsetRange(first, min(last, reach)), value) for (first, last), value in runs if first <= reach)


def _plainly(answer: Answer) -> State:
    if answer.verdict == "unsupported":
        return "undefined" if answer.rule in _NOT_DEFINED else "no"
    if answer.verdict == "fallback":
        return "folded" if answer.rule == "folded" else "cast"
    return "kernel" if answer.verdict == "supported" else answer.verdict


def _bisected(value_at: Callable[[int], T], first: int, value: T, last: int) -> Iterator[tuple[OpsetRange, T]]:
    """Within one span an answer changes at most once, where casts become possible."""
    if first == last or value_at(last) == value:
        yield OpsetRange(first, last), value
        return
    middle = (first + last) // 2
    yield from _bisected(value_at, first, value, middle)
    yield from _bisected(value_at, middle + 1, value_at(middle + 1), last)


def _joined(pieces: Iterable[tuple[OpsetRange, T]]) -> list[tuple[OpsetRange, T]]:
    runs = ((value, [opsets for opsets, _ in run]) for value, run in groupby(pieces, key=lambda piece: piece[1]))
    return [(OpsetRange(ranges[0].first, ranges[-1].last), value) for value, ranges in runs]
