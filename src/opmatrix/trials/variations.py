"""Ways to change one thing about a node. A changed node may not be valid: the reference and the shape rules say."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from typing import Any, NamedTuple

import numpy as np

from ..catalog.attribute_words import words_of
from ..catalog.facts import Fact
from ..catalog.signature import Signature, at_place
from .forms import Draw, Form

_MOST_ELEMENTS = 1 << 16
# Multiples of 32, so that a limit on divisibility does not hide one on size.
_LARGE_SIZES = (17024, 4128)  # the first only without attributes, since some references are quadratic
_CODES = ("to", "dtype", "type", "precision", "mode", "seed")  # endings of integers that are not amounts

Turn = Callable[[Form, Any, Any], Form | None]


class Change(NamedTuple):
    turn: Turn
    subject: object
    value: object

    def __call__(self, form: Form) -> Form | None:
        try:
            changed = self.turn(form, self.subject, self.value)
        except (IndexError, KeyError, TypeError, ValueError):  # it was made for a node with other inputs
            return None
        drawn = _drawn(changed).values() if changed else ()
        return None if any(math.prod(each.shape) > _MOST_ELEMENTS for each in drawn) else changed


class Knob(NamedTuple):
    """One thing to vary. Its ways lead to the same end, and seldom give a valid node all."""

    ways: Sequence[tuple[Turn, object]]
    values: Sequence[Any]  # to be tried in turn
    rarer: Sequence[Any] = ()  # for a random choice only
    present: int | None = None  # if it is an amount, so that a boundary can be looked for

    def changes(self, value: object) -> list[Change]:
        return [Change(turn, subject, value) for turn, subject in self.ways]

    def changes_fact(self, fact: Fact) -> bool:
        turn, subject = self.ways[0]
        name = subject[0] if turn is _with_entries and isinstance(subject, tuple) else subject
        kinds = {
            source.kind for source in (fact, *fact.sources()) if source.kind != "attribute" or source.subject == name
        }
        return not kinds.isdisjoint(_CHANGED[turn])


def knobs(form: Form, signature: Signature, others: Sequence[Form]) -> list[Knob]:
    """All forms are spelt out. The others are those of the same recipe, which lend their attributes and inputs."""
    if any(attribute.type == "graph" for attribute in signature.attributes.values()):
        return []  # a body is written for its node, and a changed loop may never end
    return [
        *_storage_knobs(form),
        *_rank_knobs(form),
        *_size_knobs(form),
        *(_attribute_knob(form, signature, name, others) for name in signature.attributes),
        *_argument_knobs(form, signature, others),
        *_literal_knobs(form, signature),
    ]


def _drawn(form: Form) -> dict[int, Draw]:
    return {position: value for position, value in enumerate(form.values()) if isinstance(value, Draw)}


def _with_value(form: Form, position: int, value: object) -> Form:
    values = [*form.values(), *[None] * position]
    values[position] = value
    while values and values[-1] is None:
        values.pop()
    return form.with_values(values)


def _is_list(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(type(entry) in (int, float) for entry in value)


def _edited(form: Form, edit: Callable[[Any], object]) -> Form:
    """Apply an edit to every input and attribute."""
    named = {name: edit(value) for name, value in form.named.items()}
    return replace(form.with_values(list(map(edit, form.values()))), named=named)


def _storage_knobs(form: Form) -> Iterator[Knob]:
    given = [position for position, value in enumerate(form.values()) if value is not None]
    yield from (Knob([(_toggled, position)], [None]) for position in given)
    yield Knob([(stored, None)], [True, False])
    sites = {size: (n, axis) for n, each in reversed(_drawn(form).items()) for axis, size in enumerate(each.shape)}
    yield from (Knob([(opened, site)], [None]) for site in sorted({*sites.values(), (0, 0)}))


def _toggled(form: Form, position: int, _: None) -> Form | None:
    constants = (form.constants or frozenset()) ^ {position}
    values = form.values()
    # A node with only constants is computed at load, which says little of its kernel. Only a source is that usual.
    is_folded = all(n in constants or value is None for n, value in enumerate(values))
    return None if is_folded and isinstance(values[0], Draw) else replace(form, constants=constants)


def stored(form: Form, _: None, is_constant: bool) -> Form:
    """Make every input after the first a constant, or none."""
    first = isinstance(form.values()[0], Draw)
    return replace(form, constants=frozenset(range(first, len(form.inputs)) if is_constant else ()))


CONSTANTS = Change(stored, None, True)
STORED_TABLE = (CONSTANTS, Change(_toggled, 1, None), Change(_toggled, 0, None))  # all but the second input


def opened(form: Form, site: tuple[int, int], _: None) -> Form | None:
    """Leave a dimension to run time, in every input that has its size."""
    size = _drawn(form)[site[0]].shape[site[1]]
    if size == 1 and sum(1 in each.shape for each in _drawn(form).values()) > 1:
        return None  # it may be broadcast, and no tool declares that dynamic
    return replace(form, open_sizes=form.open_sizes | {size})


OPEN_BATCH = Change(opened, (0, 0), None)


def _rank_knobs(form: Form) -> Iterator[Knob]:
    drawn = _drawn(form)
    for position, each in drawn.items():
        rank = len(each.shape)
        if position == min(drawn):
            ways: list[tuple[Turn, object]] = [
                (reranked, (None, side, lists)) for lists in (True, False) for side in (0, -1)
            ]
            yield Knob(ways, [n for n in (0, 1, 2, 3, 4, 5, 6, 8) if n != rank], present=rank)
        if len(drawn) > 1:
            ways = [(reranked, (position, side, False)) for side in (0, -1)]
            yield Knob(ways, [n for n in dict.fromkeys([0, 1, rank + 1]) if n != rank], [2, 3, 4, 5])


def reranked(form: Form, subject: tuple[int | None, int, bool], rank: int) -> Form:
    """Add or drop axes at one end: of one input, or of all that have the first's rank, and perhaps of lists by axis."""
    only, side, with_lists = subject
    lead = min(_drawn(form)) if only is None else only
    while (old := len(_drawn(form)[lead].shape)) != rank:
        grows = rank > old
        for position, each in _drawn(form).items():
            if position == lead or (only is None and len(each.shape) == old):
                form = _with_value(form, position, replace(each, shape=tuple(_stepped(each.shape, side, grows, 2))))
        if with_lists:
            axes = {name: value for name, value in form.named.items() if "axes" in name}
            form = _edited(form, partial(_by_axis, rank=old, side=side, grows=grows)).but(**axes)
    return form


