"""Records which signatures one release of a source has."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..catalog.registry import Registry
from ..catalog.signature import Operator, Signature
from ..catalog.versions import release_order
from ..messages.errors import NotFoundError
from ..spec.documents import Entry
from ..spec.editor import Editor, Item, SortKey
from ..spec.models import FORMAT, SignatureEntry
from ..spec.signatures import read_membership, read_signature, read_sources
from ..spec.writer import field_lines
from .history import interval_within, runs
from .workspace import Workspace

_MOST_IN_ONE_FILE = 60
Membership = dict[str, set[str]]


def has_exactly(registry: Registry, pinned: str, signatures: Sequence[Signature]) -> bool:
    try:
        view = registry.signature_view(pinned)
    except NotFoundError:
        return False
    recorded = [signature for operator in view.operators() for signature in view.imported(operator)]
    return [(s.operator, s.definition()) for s in recorded] == [(s.operator, s.definition()) for s in signatures]


def record_signatures(workspace: Workspace, editor: Editor, pinned: str, signatures: Sequence[Signature]) -> None:
    source, _, release = pinned.partition("@")
    before = read_sources(workspace.files)
    after = before | {source: sorted({*before.get(source, ()), release}, key=release_order)}
    if after != before:
        _list_release(workspace, editor, source, release)
    wanted = {(signature.operator, signature.version): signature for signature in signatures}
    homes: dict[Operator, Entry[SignatureEntry]] = {}
    bodies = _bodies(workspace, signatures)
    unrecorded = dict(wanted)
    for entry in (entry for file in workspace.files for entry in file.entries(SignatureEntry) if entry.model.sources):
        signature = read_signature(entry, workspace.type_lists)
        key = signature.operator, signature.version
        homes[signature.operator] = entry
        held = _names(read_membership(entry, before), before)
        held.setdefault(source, set()).discard(release)
        if key in unrecorded and unrecorded[key].definition() == signature.definition():
            held[source].add(release)
            del unrecorded[key]
        held = {name: releases for name, releases in held.items() if releases}
        updated = signature._replace(function_from=bodies.get(key, signature.function_from))
        if held != _names(read_membership(entry, after), after) or updated != signature:
            section = editor.section(entry.file, "operators", _order)
            section.removed[id(entry.node)] = False
            if held:
                section.added.append(_item(updated, held, after, entry.file.domain, workspace))
    sizes = {domain: sum(op.domain == domain for op, _ in wanted) for domain in {op.domain for op, _ in wanted}}
    for key, signature in unrecorded.items():
        operator = signature.operator
        name = f"operators/{operator.domain}"
        if sizes[operator.domain] > _MOST_IN_ONE_FILE and f"{name}.yaml" not in workspace.contents:
            name += f"/{operator.name[0].lower()}"
        file = homes[operator].file if operator in homes else workspace.file_named(f"{name}.yaml")
        if file:
            added = editor.section(file, "operators", _order).added
        else:
            added = editor.create(f"{name}.yaml", [f"format: {FORMAT}", f"domain: {operator.domain}"], "operators")
        complete = signature._replace(function_from=bodies.get(key))
        added.append(_item(complete, {source: {release}}, after, file.domain if file else operator.domain, workspace))


def _order(entry: Entry[Any]) -> SortKey:
    return *entry.operator(entry.model.op), entry.model.version


def _names(masks: Mapping[str, int], sources: Mapping[str, list[str]]) -> Membership:
    return {s: {name for i, name in enumerate(sources[s]) if mask >> i & 1} for s, mask in masks.items()}


def _bodies(workspace: Workspace, signatures: Sequence[Signature]) -> dict[tuple[Operator, int], int]:
    """ONNX Runtime does not say which operators have a function body, so that comes from whoever does."""
    operators = {signature.operator for signature in signatures}
    known = [s for layer in workspace.registry.layers for op in operators for _, s in layer.signatures(op)]
    return {(s.operator, s.version): s.function_from for s in (*known, *signatures) if s.function_from}


def _list_release(workspace: Workspace, editor: Editor, source: str, release: str) -> None:
    listing = [file for file in workspace.files if file.header.model.sources]
    file = next((file for file in listing if source in file.header.model.sources), listing[0] if listing else None)
    sources = dict(file.header.model.sources) if file else {}
    sources[source] = sorted([*sources.get(source, ()), release], key=release_order)
    if file:
        editor.set_field(file, "sources", sources)
    else:
        comment = "# Who defines the signatures in this folder, and their releases that are recorded."
        editor.create("operators/sources.yaml", [comment, f"format: {FORMAT}", *field_lines("sources", sources)])


def _item(
    signature: Signature, held: Membership, sources: Mapping[str, list[str]], file_domain: str, workspace: Workspace
) -> Item:
    fields = {
        "op": signature.operator.name,
        "domain": signature.operator.domain if signature.operator.domain != file_domain else None,
        "version": signature.version,
        "from": [
            f"{source} {interval_within(run, range(len(sources[source])), sources[source])}".strip()
            for source in sorted(held)
            for run in runs(map(sources[source].index, held[source]))
        ],
        "deprecated": signature.deprecated,
        "function_from": signature.function_from,
        "inputs": {argument.name: str(argument) for argument in signature.inputs},
        "outputs": {argument.name: str(argument) for argument in signature.outputs},
        "types": {key: workspace.namer.names(types) for key, types in signature.types.items()},
        "attributes": {name: str(attribute) for name, attribute in signature.attributes.items()},
    }
    return Item.of(
        (*signature.operator, signature.version), {key: value for key, value in fields.items() if value}, one_line=False
    )
