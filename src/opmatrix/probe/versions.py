"""Finds, for each version of an operator, one node that the backend takes, and the opsets at which it does."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice, product
from random import Random

from ..catalog.registry import Registry
from ..catalog.signature import Operator, Signature
from ..catalog.target import Target
from ..catalog.types import TypeSet, element_name, type_order
from ..catalog.versions import OPEN, OpsetRange, join_ranges
from ..reference.implementations import implementation_of
from ..trials.forms import CaseContext, Form, Questions
from ..trials.nodes import Node, Recipe, cases_of
from ..trials.variations import CONSTANTS, STORED_TABLE, Change, reranked, resized
from .bench import Observation, Session

Types = Mapping[str, str]

_LIKELIEST = ("float", "int64", "int32", "uint8", "int8", "qint8", "quint8", "float16", "double", "bool", "string")
_MOST_COMBINATIONS_SEARCHED = 2000
_RANDOM_NODES = 24


def likeliest_first(types: TypeSet) -> list[str]:
    def place(type_: str) -> tuple[object, ...]:
        name = element_name(type_)
        return not type_.startswith("tensor("), (*_LIKELIEST, name).index(name), type_order(type_)

    return sorted(types, key=place)


@dataclass
class Version:
    """One version of an operator, and what is learnt of it."""

    target: Target
    signature: Signature
    opsets: OpsetRange  # those to try
    witness: Node | None = None  # a node that the backend takes
    taken_at: list[OpsetRange] = field(default_factory=list)
    is_tried: bool = False

    @cached_property
    def forms(self) -> Recipe:
        return Recipe(cases_of(self.target).forms_for(self.signature) if implementation_of(self.signature) else ())

    @cached_property
    def questions(self) -> Questions | None:
        questions: Questions | None = cases_of(self.target).type_questions(self.signature)
        return questions

    @cached_property
    def choices(self) -> dict[str, list[str]]:
        """The types to try, by constraint."""
        in_use = {argument.type for argument in self.signature.arguments}
        offered = self.questions.crossed if self.questions else self.signature.types
        return {key: likeliest_first(types) for key, types in sorted(offered.items()) if key in in_use}

    @property
    def opset(self) -> int:
        """The one at which its nodes are tried."""
        if self.witness:
            return self.witness.context.opset
        return self.opsets.first if self.target.dialect.literal_versions else self.opsets.last

    def context(self, types: Types) -> CaseContext:
        return CaseContext(self.target, self.signature, self.opset, types)

    def keys_of(self, form: Form) -> set[str]:
        arguments = cases_of(self.target).arguments_of(form, self.signature)
        return {argument.type for argument in arguments} & self.signature.types.keys()

    def can_exist(self, types: Types) -> bool:
        return bool(cases_of(self.target).can_exist(self.context(types)))

    def nodes(self, types: Types, forms: Sequence[Form] | None = None) -> Iterator[Node]:
        """Yield a node of each form that fits these types."""
        context = self.context(types)
        for form in (self.forms if forms is None else forms) if self.can_exist(types) else ():
            if form.fits(context) and self.keys_of(form) <= types.keys():
                yield Node(context, form)

    def alike(self, type_: str, otherwise: Types | None = None) -> dict[str, str]:
        """Return the combination in which every constraint that can has this type, or else its element."""
        element = element_name(type_)
        return {
            key: type_
            if type_ in types
            else next((t for t in types if element_name(t) == element), (otherwise or {}).get(key, types[0]))
            for key, types in self.choices.items()
        }

    def usual_types(self) -> Iterator[Types]:
        every = likeliest_first(frozenset(chain(*self.choices.values())))
        alike = {tuple(types.values()): types for types in ({}, *map(self.alike, every))[bool(every) :]}
        searched = islice(product(*self.choices.values()), _MOST_COMBINATIONS_SEARCHED)
        others = (dict(zip(self.choices, types, strict=True)) for types in searched)
        yield from (types for types in alike.values() if any(self.nodes(types)))
        yield from (
            types for types in self._builtin_types() if tuple(types.values()) not in alike and any(self.nodes(types))
        )
        yield from islice(
            (types for types in others if tuple(types.values()) not in alike and any(self.nodes(types))), 4
        )

    def _builtin_types(self) -> Iterator[Types]:
        """Where a signature allows nearly all, those of the dialect's usual target show which go together."""
        usual = Registry(self.target.layers).target(self.target.dialect.default_target) if self.questions else None
        for kernel in usual.kernels(self.signature.operator) if usual else ():
            taken = {
                key: [t for t in types if t in (kernel.types.get(key) or types)] for key, types in self.choices.items()
            }
            if not kernel.unknown and all(taken.values()):
                yield {key: types[0] for key, types in taken.items()}


