"""Whole models, as a user runs them."""

import gc
import tracemalloc
import weakref
from itertools import combinations

import numpy as np
import onnx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from onnx import TensorProto, helper, numpy_helper
from onnx.parser import parse_model

import opmatrix
import opmatrix.backend
from helpers import acme, cli
from opmatrix import NotFoundError, OpmatrixError, RefusedError, RunError, Session
from opmatrix.catalog.types import ELEMENTS
from opmatrix.graph.values import arrays_in, dtype_of
from opmatrix.ops.ml import trees
from oracle import assert_same, sample

X = np.float32([1, -2, 3])
TYPES = [element.name for element in ELEMENTS]


def model(text, opset=24):
    return parse_model(f'<ir_version: 10, opset_import: ["": {opset}, "ai.onnx.ml": 3, "local": 1]>\n{text}')


def function(text):
    return f'<domain: "local", opset_import: ["": 24, "local": 1]>\n{text}\n'


def outputs_of(source, **inputs):
    return [value.tolist() for value in opmatrix.run(source, inputs).values()]


def holding(*dense, sparse=()):
    """Return a model whose output is its initializer "w"."""
    outputs = [helper.make_empty_tensor_value_info("w")]
    return helper.make_model(helper.make_graph([], "g", [], outputs, dense, sparse_initializer=sparse))


def saved(source, path="model.onnx"):
    with open(path, "wb") as file:
        file.write(source.SerializeToString())
    return path


def peak_bytes(action):
    tracemalloc.start()
    try:
        action()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


CHAIN = model("""g (float[N] x, float[N] y) => (float[N] z) {
    [first] a = Neg(x)
    [second] b = Abs(a)
    [third] z = Add(b, y)
}""")
NESTED = model("""g (float[3] x, int64 n) => (float[3] total, float[N, 3] steps) <int64 two = {2}> {
    doubled = Add(x, x)
    negated = Neg(x)
    total, steps = Loop(n, "", x) <body = step (int64 i, bool going, float[3] sum) => (going, next, float[3] part) {
        early = Less(i, two)
        part = If(early) <
            then_branch = yes () => (a) { a = Identity(doubled) },
            else_branch = no () => (b) { b = Mul(negated, sum) }
        >
        next = Add(sum, part)
    }>
}""")
FUNCTIONS = model(
    """g (float[3] x) => (usual, steep, nested, clipped) <float top = {2}> {
        usual = local.Leaky(x)
        steep = local.Leaky<slope = 3.0>(x)
        nested = local.Twice<factor = 2.0>(x)
        clipped = local.Limit(x, "", top)
    }"""
    + function("Leaky <slope: float = 0.5> (x) => (y) { y = LeakyRelu<alpha: float = @slope>(x) }")
    + function("Twice <factor> (x) => (y) { t = local.Leaky<slope: float = @factor>(x) y = local.Leaky(t) }")
    + function("Limit (x, low, high) => (y, unused) { y = Clip(x, low, high) unused = Neg(x) }")
)


class TestControlFlow:
    def test_a_body_reads_values_from_every_graph_around_it(self):
        total, steps = outputs_of(NESTED, x=X, n=3)
        assert steps == [[2, -4, 6], [2, -4, 6], [-5, -20, -45]]
        assert total == [0, -30, -30]

    def test_a_loop_that_never_runs_gives_its_declared_shapes(self):
        assert_same(list(opmatrix.run(NESTED, {"x": X, "n": 0}).values()), [X, np.empty((0, 3), np.float32)])

    def test_a_captured_value_is_read_afresh_at_each_run(self):
        session = Session(NESTED)
        assert [session.run({"x": X * n, "n": 1})["total"][0] for n in (1, 2)] == [3, 6]

    def test_only_the_branch_taken_has_to_be_runnable(self):
        branching = model("""g (bool c, float[3] x) => (y) {
            y = If(c) <then_branch = t () => (a) { a = Neg(x) }, else_branch = e () => (b) { [odd] b = Nonsense(x) }>
        }""")
        assert outputs_of(branching, c=True, x=X) == [[-1, 2, -3]]
        with pytest.raises(RunError, match=r"If node that makes 'y': node 'odd' \(Nonsense\)"):
            outputs_of(branching, c=False, x=X)

    def test_a_random_node_is_not_computed_ahead(self):
        session = Session(model("g () => (y) { y = RandomUniform<shape = [8]>() }"))
        assert session.run()["y"].tolist() != session.run()["y"].tolist()


