"""Every case for a target: each operator version, in each type combination, in each form that fits it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from ...catalog.provider import Span
from ...catalog.signature import Argument, Signature
from ...catalog.target import Target
from ...catalog.types import ABSENT
from ...reference.implementations import MEANINGLESS_ATTRIBUTES, implementation_of
from ..forms import Context, Form
from ..labels import labels_of
from ..results import Case, untried
from ..selection import combinations, declared_spans
from .models import Node, build_trial
from .recipes import can_exist, recipe_for


def cases(target: Target, ops: Sequence[str] = ()) -> list[Case]:
    """List the cases for the operators named, or for all. Nothing is computed until a case is built."""
    return [case for span in declared_spans(target, ops) for case in _cases_in(target, span)]


def _cases_in(target: Target, span: Span) -> Iterator[Case]:
    signature, opset = span.matcher.signature, span.opsets.first
    if implementation_of(signature) is None:
        yield Case(signature, opset, {}, "", partial(untried, "The operator has no reference implementation."))
        return
    fitting = [(form, node) for form in recipe_for(signature) if (node := _lay_out(form, signature))]
    labels = labels_of([form for form, _ in fitting], signature)
    listed: set[tuple[object, ...]] = set()
    namesakes: Counter[tuple[object, ...]] = Counter()
    in_cases = {(key, *types) for key, types in signature.types.items() if len(types) == 1}  # no choice to try
    contexts = _contexts(target, span)
    without_form = []
    for context in contexts:
        has_form = False
        for number, (form, node) in enumerate(fitting):
            keys = {argument.type for argument in node.arguments()} & signature.types.keys()
            if not keys <= context.types.keys() or not context.passes(*form.tests):
                continue
            has_form = True
            types = {key: type_ for key, type_ in context.types.items() if key in keys}
            if (identity := (number, *types.items())) not in listed:  # types that a node does not use repeat it
                listed.add(identity)
                in_cases.update(types.items())
                namesakes[name := (labels[number], *types.items())] += 1
                label = f"{labels[number]} #{namesakes[name]}".strip() if namesakes[name] > 1 else labels[number]
                yield Case(signature, opset, types, label, partial(build_trial, context, span.matcher, node))
        if not has_form:
            without_form.append(context)
    for context in contexts:
        if context in without_form or not in_cases.issuperset(context.types.items()):
            yield Case(signature, opset, context.types, "", partial(untried, "No recipe makes a node of these types."))


def _contexts(target: Target, span: Span) -> list[Context]:
    """Return the type combinations that some valid node has."""
    signature = span.matcher.signature
    in_use = {argument.type for argument in signature.arguments}
    typed = ({k: t for k, t in each.items() if t != ABSENT and k in in_use} for each in combinations(span.matcher))
    return list(filter(can_exist, (Context(target, signature, span.opsets.first, types) for types in typed)))


def _lay_out(form: Form, signature: Signature) -> Node | None:
    """Return the node, or None if the form does not fit this version."""
    attributes = {name: value for name, value in form.named.items() if name in signature.attributes}
    required = {name for name, attribute in signature.attributes.items() if attribute.required}
    positions = {argument.name: position for position, argument in enumerate(signature.inputs)}
    if not form.versions.holds(signature.version) or required - MEANINGLESS_ATTRIBUTES - attributes.keys():
        return None
    if form.named.keys() - attributes.keys() - positions.keys():
        return None
    described = dict(enumerate(form.inputs))
    described |= {positions[name]: value for name, value in form.named.items() if name not in attributes}
    if any(described.get(position) is None for position, arg in enumerate(signature.inputs) if not arg.optional):
        return None
    inputs = _first(signature.inputs, max(described, default=-1) + 1)
    outputs = _first(signature.outputs, form.outputs or sum(not arg.optional for arg in signature.outputs) or 1)
    if inputs is None or outputs is None:
        return None
    given = [(argument, described.get(position)) for position, argument in enumerate(inputs)]
    stored = frozenset(argument.name for argument in inputs[1:] if form.stores_weights)
    return Node(given, attributes, outputs, stored, form.comparison)


def _first(arguments: Sequence[Argument], count: int) -> list[Argument] | None:
    if count > len(arguments) and not (arguments and arguments[-1].variadic):
        return None
    return [arguments[min(position, len(arguments) - 1)] for position in range(count)]
