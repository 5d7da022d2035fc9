"""Where a kind of node runs: each provider in turn, then its function body, then casts."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from ..catalog.answer import VERDICTS, Answer, Verdict
from ..catalog.bodies import ANY, Body, BodyNode
from ..catalog.conditions import Fact, Missing
from ..catalog.matcher import Matcher
from ..catalog.operators import operators_named
from ..catalog.question import choose_options, plain_node
from ..catalog.signature import Operator, Signature
from ..catalog.target import Target
from ..catalog.types import ABSENT, parse_type
from ..catalog.verdicts import between_casts, judge, no_kernel
from ..catalog.versions import Interval
from ..errors import did_you_mean
from ..graph.inference import Kind, output_types, signature_at
from ..graph.onnx_types import RULES, Type, type_of_code
from .node_facts import HAS_STATIC_SHAPE, PASSES_ON
from .validity import bind, check_form

NodeFacts = Callable[[Signature, Fact], object]
UNKNOWN_TYPE = "unknown-type"
_DEEPEST_BODY = 16
_MAYBE_A_KERNEL = ("upper-bound", "not-in-document", "no-signature", "opset-not-recorded")


class Placement(NamedTuple):
    verdict: Verdict  # supported, fallback, unknown or unsupported
    cause: Answer | None = None  # why the target itself does not run it
    types: Mapping[str, str] = {}
    matcher: Matcher | None = None  # of the target, at the node's opset
    kernels: frozenset[Operator] = frozenset()  # those that run it. None do if it is gone after loading.
    runs_on: Target | None = None
    is_invalid: bool = False  # it fails the load even where it would never run
    is_partial: bool = False  # it is a part of its function body that runs elsewhere
    own: Answer | None = None  # the target's own answer, where that may differ from the verdict

    @property
    def is_claimed(self) -> bool:
        return self.verdict == "supported" if self.own is None else bool(self.own)

    @property
    def is_refused(self) -> bool:
        return self.own is not None and self.own.verdict == "unsupported"


class Runtime:
    """A target with those that it falls back on. The last of them loads the model."""

    def __init__(self, target: Target, options: Mapping[str, str] = {}) -> None:
        self.target = target
        self._options = options
        self.providers = [target]
        while (following := self.providers[-1].declarations.fallback()) and following not in self.providers:
            self.providers.append(following)
        self.base = self.providers[-1]
        self.is_incomplete = following is None and self.base.profile.fallback is not None
        # The release that the base's faults and habits are dated in.
        self.build = self.base.release.build
        profile = self.base.profile
        self.inlines_late = self._is_until(profile.late_bodies_until)
        self.drops_branches = profile.folds_constants and not self._is_until(profile.keeps_branches_until)

    def _is_until(self, release: str | None) -> bool:
        return release is not None and Interval(None, release).holds(self.build)

    @cached_property
    def _operators(self) -> list[Operator]:
        return self.base.operators()

    def option(self, provider: Target, name: str) -> object:
        return choose_options(provider.profile.options, self._options).get(name, Missing.UNKNOWN)

    def place(self, kind: Kind, opsets: Mapping[str, int], facts: NodeFacts, depth: int = 0) -> Placement:
        """Judge a kind of node in a model of these opsets. Below depth 0, it is from a function body."""
        operator = kind.operator
        opset = opsets.get(operator.domain, kind.opset)
        if operator not in operators_named(self.target.layers, operator.name):
            return self._undefined(operator, opset)
        if opset is not None and opset < 1:
            reason = f"The model imports {operator.domain} at opset {opset}, and opsets start at 1."
            return Placement("unsupported", Answer("unsupported", "not-in-opset", reason), is_invalid=True)
        places = [(provider, *provider.locate(operator.name, opset, operator.domain)) for provider in self.providers]
        matchers = [matcher for _, _, matcher in places if isinstance(matcher, Matcher)]
        if not matchers:
            answer = places[-1][2]
            assert isinstance(answer, Answer)
            return Placement(answer.verdict, answer, is_invalid=answer.verdict == "unsupported")
        signature = matchers[0].signature
        types, refusal = bind(signature, kind.inputs, kind.outputs)
        is_doubtful = refusal is not None and _only_outputs_are_forbidden(kind, matchers[-1], types)
        if not depth and (refusal is None or is_doubtful):
            unchecked = operator.name in self.base.profile.unchecked_attributes
            malformed = check_form(signature, kind.inputs, kind.outputs, kind.attributes, unchecked=unchecked)
            if malformed is not None:
                refusal, is_doubtful = malformed, False
        if refusal is not None and is_doubtful:
            reason = f"{refusal.reason} A kernel lists the type all the same, and the runtime may not check an output."
            return Placement("unknown", Answer("unknown", refusal.rule, reason), types, matchers[0])
        if refusal is not None and not signature.assumed:
            return Placement("unsupported", refusal, types, matchers[0], is_invalid=True)
        placement = self._claim(kind, places, opsets, facts, depth)
        if not depth and None in (*kind.inputs, *kind.outputs) and placement.verdict != "unsupported":
            placement = placement._replace(verdict="unknown", cause=Answer("unknown", UNKNOWN_TYPE, ""))
        return placement._replace(types=types, matcher=matchers[0])

    def _undefined(self, operator: Operator, opset: int | None) -> Placement:
        newest = self.base.newest_opset(operator.domain)
        if newest is None:
            reason = f"{operator} is from a custom domain. It runs only if a library that implements it is registered."
            return Placement("unknown", Answer("unknown", "custom-operator", reason))
        if operator.domain not in self.base.release.opsets and opset is not None and opset > newest:
            reason = f"For {self.base}, nothing is recorded about {operator.domain} after opset {newest}."
            return Placement("unknown", Answer("unknown", "opset-not-recorded", reason))

        def reason_with_hint() -> str:  # slow, and the search for remedies never reads it
            names = (other.name for other in self._operators if other.domain == operator.domain)
            return f"{operator.domain} has no operator {operator.name}.{did_you_mean(operator.name, names)}"

        return Placement("unsupported", Answer("unsupported", "unknown-operator", reason_with_hint), is_invalid=True)

    def _claim(
        self, kind: Kind, places: Sequence[tuple[Target, int, Matcher | Answer]], opsets: Mapping[str, int],
        facts: NodeFacts, depth: int,
    ) -> Placement:  # fmt: skip
        answers = [
            matcher if isinstance(matcher, Answer) else self._judge(provider, opset, matcher, kind, facts)
            for provider, opset, matcher in places
        ]
        own, needs = answers[0], frozenset([kind.operator])
        if own:
            return Placement("supported", kernels=needs, runs_on=self.target, own=own)
        _, opset, matcher = places[-1]
        if isinstance(matcher, Matcher) and self._is_gone(kind, matcher.signature, answers[-1], facts):
            return Placement("supported")
        doubts = [answer for answer in answers if answer.verdict == "conditional" or answer.rule in _MAYBE_A_KERNEL]
        taker = next((provider for (provider, _, _), answer in zip(places, answers, strict=True) if answer), None)
        if taker:
            rest = Placement("fallback", own, kernels=needs, runs_on=taker)
        elif isinstance(matcher, Matcher) and answers[-1].rule != "condition" and not self.is_incomplete:
            rest = self._without_kernel(kind, opset, matcher, opsets, facts, depth, own)
        else:
            rest = Placement("unknown" if self.is_incomplete else "unsupported", self._both(own, answers[-1]))
        if doubts and not (taker and doubts[0] is not own):
            outcome = f" If not, it runs on {rest.runs_on}." if rest.verdict == "fallback" and rest.runs_on else ""
            rule = "condition-not-decided" if doubts[0].verdict == "conditional" else doubts[0].rule
            lead = "The model does not show whether a condition holds. " * (doubts[0].verdict == "conditional")
            return rest._replace(
                verdict="unknown",
                cause=Answer("unknown", rule, lead + doubts[0].reason + outcome, doubts[0].undecided),
                kernels=needs,
            )
        return rest

    def _judge(self, provider: Target, opset: int, matcher: Matcher, kind: Kind, facts: NodeFacts) -> Answer:
        """Ask for a kernel alone. The other ways to run a node come after every provider has had its turn."""
        types, _ = bind(matcher.signature, kind.inputs, kind.outputs)

        def value_of(fact: Fact) -> object:
            return self.option(provider, fact.subject) if fact.kind == "option" else facts(matcher.signature, fact)

        return judge(provider, matcher, opset, types, value_of, kernels_only=True)

    def _is_gone(self, kind: Kind, signature: Signature, base_answer: Answer, facts: NodeFacts) -> bool:
        """Say whether loading does away with the node, so that no provider needs a kernel for it."""
        profile, name = self.base.profile, kind.operator.name
        if profile.folds_constants and kind.is_constant and base_answer:
            return True
        if kind.operator.domain != self.base.default_domain:
            return False
        return (
            name in profile.folds
            or (name in profile.removes and facts(signature, PASSES_ON) is True)
            or (name == "Shape" and profile.folds_constants and facts(signature, HAS_STATIC_SHAPE) is True)
        )

    def _both(self, own: Answer, last: Answer) -> Answer:
        if len(self.providers) == 1 or own.reason == last.reason:
            missing = f" No release of {self.base.profile.fallback} that matches it is recorded." * self.is_incomplete
            return Answer(last.verdict, last.rule, last.reason + missing, last.conditions) if missing else last
        return Answer(last.verdict, last.rule, f"{own.reason} {last.reason}", last.conditions)

    def _without_kernel(
        self,
        kind: Kind,
        opset: int,
        matcher: Matcher,
        opsets: Mapping[str, int],
        facts: NodeFacts,
        depth: int,
        own: Answer,
    ) -> Placement:
        signature, base = matcher.signature, self.base
        types, _ = bind(signature, kind.inputs, kind.outputs)
        rule, explain = no_kernel(base, matcher, opset, types)
        lack = self._both(own, Answer("unsupported", rule, explain))
        written = signature.version if self.inlines_late else opset
        if (
            base.profile.inlines_functions
            and signature.function_from is not None
            and written >= signature.function_from
        ):
            body = base.declarations.view.body(signature, written)
            if body is None or depth >= _DEEPEST_BODY:
                reason = f"{lack.reason} The runtime inlines its function body, whose nodes are not recorded."
                return Placement("unknown", Answer("unknown", "function-body", reason))
            if self.inlines_late or not self._is_outdated(body, signature, opsets):
                return self._inline(kind, signature, types, body, opsets, facts, depth, lack)
        cast = between_casts(base, matcher, opset, types, partial(facts, signature), explain)
        if cast is not None and cast.rule == "condition-not-decided":
            return Placement("unknown", cast)
        if cast is not None and (cast.verdict == "fallback" or self._widens_alike(kind, signature)):
            kernels = frozenset([kind.operator, Operator(base.default_domain, "Cast")])
            return (
                Placement("supported", None, kernels=kernels, runs_on=base)
                if base is self.target
                else Placement("fallback", own, kernels=kernels, runs_on=base)
            )
        return Placement("unsupported", lack)

    def _widens_alike(self, kind: Kind, signature: Signature) -> bool:
        """Say whether the outputs become wide when the inputs do. One that an attribute names does not."""
        inputs, outputs = (
            tuple(self.base.profile.casts.get(t or "", t) for t in side) for side in (kind.inputs, kind.outputs)
        )
        rule = RULES.get(kind.operator)
        present = [type_ != ABSENT for type_ in outputs]
        return outputs == output_types(signature, inputs, present, rule(kind.attributes, inputs) if rule else ())

    def _is_outdated(self, body: Body, signature: Signature, opsets: Mapping[str, int]) -> bool:
        view, domain = self.base.declarations.view, self.base.default_domain
        written, used = body.opset or signature.version, opsets.get(domain)
        inner = {Operator(domain, node.op) for node in body.nodes}
        return body.static and any(signature_at(view, op, written) is not signature_at(view, op, used) for op in inner)

    def _inline(
        self, kind: Kind, signature: Signature, types: Mapping[str, str], body: Body, opsets: Mapping[str, int],
        facts: NodeFacts, depth: int, lack: Answer,
    ) -> Placement:  # fmt: skip
        def value_of(fact: Fact) -> object:
            if fact.kind == "type":
                return types.get(signature.key_of(fact.subject) or "", Missing.ABSENT)
            if fact.kind == "version":
                return signature.version
            is_known = (
                fact.subject in signature.attributes if fact.kind == "attribute" else signature.key_of(fact.subject)
            )
            if fact.subject and not is_known:
                return False if fact.kind == "present" else Missing.ABSENT
            return facts(signature, fact)

        def resolved(name: str) -> Type:
            if name in signature.attributes:
                return type_of_code(value_of(Fact("attribute", name)))
            return None if name == ANY else types.get(name) if name in signature.types else parse_type(name)

        may_vanish = len(body.nodes) > 1 or facts(signature, PASSES_ON) is True
        parts = []
        for node in body.nodes:
            guards = [guard.evaluate(value_of) for guard in node.guards]
            if False not in guards and Missing.ABSENT not in guards:
                part = self._place_inner(node, resolved, kind.is_constant, may_vanish, opsets, depth)
                is_certain = Missing.UNKNOWN not in guards or part.verdict == "supported"
                parts.append(part if is_certain else part._replace(verdict="unknown"))
        kernels = frozenset[Operator]().union(*(part.kernels for part in parts))
        worst = max(parts, key=lambda part: VERDICTS.index(part.verdict), default=Placement("supported"))
        if worst.cause is None and self.target.profile.leaves_shapes and body.computes_shapes():
            reason = f"{lack.reason} The runtime inlines its function body, and leaves the arithmetic on shapes behind."
            return Placement(
                "fallback", Answer("fallback", lack.rule, reason), kernels=kernels, runs_on=self.base, is_partial=True
            )
        if worst.cause is None:
            return Placement("supported", kernels=kernels, runs_on=self.target)
        reason = f"{lack.reason} The runtime inlines its function body, and there: {worst.cause.reason}"
        return Placement(
            worst.verdict,
            Answer(worst.verdict, lack.rule, reason),
            kernels=kernels,
            runs_on=worst.runs_on,
            is_partial=True,
        )

    def _place_inner(
        self,
        node: BodyNode,
        resolved: Callable[[str], Type],
        is_constant: bool,
        may_vanish: bool,
        opsets: Mapping[str, int],
        depth: int,
    ) -> Placement:
        inputs, outputs = (tuple(map(resolved, side)) for side in (node.inputs, node.outputs))
        kind = Kind(Operator(self.base.default_domain, node.op), None, inputs, outputs, {}, is_constant)

        def facts(signature: Signature, fact: Fact) -> object:
            if fact == PASSES_ON:
                return may_vanish and node.op == "Cast" and inputs == outputs
            given = {argument.name: None for argument in signature.inputs[: len(inputs)]}
            return plain_node(signature, {}, {}, given)(fact)

        return self.place(kind, opsets, facts, depth + 1)


def _only_outputs_are_forbidden(kind: Kind, matcher: Matcher, types: Mapping[str, str]) -> bool:
    """Say whether the model breaks the standard only in an output type, which a kernel is registered for."""
    of_inputs, refusal = bind(matcher.signature, kind.inputs, ())
    forbidden = [key for key, type_ in types.items() if type_ not in matcher.allowed.get(key, ())]
    is_listed = any(all(types[key] in (k.types.get(key) or ()) for key in forbidden) for k in matcher.kernels)
    return refusal is None and bool(forbidden) and of_inputs.keys().isdisjoint(forbidden) and is_listed
