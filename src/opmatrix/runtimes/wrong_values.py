"""The nodes of a model that run, and meet a fault that gives wrong values."""

from collections.abc import Iterator
from typing import NamedTuple

from ..catalog.profile import WrongValue
from ..catalog.provider import Provider
from ..catalog.wrong_values import meets
from ..graph.scope import NodePlace
from ..graph.view import bound_at
from .assessment import Assessment, Group


class Meeting(NamedTuple):
    fault: WrongValue
    provider: Provider
    group: Group
    place: NodePlace
    is_shown: bool  # the model shows that the node runs there, and is of the kind that the fault is about

    @property
    def is_certain(self) -> bool:
        return self.is_shown and not self.fault.only_with


def meetings(assessment: Assessment) -> Iterator[Meeting]:
    judge = assessment.judge
    for group in assessment.groups:
        kind, decision, places = group
        if decision.binding is None or decision.runs is False or kind.runs is False:
            continue
        if kind.operator not in decision.kernels and not kind.is_constant:  # it is inlined or removed
            continue
        provider = decision.runs_on or judge.base  # the loader computes constants
        is_placed = decision.verdict != "unknown" and kind.runs is True
        for fault in provider.wrong_values_by_operator.get(kind.operator, ()):
            for place in places:
                met = meets(fault, bound_at(decision.binding, place))
                if met or (met is None and not fault.presumed):
                    yield Meeting(fault, provider, group, place, is_placed and met is True)
