"""For a backend's own pytest suite: one test for each operator and type that its registry declares.

from opmatrix.testing import kernel_tests

test_kernel = kernel_tests("acme-npu", backend="acme.backend")
"""

import atexit
import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import cache
from typing import cast

import pytest

from .catalog.registry import Registry
from .catalog.types import short_name
from .messages.errors import OpmatrixError
from .project.config import find_config
from .project.references import with_references
from .spec import index
from .verify import Case, Result, Verifier, cases, connect
from .verify.runner import DEFAULT_TIMEOUT

_MOST_FAILURES_SHOWN = 10


def kernel_tests(
    target: str,
    *,
    backend: str | None = None,
    registry: Registry | str | os.PathLike[str] | None = None,
    ops: Sequence[str] = (),
    python: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> Callable[..., None]:
    """Return a parametrised test, to be given a name that begins with ``test_``.

    Each of its tests runs what `opmatrix verify` does for one combination of types, in every version and form. The
    arguments are that command's flags, and the registry is by default that of the project's configuration.
    """
    config = find_config()
    if not isinstance(registry, Registry):
        registry = index.load(*(config.registry if registry is None else [registry]))
    module = backend or config.backend.get(target.partition("@")[0])
    connected = connect(with_references(config, registry), target, module=module, python=python)
    by_name: dict[str, list[Case]] = {}
    for case in cases(connected.target, [ops] if isinstance(ops, str) else ops):
        types = (f"{key}={short_name(type_)}" for key, type_ in case.types.items())
        by_name.setdefault("-".join([str(case.signature.operator).replace("::", "."), *types]), []).append(case)
    if not by_name:
        raise OpmatrixError(f"{connected.target} declares no kernel, so there is nothing to test.")

    @cache
    def verifier() -> Verifier:
        """One worker process serves all the tests, and a crash fails only the test that caused it."""
        stack = ExitStack()
        atexit.register(stack.close)
        return stack.enter_context(Verifier(connected, jobs=1, timeout=timeout))

    @pytest.mark.parametrize("declared", list(by_name.values()), ids=list(by_name))
    def test_kernel(declared: Sequence[Case], request: pytest.FixtureRequest) -> None:
        results = [verifier().check(case) for case in declared]
        if all(result.kind == "not tried" for result in results) and not tries_anything(request.session):
            pytest.fail(f"Nothing was verified, because no case could be tried. {results[0].detail}", pytrace=False)
        _conclude(results)

    @cache
    def tries_anything(session: pytest.Session) -> bool:
        """Skips alone would make a green run."""
        selected = (item for item in session.items if isinstance(item, pytest.Function) and item.obj is test_kernel)
        wanted = (case for item in selected for case in cast(list[Case], item.callspec.params["declared"]))
        return any(verifier().check(case).kind != "not tried" for case in wanted)

    return test_kernel


def _conclude(results: Sequence[Result]) -> None:
    if findings := [result for result in results if result.is_finding]:
        lines = [f"{len(findings)} of {len(results)} cases disagree with the registry:"]
        pytest.fail("\n".join([*lines, *map(_described, findings[:_MOST_FAILURES_SHOWN])]), pytrace=False)
    if not any(result.kind == "agrees" for result in results):
        if recorded := [result for result in results if result.is_recorded]:
            pytest.xfail(f"The registry records it. {_described(recorded[0])}")
        pytest.skip(results[0].detail)


def _described(result: Result) -> str:
    if result.disproves_condition:
        return f"{result.case}: runs correctly, though a condition rules it out: {result.ruled_out_by[0]}"
    return f"{result.case}: {result.kind}: {result.detail}"
