"""A delegate runs only what its runtime loads, although its rules accept more."""

import pytest

import opmatrix
from helpers import cli
from opmatrix.catalog.signature import Operator
from opmatrix.docs.rows import exact_rows

REGISTRY = opmatrix.load()
NNAPI = REGISTRY.target("litert-nnapi")


@pytest.mark.parametrize(
    ("op", "version", "type_", "verdict"),
    [
        ("FLOOR", 1, "float", "supported"),
        ("FLOOR", 1, "bool", "unsupported"),  # LiteRT has no such kernel
        ("SQUEEZE", 1, "double", "unsupported"),  # LiteRT has one, and NNAPI has no such tensors
        ("DEQUANTIZE", 11, "float16", "unsupported"),  # LiteRT has no such version
        ("GREATER", 1, "bool", "unknown"),  # NNAPI asks for it, and LiteRT may object only as its own kernel runs
    ],
)
def test_answers(op, version, type_, verdict):
    assert NNAPI.supports(op, version, {"T": type_}).verdict == verdict


def test_query_lists_nothing_for_complex128():
    done = cli("query", "--type", "complex128", "--target", "litert-nnapi", "--format", "json")
    assert (done.status, done.json["results"]) == (1, [])


def test_every_listing_has_the_same_types():
    floats = {"tensor(float)", "tensor(float16)"}
    line = cli("query", "FLOOR", "--target", "litert-nnapi", "--format", "json").json["results"][0]["opsets"][0]
    assert set(line["combinations"][0]["T"]) == floats
    assert NNAPI.supported_types("FLOOR") == NNAPI.combinations("FLOOR")[0] == {"T": floats}
    assert [row.types for row in exact_rows(NNAPI, Operator("tflite", "FLOOR"))] == [{"T": floats}]


@pytest.mark.parametrize("name", ["litert-nnapi", "litert-coreml"])
def test_no_yes_and_no_listed_type_is_beyond_the_runtime(name):
    target, base, count = REGISTRY.target(name), REGISTRY.target("litert"), 0
    for operator in target.operators():
        opset, matcher = target.locate(operator.name, None, operator.domain)
        for key, listed in target.supported_types(operator.name, opset).items():
            for type_ in matcher.allowed[key]:
                if target.supports(operator.name, opset, {key: type_}).verdict in ("supported", "conditional"):
                    loaded = base.supports(operator.name, opset, {key: type_}, facts={"option xnnpack": "off"})
                    count += 1
                    assert type_ in listed and loaded.verdict in ("supported", "conditional"), (operator, key, type_)
    assert count > 50
