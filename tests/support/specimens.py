"""An ONNX model with its inputs, in a form that is easy to change."""

from copy import copy
from dataclasses import dataclass

import numpy as np
import onnx
import onnx.printer
from onnx import helper, numpy_helper


@dataclass
class Specimen:
    model: onnx.ModelProto
    feeds: dict | None  # None where there are no valid inputs, so that it can only be loaded

    suffix = ".onnx"

    @property
    def graph(self):
        return self.model.graph

    def content(self):
        return self.model.SerializeToString()

    def copy(self):
        return Specimen(onnx.ModelProto.FromString(self.content()), copy(self.feeds))

    def __str__(self):
        shown = self.copy()
        for tensor in shown.graph.initializer:
            if np.prod(tensor.dims) > 12:
                tensor.CopyFrom(onnx.TensorProto(name=tensor.name, dims=tensor.dims, data_type=tensor.data_type))
        return " ".join(onnx.printer.to_text(shown.model).split())

    def operators(self):
        return " ".join(sorted({node.op_type for node in self.graph.node}))

    def tensors(self):
        """Return the fed and the constant ones, by name."""
        fed = {name: value for name, value in (self.feeds or {}).items() if isinstance(value, np.ndarray)}
        return fed | {tensor.name: numpy_helper.to_array(tensor) for tensor in self.graph.initializer}

    def forget(self, name):
        for values in (self.graph.input, self.graph.initializer):
            for value in [value for value in values if value.name == name]:
                values.remove(value)
        (self.feeds or {}).pop(name, None)

    def put(self, name, array, fed=None):
        """Add or replace a tensor. It stays fed or constant unless `fed` says."""
        array, fed = np.asarray(array), name in (self.feeds or {}) if fed is None else fed
        self.forget(name)
        if fed and array.dtype.type.__module__ == "numpy":  # the runtime's Python takes no others
            code = helper.np_dtype_to_tensor_dtype(array.dtype)
            self.graph.input.append(helper.make_tensor_value_info(name, code, array.shape))
            self.feeds[name] = array
        else:
            self.graph.initializer.append(numpy_helper.from_array(array, name))
        return name

    def reshape(self, name, shape):
        array = self.tensors()[name]
        self.put(name, np.resize(array if array.size else np.ones(1, array.dtype), shape))

    def resize_everywhere(self, size, new):
        """Change every dimension of one size, so that shapes which fitted mostly still do."""
        for name, array in self.tensors().items():
            if size in array.shape:
                self.reshape(name, [new if each == size else each for each in array.shape])

    def sizes(self):
        return sorted({size for array in self.tensors().values() for size in array.shape})

    def drop_unused(self):
        used = _names_used(self.graph)
        for name in {value.name for value in (*self.graph.input, *self.graph.initializer)} - used:
            self.forget(name)

    def smaller(self):
        """Yield copies with one thing taken away, the larger things first."""
        steps = [(step, n) for step in (_end_at, _bypass, _start_after) for n in range(len(self.graph.node))]
        steps += [(_without_field, name) for name in ("value_info", "functions", "metadata_props")]
        steps += [(_without_import, n) for n in range(len(self.model.opset_import))]
        for n, node in enumerate(self.graph.node):
            steps += [(_without_attribute, n, position) for position in range(len(node.attribute))]
            steps += [(_without_input, n, position) for position, name in enumerate(node.input) if name and position]
        steps += [(Specimen.resize_everywhere, size, new) for size in self.sizes() for new in (1, 2) if new < size]
        for step, *arguments in steps:
            changed = self.copy()
            step(changed, *arguments)
            changed.drop_unused()
            if changed.weight() < self.weight():
                yield changed

    def weight(self):
        return len(self.graph.node), self.model.ByteSize(), sum(self.sizes())


def _names_used(graph):
    inner = (_names_used(each.g) for node in graph.node for each in node.attribute if each.HasField("g"))
    return {name for node in graph.node for name in node.input}.union((value.name for value in graph.output), *inner)


def _end_at(specimen, position):
    graph = specimen.graph
    del graph.node[position + 1 :], graph.output[:]
    graph.output.append(helper.make_empty_tensor_value_info(graph.node[position].output[0]))


def _bypass(specimen, position):
    gone = specimen.graph.node.pop(position)
    for node in specimen.graph.node if gone.input else ():
        node.input[:] = [gone.input[0] if name in gone.output else name for name in node.input]


def _start_after(specimen, position):
    """Feed what a node gave."""
    name = specimen.graph.node[position].output[0]
    try:
        inferred = onnx.shape_inference.infer_shapes(specimen.model)
    except (onnx.shape_inference.InferenceError, onnx.checker.ValidationError, ValueError):
        return
    for type_ in (value.type.tensor_type for value in inferred.graph.value_info if value.name == name):
        if type_.elem_type and type_.HasField("shape") and specimen.feeds is not None:
            shape = [max(size.dim_value, 1) for size in type_.shape.dim]
            del specimen.graph.node[position]
            specimen.put(name, np.ones(shape, helper.tensor_dtype_to_np_dtype(type_.elem_type)), fed=True)
            return


def _without_field(specimen, name):
    (specimen.graph if name == "value_info" else specimen.model).ClearField(name)


def _without_import(specimen, position):
    if specimen.model.opset_import[position].domain not in {"", *(node.domain for node in specimen.graph.node)}:
        del specimen.model.opset_import[position]


def _without_attribute(specimen, node, position):
    del specimen.graph.node[node].attribute[position]


def _without_input(specimen, node, position):
    inputs = specimen.graph.node[node].input
    inputs[position] = ""
    while inputs and not inputs[-1]:
        inputs.pop()
