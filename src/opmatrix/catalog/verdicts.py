"""From what the matcher found to an answer, following the steps that a runtime takes."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from ..wording import sentence, series
from . import reasons
from .answer import Answer, Verdict
from .conditions import Facts
from .matcher import Fit, Matcher, Offer, unknown_facts
from .signature import Operator
from .types import element_name, short_name, short_names

if TYPE_CHECKING:
    from .target import Target

_FIRST_OPSET_WITH_CAST = 6


def matcher_at(target: "Target", operator: Operator, opset: int) -> Matcher | Answer:
    """Return the operator's matcher at an opset, or the answer where limits and signatures already settle it."""
    limit = target.release.opsets.get(operator.domain)
    if limit is not None and opset > limit:
        reason = f"{target} loads {operator.domain} up to opset {limit}, so not opset {opset}."
        return Answer("unsupported", "opset-too-new", reason)
    newest = target.newest_opset(operator.domain)
    if newest is not None and opset > newest:
        reason = f"For {target}, nothing is recorded about {operator.domain} after opset {newest}."
        return Answer("unknown", "opset-not-recorded", reason)
    spans = target.spans(operator)
    matcher = next((span.matcher for span in spans if span.opsets.holds(opset)), None)
    if matcher is None and spans:
        reason = f"{operator} does not exist at opset {opset}: it begins at opset {spans[0].opsets.first}."
        return Answer("unsupported", "not-in-opset", reason)
    if matcher is None:
        if target.release.upper_bound and limit is None:
            return _not_in_document(target, operator)
        return Answer("unsupported", "not-in-release", f"{target} does not know {operator} at any opset that it loads.")
    if matcher.signature.deprecated and not matcher.kernels:
        reason = f"{operator} is deprecated from opset {matcher.signature.version}.{_served_at(target, operator)}"
        return Answer("unsupported", "deprecated", reason)
    return matcher


def judge(
    target: "Target",
    matcher: Matcher,
    opset: int,
    types: Mapping[str, str],
    facts: Facts = unknown_facts,
    *,
    kernels_only: bool = False,
) -> Answer:
    """Answer for canonical types by kernel key."""
    signature = matcher.signature
    if signature.assumed:
        reason = f"{target} lists {signature}, but no signature is recorded that says what its types mean."
        return Answer("unknown", "no-signature", reason)
    fit = matcher.fit(types, facts)
    if fit.offer:
        return _taken(target, matcher, types, fit.offer, fit)
    for key, type_ in types.items():
        if type_ not in matcher.allowed[key]:
            return Answer("unsupported", "type-not-allowed", _forbidden(matcher, key, type_))
    if not fit.broken and (gap := matcher.gap(types)):
        typed = f" with {reasons.given_types(types)}" if types else ""
        return Answer(
            "unknown", "not-probed", f"Whether {target} runs {signature}{typed} is not known. {sentence(gap)}"
        )
    if fit.broken:
        reason = f"{target} has a kernel for {signature} that refuses this. {reasons.with_reasons(fit.broken)}"
        return Answer("unsupported", "condition", reason, fit.broken)
    if target.release.upper_bound and not target.kernels(signature.operator):
        return _not_in_document(target, signature.operator)
    rule, explain = no_kernel(target, matcher, opset, types)
    another_way = None if kernels_only else _without_kernel(target, matcher, opset, types, facts, explain)
    return Answer("unsupported", rule, explain) if another_way is None else another_way


def _taken(target: "Target", matcher: Matcher, types: Mapping[str, str], offer: Offer, fit: Fit) -> Answer:
    if target.release.upper_bound:
        merged = [key for key in types if len(offer.kernel.types.get(key) or ()) > 1]
        if len(merged) > 1:
            reason = (
                f"The facts for {target} come from a document that merges the kernels of {matcher.signature}. It "
                f"lists each of these types, and cannot say whether one kernel takes {series(merged)} together."
            )
            return Answer("unknown", "upper-bound", reason)

    def explain() -> str:
        typed = f" with {reasons.given_types(types)}" if types else ""
        text = f"{target} has a kernel for {matcher.signature}{typed}."
        text += f" {offer.kernel.note}" if offer.carried else ""
        return f"{text} {reasons.with_reasons(offer.conditions)}" if offer.conditions else text

    verdict: Verdict = "conditional" if fit.undecided else "supported"
    rule = "carried" if offer.carried else "kernel"
    return Answer(verdict, rule, explain, offer.conditions, fit.undecided, offer.carried)


