"""Compares a model on a real runtime with the reference: node by node, and then as a whole."""

import os
import re
import tempfile
from collections.abc import Mapping, Sequence

import numpy as np

from ..catalog.dialects import DIALECTS
from ..catalog.registry import Registry
from ..catalog.target import Target
from ..catalog.wrong_values import KnownFault
from ..dialects.loading import analyse, load_model, with_signature
from ..graph.model import Model
from ..messages.errors import OpmatrixError, RunError
from ..messages.wording import sentence, series
from ..reference.seeded import seeded_inputs
from ..reference.session import Session
from ..runtimes.assessment import assess
from ..runtimes.litert.xnnpack import OFF
from ..runtimes.wrong_values import meetings
from ..spec import index
from ..system.files import write_files
from ..verify.connection import connect
from ..verify.runner import Verifier
from .closeness import gap
from .judging import Bench, judge, measure
from .leeway import Leeway
from .pieces import Piece, Values
from .report import Comparison, Fault
from .search import Search
from .sides import NotRunError, Runtime
from .walk import Walk

DEFAULT_TIMEOUT = 600.0


def compare(
    model: object,
    target: Target | str | None = None,
    inputs: Mapping[str, object] | None = None,
    *,
    backend: str | None = None,
    python: str | None = None,
    registry: Registry | None = None,
    shapes: Mapping[str, Sequence[int]] | None = None,
    seed: int = 0,
    signature: str | None = None,
    tolerance: float = 0.0,
    timeout: float = DEFAULT_TIMEOUT,
) -> Comparison:
    """Run a model on a target's real runtime, or on an `onnx.backend` module, and find the first node at fault.

    The model is a path, an `onnx.ModelProto` or bytes. Without `inputs`, they are made from `seed` and `shapes`.
    """
    if not 0 <= tolerance < 1 or not timeout > 0:
        raise OpmatrixError(f"a tolerance is from 0 to below 1, and a timeout above 0, not {tolerance} and {timeout}.")
    loaded = with_signature(load_model(model), signature)
    if loaded.saved:  # its pieces would be optimised anew, and so not be what the file runs
        refusal = f"an {loaded.saved.suffix} file cannot be cut into pieces"
        raise OpmatrixError(f"{loaded.path}: {refusal}. Compare the model that it was made from.")
    dialect = DIALECTS[loaded.dialect]
    registry = registry or (Registry(target.layers) if isinstance(target, Target) else index.load())
    name = str(target or dialect.default_target)
    named = registry.target(name)
    named.require_format()
    if named.dialect is not dialect:
        raise OpmatrixError(f"{loaded.path}: this model is {dialect.title}, and {named} runs {named.dialect.title}.")
    reference = registry.target(dialect.reference)
    given = seeded_inputs(loaded, shapes, seed, registry.signature_view()) if inputs is None else inputs
    values = _checked(Session(loaded, target=reference), given)
    connected = connect(registry, name, module=backend, python=python)
    with Verifier(connected, jobs=1, timeout=timeout) as worker, tempfile.TemporaryDirectory() as scratch:
        bench = Bench(reference, Runtime(connected, worker.ask, scratch), tolerance)
        known = connected.target if target or not backend else None
        return compare_on(bench, loaded, values, known, _file_of(model, loaded, scratch))


def _file_of(source: object, model: Model, scratch: str) -> str | None:
    """Return a file that holds the model just as the user has it, in the format that runtimes read."""
    dialect, path = DIALECTS[model.dialect], os.path.abspath(model.path)
    content = source.SerializeToString() if hasattr(source, "SerializeToString") else source
    if isinstance(content, bytes | bytearray):
        path = os.path.join(scratch, f"model{dialect.suffixes[0]}")
        write_files({path: bytes(content)})
    elif model.folder is None or not os.path.isfile(path):
        return None
    with open(path, "rb") as file:
        return path if re.match(dialect.file_start, file.read(16)) else None


