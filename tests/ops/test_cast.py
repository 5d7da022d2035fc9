import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import opmatrix
from opmatrix.graph.values import dtype_of, element_of
from oracle import CPU, NUMPY, assert_agrees, assert_same, versions_and_types

FLOAT8S = ["float8e4m3fn", "float8e4m3fnuz", "float8e5m2", "float8e5m2fnuz"]
EDGES = np.float32([0, -0.0, 0.3, -2.5, 1e-9, 240, 250, 448, 470, 57344, 1e6, -1e6, np.nan])


def code(type_):
    return element_of(dtype_of(type_)).code


def cast(data, type_, opset=28, **attributes):
    return opmatrix.call("Cast", data, opset=opset, attributes={"to": code(type_), **attributes})


def ones(type_):
    return np.array(["1", "1"], object) if type_ == "tensor(string)" else np.ones(2).astype(dtype_of(type_))


@pytest.mark.parametrize(("version", "source"), versions_and_types("Cast", "T1"))
def test_every_pair_of_types_in_every_version(version, source):
    for result in NUMPY.supported_types("Cast", version)["T2"]:
        to = element_of(dtype_of(result)).name.upper() if version == 1 else code(result)
        assert_same(opmatrix.call("Cast", ones(source), opset=version, attributes={"to": to}), ones(result))


@pytest.mark.parametrize("source", sorted(CPU.supported_types("Cast", 25)["T1"]))
def test_values_agree_with_onnxruntime(source):
    numbers = np.array([1, 0.5, 1.25, 0.75] if "int" not in source else [0, 1, 1, 0])
    data = np.array(["1", "0", "1", "0"], object) if "string" in source else numbers.astype(dtype_of(source))
    for result in CPU.supported_types("Cast", 25)["T2"]:
        # Half-way to a 4-bit or 2-bit integer goes to even by the specification, and up in onnxruntime.
        is_tie = element_of(dtype_of(result)).bits < 8 and "int" not in source
        assert_agrees("Cast", data[[0, 2, 3]] if is_tie else data, opset=25, to=code(result))


@pytest.mark.parametrize("saturate", [0, 1])
@pytest.mark.parametrize("type_", FLOAT8S)
def test_float8_edges_agree_with_onnxruntime(type_, saturate):
    assert_agrees("Cast", EDGES, opset=25, to=code(type_), saturate=saturate)


def test_rounding_past_the_largest_float8e5m2_gives_infinity():
    # onnxruntime gives NaN between the largest value and 2**16, against the specification's table.
    assert cast(np.float32([62000]), "float8e5m2", saturate=0).astype(float).tolist() == [np.inf]


def test_infinity_saturates_in_every_float8_only_from_version_24():
    infinite = np.float32([np.inf, -np.inf])
    assert cast(infinite, "float8e4m3fnuz", 24).astype(float).tolist() == [240, -240]
    assert np.isnan(cast(infinite, "float8e4m3fnuz", 19).astype(float)).all()
    assert cast(infinite, "float8e4m3fn", 19).astype(float).tolist() == [448, -448]


@pytest.mark.parametrize(("mode", "expected"), [("up", [2, 2, 4]), ("down", [1, 1, 4]), ("nearest", [1, 2, 4])])
def test_powers_of_two(mode, expected):
    assert cast(np.float32([1.25, 1.5, 4]), "float8e8m0", round_mode=mode).astype(float).tolist() == expected
    beyond = np.float64([0, 1e-60, 1e60, np.inf])
    assert cast(beyond, "float8e8m0", round_mode=mode).view(np.uint8).tolist() == [0, 0, 254, 254]
    assert cast(beyond, "float8e8m0", round_mode=mode, saturate=0).view(np.uint8).tolist() == [255] * 4


def test_text():
    numbers = np.float32([0.1, 314.15926, 1e20, 1e-7, -0.0, np.inf, -np.inf, np.nan])
    assert_agrees("Cast", numbers, opset=21, to=code("string"))
    assert_agrees("Cast", np.array(["1e-5", "+INF", "-inf", "NaN", "3.14"], object), opset=21, to=code("float"))
    assert_agrees("Cast", np.array(["9007199254740993", "-7", "100.5"], object), opset=21, to=code("int64"))
    assert_same(cast(np.array(2.5), "string"), np.array("2.5", object))


def test_integers_wrap():
    assert cast(np.int16([200]), "int8").tolist() == [-56]
    assert cast(np.int16([9, -9]), "int4").tolist() == [-7, 7]
    assert cast(np.float32([0.5, 1.5, 2.5]), "int4").tolist() == [0, 2, 2]


@given(st.integers(1, 0x7F7E), st.sampled_from([-1, 1]))
def test_a_double_is_rounded_once_to_bfloat16(bits, side):
    below, above = np.uint16([bits, bits + 1]).view(dtype_of("bfloat16")).astype(np.float64)
    beside_the_middle = np.array(np.nextafter((below + above) / 2, side * np.inf))
    assert float(cast(beside_the_middle, "bfloat16")) == (above if side > 0 else below)


def test_a_type_that_the_version_lacks_is_refused():
    with pytest.raises(opmatrix.RefusedError, match="does not allow T2=bfloat16"):
        cast(np.float32([1]), "bfloat16", opset=9)
