"""Models with sound nodes that ONNX Runtime breaks as it loads them, with the releases whose wheels do."""

import contextlib
import random

import numpy as np
import onnx.parser
import onnxruntime
import pytest
from generated_models import ask_onnxruntime
from onnx import TensorProto, helper

import opmatrix

RELEASES = range(16, 33)
FIRST_WITH = {21: 19, 22: 21, 23: 23}  # an opset. The first with opset 21 lacks most of what it added.
PLAIN = {}
IMAGE = (2, 4, 6, 6)
FORMS = {  # the shapes of the inputs and of the output, and the attributes
    "Conv": ([IMAGE, (3, 4, 3, 3)], (2, 3, 4, 4), {}),
    "Gemm": ([(2, 4), (4, 3)], (2, 3), {}),
    "MatMul": ([(2, 4), (4, 3)], (2, 3), {}),
    "Concat": ([IMAGE, IMAGE], (4, 4, 6, 6), {"axis": 0}),
    "GlobalAveragePool": ([IMAGE], (2, 4, 1, 1), {}),
    "Transpose": ([IMAGE], IMAGE, {"perm": [0, 1, 3, 2]}),
    "DepthToSpace": ([IMAGE], (2, 1, 12, 12), {"blocksize": 2}),
    "ReduceMax": ([IMAGE], (1, 1, 1, 1), {}),
    "Flatten": ([IMAGE], (2, 144), {}),
    **dict.fromkeys(["Add", "Mul", "Where"], ([IMAGE, IMAGE], IMAGE, {})),
    **dict.fromkeys(["LeakyRelu", "Reshape", "Resize", "Sigmoid", "Softmax"], ([IMAGE], IMAGE, {})),
    **dict.fromkeys(["AveragePool", "MaxPool"], ([IMAGE], (2, 4, 5, 5), {"kernel_shape": [2, 2]})),
}


class Builder:
    def __init__(self, real, domain=""):
        self.real, self.domain, self.nodes, self.inputs, self.constants = real, domain, [], [], []

    def name(self):
        return f"v{len(self.nodes) + len(self.inputs) + len(self.constants)}"

    def constant(self, type_, shape, values=1):
        values = np.broadcast_to(values, shape).ravel().tolist()
        self.constants.append(helper.make_tensor(self.name(), getattr(TensorProto, type_.upper()), shape, values))
        return self.constants[-1].name

    def input(self, type_, shape):
        self.inputs.append(helper.make_tensor_value_info(self.name(), getattr(TensorProto, type_.upper()), shape))
        return self.inputs[-1].name

    def node(self, op, *inputs, **attributes):
        self.nodes.append(helper.make_node(op, inputs, [self.name()], self.name(), **attributes))
        return self.nodes[-1].name

    def converted(self, value, shape, type_, axis=None, zero=0, scale=0.5, boxed=False, stated=False):
        """Dequantise a value that is first quantised, or without one a constant."""
        sizes = [shape[axis]] if axis is not None else [1] * boxed
        given = [self.constant(self.real, sizes, scale), *([] if zero is None else [self.constant(type_, sizes, zero)])]
        options = {"axis": axis, "domain": self.domain}
        is_stated = stated or (zero is None and type_ != "uint8")
        named = {"output_dtype": getattr(TensorProto, type_.upper())} if is_stated else {}
        value = self.node("QuantizeLinear", value, *given, **options, **named) if value else self.constant(type_, shape)
        return self.node("DequantizeLinear", value, *given, **options)

    def model(self, opset, *outputs):
        results = [onnx.ValueInfoProto(name=name) for name in outputs]
        graph = helper.make_graph(self.nodes, "g", self.inputs, results, self.constants)
        imports = [helper.make_opsetid("", opset), helper.make_opsetid("com.microsoft", 1)]
        return helper.make_model(graph, opset_imports=imports, ir_version=9)


