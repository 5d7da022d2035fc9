"""The functions in ops/, which are loaded by name: that folder is only part of the package once built."""

import importlib
import pkgutil
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, Protocol

from ..catalog.signature import Operator, Signature
from ..catalog.versions import OpsetRange

OUTPUT_COUNT = "output_count"
MEANINGLESS_ATTRIBUTES = frozenset(["consumed_inputs"])  # a hint for in-place computing, in opsets before 6


class Implementation(Protocol):
    """What `ops.registration.kernel` records."""

    @property
    def versions(self) -> OpsetRange: ...
    @property
    def function(self) -> Callable[..., Any]: ...
    @property
    def wide(self) -> bool: ...
    @property
    def random(self) -> bool: ...


@cache
def implementations() -> Mapping[Operator, Sequence[Implementation]]:
    package = importlib.import_module("opmatrix.ops")
    for module in pkgutil.walk_packages(package.__path__, "opmatrix.ops."):
        importlib.import_module(module.name)
    registered: Mapping[Operator, Sequence[Implementation]] = package.registration.IMPLEMENTATIONS
    return registered


def implementation_of(signature: Signature) -> Implementation | None:
    candidates = implementations().get(signature.operator, ())
    return next((found for found in candidates if found.versions.holds(signature.version)), None)