def _stepped(entries: Sequence[Any], side: int, grows: bool, new: object = None) -> list[Any]:
    if not grows:
        return list(entries[:-1] if side else entries[1:])
    new = entries[side] if new is None else new
    return [*entries, new] if side else [new, *entries]


def _by_axis(value: Any, rank: int, side: int, grows: bool) -> object:
    """Follow a change of rank in a list with an entry or two for each axis, or at the end for each spatial one."""
    if not _is_list(value):
        return value
    if rank > 1 and sorted(value) == list(range(rank)):
        if grows:
            return [*value, rank] if side else [0, *(axis + 1 for axis in value)]
        return [axis for axis in value if axis != rank - 1] if side else [axis - 1 for axis in value if axis]
    for count in (rank, rank - 2) if side else (rank,):
        if len(value) in (count, 2 * count):
            return [entry for n in range(0, len(value), count) for entry in _stepped(value[n : n + count], side, grows)]
    return value


def _size_knobs(form: Form) -> Iterator[Knob]:
    drawn, seen = _drawn(form), set()
    for position, each in drawn.items():
        is_lead = position == min(drawn)
        for axis, size in enumerate(each.shape):
            ways = [(resized, (position, axis, reach)) for reach in (1, 0, 2)]
            values = [1] if is_lead or size not in seen else []
            if is_lead and axis in (0, len(each.shape) - 1):
                rest = math.prod(each.shape) // max(size, 1)
                values += [
                    0,
                    544,
                    *islice((large for large in _LARGE_SIZES[bool(form.named) :] if large * rest <= _MOST_ELEMENTS), 1),
                ]
            elif values:
                values.append(67)
            yield Knob(ways, [n for n in values if n != size], [1, 1, 2, 3, 4, 5, 6, 8, 9, 12, 16, 32], size)
            seen.add(size)
            if size > 1 and len(drawn) > 1:  # so that it is broadcast
                yield Knob([(resized, (position, axis, 0))], [1])


def resized(form: Form, subject: tuple[int, int, int], size: int) -> Form | None:
    """Change a size in one place, or with more reach wherever inputs have it, or also in attributes and literals."""
    position, axis, reach = subject
    drawn = _drawn(form)[position]
    shape = list(drawn.shape)
    old, shape[axis] = shape[axis], size

    def edit(value: Any) -> object:
        if isinstance(value, Draw):
            return replace(value, shape=tuple(size if n == old else n for n in value.shape))
        if reach > 1 and _is_list(value):
            return list(islice(cycle(value), size)) if len(value) == old else list(map(edit, value))
        return size if reach > 1 and type(value) is int and value == old else value

    if reach > 1 and old < 2:  # a 0 or a 1 in an attribute is seldom a size
        return None
    form = _edited(form, edit) if reach else _with_value(form, position, replace(drawn, shape=tuple(shape)))
    return replace(form, open_sizes=frozenset(size if n == old else n for n in form.open_sizes))


