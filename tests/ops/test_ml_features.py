import numpy as np
import onnxruntime
import pytest
from onnx import TensorProto, helper

import opmatrix
from opmatrix.graph.values import dtype_of
from oracle import assert_agrees, assert_same, sample, versions_and_types

ML = "ai.onnx.ml"
WORDS = np.array([["b", "z"], ["a", "b"]], object)
NUMBERS = np.array([[1, 9], [0, -1]])


def call(op, *inputs, opset=None, **attributes):
    return opmatrix.call(op, *inputs, opset=opset, domain=ML, attributes=attributes)


@pytest.mark.parametrize("type_", ["float", "double", "int32", "int64"])
@pytest.mark.parametrize("shape", [(4, 3), (3,)])
def test_numeric_features(type_, shape):
    data = sample(type_, shape)
    assert_agrees("ArrayFeatureExtractor", data, np.array([[2], [0]]), opset=1, domain=ML)
    assert_agrees("FeatureVectorizer", data, data, data, opset=1, domain=ML, inputdimensions=[3, 2, 4])
    assert_agrees("Scaler", data, opset=1, domain=ML, rtol=1e-6, offset=[1.0, 0.1, -2.0], scale=[2.0, 0.3, 1.0])
    assert_agrees("Scaler", data, opset=1, domain=ML, rtol=1e-6, offset=[0.5], scale=[3.0])
    for norm in ("MAX", "L1", "L2"):
        assert_agrees("Normalizer", data, opset=1, domain=ML, rtol=1e-6, norm=norm)
        assert_agrees("Normalizer", data * 0, opset=1, domain=ML, norm=norm)
    assert_same(call("Binarizer", data, threshold=-0.5), (data > -0.5).astype(data.dtype))


@pytest.mark.parametrize(
    ("op", "opset", "data", "attributes"),
    [
        ("Binarizer", 1, np.float32([0.1, 0.2]), {"threshold": 0.1}),
        ("Imputer", 1, np.float32([[np.nan, 1]]), {"replaced_value_float": np.nan, "imputed_value_floats": [5.0, 6.0]}),
        ("Imputer", 1, np.float32([[0, 1, 0]]), {"imputed_value_floats": [5.0]}),
        ("Imputer", 1, NUMBERS, {"replaced_value_int64": -1, "imputed_value_int64s": [5, 6]}),
        ("CategoryMapper", 1, WORDS, {"cats_strings": ["a", "b"], "cats_int64s": [9, 1], "default_int64": 4}),
        ("CategoryMapper", 1, NUMBERS, {"cats_strings": ["a", "b"], "cats_int64s": [9, 1], "default_string": "?"}),
        ("LabelEncoder", 1, WORDS, {"classes_strings": ["a", "b"]}),
        ("LabelEncoder", 1, NUMBERS, {"classes_strings": ["a", "b"]}),
        ("LabelEncoder", 2, np.float32([1, 2, 3]), {"keys_floats": [2.0, 1.0], "values_int64s": [7, 8]}),
        ("LabelEncoder", 2, WORDS, {"keys_strings": ["b"], "values_floats": [0.1], "default_float": 2.0}),
        ("LabelEncoder", 4, np.array(9), {"keys_int64s": [9], "values_strings": ["x"]}),
        ("LabelEncoder", 4, -np.float32([np.nan, 0, 3]), {"keys_floats": [np.nan, 0.0], "values_int64s": [7, 8]}),
        ("OneHotEncoder", 1, WORDS, {"cats_strings": ["a", "b", "c"]}),
        ("OneHotEncoder", 1, np.float32([1.5, 9]), {"cats_int64s": [9, 1], "zeros": 0}),
        ("ZipMap", 1, np.float32([[1, 2], [3, 4]]), {"classlabels_strings": ["a", "b"]}),
        ("ZipMap", 1, np.float32([1, 2]), {"classlabels_int64s": [3, 5]}),
    ],
)
def test_agrees_with_onnxruntime(op, opset, data, attributes):
    assert_agrees(op, data, opset=opset, domain=ML, **attributes)


