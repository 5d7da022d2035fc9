"""Compares two targets, operator by operator."""

from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple

from ..messages.errors import OpmatrixError
from . import boxes
from .boxes import Box
from .conditions import Condition
from .declarations import by_operator
from .dialects import Dialect, dialect_of
from .kernel import Kernel
from .matcher import Matcher, Offer
from .signature import Operator
from .target import Target
from .types import ABSENT, TypeSet
from .versions import OPEN, OpsetRange, join_ranges

Kind = Literal["gained", "lost"]
Scope = Literal["operator", "version", "types", "condition"]


class Change(NamedTuple):
    """Something that only one side has. It is "gained" if that is the second."""

    operator: Operator
    kind: Kind
    scope: Scope
    opsets: tuple[OpsetRange, ...]
    keys: tuple[str, ...] = ()
    boxes: tuple[Box, ...] = ()
    alternatives: tuple[str, ...] = ()  # the types or the condition, in words
    brief: tuple[str, ...] = ()  # for a whole version: its types as a change to those of the version before

    def where(self, dialect: Dialect) -> str:
        return f"{self.operator}{dialect.at(self.opsets)}"

    @property
    def what(self) -> str:
        return " | ".join(self.alternatives)

    def combinations(self) -> list[dict[str, TypeSet]]:
        return [dict(zip(self.keys, box, strict=True)) for box in self.boxes]


class Comparison(NamedTuple):
    before: Target
    after: Target
    changes: list[Change]
    limits: list[tuple[str, int, int]]  # what is limited, before and after
    undecided: list[Operator]  # one side has kernels without constraints, which the other's source would not show
    untyped: Collection[Operator] = ()  # a side says nothing about their types, so only versions are compared

    @property
    def is_upper_bound(self) -> bool:
        return self.before.release.upper_bound or self.after.release.upper_bound

    def unprobed(self) -> list[Operator]:
        """Return the operators that one side runs, and of which nothing is known on the other."""
        old, new = _registered(self.before), _registered(self.after)
        found = (op for op in old ^ new if _is_open(op, self.after if op in old else self.before))
        return sorted(set(found) - {change.operator for change in self.changes} - {*self.untyped})


def compare(
    before: Target,
    after: Target,
    *,
    conditions: bool = True,
    as_documented: bool = False,
    untyped: Collection[Operator] = (),
) -> Comparison:
    """With `as_documented`, types that a condition rules out do not count, as they do not in an exact document."""
    if before.dialect is not after.dialect:
        sides = f"{before} runs {before.dialect.title}, and {after} runs {after.dialect.title}"
        raise OpmatrixError(f"nothing to compare: {sides}, which share no operators.")
    changes, undecided = [], []
    for operator in sorted({*before.operators(), *after.operators()}):
        if _is_hidden(operator, before, after) or _is_hidden(operator, after, before):
            undecided.append(operator)
        elif operator in untyped:
            found = _operator_changes(operator, before, after, False, as_documented)
            changes += _joined(Change(*c[:4], alternatives=("unstated types",)) for c in found if c.scope != "types")
        elif as_documented or _declaration(operator, before) != _declaration(operator, after):
            changes += _joined(_operator_changes(operator, before, after, conditions, as_documented))
    old, new = before.release.limits(), after.release.limits()
    limits = [(name, old[name], new[name]) for name in old if new.get(name, old[name]) != old[name]]
    return Comparison(before, after, changes, limits, undecided, untyped)


def _declaration(operator: Operator, target: Target) -> tuple[object, ...]:
    """Return all that decides what a target registers. Most operators are alike on both sides."""
    profile = target.profile
    return (
        [kernel._replace(location=None) for kernel in target.kernels(operator)],
        [signature.definition() for signature in target.signatures(operator)],
        target.newest_opset(operator.domain),
        (profile.open_is_exact, profile.carries, profile.refused_types, "runs-deprecated" in target.habits),
    )


def _registered(target: Target) -> set[Operator]:
    return {op for op in target.operators() if any(kernel.unknown is None for kernel in target.kernels(op))}


def _is_open(operator: Operator, target: Target) -> bool:
    return any(span.matcher.unknown for span in target.spans(operator))


