"""tinygrad, behind the onnx.backend interface."""

from tinygrad import Tensor
from tinygrad.nn.onnx import OnnxRunner


class Prepared:
    def __init__(self, model):
        self.runner = OnnxRunner(Tensor(model.SerializeToString(), device="PYTHON"))

    def run(self, inputs):
        outputs = self.runner(dict(zip(self.runner.graph_inputs, inputs, strict=True)))
        return [output.numpy() if isinstance(output, Tensor) else output for output in outputs.values()]


prepare = Prepared
