"""Finds the type combinations that each version of an operator takes, without trying them all."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import combinations, islice, product
from random import Random

from ..catalog import boxes
from ..catalog.boxes import Box
from ..catalog.facts import NEIGHBOURS
from ..catalog.kernel import NOT_PROBED
from ..catalog.types import ABSENT, TypeSet
from ..trials.forms import Form
from ..trials.nodes import Node
from ..trials.variations import CONSTANTS, Change, reranked
from .bench import Observation, Session
from .versions import Types, Version, is_taken

NOT_JUDGED = "No probe could judge these types."

Combination = tuple[str, ...]
_FEW = 64  # combinations, which are all tried
_MOST_TRIED = 2000
_PARTNERS = 3  # a type is refused once it has failed beside so many others
_FORMS = 2  # and a combination once it has failed in so many forms


class TypeSearch:
    """The types of one version. Its `core` is the constraints that the witness uses; the others are optional."""

    def __init__(self, session: Session, version: Version, peers: "Sequence[TypeSearch]") -> None:
        self._session = session
        self.version = version
        self._peers = peers  # the operator's other versions too, newest first
        self._outcomes: dict[Combination, bool | None] = {}
        witness = version.witness
        self._forms = [
            *([witness.form] if witness else []),
            *(f for f in version.forms if not witness or f is not witness.form),
        ]
        self._usual = dict(witness.context.types) if witness else {}
        self.core = sorted(version.choices if version.questions or not witness else version.keys_of(witness.form))
        self.taken: list[Types] = []  # each also has the usual types of the optional constraints
        self.optional: dict[str, set[str]] = {}
        self.boxes: list[dict[str, TypeSet]] = []
        self.unknown: list[tuple[dict[str, TypeSet], str]] = []

    def run(self, generator: Random) -> None:
        if self.version.questions:
            self._ask_as_listed()
        else:
            self._search(generator)

    @cached_property
    def _smaller(self) -> Change | None:
        """The change that gives the witness its least rank above 0."""
        witness = self.version.witness
        changes = (Change(reranked, (None, side, True), rank) for rank in (1, 2, 3) for side in (0, -1))
        return next((c for c in changes if witness and is_taken(self._session.observe(witness.changed(c)))), None)

    def takes(self, types: Types) -> bool:
        """Say whether a kernel takes a node that has these types, and perhaps not every constraint."""
        return any(all(type_ in box.get(key, [type_]) for key, type_ in types.items()) for box in self.boxes)

    def _tried(self, types: Types, needed: Iterable[str]) -> bool | None:
        """Try the forms that use the constraints needed. None if no node of these types can be tried."""
        version, backend = self.version, self._session.bench.backend
        forms = [form for form in self._forms if version.questions or version.keys_of(form).issuperset(needed)]
        if backend.trusts_types:
            observation = next(map(self._session.observe, version.nodes(types, forms)), None)
            return None if observation is None else observation.fate == "runs"
        changes = version.witness.changes if version.witness else ()
        ways = [[node.changed(*changes), node] for node in islice(version.nodes(types, forms), 8)]
        refused = []
        for observation in islice(filter(None, map(self._session.first_valid, ways)), _FORMS):
            if is_taken(observation):
                return True
            refused.append(observation)
        if not refused:
            return None
        # Some types need an input that must be constant, and some have a lower limit on ranks.
        appeals = (ways[0][0].changed(change) for change in (CONSTANTS, self._smaller) if change)
        if any(is_taken(self._session.observe(node)) for node in appeals):
            return True
        is_optional = not set(needed) <= set(self.core)
        return None if all(self._hides_types(seen, is_optional) for seen in refused) else False

    def _hides_types(self, seen: Observation, is_optional: bool) -> bool:
        """No lone node meets a condition on its neighbours, and the few with an optional argument may all break one."""
        causes = self._session.causes_of(seen)
        return any(is_optional or any(fact.kind in NEIGHBOURS for fact in cause.facts()) for cause in causes)

    def _ask_as_listed(self) -> None:
        signature, questions = self.version.signature, self.version.questions
        assert questions, "the dialect lists them"
        keys = sorted(signature.types)
        crossed = (dict(zip(self.core, types, strict=True)) for types in product(*self.version.choices.values()))
        outcomes = [(types, self._tried(types, ())) for types in (*crossed, *questions.pinned)]

        def merged(wanted: bool | None, keys: Sequence[str]) -> list[dict[str, TypeSet]]:
            chosen = (tuple(types.get(key, ABSENT) for key in keys) for types, found in outcomes if found is wanted)
            return [dict(zip(keys, box, strict=True)) for box in _merged(chosen)]

        self.taken = [types for types, outcome in outcomes if outcome]
        self.boxes = merged(True, keys)
        # An entry that lists an optional constraint is about the nodes that have it.
        self.unknown = [(box, NOT_JUDGED) for box in merged(None, [k for k in keys if not signature.may_omit(k)])]
        rests = {key: signature.types[key] - questions.crossed.get(key, frozenset()) for key in keys}
        self.unknown += [({key: rest}, NOT_PROBED) for key, rest in rests.items() if rest]

    def _whole(self, combination: Combination) -> dict[str, str]:
        return self._usual | dict(zip(self.core, combination, strict=True))

    def _allows(self, combination: Combination) -> bool:
        return all(type_ in self.version.choices[key] for key, type_ in zip(self.core, combination, strict=True))

    def _outcome(self, combination: Combination) -> bool | None:
        """Where the newest and the oldest version with these types agree, those between are not tried."""
        if combination not in self._outcomes:
            peers = [peer for peer in self._peers if peer.core == self.core and peer._allows(combination)]
            ends = {peer._outcome(combination) for peer in (peers[0], peers[-1])} if self in peers[1:-1] else set()
            is_inferred = ends in ({True}, {False}) and combination != tuple(map(self._usual.get, self.core))
            self._outcomes[combination] = (
                ends.pop() if is_inferred else self._tried(self._whole(combination), self.core)
            )
        return self._outcomes[combination]

    def _search(self, generator: Random) -> None:
        choices = {key: self.version.choices[key] for key in self.core}
        if len(choices) > 1 and len(list(islice(product(*choices.values()), _FEW + 1))) > _FEW:
            choices = {key: self._sweep(key) for key in self.core}
        every = list(product(*choices.values()))
        real = [each for each in every if self.version.can_exist(self._whole(each))]
        outcomes = self._crossed(real, generator)
        taken = [each for each in real if outcomes.get(each)]
        self.taken = list(map(self._whole, taken))
        used = [frozenset(types) for types in zip(*taken, strict=True)]
        if set(product(*used)).intersection(real) == set(taken):  # what cannot exist would only split the entry
            taken = list(product(*used))
        extra = {key: self._optional(key) for key in self.version.choices if key not in self.core}
        self.boxes = [dict(zip(self.core, box, strict=True)) | extra for box in _merged(taken)]
        untried = _merged(each for each in real if outcomes.get(each) is None)
        self.unknown += [(dict(zip(self.core, box, strict=True)), NOT_JUDGED) for box in untried]

    def _sweep(self, key: str) -> list[str]:
        """Return the types of one constraint that are taken beside some others."""
        live, untried = [], []
        for type_ in self.version.choices[key]:
            outcomes = (self._outcome(each) for each in self._with_partners(key, type_))
            tried = islice((outcome for outcome in outcomes if outcome is not None), _PARTNERS)
            first = next(tried, None)
            if first or any(tried):
                live.append(type_)
            elif first is None:
                untried.append(type_)
        self.unknown += [({key: frozenset(untried)}, NOT_JUDGED)] * bool(untried)
        return live

    def _with_partners(self, key: str, type_: str) -> Iterator[Combination]:
        version = self.version
        others = ({other: t} for other in self.core if other != key for t in version.choices[other][:8])
        offered = (self._usual, version.alike(type_, self._usual), *(self._usual | other for other in others))
        distinct = dict.fromkeys(tuple(type_ if k == key else types[k] for k in self.core) for types in offered)
        yield from (each for each in distinct if version.can_exist(self._whole(each)))

    def _crossed(self, real: list[Combination], generator: Random) -> dict[Combination, bool | None]:
        """Try every pair of types once. Only if one fails does each combination need trying."""
        covered: set[object] = set()
        outcomes = {}
        for combination in generator.sample(real, len(real)) if len(real) > _FEW else ():
            if not covered.issuperset(pairs := list(combinations(enumerate(combination), 2))):
                covered.update(pairs)
                outcomes[combination] = self._outcome(combination)
                if not outcomes[combination]:
                    break
        if outcomes and all(outcomes.values()):
            return dict.fromkeys(real, True)
        return {combination: self._outcome(combination) for combination in real[:_MOST_TRIED]}

    def _optional(self, key: str) -> TypeSet:
        """Return the types of a constraint that only some nodes use. A tie with the core is left to a condition."""
        live, untried = set(), set()
        for type_ in self.version.choices[key]:
            alike = self.version.alike(type_, self._usual)
            is_core_taken = self._whole(tuple(alike[k] for k in self.core)) in self.taken
            outcomes = [self._tried(self._usual | {key: type_}, [key])]
            if not outcomes[0] and is_core_taken:
                outcomes.append(self._tried(alike, [key]))
            if any(outcomes):
                live.add(type_)
            elif False not in outcomes:
                untried.add(type_)
        self.optional[key] = live
        self.unknown += [({key: frozenset(untried)}, NOT_JUDGED)] * bool(untried)
        return frozenset(live or [ABSENT])

    def node_of(self, form: Form, generator: Random | None = None) -> Node | None:
        """Return a node of types that are taken: the usual ones if they fit, unless a generator is to choose."""
        offered = [self._usual, *self.taken] if self._usual in self.taken else self.taken
        for types in generator.sample(offered, min(len(offered), 30)) if generator else offered[:100]:
            ways = [{key: t} for key, live in self.optional.items() for t in sorted(live)]
            if generator:
                ways = generator.sample(ways, len(ways))
            for way in [*ways[: bool(generator)], {}, *ways]:
                node = next(self.version.nodes({**types, **way}, [form]), None)
                if node and self.takes({key: node.context.types[key] for key in self.version.keys_of(form)}):
                    return node
        return None


def _merged(chosen: Iterable[Combination]) -> list[Box]:
    return boxes.merge(tuple(frozenset([type_]) for type_ in combination) for combination in chosen)
