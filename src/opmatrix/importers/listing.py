"""What a source says, in one shape whatever the source."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from ..catalog.declarations import Listed
from ..catalog.dialects import DIALECTS, ONNX, TFLITE, dialect_of
from ..catalog.kernel import Kernel
from ..catalog.operators import ListedSignatures, SignatureView
from ..catalog.profile import Profile, Release
from ..catalog.registry import Registry
from ..catalog.signature import Operator, Signature
from ..catalog.target import Target
from ..catalog.versions import OPEN, OpsetRange
from ..errors import OpmatrixError


@dataclass(frozen=True)
class Listing:
    label: str  # as the user named the source
    kernels: Sequence[Kernel]
    release: Release  # named only if the source tells its own release
    provider: str | None = None
    signatures: Sequence[Signature] | None = None  # those of `release.signatures`, if the source has its own
    parameters: Mapping[Operator, list[str]] = field(default_factory=dict)  # a document's Parameters column
    states_conditions: bool = False  # as only a document in opmatrix's exact style does
    is_probed: bool = False  # its types were found by running them, so nothing is registered as it is written
    patch: str | None = None  # its full number, if its kernels change between patch releases

    @property
    def dialect(self) -> str:
        if self.kernels:
            return dialect_of(self.kernels[0].operator.domain).name
        return TFLITE.name if self.is_probed else ONNX.name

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

    def at_patch(self, wanted: Collection[str]) -> "Listing":
        """Return it named by its full number, if that is among the releases recorded or asked for."""
        return replace(self, release=self.release._replace(name=self.patch)) if self.patch in wanted else self

    def numbers_releases_of(self, profile: Profile) -> bool:
        """Say whether the target's releases are numbered as the source numbers its own."""
        return profile.name == self.provider if self.is_probed else profile.follows_its_signatures

    def check_dialect(self, profile: Profile) -> None:
        if profile.dialect != self.dialect:
            own, other = DIALECTS[self.dialect].title, DIALECTS[profile.dialect].title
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
