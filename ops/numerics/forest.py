"""Decision trees, walked for all samples and trees at once."""

from typing import NamedTuple

import numpy as np

from opmatrix.graph.values import Array

from .lookup import Lookup

# Comparing a feature with a threshold has five outcomes: below, equal, above, a NaN feature, and a NaN threshold.
# A test lists the outcomes for which it holds. The node itself decides for a NaN feature.
_MISSING, _UNORDERED, _OUTCOMES = 3, 4, 5
TESTS = {"<=": (0, 1), "<": (0,), ">=": (1, 2), ">": (2,), "==": (1,), "!=": (0, 2, _UNORDERED), "in": (1,)}
_HOLDS = np.array([[outcome in holds for outcome in range(_OUTCOMES)] for holds in TESTS.values()])
_MEMBERSHIP = list(TESTS).index("in")
_WALKS_AT_ONCE = 1 << 14  # few enough to stay in the processor's cache


class Branches(NamedTuple):
    """An entry for each inner node. Leaves are numbered after the inner nodes."""

    features: Array
    tests: Array  # positions in TESTS
    thresholds: Array
    if_true: Array
    if_false: Array
    missing_is_true: Array


class Votes(NamedTuple):
    """An entry for each weight that a leaf gives to a target. Here, leaves are numbered from 0."""

    leaves: Array
    targets: Array
    weights: Array


class Forest:
    def __init__(
        self, roots: Array, branches: Branches, leaf_count: int, votes: Votes, members: tuple[Array, Array] | None
    ) -> None:
        """`members` pairs nodes that test for membership with the values in their sets."""
        self.tree_count, self._roots = len(roots), roots
        self._first_leaf = inner = len(branches.features)
        if any(len(column) != inner for column in branches) or not np.isin(branches.tests, range(len(TESTS))).all():
            raise ValueError("every node needs a feature, a known mode, a threshold and two children")
        holds = _HOLDS[branches.tests]
        holds[:, _MISSING] = branches.missing_is_true
        children = np.where(holds, branches.if_true[:, None], branches.if_false[:, None])
        if any(((nodes < 0) | (nodes >= inner + leaf_count)).any() for nodes in (children, roots)):
            raise ValueError("a tree refers to a node that does not exist")
        # A leaf leads to itself, so that finished walks need not be set aside at every step.
        self._children = np.concatenate([children.ravel(), np.arange(inner, inner + leaf_count).repeat(_OUTCOMES)])
        self._features = np.pad(branches.features, (0, leaf_count))
        self._thresholds = np.pad(branches.thresholds, (0, leaf_count))
        self._feature_range = self._features.min(initial=0), self._features.max(initial=0)
        self._has_nan_threshold = np.isnan(self._thresholds).any()
        self._is_set = np.pad(branches.tests == _MEMBERSHIP, (0, leaf_count)) if members else None
        if members:
            self._member_values = Lookup(members[1])
            self._member_pairs = Lookup(self._member_values(members[1]) * len(self._features) + members[0])
        self._targets, self._weights = _by_leaf(votes, leaf_count)
        self.target_count = int(votes.targets.max(initial=0)) + 1
        self.has_negative_weight = bool((votes.weights < 0).any())

    def scores(self, samples: Array, target_count: int, combine: np.ufunc) -> Array:
        """Combine the votes by np.add, np.fmin or np.fmax. A target without a vote scores 0."""
        if self._feature_range[0] < 0 or self._feature_range[1] >= samples.shape[1]:
            raise ValueError(f"the trees read a feature outside the input's {samples.shape[1]}")
        if self.target_count > target_count:
            raise ValueError(f"the trees vote for a target outside the {target_count} that there are")
        # The extra column takes the blank votes that fill up the leaves' rows.
        scores = np.full((len(samples), 1 + target_count), 0.0 if combine is np.add else np.nan)
        rows_at_once = min(max(len(samples), 1), 1024)
        trees_at_once = max(_WALKS_AT_ONCE // rows_at_once, 1)
        for row in range(0, len(samples), rows_at_once):
            block = np.ascontiguousarray(samples[row : row + rows_at_once])
            starts = (row + np.arange(len(block)))[:, None] * scores.shape[1]
            for tree in range(0, self.tree_count, trees_at_once):
                leaves = self._walk(block, self._roots[tree : tree + trees_at_once])
                places = self._targets.take(leaves, axis=0) + starts
                combine.at(scores.reshape(-1), places.ravel(), self._weights.take(leaves, axis=0).ravel())
        scores = scores[:, 1:]
        return scores if combine is np.add else np.where(np.isnan(scores), 0, scores)

    def _walk(self, samples: Array, roots: Array) -> Array:
        """Return the leaf that each tree reaches for each sample."""
        reached = nodes = roots.repeat(len(samples))
        starts = np.tile(np.arange(len(samples)) * samples.shape[1], len(roots))
        walks = np.arange(len(nodes))
        has_missing = np.isnan(samples).any()
        for _ in range(self._first_leaf + 1):
            going = nodes < self._first_leaf
            if 2 * np.count_nonzero(going) <= len(nodes):
                reached[walks] = nodes
                if not (kept := np.flatnonzero(going)).size:
                    return reached.reshape(len(roots), len(samples)) - self._first_leaf
                nodes, starts, walks = nodes[kept], starts[kept], walks[kept]
            values, thresholds = samples.take(self._features.take(nodes) + starts), self._thresholds.take(nodes)
            outcomes = (values >= thresholds).view(np.uint8) + (values > thresholds).view(np.uint8)
            if self._has_nan_threshold:
                outcomes[np.isnan(thresholds)] = _UNORDERED
            if self._is_set is not None:
                asked = np.flatnonzero(self._is_set[nodes])
                pairs = self._member_values(values[asked]) * len(self._features) + nodes[asked]
                outcomes[asked] = self._member_pairs(pairs) >= 0
            if has_missing:
                outcomes[np.isnan(values)] = _MISSING
            nodes = self._children.take(nodes * _OUTCOMES + outcomes)
        raise ValueError("a tree has a cycle")


def _by_leaf(votes: Votes, leaf_count: int) -> tuple[Array, Array]:
    """Return a row for each leaf of its targets, counted from 1, and of its weights."""
    if not len(votes.leaves) == len(votes.targets) == len(votes.weights) or (votes.targets < 0).any():
        raise ValueError("every vote needs a leaf, a target that is not negative, and a weight")
    order = votes.leaves.argsort(kind="stable")
    leaves = votes.leaves[order]
    columns = np.arange(len(leaves)) - leaves.searchsorted(leaves)
    shape = leaf_count, columns.max(initial=0) + 1
    targets, weights = np.zeros(shape, np.intp), np.zeros(shape)
    targets[leaves, columns], weights[leaves, columns] = votes.targets[order] + 1, votes.weights[order]
    return targets, weights
