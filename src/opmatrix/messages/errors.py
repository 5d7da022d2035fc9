"""The errors that users meet. Each message stands alone, without a traceback."""

from collections.abc import Iterable
from typing import NamedTuple

from .wording import counted

DISAGREEMENTS = frozenset(["unknown-operator", "no-such-version", "unknown-constraint", "forbidden-type", "conflict"])
"""The rules about kernels that are well formed. `imported: true` excuses an entry from them."""


class OpmatrixError(Exception):
    """Unusable input."""


class NotFoundError(OpmatrixError, LookupError):
    """A name that the registry does not have: a target, release, operator, constraint or type."""


class RunError(OpmatrixError):
    """The reference could not compute a node from the values that it was given."""


class RefusedError(RunError):
    """The target declares no kernel for a node."""


class Location(NamedTuple):
    file: str
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return ":".join(str(part) for part in self if part)


class Problem(NamedTuple):
    """One fault in a registry's YAML."""

    location: Location
    rule: str
    message: str

    def __str__(self) -> str:
        return f"{self.location}: {self.message} [{self.rule}]"


class RegistryError(OpmatrixError):
    """Every fault found in a registry, in file order."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        super().__init__(self.problems)

    @property
    def only_disagrees(self) -> bool:
        """Whether the files are well formed, and only at odds with the signatures or with each other."""
        return all(problem.rule in DISAGREEMENTS for problem in self.problems)

    def __str__(self) -> str:
        heading = f"the registry has {counted(len(self.problems), 'error')}"
        return "\n".join([heading, *map(str, self.problems)])


def nearest(word: str, choices: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    by_lower_case = {choice.lower(): choice for choice in sorted(choices)}
    matches = get_close_matches(word.lower()[:100], by_lower_case, n=1, cutoff=0.6)
    return by_lower_case[matches[0]] if matches else None


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """Return a sentence, with its leading space, that names the nearest choice; or nothing."""
    choice = nearest(word, choices)
    return f" Did you mean {choice}?" if choice else ""
