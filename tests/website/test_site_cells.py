"""The site's cells against `query`, and those that go beyond it against ONNX Runtime."""

import random
from functools import cache

import pytest
from built_site import agrees

import opmatrix
from helpers import acme
from opmatrix.catalog.dialects import ONNX
from opmatrix.catalog.signature import Operator
from opmatrix.catalog.types import parse_type
from opmatrix.catalog.versions import OPEN, OpsetRange
from opmatrix.query.history import History, Timeline
from opmatrix.query.queries import ANY_KEY, Query, run_query
from opmatrix.website.cards import cards_of
from opmatrix.website.cells import RUNNING, summary
from opmatrix.website.columns import Column, Support
from opmatrix.website.subject import _in_order, families_of
from opmatrix.website.survey import answers_at, state_of

REGISTRY = opmatrix.load()
AWKWARD = ("Cast", "Clip", "DynamicQuantizeMatMul", "Elu", "OneHot", "Where", "DEQUANTIZE", "FLOOR", "SPLIT")


@cache
def support(name, operator):
    target = REGISTRY.target(name)
    return Support(Column(REGISTRY, target, ""), operator, REGISTRY.signature_view().signatures(operator))


def sampled(name, count):
    operators = REGISTRY.target(name).operators()
    chosen = [*random.Random(name).sample(operators, count), *(op for op in operators if op.name in AWKWARD)]
    return [support(name, operator) for operator in chosen]


def state(target, op, opset, type_=None):
    _, matcher = target.locate(op, opset, None)
    return state_of(target, matcher.signature, opset, {"T": parse_type(type_)} if type_ else {})


def runtime_loads(opset, graph):
    import onnx.parser
    import onnxruntime

    model = onnx.parser.parse_model(f'<ir_version: 10, opset_import: ["": {opset}]> g {graph}')
    try:
        return bool(onnxruntime.InferenceSession(model.SerializeToString()))
    except Exception:
        return False


@pytest.mark.parametrize("name", REGISTRY.names())
def test_the_type_filter_is_querys_answer_for_every_type(name, monkeypatch):
    monkeypatch.setattr(Timeline, "history", lambda *_: History())  # slow, and not compared
    target, count = REGISTRY.target(name), 0
    for found in sampled(name, 5):
        for (first, last), answers in found.runs[found.column.shown]:
            opset = min(last, first + 2)
            for type_ in answers.by_key.get(ANY_KEY, ()):
                answer = run_query(REGISTRY, target, found.operator, Query(opset, [(ANY_KEY, type_)])).best
                assert agrees(answers.state(ANY_KEY, type_), answer), (found.operator, opset, type_, answer)
                count += 1
        for type_ in sorted(found.types(ANY_KEY))[::3]:  # and at any opset
            cell = found.cells(ANY_KEY, type_)[found.column.shown]
            result = run_query(REGISTRY, target, found.operator, Query(None, [(ANY_KEY, type_)]))
            assert result.runs == (cell.state in RUNNING) or cell.state == "conditional", (found.operator, type_)
    assert count > 100


@pytest.mark.parametrize("name", ["ort-cpu", "ort-cuda", "ort-wasm", "ort-qnn", "openvino", "litert", "litert-nnapi"])
def test_releases_and_opsets_that_share_answers_do_agree(name):
    rng = random.Random(name)
    for found in sampled(name, 10):
        versions = REGISTRY.signature_view().signatures(found.operator)
        for target, runs in rng.sample(list(zip(found.column.releases, found.runs, strict=True)), 3):
            assert [opsets.first for opsets, _ in runs] == [1, *(opsets.last + 1 for opsets, _ in runs[:-1])]
            for (first, last), shared in runs:
                opset = min(last, max(first, 29))
                if signature := getattr(target.matcher_at(found.operator, opset), "signature", None):
                    assert vars(shared) == vars(answers_at(target, signature, opset, versions)), (target, signature)


@pytest.mark.parametrize(
    ("target", "op", "type_", "expected"),
    [
        ("ort-cpu", "DynamicQuantizeMatMul", "float", ("kernel", ())),
        ("ort-cuda", "OneHot", "float16", ("kernel", ("opset 11+",))),
        ("ort-cpu", "SplitToSequence", "bool", ("kernel", ("since 1.23",))),
        ("ort-cpu@1.20", "SplitToSequence", "bool", ("no", ("arrives in 1.23",))),
        ("ort-cpu@1.20", "Attention", "float", ("no", ("arrives in 1.23",))),
        ("ort-cuda", "MaxPool", "float", ("kernel", ("opset 1\N{EN DASH}21",))),
        ("ort-cuda", "DeformConv", "float", ("kernel", ("added after 1.24",))),  # the releases between are not recorded
        ("litert-nnapi", "FLOOR", "bool", ("no", ())),
        ("litert-nnapi@31", "PACK", "int32", ("no", ("arrives in feature level 6",))),
        ("ort-dml", "ConstantOfShape", "bfloat16", ("unknown", ("opset 9\N{EN DASH}19",))),  # which forbid it
        ("ort-cpu", "SplitToSequence", "seq(int8)", ("no", ())),  # the kernel lists it, and not int8
        ("ort-cuda", "ConcatFromSequence", "string", ("no", ())),  # the other way round
        ("ort-cpu", "Gelu", "double", ("conditional", ("since 1.17",))),
    ],
)
def test_what_a_cell_says(target, op, type_, expected):
    found = support(target, REGISTRY.target(target).operator(op))
    assert found.cells(ANY_KEY, parse_type(type_))[found.column.shown] == expected


