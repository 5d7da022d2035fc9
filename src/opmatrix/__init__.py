"""Which operator runs on which ML runtime, in which versions, for which types and under which conditions."""

from typing import TYPE_CHECKING

from .catalog.answer import Answer, Verdict
from .catalog.registry import Registry
from .catalog.target import Target
from .messages.errors import NotFoundError, OpmatrixError, RefusedError, RegistryError, RunError
from .spec.index import load
from .system import locations

if TYPE_CHECKING:
    from .reference.node_context import Quantized
    from .reference.session import Session, call, run
    from .scanning.report import Report
    from .scanning.scanner import scan

__all__ = [
    "Answer",
    "NotFoundError",
    "OpmatrixError",
    "Quantized",
    "RefusedError",
    "Registry",
    "RegistryError",
    "Report",
    "RunError",
    "Session",
    "Target",
    "Verdict",
    "call",
    "load",
    "run",
    "scan",
]

if locations.IN_CHECKOUT:
    __path__.append(locations.ROOT)  # makes the repository's ops/ importable as opmatrix.ops

_IMPORTED_ON_USE = {
    **dict.fromkeys(["Session", "call", "run"], ".reference.session"),
    "Quantized": ".reference.node_context",
    "scan": ".scanning.scanner",
    "Report": ".scanning.report",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """NumPy takes longer to import than a query takes to answer."""
        if name not in _IMPORTED_ON_USE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from importlib import import_module

        return getattr(import_module(_IMPORTED_ON_USE[name], __name__), name)
