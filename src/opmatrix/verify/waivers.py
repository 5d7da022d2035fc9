"""Failures that a registry accepts without a condition: wrong values, and refusals that no condition states well."""

from collections.abc import Sequence

from ..catalog.conditions import Condition
from ..catalog.profile import Waiver, WrongValue
from ..catalog.target import Target
from ..dialects.loading import analyse, load_model
from ..runtimes.assessment import assess
from ..runtimes.litert.xnnpack import OFF
from ..runtimes.wrong_values import meetings
from ..trials.case import Case, Trial
from ..trials.nodes import as_scanned
from .results import Outcome, Result

_RULES = {"refuses": "refusal", "crashes": "refusal", "wrong value": "wrong-value"}


def waiver_for(target: Target, case: Case, trial: Trial, kind: Outcome) -> Waiver | WrongValue | None:
    excuses: list[Waiver | WrongValue] = [w for w in _in_force(target) if w.rule == _RULES.get(kind)]
    if kind == "wrong value" and case.signature.operator in target.wrong_values_by_operator:
        assessment = assess(analyse(load_model(trial.model), target.declarations.view), target.judge_with(OFF))
        excuses += (met.fault for met in meetings(assessment))  # only those that `scan` finds in this model
    return next((excuse for excuse in excuses if _covers(excuse, case)), None)


def doubts_of_scan(target: Target, case: Case, trial: Trial) -> tuple[Condition, ...]:
    """A probe learns from what a model shows, so its conditions may leave open a node that live values settle."""
    if target.release.evidence != "run" or not any(k.conditions for k in target.kernels(case.signature.operator)):
        return ()
    answer = target.judge.decide(as_scanned(target, case.signature, trial)[0].node).own
    if answer.verdict == "conditional":
        return answer.undecided
    return () if answer else answer.conditions


def unused_waivers(target: Target, results: Sequence[Result]) -> list[Waiver]:
    """Return the waivers whose cases were tried, and all agreed."""
    tried = [result for result in results if result.kind != "not tried"]
    kinds = {
        w: {result.kind for result in tried if _covers(w, result.case)} for w in _in_force(target) if not w.is_inherited
    }
    return [waiver for waiver, found in kinds.items() if found == {"agrees"}]


def _in_force(target: Target) -> list[Waiver]:
    own = (waiver for waiver in target.profile.waivers if waiver.rule in _RULES.values())
    return [w for w in own if w.releases.holds(target.release.build if w.is_inherited else target.release.name)]


def _covers(waiver: Waiver | WrongValue, case: Case) -> bool:
    is_named = not waiver.operators or case.signature.operator in waiver.operators
    return is_named and (not waiver.cases or any(part in str(case) for part in waiver.cases))
