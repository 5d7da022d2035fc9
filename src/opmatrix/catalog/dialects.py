"""The families of operators. A folder under dialects/ states the properties of one that has a model format."""

from collections.abc import Iterable
from functools import cache
from importlib import import_module
from typing import NamedTuple

from ..messages.wording import series
from ..system.locations import folders_in
from .versions import OpsetRange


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
    attribute_words: tuple[str, ...] = ()  # "NAME: WORDS" or "NAME of OPERATORS: WORDS", from any of their versions
    worded_domains: tuple[str, ...] = ()  # how the domains begin that those are about

    @property
    def is_own(self) -> bool:
        """Whether a registry declares it. Then it has no model format, and its operators have no versions."""
        return self.name not in DIALECTS

    def shown(self, ranges: Iterable[OpsetRange]) -> list[str]:
        """Inside, an operator without versions has version 1 alone. Nobody is told."""
        return [] if self.is_own else list(map(str, ranges))

    def at(self, ranges: Iterable[OpsetRange]) -> str:
        """Return " at opset 13+", to follow an operator's name."""
        return "" if self.is_own else f" at {self.version_word} {series(ranges)}"


DIALECTS = {
    name: Dialect(name, **import_module(f"opmatrix.dialects.{name}").PROPERTIES) for name in folders_in("dialects")
}
ONNX = DIALECTS["onnx"]
"""The dialect of a registry, a domain or a file that names none."""


@cache
def dialect_named(name: str) -> Dialect:
    return DIALECTS.get(name) or Dialect(name, name, name.lower(), "", "", "", (), b"")


def dialect_of(domain: str) -> Dialect:
    """Return the bundled dialect whose own domain this is, or is below. Any other domain is ONNX's."""
    return DIALECTS.get(domain.partition(".")[0], ONNX)
