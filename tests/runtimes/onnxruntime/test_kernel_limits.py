"""Nodes that a kernel's own guards refuse, each beside one that runs. kernel_limits.txt has what the wheels did."""

import importlib
import random
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np
import onnx.parser
import onnxruntime
import pytest
from generated_models import ask_onnxruntime
from one_node import one_node
from onnx import helper

import opmatrix
from opmatrix.catalog.signature import Operator
from opmatrix.catalog.types import ABSENT
from opmatrix.dialects.onnx.shape_rules import standard
from opmatrix.graph.dimensions import UNKNOWN, symbol
from opmatrix.graph.operands import Known, MisfitError, Operands

NEWEST = 32


class Limit(NamedTuple):
    oldest: int
    failing: range
    rule: str
    node: str
    control: str


def both_nodes(text):
    return [re.sub(r"«(.*?)\|(.*?)»", side, text) for side in (r"\1", r"\2")]


def read_limits():
    for line in Path(__file__).with_name("kernel_limits.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            oldest, first, last, rule, text = re.fullmatch(r"(\d+) (\d+)-(\d+) (\S+) (.+)", line).groups()
            yield Limit(int(oldest), range(int(first), int(last) + 1), rule, *both_nodes(text))


LIMITS = list(read_limits())


def feeds(proto):
    """Zeros are indices that are in range."""
    for value in proto.graph.input:
        tensor = value.type.tensor_type
        shape, dtype = [size.dim_value for size in tensor.shape.dim], helper.tensor_dtype_to_np_dtype(tensor.elem_type)
        filler = {"i": 0, "O": "a"}.get(dtype.kind, 1)
        yield value.name, (np.full(shape, filler).tolist(), dtype.str, shape)


@pytest.mark.parametrize("limit", LIMITS, ids=lambda limit: limit.node[:70])
def test_a_limit_holds_on_just_its_releases(limit):
    first, last = limit.failing[0], limit.failing[-1]
    for minor in {max(first - 1, limit.oldest), first, last, min(last + 1, NEWEST)}:
        report = opmatrix.scan(one_node(limit.node), f"ort-cpu@1.{minor}")
        assert report.verdict == ("unsupported" if minor in limit.failing else "supported"), minor
        assert minor != last or report.findings[0].rule == limit.rule
    assert opmatrix.scan(one_node(limit.control), f"ort-cpu@1.{last}").verdict == "supported"


def test_the_installed_runtime_fails_on_them_and_runs_the_controls():
    minor = min(int(onnxruntime.__version__.split(".")[1]), NEWEST)
    lines = {limit.control: False for limit in LIMITS if minor >= limit.oldest}
    lines |= {limit.node: True for limit in LIMITS if minor in limit.failing}
    errors = ask_onnxruntime([(proto, dict(feeds(proto)), {}) for proto in map(one_node, lines)])
    assert [line for line, error in zip(lines, errors, strict=True) if bool(error) != lines[line]] == []


@pytest.mark.parametrize(
    "line",
    [
        "TopK ([2, 3], {0}) -> 2",
        "GatherND ([2, 3, 4], int64[2, 0])",
        "STFT ([1, 16], int64[]{2}, [4])",
        "STFT ([1, 16, 2], int64[]{2}, [4])",
        "GroupNormalization-21 <num_groups = 2> ([2, 4, 3], [1], [1])",
        "ConvTranspose <output_shape = [1, 2, 6, 6]> ([1, 2, 4, 4], [2, 2, 3, 3])",
    ],
)
def test_what_runs_although_onnx_would_refuse_it(line):
    assert opmatrix.scan(one_node(line), "ort-cpu@1.24").verdict == "supported"


@pytest.mark.parametrize(
    ("line", "verdict"),
    [
        ('Resize <mode = "linear"> ([N, 3, H, W], _, _, {2, 3, 8, 8})', "supported"),
        ('Resize <mode = "linear"> ([N, 3, 4, 4], _, _, {2, 6, 8, 8})', "unsupported"),
        ('Pad <mode = "reflect"> ([N, 2], {0, 2, 0, 2})', "unsupported"),
        ('Pad <mode = "reflect"> ([2, N], {0, 2, 0, 2})', "supported"),
        ("Conv ([N, 4, H, W], [2, 3, 3, 3])", "unsupported"),
        ("Conv ([N, C, H, W], [2, 3, 3, 3])", "supported"),
        ("Attention-23 ([B, 2, 3, 4], [B, 2, 3, 4], [B, 2, 3, 4], bool[B, 1, 1, 3])", "unsupported"),
    ],
)
def test_a_dynamic_size_counts_only_where_it_cannot_help(line, verdict):
    assert opmatrix.scan(one_node(line), "ort-cpu@1.32").verdict == verdict


@pytest.mark.parametrize(("type_", "runs"), [("float", True), ("int64", False)])
def test_a_sequence_takes_only_its_own_type(type_, runs):
    graph = f"(float[2] a, {type_}[2] b) => (seq(float[2]) y) {{ s = SequenceConstruct(a) y = SequenceInsert(s, b) }}"
    proto = onnx.parser.parse_model(f'<ir_version: 9, opset_import: ["": 18]> g {graph}')
    assert opmatrix.scan(proto, "ort-cpu").runs is runs
    assert (ask_onnxruntime([(proto, dict(feeds(proto)), {})]) == [None]) is runs


@pytest.mark.parametrize(
    "text",
    [
        'Conv <auto_pad = "SAME_UPPER", dilations = «[2, 2]|[1, 1]»> ([1, 2, 6, 6], [2, 2, 3, 3])',
        'Resize-18 <mode = "linear", antialias = 1> ([1, 4, 4, 4], _, float{1, «2, 2, 1|1, 2, 2»})',
        "BatchNormalization <training_mode = «1> ([2, 3], [3], [3], [3], [3]) -> 3|0> ([2, 3], [3], [3], [3], [3])»",
        "MatMulInteger (int8[2, 3], int8[3, 4], int8[], int8[«4|»])",
        "QuantizeLinear-13 <axis = 0> ([3«|, 2»], [3])",
        'ScatterND <reduction = "add"> («int64[2], int64[1, 1], int64[1]|[2], int64[1, 1], [1]»)',
        "NonZero ([1, 1, 1, 1, 1, 1, 1, 1«, 1|»])",
    ],
)
def test_what_cuda_takes_and_then_fails_on(text):
    node, control = map(one_node, both_nodes(text))
    assert [opmatrix.scan(proto, "ort-cuda@1.32").verdict for proto in (node, control)] == ["unsupported", "supported"]


def odd_operands(signature, rng):
    """Return a node that fits its signature, and need make no other sense."""

    def some(choices):
        return tuple(rng.choices(choices, k=rng.choice([0, 1, 1, 2, 2, 3, 4, 4])))

    numbers, words = [-3, -1, 0, 1, 1, 2, 4], ["", "LEAF", "linear", "reflect", "TF", "ij,jk->ik", "...i", "VALID"]
    choices = {"int": numbers, "float": [-1.0, 0.0, 2.0], "string": words}
    attributes = {}
    for name, attribute in signature.attributes.items():
        if (values := choices.get(attribute.type.removesuffix("s"))) and (attribute.required or rng.random() < 0.3):
            attributes[name] = some(values) if attribute.type.endswith("s") else rng.choice(values)
    inputs, types = [], []
    for argument in signature.inputs:
        is_absent = argument.optional and rng.random() < 0.5
        types.append(ABSENT if is_absent else min(signature.allowed[signature.key_of(argument.name)]))
        values = some([*numbers, UNKNOWN] if "int" in types[-1] else choices["float"])
        known = [Known(), Known(some([0, 1, 2, 4, UNKNOWN, symbol("N")])), Known((len(values),), values)]
        inputs.append(Known() if is_absent else rng.choice(known))
    return Operands(signature, attributes, inputs, types, ["tensor(float)"])


@pytest.mark.parametrize("module", standard.MODULES)
def test_a_rule_raises_nothing_but_a_misfit(module):
    rng, target = random.Random(0), opmatrix.load().target("ort-cpu")
    for name, rule in importlib.import_module(f"{standard.__name__}.{module}").RULES.items():
        for signature in target.signatures(Operator("ai.onnx.ml" if module == "ml" else "ai.onnx", name)):
            for _ in range(300):
                with suppress(MisfitError):
                    outputs = rule(odd_operands(signature, rng))
                    assert outputs is None or len(outputs) <= 1


def test_each_module_has_the_rules_that_it_is_listed_for():
    for module, names in standard.MODULES.items():
        assert sorted(importlib.import_module(f"{standard.__name__}.{module}").RULES) == sorted(names.split())
