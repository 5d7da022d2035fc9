"""The families of operators, each with its model format. A folder under dialects/ states the properties of one."""

from importlib import import_module
from typing import NamedTuple

from ..system.locations import folders_in


class Dialect(NamedTuple):
    name: str
    title: str  # of its model format
    default_domain: str
    version_word: str  # for what a kernel's `opset` counts
    default_target: str  # for a scan that names none
    reference: str  # the target that is its NumPy reference
    suffixes: tuple[str, ...]  # of its models' files
    file_start: bytes  # a pattern that they match, as a rule
    literal_versions: bool = False  # each node has its own version, and a kernel serves just those in its range
    checks_signatures: bool = True  # a runtime refuses a node that does not fit its operator's signature
    open_questions: bool = False  # what a question does not say of a node is open, and not at its default
    custom_domain: str | None = None  # where a model's custom operators go, if the format gives them no domain
    type_attributes: tuple[str, ...] = ()  # those that name the type of a node's first output
    type_only_inputs: tuple[str, ...] = ()  # those that give a type, and no values
    carried_if: tuple[str, ...] = ()  # clauses without which a type's carrier would give other values


DIALECTS = {
    name: Dialect(name, **import_module(f"opmatrix.dialects.{name}").PROPERTIES) for name in folders_in("dialects")
}
ONNX = DIALECTS["onnx"]
"""The dialect of a registry, a domain or a file that names none."""


def dialect_of(domain: str) -> Dialect:
    """Return the dialect whose own domain this is, or is below. Any other domain is ONNX's."""
    return DIALECTS.get(domain.partition(".")[0], ONNX)
