"""Decides what to compare with what, and names the command that mends each finding."""

import os
import shlex
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from ..catalog.declarations import Stored
from ..catalog.registry import Registry
from ..catalog.target import Target
from ..catalog.versions import minor_release, nearest_releases
from ..docs.document import Recipe, render
from ..importers.listing import Listing
from ..importers.sources import Source, read_one, read_source
from ..messages.errors import OpmatrixError
from ..messages.wording import series
from ..spec import index
from ..system import locations
from .committed import check_committed
from .findings import Finding
from .lint import check_references, lint
from .registered import check_registered

if TYPE_CHECKING:
    from .probed import Reprobe

_OWN_FOLDER = "my-registry"
_MOST_WORDS = 20  # that name operators in a command


class Checker:
    """Collects findings, and a line about each thing that was checked."""

    def __init__(self, registry: Registry, registry_paths: Sequence[str]) -> None:
        self._registry = registry
        self._paths = index.registry_paths(registry_paths)
        self._registry_flags = [word for path in registry_paths for word in ("--registry", path)]
        self.findings: list[Finding] = []
        self.checked: list[str] = []

    def _add(self, target: Target | None, findings: Iterable[Finding], command: Sequence[str] = ()) -> None:
        fix = shlex.join(["opmatrix", *command]) if command else None
        if fix and command[-1] == _OWN_FOLDER and _OWN_FOLDER not in self._paths:
            fix += f"  # and from then on pass --registry {_OWN_FOLDER}"
        self.findings += [
            finding._replace(
                target=finding.target or (str(target) if target else None),
                opsets=() if target and target.dialect.is_own else finding.opsets,
                fix=fix if finding.severity == "error" else None,
            )
            for finding in findings
        ]

    def targets(self, targets: Sequence[Target], *, gaps: bool = False) -> None:
        """Lint each, and compare the reference with its functions."""
        registry = self._registry
        for target in targets:
            self._add(target, lint(registry, target, gaps=gaps))
            if target.profile.implementation:
                from .implemented import check_implemented

                self._add(target, check_implemented(target))
                self.checked.append(f"{target} against the functions in ops/")
        for reference in registry.references():
            self._add(reference, check_references(registry, reference, [target.name for target in targets]))

    def against(self, source: Source, names: Sequence[str]) -> list[Target]:
        """Compare a source with the targets named or, with none, those that it is for. Return those targets."""
        pairs = list(self._pairs(source, names))
        for target, listing in pairs:
            listing.check_dialect(target.profile)
            self._add(target, check_registered(self._registry, target, listing), self._import(source, target, listing))
            caveat = ", by name and version only where it gives no types" if listing.untyped else ""
            self.checked.append(f"{target} against {listing.label}{caveat}")
        return [target for target, _ in pairs]

    def probed(self, name: str, how: "Reprobe") -> None:
        from ..verify.connection import connect
        from .probed import check_probed

        backend = connect(self._registry, name, module=how.module, python=how.python)
        target, (checked, total) = backend.target, check_probed(backend, how)
        wrong = [word for each in checked if each.findings for word in ("--op", str(each.operator))]
        flags = {"--backend": how.module, "--python": how.python}
        command = ["probe", *(word for flag, value in flags.items() if value for word in (flag, value))]
        command += [
            *(wrong if len(wrong) <= _MOST_WORDS else ()),
            "--target",
            str(target) + "@1.0" * (not target.release.name),
        ]
        self._add(target, (finding for each in checked for finding in each.findings), [*command, *self._into(target)])
        share = f"{len(checked):,} of " * (len(checked) < total)
        self.checked.append(f"{target} against a probe of {share}{total:,} operators on {backend.launch.label}")

    def _into(self, target: Target) -> list[str]:
        """Return the flags with which a command writes to the target's registry."""
        assert isinstance(target.declarations, Stored), "it came from the registry"
        depth = self._registry.layers.index(target.declarations.layer)
        folder = self._paths[depth]
        if not depth:  # the bundled registry can only be changed in a checkout
            folder = os.path.relpath(folder) if locations.IN_CHECKOUT else _OWN_FOLDER
        return [*(word for path in self._paths[1:depth] for word in ("--registry", path)), "-o", folder]

    def _pairs(self, source: Source, names: Sequence[str]) -> Iterator[tuple[Target, Listing]]:
        registry = self._registry
        candidates = [target for target in registry.selected(names) if not target.profile.implementation]
        if names or len(candidates) == 1:
            for name in names or [candidates[0].name]:
                target = registry.target(name)
                if not target.profile.implementation:
                    own = source._replace(preferred=target.profile.names)
                    listing = read_one(own, registry, target.release.name)
                    yield self._at_release(name, listing), listing
            if not candidates:
                raise OpmatrixError("the reference is checked against the functions in ops/, and needs no --against.")
            return
        listings = read_source(source, registry)
        matched = [
            (t, listing)
            for listing in listings
            for t in candidates
            if listing.provider == (t.profile.provider or t.name)
        ]
        if not matched:
            raise OpmatrixError(f"say which target {source.text} is for, with --target: {series(candidates, 'or')}.")
        yield from ((self._at_release(target.name, listing), listing) for target, listing in matched)

    def _at_release(self, name: str, listing: Listing) -> Target:
        """A bare name means the release that the source says it is or, for a new patch, the one before."""
        version = listing.release.name
        if "@" in name or not version:
            return self._registry.target(name)
        before = (
            r
            for r in nearest_releases(version, self._registry.releases(name))
            if minor_release(r) == minor_release(version)
        )
        own = self._registry.release_for(name, version) or next(before, None)
        return self._registry.target(f"{name}@{own}" if own else name)

    def _import(self, source: Source, target: Target, listing: Listing) -> list[str]:
        if listing.would_blur(target):
            return []
        *given, _, folder = self._into(target)
        own = listing.release_in(self._registry, target.name)
        is_other_patch = own and minor_release(own) == minor_release(target.release.name or "")
        is_newer = own and (is_other_patch or listing.numbers_releases_of(target.profile))
        release = own if is_newer else target.release.name or own or "1.0"
        options = {"--provider": source.provider, "--python": source.python, "--library": source.library}
        given += [word for flag, value in options.items() if value for word in (flag, value)]
        return ["import", source.text, *given, "--target", f"{target.name}@{release}", "-o", folder]

    def document(self, path: str, committed: str | None, recipe: Recipe) -> None:
        templates = ["--templates", recipe.templates] if recipe.templates else []
        command = ["docs", *self._registry_flags, *recipe.flags(), *templates, "-o", path]
        self._add(None, check_committed(path, committed, render(self._registry, recipe)), command)
        self.checked.append(f"{path} against the YAML")
