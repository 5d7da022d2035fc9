"""Recurrent layers and rarer operators, with one input of `verify`'s valid node in another shape."""

from copy import deepcopy

import pytest
from differential import compare
from mutated_tflite import LiteSpecimen
from real_runtime import Runtime

import opmatrix
from opmatrix.dialects.tflite.writer import schema
from opmatrix.verify.selection import cases

LITERT = opmatrix.load().target("litert")
POSITIONS = {
    "BIDIRECTIONAL_SEQUENCE_LSTM": (0, 2, 6, 13, 19, 35, 38),
    "BIDIRECTIONAL_SEQUENCE_RNN": (0, 3, 4, 5, 8),
    "CONV_3D_TRANSPOSE": (0, 1, 2),
    "EMBEDDING_LOOKUP_SPARSE": (0, 3),
    "HASHTABLE_LOOKUP": (1,),
    "LSTM": (0, 2, 6, 13, 18, 19),
    "NON_MAX_SUPPRESSION_V4": (0, 1, 2),
    "NON_MAX_SUPPRESSION_V5": (5,),
    "MULTINOMIAL": (1,),
    "RFFT2D": (1,),
    "RNN": (0, 1, 3, 4),
    "STABLEHLO_ADD": (1,),
    "SVDF": (0, 1, 2, 4),
    "UNIDIRECTIONAL_SEQUENCE_RNN": (0, 1, 3, 4),
}


@pytest.fixture(scope="module")
def runtime():
    with Runtime("litert") as started:
        yield started


@pytest.mark.parametrize("op", POSITIONS)
def test_a_longer_last_axis_is_refused_as_the_interpreter_refuses_it(runtime, op):
    trial = max(cases(LITERT, [op]), key=lambda case: sum(t == "tensor(float)" for t in case.types.values())).build()
    valid = LiteSpecimen(schema().ModelT.InitFromPackedBuf(trial.model), dict(trial.inputs))
    assert compare(valid, LITERT, runtime).outcome == "runs"
    for position in POSITIONS[op]:
        changed, index = deepcopy(valid), valid.graph.operators[0].inputs[position]
        *first, last = valid.shape(index) or [1]
        changed.reshape(index, [*first, last + 1])
        assert compare(changed, LITERT, runtime).outcome == "caught", position
