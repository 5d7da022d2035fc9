"""`opmatrix import`: records a source as one release of a target. Nothing is written unless all of it is sound."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..catalog.changes import compare
from ..catalog.dialects import dialect_named
from ..catalog.kernel import Kernel
from ..catalog.profile import Profile, Release
from ..catalog.registry import Registry
from ..catalog.signature import NAME_PATTERN, Operator
from ..catalog.target import Target
from ..catalog.versions import is_release, minor_release, release_order
from ..messages.errors import DISAGREEMENTS, Location, OpmatrixError, Problem, RegistryError, did_you_mean
from ..messages.wording import series
from ..runtimes.onnxruntime import web
from ..spec.documents import read_files
from ..spec.models import ProbeEntry
from .differences import differences
from .listing import NO_TYPES, Listing
from .record_kernels import History, KernelRecorder
from .record_lessons import record_lessons
from .record_release import profile_of_provider, record_parameters, record_release
from .record_signatures import has_exactly, record_signatures
from .sources import Source, read_one
from .workspace import Workspace, locked

_ATTEMPTS = 3


class Outcome(NamedTuple):
    name: str  # the target with its release, or the source of signatures
    kernels: int
    signatures: int
    files: list[str]  # those that changed
    orphaned: list[Location]  # entries with remarks that were turned into comments
    undefined: list[str]  # about each operator that no signature defines, with the nearest name
    untyped: Sequence[str] = ()  # operators whose types the source does not give, and which are recorded as unknown


def import_source(source: Source, target: str | None, folder: str, beside: Sequence[str] = ()) -> Outcome:
    name, number = ("", "") if target is None else split_target(target)
    workspace = Workspace(folder, beside)
    known = workspace.registry.target(name).profile if name in workspace.registry.names() else None
    source = source._replace(preferred=known.names if known else ())
    return record(workspace, read_one(source, workspace.registry, number or None), name, number, beside)


def split_target(text: str) -> tuple[str, str]:
    name, at, number = text.partition("@")
    if not re.fullmatch(NAME_PATTERN, name):
        raise OpmatrixError(f"'{name}' cannot name a target: use letters, digits, _, . and -.")
    if at and not is_release(number):
        raise OpmatrixError(f"'{number}' is not a release number, such as 1.20.")
    return name, number


def check_release(workspace: Workspace, listing: Listing, name: str, number: str) -> None:
    """Refuse a listing that cannot be this release, before the time is spent to fill it."""
    _release(workspace, name, number, listing, workspace.registry.layers[-1].profile(name))


def record(workspace: Workspace, listing: Listing, name: str, number: str, beside: Sequence[str]) -> Outcome:
    with locked(workspace.folder):
        for _ in range(_ATTEMPTS):  # an editor takes no lock
            if workspace.is_stale():
                workspace = Workspace(workspace.path, beside)
            has_kernels = listing.kernels or listing.is_probed
            changed, outcome = (
                _plan(workspace, listing, name, number) if has_kernels else _plan_signatures(workspace, listing)
            )
            if not workspace.is_stale():
                return outcome._replace(files=workspace.write(changed))
    raise OpmatrixError(f"nothing was written, because something else keeps changing {workspace.path}. Try again.")


def _plan(workspace: Workspace, listing: Listing, name: str, number: str) -> tuple[dict[str, bytes], Outcome]:
    registry = workspace.registry
    name = name or _target_for(workspace, listing)
    profile = registry.layers[-1].profile(name)
    like = registry.target(name).profile if name in registry.names() else None
    added = None
    if like and like.differs_from and (profile is None or profile.differs_from):
        added, release = differences(registry, like, listing)
        listing = replace(listing, release=release, signatures=None, differs_from=like.differs_from)
    release, patches = _release(workspace, name, number, listing, profile)
    kernels = sum(kernel.unknown is None for kernel in listing.kernels)
    if profile and listing.is_onnxruntime and not profile.open_is_exact:
        listing = listing.with_closed_ranges(registry)
    if listing.untyped:
        order, recorded = release_order(release.name or ""), profile.releases if profile else ()
        earlier = [r for r in recorded if not r.name or release_order(r.name) <= order]
        nearest = [
            registry.target(f"{name}@{r.name}" if r.name else name) for r in (*earlier[::-1], *recorded[len(earlier) :])
        ]
        listing = listing.with_types_of(nearest, registry.signature_view(release.signatures))
    changed, orphaned = _edit(workspace, name, release, patches, listing, profile, added)
    undefined = list(_undefined(registry, listing))
    untyped = sorted({str(kernel.operator) for kernel in listing.kernels if kernel.unknown == NO_TYPES})
    signatures = len(listing.signatures or ())
    return changed, Outcome(f"{name}@{release.name}", kernels, signatures, [], orphaned, undefined, untyped)


def _plan_signatures(workspace: Workspace, listing: Listing) -> tuple[dict[str, bytes], Outcome]:
    assert listing.signatures and listing.release.signatures, "a source has kernels or signatures"
    editor = workspace.editor()
    record_signatures(workspace, editor, listing.release.signatures, listing.signatures)
    changed = editor.changed()
    workspace.compile(changed)
    return changed, Outcome(listing.release.signatures, 0, len(listing.signatures), [], [], [])


def _undefined(registry: Registry, listing: Listing) -> Iterator[str]:
    """A source may know an operator that we do not, so it is recorded. But it may be misspelt."""
    defined = {signature.operator for signature in listing.signatures or ()}
    known = registry.signature_view().operators()
    for operator in sorted({kernel.operator for kernel in listing.kernels} - defined):
        if not any(layer.signatures(operator) for layer in registry.layers):
            names = {str(other) for other in known if other.domain == operator.domain}
            nearest = next((f" Did you mean {other}?" for other in known if other.name == operator.name), "")
            yield f"{operator} is no known operator.{nearest or did_you_mean(str(operator), names)}"


def _target_for(workspace: Workspace, listing: Listing) -> str:
    if listing.is_probed and listing.provider:
        return listing.provider
    if listing.release.platform == web.PLATFORM:
        return "ort-wasm"
    profile = profile_of_provider(workspace, listing.provider)
    if profile is None:
        raise OpmatrixError(f"{listing.label}: name the target to record it as, with --target NAME@RELEASE.")
    return profile.name


def _release(
    workspace: Workspace, name: str, number: str, listing: Listing, profile: Profile | None
) -> tuple[Release, list[str]]:
    """Name the release and its patches. Refuse an import that would put the wrong facts in place of recorded ones."""
    version, own = listing.release.name, listing.release_in(workspace.registry, name)
    if profile:
        listing.check_dialect(profile)
    if not (number or own):
        raise OpmatrixError(f"{listing.label} does not say which release it is. Give --target {name}@RELEASE.")
    number = number or own or ""
    recorded = {release_order(r.name): r.name for r in (profile.releases if profile else ()) if r.name}
    number = recorded.get(release_order(number), number)
    patches = workspace.registry.layers[-1].patches(name).get(number, [])
    if version and release_order(number) != release_order(version):
        is_its_series = release_order(number) in map(release_order, (minor_release(version), own or version))
        if not is_its_series and profile and listing.numbers_releases_of(profile):
            raise OpmatrixError(f"{listing.label} is release {own}, so it is not recorded as {name}@{number}.")
        if is_its_series and patches and release_order(version) not in map(release_order, patches):
            raise OpmatrixError(
                f"{name}@{number} is recorded from {series(patches)}, and {listing.label} is {version}. "
                f"Give --target {name}@{version}."
            )
        patches = patches or [version] * is_its_series
    if (
        name in workspace.registry.names()
        and number in workspace.registry.releases(name)
        and listing.would_blur(workspace.registry.target(f"{name}@{number}"))
    ):
        raise OpmatrixError(
            f"{name}@{number} is recorded exactly, and a document, which merges kernels, would blur it."
        )
    if profile and profile.provider and listing.is_onnxruntime and profile.provider != listing.provider:
        raise OpmatrixError(f"{name} is {profile.provider}, and these are the kernels of {listing.provider}.")
    signatures = _signature_source(workspace, name, number, listing)
    return listing.release._replace(name=number, signatures=signatures), patches


def _signature_source(workspace: Workspace, name: str, number: str, listing: Listing) -> str | None:
    """A build with signatures of its own must not change those that another target in the folder relies on."""
    pinned = listing.release.signatures
    if not (pinned and listing.signatures) or has_exactly(workspace.registry, pinned, listing.signatures):
        return pinned
    layer = workspace.registry.layers[-1]
    profiles = filter(None, map(layer.profile, layer.target_names()))
    users = {(p.name, release.name) for p in profiles for release in p.releases if release.signatures == pinned}
    return f"{name}@{number}" if users - {(name, number)} else pinned


def _edit(
    workspace: Workspace,
    name: str,
    release: Release,
    patches: Sequence[str],
    listing: Listing,
    profile: Profile | None,
    added: Sequence[Kernel] | None,
) -> tuple[dict[str, bytes], list[Location]]:
    assert release.name, "it has been named"
    number = release.name
    recorded = {release.name for release in profile.releases if release.name} if profile else set()
    releases = sorted({*recorded, number}, key=release_order)
    open_is_exact = profile.open_is_exact if profile else listing.is_onnxruntime
    recorder = KernelRecorder(workspace, name, releases, dialect_named(listing.dialect), open_is_exact=open_is_exact)
    only = listing.asked if listing.is_partial and number in recorded else None
    view = workspace.registry.signature_view(release.signatures)
    if only and not _lists_probes(workspace, name, number):
        added = listing.kernels  # a list of what was tried would make every other operator unknown
    recorder.plan(number, listing.as_recorded(view) if added is None else added, only)

    def changed_files(imported: Collection[tuple[Operator, History]]) -> dict[str, bytes]:
        editor = workspace.editor()
        pinned = release.signatures
        if pinned and listing.signatures and not has_exactly(workspace.registry, pinned, listing.signatures):
            record_signatures(workspace, editor, pinned, listing.signatures)
        record_release(workspace, editor, name, release, patches, listing)
        view = workspace.registry.signature_view(None if listing.signatures else pinned)
        record_parameters(workspace, editor, name, releases, number, listing.parameters, view)
        recorder.write(editor, imported)
        if listing.settings:
            has_fallback = listing.settings.fallback is not None
            record_lessons(workspace, editor, name, releases, number, listing.lessons, has_fallback=has_fallback)
        return editor.changed()

    changed = changed_files(())
    imported: set[tuple[Operator, History]] = set()
    try:
        # The validator knows which kernels disagree. Of two in conflict it names one, which may not be a new entry.
        for whole_operators in (False, True):
            try:
                result = workspace.compile(changed) if changed else workspace.registry
                break
            except RegistryError as error:
                imported |= _disagreeing(workspace, changed, error.problems, recorder, whole_operators)
                changed = changed_files(imported)
        else:
            result = workspace.compile(changed)
    except RegistryError as error:
        if any("refers to no anchor" in problem.message for problem in error.problems):
            raise OpmatrixError(
                f"{error.problems[0].location.file}: nothing was written, because an entry that must change defines an "
                "anchor that others use. Name those types under type_sets, or write them out, and import again."
            ) from None
        faults = "\n".join(map(str, error.problems[:20]))
        raise OpmatrixError(
            f"nothing was written, because after this import the registry would be invalid:\n{faults}"
        ) from None
    _verify(workspace, result, name, number, recorded, listing)
    return changed, [entry.at() for entry in recorder.orphaned]


def _lists_probes(workspace: Workspace, name: str, number: str) -> bool:
    probes = (entry.model for file in workspace.files_of(name) for entry in file.entries(ProbeEntry))
    return any(probe.releases.holds(number) and not probe.inconclusive for probe in probes)


def _disagreeing(
    workspace: Workspace,
    changed: Mapping[str, bytes],
    problems: Sequence[Problem],
    recorder: KernelRecorder,
    whole_operators: bool,
) -> set[tuple[Operator, History]]:
    lines = {problem.location[:2] for problem in problems if problem.rule in DISAGREEMENTS}
    headers = {file.name: workspace.contents[file.name] for file in workspace.files if file.dialect.is_own}
    files = read_files(workspace.folder, {**headers, **changed}, [])
    entries = [entry for file in files if file.name in changed for entry in file.kernels_and_probes()]
    named = [
        e for e in entries if any((e.file.path, n + 1) in lines for n in range(e.node.mark.line, e.node.last_line + 1))
    ]
    if whole_operators:
        names = {entry.operator(entry.model.op).name for entry in named}
        named = [entry for entry in entries if entry.operator(entry.model.op).name in names]
    return set(map(recorder.history_of, named))


def _verify(
    workspace: Workspace, result: Registry, name: str, number: str, recorded: Collection[str], listing: Listing
) -> None:
    """An entry that is shared through a YAML anchor may not edit as planned, so see that the others still hold."""
    for release in set(recorded) - {number}:
        before, after = (registry.target(f"{name}@{release}") for registry in (workspace.registry, result))
        if differing := _declared(before) ^ _declared(after):
            raise OpmatrixError(
                f"nothing was written, because this import would change {min(differing)[0]} in {before} too. "
                "Write that operator's entries out, without anchors, and import again."
            )
    target = result.target(f"{name}@{number}")
    wrong = {kernel.operator for kernel in listing.kernels} ^ set(target.operators())
    wrong |= {c.operator for c in compare(target, listing.as_target(result, like=target), conditions=False).changes}
    if wrong := {operator for operator in wrong if not listing.is_partial or operator in (listing.asked or ())}:
        raise OpmatrixError(f"nothing was written, because the entries of {min(wrong)} could not be edited.")


def _declared(target: Target) -> set[tuple[str, object]]:
    return {
        (
            str(operator),
            (kernel.opsets, frozenset(kernel.types.items()), frozenset(kernel.conditions), kernel.note, kernel.unknown),
        )
        for operator in target.operators()
        for kernel in target.kernels(operator)
    }
