"""Nodes that the WebGPU provider declines or fails on. Every answer here was recorded from its release 0.5.0."""

import re
from pathlib import Path

import onnx.parser
import pytest
from one_node import one_node
from onnx import helper

import opmatrix

WEBGPU = opmatrix.load().target("ort-webgpu@0.5")
LINES = Path(__file__).with_name("webgpu_limits.txt").read_text(encoding="utf-8").splitlines()


def model_of(line):
    model = one_node(line.removeprefix("ms."))
    if line.startswith("ms."):
        model.graph.node[0].domain = "com.microsoft"
        model.opset_import.append(helper.make_opsetid("com.microsoft", 1))
    return model


@pytest.mark.parametrize("line", [line for line in LINES if not line.startswith("#")], ids=lambda line: line[:80])
def test_a_limit_and_its_control(line):
    verdict, text = line.split(" ", 1)
    models = [model_of(re.sub(r"«(.*?)\|(.*?)»", side, text)) for side in (r"\1", r"\2")]
    assert [opmatrix.scan(model, WEBGPU).verdict for model in models] == [verdict, "supported"]


@pytest.mark.parametrize(("type_", "verdict"), [("int4", "unsupported"), ("int8", "fallback")])
def test_a_4_bit_value_cannot_reach_the_device(type_, verdict):
    model = onnx.parser.parse_model(f"""
        <ir_version: 10, opset_import: ["": 21]>
        g (float[4] x) => (float[4] y) <float scale = {{0.5}}>
        {{
            q = QuantizeLinear <output_dtype = {getattr(onnx.TensorProto, type_.upper())}> (x, scale)
            y = DequantizeLinear (q, scale)
        }}""")
    assert opmatrix.scan(model, WEBGPU).verdict == verdict


@pytest.mark.parametrize(
    ("parts", "reshape", "is_gone"),
    [
        ("batch, halves, two", "Reshape (x, shape)", True),
        ("batch, rest", "Reshape (x, shape)", False),  # it is not seen to be the input's own size
        ("first, rest", "Reshape (x, shape)", True),
        ("first, second, halves", "Reshape (x, shape)", True),
        ("first, second, halves", "Reshape (alike, shape)", True),
        ("first, second, halves", "Reshape <allowzero = 1> (x, shape)", False),
        ("second, first, halves", "Reshape (x, shape)", False),
    ],
)
def test_arithmetic_on_shapes_goes_where_a_constant_can_replace_it(parts, reshape, is_gone):
    makers = {
        "batch": "batch = Gather (sizes, axes)",
        "first": "n = Gather (sizes, zero) first = Unsqueeze (n, axes)",
        "second": "m = Gather (sizes, one) second = Unsqueeze (m, axes)",
    }
    model = onnx.parser.parse_model(f"""
        <ir_version: 9, opset_import: ["": 17]>
        g (float[N, M, 4] x) => (float[] y)
        <int64[1] axes = {{0}}, int64 zero = {{0}}, int64 one = {{1}}, int64[1] two = {{2}},
         int64[2] halves = {{2, 2}}, int64[1] rest = {{-1}}>
        {{
            alike = Relu (x)
            sizes = Shape (x)
            {" ".join(nodes for name, nodes in makers.items() if name in parts)}
            shape = Concat <axis = 0> ({parts})
            y = {reshape}
        }}""")
    assert (not opmatrix.scan(model, WEBGPU).shape_nodes) == is_gone


def test_a_misfit_that_the_provider_ran_unchecked_is_no_refusal():
    model = model_of("Gather ([3, 2], {5})")
    assert [opmatrix.scan(model, target).runs for target in (WEBGPU, "ort-cpu")] == [None, False]
