"""What nodes read, the order in which they can run, and the faults that leave them without one."""

from collections.abc import Iterator, Sequence
from heapq import heapify, heappop, heappush

from ..catalog.signature import Operator
from ..messages.errors import OpmatrixError
from .model import Graph, Model, Node, bind_references

_Callee = tuple[Operator, str]

MAX_NESTING = 64
"""Of subgraphs and function calls together."""


def most_inlined(written: int) -> int:
    """Return how many nodes a model may have once calls are expanded. It keeps the cost in proportion to the file."""
    return min(100_000 + 200 * written, 4_000_000)


def reads(node: Node) -> Sequence[str]:
    """Return the node's inputs, and the values that its subgraphs take from outside."""
    if not node.attributes:
        return node.inputs
    return (*node.inputs, *(name for _, graph in node.subgraphs() for name in free_names(graph)))


def free_names(graph: Graph) -> list[str]:
    """Return the values that a graph uses and does not define."""
    if graph.closed:
        return []
    own = {"", *graph.constants, *(value.name for value in graph.inputs)}
    own.update(name for node in graph.nodes for name in node.outputs)
    used = [*(name for node in graph.nodes for name in reads(node)), *(value.name for value in graph.outputs)]
    return [name for name in dict.fromkeys(used) if name not in own]


def run_order(graph: Graph, path: str) -> Sequence[int]:
    """Return the nodes' positions, each after those that it reads from, and otherwise in the order written."""
    nodes = graph.nodes
    makers = {name: position for position, node in enumerate(nodes) for name in node.outputs}
    makers.pop("", None)
    maker_of = makers.get
    if all(maker_of(name, -1) < position for position, node in enumerate(nodes) for name in reads(node)):
        return range(len(nodes))
    needs = [{makers[name] for name in reads(node) if name in makers} for node in nodes]
    readers: list[list[int]] = [[] for _ in nodes]
    for position, needed in enumerate(needs):
        for maker in needed:
            readers[maker].append(position)
    ready = [position for position, needed in enumerate(needs) if not needed]
    heapify(ready)
    order = []
    while ready:
        order.append(position := heappop(ready))
        for reader in readers[position]:
            needs[reader].discard(position)
            if not needs[reader]:
                heappush(ready, reader)
    if len(order) < len(nodes):
        position, seen = next(position for position, needed in enumerate(needs) if needed), set()
        while position not in seen:
            seen.add(position)
            position = min(needs[position])
        raise OpmatrixError(f"{path}: the graph has a cycle: {nodes[position].label()} depends on its own output.")
    return order


def check_nesting(model: Model) -> None:
    """Refuse functions that call themselves, nest past the limit, or multiply into too many nodes."""
    if not model.functions:  # protobuf's own limits on nesting and size are the lower ones
        return
    measured: dict[_Callee, tuple[int, int]] = {}
    limit = most_inlined(sum(map(_written, (model.graph, *(function.body for function in model.functions.values())))))

    def measure(graph: Graph, depth: int, calling: tuple[_Callee, ...]) -> tuple[int, int]:
        """Return how many levels there are below the graph, and its nodes once functions are inlined."""
        if depth > MAX_NESTING:
            raise OpmatrixError(f"{model.path}: subgraphs and functions nest deeper than the limit of {MAX_NESTING}.")
        height, size = 0, len(graph.nodes)
        for node in graph.nodes:
            for below, added in measure_parts(node, depth + 1, calling):
                height, size = max(height, below + 1), size + max(added, 1)
                if size > limit:
                    raise OpmatrixError(
                        f"{model.path}: its functions expand to more than the limit of {limit:,} nodes "
                        "for a model of its size."
                    )
        return height, size

    def measure_parts(node: Node, depth: int, calling: tuple[_Callee, ...]) -> Iterator[tuple[int, int]]:
        yield from (measure(subgraph, depth, calling) for _, subgraph in node.subgraphs())
        key = node.operator, node.overload
        if key in calling:
            chain = " calls ".join(str(operator) for operator, _ in (*calling[calling.index(key) :], key))
            raise OpmatrixError(f"{model.path}: a function is recursive: {chain}.")
        if function := model.functions.get(key):
            if key not in measured or depth + measured[key][0] > MAX_NESTING:
                measured[key] = measure(function.body, depth, (*calling, key))
            passed = node._replace(attributes={**function.defaults, **node.attributes})
            if any(passed.subgraphs()):  # the body may use such a graph many times, and it may call this function
                yield measure(bind_references(function.body, passed.attributes), depth, ())
            else:
                yield measured[key]

    measure(model.graph, 0, ())


def _written(graph: Graph) -> int:
    return len(graph.nodes) + sum(_written(subgraph) for node in graph.nodes for _, subgraph in node.subgraphs())
