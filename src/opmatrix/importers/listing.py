"""What a source says, in one shape whatever the source."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from ..catalog.declarations import Listed, by_operator
from ..catalog.dialects import ONNX, dialect_named, dialect_of
from ..catalog.kernel import NOT_PROBED, Kernel
from ..catalog.operators import ListedSignatures, SignatureView
from ..catalog.profile import Profile, Release
from ..catalog.registry import Registry
from ..catalog.signature import Operator, Signature
from ..catalog.target import Target
from ..catalog.types import ABSENT, TypeSet
from ..catalog.versions import OPEN, RELEASE_PATTERN, OpsetRange, join_ranges, minor_release, short_release
from ..dialects.tflite.operators import TFLITE
from ..messages.errors import OpmatrixError
from ..spec.kernels import WITH_A_KERNEL, allowed_types

if TYPE_CHECKING:
    from ..probe.lessons import Lesson

NO_TYPES = "It is listed without its types."


def version_in(package: str) -> str | None:
    """Find 1.32.0 in "onnxruntime-gpu 1.32.0"."""
    found = re.search(rf" (?=v?\d+\.\d)({RELEASE_PATTERN})\b", package)
    return found[1] if found else None


@dataclass(frozen=True)
class Listing:
    label: str  # as the user named the source
    kernels: Sequence[Kernel]
    release: Release  # named only if the source tells its own version
    provider: str | None = None
    signatures: Sequence[Signature] | None = None  # those of `release.signatures`, if the source has its own
    parameters: Mapping[Operator, list[str]] = field(default_factory=dict)  # a document's Parameters column
    states_conditions: bool = False  # as only a document in opmatrix's exact style does
    is_probed: bool = False  # its types were found by running them, so nothing is registered as it is written
    asked: frozenset[Operator] | None = None  # the operators that were probed, if not all
    is_partial: bool = False  # what is recorded of the others stays
    lessons: "Mapping[Operator, Sequence[Lesson]]" = field(default_factory=dict)
    settings: Profile | None = None  # of the target that was probed
    untyped: frozenset[Operator] = frozenset()  # operators that it lists without a word about types
    own_dialect: str | None = None  # if its operators are of one that a registry declares
    differs_from: str | None = None  # it is recorded as its differences from this target

    @property
    def dialect(self) -> str:
        if self.own_dialect:
            return self.own_dialect
        if self.settings:
            return self.settings.dialect
        if self.kernels:
            return dialect_of(self.kernels[0].operator.domain).name
        return TFLITE.name if self.is_probed else ONNX.name

    @property
    def evidence(self) -> str:
        is_document = self.release.upper_bound or self.states_conditions or self.parameters
        return (
            "run"
            if self.is_probed or (self.release.evidence == "run" and not is_document)
            else "read"
            if is_document
            else "listed"
        )

    @property
    def is_onnxruntime(self) -> bool:
        return (self.provider or "").endswith("ExecutionProvider")

    def would_blur(self, target: Target) -> bool:
        """Say whether it is only an upper bound of facts that the target has imported exactly."""
        return self.release.upper_bound and bool(target.release.source) and not target.release.upper_bound

    def with_closed_ranges(self, registry: Registry) -> "Listing":
        """Return it with each of ONNX Runtime's open ranges ended where it really ends, if a later version exists."""
        target = self.as_target(registry)

        def closed(kernel: Kernel) -> Kernel:
            first, last = kernel.opsets
            later = [signature.version for signature in target.signatures(kernel.operator) if signature.version > first]
            return kernel._replace(opsets=OpsetRange(first, later[0] - 1)) if last == OPEN and later else kernel

        return replace(self, kernels=[closed(kernel) for kernel in self.kernels])

    def with_types_of(self, targets: Sequence[Target], view: SignatureView) -> "Listing":
        """Return it with the types that it leaves unsaid taken from the first target that declares the operator.

        Where none does they are unknown, and they stay so beside any that a person has declared since.
        """
        kernels = [kernel for kernel in self.kernels if kernel.types or kernel.operator not in self.untyped]
        for operator, listed in by_operator(
            k for k in self.kernels if not k.types and k.operator in self.untyped
        ).items():
            recorded = next(filter(None, (target.kernels(operator) for target in targets)), ())
            declared = [kernel for kernel in recorded if not kernel.unknown]
            has_choice = any(len(types) > 1 for s in view.signatures(operator) for types in s.types.values())
            if not declared or any(kernel.unknown == NO_TYPES for kernel in recorded):
                kernels += [kernel._replace(unknown=NO_TYPES) for kernel in listed] if has_choice else listed
            if declared:
                is_exact = targets[0].profile.open_is_exact
                ranges = [kernel.opsets for kernel in listed]
                for opsets in ranges if is_exact else join_ranges(ranges):
                    kernels += _stretched(declared, opsets, open_is_exact=is_exact)
        return replace(self, kernels=kernels)

    def as_recorded(self, view: SignatureView) -> list[Kernel]:
        """Return its kernels with, if it is probed, what was tried in place of what is unknown."""
        if not self.is_probed:
            return list(self.kernels)
        found = by_operator(self.kernels)
        asked = self.asked or {*found, *(op for op in view.operators() if dialect_of(op.domain).name == self.dialect)}
        return [kernel for op in sorted(asked) for kernel in _with_probes(op, found.get(op, []), view.signatures(op))]

    def release_in(self, registry: Registry, target: str) -> str | None:
        """Return the target's release that stands for its version, or else the name that such a release would get."""
        version = self.release.name
        if not version or target not in registry.names():
            return version and short_release(version)
        is_taken = short_release(version) in registry.releases(target)
        return registry.release_for(target, version) or (version if is_taken else short_release(version))

    def numbers_releases_of(self, profile: Profile) -> bool:
        """Say whether the target's releases are numbered as the source numbers its own."""
        if self.is_probed:
            return profile.name == self.provider
        return all(
            r.name and r.signatures and minor_release(r.name) == minor_release(r.signatures.partition("@")[2])
            for r in profile.releases
        )

    def check_dialect(self, profile: Profile) -> None:
        if profile.dialect != self.dialect:
            own, other = dialect_named(self.dialect).title, dialect_named(profile.dialect).title
            raise OpmatrixError(f"{self.label} has {own} operators, and {profile.name} runs {other}.")

    def as_target(self, registry: Registry, like: Target | None = None) -> Target:
        """Return a target with these kernels, read under the rules and signatures of another if one is given."""
        profile = like.profile if like else Profile(self.label, self.dialect, open_is_exact=self.is_onnxruntime)
        profile = profile._replace(open_is_exact=profile.open_is_exact or self.is_onnxruntime)
        release = like.release._replace(upper_bound=self.release.upper_bound) if like else self.release
        view: SignatureView
        if like:
            view = like.declarations.view
        elif self.signatures:
            view = ListedSignatures(registry.layers, self.signatures)
        else:
            view = registry.signature_view(release.signatures)
        declarations = Listed(self.kernels, view, release.upper_bound)
        return Target(profile._replace(name=self.label), release._replace(name=None), declarations, registry.layers)


