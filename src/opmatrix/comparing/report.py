"""What a comparison found."""

import math
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Literal, NamedTuple

import numpy as np

from ..catalog.dialects import DIALECTS, dialect_of
from ..catalog.wrong_values import KnownFault
from ..graph.model import Declaration, Graph, Node, Tensor
from ..graph.scope import Path
from ..messages.wording import counted, first_few
from ..reference.archives import to_json, write_archive
from ..system.files import write_files
from .pieces import Piece

_NOTICEABLE = 1e-2
Side = Literal["both", "the runtime", "the reference"]
_MOST_ITEMS, _MOST_NODES = 12, 8


class Step(NamedTuple):
    """One node that ran. An error is a share of a value's largest magnitude."""

    node: Node
    path: Path
    verdict: Literal["agrees", "at fault", "not judged"]
    error: float | None  # its own, from the same inputs on both sides
    accumulated: float | None  # after each side has run every node up to it
    tolerance: float = 0.0
    reason: str = ""  # why it is not judged

    def to_json(self) -> dict[str, object]:
        fields = {"error": self.error, "accumulated": self.accumulated, "tolerance": self.tolerance}
        return {**_named(self.node, self.path), "verdict": self.verdict, **_plain(fields), "reason": self.reason}


class Fault(NamedTuple):
    """A node whose output is further from the reference's than rounding explains."""

    node: Node
    path: Path
    value: str  # the output that is wrong
    error: float
    tolerance: float
    detail: str
    inputs: Sequence[str]  # their types and shapes
    outputs: Sequence[str]
    version: int | None
    together: Sequence[Node] = ()  # the nodes that it takes, if this one is right when it runs alone
    only_with_optimiser: bool | None = None  # None if the backend has no such switch
    known: Sequence[tuple[KnownFault, bool]] = ()  # with whether the node is sure to meet it

    @property
    def attributes(self) -> dict[str, object]:
        return {name: _attribute(value) for name, value in self.node.attributes.items()}

    @property
    def size(self) -> str:
        if math.isinf(self.error):
            return ""
        allowed = f", where {self.tolerance:.2g} is allowed" if self.tolerance else ""
        return f"{self.error:.2g} of the largest value{allowed}."

    def to_json(self) -> dict[str, object]:
        own = {key: getattr(self, key) for key in ("value", "error", "tolerance", "detail", "inputs", "outputs")}
        return {
            **_named(self.node, self.path),
            "opset": self.version,
            "attributes": to_json(self.attributes),
            **_plain(own),
            "together": [_named(node) for node in self.together],
            "only_with_optimiser": self.only_with_optimiser,
            "known": [{**fault.to_json(), "certain": is_certain} for fault, is_certain in self.known],
        }


class Onset(NamedTuple):
    """Where values first stop being finite."""

    node: Node
    path: Path
    value: str
    type: str
    on: Side

    def to_json(self) -> dict[str, object]:
        return {**_named(self.node, self.path), "value": self.value, "type": self.type, "on": self.on}


