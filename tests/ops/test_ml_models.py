import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import opmatrix
from oracle import assert_agrees, assert_same, sample

ML = "ai.onnx.ml"
CLOSE = {"domain": ML, "rtol": 1e-4, "atol": 1e-5}
SEEDS = st.integers(0, 1000)
TRANSFORMS = st.sampled_from(["NONE", "SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO"])
TYPES = st.sampled_from(["float", "double", "int32", "int64"])
KERNELS = st.sampled_from(["LINEAR", "POLY", "RBF", "SIGMOID"])
MODES = ["BRANCH_LEQ", "BRANCH_LT", "BRANCH_GTE", "BRANCH_GT", "BRANCH_EQ", "BRANCH_NEQ"]


def call(op, *inputs, opset=None, **attributes):
    return opmatrix.call(op, *inputs, opset=opset, domain=ML, attributes=attributes)


def floats(count, seed):
    return sample("float", (count,), seed).tolist()


@given(TYPES, st.integers(2, 4), TRANSFORMS, SEEDS)
def test_linear_models(type_, rows, transform, seed):
    model = {"coefficients": floats(3 * rows, seed), "intercepts": floats(rows, 1), "post_transform": transform}
    labels = {"classlabels_strings": list("wxyz")[:rows]} if seed % 2 else {"classlabels_ints": [7, 3, 9, 1][:rows]}
    assert_agrees("LinearClassifier", sample(type_, (5, 3)), opset=1, outputs=2, **model, **labels, **CLOSE)
    assert_agrees("LinearRegressor", sample("float", (5, 3)), opset=1, targets=rows, **model, **CLOSE)


@pytest.mark.parametrize("transform", ["NONE", "LOGISTIC"])
def test_two_classes_from_one_linear_score(transform):
    model = {"coefficients": [1.0], "intercepts": [0.0], "classlabels_ints": [4, 6], "post_transform": transform}
    assert_agrees("LinearClassifier", np.float32([[0.25], [-1]]), opset=1, outputs=2, **model, **CLOSE)


@pytest.mark.parametrize("op", ["LinearRegressor", "SVMRegressor"])
def test_a_lone_score_is_transformed(op):
    # onnxruntime skips the transform.
    assert call(op, [[0.0]], coefficients=[1.0], post_transform="LOGISTIC").tolist() == [[0.5]]


def test_probit_is_the_normal_quantile():
    # onnxruntime's approximation is off in the third digit.
    data = np.array([[0.975], [0.5], [0], [2]])
    scores = call("LinearRegressor", data, coefficients=[1.0], post_transform="PROBIT")
    assert_same(scores, np.float32([[1.959964], [0], [-np.inf], [np.nan]]), 1e-6)


@given(KERNELS, st.sampled_from([0, 4]), st.integers(0, 1), SEEDS)
def test_svm_regressor(kernel, vectors, one_class, seed):
    model = {"coefficients": floats(vectors or 3, seed), "rho": [0.2], "n_supports": vectors, "one_class": one_class}
    model |= {"kernel_type": kernel, "kernel_params": [0.3, 0.5, 3.0], "support_vectors": floats(12, 1)}
    assert_agrees("SVMRegressor", sample("float", (5, 3)), opset=1, **model, **CLOSE)


@given(KERNELS, st.integers(2, 4), st.booleans(), SEEDS)
def test_svm_classifier(kernel, classes, calibrated, seed):
    per_class, pairs = [2, 1, 3, 2][:classes], classes * (classes - 1) // 2
    model = {"vectors_per_class": per_class, "support_vectors": floats(3 * sum(per_class), seed)}
    model |= {"coefficients": floats((classes - 1) * sum(per_class), 1), "rho": floats(pairs, 2)}
    model |= {"kernel_type": kernel, "kernel_params": [0.3, 0.5, 2.0], "classlabels_ints": [7, 3, 9, 1][:classes]}
    model |= {"prob_a": floats(pairs, 3), "prob_b": floats(pairs, 4)} if calibrated else {}
    assert_agrees("SVMClassifier", sample("float", (6, 3), 5), opset=1, outputs=2, **model, **CLOSE)