def quantised(op, type_="uint8", x=PLAIN, w=PLAIN, y=PLAIN, bias=None, then=None, opset=19, real="float", **attributes):
    """`x`, `w` and `y` say how the inputs and the output are quantised. Without `w` or `y` it stays a float."""
    b, (shapes, made, defaults) = Builder(real), FORMS[op]
    inputs = [b.input("bool", IMAGE)] if op == "Where" else []
    inputs.append(b.converted(b.input(real, shapes[0]), shapes[0], **{"type_": type_, **x}))
    for shape in shapes[1:]:
        inputs.append(b.constant(real, shape) if w is None else b.converted(None, shape, **{"type_": type_, **w}))
    if bias:
        inputs.append(b.constant(real, [3]) if bias == "float" else b.converted(None, [3], "int32", scale=bias))
    inputs += {"Resize": lambda: ["", b.constant("float", [4], [1, 1, 2, 2])]}.get(op, list)()
    inputs += [b.constant("int64", [2], [2, -1])] if op == "Reshape" else []
    value = b.node(op, *inputs, **defaults, **attributes)
    if then:
        value = b.node(then, value, *([b.constant(real, [], 0), b.constant(real, [], 200)] if then == "Clip" else []))
    return b.model(opset, value if y is None else b.converted(value, made, **{"type_": type_, **y}))


def model(graph, opset=17, function=""):
    return onnx.parser.parse_model(f'<ir_version: 9, opset_import: ["": {opset}, "local": 1]> g {graph} {function}')


def shared_four_bits(opset):
    b = Builder("float", "com.microsoft")
    value = b.converted(b.node("Transpose", b.input("float", IMAGE), perm=[0, 2, 3, 1]), IMAGE, "uint4")
    return b.model(opset, b.node("Abs", value), b.node("Transpose", value, perm=[0, 3, 1, 2]))


def half_bias(opset):
    b = Builder("float16", "com.microsoft")
    x, w = b.converted(b.input("float16", IMAGE), IMAGE, "uint8"), b.converted(None, (3, 4, 3, 3), "uint8")
    return b.model(opset, b.converted(b.node("Conv", x, w, b.constant("float16", [3])), (), "uint8"))


def pooled(last):
    return model(f"""(uint8[1, 2, 2, 2, 2, 2] x) => (y) <float s = {{1}}, uint8 z = {{0}}> {{
        d = DequantizeLinear(x, s, z) p = GlobalAveragePool(d) y = {last} }}""")


def picked(constant, zero_point, last="Abs(r)"):
    return model(f"""(bool[2] c, uint8[2] q {"" if constant else ", float k"}) => (y)
        <float s = {{1}}, uint8 z = {{0}} {", float k = {2}" if constant else ""}> {{
        d = DequantizeLinear(q, s {", z" if zero_point else ""}) r = Where(c, d, k) y = {last} }}""")


def branching(nodes, constants="float k = {1}", opset=17):
    return model(
        f"""(bool c, float[1, 16] x) => (y) <{constants}> {{
        y = If(c) <then_branch = t () => (a) {{ {nodes} }}, else_branch = e () => (b) {{ b = Abs(x) }}> }}""",
        opset,
    )


def outer_weights(type_, scale, attributes="", opset=17, product="a = MatMul(x, d)"):
    proto = branching(f"d = DequantizeLinear {attributes} (w, s) {product}", opset=opset)
    weights = helper.make_tensor("w", getattr(TensorProto, type_), [16, 16], [1] * 256)
    scales = helper.make_tensor("s", TensorProto.FLOAT, scale, np.ones(scale).ravel())
    proto.graph.initializer.extend([weights, scales])
    return proto


def norm(last, type_="float16", first="", exponent="two", middle="e = Add(v, eps)", division="d = Div(x, r)"):
    two, eps, one = (16384, 168, 15360) if type_ == "float16" else (2, 0.1, 1)
    return model(
        f"""({type_}[2, 4] x, {type_} k) => (y) <{type_} two = {{{two}}}, {type_} eps = {{{eps}}},
        {type_} one = {{{one}}}, {type_}[4] w = {{1, 2, 3, 4}}, float tiny = {{0.1}}> {{ {first}
        p = Pow(x, {exponent}) v = ReduceMean <axes = [-1]> (p) {middle} r = Sqrt(e) {division} h = Mul(d, w)
        y = {last} }}""",
        14,
    )


def resized(attributes, scales, type_="float", last="Transpose <perm = [0, 2, 3, 1]>"):
    return model(
        f"""({type_}[1, 4, 4, 2] x) => (y) <float[{len(scales)}] s = {{{str(scales)[1:-1]}}}> {{
        t = Transpose <perm = [0, 3, 1, 2]> (x) r = Resize <{attributes}> (t, , s) y = {last} (r) }}""",
        18,
    )


