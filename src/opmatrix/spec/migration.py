"""Turns documents of format 1 into format 2, in memory. No other module knows format 1.

Every new node has the place of the one that it replaces. What is already in format 2's words stays as it is, because
`import` writes those into a file of either format. A faulty value is passed on, for validation to report.
"""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from .yaml_reader import Fields, Items, Text

OLD_FORMAT = "1"

# By section and key: the habit, and the field of it that takes the value.
_HABITS = {
    ("without_kernel", "late_bodies_until"): ("inlines-late", "until"),
    ("loader", "keeps_branches_until"): ("keeps-both-branches", "until"),
    ("loader", "folds_constants"): ("folds-constants", "holds"),
    ("loader", "leaves_shapes"): ("leaves-shapes", "holds"),
    ("loader", "unchecked_attributes"): ("ignores-unknown-attributes", "ops"),
    ("loader", "reads_only_shapes"): ("reads-only-shapes", "ops"),
    ("loader", "keeps_order"): ("keeps-order", "ops"),
}
_UNSAID_HABITS = (  # format 1 gave them to every build of ONNX Runtime
    {"id": "reads-data-anywhere", "until": "1.23.1"},
    {"id": "refuses-nested-links", "since": "1.25"},
    {"id": "refuses-external-fill-value", "until": "1.27"},
    {"id": "refuses-two-locations", "since": "1.30"},
)
_FACTS = {
    "window area": "(attribute filter_width times attribute filter_height)",
    "window overlap": "least of (attribute kernel_shape minus attribute pads)",
    "split remainder": "(entry (values of the first input) of shape of the second input modulo attribute num_splits)",
}
_EVIDENCE = {"probes of ": "run", "the .* wheel$|a kernel list": "listed"}  # by the sources that `import` wrote
_CLAUSE_KEYS = ("require", "if", "where", "nodes")
_TRUE = ("1", "on", "t", "true", "y", "yes")


def migrate(documents: Sequence[Fields]) -> None:
    """Change those of a registry's documents that are in format 1."""
    by_target: dict[str, list[Fields]] = {}
    for document in documents:
        by_target.setdefault(str(document.get("target")), []).append(document)
    for own in by_target.values():
        old = [document for document in own if document.get("format") == OLD_FORMAT]
        if old and old[0].get("target"):
            _name_runtime(old, own)
        for document in old:
            _migrate_settings(document)
            _migrate_clauses(document)
            for kernel in _mappings(document.get("kernels")):  # it stays in that list, where the editor finds it
                if (reason := kernel.pop("unknown", None)) is not None:
                    _put(kernel, "inconclusive", reason, reason)
            for release in _mappings(document.get("releases")):
                for source, evidence in _EVIDENCE.items():
                    if re.match(source, str(release.get("source"))) and "evidence" not in release:
                        _put(release, "evidence", evidence, release)
            for fault in _mappings(document.get("optimiser_faults")):
                _migrate_fault(fault)


def in_current_words(text: str) -> str:
    """Rewrite the facts that only format 1 has, in a clause or in a document's sentence."""
    return re.sub(rf"\b(?:[Tt]he )?({'|'.join(_FACTS)})\b", lambda found: _FACTS[found[1]], " ".join(text.split()))


def _migrate_clauses(node: Any, key: str = "") -> None:
    for place, child in node.items() if isinstance(node, Fields) else enumerate(node):
        under = place if isinstance(place, str) else key
        if isinstance(child, Fields | Items):
            _migrate_clauses(child, under)
        elif child and under in _CLAUSE_KEYS:
            node[place] = _placed(in_current_words(child), child)


def _name_runtime(old: Sequence[Fields], own: Sequence[Fields]) -> None:
    def says(*keys: str, among: Sequence[Fields] = own) -> bool:
        return any(document.get(key) not in (None, []) for document in among for key in keys)

    if says("runtime", "based_on"):
        return
    if any(document.get("dialect") == "tflite" for document in own):
        if says("dialect", "kernels", among=old) and not says("implementation"):
            _put(old[0], "runtime", "litert", old[0])
    elif says("provider", "loader", "without_kernel", "optimiser_faults", among=old):
        _put(old[0], "runtime", "onnxruntime", old[0])
        for habit in _UNSAID_HABITS if says("releases") else ():
            _append(old[0], "habits", habit, old[0])


def _migrate_settings(document: Fields) -> None:
    for (section, key), (habit, field) in _HABITS.items():
        if isinstance(part := document.get(section), Fields):  # it replaces the whole section of `based_on`
            value = part.pop(key, None)
            stated = {"holds": "false"} if value in (None, []) else {field: value}
            _append(document, "habits", {"id": habit, **stated}, part)
    if (value := document.pop("runs_deprecated", None)) is not None:
        _append(document, "habits", {"id": "runs-deprecated", "holds": value}, value)
    if isinstance(loader := document.get("loader"), Fields):
        del document["loader"]
        _put(document, "optimiser_adds", loader.pop("introduces", None) or {}, loader)
        _put(document, "refused_types", loader.pop("refused_types", None) or [], loader)
        document.update(loader)  # all that is left is misspelt


def _migrate_fault(fault: Fields) -> None:
    for key, check in (("rejoins", "rejoins"), ("adds_pads", "adds-pads")):
        if _take_flag(fault, key):
            _append(fault, "checks", check, fault)
    for key, outcome in (("perhaps", "may-fail"), ("mends", "may-run")):
        if _take_flag(fault, key):
            _put(fault, "outcome", outcome, fault)


def _take_flag(node: Fields, key: str) -> bool:
    """Remove a key that is true or false, and say which."""
    word = str(node.get(key)).lower()
    if re.fullmatch("0|off|f|false|n|no|none", word) or word in _TRUE:
        node.pop(key, None)
    return word in _TRUE


def _mappings(items: object) -> Iterator[Fields]:
    return (item for item in items if isinstance(item, Fields)) if isinstance(items, Items) else iter(())


def _put(node: Fields, key: str, value: object, near: Any) -> None:
    node[_placed(key, near)] = _placed(value, near)


def _append(node: Fields, key: str, item: object, near: Any) -> None:
    if isinstance(listed := node.get(key) or [], list):
        _put(node, key, [*listed, item], near)


def _placed(value: Any, near: Any) -> Any:
    """Return a value as a node that stands where another does."""
    if hasattr(value, "mark"):
        return value
    node: Any
    if isinstance(value, dict):
        node = Fields({_placed(key, near): _placed(item, near) for key, item in value.items()})
    else:
        node = Items(_placed(item, near) for item in value) if isinstance(value, list) else Text(value)
    node.mark, node.last_line, node.flow = near.mark, getattr(near, "last_line", near.mark.line), True
    return node
