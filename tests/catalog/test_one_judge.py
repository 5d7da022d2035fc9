"""A question, a scan of that one node, the site's cell and the dispatcher give one answer."""

from functools import cache
from typing import get_args

import numpy as np
import pytest
from built_site import agrees
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from onnx import helper
from onnx.parser import parse_model

import opmatrix
from helpers import acme, cli
from opmatrix.graph.operands import Cause
from opmatrix.graph.values import dtype_of, element_of
from opmatrix.website.survey import state_of

REGISTRY = opmatrix.load()
TARGETS = ["ort-cpu", "ort-cpu@1.16", "ort-cpu@1.22", "ort-cuda", "ort-dml", "ort-webgpu", "numpy"]


def is_plain(signature):
    """Its node needs no attribute, and its outputs' types follow from its inputs'."""
    inputs = {argument.type for argument in signature.inputs if not argument.optional} & signature.types.keys()
    return (
        inputs
        and not signature.assumed
        and not any(attribute.required for attribute in signature.attributes.values())
        and all(out.type in inputs and not out.variadic for out in signature.outputs if not out.optional)
        and not signature.outputs[0].optional
    )


@cache
def spans_of(name):
    target = REGISTRY.target(name)
    standard = (op for op in REGISTRY.signature_view().operators() if op.domain == "ai.onnx")
    return [span for operator in standard for span in target.spans(operator) if is_plain(span.matcher.signature)]


@st.composite
def nodes(draw):
    target = REGISTRY.target(name := draw(st.sampled_from(TARGETS)))
    (first, last), matcher = draw(st.sampled_from(spans_of(name)))
    signature, types = matcher.signature, {}
    for key in sorted({signature.key_of(argument.name) for argument in signature.inputs if not argument.optional}):
        tensors = sorted(type_ for type_ in signature.allowed[key] if type_.startswith("tensor("))
        assume(tensors)
        types[key] = draw(st.sampled_from(tensors))
    return target, signature, draw(st.integers(first, min(last, target.newest_opset("ai.onnx")))), types


def model_of(signature, opset, types):
    """Its shapes are not declared, as those of a question are not."""
    inputs, outputs = (
        {f"{side}{n}": types[signature.key_of(arg.name)] for n, arg in enumerate(arguments) if not arg.optional}
        for side, arguments in (("x", signature.inputs), ("y", signature.outputs))
    )
    declared = [
        [helper.make_tensor_value_info(name, element_of(dtype_of(type_)).code, None) for name, type_ in side.items()]
        for side in (inputs, outputs)
    ]
    names = ["" if argument.optional else f"x{n}" for n, argument in enumerate(signature.inputs)]
    node = helper.make_node(signature.operator.name, names[: 1 + int(list(inputs)[-1][1:])], list(outputs))
    graph = helper.make_graph([node], "one", *declared)
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", opset)], ir_version=8)


@settings(max_examples=700)
@given(nodes())
def test_a_question_a_scan_and_a_cell_agree(node):
    target, signature, opset, types = node
    answer = target.supports(signature.operator.name, opset, types)
    report = opmatrix.scan(model_of(signature, opset, types), target)
    is_presumed = any(condition.presumed for condition in answer.conditions)  # a model shows its defaults
    is_malformed = any(finding.rule in get_args(Cause) for finding in report.findings)  # as a Crop with no border is
    if not (is_malformed or (is_presumed and report.verdict != "supported")):
        on_target = {"supported": True, "unknown": None}.get(report.verdict, False)
        assert answer.runs is on_target or (answer.runs is False and report.refused == [0]), (answer, report)
    assert agrees(state := state_of(target, signature, opset, types), answer), (state, answer)


