"""Finds types that a refused node could be cast to."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from ..catalog.judge import Judge
from ..catalog.node import Type
from ..catalog.signature import Argument, Operator, Signature, at_place
from ..catalog.types import ABSENT, short_name
from ..graph.analysis import NodeKind
from ..graph.view import KindOfNode
from ..messages.wording import series
from ..runtimes.assessment import Group, decide_all
from .report import Remedy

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
_TYPE_IS_THE_MEANING = ("BitCast", "Cast", "CastLike", "BitShift", "QuantizeLinear", "DynamicQuantizeLinear")
_MOST_TRIED = 400
_MOST_CONSTRAINTS_CHANGED = 4


class _Option(NamedTuple):
    loses: int
    changes: int
    rank: int
    key: str
    type: str


def find_cast(judge: Judge, group: Group, opsets: Mapping[str, int], wanted: Sequence[str]) -> Remedy | None:
    """Return the cast that changes least and makes the nodes fare as `wanted`."""
    kind, decision = group.kind, group.decision
    if (
        decision.matcher is None
        or kind.operator.name in _TYPE_IS_THE_MEANING
        or any(True for _ in group.places[0].node.subgraphs())
    ):
        return None
    signature = decision.matcher.signature
    for casts in _substitutions(signature, kind, decision.types):
        changed = kind._replace(
            inputs=_cast(signature.inputs, kind.inputs, casts),
            outputs=_cast(signature.outputs, kind.outputs, casts),
        )
        if (changed.inputs, changed.outputs) == (kind.inputs, kind.outputs) or not _fares(
            judge, changed, group, opsets, wanted
        ):
            continue
        steps = [*zip(kind.inputs, changed.inputs, strict=True), *zip(changed.outputs, kind.outputs, strict=True)]
        cast = Operator(judge.base.default_domain, "Cast")
        nodes = (NodeKind(cast, None, (a,), (b,), {"to": 0}) for a, b in set(steps) if a != b)
        if all(judge.decide(KindOfNode(node, opsets)).verdict in ("supported", "fallback") for node in nodes):
            return _remedy(kind, changed)
    return None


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
        pairs = zip(signature.inputs, kind.inputs, strict=False)
        given = {short_name(t) for argument, t in pairs if argument.type == key and t and t != ABSENT} | {
            short_name(type_)
        }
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


def _remedy(kind: NodeKind, changed: NodeKind) -> Remedy:
    before, after = ((*k.inputs, *k.outputs) for k in (kind, changed))
    pairs = list(
        dict.fromkeys((short_name(a), short_name(b)) for a, b in zip(before, after, strict=True) if a and b and a != b)
    )
    is_lossless = all(new in _CANDIDATES[old][0] for old, new in pairs)
    how = series(f"{old} to {new}" for old, new in pairs)
    effect = "Every value is kept." if is_lossless else "This loses precision or range."
    if any("int" in old and "int" not in new for old, new in pairs):
        effect += " Results are then not rounded as integers are."
    details = {
        "from": f"tensor({pairs[0][0]})",
        "to": f"tensor({pairs[0][1]})",
        "lossless": is_lossless,
        "inputs": changed.inputs,
        "outputs": changed.outputs,
    }
    return Remedy("cast", f"Cast {how} around it. {effect}", details)
