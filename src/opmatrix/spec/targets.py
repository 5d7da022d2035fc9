"""Compiles one target from the files that describe it."""

from collections.abc import Sequence
from itertools import product
from typing import Any, get_args

from ..catalog.profile import (
    Delegation,
    Demand,
    DynamicOutput,
    Habit,
    Link,
    OptimiserFault,
    Profile,
    Variation,
    Waiver,
    WrongValue,
    XnnpackRule,
)
from ..catalog.signature import Operator
from ..catalog.types import element_name
from ..messages.errors import did_you_mean
from . import models
from .documents import Entry
from .kernel_records import put_kernels, put_parameters, shared_conditions
from .kernels import release_mask
from .target_files import TargetFiles
from .type_lists import Path

# By key: the fields that `based_on` gives a target which does not have that key.
_TAKEN_OVER = {
    "runtime": ["runtime"],
    "free_of": ["free_of"],
    "refused_types": ["refused_types"],
    "optimiser_adds": ["introduces"],
    "without_kernel": list(models.WithoutKernel.model_fields),
}


def compile_target(target: TargetFiles, target_names: Sequence[str]) -> None:
    put_kernels(target, shared_conditions(target))
    put_parameters(target)
    target.records.put(f"patches {target.name}", target.patches)
    fallback = target.settings.fallback
    for key, named in (("fallback", fallback), ("default_delegate", target.settings.default_delegate)):
        if named and (name := named.partition("@")[0]) not in target_names:
            message = f"unknown target '{name}'.{did_you_mean(name, target_names)}"
            target.headers[key].report("unknown-target", message, key)
    if target.settings.delegation and not fallback:
        message = "missing 'fallback': which target delegates to this one?"
        target.headers["delegation"].report("missing-key", message, "delegation", key=True)
    target.records.put(f"target {target.name}", read_profile(target))


def read_profile(target: TargetFiles) -> Profile:
    settings, without = target.settings, target.settings.without_kernel or models.WithoutKernel()
    refused = [
        target.type(target.headers["refused_types"], text, "refused_types") for text in settings.refused_types or ()
    ]
    habits = [entry.model for entry in target.entries(models.HabitEntry)]
    profile = settings.to(
        Profile,
        **dict(without)
        | {"casts": target.conversions("without_kernel", without.casts, "cast from and cast to", "casts")},
        name=target.name,
        open_is_exact=target.exact,
        refused_types=list(map(element_name, refused)),
        introduces=_introduced(target),
        carries=target.conversions("carries", settings.carries or {}, "carried and a carrier"),
        delegation=settings.delegation and settings.delegation.to(Delegation),
        habits=[habit.to(Habit) for habit in habits if habit.holds],
        faults=[_fault(target, entry) for entry in target.entries(models.FaultEntry)],
        wrong_values=[_wrong_value(target, entry) for entry in target.entries(models.WrongValueEntry)],
        dynamic_outputs=[_dynamic_output(target, entry) for entry in target.entries(models.DynamicOutputEntry)],
        xnnpack=[_xnnpack_rule(target, entry) for entry in target.entries(models.XnnpackEntry)],
        variations=[_variation(target, entry) for entry in target.entries(models.VariationEntry)],
        waivers=[_waiver(target, entry) for entry in target.entries(models.WaiverEntry)],
        releases=target.releases,
        location=target.main.place(),
    )
    if not (base := target.base and target.base.profile(settings.based_on or "")):
        return profile
    if base.differs_from not in (None, settings.differs_from):
        message = f"{base.name} states only how it differs from {base.differs_from}. Name that one instead."
        target.headers["based_on"].report("bad-value", message, "based_on")
    taken = {
        name: getattr(base, name) for key, names in _TAKEN_OVER.items() if key not in target.headers for name in names
    }
    kept = tuple(habit for habit in base.habits if all(own.id != habit.id for own in habits))
    place: Any = target.headers["based_on"].place()  # a layer names only its own files
    of_verify = (waiver for waiver in base.waivers if waiver.rule in get_args(models.VerifyRule))
    waivers = tuple(waiver._replace(is_inherited=True, location=place) for waiver in of_verify)
    inherited = tuple(fault._replace(is_inherited=True) for fault in base.wrong_values)
    return profile._replace(**taken).joined(base._replace(habits=kept, waivers=waivers, wrong_values=inherited))


