"""The files that describe one target: its settings and releases, and what its other entries may refer to."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from ..catalog.conditions import Clause, Condition
from ..catalog.layer import RegistryLayer
from ..catalog.operators import SignatureView, dialect_in, find_operator, operators_named
from ..catalog.profile import Demand, Profile, Release
from ..catalog.signature import Operator, Signature
from ..catalog.types import parse_type
from ..catalog.versions import release_order
from ..messages.errors import NotFoundError, did_you_mean
from . import models
from .agreement import check_condition
from .documents import SECTIONS, Entry, File
from .records import Records
from .slips import Slips
from .type_lists import Path, TypeLists

M = TypeVar("M", bound=models.Model)

SETTINGS = tuple(models.Settings.model_fields)
SHARED = frozenset(["type_sets", "sources", "operators", "functions"])
OF_A_TARGET = tuple(key for key in (*SETTINGS, *SECTIONS) if key not in {"dialect", *SHARED})


def read_releases(files: Sequence[File]) -> list[Entry[models.ReleaseEntry]]:
    """Return a target's releases, oldest first."""
    unique: dict[tuple[int, ...], Entry[models.ReleaseEntry]] = {}
    for entry in (entry for file in files for entry in file.entries(models.ReleaseEntry)):
        first = unique.setdefault(release_order(entry.model.release), entry)
        if first is not entry:
            entry.report("duplicate-key", f"release {entry.model.release} is already listed at {first.at()}.")
        elif len(unique) == models.MAX_RELEASES + 1:
            entry.report("limit", f"more than the limit of {models.MAX_RELEASES:,} releases.")
    return [unique[order] for order in sorted(unique)][: models.MAX_RELEASES]