def _checked(session: Session, inputs: Mapping[str, object]) -> Values:
    try:
        values = session.checked(inputs)
    except OpmatrixError as error:
        raise type(error)(f"{session.model.path}: {error}") from None
    types = {value.name: value.type or "" for value in session.model.graph.inputs}
    absent = [name for name in session.input_names if name not in values]
    if missing := [repr(name) for name in absent if not types[name].startswith("optional(")]:
        raise RunError(f"{session.model.path}: no value is given for {series(missing)}.")
    return values | dict.fromkeys(absent)


@np.errstate(all="ignore")
def compare_on(
    bench: Bench, model: Model, inputs: Values, target: Target | None, path: str | None = None
) -> Comparison:
    """`target` has the faults that are known, and `path` is the model's own file."""
    backend = bench.runtime.backend
    whole, is_changed = _whole(model, inputs)
    try:
        actual, failure = bench.runtime.run(whole, optimise=True, path=None if is_changed else path), ""
    except NotRunError as error:
        actual, failure = {}, sentence(str(error))
    walk = Walk(bench, model, model.graph, inputs).run(past_refusals=not failure)
    if failure and not walk.faults:  # a wrong size or index may be what stops it
        hint = " opmatrix scan may say more." if target else ""
        raise RunError(f"{model.path}: {backend.launch.label} does not run it. {walk.refusal or failure}{hint}")
    faults = [fault._replace(only_with_optimiser=False if backend.optimiser else None) for fault in walk.faults]
    reproduction, errors, notes = walk.reproduction, {}, []
    if failure:
        notes.append(f"The whole model does not run: {failure}")
    elif walk.unfollowed:
        notes.append(f"The whole model is not compared, since the reference cannot follow {walk.unfollowed.label()}.")
    else:
        stored = {name: tensor.load() for name, tensor in whole.model.graph.constants.items() if name in actual}
        expected, chained = stored | walk.exact, stored | walk.theirs
        errors = {name: gap(actual[name], expected[name], Leeway()).error for name in actual}
        is_explained = faults or not measure(whole, walk.leeways, actual, chained).is_wrong
        if not is_explained and (verdict := judge(bench, whole, walk.leeways, actual, expected)).is_wrong:
            fault, piece = Search(bench, walk, inputs).narrowed(whole, verdict)
            if walk.is_not_finite and Walk(bench, piece.model, piece.model.graph, piece.inputs).run().is_not_finite:
                notes.append("The whole model's outputs differ, as they may once values are no longer finite.")
            else:
                faults, reproduction = [fault], piece
    if walk.steps and not errors and all(step.verdict == "not judged" for step in walk.steps):
        first = walk.steps[0]
        raise OpmatrixError(f"{model.path}: nothing could be compared. As for {first.node.label()}: {first.reason}")
    if faults and reproduction and target:
        faults[0] = faults[0]._replace(known=_known(target, faults[0], reproduction))
    labels = model.path, str(target) if target else None, backend.launch.label, backend.optimiser
    return Comparison(*labels, walk.steps, faults, errors, walk.overflow, walk.nan, notes, reproduction)


def _whole(model: Model, inputs: Values) -> tuple[Piece, bool]:
    """Return the model as a piece, and whether it differs from its file in its entry point, sizes or constants."""
    graph = model.graph
    fed = [value for value in graph.inputs if value.name in inputs]
    resized = [v._replace(default_shape=inputs[v.name].shape) if v.default_shape is not None else v for v in fed]
    constants = {name: tensor for name, tensor in graph.constants.items() if name not in inputs}
    piece = Piece(model._replace(graph=graph._replace(inputs=resized, constants=constants)), inputs)
    is_other_entry = any(graph is offered for offered in model.signatures.values())
    return piece, resized != fed or len(constants) < len(graph.constants) or is_other_entry


def _known(target: Target, fault: Fault, piece: Piece) -> list[tuple[KnownFault, bool]]:
    judge_ = target.judge if fault.only_with_optimiser else target.judge_with(OFF)
    found = meetings(assess(analyse(piece.model, target.declarations.view), judge_))
    known = {KnownFault.of(met.fault, met.provider, met.group.kind.operator): met.is_certain for met in found}
    return sorted(known.items(), key=lambda pair: not pair[1])
