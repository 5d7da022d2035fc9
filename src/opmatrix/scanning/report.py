"""What a scan returns."""

from collections.abc import Mapping, Sequence
from textwrap import shorten
from typing import TYPE_CHECKING, Literal, NamedTuple

from ..catalog.answer import VERDICTS, Verdict
from ..catalog.wrong_values import KnownFault
from ..graph.crossings import Crossing
from ..graph.flow import Flow
from ..graph.scope import Path
from ..messages.wording import counted

if TYPE_CHECKING:
    from ..edits.kinds import Edit

MEANINGS = {
    "supported": "It runs, all on this target.",
    "fallback": "It runs, partly elsewhere.",
    "unknown": "Whether it runs on this target is not known.",
    "unsupported": "It fails to load or to run.",
}
"""Each verdict in a sentence."""

WRONG_VALUE, MAY_BE_WRONG = "wrong-value", "may-be-wrong"
"""The rules of a known fault that nodes certainly meet, and of one that they may. Neither changes the verdict."""


class NodeRef(NamedTuple):
    name: str
    path: Path
    found: Mapping[str, object] = {}  # the facts that a condition at fault tests. An unknown one is None.
    found_in_words: str = ""

    def to_json(self) -> dict[str, object]:
        return {"name": self.name, "path": self.path} | ({"found": self.found} if self.found else {})


class Remedy(NamedTuple):
    kind: Literal["release", "opset", "ir-version", "cast", "rewrite", "structure", "option", "edit"]
    message: str
    details: Mapping[str, object]  # such as {"opset": 21}
    whole_model: bool = True  # the model runs once this is applied, with nothing else changed
    command: str | None = None  # the `opmatrix fix` that applies it, where that can
    edit: "Edit | None" = None  # only for `fix`, since it holds on to the model

    def to_json(self) -> dict[str, object]:
        rest = {"whole_model": self.whole_model, "command": self.command, "message": self.message}
        return {"kind": self.kind, **self.details, **rest}


class Finding(NamedTuple):
    """One cause, with all the nodes that it affects."""

    rule: str
    verdict: Verdict  # what it alone would make of the model
    message: str
    op: str | None = None
    domain: str | None = None
    nodes: Sequence[NodeRef] = ()
    types: Mapping[str, str] = {}  # the first node's, by constraint
    accepted: Mapping[str, Sequence[str]] = {}  # what the target takes for the constraints at fault
    origin: str | None = None  # where the type at fault came from
    remedies: Sequence[Remedy] = ()
    conditions: Sequence[str] = ()  # the ids of those that the nodes break, or leave undecided
    fault: KnownFault | None = None  # in a finding about wrong values
    ops: Sequence[str] = ()  # where several operators lack one type: all of them
    gate: Literal["fails", "accepted"] | None = None  # it fails the gate of `opmatrix scan`, or is in the baseline

    @property
    def types_at_fault(self) -> list[str]:
        """Those of the first node that the target has no kernel for."""
        return list(dict.fromkeys(self.types[key] for key in self.accepted))

    def severity(self) -> int:
        return VERDICTS.index("unknown" if self.rule == WRONG_VALUE else self.verdict)

    def to_json(self) -> dict[str, object]:
        nodes = [node.to_json() for node in self.nodes]
        remedies = [remedy.to_json() for remedy in self.remedies]
        return self._asdict() | {"nodes": nodes, "remedies": remedies, "fault": self.fault and self.fault.to_json()}


class Assumption(NamedTuple):
    """Something that the model leaves open, and that the verdict takes to hold."""

    id: str  # "open-sizes", or that of a presumed condition
    message: str
    op: str | None = None
    domain: str | None = None
    nodes: Sequence[NodeRef] = ()

    def __str__(self) -> str:
        return f"{self.op}, {counted(len(self.nodes), 'node')}: {self.message}" if self.op else self.message

    def to_json(self) -> dict[str, object]:
        return self._asdict() | {"nodes": [node.to_json() for node in self.nodes]}


class Merge(NamedTuple):
    """What would change if the target accepted the nodes of one finding."""

    op: str
    rule: str
    conditions: Sequence[str]
    nodes: Sequence[int]
    partitions_before: int  # both are counted before the target's limits
    partitions_after: int
    nodes_on_target: int  # with the limits applied


