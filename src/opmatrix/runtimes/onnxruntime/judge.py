"""Where ONNX Runtime runs a node: nowhere if loading does away with it, on a provider, inlined, or between casts."""

from collections.abc import Mapping, Sequence

from ...catalog import reasons
from ...catalog.answer import VERDICTS, Answer, Rule
from ...catalog.binding import Binding, bind
from ...catalog.bodies import Body
from ...catalog.judge import Decision, Judge, Seat
from ...catalog.matcher import Matcher
from ...catalog.node import NodeView, Type
from ...catalog.provider import Provider
from ...catalog.signature import Operator, Signature
from ...catalog.types import ABSENT, element_name, short_name
from ...dialects.onnx.operators import CAST, DEQUANTIZE, SHAPE
from . import folding
from .faults import LoneFaults, faults_of
from .inlining import Form, InlinedNode, computes_shapes, inlined_nodes

_FIRST_OPSET_WITH_CAST = 6
_FIRST_OPSET_WITH_LAYOUTS = 7
_DEEPEST_BODY = 16

FOLDED = Rule("folded", "fallback", "{operator} needs no kernel: {target} resolves it at load.")
_LAYOUT_TOO_OLD = Rule("no-kernel", "unsupported", "{target} takes no node of a model below opset 7.")
_BETWEEN_CASTS = Rule("cast", "fallback", lambda type: f"The runtime runs it as {short_name(type)} between casts.")
_BODY_RUNS = Rule("function-body", "fallback", "The runtime inlines its function body, which runs.")
_BODY_NOT_RECORDED = Rule(
    "function-body", "unknown", "The runtime inlines its function body, whose nodes are not recorded."
)
_IN_THE_BODY = Rule("", "unknown", "The runtime inlines its function body, and there:")
_SHAPES_LEFT = Rule(
    "", "fallback", "The runtime inlines its function body, and leaves the arithmetic on shapes behind."
)
_WITH_INT64 = Rule("", "unsupported", "It takes int64 under the option enableInt64=1.")
_AS_INT32 = Rule("", "supported", "Under enableInt64=1 that serves int64, of which it computes with the low 32 bits.")
_UNCHECKED_OUTPUT = Rule(
    "", "unknown", "A kernel lists the type all the same, and the runtime may not check an output."
)
_MAYBE_UNREACHED = Rule("", "unknown", "It is in a branch that constants or static shapes may rule out at load.")
_MAYBE_STATIC = Rule("", "unknown", "It needs none if the shape of its input is static.")
_ONLY_MEASURED = Rule("", "unknown", "Only its shape is used, so it is dropped at load if that is static.")


