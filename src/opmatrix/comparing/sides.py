"""The two things that run a piece: the reference, and the real runtime."""

import os
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from ..catalog.dialects import DIALECTS
from ..catalog.target import Target
from ..graph.values import Value
from ..messages.errors import OpmatrixError, RunError
from ..reference.evaluator import Context, Plan
from ..reference.node_context import State
from ..system.process import BackendError, CrashError, HangError
from ..trials.backend import Ask, Backend
from ..trials.case import NotTriedError
from .pieces import Piece

_MOST_CHARACTERS = 500


class NotRunError(Exception):
    """Why the runtime gave no values."""


def on_reference(
    reference: Target, piece: Piece, state: State | None = None, **hooks: Callable[..., Any]
) -> dict[str, Value]:
    """Return the outputs by name. `hooks` are those of the evaluator's context."""
    context = Context(piece.model, reference, state or State(), {}, {}, **hooks)
    plan = Plan(context, piece.model.graph, piece.inputs, piece.output_names)
    for name in plan.outer_names:
        raise RunError(f"nothing in the model defines '{name}'.")
    return dict(zip(piece.output_names, plan.run(dict(piece.inputs)), strict=True))


class Runtime:
    """Pieces reach the worker as files in a scratch folder, so that no copy of their weights passes through a pipe."""

    def __init__(self, backend: Backend, ask: Ask, scratch: str) -> None:
        self.backend = backend
        self._ask = ask
        self._scratch = scratch

    def run(self, piece: Piece, *, optimise: bool, path: str | None = None) -> dict[str, Value]:
        """Return the outputs by name. `path` is a file that holds the piece already."""
        declared = piece.model.graph.outputs
        try:
            types = [value.type for value in declared]
            inputs = {value.name: piece.inputs[value.name] for value in piece.model.graph.inputs}
            outputs = self.backend.run_file(path or self._written(piece), inputs, types, self._ask, optimise=optimise)
        except HangError as error:  # to go on would be to wait as long again
            raise OpmatrixError(f"{piece.model.path}: {self.backend.launch.label} {error}.") from None
        except (BackendError, CrashError, NotTriedError) as error:
            raise NotRunError(" ".join(str(error).split())[:_MOST_CHARACTERS]) from None
        if len(outputs) != len(declared):
            raise NotRunError(f"it gives {len(outputs)} outputs, where the model has {len(declared)}")
        return dict(zip(piece.output_names, outputs, strict=True))

    def _written(self, piece: Piece) -> str:
        path = os.path.join(self._scratch, f"piece{DIALECTS[piece.model.dialect].suffixes[0]}")
        for old in os.listdir(self._scratch):  # writing over a file is slow, and a runtime may still have it mapped
            with suppress(OSError):
                os.unlink(os.path.join(self._scratch, old))
        with open(path, "wb") as file, open(f"{path}.data", "wb") as data:
            try:
                file.write(piece.content(data))
            except (ValueError, TypeError) as error:
                raise NotTriedError(f"it cannot be written as a model: {error}") from None
        return path
