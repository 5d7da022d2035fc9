"""Nothing is known of its loader, so a model that breaks the standard may or may not run."""

from ...catalog.answer import Rule
from ...graph.analysis import Analysis
from ..assessment import Assessment
from ..external_data import unusable_data

_INVALID = Rule("", "unknown", "That is not valid, and what {target} does with it is not recorded.")
_NO_RUNTIME_CAN_RUN = ("undefined-value", "wrong-argument-count")


def review(analysis: Analysis, assessment: Assessment) -> Assessment:
    remark = _INVALID(target=assessment.judge.base)
    obstacles = [
        obstacle
        if obstacle.answer.rule in _NO_RUNTIME_CAN_RUN or obstacle.answer.field("misfit")
        else obstacle._replace(answer=obstacle.answer.noting(remark, "unknown"))
        for obstacle in analysis.obstacles
    ]
    return assessment._replace(obstacles=[*assessment.obstacles, *obstacles, *unusable_data(analysis)])
