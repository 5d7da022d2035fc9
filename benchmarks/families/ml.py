"""Classical machine learning, on 1,000 samples of 20 features."""

import numpy as np


def forest(rng, trees, depth):
    size, inner = 2 ** (depth + 1) - 1, 2**depth - 1
    tree, node = np.divmod(np.arange(trees * size), size)
    is_leaf = node >= inner
    columns = {
        "nodes_treeids": tree,
        "nodes_nodeids": node,
        "nodes_modes": np.where(is_leaf, "LEAF", "BRANCH_LEQ"),
        "nodes_featureids": rng.integers(0, 20, len(node)),
        "nodes_values": rng.standard_normal(len(node), np.float32),
        "nodes_truenodeids": np.where(is_leaf, 0, 2 * node + 1),
        "nodes_falsenodeids": np.where(is_leaf, 0, 2 * node + 2),
        "nodes_missing_value_tracks_true": 0 * node,
        "target_treeids": tree[is_leaf],
        "target_nodeids": node[is_leaf],
        "target_ids": 0 * node[is_leaf],
        "target_weights": rng.standard_normal(is_leaf.sum(), np.float32),
    }
    return {name: tuple(column.tolist()) for name, column in columns.items()} | {"n_targets": 1}


def cases():
    rng = np.random.default_rng(0)

    def floats(count):
        return tuple(rng.standard_normal(count, np.float32).tolist())

    samples, codes = rng.standard_normal((1000, 20), np.float32), rng.integers(0, 100, 1000)
    names, labels = tuple(f"class {number}" for number in range(100)), {"classlabels_ints": (0, 1, 2)}
    linear = {"coefficients": floats(60), "intercepts": floats(3), "post_transform": "SOFTMAX", **labels}
    svm = {"kernel_type": "RBF", "kernel_params": (0.05, 0.0, 3.0), "vectors_per_class": (50, 50, 50), **labels}
    svm |= {"support_vectors": floats(3000), "coefficients": floats(300), "rho": floats(3)}
    encoding = {"keys_strings": names, "values_int64s": tuple(range(100))}
    for label, op, data, attributes, outputs in [
        ("50 trees of depth 6", "TreeEnsembleRegressor", samples, forest(rng, 50, 6), 1),
        ("3 classes", "LinearClassifier", samples, linear, 2),
        ("150 vectors", "SVMClassifier", samples, svm, 2),
        ("20 features", "Scaler", samples, {"offset": floats(20), "scale": floats(20)}, 1),
        ("L2", "Normalizer", samples, {"norm": "L2"}, 1),
        ("20 features", "Binarizer", samples, {}, 1),
        ("NaN", "Imputer", samples, {"replaced_value_float": np.nan, "imputed_value_floats": floats(20)}, 1),
        ("100 strings", "LabelEncoder", np.array(names, object)[codes], encoding, 1),
        ("100 categories", "OneHotEncoder", codes, {"cats_int64s": tuple(range(100))}, 1),
        ("20 classes", "ZipMap", samples, {"classlabels_strings": names[:20]}, 1),
    ]:
        yield f"{op}, {label}", op, "ai.onnx.ml", 3, [data], attributes, outputs