def _with_probes(operator: Operator, found: Sequence[Kernel], signatures: Sequence[Signature]) -> Iterator[Kernel]:
    """Yield the kernels, the inconclusive probes, and one entry for the types that were tried."""
    versions = join_ranges(kernel.opsets for kernel in found if kernel.unknown is None)
    tried: dict[str, TypeSet] = {}
    for kernel in found:
        alike = [other.opsets for other in found if (other.types, other.unknown) == (kernel.types, kernel.unknown)]
        if kernel.unknown is None or sorted(alike) != versions:
            yield kernel
        elif kernel.unknown == NOT_PROBED and len(kernel.types) == 1:
            [(key, omitted)] = kernel.types.items()
            allowed = allowed_types(signatures, key)
            tried[key] = tried.get(key, allowed) - (omitted or allowed) or frozenset([ABSENT])
        else:
            yield kernel._replace(opsets=WITH_A_KERNEL)
    yield Kernel(operator, WITH_A_KERNEL, tried, unknown="")


def _stretched(declared: Sequence[Kernel], opsets: OpsetRange, *, open_is_exact: bool) -> Iterator[Kernel]:
    """Cut or stretch an operator's kernels to cover a range. A version with none gets the types of the one before."""

    def versions(span: OpsetRange) -> OpsetRange:
        return OpsetRange(span.first, span.first) if open_is_exact and span.last == OPEN else span

    wanted, spans = versions(opsets), [versions(kernel.opsets) for kernel in declared]
    if not any(span.overlaps(wanted) for span in spans):
        nearest = max((span.last for span in spans if span.last < wanted.first), default=min(spans).first)
        spans = [wanted if span.holds(nearest) else span for span in spans]
    inside = [(kernel, span) for kernel, span in zip(declared, spans, strict=True) if span.overlaps(wanted)]
    runs = join_ranges(span for _, span in inside)
    ends = dict(zip((run.last for run in runs), [*(run.first - 1 for run in runs[1:]), opsets.last], strict=True))
    for kernel, span in inside:
        first = opsets.first if span.first == runs[0].first else max(span.first, opsets.first)
        last = opsets.last if wanted != opsets else min(ends.get(span.last, span.last), opsets.last)
        yield Kernel(kernel.operator, OpsetRange(first, last), kernel.types)
