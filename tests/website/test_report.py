"""`scan --format html`."""

import html
import re
from pathlib import Path

import onnx.parser
from built_site import AWKWARD

import opmatrix
from helpers import acme, cli, write
from litert import Graph, Node, Tensor, write_model
from opmatrix.dialects.loading import load_model
from opmatrix.website.picture import Stripe, steps, stripes
from opmatrix.website.report import render_report

CLASSIFIER = Path(__file__).parents[2] / "examples/classifier.onnxtxt"


def words(page):
    return " ".join(html.unescape(re.sub(r"<style>.*?</style>|<[^>]*>", " ", page, flags=re.DOTALL)).split())


def model_of(body):
    return onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["": 17]> g (float[2] v0) => (y) {{ {body} }}')


def test_a_report_has_the_verdicts_findings_remedies_and_partitions(tmp_path):
    write(tmp_path / "empty.onnx", "")
    done = cli("scan", CLASSIFIER, "empty.onnx", "--target", "ort-cuda", "--target", "ort-cpu@1.16", "--format", "html")
    assert done.status == 2
    text = words(done.out)
    assert "empty.onnx: the file is empty." in text
    for target in ("ort-cuda", "ort-cpu@1.16"):
        report = opmatrix.scan(CLASSIFIER, target)
        assert re.search(f"on {report.target} . {report.verdict}", text)
        messages = [said.message for finding in report.findings for said in (finding, *finding.remedies)]
        assert len(messages) > 1
        assert all(message in text for message in messages)
    assert "Partition 1: 2 nodes Conv, Relu 1 value handed over 1 node MaxPool 1 value handed over Partition 2" in text
    assert not re.search(r'<script|<link|src=|href="(?!#)|url\(', done.out)


def test_a_tflite_model_has_a_report(tmp_path):
    values = [Tensor("float32", [1, 2, 2, 3]) for _ in range(5)]
    nodes = [Node(op, [a], [b]) for op, a, b in zip(["RELU", "TANH", "SIN", "RELU"], values, values[1:], strict=False)]
    path = write(tmp_path / "m.tflite", write_model(Graph(nodes, values[:1], values[-1:])))
    text = words(cli("scan", path, "--target", "litert-coreml", "--format", "html").out)
    assert "Partition 1: 2 nodes RELU, TANH 1 value handed over 2 nodes SIN, RELU" in text
    assert "If it accepted SIN at 1 node, 2 partitions would become 1" in text


def test_awkward_text_stays_text():
    model = model_of("y = Relu(v0)")
    model.graph.node[0].name, model.graph.node[0].op_type = AWKWARD, "Unheard<i>"
    page = render_report([opmatrix.scan(model)._replace(model=f"{AWKWARD}\udcff")], {"x": AWKWARD})
    assert html.unescape(page).count(AWKWARD) == 4
    assert not re.search(r"<script|<i>|\{\{|\|", page.encode().decode())


def test_steps_count_what_crosses(tmp_path):
    target = acme(tmp_path, "{op: Add, opset: 14+}", "{op: Relu, opset: 14+}", header="fallback: ort-cpu\n")
    model = model_of("a = Sin(v0) b = Relu(a) c = Cos(b) d = Sin(b) e = Sin(d) f = Add(c, e) y = Add(f, b)")
    assert steps(opmatrix.scan(model, target), load_model(model).graph) == [
        (None, 1, [("Sin", 1)], 0),
        (1, 1, [("Relu", 1)], 1),
        (None, 3, [("Sin", 2), ("Cos", 1)], 1),
        (2, 2, [("Add", 2)], 2),
    ]


def test_a_large_model_has_a_small_page_that_hides_no_refusal(tmp_path):
    target = acme(tmp_path, "{op: Relu, opset: 14+}", header="fallback: ort-cpu\n")

    def scanned(is_refused):
        chain = " ".join(f"v{n + 1} = {'Sin' if is_refused(n) else 'Relu'}(v{n})" for n in range(5999))
        model = model_of(f"{chain} y = Relu(v5999)")
        return opmatrix.scan(model, target), load_model(model).graph

    report, _ = scanned(lambda n: n == 3003)
    assert stripes(report) == [Stripe(0, 2999, "yes"), Stripe(3000, 3009, "indirect"), Stripe(3010, 5999, "yes")]
    report, graph = scanned(lambda n: n % 2)
    page = render_report([report], graph_of=lambda _: graph)
    assert len(page) < 40_000
    assert "Not drawn: 5,974 later steps." in page