class TestFunctions:
    def test_attributes_defaults_nesting_and_arguments_left_out(self):
        assert outputs_of(FUNCTIONS, x=X) == [[1, -1, 3], [1, -6, 3], [1, -2, 3], [1, -2, 2]]

    def test_an_attribute_without_a_value_takes_the_operators_default(self):
        source = model(
            "g (float[3] x) => (y) { y = local.F(x) }"
            + function("F <slope> (x) => (y) { y = LeakyRelu<alpha: float = @slope>(x) }")
        )
        assert outputs_of(source, x=X) == [pytest.approx([1, -0.02, 3])]

    def test_an_output_in_the_middle_may_be_left_out(self):
        source = model(
            'g (float[3] x) => (a, c) { a, "", c = local.F(x) }'
            + function("F (x) => (a, b, c) { a = Neg(x) b = Abs(x) c = Relu(x) }")
        )
        assert outputs_of(source, x=X) == [[-1, 2, -3], [1, 0, 3]]

    def test_a_function_cannot_see_its_callers_values(self):
        source = model("g (float[3] x) => (y) { y = local.F(x) }" + function("F (a) => (b) { b = Add(a, x) }"))
        with pytest.raises(RunError, match="'F' reads 'x', which nothing defines"):
            outputs_of(source, x=X)

    def test_recursion_is_refused(self):
        source = model("g (x) => (y) { y = local.F(x) }" + function("F (a) => (b) { b = local.F(a) }"))
        with pytest.raises(OpmatrixError, match="recursive"):
            Session(source)


class TestOrder:
    def test_nodes_may_come_in_any_order(self):
        backwards = onnx.ModelProto.FromString(NESTED.SerializeToString())
        backwards.graph.node.reverse()
        assert outputs_of(backwards, x=X, n=3) == outputs_of(NESTED, x=X, n=3)

    def test_a_cycle_names_a_node_on_it(self):
        with pytest.raises(OpmatrixError, match="cycle: node 'one'"):
            outputs_of(model("g () => (a) { [one] a = Neg(b) [two] b = Neg(a) }"))

    def test_a_value_in_between_needs_only_its_own_inputs(self):
        assert_same(list(opmatrix.run(CHAIN, {"x": X}, outputs=["b", "a", "x"]).values()), [abs(X), -X, X])

    @pytest.mark.parametrize("name", ["zz", ""])
    def test_an_unknown_value(self, name):
        with pytest.raises(NotFoundError, match=f"nothing in the model defines '{name}'"):
            opmatrix.run(CHAIN, {"x": X}, outputs=[name])


class TestInitializers:
    @pytest.mark.parametrize("type_", TYPES)
    @pytest.mark.parametrize("shape", [(), (0, 2), (3, 5), (3, 1501)])  # a large one stays in the file until read
    def test_raw_and_typed_data(self, type_, shape):
        array = sample(type_, shape)
        raw = numpy_helper.from_array(array, "w")
        for tensor in raw, helper.make_tensor("w", raw.data_type, shape, array.ravel()):
            assert_same(opmatrix.run(holding(tensor))["w"], array)

    @pytest.mark.parametrize("type_", [type_ for type_ in TYPES if type_ != "float8e8m0"])  # which has no zero
    @pytest.mark.parametrize("indices", [[1, 3, 5], [[0, 1], [1, 0], [1, 2]]])
    def test_sparse_data(self, type_, indices):
        values = sample(type_, (3,))
        parts = numpy_helper.from_array(values, "w"), numpy_helper.from_array(np.array(indices))
        expected = np.full(6, "" if type_ == "string" else 0, dtype_of(type_))
        expected[1::2] = values
        result = opmatrix.run(holding(sparse=[helper.make_sparse_tensor(*parts, [2, 3])]))
        assert_same(result["w"], expected.reshape(2, 3))

    def test_only_one_that_is_an_input_can_be_overridden(self):
        text = "g (float a) => (y) <float a = {1}, float b = {10}> { n = Neg(a) y = Add(n, b) }"
        session = Session(model(text))
        assert [session.run(inputs)["y"] for inputs in ({}, {"a": 5}, {})] == [9, 5, 9]
        with pytest.raises(NotFoundError, match="no input 'b'"):
            session.run({"b": 5})


