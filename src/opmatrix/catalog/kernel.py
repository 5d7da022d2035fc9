"""A kernel: one declaration that a node must fit whole."""

from collections.abc import Mapping
from typing import NamedTuple

from ..messages.errors import Location
from .boxes import Box
from .conditions import Condition
from .dialects import dialect_of
from .signature import Operator, Signature
from .types import ABSENT, TypeSet
from .versions import OPEN, OpsetRange

NOT_PROBED = "Not probed."


class Kernel(NamedTuple):
    operator: Operator
    opsets: OpsetRange
    types: Mapping[str, TypeSet | None]  # None, like a key left out, takes all that the signature allows
    conditions: tuple[Condition, ...] = ()
    note: str | None = None
    location: Location | None = None
    unknown: str | None = None  # if it is no kernel, but marks the nodes about which nothing is known: why

    def serves(self, version: int, opset: int, *, open_is_exact: bool) -> bool:
        """Say whether it serves a model at `opset`, where the operator is at `version`.

        Under ONNX Runtime's rule, `open_is_exact`, only the version counts and ``13+`` is version 13 alone.
        """
        if dialect_of(self.operator.domain).literal_versions:
            return self.opsets.holds(opset)
        if open_is_exact:
            return version == self.opsets.first or (self.opsets.last != OPEN and self.opsets.holds(version))
        return self.opsets.first <= opset and version <= self.opsets.last

    def box(self, signature: Signature) -> Box | None:
        """Return the combinations that both it and the signature allow, by constraint in order of name."""
        taken = {}
        for key, allowed in signature.allowed.items():
            declared = self.types.get(key)
            taken[key] = allowed if declared is None else allowed & declared
            if not taken[key]:
                if not signature.may_omit(key):
                    return None
                taken[key] = frozenset([ABSENT])
        return tuple(taken[key] for key in sorted(signature.types))