def attention(type_, mask, attributes=""):
    return model(f"({type_}[1, 2, 3, 4] q, {mask}[3, 3] m) => (y) {{ y = Attention {attributes} (q, q, q, m) }}", 23)


def calling(name, body, type_="double"):
    domain, _, short = name.rpartition(".")
    function = f'<domain: "{domain}", opset_import: ["": 17]> {short} (a) => (b) {{ {body} }}'
    return model(f"({type_}[2] x) => (y) {{ y = {name}(x) }}", function=function)


def without_element(name):
    proto = model("(float[2] x) => (y) { a = Neg(x) y = Abs(a) }")
    proto.graph.value_info.append(helper.make_tensor_value_info(name, TensorProto.UNDEFINED, [2]))
    return proto


def empty_axes():
    proto = model("(double[2, 2] x) => (y) { y = ReduceSumSquare(x) }", 18)
    proto.graph.node[0].input.append("")
    return proto


AXIS, OTHER, DIFFERING = {"axis": 1}, {"scale": 0.75}, {"axis": 0, "zero": [0, 1, 2]}
BARE = {"zero": None}
F8 = "float8e4m3fn"
CAST_ADD = "u = Cast <to = 1> (v) f = Add(u, tiny) e = Cast <to = 10> (f)"
PADDED = """(float16[1, 2, 4, 4] x) => (y) <int64[8] p = {0, 0, 2, 2, 0, 0, 2, 2}> {
    q = Pad(x, p) c = Cast <to = 1> (q) y = MaxPool <kernel_shape = [2, 2], pads = [0, 0, 0, 0]> (c) }"""
CANCELLED = """(double[2, 2] x) => (y) {
    a = Transpose <perm = [1, 0]> (x) b = Transpose <perm = [1, 0]> (a) y = MatMul(b, x) }"""
