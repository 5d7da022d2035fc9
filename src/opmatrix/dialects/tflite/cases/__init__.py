"""Valid nodes of TFLite's operators, and the models that try them."""

from collections.abc import Sequence
from dataclasses import replace

from ....catalog.signature import Signature
from ....catalog.types import parse_type
from ....trials.forms import CaseContext, Questions, by_operator, holds
from ..operators import TFLITE
from .forms import HANDLES, USUAL, Form, Operand, operand_of, over, quantised
from .models import arguments_of, build_trial, spelt_out
from .recipes import arithmetic, networks, programs, recurrent, shapes

__all__ = ["arguments_of", "build_trial", "can_exist", "forms_for", "spelt_out", "type_questions"]

RECIPES = by_operator(TFLITE.default_domain, *(f.RECIPES for f in (arithmetic, networks, programs, recurrent, shapes)))
RECIPES |= by_operator(str(TFLITE.custom_domain), programs.CUSTOM)
ASKED = by_operator(TFLITE.default_domain, networks.ASKED, programs.ASKED, recurrent.ASKED)
ASKED |= by_operator(str(TFLITE.custom_domain), programs.CUSTOM_ASKED)


def can_exist(context: CaseContext) -> bool:
    return True


def forms_for(signature: Signature) -> Sequence[Form]:
    """Return the recipe, and then forms with scales and zero points that a converter would not choose."""
    forms: Sequence[Form] = RECIPES.get(signature.operator, ())
    plain = next((form for form in forms if not form.tests), None)
    has_data = any(argument.type == "T" for argument in signature.inputs)
    if plain is None or not (has_data and plain.results) or plain.around or _has_subgraph(plain):
        return forms
    inputs = tuple(given and _shifted(given) for given in map(operand_of, plain.inputs))
    shifted = replace(plain, inputs=inputs, results=tuple(map(_shifted, plain.results)), name="zero points")
    others = [shifted.when(holds("T", "qint16"))]
    first, *rest = plain.results
    if first.grid is USUAL and signature.outputs[0].type == "T":
        rescaled = plain.to(replace(first, grid=over(-10, 12)), *rest)
        others.append(rescaled.when(quantised("T")).called("another output scale"))
    return [*forms, *others]


def type_questions(signature: Signature) -> Questions | None:
    """Return the types worth trying, since a signature allows nearly all, and the combinations that a form pins."""
    forms, named = RECIPES.get(signature.operator), ASKED.get(signature.operator, {})
    if not forms:
        return None
    used = {argument.type for argument in arguments_of(forms[0], signature)}
    crossed = {
        key: frozenset(map(parse_type, named[key].split())) & allowed if key in named else allowed - HANDLES
        for key, allowed in sorted(signature.types.items())
        if key in named or key in used
    }
    return Questions(crossed, [form.pinned for form in forms if form.pinned])


def _has_subgraph(form: Form) -> bool:
    return any("subgraph" in name for name in form.named)


def _shifted(operand: Operand) -> Operand:
    """Weights and biases keep their own grids."""
    if operand.constant and operand.grid is not USUAL:
        return operand
    return replace(operand, grid=lambda value: operand.grid(value)._replace(zero_point=50))
