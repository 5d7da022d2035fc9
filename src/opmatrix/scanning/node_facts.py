"""What conditions can ask about a node of a model."""

from math import prod

from ..catalog.conditions import Fact, Missing
from ..catalog.derived import derive, is_derived
from ..catalog.facts import OF_QUANTIZATION, OWN_TYPE, PLACES, ZERO_POINTS
from ..catalog.question import attribute_value
from ..catalog.signature import Signature
from ..graph.model import Graph, Quantization, Tensor
from ..graph.scope import Site

# Beside the vocabulary of conditions, these decide whether the runtime needs a kernel at all.
PASSES_ON = Fact("passes its input on")
HAS_STATIC_SHAPE = Fact("has an input of static shape")
IS_ONLY_MEASURED = Fact("is read only for its shape")

_MOST_VALUES_READ = 4096  # weights are never read


def fact_at(site: Site, signature: Signature, fact: Fact) -> object:
    """Return a hashable value, or a `Missing`."""
    node = site.node
    if fact.kind == "attribute":
        value = attribute_value(signature, node.attributes, fact.subject)
        return Missing.UNKNOWN if isinstance(value, Tensor | Graph) else value
    if is_derived(fact):
        return derive(
            fact,
            signature,
            lambda part: fact_at(site, signature, part._replace(through_widening=fact.through_widening)),
        )
    if fact == PASSES_ON:
        return passes_on(site)
    if fact == HAS_STATIC_SHAPE:
        return None not in (site.scope.shape(node.inputs[0]) or [None]) or site.scope.shape(node.inputs[0]) == ()
    if fact == IS_ONLY_MEASURED:
        return site.position in site.scope.only_measured
    if not fact.subject:
        return len(node.inputs if fact.kind == "input count" else node.outputs)
    names, is_variadic = values_for(site, signature, fact.subject)
    if fact.through_widening:
        names = [site.scope.widened.get(name, name) if name in node.inputs else name for name in names]
    if fact.kind == "present" or not names:
        return bool(names) if fact.kind == "present" else Missing.ABSENT
    found = [_value_fact(site, name, fact.kind) for name in names]
    if not is_variadic or Missing.UNKNOWN in found:
        return found[0] if len(found) == 1 else Missing.UNKNOWN
    return tuple(item for value in found for item in (value if isinstance(value, tuple) else [value]))


def values_for(site: Site, signature: Signature, name: str) -> tuple[list[str], bool]:
    """Return the node's values for an argument, and whether it is variadic."""
    if name in PLACES:
        side, position = PLACES[name]
        return list(filter(None, (site.node.inputs if side == "input" else site.node.outputs)[position:][:1])), False
    for arguments, values in ((signature.inputs, site.node.inputs), (signature.outputs, site.node.outputs)):
        for position, argument in enumerate(arguments):
            if argument.name == name:
                return list(
                    filter(None, values[position : None if argument.variadic else position + 1])
                ), argument.variadic
    return [], False


def _value_fact(site: Site, name: str, kind: str) -> object:
    scope = site.scope
    if kind == "constant":
        return name in scope.fixed
    if kind == OWN_TYPE:
        return scope.types.get(name) or Missing.UNKNOWN
    if kind in OF_QUANTIZATION:
        return _quantization_fact(scope.quantizations.get(name) or Quantization((), ()), kind)
    shape = scope.shape(name)
    if shape is None:
        return Missing.UNKNOWN
    if kind in ("rank", "shape"):
        return len(shape) if kind == "rank" else shape
    sizes = [size for size in shape if size is not None]
    if len(sizes) < len(shape) and not (kind == "size" and 0 in sizes):
        return Missing.UNKNOWN
    if kind == "size":
        return prod(sizes)
    values = scope.values(name) if prod(sizes) <= _MOST_VALUES_READ else None
    return Missing.UNKNOWN if values is None else tuple(values)


def _quantization_fact(quantization: Quantization, kind: str) -> object:
    """As in LiteRT, the scale and the zero point are 0 unless there is just one of each."""
    if kind == "scale count":
        return len(quantization.scales)
    if kind == ZERO_POINTS:
        return tuple(sorted(set(quantization.zero_points)))
    numbers = quantization.scales if kind == "scale" else quantization.zero_points
    return numbers[0] if len(numbers) == 1 else 0


def _is_computed(site: Site, name: str) -> bool:
    return name not in site.scope.fixed and site.scope.maker(name) is not None


def passes_on(site: Site) -> bool:
    """Say whether the node can be dropped, with its readers taking its first input instead."""
    scope, node = site.scope, site.node
    if not (node.inputs and node.outputs) or scope.types.get(node.inputs[0]) != scope.types.get(node.outputs[0]):
        return False
    if any(name and name in scope.readers for name in node.outputs[1:]):
        return False
    if len(node.inputs) > 1 and [n for n, name in enumerate(node.inputs) if _is_computed(site, name)] != [0]:
        return False  # the runtime moves a node's one edge, and cannot tell which of several inputs to take
    if not scope.leaves_graph(node.outputs[0]):
        return True
    # A graph's output keeps its name, so the node before must be free to take that name over.
    is_free = node.inputs[0] in scope.makers and scope.readers[node.inputs[0]] == [site.position]
    return is_free and node.operator.name == "Identity"
