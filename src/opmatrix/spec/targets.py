"""Compiles one target from the files that describe it."""

from collections.abc import Sequence

from ..catalog.profile import Profile
from ..messages.errors import did_you_mean
from . import models
from .behaviour import behaviour, delegation
from .documents import Entry
from .kernel_records import put_kernels, put_parameters, shared_conditions
from .kernels import release_mask
from .target_files import SETTINGS, TargetFiles


def compile_target(target: TargetFiles, target_names: Sequence[str]) -> None:
    put_kernels(target, shared_conditions(target))
    put_parameters(target)
    target.records.put(f"patches {target.name}", target.patches)
    fallback = target.setting("fallback")
    if fallback and (name := fallback.partition("@")[0]) not in target_names:
        message = f"unknown target '{name}'.{did_you_mean(name, target_names)}"
        target.settings["fallback"].report("unknown-target", message, "fallback")
    target.records.put(f"target {target.name}", profile_record(target))


def profile_record(target: TargetFiles) -> dict[str, object]:
    main = next((target.settings[key] for key in SETTINGS if key in target.settings), target.files[0].header)
    profile = Profile(
        target.name,
        target.setting("dialect") or "onnx",
        title=target.setting("title"),
        provider=target.setting("provider"),
        implementation=target.setting("implementation"),
        open_is_exact=target.exact,
        fallback=target.setting("fallback"),
        carries=target.conversions("carries", target.setting("carries") or {}, "carried and a carrier"),
        options=target.setting("options") or {},
        delegation=delegation(target),
    )
    encoded = {
        "releases": [release._asdict() for release in target.releases],
        "waivers": [_waiver(target, entry) for entry in target.entries(models.WaiverEntry)],
        "location": main.place(),
    }
    return profile._asdict() | encoded | behaviour(target)


def _waiver(target: TargetFiles, entry: Entry[models.WaiverEntry]) -> list[object]:
    model = entry.model
    release_mask(entry, model.interval, target.release_names)
    # These name other targets' operators, which may have no signature. `check` reports one that waives nothing.
    operators = list(map(entry.operator, model.ops)) if model.rule == "no-reference" else target.named_operators(entry)
    return [model.rule, operators, model.reason, model.interval, entry.place(), model.cases]
