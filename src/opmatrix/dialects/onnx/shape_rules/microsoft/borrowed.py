"""Lets an operator that is a standard one with extras use that one's rules."""

from collections.abc import Sequence

from .....catalog.signature import Operator, at_place
from .....graph.dimensions import Dims
from .....graph.operands import Known, MisfitError, Operands
from ...compiled import infer_outputs
from .. import rules_for

_EXTRAS = ("activation", "activation_params", "channels_last")


def shape_as(node: Operands, op: str, version: int, positions: Sequence[int], type_: str | None = None) -> Dims | None:
    """Return the first output's shape, for the standard operator on these inputs, in this type if one is given."""
    positions = [n for n in positions if n < len(node.inputs)]
    signature = node.signature._replace(
        operator=Operator("ai.onnx", op),
        version=version,
        inputs=tuple(at_place(node.signature.inputs, n) for n in positions),
        attributes={name: each for name, each in node.signature.attributes.items() if name not in _EXTRAS},
    )
    types = [type_ or node.types[n] for n in positions]
    standard = Operands(signature, node.attributes, [node.inputs[n] for n in positions], types, node.output_types[:1])
    try:
        given = [outputs for rule in rules_for(signature.operator) if (outputs := rule(standard)) is not None]
        output = next(iter(given[0] if given else infer_outputs(standard) or ()), None)
    except MisfitError as misfit:
        misfit.inputs = [positions[n] for n in misfit.inputs]
        raise
    return output.shape if isinstance(output, Known) else None if output is None else tuple(output)
