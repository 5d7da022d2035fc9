"""Reads a JSON list of kernels, as a file holds it or as a driver returns it."""

import json
import re
from collections import Counter
from typing import Any

from ..catalog.kernel import Kernel
from ..catalog.signature import DEFAULT_DOMAINS, Argument, Attribute, Operator, Signature
from ..catalog.types import parse_type
from ..catalog.versions import OPEN, OpsetRange
from ..messages.errors import NotFoundError, OpmatrixError, nearest
from ..messages.wording import series

_NAME = re.compile(r"\w[\w.\-]{0,199}", re.ASCII)
_FIELDS = ("op_name", "domain", "version_range", "type_constraints", "provider")


def parse_json(content: bytes, path: str) -> dict[str, Any]:
    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(fields := dict(pairs)) < len(pairs):
            repeated = Counter(key for key, _ in pairs).most_common(1)[0][0]
            raise OpmatrixError(f"{path}: duplicate key '{repeated}'.")
        return fields

    try:
        document = json.loads(content, object_pairs_hook=unique)
    except json.JSONDecodeError as error:
        raise OpmatrixError(f"{path}:{error.lineno}:{error.colno}: not valid JSON: {error.msg}.") from None
    except (ValueError, RecursionError) as error:
        cause = "it is nested too deeply" if isinstance(error, RecursionError) else str(error)
        raise OpmatrixError(f"{path}: not usable JSON: {cause}.") from None
    return document if isinstance(document, dict) else {"kernels": document}


def choose_provider(label: str, offered: list[str], wanted: str | None) -> str:
    """Pick one, as ONNX Runtime's generator does: in any letter case, and with or without ExecutionProvider."""

    def stem(name: str) -> str:
        return name.lower().removesuffix("executionprovider")

    if wanted is None and len(offered) == 1:
        return offered[0]
    found = [name for name in offered if wanted and stem(wanted) in (stem(name), stem(name).partition("@")[0])]
    if not found:
        problem = f"it has no provider '{wanted}'" if wanted else "it has several providers"
        raise OpmatrixError(f"{label}: {problem}. Choose with --provider: {series(offered, 'or')}.")
    return found[0]


def read_kernels(document: dict[str, Any], label: str, wanted: str | None) -> tuple[str | None, list[Kernel]]:
    """Return the provider that is meant, if the list names any, and its kernels."""
    listed = document.get("kernels")
    if not isinstance(listed, list) or not listed:
        raise OpmatrixError(f"{label}: expected a list of kernels, or a mapping with one under 'kernels'.")
    by_provider: dict[str, list[Kernel]] = {}
    for number, row in enumerate(listed, start=1):
        try:
            kernel = _kernel(row)
            provider = row.get("provider") or document.get("provider")
            by_provider.setdefault(_name(provider, "provider") if provider else "", []).append(kernel)
        except (ValueError, NotFoundError) as error:
            name = f" ({row['op_name']!s:.60})" if isinstance(row, dict) and "op_name" in row else ""
            raise OpmatrixError(f"{label}: kernel {number}{name}: {error}") from None
    if list(by_provider) == [""]:
        return None, by_provider[""]
    provider = choose_provider(label, sorted(by_provider), wanted)
    return provider, by_provider[provider]


def _name(value: object, what: str) -> str:
    if not (isinstance(value, str) and _NAME.fullmatch(value)):
        raise ValueError(f"{what} must be a name, not {value!r:.60}.")
    return value


def _operator(row: dict[str, Any]) -> Operator:
    return Operator(_name(row.get("domain") or DEFAULT_DOMAINS["onnx"], "domain"), _name(row["op_name"], "op_name"))


def _kernel(row: object) -> Kernel:
    if not isinstance(row, dict):
        raise ValueError(f"expected a mapping with {series(_FIELDS[:4])}, not {row!r:.60}.")
    for key in ("op_name", "version_range", "type_constraints"):
        strange = row.keys() - _FIELDS
        if key not in row and (key != "type_constraints" or strange):  # they may be there under another name
            spelling = nearest(key, strange)
            hint = f" Is it spelt {spelling}?" if spelling else ""
            raise ValueError(f"missing '{key}'.{hint}")
    constraints = row.get("type_constraints", {})
    if not (isinstance(constraints, dict) and all(isinstance(v, list) and v for v in constraints.values())):
        raise ValueError("type_constraints must give a list of types for each constraint.")
    types = {_name(key, "a constraint"): frozenset(map(parse_type, constraints[key])) for key in sorted(constraints)}
    return Kernel(_operator(row), _range(row["version_range"]), types)


def _range(value: object) -> OpsetRange:
    match value:
        case [int(first), int(last)]:
            return OpsetRange.parse(f"{first}-{min(last, OPEN)}")
        case [int(first), None]:
            return OpsetRange.parse(f"{first}+")
        case str() | int():
            return OpsetRange.parse(str(value))
    raise ValueError(f"version_range must be [first, last], with null for an open end, not {value!r:.60}.")


def read_signatures(rows: list[dict[str, Any]], label: str) -> list[Signature]:
    """Read the signatures that a driver described."""
    signatures = []
    for row in rows:
        try:
            signatures.append(_signature(row))
        except (ValueError, NotFoundError) as error:
            raise OpmatrixError(f"{label}: the signature of {row['op_name']}-{row['version']}: {error}") from None
    return sorted(signatures, key=lambda signature: (signature.operator, signature.version))


def _signature(row: dict[str, Any]) -> Signature:
    types = {key: frozenset(map(parse_type, allowed)) for key, allowed in row["types"].items()}
    inputs, outputs = (
        tuple(Argument(name, type_ if type_ in types else parse_type(type_), *flags) for name, type_, *flags in side)
        for side in (row["inputs"], row["outputs"])
    )
    attributes = {name: _attribute(*row["attributes"][name]) for name in sorted(row["attributes"])}
    flags = row["deprecated"], row["function_from"]
    return Signature(_operator(row), row["version"], inputs, outputs, types, attributes, *flags)


def _attribute(code: int, required: bool, serialised: str) -> Attribute:
    import numpy as np
    from onnx import AttributeProto

    kind = AttributeProto.AttributeType.Name(code).lower()
    proto = AttributeProto.FromString(bytes.fromhex(serialised))
    field = kind if kind.endswith("s") else kind[0]
    if not serialised or kind.removesuffix("s") not in ("int", "float", "string"):
        return Attribute(kind, required)

    def plain(value: Any) -> object:
        if isinstance(value, float):
            return float(str(np.float32(value)))  # 0.01, not 0.009999999776482582
        return value.decode() if isinstance(value, bytes) else value

    value = getattr(proto, field)
    return Attribute(kind, required, tuple(map(plain, value)) if kind.endswith("s") else plain(value))
