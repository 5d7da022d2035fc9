"""`verify`'s valid nodes with other attributes, ranks, sizes and constants, alone and among neighbours."""

from contextlib import suppress
from functools import cache

import numpy as np
import onnx
from onnx import AttributeProto, helper
from specimens import Specimen

from opmatrix.trials.case import NotTriedError
from opmatrix.verify.selection import cases

NUMBERS = (-3, -2, -1, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 8)
NAMES_A_TYPE = ("to", "dtype", "output_dtype", "output_datatype")
COMMON = """Conv Conv ConvTranspose MatMul Gemm Add Mul Sub Div AveragePool GlobalAveragePool MaxPool Concat
    Sigmoid LeakyRelu Relu Clip Where Resize Reshape Transpose Gather Split Slice Squeeze Unsqueeze Pad Tile
    DepthToSpace ArgMax TopK ReduceMean ReduceMax ReduceMin Abs Max Min PRelu BatchNormalization LayerNormalization
    InstanceNormalization GatherElements Softmax Expand Flatten"""


@cache
def _cases_of(target, name):
    return cases(target, [name])


@cache
def _operators(target):
    registered = (op for op in target.operators() if any(span.matcher.registered for span in target.spans(op)))
    return sorted(map(str, registered))


def valid_case(rng, target, names=None, fits=lambda case: True):
    """Return one of `verify`'s cases and its trial. Newer versions and float are the likelier, as they are in use."""
    while True:
        listed = list(filter(fits, _cases_of(target, rng.choice(names or _operators(target)))))
        if drawn := rng.sample(listed, min(len(listed), rng.choice((1, 4, 12)))):
            case = max(drawn, key=lambda case: ("tensor(float)" in case.types.values(), case.opset))
            with suppress(NotTriedError):
                if all(map(_can_be_fed, (trial := case.build()).inputs.values())):
                    return case, trial


def _can_be_fed(value):
    """Python hands the runtime only maps of floats, and sequences of NumPy's own types."""
    if isinstance(value, dict):
        return all(isinstance(item, np.float32) for item in value.values())
    return not isinstance(value, list) or all(item.dtype.type.__module__ == "numpy" for item in value)


def _valid_node(rng, target, names=None, fits=lambda case: True):
    """Indices, sizes and scales become constants, since `scan` cannot know what is fed."""
    case, trial = valid_case(rng, target, names, fits)
    specimen = Specimen(onnx.ModelProto.FromString(trial.model), dict(trial.inputs))
    if not any(not each.domain for each in specimen.model.opset_import):
        specimen.model.opset_import.append(helper.make_opsetid("", 17))
    for output in specimen.graph.output:
        if output.type.HasField("tensor_type"):
            output.type.tensor_type.ClearField("shape")
    optionals = {value.name for value in specimen.graph.input if value.type.HasField("optional_type")}
    stores_weights = rng.random() < 0.4
    for name, array in specimen.tensors().items():
        is_setting = array.dtype in (np.int32, np.int64) or (array.ndim < 2 and array.size <= 8)
        if name not in optionals:
            specimen.put(name, array, False if name != "x0" and (is_setting or stores_weights) else None)
    return case, specimen


def changed_shape(rng, shape):
    shape, draw = list(shape), rng.random()
    if not shape or draw < 0.2:
        shape.insert(rng.randint(0, len(shape)), rng.choice((1, 1, 2)))
    elif draw < 0.4:
        del shape[rng.randrange(len(shape))]
    else:
        axis = rng.randrange(len(shape))
        shape[axis] = 0 if draw > 0.97 else rng.choice((1, shape[axis] + 1, shape[axis] * 2, max(shape[axis] - 1, 1)))
    return shape


def _change_shape(rng, specimen, *_):
    if tensors := specimen.tensors():
        name = rng.choice(sorted(tensors))
        specimen.reshape(name, changed_shape(rng, tensors[name].shape))


def _change_size(rng, specimen, *_):
    if sizes := specimen.sizes():
        specimen.resize_everywhere(rng.choice(sizes), rng.choice((1, 2, 3, 5, 8, 16)))


def _change_constant(rng, specimen, *_):
    constants = {name: array for name, array in specimen.tensors().items() if name not in specimen.feeds}
    if names := [name for name, array in constants.items() if 0 < array.size <= 16 and array.dtype.kind in "if"]:
        array = constants[name := rng.choice(names)].copy()
        array.flat[rng.randrange(array.size)] = rng.choice(NUMBERS)
        specimen.put(name, array)