FAILS_ON = {  # the first and the last release that fail, among those that load the opset
    "Conv, as quantisers write it": (quantised("Conv", w={"type_": "int8", "axis": 0}, bias=0.25), None),
    "Conv with an output per axis": (quantised("Conv", y=AXIS, bias=0.25), (16, 32)),
    "the same with a bias of another scale": (quantised("Conv", y=AXIS, bias=0.5), (16, 26)),
    "the same with float weights": (quantised("Conv", y=AXIS, w=None, bias="float"), (21, 32)),
    "Conv with int8 per axis": (quantised("Conv", "int8", x=AXIS), None),
    "Conv with weights per input channel": (quantised("Conv", w=AXIS), (16, 32)),
    "Conv with differing zero points": (quantised("Conv", w=DIFFERING), (16, 26)),
    "the same made uint8": (quantised("Conv", "int8", w=DIFFERING), (16, 26)),
    "the same before a Relu that goes": (quantised("Conv", w=DIFFERING, then="Relu"), (16, 26)),
    "the same before a Relu that stays": (quantised("Conv", w=DIFFERING, then="Relu", y={"zero": 3}), None),
    "Conv with 4 bits": (quantised("Conv", "uint4", w={"type_": "int8"}, opset=21), (19, 32)),
    "Conv with 4-bit weights too": (quantised("Conv", "uint4", opset=21), None),
    "Conv with 16 bits per axis": (quantised("Conv", "uint16", y=AXIS, opset=21), None),
    "Conv with int32 weights": (quantised("Conv", w={"type_": "int32"}), (16, 32)),
    "Conv with float8": (quantised("Conv", F8), (16, 31)),
    "Conv with a float16 bias": (half_bias(17), (21, 32)),
    "the same at opset 19": (half_bias(19), None),
    "Gemm with an input per axis": (quantised("Gemm", x=AXIS), (16, 27)),
    "Gemm with weights per row": (quantised("Gemm", w={"axis": 0}), (16, 27)),
    "Gemm without zero points": (quantised("Gemm", w={"axis": 1, "zero": None}), (16, 27)),
    "Gemm of int8 without zero points": (quantised("Gemm", "int8", BARE, y=BARE, opset=21), (19, 27)),
    "Gemm with float16 scales": (quantised("Gemm", real="float16"), (29, 29)),
    "MatMul with weights per column": (quantised("MatMul", w=AXIS), None),
    "MatMul with weights per row": (quantised("MatMul", w={"axis": 0}), (16, 31)),
    "the same into floats": (quantised("MatMul", w={"axis": 0}, y=None), (16, 32)),
    "MatMul with an input per axis": (quantised("MatMul", x=AXIS), (16, 31)),
    "that into floats": (quantised("MatMul", x=AXIS, y=None), (16, 32)),
    "that before a Relu that stays": (quantised("MatMul", x=AXIS, then="Relu", y={"zero": 3}), (16, 20)),
    "MatMul with int32 into floats": (quantised("MatMul", w={"type_": "int32"}, y=None), (16, 31)),
    "Add with a scale of rank 1": (quantised("Add", w={"boxed": True}), (16, 31)),
    "Add of two types": (quantised("Add", w={"boxed": True, "type_": "int8"}), None),
    "Add before a Relu, with no zero point": (quantised("Add", then="Relu", y={"zero": None}), (21, 30)),
    "Sigmoid into int8 with no zero point": (quantised("Sigmoid", "int8", BARE, y=BARE, opset=21), (19, 32)),
    "Sigmoid with an output per axis": (quantised("Sigmoid", y=AXIS), (16, 32)),
    "Sigmoid with an output_dtype": (quantised("Sigmoid", "int8", y={"stated": True}, opset=21), (19, 32)),
    "Sigmoid before a Clip into 4 bits": (quantised("Sigmoid", "int4", then="Clip", opset=21), (19, 32)),
    "Softmax with an input per axis": (quantised("Softmax", x=AXIS), (16, 31)),
    "Concat per axis": (quantised("Concat", x=AXIS, y=OTHER), (16, 31)),
    "Concat per axis that copies": (quantised("Concat", x=AXIS), None),
    "Concat of int8 with float16 scales": (
        quantised("Concat", "int8", real="float16", x=BARE, y=BARE, opset=21),
        (19, 32),
    ),
    "Where per axis": (quantised("Where", x=AXIS, y=OTHER), (16, 32)),
    "Where with a constant and no zero point": (picked(constant=True, zero_point=False), (24, 25)),
    "that into a QuantizeLinear": (picked(True, False, "QuantizeLinear(r, s, z)"), (24, 29)),
    "Where with a constant": (picked(constant=True, zero_point=True), None),
    "Where with a scalar input": (picked(constant=False, zero_point=True), (24, 25)),
    "AveragePool with a scale of rank 1": (quantised("AveragePool", y={"boxed": True}), (16, 32)),
    "AveragePool with dilations": (quantised("AveragePool", dilations=[1, 1]), (16, 32)),
    "a global pool of four axes": (pooled("Abs(p)"), (16, 32)),
    "that fused": (pooled("QuantizeLinear(p, s, z)"), None),
    "MaxPool with 4 bits": (quantised("MaxPool", "int4", opset=21), (19, 32)),
    "the same at opset 22": (quantised("MaxPool", "int4", opset=22), (28, 32)),
    "the same with another scale": (quantised("MaxPool", "int4", y=OTHER, opset=21), None),
    "MaxPool with float8": (quantised("MaxPool", F8), (16, 31)),
    "ReduceMax with 4 bits": (quantised("ReduceMax", "int4", opset=21), (20, 32)),
    "Flatten with float8": (quantised("Flatten", F8, opset=21), (20, 31)),
    "DepthToSpace with float8": (quantised("DepthToSpace", F8), (21, 31)),
    "Resize with float8": (quantised("Resize", F8), (16, 31)),
    "Transpose with float8": (quantised("Transpose", F8), (16, 31)),
    "Reshape with float8": (quantised("Reshape", F8), (18, 31)),
    "cubic Resize": (quantised("Resize", mode="cubic"), (16, 26)),
    "Reshape of int8 into floats": (quantised("Reshape", "int8", y=None, opset=21), (27, 32)),
    "the same before opset 21": (quantised("Reshape", "int8", y=None), None),
    "Transposes around shared 4 bits": (shared_four_bits(17), (19, 32)),
    "weights outside a subgraph": (outer_weights("UINT8", []), (25, 32)),
    "tied ones": (outer_weights("UINT8", [], product="h = Mul(x, s) t = Tanh(h) a = MatMul(t, d)"), (25, 26)),
    "4-bit blocks outside a subgraph": (outer_weights("INT4", [1, 16], "<axis = 0, block_size = 16>", 21), (19, 32)),
    "a float16 norm": (norm("Neg(h)"), None),
    "one that shares its exponent": (norm("Mul(h, two)"), (23, 27)),
    "that with a reciprocal": (norm("Mul(h, two)", division="i = Div(one, r) d = Mul(x, i)"), (23, 27)),
    "that with a float Add": (norm("Mul(h, two)", middle=CAST_ADD), (23, 27)),
    "that in float": (norm("Mul(h, two)", "float"), None),
    "a norm with a computed exponent": (norm("Neg(h)", "float", "t = Abs(k)", "t"), (16, 27)),
    "Transposes around a Resize": (resized('mode = "linear"', [1, 1, 2, 2]), None),
    "around one with axes": (resized("axes = [2, 3]", [2, 2]), (16, 32)),
    "around a cubic one": (resized('mode = "cubic"', [1, 1, 2, 2]), (16, 21)),
    "a Transpose before one with axes": (resized("axes = [2, 3]", [2, 2], last="Abs"), None),
    "before a linear one on uint8": (resized('axes = [2, 3], mode = "linear"', [2, 2], "uint8", "Abs"), (17, 32)),
    "Transposes that cancel": (model(CANCELLED), None),
    "Pad and Cast into a pool with pads": (model(PADDED), (19, 31)),
    "axes with an empty name": (empty_axes(), (16, 16)),
    "float16 Attention with a float mask": (attention("float16", "float"), (23, 30)),
    "float16 Attention with a bool mask": (attention("float16", "bool"), None),
    "Attention with a double mask": (attention("float", "double"), (23, 23)),
    "causal Attention with a double mask": (attention("float", "double", "<is_causal = 1>"), (23, 31)),
    "a sorted subgraph": (branching("m = Neg(x) a = Relu(m)"), None),
    "an unsorted subgraph": (branching("a = Relu(m) m = Neg(x)"), (16, 32)),
    "a late Constant in a subgraph": (branching("a = Add(x, m) m = Constant <value = float {1}> ()"), (18, 32)),
    "an unsorted function": (calling("local.F", "b = Neg(c) c = Abs(a)"), (16, 32)),
    "a function in place of an operator with no kernel": (calling("Erf", "b = Neg(a)"), (16, 32)),
    "a function in place of one with a kernel": (calling("Neg", "b = Erf(a)"), None),
    "a function in the default domain": (calling("Twist", "b = Neg(a)"), (16, 32)),
    "a function with such a name in its own domain": (calling("local.Erf", "b = Neg(a)"), None),
    "element type 0": (without_element("a"), (16, 32)),
    "element type 0 of no value": (without_element("unused"), None),
}
INSTALLED = min(int(onnxruntime.__version__.split(".")[1]), RELEASES[-1])


