import numpy as np
import pytest
from ai_edge_litert.interpreter import Interpreter, OpResolverType
from litert_checks import (
    assert_agrees,
    assert_graph_agrees,
    assert_same,
    floats,
    graph_of,
    ints,
    run,
    scalar,
    tensor,
    values_for,
    weights,
)

import opmatrix
from litert import Graph, Node, Tensor, constant, write_model

BATCH, TIME, DEPTH, CELLS = 2, 3, 5, 4
WEIGHTS = [("float32", False), ("qint8", False), ("qint8", True)]


def assert_runs_agree(graph, runs=3, **closeness):
    """Run both sides several times, so that what a run leaves behind counts."""
    model = write_model(graph)
    resolver = OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES
    interpreter, session = (
        Interpreter(model_content=model, experimental_op_resolver_type=resolver),
        opmatrix.Session(model),
    )
    interpreter.allocate_tensors()
    interpreter.reset_all_variables()
    for seed in range(runs):
        given = [values_for(value, seed + 10 * place, -1, 1) for place, value in enumerate(graph.inputs)]
        for detail, value in zip(interpreter.get_input_details(), given, strict=True):
            interpreter.set_tensor(detail["index"], value)
        interpreter.invoke()
        theirs = [interpreter.get_tensor(detail["index"]) for detail in interpreter.get_output_details()]
        ours = session.run(dict(zip(session.input_names, given, strict=True)))
        assert_same(list(ours.values()), theirs, graph.outputs, **closeness)


def state(*shape, type_="float32", **others):
    return Tensor(type_, shape, variable=True, **others)


def rnn_inputs(type_, seed=0):
    matrices = [weights(type_, CELLS, size, seed=seed + size) for size in (DEPTH, CELLS)]
    return [*matrices, weights("float32", CELLS, seed=seed), state(BATCH, CELLS)]


def lstm_parameters(type_, seed=0, *, coupled=False, peepholes=False, projected=0):
    def several(type_, count, *shape, first):
        made = [weights(type_, *shape, seed=seed + first + place) for place in range(count)]
        return [None, *made[1:]] if coupled else made

    projection = [weights(type_, projected, CELLS), weights("float32", projected)] if projected else [None, None]
    return [
        *several(type_, 4, CELLS, DEPTH, first=0),
        *several(type_, 4, CELLS, projected or CELLS, first=4),
        *(several(type_, 3, CELLS, first=8) if peepholes else [None] * 3),
        *several("float32", 4, CELLS, first=11),
        *projection,
    ]


def sequence(time_major):
    return floats(TIME, BATCH, DEPTH) if time_major else floats(BATCH, TIME, DEPTH)


@pytest.mark.parametrize(("type_", "asymmetric"), WEIGHTS)
@pytest.mark.parametrize("activation", ["TANH", "RELU", "NONE"])
def test_simple_recurrence(type_, asymmetric, activation):
    options = {"fused_activation_function": activation, "asymmetric_quantize_inputs": asymmetric}
    assert_runs_agree(graph_of("RNN", [floats(BATCH, DEPTH), *rnn_inputs(type_)], [floats()], **options))
    for time_major in (False, True):
        inputs = [sequence(time_major), *rnn_inputs(type_)]
        assert_runs_agree(graph_of("UNIDIRECTIONAL_SEQUENCE_RNN", inputs, [floats()], time_major=time_major, **options))


@pytest.mark.parametrize(
    ("extra", "time_major", "type_", "merge"),
    [
        ("none", False, "qint8", False),
        ("none", True, "float32", True),
        ("weighed", False, "float32", False),
        ("weighed", True, "float32", True),
        ("backward", True, "float32", False),
    ],
)
def test_both_directions(extra, time_major, type_, merge):
    """These are the forms that LiteRT gets right. On others it mixes up the batches or the sequences, or crashes."""

    def with_extra(count):
        made = [weights(type_, CELLS, DEPTH, seed=50 + n) if extra == "weighed" else None for n in range(count)]
        return [None if extra == "none" else sequence(time_major), *made]

    outputs = [floats(), floats()][merge:]
    options = {"time_major": time_major, "merge_outputs": merge, "fused_activation_function": "TANH"}
    options["asymmetric_quantize_inputs"] = True
    inputs = [sequence(time_major), *rnn_inputs(type_), *rnn_inputs(type_, 20), *with_extra(2)]
    assert_runs_agree(graph_of("BIDIRECTIONAL_SEQUENCE_RNN", inputs, outputs, **options))
    both = [*lstm_parameters(type_, peepholes=True), *lstm_parameters(type_, 20)]
    inputs = [sequence(time_major), *both, *[state(BATCH, CELLS) for _ in range(4)], *with_extra(8)]
    assert_runs_agree(graph_of("BIDIRECTIONAL_SEQUENCE_LSTM", inputs, outputs, **options))


