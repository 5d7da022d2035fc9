"""Value types. A type is its canonical text, such as ``tensor(float)`` or ``seq(tensor(int64))``."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ..messages.errors import NotFoundError, did_you_mean


class Element(NamedTuple):
    name: str
    code: int  # in ONNX's TensorProto.DataType
    dtype: str  # in NumPy or ml_dtypes
    bits: int
    aliases: tuple[str, ...] = ()


# In the order in which lists of types are shown.
ELEMENTS = (
    Element("float", 1, "float32", 32, ("fp32", "f32", "single")),
    Element("double", 11, "float64", 64, ("fp64", "f64")),
    Element("float16", 10, "float16", 16, ("fp16", "f16", "half", "mlfloat16")),
    Element("bfloat16", 16, "bfloat16", 16, ("bf16",)),
    Element("int8", 3, "int8", 8),
    Element("int16", 5, "int16", 16),
    Element("int32", 6, "int32", 32),
    Element("int64", 7, "int64", 64),
    Element("uint8", 2, "uint8", 8),
    Element("uint16", 4, "uint16", 16),
    Element("uint32", 12, "uint32", 32),
    Element("uint64", 13, "uint64", 64),
    Element("bool", 9, "bool", 8, ("bool_", "boolean")),
    Element("string", 8, "object", 0, ("str", "str_", "object_")),
    Element("complex64", 14, "complex64", 64),
    Element("complex128", 15, "complex128", 128),
    Element("float8e4m3fn", 17, "float8_e4m3fn", 8),
    Element("float8e4m3fnuz", 18, "float8_e4m3fnuz", 8),
    Element("float8e5m2", 19, "float8_e5m2", 8),
    Element("float8e5m2fnuz", 20, "float8_e5m2fnuz", 8),
    Element("float8e8m0", 24, "float8_e8m0fnu", 8),
    Element("float6e2m3", 27, "float6_e2m3fn", 6),
    Element("float6e3m2", 28, "float6_e3m2fn", 6),
    Element("float4e2m1", 23, "float4_e2m1fn", 4),
    Element("int4", 22, "int4", 4),
    Element("uint4", 21, "uint4", 4),
    Element("int2", 26, "int2", 2),
    Element("uint2", 25, "uint2", 2),
)
_PLAIN = {element.name: element for element in ELEMENTS}
FOUR_BITS = ("int4", "uint4")

QUANTIZED = {
    name: f"q{name}" for name in ("int8", "uint8", "int16", "uint16", "int32", "int64", "int4", "uint4", "int2")
}
"""For each integer, the element that is stored as it and stands for reals, through a scale and a zero point."""

EVERY_ELEMENT = {
    **_PLAIN,
    **{name: _PLAIN[plain]._replace(name=name, code=0) for plain, name in QUANTIZED.items()},
    **{name: Element(name, 0, "object", 0) for name in ("resource", "variant")},
}
"""By name: ONNX's, and then those that only TFLite has."""

ELEMENT_NAMES = {name: name for name in EVERY_ELEMENT} | {
    spelling: element.name for element in ELEMENTS for spelling in (element.dtype, *element.aliases)
}

ABSENT = "absent"
"""Stands in a set of types when a kernel fits only if the optional arguments of that constraint are left out."""

TypeSet = frozenset[str]

_RANKS = {name: rank for rank, name in enumerate(EVERY_ELEMENT)}
_STORED = {f"tensor({name})": f"tensor({plain})" for plain, name in QUANTIZED.items()}
_BY_CODE: dict[object, str] = {key: f"tensor({e.name})" for e in ELEMENTS for key in (e.code, e.name.upper())}
_MODULES = ("np", "numpy", "ml_dtypes", "torch", "tf", "jnp", "tensorproto", "onnx.tensorproto")
_CONTAINERS = {"seq": "seq", "sequence": "seq", "optional": "optional"}
_MAX_LENGTH = 200


def parse_type(value: object) -> str:
    """Return the canonical text of a type given as text, as a NumPy dtype or as a NumPy scalar class."""
    if isinstance(value, str):
        return _parse_text(value)
    if getattr(value, "kind", None) in ("U", "S", "T"):
        return "tensor(string)"
    name = getattr(value, "__name__", None) or getattr(value, "name", None)
    if value is float or not isinstance(name, str):  # Python's float is 64 bits wide, ONNX's is 32
        raise NotFoundError(f"{value!r} does not name one type. Use a name such as 'float32', or a NumPy dtype.")
    return _parse_text(name)


