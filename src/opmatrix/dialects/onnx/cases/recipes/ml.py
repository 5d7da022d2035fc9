"""The classical machine learning of ai.onnx.ml."""

from collections.abc import Sequence

import numpy as np

from .....trials.forms import (
    CaseContext,
    Form,
    Recipes,
    Test,
    form,
    holds,
    is_float,
    is_integer,
    lacks,
    literal,
    positive,
    typed,
)

_ROWS = (5, 2)
_TRANSFORMS = ["SOFTMAX", "LOGISTIC", "SOFTMAX_ZERO"]
_KERNELS = ["LINEAR", "POLY", "RBF", "SIGMOID"]
_COMPARISONS = ["LEQ", "LT", "GTE", "GT", "EQ", "NEQ"]
_SUFFIXES = {"string": "strings", "int64": "int64s", "float": "floats"}
_SUPPORT = {"support_vectors": [1, 0.5, -1, 2, 0.25, -2], "kernel_params": [0.25, 1, 2]}


def _keys(context: CaseContext) -> Sequence[object]:
    return ["1", "2", "4"] if context.type_of("X").startswith("map(string") else [1, 2, 4]


def _map(context: CaseContext) -> dict[object, object]:
    return dict(zip(_keys(context), literal([3, 7, 5], context.dtype("X")), strict=True))


def _keyed_by(element: str) -> Test:
    return lambda context: any(f"map({element}," in type_ for type_ in context.types.values())


def _listed(element: str, values: list[int]) -> Sequence[object]:
    return list(map(str, values)) if element == "string" else values


def _labelled(forms: Sequence[Form], integers: str) -> list[Form]:
    return [
        *(each.but(**{integers: [10, 20, 30]}).when(holds("T2", "int64")) for each in forms),
        *(each.but(classlabels_strings=["a", "b", "c"]).when(holds("T2", "string")) for each in forms),
    ]


def _trees(prefix: str, comparison: str = "LEQ") -> Form:
    """Two trees of one branch each, with a weight for each of three targets at every leaf."""
    leaves = {
        "treeids": [0] * 6 + [1] * 6,
        "nodeids": [1, 1, 1, 2, 2, 2] * 2,
        "ids": [0, 1, 2] * 4,
        "weights": [0.5, 0.125, 0.25, 0.125, 0.75, 0.375, 0.25, 0.0625, 1, 0.5, 0.25, 0.125],
    }
    return form(
        _ROWS,
        nodes_treeids=[0, 0, 0, 1, 1, 1],
        nodes_nodeids=[0, 1, 2] * 2,
        nodes_featureids=[0, 0, 0, 1, 0, 0],
        nodes_modes=[f"BRANCH_{comparison}", "LEAF", "LEAF"] * 2,
        nodes_values=[1, 0, 0, -1, 0, 0],
        nodes_truenodeids=[1, 0, 0] * 2,
        nodes_falsenodeids=[2, 0, 0] * 2,
        **{f"{prefix}_{name}": values for name, values in leaves.items()},
    )


def _ensembles(prefix: str, **choices: list[object]) -> list[Form]:
    plain = _trees(prefix).varied(post_transform=_TRANSFORMS, base_values=[[0.5, 0.25, 1]], **choices)
    return plain + [_trees(prefix, comparison) for comparison in _COMPARISONS[1:]]


_ENSEMBLE = form(
    _ROWS,
    n_targets=2,
    tree_roots=[0, 1],
    nodes_featureids=[0, 1],
    nodes_modes=np.array([0, 3], np.uint8),
    nodes_splits=typed("X", [1, -1]),
    nodes_truenodeids=[0, 2],
    nodes_falsenodeids=[1, 3],
    nodes_trueleafs=[1, 1],
    nodes_falseleafs=[1, 1],
    leaf_targetids=[0, 1, 0, 1],
    leaf_weights=typed("X", [0.5, 1.5, 2, 0.25]),
)
_LINEAR = form(_ROWS, coefficients=[1, 0.5, -1, 2, 0.25, -0.7], intercepts=[0.1, 0.2, 0.35])
_CLASSIFIER = form(
    _ROWS, coefficients=[1, -0.5, -1, 0.7, 0.25, -0.6], rho=[0.1, 0.2, 0.35], vectors_per_class=[1, 1, 1], **_SUPPORT
)
_REGRESSOR = form(_ROWS, coefficients=[1, -0.5, 0.25], rho=[0.1], n_supports=3, **_SUPPORT)
_TEXT, _NUMBERS = holds("X", "string"), lacks("X", "string")

