import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from onnx import helper
from onnx.reference import ReferenceEvaluator
from quantized import codes

import opmatrix
from opmatrix.messages.errors import RefusedError, RunError
from opmatrix.ops.numerics.gguf import FORMATS
from oracle import assert_same


@given(st.integers(2, 256), st.integers(1, 7), st.integers(0, 20), st.sampled_from([1, 4]))
def test_pack_agrees_with_big_integers_and_unpack_undoes_it(radix, group_size, count, word_bytes):
    digits = (codes("uint8", (count, 2)).astype(int) % radix).astype(np.uint8)
    attributes = {"radix": radix, "group_size": group_size, "axis": 0}
    words = opmatrix.call("Pack", digits, attributes={**attributes, "output_type": 2 if word_bytes == 1 else 12})
    width = (radix**group_size - 1).bit_length()
    expected = sum(int(d) * radix ** (i % group_size) << i // group_size * width for i, d in enumerate(digits[:, 1]))
    assert sum(int(word) << 8 * word_bytes * i for i, word in enumerate(words[:, 1])) == expected
    assert_same(opmatrix.call("Unpack", words, np.int64(count), attributes=attributes), digits)


@pytest.mark.parametrize("bits", range(1, 9))
@pytest.mark.parametrize("shape", [(2, 11), (0, 5), (3, 0)])
def test_bits_is_a_radix_with_groups_of_one(bits, shape):
    digits = codes("uint8", shape) >> 8 - bits
    words = opmatrix.call("Pack", digits, attributes={"bits": bits})
    assert_same(words, opmatrix.call("Pack", digits, attributes={"radix": 2**bits, "group_size": 1}))
    assert_same(opmatrix.call("Unpack", words, np.int64(shape[1]), attributes={"bits": bits}), digits)


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("name", FORMATS)
def test_random_blocks_decode_as_onnx_decodes_them(name):
    payload = codes("uint8", 600 * FORMATS[name].size)
    attributes = {"format": f"gguf:{name}", "shape": [300, 2 * FORMATS[name].elements]}
    peer = ReferenceEvaluator(helper.make_node("DequantizePacked", ["x"], ["y"], **attributes))
    assert_same(opmatrix.call("DequantizePacked", payload, attributes=attributes), peer.run(None, {"x": payload})[0])


def test_formats_with_a_codebook_are_refused():
    with pytest.raises(RefusedError, match="codebooks"):
        opmatrix.call("DequantizePacked", codes("uint8", 50), attributes={"format": "gguf:iq1_s", "shape": [256]})


@pytest.mark.parametrize(
    ("op", "inputs", "attributes", "cause"),
    [
        ("Pack", [np.uint8([4])], {"bits": 2}, "below 4"),
        ("Pack", [np.uint8([1])], {"bits": 2, "radix": 4}, "either"),
        ("Pack", [np.uint8([1])], {"radix": 256, "group_size": 8}, "int64"),
        ("Unpack", [np.uint8([1]), np.int64(3)], {"bits": 3}, "3 codes"),
        ("DequantizePacked", [codes("uint8", 17)], {"format": "gguf:q4_0", "shape": [32]}, "18 bytes"),
        ("DequantizePacked", [codes("uint8", 18)], {"format": "gguf:q4_0", "shape": [2, 16]}, "whole blocks"),
    ],
)
def test_invalid_input_names_its_cause(op, inputs, attributes, cause):
    with pytest.raises(RunError, match=cause):
        opmatrix.call(op, *inputs, attributes=attributes)
