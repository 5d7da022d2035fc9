"""A node as a caller describes it. A constraint that is left out may take any type."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice, product

from ..messages.errors import NotFoundError, OpmatrixError, did_you_mean
from ..messages.wording import series
from .answer import Answer, Rule
from .dialects import dialect_of
from .facts import EVERY_INPUT, OWN_TYPE, Fact
from .judge import Judge
from .node import NodeView, Shape, Side, Type, ValueInfo
from .reading import plain
from .signature import Argument, Signature, TypedArgument
from .types import ABSENT, parse_type, type_of_code, type_order

_MOST_CHOICES_TRIED = 2000
_TOO_OPEN = Rule("unknown-type", "unknown", "It may run another way for some of the types that are left open.")


class Question(NodeView):
    """Unless it is open, it has default attributes and no optional argument, except as the caller says."""

    def __init__(self, signature: Signature, opset: int, types: Mapping[str, object], is_open: bool = False) -> None:
        self.signature = signature
        self.operator = signature.operator
        self.opset = opset
        self.is_open = is_open
        self.names = tuple(types)  # of constraints or arguments
        keys, mixed = signature.keys, signature.mixed_names
        try:
            self.keyed = [(keys[name], parse_type(spelling), name in mixed) for name, spelling in types.items()]
        except KeyError as error:
            name, known = str(error.args[0]), [*signature.types, *(arg.name for arg in signature.arguments)]
            raise NotFoundError(
                f"{signature} has no constraint or argument '{name}'.{did_you_mean(name, known)} "
                f"Its constraints are {series(signature.types) or 'none'}."
            ) from None

    def with_details(self, attributes: Mapping[str, object], facts: Mapping[str, object]) -> "Question":
        signature = self.signature
        named = named_output_type(signature, attributes)
        question = self._copy(named | self._given())
        question.attributes = {name: _read_attribute(signature, name, value) for name, value in attributes.items()}
        question.stated = dict(_read_fact(signature, text, plain(value)) for text, value in facts.items())
        return question

    def _given(self) -> dict[str, str]:
        return {name: type_ for name, (_, type_, _) in zip(self.names, self.keyed, strict=True)}

    def _copy(self, types: Mapping[str, str], is_open: bool = False) -> "Question":
        assert self.opset is not None, "it was made with one"
        question = Question(self.signature, self.opset, types, self.is_open or is_open)
        question.attributes, question.stated = self.attributes, self.stated
        return question

    def typed_arguments(self, signature: Signature) -> Iterable[TypedArgument]:
        return self.keyed if signature is self.signature else super().typed_arguments(signature)

    def types(self, side: Side) -> Sequence[Type]:
        by_key, given = {key: type_ for key, type_, _ in reversed(self.keyed)}, self._given()
        signature = self.signature
        arguments = signature.inputs if side == "input" else signature.outputs
        keys = signature.input_keys if side == "input" else signature.output_keys
        own = ((arg.name not in signature.types and given.get(arg.name)) or None for arg in arguments)
        return [
            type_ or by_key.get(key) if self._has(argument) else ABSENT
            for argument, key, type_ in zip(arguments, keys, own, strict=True)
        ]

    def _has(self, argument: Argument) -> bool:
        """An optional argument is there if it is mentioned, or is the first of a constraint that has no other kind."""
        signature, name = self.signature, argument.name
        if not argument.optional or (name in self.names and name not in signature.types):
            return True
        if any(fact.subject == name for fact in self.stated):
            return bool(self.stated.get(Fact("present", name), True))
        if not self.is_open and signature.outputs[:1] == (argument,):  # a node has some output
            return True
        governed = [other for other in signature.arguments if other.type == argument.type]
        is_needed = all(other.optional and other.name not in self.names for other in governed)
        return argument.type in self.names and is_needed and argument is governed[0]

    def value(self, side: Side, position: int) -> ValueInfo:
        arguments = self.signature.inputs if side == "input" else self.signature.outputs
        return _StatedValue(self.stated.get(Fact("shape", arguments[position].name)))

    def as_stated(self) -> NodeView:
        is_complete = Fact("input count") in self.stated  # it describes one node in full
        return self if self.is_open or is_complete else self._copy(self._given(), is_open=True)

    def options(self) -> dict[str, object]:
        return {fact.subject: value for fact, value in self.stated.items() if fact.kind == "option"}

    def completions(self) -> Iterable["Question"]:
        """Yield the same question with each choice of the types that it leaves open, the everyday ones first."""
        signature, given = self.signature, self._given()
        types = (*self.types("input"), *self.types("output"))
        keys = (*signature.input_keys, *signature.output_keys)
        free = sorted({key for key, type_ in zip(keys, types, strict=True) if type_ is None and key in signature.types})
        for choice in product(*(sorted(signature.types[key], key=type_order) for key in free)):
            yield self._copy(given | dict(zip(free, choice, strict=True)))


class _StatedValue(ValueInfo):
    def __init__(self, sizes: object) -> None:
        self._sizes = sizes if isinstance(sizes, tuple) else (sizes,)

    def shape(self) -> Shape | None:
        return self._sizes if all(isinstance(size, int) for size in self._sizes) else None


def ask(judge: Judge, question: Question) -> Answer:
    """Return the target's answer for the best of the nodes that a question stands for."""
    decision = judge.decide(question)
    answer, binding = decision.own, decision.binding
    if answer.verdict == "supported" or binding is None or binding.types.keys() >= binding.signature.types.keys():
        return answer
    is_unclaimed = answer.rule.startswith("no-kernel") or answer.rule in ("function-body", "cast")
    if not (is_unclaimed and judge.has_other_ways(binding)):
        return answer
    # Kernels are matched against every choice at once. A function body or a cast needs one type for each value.
    completions = iter(question.completions())
    best = answer if answer.verdict == "unsupported" else None
    for complete in islice(completions, _MOST_CHOICES_TRIED):
        found = judge.decide(complete).own
        if found.runs:
            return answer if answer.runs else found
        if best is None or (found.verdict == "unknown" and best.verdict == "unsupported"):
            best = found
    assert best is not None, "a constraint allows some type"
    return best if next(completions, None) is None else best.then(_TOO_OPEN())


