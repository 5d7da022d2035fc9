"""The NumPy reference behind the `onnx.backend` interface."""

from collections.abc import Mapping, Sequence
from typing import Any

from onnx import NodeProto, helper
from onnx.backend.base import Backend, BackendRep, namedtupledict

from .messages.errors import OpmatrixError
from .messages.wording import counted
from .reference.session import Session

__all__ = ["is_compatible", "prepare", "run_model", "run_node", "supports_device"]


def _by_name(inputs: Any, names: Sequence[str]) -> Mapping[str, object]:
    if type(inputs) is not list and isinstance(inputs, Mapping):
        return inputs
    listed = inputs if isinstance(inputs, list | tuple) else [inputs]
    if len(listed) > len(names):
        raise OpmatrixError(f"the model takes {counted(len(names), 'input')}, and was given {len(listed)}.")
    return dict(zip(names, listed, strict=False))


class PreparedModel(BackendRep):
    def __init__(self, session: Session) -> None:
        self.session = session
        self._outputs = namedtupledict("Outputs", session.output_names)

    def run(self, inputs: Any, **kwargs: Any) -> tuple[Any, ...]:
        """Take a list, a mapping by name or a lone array. The result is indexed by position or by name."""
        values = self.session.run(_by_name(inputs, self.session.input_names))
        result: tuple[Any, ...] = self._outputs(*[values[name] for name in self.session.output_names])
        return result


class ReferenceBackend(Backend):
    @classmethod
    def supports_device(cls, device: str) -> bool:
        return device.partition(":")[0] == "CPU"

    @classmethod
    def prepare(cls, model: Any, device: str = "CPU", **kwargs: Any) -> PreparedModel:
        if not cls.supports_device(device):
            raise OpmatrixError(f"the reference runs on the CPU, not on {device}.")
        return PreparedModel(Session(model))

    @classmethod
    def run_node(
        cls, node: NodeProto, inputs: Any, device: str = "CPU", outputs_info: Sequence[Any] | None = None, **kwargs: Any
    ) -> tuple[Any, ...]:
        """An input that the node leaves out may be given as None, or not at all."""
        names = [name for name in node.input if name]
        if isinstance(inputs, list | tuple) and len(inputs) == len(node.input):
            inputs = [value for name, value in zip(node.input, inputs, strict=True) if name]
        graph = helper.make_graph(
            [node],
            "node",
            [helper.make_empty_tensor_value_info(name) for name in dict.fromkeys(names)],
            [helper.make_empty_tensor_value_info(name) for name in node.output if name],
        )
        # A domain that is not imported takes its newest version, and a model must import one.
        opset = (node.domain, kwargs["opset_version"]) if "opset_version" in kwargs else ("opmatrix", 1)
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid(*opset)])
        return cls.prepare(model, device).run(_by_name(inputs, names))


is_compatible = ReferenceBackend.is_compatible
prepare = ReferenceBackend.prepare
run_model = ReferenceBackend.run_model
run_node = ReferenceBackend.run_node
supports_device = ReferenceBackend.supports_device
