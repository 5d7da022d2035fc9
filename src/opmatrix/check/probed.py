"""The YAML against what a backend does when it is probed again."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from ..catalog.registry import Registry
from ..catalog.signature import Operator
from ..catalog.target import Target
from ..catalog.types import short_name
from ..catalog.wrong_values import meets
from ..messages.wording import counted, sentence
from ..probe.bench import Observation
from ..probe.prober import Prober, blank, operators_of
from ..probe.study import Study
from ..trials.backend import Backend
from .findings import Finding

_MESSAGES = {
    "not-registered": "The YAML says that {} runs, and {} refuses it",
    "not-declared": "The YAML rules out {}, and {} runs it",
    "wrong-value": "The YAML records no wrong value for {}, and {} gives one",
}


class Checked(NamedTuple):
    operator: Operator
    findings: list[Finding]


class Reprobe(NamedTuple):
    """How to probe again."""

    module: str | None = None
    python: str | None = None
    sample: int | None = None  # of the operators
    seed: int = 0
    progress: Callable[[Iterable[Checked], int], Iterable[Checked]] = lambda checked, _: checked


def check_probed(backend: Backend, how: Reprobe) -> tuple[list[Checked], int]:
    """Return the findings by operator, and how many operators there are. What the YAML leaves unknown is none."""
    target = backend.target
    every = [operator for operator in operators_of(target) if _is_recorded(target, operator)]
    chosen = _sampled(target, every, how.sample, Random(how.seed)) if how.sample else every

    def concluded(study: Study, operator: Operator) -> Checked:
        study.survey()
        return Checked(operator, list(_findings(backend, operator, study.session.observations)))

    with Prober(backend, blank(Registry(target.layers), target.profile, target.release)) as prober:
        prober.find_limits()
        checked = list(how.progress(prober.each(chosen, concluded), len(chosen)))
        prober.check_anything_ran()
    return checked, len(every)


def _is_recorded(target: Target, operator: Operator) -> bool:
    """Nothing can disagree with an operator that is unknown throughout."""
    return any(matcher.kernels or not matcher.unknown for _, matcher in target.spans(operator))


def _sampled(target: Target, every: Sequence[Operator], count: int, generator: Random) -> list[Operator]:
    """Take three in four from those that are said to run, since a wrong yes is the worse fault."""
    shuffled = generator.sample(list(every), len(every))
    running = [operator for operator in shuffled if any(not kernel.unknown for kernel in target.kernels(operator))]
    return sorted(list(dict.fromkeys([*running[: count - count // 4], *shuffled]))[:count])


def _findings(backend: Backend, operator: Operator, observations: Sequence[Observation]) -> Iterator[Finding]:
    target = backend.target
    by_rule: dict[str, list[Observation]] = {}
    for seen in observations:
        if rule := _disagreement(backend, seen):
            by_rule.setdefault(rule, []).append(seen)
    for rule, found in by_rule.items():
        example = min(found, key=lambda seen: len(seen.node.changes))
        said = f": {example.detail}" if rule != "not-declared" else ""
        message = sentence(_MESSAGES[rule].format(_described(example), backend.launch.label) + said)
        others = f" {counted(len(found) - 1, 'other case')} of it too." * (len(found) > 1)
        location = next((kernel.location for kernel in target.kernels(operator)), None) or target.profile.location
        yield Finding(rule, message + others, operator, location)


def _disagreement(backend: Backend, seen: Observation) -> str | None:
    target = backend.target
    decision = target.judge.decide(seen.binding.node)
    if decision.is_invalid:  # a lax runtime may run it, which is no drift in its table
        return None
    verdict = decision.own.verdict
    if seen.fate in ("declined", "fails"):
        is_open = any(map(seen.may_break, getattr(seen.binding.node, "assumed", ())))
        return "not-registered" if verdict == "supported" and not is_open else None
    if seen.fate == "wrong" and verdict == "supported":
        faults = target.wrong_values_by_operator.get(seen.binding.signature.operator, ())
        return "wrong-value" if all(meets(fault, seen.binding) is False for fault in faults) else None
    return "not-declared" if verdict == "unsupported" and seen.fate == "runs" else None


def _described(seen: Observation) -> str:
    binding, form = seen.binding, seen.node.spelt_out()
    assert form, "it was built"
    shapes = (getattr(value, "shape", None) for value in form.values())
    inputs = [f"{'constant ' * (n in (form.constants or ()))}{list(s)}" for n, s in enumerate(shapes) if s is not None]
    details = [f"{key}={short_name(type_)}" for key, type_ in binding.types.items()]
    details += [f"{name}={value}" for name, value in form.named.items() if isinstance(value, int | float | str | list)]
    details += [f"inputs {' '.join(inputs)}"] * bool(inputs) + ["a dynamic dimension"] * bool(form.open_sizes)
    return f"{binding.signature.operator} at opset {seen.node.context.opset} with {', '.join(details)}"