RECIPES: Recipes = {
    "ArrayFeatureExtractor": [form((3, 4), [2, 0])],
    "CastMap": [
        each.when(holds("T2", element)).compared(text_as_numbers=True)
        for element in _SUFFIXES
        for each in (
            form(_map, cast_to=f"TO_{element.upper()}"),
            form(_map, cast_to=f"TO_{element.upper()}", map_form="SPARSE", max_map=6).when(lacks("T2", "string")),
        )
    ],
    "CategoryMapper": [form([1, 2, 3], cats_int64s=[1, 3, 2], cats_strings=["3", "1", "5"])],
    "DictVectorizer": [
        form(_map, int64_vocabulary=[4, 3, 2, 1]).when(_keyed_by("int64")),
        form(_map, string_vocabulary=["4", "3", "2", "1"]).when(_keyed_by("string")),
    ],
    "FeatureVectorizer": [form((3, 2), (3, 4), inputdimensions=[2, 4])],
    "Imputer": [
        form([[1, 2], [2, 1]], imputed_value_floats=[7, 8], replaced_value_float=2).when(is_float("X")),
        form([[1, 2], [2, 1]], imputed_value_int64s=[7], replaced_value_int64=2).when(is_integer("X")),
    ],
    "LabelEncoder": [
        form([0, 1, 5], classes_strings=["1", "0"]),
        *(
            form([1, 2, 3], **{f"keys_{keys}": _listed(key, [3, 1]), f"values_{values}": _listed(value, [7, 8])})
            .when(holds("T1", key))
            .when(holds("T2", value))
            for key, keys in _SUFFIXES.items()
            for value, values in _SUFFIXES.items()
        ),
        form(
            [1, 2, 3],
            keys_tensor=typed("X", [3, 1]),
            values_tensor=typed("Y", [7, 8]),
            default_tensor=typed("Y", [9]),
        ),
    ],
    "LinearClassifier": _labelled(_LINEAR.varied(post_transform=_TRANSFORMS), "classlabels_ints"),
    "LinearRegressor": _LINEAR.but(targets=3).varied(post_transform=_TRANSFORMS),
    "Normalizer": form(positive(3, 4)).crossed(norm=["MAX", "L1", "L2"]),
    "OneHotEncoder": [
        form([[1, 2], [3, 1]], cats_strings=["3", "1"]).when(_TEXT),
        form([[1, 2], [3, 1]], cats_int64s=[3, 1]).when(_NUMBERS),
    ],
    "Scaler": [form(_ROWS, offset=[1, -1], scale=[0.5, 2])],
    "SVMClassifier": _labelled(_CLASSIFIER.crossed(kernel_type=_KERNELS), "classlabels_ints"),
    "SVMRegressor": _REGRESSOR.crossed(kernel_type=_KERNELS),
    "TreeEnsembleClassifier": _labelled(_ensembles("class"), "classlabels_int64s"),
    "TreeEnsembleRegressor": [
        each.but(n_targets=3) for each in _ensembles("target", aggregate_function=["AVERAGE", "MIN", "MAX"])
    ],
    "TreeEnsemble": _ENSEMBLE.varied(aggregate_function=[0, 2, 3], post_transform=[1, 2, 3]),
    "ZipMap": [
        form(_ROWS, classlabels_int64s=[10, 20]).when(_keyed_by("int64")),
        form(_ROWS, classlabels_strings=["a", "b"]).when(_keyed_by("string")),
    ],
}

TIES: dict[str, Test] = {
    "CategoryMapper": lambda context: context.dtype("X") != context.dtype("Y"),
    "LabelEncoder": lambda context: context.signature.version > 1 or context.dtype("X") != context.dtype("Y"),
    "DictVectorizer": lambda context: context.dtype("X") == context.dtype("Y"),
}
