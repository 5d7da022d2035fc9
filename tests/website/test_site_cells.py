"""Every cell of the site against `Target.supports`, and those that go beyond it against ONNX Runtime."""

import pytest
from built_site import agrees

import opmatrix
from helpers import acme
from opmatrix.catalog.data_types import data_types
from opmatrix.catalog.signature import Operator
from opmatrix.catalog.types import element_name, parse_type
from opmatrix.query.queries import Query, run_query
from opmatrix.website.cells import RUNNING, Survey
from opmatrix.website.subject import families_of

REGISTRY = opmatrix.load()


@pytest.mark.parametrize("name", [*REGISTRY.names(), "ort-cpu@1.16"])
def test_every_cell_is_the_judges_answer(name):
    (family,) = families_of(REGISTRY, [name])
    survey, wrong, count = family.columns[0].shown, [], 0
    for operator in family.pages:
        runs = survey.rows(operator)
        assert [opsets.first for opsets, _ in runs] == [1, *(opsets.last + 1 for opsets, _ in runs[:-1])]
        for (first, last), row in runs:
            for opset in range(first, min(last, 31) + 1):
                for type_, key, state in cells_of(survey, operator, opset, row):
                    types = {key: type_} if key else {}
                    answer = survey.target.supports(operator.name, opset, types, domain=operator.domain)
                    count += 1
                    if key and element_name(type_) in survey.refused_types:
                        assert state == "no"  # whatever its kernels list, the runtime loads no such model
                    elif not agrees(state, answer):
                        wrong.append((str(operator), opset, types, state, answer))
    assert count > 5000
    assert not wrong, (len(wrong), wrong[:: len(wrong) // 8 + 1])


def cells_of(survey, operator, opset, row):
    if not row.by_type:
        yield None, None, row.overall
        return
    forms = data_types(survey.target.locate(operator.name, opset, operator.domain)[1].signature)
    for type_, _, state in row.by_type:
        for key, form in forms[type_].items():
            yield form, key, state if len(forms[type_]) == 1 else survey.state(operator, opset, {key: form})


@pytest.mark.parametrize(
    ("op", "opset", "type_", "state"),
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
def test_cells_that_the_runtime_can_judge(op, opset, type_, state):
    import onnx.parser
    import onnxruntime

    survey = Survey(REGISTRY.target("ort-cpu@1.32"))
    assert survey.state(Operator("ai.onnx", op), opset, {"T": parse_type(type_)}) == state
    text = f'<ir_version: 10, opset_import: ["": {opset}]> g ({type_}[2] x) => ({type_}[2] y) {{ y = {op}(x) }}'
    try:
        loads = bool(onnxruntime.InferenceSession(onnx.parser.parse_model(text).SerializeToString()))
    except Exception:
        loads = False
    assert loads == (state in RUNNING)


@pytest.mark.parametrize("name", ["ort-cpu", "ort-cuda", "litert"])
def test_the_type_filter_means_what_query_means(name):
    target = REGISTRY.target(name)
    survey, compared = Survey(target), set()
    for operator in target.operators():
        if len(target.signatures(operator)[-1].allowed) == 1:
            continue
        opset, _ = target.locate(operator.name, None, operator.domain)
        row = next(row for opsets, row in survey.rows(operator) if opsets.holds(opset))
        cells = {type_: state for type_, _, state in row.by_type or ()}
        for type_ in map(parse_type, ("bool", "float", "int64", "uint8", "string")) if cells else ():
            answer = run_query(REGISTRY, target, operator, Query(opset, [("", type_)])).best
            state = cells.get(type_, "undefined")
            compared.add(answer.rule)
            if answer.rule == "ambiguous-type":
                assert state in ("unknown", "conditional"), (operator, type_, state)
            else:
                assert agrees(state, answer), (
                    operator,
                    type_,
                    state,
                )
    assert {"kernel", "no-kernel-for-type", "outside-signature" if name == "litert" else "type-not-allowed"} <= compared
    assert "ambiguous-type" in compared or name != "litert"  # as for DEQUANTIZE with float


def test_a_condition_that_the_defaults_break_is_still_conditional(tmp_path):
    target = acme(tmp_path, "{op: Softmax, opset: 13+, when: [{id: first, require: attribute axis is 0}]}")
    assert not target.supports("Softmax", 13)
    assert Survey(target).state(Operator("ai.onnx", "Softmax"), 13, {}) == "conditional"


def test_a_body_that_runs_only_without_optional_inputs_is_conditional():
    survey, clip = Survey(REGISTRY.target("ort-cpu@1.32")), Operator("ai.onnx", "Clip")
    assert survey.state(clip, 13, {"T": "tensor(bfloat16)"}) == "conditional"


def test_a_carried_type_shows_as_a_cast(tmp_path):
    survey = Survey(
        acme(tmp_path, "{op: Transpose, opset: 1+, types: {T: [uint8]}}", header="carries: {bool: uint8}\n")
    )
    states = [
        survey.state(Operator("ai.onnx", "Transpose"), 13, {"T": parse_type(t)}) for t in ("uint8", "bool", "int8")
    ]
    assert states == ["kernel", "cast", "no"]
