"""Types in the order in which a reader looks for them: everyday tensors first, and containers last."""

from collections.abc import Iterable

from ..catalog.types import EVERY_ELEMENT, QUANTIZED, element_name, type_order

_CONTAINERS = {"seq": "Sequences", "optional": "Optionals", "map": "Maps", "sparse_tensor": "Sparse tensors"}
_TENSORS = ("Floating point", "Quantised", "Integers", "Other tensors", "Narrow floats", "Narrow integers")
_GROUPS = (*_TENSORS, *_CONTAINERS.values())


def _group(type_: str) -> str:
    if container := _CONTAINERS.get(type_.partition("(")[0]):
        return container
    name = element_name(type_)
    bits = EVERY_ELEMENT[name].bits
    if name in QUANTIZED.values():
        return "Quantised"
    if "float" in name or name == "double":
        return "Floating point" if bits > 8 else "Narrow floats"
    if "int" in name:
        return "Integers" if bits >= 8 else "Narrow integers"
    return "Other tensors"


def in_order(types: Iterable[str]) -> list[str]:
    return sorted(types, key=lambda type_: (_GROUPS.index(_group(type_)), type_order(type_)))


def grouped(types: Iterable[str]) -> dict[str, list[str]]:
    groups: dict[str, list[str]] = {}
    for type_ in in_order(types):
        groups.setdefault(_group(type_), []).append(type_)
    return groups
