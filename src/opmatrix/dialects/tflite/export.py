"""From the neutral graph back to a TFLite file."""

from functools import cache
from typing import IO

from ...graph.model import Declaration, Graph, Model, Node
from .operators import TFLITE
from .schema import WITH_FLEXBUFFERS, WITH_STRUCTS
from .writer import GraphSpec, NodeSpec, TensorSpec, write_model


def export(model: Model, data: IO[bytes] | None = None) -> bytes:
    """Return the file's content, which holds all the weights. Raise ValueError for what cannot be written."""
    written: dict[int, GraphSpec] = {}  # nodes share subgraphs

    def graph_spec(graph: Graph) -> GraphSpec:
        if id(graph) not in written:
            declared = {value.name: value for value in (*graph.declared, *graph.outputs, *graph.inputs)}
            tensor = cache(lambda name: _tensor(declared[name], graph))
            nodes = [
                NodeSpec(
                    node.operator.name,
                    [tensor(name) if name else None for name in node.inputs],
                    list(map(tensor, node.outputs)),
                    options(node),
                    node.version or 1,
                    list(map(tensor, node.intermediates)),
                )
                for node in graph.nodes
            ]
            inputs, outputs = ([tensor(value.name) for value in side] for side in (graph.inputs, graph.outputs))
            written[id(graph)] = GraphSpec(nodes, inputs, outputs, graph.name)
        return written[id(graph)]

    def options(node: Node) -> dict[str, object]:
        domain, name = node.operator
        if domain == TFLITE.custom_domain and name not in (*WITH_FLEXBUFFERS, *WITH_STRUCTS):
            raise ValueError(f"the options of {name} are not known")
        # LiteRT needs these to be there, but only a delegate reads them.
        found: dict[str, object] = {"composite_attributes": [0]} if name == "STABLEHLO_COMPOSITE" else {}
        for key, value in node.attributes.items():
            if isinstance(value, Graph):
                found[f"{key}_index"] = graph_spec(value)
            elif key == "branch_subgraphs" and isinstance(value, tuple):
                found["branch_subgraph_indices"] = list(map(graph_spec, value))
            elif value != ():
                found[key] = value
        return found

    return write_model(graph_spec(model.graph))


def _tensor(value: Declaration, graph: Graph) -> TensorSpec:
    constant, quantization = graph.constants.get(value.name), value.quantization
    if value.type is None or (quantization and quantization.scale_value):
        raise ValueError(f"the type of '{value.name}' cannot be written")
    spec = TensorSpec(value.type, value.default_shape or (), name=value.name, variable=value.variable)
    spec.data = constant.load() if constant else None
    if value.shape and None in value.shape:
        spec.fields = {"shapeSignature": [-1 if size is None else size for size in value.shape]}
    if quantization:
        spec.scale, spec.zero_point, spec.axis = quantization.scales, quantization.zero_points or 0, quantization.axis
    return spec