class OnnxRuntimeJudge(Judge):
    def __init__(self, providers: Sequence[Provider], options: Mapping[str, object] = {}) -> None:
        super().__init__(providers, options)
        self.build = self.base.release.build  # the release that the base's faults and habits are dated in
        self.inlines_late = "inlines-late" in self.base.habits
        self._folds_constants = "folds-constants" in self.base.habits
        self.drops_branches = self._folds_constants and "keeps-both-branches" not in self.base.habits
        names = (*self.base.profile.folds, *self.base.profile.removes, *([SHAPE.name] if self._folds_constants else []))
        self._may_go = {Operator(self.base.default_domain, name) for name in names}
        self.faults = faults_of(self.target, self.base)
        self._lone_faults = LoneFaults(self.base, self.faults)
        self._inlined: dict[Form, Decision] = {}  # bodies hold the same few nodes, over and over
        self._grounds: dict[tuple[Operator, int | None], list[object]] = {}

    def decide(self, node: NodeView) -> Decision:
        decision = super().decide(node)
        if node.operator in self._lone_faults.operators:
            decision = self._lone_faults.applied(decision, node)
        if node.place is None or decision.verdict == "supported" or decision.is_invalid:
            return decision
        if node.is_reached is False and self.drops_branches:
            return Decision(FOLDED(operator=node.operator, target=self.target), "supported")
        if node.is_reached is None and self.drops_branches:
            return decision.in_doubt(_MAYBE_UNREACHED())
        may_fold = decision.verdict == "unsupported" and self._folds_constants
        is_dropped = may_fold and node.observe(folding.is_only_measured)
        if is_dropped and node.operator not in self._lone_faults.operators:
            return Decision(FOLDED(operator=node.operator, target=self.target), "supported")
        return decision if is_dropped is False else decision.in_doubt(_ONLY_MEASURED())

    def _seat(self, operator: Operator, opset: int | None) -> tuple[Matcher, list[Seat]] | Decision:
        seated = super()._seat(operator, opset)
        if opset and opset < self.lowest_opset(operator.domain) and not isinstance(seated, Decision):
            seats = seated[1]
            seats[0] = seats[0]._replace(matcher=_LAYOUT_TOO_OLD(target=self.target))
        return seated

    def lowest_opset(self, domain: str) -> int:
        needs_layouts = domain == self.base.default_domain and "needs-opset-7" in self.target.habits
        return _FIRST_OPSET_WITH_LAYOUTS if needs_layouts else 1

    def first_alike(self, signature: Signature, opset: int) -> int:
        """A function body and a fault may differ at any opset, and casts begin at one."""
        if signature.function_from is not None or signature.operator in self._lone_faults.operators:
            return opset
        first = super().first_alike(signature, opset)
        return first if opset < _FIRST_OPSET_WITH_CAST else max(first, _FIRST_OPSET_WITH_CAST)

    def further_records(self, operator: Operator) -> object:
        faults = [(fault, fault.chain[0].conditions(self.build)) for fault in self._lone_faults.of(operator)]
        return faults, self.lowest_opset(operator.domain)

    def edges(self, operator: Operator) -> set[int]:
        found = super().edges(operator) | {_FIRST_OPSET_WITH_CAST, self.lowest_opset(operator.domain)}
        newest = self.base.newest_opset(operator.domain) or 0
        for (first, last), matcher in self.base.spans(operator):
            if matcher.signature.function_from is not None:  # any operator in the body may change
                found.update(range(first, min(last, newest) + 1))
        return found | {fault.from_opset for fault in self._lone_faults.of(operator)}

    def grounds(self, operator: Operator, opset: int | None) -> list[object]:
        if (operator, opset) not in self._grounds:
            self._grounds[operator, opset] = []  # a body may hold its own operator
            faults = [(opset or 1) >= fault.from_opset for fault in self._lone_faults.of(operator)]
            own = [(opset or 1) >= _FIRST_OPSET_WITH_CAST, operator in self._may_go, faults]
            found = [*super().grounds(operator, opset), *own, *self._grounds_in_body(operator, opset)]
            self._grounds[operator, opset] = found
        return self._grounds[operator, opset]

    def _grounds_in_body(self, operator: Operator, opset: int | None) -> list[object]:
        seated, domain = self.seats(operator, opset), self.base.default_domain
        if isinstance(seated, Decision) or isinstance((seat := seated[1][-1]).matcher, Answer):
            return []
        signature = seat.matcher.signature
        written = signature.version if self.inlines_late else seat.opset
        if written < (signature.function_from or written + 1):
            return []
        if (body := self.base.declarations.view.body(signature, written)) is None:
            return [None]
        inner = seat.opset if operator.domain == domain else None
        habits = [habit in self.target.habits for habit in ("leaves-shapes", "takes-shapes-back")]
        parts = [self.grounds(Operator(domain, name), inner) for name in sorted({node.op for node in body.nodes})]
        return [body, self.inlines_late or not self._is_outdated(body, signature, inner), habits, parts]

    def refusal(self, binding: Binding, matcher: Matcher, last: Seat) -> Decision | None:
        is_lax = binding.signature.operator.name in self.base.habits.get("ignores-unknown-attributes", ())
        misfits = [misfit for misfit in binding.misfits if not (is_lax and misfit.rule == "unknown-attribute")]
        certain = [misfit for misfit in misfits if not _is_listed_output(misfit, binding, last)]
        if certain:
            binding.misfits = certain
            return super().refusal(binding, matcher, last)
        if misfits:
            doubt = misfits[0].noting(_UNCHECKED_OUTPUT(), "unknown")
            return Decision(doubt, "unknown", doubt, binding, matcher)
        return None

    def unclaimed(self, own: Answer, binding: Binding, matcher: Matcher, seats: Sequence[Seat]) -> Decision:
        node = binding.node
        if node.operator.name in self.target.habits.get("takes-int64-by-option", ()) and (
            narrow := _taken_as_int32(own, binding, seats[0])
        ):
            if self.options.get("enableInt64") != "1":
                own = own.noting(_WITH_INT64())
            elif (own := narrow.noting(_AS_INT32())).verdict == "supported":
                return Decision(own, "supported", None, binding, matcher, self.target, (node.operator,))
        is_gone = (node.is_constant or node.operator in self._may_go) and self._is_gone(binding, seats[-1])
        if is_gone:
            return Decision(FOLDED(operator=node.operator, target=self.target), "supported", None, binding, matcher)
        decision = super().unclaimed(own, binding, matcher, seats)
        return decision.in_doubt(_MAYBE_STATIC()) if is_gone is None and decision.runs is False else decision

    def _is_gone(self, binding: Binding, last: Seat) -> bool | None:
        """Say whether loading does away with the node, so that no provider needs a kernel for it."""
        profile, node = self.base.profile, binding.node
        if isinstance(last.matcher, Answer):
            return False
        if node.is_constant and self._folds_constants and node.operator != DEQUANTIZE and last.ask(binding):
            return True
        if node.operator not in self._may_go:
            return False
        if node.operator.name in profile.removes:
            return node.passes_on if isinstance(node, InlinedNode) else node.observe(folding.passes_on)
        if node.place is None and self._has_refused_type(binding):  # in a model, that is the loader's to find
            return False
        if node.operator.name in profile.folds:
            return True
        return not isinstance(node, InlinedNode) and node.observe(folding.has_static_input)

    def _has_refused_type(self, binding: Binding) -> bool:
        return not set(map(element_name, binding.types.values())).isdisjoint(self.base.profile.refused_types)

    def has_other_ways(self, binding: Binding) -> bool:
        profile = self.base.profile
        has_body = profile.inlines_functions and binding.signature.function_from is not None
        return has_body or not profile.casts.keys().isdisjoint(binding.types.values())

    def without_kernel(self, refused: Decision, binding: Binding, seat: Seat) -> Decision:
        if isinstance(seat.matcher, Answer) or not self.has_other_ways(binding) or self._has_refused_type(binding):
            return refused
        base, signature, lack = self.base, seat.matcher.signature, refused.cause
        assert lack is not None, "it is refused"
        if signature is not binding.signature:
            binding = bind(signature, binding.node, binding.options)
        written = signature.version if self.inlines_late else seat.opset
        if base.profile.inlines_functions and written >= (signature.function_from or written + 1):
            body = base.declarations.view.body(signature, written)
            if body is None or (isinstance(binding.node, InlinedNode) and binding.node.depth >= _DEEPEST_BODY):
                doubt = lack.then(_BODY_NOT_RECORDED())
                return refused._replace(own=doubt, verdict="unknown", cause=doubt)
            opset = seat.opset if signature.operator.domain == base.default_domain else None
            opset = binding.node.opsets.get(base.default_domain, opset)
            if self.inlines_late or not self._is_outdated(body, signature, opset):
                return self._inline(refused, lack, binding, body, opset)
        return self._between_casts(refused, binding, seat)

    def _is_outdated(self, body: Body, signature: Signature, opset: int | None) -> bool:
        view, domain, written = self.base.declarations.view, self.base.default_domain, body.opset or signature.version
        inner = {Operator(domain, node.op) for node in body.nodes} if body.static else ()
        return any(view.at(operator, written) is not view.at(operator, opset) for operator in inner)

    def _inline(self, refused: Decision, lack: Answer, binding: Binding, body: Body, opset: int | None) -> Decision:
        parts = []
        depth = binding.node.depth + 1 if isinstance(binding.node, InlinedNode) else 1
        for form, is_certain in inlined_nodes(binding, body, opset):
            if (part := self._inlined.get(form)) is None:
                part = self._inlined[form] = super().decide(InlinedNode(form, depth))
            is_settled = is_certain or part.verdict == "supported"
            parts.append(part if is_settled else part._replace(verdict="unknown", runs_somewhere=part.runs is True))
            if parts[-1].verdict == "unsupported":
                break
        inlined = refused._replace(kernels=tuple({kernel: None for part in parts for kernel in part.kernels}))
        worst = max(parts, key=lambda part: VERDICTS.index(part.verdict), default=None)
        runs_on: Provider | None
        if worst is None or worst.cause is None:
            habits = self.target.habits
            if not ("leaves-shapes" in habits and "takes-shapes-back" not in habits and computes_shapes(body)):
                own = refused.own.then(_BODY_RUNS())
                return inlined._replace(own=own, verdict="supported", cause=None, runs_on=self.target)
            verdict, cause, runs_on = _SHAPES_LEFT.verdict, lack.noting(_SHAPES_LEFT()), self.base
        else:
            verdict, cause, runs_on = worst.verdict, lack.noting(_IN_THE_BODY()).noting(worst.cause), worst.runs_on
        own = Answer("unknown" if verdict == "unknown" else "unsupported", cause.rule, cause.reasons)
        runs = verdict == "unknown" and all(part.runs for part in parts)
        return inlined._replace(
            own=own, verdict=verdict, cause=own, runs_on=runs_on, is_partial=True, runs_somewhere=runs
        )

    def _between_casts(self, refused: Decision, binding: Binding, seat: Seat) -> Decision:
        base, signature, casts = self.base, binding.signature, self.base.profile.casts
        narrow = [key for key, type_ in binding.types.items() if type_ in casts]
        if (
            binding.input_keys().isdisjoint(narrow)
            or (seat.opset < _FIRST_OPSET_WITH_CAST and signature.operator.domain == base.default_domain)
            or any(attribute.type.startswith("graph") for attribute in signature.attributes.values())
        ):
            return refused
        wide = binding.with_types({key: casts.get(type_, type_) for key, type_ in binding.types.items()})
        answer = seat.ask(wide)
        if answer.verdict not in ("supported", "conditional"):
            return refused
        cast = refused.own.then(_BETWEEN_CASTS(type=wide.types[narrow[0]]))
        if answer.verdict == "conditional":
            doubt = cast.then(reasons.NOT_DECIDED().noting(reasons.PROVIDED(conditions=answer.conditions)))
            doubt = doubt.about(answer.conditions)
            return refused._replace(own=doubt if base is self.target else refused.own, verdict="unknown", cause=doubt)
        # Of the attributes that name an output's type, it rewrites only `dtype`.
        follows = set(signature.input_keys).issuperset(narrow) or "dtype" in signature.attributes
        if not (follows or _widens_alike(binding, casts)):
            return refused
        kernels = signature.operator, CAST
        if base is self.target:
            return Decision(cast, "supported", None, refused.binding, refused.matcher, base, kernels)
        return refused._replace(verdict="fallback", cause=refused.own, runs_on=base, kernels=kernels)


