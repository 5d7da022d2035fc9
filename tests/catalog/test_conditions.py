"""The vocabulary of conditions: it prints and parses back, computes as Python does, and reads a model's nodes."""

import operator

import pytest
from hypothesis import given
from hypothesis import strategies as st
from onnx.parser import parse_model

import opmatrix
from helpers import acme, acme_yaml, cli, write
from opmatrix.catalog.arithmetic import compute
from opmatrix.catalog.conditions import Clause, Condition
from opmatrix.catalog.facts import Fact, Missing

KNOWN = {"rank of X": 4, "attribute group": 3, "input count": 2}
OPERATIONS = {"plus": operator.add, "minus": operator.sub, "times": operator.mul}
TESTS = {"at most": operator.le, "at least": operator.ge, "above": operator.gt, "below": operator.lt}
TESTS |= {"the same as": operator.eq, "a multiple of": lambda a, b: a % b == 0 if b else a == 0}

FACTS = st.sampled_from(list(KNOWN.items()))
SUMS = st.recursive(
    FACTS,
    lambda inner: st.builds(
        lambda a, word, b: (f"({a[0]} {word} {b[0]})", OPERATIONS[word](a[1], b[1])),
        inner,
        st.sampled_from(list(OPERATIONS)),
        inner | st.integers(-5, 5).map(lambda number: (str(number), number)),
    ),
    max_leaves=6,
)
COMPARISONS = st.builds(
    lambda a, no, test, b: (f"{a[0]} is {'not ' * no}{test} {b[0]}", TESTS[test](a[1], b[1]) != no),
    SUMS,
    st.booleans(),
    st.sampled_from(list(TESTS)),
    SUMS,
) | st.sampled_from([("rank of X is 1, 2 or 4", True), ("input count is not 2 or 3", False)])


def outcome(text, known=KNOWN):
    def facts(fact):
        return compute(fact, facts) if fact.operands else known.get(str(fact), Missing.UNKNOWN)

    return Clause.parse(text).evaluate(facts)


@given(st.lists(COMPARISONS, min_size=1, max_size=3), st.lists(COMPARISONS, max_size=2))
def test_clauses_compute_as_python_does_and_read_back_from_their_sentence(alternatives, guards):
    text = " or ".join(text for text, _ in alternatives)
    assert outcome(text) is any(holds for _, holds in alternatives)
    condition = Condition.parse("id", text, " and ".join(text for text, _ in guards), None)
    assert Condition.from_sentence("id", str(condition), None) == condition


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 plus 2 times rank of X is 9", True),
        ("rank of X minus 2 minus 1 is 1", True),
        ("rank of X over 8 is 0.5", True),
        ("rank of X modulo 0 is 0", Missing.UNKNOWN),
        ("attribute pads is below attribute kernel_shape", False),
        ("attribute pads is at most attribute kernel_shape", True),
        ("least of (attribute kernel_shape minus attribute pads) is 0", True),
        ("product of entries 1 to -1 of shape of X is 48", True),
        ("sum of shape of X is at least 1", Missing.UNKNOWN),
        ("entry (rank of X minus 3) of shape of X is 3", True),
        ("shape of X is a multiple of 2", False),
        ("shape of X is at least 1", Missing.UNKNOWN),
        ("shape of X is static", False),
        ("entries 1 to 3 of shape of X are static", True),
        ("shape of W is static", Missing.UNKNOWN),
        ("shape of X is [1, 3, 4, 5]", False),
        ("shape of X is [1, 3, 4, 4]", Missing.UNKNOWN),
        ("rank of W is 1 or rank of X is 4", True),
        ("rank of W is 1 or rank of X is 5", Missing.UNKNOWN),
        ("rank of B plus rank of W is 1", Missing.ABSENT),
        ("attribute mode times 2 is at least 1", Missing.UNKNOWN),
    ],
)
def test_lists_and_what_is_not_known(text, expected):
    known = KNOWN | {"shape of X": (None, 3, 4, 4), "rank of B": Missing.ABSENT, "attribute mode": "cubic"}
    assert outcome(text, known | {"attribute pads": (1, 0, 1, 2), "attribute kernel_shape": (3, 2)}) is expected


def test_a_named_fact_is_not_taken_for_arithmetic():
    assert Fact.parse("product of the input scales").state == "below the output scale"
    assert Fact.parse("product of shape of X").operands == (Fact("shape", "X"),)


@pytest.mark.parametrize(
    ("clause", "cause"),
    [
        ("rank of X plus is 4", "unknown fact"),
        ("(rank of X is 4", "unknown fact"),
        ("rank of X is at most four", "unknown fact 'four'"),
        ("rank of X is 4 or rank of Q is 2", "has no argument 'Q'"),
        ("rank of X is at most attribute gruop", "has no attribute 'gruop'"),
        ("(" * 300 + "rank of X is 4", "more than the limit"),
    ],
)
def test_a_bad_clause_is_named(tmp_path, clause, cause):
    path = write(tmp_path / "k.yaml", acme_yaml(f'{{op: Conv, opset: 11+, when: [{{id: a, require: "{clause}"}}]}}'))
    done = cli("targets", "--registry", path)
    assert (done.status, "bad-condition" in done.err, cause in done.words) == (2, True, True)


QUANTISED = parse_model("""
<ir_version: 10, opset_import: ["": 21]>
g (int8[N, 4] codes) => (int8[N, 4] result, float[N, 4] y)
<float half = {0.5}, float quarter = {0.25}, int8 three = {3}, float[N, 4] x> {
    x = DequantizeLinear(codes, half, three)
    y = Relu(x)
    result = QuantizeLinear(y, quarter, three)
}""")


@pytest.mark.parametrize(
    ("clause", "verdict"),
    [
        ("maker of X is DequantizeLinear", "supported"),
        ("maker of X is nothing", "fallback"),
        ("readers of Y are QuantizeLinear", "fallback"),
        ("readers of Y are QuantizeLinear or output", "supported"),
        ("length of readers of X is 1", "supported"),
        ("scale of X is the same as scale of Y times 2", "supported"),
        ("zero point of X is 0", "fallback"),
        ("shape of X is static", "fallback"),
        ("entry 1 of shape of X is static", "supported"),
        ("option mode is fast", "fallback"),
    ],
)
def test_neighbours_quantisation_and_options_of_an_onnx_node(tmp_path, clause, verdict):
    kernels = [f"{{op: {op}, opset: 21+}}" for op in ("QuantizeLinear", "DequantizeLinear")]
    kernels.append(f"{{op: Relu, opset: 14+, when: [{{id: a, require: {clause}}}]}}")
    target = acme(tmp_path, *kernels, header="fallback: ort-cpu\noptions: {mode: [safe, fast]}\n")
    assert opmatrix.scan(QUANTISED, target).verdict == verdict
    if "option" in clause:
        assert opmatrix.scan(QUANTISED, target, options={"mode": "fast"}).verdict == "supported"


def test_a_sentence_shows_which_guards_are_alternatives():
    condition = Condition.parse("c", "rank of X is 2", "input count is 1 and rank of W is 1 or rank of B is 1")
    assert str(condition).startswith("If the input count is 1 and either the rank of W is 1 or the rank of B is 1, ")
    assert Condition.from_sentence("c", str(condition), None) == condition


def test_a_query_only_names_a_long_list_of_presumed_conditions():
    brief, full = (cli("query", "Resize", "--target", "ort-cpu", *flags) for flags in ([], ["--verbose"]))
    assert all("resize-cubic-rank" in result.out for result in (brief, full))
    assert "for images only" in " ".join(full.out.split())
    assert len(brief.out) < len(full.out) / 2