@lru_cache(maxsize=4096)
def _parse_text(text: str) -> str:
    if len(text) > _MAX_LENGTH:
        raise NotFoundError(f"unknown type '{text[:40]}...'.")
    return _parse("".join(text.lower().split()), text)


def _parse(text: str, whole: str) -> str:
    wrapper, bracket, rest = text.partition("(")
    if not bracket:
        return f"tensor({_element(text, whole)})"
    if not rest.endswith(")"):
        raise NotFoundError(f"the type '{whole}' lacks a closing bracket.")
    inner = rest[:-1]
    if wrapper in ("tensor", "sparse_tensor"):
        return f"{wrapper}({_element(inner, whole)})"
    if wrapper in _CONTAINERS:
        return f"{_CONTAINERS[wrapper]}({_parse(inner, whole)})"
    if wrapper == "map":
        key, _, value = inner.partition(",")
        return f"map({_element(key, whole)},{_parse(value, whole)})"
    raise NotFoundError(
        f"unknown type '{whole}'.{did_you_mean(wrapper, ['tensor', 'sparse_tensor', 'map', *_CONTAINERS])}"
    )


def _element(text: str, whole: str) -> str:
    module, _, name = text.rpartition(".")
    if name == "int" or (name == "float" and module in ("np", "numpy")):
        choices = "int32 or int64" if name == "int" else "float32 or float64"
        raise NotFoundError(f"the type '{whole}' is ambiguous. Did you mean {choices}?")
    if name in ELEMENT_NAMES and (not module or module in _MODULES):
        return ELEMENT_NAMES[name]
    raise NotFoundError(f"unknown type '{whole}'.{did_you_mean(name, ELEMENT_NAMES)}")


def short_name(type_: str) -> str:
    """Return the spelling that people write: ``float`` for a tensor, ``seq(float)`` for a sequence of them."""
    start = type_.rfind("tensor(")
    if start < 0 or type_[:start].endswith("sparse_"):
        return type_
    return type_[:start] + type_[start + len("tensor(") : -1]


def type_of_code(value: object) -> str | None:
    """Return the type that an attribute names by its number or, in the oldest operators, by its name."""
    return _BY_CODE.get(value) if isinstance(value, int | str) else None


def stored_type(type_: str) -> str:
    """Return ``tensor(int8)`` for ``tensor(qint8)``, and any type that is not quantised as it is."""
    return _STORED.get(type_, type_)


def element_name(type_: str) -> str:
    """Return the innermost element: ``float`` for ``seq(tensor(float))``."""
    return type_.rpartition("(")[2].rstrip(")")


@lru_cache(maxsize=4096)
def type_order(type_: str) -> tuple[int, str, int, str]:
    """Sort key: plain tensors first, and everyday elements before rare ones."""
    return type_.count("("), type_.rpartition("(")[0], _RANKS.get(element_name(type_), -1), type_


def short_names(types: Iterable[str]) -> list[str]:
    return [short_name(type_) for type_ in sorted(types, key=type_order)]


def compact_names(types: Iterable[str]) -> str:
    """Return ``float, bool, seq(float, bool)``: a list in which each kind of container is named once."""
    groups: dict[str, list[str]] = {}
    for name in short_names(types):
        opening = "" if "map(" in name else name[: name.rfind("(") + 1]
        groups.setdefault(opening, []).append(name[len(opening) : len(name) - opening.count("(")])
    return ", ".join(opening + ", ".join(names) + ")" * opening.count("(") for opening, names in groups.items())


def whole_types(pieces: Iterable[str]) -> dict[int, str]:
    """Rejoin each ``map(int64, float)`` that a list's commas split. Return the types by the position of their start."""
    joined: dict[int, str] = {}
    last = ""
    for position, piece in enumerate(pieces):
        if last.count("(") > last.count(")") and "map(" in last and len(last) < 200:
            last = joined[next(reversed(joined))] = f"{last},{piece}"
        else:
            last = joined[position] = piece
    return joined
