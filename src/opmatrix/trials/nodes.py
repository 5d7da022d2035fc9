"""A node to try: a form of a recipe with some changes, and how `scan` would see it."""

from collections.abc import Iterable, Sequence
from importlib import import_module
from random import Random
from typing import Any, NamedTuple

from ..catalog.binding import Binding, bind
from ..catalog.facts import Fact
from ..catalog.signature import Signature
from ..catalog.target import Target
from ..dialects.loading import analyse, load_model
from ..graph.values import arrays_in
from ..graph.view import GraphNode
from ..messages.errors import OpmatrixError
from .case import NotTriedError, Trial
from .forms import CaseContext, Form
from .variations import Change, Knob, knobs


def cases_of(target: Target) -> Any:
    """Return the module that writes the models of the target's dialect."""
    return import_module(f"opmatrix.dialects.{target.dialect.name}.cases")


class Recipe(list[Form]):
    """The forms of one version, which lend each other their attributes and optional inputs."""

    def __init__(self, forms: Iterable[Form]) -> None:
        super().__init__(forms)
        self._spelt_out: dict[tuple[str, ...], list[Form]] = {}

    def spelt_out(self, context: CaseContext) -> list[Form]:
        if (key := tuple(context.types.values())) not in self._spelt_out:
            self._spelt_out[key] = [spelt for form in self if (spelt := _spelt_out(context, form))]
        return self._spelt_out[key]


class Node(NamedTuple):
    context: CaseContext
    form: Form
    changes: tuple[Change, ...] = ()

    def changed(self, *changes: Change) -> "Node":
        return self._replace(changes=self.changes + changes)

    def spelt_out(self) -> Form | None:
        """Return the form with its changes made, unless it does not fit this version and these types."""
        form: Form | None = _spelt_out(self.context, self.form)
        for change in self.changes:
            form = form and change(form)
        return form

    def knobs(self, recipe: Recipe) -> list[Knob]:
        form = self.spelt_out()
        return knobs(form, self.context.signature, recipe.spelt_out(self.context)) if form else []

    def turned_at_random(self, recipe: Recipe, generator: Random, facts: Sequence[Fact] = ()) -> "Node":
        """Change one thing, which is one of these facts if any can be."""
        offered = [knob for knob in self.knobs(recipe) if knob.values or knob.rarer]
        offered = [knob for knob in offered if any(map(knob.changes_fact, facts))] or offered
        if not offered:
            return self
        knob = generator.choice(offered)
        is_size = knob.present is not None and knob.rarer and None not in knob.rarer
        values = knob.rarer if is_size else [*knob.values, *knob.rarer]  # extremes are tried one at a time
        return self.changed(generator.choice(knob.changes(generator.choice(values))))

    def build(self) -> Trial:
        """Raise NotTriedError unless the node is valid. A recipe's own forms are taken to be."""
        form = self.spelt_out()
        if form is None:
            raise NotTriedError("No recipe makes a node of these types.")
        try:
            trial: Trial = cases_of(self.context.target).build_trial(self.context, form)
            if self.changes and not _is_usual(form, self.context.signature, trial):
                raise NotTriedError("No tool writes such a node.")
        except (OpmatrixError, ValueError, TypeError, IndexError, OverflowError) as error:
            if not self.changes:
                raise
            raise NotTriedError(f"No model can be written: {error}") from None
        return trial


def _is_usual(form: Form, signature: Signature, trial: Trial) -> bool:
    """The reference lets an axis be named twice. And an empty value behind a dynamic size is a fault of the data."""
    named = {**dict(zip((argument.name for argument in signature.inputs), form.values(), strict=False)), **form.named}
    is_empty = any(not array.size for array in arrays_in([*trial.inputs.values(), *trial.expected()]))
    repeats_axis = isinstance(axes := named.get("axes"), list) and len(set(axes)) < len(axes)
    return not repeats_axis and not (is_empty and form.open_sizes)


def _spelt_out(context: CaseContext, form: Form) -> Form | None:
    try:
        spelt: Form | None = cases_of(context.target).spelt_out(context, form) if form.fits(context) else None
    except NotTriedError:
        return None
    return spelt


def as_scanned(target: Target, signature: Signature, trial: Trial) -> tuple[Binding, bool]:
    """Return the trial's node as a scan sees it, and whether the model breaks no rule of its format."""
    analysis = analyse(load_model(trial.model), target.declarations.view)
    kind = next(kind for kind in analysis.kinds if kind.operator == signature.operator and kind.places)
    binding = bind(signature, GraphNode(kind, kind.places[0], analysis.model.opsets), target.judge.options)
    return binding, not analysis.obstacles and not (binding.misfits and target.dialect.checks_signatures)