class TargetFiles:
    def __init__(
        self,
        name: str,
        files: Sequence[File],
        layers: Sequence[RegistryLayer],
        type_lists: TypeLists,
        records: Records,
        extended: Profile | None = None,
    ) -> None:
        self.name = name
        self.files = files
        self._layers = layers
        self.type_lists = type_lists
        self.records = records
        self.headers = self._read_settings()
        self.settings = models.Settings.model_construct(**{k: getattr(h.model, k) for k, h in self.headers.items()})
        self.main = next((self.headers[key] for key in SETTINGS if key in self.headers), files[0].header)
        self.exact = self.settings.open_ranges == "one-version"
        self.base = self._find_base()
        self._views: list[SignatureView] = []
        listed = read_releases(files)
        self.slips = Slips(layers, listed)
        self.patches = {entry.model.release: entry.model.patches for entry in listed}
        self.releases = [self._read_release(entry) for entry in listed]
        if not self.releases:
            self.releases = list(extended.releases) if extended else [Release(evidence=self.main.file.evidence)]
            self._views = [SignatureView(layers, release.signatures) for release in self.releases]
        self._options = extended.options if extended else self.settings.options or {}
        self.release_names = [release.name for release in self.releases]
        self._signatures: dict[Operator, list[tuple[int, Signature]]] = {}
        self._with_kernels = {entry.operator(entry.model.op) for entry in self.entries(models.KernelEntry)}
        self.undefined: set[Operator] = set()  # imported operators that no signature defines

    def check_clauses(
        self, entry: Entry[Any], stated: Demand, signatures: Sequence[Signature], path: Path = ()
    ) -> bool:
        """Report what is wrong with a condition's clauses. Return whether they can be read."""
        sound = True
        for key, texts in (
            ("require", [stated.require]),
            ("if", stated.guards.split(" and ") if stated.guards else []),
        ):
            for text in texts:
                try:
                    self._check_options(entry, Clause.parse(text), path)
                except ValueError as error:
                    entry.report("bad-condition", str(error), *path, key)
                    sound = False
        if sound and signatures:
            condition = Condition.parse("", stated.require, stated.guards)
            check_condition(entry, condition, signatures, path)
            if not getattr(entry.model, "imported", False):
                self.slips.check_condition(entry, condition, self._all_signatures(entry) or signatures, path)
        return sound

    def _all_signatures(self, entry: Entry[Any]) -> list[Signature]:
        """Return those of every operator, where an entry is written once for several."""
        names = entry.node.get("ops") or entry.node.get("op")
        several = [name for name in names if isinstance(name, str)] if isinstance(names, list) else []
        return [signature for name in several for signature in self.signatures_in(entry.operator(name))]

    def _check_options(self, entry: Entry[Any], whole: Clause, path: Path) -> None:
        for clause in (clause for clause in whole.comparisons() if clause.fact.kind == "option"):
            if not set(map(str, clause.values)) <= set(self._options.get(clause.fact.subject, ())):
                entry.report("bad-condition", f"'{clause.in_words()}' names what 'options' does not list.", *path)

    def check_known(self, entry: Entry[Any], operators: Sequence[Operator], path: Path) -> None:
        for operator in operators:
            if operator not in self._with_kernels and operator not in operators_named(self._layers, operator.name):
                self.report_unknown(entry, operator, *path)

    def check_dialect(self, entry: Entry[Any], operator: Operator) -> None:
        own, other = entry.file.dialect, dialect_in(self._layers, operator.domain)
        if own is not other and (own.is_own or other.is_own):
            message = f"{operator} is an operator of {other.title}, and {self.name} runs {own.title}."
            entry.report("bad-value", message, "op")

    def entries(self, kind: type[M]) -> list[Entry[M]]:
        return [entry for file in self.files for entry in file.entries(kind)]

    def _read_settings(self) -> dict[str, Entry[models.Header]]:
        """Return the header that gives each setting. Files may repeat a setting, but not disagree."""
        settings: dict[str, Entry[models.Header]] = {}
        for header in (file.header for file in self.files):
            for key in SETTINGS:
                value = getattr(header.model, key)
                if value is not None and getattr(settings.setdefault(key, header).model, key) != value:
                    message = f"{key} of {self.name} is given differently at {settings[key].at(key)}."
                    header.report("duplicate-key", message, key)
        return settings

    def _read_release(self, entry: Entry[models.ReleaseEntry]) -> Release:
        try:
            view = SignatureView(self._layers, entry.model.signatures)
        except NotFoundError as error:
            entry.report("unknown-source", str(error), "signatures")
            view = SignatureView(self._layers)
        self._views.append(view)
        domains = {domain for layer in self._layers for opsets in layer.newest_opsets.values() for domain in opsets}
        for domain in entry.model.opsets.keys() - domains:  # a limit on a misspelt domain would limit nothing
            message = f"unknown domain '{domain}'.{did_you_mean(domain, domains)}"
            entry.report("unknown-domain", message, "opsets", domain, key=True)
        return entry.model.to(Release, name=entry.model.release, evidence=entry.model.evidence or entry.file.evidence)

    def type(self, entry: Entry[Any], text: str, *path: str) -> str:
        try:
            return parse_type(text)
        except NotFoundError as error:
            entry.report("unknown-type", str(error), *path)
            return text

    def conversions(self, setting: str, pairs: Mapping[str, str], roles: str, *below: str) -> dict[str, str]:
        path = (setting, *below)
        found = {}
        for pair in pairs.items():
            first, second = (self.type(self.headers[setting], text, *path) for text in pair)
            found[first] = second
        if not found.keys().isdisjoint(found.values()):
            self.headers[setting].report("bad-value", f"{path[-1]}: a type cannot be both {roles}.", *path)
        return found

    def signatures_in(self, operator: Operator, mask: int = -1) -> list[Signature]:
        """Return every form that the operator has in some releases."""
        if operator not in self._signatures:
            held: dict[int, tuple[int, Signature]] = {}
            for position, view in enumerate(self._views):
                for signature in view.signatures(operator):
                    held[id(signature)] = held.get(id(signature), (0,))[0] | 1 << position, signature
            self._signatures[operator] = list(held.values())
        return [signature for held_in, signature in self._signatures[operator] if held_in & mask]

    def report_unknown(self, entry: Entry[Any], operator: Operator, *path: str | int) -> None:
        try:
            find_operator(self._layers, operator.name, operator.domain, operator.domain)
        except NotFoundError as error:
            message = str(error)
        else:
            message = f"{operator} has no signature in the releases that this entry is for."
        entry.report("unknown-operator", message, *path)

    def named_operators(self, entry: Entry[Any]) -> list[Operator]:
        operators = [entry.operator(name) for name in entry.model.ops]
        for position, operator in enumerate(operators):
            self.check_known(entry, [operator], ("ops", position))
        return operators

    def _find_base(self) -> RegistryLayer | None:
        """Return the layer that has the target which this one is based on."""
        name = self.settings.based_on
        below = self._layers[:-1]
        layer = next((layer for layer in reversed(below) if name in layer.declared_targets()), None)
        if name and layer is None:
            hint = did_you_mean(name, (known for layer in below for known in layer.target_names()))
            message = f"no registry below this one has a target '{name}'.{hint}"
            self.headers["based_on"].report("unknown-target", message, "based_on")
        return layer
