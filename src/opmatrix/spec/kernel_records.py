"""Compiles a target's kernels, with the conditions on them."""

import re
from functools import partial
from typing import Any

from ..catalog.conditions import Condition
from ..catalog.profile import Demand
from ..catalog.signature import Operator
from . import agreement, models
from .documents import Entry
from .kernels import Declared, read_kernel, release_mask
from .probes import put_unprobed, unknown_parts
from .target_files import TargetFiles
from .type_lists import Path

_PARAMETER = re.compile(r"(in|out) [\w.\-]+:[\w(),.]+", re.ASCII)


Rows = list[tuple[int, dict[str, Any]]]
"""Conditions, each after a bit for every release in which it holds."""


def put_kernels(target: TargetFiles, shared: dict[Operator, Rows]) -> None:
    kernels, probes = _declared(target, models.KernelEntry), _declared(target, models.ProbeEntry)
    for operator in kernels | probes:
        own, rows = kernels.get(operator, []), []
        for declared in own:
            conditions, note = _conditions(target, declared, shared.get(operator, [])), declared.entry.model.note
            place = declared.entry.place()
            rows += [[held, declared.opsets, types, conditions, note, place, None] for held, types in declared.variants]
        for probe in probes.get(operator, ()):
            for held, opsets, types, why in unknown_parts(target, probe, own):
                rows.append([held, opsets, types, [], probe.entry.model.note, probe.entry.place(), why])
        if len(own) > 1:
            agreement.check_conflicts(own, open_is_exact=target.exact)
        target.records.put(f"kernels {target.name} {operator.domain} {operator.name}", rows)
    put_unprobed(target, probes)


def _declared(target: TargetFiles, kind: type[models.KernelEntry]) -> dict[Operator, list[Declared]]:
    by_operator: dict[Operator, list[Declared]] = {}
    for entry in target.entries(kind):
        operator = entry.operator(entry.model.op)
        forms = partial(target.signatures_in, operator)
        declared = read_kernel(entry, target.release_names, target.type_lists, forms, open_is_exact=target.exact)
        by_operator.setdefault(operator, []).append(declared)
        signatures = forms(declared.releases or -1)
        if signatures:
            target.check_dialect(entry, operator)
        if not signatures and entry.model.imported:
            target.undefined.add(operator)
        elif not signatures:
            target.report_unknown(entry, operator, "op")
        elif not entry.model.imported:
            agreement.check_kernel(declared, signatures)
            if declared.opsets and declared.served:
                target.slips.check_kernel(entry, operator, declared.opsets)
    return by_operator


def _conditions(target: TargetFiles, declared: Declared, shared: Rows) -> Rows:
    entry, rows = declared.entry, list(shared)
    for position, when in enumerate(entry.model.when):
        if target.check_clauses(entry, when.to(Demand), declared.served, ("when", position)):
            rows.append(_row(target, entry, when, ("when", position)))
    agreement.check_condition_cost(entry, (Condition.parse(**fields) for _, fields in rows), declared.served)
    return rows


def _row(
    target: TargetFiles, entry: Entry[Any], model: models.ConditionEntry, path: Path
) -> tuple[int, dict[str, Any]]:
    fields = {name: value for name, value in model if value and name in Condition._fields}
    return release_mask(entry, model.releases, target.release_names, path), {"evidence": entry.file.evidence} | fields


def shared_conditions(target: TargetFiles) -> dict[Operator, Rows]:
    """Return the rows of the conditions that are stated apart from kernels."""
    by_operator: dict[Operator, Rows] = {}
    own = []
    for entry in target.entries(models.SharedConditionEntry):
        row, clauses = _row(target, entry, entry.model, ()), entry.model.to(Demand)
        for operator in target.named_operators(entry):
            if target.check_clauses(entry, clauses, target.signatures_in(operator)):
                by_operator.setdefault(operator, []).append(row)
                own.append([operator, clauses.releases, row[1]])
    target.records.put(f"conditions {target.name}", own)
    # Taken-over conditions are dated in the runtime's own releases, which the signatures name.
    builds = [release.build for release in target.releases]
    for operator, interval, fields in (
        target.base.shared_conditions(target.settings.based_on or "") if target.base else ()
    ):
        by_operator.setdefault(operator, []).append((interval.mask(builds), dict(fields)))
    return by_operator


def put_parameters(target: TargetFiles) -> None:
    by_operator: dict[Operator, list[list[object]]] = {}
    for entry in target.entries(models.ParametersEntry):
        for position, form in enumerate(entry.model.forms):
            if not all(map(_PARAMETER.fullmatch, form.split(", "))):
                entry.report("bad-value", "write parameters as 'in X:T, out Y:T'.", "forms", position)
        whole = ", ".join(entry.model.forms)
        if whole.count(", ") < len(entry.model.forms) and whole.startswith("in ") and ", out " in whole:
            entry.report("bad-value", f'a comma ends a form that is not in quotes. Write forms: ["{whole}"]', "forms")
        mask = release_mask(entry, entry.model.releases, target.release_names)
        by_operator.setdefault(entry.operator(entry.model.op), []).append([mask, entry.model.forms])
    for operator, rows in by_operator.items():
        target.records.put(f"parameters {target.name} {operator.domain} {operator.name}", rows)
