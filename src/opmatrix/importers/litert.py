"""Finds out what a LiteRT wheel supports. It keeps no list of types, so each combination is run and compared."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from ..catalog import boxes
from ..catalog.kernel import NOT_PROBED, Kernel
from ..catalog.profile import Release
from ..catalog.registry import Registry
from ..catalog.types import ABSENT, TypeSet
from ..dialects.tflite.cases import RECIPES
from ..dialects.tflite.cases.probes import asked_types, questions
from ..dialects.tflite.operators import TFLITE
from ..messages.errors import OpmatrixError
from ..runtimes.litert.backend import LiteRT, launch_for, registered_versions
from ..verify.results import Outcome, Result
from ..verify.runner import Verifier
from .listing import Listing, version_in

NOT_JUDGED = "No probe could judge these types."
NOT_RUN = "No probe of this operator ran."


def probe(registry: Registry, python: str | None, packages: str | None = None, only: Collection[str] = ()) -> Listing:
    """Probe the operators named, or all."""
    launch, facts = launch_for(python, packages)
    label = launch.label
    release = Release(version_in(label), f"probes of the {label} wheel", facts["platform"])
    empty = Listing(label, [], release, TFLITE.default_target, is_probed=True)
    target = empty.as_target(registry)
    with Verifier(LiteRT(target, launch)) as verifier:
        versions = registered_versions(target, facts["builtins"], verifier.ask, only)
        if not only and not any(operator.domain == TFLITE.default_domain for operator in versions):
            raise OpmatrixError(f"{label} loads no model at all, so it cannot be probed.")
        signatures = [signature for op in versions if op in RECIPES for signature in target.signatures(op)]
        asked = (case for s in signatures for case in questions(target, s, versions[s.operator][0].first))
        by_operator = groupby(verifier.check_all(asked), lambda result: result.case.signature.operator)
        typed = {operator: list(_findings(list(results))) for operator, results in by_operator}
    kernels = [
        Kernel(operator, opsets, types, unknown=unknown)
        for operator, ranges in versions.items()
        for types, unknown in typed.get(operator, [({}, NOT_PROBED)])
        for opsets in ranges
    ]
    return replace(empty, kernels=kernels)


def _findings(results: Sequence[Result]) -> Iterator[tuple[dict[str, TypeSet], str | None]]:
    """Yield an operator's types, each with the reason if they are unknown. What is in none of these is refused."""
    if all(result.is_failure for result in results):  # the fault may lie with the recipe
        yield {}, NOT_RUN
        return
    signature = results[0].case.signature
    keys, asked = sorted(signature.types), asked_types(signature)
    required = [key for key in keys if not signature.may_omit(key)]  # an entry that lists another needs it present
    yield from ((types, None) for types in _merged(results, "agrees", keys))
    yield from ((types, NOT_JUDGED) for types in _merged(results, "not tried", required))
    for key, types in zip(keys, asked, strict=True):
        if rest := signature.types[key] - types:
            yield {key: rest}, NOT_PROBED


def _merged(results: Sequence[Result], kind: Outcome, keys: Sequence[str]) -> list[dict[str, TypeSet]]:
    chosen = (result.case.types for result in results if result.kind == kind)
    merged = boxes.merge(tuple(frozenset([types.get(key, ABSENT)]) for key in keys) for types in chosen)
    return [dict(zip(keys, box, strict=True)) for box in merged]