@pytest.mark.parametrize(("type_", "asymmetric"), WEIGHTS)
@pytest.mark.parametrize(
    "form", [{}, {"coupled": True, "peepholes": True}, {"projected": 3, "peepholes": True}], ids=str
)
@pytest.mark.parametrize("normalised", [False, True])
def test_lstm(type_, asymmetric, form, normalised):
    norms = [weights("float32", CELLS, seed=30 + n) for n in range(4 * normalised)]
    if norms and "coupled" in form:
        norms[0] = None
    rest = [*lstm_parameters(type_, **form), state(BATCH, form.get("projected", CELLS)), state(BATCH, CELLS), *norms]
    options = {"fused_activation_function": "TANH", "asymmetric_quantize_inputs": asymmetric}
    options |= {"cell_clip": 0.3, "proj_clip": 0.4}
    assert_runs_agree(graph_of("LSTM", [floats(BATCH, DEPTH), *rest], [floats()], **options), tolerance=2e-4)
    assert_runs_agree(
        graph_of("UNIDIRECTIONAL_SEQUENCE_LSTM", [sequence(False), *rest], [floats()], **options), tolerance=2e-4
    )


@pytest.mark.parametrize(("op", "shape"), [("LSTM", (BATCH,)), ("UNIDIRECTIONAL_SEQUENCE_LSTM", (BATCH, TIME))])
@pytest.mark.parametrize(("hidden", "output"), [(128, 128), (128, 50), (200, 128)])
def test_an_lstm_in_integers(op, shape, hidden, output):
    unit = {"scale": 1 / 128, "zero_point": 0}
    parameters = lstm_parameters("qint8")
    parameters[11:15] = [weights("qint32", CELLS, seed=n, scale=parameters[0].scale / 128) for n in range(4)]
    states = [state(BATCH, CELLS, type_="qint8", **unit), state(BATCH, CELLS, type_="qint16", scale=2.0**-11)]
    steps = [*[Tensor("qint16", (0,), 2.0**-12) for _ in range(4)], Tensor("qint8", (0,), 1 / hidden)]
    inputs = [tensor("qint8", *shape, DEPTH, **unit), *parameters, *states, *[None] * 4]
    assert_runs_agree(
        graph_of(op, inputs, [tensor("qint8", scale=1 / output)], 1, steps, fused_activation_function="TANH")
    )


def test_the_basic_lstm():
    matrix, bias = weights("float32", 4 * CELLS, DEPTH + CELLS), weights("float32", 4 * CELLS)
    inputs = [floats(BATCH, DEPTH), state(BATCH, CELLS), matrix, bias, state(BATCH, CELLS)]
    options = {"kernel_type": "BASIC", "fused_activation_function": "TANH"}
    assert_runs_agree(graph_of("LSTM", inputs, [floats() for _ in range(4)], 2, **options))


@pytest.mark.parametrize(("type_", "asymmetric"), WEIGHTS)
def test_svdf(type_, asymmetric):
    inputs = [
        floats(BATCH, DEPTH),
        weights(type_, 6, DEPTH),
        weights(type_, 6, 4),
        weights("float32", 3),
        state(BATCH, 24),
    ]
    options = {"rank": 2, "fused_activation_function": "RELU", "asymmetric_quantize_inputs": asymmetric}
    assert_runs_agree(graph_of("SVDF", inputs, [floats()], **options), runs=6)


def test_svdf_in_integers():
    over_time, history = weights("qint16", 6, 4, scale=1 / 4096), state(BATCH, 24, type_="qint16", scale=1 / 4096)
    inputs = [
        tensor("qint8", BATCH, DEPTH),
        weights("qint8", 6, DEPTH),
        over_time,
        weights("qint32", 3, scale=2.0**-24),
        history,
    ]
    assert_runs_agree(graph_of("SVDF", inputs, [tensor("qint8")], rank=2, fused_activation_function="RELU"), runs=6)


@pytest.mark.parametrize("op", ["RANDOM_UNIFORM", "RANDOM_STANDARD_NORMAL"])
def test_seeded_streams_are_those_of_litert(op):
    assert_runs_agree(graph_of(op, [ints(3, 2)], [floats()], seed=-7, seed2=1 << 40))
    unseeded = write_model(graph_of(op, [ints(8)], [floats()]))
    assert not np.array_equal(run(unseeded), run(unseeded))


@pytest.mark.parametrize("type_", ["int32", "int64"])
def test_multinomial(type_):
    assert_runs_agree(graph_of("MULTINOMIAL", [floats(3, 6), scalar(5)], [tensor(type_)], seed=1, seed2=2))


@pytest.mark.parametrize(("algorithm", "size"), [("THREEFRY", 2), ("PHILOX", 2), ("DEFAULT", 3)])
@pytest.mark.parametrize("type_", ["int32", "uint64"])
def test_random_bits(algorithm, size, type_):
    given = [np.array([0xFEDCBA9876543210, 2**32 - 2, 77][:size], np.uint64)]
    outputs = [tensor("uint64", size), tensor(type_, 3, 5)]
    assert_agrees("STABLEHLO_RNG_BIT_GENERATOR", [tensor("uint64", size)], outputs, given, algorithm=algorithm)


