"""Finds types that refused nodes could be cast to, and the region that is best cast with them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from ..catalog.judge import Judge
from ..catalog.node import Type
from ..catalog.signature import Argument, Signature, at_place
from ..catalog.types import ABSENT, short_name
from ..dialects.onnx.operators import CAST
from ..dialects.onnx.output_types import output_types
from ..edits.kinds import Retype
from ..edits.retyping import MOVES, SELECTS
from ..graph.analysis import NodeKind
from ..graph.scope import NodePlace
from ..graph.view import KindOfNode
from ..runtimes.assessment import Assessment, Group, decide_all

_WIDE_FLOATS = ("float", "double")
_SIGNED = ("int8", "int16", "int32", "int64")
# For each element, what to try: first the types that hold all of its values, then those that do not.
_CANDIDATES: dict[str, tuple[Sequence[str], Sequence[str]]] = {
    "double": ((), ("float", "float16")),
    "float": (("double",), ("float16",)),
    "float16": (_WIDE_FLOATS, ()),
    "bfloat16": (_WIDE_FLOATS, ("float16",)),
    "int64": ((), ("int32", "double", "float")),
    "int32": (("int64", "double"), ("float",)),
    "int16": (("int32", "int64", *_WIDE_FLOATS), ()),
    "uint64": ((), ("int64", "int32", "double", "float")),
    "uint32": (("int64", "uint64", "double"), ("int32", "float")),
    "uint16": (("int32", "int64", "uint32", *_WIDE_FLOATS), ()),
    "int8": (("int32", "int16", "int64", *_WIDE_FLOATS), ()),
    "uint8": (("int32", "int16", "int64", "uint32", *_WIDE_FLOATS), ()),
    **dict.fromkeys(["bool", "uint4", "uint2"], (("uint8", *_SIGNED, *_WIDE_FLOATS), ())),
    **dict.fromkeys(["int4", "int2"], ((*_SIGNED, *_WIDE_FLOATS), ())),
    **dict.fromkeys(["float8e4m3fn", "float8e4m3fnuz", "float8e5m2", "float8e5m2fnuz"], (("float", "float16"), ())),
    **dict.fromkeys(["float8e8m0", "float6e2m3", "float6e3m2", "float4e2m1"], (_WIDE_FLOATS, ())),
}
# A cast would change what these compute, or would itself be the node that is refused.
_TYPE_IS_THE_MEANING = ("BitCast", "Cast", "CastLike", "BitShift", "MurmurHash3")
_QUANTISED = ("Quantize", "QLinear", "Integer", "QAttention", "QGemm", "QMoE", "NBits")  # their integers are codes
_KEEP_WHOLE: tuple[str, ...] = (
    "Abs",
    "Add",
    "CumSum",
    "Div",
    "Einsum",
    "Gemm",
    "MatMul",
    "Mod",
    "Mul",
    "Neg",
    "PRelu",
    "Range",
    "Sub",
)
_KEEP_WHOLE += ("Imputer", "ReduceL1", "ReduceProd", "ReduceSum", "ReduceSumSquare", "ScatterElements", "ScatterND")
_MOST_TRIED = 400
_MOST_CONSTRAINTS_CHANGED = 4


class _Option(NamedTuple):
    loses: int
    changes: int
    rank: int
    key: str
    type: str


def holds_all(old: Type, new: Type) -> bool:
    return old == new or short_name(new or ABSENT) in _CANDIDATES.get(short_name(old or ABSENT), ((), ()))[0]


def find_retype(now: Assessment, groups: Sequence[Group], wanted: Sequence[str]) -> Retype | None:
    """Return the casts that make these nodes, or as many of them as can be, fare as `wanted`."""
    kinds: dict[NodePlace, NodeKind] = {}
    pairs: dict[tuple[Type, Type], None] = {}
    is_lossless = True
    for group in groups:
        if changed := find_cast(now, group, wanted):
            kinds |= dict.fromkeys(group.places, changed)
            pairs |= dict.fromkeys(own := _pairs(group.kind, changed))
            is_lossless &= all(holds_all(old, new) and _computes_alike(changed, old, new) for old, new in own)
    if not kinds:
        return None
    for old, new in pairs:
        kinds |= _in_between(now, kinds, old, new)
    return Retype(kinds, list(pairs), is_lossless)


def find_cast(now: Assessment, group: Group, wanted: Sequence[str]) -> NodeKind | None:
    """Return the nodes with the types that differ least from theirs, and make them fare as `wanted`."""
    judge, opsets, (kind, decision, _) = now.judge, now.loaded_opsets, group
    if decision.matcher is None or not _may_be_cast(group):
        return None
    signature = decision.matcher.signature
    for casts in _substitutions(signature, kind, decision.types):
        changed = kind._replace(
            inputs=_cast(signature.inputs, kind.inputs, casts),
            outputs=_cast(signature.outputs, kind.outputs, casts),
        )
        pairs = _pairs(kind, changed)
        if not pairs or not _fares(judge, changed, group, opsets, wanted) or not _follows(signature, changed):
            continue
        steps = [*zip(kind.inputs, changed.inputs, strict=True), *zip(changed.outputs, kind.outputs, strict=True)]
        has_casts = all(can_cast(now, old, new) for old, new in set(steps) if old != new)
        if has_casts and all(_has_meaning(kind, *pair) for pair in pairs):
            return changed
    return None


def can_cast(now: Assessment, old: Type, new: Type) -> bool:
    kind = NodeKind(CAST, None, (old,), (new,), {"to": 0})
    return now.judge.decide(KindOfNode(kind, now.loaded_opsets)).runs is True


def _may_be_cast(group: Group) -> bool:
    return group.kind.operator.name not in _TYPE_IS_THE_MEANING and not any(group.places[0].node.subgraphs())


def _pairs(kind: NodeKind, changed: NodeKind) -> list[tuple[Type, Type]]:
    before, after = ((*each.inputs, *each.outputs) for each in (kind, changed))
    return [(old, new) for old, new in zip(before, after, strict=True) if old != new]


def is_float(type_: Type) -> bool:
    return "float" in f"{type_}" or "double" in f"{type_}"


def _follows(signature: Signature, kind: NodeKind) -> bool:
    """Say whether these inputs give these outputs. One whose type an attribute names stays as it was."""
    made = output_types(signature, kind.attributes, kind.inputs, [type_ != ABSENT for type_ in kind.outputs])
    return all(own in (None, type_) for own, type_ in zip(made, kind.outputs, strict=True))


def _computes_alike(kind: NodeKind, old: Type, new: Type) -> bool:
    return kind.operator.name in SELECTS or is_float(old) == is_float(new)


def _has_meaning(kind: NodeKind, old: Type, new: Type) -> bool:
    """A sum of booleans is no boolean, and the root of an integer no integer, so casting back would lose them."""
    name = kind.operator.name
    if is_float(old) or name in SELECTS:
        return True
    if any(part in name for part in _QUANTISED) or old == "tensor(bool)":
        return name == "DequantizeLinear" and not is_float(new) and old != "tensor(bool)"
    return not is_float(new) or name in _KEEP_WHOLE


def _in_between(
    now: Assessment, kinds: Mapping[NodePlace, NodeKind], old: Type, new: Type
) -> dict[NodePlace, NodeKind]:
    """Return the nodes that lie between those that are cast, and that lose nothing by being cast with them."""
    may_compute = is_float(old) and holds_all(old, new)
    open_: dict[NodePlace, NodeKind] = {}
    for group in now.groups if len(kinds) > 1 else ():
        kind, decision, places = group
        if old in kind.inputs and decision.matcher and (may_compute or kind.operator.name in MOVES):
            inputs, outputs = (tuple(new if t == old else t for t in side) for side in (kind.inputs, kind.outputs))
            changed = kind._replace(inputs=inputs, outputs=outputs)
            fits = _may_be_cast(group) and _follows(decision.matcher.signature, changed)
            if fits and _fares(now.judge, changed, group, now.loaded_opsets, ["supported", decision.verdict]):
                open_ |= dict.fromkeys(places if decision.runs else (), changed)

    def reached(step: Callable[[NodePlace], Iterable[int]]) -> set[NodePlace]:
        found, waiting = set(), list(kinds)
        for place in waiting:  # which grows
            for other in (NodePlace(place.scope, position) for position in step(place)):
                if other in open_ and other not in found:
                    found.add(other)
                    waiting.append(other)
        return found

    def typed(place: NodePlace, names: Sequence[str]) -> list[str]:
        return [name for name in names if place.scope.types.get(name) == old]

    after = reached(lambda at: (n for name in typed(at, at.node.outputs) for n in at.scope.readers.get(name, ())))
    before = reached(lambda at: (at.scope.makers.get(name, -1) for name in typed(at, at.node.inputs)))
    return {place: kind for place, kind in open_.items() if place in after and place in before and place not in kinds}


def _fares(judge: Judge, kind: NodeKind, group: Group, opsets: Mapping[str, int], wanted: Sequence[str]) -> bool:
    # The first node alone settles most candidates.
    tries = (decide_all(judge, kind, places, opsets) for places in (group.places[:1], group.places))
    return all(found.decision.verdict in wanted for groups in tries for found in groups)


def _substitutions(signature: Signature, kind: NodeKind, types: Mapping[str, str]) -> Iterator[dict[str, str]]:
    """Yield new types by constraint: lossless before lossy, and few changes before many."""
    options = []
    for key, type_ in types.items():
        exact, inexact = _CANDIDATES.get(short_name(type_), ((), ()))
        allowed = signature.allowed[key]
        # In an invalid node, the inputs of one constraint may differ.
        pairs = ((at_place(signature.inputs, n), t) for n, t in enumerate(kind.inputs) if signature.inputs)
        given = {short_name(t) for argument, t in pairs if argument.type == key and t and t != ABSENT} | {
            short_name(type_)
        }
        if len(set(map(is_float, given))) > 1:  # nothing says whether the result is a whole number
            return
        ranked = [
            _Option(
                any(new not in (old, *_CANDIDATES.get(old, ((), ()))[0]) for old in given),
                1,
                rank,
                key,
                f"tensor({new})",
            )
            for rank, new in enumerate([short_name(type_), *exact, *inexact])
        ]
        ranked[0] = ranked[0]._replace(changes=0, type=type_)
        options.append([option for option in ranked if option.type in allowed])
    choices = sorted(product(*options[:_MOST_CONSTRAINTS_CHANGED]), key=_cost)
    for choice in choices[:_MOST_TRIED]:
        yield {option.key: option.type for option in choice}


def _cost(choice: Sequence[_Option]) -> tuple[int, int, int]:
    return sum(o.loses for o in choice), sum(o.changes for o in choice), sum(o.rank for o in choice)


def _cast(arguments: Sequence[Argument], types: Sequence[Type], casts: Mapping[str, str]) -> tuple[Type, ...]:
    def cast(position: int, type_: Type) -> Type:
        argument = at_place(arguments, position)
        new = casts.get(argument.type) or casts.get(argument.name)
        exact, inexact = _CANDIDATES.get(short_name(type_ or ABSENT), ((), ()))
        return new if new and short_name(new) in (*exact, *inexact) else type_

    return tuple(cast(position, type_) if arguments else type_ for position, type_ in enumerate(types))
