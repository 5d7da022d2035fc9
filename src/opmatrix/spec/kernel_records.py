"""Compiles a target's kernels, with the conditions on them."""

import re
from typing import Any

from ..catalog.conditions import Condition
from ..catalog.signature import Operator
from ..catalog.versions import Interval
from . import agreement, models
from .kernels import Declared, read_condition, read_kernel, release_mask
from .target_files import TargetFiles

_PARAMETER = re.compile(r"(in|out) [\w.\-]+:[\w(),.]+", re.ASCII)


def put_kernels(target: TargetFiles, shared: dict[Operator, list[list[Any]]]) -> None:
    by_operator: dict[Operator, list[Declared]] = {}
    for entry in target.entries(models.KernelEntry):
        declared = read_kernel(entry, target.release_names, target.type_lists)
        by_operator.setdefault(entry.operator(entry.model.op), []).append(declared)
    for operator, kernels in by_operator.items():
        rows = [row for declared in kernels for row in _kernel_rows(target, operator, declared, shared)]
        if len(kernels) > 1:
            agreement.check_conflicts(kernels, open_is_exact=target.exact)
        target.records.put(f"kernels {target.name} {operator.domain} {operator.name}", rows)


def _kernel_rows(
    target: TargetFiles, operator: Operator, declared: Declared, shared: dict[Operator, list[list[Any]]]
) -> list[list[object]]:
    entry, model = declared.entry, declared.entry.model
    signatures = target.signatures_in(operator, declared.releases or -1)
    served = agreement.covered(declared, signatures, open_is_exact=target.exact) if signatures else []
    if not signatures and model.imported:
        target.undefined.add(operator)
    elif not signatures:
        target.report_unknown(entry, operator, "op")
    elif not model.imported:
        agreement.check_kernel(declared, signatures, served)
    conditions = list(shared.get(operator, ()))
    for position, when in enumerate(model.when):
        if condition := read_condition(entry, when, ("when", position)):
            conditions.append(target.condition_row(entry, when, ("when", position)))
            target.check_options(entry, condition, ("when", position))
            if served:
                agreement.check_condition(entry, condition, served, ("when", position))
    agreement.check_condition_cost(entry, (Condition.parse(*row[1:]) for row in conditions), served)
    number = target.records.type_set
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


def shared_conditions(target: TargetFiles) -> dict[Operator, list[list[Any]]]:
    """Return the rows of the conditions that are stated apart from kernels."""
    by_operator: dict[Operator, list[list[Any]]] = {}
    own = []
    for entry in target.entries(models.SharedConditionEntry):
        operators = target.named_operators(entry)
        condition = read_condition(entry, entry.model)
        row = target.condition_row(entry, entry.model, ())
        if condition:
            target.check_options(entry, condition, ())
        for operator in operators if condition else ():
            if condition and (signatures := target.signatures_in(operator)):
                agreement.check_condition(entry, condition, signatures, ())
            by_operator.setdefault(operator, []).append(row)
            own.append([operator, entry.model.interval, row[1:]])
    target.records.put(f"conditions {target.name}", own)
    # Taken-over conditions are dated in the runtime's own releases, which the signatures name.
    builds = [release.build for release in target.releases]
    for operator, interval, fields in target.base.shared_conditions(target.setting("based_on")) if target.base else ():
        by_operator.setdefault(Operator(*operator), []).append([Interval(*interval).mask(builds), *fields])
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
        mask = release_mask(entry, entry.model.interval, target.release_names)
        by_operator.setdefault(entry.operator(entry.model.op), []).append([mask, entry.model.forms])
    for operator, rows in by_operator.items():
        target.records.put(f"parameters {target.name} {operator.domain} {operator.name}", rows)
