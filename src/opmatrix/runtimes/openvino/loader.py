"""What OpenVINO asks of a model as a whole, and the nodes that it never converts."""

from collections.abc import Iterator
from functools import cache

from ...catalog.answer import Rule
from ...graph.analysis import Analysis, Obstacle
from ...graph.scope import NodePlace, Scope
from .. import engines
from ..assessment import Assessment
from ..engine_groups import failing_groups
from .quantised import FAULTS

_NOT_A_TENSOR = Rule(
    "not-a-tensor", "unsupported", "{target} passes only tensors in and out of a model, and '{name}' is a {type}."
)
_NO_RANK = Rule(
    "input-without-rank", "unsupported", "{target} needs the rank of the input '{name}'. Declare its shape."
)
_FUNCTION = Rule("local-function", "unsupported", "{target} does not read a model's functions. Inline {operator}.")
_MAY_UNWRAP = Rule("", "unknown", "It may take the tensor that is inside.")
_MAY_DROP = Rule("", "unknown", "No output depends on it, so {target} may drop it.")


def review(analysis: Analysis, assessment: Assessment) -> Assessment:
    assessment, target = engines.review(analysis, assessment), assessment.judge.base
    needed = cache(engines.needed)

    def is_dead(place: NodePlace) -> bool:
        return place.position not in needed(place.scope) or bool(place.scope.owner and is_dead(place.scope.owner))

    obstacles = list(_interface(analysis.main, target))
    for call in (scope.owner for scope in analysis.scopes if scope.owner and scope.is_call):
        answer = _FUNCTION(target=target, operator=call.node.operator)
        if not (is_dead(call) or call.scope.is_call or target.signatures(call.node.operator)):
            obstacles.append(Obstacle(answer, [call]))
    faults = (fault for habit, fault in FAULTS.items() if habit in target.habits)
    obstacles += (each for each in failing_groups(analysis, target, faults) if not is_dead(each.places[0]))
    groups = engines.doubted(assessment.groups, is_dead, _MAY_DROP(target=target))
    return assessment._replace(groups=groups, obstacles=[*assessment.obstacles, *obstacles])


def _interface(main: Scope, target: object) -> Iterator[Obstacle]:
    graph = main.graph
    inputs = [value for value in graph.inputs if value.name in main.readers and value.name not in graph.constants]
    for value in (*inputs, *graph.outputs):
        if (type_ := main.types.get(value.name)) and not type_.startswith("tensor("):
            answer = _NOT_A_TENSOR(target=target, name=value.name, type=type_)
            yield Obstacle(answer.noting(_MAY_UNWRAP(), "unknown") if type_.startswith("optional(tensor") else answer)
        elif value.shape is None and value.name not in main.makers and value.name not in graph.constants:
            yield Obstacle(_NO_RANK(target=target, name=value.name))
