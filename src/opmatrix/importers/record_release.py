"""Records a release in its target's header, and a document's Parameters column where no signature gives it."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..catalog.dialects import ONNX
from ..catalog.operators import SignatureView
from ..catalog.profile import Profile, Release
from ..catalog.signature import Operator
from ..catalog.versions import release_order
from ..dialects.tflite.operators import TFLITE
from ..spec.documents import Entry
from ..spec.editor import Editor, Item, SortKey
from ..spec.models import FORMAT, ParametersEntry, ReleaseEntry
from ..spec.target_files import read_releases
from ..spec.writer import field_lines
from .history import interval_within, runs
from .listing import Listing
from .sources import CPU
from .workspace import Workspace


def record_release(
    workspace: Workspace, editor: Editor, target: str, release: Release, patches: Sequence[str], listing: Listing
) -> None:
    files = workspace.files_of(target)
    recorded = read_releases(files)
    old = next((entry for entry in recorded if entry.model.release == release.name), None)
    fields: dict[str, Any] = {"release": release.name, "patches": patches} | release._asdict()
    del fields["name"]
    file = (old or recorded[-1]).file if recorded else next((f for f in files if "dialect" in f.node), None)
    is_said = listing.evidence == (file.evidence if file else "run" if listing.settings else "read") and not (
        old and old.model.evidence
    )
    fields["evidence"] = None if is_said else listing.evidence
    fields["lacks"] = list(release.lacks)
    fields["label"] = old.model.label if old else None
    is_real = listing.signatures or listing.is_probed or listing.differs_from
    if old and not is_real and old.model.upper_bound == release.upper_bound:
        # Only a wheel can overrule what a person wrote about a release.
        fields |= {key: value for key, value in old.model.model_dump().items() if value}
    model = ReleaseEntry.model_validate(fields)
    if old and old.model == model:
        return
    item = Item.of(_release_order(model.release), _filled(fields))
    if not workspace.registry.layers[-1].profile(target):  # any files only add to a target below
        editor.create(f"{target}/target.yaml", _header(workspace, target, listing), "releases").append(item)
        return
    section = editor.section(file or files[0], "releases", lambda entry: _release_order(entry.model.release))
    section.added.append(item)
    if old:
        section.removed[id(old.node)] = False


def _release_order(release: str) -> SortKey:
    return (release_order(release),)


def profile_of_provider(workspace: Workspace, provider: str | None) -> Profile | None:
    """Return the lowest layer's target for a provider."""
    profiles = (layer.profile(name) for layer in workspace.registry.layers for name in layer.target_names())
    return next((profile for profile in profiles if provider and profile and profile.provider == provider), None)


def _header(workspace: Workspace, target: str, listing: Listing) -> list[str]:
    """Begin a new target. One of ONNX Runtime's providers follows the rules of the bundled one like it."""
    fields: dict[str, object] = {"format": FORMAT, "target": target, "dialect": listing.dialect}
    if probed := listing.settings:
        is_bundled = any(target in layer.declared_targets() for layer in workspace.below)
        fields |= {
            "provider": probed.provider,
            "fallback": probed.fallback,
            "options": dict(probed.options),
            "evidence": "run",
        }
        fields |= {"based_on": is_bundled and target, "open_ranges": probed.open_is_exact and "one-version"}
        fields["habits"] = [{"id": "runs-deprecated"}] * (listing.dialect == ONNX.name and not is_bundled)
    elif listing.dialect == TFLITE.name:
        fields["runtime"] = "litert"
    elif listing.differs_from:
        fields |= {"runtime": "onnxruntime", "open_ranges": "one-version"}
        fields |= {"differs_from": listing.differs_from, "based_on": target}
    elif listing.is_onnxruntime:
        same, cpu = (profile_of_provider(workspace, provider) for provider in (listing.provider, CPU))
        fields |= {"runtime": "onnxruntime", "provider": listing.provider, "open_ranges": "one-version"}
        if same and any(same.name in layer.target_names() for layer in workspace.below):
            fields |= {"based_on": same.name, "fallback": same.fallback}
        elif cpu and not same:
            ways = {"function_bodies": cpu.inlines_functions, "folded": list(cpu.folds)}
            fields |= {"fallback": cpu.name, "without_kernel": _filled(ways)}
    return [line for key, value in _filled(fields).items() for line in field_lines(key, value)]


def _filled(fields: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in fields.items() if value}


def record_parameters(
    workspace: Workspace, editor: Editor, target: str, releases: Sequence[str], release: str,
    listed: Mapping[Operator, list[str]], view: SignatureView,
) -> None:  # fmt: skip
    wanted = {
        (operator, tuple(forms))
        for operator, forms in listed.items()
        if set(forms) != {signature.parameters() for signature in view.signatures(operator)}
    }
    existing: dict[tuple[Operator, tuple[str, ...]], list[Entry[ParametersEntry]]] = {key: [] for key in wanted}
    files = workspace.files_of(target)
    for entry in (entry for file in files for entry in file.entries(ParametersEntry)):
        existing.setdefault((entry.operator(entry.model.op), tuple(entry.model.forms)), []).append(entry)
    home = next((file for file in files if "parameters" in file.node), None)
    for (operator, forms), entries in existing.items():
        held = {name for name in releases for entry in entries if entry.model.releases.holds(name)}
        if (release in held) == ((operator, forms) in wanted):
            continue
        for entry in entries:
            editor.section(entry.file, "parameters", _parameters_order).removed[id(entry.node)] = False
        if home:
            added = editor.section(home, "parameters", _parameters_order).added
        else:
            added = editor.create(f"{target}/parameters.yaml", [f"format: {FORMAT}", f"target: {target}"], "parameters")
        for run in runs(map(releases.index, held ^ {release})):
            dates = _filled(interval_within(run, range(len(releases)), releases)._asdict())
            fields = {"op": operator.name, "domain": operator.domain, **dates, "forms": list(forms)}
            added.append(Item.of(tuple(operator), fields))


def _parameters_order(entry: Entry[Any]) -> SortKey:
    return tuple(entry.operator(entry.model.op))
