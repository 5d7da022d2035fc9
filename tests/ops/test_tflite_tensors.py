import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from litert_checks import assert_agrees, floats, graph_of, ints, run, scalar, tensor, values_for, weights

import opmatrix
from litert import Graph, Node, interpret, write_model

# The data's shape, the other inputs, and the options. A shape among the inputs is more data.
MOVES = [
    ("RESHAPE", (2, 6), [ints(3, -1)], {}),
    ("RESHAPE", (2, 6), [], {"new_shape": [4, 3]}),
    ("RESHAPE", (1, 1), [], {"new_shape": [0]}),
    ("SQUEEZE", (1, 2, 1), [], {}),
    ("SQUEEZE", (1, 2, 1), [], {"squeeze_dims": [-1]}),
    ("EXPAND_DIMS", (2, 3), [scalar(-2)], {}),
    ("TRANSPOSE", (2, 3, 4), [ints(2, 0, -2)], {}),
    ("BROADCAST_TO", (3, 1), [ints(2, 3, 4)], {"version": 2}),
    ("TILE", (2, 3), [ints(2, 3)], {}),
    ("CONCATENATION", (2, 3), [(2, 1), (2, 4)], {"axis": -1}),
    ("PACK", (2, 3), [(2, 3)], {"values_count": 2, "axis": -2}),
    ("SLICE", (3, 4), [ints(1, 1), ints(-1, 2)], {}),
    (
        "STRIDED_SLICE",
        (3, 4, 5),
        [ints(0, 0, 3), ints(0, 0, 0), ints(1, 1, -2)],
        {"ellipsis_mask": 1, "new_axis_mask": 2},
    ),
    ("STRIDED_SLICE", (6, 5), [ints(-4, 1), ints(2, 3), ints(1, 2)], {"offset": True}),
    ("DYNAMIC_UPDATE_SLICE", (3, 4), [(2, 2), ints(2, -1)], {}),
    ("PAD", (2, 3), [ints([1, 0], [2, 1])], {}),
    ("PADV2", (2, 3), [ints([1, 0], [2, 1]), ()], {}),
    ("MIRROR_PAD", (3, 3), [ints([1, 2], [2, 0])], {"mode": "REFLECT"}),
    ("MIRROR_PAD", (3, 3), [ints([1, 3], [2, 0])], {"mode": "SYMMETRIC"}),
    ("DILATE", (2, 3), [ints(3, 2), ()], {}),
    ("REVERSE_V2", (2, 3, 4), [ints(1, -1)], {}),
    ("GATHER", (3, 4, 2), [ints([3, 0], [1, 1])], {"axis": -2}),
    ("GATHER", (2, 3, 4, 2), [ints([[3, 0, 1]], [[1, 1, 2]])], {"axis": 2, "batch_dims": 1}),
    ("GATHER_ND", (3, 4, 2), [ints([2, 3], [0, 1])], {}),
    (
        "STABLEHLO_PAD",
        (3, 4),
        [()],
        {"edge_padding_low": [-1, 2], "edge_padding_high": [1, -2], "interior_padding": [1, 0]},
    ),
]


@pytest.mark.parametrize(("op", "shape", "others", "options"), MOVES, ids=[case[0] for case in MOVES])
@pytest.mark.parametrize("type_", ["float32", "int64", "qint8"])
def test_moving_data_changes_no_value(op, shape, others, options, type_):
    inputs = [tensor(type_, *value) if isinstance(value, tuple) else value for value in (shape, *others)]
    assert_agrees(op, inputs, tensor(type_), steps=0, tolerance=0, **options)


CODES, WIDE = tensor("qint8", 3, 2), tensor("qint16", 3, 2)


