"""The YAML against the kernels that a runtime really registers."""

import re
from collections.abc import Iterator
from dataclasses import replace

from ..catalog.changes import Change, compare, compare_as_written
from ..catalog.kernel import Kernel
from ..catalog.profile import Variation
from ..catalog.registry import Registry
from ..catalog.signature import Operator, Signature
from ..catalog.target import Target
from ..catalog.types import short_names
from ..importers.listing import Listing
from ..messages.errors import Location
from ..messages.wording import series
from .findings import Finding

_PLATFORM_WORDS = {
    "linux": "linux",
    "windows": "windows",
    "darwin|macos": "darwin",
    "x86[-_]64|amd64|x64": "x86_64",
    "aarch64|arm64": "aarch64",
}


def check_registered(registry: Registry, target: Target, listing: Listing) -> Iterator[Finding]:
    elsewhere = _is_another_platform(target.release.platform, listing.release.platform)
    variations = target.profile.variations if elsewhere else ()
    kernels = (_probed if listing.is_probed else _kernels)(registry, target, listing)
    for finding in (*kernels, *_signatures(target, listing), *_limits(target, listing)):
        if variation := next((v for v in variations if _explains(v, finding)), None):
            where = f"The YAML is from {target.release.platform}, and this is {listing.release.platform}."
            message = f"{finding.message} {where} {variation.reason}"
            yield finding._replace(rule="other-platform", severity="note", message=message)
        else:
            yield finding


def _is_another_platform(recorded: str | None, here: str | None) -> bool:
    def canonical(text: str) -> set[str]:
        return {word for pattern, word in _PLATFORM_WORDS.items() if re.search(pattern, text, re.IGNORECASE)}

    return bool(recorded and here and canonical(recorded) != canonical(here))


def _explains(variation: Variation, finding: Finding) -> bool:
    operator = finding.operator
    if operator is None or variation.domain not in (None, operator.domain):
        return False
    if variation.operators and operator.name not in variation.operators:
        return False
    if variation.type is None:
        return True
    return bool(finding.types) and all({variation.type} in map(set, types.values()) for types in finding.types)


def _kernels(registry: Registry, target: Target, listing: Listing) -> Iterator[Finding]:
    changes = compare(
        target, listing.as_target(registry, like=target), conditions=False, untyped=listing.untyped
    ).changes
    changed = {change.operator for change in changes}
    for change in changes:
        if change.kind == "gained":
            yield _finding(target, change, "not-declared", f"{listing.label} registers {{}}, and the YAML does not.")
        else:
            yield _finding(target, change, "not-registered", f"The YAML declares {{}}, and {listing.label} does not.")
    # What was imported must also be written as it is registered, or the drop-in document would differ.
    is_imported = target.release.source and target.release.upper_bound == listing.release.upper_bound
    if listing.is_onnxruntime and not target.profile.open_is_exact:
        listing = listing.with_closed_ranges(registry)
    declared = [kernel for operator in target.operators() for kernel in target.kernels(operator)]
    for change in compare_as_written(declared, listing.kernels):
        is_compared = is_imported and change.operator not in listing.untyped
        if change.operator not in changed and (is_compared or _is_unreachable(target, change)):
            has, lacks = (listing.label, "the YAML") if change.kind == "gained" else ("The YAML", listing.label)
            message = f"{has} lists {{}}, and {lacks} does not. No model is affected."
            yield _finding(target, change, "written-differently", message)


