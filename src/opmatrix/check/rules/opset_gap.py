"""Opsets that have no kernel, although an earlier one does."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from ...catalog.provider import Span
from ...catalog.signature import Operator
from ...catalog.target import Target
from ...catalog.versions import OpsetRange
from ..findings import Finding
from .stale_range import ends_stale

RULE = "opset-gap"


def findings(target: Target, operator: Operator) -> Iterator[Finding]:
    spans = [span for span in target.spans(operator) if not span.matcher.signature.deprecated]
    runs = [list(run) for _, run in groupby(spans, key=_is_served)]
    if target.dialect.literal_versions and runs and not _is_served(runs[-1][-1]):
        runs.pop()  # the versions after a kernel's last need not exist
    word = target.dialect.version_word
    for served, gap in pairwise(runs):
        if _is_served(last := served[-1]) and not ends_stale(target, last, gap[0]):
            opsets = OpsetRange(gap[0].opsets.first, gap[-1].opsets.last)
            message = f"{operator} has a kernel at {word} {last.opsets.last}, and none at {word} {opsets}."
            kernel = (last.matcher.kernels or [last.matcher.unknown[0].kernel])[0]
            yield Finding(RULE, message, operator, kernel.location, [opsets])


def _is_served(span: Span) -> bool:
    return bool(span.matcher.offers or span.matcher.unknown)
