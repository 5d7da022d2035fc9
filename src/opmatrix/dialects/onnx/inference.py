"""Infers the type and the shape of every value, through subgraphs and functions."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from ...catalog.answer import Answer, Rule
from ...catalog.node import Type
from ...catalog.operators import SignatureView
from ...catalog.types import ABSENT, short_name
from ...graph.analysis import Analysis, NodeKind, Obstacle
from ...graph.misfits import obstacle_of
from ...graph.model import Declaration, Graph, Model, Node, bind_references
from ...graph.operands import Basis, Known, MisfitError
from ...graph.order import free_names, run_order
from ...graph.scope import NodePlace, Scope
from ...messages.wording import counted
from .constants import known_constant
from .control_flow import Iteration, either, is_taken
from .node_shapes import NodeShapes
from .operators import CONSTANT, SHAPE
from .output_types import RULES, output_types, subgraph_inputs, subgraph_outputs
from .scope import OnnxScope
from .shapes import DeclaredShapes, known_input

_RANDOM = frozenset(
    ["Bernoulli", "Dropout", "Multinomial", "RandomNormal", "RandomNormalLike", "RandomUniform", "RandomUniformLike"]
)
_FIRST_IR_WITH_DEFAULTS = 4  # from then on, an initializer that is also an input can be overridden
_NOTHING = Known()

_UNDEFINED = Rule("undefined-value", "unsupported", "The value '{name}' is read, and nothing defines it.")
_DEFINED_TWICE = Rule("duplicate-value", "unsupported", "The {what} '{name}' is defined twice.")
_REDEFINED = Rule(
    "redefined-value", "unsupported", "The value '{name}' is defined outside a subgraph, and again within it."
)
_MAY_PASS = Rule("", "unknown", "The runtime may not notice.")
_DECLARED_OTHERWISE = Rule(
    "declared-type-differs", "unsupported", "The model declares '{name}' as {declared}, and it is {actual}."
)
_BRANCHES_DIFFER = Rule(
    "branch-types-differ", "unsupported", "The branches of an If give {first} and {second} for one output."
)
_CALLED_WRONGLY = Rule(
    "wrong-argument-count", "unsupported", "The function {operator} has {has}, and is called with {given}."
)


def infer(model: Model, view: SignatureView) -> Analysis:
    analysis = Analysis(model, OnnxScope(model.graph), [], [], [])
    _Walker(analysis, view).walk(analysis.main, [], model.opsets)
    return analysis


class _Walker:
    def __init__(self, analysis: Analysis, view: SignatureView) -> None:
        self._analysis = analysis
        self._model = analysis.model
        self._view = view
        self._shapes = NodeShapes(view)
        self._declared = DeclaredShapes(self._model.graph)
        self._kinds: dict[tuple[object, ...], tuple[NodeKind, list[NodePlace]]] = {}

    def _report(self, answer: Answer, place: NodePlace | None) -> None:
        self._analysis.obstacles.append(Obstacle(answer, [place] if place else []))

    def walk(self, scope: Scope, passed: Sequence[Type], opsets: Mapping[str, int]) -> list[Type]:
        """Fill in the scope, given the types passed to its inputs, and return those of its outputs."""
        self._analysis.scopes.append(scope)
        graph, types, fixed, functions = scope.graph, scope.types, scope.fixed, self._model.functions
        self._enter(scope, passed)
        self._check_names(scope)
        declared = {value.name: value.type for value in (*graph.declared, *graph.outputs) if value.type}
        shaped = {value.name: value for value in (*graph.declared, *graph.outputs) if value.shape is not None}
        type_of, nodes = types.__getitem__, graph.nodes
        for position in run_order(graph, self._model.path):
            node, place = nodes[position], NodePlace(scope, position)
            try:
                inputs = tuple(map(type_of, node.inputs))
            except KeyError:
                inputs = tuple(self._defined_type(scope, name, place) for name in node.inputs)
            if functions and (node.operator, node.overload) in functions:
                outputs: Sequence[Type] = self._call(place, inputs, opsets)
            else:
                kind, places = self._kind(place, node, inputs, opsets, declared)
                places.append(place)
                outputs = kind.outputs
                self._infer_shapes(kind, place, node)
                if node.operator == CONSTANT and node.outputs:
                    scope.stated[node.outputs[0]] = next(iter(node.attributes.values()), None)
                if kind.is_constant:
                    fixed.update(node.outputs)
                elif node.operator == SHAPE or not scope.from_shapes.isdisjoint(node.inputs):
                    _note_folding(scope, node, shaped)
            for name, type_ in zip(node.outputs, outputs, strict=False):
                if name in types or name in declared:
                    type_ = self._reconciled(place, name, type_, declared.get(name))
                types[name] = type_
                if name in shaped:
                    known = scope.known.get(name, _NOTHING)
                    scope.known[name] = self._declared.merged(known, shaped[name], name in graph.resizable)
                    if known.basis <= Basis.FOLDED and scope.known[name].basis == Basis.RUN:
                        scope.misdeclared.append(name)
        return [self._defined_type(scope, value.name, scope.owner) for value in graph.outputs]

    def _infer_shapes(self, kind: NodeKind, place: NodePlace, node: Node) -> None:
        known = place.scope.known
        if node.operator == CONSTANT:
            known.update(zip(node.outputs, map(known_constant, node.attributes.values()), strict=False))
        elif node.operator.domain == "com.microsoft" or Graph not in map(type, node.attributes.values()):
            inputs = [known.get(name, _NOTHING) for name in node.inputs]
            outputs, misfit, basis = self._shapes.of(kind, place, node.attributes, inputs)
            known.update(zip(node.outputs, outputs, strict=True))
            known[""] = _NOTHING
            if misfit:
                self._refuse(misfit, place, basis)

    def _refuse(self, misfit: MisfitError, place: NodePlace, basis: Basis) -> None:
        if obstacle := obstacle_of(misfit, place, basis):
            self._analysis.obstacles.append(obstacle)

    def _enter(self, scope: Scope, passed: Sequence[Type]) -> None:
        graph, types = scope.graph, scope.types
        types[""] = ABSENT
        scope.fixed.add("")
        for name, outer_name in scope.outer.items() if scope.owner else ():
            outer = scope.owner.scope if scope.owner else scope
            if outer_name in outer.types:
                types[name] = outer.types[outer_name]
            scope.known[name] = outer.known.get(outer_name, _NOTHING)
            if outer_name in outer.fixed:
                scope.fixed.add(name)
            if outer_name in outer.from_shapes:
                scope.from_shapes.add(name)
        types |= {name: tensor.type for name, tensor in graph.constants.items()}
        scope.fixed.update(graph.constants)
        passed_shapes = dict(scope.known)
        scope.known |= {name: known_constant(tensor) for name, tensor in graph.constants.items()}
        for position, value in enumerate(graph.inputs):
            if value.name not in scope.outer:
                given = passed[position] if position < len(passed) else types.get(value.name)
                if value.type and given and given not in (value.type, f"optional({value.type})", ABSENT):
                    self._contradiction(value.name, value.type, given, scope.owner)
                types[value.name] = value.type or given
                if self._model.ir_version >= _FIRST_IR_WITH_DEFAULTS:
                    scope.fixed.discard(value.name)
                if value.name in scope.fixed:
                    continue
                if scope.owner:
                    known = self._declared.merged(passed_shapes.get(value.name, _NOTHING), value)
                else:
                    known = known_input(value, graph)
                scope.known[value.name] = known

    def _check_names(self, scope: Scope) -> None:
        graph = scope.graph
        for name in _repeated(value.name for value in graph.inputs):
            self._report(_DEFINED_TWICE(what="input", name=name), scope.owner)
        inner = scope
        while inner.owner and not inner.is_call:
            self._check_redefinitions(scope, inner)
            inner = inner.owner.scope

    def _check_redefinitions(self, scope: Scope, inner: Scope) -> None:
        """Report the nodes that define a name again, which the graph around `inner` has defined by now."""
        assert inner.owner is not None
        outer = inner.owner.scope
        for name in (name for name in scope.makers if name in outer.types):
            place = NodePlace(scope, scope.makers[name])
            # The runtime sorts nodes its own way, and only notices a name that it has met before the subgraph.
            is_met = name not in outer.makers or inner.owner.position in outer.readers.get(name, ())
            is_certain = is_met and place.node.operator != CONSTANT
            answer = _REDEFINED(name=name)
            self._report(answer if is_certain else answer.noting(_MAY_PASS(), "unknown"), place)

    def _defined_type(self, scope: Scope, name: str, place: NodePlace | None) -> Type:
        if name not in scope.types:
            self._report(_UNDEFINED(name=name), place)
        return scope.types.setdefault(name, None)

    def _reconciled(self, place: NodePlace, name: str, inferred: Type, declared: Type) -> Type:
        if not name:
            return ABSENT
        if name in place.scope.types:
            self._report(_DEFINED_TWICE(what="value", name=name), place)
        if inferred and declared and inferred != declared:
            self._contradiction(name, declared, inferred, place)
        return inferred or declared

    def _contradiction(self, name: str, declared: str, inferred: str, place: NodePlace | None) -> None:
        self._report(_DECLARED_OTHERWISE(name=name, declared=short_name(declared), actual=short_name(inferred)), place)

    def _kind(
        self,
        place: NodePlace,
        node: Node,
        inputs: tuple[Type, ...],
        opsets: Mapping[str, int],
        declared: Mapping[str, str],
    ) -> tuple[NodeKind, list[NodePlace]]:
        operator, attributes, scope = node.operator, node.attributes, place.scope
        opset = opsets.get(operator.domain)
        value_kinds = tuple(map(type, attributes.values())) if attributes else ()
        rule = RULES.get(operator)
        special = tuple(rule(attributes, inputs)) if rule else ()
        if Graph in value_kinds:
            special = tuple(self._subgraphs(place, inputs, opsets))
        is_constant = scope.fixed.issuperset(node.inputs) and Graph not in value_kinds and operator.name not in _RANDOM
        present = tuple(map(bool, node.outputs)) if "" in node.outputs else (True,) * len(node.outputs)
        key: tuple[object, ...] = (
            operator,
            opset,
            inputs,
            present,
            special,
            is_constant,
            scope.runs,
            *attributes,
            value_kinds,
        )
        found = self._kinds.get(key)
        if found is None:
            outputs = output_types(self._view.at(operator, opset), attributes, inputs, present, special)
            found = self._add(key, NodeKind(operator, opset, inputs, outputs, attributes, is_constant, scope.runs))
        if declared and None in (kind := found[0]).outputs:  # what cannot be inferred is taken on the model's word
            outputs = tuple(type_ or declared.get(name) for type_, name in zip(kind.outputs, node.outputs, strict=True))
            return self._kinds.get((key, outputs)) or self._add((key, outputs), kind._replace(outputs=outputs))
        return found

    def _add(self, key: tuple[object, ...], kind: NodeKind) -> tuple[NodeKind, list[NodePlace]]:
        places: list[NodePlace] = []
        self._kinds[key] = kind._replace(places=places), places
        self._analysis.kinds.append(self._kinds[key][0])
        return self._kinds[key]

    def _subgraphs(self, place: NodePlace, inputs: Sequence[Type], opsets: Mapping[str, int]) -> Sequence[Type]:
        node = place.node
        is_standard = node.operator.domain == "ai.onnx"
        passed = subgraph_inputs(node.operator.name, opsets.get("ai.onnx", 0), inputs) if is_standard else []
        op = node.operator.name if is_standard and node.inputs else ""
        known = [place.scope.known.get(name, _NOTHING) for name in node.inputs]
        iteration = Iteration(node, known) if op == "Loop" or (op == "Scan" and opsets.get("ai.onnx") != 8) else None
        first_inner = len(self._analysis.scopes)
        results, shapes = [], {}
        for label, graph in node.subgraphs():
            scope = OnnxScope(graph, place, label)
            scope.outer = {name: name for name in free_names(graph)}
            is_entered = is_taken(known[0], label) if op == "If" else iteration.is_entered if iteration else None
            scope.executes = False if is_entered is False else scope.executes and is_entered
            if op == "If" and _is_known_at_load(place.scope, node.inputs[0]):
                scope.runs = scope.runs and (is_entered if node.inputs[0] in place.scope.fixed else None)
            if iteration:
                scope.known.update(zip((value.name for value in graph.inputs), iteration.passed, strict=False))
                if misfit := iteration.misfit(graph):
                    self._refuse(misfit, place, Basis.STATED if misfit.at_load else max(each.basis for each in known))
            results.append(self.walk(scope, passed, opsets))
            shapes[label] = [scope.known.get(value.name, _NOTHING) for value in graph.outputs]
        made = either(known[0], shapes) if op == "If" else iteration.outputs(shapes[label]) if iteration else []
        for inner in self._analysis.scopes[first_inner:] if made is None else ():
            inner.known = {name: each for name, each in inner.known.items() if each.basis < Basis.RUN}
        place.scope.known.update(pair for pair in zip(node.outputs, made or (), strict=False) if pair[0])
        outputs = results[0]
        if node.operator.name == "If":
            for first, second in zip(outputs, results[-1], strict=False):
                if (
                    first
                    and second
                    and first != second
                    and f"optional({min(first, second, key=len)})" not in (first, second)
                ):
                    self._report(_BRANCHES_DIFFER(first=short_name(first), second=short_name(second)), place)
            outputs = [max(a or "", b or "", key=len) or None for a, b in zip(outputs, results[-1], strict=False)]
        return subgraph_outputs(node.operator.name, outputs) if is_standard else []

    def _call(self, place: NodePlace, inputs: Sequence[Type], opsets: Mapping[str, int]) -> list[Type]:
        node = place.node
        place.scope.calls.add(place.position)
        function = self._model.functions[node.operator, node.overload]
        body = bind_references(function.body, {**function.defaults, **node.attributes})
        if len(node.inputs) > len(body.inputs) or len(node.outputs) != len(body.outputs):
            has, given = (
                f"{counted(len(n.inputs), 'input')} and {counted(len(n.outputs), 'output')}" for n in (body, node)
            )
            self._report(_CALLED_WRONGLY(operator=node.operator, has=has, given=given), place)
        scope = OnnxScope(body, place, str(node.operator))
        padded = (*node.inputs, *[""] * len(body.inputs))
        scope.outer = {value.name: name for value, name in zip(body.inputs, padded, strict=False)}
        results = self.walk(scope, inputs, {**function.opsets, **opsets})
        for inner, outer in ((scope.fixed, place.scope.fixed), (scope.from_shapes, place.scope.from_shapes)):
            outer.update(n for n, value in zip(node.outputs, body.outputs, strict=False) if value.name in inner)
        pairs = zip(node.outputs, body.outputs, strict=False)
        place.scope.known |= {name: scope.known.get(value.name, _NOTHING) for name, value in pairs if name}
        return [*results, *[None] * len(node.outputs)]


def _repeated(names: Iterable[str]) -> set[str]:
    return {name for name, count in Counter(names).items() if name and count > 1}


def _is_known_at_load(scope: Scope, name: str) -> bool:
    return name in scope.fixed or name in scope.from_shapes


def _note_folding(scope: Scope, node: Node, declared: Mapping[str, Declaration]) -> None:
    """Note whether the runtime computes a node at load, or may. It does for the Shape of what it finds static."""
    if node.operator != SHAPE or not node.inputs:
        if all(_is_known_at_load(scope, name) for name in node.inputs):
            scope.from_shapes.update(node.outputs)
        return
    known, value = scope.known.get(node.inputs[0], _NOTHING), declared.get(node.inputs[0])
    home, name = scope.home(node.inputs[0])
    if known.is_static and known.basis <= Basis.FOLDED:
        scope.fixed.update(node.outputs)
    elif value and value.shape and None not in value.shape:
        scope.from_shapes.update(node.outputs)
        is_unchecked = scope.graph.resizable or known.is_static is False  # or else the loader sees any conflict
        if is_unchecked and known.shape != value.shape and not node.attributes:  # it folds the node to the stale shape
            scope.known.update(dict.fromkeys(node.outputs, Known((len(value.shape),), value.shape, Basis.DECLARED)))
    elif known.is_static is not False and (known.shape is not None or home.owner or name in home.makers):
        scope.from_shapes.update(node.outputs)