def _forbidden(matcher: Matcher, key: str, type_: str) -> Callable[[], str]:
    def explain() -> str:
        refusal = f"The signature of {matcher.signature} does not allow {key}={short_name(type_)}."
        if matcher.offers:
            return f"{refusal} On this target, {reasons.accepted_types(matcher, key)}"
        return f"{refusal} It allows {series(short_names(matcher.allowed[key]))}."

    return explain


def no_kernel(
    target: "Target", matcher: Matcher, opset: int, types: Mapping[str, str]
) -> tuple[str, Callable[[], str]]:
    signature, operator = matcher.signature, matcher.signature.operator
    if matcher.offers or matcher.unknown:
        return (
            "no-kernel-for-type",
            lambda: (
                f"{target} has no kernel for {signature} with {reasons.given_types(types)}. "
                + reasons.refused_types(matcher, types)
            ),
        )
    if target.kernels(operator):
        name = f"{operator} version {opset}" if target.dialect.literal_versions else signature
        return "no-kernel-for-version", lambda: f"{target} has no kernel for {name}.{_served_at(target, operator)}"
    return "no-kernel", lambda: f"{target} has no kernel for {operator}."


def _without_kernel(
    target: "Target", matcher: Matcher, opset: int, types: Mapping[str, str], facts: Facts, lack: Callable[[], str]
) -> Answer | None:
    """Return an answer if the runtime has another way to run a node that no kernel takes."""
    profile, signature = target.profile, matcher.signature
    if any(element_name(type_) in profile.refused_types for type_ in types.values()):
        return None
    if signature.operator.name in profile.folds and signature.operator.domain == target.default_domain:
        return Answer("fallback", "folded", f"{signature.operator} needs no kernel: {target} resolves it at load.")
    if profile.inlines_functions and signature.function_from is not None and opset >= signature.function_from:
        if _fallback_claims(target, signature.operator, opset, types, facts):
            return None
        way = " The runtime inlines its function body instead, which may or may not run."
        return Answer("unknown", "function-body", lambda: lack() + way)
    return between_casts(target, matcher, opset, types, facts, lack)


def between_casts(
    target: "Target", matcher: Matcher, opset: int, types: Mapping[str, str], facts: Facts, lack: Callable[[], str]
) -> Answer | None:
    """Return an answer if the runtime runs the node in a wider type. `lack` says that it has no kernel."""
    profile, signature = target.profile, matcher.signature
    narrow = [key for key, type_ in types.items() if type_ in profile.casts]
    if not narrow or (opset < _FIRST_OPSET_WITH_CAST and signature.operator.domain == target.default_domain):
        return None
    inputs = {signature.key_of(argument.name) for argument in signature.inputs}
    has_subgraph = any(attribute.type.startswith("graph") for attribute in signature.attributes.values())
    widened = {key: profile.casts.get(type_, type_) for key, type_ in types.items()}
    wide = None if has_subgraph or inputs.isdisjoint(narrow) else judge(target, matcher, opset, widened, facts)
    if wide is None or wide.verdict not in ("supported", "conditional"):
        return None
    way = f" The runtime runs it as {short_name(widened[narrow[0]])} between casts."
    if wide.verdict == "conditional":
        provided = f"{way} {reasons.with_reasons(wide.conditions)}"
        return Answer("unknown", "condition-not-decided", lambda: lack() + provided, wide.conditions)
    if inputs.issuperset(narrow) or "dtype" in signature.attributes:
        return Answer("fallback", "cast", lambda: lack() + way)
    return Answer("unknown", "cast", lambda: lack() + way.replace("runs", "may run"))


def _fallback_claims(target: "Target", operator: Operator, opset: int, types: Mapping[str, str], facts: Facts) -> bool:
    fallback = target.declarations.fallback()
    if fallback is None:
        return False
    matcher = matcher_at(fallback, operator, opset)
    if isinstance(matcher, Answer) or not types.keys() <= matcher.allowed.keys():
        return False
    return matcher.fit(types, facts).offer is not None


def _served_at(target: "Target", operator: Operator) -> str:
    ranges = target.opsets_with_kernel(operator)
    return f" It has one at {target.dialect.version_word} {series(ranges)}." if ranges else ""


def _not_in_document(target: "Target", operator: Operator) -> Answer:
    reason = (
        f"The facts for {target} come from a document that does not list {operator}. "
        "That is not a no: it leaves out kernels that have no type constraints."
    )
    return Answer("unknown", "not-in-document", reason)
