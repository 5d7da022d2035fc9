"""One registry folder in compiled form: JSON records by key, each decoded when it is first needed.

`spec.compiler` writes the records. A key's parts are joined by spaces:

    about                     the files, named type sets, signature sources and each source's newest opsets
    types ID                  a set of types
    operator NAME             the signatures of that name, by domain
    domain NAME               the dialect that it belongs to, if that is one of a registry's own
    bodies DOMAIN NAME        its function bodies
    target NAME               a profile
    addition NAME             a profile of only what is added to a lower layer's target
    patches TARGET            by release, the versions that it is said to stand for
    conditions TARGET         the conditions that it states apart from its kernels
    unprobed TARGET           by operator, the opsets that were not probed. "" is for any operator that it lacks.
    slips TARGET              faults that format 1 let pass, for `check` to report
    kernels TARGET DOMAIN NAME
    parameters TARGET DOMAIN NAME

A fact's `releases` is a number with one bit for each release, oldest first, in which it holds.
"""

import json
import os
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from ..messages.errors import Location, Problem
from .bodies import Body, BodyNode
from .conditions import Condition
from .decoding import Decoders
from .kernel import NOT_PROBED, Kernel
from .profile import Profile
from .signature import Operator, Signature
from .types import TypeSet
from .versions import Interval, OpsetRange

_parse = json.JSONDecoder().raw_decode  # without the search for an encoding and for spaces

HeldSignatures = Sequence[tuple[Mapping[str, int], Signature]]
SharedConditions = Sequence[tuple[Operator, Interval, Mapping[str, Any]]]


class RegistryLayer:
    def __init__(self, records: Mapping[bytes, bytes], folder: str) -> None:
        self.records = records
        self.folder = folder
        self._record = cache(self._read)
        self._decoded: dict[str, Any] = {}
        self._names_after = cache(self._find_names)
        self.signatures = cache(self._read_signatures)
        about = self._record("about")
        self.sources: dict[str, list[str]] = about["sources"]
        self.newest_opsets: dict[str, dict[str, int]] = about["newest_opsets"]  # by source@release, then by domain
        self._path = cache(lambda number: os.path.join(folder, about["files"][number]))
        self._type_set = cache(lambda name: frozenset(self._record(f"types {name}")))
        self._decoders = Decoders({TypeSet: self._type_set, Location: self._location, BodyNode: BodyNode.parse})

    def _location(self, place: list[int]) -> Location:
        return tuple.__new__(Location, (self._path(place[0]), place[1], place[2]))

    def _read(self, key: str) -> Any:
        text = self.records.get(key.encode(errors="replace"))
        return text and _parse(text.decode())[0]

    def _decode(self, kind: object, stored: object) -> Any:
        decoder = stored and self._decoders[kind]
        return decoder(stored) if callable(decoder) else stored

    def _get(self, kind: object, key: str) -> Any:
        if key not in self._decoded:
            self._decoded[key] = self._decode(kind, self._read(key))
        return self._decoded[key]

    def _find_names(self, prefix: str) -> list[str]:
        start = prefix.encode()
        return [key[len(start) :].decode() for key in self.records if key.startswith(start)]

    def named_sets(self) -> dict[str, TypeSet]:
        return {name: self._type_set(stored) for name, stored in self._record("about")["type_sets"].items()}

    def target_names(self) -> list[str]:
        """Return the targets that it declares or adds to."""
        return self.declared_targets() + self._names_after("addition ")

    def declared_targets(self) -> list[str]:
        return self._names_after("target ")

    def operator_names(self) -> list[str]:
        return self._names_after("operator ")

    def domains_of(self, name: str) -> list[str]:
        return list(self._record(f"operator {name}") or ())

    def dialect_with(self, domain: str) -> str | None:
        return self._record(f"domain {domain}") or None

    def dialects(self) -> set[str]:
        return {self._record(f"domain {domain}") for domain in self._names_after("domain ")}

    def profile(self, name: str, kind: str = "target") -> Profile | None:
        """Return a target's profile or, as the kind "addition", what this layer adds to it."""
        profile: Profile | None = self._get(Profile, f"{kind} {name}")
        return profile

    def slips(self, target: str) -> Sequence[Problem]:
        return self._get(Sequence[Problem], f"slips {target}") or ()

    def patches(self, target: str) -> dict[str, list[str]]:
        return self._record(f"patches {target}") or {}

    def operators_with_kernels(self, target: str, release_bit: int) -> list[Operator]:
        rows = ((key, self._record(f"kernels {target} {key}")) for key in self._names_after(f"kernels {target} "))
        return sorted(Operator(*key.split(" ")) for key, own in rows if any(row[0] & release_bit for row in own))

    def _rows(self, kind: str, target: str, operator: Operator) -> list[Any]:
        return self._record(f"{kind} {target} {operator.domain} {operator.name}") or []

    def kernels(self, target: str, operator: Operator, release_bit: int) -> list[Kernel]:
        return [
            Kernel(
                operator,
                tuple.__new__(OpsetRange, opsets),
                {key: stored and self._type_set(stored) for key, stored in types.items()},
                tuple(Condition.parse(**fields) for held, fields in when if held & release_bit) if when else (),
                note,
                self._location(place),
                unknown,
            )
            for releases, opsets, types, when, note, place, unknown in self._rows("kernels", target, operator)
            if releases & release_bit
        ]

    def unprobed(self, target: str, operator: Operator, release_bit: int) -> list[Kernel]:
        """Return marks for the opsets at which a probed release was not asked about an operator at all."""
        by_operator = self._record(f"unprobed {target}")
        if not by_operator:
            return []
        rows = by_operator.get(" ".join(operator), by_operator[""])
        held = (OpsetRange(*opsets) for releases, opsets in rows if releases & release_bit)
        return [Kernel(operator, opsets, {}, unknown=NOT_PROBED) for opsets in held]

    def shared_conditions(self, target: str) -> SharedConditions:
        """Return the conditions that a target states apart from its kernels, each with its operator and releases."""
        return self._get(SharedConditions, f"conditions {target}") or ()

    def _read_signatures(self, operator: Operator) -> HeldSignatures:
        """Return each signature with its releases by source. One written by hand has no source."""
        return (
            self._decode(HeldSignatures, (self._record(f"operator {operator.name}") or {}).get(operator.domain)) or ()
        )

    def bodies(self, operator: Operator) -> Sequence[Body]:
        return self._get(Sequence[Body], f"bodies {operator.domain} {operator.name}") or ()

    def listed_parameters(self, target: str, operator: Operator, release_bit: int) -> list[str] | None:
        """Return a document's Parameters column, where it was recorded because the signatures say otherwise."""
        return next((forms for held, forms in self._rows("parameters", target, operator) if held & release_bit), None)
