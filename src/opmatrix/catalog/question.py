"""A node as a caller describes it. A constraint that is left out may take any type."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice, permutations, product

from ..messages.errors import NotFoundError, OpmatrixError, did_you_mean
from ..messages.wording import series
from .answer import Answer, Rule
from .dialects import ONNX, dialect_of
from .facts import EVERY_INPUT, EXPLICIT, OWN_TYPE, Fact
from .judge import Judge
from .node import NodeView, Shape, Side, Type, ValueInfo
from .reading import plain
from .signature import Argument, Signature, TypedArgument, once_for_each
from .types import ABSENT, parse_type, type_of_code, type_order

_MOST_CHOICES_TRIED = 2000
_TOO_OPEN = Rule("unknown-type", "unknown", "It may run another way for some of the types that are left open.")


class Question(NodeView):
    """Unless it is open, it has default attributes and no optional argument, except as the caller says."""

    opset: int
    _sides: dict[Side, list[Type]] | None = None

    def __init__(self, signature: Signature, opset: int, types: Mapping[str, object], is_open: bool = False) -> None:
        self.signature = signature
        self.operator = signature.operator
        self.opset = opset
        self.is_open = is_open
        self.given: dict[str, str] = {}  # by constraint or by argument
        self._keyed: list[TypedArgument] = []
        for name, spelling in types.items():
            if name not in signature.keys:
                known = [*signature.types, *(argument.name for argument in signature.arguments)]
                raise NotFoundError(
                    f"{signature} has no constraint or argument '{name}'.{did_you_mean(str(name), known)} "
                    f"Its constraints are {series(signature.types) or 'none'}."
                )
            type_ = self.given[name] = parse_type(spelling)
            self._keyed.append((signature.keys[name], type_, name in signature.mixed_names))

    def with_details(self, attributes: Mapping[str, object], facts: Mapping[str, object]) -> "Question":
        signature = self.signature
        named = named_output_type(signature, attributes)
        question = self._copy(named | self.given)
        question.attributes = {name: _read_attribute(signature, name, value) for name, value in attributes.items()}
        question.stated = dict(_read_fact(signature, text, plain(value)) for text, value in facts.items())
        return question

    def with_implied_types(self) -> "Question | None":
        """Return it with the types that the given ones settle, if there are any."""
        if not (tied := _tied_types(self.signature)):
            return None
        given = {key: type_ for key, type_, _ in self._keyed}
        implied = dict(tied[pair] for pair in given.items() if pair in tied and tied[pair][0] not in given)
        return self._copy(self.given | implied) if implied else None

    def _copy(self, types: Mapping[str, str], is_open: bool = False) -> "Question":
        question = Question(self.signature, self.opset, types, self.is_open or is_open)
        question.attributes, question.stated = self.attributes, self.stated
        return question

    def typed_arguments(self, signature: Signature) -> Iterable[TypedArgument]:
        return self._keyed if signature is self.signature else super().typed_arguments(signature)

    def types(self, side: Side) -> Sequence[Type]:
        if self._sides is None:
            by_key = {key: type_ for key, type_, _ in reversed(self._keyed)}
            self._sides = {
                "input": [self._type_of(argument, by_key) for argument in self.signature.inputs],
                "output": [self._type_of(argument, by_key) for argument in self.signature.outputs],
            }
        return self._sides[side]

    def _type_of(self, argument: Argument, by_key: Mapping[str, str]) -> Type:
        if argument.optional and not self._has(argument):
            return ABSENT
        if argument.name in self.given and argument.name not in self.signature.types:
            return self.given[argument.name]
        return by_key.get(argument.type)

    def _has(self, argument: Argument) -> bool:
        """An optional argument is there if it is mentioned, or is the first of a constraint that has no other kind."""
        signature, name = self.signature, argument.name
        if name in self.given and name not in signature.types:
            return True
        if self.stated and any(fact.subject == name for fact in self.stated):
            return bool(self.stated.get(Fact("present", name), True))
        if not self.is_open and signature.outputs[:1] == (argument,):  # a node has some output
            return True
        governed = signature.optional_constraints.get(argument.type, ())
        return argument.type in self.given and governed[:1] == (name,) and self.given.keys().isdisjoint(governed)

    def value(self, side: Side, position: int) -> ValueInfo:
        arguments = self.signature.inputs if side == "input" else self.signature.outputs
        return _StatedValue(self.stated.get(Fact("shape", arguments[position].name)))

    def as_stated(self) -> NodeView:
        is_complete = Fact("input count") in self.stated  # it describes one node in full
        return self if self.is_open or is_complete else self._copy(self.given, is_open=True)

    def options(self) -> dict[str, object]:
        return {fact.subject: value for fact, value in self.stated.items() if fact.kind == "option"}

    def completions(self) -> Iterable["Question"]:
        """Yield the same question with each choice of the types that it leaves open, the everyday ones first."""
        signature, given = self.signature, self.given
        types = (*self.types("input"), *self.types("output"))
        keys = (*signature.input_keys, *signature.output_keys)
        free = sorted({key for key, type_ in zip(keys, types, strict=True) if type_ is None and key in signature.types})
        for choice in product(*(sorted(signature.types[key], key=type_order) for key in free)):
            yield self._copy(given | dict(zip(free, choice, strict=True)))


@once_for_each
def _tied_types(signature: Signature) -> dict[tuple[str, str], tuple[str, str]]:
    """ONNX gives a sequence and its elements a constraint each, although the type of either settles the other."""
    pairs: dict[tuple[str, str], tuple[str, str]] = {}
    if signature.operator.domain == ONNX.default_domain:
        for (element, types), (sequence, wrapped) in permutations(signature.types.items(), 2):
            if wrapped == {f"seq({type_})" for type_ in types}:
                pairs |= {(element, type_): (sequence, f"seq({type_})") for type_ in types}
    return pairs | {second: first for first, second in pairs.items()}


class _StatedValue(ValueInfo):
    def __init__(self, sizes: object) -> None:
        self._sizes = sizes if isinstance(sizes, tuple) else (sizes,)

    def shape(self) -> Shape | None:
        return self._sizes if all(isinstance(size, int) for size in self._sizes) else None


def ask(judge: Judge, question: Question) -> Answer:
    """Return the target's answer for the best of the nodes that a question stands for."""
    decision = judge.decide(question)
    answer, binding = decision.answer, decision.binding
    if answer.verdict != "unsupported" and (fuller := question.with_implied_types()):
        return ask(judge, fuller)
    if answer.verdict == "supported" or binding is None or binding.types.keys() >= binding.signature.types.keys():
        return answer
    is_unclaimed = answer.rule.startswith("no-kernel") or answer.rule in ("function-body", "cast")
    if not (is_unclaimed and judge.has_other_ways(binding)):
        return answer
    # Kernels are matched against every choice at once. A function body or a cast needs one type for each value.
    completions = iter(question.completions())
    best = answer if answer.verdict == "unsupported" else None
    for complete in islice(completions, _MOST_CHOICES_TRIED):
        found = judge.decide(complete).answer
        if found.runs:
            return answer if answer.runs else found
        if best is None or (found.verdict == "unknown" and best.verdict == "unsupported"):
            best = found
    assert best is not None, "a constraint allows some type"
    return best if next(completions, None) is None else best.then(_TOO_OPEN())


