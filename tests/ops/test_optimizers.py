import numpy as np
import pytest

import opmatrix
from opmatrix.messages.errors import RunError
from oracle import assert_same

MOMENTUM = {"alpha": 0.5, "beta": 0.25, "norm_coefficient": 1.0}


def step(op, count, values, outputs, dtype=np.float32, **attributes):
    tensors = [np.array(value, dtype) for value in values]
    return opmatrix.call(
        op,
        np.array(2.0),
        np.array(count),
        *tensors,
        domain="ai.onnx.preview.training",
        attributes=attributes,
        outputs=outputs,
    )


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize(
    ("op", "count", "values", "attributes", "expected"),
    [
        # In each, the tensor is 1 and its gradient 3, which the norm's term makes 4.
        ("Adagrad", 3, [1, 3, 9], {"decay_factor": 1.0, "epsilon": 3.0, "norm_coefficient": 1.0}, [0.75, 25]),
        (
            "Adam",
            0,
            [1, 3, 2, 16],
            {"alpha": 0.5, "beta": 0.75, "epsilon": 0.0, "norm_coefficient": 1.0},
            [-0.5, 3, 16],
        ),
        (
            "Adam",
            1,
            [1, 3, 2, 16],
            {"alpha": 0.0, "beta": 0.75, "epsilon": 4.0, "norm_coefficient": 1.0, "norm_coefficient_post": 0.5},
            [0.25, 4, 16],
        ),
        ("Momentum", 0, [1, 3, 2], {"mode": "standard", **MOMENTUM}, [-9, 5]),
        ("Momentum", 1, [1, 3, 2], {"mode": "standard", **MOMENTUM}, [-3, 2]),
        ("Momentum", 1, [1, 3, 2], {"mode": "nesterov", **MOMENTUM}, [-9, 2]),
    ],
)
def test_one_step(op, count, values, attributes, expected, dtype):
    ours = step(op, count, values, len(expected), dtype, **attributes)
    assert_same(ours, [np.array(value, dtype) for value in expected])


def test_invalid_input():
    with pytest.raises(RunError, match="takes 4 inputs"):
        step("Adam", 0, [1, 2, 3], 3)
    with pytest.raises(RunError, match="standard or nesterov"):
        step("Momentum", 0, [1, 2, 3], 2, mode="fast", **MOMENTUM)