class Comparison(NamedTuple):
    """It is true only if no node is at fault."""

    model: str
    target: str | None
    backend: str
    optimiser: str  # what the backend calls it, if it has one
    steps: Sequence[Step]
    faults: Sequence[Fault]  # in the order in which they run
    outputs: Mapping[str, float]  # the error of each, when the runtime runs the whole model with its defaults
    overflow: Onset | None
    nan: Onset | None
    notes: Sequence[str]  # what could not be checked
    reproduction: Piece | None  # of the first fault

    def __bool__(self) -> bool:
        return not self.faults

    def __repr__(self) -> str:
        return f"<Comparison {self}>"

    def __str__(self) -> str:
        return f"{self.model} on {self.backend}: {self.summary}"

    @property
    def fault(self) -> Fault | None:
        return self.faults[0] if self.faults else None

    @property
    def summary(self) -> str:
        if self.fault:
            return f"{self.fault.node.label()} is the first at fault."
        judged = sum(step.verdict == "agrees" for step in self.steps)
        share = "" if judged == len(self.steps) else f"{judged:,} of "
        return f"no node is at fault, with {share}{counted(len(self.steps), 'node')} judged."

    def worst_outputs(self) -> list[tuple[str, float]]:
        return sorted(self.outputs.items(), key=lambda pair: -pair[1])

    def particulars(self, fault: Fault) -> list[tuple[str, str]]:
        """Return a fault as headings with their text."""
        word = dialect_of(fault.node.operator.domain).version_word
        lines = [
            ("Operator", f"{fault.node.operator}, {word} {fault.version}"),
            ("Place", place(fault.path)),
            ("Inputs", ", ".join(fault.inputs)),
            ("Outputs", ", ".join(fault.outputs)),
            ("Attributes", ", ".join(f"{name}={value}" for name, value in fault.attributes.items())),
            ("Error", f"{fault.size} In '{fault.value}': {fault.detail[0].lower()}{fault.detail[1:]}".strip()),
            ("Appears", self._circumstances(fault)),
        ]
        for known, is_certain in fault.known:
            text = f"Yes. {known.reason} {known.free_in_words}" if is_certain else f"Perhaps. {known}"
            lines += [("Known", f"{text} [{known.id}]"), ("Remedy", known.instead or "")]
        if self.target and not fault.known:
            lines.append(("Known", f"No. The registry records no such fault of {self.target}."))
        return [(heading, text) for heading, text in lines if text]

    def _circumstances(self, fault: Fault) -> str:
        names = first_few([node.label() for node in fault.together], _MOST_NODES)
        company = (
            f"Not in the node alone. It takes these together: {names}." if fault.together[1:] else "In the node alone."
        )
        if fault.only_with_optimiser is None:
            return company
        return (
            f"Only with {self.optimiser} on. {company}"
            if fault.only_with_optimiser
            else f"Even with {self.optimiser} off. {company}"
        )

    def remarks(self) -> list[str]:
        """Return the sentences that are not about a fault."""
        remarks = []
        for onset, event in (self.overflow, "{} first overflows"), (self.nan, "A NaN first appears"):
            if onset:
                side = "on the runtime and the reference alike" if onset.on == "both" else f"on {onset.on} only"
                remarks.append(f"{event.format(onset.type)} at {onset.node.label()}, {side}.")
        by_reason: dict[str, list[Node]] = {}
        for step in self.steps:
            if step.verdict == "not judged":
                by_reason.setdefault(f"{step.node.operator} {step.reason[:25]}", []).append(step.node)
        reasons = {id(step.node): step.reason for step in self.steps}
        for first, *rest in by_reason.values():
            more = f" and {len(rest):,} like it" if rest else ""
            remarks.append(f"Not judged: {first.label()}{more}. {reasons[id(first)]}")
        return [*remarks, *self._magnification(), *self.notes]

    def _magnification(self) -> list[str]:
        """Where the outputs are far off through no fault, name the node at which the error grows most."""
        if self.faults or self.overflow or self.nan or max(self.outputs.values(), default=0) < _NOTICEABLE:
            return []
        errors = [min(step.accumulated or 0, 1) for step in self.steps]
        peaks = list(accumulate(errors, max, initial=_NOTICEABLE / 1000))
        at = max(range(len(errors)), key=lambda n: peaks[n + 1] / peaks[n], default=0)
        words = "The outputs differ because the model magnifies rounding."
        grows = peaks[-1] >= _NOTICEABLE
        return [f"{words} Error grows most at {self.steps[at].node.label()}, to {errors[at]:.2g}." if grows else words]

    def write_reproduction(self, stem: str) -> tuple[str, str] | None:
        """Write the first fault as a model, and its inputs as an .npz archive. Return their paths."""
        if self.reproduction is None:
            return None
        paths = stem + DIALECTS[self.reproduction.model.dialect].suffixes[0], stem + ".npz"
        write_files({paths[0]: self.reproduction.content()})
        write_archive(paths[1], self.reproduction.inputs)
        return paths

    def to_json(self) -> dict[str, object]:
        return {
            "model": self.model,
            "target": self.target,
            "backend": self.backend,
            "agrees": bool(self),
            "fault": self.fault and self.fault.to_json(),
            "later_faults": [fault.to_json() for fault in self.faults[1:]],
            "overflow": self.overflow and self.overflow.to_json(),
            "nan": self.nan and self.nan.to_json(),
            "outputs": _plain(self.outputs),
            "notes": list(self.notes),
            "nodes": [step.to_json() for step in self.steps],
        }


def place(path: Path) -> str:
    return " > ".join(f"#{step}" if isinstance(step, int) else step for step in path)


def _named(node: Node, path: Path | None = None) -> dict[str, object]:
    names: dict[str, object] = {"name": node.name, "op": node.operator.name, "domain": node.operator.domain}
    return names | ({"path": list(path)} if path else {})


def _plain(fields: Mapping[str, object]) -> dict[str, object]:
    return {key: to_json(value) for key, value in fields.items()}


def _attribute(value: object) -> object:
    """Return a short, plain form."""
    if isinstance(value, Tensor):
        return f"a tensor {list(value.shape)}"
    if isinstance(value, Graph):
        return f"a graph of {counted(len(value.nodes), 'node')}"
    if isinstance(value, Declaration):
        return value.type
    if isinstance(value, tuple):
        return list(map(_attribute, value)) if len(value) <= _MOST_ITEMS else f"{len(value):,} values"
    return float(str(np.float32(value))) if isinstance(value, float) else value
