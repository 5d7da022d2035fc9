"""A case for each condition: a valid node that breaks it, so that one which is not true is found out."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from random import Random

from ..catalog.binding import Binding
from ..catalog.conditions import Condition
from ..catalog.node import NodeView
from ..catalog.reading import facts_of
from ..graph.values import arrays_in
from ..trials.case import Case, NotTriedError, Trial
from ..trials.forms import CaseContext
from ..trials.nodes import Node, Recipe, as_scanned, cases_of
from ..trials.variations import CONSTANTS, Knob

_MOST_NODES_BUILT = 150
_MOST_FORMS = 40


def challenges(contexts: Sequence[CaseContext], conditions: Iterable[Condition]) -> Iterator[tuple[Condition, Case]]:
    """Skip those that types alone settle, since the usual cases have every type."""
    signature = contexts[0].signature
    recipe = Recipe(cases_of(contexts[0].target).forms_for(signature))
    for condition in (condition for condition in conditions if not condition.uncertain):
        unsettled = (c for c in contexts if _outcome(condition, c) is None and any(f.fits(c) for f in recipe))
        for context in islice(unsettled, 1):
            build = partial(_breaking, context, recipe, condition)
            yield condition, Case(signature, context.opset, context.types, f"against {condition.id}", build)


def _outcome(condition: Condition, context: CaseContext) -> bool | None:
    return condition.evaluate(
        facts_of(Binding(context.signature, NodeView(), context.types, context.target.judge.options))
    )


def _breaking(context: CaseContext, recipe: Recipe, condition: Condition) -> Trial:
    for node in islice(_candidates(context, recipe, condition), _MOST_NODES_BUILT):
        with suppress(NotTriedError):
            trial = node.build()
            if trial.ruled_out_by == (condition,) and _is_telling(node, trial, condition):
                return trial
    raise NotTriedError("No valid node was found that breaks only this condition.")


def _is_telling(node: Node, trial: Trial, condition: Condition) -> bool:
    """Kernels return early from an empty node, whatever else is wrong with it."""
    is_empty = any(not array.size for array in arrays_in(trial.expected()))
    if is_empty and not any(0 in clause.values for clause in (condition.require, *condition.guards)):
        return False
    return as_scanned(node.context.target, node.context.signature, trial)[1]


def _candidates(context: CaseContext, recipe: Recipe, condition: Condition) -> Iterator[Node]:
    """Yield the forms, then each with one change to something that the condition reads, then with several."""
    generator = Random(condition.id)
    values = (value for clause in (condition.require, *condition.guards) for value in clause.values)
    limits = [value + step for value in values if type(value) is int for step in (1, -1, 0) if value + step >= 0]
    forms = [Node(context, form) for form in recipe if form.fits(context)][:_MOST_FORMS]

    def changed(node: Node) -> list[Node]:
        knobs: list[Knob] = [knob for knob in node.knobs(recipe) if any(map(knob.changes_fact, condition.facts()))]
        offered = ((knob, [*(limits if knob.present is not None else ()), *knob.values]) for knob in knobs)
        return [
            node.changed(change) for knob, amounts in offered for amount in amounts for change in knob.changes(amount)
        ]

    yield from forms
    yield from islice((each for start in (forms[0].changed(CONSTANTS), forms[0]) for each in changed(start)), 60)
    for _ in range(_MOST_NODES_BUILT):
        node = generator.choice(forms)
        for _ in range(generator.choice([1, 1, 2, 3])):
            node = generator.choice(changed(node) or [node])
        yield node
