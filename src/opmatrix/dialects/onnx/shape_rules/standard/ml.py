"""The operators of ai.onnx.ml."""

from collections.abc import Sequence

from .....graph.operands import Operands, ShapeRule
from .checks import require_at_least, require_at_most, require_choice

_FLOATS = ("tensor(float)", "tensor(double)")


def _the_one_of(node: Operands, *names: str) -> str:
    given = [name for name in names if node.attribute(name)]
    if len(given) != 1:
        node.refuse("invalid-value", f"exactly one of {' and '.join(names)} must be given")
    return given[0]


def _require_same_length(node: Operands, first: str, *others: str) -> None:
    for name in others:
        node.require_length(name, len(node.attribute(first, ())))


def _array_feature_extractor(node: Operands) -> None:
    node.require_rank("X", at_least=1)
    for index in node.ints("Y") or ():
        require_at_most(node, index, node.dim("X", -1) - 1, "an index in Y", "Y", "X")


def _cast_map(node: Operands) -> None:
    if node.attribute("map_form") == "SPARSE":
        require_at_least(node, 1, "max_map")


def _dict_vectorizer(node: Operands) -> None:
    key = (node.type(0) or "").removeprefix("map(").partition(",")[0]
    if key and f"{key}_vocabulary" not in node.attributes:
        node.refuse("invalid-value", f"a map with {key} keys needs the attribute {key}_vocabulary")


def _feature_vectorizer(node: Operands) -> None:
    count = len(node.attribute("inputdimensions", ()))
    node.require_equal(count, len(node.inputs), "the length of inputdimensions and the number of inputs")
    require_at_least(node, 0, "inputdimensions")
    for position in range(count):
        node.require_rank(position, at_least=1)


def _imputer(node: Operands) -> None:
    given = _the_one_of(node, "imputed_value_floats", "imputed_value_int64s")
    if (type_ := node.type(0)) and (type_ in _FLOATS) != (given == "imputed_value_floats"):
        node.refuse("invalid-value", f"{given} cannot fill a {type_}")
    node.require_rank(0, at_least=1)


def _label_encoder(node: Operands) -> None:
    lists = [f"{role}_{kind}" for role in ("keys", "values") for kind in ("floats", "int64s", "strings")]
    if len(given := [name for name in lists if name in node.attributes]) == 2:
        _require_same_length(node, *given)
    for role in ("keys", "values") if node.version >= 4 else ():
        if sum(name.startswith(role) for name in node.attributes) != 1:
            node.refuse("invalid-value", f"exactly one attribute must give the {role}")


def _normalizer(node: Operands) -> None:
    require_choice(node, "norm", "MAX", "L1", "L2")
    node.require_rank(0, 1, 2)


def _scaler(node: Operands) -> None:
    node.require_rank(0, at_least=1)
    scales, offsets = len(node.attribute("scale", ())), len(node.attribute("offset", ()))
    node.require_equal(scales, offsets, "the lengths of scale and offset")
    if scales != 1:
        features = node.dim(0, 0 if node.rank(0) == 1 else 1)
        node.require_equal(scales, features, "the length of scale and the number of features", 0)


def _svm_classifier(node: Operands) -> None:
    if not (node.attribute("classlabels_ints") or node.attribute("classlabels_strings")):
        node.refuse("invalid-value", "classlabels_ints or classlabels_strings must be given")
    first, second = (len(node.attribute(name, ())) for name in ("prob_a", "prob_b"))
    node.require_equal(first, second, "the lengths of prob_a and prob_b")


def _svm_regressor(node: Operands) -> None:
    node.require_rank(0, 1, 2)
    supports = node.attribute("n_supports", 0)
    features = len(node.attribute("support_vectors", ())) // supports if supports > 0 else None
    if features := features or len(node.attribute("coefficients", ())):
        node.require_equal(node.dim(0, -1), features, "the input's features and the model's", 0)


def _tree_ensemble(node: Operands) -> None:
    require_choice(node, "post_transform", *range(5))
    require_choice(node, "aggregate_function", *range(4))
    node.require_rank(0, 2)
    require_at_least(node, 1, "n_targets")
    fields = ("featureids", "truenodeids", "falsenodeids", "trueleafs", "falseleafs", "missing_value_tracks_true")
    _require_same_length(node, *(f"nodes_{name}" for name in fields))
    _require_features(node, node.attribute("nodes_featureids"))


def _old_tree_ensemble(node: Operands) -> None:
    fields = [f"nodes_{name}" for name in ("treeids", "nodeids", "featureids", "modes", "truenodeids", "falsenodeids")]
    role = "target" if node.op.endswith("Regressor") else "class"
    _require_same_length(node, *fields, "nodes_values")
    _require_same_length(node, *(f"{role}_{name}" for name in ("ids", "treeids", "nodeids", "weights")))
    require_at_least(node, 1, "n_targets")
    rows = list(zip(*(node.attribute(name, ()) for name in fields), strict=False))
    known = {(tree, number) for tree, number, *_ in rows}
    if len(known) < len(rows):
        node.refuse("invalid-value", "two nodes of one tree have the same id")
    branches = [row for row in rows if row[3] != "LEAF"]
    for tree, number, _, _, *children in branches:
        for child in children:
            if child == number or (tree, child) not in known:
                node.refuse("invalid-value", f"node {number} of tree {tree} leads to {child}, which is no other node")
    _require_features(node, [row[2] for row in branches])


def _require_features(node: Operands, features: Sequence[int]) -> None:
    node.require_rank(0, 1, 2)
    if features:
        require_at_most(node, max(features), node.dim(0, -1) - 1, "the last feature that a tree reads", 0)


def _zip_map(node: Operands) -> None:
    node.require_rank(0, 1, 2)
    labels = node.attribute(_the_one_of(node, "classlabels_int64s", "classlabels_strings"))
    node.require_equal(len(labels), node.dim(0, -1), "the numbers of labels and of scores", 0)


RULES: dict[str, ShapeRule] = {
    "ArrayFeatureExtractor": _array_feature_extractor,
    "CastMap": _cast_map,
    "DictVectorizer": _dict_vectorizer,
    "FeatureVectorizer": _feature_vectorizer,
    "Imputer": _imputer,
    "LabelEncoder": _label_encoder,
    "Normalizer": _normalizer,
    "Scaler": _scaler,
    "SVMClassifier": _svm_classifier,
    "SVMRegressor": _svm_regressor,
    "TreeEnsemble": _tree_ensemble,
    "TreeEnsembleClassifier": _old_tree_ensemble,
    "TreeEnsembleRegressor": _old_tree_ensemble,
    "ZipMap": _zip_map,
}
