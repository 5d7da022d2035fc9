"""Compiles one target from the files that describe it."""

import re
from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any, TypeVar

from ..catalog.conditions import Condition
from ..catalog.layer import Layer
from ..catalog.operators import SignatureView, find_operator, operators_named
from ..catalog.profile import Delegation, Fault, Link, Profile, Release
from ..catalog.signature import Operator, Signature
from ..catalog.types import element_name, parse_type
from ..catalog.versions import Interval, release_order
from ..errors import NotFoundError, did_you_mean
from . import agreement, models
from .documents import Entry, File
from .kernels import Declared, read_condition, read_kernel, release_mask
from .records import Records
from .type_lists import Path, TypeLists

M = TypeVar("M", bound=models.Model)

SETTINGS = (
    *("dialect", "title", "provider", "implementation"),
    *("open_ranges", "runs_deprecated", "fallback", "without_kernel", "loader", "based_on"),
    *("delegation", "carries", "options"),
)
_PARAMETER = re.compile(r"(in|out) [\w.\-]+:[\w(),.]+", re.ASCII)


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


class TargetCompiler:
    def __init__(
        self, name: str, files: Sequence[File], layers: Sequence[Layer], type_lists: TypeLists, records: Records
    ) -> None:
        self._name = name
        self._files = files
        self._layers = layers
        self._type_lists = type_lists
        self._records = records
        self._settings = self._read_settings()
        self._exact = self._setting("open_ranges") == "one-version"
        self._base = self._find_base()
        self._views: list[SignatureView] = []
        self._releases = [self._read_release(entry) for entry in read_releases(files)]
        if not self._releases:
            self._releases, self._views = [Release()], [SignatureView(layers)]
        self._release_names = [release.name for release in self._releases]
        self._signatures: dict[Operator, list[tuple[int, Signature]]] = {}
        self._with_kernels = {entry.operator(entry.model.op) for entry in self._entries(models.KernelEntry)}
        self.undefined: set[Operator] = set()  # imported operators that no signature defines

    def compile(self, target_names: Sequence[str]) -> None:
        self._put_kernels(self._shared_conditions())
        self._put_parameters()
        fallback = self._setting("fallback")
        if fallback and (name := fallback.partition("@")[0]) not in target_names:
            message = f"unknown target '{name}'.{did_you_mean(name, target_names)}"
            self._settings["fallback"].report("unknown-target", message, "fallback")
        main = next((self._settings[key] for key in SETTINGS if key in self._settings), self._files[0].header)
        profile = Profile(
            self._name,
            self._setting("dialect") or "onnx",
            title=self._setting("title"),
            provider=self._setting("provider"),
            implementation=self._setting("implementation"),
            open_is_exact=self._exact,
            runs_deprecated=bool(self._setting("runs_deprecated")),
            fallback=fallback,
            carries=self._conversions("carries", self._setting("carries") or {}, "carried and a carrier"),
            options=self._setting("options") or {},
            delegation=self._delegation(),
        )
        encoded = {
            "releases": [release._asdict() for release in self._releases],
            "waivers": [self._waiver(entry) for entry in self._entries(models.WaiverEntry)],
            "location": main.place(),
        }
        self._records.put(f"target {self._name}", profile._asdict() | encoded | self._behaviour())

    def _behaviour(self) -> dict[str, object]:
        """Return the fields of the profile that a target may take over from the one that it is based on."""
        without = self._setting("without_kernel") or models.WithoutKernel()
        loader = self._setting("loader") or models.Loader()
        refused = [self._type(self._settings["loader"], text, "loader") for text in loader.refused_types]
        parts: dict[str, dict[str, Any]] = {
            "without_kernel": {
                "inlines_functions": without.function_bodies,
                "casts": self._conversions("without_kernel", without.casts, "cast from and cast to", "casts"),
                "folds": without.folded,
                "removes": without.removed,
                "late_bodies_until": without.late_bodies_until,
            },
            "loader": {
                "folds_constants": loader.folds_constants,
                "leaves_shapes": loader.leaves_shapes,
                "refused_types": [element_name(type_) for type_ in refused],
                "unchecked_attributes": loader.unchecked_attributes,
                "reads_only_shapes": loader.reads_only_shapes,
                "keeps_order": loader.keeps_order,
                "keeps_branches_until": loader.keeps_branches_until,
                "introduces": self._introduced(loader),
            },
        }
        base = self._base.profile_record(self._setting("based_on")) if self._base else {}
        fields = {
            field: value if key in self._settings else base.get(field, value)
            for key, part in parts.items()
            for field, value in part.items()
        }
        faults = [self._fault(entry) for entry in self._entries(models.FaultEntry)]
        variations = [self._variation(entry) for entry in self._entries(models.VariationEntry)]
        dynamic = [self._dynamic_output(entry) for entry in self._entries(models.DynamicOutputEntry)]
        return fields | {
            "dynamic_outputs": dynamic + base.get("dynamic_outputs", []),
            "faults": faults + base.get("faults", []),
            "variations": variations + base.get("variations", []),
        }

    def _delegation(self) -> Delegation | None:
        given = self._setting("delegation")
        if given and not self._setting("fallback"):
            message = "missing 'fallback': which target delegates to this one?"
            self._settings["delegation"].report("missing-key", message, "delegation", key=True)
        return Delegation(**given.model_dump()) if given else None

    def _dynamic_output(self, entry: Entry[models.DynamicOutputEntry]) -> list[object]:
        model = entry.model
        guards = model.guards.split(" and ") if model.guards else []
        stated = [*guards, *(f"{name} is constant" for name in (*model.sized_by, model.resizable) if name)]
        for operator, text in product(self._named_operators(entry), stated):
            condition = read_condition(entry, models.ConditionEntry(id="dynamic", require=text))
            if condition and (signatures := self._signatures_in(operator)):
                agreement.check_condition(entry, condition, signatures, ())
        return [model.ops, model.sized_by, guards, model.resizable, model.perhaps]

    def _check_options(self, entry: Entry[Any], condition: Condition, path: Path) -> None:
        options = self._setting("options") or {}
        for clause in (c for c in (condition.require, *condition.guards) if c.fact.kind == "option"):
            if not set(map(str, clause.values)) <= set(options.get(clause.fact.subject, ())):
                entry.report("bad-condition", f"'{clause.in_words()}' names what 'options' does not list.", *path)

    def _fault(self, entry: Entry[models.FaultEntry]) -> Fault:
        model = entry.model
        release_mask(entry, model.interval, self._release_names)
        links = [self._link(entry, link, ("chain", position)) for position, link in enumerate(model.chain)]
        if model.chain[0].optional or model.chain[-1].optional:
            entry.report("bad-value", "chain: only a node in the middle can be optional.", "chain")
        if model.require:
            self._check_demand(entry, model.require, model.guards, links[-1].operators, ())
        return Fault(
            **model.model_dump(exclude={"chain", "domain", "since", "until"}), chain=links, releases=model.interval
        )

    def _link(self, entry: Entry[models.FaultEntry], link: models.LinkEntry, path: Path) -> Link:
        operators = list(map(entry.operator, link.ops))
        self._check_known(entry, [*operators, *([entry.operator(link.beside)] if link.beside else [])], path)
        for position, demand in enumerate(link.where):
            release_mask(entry, demand.interval, self._release_names, (*path, "where", position))
            self._check_demand(entry, demand.require, demand.guards, operators, (*path, "where", position))
        where = [(demand.require, demand.guards, *demand.interval) for demand in link.where]
        return Link(operators, where, link.optional, link.shared_with, link.beside)

    def _check_demand(
        self, entry: Entry[Any], require: str, guards: str | None, operators: Sequence[Operator], path: Path
    ) -> None:
        model = models.ConditionEntry.model_construct(id="", require=require, guards=guards)
        signatures = [signature for operator in operators for signature in self._signatures_in(operator)]
        if (condition := read_condition(entry, model, path)) and signatures:
            agreement.check_condition(entry, condition, signatures, path)

    def _check_known(self, entry: Entry[Any], operators: Sequence[Operator], path: Path) -> None:
        for operator in operators:
            if operator not in self._with_kernels and operator not in operators_named(self._layers, operator.name):
                self._report_unknown(entry, operator, *path)

    def _introduced(self, loader: models.Loader) -> list[tuple[list[str], list[str]]]:
        pairs = [(causes.split(" and "), added) for causes, added in loader.introduces.items()]
        for causes, added in pairs:
            header = self._settings["loader"]
            operators = [Operator(header.file.default_domain, name) for name in (*causes, *added)]
            self._check_known(header, operators, ("loader", "introduces"))
        return pairs

    def _entries(self, kind: type[M]) -> list[Entry[M]]:
        return [entry for file in self._files for entry in file.entries(kind)]

    def _read_settings(self) -> dict[str, Entry[models.Document]]:
        """Return the header that gives each setting. Files may repeat a setting, but not disagree."""
        settings: dict[str, Entry[models.Document]] = {}
        for header in (file.header for file in self._files):
            for key in SETTINGS:
                value = getattr(header.model, key)
                if value is not None and getattr(settings.setdefault(key, header).model, key) != value:
                    message = f"{key} of {self._name} is given differently at {settings[key].at(key)}."
                    header.report("duplicate-key", message, key)
        return settings

    def _setting(self, key: str) -> Any:
        return getattr(self._settings[key].model, key) if key in self._settings else None

    def _read_release(self, entry: Entry[models.ReleaseEntry]) -> Release:
        try:
            view = SignatureView(self._layers, entry.model.signatures)
        except NotFoundError as error:
            entry.report("unknown-source", str(error), "signatures")
            view = SignatureView(self._layers)
        self._views.append(view)
        fields = entry.model.model_dump()
        domains = {domain for layer in self._layers for opsets in layer.newest_opsets.values() for domain in opsets}
        for domain in entry.model.opsets.keys() - domains:  # a limit on a misspelt domain would limit nothing
            message = f"unknown domain '{domain}'.{did_you_mean(domain, domains)}"
            entry.report("unknown-domain", message, "opsets", domain, key=True)
        return Release(fields.pop("release"), **fields)

    def _type(self, entry: Entry[Any], text: str, *path: str) -> str:
        try:
            return parse_type(text)
        except NotFoundError as error:
            entry.report("unknown-type", str(error), *path)
            return text

    def _conversions(self, setting: str, pairs: Mapping[str, str], roles: str, *below: str) -> dict[str, str]:
        path = (setting, *below)
        found = {}
        for pair in pairs.items():
            first, second = (self._type(self._settings[setting], text, *path) for text in pair)
            found[first] = second
        if not found.keys().isdisjoint(found.values()):
            self._settings[setting].report("bad-value", f"{path[-1]}: a type cannot be both {roles}.", *path)
        return found

    def _signatures_in(self, operator: Operator, mask: int = -1) -> list[Signature]:
        """Return every form that the operator has in some releases."""
        if operator not in self._signatures:
            held: dict[int, tuple[int, Signature]] = {}
            for position, view in enumerate(self._views):
                for signature in view.signatures(operator):
                    held[id(signature)] = held.get(id(signature), (0,))[0] | 1 << position, signature
            self._signatures[operator] = list(held.values())
        return [signature for held_in, signature in self._signatures[operator] if held_in & mask]

    def _report_unknown(self, entry: Entry[Any], operator: Operator, *path: str | int) -> None:
        try:
            find_operator(self._layers, operator.name, operator.domain, operator.domain)
        except NotFoundError as error:
            message = str(error)
        else:
            message = f"{operator} has no signature in the releases that this entry is for."
        entry.report("unknown-operator", message, *path)

    def _named_operators(self, entry: Entry[Any]) -> list[Operator]:
        operators = [entry.operator(name) for name in entry.model.ops]
        for position, operator in enumerate(operators):
            self._check_known(entry, [operator], ("ops", position))
        return operators

    def _waiver(self, entry: Entry[models.WaiverEntry]) -> list[object]:
        model = entry.model
        release_mask(entry, model.interval, self._release_names)
        # These name other targets' operators, which may have no signature. `check` reports one that waives nothing.
        operators = (
            list(map(entry.operator, model.ops)) if model.rule == "no-reference" else self._named_operators(entry)
        )
        return [model.rule, operators, model.reason, model.interval, entry.place(), model.cases]

    def _variation(self, entry: Entry[models.VariationEntry]) -> list[object]:
        model = entry.model
        domain = model.domain if model.domain is None else entry.operator("").domain
        return [domain, model.ops, model.type and self._type(entry, model.type, "type"), model.reason]

    def _shared_conditions(self) -> dict[Operator, list[list[Any]]]:
        """Return the rows of the conditions that are stated apart from kernels."""
        by_operator: dict[Operator, list[list[Any]]] = {}
        own = []
        for entry in self._entries(models.SharedConditionEntry):
            operators = self._named_operators(entry)
            condition = read_condition(entry, entry.model)
            row = self._condition_row(entry, entry.model, ())
            if condition:
                self._check_options(entry, condition, ())
            for operator in operators if condition else ():
                if condition and (signatures := self._signatures_in(operator)):
                    agreement.check_condition(entry, condition, signatures, ())
                by_operator.setdefault(operator, []).append(row)
                own.append([operator, entry.model.interval, row[1:]])
        self._records.put(f"conditions {self._name}", own)
        # Taken-over conditions are dated in the runtime's own releases, which the signatures name.
        builds = [(release.signatures or "").partition("@")[2] or release.name for release in self._releases]
        for operator, interval, fields in self._base.shared_conditions(self._setting("based_on")) if self._base else ():
            by_operator.setdefault(Operator(*operator), []).append([Interval(*interval).mask(builds), *fields])
        return by_operator

    def _find_base(self) -> Layer | None:
        """Return the layer that has the target which this one is based on."""
        name = self._setting("based_on")
        below = self._layers[:-1]
        layer = next((layer for layer in reversed(below) if name in layer.target_names()), None)
        if name and layer is None:
            hint = did_you_mean(name, (known for layer in below for known in layer.target_names()))
            message = f"no registry below this one has a target '{name}'.{hint}"
            self._settings["based_on"].report("unknown-target", message, "based_on")
        return layer

    def _condition_row(self, entry: Entry[Any], model: models.ConditionEntry, path: Path) -> list[Any]:
        mask = release_mask(entry, model.interval, self._release_names, path)
        return [mask, model.id, model.require, model.guards, model.reason, model.presumed]

    def _put_kernels(self, shared: dict[Operator, list[list[Any]]]) -> None:
        by_operator: dict[Operator, list[Declared]] = {}
        for entry in self._entries(models.KernelEntry):
            declared = read_kernel(entry, self._release_names, self._type_lists)
            by_operator.setdefault(entry.operator(entry.model.op), []).append(declared)
        for operator, kernels in by_operator.items():
            rows = [row for declared in kernels for row in self._kernel_rows(operator, declared, shared)]
            if len(kernels) > 1:
                agreement.check_conflicts(kernels, open_is_exact=self._exact)
            self._records.put(f"kernels {self._name} {operator.domain} {operator.name}", rows)

    def _kernel_rows(
        self, operator: Operator, declared: Declared, shared: dict[Operator, list[list[Any]]]
    ) -> list[list[object]]:
        entry, model = declared.entry, declared.entry.model
        signatures = self._signatures_in(operator, declared.releases or -1)
        served = agreement.covered(declared, signatures, open_is_exact=self._exact) if signatures else []
        if not signatures and model.imported:
            self.undefined.add(operator)
        elif not signatures:
            self._report_unknown(entry, operator, "op")
        elif not model.imported:
            agreement.check_kernel(declared, signatures, served)
        conditions = list(shared.get(operator, ()))
        for position, when in enumerate(model.when):
            if condition := read_condition(entry, when, ("when", position)):
                conditions.append(self._condition_row(entry, when, ("when", position)))
                self._check_options(entry, condition, ("when", position))
                if served:
                    agreement.check_condition(entry, condition, served, ("when", position))
        agreement.check_condition_cost(declared, (Condition.parse(*row[1:]) for row in conditions), served)
        number = self._records.type_set
        return [
            [
                held,
                *declared.opsets,
                {k: s and number(s) for k, s in types.items()},
                conditions,
                model.note,
                entry.place(),
                model.unknown,
            ]
            for held, types in declared.variants
            if declared.opsets
        ]

    def _put_parameters(self) -> None:
        by_operator: dict[Operator, list[list[object]]] = {}
        for entry in self._entries(models.ParametersEntry):
            for position, form in enumerate(entry.model.forms):
                if not all(map(_PARAMETER.fullmatch, form.split(", "))):
                    entry.report("bad-value", "write parameters as 'in X:T, out Y:T'.", "forms", position)
            mask = release_mask(entry, entry.model.interval, self._release_names)
            by_operator.setdefault(entry.operator(entry.model.op), []).append([mask, entry.model.forms])
        for operator, rows in by_operator.items():
            self._records.put(f"parameters {self._name} {operator.domain} {operator.name}", rows)
