"""A history asks one of each run of like releases, and must be what asking all of them gives."""

import random

import pytest

import opmatrix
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
