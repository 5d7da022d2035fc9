"""A project's flags, from opmatrix.toml or from [tool.opmatrix] in pyproject.toml."""

import os
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..messages.errors import OpmatrixError, did_you_mean
from ..messages.wording import series
from ..system.files import decode, read_bytes

CHOICES = {"style": ("exact", "onnxruntime"), "fail-on": ("unsupported", "fallback", "unknown", "never")}
_KINDS: dict[str, tuple[type, str]] = {
    "registry": (list, "a path or a list of paths"),
    "targets": (list, "a target or a list of targets"),
    "docs": (str, "a path"),
    "style": (str, "text"),
    "templates": (str, "a path"),
    "against": (dict, "a source, or a table that gives one for each target"),
    "references": (str, "the name of a module, such as acme.references"),
    "backend": (Mapping, "a table that gives a module for each target"),
    "strict": (bool, "true or false"),
    "fail-on": (str, "text"),
    "scan-baseline": (str, "a path"),
    "gates": (Mapping, "a table for each target, as in [gates.ort-cuda]"),
}
_SYNONYMS = {"target": "targets", "output": "docs", "fail_on": "fail-on"}  # as the flags are spelt
_GATE_KEYS = ("fail-on", "max-partitions")
ANY_TARGET = ""


class Config(NamedTuple):
    """Paths in it are usable from the current folder."""

    folder: str = "."
    registry: Sequence[str] = ()
    targets: Sequence[str] = ()
    docs: str | None = None
    style: str | None = None
    templates: str | None = None
    against: Mapping[str, str] = {}  # a source by target, or by ANY_TARGET
    references: str | None = None  # a module, which only `project.references` imports
    backend: Mapping[str, str] = {}  # a module by target
    strict: bool = False
    fail_on: str | None = None
    scan_baseline: str | None = None
    gates: Mapping[str, tuple[str | None, int | None]] = {}  # fail-on and max-partitions, by target
    file: str | None = None  # where these were read


def find_config() -> Config:
    """Read the nearest configuration, looking from the current folder up to the root of its repository."""
    folder = os.getcwd()
    while True:
        for name in ("opmatrix.toml", "pyproject.toml"):
            path = os.path.join(folder, name)
            if os.path.isfile(path) and (table := _table(os.path.relpath(path))) is not None:
                return _config(table, os.path.relpath(path))
        if os.path.exists(os.path.join(folder, ".git")) or folder == os.path.dirname(folder):
            return Config()
        folder = os.path.dirname(folder)


def _table(path: str) -> Any:
    content = read_bytes(path)
    is_shared = path.endswith("pyproject.toml")
    if is_shared and b"opmatrix" not in content:
        return None
    import tomllib

    try:
        document = tomllib.loads(decode(content, path))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise OpmatrixError(f"{path}: not valid TOML: {error}") from None
    tool = document.get("tool")
    own = tool.get("opmatrix") if isinstance(tool, dict) else None
    return own if is_shared or own is not None else document


def _config(table: Any, path: str) -> Config:
    if not isinstance(table, dict):
        raise OpmatrixError(f"{path}: tool.opmatrix must be a table.")
    named: dict[str, Any] = {_SYNONYMS.get(key) or key: value for key, value in table.items()}
    values = {key: _checked(key, value, path) for key, value in named.items()}
    folder = os.path.dirname(path)

    def beside(name: str) -> str:
        return os.path.normpath(os.path.join(folder, name))

    values |= {key: beside(values[key]) for key in ("docs", "templates", "scan-baseline") if key in values}
    values["registry"] = [beside(name) for name in values.get("registry", ())]
    sources = values.get("against", {}).items()
    values["against"] = {target: beside(s) if os.path.isfile(beside(s)) else s for target, s in sources}
    return Config(folder or ".", file=path, **{key.replace("-", "_"): value for key, value in values.items()})


def _checked(key: str, value: Any, path: str) -> Any:
    if key not in _KINDS:
        hint = did_you_mean(key, _KINDS) or f" The settings are {series(_KINDS)}."
        raise OpmatrixError(f"{path}: unknown setting '{key}'.{hint}")
    kind, description = _KINDS[key]
    if key == "gates" and isinstance(value, dict) and all(isinstance(gate, dict) for gate in value.values()):
        return {target: _gate(gate, f"{path}: gates.{target}") for target, gate in value.items()}
    if isinstance(value, str) and kind in (list, dict):
        value = [value] if kind is list else {ANY_TARGET: value}
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    is_sound = key != "gates" and isinstance(value, kind) and all(isinstance(item, str) for item in items)
    if is_sound and key == "references":
        is_sound = all(part.isidentifier() for part in value.split(".")) and not value.endswith(".py")
    if not is_sound:
        raise OpmatrixError(f"{path}: {key} must be {description}.")
    if "\0" in (value if isinstance(value, str) else "".join(items)):
        raise OpmatrixError(f"{path}: {key} has a null character in it.")
    if key in CHOICES and value not in CHOICES[key]:
        raise OpmatrixError(f"{path}: {key} must be {series(CHOICES[key], 'or')}, not '{value}'.")
    return value


def _gate(table: dict[str, Any], place: str) -> tuple[str | None, int | None]:
    settings = {key.replace("_", "-"): value for key, value in table.items()}
    for key in sorted(settings.keys() - _GATE_KEYS):
        hint = did_you_mean(key, _GATE_KEYS) or f" The settings are {series(_GATE_KEYS)}."
        raise OpmatrixError(f"{place}: unknown setting '{key}'.{hint}")
    fail_on, budget = map(settings.get, _GATE_KEYS)
    if budget is not None and (type(budget) is not int or budget < 1):
        raise OpmatrixError(f"{place}: max-partitions must be a whole number above 0.")
    return None if fail_on is None else _checked("fail-on", fail_on, place), budget