def _attribute_knob(form: Form, signature: Signature, name: str, others: Sequence[Form]) -> Knob:
    attribute = signature.attributes[name]
    own = form.named.get(name, attribute.default)
    lent = [other.named[name] for other in others if name in other.named]
    lent += words_of(signature, name) if attribute.type == "string" else ()
    seen = list({repr(value): value for value in lent if not isinstance(value, np.ndarray)}.values())
    rank = max((len(each.shape) for each in _drawn(form).values()), default=2)
    way = [(_with_attribute, name)]
    rarer: list[Any] = [None]
    values: list[Any] = []

    def others_than_own(offered: list[Any]) -> list[Any]:
        """A default is left out, since no condition can tell it from one that is written."""
        distinct = {repr(value): value for value in offered if repr(value) != repr(own)}
        return [None if value == attribute.default else value for value in distinct.values()]

    if name.endswith(_CODES) or attribute.type not in ("int", "ints", "float"):
        values = seen
    elif attribute.type == "float":
        values, rarer = [*seen, 0.0, 2.0], [*rarer, 0.25, 1.0, -1.0 if "psilon" not in name else 0.001]
    elif attribute.type == "ints":
        model: Any = next((value for value in (own, *seen) if _is_list(value)), [])
        values = [*seen, *_other_lists(model, name, rank)]
        if model and name != "perm" and "axes" not in name:
            values = [value for value in values if value != own]
            return Knob([(_with_entries, (name, len(model)))], values, rarer, max(model))
    elif "axis" in name or name in ("start", "end"):
        values = list(range(-rank, rank))
    elif {own or 0, *seen} <= {0, 1}:
        values = [0, 1]
    else:
        return Knob(way, others_than_own([*seen, 1, 2, 3, 8]), rarer, own)  # type: ignore[arg-type]
    return Knob(way, others_than_own(values), rarer)


def _other_lists(entries: list[Any], name: str, rank: int) -> list[list[Any]]:
    if not entries:
        return []
    if "axes" in name:
        return [
            [0],
            [-1],
            [rank - 1],
            [axis - rank if axis >= 0 else axis + rank for axis in entries],
            entries[::-1],
            [0, 1, 2],
        ]
    if name == "perm":
        return [entries[::-1], [*entries[1:], entries[0]], sorted(entries)]
    numbers: list[Any] = [0.5, 1.0, 1.5, 3.0] if float in map(type, entries) else [0, 1, 2, 3, 6, -1]
    return [[number] * len(entries) for number in numbers[:5]] + [
        changed
        for number in numbers[::2] + numbers[5:]
        for changed in ([number, *entries[1:]], [*entries[:-1], number])
    ]


def _with_attribute(form: Form, name: str, value: object) -> Form:
    return form.but(**{name: value})


def _with_entries(form: Form, subject: tuple[str, int], value: object) -> Form:
    """A number stands for a list of it."""
    return _with_attribute(form, subject[0], [value] * subject[1] if isinstance(value, int) else value)


def _argument_knobs(form: Form, signature: Signature, others: Sequence[Form]) -> Iterator[Knob]:
    values = form.values()
    for position, argument in enumerate(signature.inputs):
        lenders = (other for other in others if len(other.inputs) > position and other.inputs[position] is not None)
        lent = list({repr(other.values()[position]): other for other in lenders}.values())
        if argument.variadic:
            yield Knob([(_repeated, position)], [1, 2, 3, 9], present=len(values) - position)
        elif argument.optional and position < len(values) and values[position] is not None:
            yield Knob([(_with_value, position)], [None])
        if argument.optional and lent:
            yield Knob([(_borrowed, position)], lent[:1], lent)
    if sum(argument.optional for argument in signature.outputs):
        yield Knob([(_giving, None)], range(1, len(signature.outputs) + 1))


def _repeated(form: Form, position: int, count: int) -> Form:
    return replace(form, inputs=(*form.inputs[:position], *islice(cycle(form.inputs[position:]), count)))


def _borrowed(form: Form, position: int, lender: Form) -> Form:
    inputs = [*form.inputs, *[None] * (position + 1 - len(form.inputs))]
    inputs[position] = lender.inputs[position]
    constants = (form.constants or frozenset()) | ((lender.constants or frozenset()) & {position})
    return replace(form, inputs=tuple(inputs), constants=constants)


def _giving(form: Form, _: None, count: int) -> Form:
    return form.giving(count)


def _literal_knobs(form: Form, signature: Signature) -> Iterator[Knob]:
    """Vary the inputs that steer a node. Its data is left alone, since some of it has no defined result."""
    rank = max((len(each.shape) for each in _drawn(form).values()), default=2)
    for position, value in enumerate(form.values()):
        argument, way = at_place(signature.inputs, position), [(_with_value, position)]
        steers = argument.type != signature.inputs[0].type or argument.type not in signature.types
        if type(value) in (int, float):
            amounts = [0, 1, -1] if steers and type(value) is int and "zero" not in argument.name else []
            yield Knob(way, [[value], *(n for n in amounts if n != value)])
        elif steers and isinstance(value, list) and _is_list(value) and "zero" not in argument.name:
            lists = _other_lists(value, argument.name, rank)
            lists = [each for each in lists if "scale" not in argument.name or min(each) > 0]
            yield Knob(way, [*lists[::2], *value[: len(value) == 1]], lists)


_CHANGED: dict[Turn, tuple[str, ...]] = {
    **dict.fromkeys([_toggled, stored], ("constant",)),
    **dict.fromkeys([opened, resized], ("shape", "size")),
    **dict.fromkeys([_borrowed, _repeated, _giving], ("present", "input count", "output count")),
    reranked: ("rank", "shape"),
    **dict.fromkeys([_with_attribute, _with_entries], ("attribute",)),
    _with_value: ("present", "input count", "values", "rank"),
}
"""The kinds of fact that each turn changes."""
