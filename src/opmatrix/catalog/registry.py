"""The bundled registry with any of the user's own on top."""

from collections.abc import Iterable, Mapping, Sequence

from ..messages.errors import NotFoundError, OpmatrixError, did_you_mean
from ..messages.wording import series
from .conditions import Condition
from .declarations import Differing, Stored
from .layer import RegistryLayer
from .operators import SignatureView, operators_named
from .profile import Profile, Release
from .release_ranges import positions_of, range_ends, range_name
from .signature import Operator
from .target import Target
from .versions import find_release, nearest_releases, release_order

ALL = "all"


class Registry:
    """Get one from `opmatrix.load`. A later layer wins over an earlier one, release by release, or adds to it."""

    def __init__(self, layers: Sequence[RegistryLayer]) -> None:
        self.layers = tuple(layers)
        self._targets: dict[tuple[str, str | None], Target] = {}
        self._by_text: dict[str, Target] = {}
        self._releases: dict[str, list[str]] = {}
        self._views: dict[tuple[int, str | None], SignatureView] = {}

    def names(self, *, own: bool | None = None) -> list[str]:
        """Return the names of the targets, in order: all of them, the user's own, or the bundled ones."""
        layers = self.layers if own is None else self.layers[1:] if own else self.layers[:1]
        return sorted({name for layer in layers for name in layer.declared_targets()})

    def targets(self) -> list[Target]:
        """Return every target, at its newest release."""
        return [self.target(name) for name in self.names()]

    def selected(self, names: Sequence[str]) -> list[Target]:
        """Return the targets named, each once. With none, return the user's own, or else the bundled ones."""
        own = [(name, self._profiles(name)[0][1].releases[-1].name) for name in self.names(own=True)]
        newest_own = [f"{name}@{release}" if release else name for name, release in own]
        return list(dict.fromkeys(t for text in names or newest_own or self.names() for t in self._expanded(text)))

    def _expanded(self, text: str) -> list[Target]:
        """A range gives its recorded releases. ALL gives every real runtime, so not the reference."""
        if text == ALL and ALL not in self.names():
            return [target for target in self.targets() if not target.profile.implementation]
        name, _, wanted = text.strip().partition("@")
        if (ends := range_ends(wanted)) is None:
            return [self.target(text)]
        releases = self.releases_by_age(name)
        first, last = (
            positions_of(releases, end, str(self.target(f"{name}@{end}").release.name)) if end else [len(releases)]
            for end in ends
        )
        if min(first) > max(last):
            raise OpmatrixError(f"the range {text} is reversed. Did you mean {name}@{ends[1]}-{ends[0]}?")
        return [self.target(f"{name}@{release}") for release in releases[min(first) : max(last) + 1]]

    def ranges(self, targets: Iterable[str]) -> dict[str, str]:
        """Join releases that follow each other, as in ``ort-cpu@1.16-1.22``. Return each range with its last one."""
        spans: list[tuple[str, int, int, str]] = []
        for target in targets:
            name, _, release = target.partition("@")
            at = self.releases_by_age(name).index(release) if release else -1
            follows = spans and spans[-1][0] == name and spans[-1][2] == at - 1
            spans.append((name, spans.pop()[1] if follows else at, at, target))
        return {
            f"{name}@{range_name(self.releases_by_age(name), first, last, self.patches(name))}"
            if first < last
            else target: target
            for name, first, last, target in spans
        }

    def references(self) -> list[Target]:
        """Return the targets that are the NumPy reference itself."""
        return [target for target in map(self.target, self.names(own=False)) if target.profile.implementation]

    def operators_named(self, name: str) -> list[Operator]:
        return operators_named(self.layers, name)

    def releases(self, name: str) -> list[str]:
        """Return a target's recorded releases, oldest first."""
        if name not in self._releases:
            names = (r.name for _, profile in self._profiles(name)[::-1] for r in profile.releases if r.name)
            self._releases[name] = sorted({release_order(n): n for n in names}.values(), key=release_order)
        return list(self._releases[name])

    def releases_by_age(self, name: str) -> list[str]:
        """Return them as their newest patches came out. 1.23.0 precedes a 1.23 that stands for 1.23.2."""
        patches = self.patches(name)
        return sorted(self.releases(name), key=lambda r: max(map(release_order, [r, *patches.get(r, ())])))

    def release_for(self, name: str, version: str) -> str | None:
        """Return the recorded release of a target that stands for a version."""
        return find_release(version, self.releases(name), self.patches(name))

    def patches(self, name: str) -> dict[str, list[str]]:
        """Return the versions that each release of a target is said to stand for."""
        return {release: listed for layer in self.layers for release, listed in layer.patches(name).items()}

    def target(self, text: str) -> Target:
        """Return the target ``name@release``. A bare name is its newest release, and ``@1.22.1`` is ``@1.22``."""
        if text not in self._by_text:
            self._by_text[text] = self._find(text)
        return self._by_text[text]

    def as_of(self, name: str, release: str | None) -> Target | None:
        """Return a target at a release of the package that it ships in, or else at the last one recorded before it."""
        if release is None or not (recorded := self.releases(name)):
            return self.target(name)
        earlier = [each for each in recorded if release_order(each) <= release_order(release)]
        return self.target(f"{name}@{earlier[-1]}") if earlier else None

    def _find(self, text: str) -> Target:
        name, at, wanted = text.strip().partition("@")
        if range_ends(wanted) or (text == ALL and ALL not in self.names()):
            raise NotFoundError(f"'{text}' stands for several targets or releases, and just one is needed here.")
        profiles = self._profiles(name)
        recorded = self.releases(name)
        if not at and profiles[0][1].releases[-1].name is None:
            return self._target(*profiles[0], profiles[0][1].releases[-1])
        wanted = wanted if at else recorded[-1]
        found = wanted if wanted in recorded else self.release_for(name, wanted)
        for depth, profile in profiles if found else ():
            for release in profile.releases:
                if release.name == found:
                    return self._target(depth, profile, release)
        if not recorded:
            raise NotFoundError(f"{name} records no releases. Write {name}, not {text}.")
        nearest = series(f"{name}@{release}" for release in nearest_releases(wanted, recorded))
        raise NotFoundError(f"{text} is not recorded, and nothing is interpolated. The nearest: {nearest}.")

    def signature_view(self, pinned: str | None = None, depth: int | None = None) -> SignatureView:
        """Return the signatures of ``source@release``, as the lowest `depth` layers know them."""
        depth = depth or len(self.layers)
        if (depth, pinned) not in self._views:
            self._views[depth, pinned] = SignatureView(self.layers[:depth], pinned)
        return self._views[depth, pinned]

    def _profiles(self, name: str) -> list[tuple[int, Profile]]:
        """Return each layer's profile of a target with that layer's depth, the top one first."""
        layers = enumerate(self.layers, start=1)
        found = [(depth, profile) for depth, layer in layers if (profile := layer.profile(name))]
        if not found:
            names = self.names()
            hint = did_you_mean(name, names) or f" The targets are {series(names)}."
            raise NotFoundError(f"unknown target '{name}'.{hint}")
        return found[::-1]

    def _target(self, depth: int, profile: Profile, release: Release) -> Target:
        key = profile.name, release.name
        if key not in self._targets:
            added: dict[Operator, list[Condition]] = {}
            for layer in self.layers[depth:]:
                if addition := layer.profile(profile.name, "addition"):
                    profile = profile.with_addition(addition)
                    for operator, interval, fields in layer.shared_conditions(profile.name):
                        if interval.holds(release.name):
                            added.setdefault(operator, []).append(Condition.parse(**fields))
            declarations = self._stored(depth, profile, release, added)
            if base := profile.differs_from and self._same_build(profile.differs_from, release, depth):
                declarations = Differing(declarations, self._stored(*base, {}), profile, release)
                profile = profile.on_top_of(base[1])
            self._targets[key] = Target(
                profile, release, declarations, self.layers, lambda: self._fallback(profile, release)
            )
            self._targets[key].every_release = lambda: [
                self.target(f"{profile.name}@{name}") for name in self.releases_by_age(profile.name)
            ]
        return self._targets[key]

    def _stored(
        self, depth: int, profile: Profile, release: Release, added: Mapping[Operator, Sequence[Condition]]
    ) -> Stored:
        bit, view = 1 << profile.releases.index(release), self.signature_view(release.signatures, depth)
        return Stored(self.layers[depth - 1], profile, bit, view, release.upper_bound, added)

    def _fallback(self, profile: Profile, release: Release) -> Target | None:
        """Return the fallback's release that is the same build of the runtime: the one with the same signatures."""
        if profile.fallback is None:
            return None
        if profile.delegation and profile.delegation.built_in and "@" not in profile.fallback:
            return self.as_of(profile.fallback, release.name) or self.target(profile.fallback)
        if "@" in profile.fallback or release.signatures is None:
            return self.target(profile.fallback)
        return self.same_build(profile.fallback, release)

    def same_build(self, name: str, release: Release) -> Target | None:
        """Return the release of a target that has the same signatures as one of another target."""
        found = self._same_build(name, release, len(self.layers))
        return found and self._target(*found)

    def _same_build(self, name: str, release: Release, deepest: int) -> tuple[int, Profile, Release] | None:
        for depth, other in self._profiles(name):
            for candidate in reversed(other.releases) if depth <= deepest else ():
                if candidate.signatures == release.signatures:
                    return depth, other, candidate
        return None