def _set(node, attribute):
    kept = [each for each in node.attribute if each.name != attribute.name]
    del node.attribute[:]
    node.attribute.extend([*kept, attribute])


def _change_attribute(rng, specimen, case, _):
    node, known = specimen.graph.node[0], case.signature.attributes
    if names := [name for name, each in known.items() if each.type in ("int", "ints") and name not in NAMES_A_TYPE]:
        name = rng.choice(names)
        if known[name].type == "int":
            return _set(node, helper.make_attribute(name, rng.choice(NUMBERS)))
        values = next((list(each.ints) for each in node.attribute if each.name == name), [1] * rng.choice((1, 2, 2, 4)))
        position = rng.randint(0, len(values))
        values[position : position + 1] = [rng.choice(NUMBERS)] * (rng.random() < 0.85)
        _set(node, helper.make_attribute(name, values, attr_type=AttributeProto.INTS))
    return None


def _cross(rng, specimen, case, target):
    """Take the attributes and the further inputs of another valid node."""
    _, other = _valid_node(rng, target, [str(case.signature.operator)], lambda each: each[:3] == case[:3])
    node, tensors = specimen.graph.node[0], other.tensors()
    for attribute in other.graph.node[0].attribute:
        _set(node, attribute)
    for position, name in enumerate(other.graph.node[0].input):
        if name in tensors and name not in node.input:
            node.input.extend([""] * (position + 1 - len(node.input)))
            node.input[position] = specimen.put(name, tensors[name], name in other.feeds)


def _drop_optional(rng, specimen, case, _):
    node = specimen.graph.node[0]
    if optional := [n for n, argument in enumerate(case.signature.inputs[: len(node.input)]) if argument.optional]:
        node.input[rng.choice(optional)] = ""
        specimen.drop_unused()


def _drop_attribute(rng, specimen, case, _):
    attributes = specimen.graph.node[0].attribute
    if optional := [each for each in attributes if not case.signature.attributes[each.name].required]:
        attributes.remove(rng.choice(optional))


CHANGES = [_change_shape, _change_attribute, _cross] * 2
CHANGES += [_change_size, _change_constant, _drop_optional, _drop_attribute]


def _mutate(rng, specimen, case, target, count):
    for _ in range(20):
        before = specimen.content()
        if count:
            rng.choice(CHANGES)(rng, specimen, case, target)
            count -= len(before) != len(after := specimen.content()) or sorted(before) != sorted(after)


def mutated_node(rng, target, names=None):
    case, specimen = _valid_node(rng, target, names)
    _mutate(rng, specimen, case, target, rng.choice((1, 1, 2, 3)))
    return specimen


def _common_node(rng, target, types):
    """A node of a common operator at a recent opset, which is mostly valid."""
    opset = rng.randint(13, min(target.newest_opset("ai.onnx"), 23))
    name = rng.choice(COMMON.split())
    opset = max(opset, min(case.opset for case in _cases_of(target, name)))
    since = max(case.opset for case in _cases_of(target, name) if case.opset <= opset)

    def fits(case):
        return case.opset == since and "tensor(float)" in case.types.values()

    case, specimen = _valid_node(rng, target, [name], fits)
    specimen.model.opset_import[0].version = opset
    for _ in range(rng.choice((0, 1, 2))):
        rng.choice((_cross, _cross, _change_size, _change_attribute))(rng, specimen, case, target)
    dtype = rng.choice(types)
    for name, array in specimen.tensors().items():
        if array.dtype == np.float32 and not (case.signature.operator.name == "Resize" and name != "x0"):
            specimen.put(name, array.astype(dtype))
    for output in specimen.graph.output:
        output.ClearField("type")
    return specimen, opset, dtype


