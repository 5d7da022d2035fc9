"""Forms that every operator gets: scales and zero points that a converter would not choose."""

from collections.abc import Sequence
from dataclasses import replace

from ...catalog.signature import Signature
from ..forms import holds
from .forms import USUAL, Form, Operand, operand_of, over, quantised


def with_other_grids(forms: Sequence[Form], signature: Signature) -> list[Form]:
    plain = next((form for form in forms if not form.tests), None)
    has_data = any(argument.type == "T" for argument in signature.inputs)
    if plain is None or not (has_data and plain.results) or plain.around or _has_subgraph(plain):
        return list(forms)
    inputs = tuple(given and _shifted(given) for given in map(operand_of, plain.inputs))
    shifted = replace(plain, inputs=inputs, results=tuple(map(_shifted, plain.results)), name="zero points")
    others = [shifted.when(holds("T", "qint16"))]
    first, *rest = plain.results
    if first.grid is USUAL and signature.outputs[0].type == "T":
        rescaled = plain.to(replace(first, grid=over(-10, 12)), *rest)
        others.append(rescaled.when(quantised("T")).called("another output scale"))
    return [*forms, *others]


def _has_subgraph(form: Form) -> bool:
    return any("subgraph" in name for name in form.named)


def _shifted(operand: Operand) -> Operand:
    """Weights and biases keep their own grids."""
    if operand.constant and operand.grid is not USUAL:
        return operand
    return replace(operand, grid=lambda site: operand.grid(site)._replace(zero_point=50))
