"""`opmatrix.fix`: finds the edits, writes the model aside, proves it, and only then keeps it."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress

from ..catalog.dialects import DIALECTS, ONNX
from ..catalog.registry import Registry
from ..catalog.target import Target
from ..dialects.given_shapes import with_shapes
from ..dialects.loading import content_of, load_model, read_model
from ..dialects.onnx.text import as_protobuf
from ..dialects.onnx.wire import without_weights
from ..edits.changes import UnfitError
from ..edits.kinds import SetShapes
from ..graph.model import Model
from ..messages.errors import OpmatrixError
from ..scanning.report import Report
from ..scanning.scanner import Scanner, Shapes
from ..spec import index
from ..system.files import Guard
from ..system.memory import collector_paused
from .applying import Draft
from .destination import Destination, in_memory
from .outcome import Outcome
from .proof import Proof
from .search import Attempt, Search
from .weights import Weights


def fix(
    model: object,
    target: Target | str | Sequence[Target | str] | None = None,
    output: str | os.PathLike[str] | None = None,
    *,
    registry: Registry | None = None,
    shapes: Shapes | None = None,
    options: Mapping[str, str] | None = None,
    inputs: Mapping[str, object] | None = None,
    seed: int = 0,
    allow_lossy: bool = False,
    tolerance: float | None = None,
    prove: bool = True,
    guard: Guard | None = None,
) -> Outcome:
    """Edit an ONNX model so that it runs on a target, or on several. It is a path, an `onnx.ModelProto` or bytes.

    The result is true if it runs and has kept its values. Only then is `output` written or, without one, `content` set.
    `shapes` make inputs static. `inputs` are for the proof, in place of those that are made from `seed`.
    """
    if tolerance is not None and not 0 <= tolerance < 1:
        raise OpmatrixError(
            f"a tolerance is a share of an output's largest value, from 0 and below 1, not {tolerance}."
        )
    if seed < 0:
        raise OpmatrixError(f"a seed is a whole number from 0 up, not {seed}.")
    named = [] if target is None else [target] if isinstance(target, Target | str) else list(target)
    registry = registry or next((Registry(t.layers) for t in named if isinstance(t, Target)), None) or index.load()
    original, shapes = draft_of(model, registry), shapes or {}
    fixer = _Fixer(
        original, Scanner(registry, options), [registry.target(t) if isinstance(t, str) else t for t in named]
    )
    destination = None if output is None else Destination(os.fspath(output), original.analysis.model, guard or Guard())
    with collector_paused():
        start = fixer.with_shapes(shapes)
        attempts = fixer.attempts(start, allow_lossy)
        if not all(attempts[0].reports):
            return fixer.refusal(start, attempts[0], allow_lossy)
    proof = Proof(original, registry, inputs, shapes, seed, tolerance) if prove else None
    outcome = fixer.delivered(attempts[-1], destination, proof)
    # Edits that only move work onto the target are given up before the model is.
    return outcome if outcome or len(attempts) == 1 else fixer.delivered(attempts[0], destination, proof)


def draft_of(source: object, registry: Registry) -> Draft:
    buffer, path, folder = content_of(source)
    model = read_model(buffer, path, folder)
    if model.dialect != ONNX.name:
        raise OpmatrixError(f"{path}: this model is {DIALECTS[model.dialect].title}, and only ONNX can be fixed.")
    if model.saved:
        raise OpmatrixError(
            f"{path}: an {model.saved.suffix} file cannot be edited. Fix the model that it was made from."
        )
    buffer = as_protobuf(buffer, path)
    return Draft(without_weights(buffer, 0, len(buffer)), Weights(buffer, path, folder), registry.signature_view())


class _Fixer:
    def __init__(self, original: Draft, scanner: Scanner, targets: Sequence[Target]) -> None:
        self._original, self._model, self._scanner = original, original.analysis.model, scanner
        for other in (target for target in targets if target.dialect is not ONNX):
            raise OpmatrixError(f"{self._model.path}: this model is ONNX, and {other} runs {other.dialect.title}.")
        self._targets = scanner.targets_for(self._model, targets)

    def _search(self, allow_lossy: bool) -> Search:
        return Search(self._scanner, self._targets, allow_lossy=allow_lossy)

    def with_shapes(self, shapes: Shapes) -> Attempt:
        search, model = self._search(allow_lossy=False), self._model
        with_shapes(model, shapes)
        for name in shapes.keys() - {value.name for value in model.graph.inputs}:
            raise OpmatrixError(f"{model.path}: only an input can be given a static shape, and '{name}' is not one.")
        with suppress(UnfitError):  # it is invalid, as its findings will say
            if shapes:
                return search.attempt(self._original.after(edit := SetShapes(shapes)), (edit,))
        return search.attempt(self._original)

    def attempts(self, start: Attempt, allow_lossy: bool) -> list[Attempt]:
        """Return the attempt with the fewest edits, and after it those that place more on the targets."""
        found, search = self._search(allow_lossy=False).running(start), self._search(allow_lossy)
        if allow_lossy and not all(found.reports):
            found = search.running(start)
        return [found, *search.improved(found)] if all(found.reports) else [found]

    def refusal(self, start: Attempt, nearest: Attempt, allow_lossy: bool) -> Outcome:
        problem = "No edits were found with which it is known to run."
        if not allow_lossy and all((lossy := self._search(allow_lossy=True).running(start)).reports):
            nearest, problem = lossy, "It runs only with an edit that loses precision or range. Add --allow-lossy."
        return Outcome(self._model.path, nearest.applied(), list(map(_without_edits, nearest.reports)), problem)

    def delivered(self, attempt: Attempt, destination: Destination | None, proof: Proof | None) -> Outcome:
        if destination is None:
            content = in_memory(attempt.draft)
            outcome = self._checked(attempt, load_model(content), self._model.path, proof)
            return outcome._replace(content=content) if outcome else outcome
        with destination.staged(attempt.draft) as path:
            outcome = self._checked(attempt, load_model(path), destination.path, proof)
            return outcome._replace(files=destination.keep(path)) if outcome else outcome

    def _checked(self, attempt: Attempt, written: Model, name: str, proof: Proof | None) -> Outcome:
        """What is judged and run is the model as it was written, and not the draft."""
        reports = [report._replace(model=name) for report in self._scanner.scan(written, self._targets)]
        outcome = Outcome(self._model.path, attempt.applied(), list(map(_without_edits, reports)))
        if not all(reports):
            return outcome._replace(problem="It does not run as it was written.")
        if not _keeps_interface(self._model, written):
            return outcome._replace(problem="The edits would change its inputs or outputs.")
        return proof.held_to(outcome, written, attempt.draft) if proof and attempt.edits else outcome


def _without_edits(report: Report) -> Report:
    """An edit holds on to the model, and a command would be for the file that was set aside."""
    findings = [f._replace(remedies=[r._replace(edit=None, command=None) for r in f.remedies]) for f in report.findings]
    return report._replace(findings=findings)


def _keeps_interface(old: Model, new: Model) -> bool:
    """Before IR version 4, initializers are listed with the inputs."""
    before, after = (
        [
            *(v for v in model.graph.inputs if old.ir_version > 3 or v.name not in model.graph.constants),
            *model.graph.outputs,
        ]
        for model in (old, new)
    )
    pairs = zip(before, after, strict=False)
    return len(before) == len(after) and all(a.name == b.name and a.type in (None, b.type) for a, b in pairs)