def _is_hidden(operator: Operator, document: Target, other: Target) -> bool:
    hides = document.release.upper_bound and not document.kernels(operator)
    return hides and not any(kernel.types for kernel in other.kernels(operator))


def _operator_changes(
    operator: Operator, before: Target, after: Target, conditions: bool, as_documented: bool
) -> Iterator[Change]:
    sides = [target.spans(operator) for target in (before, after)]
    edges = sorted({span.opsets.first for spans in sides for span in spans})
    by_key = before.release.upper_bound or after.release.upper_bound

    def taken(matcher: Matcher, side: int, opset: int) -> Sequence[Offer]:
        return (before, after)[side].runnable(matcher.offers, matcher, opset) if as_documented else matcher.registered

    for first, following in zip(edges, [*edges[1:], OPEN + 1], strict=False):
        old, new = (_serving(target, operator, first) for target in (before, after))
        directions: list[tuple[Kind, Matcher | None, Matcher | None, int]] = [
            ("gained", new, old, 0),
            ("lost", old, new, 1),
        ]
        for kind, has, lacks, lacking_side in directions:
            if has is None or not (offers := taken(has, 1 - lacking_side, first)):
                continue
            ends = [span.opsets.last for span in sides[1 - lacking_side] if span.opsets.holds(first)]
            change = Change(operator, kind, "version", (OpsetRange(first, min(following - 1, *ends)),))
            own = boxes.merge(offer.box for offer in offers)
            if lacks is None:
                scope: Scope = (
                    "version" if any(_is_listed(span.matcher) for span in sides[lacking_side]) else "operator"
                )
                previous = _serving((after, before)[lacking_side], operator, first - 1)
                brief = _beside_previous(has, previous, first - 1) if scope == "version" else ()
                yield change._replace(
                    scope=scope, keys=has.keys, boxes=tuple(own), alternatives=_described(has.keys, own), brief=brief
                )
                continue
            if not lacks.registered and any(not offer.kernel.types for offer in lacks.unknown):
                continue  # nothing is known of it there, with or without its optional arguments
            theirs = (*taken(lacks, lacking_side, first), *lacks.unknown)
            other = [_realigned(_with_omissions(offer.box, lacks), lacks.keys, has.keys) for offer in theirs]
            yield from _type_changes(change._replace(scope="types", keys=has.keys), own, other, by_key)
            if conditions and lacks.registered:
                yield from _condition_changes(change._replace(scope="condition", keys=has.keys), has, lacks)


def _serving(target: Target, operator: Operator, opset: int) -> Matcher | None:
    if opset > (target.newest_opset(operator.domain) or OPEN):
        return None
    return next((m for opsets, m in target.spans(operator) if opsets.holds(opset) and _is_listed(m)), None)


def _is_listed(matcher: Matcher) -> bool:
    """What is unknown on one side is neither gained nor lost."""
    return bool(matcher.registered or matcher.unknown)


def _beside_previous(matcher: Matcher, previous: Matcher | None, opset: int) -> tuple[str, ...]:
    if previous is None or not previous.registered or previous.keys != matcher.keys:
        return ()
    own, earlier = ([offer.box for offer in found.registered] for found in (matcher, previous))
    if boxes.subtract(earlier, own):
        return ()
    added = _described(matcher.keys, boxes.merge(boxes.subtract(own, earlier)), boxes.project(own, len(matcher.keys)))
    version = opset if dialect_of(previous.signature.operator.domain).literal_versions else previous.signature.version
    same = f"the types of version {version}"
    return (f"{same}, and {added[0]}", *added[1:]) if any(added) else (same,)


def _condition_changes(change: Change, has: Matcher, lacks: Matcher) -> Iterator[Change]:
    """Yield the conditions that one side puts on types which the other takes without them."""
    own = [(offer.box, offer.stated_conditions()) for offer in has.offers]
    other = [(_realigned(offer.box, lacks.keys, has.keys), offer.stated_conditions()) for offer in lacks.offers]
    for condition in dict.fromkeys(condition for _, stated in own for condition in stated):
        free = [box for box, stated in other if not _includes(stated, condition)]
        bound = [box for box, stated in own if _includes(stated, condition)]
        if all(fact.kind == "type" for fact in condition.facts()) and not boxes.subtract(free, bound):
            continue  # the other side lacks the types that it rules out anyway
        if len(free) == len(other):
            yield change._replace(alternatives=(f"{condition} [{condition.id}]",))
        elif newly := boxes.merge(boxes.subtract(bound, boxes.subtract(bound, free))):
            words = list(_described(has.keys, newly))
            words[0] = f"For {words[0]}"
            words[-1] += f": {condition} [{condition.id}]"
            yield change._replace(boxes=tuple(newly), alternatives=tuple(words))