def _waiver(target: TargetFiles, entry: Entry[models.WaiverEntry]) -> Waiver:
    model = entry.model
    release_mask(entry, model.releases, target.release_names)
    # These name other targets' operators, which may have no signature. `check` reports one that waives nothing.
    operators = list(map(entry.operator, model.ops)) if model.rule == "no-reference" else target.named_operators(entry)
    return model.to(Waiver, operators=operators, location=entry.place())


def _wrong_value(target: TargetFiles, entry: Entry[models.WrongValueEntry]) -> WrongValue:
    model, operators = entry.model, target.named_operators(entry)
    release_mask(entry, model.releases, target.release_names)
    for operator, text in product(operators, model.guards.split(" and ") if model.guards else []):
        target.check_clauses(entry, Demand(text), target.signatures_in(operator))
    return model.to(WrongValue, operators=operators, stated_guards=model.guards)


def _dynamic_output(target: TargetFiles, entry: Entry[models.DynamicOutputEntry]) -> DynamicOutput:
    model = entry.model
    constants = [f"{name} is constant" for name in (*model.sized_by, model.resizable) if name]
    for operator, text in product(target.named_operators(entry), [*constants, *(model.guards or "").split(" and ")]):
        if text:
            target.check_clauses(entry, Demand(text), target.signatures_in(operator))
    return model.to(DynamicOutput, operators=model.ops, stated_guards=model.guards)


def _xnnpack_rule(target: TargetFiles, entry: Entry[models.XnnpackEntry]) -> XnnpackRule:
    model = entry.model
    release_mask(entry, model.releases, target.release_names)
    for operator in target.named_operators(entry):
        if require := model.require or (model.guards or "").split(" and ")[0]:
            target.check_clauses(entry, Demand(require, model.guards), target.signatures_in(operator))
    return model.to(XnnpackRule, operators=model.ops)


def _fault(target: TargetFiles, entry: Entry[models.FaultEntry]) -> OptimiserFault:
    model = entry.model
    release_mask(entry, model.releases, target.release_names)
    links = [_link(target, entry, link, ("chain", position)) for position, link in enumerate(model.chain)]
    target.slips.check_opset(entry, links[0].operators[0], model.from_opset, "from_opset")
    if model.chain[0].optional or model.chain[-1].optional:
        entry.report("bad-value", "chain: only a node in the middle can be optional.", "chain")
    if model.require:
        _check_demand(target, entry, model.to(Demand), links[-1].operators, ())
    return model.to(OptimiserFault, chain=links, evidence=model.evidence or entry.file.evidence)


def _link(target: TargetFiles, entry: Entry[models.FaultEntry], link: models.LinkEntry, path: Path) -> Link:
    operators = list(map(entry.operator, link.ops))
    target.check_known(entry, [*operators, *([entry.operator(link.beside)] if link.beside else [])], path)
    where = [demand.to(Demand) for demand in link.where]
    for position, demand in enumerate(where):
        release_mask(entry, demand.releases, target.release_names, (*path, "where", position))
        _check_demand(target, entry, demand, operators, (*path, "where", position))
    return link.to(Link, operators=operators, where=where)


def _check_demand(
    target: TargetFiles, entry: Entry[Any], demand: Demand, operators: Sequence[Operator], path: Path
) -> None:
    target.check_clauses(entry, demand, [found for op in operators for found in target.signatures_in(op)], path)


def _introduced(target: TargetFiles) -> list[tuple[list[str], list[str]]]:
    pairs = [(causes.split(" and "), added) for causes, added in (target.settings.optimiser_adds or {}).items()]
    for causes, added in pairs:
        header = target.headers["optimiser_adds"]
        operators = [Operator(header.file.default_domain, name) for name in (*causes, *added)]
        target.check_known(header, operators, ("optimiser_adds",))
    return pairs


def _variation(target: TargetFiles, entry: Entry[models.VariationEntry]) -> Variation:
    model = entry.model
    domain = model.domain if model.domain is None else entry.operator("").domain
    return Variation(domain, tuple(model.ops), model.type and target.type(entry, model.type, "type"), model.reason)
