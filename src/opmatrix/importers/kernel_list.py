"""Reads a JSON list of kernels, as a file holds it or as a driver returns it."""

import json
import re
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from ..catalog.dialects import ONNX, Dialect
from ..catalog.kernel import Kernel
from ..catalog.layer import RegistryLayer
from ..catalog.operators import dialect_in
from ..catalog.signature import Argument, Attribute, Operator, Signature
from ..catalog.types import TypeSet, parse_type
from ..catalog.versions import OPEN, OpsetRange
from ..messages.errors import NotFoundError, OpmatrixError, nearest
from ..messages.wording import counted, first_few, series

_NAME = re.compile(r"\w[\w.\-]{0,199}", re.ASCII)
_FIELDS = ("op_name", "domain", "version_range", "type_constraints", "provider")
_MOST_FAULTS_SHOWN = 20
_NAME_ALONE = (
    "a name alone does not say which versions and types run. Give a mapping with op_name, version_range and "
    "type_constraints, or let opmatrix probe find them out."
)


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


def read_kernels(
    document: dict[str, Any],
    label: str,
    wanted: str | None,
    layers: Sequence[RegistryLayer] = (),
    own: Dialect | None = None,
) -> tuple[str | None, list[Kernel]]:
    """Return the provider that is meant, if the list names any, and its kernels. `own` is its target's dialect."""
    listed = document.get("kernels")
    if not isinstance(listed, list) or not listed:
        raise OpmatrixError(f"{label}: expected a list of kernels, or a mapping with one under 'kernels'.")
    dialects = (dialect_in(layers, _stated_domain(row)) for row in listed)
    own = own or next((dialect for dialect in dialects if dialect.is_own), None)
    by_provider: dict[str, list[Kernel]] = {}
    faulty: dict[str, list[str]] = {}
    for number, given in enumerate(listed, start=1):
        row = _Row(given, document.get("provider"), own)
        if row.faults:
            faulty.setdefault(" ".join(row.faults), []).append(f"{number}{row.label}")
        else:
            by_provider.setdefault(row.provider, []).append(row.kernel)
    if faulty:
        lines = [f"{label}: kernel{'s' * (len(rows) > 1)} {first_few(rows, 3)}: {why}" for why, rows in faulty.items()]
        if len(lines) > _MOST_FAULTS_SHOWN:
            lines[_MOST_FAULTS_SHOWN:] = [f"And {counted(len(lines) - _MOST_FAULTS_SHOWN, 'more fault')}."]
        raise OpmatrixError("\n".join(lines))
    if list(by_provider) == [""]:
        return None, by_provider[""]
    provider = choose_provider(label, sorted(by_provider), wanted)
    return provider, by_provider[provider]


def _stated_domain(row: object) -> str:
    name, domain = (row.get("op_name"), row.get("domain")) if isinstance(row, dict) else (row, None)
    return Operator.named(name, str(domain)).domain if isinstance(name, str) else ""


class _Row:
    """One item of the list. It has a `kernel` and a `provider` unless it has `faults`."""

    def __init__(self, given: object, provider: object, own: Dialect | None) -> None:
        self.faults: list[str] = []
        row = {"op_name": given} if isinstance(given, str) else given
        self.label = f" ({row['op_name']!s:.60})" if isinstance(row, dict) and "op_name" in row else ""
        if not isinstance(row, dict):
            self.faults.append(f"expected a mapping with {series(_FIELDS[:4])}, not {row!r:.60}.")
            return
        operator = self._read(_operator, row, (own or ONNX).default_domain) if "op_name" in row else None
        has_versions = own is None
        if isinstance(given, str) and has_versions:
            self.faults.append(_NAME_ALONE)
            return
        self._check_fields(row, has_versions)
        opsets = self._read(_range, row["version_range"]) if has_versions and "version_range" in row else OpsetRange(1)
        types = self._read(_types, row.get("type_constraints", {}))
        provider = row.get("provider") or provider
        self.provider: str = self._read(_name, provider, "provider") if provider else ""
        if operator:
            self.kernel = Kernel(operator, opsets, types)

    def _read(self, read: Callable[..., Any], *arguments: object) -> Any:
        try:
            return read(*arguments)
        except (ValueError, NotFoundError) as error:
            self.faults.append(str(error))
            return None

    def _check_fields(self, row: dict[str, Any], has_versions: bool) -> None:
        strange = row.keys() - _FIELDS  # the types may be there under another name
        needed = {"op_name": True, "version_range": has_versions, "type_constraints": bool(strange)}
        if missing := [key for key, is_needed in needed.items() if is_needed and key not in row]:
            spellings = list(dict.fromkeys(filter(None, (nearest(key, strange) for key in missing))))
            hint = f" It has {first_few(sorted(row), 8)}." if strange else ""
            if len(spellings) == len(missing):
                hint = f" {'Are they' if missing[1:] else 'Is it'} spelt {series(spellings)}?"
            self.faults.append(f"missing {series(map(repr, missing))}.{hint}")


def _name(value: object, what: str) -> str:
    if not (isinstance(value, str) and _NAME.fullmatch(value)):
        raise ValueError(f"{what} must be a name, not {value!r:.60}.")
    return value


def _operator(row: dict[str, Any], default_domain: str = ONNX.default_domain) -> Operator:
    name, domain = row["op_name"], row.get("domain") or default_domain
    if isinstance(name, str):
        domain, name = Operator.named(name, domain)
    return Operator(_name(domain, "domain"), _name(name, "op_name"))


def _types(constraints: object) -> dict[str, TypeSet]:
    if not (isinstance(constraints, dict) and all(isinstance(v, list) and v for v in constraints.values())):
        raise ValueError("type_constraints must give a list of types for each constraint.")
    return {_name(key, "a constraint"): frozenset(map(parse_type, constraints[key])) for key in sorted(constraints)}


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
