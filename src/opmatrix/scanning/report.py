"""What a scan returns."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from ..catalog.answer import Verdict
from ..graph.scope import Path


class NodeRef(NamedTuple):
    name: str
    path: Path


class Remedy(NamedTuple):
    kind: Literal["release", "opset", "ir-version", "cast", "option"]
    message: str
    details: Mapping[str, object]  # such as {"opset": 21}
    whole_model: bool = True  # the model runs once this is applied, with nothing else changed

    def to_json(self) -> dict[str, object]:
        return {"kind": self.kind, **self.details, "whole_model": self.whole_model, "message": self.message}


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

    def to_json(self) -> dict[str, object]:
        nodes = [{"name": node.name, "path": node.path} for node in self.nodes]
        return self._asdict() | {"nodes": nodes, "remedies": [remedy.to_json() for remedy in self.remedies]}


class Report(NamedTuple):
    """One model on one target."""

    model: str
    target: str
    verdict: Verdict  # supported, fallback, unknown or unsupported
    node_count: int  # of the main graph
    refused: list[int]  # the main graph's nodes that the target itself does not accept
    partitions: list[list[int]]  # those that it ends up running
    findings: list[Finding]
    required_operators: Mapping[tuple[str, int], frozenset[str]]  # the kernels that run it, by domain and opset

    def to_json(self) -> dict[str, object]:
        fields = {
            key: getattr(self, key) for key in ("model", "target", "verdict", "node_count", "refused", "partitions")
        }
        return fields | {"findings": [finding.to_json() for finding in self.findings]}