def _taken_as_int32(own: Answer, binding: Binding, seat: Seat) -> Answer | None:
    """Return the answer for int32 in place of int64, where the types are all that stands in the way."""
    if own.rule != reasons.NO_KERNEL_FOR_TYPE.id:
        return None
    allowed = binding.signature.allowed
    keys = [key for key, type_ in binding.types.items() if type_ == "tensor(int64)" and len(allowed[key]) > 1]
    answer = seat.ask(binding.with_types({**binding.types, **dict.fromkeys(keys, "tensor(int32)")}))
    return None if answer.rule == own.rule else answer


def _is_listed_output(misfit: Answer, binding: Binding, last: Seat) -> bool:
    """Say whether the signature forbids the type of an output alone, which a kernel is registered for."""
    key, type_ = str(misfit.field("key")), misfit.field("type")
    if type_ is None or isinstance(last.matcher, Answer) or key in binding.input_keys():
        return False
    return any(type_ in (kernel.types.get(key) or ()) for kernel in last.matcher.kernels)


def _widens_alike(binding: Binding, casts: Mapping[str, str]) -> bool:
    """Say whether the outputs become wide when the inputs do. One that an attribute names does not."""
    from ...dialects.onnx.output_types import output_types

    def follow(inputs: Sequence[Type], outputs: Sequence[Type]) -> bool:
        present = [type_ != ABSENT for type_ in outputs]
        inferred = output_types(binding.signature, binding.node.attributes, inputs, present)
        return all(own in (None, other) for own, other in zip(outputs, inferred, strict=True))

    narrow = binding.node.types("input"), binding.node.types("output")
    return follow(*narrow) and follow(*([casts.get(type_ or "", type_) for type_ in side] for side in narrow))


JUDGE = OnnxRuntimeJudge
