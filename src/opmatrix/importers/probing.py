"""`opmatrix probe`: from a backend to a release of a target, recorded as an import would be."""

import platform
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..catalog.conditions import Condition
from ..catalog.dialects import ONNX
from ..catalog.kernel import NOT_PROBED
from ..catalog.profile import Profile, Release
from ..catalog.registry import Registry
from ..catalog.signature import Operator
from ..catalog.target import Target
from ..messages.errors import OpmatrixError
from ..probe.journal import Journal
from ..probe.prober import DEFAULT_TIMEOUT, Prober, blank, operators_of
from ..probe.study import Findings
from ..spec.models import SharedConditionEntry, WrongValueEntry
from ..trials.backend import Backend
from ..verify.connection import backend_for
from .importer import Outcome, check_release, record, split_target
from .listing import Listing
from .record_lessons import learnt_file
from .sources import as_built
from .workspace import Workspace

Progress = Callable[[Iterable[Findings], int, int], Iterable[Findings]]
"""Passes on the findings as they come, given how many operators there are and how many were done before."""


class Request(NamedTuple):
    target: str  # with its release, unless the backend tells
    module: str | None = None
    python: str | None = None
    ops: Sequence[str] = ()
    dialect: str | None = None  # these two are for a new target
    fallback: str | None = None
    jobs: int | None = None
    timeout: float = DEFAULT_TIMEOUT


def probe_into(
    folder: str, request: Request, registry: Registry, beside: Sequence[str], progress: Progress
) -> tuple[Outcome, list[Findings]]:
    """`registry` has the folder's own targets, and `beside` names the registries that are read with it."""
    name, number = split_target(request.target)
    workspace = Workspace(folder, beside)
    if workspace.is_one_file:
        raise OpmatrixError(f"{folder}: a probe writes several files, so -o takes the name of a folder.")
    if name in registry.names() and (base := registry.target(name).profile.differs_from):
        raise OpmatrixError(f"{name} is stored as its differences from {base}. Add a release with opmatrix import.")
    backend = backend_for(_target(registry, name, number, request), request.module, request.python)
    if not (number or backend.version):
        raise OpmatrixError(f"{backend.launch.label} does not say which release it is. Give --target {name}@RELEASE.")
    listing = _described(registry, backend, number)
    listing = replace(listing, is_partial=bool(request.ops))
    target = blank(registry, _without_learnt_faults(workspace, backend.target.profile), listing.release)
    operators = operators_of(target, request.ops)
    check_release(workspace, listing, name, number)
    known = _written_by_people(workspace, backend.target, operators)
    with Prober(backend, target, jobs=request.jobs, timeout=request.timeout) as prober:
        prober.find_limits()
        journal = Journal(request.target, backend.launch, backend.version, backend.build, target.profile, known)
        earlier = [journal.finished[operator] for operator in operators if operator in journal.finished]
        findings = [*earlier, *progress(prober.findings(operators, known, journal), len(operators), len(earlier))]
        if not earlier:
            prober.check_anything_ran()
    findings = list(_without_settled_doubts(registry, workspace, name, findings))
    tried = sorted((found for found in findings if found.cases), key=lambda found: found.operator)
    listing = replace(
        listing,
        kernels=[kernel for found in tried for kernel in found.kernels],
        release=_with_reach(prober.target, tried, backend.target.release.known_opsets if request.ops else {}),
        asked=frozenset(found.operator for found in tried),
        lessons={found.operator: found.lessons for found in tried},
    )
    if not tried:
        raise OpmatrixError("nothing was probed, because no case could be tried. An operator needs a reference.")
    outcome = record(workspace, listing, name, number, beside)
    journal.forget()
    return outcome, findings


