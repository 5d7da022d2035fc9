"""What ONNX Runtime makes of a node whose operands do not fit."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...catalog.answer import Rule
from ...catalog.versions import Interval
from ...graph.analysis import Analysis, Obstacle
from ...graph.dimensions import UNKNOWN, exact_quotient, product, same
from ...graph.operands import Known, MisfitError
from ...graph.scope import NodePlace, Scope
from ..assessment import Group
from .folding import goes_with_shapes
from .judge import OnnxRuntimeJudge

_MAY_GO = Rule("", "unknown", "The optimiser may remove or rewrite the node before it runs.")
_OWN_KERNEL = Rule("", "unknown", "This provider's kernel may not check that, and then gives meaningless values.")
_UNCHECKED = Rule("", "unknown", "This release does not check that, and may or may not run it.")


class _Leniency(NamedTuple):
    """A check that some releases do not make."""

    operators: str
    words: str  # a pattern, found in the refusal
    releases: Interval
    runs: bool = False  # those releases always run such a node


_JOINS_RESHAPES = Interval(since="1.21")
_WINDOWS = (
    "AveragePool Col2Im Conv ConvInteger ConvTranspose LpPool MaxPool MaxUnpool QLinearConv "
    "FusedConv MaxpoolWithMask NhwcMaxPool QLinearAveragePool"
)
_LENIENCIES = (
    _Leniency("Col2Im", "only positive values", Interval(until="1.25.1")),
    _Leniency(_WINDOWS, "(dilations|strides) must only contain positive", Interval(until="1.25.1")),
    _Leniency(_WINDOWS, "pads must not contain negative", Interval(until="1.27"), runs=True),
    _Leniency("ConvTranspose", "(dilations|strides|output_padding) has incorrect size", Interval(until="1.26")),
    _Leniency("ConvTranspose", "output_padding must not contain negative", Interval(until="1.26")),
    _Leniency("ConvTranspose", "output_shape (has incorrect size|must not contain negative)", Interval(until="1.27")),
    _Leniency("DFT", "axis attribute value", Interval(until="1.16.2")),
    _Leniency("Split", "too few for", Interval(since="1.32")),
)


def as_loaded(analysis: Analysis, judge: OnnxRuntimeJudge, groups: Sequence[Group]) -> Iterator[Obstacle]:
    """Yield the model's own obstacles, as far as this release meets them."""
    release, lax = judge.build, judge.target.habits.get("skips-shape-checks", ())
    unchecked = {p for kind, own, places in groups if kind.operator.name in lax and own.is_claimed for p in places}
    for obstacle in analysis.obstacles:
        misfit = obstacle.answer.field("misfit")
        if not isinstance(misfit, MisfitError) or obstacle.runs:
            yield obstacle
        elif leniency := _leniency(obstacle.places[0], misfit, release):
            if not leniency.runs:
                yield obstacle._replace(answer=obstacle.answer.noting(_UNCHECKED(), "unknown"))
        elif obstacle.places[0] in unchecked and not misfit.at_load:
            yield obstacle._replace(answer=obstacle.answer.noting(_OWN_KERNEL(), "unknown"))
        elif not misfit.at_load and _may_go(obstacle.places[0], misfit, release):
            yield obstacle._replace(answer=obstacle.answer.noting(_MAY_GO(), "unknown"))
        else:
            yield obstacle


def _leniency(place: NodePlace, misfit: MisfitError, release: str | None) -> _Leniency | None:
    own = (each for each in _LENIENCIES if place.node.operator.name in each.operators.split())
    return next((each for each in own if each.releases.holds(release) and re.search(each.words, misfit.words)), None)


def _may_go(place: NodePlace, misfit: MisfitError, release: str | None) -> bool:
    if goes_with_shapes(place) is not False:
        return True
    scope, node = place.scope, place.node
    readers = [scope.graph.nodes[n] for n in scope.readers.get(node.outputs[0], ()) if n >= 0]
    if node.operator.name == "Transpose":  # it is pushed through these, and may cancel out
        return any(reader.operator.name.startswith(("Transpose", "Reduce")) for reader in readers)
    if node.operator.name.startswith("Reduce") and _is_made_by("Transpose", scope, node.inputs[0]):  # it gets new axes
        return misfit.cause == "wrong-rank"
    if node.operator.name == "Gather" and _is_made_by("Shape", scope, node.inputs[0]):  # a Reshape may get -1 for it
        return any(reader.operator.name in ("Concat", "Unsqueeze") for reader in readers)
    if misfit.cause != "reshape-count":
        return False
    count = product(scope.known.get(node.inputs[0], Known()).shape or ())
    later = (scope.known.get(r.inputs[-1], Known()).values for r in readers if r.operator == node.operator)
    is_skipped = _JOINS_RESHAPES.holds(release) and any(sizes and same(product(sizes), count) for sizes in later)
    return is_skipped or _gains_a_free_size(place)


def _gains_a_free_size(reshape: NodePlace) -> bool:
    """Say whether the optimiser mends a Reshape, by writing -1 for the one size that it cannot trace."""
    scope, (data, sizes) = reshape.scope, (*reshape.node.inputs, "")[:2]
    joining, shape = scope.maker(sizes), scope.known.get(data, Known()).shape
    wanted = scope.known.get(sizes, Known()).values
    if not (joining and shape and wanted) or joining.node.operator.name != "Concat" or sizes in scope.fixed:
        return False
    free, position = [], 0
    for name in joining.node.inputs:
        values = joining.scope.known.get(name, Known()).values or (UNKNOWN,)
        is_own = (
            position < len(shape) and same(values[0], shape[position]) and _is_made_by("Unsqueeze", joining.scope, name)
        )
        if name not in joining.scope.fixed and not is_own:
            free.append(position)
        position += len(values)
    kept = (shape[n] if size == 0 and n < len(shape) else size for n, size in enumerate(wanted) if n not in free)
    return len(free) == 1 and exact_quotient(product(shape), product(kept)) is not None


def _is_made_by(op: str, scope: Scope, name: str) -> bool:
    maker = scope.maker(name)
    return maker is not None and maker.node.operator.name == op
