"""Validating a file entry by entry, so that one faulty entry hides no other fault."""

import os
from collections.abc import Mapping
from typing import Any, Generic, NamedTuple, TypeVar, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from ..catalog.signature import DEFAULT_DOMAINS, Operator
from ..messages.errors import Location, Problem, did_you_mean
from ..messages.wording import series
from . import models
from .migration import OLD_FORMAT, migrate
from .yaml_reader import Fields, Items, read_yaml

M = TypeVar("M", bound=models.Model)

_SECTIONS: dict[str, type[models.Model]] = {
    "releases": models.ReleaseEntry,
    "kernels": models.KernelEntry,
    "conditions": models.SharedConditionEntry,
    "habits": models.HabitEntry,
    "optimiser_faults": models.FaultEntry,
    "dynamic_outputs": models.DynamicOutputEntry,
    "functions": models.FunctionEntry,
    "waivers": models.WaiverEntry,
    "varies_by_platform": models.VariationEntry,
    "parameters": models.ParametersEntry,
    "operators": models.SignatureEntry,
}
_NESTED: dict[str | int, type[models.Model]] = {
    "when": models.ConditionEntry,
    "without_kernel": models.WithoutKernel,
    "chain": models.LinkEntry,
    "where": models.DemandEntry,
    "delegation": models.DelegationEntry,
}
_EXPECTED = {
    "string_type": "text",
    "list_type": "a list",
    "dict_type": "a mapping",
    "model_type": "a mapping",
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "bool_parsing": "true or false",
    "bool_type": "true or false",
}


class Entry(NamedTuple, Generic[M]):
    """A validated part of a file, with the YAML that it came from."""

    model: M
    node: Any
    file: "File"

    def at(self, *path: str | int, key: bool = False) -> Location:
        return _locate(self.file.path, self.node, path, key)

    def report(self, rule: str, message: str, *path: str | int, key: bool = False) -> None:
        self.file.problems.append(Problem(self.at(*path, key=key), rule, message))

    def place(self) -> list[int]:
        """Return its location as the index stores it."""
        return [self.file.number, self.node.mark.line + 1, self.node.mark.column + 1]

    def operator(self, name: str) -> Operator:
        domain = getattr(self.model, "domain", None)
        return Operator(self.file.domain if domain is None else domain or self.file.default_domain, name)


class File:
    """One YAML document."""

    def __init__(self, name: str, path: str, number: int, node: Fields, problems: list[Problem]) -> None:
        self.name = name  # within the registry's folder
        self.path = path
        self.number = number
        self.node = node
        self.problems = problems
        self.is_migrated = node.get("format") == OLD_FORMAT
        self._entries: dict[type[models.Model], list[Entry[Any]]] = {}
        top = {key: value for key, value in node.items() if not (key in _SECTIONS and isinstance(value, Items))}
        model = self._validate(models.Document, top | {"format": str(models.FORMAT)}, node)
        self.header = Entry(model or models.Document(format="2"), node, self)
        self.default_domain = DEFAULT_DOMAINS[self.header.model.dialect or "onnx"]
        for section, kind in _SECTIONS.items():
            items = node.get(section) if section not in top else None
            self._entries[kind] = [entry for item in items or () if (entry := self._entry(kind, item, items))]

    @property
    def domain(self) -> str:
        return self.header.model.domain or self.default_domain

    def entries(self, kind: type[M]) -> list[Entry[M]]:
        return self._entries[kind]

    def _entry(self, kind: type[M], item: Any, section: Any) -> Entry[M] | None:
        data = {"release": item} if kind is models.ReleaseEntry and isinstance(item, str) else item
        model = self._validate(kind, data, section if item is None else item)
        return Entry(model, item, self) if model else None

    def _validate(self, kind: type[M], data: Any, node: Any) -> M | None:
        """Return the model, less any faulty fields that it can do without."""
        if isinstance(data, dict) and None in data.values():
            data = {key: value for key, value in data.items() if value is not None or key not in _keys(kind)}
        try:
            return kind.model_validate(data)
        except ValidationError as error:
            faults = error.errors(include_url=False)
        self.problems += [_problem(self.path, node, kind, fault) for fault in faults]
        faulty = {fault["loc"][0] for fault in faults if fault["loc"]}
        try:
            return kind.model_validate({k: v for k, v in data.items() if k not in faulty}) if faulty else None
        except ValidationError:
            return None


