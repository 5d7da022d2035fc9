"""Shows how far a long job has got: a bar on a terminal, and elsewhere a line now and then."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")
_SECONDS_BETWEEN_LINES = 10


def with_progress(items: Iterable[T], total: int, noun: str, name_of: Callable[[T], str], done: int = 0) -> Iterator[T]:
    if not sys.stderr.isatty():
        started = shown = time.monotonic()
        for count, item in enumerate(items, start=done + 1):
            if (now := time.monotonic()) - shown >= _SECONDS_BETWEEN_LINES:
                print(
                    f"{count:,} of {total:,} {noun} after {now - started:.0f} s: {name_of(item)}",
                    file=sys.stderr,
                    flush=True,
                )
                shown = now
            yield item
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (MofNCompleteColumn(), *Progress.get_default_columns())
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        task = progress.add_task("", total=total, completed=done)
        for item in items:
            progress.update(task, advance=1, description=f"{name_of(item):<28.28}")
            yield item
