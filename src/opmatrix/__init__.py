"""Which operator runs on which ML runtime, in which versions, for which types and under which conditions."""

from importlib import import_module
from typing import TYPE_CHECKING

from .messages.errors import NotFoundError, OpmatrixError, RefusedError, RegistryError, RunError
from .system import locations

if TYPE_CHECKING:
    from .catalog.answer import Answer, Verdict
    from .catalog.registry import Registry
    from .catalog.target import Target
    from .comparing.comparer import compare
    from .comparing.report import Comparison
    from .fixing.fixer import fix
    from .fixing.outcome import Outcome
    from .project.references import load_project
    from .reference.node_context import Quantized
    from .reference.own import kernel
    from .reference.session import Session, call, run
    from .scanning.report import Report
    from .scanning.scanner import scan
    from .spec.index import load

__all__ = [
    "Answer",
    "Comparison",
    "NotFoundError",
    "OpmatrixError",
    "Outcome",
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
    "compare",
    "fix",
    "kernel",
    "load",
    "load_project",
    "run",
    "scan",
]

if locations.IN_CHECKOUT:
    __path__.append(locations.ROOT)  # makes the repository's ops/ importable as opmatrix.ops

_IMPORTED_ON_USE = {
    **dict.fromkeys(["Answer", "Verdict"], ".catalog.answer"),
    **dict.fromkeys(["Session", "call", "run"], ".reference.session"),
    "Comparison": ".comparing.report",
    "Outcome": ".fixing.outcome",
    "Quantized": ".reference.node_context",
    "Registry": ".catalog.registry",
    "Report": ".scanning.report",
    "Target": ".catalog.target",
    "kernel": ".reference.own",
    "compare": ".comparing.comparer",
    "fix": ".fixing.fixer",
    "load": ".spec.index",
    "load_project": ".project.references",
    "scan": ".scanning.scanner",
}


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """A program waits only for the parts that it uses. NumPy alone takes longer to import than a query takes."""
        if name not in _IMPORTED_ON_USE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(_IMPORTED_ON_USE[name], __name__), name)
        return globals()[name]
