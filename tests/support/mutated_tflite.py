"""`verify`'s valid TFLite nodes with other options, ranks, sizes, constants and scales."""

from copy import deepcopy
from dataclasses import dataclass

import numpy as np
from mutated_nodes import NUMBERS, changed_shape, valid_case

from opmatrix.dialects.tflite.writer import _Model, schema


def _name_of(enumeration, code):
    return next(name for name, value in vars(enumeration).items() if value == code)


@dataclass
class LiteSpecimen:
    """The counterpart of Specimen. Only the first subgraph is changed."""

    model: object
    feeds: dict

    suffix = ".tflite"

    @property
    def graph(self):
        return self.model.subgraphs[0]

    def content(self):
        writer = _Model()
        writer._model = deepcopy(self.model)
        return writer.serialised()

    def operators(self):
        codes = (self.model.operatorCodes[node.opcodeIndex] for node in self.graph.operators)
        return " ".join(str(code.customCode or _name_of(schema().BuiltinOperator, code.builtinCode)) for code in codes)

    def __str__(self):
        node = self.graph.operators[0]
        inputs, outputs = (", ".join(map(self._described, side)) for side in (node.inputs, node.outputs))
        return f"{self.operators()} {self.options()} ({inputs}) => ({outputs})"

    def _described(self, index):
        if index < 0:
            return "-"
        tensor, values = self.graph.tensors[index], self.integers(index)
        text = f"{_name_of(schema().TensorType, tensor.type).lower()}{self.shape(index)}"
        if tensor.quantization:
            text += f" scale {tensor.quantization.scale[:2]} zero {tensor.quantization.zeroPoint[:2]}"
        return text + (f" = {values[:12].tolist()}" if values.size else " constant" if tensor.buffer else "")

    def options(self):
        node = self.graph.operators[0]
        table = node.builtinOptions or node.builtinOptions2
        return vars(table) if table else {}

    def shape(self, index):
        return [int(size) for size in self.graph.tensors[index].shape]

    def integers(self, index):
        """Return a constant's values if they are sizes or indices."""
        tensor, types = self.graph.tensors[index], schema().TensorType
        dtype = {types.INT32: np.int32, types.INT64: np.int64}.get(tensor.type)
        data = self.model.buffers[tensor.buffer].data
        return np.int32([]) if dtype is None or data is None else np.frombuffer(bytes(data), dtype).copy()

    def operands(self):
        return [index for index in self.graph.operators[0].inputs if index >= 0]

    def store(self, index):
        """Make a fed tensor constant."""
        tensor = self.graph.tensors[index]
        tensor.buffer = len(self.model.buffers)
        self.model.buffers.append(schema().BufferT(np.frombuffer(self.feeds.pop(tensor.name.decode()).tobytes(), "u1")))
        self.graph.inputs = [each for each in self.graph.inputs if each != index]

    def reshape(self, index, shape):
        tensor, count = self.graph.tensors[index], int(np.prod(self.shape(index)))
        buffer, name = self.model.buffers[tensor.buffer], tensor.name.decode()
        if not count or (buffer.data is not None and tensor.type == schema().TensorType.STRING):
            return
        if name in self.feeds:
            self.feeds[name] = np.resize(self.feeds[name], shape)
        elif buffer.data is not None:
            buffer.data = np.resize(buffer.data, -(-len(buffer.data) * int(np.prod(shape)) // count))
        tensor.shape = shape

    def sizes(self):
        return sorted({size for index in self.operands() for size in self.shape(index)})

    def resize_everywhere(self, size, new):
        for index in range(len(self.graph.tensors)):
            self.reshape(index, [new if each == size else each for each in self.shape(index)])

    def smaller(self):
        for size, new in ((size, new) for size in self.sizes() for new in (1, 2) if new < size):
            changed = deepcopy(self)
            changed.resize_everywhere(size, new)
            if changed.weight() < self.weight():
                yield changed

    def weight(self):
        return len(self.graph.operators), sum(self.sizes())


def _change_shape(rng, specimen):
    index = rng.choice(specimen.operands())
    specimen.reshape(index, changed_shape(rng, specimen.shape(index)))


def _change_size(rng, specimen):
    specimen.resize_everywhere(rng.choice(specimen.sizes() or [1]), rng.choice((1, 2, 3, 5, 8)))


def _change_constant(rng, specimen):
    if indexes := [index for index in specimen.operands() if specimen.integers(index).size]:
        values = specimen.integers(index := rng.choice(indexes))
        values[rng.randrange(values.size)] = rng.choice(NUMBERS)
        specimen.model.buffers[specimen.graph.tensors[index].buffer].data = values.view(np.uint8)


def _change_option(rng, specimen):
    options = specimen.options()
    if names := [name for name, value in options.items() if isinstance(value, int) and "ubgraph" not in name]:
        name = rng.choice(names)
        is_choice = isinstance(options[name], bool) or name in ("padding", "mode") or name.endswith(("Type", "Format"))
        options[name] = not options[name] if is_choice else rng.randrange(6) if "Activ" in name else rng.choice(NUMBERS)


def _change_scale(rng, specimen):
    if grids := [tensor.quantization for tensor in specimen.graph.tensors if tensor.quantization]:
        grid = rng.choice(grids)
        if rng.random() < 0.5:
            grid.scale = grid.scale * rng.choice((0.001, 0.5, 2, 1000))
        else:
            grid.zeroPoint = grid.zeroPoint + 1


def _drop_input(_, specimen):
    specimen.graph.operators[0].inputs = specimen.graph.operators[0].inputs[:-1]


CHANGES = [_change_shape, _change_constant, _change_option] * 3 + [_change_size, _change_scale] * 2 + [_drop_input]


def mutated_tflite_node(rng, target, names=None):
    while True:
        _, trial = valid_case(rng, target, names)
        if all(
            value.dtype.kind in "biuf" and value.dtype.type.__module__ == "numpy" for value in trial.inputs.values()
        ):
            break
    specimen = LiteSpecimen(schema().ModelT.InitFromPackedBuf(trial.model), dict(trial.inputs))
    for index in specimen.operands()[1:]:
        value = specimen.feeds.get(specimen.graph.tensors[index].name.decode())
        if value is not None and (value.dtype in (np.int32, np.int64) or rng.random() < 0.3):
            specimen.store(index)
    for _ in range(rng.choice((1, 2, 3))):
        if specimen.operands():
            rng.choice(CHANGES)(rng, specimen)
    return specimen
