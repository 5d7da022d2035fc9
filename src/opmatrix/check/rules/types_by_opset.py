"""Gathers the types that a rule objects to into one finding for the operator."""

from collections.abc import Iterator

from ...catalog import boxes
from ...catalog.dialects import Dialect
from ...catalog.kernel import Kernel
from ...catalog.types import TypeSet
from ...catalog.versions import OpsetRange, join_ranges
from ..findings import Finding


class TypesByOpset:
    def __init__(self) -> None:
        self._types: dict[tuple[str, OpsetRange], TypeSet] = {}
        self._kernel: Kernel | None = None

    def add(self, key: str, types: TypeSet, opsets: OpsetRange, kernel: Kernel) -> None:
        if types:
            self._types[key, opsets] = self._types.get((key, opsets), types) | types
            self._kernel = kernel

    def findings(self, rule: str, lead: str, dialect: Dialect) -> Iterator[Finding]:
        ranges: dict[tuple[str, TypeSet], list[OpsetRange]] = {}
        for (key, opsets), types in self._types.items():
            ranges.setdefault((key, types), []).append(opsets)
        parts = [
            f"{boxes.describe([key], (types,))}{dialect.at(join_ranges(found))}"
            for (key, types), found in ranges.items()
        ]
        if self._kernel:
            everywhere = join_ranges(opsets for _, opsets in self._types)
            listed = [{key: types} for key, types in ranges]
            yield Finding(
                rule, f"{lead}: {'; '.join(parts)}.", self._kernel.operator, self._kernel.location, everywhere, listed
            )
