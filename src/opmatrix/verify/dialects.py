"""Hands a target to its dialect's backends and recipes, which are only imported when they are needed."""

from collections.abc import Sequence
from importlib import import_module

from ..catalog.registry import Registry
from ..catalog.target import Target
from .results import Case
from .runner import Backend


def connect(registry: Registry, target: str, *, module: str | None = None, python: str | None = None) -> Backend:
    """Return the backend for a target, once it is known to start and to be the release that is meant."""
    backends = import_module(f".{registry.target(target).dialect.name}.backends", __package__)
    backend: Backend = backends.connect(registry, target, module=module, python=python)
    return backend


def cases(target: Target, ops: Sequence[str] = ()) -> list[Case]:
    """List the cases for the operators named, or for all. Nothing is computed until a case is built."""
    listed: list[Case] = import_module(f".{target.dialect.name}.cases", __package__).cases(target, ops)
    return listed