class TestExternalData:
    @pytest.fixture
    def stored_at(self, tmp_path):
        (tmp_path / "model/sub").mkdir(parents=True)
        for path in "model/sub/w.bin", "outside.bin":
            (tmp_path / path).write_bytes(b"head" + X.tobytes())

        def save(location, offset=4):
            tensor = TensorProto(name="w", data_type=TensorProto.FLOAT, dims=[3], data_location=TensorProto.EXTERNAL)
            tensor.external_data.add(key="location", value=str(location))
            tensor.external_data.add(key="offset", value=str(offset))
            return saved(holding(tensor), "model/model.onnx")

        return save

    def test_it_is_found_from_the_models_folder(self, stored_at):
        assert outputs_of(stored_at("sub/w.bin")) == [X.tolist()]

    def test_it_must_be_inside_that_folder(self, stored_at, tmp_path):
        (tmp_path / "model/link.bin").symlink_to(tmp_path / "outside.bin")
        for location in "../outside.bin", "sub/../../outside.bin", tmp_path / "outside.bin", "link.bin":
            with pytest.raises(OpmatrixError, match="outside the model's folder"):
                outputs_of(stored_at(location))

    @pytest.mark.parametrize(
        ("location", "offset", "message"),
        [("gone.bin", 0, "missing"), ("sub", 0, "missing"), ("sub/w.bin", 8, "too short"), ("sub/w.bin", "x", "'w'")],
    )
    def test_data_that_is_not_there(self, stored_at, location, offset, message):
        with pytest.raises(OpmatrixError, match=message):
            outputs_of(stored_at(location, offset))

    def test_a_model_in_memory_has_no_folder(self, stored_at):
        with pytest.raises(OpmatrixError, match="Pass a path"):
            outputs_of(onnx.load(stored_at("sub/w.bin"), load_external_data=False))


class TestMemory:
    LARGE = np.ones(1 << 18, np.float32)
    STEPS = " ".join(f"v{n + 1} = Neg(v{n})" for n in range(30))

    @pytest.mark.parametrize(
        "text",
        [
            f"g (v0) => (v30) {{ {STEPS} }}",
            "g (x) => (y) { y = local.F(x) }" + function(f"F (v0) => (v30) {{ {STEPS} }}"),
            f"g (x) => (v30) <int64[1] n = {{{1 << 18}}}> {{ v0 = ConstantOfShape(n) {STEPS} }}",
            """g (x) => (y) <int64 n = {30}> {
                y = Loop(n, "", x) <body = step (i, going, a) => (going, b) { b = Neg(a) }>
            }""",
        ],
        ids=["graph", "function", "constants", "loop"],
    )
    def test_a_value_is_freed_after_its_last_use(self, text):
        session = Session(model(text))
        assert peak_bytes(lambda: session.run({session.input_names[0]: self.LARGE})) < 2.5 * self.LARGE.nbytes

    def test_a_fresh_result_is_not_copied(self):
        session = Session(model("g (x) => (y) { n = Neg(x) y = Flatten(n) }"))
        assert peak_bytes(lambda: session.run({"x": self.LARGE})) < 1.5 * self.LARGE.nbytes

    def test_asking_for_other_values_does_not_load_the_weights_again(self):
        source = model("g (i) => (a, b) { a = Gather(w, i) b = Neg(a) }")
        source.graph.initializer.append(numpy_helper.from_array(self.LARGE, "w"))
        session = Session(source)
        session.run({"i": 0})
        assert peak_bytes(lambda: session.run({"i": 0}, outputs=["a"])) < self.LARGE.nbytes / 2

    def test_trees_are_built_once_and_go_with_their_session(self, monkeypatch):
        built, build = [], trees.Forest
        monkeypatch.setattr(trees, "Forest", lambda *parts: built.append(weakref.ref(parts[0])) or build(*parts))
        session = Session(
            model("""g (x) => (y) { y = ai.onnx.ml.TreeEnsembleRegressor<
                n_targets = 1, nodes_treeids = [0], nodes_nodeids = [0], nodes_modes = ["LEAF"], nodes_featureids = [0],
                nodes_values = [0.0], nodes_truenodeids = [0], nodes_falsenodeids = [0],
                target_treeids = [0], target_nodeids = [0], target_ids = [0], target_weights = [7.0]>(x) }""")
        )
        assert [session.run({"x": X[None]})["y"].item() for _ in range(2)] == [7, 7]
        del session
        gc.collect()
        assert [reference() for reference in built] == [None]

    def test_a_list_that_changes_between_calls_is_read_again(self):
        attributes = {"keys_int64s": [1, 2], "values_int64s": [10, 20]}
        assert opmatrix.call("LabelEncoder", [1], domain="ai.onnx.ml", attributes=attributes) == [10]
        attributes["keys_int64s"].reverse()
        assert opmatrix.call("LabelEncoder", [1], domain="ai.onnx.ml", attributes=attributes) == [20]


