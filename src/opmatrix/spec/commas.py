"""Inside { }, YAML ends a value at a comma and reads the rest as keys. This says how to write what was meant."""

import json
import re
from collections.abc import Sequence

TEXTS = ("note", "reason", "inconclusive", "title", "source", "platform", "require", "if", "type")
LISTS = (
    *("op", "ops", "cases", "from", "releases", "patches", "forms", "nodes", "chain", "where", "sized_by"),
    *("folded", "removed", "refused_types", "checks"),
)
MAPPINGS_OF_TEXTS = ("inputs", "outputs", "attributes", "casts", "carries")
MAPPINGS_OF_LISTS = ("types", "type_sets", "options", "sources", "optimiser_adds")


def explain_cut(parent: str | None, key: str | None, value: object, rest: Sequence[str]) -> str:
    """`rest` are the keys without a colon that follow ``key: value``, in the mapping under the key `parent`."""
    cause = f"'{rest[0][:60]}' is read as a key with no value"
    if re.match(r"\w+:[^/]", rest[0]):
        return f"{cause}. Put a space after the colon."
    cause += ": inside { }, a comma ends a value that is not in quotes."
    parts = [value, *rest] if isinstance(value, str) else []
    if parts and (parent in MAPPINGS_OF_LISTS or (key in LISTS and parent not in MAPPINGS_OF_TEXTS)):
        return f"{cause} Write {key}: [{', '.join(parts)}]"
    if parts and (parent in MAPPINGS_OF_TEXTS or key in TEXTS):
        return f"{cause} Write {key}: {json.dumps(', '.join(parts), ensure_ascii=False)}"
    if parts and key in ("opset", "versions") and all(part.isdigit() for part in parts):
        return f"{cause} Write an entry for each, or the range {key}: {parts[0]}-{parts[-1]}"
    return f"{cause} Give it a value or remove it{f', since {key} takes only one' if parts else ''}."