def named_output_type(signature: Signature, attributes: Mapping[str, object]) -> dict[str, str]:
    """Return the first output's type, by its name, where an attribute gives it."""
    for name in dialect_of(signature.operator.domain).type_attributes if signature.outputs else ():
        if code := plain(attributes.get(name)):
            return {signature.outputs[0].name: type_of_code(code) or parse_type(str(code))}
    return {}


def _read_attribute(signature: Signature, name: str, given: object) -> object:
    if name not in signature.attributes:
        raise NotFoundError(f"{signature} has no attribute '{name}'.{did_you_mean(name, signature.attributes)}")
    kind, value = signature.attributes[name].type, plain(given)
    if kind in ("string", "int", "float") and isinstance(value, str) != (kind == "string"):
        wanted = "a word" if kind == "string" else "a number"
        raise OpmatrixError(f"the attribute {name} of {signature} is {wanted}, not {value!r}.")
    return value


def _read_fact(signature: Signature, text: str, value: object) -> tuple[Fact, object]:
    try:
        fact = Fact.parse(text)
    except ValueError as error:
        raise OpmatrixError(str(error)) from None
    if fact.kind in ("type", "attribute", "version"):
        raise OpmatrixError(f"'{fact}' is not given as a fact. Give it as a type, an attribute or the opset.")
    names = [argument.name for argument in signature.arguments]
    fact = fact._replace(subject=signature.argument_named(fact.subject))
    if fact.subject not in ("", EVERY_INPUT, *names) and fact.kind != "option":
        raise NotFoundError(f"{signature} has no argument '{fact.subject}'.{did_you_mean(fact.subject, names)}")
    return fact, parse_type(value) if fact.kind == OWN_TYPE else value
