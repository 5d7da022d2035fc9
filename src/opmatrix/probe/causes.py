"""Says what the failures of `verify` have in common, which their messages seldom do."""

from collections.abc import Sequence
from itertools import groupby

from ..catalog.target import Target
from ..trials.nodes import as_scanned
from ..verify.results import FAILURES, Result
from .bench import ScannedNode
from .features import atoms_of
from .learning import learn

_MOST_CASES_READ = 1000  # of one operator


def with_causes(target: Target, results: Sequence[Result]) -> list[Result]:
    """Give each unrecorded failure the clauses that hold of it, and of no case of its operator that agrees."""
    explained: list[Result] = []
    for _, run in groupby(results, lambda result: result.case.signature.operator):
        own = list(run)
        causes = _causes(target, own) if any(result.is_finding and result.is_failure for result in own) else {}
        explained += (result._replace(cause=causes.get(id(result), "")) for result in own)
    return explained


def _causes(target: Target, results: Sequence[Result]) -> dict[int, str]:
    told = [r for r in results if r.kind == "agrees" or (r.is_finding and r.is_failure)][-_MOST_CASES_READ:]
    bits = {kind: sum(1 << n for n, r in enumerate(told) if r.kind == kind) for kind in ("agrees", *FAILURES)}
    if not bits["agrees"]:
        return {}
    atoms = atoms_of([ScannedNode(lambda r=r: as_scanned(target, r.case.signature, r.case.build())[0]) for r in told])  # type: ignore[misc]
    causes: dict[int, str] = {}
    for kind in FAILURES:
        for rule in (rule for rule in learn(atoms, [bits[kind]], bits["agrees"]) if rule.is_exact):
            met = rule.true & bits[kind]
            causes = {id(result): str(rule) for n, result in enumerate(told) if met >> n & 1} | causes
    return causes
