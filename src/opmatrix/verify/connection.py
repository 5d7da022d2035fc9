"""Finds the backend that runs a target, and the target's release that it is."""

from dataclasses import replace
from importlib import import_module

from ..catalog.registry import Registry
from ..catalog.target import Target
from ..catalog.versions import minor_release
from ..messages.errors import OpmatrixError
from ..trials.backend import Backend


def connect(registry: Registry, target: str, *, module: str | None = None, python: str | None = None) -> Backend:
    """Return the backend for a target, once it is known to start and to be the release that is meant."""
    named = registry.target(target)
    backend = backend_for(named, module, python)
    if not backend.version:
        return backend
    return replace(backend, target=installed_release(registry, target, backend.package, backend.version))


def backend_for(target: Target, module: str | None, python: str | None) -> Backend:
    """Return a user's module as a backend, or else the target's own runtime, whichever release is installed."""
    target.require_format()
    runtime = import_module(f"opmatrix.runtimes.{'generic' if module else target.profile.runtime}.backend")
    backend: Backend = runtime.connect(target, python, module) if module else runtime.connect(target, python)
    return backend


def installed_release(registry: Registry, text: str, package: str, version: str) -> Target:
    """Return the target's release that is this build of the runtime."""
    named = registry.target(text)
    releases = [registry.target(f"{named.name}@{release}") for release in registry.releases(named.name)]
    known = (registry.release_for(name, version) for name in (named.name, named.dialect.default_target))
    installed = next(filter(None, known), minor_release(version))
    for candidate in [named] if "@" in text or not releases else reversed(releases):
        source, _, build = (candidate.release.signatures or "").partition("@")
        if (build if source == package and build else candidate.release.name) in (None, version, installed):
            return candidate
    hint = "Name an environment that has the right one, with --python PATH."
    if "@" in text:
        raise OpmatrixError(f"the installed {package} is {version}, which is not {named}. {hint}")
    raise OpmatrixError(f"the installed {package} is {version}, for which {named.name} records no release. {hint}")
