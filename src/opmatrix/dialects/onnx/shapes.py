"""What follows in an ONNX graph from the shapes that a user gives."""

from collections.abc import Mapping

from ...graph.model import Graph, Shape


def propagate(graph: Graph, given: Mapping[str, Shape]) -> dict[str, Shape]:
    """Shapes are not inferred, so only the values that are named are settled."""
    return dict(given)
