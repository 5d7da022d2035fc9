"""Validating a file entry by entry, so that one faulty entry hides no other fault."""

import os
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from ..catalog.dialects import DIALECTS, ONNX, dialect_named
from ..catalog.signature import Operator
from ..messages.errors import Location, Problem, did_you_mean, nearest
from ..messages.wording import series
from . import models
from .migration import OLD_FORMAT, migrate
from .yaml_reader import Fields, Items, read_yaml

M = TypeVar("M", bound=models.Model)


def _model_in(annotation: Any) -> Any:
    """Return the model that a field has, or has a list of."""
    if isinstance(annotation, type) and issubclass(annotation, models.Model):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)


SECTIONS: dict[str, type[models.Model]] = {
    name: _model_in(field.annotation)
    for name, field in models.Document.model_fields.items()
    if name not in models.Header.model_fields
}
_FIRST_VERSION = {"opset": "1+", "version": "1"}
_ABOUT_VERSIONS = {*_FIRST_VERSION, "opsets", "known_opsets", "from_opset", "function_from"}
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
        return Operator.named(name, self.file.domain if domain is None else domain or self.file.default_domain)


class Parsed(NamedTuple):
    """One YAML document, not yet validated."""

    name: str  # of its file, within the registry's folder
    path: str
    number: int
    node: Fields

    @property
    def target(self) -> str:
        return str(self.node.get("target") or "")


class File:
    """One YAML document."""

    def __init__(self, parsed: Parsed, problems: list[Problem], dialect: str) -> None:
        self.name, self.path, self.number, self.node = parsed
        self.problems = problems
        node = parsed.node
        self.is_migrated = node.get("format") == OLD_FORMAT
        top = {key: value for key, value in node.items() if not (key in SECTIONS and isinstance(value, Items | None))}
        kind = models.Header if SECTIONS.keys().isdisjoint(top) else models.Document
        model = self._validate(kind, top | {"format": str(models.FORMAT)}, node)
        self.header = Entry(model or models.Header(format="2"), node, self)
        self.dialect = dialect_named(dialect)
        self.evidence = self.header.model.evidence or "read"
        lists = {name: node[name] for name in SECTIONS if name not in top and node.get(name)}
        self.sections = {name: list(self._read(SECTIONS[name], items)) for name, items in lists.items()}

    @property
    def default_domain(self) -> str:
        return self.dialect.default_domain

    @property
    def domain(self) -> str:
        return self.header.model.domain or self.default_domain

    def entries(self, kind: type[M]) -> list[Entry[M]]:
        return [entry for entries in self.sections.values() for entry in entries if type(entry.model) is kind]

    def kernels_and_probes(self) -> list[Entry[models.KernelEntry]]:
        return [*self.sections.get("kernels", ()), *self.sections.get("probed", ())]

    def _read(self, listed: type[models.Model], items: Items) -> Iterator[Entry[Any]]:
        """Yield an entry for each item, and for each operator of a kernel that names several."""
        for item in items:
            kind, forms = (
                listed,
                [{"release": item} if listed is models.ReleaseEntry and isinstance(item, str) else item],
            )
            if issubclass(listed, models.KernelEntry) and isinstance(item, Fields):
                kind = models.ProbeEntry if "inconclusive" in item else listed
                if isinstance(item.get("op"), Items) and item["op"]:
                    forms = [{**item, "op": op} for op in item["op"]]
            if self.dialect.is_own and isinstance(item, Fields):
                forms = [form | self._only_version(kind, item) for form in forms]
            validated = (self._validate(kind, form, items if item is None else item) for form in forms)
            yield from (Entry(model, item, self) for model in validated if model)

    def _only_version(self, kind: type[models.Model], item: Fields) -> dict[str, str]:
        """Return what the entry would say if its operator had versions, and this one were the first."""
        for key in _ABOUT_VERSIONS & item.keys() & _keys(kind).keys():
            hint = did_you_mean(self.dialect.name, DIALECTS)
            message = f"the operators of the dialect {self.dialect.name} have no versions. Remove '{key}'.{hint}"
            self.problems.append(Problem(_locate(self.path, item, [key], True), "unknown-key", message))
        return {key: value for key, value in _FIRST_VERSION.items() if key in _keys(kind)}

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
    found = (read_documents(folder, name, n, content, problems) for n, (name, content) in enumerate(contents.items()))
    return as_files([parsed for documents in found for parsed in documents], problems)


def read_documents(folder: str, name: str, number: int, content: bytes, problems: list[Problem]) -> list[Parsed]:
    path, found = os.path.join(folder, name), []
    for node in read_yaml(content, path, problems):
        if fault := _wrong_format(node):
            problems.append(Problem(_locate(path, node, ["format"], False), "format", fault))
        if isinstance(node, Fields) and not (fault and ("format" in node or not _looks_ours(node))):
            found.append(Parsed(name, path, number, node))
    return found


def as_files(
    documents: Sequence[Parsed], problems: list[Problem], own_dialects: Collection[str] | None = None
) -> list[File]:
    """Validate documents, among which are all of any target that they name. With no `own_dialects`, any will do."""
    migrate([parsed.node for parsed in documents])
    stated = [_dialect(parsed, problems, own_dialects) for parsed in documents]
    of_target = {parsed.target: name for parsed, name in zip(documents, stated, strict=True) if parsed.target and name}
    return [  # one file of a target gives the dialect for all
        File(parsed, problems, name or of_target.get(parsed.target, ONNX.name))
        for parsed, name in zip(documents, stated, strict=True)
    ]


def _dialect(parsed: Parsed, problems: list[Problem], own: Collection[str] | None) -> str | None:
    name = parsed.node.get("dialect")
    if not isinstance(name, str):
        return None
    if own is None or name in DIALECTS or name in own:
        return str(name)
    hint = did_you_mean(name, [*DIALECTS, *own]) or " A file declares one of your own by listing its 'operators'."
    message = f"dialect: expected {series([*DIALECTS, *sorted(own)], 'or')}, not {name[:40]!r}.{hint}"
    problems.append(Problem(_locate(parsed.path, parsed.node, ["dialect"], False), "bad-value", message))
    return nearest(name, [*DIALECTS, *own])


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


def _keys(kind: type[models.Model]) -> dict[str, Any]:
    """Return the type of each of its keys."""
    return {info.alias or name: info.annotation for name, info in kind.model_fields.items()}


def _problem(path: str, node: Any, kind: type[models.Model], fault: ErrorDetails) -> Problem:
    steps = [step for step in fault["loc"] if step != "[key]"]
    field = next((step for step in reversed(steps) if isinstance(step, str)), "the entry")
    owner = models.Document if kind is models.Header else kind
    for step in steps[:-1]:
        owner = _model_in(_keys(owner).get(str(step))) or owner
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
        choices = [c for arg in get_args(_keys(owner)[field]) for c in get_args(arg) or [arg]]
        hint = did_you_mean(str(given), (choice for choice in choices if isinstance(choice, str)))
        return f"expected {fault['ctx']['expected']}, not {found}.{hint}"
    expected = _EXPECTED.get(fault["type"])
    return f"expected {expected}, not {found}." if expected else f"{fault['msg'].lower()}."
