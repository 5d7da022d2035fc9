"""tract, behind the onnx.backend interface."""

import tempfile
from pathlib import Path

import tract


class Prepared:
    def __init__(self, model):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "model.onnx")
            path.write_bytes(model.SerializeToString())
            self.runnable = tract.onnx().load(path).into_model().into_runnable()

    def run(self, inputs):
        return [as_array(output) for output in self.runnable.run(inputs)]


def as_array(tensor):
    try:
        return tensor.to_numpy()
    except tract.TractError:  # sizes have a symbolic type of their own
        return tensor.convert_to(tract.DatumType.I64).to_numpy()


prepare = Prepared
