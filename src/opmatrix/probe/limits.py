"""Finds the newest IR version and opset that a backend loads, which no one operator's refusals should be blamed for."""

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random

from ..catalog.profile import Release
from ..catalog.target import Target
from ..trials.nodes import Node
from .bench import Bench, Session
from .versions import find_witnesses, is_taken, versions_of

_COMMON = ("Add", "Relu", "Neg", "MatMul", "Abs", "Mul", "Sigmoid", "Softmax", "Conv", "Gemm", "Sqrt")
_WITNESSES = 4
_OLDEST_USUAL_IR_VERSION = 7


def with_limits(bench: Bench, target_for: Callable[[Release], Target], release: Release) -> Release:
    from onnx import IR_VERSION

    target = target_for(release._replace(ir_version=_OLDEST_USUAL_IR_VERSION))
    witnesses = list(islice(_witnesses(bench, target), _WITNESSES))
    newest = target.newest_opset(target.default_domain)
    if not witnesses or newest is None:
        return release

    def takes(node: Node, opset: int, ir_version: int) -> bool:
        changed = target_for(release._replace(ir_version=ir_version))
        signature = [s for s in changed.signatures(node.context.signature.operator) if s.version <= opset][-1]
        context = node.context._replace(target=changed, signature=signature, opset=opset)
        return is_taken(Session(bench).observe(node._replace(context=context)))

    first = witnesses[0]
    ir_versions = range(IR_VERSION, _OLDEST_USUAL_IR_VERSION - 1, -1)
    ir_version = next((n for n in ir_versions if takes(first, first.context.opset, n)), IR_VERSION)
    release = release._replace(ir_version=ir_version if ir_version < IR_VERSION else None)
    reached = max(node.context.opset for node in witnesses)
    limit = next((n for n in range(newest, reached, -1) if any(takes(w, n, ir_version) for w in witnesses)), reached)
    # Only a version that is taken at one opset and refused at the next shows that the opset is the cause.
    at_limit = [node for node in witnesses if limit < newest and takes(node, limit, ir_version)]
    unchanged = [
        w for w in at_limit if all(s.version != limit + 1 for s in target.signatures(w.context.signature.operator))
    ]
    return release._replace(opsets={target.default_domain: limit}) if len(unchanged) > 1 else release


def _witnesses(bench: Bench, target: Target) -> Iterator[Node]:
    for name in _COMMON:
        versions = versions_of(target, target.operator(name))
        find_witnesses(Session(bench), versions, Random(0))
        yield from islice((version.witness for version in versions if version.witness), 1)
