"""One registry folder in compiled form: JSON records by key, each decoded when it is first needed.

`spec.compiler` writes the records. A key's parts are joined by spaces:

    about                     the files, named type sets, signature sources and each source's newest opsets
    types N                   a set of types
    operator NAME             the signatures of that name, by domain
    bodies DOMAIN NAME        its function bodies
    target NAME               a profile
    addition NAME             a profile of only what is added to a lower layer's target
    patches TARGET            by release, the versions that it is said to stand for
    conditions TARGET         the conditions that it states apart from its kernels
    kernels TARGET DOMAIN NAME
    parameters TARGET DOMAIN NAME

A fact's `releases` is a number with one bit for each release, oldest first, in which it holds.
"""

import json
import os
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from ..messages.errors import Location
from .bodies import Body, BodyNode
from .conditions import Clause, Condition
from .kernel import Kernel
from .profile import Delegation, DynamicOutput, Habit, Link, OptimiserFault, Profile, Release, Variation, Waiver
from .signature import Argument, Attribute, Operator, Signature
from .types import TypeSet
from .versions import Interval, OpsetRange


class RegistryLayer:
    def __init__(self, records: Mapping[bytes, bytes], folder: str) -> None:
        self.records = records
        self.folder = folder
        self._decoded: dict[str, Any] = {}
        self._type_sets: dict[int, TypeSet] = {}
        self._profiles: dict[str, Profile] = {}
        self._signatures: dict[Operator, list[tuple[Mapping[str, int], Signature]]] = {}
        self._bodies: dict[Operator, list[Body]] = {}
        self._names: dict[str, list[str]] = {}
        about = self._record("about")
        self._files: list[str] = about["files"]
        self.sources: dict[str, list[str]] = about["sources"]
        self.newest_opsets: dict[str, dict[str, int]] = about["newest_opsets"]  # by source@release, then by domain

    def _record(self, key: str) -> Any:
        if key not in self._decoded:
            text = self.records.get(key.encode(errors="replace"))
            self._decoded[key] = text and json.loads(text)
        return self._decoded[key]

    def _names_after(self, prefix: str) -> list[str]:
        if prefix not in self._names:
            start = prefix.encode()
            self._names[prefix] = [key[len(start) :].decode() for key in self.records if key.startswith(start)]
        return self._names[prefix]

    def _type_set(self, number: int) -> TypeSet:
        if number not in self._type_sets:
            self._type_sets[number] = frozenset(self._record(f"types {number}"))
        return self._type_sets[number]

    @cached_property
    def _paths(self) -> list[str]:
        return [os.path.join(self.folder, name) for name in self._files]

    def _location(self, place: list[int]) -> Location:
        return Location(self._paths[place[0]], place[1], place[2])

    def named_sets(self) -> dict[str, TypeSet]:
        return {name: self._type_set(number) for name, number in self._record("about")["type_sets"].items()}

    def target_names(self) -> list[str]:
        """Return the targets that it declares or adds to."""
        return self.declared_targets() + self._names_after("addition ")

    def declared_targets(self) -> list[str]:
        return self._names_after("target ")

    def operator_names(self) -> list[str]:
        return self._names_after("operator ")

    def domains_of(self, name: str) -> list[str]:
        return list(self._record(f"operator {name}") or ())

    def profile(self, name: str) -> Profile | None:
        return self._profile(f"target {name}")

    def addition(self, name: str) -> Profile | None:
        return self._profile(f"addition {name}")

    def _profile(self, key: str) -> Profile | None:
        record = self._record(key)
        if record and key not in self._profiles:
            waivers = (
                Waiver(rule, tuple(Operator(*op) for op in ops), why, Interval(*held), self._location(at), tuple(cases))
                for rule, ops, why, held, at, cases in record["waivers"]
            )
            decoded = {
                **{name: tuple(record[name]) for name in ("folds", "removes", "refused_types")},
                "habits": tuple(Habit(id, Interval(*held), tuple(ops)) for id, held, ops in record["habits"]),
                "faults": tuple(
                    OptimiserFault(
                        [Link([Operator(*op) for op in ops], *more) for ops, *more in chain], Interval(*held), *rest
                    )
                    for chain, held, *rest in record["faults"]
                ),
                "delegation": record["delegation"] and Delegation(*record["delegation"]),
                "dynamic_outputs": tuple(
                    DynamicOutput(tuple(ops), tuple(sized_by), tuple(map(Clause.parse, guards)), *rest)
                    for ops, sized_by, guards, *rest in record["dynamic_outputs"]
                ),
                "releases": tuple(Release(**release) for release in record["releases"]),
                "waivers": tuple(waivers),
                "variations": tuple(Variation(d, tuple(ops), t, why) for d, ops, t, why in record["variations"]),
                "location": self._location(record["location"]),
            }
            self._profiles[key] = Profile(**record | decoded)
        return self._profiles.get(key)

    def patches(self, target: str) -> dict[str, list[str]]:
        return self._record(f"patches {target}") or {}

    def operators_with_kernels(self, target: str, release_bit: int) -> list[Operator]:
        declared = (Operator(*key.split(" ")) for key in self._names_after(f"kernels {target} "))
        return sorted(op for op in declared if any(row[0] & release_bit for row in self._kernel_rows(target, op)))

    def _kernel_rows(self, target: str, operator: Operator) -> list[Any]:
        return self._record(f"kernels {target} {operator.domain} {operator.name}") or []

    def kernels(self, target: str, operator: Operator, release_bit: int) -> list[Kernel]:
        return [
            Kernel(
                operator,
                OpsetRange(first, last),
                {key: None if number is None else self._type_set(number) for key, number in types.items()},
                tuple(Condition.parse(*row[1:]) for row in conditions if row[0] & release_bit) if conditions else (),
                note,
                self._location(place),
                unknown,
            )
            for releases, first, last, types, conditions, note, place, unknown in self._kernel_rows(target, operator)
            if releases & release_bit
        ]

    def shared_conditions(self, target: str) -> list[Any]:
        """Return the conditions that a target states apart from its kernels, each with its operator and releases."""
        return self._record(f"conditions {target}") or []

    def signatures(self, operator: Operator) -> list[tuple[Mapping[str, int], Signature]]:
        """Return each signature with its releases by source. One written by hand has no source."""
        if operator not in self._signatures:
            rows = (self._record(f"operator {operator.name}") or {}).get(operator.domain, ())
            self._signatures[operator] = [(sources, self._signature(operator, row)) for sources, *row in rows]
        return self._signatures[operator]

    def _signature(self, operator: Operator, row: list[Any]) -> Signature:
        version, inputs, outputs, types, attributes, deprecated, function_from, place = row
        return Signature(
            operator,
            version,
            tuple(Argument(*argument) for argument in inputs),
            tuple(Argument(*argument) for argument in outputs),
            {key: self._type_set(number) for key, number in types.items()},
            {
                name: Attribute(kind, required, tuple(default) if isinstance(default, list) else default)
                for name, (kind, required, default) in attributes.items()
            },
            deprecated,
            function_from,
            location=self._location(place),
        )

    def profile_record(self, target: str) -> dict[str, Any]:
        """Return a profile as it is stored, for another target to take parts of it over."""
        record: dict[str, Any] = self._record(f"target {target}")
        return record

    def bodies(self, operator: Operator) -> list[Body]:
        if operator not in self._bodies:
            self._bodies[operator] = [
                Body(OpsetRange(*versions), opset, static, tuple(map(BodyNode.parse, nodes)))
                for versions, opset, static, nodes in self._record(f"bodies {operator.domain} {operator.name}") or ()
            ]
        return self._bodies[operator]

    def listed_parameters(self, target: str, operator: Operator, release_bit: int) -> list[str] | None:
        """Return a document's Parameters column, where it was recorded because the signatures say otherwise."""
        rows = self._record(f"parameters {target} {operator.domain} {operator.name}") or ()
        return next((forms for releases, forms in rows if releases & release_bit), None)