@settings(max_examples=1000)
@given(nodes())
def test_the_dispatcher_refuses_what_a_question_refuses(node):
    target, signature, opset, types = node
    keys = [None if argument.optional else signature.key_of(argument.name) for argument in signature.inputs]
    values = [key and np.full((1, 1, 2, 2), "a" if "string" in types[key] else 1, dtype_of(types[key])) for key in keys]
    facts = {f"shape of {arg.name}": [1, 1, 2, 2] for arg in signature.inputs if not arg.optional}
    answer = target.supports(signature.operator.name, opset, types, facts=facts | {"input count": len(values)})
    try:
        opmatrix.call(signature.operator.name, *values, opset=opset, target=target)
        is_refused = False
    except opmatrix.RunError as error:  # these values suit few operators, and only a refusal matters here
        is_refused = isinstance(error, opmatrix.RefusedError)
        assume("no reference implementation" not in str(error))
    if not (is_refused and any(condition.presumed for condition in answer.conditions)):  # a call shows its values
        assert is_refused == (answer.verdict in ("unsupported", "unknown")), answer


def test_a_function_body_that_runs_is_a_yes():
    done = cli("query", "HardSwish", "--target", "ort-cpu", "--opset", "14", "--type", "float", "--format", "json")
    assert (done.status, done.json["results"][0]["verdict"], done.json["results"][0]["runs"]) == (0, "fallback", True)
    assert REGISTRY.target("ort-cpu").supports("HardSwish", 14, {"T": "double"}).runs is False


def test_an_output_whose_type_an_attribute_names_is_not_cast():
    answers = [
        REGISTRY.target("ort-cpu").supports("MelWeightMatrix", 17, {"T2": "float16", "T3": t})
        for t in ("float", "float16")
    ]
    assert [answer.runs for answer in answers] == [True, False]


def test_a_shape_without_a_kernel_runs_if_it_is_static():
    def runs(**facts):
        return REGISTRY.target("ort-cpu@1.32").supports("Shape", 25, {"T": "float8e8m0"}, facts=facts).runs

    assert [runs(), runs(**{"shape of data": [2, 3]})] == [None, True]


@pytest.mark.parametrize("order", ["a, b", "b, a"])
def test_a_condition_reads_every_value_of_a_variadic_argument(tmp_path, order):
    target = acme(tmp_path, "{op: Sum, opset: 13+, when: [{id: flat, require: rank of data_0 is at most 1}]}")
    values = {"a": np.ones(2, np.float32), "b": np.ones((2, 2), np.float32)}
    for inputs in ("float[2] a, float[2, 2] b", "float[] a, float[] b"):
        model = parse_model(f'<ir_version: 8, opset_import: ["": 13]> g ({inputs}) => (y) {{ y = Sum({order}) }}')
        with pytest.raises(opmatrix.RefusedError, match="must be at most 1"):
            opmatrix.run(model, values, target=target)
    with pytest.raises(opmatrix.RefusedError, match="must be at most 1"):
        opmatrix.call("Sum", *(values[name] for name in order.split(", ")), target=target)


def test_only_onnx_runtimes_targets_have_its_loader(tmp_path):
    text = "g (float[2] x) => (float[2] z) { [step] y = Relu(x) [step] z = Relu(y) }"
    model = parse_model(f'<ir_version: 8, opset_import: ["": 14]> {text}')
    targets = ["numpy", acme(tmp_path, "{op: Relu, opset: 14+}"), "ort-cpu", "ort-cuda"]
    assert [opmatrix.scan(model, target).runs for target in targets] == [True, True, False, False]


@pytest.mark.parametrize(
    ("flag", "shape", "verdict", "runs"),
    [
        ("false", "[2]", "supported", True),
        ("false", "[2, 2]", "fallback", True),
        ("false", "[]", "unknown", True),
        ("true", "[2]", "supported", True),
        ("true", "[2, 2]", "unsupported", False),
        ("true", "[]", "unknown", None),
    ],
)
def test_a_provider_declines_a_node_or_takes_it_and_fails(tmp_path, flag, shape, verdict, runs):
    kernel = f"{{op: Relu, opset: 14+, when: [{{id: flat, require: rank of X is 1, fails: {flag}}}]}}"
    model = parse_model(f'<ir_version: 8, opset_import: ["": 14]> g (float{shape} x) => (y) {{ y = Relu(x) }}')
    report = opmatrix.scan(model, acme(tmp_path, kernel, header="fallback: ort-cpu\n"))
    assert (report.verdict, report.runs) == (verdict, runs)