def test_label_encoder_maps_every_type_and_takes_a_repeated_key_s_last_value():
    # The specification says the last. onnxruntime takes the first.
    types = [type_ for version, type_ in versions_and_types("LabelEncoder", "T1", ML) if version == 4]
    tensors = [np.array(list("012") if "string" in type_ else range(3), dtype_of(type_)) for type_ in types]
    for keys in tensors:
        for values in tensors:
            table = {"keys_tensor": keys[[1, 2, 1]], "values_tensor": values, "default_tensor": values[:1]}
            assert_same(call("LabelEncoder", keys, **table), values[[0, 2, 1]])


def test_label_encoder_2_compares_bits():
    # The specification says so. onnxruntime finds -0.0 under 0.0, and never finds NaN.
    table = {"keys_floats": [0.0, np.nan], "values_int64s": [7, 8]}
    assert call("LabelEncoder", np.float32([0, -0.0, np.nan]), opset=2, **table).tolist() == [7, -1, 8]


def test_maps_that_onnxruntime_cannot_be_given_from_python():
    sparse = {"map_form": "SPARSE", "max_map": 3}
    assert_same(call("CastMap", {2: "1.5", 0: "2"}, **sparse), np.float32([[2, 0, 1.5]]))
    assert call("CastMap", {2: "x", 0: "y"}, cast_to="TO_STRING", **sparse).tolist() == [["y", "0", "x"]]
    assert_same(call("DictVectorizer", {"c": 8, "a": 4}, string_vocabulary=list("acb")), np.array([[4, 8, 0]]))
    assert call("DictVectorizer", {5: "x"}, int64_vocabulary=[1, 5]).tolist() == [["", "x"]]


@pytest.mark.parametrize(
    ("op", "mapping", "attributes"),
    [
        ("CastMap", {3: 1.5, 1: -2.5}, {}),
        ("CastMap", {3: 1.5, 1: -2.5}, {"cast_to": "TO_INT64", "map_form": "SPARSE", "max_map": 5}),
        ("DictVectorizer", {"a": 4.0, "c": 8.0}, {"string_vocabulary": ["a", "c", "b"]}),
        ("DictVectorizer", {5: 0.5}, {"int64_vocabulary": [5, 1]}),
    ],
)
def test_maps(op, mapping, attributes):
    codes = {str: TensorProto.STRING, int: TensorProto.INT64, float: TensorProto.FLOAT}
    key, value = (codes[type(part)] for part in next(iter(mapping.items())))
    declared = helper.make_value_info("x", helper.make_map_type_proto(key, helper.make_tensor_type_proto(value, [])))
    node = helper.make_node(op, ["x"], ["y"], domain=ML, **attributes)
    graph = helper.make_graph([node], "map", [declared], [helper.make_empty_tensor_value_info("y")])
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid(ML, 1)], ir_version=10).SerializeToString()
    expected = onnxruntime.InferenceSession(model).run(None, {"x": mapping})[0]
    assert_same(opmatrix.run(model, {"x": mapping})["y"], expected)


def test_a_changed_attribute_is_read_again():
    keys, tensor = [1], np.array([1])
    for expected in ([5], [-1]):
        assert call("LabelEncoder", [1], keys_int64s=keys, values_int64s=[5]).tolist() == expected
        assert call("LabelEncoder", [1], keys_tensor=tensor, values_int64s=[5]).tolist() == expected
        keys[0] = tensor[0] = 2


@pytest.mark.parametrize(
    ("op", "data", "attributes", "cause"),
    [
        ("OneHotEncoder", WORDS, {"cats_strings": ["a", "b"], "zeros": 0}, "'z' is not a category"),
        ("LabelEncoder", WORDS, {"keys_int64s": [1], "values_int64s": [1]}, "0 keys of the input's type"),
        ("LabelEncoder", WORDS, {"keys_strings": ["a"]}, "exactly one of"),
        ("DictVectorizer", {"q": 1.0}, {"string_vocabulary": ["a"]}, "'q' is not in the vocabulary"),
        ("CastMap", {2: 1.0}, {"map_form": "SPARSE", "max_map": 2}, "from 0 to 1"),
        ("Scaler", NUMBERS, {"offset": [1.0] * 3}, "3 offsets"),
        ("ZipMap", np.float32([1, 2]), {"classlabels_int64s": [1]}, "name its columns"),
    ],
)
def test_invalid_input_is_an_error(op, data, attributes, cause):
    with pytest.raises(opmatrix.RunError, match=cause):
        call(op, data, **attributes)
