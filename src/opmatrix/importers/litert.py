"""What a LiteRT wheel supports: a probe of its versions and types. Its conditions are written from its source."""

from collections.abc import Collection
from dataclasses import replace

from ..catalog.profile import Release
from ..catalog.registry import Registry
from ..dialects.tflite.operators import TFLITE
from ..messages.errors import OpmatrixError
from ..probe.prober import Prober, operators_of
from ..runtimes.litert.backend import LiteRT, launch_for
from .listing import Listing, version_in


def probe(registry: Registry, python: str | None, packages: str | None = None, only: Collection[str] = ()) -> Listing:
    """Probe the operators named, or all."""
    launch, facts = launch_for(python, packages)
    label = launch.label
    release = Release(version_in(label), f"probes of the {label} wheel", facts["platform"])
    empty = Listing(label, [], release, TFLITE.default_target, is_probed=True)
    target = empty.as_target(registry)
    with Prober(LiteRT(target, launch, builtins=facts["builtins"]), target) as prober:
        operators = [operator for operator in operators_of(target) if operator.name in only or not only]
        findings = list(prober.each(operators, lambda study, _: study.findings([])))
    kernels = [kernel for found in findings for kernel in found.kernels]
    if not only and not any(kernel.operator.domain == TFLITE.default_domain for kernel in kernels):
        raise OpmatrixError(f"{label} loads no model at all, so it cannot be probed.")
    return replace(empty, kernels=kernels)