class TestOwnership:
    SHARING = model("""g (x) => (x, same, view, w, folded, folded_view, fresh, twin, part, wide, list)
        <float[3] w = {4, 5, 6}, int64[2] shape = {2, 3}> {
        same = Identity(x)
        view = Flatten(x)
        folded = Neg(w)
        size = Shape(x)
        folded_view = Reshape(folded, size)
        fresh = Neg(x)
        twin = Identity(fresh)
        part = Transpose(fresh)
        wide = Expand(fresh, shape)
        list = SequenceConstruct(x, fresh, fresh, w)
    }""")

    @pytest.mark.parametrize(
        "x",
        [X.copy(), np.tile(X, 2)[3:], np.frombuffer(bytearray(X.tobytes()), np.float32), np.ma.array(X, copy=True)],
        ids=["owner", "view", "buffer", "subclass"],
    )
    def test_results_share_memory_with_nothing(self, x):
        session = Session(self.SHARING)
        arrays = [*arrays_in(session.run({"x": x}).values()), *arrays_in(session.run({"x": x}).values())]
        assert all(array.flags.writeable for array in arrays)
        assert not any(np.shares_memory(*pair) for pair in combinations([x, *arrays], 2))
        assert x.flags.writeable
        assert x.tolist() == X.tolist()

    def test_a_sequence_that_is_given_is_left_alone(self):
        inputs = {"s": [X], "x": X}
        (longer,) = opmatrix.run(model("g (s, x) => (t) { t = SequenceInsert(s, x) }"), inputs).values()
        assert (len(inputs["s"]), len(longer)) == (1, 2)
        assert not any(np.shares_memory(item, X) for item in longer)

    def test_call_returns_neither_an_input_nor_an_attribute(self):
        assert not np.shares_memory(opmatrix.call("Identity", X), X)
        assert not np.shares_memory(opmatrix.call("Constant", attributes={"value": X}), X)


class TestErrors:
    @pytest.mark.parametrize(
        ("inputs", "message"),
        [
            ({"x": X, "y": X[:2]}, r"node 'third' \(Add\): Add-14 cannot compute from float\[3\], float\[2\]"),
            ({"x": X}, r"no value is given for 'y' \(float\[\?\]\)"),
            ({"x": X, "y": X, "Y": X}, r"no input 'Y'\. Did you mean y"),
            ({"x": X, "y": np.float64(X)}, r"takes 'y' \(float\[\?\]\), and was given double\[3\]"),
            ({"x": X, "y": X[None]}, r"takes 'y' \(float\[\?\]\), and was given float\[1, 3\]"),
            ({"x": X, "y": None}, "was given nothing"),
            ({"x": X, "y": object()}, "input 'y' is not a value of an ONNX type"),
            ({"x": X, "y": [[1], [2, 3]]}, "input 'y' is not a value of an ONNX type"),
            ([X, X], "a mapping from names to values, not list"),
        ],
    )
    def test_bad_inputs_after_good_ones(self, inputs, message):
        session = Session(saved(CHAIN))
        session.run({"x": X, "y": X})
        with pytest.raises(OpmatrixError, match=rf"^model\.onnx: .*{message}"):
            session.run(inputs)

    @pytest.mark.parametrize(
        ("node", "message"),
        [
            ("Add(x, i)", "one type for all of T, not float and int64"),
            ("Sin(i)", "int64"),
            ("Add(x)", "needs its input 'B'"),
            ("Softmax<axes = 0>(x)", "no attribute 'axes'. Did you mean axis"),
            ("Softmax<axis = 0.5>(x)", "needs an integer as its attribute 'axis', not 0.5"),
            ("Transpose<perm = 0>(x)", "needs a list of integers as its attribute 'perm'"),
            ("Cast(x)", "needs the attribute 'to'"),
            ("Div(i, i)", "divided by zero"),
            ("Rellu(x)", "Did you mean Relu"),
        ],
    )
    def test_a_bad_node_is_named(self, node, message):
        with pytest.raises(RunError, match=rf"node 'bad' \(\w+\): .*{message}"):
            outputs_of(model(f"g (x, i) => (y) {{ [bad] y = {node} }}"), x=X, i=np.array([0]))

    def test_a_type_that_the_target_does_not_declare_is_refused(self, tmp_path):
        target = acme(tmp_path, "{op: Neg, opset: 13+, types: {T: [float]}}")
        session = Session(model("g (x) => (y) { [flip] y = Neg(x) }"), target=target)
        assert_same(session.run({"x": X})["y"], -X)
        with pytest.raises(RefusedError, match=r"node 'flip' \(Neg\): .*double"):
            session.run({"x": np.float64(X)})

    def test_an_undeclared_output_type_is_refused_at_every_run(self, tmp_path):
        target = acme(tmp_path, "{op: Cast, opset: 24, types: {T1: [float], T2: [float]}}")
        session = Session(model("g (x) => (y) { y = Cast<to = 7>(x) }"), target=target)
        for _ in range(2):
            with pytest.raises(RefusedError, match="int64"):
                session.run({"x": X})