def branch(op):
    return graph_of(op, [floats(3), floats(3)], [floats(3)])


@pytest.mark.parametrize("condition", [False, True])
def test_if(condition):
    inputs = [constant([condition]), floats(3), floats(3)]
    assert_agrees("IF", inputs, floats(3), then_subgraph_index=branch("ADD"), else_subgraph_index=branch("MUL"))


@pytest.mark.parametrize("index", [0, 1, 5, -1])
def test_case(index):
    branches = [branch(op) for op in ("ADD", "MUL", "SUB")]
    assert_agrees("STABLEHLO_CASE", [ints(index), floats(3), floats(3)], floats(3), branch_subgraph_indices=branches)


def test_a_composite_runs_its_decomposition():
    options = {"name": "acme.product", "decomposition_subgraph_index": branch("MUL"), "composite_attributes": [0]}
    assert_agrees("STABLEHLO_COMPOSITE", [floats(3), floats(3)], floats(3), **options)


@pytest.mark.parametrize("turns", [0, 4])
def test_while(turns):
    def carried():
        return [tensor("int32", 1), floats(3)]

    (count, x), following, (seen, unused), more = carried(), carried(), carried(), tensor("bool", 1)
    nodes = [Node("ADD", [count, ints(1)], following[:1]), Node("MUL", [x, scalar(1.5)], following[1:])]
    condition = Graph([Node("LESS", [seen, ints(turns)], [more])], [seen, unused], [more])
    options = {"cond_subgraph_index": condition, "body_subgraph_index": Graph(nodes, [count, x], following)}
    assert_agrees("WHILE", carried(), carried(), [np.int32([0]), np.float32([1, 2, 3])], **options)


def running_total():
    """Return a model that adds its input to a variable, which starts at 10."""
    first, handle, x, before, after, total = tensor("resource"), tensor("resource"), *[floats(2) for _ in range(4)]
    name = {"shared_name": "total", "container": ""}
    start = [
        Node("VAR_HANDLE", [], [first], name),
        Node("ASSIGN_VARIABLE", [first, constant(np.float32([10, 10]))], []),
    ]
    nodes = [
        Node("CALL_ONCE", [], [], {"init_subgraph_index": Graph(start, [], [])}),
        Node("VAR_HANDLE", [], [handle], name),
        Node("READ_VARIABLE", [handle], [before]),
        Node("ADD", [before, x], [after]),
        Node("ASSIGN_VARIABLE", [handle, after], []),
        Node("READ_VARIABLE", [handle], [total]),
    ]
    x.name, total.name = "x", "total"
    return Graph(nodes, [x], [total])


def test_a_variable_lasts_until_the_session_is_reset():
    assert_runs_agree(running_total())
    session, inputs = opmatrix.Session(write_model(running_total())), {"x": np.float32([1, 2])}
    session.run(inputs)["total"][:] = 0
    assert session.run(inputs)["total"].tolist() == [12, 14]
    session.reset()
    assert session.run(inputs)["total"].tolist() == [11, 12]


def test_a_returned_state_is_the_callers_own():
    inputs = [floats(BATCH, DEPTH), *rnn_inputs("float32")]
    inputs[-1].name = "hidden"
    session = opmatrix.Session(write_model(graph_of("RNN", inputs, [floats()])))
    first, second = (session.run({"t0": values_for(inputs[0])}, outputs=["hidden"])["hidden"] for _ in range(2))
    assert first.any()
    assert not np.array_equal(first, second)


@pytest.mark.parametrize("is_inverse", [False, True])
def test_a_hash_table(is_inverse):
    sides = [(np.int64([3, 9, 3, 5]), np.int64([9, 4, 3])), (np.array(["a", "b", "c", "d"]), np.array(["x", "c", "a"]))]
    (keys, wanted), (values, default) = ([constant(array) for array in side] for side in sides[:: 1 - 2 * is_inverse])
    handle, found, size = tensor("resource", 1), tensor(values.type, 3), tensor("int64", 1)
    nodes = [
        Node("HASHTABLE", [], [handle], {"table_id": 1, "key_dtype": keys.type, "value_dtype": values.type}),
        Node("HASHTABLE_IMPORT", [handle, keys, values], []),
        Node("HASHTABLE_FIND", [handle, wanted, constant(default.data[:1])], [found]),
        Node("HASHTABLE_SIZE", [handle], [size]),
    ]
    assert_graph_agrees(Graph(nodes, [], [found, size]))


def test_reading_a_variable_that_was_never_assigned_is_refused():
    handle, value = tensor("resource"), floats()
    nodes = [Node("VAR_HANDLE", [], [handle], {"shared_name": "v"}), Node("READ_VARIABLE", [handle], [value])]
    with pytest.raises(opmatrix.RunError, match="has not been assigned"):
        run(write_model(Graph(nodes, [], [value])))
