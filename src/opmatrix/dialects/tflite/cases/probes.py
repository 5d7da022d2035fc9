"""The cases that find out which types a runtime supports."""

from collections.abc import Iterator
from functools import partial
from itertools import product

from ....catalog.boxes import Box
from ....catalog.signature import Signature
from ....catalog.target import Target
from ....catalog.types import ABSENT, parse_type, type_order
from ....trials.case import Case, untried
from ....trials.forms import CaseContext
from . import ASKED, RECIPES
from .forms import HANDLES, Form
from .models import arguments_of, build_trial


def asked_types(signature: Signature) -> Box:
    """Return the types that `questions` tries in every combination, by constraint in order of name."""
    used = _keys(RECIPES[signature.operator][0], signature)
    named = ASKED.get(signature.operator, {})
    return tuple(
        frozenset(map(parse_type, named[key].split())) & allowed
        if key in named
        else allowed - HANDLES
        if key in used
        else frozenset([ABSENT])
        for key, allowed in sorted(signature.types.items())
    )


def questions(target: Target, signature: Signature, version: int) -> Iterator[Case]:
    """One case for each combination worth asking about, in the first form that fits it."""
    forms, keys = RECIPES[signature.operator], sorted(signature.types)
    crossed = product(*(sorted(types, key=type_order) for types in asked_types(signature)))
    usual = ({key: t for key, t in zip(keys, types, strict=True) if t != ABSENT} for types in crossed)
    for types in (*usual, *(form.pinned for form in forms if form.pinned)):
        context = CaseContext(target, signature, version, types)
        form = next((f for f in forms if _keys(f, signature) <= types.keys() and f.fits(context)), None)
        build = partial(build_trial, context, form) if form else untried
        yield Case(signature, version, types, "", build)


def _keys(form: Form, signature: Signature) -> set[str]:
    return {argument.type for argument in arguments_of(form, signature)} & signature.types.keys()
