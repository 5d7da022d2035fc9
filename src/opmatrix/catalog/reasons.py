"""The rules that hold for any runtime, with their words."""

from collections.abc import Iterable, Mapping
from functools import partial

from ..messages.errors import did_you_mean
from ..messages.wording import sentence, series
from . import boxes
from .answer import Rule
from .conditions import Condition
from .matcher import Matcher, Offer
from .types import short_name, short_names

_MOST_BOXES_SHOWN = 12
NOT_REGISTERED = ("no-kernel", "no-kernel-for-version")
"""The rules that refuse an operator, whatever its types."""


def given_types(types: Mapping[str, str]) -> str:
    return ", ".join(f"{key}={short_name(type_)}" for key, type_ in types.items())


def with_reasons(conditions: Iterable[Condition]) -> str:
    return " ".join(f"{condition.explained()} [{condition.id}]" for condition in conditions)


def _typed(matcher: Matcher, types: Mapping[str, str]) -> str:
    return f"{matcher.signature} with {given_types(types)}" if types else str(matcher.signature)


def _accepts(matcher: Matcher, key: str) -> str:
    return f"{key} accepts {series(short_names(matcher.accepted_types(key))) or 'nothing'}."


def _allowed(matcher: Matcher, key: str) -> str:
    if matcher.offers:
        return f"On this target, {_accepts(matcher, key)}"
    return f"It allows {series(short_names(matcher.allowed[key]))}."


def _has_kernel(target: object, matcher: Matcher, types: Mapping[str, str], offer: Offer) -> str:
    carrying = offer.carried and offer.kernel.note
    parts = [f"{target} has a kernel for {_typed(matcher, types)}.", carrying, with_reasons(offer.conditions)]
    return " ".join(part for part in parts if part)


def _lacks_types(target: object, matcher: Matcher, types: Mapping[str, str], *, brief: bool = False) -> str:
    lack = f"{'No' if brief else f'{target} has no'} kernel for {_typed(matcher, types)}."
    if lacking := [key for key, type_ in types.items() if not matcher.candidates({key: type_})]:
        return " ".join([lack, *(_accepts(matcher, key) for key in lacking)])
    accepted = [boxes.describe(matcher.keys, box) for box in matcher.accepted()]
    if len(accepted) > _MOST_BOXES_SHOWN:
        accepted[_MOST_BOXES_SHOWN:] = [f"{len(accepted) - _MOST_BOXES_SHOWN} more"]
    listed = "\n" + "\nor ".join(accepted) if brief else " " + "; or ".join(accepted)
    return f"{lack} Each type is accepted, but not in this combination. Accepted:{listed}."


KERNEL = Rule("kernel", "supported", _has_kernel)
NO_KERNEL = Rule("no-kernel", "unsupported", "{target} has no kernel for {name}.", "No kernel for {name}.")
NO_KERNEL_FOR_VERSION = NO_KERNEL._replace(id="no-kernel-for-version")
NO_KERNEL_FOR_TYPE = Rule("no-kernel-for-type", "unsupported", _lacks_types, partial(_lacks_types, brief=True))
CONDITION = Rule(
    "condition",
    "unsupported",
    lambda target, signature, broken: (
        f"{target} has a kernel for {signature} that refuses this. {with_reasons(broken)}"
    ),
)
TAKEN_AND_FAILS = Rule("condition", "unsupported", "It takes the node all the same, so nothing else gets to run it.")
MAY_FAIL = Rule("condition-not-decided", "unknown", "The model does not show whether it takes the node and fails.")
NOT_DECIDED = Rule("condition-not-decided", "unknown", "The model does not show whether a condition holds.")
NOT_PROBED = Rule(
    "not-probed",
    "unknown",
    lambda target, matcher, types, why: f"Whether {target} runs {_typed(matcher, types)} is not known. {sentence(why)}",
)
NO_SIGNATURE = Rule(
    "no-signature", "unknown", "{target} lists {signature}, but no signature is recorded that says what its types mean."
)
UPPER_BOUND = Rule(
    "upper-bound",
    "unknown",
    "The facts for {target} come from a document that merges the kernels of {signature}. It lists each of these types, "
    "and cannot say whether one kernel takes {keys} together.",
)
NOT_IN_DOCUMENT = Rule(
    "not-in-document",
    "unknown",
    "The facts for {target} come from a document that does not list {operator}. "
    "That is not a no: it leaves out kernels that have no type constraints.",
)
OPSET_TOO_NEW = Rule(
    "opset-too-new", "unsupported", "{target} loads {domain} up to opset {limit}, so not opset {opset}."
)
OPSET_TOO_OLD = Rule(
    "not-in-opset", "unsupported", "The model imports {domain} at opset {opset}, and opsets start at 1."
)
OPSET_NOT_RECORDED = Rule(
    "opset-not-recorded", "unknown", "For {target}, nothing is recorded about {domain} after opset {newest}."
)
NOT_IN_OPSET = Rule(
    "not-in-opset", "unsupported", "{operator} does not exist at opset {opset}: it begins at opset {first}."
)
NOT_IN_RELEASE = Rule("not-in-release", "unsupported", "{target} does not know {operator}{where}.")
DEPRECATED = Rule("deprecated", "unsupported", "{operator} is deprecated{since}.")
CUSTOM_OPERATOR = Rule(
    "custom-operator",
    "unknown",
    "{operator} is from a custom domain. It runs only if a library that implements it is registered.",
)
OWN_REFERENCE = Rule(
    "custom-operator",
    "unknown",
    "{operator} is not bundled. It has a reference only if the project's 'references' module has a function for it.",
)
UNKNOWN_OPERATOR = Rule(
    "unknown-operator",
    "unsupported",
    lambda domain, name, names: f"{domain} has no operator {name}.{did_you_mean(name, names())}",
)
UNKNOWN_TYPE = Rule("unknown-type", "unknown", "Its types cannot be inferred. Declare them in the model's value_info.")
NO_FALLBACK = Rule("no-kernel", "unknown", "No release of {fallback} that matches it is recorded.")

# Remarks, which follow another rule.
ALLOWED = Rule("", "unsupported", _allowed)
SERVED_AT = Rule("", "unsupported", lambda word, ranges: f"It has one at {word} {series(ranges)}.")
PROVIDED = Rule("", "unknown", lambda conditions: with_reasons(conditions))
OTHERWISE = Rule("", "unknown", "If not, it runs on {target}.")
