"""Opsets that have no kernel, although an earlier one does."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from ...catalog.signature import Operator
from ...catalog.target import Target
from ...catalog.versions import OpsetRange
from ..findings import Finding
from .stale_range import ends_stale

RULE = "opset-gap"


def findings(target: Target, operator: Operator) -> Iterator[Finding]:
    spans = [span for span in target.spans(operator) if not span.matcher.signature.deprecated]
    runs = [list(run) for _, run in groupby(spans, key=lambda span: bool(span.matcher.offers))]
    for served, gap in pairwise(runs):
        if served[-1].matcher.offers and not ends_stale(target, served[-1], gap[0]):
            opsets = OpsetRange(gap[0].opsets.first, gap[-1].opsets.last)
            message = f"{operator} has a kernel at opset {served[-1].opsets.last}, and none at opset {opsets}."
            yield Finding(RULE, message, operator, served[-1].matcher.kernels[0].location, [opsets])