def read_files(folder: str, contents: Mapping[str, bytes], problems: list[Problem]) -> list[File]:
    found = []
    for number, (name, content) in enumerate(contents.items()):
        path = os.path.join(folder, name)
        for node in read_yaml(content, path, problems):
            if fault := _wrong_format(node):
                problems.append(Problem(_locate(path, node, ["format"], False), "format", fault))
            if isinstance(node, Fields) and not (fault and ("format" in node or not _looks_ours(node))):
                found.append((name, path, number, node))
    migrate([node for *_, node in found])
    files = [File(*parts, problems) for parts in found]
    stating = {file.header.model.target: file for file in files if file.header.model.dialect}
    for file in files:  # one file of a target gives the dialect for all
        if file.header.model.target and not file.header.model.dialect:
            file.default_domain = stating.get(file.header.model.target, file).default_domain
    return files


def _looks_ours(node: Fields) -> bool:
    return any(key in node for key in ("target", "kernels", "operators", "type_sets"))


def _wrong_format(node: Any) -> str | None:
    if not isinstance(node, Fields):
        return f"a registry file is a mapping that begins with 'format: {models.FORMAT}'."
    if node.get("format") is None:
        return f"missing 'format: {models.FORMAT}'. Every YAML file in a registry's folder must be a registry file."
    if node["format"] not in (OLD_FORMAT, str(models.FORMAT)):
        return f"format {node['format']!s:.20} is not one that this opmatrix reads. It reads up to {models.FORMAT}."
    return None


def _locate(path: str, node: Any, steps: Any, key: bool) -> Location:
    """Follow the steps as far as the YAML goes."""
    for number, step in enumerate(steps, start=1):
        if isinstance(node, Fields) and step in node:
            use_key = node[step] is None or (key and number == len(steps))
            node = next(known for known in node if known == step) if use_key else node[step]
        elif isinstance(node, Items) and isinstance(step, int) and step < len(node) and node[step] is not None:
            node = node[step]
        else:
            break
    return Location(path, node.mark.line + 1, node.mark.column + 1)


def _keys(kind: type[models.Model]) -> list[str]:
    return [info.alias or name for name, info in kind.model_fields.items()]


def _problem(path: str, node: Any, kind: type[models.Model], fault: ErrorDetails) -> Problem:
    steps = [step for step in fault["loc"] if step != "[key]"]
    field = next((step for step in reversed(steps) if isinstance(step, str)), "the entry")
    owner = next((_NESTED[step] for step in reversed(steps[:-1]) if step in _NESTED), kind)
    if fault["type"] == "extra_forbidden":
        hint = did_you_mean(field, _keys(owner)) or f" The keys here are {series(_keys(owner))}."
        if ":" in field:
            hint = " Put a space after the colon."
        elif fault["input"] is None or " " in field:
            hint += " If it is part of the text before it, put all that text in quotes. If it says nothing, remove it."
        return Problem(_locate(path, node, steps, True), "unknown-key", f"unknown key '{field}'.{hint}")
    location = _locate(path, node, steps, "[key]" in fault["loc"])
    if fault["type"] == "missing":
        return Problem(location, "missing-key", f"missing '{field}'.")
    return Problem(location, "bad-value", f"{field}: {_cause(fault, owner, field)}")


def _cause(fault: ErrorDetails, owner: type[models.Model], field: str) -> str:
    given = fault["input"]
    if fault["type"] == "value_error":
        return str(fault["ctx"]["error"])
    if fault["type"] == "too_short":
        return "the list is empty."
    if field == "opset" and isinstance(given, list):
        return "write a range as 11-23, not as a list."
    kinds: dict[type, str] = {dict: "a mapping", list: "a list", type(None): "nothing"}
    found = next((words for kind, words in kinds.items() if isinstance(given, kind)), None) or repr(str(given)[:40])
    if fault["type"] == "literal_error":
        choices = [c for arg in get_args(owner.model_fields[field].annotation) for c in get_args(arg) or [arg]]
        hint = did_you_mean(str(given), (choice for choice in choices if isinstance(choice, str)))
        return f"expected {fault['ctx']['expected']}, not {found}.{hint}"
    expected = _EXPECTED.get(fault["type"])
    return f"expected {expected}, not {found}." if expected else f"{fault['msg'].lower()}."
