"""What conditions can ask about a node while it runs."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from ..catalog.derived import derive, is_derived
from ..catalog.facts import OWN_TYPE, Fact, Missing
from ..catalog.question import attribute_value
from ..catalog.signature import Signature
from ..graph.model import Declaration, Quantization
from ..values import Site, Value, type_of

_OF_ARRAYS = {"rank": "ndim", "shape": "shape", "size": "size"}


class Call(NamedTuple):
    """A node with its values. It has no outputs until they are computed."""

    signature: Signature
    attributes: Mapping[str, object]
    site: Site | None
    inputs: Sequence[Value]
    outputs: Sequence[Value]
    output_count: int

    def fact(self, fact: Fact) -> object:
        signature = self.signature
        if fact.kind == "attribute":
            return attribute_value(signature, self.attributes, fact.subject)
        if is_derived(fact):
            return derive(fact, signature, self.fact)
        if fact.kind in ("input count", "output count"):
            return len(self.inputs) if fact.kind == "input count" else self.output_count
        declared = (self.site.inputs, self.site.outputs) if self.site else ((), ())
        sides = zip((signature.inputs, signature.outputs), (self.inputs, self.outputs), declared, strict=True)
        for arguments, values, declarations in sides:
            for position, argument in enumerate(arguments):
                if argument.name == signature.argument_named(fact.subject) and (values is self.inputs or values):
                    declaration = declarations[position] if position < len(declarations) else Declaration("")
                    return _fact_of(values[position] if position < len(values) else None, declaration, fact.kind)
        return Missing.UNKNOWN


def _fact_of(value: Value, declared: Declaration, kind: str) -> object:
    if kind == "present":
        return value is not None
    if not isinstance(value, np.ndarray) or kind == "constant":
        return Missing.ABSENT if value is None else Missing.UNKNOWN
    if kind == OWN_TYPE:
        return declared.type or type_of(value)
    if kind in _OF_ARRAYS or kind == "values":
        return value.ravel().tolist() if kind == "values" else getattr(value, _OF_ARRAYS[kind])
    scales, zero_points, *_ = declared.quantization or Quantization((), ())
    if kind == "scale count":
        return len(scales)
    numbers = {"scale": scales, "zero point": zero_points}.get(kind)
    return Missing.UNKNOWN if numbers is None else numbers[0] if len(numbers) == 1 else 0
