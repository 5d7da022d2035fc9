"""What a listing has beyond the target that another one differs from, and what it lacks."""

from collections.abc import Sequence

from ..catalog.declarations import by_operator
from ..catalog.kernel import Kernel
from ..catalog.profile import Profile, Release
from ..catalog.registry import Registry
from ..messages.errors import OpmatrixError
from .listing import Listing


def differences(registry: Registry, profile: Profile, listing: Listing) -> tuple[Sequence[Kernel], Release]:
    """Return the kernels to record, and the release with the operators whose usual kernels it does not have."""
    assert profile.differs_from, "it is such a target"
    release, platform = listing.release, profile.releases[-1].platform
    if platform and release.platform and platform != release.platform:
        raise OpmatrixError(f"{profile.name} is {platform}, and {listing.label} is {release.platform} here.")
    base = registry.same_build(profile.differs_from, release)
    if base is None:
        raise OpmatrixError(
            f"{profile.name} differs from {profile.differs_from}, so record {release.signatures} there."
        )
    listed, added, lacking = by_operator(listing.kernels), list[Kernel](), []
    for operator in sorted({*listed, *base.operators()}):
        usual, own = set(map(_identity, base.kernels(operator))), listed.get(operator, [])
        if not usual <= set(map(_identity, own)):
            lacking.append(operator)
            usual = set()
        added += (kernel for kernel in own if _identity(kernel) not in usual)
    kept = {operator.domain for operator in base.operators() if operator not in lacking}
    names = dict.fromkeys(str(operator) if operator.domain in kept else operator.domain for operator in lacking)
    return added, release._replace(lacks=tuple(names))


def _identity(kernel: Kernel) -> object:
    return kernel.opsets, frozenset(kernel.types.items())