def _includes(stated: Sequence[Condition], condition: Condition) -> bool:
    """Say whether one of them has the same meaning."""
    return any((own.require, own.guards) == (condition.require, condition.guards) for own in stated)


def _with_omissions(box: Box, matcher: Matcher) -> Box:
    """A kernel for some types of an optional argument also takes the node that leaves it out."""
    pairs = zip(matcher.keys, box, strict=True)
    return tuple(types | {ABSENT} if matcher.signature.may_omit(key) else types for key, types in pairs)


def _realigned(box: Box, keys: Sequence[str], wanted: Sequence[str]) -> Box:
    """A constraint that the other side's signature lacks is empty there, so that all of its types count as new."""
    by_key = dict(zip(keys, box, strict=True))
    return tuple(by_key.get(key, frozenset()) for key in wanted)


def _type_changes(change: Change, own: list[Box], other: list[Box], by_key: bool) -> Iterator[Change]:
    width = len(change.keys)
    own_types, other_types = boxes.project(own, width), boxes.project(other, width)
    if by_key or frozenset() in other_types:  # combinations cannot be compared, but each constraint's types can
        for key, mine, theirs in zip(change.keys, own_types, other_types, strict=True):
            if only := mine - theirs - {ABSENT}:
                yield change._replace(keys=(key,), boxes=((only,),), alternatives=_described([key], [(only,)]))
    elif only_boxes := boxes.merge(boxes.subtract(own, other)):
        # A constraint goes unsaid only if neither side has other types for it, or a loss could read like a gain.
        within = tuple(mine | (theirs - {ABSENT}) for mine, theirs in zip(own_types, other_types, strict=True))
        yield change._replace(boxes=tuple(only_boxes), alternatives=_described(change.keys, only_boxes, within))


def _described(keys: Sequence[str], found: Sequence[Box], within: Box | None = None) -> tuple[str, ...]:
    return tuple(boxes.describe(keys, box, within) for box in found)


def _joined(changes: Iterator[Change]) -> list[Change]:
    """Make one change of those that differ only in their opsets."""
    opsets: dict[Change, list[OpsetRange]] = {}
    for change in changes:
        opsets.setdefault(change._replace(opsets=()), []).extend(change.opsets)
    return [change._replace(opsets=tuple(join_ranges(ranges))) for change, ranges in opsets.items()]


def compare_as_written(before: Sequence[Kernel], after: Sequence[Kernel]) -> list[Change]:
    """Compare declarations range by range, with no regard to signatures."""
    sides = by_operator(before), by_operator(after)
    changes = []
    for operator in sorted({*sides[0], *sides[1]}):
        old, new = (_by_shape(side.get(operator, ())) for side in sides)
        directions: list[tuple[Kind, dict[_Shape, list[Box]], dict[_Shape, list[Box]]]] = [
            ("gained", new, old),
            ("lost", old, new),
        ]
        for kind, has, lacks in directions:
            for (opsets, keys), own in has.items():
                other = lacks.get((opsets, keys))
                if only := boxes.merge(boxes.subtract(own, other or ())):
                    words = _described(keys, only, boxes.project(own, len(keys)) if other else None)
                    changes.append(
                        Change(operator, kind, "types" if other else "version", (opsets,), keys, tuple(only), words)
                    )
    return changes


_Shape = tuple[OpsetRange, tuple[str, ...]]


def _by_shape(kernels: Sequence[Kernel]) -> dict[_Shape, list[Box]]:
    shapes: dict[_Shape, list[Box]] = {}
    for kernel in kernels:
        listed = {key: types for key, types in sorted(kernel.types.items()) if types}
        shapes.setdefault((kernel.opsets, tuple(listed)), []).append(tuple(listed.values()))
    return shapes
