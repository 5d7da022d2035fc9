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
        return [output.to_numpy() for output in self.runnable.run(inputs)]


prepare = Prepared