def _probed(registry: Registry, target: Target, listing: Listing) -> Iterator[Finding]:
    """Compare what is supported, and then, where that is the same, what is not refused."""
    declared = [kernel for operator in target.operators() for kernel in target.kernels(operator)]

    def changes(*, with_unknown: bool) -> list[Change]:
        sides = (
            replace(listing, kernels=[k._replace(unknown=None) for k in kernels if with_unknown or not k.unknown])
            for kernels in (declared, listing.kernels)
        )
        return compare(*(side.as_target(registry, like=target) for side in sides), conditions=False).changes

    supported = changes(with_unknown=False)
    for change in supported:
        if change.kind == "gained":
            yield _finding(target, change, "not-declared", f"{listing.label} runs {{}}, and the YAML does not say so.")
        else:
            message = f"The YAML declares {{}}, and on {listing.label} no probe of that gave the reference's value."
            yield _finding(target, change, "not-registered", message)
    changed = {change.operator for change in supported}
    for change in (change for change in changes(with_unknown=True) if change.operator not in changed):
        if change.kind == "gained":
            message = f"The YAML rules out {{}}, and the probes of {listing.label} leave that unknown."
        else:
            message = f"The YAML leaves {{}} unknown, and {listing.label} refuses that."
        yield _finding(target, change, "unknown-differs", message)


def _is_unreachable(target: Target, change: Change) -> bool:
    """Say whether a registered kernel is for no version that we know of, where comparing meaning cannot see it."""
    spans = target.spans(change.operator)
    return change.kind == "gained" and not any(span.opsets.overlaps(change.opsets[0]) for span in spans)


def _finding(target: Target, change: Change, rule: str, template: str) -> Finding:
    before, _, after = template.rpartition("{}")
    message = f"{before}{change.where(target.dialect)} with {change.what}{after}"
    return Finding(rule, message, change.operator, _location(target, change), change.opsets, change.combinations())


def _location(target: Target, change: Change) -> Location | None:
    def distance(kernel: Kernel) -> tuple[bool, int]:
        wanted = next(iter(change.combinations()), {})
        shared = sum(not types.isdisjoint(kernel.types.get(key) or types) for key, types in wanted.items())
        return not kernel.opsets.holds(change.opsets[-1].first), -shared

    nearest = min(target.kernels(change.operator), key=distance, default=None)
    return nearest.location if nearest else target.profile.location


def _signatures(target: Target, listing: Listing) -> Iterator[Finding]:
    if not (listing.signatures and target.release.signatures):
        return
    view = target.declarations.view
    recorded = {(s.operator, s.version): s for operator in view.operators() for s in view.imported(operator)}
    real = {(s.operator, s.version): s for s in listing.signatures}
    for key in sorted({*recorded, *real}):
        ours, theirs = recorded.get(key), real.get(key)
        if ours and theirs and ours.definition() != theirs.definition():
            message = f"The signature of {ours} differs from that in {listing.label}: {_differences(ours, theirs)}."
        elif ours and not theirs and ours.operator.domain not in target.release.lacks:
            message = f"The YAML has a signature for {ours}, and {listing.label} does not."
        elif theirs and not ours:
            message = f"{listing.label} has a signature for {theirs}, and the YAML does not."
        else:
            continue
        yield Finding(
            "signature-differs", message, Operator(*key[0]), ours.location if ours else target.profile.location
        )


def _differences(ours: Signature, theirs: Signature) -> str:
    found = [field for field in ("inputs", "outputs", "deprecated") if getattr(ours, field) != getattr(theirs, field)]
    names = sorted({*ours.attributes, *theirs.attributes})
    found += [f"attribute {name}" for name in names if ours.attributes.get(name) != theirs.attributes.get(name)]
    for key in sorted({*ours.types, *theirs.types}):
        if differing := ours.types.get(key, frozenset()) ^ theirs.types.get(key, frozenset()):
            found.append(f"{series(short_names(differing))} in {key}")
    return series(found)


def _limits(target: Target, listing: Listing) -> Iterator[Finding]:
    if not (listing.signatures and target.release.opsets):
        return
    recorded, real = target.release.limits(), listing.release.limits()
    for name in recorded.keys() & real.keys():
        if recorded[name] != real[name]:
            message = f"The YAML's limit on {name} is {recorded[name]}, and that of {listing.label} is {real[name]}."
            yield Finding("limit-differs", message, location=target.profile.location)