def _target(registry: Registry, name: str, number: str, request: Request) -> Target:
    """Return the recorded release that is nearest, or else a new target."""
    if name in registry.names():
        target = registry.target(f"{name}@{number}" if number in registry.releases(name) else name)
        for flag, given, own in (
            ("dialect", request.dialect, target.profile.dialect),
            ("fallback", request.fallback, target.profile.fallback),
        ):
            if given not in (None, own):
                raise OpmatrixError(
                    f"the {flag} of {name} is {own or 'not set'}, so leave out --{flag}, or edit its YAML."
                )
        return target
    if not request.module:
        raise OpmatrixError(f"{name} is a new target. Say what runs it, with --backend MODULE.")
    dialect = request.dialect or (registry.target(request.fallback).profile.dialect if request.fallback else ONNX.name)
    if request.fallback and registry.target(request.fallback).profile.dialect != dialect:
        raise OpmatrixError(f"{request.fallback} runs another dialect than {dialect}, so it cannot be the fallback.")
    return blank(registry, Profile(name, dialect, fallback=request.fallback), Release())


def _described(registry: Registry, backend: Backend, number: str) -> Listing:
    """Return a listing with no kernels yet. A recorded release keeps its signatures and their limits."""
    target, label = backend.target, backend.launch.label
    release = Release(backend.version or None, f"probes of {label}", f"{platform.system()} {platform.machine()}")
    listing = Listing(label, [], release, target.name, is_probed=True, settings=target.profile)
    if target.release.signatures and target.release.name == (number or listing.release_in(registry, target.name)):
        return replace(
            listing,
            release=target.release._replace(name=release.name, source=release.source, platform=release.platform),
        )
    return replace(listing, release=as_built(listing, registry, label)) if "onnxruntime " in label else listing


def _with_reach(target: Target, findings: Sequence[Findings], recorded: Mapping[str, int]) -> Release:
    """Say how far the facts reach in each domain without a limit. Those that were not probed keep what is recorded."""
    if target.dialect.literal_versions or target.release.signatures:
        return target.release
    domains = sorted({found.operator.domain for found in findings if found.kernels} - target.release.opsets.keys())
    reach = {domain: newest for domain in domains if (newest := target.newest_opset(domain) or 0) > 1}
    return target.release._replace(known_opsets={**recorded, **reach})


def _without_learnt_faults(workspace: Workspace, profile: Profile) -> Profile:
    """Those that remain are people's own, and are not learnt again."""
    file = learnt_file(workspace.files_of(profile.name))
    learnt = {entry.model.id for entry in (file.entries(WrongValueEntry) if file else ())}
    return profile._replace(wrong_values=tuple(fault for fault in profile.wrong_values if fault.id not in learnt))


def _without_settled_doubts(
    registry: Registry, workspace: Workspace, name: str, findings: Sequence[Findings]
) -> Iterator[Findings]:
    """Where a probed operator lacks a doubt about what no case has, someone has tried that and deleted the doubt."""
    file = learnt_file(workspace.files_of(name))
    entries = file.entries(SharedConditionEntry) if file else ()
    standing = {(entry.operator(op), entry.model.require) for entry in entries for op in entry.model.ops}
    recorded = [registry.target(f"{name}@{number}") for number in registry.releases(name)] if file else []
    for found in findings:
        is_new = all(kernel.unknown for target in recorded for kernel in target.kernels(found.operator))
        settled = (each for each in found.lessons if each.reason == NOT_PROBED and not is_new)
        gone = [each for each in settled if (found.operator, each.require) not in standing]
        yield found._replace(lessons=[each for each in found.lessons if each not in gone])


def _written_by_people(
    workspace: Workspace, target: Target, operators: Sequence[Operator]
) -> dict[Operator, list[Condition]]:
    file = learnt_file(workspace.files_of(target.name))
    learnt = {entry.model.id for entry in (file.entries(SharedConditionEntry) if file else ())}

    def own(operator: Operator) -> Iterator[Condition]:
        for layer in target.layers[-1:]:
            for named, releases, fields in layer.shared_conditions(target.name):
                if named == operator and fields["id"] not in learnt and releases.holds(target.release.name):
                    yield Condition.parse(**fields)

    return {operator: found for operator in operators if (found := list(own(operator)))}