def named_output_type(signature: Signature, attributes: Mapping[str, object]) -> dict[str, str]:
    """Return the first output's type, by its name, where an attribute gives it."""
    for name in (
        dialect_of(signature.operator.domain).type_attributes if signature.outputs and signature.is_versioned else ()
    ):
        if code := plain(attributes.get(name)):
            return {signature.outputs[0].name: type_of_code(code) or parse_type(str(code))}
    return {}


def _read_attribute(signature: Signature, name: str, given: object) -> object:
    from .attribute_words import misspelling  # few questions name an attribute

    if name not in signature.attributes:
        raise NotFoundError(f"{signature} has no attribute '{name}'.{did_you_mean(name, signature.attributes)}")
    kind, value = signature.attributes[name].type, plain(given)
    is_misfit = kind in ("string", "int", "float", "scalar") and isinstance(value, str) != (kind == "string")
    if is_misfit or (kind == "bool" and value not in (True, False)):
        wanted = {"string": "a word", "bool": "true or false"}.get(kind, "a number")
        raise OpmatrixError(f"the attribute {name} of {signature} is {wanted}, not {value!r}.")
    for word in value if isinstance(value, tuple) else [value]:
        if isinstance(word, str) and (fault := misspelling([signature], name, word)):
            raise OpmatrixError(fault)
    return value


def _read_fact(signature: Signature, text: str, value: object) -> tuple[Fact, object]:
    try:
        fact = Fact.parse(text)
    except ValueError as error:
        raise OpmatrixError(str(error)) from None
    if fact.kind in ("type", "attribute", "version", EXPLICIT):
        raise OpmatrixError(f"'{fact}' is not given as a fact. Give it as a type, an attribute or the opset.")
    names = [argument.name for argument in signature.arguments]
    fact = fact._replace(subject=signature.argument_named(fact.subject))
    if fact.subject not in ("", EVERY_INPUT, *names) and fact.kind != "option":
        raise NotFoundError(f"{signature} has no argument '{fact.subject}'.{did_you_mean(fact.subject, names)}")
    return fact, parse_type(value) if fact.kind == OWN_TYPE else value
