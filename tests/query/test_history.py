"""A history asks one of each run of like releases, and must be what asking all of them gives."""

import random

import pytest

import opmatrix
from helpers import cli
from opmatrix.query.history import Timeline
from opmatrix.query.queries import Query, run_query


def shown(result):
    return result.to_json(), [line.late_types for line in result.lines]


def results(registry, questions):
    return [run_query(registry, *question, by_type=True) for question in questions]


@pytest.mark.parametrize("name", ["ort-cpu", "ort-cpu@1.22", "ort-cuda", "litert", "litert-nnapi"])
def test_no_release_that_differs_is_passed_over(name, monkeypatch):
    registry, rng = opmatrix.load(), random.Random(name)
    target = registry.target(name)
    faulty = {op for fault in target.profile.faults if len(fault.chain) == 1 for op in fault.chain[0].operators}
    questions = [
        (target, operator, query)
        for operator in [*rng.sample(target.operators(), 25), *sorted(faulty)]
        for query in (Query(), Query(rng.randint(1, 26), [("", rng.choice(["tensor(float)", "tensor(int8)"]))]))
    ]
    quick = results(registry, questions)
    monkeypatch.setattr(Timeline, "_read_records", lambda self, release: ([release], []))
    assert [shown(r) for r in quick] == [shown(r) for r in results(registry, questions)]


def test_an_unknown_has_no_since():
    registry = opmatrix.load()
    for name in ("openvino", "ort-qnn", "litert"):
        target = registry.target(name)
        found = [run_query(registry, target, operator, Query()) for operator in target.operators()[::4]]
        lines = [line for result in found for line in result.lines]
        assert any(line.history.since for line in lines)
        assert not [line for line in lines if line.history.since and line.answer.verdict == "unknown"]


@pytest.mark.parametrize(
    ("name", "op", "type_", "expected"),
    [
        ("ort-webgpu", "Elu", "float", "7-21"),  # it takes nothing below opset 7, and the kernel is from 6
        ("ort-cpu", "MaxRoiPool", "float16", "6-21"),  # casts begin at opset 6, and the operator at 1
        ("ort-cpu", "Elu", "double", "18"),  # its function body is for that opset alone
    ],
)
def test_an_answer_that_changes_within_one_version_is_split(name, op, type_, expected):
    registry = opmatrix.load()
    target = registry.target(name)
    result = run_query(registry, target, target.operator(op), Query(None, [("", f"tensor({type_})")]))
    assert [str(line.opsets) for line in result.lines if line.answer.runs] == [expected]
    for line in result.lines:
        for opset in range(line.opsets.first, min(line.opsets.last, 28) + 1):
            assert target.supports(op, opset, {"T": type_}).verdict == line.answer.verdict


def test_a_listing_has_a_kernel_whose_first_opsets_are_refused():
    results = cli("query", "--type", "float", "--target", "ort-webgpu", "--format", "json").json["results"]
    assert next(result["opsets"] for result in results if result["op"] == "Elu") == ["7-21"]


def test_a_no_for_a_default_attribute_says_so():
    assert "for the default of linear_before_reset alone" in cli("query", "GRU", "--target", "ort-cuda").words
    assert "default of" not in cli("query", "GRU", "--target=ort-cuda", "--attribute=linear_before_reset=0").words


def test_all_means_those_of_the_operators_dialect_and_a_range_names_its_target_once():
    results = cli("query", "FLOOR", "--target", "all", "--format", "json").json["results"]
    assert len(results) > 1 and all(result["target"].startswith("litert") for result in results)
    assert cli("query", "Abs", "--target", "ort-cpu@1.30+").words.endswith("listed by the runtime for ort-cpu.")
