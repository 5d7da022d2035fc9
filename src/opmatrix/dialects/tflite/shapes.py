"""Infers the shapes of a TFLite graph's values from those of its inputs, as LiteRT does when it prepares the nodes."""

from collections.abc import Mapping, Sequence
from math import prod

from ...catalog.operators import SignatureView
from ...catalog.signature import Signature
from ...graph.analysis import Obstacle
from ...graph.dimensions import UNKNOWN, Dim, Dims, common_shape, product, symbol
from ...graph.misfits import obstacle_of
from ...graph.model import Declaration, Graph, Node, Shape, Tensor
from ...graph.operands import Basis, Known, MisfitError, Operands
from ...graph.scope import NodePlace, Scope
from .operators import IF, TFLITE, WHILE
from .shape_rules import RULES
from .shape_rules.operands import MOST_VALUES

_INDEX_TYPES = ("tensor(int32)", "tensor(int64)")
_LARGEST = 2**31 - 1
_HIGHEST_RANK = 64
_Output = Sequence[Dim] | Known | None


def propagate(graph: Graph, given: Mapping[str, Shape]) -> dict[str, Shape]:
    """Where the inputs have the shapes that the file stores, so has every value. Otherwise inference settles them."""
    shapes = {value.name: value.shape or () for value in graph.inputs} | dict(given)
    defaults: dict[str, Shape] = {value.name: value.default_shape or () for value in graph.declared}
    return defaults if all(shape == defaults[name] for name, shape in shapes.items()) else dict(given)


class TfliteScope(Scope):
    def shape(self, name: str) -> Shape | None:
        """Delegates go by the declared shape, so inference only fills in its dynamic dimensions."""
        declared, inferred = super().shape(name), self.known.get(name, Known()).shape
        if declared is None or inferred is None or len(declared) != len(inferred) or None not in declared:
            return declared
        pairs = zip(declared, inferred, strict=True)
        return tuple(size if own is None and isinstance(size, int) else own for own, size in pairs)


class Shapes:
    """Fills in `known` for a graph and its subgraphs, and collects the nodes that cannot work."""

    def __init__(self, view: SignatureView, inner: Mapping[NodePlace, Sequence[Scope]]) -> None:
        self._view = view
        self._inner = inner
        self._outcomes: dict[tuple[object, ...], tuple[Sequence[_Output], MisfitError | None]] = {}
        self.obstacles: list[Obstacle] = []

    def infer(self, scope: Scope, given: Sequence[Known] | None = None, at_load: bool = True) -> list[Known]:
        """Return what is known of the graph's outputs. A subgraph is given its inputs."""
        graph, known = scope.graph, scope.known
        declared = {value.name: value for value in graph.declared}
        known |= {value.name: Known(_declared_shape(value)) for value in graph.declared if value.variable}
        known |= {name: _constant(tensor) for name, tensor in graph.constants.items()}
        if given is None:
            known |= {value.name: _input(value, graph) for value in graph.inputs}
        else:
            known |= {value.name: each._replace(values=None) for value, each in zip(graph.inputs, given, strict=False)}
        for position, node in enumerate(graph.nodes):
            inputs = [known.get(name, Known()) for name in node.inputs]
            basis = max((each.basis for each in inputs), default=Basis.STATED)
            place = NodePlace(scope, position)
            outputs = self._control_flow(place, inputs, at_load) if place in self._inner else ()
            if basis != Basis.FAILED and not outputs:
                outputs, misfit = self._apply_rule(node, scope, inputs, at_load)
                if misfit and (obstacle := obstacle_of(misfit, place, basis)):
                    self.obstacles.append(obstacle)
                if misfit and misfit.cause != "size-baked-in":
                    basis = Basis.FAILED
            for name, output in zip(node.outputs, (*outputs, *[None] * len(node.outputs)), strict=False):
                if name:
                    known[name] = _settled(output, declared[name], basis)
                    # After a value that may be sized at run time, nodes are prepared only when a run reaches them.
                    at_load = at_load and known[name].basis == Basis.STATED and node.operator.name not in _SIZED_LATE
        return [known.get(value.name, Known()) for value in graph.outputs]

    def _apply_rule(
        self, node: Node, scope: Scope, inputs: Sequence[Known], at_load: bool
    ) -> tuple[Sequence[_Output], MisfitError | None]:
        rule = RULES.get(node.operator.name) if node.operator.domain == TFLITE.default_domain else None
        if rule is None:
            return (), None
        types, output_types = (tuple(scope.types[name] for name in side) for side in (node.inputs, node.outputs))
        key = node.operator, types, output_types, at_load, *inputs, *node.attributes.values()
        if key not in self._outcomes:
            self._outcomes[key] = (), None
            signature = self._view.at(node.operator, node.version)
            if signature and _has_its_arguments(node, signature):
                operands = Operands(signature, node.attributes, inputs, types, output_types)
                operands.at_load = at_load
                try:
                    self._outcomes[key] = rule(operands) or (), operands.baked_in
                except MisfitError as misfit:
                    self._outcomes[key] = (), misfit.with_traceback(None)
        return self._outcomes[key]

    def _control_flow(self, place: NodePlace, inputs: Sequence[Known], at_load: bool) -> Sequence[_Output]:
        """A loop's body is judged as it is first entered."""
        operator, scopes = place.node.operator, self._inner[place]
        if operator not in (IF, WHILE):
            for scope in scopes:
                self.infer(scope, [Known(_declared_shape(v), None, Basis.DECLARED) for v in scope.graph.inputs], False)
            return ()
        first, second = (self.infer(scope, inputs[operator == IF :], at_load) for scope in scopes)
        pairs = list(zip(first if operator == IF else inputs, second, strict=False))
        if operator == WHILE and not all(_is_kept(before.shape, after.shape) for before, after in pairs):
            return ()
        return [Known(common_shape(a.shape, b.shape), None, max(a.basis, b.basis, Basis.RUN)) for a, b in pairs]


