"""The three implementations that the benchmarks time, each on one thread. Import this before NumPy."""

import os
from functools import partial

# BLAS reads these when NumPy is imported. The last two would hold it to an older processor's kernels.
os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
os.environ.pop("OPENBLAS_CORETYPE", None)
os.environ.pop("OPENBLAS_L2_SIZE", None)


def opmatrix_call(model, feeds):
    import opmatrix

    session = opmatrix.Session(model)
    return lambda: list(session.run(feeds).values())


def onnx_reference_call(model, feeds):
    from onnx.reference import ReferenceEvaluator

    return partial(ReferenceEvaluator(model).run, None, feeds)


def onnxruntime_call(model, feeds):
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, 4
    session = onnxruntime.InferenceSession(model.SerializeToString(), options, ["CPUExecutionProvider"])
    return partial(session.run, None, feeds)


CONTENDERS = opmatrix_call, onnx_reference_call, onnxruntime_call
"""Each loads a model, and returns a function that runs it on the feeds."""
