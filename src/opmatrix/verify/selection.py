"""Every case for a target: each operator version, in each type combination, in each form that fits it."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import product, zip_longest

from ..catalog.conditions import Condition
from ..catalog.provider import Span
from ..catalog.signature import Operator, Signature
from ..catalog.target import Target
from ..catalog.types import ABSENT, element_name, parse_type, type_order
from ..catalog.versions import OpsetRange
from ..messages.errors import NotFoundError
from ..reference.implementations import implementation_of, own_implementation_of
from ..reference.own import shown
from ..trials.case import Case, untried
from ..trials.forms import CaseContext, Form
from ..trials.nodes import cases_of
from ..trials.own_samples import build_own
from .challenges import challenges

_LONGEST_VALUE_SHOWN = 24


def cases(
    target: Target, ops: Sequence[str] = (), *, types: Sequence[str] = (), opset: int | None = None
) -> list[Case]:
    """List the cases for the operators named, or for all. Nothing is computed until a case is built.

    With `types`, each case has one of them, or a container of it. With `opset`, each is a model of that opset.
    """
    listed: list[Case] = []
    for operator in dict.fromkeys(map(target.operator, ops)) or target.operators():
        lowest = target.judge.lowest_opset(operator.domain)
        spans = [
            Span(opsets._replace(first=max(opsets.first, lowest)), matcher)
            for opsets, matcher in target.spans(operator)
            if matcher.registered and opsets.last >= lowest
        ]
        if ops and not spans:
            raise NotFoundError(f"{target} declares no kernel for {operator}, so there is nothing to verify.")
        if opset is not None:
            is_loaded = opset <= (target.newest_opset(operator.domain) or opset)
            spans = [Span(OpsetRange(opset, opset), s.matcher) for s in spans if s.opsets.holds(opset) and is_loaded]
        listed += (case for span in spans for case in _cases_in(target, span))
        listed += _challenges(target, spans)
    wanted = set(map(parse_type, types))
    return [case for case in listed if not wanted or wanted & _types_in(case)]


def _types_in(case: Case) -> set[str]:
    fixed = (argument.type for argument in case.signature.arguments if argument.type not in case.signature.types)
    own = {*case.types.values(), *fixed}
    return own | {f"tensor({element_name(type_)})" for type_ in own}


def _challenges(target: Target, spans: Sequence[Span]) -> Iterable[Case]:
    """Each condition is challenged once, in the newest version where it counts."""
    found: dict[Condition, Case] = {}
    for span in (span for span in reversed(spans) if implementation_of(span.matcher.signature)):
        conditions = [c for kernel in span.matcher.kernels for c in kernel.conditions if c not in found]
        every = filter(cases_of(target).can_exist, _contexts(target, span) if conditions else ())
        if contexts := [context for context in every if span.matcher.candidates(context.types)]:
            found.update(challenges(contexts, dict.fromkeys(conditions)))
    return found.values()


def sample(cases: Sequence[Case], count: int, seed: int = 0) -> list[Case]:
    """Pick from each operator in turn, or Cast alone would fill much of the sample. The order is kept."""
    generator = random.Random(seed)
    by_operator: dict[Operator, list[int]] = {}
    for position in generator.sample(range(len(cases)), len(cases)):
        by_operator.setdefault(cases[position].signature.operator, []).append(position)
    piles = generator.sample(list(by_operator.values()), len(by_operator))
    dealt = [position for turn in zip_longest(*piles) for position in turn if position is not None]
    return [cases[position] for position in sorted(dealt[:count])]


def _cases_in(target: Target, span: Span) -> Iterator[Case]:
    signature, opset = span.matcher.signature, span.opsets.first
    if implementation_of(signature) is None:
        yield Case(signature, opset, {}, "", partial(untried, "The operator has no reference implementation."))
        return
    dialect = cases_of(target)
    forms = dialect.forms_for(signature)
    build = partial(build_own, dialect.build_trial) if own_implementation_of(signature) else dialect.build_trial
    if not forms and (own := own_implementation_of(signature)):
        reason = f"The signature does not say what a valid node is. Give samples=[...] at {shown(own.location)}."
        yield Case(signature, opset, {}, "", partial(untried, reason))
        return
    keys_by_form = [{arg.type for arg in dialect.arguments_of(f, signature)} & signature.types.keys() for f in forms]
    labels = _labels(forms, signature)
    listed: set[tuple[object, ...]] = set()
    namesakes: Counter[tuple[object, ...]] = Counter()
    in_cases = {(key, *types) for key, types in signature.types.items() if len(types) == 1}  # no choice to try
    contexts = list(filter(dialect.can_exist, _contexts(target, span)))
    without_form = []
    for context in contexts:
        fitting = [n for n, keys in enumerate(keys_by_form) if keys <= context.types.keys() and forms[n].fits(context)]
        without_form.append(not fitting)
        for number in fitting:
            types = {key: type_ for key, type_ in context.types.items() if key in keys_by_form[number]}
            if (identity := (number, *types.items())) not in listed:  # types that a node does not use repeat it
                listed.add(identity)
                in_cases.update(types.items())
                namesakes[name := (labels[number], *types.items())] += 1
                label = f"{labels[number]} #{namesakes[name]}".strip() if namesakes[name] > 1 else labels[number]
                yield Case(signature, opset, types, label, partial(build, context, forms[number]))
    for context, has_no_form in zip(contexts, without_form, strict=True):
        if has_no_form or not in_cases.issuperset(context.types.items()):
            yield Case(signature, opset, context.types, "", untried)


def _contexts(target: Target, span: Span) -> Iterator[CaseContext]:
    """Yield every combination that a kernel is registered for, including those that its conditions rule out."""
    matcher = span.matcher
    in_use = {argument.type for argument in matcher.signature.arguments}
    offered = (product(*(sorted(types, key=type_order) for types in offer.box)) for offer in matcher.registered)
    for chosen in dict.fromkeys(chosen for choices in offered for chosen in choices):
        types = {key: t for key, t in zip(matcher.keys, chosen, strict=True) if t != ABSENT and key in in_use}
        yield CaseContext(target, matcher.signature, span.opsets.first, types)


def _labels(forms: Sequence[Form], signature: Signature) -> list[str]:
    """Name each form by what not all of them share."""
    settings = [_settings(form, signature) for form in forms]
    shared = set.intersection(*map(set, settings)) if settings else set()
    return [", ".join(word for word in words if word not in shared) for words in settings]


def _settings(form: Form, signature: Signature) -> list[str]:
    words = [_setting(name, value, is_attribute=name in signature.attributes) for name, value in form.named.items()]
    return [*filter(None, [form.name]), *words] + [f"{form.outputs} outputs"] * (form.outputs > 1)


def _setting(name: str, value: object, *, is_attribute: bool) -> str:
    text = str(value).replace(" ", "").replace("'", "")
    is_plain = isinstance(value, int | float | str | list) and len(text) <= _LONGEST_VALUE_SHOWN
    return f"{name}={text}" if is_plain and (is_attribute or not isinstance(value, list)) else f"with {name}"
