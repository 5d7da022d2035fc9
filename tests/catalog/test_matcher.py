"""The answers of the Python API."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import opmatrix
from helpers import acme
from opmatrix.catalog import boxes

REGISTRY = opmatrix.load()
CPU = REGISTRY.target("ort-cpu@1.32")


def test_types_are_not_merged_across_kernels():
    listed = CPU.supported_types("OneHot", opset=11)
    questions = [dict(zip(listed, types, strict=True)) for types in product(*listed.values())]
    assert (len(questions), sum(bool(CPU.supports("OneHot", 11, types)) for types in questions)) == (36, 11)
    answer = CPU.supports("OneHot", opset=11, types={"T1": "int32", "T2": "int32", "T3": "int32"})
    assert not answer
    assert "not in this combination" in answer.reason
    assert "T1 = int32, int64; T2 = int32; T3 = float" in answer.reason


@pytest.mark.parametrize(
    ("target", "op", "opset", "types", "verdict", "rule"),
    [
        ("ort-cpu", "GlobalLpPool", 21, {"T": np.float32}, "supported", "kernel"),
        ("ort-cpu", "GlobalLpPool", 22, {"T": "float"}, "unsupported", "no-kernel-for-version"),
        ("ort-cpu", "NonMaxSuppression", 11, {}, "supported", "kernel"),
        ("ort-cpu", "Reshape", 14, {"data": "bool", "shape": "int64"}, "supported", "kernel"),
        ("ort-cpu", "Reshape", 14, {"shape": "int32"}, "unsupported", "type-not-allowed"),
        ("ort-cpu", "Add", 14, {"A": "float", "B": "double"}, "unsupported", "type-not-allowed"),
        ("ort-cpu", "Gather", 11, {"T": "bfloat16"}, "unsupported", "type-not-allowed"),
        ("ort-cuda", "ConcatFromSequence", 11, {"T": "complex64"}, "unsupported", "no-kernel-for-type"),
        ("ort-cpu", "Conv", 22, {"T": "double"}, "unsupported", "no-kernel-for-type"),
        ("ort-cpu", "Abs", 29, {}, "unsupported", "opset-too-new"),
        ("ort-cpu@1.28", "Abs", 27, {}, "unsupported", "opset-too-new"),
        ("ort-cpu", "Gelu", 19, {}, "unsupported", "not-in-opset"),
        ("ort-cpu", "Upsample", 10, {}, "unsupported", "deprecated"),
        ("ort-cpu", "LayerNormalization", 11, {"T": "float"}, "supported", "kernel"),
        ("ort-cpu@1.20", "Attention", 21, {}, "unsupported", "not-in-release"),
        ("ort-cpu@1.22.1", "SplitToSequence", 11, {"T": "bool"}, "unsupported", "no-kernel-for-type"),
        ("ort-cpu@1.23", "SplitToSequence", 11, {"T": "bool"}, "supported", "kernel"),
        ("ort-cpu", "Abs", 13, {"T": "float16"}, "fallback", "cast"),
        ("ort-cpu", "Constant", 13, {}, "fallback", "folded"),
        ("ort-cuda", "MaxPool", 23, {"T": "float"}, "unsupported", "no-kernel-for-version"),
        ("ort-cuda@1.23", "NonMaxSuppression", 11, {}, "unknown", "not-in-document"),
        ("ort-cuda@1.23", "OneHot", 11, {"T1": "int32"}, "supported", "kernel"),
        ("ort-cuda@1.23", "OneHot", 11, {"T1": "int32", "T3": "float"}, "unknown", "upper-bound"),
        ("ort-cuda@1.23", "OneHot", 11, {"T1": "double"}, "unsupported", "no-kernel-for-type"),
        ("ort-dml", "GroupNorm", 21, {"T": "float"}, "unknown", "no-signature"),
        ("numpy", "Split", 99, {}, "unknown", "opset-not-recorded"),
    ],
)
def test_verdicts(target, op, opset, types, verdict, rule):
    answer = REGISTRY.target(target).supports(op, opset, types)
    assert (answer.verdict, answer.rule, bool(answer)) == (verdict, rule, verdict == "supported")
    assert answer.reason.endswith((".", "]"))


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: CPU.supports("relu"), "Did you mean Relu?"),
        (lambda: CPU.supports("Relu", types={"T1": "float"}), "no constraint or argument 'T1'"),
        (lambda: CPU.supports("Relu", types={"T": ["float"]}), "each constraint takes one type"),
        (lambda: CPU.supports("Relu", 0), "a whole number from 1 up"),
        (lambda: CPU.supports("Elu", attributes={"alfa": 1}), "Did you mean alpha?"),
        (lambda: REGISTRY.target("ort-gpu"), "Did you mean ort-"),
        (lambda: REGISTRY.target("ort-cuda@1.28"), "The nearest: ort-cuda@1.24 and ort-cuda@1.32."),
        (lambda: REGISTRY.target("ort-cpu@1.2"), "The nearest: ort-cpu@1.16."),
        (lambda: REGISTRY.target("numpy@1"), "records no releases"),
    ],
)
def test_a_bad_question_is_an_error_and_not_a_no(ask, message):
    with pytest.raises(opmatrix.OpmatrixError) as raised:
        ask()
    assert message in str(raised.value)


def test_an_open_range_of_ones_own_goes_on_and_a_range_may_start_between_versions(tmp_path):
    target = acme(tmp_path, "{op: GlobalLpPool, opset: 2+}", "{op: Abs, opset: 9-12}")
    assert target.supports("GlobalLpPool", 22)
    assert [opset for opset in range(1, 20) if target.supports("Abs", opset)] == [9, 10, 11, 12]


def test_conditions(tmp_path):
    target = acme(
        tmp_path,
        """op: Conv
    opset: 11+
    when:
      - {id: plain, require: attribute group is 1, reason: No grouping in hardware}
      - {id: no-double, require: type of X is not double}
      - {id: flat, require: rank of X is at most 4, if: type of T is float16}
      - {id: bias, require: B is constant}""",
    )

    def verdict(type_, **more):
        return target.supports("Conv", 11, {"T": type_}, **more).verdict

    assert target.supported_types("Conv", 11)["T"] == {"tensor(float)", "tensor(float16)"}
    assert [verdict(type_) for type_ in ("float", "float16", "double")] == ["supported", "conditional", "unsupported"]
    assert [verdict("float16", facts={"rank of X": rank}) for rank in (4, 5)] == ["supported", "unsupported"]
    assert verdict("float", facts={"B is present": True}) == "conditional"
    assert verdict("float", facts={"B is constant": False}) == "unsupported"
    refusal = target.supports("Conv", 11, attributes={"group": 2})
    assert refusal.reason.endswith("Attribute group must be 1. No grouping in hardware. [plain]")
    with pytest.raises(opmatrix.RefusedError, match="the rank of X must be at most 4"):
        opmatrix.call("Conv", *[np.ones((1,) * 5, np.float16)] * 2, opset=11, target=target)


def test_changing_the_question_afterwards_does_not_change_the_answer():
    types = {"T": "double"}
    answer = CPU.supports("Conv", 11, types)
    types["T"] = "float"
    assert "T=double" in answer.reason
    assert CPU.supports("Conv", 11, types)


BOXES = st.lists(st.tuples(*[st.frozensets(st.sampled_from("abcd"), min_size=1)] * 3), max_size=6)


def combinations(found):
    return {combination for box in found for combination in product(*box)}


@given(BOXES, BOXES)
def test_boxes_behave_as_sets_of_combinations(first, second):
    assert combinations(boxes.merge(first)) == combinations(first)
    assert boxes.merge(first) == boxes.merge(reversed(first))
    assert combinations(boxes.subtract(first, second)) == combinations(first) - combinations(second)


NAMES = ["float", "int32", "int64"]


@given(st.sets(st.tuples(*[st.sampled_from(NAMES)] * 3), min_size=1, max_size=12))
def test_exactly_the_declared_combinations_are_supported(tmp_path, declared):
    target = acme(
        tmp_path, *(f"{{op: OneHot, opset: 11+, types: {{T1: {a}, T2: {b}, T3: {c}}}}}" for a, b, c in declared)
    )
    for types in product(NAMES, repeat=3):
        assert bool(target.supports("OneHot", 11, dict(zip(("T1", "T2", "T3"), types, strict=True)))) == (
            types in declared
        )


def test_questions_that_say_more_than_a_type_for_each_constraint():
    assert CPU.supports("Loop", 21, {"v_initial": "float", "v_final_and_scan_outputs": "int64"})
    assert not CPU.supports("Loop", 21, {"v_initial": "float", "v_final_and_scan_outputs": "float6e2m3"})
    assert [bool(CPU.supports("Cast", 21, {"T1": "float"}, attributes={"to": to})) for to in (7, 14)] == [True, False]
    assert CPU.supports("Constant", 21, {"T": "complex64"}).verdict == "unsupported"
    with pytest.raises(opmatrix.OpmatrixError, match="each constraint takes one type"):
        CPU.supports("Relu", 14, "float")


def test_a_presumed_condition_refuses_only_a_node_that_is_seen_to_break_it():
    plain = CPU.supports("MaxPool", 22, {"T": "float"})
    assert plain
    assert "pool-axes" in [condition.id for condition in plain.conditions]
    assert CPU.supports("MaxPool", 22, attributes={"kernel_shape": [2, 2, 2, 2]}).verdict == "unsupported"


def test_a_patch_is_not_taken_for_its_minor_release_where_patches_differ():
    assert [str(REGISTRY.target(f"litert@{name}")) for name in ("2.1.0", "2.1.3", "2.4.1")] == [
        "litert@2.1",
        "litert@2.1.3",
        "litert@2.4",
    ]
    with pytest.raises(opmatrix.NotFoundError, match="is not recorded"):
        REGISTRY.target("litert@2.1.9")


def test_an_attribute_is_read_in_any_letter_case_and_one_of_the_wrong_kind_is_an_error():
    core_ml = REGISTRY.target("litert-coreml")
    answers = [
        core_ml.supports("MAX_POOL_2D", 1, attributes={"fused_activation_function": v}) for v in ("none", "RELU")
    ]
    assert [answer.verdict for answer in answers] == ["supported", "unsupported"]
    with pytest.raises(opmatrix.OpmatrixError, match="is a word, not 0"):
        core_ml.supports("MAX_POOL_2D", 1, attributes={"fused_activation_function": 0})


def test_a_type_is_not_carried_where_its_carrier_would_give_other_values(tmp_path):
    kernels = ("{op: CastLike, opset: 15+, types: {T2: uint8}}", "{op: ScatterND, opset: 18+, types: {T: uint8}}")
    target = acme(tmp_path, *kernels, header="carries: {bool: uint8}\n")
    assert not target.supports("CastLike", 21, {"T1": "float", "T2": "bool"})
    assert target.supports("ScatterND", 21, {"T": "bool"})
    assert not target.supports("ScatterND", 21, {"T": "bool"}, attributes={"reduction": "add"})