def versions_of(target: Target, operator: Operator) -> list[Version]:
    """Return those that the target can load, newest first."""
    if target.dialect.literal_versions:
        bundled = Registry(target.layers).target(target.dialect.default_target).opsets_with_kernel(operator)
        highest = max((opsets.last for opsets in bundled if opsets.last != OPEN), default=1) + 1
        return [Version(target, signature, OpsetRange(1, highest)) for signature in target.signatures(operator)[:1]]
    newest = target.newest_opset(operator.domain) or OPEN
    return [
        Version(target, matcher.signature, OpsetRange(first, min(last, newest) if newest != OPEN else first))
        for (first, last), matcher in reversed(target.spans(operator))
    ]


def is_taken(observation: Observation | None) -> bool:
    return observation is not None and observation.fate != "declined"


def find_witnesses(session: Session, versions: Sequence[Version], generator: Random) -> None:
    """Try each version in the usual ways, the newest in many more, and the rest again in any way that worked."""
    first = session.first_valid(node for version in versions for node in _usual_nodes(version))
    if first and session.bench.backend.lacks(first.node.context.signature.operator, first.detail):
        for version in versions:
            version.is_tried = True
        return
    for version in versions:
        _search(session, version, _usual_nodes(version))
    if not any(version.witness for version in versions):
        for version in islice((version for version in versions if version.is_tried), 1):
            _search(session, version, _unusual_nodes(version, generator))
    found = [version.witness for version in versions if version.witness]
    for version in versions:
        if found and not version.witness:
            _search(session, version, chain(_borrowed_nodes(version, found), _unusual_nodes(version, generator)))
        if version.witness:
            version.taken_at = _opsets_taken(session, version, version.witness)


def _search(session: Session, version: Version, nodes: Iterator[Node]) -> None:
    """Prefer a node that runs to one that is taken and fails."""
    failing = []
    for observation in filter(None, map(session.observe, nodes)):
        version.is_tried = True
        if observation.fate in ("runs", "wrong"):
            version.witness = observation.node
            return
        failing += [observation.node] * (observation.fate == "fails")
    version.witness = next(iter(failing), None)


def _usual_nodes(version: Version) -> Iterator[Node]:
    usual = list(islice(version.usual_types(), 3))
    for types in usual[:1]:
        nodes = list(islice(version.nodes(types), 3))
        yield from (*nodes, nodes[0].changed(CONSTANTS))
        for opset in {version.opsets.first, min(version.opsets.first + 1, version.opsets.last)} - {version.opset}:
            yield nodes[0]._replace(context=nodes[0].context._replace(opset=opset))
    yield from (next(version.nodes(types)) for types in usual[1:])


def _unusual_nodes(version: Version, generator: Random) -> Iterator[Node]:
    usual = list(version.usual_types())
    firsts = [next(version.nodes(types)) for types in usual]
    yield from firsts
    yield from (node for types in usual[:1] for node in islice(version.nodes(types), 16))
    ranks = [Change(reranked, (None, 0, True), rank) for rank in (4, 2, 1)]
    round_sizes = [Change(resized, (0, axis, 1), 32) for axis in (-1, 1, 0)]
    for node in firsts[:1]:
        yield from (node.changed(change) for change in (*ranks, *round_sizes))
    for node in firsts:  # as an accelerator likes it
        stored = node.changed(CONSTANTS) if node.changed(CONSTANTS).spelt_out() else node
        yield from (stored.changed(round_sizes[0]), stored.changed(ranks[0], round_sizes[0]))
        yield from [stored, node.changed(*STORED_TABLE)] * (stored is not node)
    for _ in range(_RANDOM_NODES if usual else 0):
        node = generator.choice(list(version.nodes(generator.choice(usual[:4]))))
        yield node.turned_at_random(version.forms, generator).turned_at_random(version.forms, generator)


def _borrowed_nodes(version: Version, witnesses: Sequence[Node]) -> Iterator[Node]:
    for witness in witnesses:
        types = version.alike(next(iter(witness.context.types.values()), "tensor(float)"))
        types |= {key: t for key, t in witness.context.types.items() if t in version.choices.get(key, ())}
        yield Node(version.context(types), witness.form, witness.changes)
        yield from (node.changed(*witness.changes) for node in islice(version.nodes(types), 16))


def _opsets_taken(session: Session, version: Version, witness: Node) -> list[OpsetRange]:
    """Where both ends of the range agree, those between are not tried."""

    def takes(opset: int) -> bool:
        return is_taken(session.observe(witness._replace(context=witness.context._replace(opset=opset))))

    first, last = version.opsets
    if not version.target.dialect.literal_versions and takes(first) and takes(last):
        return [version.opsets]
    return join_ranges(OpsetRange(opset, opset) for opset in range(first, last + 1) if takes(opset))
