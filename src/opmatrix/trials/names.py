"""Asks an engine that looks ONNX operators up by name whether it has one at all, which saves trying every type."""

import re
from collections.abc import Callable
from contextlib import suppress

import numpy as np
from onnx import TensorProto, helper

from ..catalog.signature import Operator
from ..catalog.target import Target
from ..graph.values import Array
from ..system.process import BackendError, CrashError
from .case import NotTriedError


def is_unheard_of(
    target: Target, operator: Operator, attempt: Callable[[bytes, dict[str, Array]], object], refusal: str
) -> bool:
    """Say whether a bare node of every version is refused in words that match the pattern."""

    def is_refused(version: int) -> bool:
        with suppress(CrashError, NotTriedError):
            try:
                attempt(_bare_model(target, operator, version), {"x": np.ones(1, np.float32)})
            except BackendError as error:
                return bool(re.fullmatch(refusal, str(error)))
        return False

    return all(is_refused(signature.version) for signature in target.signatures(operator))


def _bare_model(target: Target, operator: Operator, version: int) -> bytes:
    domain = "" if operator.domain == target.default_domain else operator.domain
    x, y = (helper.make_tensor_value_info(name, TensorProto.FLOAT, [1]) for name in "xy")
    graph = helper.make_graph([helper.make_node(operator.name, ["x"], ["y"], domain=domain)], "bare", [x], [y])
    opsets = [helper.make_opsetid(*opset) for opset in ({"": 13} | {domain: version}).items()]
    return bytes(helper.make_model(graph, opset_imports=opsets, ir_version=8).SerializeToString())
