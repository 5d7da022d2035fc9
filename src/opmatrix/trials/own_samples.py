"""The forms of an operator whose reference is the user's: the samples beside its function."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from ..catalog.signature import Argument, Signature
from ..messages.errors import OpmatrixError, did_you_mean
from ..messages.wording import series
from ..reference.implementations import own_implementation_of
from ..reference.own import OwnImplementation, Sample, shown
from .case import Trial, WrongReferenceError
from .forms import PLAIN_SHAPE, CaseContext, Form, form, typed


def own_forms(signature: Signature, usual: Sequence[Form]) -> Sequence[Form]:
    """Return the usual forms, unless the user's reference says otherwise."""
    own = own_implementation_of(signature)
    if own is None:
        return usual
    forms = [_form(signature, sample, f"sample {n}") for n, sample in enumerate(own.samples, start=1)] or usual
    changed = {"tolerance": own.tolerance, "random": own.random or None}
    return [each.compared(**{key: value for key, value in changed.items() if value is not None}) for each in forms]


def _form(signature: Signature, sample: Sample, name: str) -> Form:
    inputs = [described for argument in signature.inputs for described in _inputs(argument, sample)]
    while inputs and inputs[-1] is None:
        inputs.pop()
    names = {argument.name for argument in signature.inputs}
    attributes = {key: list(v) if isinstance(v, tuple) else v for key, v in sample.items() if key not in names}
    outputs = attributes.pop("output_count", 0)
    return form(*inputs, **attributes).called(name).giving(outputs if isinstance(outputs, int) else 0)


def _inputs(argument: Argument, sample: Sample) -> list[object]:
    if argument.name not in sample:
        return [None if argument.optional else PLAIN_SHAPE]
    given = sample[argument.name]
    each = given if argument.variadic and isinstance(given, list) else [given]
    return [typed(argument.name, v) if isinstance(v, np.ndarray) and not argument.mixed else v for v in each]


def sample_faults(own: OwnImplementation, signatures: list[Signature]) -> Iterator[str]:
    """A sample need fit only one of the versions that its function serves."""
    for number, sample in enumerate(own.samples, start=1):
        faults = [next(_faults(sample, signature), None) for signature in signatures]
        if faults and all(faults):
            yield f"sample {number} of {signatures[-1]} {faults[-1]}"


def _faults(sample: Sample, signature: Signature) -> Iterator[str]:
    inputs = {argument.name: argument for argument in signature.inputs}
    known = [*inputs, *signature.attributes]
    for name, given in sample.items():
        if name in inputs:
            each = given if inputs[name].variadic and isinstance(given, list) else [given]
            if not all(_is_input(value) or (value is None and inputs[name].optional) for value in each):
                yield f"gives {name} as {given!r:.60}. Give a shape, as in (2, 3), or values, as in [0.5, 2]."
        elif name in signature.attributes:
            if not signature.attributes[name].takes(
                given.tolist() if isinstance(given, np.ndarray | np.generic) else given
            ):
                yield f"gives {name} as {given!r:.60}, and it is of type {signature.attributes[name]}."
        elif name != "output_count":
            hint = did_you_mean(str(name), known) or f" It has {series(known) or 'none'}."
            yield f"names '{name}', which is no input or attribute.{hint}"
    for name, attribute in signature.attributes.items():
        if attribute.required and name not in sample:
            yield f"lacks the attribute {name}, which is required."


def _is_input(given: object) -> bool:
    if isinstance(given, tuple):
        return all(isinstance(size, int) and size >= 0 for size in given)
    try:
        return np.asarray(given).dtype.kind != "O" or isinstance(given, np.ndarray)
    except ValueError:
        return False


def build_own(build: Callable[[CaseContext, Form], Trial], context: CaseContext, sample: Form) -> Trial:
    """A reference that fails on a node which it was said to take is the user's to mend, and no reason to skip."""
    try:
        return build(context, sample)
    except WrongReferenceError as error:
        own = own_implementation_of(context.signature)
        assert own, "only these are built so"
        if error.is_refusal:
            raise
        place = shown(own.location)
        lead = "" if place.file in error.cause else f"{place}: "
        hint = "" if own.samples else f"\nIf no valid node has such inputs, give samples=[...] at {place}."
        raise OpmatrixError(f"{lead}{error.cause}{hint}") from None
