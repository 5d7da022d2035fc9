"""Lists the kernels of onnxruntime-web, which has no such list, by loading a node for each of the CPU provider's."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress

from ..catalog.kernel import Kernel
from ..catalog.registry import Registry
from ..catalog.signature import Operator
from ..catalog.target import Target
from ..messages.errors import NotFoundError, OpmatrixError
from ..runtimes.onnxruntime.web import PLATFORM
from ..runtimes.onnxruntime.web.backend import PACKAGE, connect
from ..system.interpreters import ending
from ..system.process import BackendError, CrashError, Worker
from ..trials.case import Case, NotTriedError
from ..verify.runner import DEFAULT_TIMEOUT
from ..verify.selection import cases
from .listing import Listing

_NPM_SECONDS = 900
_MISSING = ("Could not find an implementation", "is not a registered function/op")


def read_web(registry: Registry, version: str | None, python: str | None) -> Listing:
    """With a version, that one is installed for this use."""
    with tempfile.TemporaryDirectory() as folder:
        if version:
            _install(f"{PACKAGE}@{version}", folder)
        backend = connect(registry.target("ort-cpu"), python, folder if version else None)
        label = backend.launch.label
        try:
            base = registry.target(f"ort-cpu@{backend.version}")
        except NotFoundError:
            raise OpmatrixError(f"{label} is compared with the same release of ort-cpu. Import that first.") from None
        with closing(Worker(backend.launch)) as worker:
            by_operator: dict[Operator, list[Case]] = {}
            for case in cases(base):
                by_operator.setdefault(case.signature.operator, []).append(case)
            kernels = [k for op in base.operators() for k in _loaded(base, op, by_operator.get(op, []), worker)]
    source = f"{label} under Node.js, loading a node for each kernel of {base} that has a case"
    release = base.release._replace(name=backend.version, source=source, platform=PLATFORM, evidence="run")
    return Listing(label, kernels, release, base.profile.provider)


def _install(wanted: str, folder: str) -> None:
    command = [
        shutil.which("npm") or "npm",
        "install",
        "--ignore-scripts",
        "--loglevel=error",
        "--prefix",
        folder,
        wanted,
    ]
    try:
        done = subprocess.run(command, input=b"", capture_output=True, timeout=_NPM_SECONDS, cwd=folder)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise OpmatrixError(f"{wanted}: npm cannot install it: {error}") from None
    if done.returncode or not os.path.isdir(os.path.join(folder, "node_modules", PACKAGE)):
        cause = done.stderr.partition(b"npm error A complete log")[0].splitlines()[:2]
        raise OpmatrixError(f"{wanted}: npm {ending(done.returncode, b' '.join(cause)).rstrip('.')}.")


def _loaded(base: Target, operator: Operator, listed: Sequence[Case], worker: Worker) -> Iterator[Kernel]:
    """Yield the operator's kernels, without the types that were tried and never found one."""
    found: dict[tuple[int, int, frozenset[tuple[str, str]]], bool] = {}
    for case in listed:
        if (key := (case.signature.version, case.opset, frozenset(case.types.items()))) not in found:
            with suppress(NotTriedError):
                found[key] = _has_kernel(case.build().model, worker)
    for kernel in base.kernels(operator):
        outcomes: dict[tuple[str, str], set[bool]] = {}
        for (version, opset, types), has_kernel in found.items():
            is_served = kernel.serves(version, opset, open_is_exact=True)
            if is_served and all(type_ in (kernel.types.get(name) or [type_]) for name, type_ in types):
                for pair in (("", ""), *types):
                    outcomes.setdefault(pair, set()).add(has_kernel)
        if outcomes.get(("", "")) != {False}:
            kept = {
                name: types and frozenset(type_ for type_ in types if outcomes.get((name, type_)) != {False})
                for name, types in kernel.types.items()
            }
            yield Kernel(operator, kernel.opsets, kept)


def _has_kernel(model: bytes, worker: Worker) -> bool:
    """Any other failure comes after a kernel was found."""
    try:
        worker.ask("run", {"model": model, "inputs": None}, DEFAULT_TIMEOUT)
    except (BackendError, CrashError) as error:
        return not any(sign in str(error) for sign in _MISSING)
    return True
