"""Ensembles of decision trees. The nodes' hit rates are hints for speed, with no bearing on the result."""

from collections.abc import Sequence

import numpy as np

from opmatrix.graph.values import Array

from ..attributes import remembered
from ..numerics.conversion import convert
from ..numerics.forest import Branches, Forest, Votes
from ..numerics.lookup import Lookup
from ..registration import ML, kernel
from .scores import TRANSFORMS, as_samples, both_classes, class_labels, output_scores, transformed

Ints = Sequence[int]
Floats = Sequence[float]

# Both are in the order of TreeEnsemble's codes, which for the modes is also that of the forest's tests.
_MODES = ("BRANCH_LEQ", "BRANCH_LT", "BRANCH_GTE", "BRANCH_GT", "BRANCH_EQ", "BRANCH_NEQ", "BRANCH_MEMBER")
_AGGREGATES: dict[str, np.ufunc] = {"AVERAGE": np.add, "SUM": np.add, "MIN": np.fmin, "MAX": np.fmax}


@kernel("TreeEnsemble", "5+", domain=ML)
def tree_ensemble(
    features: Array,
    *,
    leaf_targetids: Ints,
    leaf_weights: Array,
    nodes_falseleafs: Ints,
    nodes_falsenodeids: Ints,
    nodes_featureids: Ints,
    nodes_modes: Array,
    nodes_splits: Array,
    nodes_trueleafs: Ints,
    nodes_truenodeids: Ints,
    tree_roots: Ints,
    aggregate_function: int = 1,
    membership_values: Array | None = None,
    n_targets: int | None = None,
    nodes_hitrates: Array | None = None,
    nodes_missing_value_tracks_true: Ints = (),
    post_transform: int = 0,
) -> Array:
    if aggregate_function not in range(len(_AGGREGATES)) or post_transform not in range(len(TRANSFORMS)):
        raise ValueError("aggregate_function is from 0 to 3, and post_transform from 0 to 4")
    forest = _indexed_forest(
        tree_roots, nodes_modes, nodes_featureids, nodes_splits, membership_values, nodes_missing_value_tracks_true,
        nodes_truenodeids, nodes_trueleafs, nodes_falsenodeids, nodes_falseleafs, leaf_targetids, leaf_weights,
    )  # fmt: skip
    scores = _aggregated(forest, features, n_targets, list(_AGGREGATES)[aggregate_function])
    return convert(transformed(scores, TRANSFORMS[post_transform]), features.dtype)


@kernel("TreeEnsembleRegressor", "1+", domain=ML)
def tree_ensemble_regressor(
    features: Array,
    *,
    aggregate_function: str = "SUM",
    base_values: Floats = (),
    base_values_as_tensor: Array | None = None,
    n_targets: int | None = None,
    nodes_falsenodeids: Ints = (),
    nodes_featureids: Ints = (),
    nodes_hitrates: Floats = (),
    nodes_hitrates_as_tensor: Array | None = None,
    nodes_missing_value_tracks_true: Ints = (),
    nodes_modes: Sequence[str] = (),
    nodes_nodeids: Ints = (),
    nodes_treeids: Ints = (),
    nodes_truenodeids: Ints = (),
    nodes_values: Floats = (),
    nodes_values_as_tensor: Array | None = None,
    post_transform: str = "NONE",
    target_ids: Ints = (),
    target_nodeids: Ints = (),
    target_treeids: Ints = (),
    target_weights: Floats = (),
    target_weights_as_tensor: Array | None = None,
) -> Array:
    forest = _listed_forest(
        nodes_treeids, nodes_nodeids, nodes_modes, nodes_featureids, _either(nodes_values, nodes_values_as_tensor),
        nodes_truenodeids, nodes_falsenodeids, nodes_missing_value_tracks_true,
        target_treeids, target_nodeids, target_ids, _either(target_weights, target_weights_as_tensor),
    )  # fmt: skip
    base = _floats(_either(base_values, base_values_as_tensor))
    scores = _aggregated(forest, features, n_targets, aggregate_function)
    return output_scores(_with_base(scores, base), post_transform)


@kernel("TreeEnsembleClassifier", "1+", domain=ML)
def tree_ensemble_classifier(
    features: Array,
    *,
    base_values: Floats = (),
    base_values_as_tensor: Array | None = None,
    class_ids: Ints = (),
    class_nodeids: Ints = (),
    class_treeids: Ints = (),
    class_weights: Floats = (),
    class_weights_as_tensor: Array | None = None,
    classlabels_int64s: Ints = (),
    classlabels_strings: Sequence[str] = (),
    nodes_falsenodeids: Ints = (),
    nodes_featureids: Ints = (),
    nodes_hitrates: Floats = (),
    nodes_hitrates_as_tensor: Array | None = None,
    nodes_missing_value_tracks_true: Ints = (),
    nodes_modes: Sequence[str] = (),
    nodes_nodeids: Ints = (),
    nodes_treeids: Ints = (),
    nodes_truenodeids: Ints = (),
    nodes_values: Floats = (),
    nodes_values_as_tensor: Array | None = None,
    post_transform: str = "NONE",
) -> tuple[Array, Array]:
    """For two classes, converters put the second one's score in class 0: a probability unless a weight is negative."""
    forest = _listed_forest(
        nodes_treeids, nodes_nodeids, nodes_modes, nodes_featureids, _either(nodes_values, nodes_values_as_tensor),
        nodes_truenodeids, nodes_falsenodeids, nodes_missing_value_tracks_true,
        class_treeids, class_nodeids, class_ids, _either(class_weights, class_weights_as_tensor),
    )  # fmt: skip
    base = _floats(_either(base_values, base_values_as_tensor))
    labels = class_labels(classlabels_int64s, classlabels_strings)
    if len(labels) == 2 and forest.target_count == 1 and len(base) < 2:
        score = _with_base(_aggregated(forest, features, 1, "SUM"), base)
        is_probability = post_transform in ("NONE", "PROBIT") and not forest.has_negative_weight
        scores = both_classes(score, is_probability=is_probability)
    else:
        scores = _with_base(_aggregated(forest, features, len(labels), "SUM"), base)
    return labels.take(scores.argmax(axis=1)), output_scores(scores, post_transform)


