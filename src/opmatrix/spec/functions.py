"""Compiles the `functions` of a registry."""

from collections.abc import Sequence

from ..catalog.bodies import ANY, BodyNode
from ..catalog.conditions import Condition
from ..catalog.layer import RegistryLayer
from ..catalog.operators import SignatureView, find_operator
from ..catalog.signature import Operator, Signature
from ..catalog.types import parse_type
from ..catalog.versions import OpsetRange
from ..messages.errors import NotFoundError
from .agreement import check_condition
from .documents import Entry, File
from .models import FunctionEntry
from .records import Records


def compile_functions(files: Sequence[File], layers: Sequence[RegistryLayer], records: Records) -> None:
    view = SignatureView(layers)
    rows: dict[Operator, list[object]] = {}
    for entry in (entry for file in files for entry in file.entries(FunctionEntry)):
        model, operator = entry.model, entry.operator(entry.model.op)
        try:
            find_operator(layers, operator.name, operator.domain, operator.domain)
            versions = OpsetRange.parse(model.versions)
        except (NotFoundError, ValueError) as error:
            entry.report("bad-value", str(error), "op" if isinstance(error, NotFoundError) else "versions")
            continue
        signatures = [signature for signature in view.signatures(operator) if versions.holds(signature.version)]
        if not signatures:
            entry.report("no-such-version", f"{operator} has no version in {versions}.", "versions")
        for position, text in enumerate(model.nodes if signatures else ()):
            try:
                _check_node(entry, BodyNode.parse(text), signatures, layers, position)
            except (NotFoundError, ValueError) as error:
                entry.report("bad-value", str(error), "nodes", position)
        rows.setdefault(operator, []).append([versions, model.opset or 0, model.static, model.nodes])
    for operator, bodies in rows.items():
        records.put(f"bodies {operator.domain} {operator.name}", bodies)


def _check_node(
    entry: Entry[FunctionEntry],
    node: BodyNode,
    signatures: Sequence[Signature],
    layers: Sequence[RegistryLayer],
    position: int,
) -> None:
    find_operator(layers, node.op, entry.file.default_domain, entry.file.default_domain)
    for name in (*node.inputs, *node.outputs):
        if name != ANY and not all(name in signature.types or name in signature.attributes for signature in signatures):
            parse_type(name)
    for guard in node.guards:
        check_condition(entry, Condition("", guard), signatures, ("nodes", position))
