"""Compiles how a target loads, fuses and partitions a model."""

from collections.abc import Sequence
from itertools import product
from typing import Any

from ..catalog.profile import Delegation, Habit, Link, OptimiserFault
from ..catalog.signature import Operator
from ..catalog.types import element_name
from . import agreement, models
from .documents import Entry
from .kernels import read_condition, release_mask
from .target_files import TargetFiles
from .type_lists import Path


def behaviour(target: TargetFiles) -> dict[str, object]:
    """Return the fields of the profile that a target may take over from the one that it is based on."""
    without = target.setting("without_kernel") or models.WithoutKernel()
    refused = [
        target.type(target.settings["refused_types"], t, "refused_types") for t in target.setting("refused_types") or ()
    ]
    parts: dict[str, dict[str, Any]] = {
        "without_kernel": {
            "inlines_functions": without.function_bodies,
            "casts": target.conversions("without_kernel", without.casts, "cast from and cast to", "casts"),
            "folds": without.folded,
            "removes": without.removed,
        },
        "runtime": {"runtime": target.setting("runtime") or "generic"},
        "refused_types": {"refused_types": [element_name(type_) for type_ in refused]},
        "optimiser_adds": {"introduces": _introduced(target)},
    }
    base = target.base.profile_record(target.setting("based_on")) if target.base else {}
    fields = {
        field: value if key in target.settings else base.get(field, value)
        for key, part in parts.items()
        for field, value in part.items()
    }
    faults = [_fault(target, entry) for entry in target.entries(models.FaultEntry)]
    variations = [_variation(target, entry) for entry in target.entries(models.VariationEntry)]
    dynamic = [_dynamic_output(target, entry) for entry in target.entries(models.DynamicOutputEntry)]
    habits = [entry.model for entry in target.entries(models.HabitEntry)]
    inherited = [habit for habit in base.get("habits", []) if habit[0] not in {own.id for own in habits}]
    return fields | {
        "habits": [Habit(h.id, h.interval, tuple(h.ops)) for h in habits if h.holds] + inherited,
        "dynamic_outputs": dynamic + base.get("dynamic_outputs", []),
        "faults": faults + base.get("faults", []),
        "variations": variations + base.get("variations", []),
    }


def delegation(target: TargetFiles) -> Delegation | None:
    given = target.setting("delegation")
    if given and not target.setting("fallback"):
        message = "missing 'fallback': which target delegates to this one?"
        target.settings["delegation"].report("missing-key", message, "delegation", key=True)
    return Delegation(**given.model_dump()) if given else None


def _dynamic_output(target: TargetFiles, entry: Entry[models.DynamicOutputEntry]) -> list[object]:
    model = entry.model
    guards = model.guards.split(" and ") if model.guards else []
    stated = [*guards, *(f"{name} is constant" for name in (*model.sized_by, model.resizable) if name)]
    for operator, text in product(target.named_operators(entry), stated):
        condition = read_condition(entry, models.ConditionEntry(id="dynamic", require=text))
        if condition and (signatures := target.signatures_in(operator)):
            agreement.check_condition(entry, condition, signatures, ())
    return [model.ops, model.sized_by, guards, model.resizable, model.perhaps]


def _fault(target: TargetFiles, entry: Entry[models.FaultEntry]) -> OptimiserFault:
    model = entry.model
    release_mask(entry, model.interval, target.release_names)
    links = [_link(target, entry, link, ("chain", position)) for position, link in enumerate(model.chain)]
    if model.chain[0].optional or model.chain[-1].optional:
        entry.report("bad-value", "chain: only a node in the middle can be optional.", "chain")
    if model.require:
        _check_demand(target, entry, model.require, model.guards, links[-1].operators, ())
    return OptimiserFault(
        **model.model_dump(exclude={"chain", "domain", "since", "until"}), chain=links, releases=model.interval
    )


def _link(target: TargetFiles, entry: Entry[models.FaultEntry], link: models.LinkEntry, path: Path) -> Link:
    operators = list(map(entry.operator, link.ops))
    target.check_known(entry, [*operators, *([entry.operator(link.beside)] if link.beside else [])], path)
    for position, demand in enumerate(link.where):
        release_mask(entry, demand.interval, target.release_names, (*path, "where", position))
        _check_demand(target, entry, demand.require, demand.guards, operators, (*path, "where", position))
    where = [(demand.require, demand.guards, *demand.interval) for demand in link.where]
    return Link(operators, where, link.optional, link.shared_with, link.beside)


def _check_demand(
    target: TargetFiles, entry: Entry[Any], require: str, guards: str | None, operators: Sequence[Operator], path: Path
) -> None:
    model = models.ConditionEntry.model_construct(id="", require=require, guards=guards)
    signatures = [signature for operator in operators for signature in target.signatures_in(operator)]
    if (condition := read_condition(entry, model, path)) and signatures:
        agreement.check_condition(entry, condition, signatures, path)


def _introduced(target: TargetFiles) -> list[tuple[list[str], list[str]]]:
    pairs = [(causes.split(" and "), added) for causes, added in (target.setting("optimiser_adds") or {}).items()]
    for causes, added in pairs:
        header = target.settings["optimiser_adds"]
        operators = [Operator(header.file.default_domain, name) for name in (*causes, *added)]
        target.check_known(header, operators, ("optimiser_adds",))
    return pairs


def _variation(target: TargetFiles, entry: Entry[models.VariationEntry]) -> list[object]:
    model = entry.model
    domain = model.domain if model.domain is None else entry.operator("").domain
    return [domain, model.ops, model.type and target.type(entry, model.type, "type"), model.reason]
