"""The functions in ops/, which are loaded by name: that folder is only part of the package once built."""

import importlib
import pkgutil
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, Protocol

from ..catalog.dialects import DIALECTS, ONNX, dialect_of
from ..catalog.signature import Operator, Signature
from ..catalog.versions import OpsetRange
from ..graph.model import Model, Node
from ..graph.values import NodeContext
from .own import OWN, OwnImplementation

OUTPUT_COUNT = "output_count"
MEANINGLESS_ATTRIBUTES = frozenset(
    [
        "consumed_inputs",  # a hint for in-place computing, in opsets before 6
        *("in_data_type", "out_data_type", "quantized_bias_type"),  # TFLite's tensors have their own types
        "pot_scale_int16",  # allows LiteRT a quicker way to the same sum
    ]
)


class Implementation(Protocol):
    """What `ops.registration.kernel` records."""

    @property
    def versions(self) -> OpsetRange: ...
    @property
    def function(self) -> Callable[..., Any]: ...
    @property
    def wide(self) -> bool: ...
    @property
    def random(self) -> bool: ...
    @property
    def stateful(self) -> bool: ...
    @property
    def prepare(self) -> Callable[[NodeContext], Callable[..., Any]] | None: ...


@cache
def implementations(dialect: str = ONNX.name) -> Mapping[Operator, Sequence[Implementation]]:
    """Load one dialect's kernels. ONNX's are at the top of ops/, and another's are in the folder of its name."""
    package = importlib.import_module("opmatrix.ops")
    for module in pkgutil.walk_packages(package.__path__, "opmatrix.ops."):
        folder = module.name.split(".")[2]
        if (folder if folder in DIALECTS else ONNX.name) == dialect:
            importlib.import_module(module.name)
    registered: Mapping[Operator, Sequence[Implementation]] = package.registration.IMPLEMENTATIONS
    return {operator: found for operator, found in registered.items() if dialect_of(operator.domain).name == dialect}


def implementation_of(signature: Signature) -> Implementation | None:
    """The user's own wins, so that it stays in use when a later release has one too."""
    ours = (found for found in _all_of(signature.operator) if found.versions.holds(signature.version))
    return own_implementation_of(signature) or next(ours, None)


def own_implementation_of(signature: Signature) -> OwnImplementation | None:
    return next((own for own in OWN.get(signature.operator, ()) if own.versions.holds(signature.version)), None)


def changes_state(node: Node) -> bool:
    """Say whether a node, or one in its subgraphs, must run in its turn even if nothing reads its outputs."""
    inner = (other for _, graph in node.subgraphs() for other in graph.nodes)
    return any(found.stateful for found in _all_of(node.operator)) or any(map(changes_state, inner))


def is_random(node: Node, model: Model) -> bool:
    """Say whether a node may draw random numbers, itself or in its subgraphs or its function."""
    function = model.functions.get((node.operator, node.overload))
    graphs = [*(graph for _, graph in node.subgraphs()), *([function.body] if function else [])]
    kernels = *_all_of(node.operator), *OWN.get(node.operator, ())
    draws = "seed2" in node.attributes or any(found.random for found in kernels)  # TFLite's have two seeds
    return draws or any(is_random(n, model) for g in graphs for n in g.nodes)


def _all_of(operator: Operator) -> Sequence[Implementation]:
    return implementations(dialect_of(operator.domain).name).get(operator, ())
