"""What a rewrite is."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..sketch import Sketch

ANY = ("*",)
Writer = Callable[[Sketch], str | Sequence[str]]
"""Writes the nodes, and returns what stands for each output. It raises `UnfitError` where it has nothing to offer."""


class Rewriter(NamedTuple):
    name: str
    ops: Sequence[str]
    words: str
    write: Writer


class Table:
    def __init__(self) -> None:
        self.rewriters: list[Rewriter] = []

    def __call__(self, ops: str, words: str) -> Callable[[Writer], Writer]:
        """Register a function, whose name becomes the rewrite's."""

        def register(write: Writer) -> Writer:
            self.rewriters.append(Rewriter(write.__name__.replace("_", "-"), tuple(ops.split()), words, write))
            return write

        return register
