"""Sizes that may depend on a model's dynamic dimensions."""

from collections.abc import Iterable, Sequence

from ..catalog.types import short_name

_Terms = tuple[tuple[tuple[str, ...], int], ...]
_MOST_TERMS = 8
_LONGEST_NAME = 200
LARGEST = 2**63 - 1


class Symbolic:
    """A polynomial in named sizes, or UNKNOWN. `==` compares spelling: ask `same` or `differ` about the sizes."""

    __slots__ = ("_hash", "terms")

    def __init__(self, terms: _Terms) -> None:
        self.terms = terms  # each is the names that are multiplied, and a factor
        self._hash = hash(terms)

    def __hash__(self) -> int:
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Symbolic) and self.terms == other.terms

    def __add__(self, other: "Dim") -> "Dim":
        return _sum_of((*self.terms, *_terms(other))) if UNKNOWN not in (self, other) else UNKNOWN

    def __mul__(self, other: "Dim") -> "Dim":
        if other != 0 and UNKNOWN in (self, other):
            return UNKNOWN
        return _sum_of((tuple(sorted(a + b)), m * n) for a, m in self.terms for b, n in _terms(other))

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> "Dim":
        return self * -1

    def __sub__(self, other: "Dim") -> "Dim":
        return self + -other

    def __rsub__(self, other: "Dim") -> "Dim":
        return -self + other

    def __floordiv__(self, other: "Dim") -> "Dim":
        exact = exact_quotient(self, other)
        return derived("floor({} / {})", self, other) if exact is None else exact

    def __rfloordiv__(self, other: "Dim") -> "Dim":
        return derived("floor({} / {})", other, self)

    def __repr__(self) -> str:
        parts = ("*".join(names if n == 1 and names else (str(n), *names)) for names, n in reversed(self.terms))
        return "+".join(parts).replace("+-", "-") or "?"


Dim = int | Symbolic
Dims = tuple[Dim, ...]
UNKNOWN = Symbolic(())
"""Inference gave up on this size, so it may be static or not."""


def symbol(name: str) -> Symbolic:
    return Symbolic((((name,), 1),)) if len(name) <= _LONGEST_NAME else UNKNOWN


def derived(template: str, *parts: Dim, **words: str) -> Symbolic:
    """Return a size that depends on others in a way that no polynomial says, under a name that says it."""
    written = (f"({part})" if len(_terms(part)) > 1 else part for part in parts)
    return symbol(template.format(*written, **words)) if all(map(is_natural, parts)) else UNKNOWN


def is_natural(size: Dim) -> bool:
    """Say whether it is certainly not negative."""
    return size != UNKNOWN and all(factor >= 0 for _, factor in _terms(size))


def same(first: Dim, second: Dim) -> bool:
    """Say whether two sizes are certainly equal."""
    return first == second and first != UNKNOWN


def differ(first: Dim, second: Dim) -> bool:
    """Say whether two sizes are certainly unequal, even where a dynamic dimension is 0.

    Two symbolic sizes never are, since no runtime holds dimensions of one name to one size.
    """
    if isinstance(first, Symbolic) == isinstance(second, Symbolic):
        return isinstance(first, int) and first != second
    if first is UNKNOWN or second is UNKNOWN:
        return False
    gap = first - second
    return is_natural(gap - 1) or is_natural(-gap - 1)


def common_shape(first: Dims | None, second: Dims | None) -> Dims | None:
    """Return what is known of a value that has one shape or the other."""
    if first is None or second is None or len(first) != len(second):
        return None
    return tuple(a if same(a, b) else UNKNOWN for a, b in zip(first, second, strict=True))


def exact_quotient(whole: Dim, part: Dim) -> Dim | None:
    """Divide, if that certainly leaves nothing over."""
    if part == 0 or UNKNOWN in (whole, part):
        return None
    if len(_terms(part)) > 1:
        first = exact_quotient(_sum_of(_terms(whole)[-1:]), _sum_of(_terms(part)[-1:]))
        return first if first is not None and first * part == whole else None
    ((divisors, divisor),) = _terms(part)
    terms = []
    for names, factor in _terms(whole):
        left = list(names)
        for name in divisors:
            if name not in left:
                return None
            left.remove(name)
        if factor % divisor:
            return None
        terms.append((tuple(left), factor // divisor))
    return _sum_of(terms)


def product(sizes: Iterable[Dim]) -> Dim:
    result: Dim = 1
    for size in sizes:
        result = result * size
    return result


def written(shape: Sequence[object] | None) -> str:
    return "a shape that is not known" if shape is None else f"[{', '.join(map(str, shape))}]"


def type_and_shape(type_: str | None, shape: Sequence[object] | None) -> str:
    """What is not known is left out."""
    return short_name(type_ or "") + ("" if shape is None else written(shape))


def _terms(size: Dim) -> _Terms:
    return size.terms if isinstance(size, Symbolic) else (((), size),)


def _sum_of(terms: Iterable[tuple[tuple[str, ...], int]]) -> Dim:
    factors: dict[tuple[str, ...], int] = {}
    for names, factor in terms:
        factors[names] = factors.get(names, 0) + factor
    kept = sorted((term for term in factors.items() if term[1]), key=lambda term: (len(term[0]), term[0]))
    if not kept or not kept[-1][0]:
        return factors.get((), 0)
    is_small = max(len(kept), len(kept[-1][0])) <= _MOST_TERMS and all(abs(factor) <= LARGEST for _, factor in kept)
    return Symbolic(tuple(kept)) if is_small else UNKNOWN
