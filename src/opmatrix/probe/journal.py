"""The operators that a probe has finished, kept so that it can go on after an interruption."""

import json
import os
from collections.abc import Mapping
from typing import Any

from ..catalog.kernel import Kernel
from ..catalog.signature import Operator
from ..catalog.versions import OpsetRange
from ..spec import cache
from ..system import locations
from .lessons import Lesson
from .study import Findings

_CODE = ("probe", "trials")


class Journal:
    """It is named by all that the findings depend on, so that another backend or release never meets them."""

    def __init__(self, *inputs: object) -> None:
        folders = [os.path.join(locations.PACKAGE, name) for name in _CODE]
        self._digest = cache.digest_of_code(repr(inputs), folders)
        self._rows: list[Any] = json.loads(cache.read(self._digest) or b"[]")
        self.finished: Mapping[Operator, Findings] = {found.operator: found for found in map(_decoded, self._rows)}

    def add(self, findings: Findings) -> None:
        kernels = [
            [k.opsets, {key: sorted(t or ()) for key, t in k.types.items()}, k.unknown] for k in findings.kernels
        ]
        self._rows.append([findings.operator, kernels, findings.lessons, findings.cases])
        cache.write(self._digest, json.dumps(self._rows).encode())

    def forget(self) -> None:
        cache.forget(self._digest)


def _decoded(row: Any) -> Findings:
    name, entries, lessons, cases = row
    operator = Operator(*name)
    kernels = [
        Kernel(operator, OpsetRange(*opsets), {key: frozenset(t) for key, t in types.items()}, unknown=unknown)
        for opsets, types, unknown in entries
    ]
    return Findings(operator, kernels, [Lesson(*lesson) for lesson in lessons], cases)
