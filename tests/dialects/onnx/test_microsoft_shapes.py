"""The shapes that are inferred for com.microsoft's operators, against those that onnxruntime gives."""

from importlib import import_module

import numpy as np
import onnx.parser
import onnxruntime
import pytest
from microsoft_nodes import valid_nodes

import opmatrix
from opmatrix.dialects.loading import analyse, load_model
from opmatrix.dialects.onnx.shape_rules import microsoft
from opmatrix.graph.dimensions import UNKNOWN, written

REGISTRY = opmatrix.load()
OPERATORS = sorted({node.op for node in valid_nodes()})
SIZED_BY_DATA = {"BifurcationDetector", "Tokenizer"}


def inferred(model):
    return {
        name: known.shape for name, known in analyse(load_model(model), REGISTRY.signature_view()).main.known.items()
    }


def with_symbols(model):
    """Name the first input's first two sizes, as a batch and a sequence are."""
    for name, size in zip("BS", model.graph.input[0].type.tensor_type.shape.dim[:-1], strict=False):
        size.dim_param = name


@pytest.mark.parametrize("op", OPERATORS)
def test_the_inferred_shapes_are_the_real_ones(op):
    given = 0
    for valid in (node for node in valid_nodes() if node.op == op):
        choices = (valid.but(**{name: value}) for name, values in valid.choices.items() for value in values)
        for node in (each.storing(range(1, len(each.inputs))) for each in (valid, *choices)):
            model = node.model()
            if opmatrix.scan(model).verdict != "supported" or op == "ExpandDims":
                node = node.storing(())
                model = node.model()
            if opmatrix.scan(model).verdict != "supported":
                continue
            try:
                outputs = onnxruntime.InferenceSession(model.SerializeToString()).run(None, node.feeds())
            except Exception:  # the tests of refusals see to that
                continue
            shapes = inferred(model)
            for position, output in enumerate(outputs):
                if (shape := shapes[f"y{position}"]) is not None:
                    given += 1
                    pairs = zip(shape, np.shape(output), strict=True)
                    assert all(size in (real, UNKNOWN) for size, real in pairs), (str(node), shape, output.shape)
            if model.graph.input:
                with_symbols(model)
                assert opmatrix.scan(model).verdict == "supported", str(node)
    assert given or op in {*SIZED_BY_DATA, "ExpandDims"}


def test_every_listed_operator_has_its_rule():
    for module, names in microsoft.MODULES.items():
        rules = import_module(f"{microsoft.__name__}.{module}").RULES
        assert sorted(rules) == sorted(names.split())


def decoder(width):
    return onnx.parser.parse_model(f"""<ir_version: 9, opset_import: ["": 17, "com.microsoft": 1]>
        g (float[B, S, 32] x, float[32] g, uint8[128, 2, 8] w, float[128, 2] s, float[B, 2, P, 16] past, int32[B] l,
           int32 t, float[{width}, 32] o) => (float[B, S, 32] y) {{
        n = com.microsoft.SkipSimplifiedLayerNormalization(x, x, g)
        p = com.microsoft.MatMulNBits <K = 32, N = 128, block_size = 16> (n, w, s)
        a, k, v = com.microsoft.GroupQueryAttention <num_heads = 4, kv_num_heads = 2> (p, , , past, past, l, t)
        e = com.microsoft.FastGelu(a)
        y = MatMul(e, o) }}""")


def test_named_sizes_pass_through_a_quantised_decoder():
    shapes = inferred(decoder(64))
    assert [written(shapes[name]) for name in "pek"] == ["[B, S, 128]", "[B, S, 64]", "[B, 2, ?, 16]"]
    assert opmatrix.scan(decoder(64)).verdict == "supported"
    assert [finding.rule for finding in opmatrix.scan(decoder(128)).findings] == ["sizes-differ"]
