"""Exact rewrites of one node. None knows what a target takes: each is tried, and the judge says whether it helps."""

from collections.abc import Iterator

from ...catalog.operators import SignatureView
from ...catalog.signature import Operator
from ..bodies import written_out
from . import forms, fusions, quantised, resizing, spelling, windows
from .table import ANY, Rewriter

_MODULES = forms, windows, resizing, quantised, spelling  # a change of form comes before a spelling in other operators


def rewriters(operator: Operator, view: SignatureView, *, is_fused: bool = False) -> Iterator[Rewriter]:
    """Yield those that may fit an operator, the one that changes least first."""
    for module in (forms, resizing, fusions) if is_fused else _MODULES:
        yield from (each for each in module.TABLE.rewriters if operator.name in each.ops or each.ops == ANY)
    words = "Write out the function that the standard defines it by."
    yield Rewriter("function-body", ANY, words, lambda node: written_out(node, view))