def test_a_card_leads_with_the_condition_that_default_attributes_break():
    *_, card = cards_of(support("ort-cuda", Operator("ai.onnx", "GRU")))
    assert card.conditions[0].id == "cudnn-linear-before-reset"
    assert [line.conditions for line in card.lines] == [("cudnn-layout",), ()]


@pytest.mark.parametrize(
    ("op", "words"), [("Gelu", "double only if approximate is tanh."), ("Clip", "only without min and max.")]
)
def test_a_card_says_when_a_function_body_runs(op, words):
    *_, card = cards_of(support("ort-cpu", Operator("ai.onnx", op)))
    assert any(proviso.endswith(words) for proviso in card.provisos), card.provisos


def test_a_range_keeps_its_releases_and_dates_nothing_beyond_them(tmp_path):
    kernel = '{op: Relu, opset: 14+, since: "1.1", types: {T: [float, int8 since 1.2]}}'
    acme(tmp_path, kernel, header='releases: ["1.0", "1.1", {release: "1.2", label: Third}, "1.3"]\n')
    [family] = families_of(opmatrix.load(tmp_path), ["acme@1.1-1.2"])
    [relu] = family.rows[Operator("ai.onnx", "Relu")].supports
    assert (relu.column.release_names, relu.column.shown) == (["1.1", "1.2"], 1)
    assert [relu.cells(ANY_KEY, parse_type(t))[1].details for t in ("float", "int8")] == [
        ("opset 14+",),
        ("since Third",),
    ]


def test_a_type_that_only_one_side_may_have_says_which():
    found = support("litert", Operator("tflite", "DEQUANTIZE"))
    assert [found.cells(ANY_KEY, parse_type(t))[found.column.shown].state for t in ("qint8", "float")] == [
        "input",
        "output",
    ]


def test_a_cell_leads_with_the_newest_opset_that_runs():
    runs = [(1, 5, "no"), (6, 17, "cast"), (18, 21, "kernel"), (22, 28, "unknown"), (29, OPEN, "no")]
    cell = summary(tuple((OpsetRange(first, last), state) for first, last, state in runs), 28, ONNX)
    assert cell == ("kernel", ("opset 18\N{EN DASH}21", "by casting at 6\N{EN DASH}17", "unknown at 22+"))


def test_targets_are_grouped_with_the_usual_one_first():
    targets = _in_order(REGISTRY, [target for target in REGISTRY.targets() if target.dialect is ONNX])
    groups = [target.profile.group for target in targets]
    assert list(dict.fromkeys(groups)) == ["Server and PC", "Browser", "Phone", "Reference"]
    assert groups == sorted(groups, key=groups.index)
    assert [target.profile.label for target in targets[:2]] == ["CPU", "CUDA"]


@pytest.mark.parametrize(
    ("op", "opset", "type_", "expected"),
    [
        ("Relu", 14, "float", "kernel"),
        ("HardSwish", 14, "double", "no"),
        ("Mish", 18, "float", "body"),
        ("Mish", 22, "bfloat16", "no"),
        ("Sin", 7, "float16", "cast"),
        ("Sigmoid", 5, "float16", "no"),
        ("Sigmoid", 6, "float16", "cast"),
    ],
)
def test_cells_that_the_runtime_can_judge(op, opset, type_, expected):
    assert state(REGISTRY.target("ort-cpu@1.32"), op, opset, type_) == expected
    assert runtime_loads(opset, f"({type_}[2] x) => ({type_}[2] y) {{ y = {op}(x) }}") == (expected in RUNNING)


@pytest.mark.parametrize(
    ("op", "opset", "type_", "graph", "loads"),
    [
        ("Gelu", 20, "double", '(double[2] x) => (double[2] y) { y = Gelu <approximate = "tanh"> (x) }', True),
        ("SplitToSequence", 13, "seq(int8)", "(int8[2] x) => (seq(int8[1]) y) { y = SplitToSequence(x) }", False),
        (
            *("ConstantOfShape", 13, "bfloat16"),
            "(int64[1] x) => (bfloat16[2] y) { y = ConstantOfShape <value = bfloat16[1] {0}> (x) }",
            True,
        ),
    ],
)
def test_a_cell_never_says_the_opposite_of_the_runtime(op, opset, type_, graph, loads):
    found = support("ort-cpu", Operator("ai.onnx", op))
    [answers] = (answers for opsets, answers in found.runs[found.column.shown] if opsets.holds(opset))
    assert runtime_loads(opset, graph) == loads == (answers.state(ANY_KEY, parse_type(type_)) in (*RUNNING, "unknown"))


def test_a_condition_that_the_defaults_break_is_still_conditional(tmp_path):
    target = acme(tmp_path, "{op: Softmax, opset: 13+, when: [{id: first, require: attribute axis is 0}]}")
    assert not target.supports("Softmax", 13)
    assert state(target, "Softmax", 13) == "conditional"


def test_a_body_that_runs_only_without_optional_inputs_is_conditional():
    assert state(REGISTRY.target("ort-cpu@1.32"), "Clip", 13, "bfloat16") == "conditional"


def test_a_carried_type_shows_as_a_cast(tmp_path):
    target = acme(tmp_path, "{op: Transpose, opset: 1+, types: {T: [uint8]}}", header="carries: {bool: uint8}\n")
    assert [state(target, "Transpose", 13, type_) for type_ in ("uint8", "bool", "int8")] == ["kernel", "cast", "no"]