def test_svm_classifier_without_support_vectors():
    model = {"coefficients": floats(9, 1), "rho": [0.5], "classlabels_strings": list("abc"), "kernel_params": [0.0] * 3}
    assert_agrees("SVMClassifier", sample("int32", (6, 3)), opset=1, outputs=2, **model, **CLOSE)


def listed_trees(prefix, targets, seed, modes=MODES, lowest=-1.0):
    """Return the attributes of three random trees, in which each leaf votes for all the targets."""
    rng, nodes, votes = np.random.default_rng(seed), [], []
    for tree in range(3):
        size = 1
        for node in range(99):
            if node == size:
                break
            if size < 14 and rng.random() < 0.7:
                test = str(rng.choice(modes)), int(rng.integers(3)), float(rng.integers(-2, 3))
                nodes.append((tree, node, *test, size, size + 1, int(rng.integers(2))))
                size += 2
            else:
                nodes.append((tree, node, "LEAF", 0, 0.0, 0, 0, 0))
                votes += [(tree, node, target, rng.uniform(lowest, 0.33)) for target in targets]
    names = "treeids nodeids modes featureids values truenodeids falsenodeids missing_value_tracks_true"
    columns = [f"nodes_{name}" for name in names.split()]
    columns += [f"{prefix}_{name}" for name in ("treeids", "nodeids", "ids", "weights")]
    return dict(zip(columns, [*zip(*nodes, strict=True), *zip(*votes, strict=True)], strict=True))


def features(type_, rows=20):
    return (sample("int64", (rows, 3)) // 4).astype(sample(type_, ()).dtype)


@given(st.sampled_from(["SUM", "AVERAGE", "MIN", "MAX"]), TRANSFORMS, st.sampled_from([1, 3]), SEEDS)
def test_tree_regressor(function, transform, opset, seed):
    model = listed_trees("target", [2, 0, 1] if seed % 2 else [2, 0], seed) | {
        "aggregate_function": function,
        "post_transform": transform,
    }
    model |= {"base_values": floats(3, 1)} if seed % 2 else {}
    assert_agrees("TreeEnsembleRegressor", features("float"), opset=opset, n_targets=3, **model, **CLOSE)


@given(TYPES, TRANSFORMS, SEEDS)
def test_tree_classifier(type_, transform, seed):
    model = listed_trees("class", range(3), seed) | {"post_transform": transform, "base_values": floats(3, 1)}
    assert_agrees(
        "TreeEnsembleClassifier", features(type_), opset=3, outputs=2, classlabels_strings=list("abc"), **model, **CLOSE
    )


@pytest.mark.parametrize(("lowest", "transform"), [(0.0, "NONE"), (-0.4, "NONE"), (-0.4, "LOGISTIC")])
@pytest.mark.parametrize("base", [{}, {"base_values": [0.1]}])
def test_two_classes_from_one_score(lowest, transform, base):
    model = listed_trees("class", [0], 1, lowest=lowest) | {"post_transform": transform, "classlabels_int64s": [4, 6]}
    assert_agrees("TreeEnsembleClassifier", features("float"), opset=1, outputs=2, **model, **base, **CLOSE)


def test_base_values_count_for_every_target():
    # onnxruntime leaves out that of a target without votes.
    model = listed_trees("target", [0], 1) | {"n_targets": 2, "base_values": [0.0, 5.0]}
    assert call("TreeEnsembleRegressor", features("float", 1), **model)[0, 1] == 5


def test_two_classes_that_both_have_votes():
    # onnxruntime returns 0 or 1 for the label here, and with base values drops the second class's votes.
    model = listed_trees("class", [0, 1], 1) | {"classlabels_int64s": [4, 6], "base_values": [0.1, 0.2]}
    labels, scores = call("TreeEnsembleClassifier", features("float"), **model)
    sums = call("TreeEnsembleRegressor", features("float"), **listed_trees("target", [0, 1], 1))
    assert_same(scores, sums + np.float32([0.1, 0.2]), atol=1e-6)
    assert_same(labels, np.where(scores[:, 1] > scores[:, 0], 6, 4))


def test_missing_values_in_many_samples():
    data = features("double", 2500)
    data[data == 2] = np.nan
    model = listed_trees("target", [0], 3, MODES[:5]) | {"n_targets": 1}
    for name in ("nodes_values", "target_weights"):
        model[f"{name}_as_tensor"] = np.array(model.pop(name))
    (scores,) = assert_agrees("TreeEnsembleRegressor", data, opset=3, **model, **CLOSE)
    assert_same(call("TreeEnsembleRegressor", data, opset=5, **model), scores)
    assert call("TreeEnsembleRegressor", data[:0], **model).shape == (0, 1)


def stump(mode, dtype=np.float32, **changes):
    """Return a TreeEnsemble that scores 1 if its one test holds, and otherwise 0."""
    model = {"tree_roots": [0], "nodes_featureids": [0], "nodes_modes": np.uint8([mode]), "n_targets": 1}
    model |= {"nodes_truenodeids": [1], "nodes_trueleafs": [1], "nodes_falsenodeids": [0], "nodes_falseleafs": [1]}
    model |= {"nodes_splits": np.array([2], dtype), "leaf_targetids": [0, 0], "leaf_weights": np.array([0, 1], dtype)}
    return model | changes


@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64])
@pytest.mark.parametrize(("mode", "expected"), list(enumerate(["110", "100", "011", "001", "010", "101", "101"])))
@pytest.mark.parametrize("missing", [0, 1])
def test_every_mode(dtype, mode, expected, missing):
    # A NaN goes where the node says. onnxruntime always takes it as unequal.
    model = stump(mode, dtype, nodes_missing_value_tracks_true=[missing])
    model |= {"membership_values": np.array([3, 1, np.nan], dtype)} if mode == 6 else {}
    scores = call("TreeEnsemble", np.array([[1], [2], [3], [np.nan]], dtype), **model)
    assert_same(scores[:, 0], np.array([*map(int, expected), missing], dtype))


