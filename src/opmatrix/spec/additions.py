"""Files that name a target of a registry below theirs, and declare no kernels. They add to that target."""

from collections.abc import Sequence

from ..catalog.conditions import Condition
from ..catalog.dialects import dialect_named
from ..catalog.profile import DISPLAY_KEYS, Profile
from ..catalog.registry import Registry
from ..messages.wording import series
from . import agreement, models
from .documents import File
from .kernel_records import shared_conditions
from .target_files import OF_A_TARGET, TargetFiles
from .targets import read_profile

_ADDABLE = (
    *DISPLAY_KEYS,
    "waivers",
    "conditions",
    "optimiser_faults",
    "wrong_values",
    "dynamic_outputs",
    "varies_by_platform",
)


def extended_profile(name: str, files: Sequence[File], below: Registry) -> Profile | None:
    """Return the target that the files add to, with all its releases. None if they declare a target themselves."""
    if name not in below.names() or any(file.node.get("kernels") for file in files):
        return None
    profile = below.target(name).profile
    for file in files:
        file.dialect = dialect_named(profile.dialect)
        if file.header.model.dialect not in (None, profile.dialect):
            file.header.report("bad-value", f"dialect: that of {name} is {profile.dialect}.", "dialect")
        for key in (key for key in OF_A_TARGET if file.node.get(key) and key not in (*_ADDABLE, "runtime")):
            message = (
                f"{name} is a target already, and files without kernels can only add {series(_ADDABLE)} to it. "
                f"Remove '{key}', or declare your own kernels."
            )
            file.header.report("bad-value", message, key, key=True)
    releases = tuple(below.target(f"{name}@{release}").release for release in below.releases(name))
    return profile._replace(releases=releases or profile.releases)


def compile_addition(target: TargetFiles, below: Registry) -> None:
    entries = {e.operator(op): e for e in target.entries(models.SharedConditionEntry) for op in e.model.ops}
    for operator, rows in shared_conditions(target).items():
        stated = [c for kernel in below.target(target.name).kernels(operator) for c in kernel.conditions]
        added = [Condition.parse(**fields) for _, fields in rows]
        agreement.check_condition_cost(entries[operator], [*stated, *added], target.signatures_in(operator))
    target.records.put(f"addition {target.name}", read_profile(target))