def _aggregated(forest: Forest, features: Array, target_count: int | None, function: str) -> Array:
    if function not in _AGGREGATES:
        raise ValueError(f"aggregate_function is one of {', '.join(_AGGREGATES)}, not '{function}'")
    count = forest.target_count if target_count is None else target_count
    scores = forest.scores(as_samples(features), count, _AGGREGATES[function])
    return scores / forest.tree_count if function == "AVERAGE" else scores


def _with_base(scores: Array, base: Array) -> Array:
    if len(base) not in (0, scores.shape[1]):
        raise ValueError(f"there are {len(base)} base values for {scores.shape[1]} scores")
    return scores + base if len(base) else scores


@remembered
def _indexed_forest(
    roots: Ints,
    modes: Array,
    features: Ints,
    splits: Array,
    sets: Array | None,
    missing_is_true: Ints,
    if_true: Ints,
    true_is_leaf: Ints,
    if_false: Ints,
    false_is_leaf: Ints,
    targets: Ints,
    weights: Array,
) -> Forest:
    """Inner nodes and leaves are listed apart, and are known by their positions."""
    children, is_leaf = np.array([if_true, if_false], np.intp), np.array([true_is_leaf, false_is_leaf], bool)
    if ((children < 0) | (children >= np.where(is_leaf, len(weights), len(modes)))).any():
        raise ValueError("a tree refers to a node that does not exist")
    children += is_leaf * len(modes)
    missing = _integers(missing_is_true) if missing_is_true else np.zeros(len(modes), bool)
    branches = Branches(_integers(features), modes, _floats(splits), children[0], children[1], missing)
    members = None
    if (owners := np.flatnonzero(modes == _MODES.index("BRANCH_MEMBER"))).size:
        values = _floats(_either((), sets))
        ends = np.isnan(values)  # a NaN closes each set, though the last may go without
        if not len(values) or ends[:-1].sum() + 1 != len(owners):
            raise ValueError(f"membership_values must hold {len(owners)} sets")
        members = owners[ends.cumsum()[~ends]], values[~ends]
    votes = Votes(np.arange(len(weights)), _integers(targets), _floats(weights))
    return Forest(_integers(roots), branches, len(weights), votes, members)


@remembered
def _listed_forest(
    trees: Ints,
    ids: Ints,
    modes: Sequence[str],
    features: Ints,
    thresholds: Floats | Array,
    if_true: Ints,
    if_false: Ints,
    missing_is_true: Ints,
    vote_trees: Ints,
    vote_ids: Ints,
    targets: Ints,
    weights: Floats | Array,
) -> Forest:
    """Inner nodes and leaves share one list, and are known by a tree and an id. A tree's root is no node's child."""
    if {len(column) for column in (trees, modes, features, thresholds, if_true, if_false)} != {len(ids)}:
        raise ValueError("the nodes_ attributes must be equally long")
    tests = Lookup(np.array([*_MODES[:-1], "LEAF"], object))(np.array(modes, object))
    is_leaf = tests == len(_MODES) - 1
    inner, order = np.flatnonzero(~is_leaf), is_leaf.argsort(kind="stable")
    tree_of = _integers(trees) << 32
    numbered = Lookup((tree_of + _integers(ids))[order])
    true, false = (numbered((tree_of + _integers(children))[inner]) for children in (if_true, if_false))
    missing = _integers(missing_is_true)[inner] if missing_is_true else np.zeros(len(inner), bool)
    branches = Branches(_integers(features)[inner], tests[inner], _floats(thresholds)[inner], true, false, missing)
    leaves = numbered((_integers(vote_trees) << 32) + _integers(vote_ids)) - len(inner)
    if (leaves < 0).any() or (true < 0).any() or (false < 0).any():
        raise ValueError("a vote or a node refers to a leaf or a node that does not exist")
    is_root = np.ones(len(ids), bool)
    is_root[true] = is_root[false] = False
    # Should a tree have nodes that nothing leads to, the first listed is its root.
    candidates = np.sort(order[is_root])
    firsts = candidates[np.unique(tree_of[candidates], return_index=True)[1]]
    if len(firsts) != len(np.unique(tree_of)):
        raise ValueError("a tree has a cycle")
    votes = Votes(leaves, _integers(targets), _floats(weights))
    return Forest(order.argsort()[firsts], branches, len(ids) - len(inner), votes, None)


def _either(listed: Floats, tensor: Array | None) -> Floats | Array:
    return listed if tensor is None else tensor


def _integers(values: Ints) -> Array:
    return np.fromiter(values, np.int64, len(values))


def _floats(values: Floats | Array) -> Array:
    if isinstance(values, np.ndarray):
        return values.astype(np.result_type(values, np.float32)).reshape(-1)
    return np.fromiter(values, np.float32, len(values))