_SIZED_LATE = ("SLICE", "TOPK_V2")  # where the input declares a dynamic dimension


def _has_its_arguments(node: Node, signature: Signature) -> bool:
    """Rules rely on it. The judge refuses a node that lacks one."""
    return all(
        argument.optional
        or (position < len(names) and all(names[position : None if argument.variadic else position + 1]))
        for arguments, names in ((signature.inputs, node.inputs), (signature.outputs, node.outputs))
        for position, argument in enumerate(arguments)
    )


def _is_kept(before: Dims | None, after: Dims | None) -> bool:
    return before is not None and before == after and UNKNOWN not in before


def _constant(tensor: Tensor) -> Known:
    if len(tensor.shape) > _HIGHEST_RANK:
        return Known()
    is_followed = tensor.type in _INDEX_TYPES and prod(tensor.shape) <= MOST_VALUES
    return Known(tensor.shape, tuple(tensor.items()) if tensor.items and is_followed else None)


def _input(value: Declaration, graph: Graph) -> Known:
    if value.shape is None or len(value.shape) > _HIGHEST_RANK:
        return Known()
    name = next((alias for alias, own in graph.input_aliases.items() if own == value.name), value.name)
    return Known(tuple(symbol(f"{name}[{n}]") if size is None else size for n, size in enumerate(value.shape)))


def _declared_shape(value: Declaration) -> Dims | None:
    """A converter writes no dimensions where it does not know the rank."""
    if not value.shape or len(value.shape) > _HIGHEST_RANK:
        return None
    return tuple(UNKNOWN if size is None else size for size in value.shape)


def _settled(output: _Output, value: Declaration, basis: Basis) -> Known:
    """Keep sizes within bounds, and take the declaration's word for what inference leaves open."""
    shape, values, own = output[:3] if isinstance(output, Known) else (output, None, basis)
    basis, declared = max(basis, own), _declared_shape(value)
    if basis == Basis.FAILED:
        return Known(basis=basis)
    if shape is None or len(shape) > _HIGHEST_RANK:
        return Known(declared, None, Basis.DECLARED if declared else max(basis, Basis.RUN))
    sizes = tuple(UNKNOWN if isinstance(size, int) and not 0 <= size <= _LARGEST else size for size in shape)
    if UNKNOWN in sizes:
        basis = max(basis, Basis.RUN)
        if declared and len(declared) == len(sizes):
            filled = tuple(other if size == UNKNOWN else size for size, other in zip(sizes, declared, strict=True))
            sizes, basis = filled, basis if filled == sizes else Basis.DECLARED
    if values is None or value.type not in _INDEX_TYPES or not MOST_VALUES >= len(values) == product(sizes):
        return Known(sizes, None, basis)
    values = tuple(UNKNOWN if isinstance(entry, int) and abs(entry) > _LARGEST else entry for entry in values)
    return Known(sizes, values, max(basis, Basis.FOLDED))