@pytest.mark.parametrize(
    ("op", "inputs", "options"),
    [
        ("REVERSE_V2", [CODES, ints(0)], {}),
        ("ONE_HOT", [ints(2, 0), scalar(3), tensor("qint8", scale=0.5), tensor("qint8")], {}),
        ("SCATTER_ND", [ints([1], [1], [1]), CODES, ints(3, 2)], {}),
        ("RESHAPE", [CODES, ints(6)], {}),
        ("GATHER", [CODES, ints(1)], {}),
        ("PAD", [CODES, ints([1, 0], [0, 1])], {}),
        ("NEG", [CODES], {}),
        ("MATRIX_DIAG", [CODES], {}),
        ("CONCATENATION", [WIDE, WIDE], {}),
        (
            "REDUCE_WINDOW",
            [CODES, weights("qint8"), *[ints(n, 1, dtype=np.int64) for n in (3, 1, 1)]],
            {"reduce_function": "ADD"},
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_codes_are_copied_and_wrap_whatever_the_scales(op, inputs, options):
    output = tensor("qint16", scale=0.3) if WIDE in inputs else tensor("qint8", scale=0.3, zero_point=7)
    assert_agrees(op, inputs, output, low=2.0, high=4.0, steps=0, **options)


def test_strings_are_moved():
    assert_agrees("GATHER", [tensor("string", 5), ints(4, 0)], tensor("string"))
    assert_agrees(
        "STRIDED_SLICE", [tensor("string", 5), ints(2), ints(3), ints(1)], tensor("string"), shrink_axis_mask=1
    )


def test_joined_codes_are_brought_to_one_scale():
    inputs = [tensor("quint8", 9), tensor("quint8", 9, scale=0.05, zero_point=100)]
    assert_agrees("CONCATENATION", inputs, tensor("quint8", scale=0.04, zero_point=128))


@given(
    st.lists(
        st.tuples(st.integers(-5, 5), st.integers(-5, 5), st.sampled_from([-2, -1, 1, 3])), min_size=1, max_size=3
    ),
    st.integers(0, 7),
    st.integers(0, 7),
)
def test_strided_slices(items, begin_mask, end_mask):
    inputs = [floats(3, 4, 2), *[ints(*column) for column in zip(*items, strict=True)]]
    unused = -1 << len(items)
    assert_agrees("STRIDED_SLICE", inputs, floats(), begin_mask=begin_mask & ~unused, end_mask=end_mask & ~unused)


@pytest.mark.parametrize("axis", [0, 1, -1, -2])
@pytest.mark.parametrize("is_constant", [True, False])
@pytest.mark.parametrize("type_", ["float32", "quint8", "int64"])
def test_split_takes_its_axis_as_a_tensor(axis, is_constant, type_):
    data = tensor(type_, 4, 6)
    inputs, values = (
        [scalar(axis) if is_constant else tensor("int32"), data],
        [np.array(axis, np.int32), values_for(data)],
    )
    parts = assert_agrees("SPLIT", inputs, [tensor(type_), tensor(type_)], values[is_constant:], num_splits=2, steps=0)
    np.testing.assert_array_equal(np.concatenate(parts, axis), values[1])


@pytest.mark.parametrize("is_constant", [True, False])
def test_an_uneven_split_is_refused_on_both_sides(is_constant):
    inputs = [scalar(-1) if is_constant else tensor("int32"), floats(4, 5)]
    model = write_model(graph_of("SPLIT", inputs, [floats(), floats()], num_splits=2))
    values = [np.array(-1, np.int32), np.zeros((4, 5), np.float32)][is_constant:]
    with pytest.raises(RuntimeError, match="even split"):
        interpret(model, *values)
    with pytest.raises(opmatrix.RunError, match="the 5 entries of axis -1 do not split into 2 equal parts"):
        run(model, *values)


def test_other_ways_to_split():
    assert_agrees("SPLIT_V", [floats(2, 7), ints(2, -1, 1), scalar(-1)], [floats() for _ in range(3)], num_splits=3)
    assert_agrees("UNPACK", [floats(3, 2)], [floats(), floats()], num=2, axis=-1)


@pytest.mark.parametrize(
    ("op", "inputs", "output", "options"),
    [
        ("SHAPE", [tensor("qint8", 2, 3)], "int64", {"out_type": "int64"}),
        ("RANK", [floats(2, 3)], "int32", {}),
        ("BROADCAST_ARGS", [ints(3, 1), ints(2, 1, 4)], "int32", {}),
        ("FILL", [ints(2, 3), floats()], "float32", {}),
        ("RANGE", [scalar(9), scalar(-2), scalar(-3)], "int32", {}),
        ("RANGE", [scalar(0.5), scalar(2.0), scalar(0.2)], "float32", {}),
        ("REVERSE_SEQUENCE", [floats(4, 3, 2), ints(2, 4, 0)], "float32", {"seq_dim": 0, "batch_dim": 1}),
        ("SCATTER_ND", [ints([2], [0], [2]), floats(3, 2), ints(4, 2)], "float32", {}),
        ("SPARSE_TO_DENSE", [ints([0, 1], [2, 0]), ints(3, 2), floats(2), floats()], "float32", {}),
        ("SPARSE_TO_DENSE", [ints(1, 3), ints(5), floats(), floats()], "float32", {}),
        ("ONE_HOT", [ints([0, 3], [-1, 2]), scalar(3), floats(), floats()], "float32", {"axis": 1}),
        ("WHERE", [tensor("bool", 3, 4)], "int64", {}),
        ("EMBEDDING_LOOKUP", [ints(2, 0), floats(3, 4)], "float32", {}),
        ("EMBEDDING_LOOKUP", [ints(2, 0), weights("qint8", 3, 4, scale=[0.01, 0.02, 0.03])], "float32", {}),
        ("EMBEDDING_LOOKUP", [ints(2, 0), weights("qint4", 3, 4)], "float32", {}),
        ("ARG_MAX", [tensor("qint8", 3, 40), scalar(-1)], "int32", {"output_type": "int32"}),
        ("ARG_MIN", [tensor("int32", 30, 4), ints(0)], "int64", {"output_type": "int64"}),
        ("CUMSUM", [floats(3, 4), scalar(-1)], "float32", {"exclusive": True, "reverse": True}),
        ("CUMSUM", [tensor("int64", 3, 4), scalar(0)], "int64", {}),
        ("REDUCE_ANY", [tensor("bool", 9, 2), ints(1)], "bool", {}),
        ("REDUCE_ALL", [tensor("bool", 9, 2), ints(1)], "bool", {}),
        ("SEGMENT_SUM", [floats(4, 2), ints(0, 0, 1, 2)], "float32", {}),
        *[
            (f"UNSORTED_SEGMENT_{name}", [tensor(type_, 5, 2), ints(2, -1, 0, 2, 0), ints(4)], type_, {})
            for name in ("SUM", "PROD", "MAX", "MIN")
            for type_ in ("float32", "int32")
        ],
        *[
            (
                "EMBEDDING_LOOKUP_SPARSE",
                [ints(1, 3, 0), ints([0, 0], [2, 0], [2, 1]), ints(3, 2), floats(3), floats(4, 2, 3)],
                "float32",
                {"combiner": combiner},
            )
            for combiner in ("SUM", "MEAN", "SQRTN")
        ],
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_operators_of_one_output(op, inputs, output, options):
    assert_agrees(op, inputs, tensor(output), **options)


@pytest.mark.parametrize("op", ["SUM", "MEAN", "REDUCE_PROD", "REDUCE_MAX", "REDUCE_MIN"])
@pytest.mark.parametrize("type_", ["float32", "int32", "qint8", "qint16"])
@pytest.mark.parametrize(("axes", "keep"), [((1, -2), False), ((0, 2), True)])
def test_reductions(op, type_, axes, keep):
    assert_agrees(op, [tensor(type_, 2, 3, 2), ints(*axes)], tensor(type_), keep_dims=keep, low=-1.3, high=1.3)


@pytest.mark.parametrize("type_", ["float32", "int32", "qint8"])
def test_ranking_and_distinct_values(type_):
    assert_agrees("TOPK_V2", [tensor(type_, 3, 30), scalar(7)], [tensor(type_), tensor("int16")], steps=0)
    assert_agrees("UNIQUE", [tensor(type_, 40)], [tensor(type_), tensor("int64")], idx_out_type="int64", steps=0)


@pytest.mark.parametrize("values", [floats(3, 2), tensor("string", 3)], ids=["numbers", "strings"])
def test_hashtable_lookup(values):
    assert_agrees("HASHTABLE_LOOKUP", [ints(7, 2, -4), ints(-4, 1, 7), values], [tensor(values.type), tensor("uint8")])


@pytest.mark.parametrize(("size", "skip", "every"), [(2, 0, False), (3, 1, False), (3, 2, True), (9, 0, True)])
def test_skip_grams(size, skip, every):
    text = [np.array(["one two  three four\tfive"], object)]
    options = {"ngram_size": size, "max_skip_size": skip, "include_all_ngrams": every}
    assert_agrees("SKIP_GRAM", [tensor("string", 1)], tensor("string"), text, **options)


@pytest.mark.parametrize("width", [1, 3, 4, 12, 20, 50, 60, 61, 124, 200])
def test_lsh_projection_at_each_length_that_the_fingerprint_tells_apart(width):
    inputs = [floats(4, 9), tensor("int8", 3, width)]
    assert_agrees("LSH_PROJECTION", inputs, tensor("int32"), type="DENSE")
    assert_agrees("LSH_PROJECTION", [*inputs, floats(3)], tensor("int32"), type="SPARSE")


def body(op):
    a, b, result = floats(), floats(), floats()
    return Graph([Node(op, [a, b], [result])], [a, b], [result]) if op else Graph([], [a, b], [b])


def test_the_general_gather():
    options = {"offset_dims": [2, 3], "collapsed_slice_dims": [0], "start_index_map": [1, 0], "index_vector_dim": 2}
    indices = ints([[0, 0], [1, 0], [2, 1]], [[0, 1], [1, 1], [9, 2]])
    assert_agrees("STABLEHLO_GATHER", [floats(3, 4, 2), indices], floats(2, 3, 2, 2), slice_sizes=[1, 2, 2], **options)


@pytest.mark.parametrize("op", ["STABLEHLO_ADD", "STABLEHLO_MAXIMUM", None])
def test_the_general_scatter(op):
    options = {"update_window_dims": [2, 3], "inserted_window_dims": [0], "scatter_dims_to_operand_dims": [1, 0]}
    inputs = [floats(3, 4, 2), ints([[0, 2], [1, 0], [2, 1]], [[0, 1], [1, 0], [0, 9]]), floats(2, 3, 2, 2)]
    options |= {"index_vector_dim": 2, "update_computation_subgraph_index": body(op)}
    assert_agrees("STABLEHLO_SCATTER", inputs, floats(), **options)


def test_windowed_reductions():
    options = {"window_dimensions": [2, 2], "window_strides": [2, 1], "base_dilations": [2, 1]}
    options |= {"window_dilations": [1, 2], "padding": [1, 2, -1, 1], "body_subgraph_index": body("STABLEHLO_ADD")}
    assert_agrees("STABLEHLO_REDUCE_WINDOW", [floats(4, 6), floats(1)], floats(), **options)
    window = [ints(*values, dtype=np.int64) for values in ((2, 2), (2, 1), (1, 2))]
    for function in ("ADD", "MUL", "MAXIMUM", "MINIMUM"):
        assert_agrees("REDUCE_WINDOW", [floats(5, 6), floats(), *window], floats(), reduce_function=function)


@pytest.mark.parametrize(
    ("op", "inputs", "attributes", "cause"),
    [
        ("GATHER", [np.int32([-1])], {}, "the index -1 is negative"),
        ("SLICE", [np.int32([1]), np.int32([3])], {}, "is not inside the input"),
        ("PAD", [np.int32([[-1, 0]])], {}, "none negative"),
        ("MIRROR_PAD", [np.int32([[3, 0]])], {}, "wider than what there is to mirror"),
        ("PACK", [], {"values_count": 2}, "values_count is 2, and the number of inputs is 1"),
        ("CONV_2D", [np.ones(3, np.float32)], {}, "must have 4 axes"),
    ],
)
def test_invalid_input_is_refused_with_its_cause(op, inputs, attributes, cause):
    with pytest.raises(opmatrix.RunError, match=cause):
        opmatrix.call(op, np.ones(3, np.float32), *inputs, attributes=attributes)
