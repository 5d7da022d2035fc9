"""Tries nodes on a backend, and makes sure that a failure is the node's: not chance, and not the machine."""

import re
import time
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property, partial
from typing import Literal

import numpy as np

from ..catalog.binding import Binding
from ..catalog.conditions import Condition
from ..catalog.facts import Fact, Facts, Missing
from ..catalog.profile import Waiver
from ..catalog.reading import fact, facts_of
from ..graph.values import arrays_in
from ..system.process import MachineError
from ..trials.case import Case, InconclusiveError, NotTriedError, Trial
from ..trials.nodes import Node, as_scanned
from ..verify.results import Attempt
from ..verify.runner import Verifier
from ..verify.waivers import waiver_for

Fate = Literal["runs", "wrong", "fails", "declined"]
"""Only a target with a fallback tells a node that it takes and `fails` from one that it declines."""

_ATTEMPTS, _ATTEMPTS_IF_FLAKY = 2, 10
_MOST_ELEMENTS_COMPARED = 2000  # longer sums gather more error than the tolerances allow for
_LEAST_PATIENCE, _PATIENCE_FACTOR = 0.5, 20


class ScannedNode:
    """A node as a scan sees it. Most are never read."""

    def __init__(self, read: Callable[[], Binding]) -> None:
        self._read = read
        self._facts: dict[Fact, object] = {}

    @cached_property
    def binding(self) -> Binding:
        return self._read()

    def fact(self, asked: Fact) -> object:
        if asked not in self._facts:
            self._facts[asked] = fact(self.binding, asked)
        return self._facts[asked]


class Observation(ScannedNode):
    def __init__(self, node: Node, fate: Fate, detail: str, read: Callable[[], Binding]) -> None:
        super().__init__(read)
        self.node = node
        self.fate = fate
        self.detail = detail

    def may_break(self, condition: Condition) -> bool:
        """It does, or that depends on values which are fed, and which a scan does not see."""
        outcome = condition.evaluate(self.fact)
        if outcome is not None:
            return not outcome
        return any(read.kind == "values" and self.fact(read) is Missing.UNKNOWN for read in condition.facts())


class Bench:
    """What all the operators share."""

    def __init__(self, verifier: Verifier) -> None:
        self.verifier = verifier
        self.backend = verifier.backend
        self.is_flaky = False
        self.canary: Trial | None = None  # one that has run
        self.a_refusal = ""

    def attempt(self, trial: Trial, seconds: float | None = None) -> Attempt:
        """Try a failure again. One that then passes makes every later failure get more tries."""
        first = self.verifier.attempt(trial, seconds)
        if first.kind == "agrees":
            self.canary = self.canary or trial
            return first
        self.a_refusal = self.a_refusal or first.detail
        if first.kind == "wrong value" or first.is_declined or self.backend.trusts_types:
            return first  # a kernel that reads junk may be right by chance
        if first.kind == "crashes" and not self.is_flaky:
            return first  # the worker has tried it twice
        for _ in range((_ATTEMPTS_IF_FLAKY if self.is_flaky else _ATTEMPTS) - 1):
            again = self.verifier.attempt(trial, seconds)
            if again.kind == "agrees":
                self.is_flaky = True
                return again
            if again.is_hang:
                break
        return first

    def check_machine(self) -> None:
        if self.canary and (again := self.attempt(self.canary)).kind in ("refuses", "crashes"):
            raise MachineError(f"{self.backend.launch.label} now fails a model that it ran before: {again.detail}")


class Session:
    """The nodes of one operator. Each distinct one is tried once. `known` has the conditions that people wrote."""

    def __init__(self, bench: Bench, known: Sequence[Condition] = ()) -> None:
        self.bench = bench
        self._known = known
        self.observations: list[Observation] = []
        self._seen: dict[tuple[bytes, ...], Observation | None] = {}
        self.is_inconclusive = False  # so that a version of which nothing ran is not known to be refused
        self._slowest = 0.0
        self._patience: float | None = None

    def observe(self, node: Node) -> Observation | None:
        """Return None if the node is not valid, or says nothing of the backend."""
        try:
            trial = node.build()
        except NotTriedError:
            return None
        return self._observed(node, trial)

    def _observed(self, node: Node, trial: Trial) -> Observation | None:
        arrays = list(arrays_in(trial.inputs.values()))
        key = trial.model, *(array.tobytes() for array in arrays if array.size < 64 and array.dtype != object)
        if key not in self._seen:
            self._seen[key] = found = self._tried(node, trial)
            self.observations += [found] if found else []
        return self._seen[key]

    def observe_if(self, node: Node, is_wanted: Callable[[Facts], bool]) -> Observation | None:
        try:
            trial = node.build()
        except NotTriedError:
            return None
        binding, _ = as_scanned(node.context.target, node.context.signature, trial)
        return self._observed(node, trial) if is_wanted(facts_of(binding)) else None

    def first_valid(self, nodes: Iterable[Node]) -> Observation | None:
        return next(filter(None, map(self.observe, nodes)), None)

    def causes_of(self, seen: Observation) -> list[Condition]:
        """Return the known conditions that account for its failure."""
        own = (condition for condition in self._known if condition.fails == (seen.fate == "fails"))
        return list(filter(seen.may_break, own)) if seen.fate in ("declined", "fails") else []

    def _tried(self, node: Node, trial: Trial) -> Observation | None:
        scanned = cache(partial(as_scanned, node.context.target, node.context.signature, trial))
        if node.changes and not scanned()[1]:
            return None
        started = time.monotonic()
        try:
            attempt = self.bench.attempt(trial, self._patience)
        except NotTriedError as error:
            self.is_inconclusive |= isinstance(error, InconclusiveError)
            return None
        if attempt.is_hang:  # waiting as long for each of its kind would take hours
            self._patience = min(max(_LEAST_PATIENCE, _PATIENCE_FACTOR * self._slowest), self.bench.verifier.timeout)
        elif attempt.kind == "agrees":
            self._slowest = max(self._slowest, time.monotonic() - started)
        return Observation(node, self._fate(node, trial, attempt), _message(attempt), lambda: scanned()[0])

    def _fate(self, node: Node, trial: Trial, attempt: Attempt) -> Fate:
        if attempt.kind == "wrong value":
            context = node.context
            case = Case(context.signature, context.opset, context.types, node.form.name, node.build)
            is_waived = isinstance(waiver_for(context.target, case, trial, attempt.kind), Waiver)
            return "runs" if is_waived or (node.changes and _is_delicate(trial)) else "wrong"
        if attempt.kind == "agrees":
            return "runs"
        return "fails" if self.bench.backend.target.profile.fallback and not attempt.is_declined else "declined"


def _is_delicate(trial: Trial) -> bool:
    """Say whether right kernels may differ on a node, which no recipe's author has seen."""
    expected = list(arrays_in(trial.expected()))
    if any(array.size > _MOST_ELEMENTS_COMPARED for array in (*arrays_in(trial.inputs.values()), *expected)):
        return True
    floats = (array.astype(np.float64) for array in expected if "float" in array.dtype.name)
    return not all(np.isfinite(array).all() for array in floats)


def _message(attempt: Attempt) -> str:
    """Return it without what differs between runs and machines."""
    if attempt.is_hang:
        return "it hangs"
    return re.sub(r"(?:[A-Za-z]:)?(?:[/\\][\w.\-]+){2,}|\b0x[0-9a-f]+\b", "...", attempt.detail)