def releases_for(proto):
    has_four_bits = any(tensor.data_type in (TensorProto.INT4, TensorProto.UINT4) for tensor in proto.graph.initializer)
    return range(max(FIRST_WITH.get(proto.opset_import[0].version, 16), 19 * has_four_bits), RELEASES.stop)


def ones(proto):
    tensors = {value.name: value.type.tensor_type for value in proto.graph.input}
    shapes = {name: [size.dim_value for size in tensor.shape.dim] for name, tensor in tensors.items()}
    dtypes = {name: helper.tensor_dtype_to_np_dtype(tensor.elem_type).str for name, tensor in tensors.items()}
    return {name: (np.ones(shape).tolist(), dtypes[name], shape) for name, shape in shapes.items()}


def fails(span, minor):
    return span is not None and span[0] <= minor <= span[1]


@pytest.mark.parametrize("name", FAILS_ON)
def test_the_verdict_on_each_release(name):
    proto, span = FAILS_ON[name]
    verdicts = {minor: opmatrix.scan(proto, f"ort-cpu@1.{minor}").verdict for minor in releases_for(proto)}
    assert verdicts == {minor: "unsupported" if fails(span, minor) else "supported" for minor in verdicts}


def test_the_installed_runtime_fails_on_just_those():
    cases = {name: case for name, case in FAILS_ON.items() if INSTALLED in releases_for(case[0])}
    errors = ask_onnxruntime([(proto, ones(proto), {}) for proto, _ in cases.values()])
    failed = [name for name, error in zip(cases, errors, strict=True) if error]
    assert failed == [name for name, (_, span) in cases.items() if fails(span, INSTALLED)]