@pytest.mark.parametrize("function", range(4))
@pytest.mark.parametrize("transform", [0, 3])
def test_tree_ensemble(function, transform):
    model = {"tree_roots": [0, 2], "nodes_featureids": [0, 1, 2], "nodes_modes": np.uint8([6, 0, 6]), "n_targets": 2}
    model |= {"nodes_truenodeids": [1, 1, 3], "nodes_trueleafs": [0, 1, 1], "nodes_splits": np.zeros(3)}
    model |= {"nodes_falsenodeids": [0, 2, 4], "nodes_falseleafs": [1, 1, 1], "leaf_targetids": [0, 1, 0, 1, 0]}
    model |= {"leaf_weights": sample("double", (5,)), "membership_values": np.array([1, -1, np.nan, 0, 2, np.nan])}
    model |= {"aggregate_function": function, "post_transform": transform}
    assert_agrees("TreeEnsemble", features("double"), opset=5, **model, **CLOSE)


@pytest.mark.parametrize(("code", "expected"), [(1, 1.0), (2, 0.5)])
def test_transform_1_is_softmax_and_2_is_logistic(code, expected):
    # onnxruntime has the two the other way round.
    assert call("TreeEnsemble", np.float32([[3]]), **stump(0, post_transform=code)).item() == expected


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"nodes_trueleafs": [0], "nodes_truenodeids": [0]}, "has a cycle"),
        ({"nodes_truenodeids": [2]}, "does not exist"),
        ({"nodes_featureids": [1]}, "a feature outside"),
        ({"leaf_targetids": [0, 1]}, "a target outside"),
        ({"nodes_modes": np.uint8([6])}, "must hold 1 sets"),
        ({"nodes_modes": np.uint8([7])}, "a known mode"),
    ],
)
def test_a_broken_tree_is_an_error(changes, cause):
    with pytest.raises(opmatrix.RunError, match=cause):
        call("TreeEnsemble", np.float32([[1], [1]]), **stump(0, **changes))
