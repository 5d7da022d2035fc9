"""Types that the signature allows and no kernel takes."""

from collections.abc import Iterator

from ...catalog.signature import Operator
from ...catalog.target import Target
from ..findings import Finding
from .types_by_opset import TypesByOpset

RULE = "missing-types"


def findings(target: Target, operator: Operator) -> Iterator[Finding]:
    if not target.dialect.checks_signatures:  # then a signature allows nearly every type, and promises none
        return iter(())
    found = TypesByOpset()
    for opsets, matcher in target.spans(operator):
        for key, allowed in matcher.signature.types.items() if matcher.offers else ():
            missing = frozenset(type_ for type_ in allowed if not matcher.candidates({key: type_}))
            found.add(key, missing, opsets, matcher.kernels[0])
    return found.findings(RULE, f"{operator} has no kernel for types that its signature allows", target.dialect)
