"""An open range that the operator's next version has left behind."""

import itertools
from collections.abc import Iterator

from ...catalog.provider import Span
from ...catalog.signature import Operator
from ...catalog.target import Target
from ...catalog.versions import OPEN
from ..findings import Finding

RULE = "stale-range"


def ends_stale(target: Target, span: Span, following: Span) -> bool:
    is_open = any(kernel.opsets.last == OPEN for kernel in span.matcher.kernels)
    return target.profile.open_is_exact and is_open and not following.matcher.kernels


def findings(target: Target, operator: Operator) -> Iterator[Finding]:
    spans = target.spans(operator)
    for span, following in itertools.pairwise(spans):
        if ends_stale(target, span, following) and not following.matcher.signature.deprecated:
            kernel = next(kernel for kernel in span.matcher.kernels if kernel.opsets.last == OPEN)
            message = (
                f"{operator} is declared for {kernel.opsets}, which ends at opset {span.opsets.last}: "
                f"{following.matcher.signature} has no kernel."
            )
            yield Finding(RULE, message, operator, kernel.location, [following.opsets])