class TestBackend:
    def test_outputs_are_known_by_position_and_by_name(self):
        outputs = opmatrix.backend.run_model(CHAIN, [X, X])
        assert outputs[0].tolist() == outputs["z"].tolist() == [2, 0, 6]

    @pytest.mark.parametrize("text", [np.array(["é"]), np.array(["é".encode()]), np.array(["é".encode()], object)])
    def test_text_in_every_form(self, text):
        node = helper.make_node("StringConcat", ["a", "b"], ["c"])
        assert_same(opmatrix.backend.run_node(node, [text, text]), [np.array(["éé"], object)])

    def test_run_node_keeps_to_the_opset(self):
        node, zeros = helper.make_node("Softmax", ["x"], ["y"]), np.zeros((1, 2, 2), np.float32)
        assert opmatrix.backend.run_node(node, [zeros], opset_version=11)[0].max() == 0.25
        assert opmatrix.backend.run_node(node, [zeros])[0].max() == 0.5

    @pytest.mark.parametrize("inputs", [[X, np.float32(2)], [X, None, np.float32(2)]])
    def test_run_node_with_an_input_left_out(self, inputs):
        node = helper.make_node("Clip", ["x", "", "high"], ["y"])
        assert opmatrix.backend.run_node(node, inputs)[0].tolist() == [1, -2, 2]

    def test_run_node_with_a_lone_array_or_too_many(self):
        node = helper.make_node("Neg", ["x"], ["y"])
        assert_same(opmatrix.backend.run_node(node, X), [-X])
        with pytest.raises(OpmatrixError, match="takes 1 input, and was given 2"):
            opmatrix.backend.run_node(node, [X, X])

    def test_sequences_and_optionals(self):
        text = "g (seq(float[3]) s, optional(float[3]) o) => (n, h) { n = SequenceLength(s) h = OptionalHasElement(o) }"
        prepared = opmatrix.backend.prepare(model(text))
        assert [tuple(prepared.run(inputs)) for inputs in ([[X, X], X], [[], None], [[X]])] == [(2, 1), (0, 0), (1, 0)]


