"""The drawing of a model's graph, on generated models whose crossings the test works out for itself."""

from itertools import product
from random import Random

import onnx.parser
import pytest
from hypothesis import given
from hypothesis import strategies as st

import opmatrix
from helpers import acme_yaml, write
from opmatrix.scanning.scanner import Scanner
from opmatrix.website.folding import MOST_PARTS
from opmatrix.website.picture import draw

TAKEN = ("Add", "Relu")


@pytest.fixture(scope="module")
def drawn(tmp_path_factory):
    kernels = acme_yaml(*(f"{{op: {op}, opset: 14+}}" for op in TAKEN), header="fallback: ort-cpu\n")
    scanner = Scanner(opmatrix.load(write(tmp_path_factory.mktemp("acme") / "acme.yaml", kernels)))

    def scanned(nodes, rows=8000, target="acme"):
        """Each node is an operator and its inputs. v0 is the model's input, w a weight, and k a weight's sine."""
        lines = [f"v{number} = {op}({', '.join(inputs)})" for number, (op, *inputs) in enumerate(nodes, 1)]
        graph = f"(float[2] v0) => (v{len(nodes)}) <float[2] w = {{1, 2}}> {{ k = Sin(w) {' '.join(lines)} }}"
        model = onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["": 17]> g {graph}')
        [report] = scanner.scan(model, [target], drawn=True)
        return report, draw(report, report.flow, rows)

    return scanned


def chain(*ops):
    return [(op, f"v{number}") for number, op in enumerate(ops)]


def generated(random):
    """A block of nodes that read recent values, far ones and weights, once or several times over."""
    block = [
        (random.choice([*TAKEN, "Sin", "Mul"]), random.choice([1, 1, 2]), random.choice([1, 3, 9, "w", "k"]))
        for _ in range(random.randint(1, 9))
    ]
    return [
        (
            op,
            *[
                back if back in ("w", "k") else f"v{max(number - back, 0)}"
                for back in backs[: 1 + (op in ("Add", "Mul"))]
            ],
        )
        for number, (op, *backs) in enumerate(block * random.randint(1, 5), 1)
    ]


def drawings(drawing):
    yield drawing
    for row in drawing.rows:
        yield from drawings(row.inside) if row.inside else ()


@given(random=st.integers(0, 10**9).map(Random))
def test_arrows_are_the_model_s_own_and_count_what_crosses(drawn, random):
    nodes = generated(random)
    report, whole = drawn(nodes)
    ops = {f"v{number}": op for number, (op, *_) in enumerate(nodes, 1)}
    edges = {(name, f"v{number}") for number, (_, *inputs) in enumerate(nodes, 1) for name in inputs}
    crossing = {a for a, b in edges if a in ops and (ops[a] in TAKEN) != (ops[b] in TAKEN)}
    assert sorted(each.value for row in whole.rows for each in (*row.crossings, *row.within)) == sorted(crossing)
    assert sorted(node.name for row in whole.rows if row.part for node in row.part.nodes) == sorted(ops)
    for drawing in drawings(whole):
        names = [[node.name for node in row.part.nodes] if row.part else row.names for row in drawing.rows]
        for number, row in enumerate(drawing.rows):
            assert all(names[start] and start < number for start in row.arrows), "an arrow starts from a row above"
            if row.part:
                sources = {n for n in range(number) if not edges.isdisjoint(product(names[n], names[number]))}
                assert set(row.arrows) == sources
                assert "".join(row.lines.values()).count("m") == len(sources), "each has one head"
                assert row.part.findings or row.part.kind != "elsewhere", "each cut has its finding"
    steps = [row.part for drawing in drawings(whole) for row in drawing.rows if row.part]
    partitions = sorted((part.number, len(part.nodes)) for part in steps if part.kind == "partition")
    if report.work:
        assert [number for number, _ in partitions] == list(range(1, len(report.partitions) + 1))
        assert sum(size for _, size in partitions) == report.work.nodes_on_target


def outline(drawing):
    return [(row.part.kind, len(row.part.nodes)) for row in drawing.rows if row.part]


def test_what_repeats_is_drawn_once_and_opens(drawn):
    _, whole = drawn(chain("Cos", *["Relu", "Relu", "Sin"] * 6))
    assert outline(whole) == [("elsewhere", 1), ("partition", 2), ("elsewhere", 1), ("repeat", 15)]
    assert [row.is_repeated for row in whole.rows[1:5]] == [False, True, True, False]
    assert outline(whole.rows[4].inside) == [("partition", 2), ("elsewhere", 1)] * 5


def test_a_model_that_fails_shows_the_node_at_fault_among_the_others(drawn):
    nodes = chain(*["Sin"] * 9)
    nodes[4] = ("Sin", "v4", "v4")
    _, whole = drawn(nodes, target="ort-cpu")
    assert outline(whole) == [("stretch", 4), ("node", 1), ("stretch", 4)]
    assert (whole.rows[2].part.style, whole.rows[2].part.findings) == ("no", (0,))


def test_a_large_model_without_a_pattern_keeps_to_its_rows_and_loses_no_node(drawn):
    report, whole = drawn(chain(*Random(0).choices(["Relu", "Sin", "Cos"], k=3000)), rows=500)
    assert len(whole.rows) < 2 * MOST_PARTS < sum(len(each.rows) for each in drawings(whole)) <= 501
    assert sum(size for _, size in outline(whole)) == report.work.nodes == 3000
