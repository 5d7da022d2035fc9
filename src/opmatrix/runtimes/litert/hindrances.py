"""A delegate runs only what its runtime loads. Its own rules often do not look at a node's types."""

from collections.abc import Mapping
from functools import lru_cache

from ...catalog import reasons
from ...catalog.answer import Answer, Rule
from ...catalog.binding import Binding
from ...catalog.judge import Decision
from ...catalog.matcher import Matcher
from ...catalog.provider import Provider
from ...catalog.types import TypeSet, element_name, short_name, stored_type

_NNAPI_ELEMENTS = ("float", "float16", "int8", "uint8", "int16", "int32", "bool")

_LOADS_FIRST = Rule("", "unsupported", "The rules of {target} accept it, but {base} must load it first.")
_NOT_PASSED = Rule(
    "type-refused",
    "unsupported",
    lambda target, type: f"The rules of {target} accept it, but it cannot pass {short_name(type)} to a driver.",
)
_APART = Rule("not-probed", "unknown", "{target} accepts it only with other types than {base} is known to load.")
_MAY_BE_SPARED = Rule("", "unknown", "If only the builtin kernel minds, the delegate may still run it.")


def with_hindrance(decision: Decision, target: Provider, base: Provider, loaded: Answer) -> Decision:
    """Complete the decision on a node that a delegate does not refuse. `loaded` is its runtime's answer."""
    binding, matcher = decision.binding, decision.matcher
    if binding is None or matcher is None:
        return decision
    for key, type_ in binding.types.items():
        if not _is_passed(target, matcher, key, type_):
            failure = _NOT_PASSED(target=target, type=type_)
            if decision.verdict == "supported":  # the model fails only if the node's partition is kept
                decision = decision._replace(verdict="unknown", cause=failure.noting(reasons.MAY_FAIL(), "unknown"))
            return decision._replace(hindrance=failure)
    if loaded.verdict in ("supported", "conditional"):
        is_apart = decision.own.verdict != "unknown" and _needs_other_types(binding, matcher, target, base)
        return decision._replace(hindrance=_APART(target=target, base=base)) if is_apart else decision
    hindrance = _LOADS_FIRST(target=target, base=base).then(loaded)
    if loaded.verdict == "unsupported" and not _is_certain(decision, base, loaded):
        hindrance = hindrance.noting(_MAY_BE_SPARED(), "unknown")
    is_no_news = hindrance.verdict == decision.own.verdict == "unknown"
    return decision if is_no_news else decision._replace(hindrance=hindrance)


def _needs_other_types(binding: Binding, matcher: Matcher, target: Provider, base: Provider) -> bool:
    """Say whether a question leaves types open, and the two can only take it with different ones."""
    open_keys = [key for key in matcher.keys if key not in binding.types and not matcher.signature.may_omit(key)]
    if not (open_keys and target.profile.is_unprobed_delegate):
        return False
    loadable, mask = loadable_types(target, base, matcher, binding.node.opset or 1), matcher.candidates(binding.types)
    boxes = (dict(zip(matcher.keys, o.box, strict=True)) for n, o in enumerate(matcher.offers) if mask >> n & 1)
    return not any(all(box[key] & loadable.get(key, box[key]) for key in open_keys) for box in boxes)


@lru_cache(maxsize=64)
def loadable_types(target: Provider, base: Provider, matcher: Matcher, opset: int) -> Mapping[str, TypeSet]:
    loader = base.matcher_at(matcher.signature.operator, opset)
    if isinstance(loader, Answer):
        return dict.fromkeys(matcher.keys, frozenset())
    return {
        key: frozenset(type_ for type_ in loader.accepted_types(key) if _is_passed(target, matcher, key, type_))
        for key in matcher.keys
        if key in loader.allowed
    }


def _is_passed(target: Provider, matcher: Matcher, key: str, type_: str) -> bool:
    """An int64 that steers an operator, such as an axis, is narrowed on the way."""
    if "passes-few-types" not in target.habits:
        return True
    element, signature = element_name(stored_type(type_)), matcher.signature
    if element == "int64":
        return key not in signature.types or not signature.is_unrestricted(key) or _is_meant(matcher, key, type_)
    return element in _NNAPI_ELEMENTS


def _is_certain(decision: Decision, base: Provider, refusal: Answer) -> bool:
    """A builtin kernel may check types only as it runs, and a delegate that asks for such a type may then run it."""
    binding, matcher, loader = decision.binding, decision.matcher, refusal.field("matcher")
    if refusal.rule != reasons.NO_KERNEL_FOR_TYPE.id or not (binding and matcher and isinstance(loader, Matcher)):
        return refusal.rule in reasons.NOT_REGISTERED
    if binding.signature.operator.name in base.habits.get("checks-types-early", ()):
        return True
    lacking = [(key, type_) for key, type_ in binding.types.items() if not loader.candidates({key: type_})]
    return any(not _is_meant(matcher, key, type_) for key, type_ in lacking)


def _is_meant(matcher: Matcher, key: str, type_: str) -> bool:
    """Say whether the delegate's rules single out a type, which those that take most types do not."""
    taken = matcher.accepted_types(key)
    return type_ in taken and len(taken) * 2 <= len(matcher.allowed[key])