class TestCommand:
    def through_files(self, text, **arrays):
        np.savez("in.npz", **arrays)
        done = cli("run", saved(model(text)), "--input", "in.npz", "-o", "out.npz")
        assert done.status == 0, done.words
        with np.load("out.npz") as archive:
            return dict(archive)

    def test_it_prints_outputs_and_values_in_between(self):
        np.savez("in.npz", x=X, y=X)
        assert "z float[3] 2 0 6" in cli("run", saved(CHAIN), "--input", "in.npz").words
        done = cli("run", "model.onnx", "--input", "in.npz", "--value", "a", "--format", "json")
        assert done.json["outputs"] == [{"name": "a", "type": "float[3]", "value": [-1, 2, -3]}]

    def test_sequences(self):
        text = "g (seq(float[N]) s, float[N] x) => (t) { t = SequenceInsert(s, x) }"
        result = self.through_files(text, x=X, **{"s/0": X[:1], "s/1": X[:2]})
        assert {name: len(array) for name, array in result.items()} == {"t/0": 1, "t/1": 2, "t/2": 3}

    def test_an_empty_sequence_is_an_empty_array(self):
        result = self.through_files("g (seq(float[N]) s) => (n, s) { n = SequenceLength(s) }", s=[])
        assert (result["n"], result["s"].shape) == (0, (0,))

    def test_strings(self):
        result = self.through_files("g (string[2] s) => (t) { t = StringConcat(s, s) }", s=["é", ""])
        assert result["t"].tolist() == ["éé", ""]

    def test_bfloat16(self):
        x = X.astype(dtype_of("bfloat16"))
        assert_same(self.through_files("g (bfloat16[3] x) => (y) { y = Neg(x) }", x=x)["y"].view(x.dtype), -x)

    def test_maps(self):
        text = 'g (float[1, 3] x) => (y) { y = ai.onnx.ml.ZipMap<classlabels_strings = ["a", "b", "c"]>(x) }'
        result = self.through_files(text, x=X[None])
        assert result["y/0/keys"].tolist() == ["a", "b", "c"]
        assert_same(result["y/0/values"], X)
        again = self.through_files("g (seq(map(string, float)) y) => (y) {}", **result)
        assert_same(list(again.values()), list(result.values()))

    @pytest.mark.parametrize(
        ("arrays", "message"),
        [
            ({"x": X, "y": np.array([{}])}, "it holds pickled objects"),
            ({"x": X}, "no value is given for 'y'"),
            ({"arr_0": X}, "no input 'arr_0'"),
            ({"x": X, "y": np.zeros(3, "M8[s]")}, "input 'y' is not a value of an ONNX type"),
            ({"x": X, "y": np.zeros(3, "i2,i2")}, "input 'y' is not a value of an ONNX type"),
            ({"x": X, "y": np.zeros(3, "V4")}, "input 'y' is not a value of an ONNX type"),
        ],
    )
    def test_bad_archives(self, arrays, message, tmp_path):
        np.savez("in.npz", **arrays)
        done = cli("run", saved(CHAIN), "--input", "in.npz", "-o", "out.npz")
        assert (done.status, message in done.words) == (2, True), done.words
        assert not (tmp_path / "out.npz").exists()

    def test_a_file_that_is_no_archive(self):
        np.save("in.npy", X)
        assert "not an .npz archive" in cli("run", saved(CHAIN), "--input", "in.npy").words
        assert "cannot be read" in cli("run", "model.onnx", "--input", "gone.npz").words


def _with_tensors():
    source = model("""g (float[3] x) => (y) <int64[3] shape = {1, 1, 3}, string[1] s = {"1"}> {
        r = Reshape(x, shape)
        c = Conv<pads = [1, 0], auto_pad = "NOTSET">(r, w)
        k = Constant<value = float16[1] {1}>()
        sum = Add(c, sparse)
        a = CastLike(sum, k)
        b = Cast<to = 10>(s)
        y = Add(a, b)
    }""")
    source.graph.initializer.append(numpy_helper.from_array(sample("float", (2, 1, 2)), "w"))
    parts = numpy_helper.from_array(X[:1], "sparse"), numpy_helper.from_array(np.array([1]))
    source.graph.sparse_initializer.append(helper.make_sparse_tensor(*parts, [3]))
    return source


@pytest.mark.parametrize(
    ("source", "inputs"),
    [(NESTED, {"x": X, "n": 3}), (FUNCTIONS, {"x": X}), (_with_tensors(), {"x": X})],
    ids=["control flow", "functions", "tensors"],
)
@settings(max_examples=400)
@given(st.data())
def test_a_damaged_file_runs_or_is_refused_with_a_message(source, inputs, data):
    damaged = bytearray(source.SerializeToString())
    places = st.integers(0, len(damaged) - 1)
    for place, byte in data.draw(st.lists(st.tuples(places, st.integers(0, 255)), min_size=1, max_size=3)):
        damaged[place] = byte
    if data.draw(st.integers(0, 9)) == 9:
        start = data.draw(places)
        del damaged[start : start + data.draw(places)]
    with open("model.onnx", "wb") as file:
        file.write(damaged)
    try:
        session = Session("model.onnx")
        assert session.run(inputs).keys() == set(session.output_names)
    except OpmatrixError as error:
        assert str(error).startswith("model.onnx")


def test_arithmetic_on_sizes_follows_each_run_and_belongs_to_the_caller():
    session = Session(model("g (float[n] x) => (s, twice) { s = Shape(x)\n twice = Add(s, s) }"))
    for length in 3, 3, 5, 3:
        results = list(session.run({"x": np.zeros(length, np.float32)}).values())
        assert [result.tolist() for result in results] == [[length], [2 * length]]
        for result in results:
            result += 1