def with_remedies(minor):
    """Return each model that has such a remedy on a release, with the options for its session."""
    found = {}
    for name, (proto, _) in FAILS_ON.items():
        findings = opmatrix.scan(proto, f"ort-cpu@1.{minor}").findings if minor in releases_for(proto) else ()
        options = [remedy.details["value"] for f in findings for remedy in f.remedies if remedy.kind == "option"]
        if options:
            found[name] = proto, ones(proto), {"disabled_optimizers": [each for value in options for each in value]}
    return found


def test_turning_the_named_optimiser_off_makes_the_model_run():
    tried = with_remedies(INSTALLED)
    assert len(tried) > 20
    assert dict(zip(tried, ask_onnxruntime(list(tried.values())), strict=True)) == dict.fromkeys(tried)


def test_transposes_that_may_mend_a_resize_leave_it_unknown():
    proto = model(
        """(float[1, 2, 4, 4] x) => (y) <float[4] s = {1, 2, 2, 1}> { t = Transpose <perm = [0, 2, 3, 1]> (x)
        r = Resize <mode = "cubic"> (t, , s) y = Transpose <perm = [0, 3, 1, 2]> (r) }""",
        18,
    )
    assert [opmatrix.scan(proto, f"ort-cpu@1.{minor}").verdict for minor in (21, 22)] == ["unknown", "supported"]


def damaged(proto, draw):
    proto = onnx.load_from_string(proto.SerializeToString())
    node, other = draw.choice(proto.graph.node), draw.choice(proto.graph.node)
    names = draw.choice([node.input, node.output])
    match draw.randrange(5):
        case 0:
            del names[draw.randrange(len(names) + 1) :]
        case 1 if names:
            names[draw.randrange(len(names))] = draw.choice(["", "nowhere", *other.input, *other.output])
        case 2:
            name = draw.choice(["axis", "perm", "axes", "beta", "min"])
            node.attribute.append(helper.make_attribute(name, draw.choice([9, "text", [7, -9], 0.5])))
        case 3:
            node.domain = draw.choice(["com.acme", "com.microsoft"])
        case _:
            node.op_type = draw.choice([other.op_type, "Identity", "Cast", "Transpose", "Clip"])
    return proto


def test_a_damaged_model_gets_a_report_or_a_message():
    draw, protos, verdicts = random.Random(1), [proto for proto, _ in FAILS_ON.values()], set()
    for _ in range(1000):
        with contextlib.suppress(opmatrix.OpmatrixError):
            verdicts.add(opmatrix.scan(damaged(draw.choice(protos), draw), "ort-cpu@1.26").verdict)
    assert {"supported", "unsupported"} <= verdicts


def random_pattern(draw):
    def side(shape):
        per_axis = {"axis": draw.randrange(len(shape))} if draw.random() < 0.25 else {"boxed": draw.random() < 0.1}
        return {"scale": draw.choice([0.5, 0.75]), "zero": draw.choice([0, 0, 3]), **per_axis}

    op = draw.choice([op for op in FORMS if op not in ("Reshape", "Resize")])
    shapes, made, _ = FORMS[op]
    type_, then = draw.choice(["uint8", "uint8", "int8", "int16", "uint4"]), draw.choice([None, None, "Relu", "Clip"])
    return quantised(op, type_, side(shapes[0]), side(shapes[-1]), side(made), then=then, opset=21)


def test_random_quantised_patterns_agree_with_the_installed_runtime():
    protos = [random_pattern(random.Random(seed)) for seed in range(300)]
    errors = ask_onnxruntime([(proto, ones(proto), {}) for proto in protos])
    verdicts = [opmatrix.scan(proto, f"ort-cpu@1.{INSTALLED}").verdict for proto in protos]
    assert 10 < sum(map(bool, errors)) < 290
    assert verdicts == ["unsupported" if error else "supported" for error in errors]
