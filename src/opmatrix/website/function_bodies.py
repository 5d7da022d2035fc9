"""A function body whose nodes depend on the inputs or the attributes may run for only some of those."""

from ..catalog.answer import Answer
from ..catalog.question import Question, ask
from ..catalog.target import Target
from ..messages.wording import series


def proviso(target: Target, question: Question, answer: Answer) -> str:
    """Say how a node must be for its body to run, where that is not always. `answer` is for the plainest node."""
    signature = question.signature
    if signature.function_from is None:
        return ""
    if answer.runs and answer.rule == "function-body":
        # Without its bounds, Clip's body is an Identity, which takes any type.
        shared = {signature.key_of(argument.name) for argument in signature.inputs if not argument.optional}
        more = [arg.name for arg in signature.inputs if arg.optional and signature.key_of(arg.name) in shared]
        if more and not ask(target.judge, question.with_details({}, {f"{n} is present": True for n in more})).runs:
            return f"without {series(more)}"
    elif answer.verdict == "unsupported":
        for name, value in _choices(target, question):
            if (other := ask(target.judge, question.with_details({name: value}, {}))).runs and not other.conditions:
                return f"if {name} is {value}"
    return ""


def _choices(target: Target, question: Question) -> list[tuple[str, object]]:
    """Return the values of attributes that choose among the body's nodes, such as tanh for Gelu's approximate."""
    body = target.declarations.view.body(question.signature, question.opset)
    guards = [guard for node in (body.nodes if body else ()) for guard in node.guards if guard.fact.kind == "attribute"]
    return list(dict.fromkeys((guard.fact.subject, value) for guard in guards for value in guard.values))
