"""The same operator, in a form that more kernels take."""

from string import ascii_letters

from ...catalog.signature import Operator
from ...dialects.onnx.output_types import FLOAT
from ...graph.model import Tensor
from ..adapters import SAMPLING_MODES, type_by_zero_point
from ..changes import require
from ..sketch import STANDARD, Sketch
from .table import Table

TABLE = rewrite = Table()
_ACTIVATIONS = "Relu Tanh Sigmoid Affine LeakyRelu ThresholdedRelu ScaledTanh HardSigmoid Elu Softsign Softplus"


@rewrite("Cast CastLike QuantizeLinear Resize RoiAlign", "Remove the attribute that has no effect here.")
def idle_attribute(node: Sketch) -> list[str]:
    given, mode = node.attributes, node.attributes.get("mode", "nearest")
    if node.op == "Resize":
        idle = ["antialias"] * (mode == "nearest")
        idle += ["exclude_outside"] * (mode == "nearest" or (mode == "linear" and not given.get("antialias")))
    elif node.op == "RoiAlign":
        idle = ["sampling_ratio"] * (given.get("sampling_ratio", 0) < 0)
    else:
        idle = ["saturate", "round_mode"] * ("float8" not in node.type(node.node.outputs[0]))
    node.attributes = {name: value for name, value in given.items() if name not in idle}
    if node.op == "QuantizeLinear":
        type_by_zero_point(node)
    require(node.attributes != given)
    return node.again()


@rewrite("GridSample GRU LSTM RNN", "Spell the attribute's value as the standard does.")
def standard_spelling(node: Sketch) -> list[str]:
    if node.attributes.get("mode") in SAMPLING_MODES and node.opset >= 20:
        node.attributes["mode"] = SAMPLING_MODES[node.attributes["mode"]]
    if "activations" in node.attributes:
        names = {name.lower(): name for name in _ACTIVATIONS.split()}
        node.attributes["activations"] = tuple(names.get(name.lower(), name) for name in node.attributes["activations"])
    require(node.attributes != node.node.attributes)
    return node.again()


@rewrite("Mul", "Swap its operands, so that the constant comes second.")
def swapped_operands(node: Sketch) -> list[str]:
    require(node.opset >= 7 and node.is_stored(node.input(0)))  # before that, only the second one broadcasts
    node.inputs = node.inputs[::-1]
    return node.again()


@rewrite("Attention BatchNormalization", "Name the outputs that the kernel needs, although nothing reads them.")
def named_outputs(node: Sketch) -> list[str]:
    require(node.operator.domain == STANDARD and sum(map(bool, node.node.outputs[:3])) < 3)
    require(node.input(4) if node.op == "Attention" else node.attributes.get("training_mode") == 1)
    return node.again(3)


@rewrite("Attention", "Expand the mask to one row for each query.")
def expanded_mask(node: Sketch) -> list[str]:
    require(node.operator.domain == STANDARD and node.input(3))
    queries = node.shape()[-2]
    rows = node.add("Shape", node.inputs[0], start=-2, end=-1) if queries is None else node.constant([queries])
    node.inputs[3] = node.add("Expand", node.inputs[3], node.add("Concat", rows, node.constant([1]), axis=0))
    return node.again(3 if node.input(4) else 0)


@rewrite("GRU LSTM RNN", "Put the sequence first, with Transposes around the node.")
def sequence_first(node: Sketch) -> list[str]:
    require(node.attributes.pop("layout", 0))
    for position in (0, 5, 6):
        if node.input(position):
            node.inputs[position] = node.add("Transpose", node.inputs[position], perm=[1, 0, 2])
    orders = [2, 0, 1, 3], [1, 0, 2], [1, 0, 2]
    return [name and node.add("Transpose", name, perm=order) for name, order in zip(node.again(), orders, strict=False)]


@rewrite("NhwcConv", "Use Conv, with Transposes around it.")
def channels_first(node: Sketch) -> str:
    node.operator = Operator(STANDARD, "Conv")
    weights = node.inputs[1]
    require(node.rank(weights) == 4)
    node.inputs[:2] = (node.add("Transpose", name, perm=[0, 3, 1, 2]) for name in node.inputs[:2])
    return node.add("Transpose", node.again()[0], perm=[0, 2, 3, 1])


@rewrite("BatchNormalization InstanceNormalization", "Add an axis of size 1 around the node.")
def added_axis(node: Sketch) -> list[str]:
    rank = node.rank()
    require(rank == (1 if node.op == "BatchNormalization" else 2))
    node.inputs[0] = node.add("Unsqueeze", node.inputs[0], axes=[rank])
    first, *others = node.again()
    return [node.add("Squeeze", first, axes=[rank]), *others]


@rewrite("LayerNormalization", "Scale and shift in nodes of their own.")
def separate_scale(node: Sketch) -> list[str]:
    sizes = node.sizes(axes=slice(node.attributes.get("axis", -1), None))
    _, scale, *bias = node.inputs
    require(any(node.shape(name) != tuple(sizes) for name in (scale, *bias) if name))
    node.inputs[1:] = [node.add("Expand", node.scalar(1), node.constant(sizes))]
    first, *others = node.again()
    scaled = node.add("Mul", first, scale)
    return [node.add("Add", scaled, *bias) if any(bias) else scaled, *others]


@rewrite("Einsum", "Write a letter for each axis, in place of the ellipsis.")
def named_axes(node: Sketch) -> list[str]:
    given, arrow, result = node.attributes.get("equation", "").replace(" ", "").partition("->")
    terms = given.split(",")
    require("..." in given and len(terms) == len(node.inputs))
    counts = [node.rank(name) - len(term.replace("...", "")) for name, term in zip(node.inputs, terms, strict=True)]
    letters = "".join(letter for letter in ascii_letters if letter not in given)[: max(counts)]
    if not arrow:
        result = "..." + "".join(sorted(letter for letter in given if letter.isalpha() and given.count(letter) == 1))
    terms = [term.replace("...", letters[len(letters) - count :]) for term, count in zip(terms, counts, strict=True)]
    node.attributes["equation"] = f"{','.join(terms)}->{result.replace('...', letters)}"
    return node.again()


@rewrite("STFT", "Give the frames' length, which is the signal's.")
def frame_length(node: Sketch) -> list[str]:
    require(not node.input(2) and not node.input(3))
    length = node.add("Gather", node.add("Shape", node.inputs[0]), node.constant([1], shape=[]))
    node.set_input(3, node.cast(length, node.type(node.inputs[1])))
    return node.again()


@rewrite("ConstantOfShape", "Fill with floats, and cast them.")
def filled_with_floats(node: Sketch) -> str:
    stored, type_ = node.attributes.get("value", ()), node.type(node.node.outputs[0])
    require(stored and "float" in type_ and type_ != FLOAT)
    node.attributes["value"] = Tensor(FLOAT, stored.shape, lambda: stored.load().astype("float32"))
    return node.cast(node.again()[0], type_)


@rewrite("*", "Replace the node by its outputs, which are empty.")
def empty_outputs(node: Sketch) -> list[str]:
    shapes = {name: node.sizes(name) for name in node.node.outputs if name}
    require(shapes and all(0 in shape for shape in shapes.values()))
    return [name and node.constant([], node.type(name), shapes[name]) for name in node.node.outputs]
