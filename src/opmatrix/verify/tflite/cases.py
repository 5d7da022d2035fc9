"""The cases that verify a target, and those that find out what a runtime supports."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import product

from ...catalog.boxes import Box
from ...catalog.provider import Span
from ...catalog.signature import Signature
from ...catalog.target import Target
from ...catalog.types import ABSENT, parse_type, type_order
from ..forms import Context
from ..labels import labels_of
from ..results import Case, Trial, untried
from ..selection import combinations, declared_spans
from .conditions import broken_conditions
from .forms import Form
from .grids import with_other_grids
from .models import arguments_of, build_trial
from .recipes import ASKED, RECIPES

NO_RECIPE = "No recipe makes a node of these types."
_HANDLES = frozenset(["tensor(resource)", "tensor(variant)"])  # only other nodes can make these


def cases(target: Target, ops: Sequence[str] = ()) -> list[Case]:
    """Each declared combination of types, in each form that fits it."""
    return [case for span in declared_spans(target, ops) for case in _cases_in(target, span)]


def _cases_in(target: Target, span: Span) -> Iterator[Case]:
    signature, version = span.matcher.signature, span.opsets.first
    forms = with_other_grids(RECIPES.get(signature.operator, ()), signature)
    labels = labels_of(forms, signature)
    listed: set[tuple[object, ...]] = set()
    for types in combinations(span.matcher):
        context = Context(target, signature, version, _present(types))
        fitting = [(form, label) for form, label in zip(forms, labels, strict=True) if _fits(form, context)]
        if not fitting:
            yield Case(signature, version, context.types, "", partial(untried, NO_RECIPE))
        for form, label in fitting:
            used = {key: types[key] for key in sorted(_keys(form, signature))}
            if (identity := (label, *used.items())) not in listed:
                listed.add(identity)
                yield Case(signature, version, used, label, partial(_judged, context._replace(types=used), form))


def _judged(context: Context, form: Form) -> Trial:
    trial = build_trial(context, form)
    return trial._replace(ruled_out_by=broken_conditions(context, trial.model))


def asked_types(signature: Signature) -> Box:
    """Return the types that `questions` tries in every combination, by constraint in order of name."""
    used = _keys(RECIPES[signature.operator][0], signature)
    named = ASKED.get(signature.operator, {})
    return tuple(
        frozenset(map(parse_type, named[key].split())) & allowed
        if key in named
        else allowed - _HANDLES
        if key in used
        else frozenset([ABSENT])
        for key, allowed in sorted(signature.types.items())
    )


def questions(target: Target, signature: Signature, version: int) -> Iterator[Case]:
    """One case for each combination worth asking about, in the first form that fits it."""
    forms, keys = RECIPES[signature.operator], sorted(signature.types)
    crossed = product(*(sorted(types, key=type_order) for types in asked_types(signature)))
    usual = (_present(dict(zip(keys, types, strict=True))) for types in crossed)
    for types in (*usual, *(form.pinned for form in forms if form.pinned)):
        context = Context(target, signature, version, types)
        form = next((form for form in forms if _fits(form, context)), None)
        build = partial(build_trial, context, form) if form else partial(untried, NO_RECIPE)
        yield Case(signature, version, types, "", build)


def _present(types: Mapping[str, str]) -> dict[str, str]:
    return {key: type_ for key, type_ in types.items() if type_ != ABSENT}


def _keys(form: Form, signature: Signature) -> set[str]:
    return {argument.type for argument in arguments_of(form, signature)} & signature.types.keys()


def _fits(form: Form, context: Context) -> bool:
    if form.pinned:
        return form.pinned == context.types
    is_makeable = _HANDLES.isdisjoint(context.types.values())
    return is_makeable and context.passes(*form.tests) and _keys(form, context.signature) <= context.types.keys()
