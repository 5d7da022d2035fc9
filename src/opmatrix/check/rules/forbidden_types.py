"""Types that a kernel lists and its signature forbids, so that no model can reach them."""

from collections.abc import Iterator

from ...catalog.signature import Operator
from ...catalog.target import Target
from ...catalog.types import ABSENT
from ..findings import Finding
from .types_by_opset import TypesByOpset

RULE = "forbidden-types"


def findings(target: Target, operator: Operator) -> Iterator[Finding]:
    found = TypesByOpset()
    for kernel in target.kernels(operator):
        served = [matcher for _, matcher in target.spans(operator) if kernel in matcher.kernels]
        for key, types in kernel.types.items() if served else ():
            allowed = (matcher.allowed.get(key, ()) for matcher in served)
            found.add(key, (types or frozenset()).difference([ABSENT], *allowed), kernel.opsets, kernel)
    return found.findings(RULE, f"{operator} lists types that its signature forbids", target.dialect)