def quantised_node(rng, target):
    """A node between DequantizeLinear and QuantizeLinear, which the optimiser may fuse."""
    specimen, opset, real = _common_node(rng, target, [np.float32] * 7 + [np.float16])
    node, before, after = specimen.graph.node.pop(), [], []
    codes = [np.uint8, np.int8] * 3 + [np.uint16, np.int16] * (opset >= 21)
    usual, shares_scale = rng.choice(codes), rng.random() < 0.5

    def parameters(name, code, shape=()):
        axis = rng.randrange(len(shape)) if shape and rng.random() < (0.1 if name == "x0" else 0.35) else None
        size = rng.choice(((), (), (), (1,))) if axis is None else shape[axis]
        scale = specimen.put(f"{name}s", np.full(size, 0.05 if shares_scale else rng.uniform(0.01, 0.1), real))
        zero = np.full(size, rng.choice((0, 0, 3)) * (code != np.int32), code)
        if axis is not None and code != np.int32 and rng.random() < 0.2:
            zero[:1] += 1
        names = [scale] if rng.random() < 0.1 else [scale, specimen.put(f"{name}z", zero)]
        return names, {} if axis is None else {"axis": axis}

    for name, array in specimen.tensors().items():
        if array.dtype == real and (name == "x0" or node.op_type not in ("Resize", "Clip", "Pad")):
            is_bias = name == "x2" and node.op_type in ("Conv", "ConvTranspose", "Gemm")
            code = np.int32 if is_bias else usual if rng.random() < 0.8 else rng.choice(codes)
            if name == "x0" or rng.random() < 0.93:
                specimen.put(name, np.abs(array * 10).astype(code))
                names, attributes = parameters(name, code, array.shape)
                before.append(helper.make_node("DequantizeLinear", [name, *names], [f"{name}d"], **attributes))
                node.input[list(node.input).index(name)] = f"{name}d"
    if node.op_type != "ArgMax" and rng.random() < 0.9:
        result, node.output[0] = node.output[0], "real"
        if rng.random() < 0.15:
            after.append(helper.make_node("Relu", ["real"], ["active"]))
        names, _ = parameters("y", usual if rng.random() < 0.9 else rng.choice(codes))
        after.append(helper.make_node("QuantizeLinear", ["active" if after else "real", *names], [result]))
    specimen.graph.node.extend([*before, node, *after])
    return specimen


def node_among_neighbours(rng, target):
    """A node after a Transpose, a Pad or a Cast and before others, as the optimiser's patterns have it."""
    specimen, _, dtype = _common_node(rng, target, [np.float32] * 3 + [np.float16, np.float16, np.float64])
    node, first = specimen.graph.node.pop(), specimen.tensors()["x0"]
    order, nodes = rng.sample(range(first.ndim), first.ndim), []
    if first.ndim == 4 and rng.random() < 0.6:
        order = [0, 3, 1, 2]
    back = np.argsort(order).tolist()
    start = rng.choice(("Transpose", "Transpose", "Pad", "Cast", "Mul")) if first.ndim and first.dtype == dtype else ""
    if start == "Transpose":
        specimen.put("x0", first.transpose(back))
        nodes.append(helper.make_node(start, ["x0"], ["in"], perm=order))
    elif start == "Pad":
        pads = [rng.choice((0, 1, 2)) * (axis > 1) for axis in range(first.ndim)] * 2
        nodes.append(helper.make_node(start, ["x0", specimen.put("pads", np.int64(pads))], ["in"]))
    elif start == "Cast":
        specimen.put("x0", first.astype(rng.choice((np.float16, np.float32, np.int32))))
        nodes.append(helper.make_node(start, ["x0"], ["in"], to=helper.np_dtype_to_tensor_dtype(first.dtype)))
    elif start:
        nodes.append(helper.make_node(start, ["x0", specimen.put("factor", dtype(0.5))], ["in"]))
    node.input[0] = "in" if start else "x0"
    nodes.append(node)
    for step in range(rng.randint(1, 2) * (node.op_type != "ArgMax")):
        op = rng.choice(("Transpose", "Relu", "Sigmoid", "LeakyRelu", "Add", "Mul", "Div", "Clip", "Identity"))
        result, nodes[-1].output[0] = nodes[-1].output[0], f"t{step}"
        shape = () if op == "Clip" else rng.choice(((), (1,), (1, 1, 1)))
        others = [specimen.put(f"k{step}", np.full(shape, 2, dtype))] if op in ("Add", "Mul", "Div", "Clip") else []
        attributes = {"perm": back} if op == start == "Transpose" else {}
        nodes.append(helper.make_node(op, [f"t{step}", *others], [result], **attributes))
    specimen.graph.node.extend(nodes)
    return specimen
