"""What a cell of the site says: yes or no first, and then how, at which opsets and since when."""

from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple

from ..catalog.dialects import Dialect
from ..catalog.versions import OPEN, OpsetRange, join_ranges

State = Literal["kernel", "conditional", "body", "cast", "folded", "input", "output", "unknown", "no", "undefined"]


class Look(NamedTuple):
    style: str  # the states of one style share a colour and a pattern
    mark: str
    label: str
    way: str  # what follows the label, where that alone does not say how
    meaning: str


LOOKS: dict[State, Look] = {
    "kernel": Look("yes", "✓", "Yes", "", "A kernel takes it."),
    "conditional": Look("partly", "◐", "Yes, if", "", "It runs under conditions, which the operator's page gives."),
    "body": Look("indirect", "✓", "Yes", "as a function", "Its function body runs, with default attributes."),
    "cast": Look("indirect", "✓", "Yes", "by casting", "With default attributes, it runs as a type that has a kernel."),
    "folded": Look("indirect", "✓", "Yes", "at load", "It needs no kernel: it is resolved when the model is loaded."),
    "input": Look("unknown", "→", "Input only", "", "The input may have the type, and the output may not."),
    "output": Look("unknown", "←", "Output only", "", "The output may have the type, and the input may not."),
    "unknown": Look("unknown", "?", "Unknown", "", "The registry lacks a fact that decides it."),
    "no": Look("no", "✕", "No", "", "The target does not run it itself. Its fallback may, if it has one."),
    "undefined": Look("undefined", "·", "Not defined", "", "The operator is absent there, or forbids the type."),
}
STATES = tuple(LOOKS)
"""From best to worst."""

BY_KERNEL = STATES[: STATES.index("body")]
RUNNING = STATES[: STATES.index("input")]
_BESIDE = {state: look.way or look.label.lower() for state, look in LOOKS.items()}


class Cell(NamedTuple):
    state: State
    details: tuple[str, ...] = ()

    def noting(self, remark: str) -> "Cell":
        return Cell(self.state, (*self.details, remark)) if remark else self


def best(states: Iterable[State]) -> State:
    return min(states, key=STATES.index, default="undefined")


def plain_cell(state: State) -> Cell:
    return Cell(state).noting(LOOKS[state].way)


@cache
def summary(runs: tuple[tuple[OpsetRange, State], ...], reach: int, dialect: Dialect) -> Cell:
    """Return the cell for any opset up to `reach`, the last that a release loads.

    It leads with the way in which it runs at the opset that a model most likely has.
    """
    within = [(opsets, state) for opsets, state in runs if opsets.first <= reach and state != "undefined"]
    if not within:  # only a later opset has it, if any does
        return plain_cell(best(state for _, state in runs))
    likeliest_first = [state for _, state in (within if dialect.literal_versions else reversed(within))]
    lead = next((state for state in likeliest_first if state in RUNNING), best(likeliest_first))
    others, word = sorted(set(likeliest_first) - {lead}, key=STATES.index), dialect.version_word
    if not (others and word):
        return plain_cell(lead)

    def where(state: State) -> str:
        return ranges_in_words((opsets for opsets, own in within if own == state), reach)

    ways = _BESIDE | {"conditional": "with conditions", "kernel": "always" if lead == "conditional" else "by a kernel"}
    elsewhere = (f"{ways[state]} at {where(state)}" for state in others if state != "no")
    return Cell(lead, (*plain_cell(lead).details, f"{word} {where(lead)}", *elsewhere))


def ranges_in_words(ranges: Iterable[OpsetRange], reach: int = OPEN) -> str:
    """A range that ends with the release's last opset is open, and so reads the same in the next release."""
    joined = (OpsetRange(first, OPEN if last >= reach else last) for first, last in join_ranges(ranges))
    return ", ".join(str(opsets).replace("-", "\N{EN DASH}") for opsets in joined)