class Conversion(NamedTuple):
    """A value of a carried type that enters or leaves the nodes of a partition which carry it."""

    partition: int
    direction: Literal["in", "out"]
    value: str
    type: str
    carrier: str
    nodes: Sequence[int]  # those that read or write it as the carrier


class Work(NamedTuple):
    """Estimated multiply-adds in one run, or elements for a node that has none. See `graph/costs.py`."""

    on_target: int
    elsewhere: Mapping[str, int]  # by operator, the most first
    undecided: int  # where it runs is not known
    nodes: int  # of the main graph, without those that are gone after loading or only compute constants
    nodes_on_target: int
    is_dynamic: bool  # so each dynamic dimension was taken as 1
    unsized: int  # the nodes whose shapes are not known, and which count for too little

    @property
    def total(self) -> int:
        return self.on_target + sum(self.elsewhere.values()) + self.undecided

    @property
    def share(self) -> float:
        """The target's part of the arithmetic, from 0 to 1. Where there is none, its part of the nodes."""
        return self.on_target / self.total if self.total else self.nodes_on_target / max(self.nodes, 1)

    def to_json(self) -> dict[str, object]:
        return {"share": round(self.share, 4)} | self._asdict()


class Report(NamedTuple):
    """One model on one target. It is true only if the model is known to run, and not to give wrong values."""

    model: str
    target: str
    verdict: Verdict  # supported, fallback, unknown or unsupported
    node_count: int  # of the main graph
    refused: list[int]  # the main graph's nodes that the target itself does not accept
    partitions: list[list[int]]  # those that it ends up running
    findings: list[Finding]
    required_operators: Mapping[tuple[str, int], frozenset[str]]  # the kernels that run it, by domain and opset
    merges: Sequence[Merge] = ()  # for a delegate: the refusals that split it most, the worst first
    conversions: Sequence[Conversion] = ()
    runs: bool | None = None  # anywhere at all. None if that is not known.
    assumptions: Sequence[Assumption] = ()
    shape_nodes: Sequence[int] = ()  # arithmetic on shapes, which a GPU provider leaves on the CPU
    crossings: Sequence[Crossing] = ()  # between the target and its fallback
    work: Work | None = None  # where the two share the model
    passes: bool | None = None  # the gate of `opmatrix scan`. None if it has been through none.
    flow: Flow | None = None  # its graph, if it is to be drawn

    def __bool__(self) -> bool:
        return self.runs is True and not self.wrong_values

    @property
    def wrong_values(self) -> bool:
        """Whether a node certainly meets a known fault."""
        return any(finding.rule == WRONG_VALUE for finding in self.findings)

    @property
    def command(self) -> str | None:
        """The `opmatrix fix` that applies its remedies. It allows a loss only if a finding has no other edit."""
        commands = [sorted(filter(None, (r.command for r in f.remedies)), key=len) for f in self.findings]
        return max((own[0] for own in commands if own), key=len, default=None)

    def __repr__(self) -> str:
        return f"<Report {self}>"

    def __str__(self) -> str:
        worst = max(self.findings, key=Finding.severity, default=None)
        cause = f" {shorten(worst.message, 200, placeholder=' ...')} [{worst.rule}]" if worst else ""
        more = f" ({counted(len(self.findings), 'finding')} in all)" * (len(self.findings) > 1)
        return f"{self.model} on {self.target}: {self.verdict}. {self.meaning}{cause}{more}"

    @property
    def meaning(self) -> str:
        if self.runs and self.wrong_values:
            return "It runs, and gives wrong values."
        if self.shape_nodes and self.verdict == "supported":
            return "It runs, all on this target but for arithmetic on shapes."
        return "It runs, but where is not known." if self.runs and self.verdict == "unknown" else MEANINGS[self.verdict]

    def to_json(self) -> dict[str, object]:
        keys = ("model", "target", "verdict", "runs", "wrong_values", "node_count", "refused", "partitions")
        fields = {key: getattr(self, key) for key in (*keys, "shape_nodes", "passes")}
        plain = ("merges", "conversions", "crossings")
        extras = {key: [item._asdict() for item in getattr(self, key)] for key in plain}
        lists = {key: [item.to_json() for item in getattr(self, key)] for key in ("findings", "assumptions")}
        return fields | lists | extras | {"work": self.work and self.work.to_json()}
