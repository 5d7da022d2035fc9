"""`scan --format html`."""

import html
import re
import shutil
from importlib.metadata import version
from pathlib import Path

import onnx.parser
import pytest
from built_site import AWKWARD

import opmatrix
from helpers import cli, write
from litert import Graph, Node, Tensor, write_model

CLASSIFIER = Path(__file__).parents[2] / "examples/classifier.onnxtxt"
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


def page_of(*arguments):
    return cli("scan", *arguments, "--format", "html").out


def words(page):
    return " ".join(html.unescape(re.sub(r"<head>.*?</head>|<[^>]*>", " ", page, flags=re.DOTALL)).split())


def model_of(body, inputs="float[2] v0"):
    return onnx.parser.parse_model(f'<ir_version: 8, opset_import: ["": 17]> g ({inputs}) => (y) {{ {body} }}')


def tflite(*ops):
    values = [Tensor("float32", [1, 2, 2, 3]) for _ in range(len(ops) + 1)]
    nodes = [Node(op, [a], [b]) for op, a, b in zip(ops, values, values[1:], strict=False)]
    return write_model(Graph(nodes, values[:1], values[-1:]))


def test_a_report_leads_with_the_answer_and_the_remedy_and_records_how_it_was_made():
    page = page_of(CLASSIFIER, "--target", "ort-cuda")
    text, report = words(page), opmatrix.scan(CLASSIFIER, "ort-cuda")
    [finding] = report.findings
    in_order = [
        "It runs, partly elsewhere.",
        "runs 4 of 5 nodes, in 2 partitions",
        "2 values cross",
        f"Cause {finding.message}",
        f"What to do {finding.remedies[0].message} {report.command}",
        "Nodes 4 on the target 1 elsewhere",
        "Partition 1 2 nodes",
        "1 value from the target",
        "MaxPool #2 pool",
        "1 value to the target",
        "Partition 2 2 nodes",
        f"opmatrix {version('opmatrix')}",
        f"opmatrix scan {CLASSIFIER} --target ort-cuda --format html",
    ]
    assert re.search(".*".join(map(re.escape, in_order)), text)
    assert re.findall(r'style="flex:(.*?)"', page)[-2:] == ["4", "1"]
    assert not re.search(r'<script|<link|src=|href="(?!#)|url\(', page)


def test_the_advice_is_about_what_costs_most(tmp_path):
    write(tmp_path / "m.tflite", tflite("RELU", "TANH", "COS", *["RELU", "TANH", "SIN"] * 3, "RELU", "TANH"))
    text = words(page_of("m.tflite", "--target", "litert-coreml"))
    assert "Main cause SIN will run on" in text
    assert "What to do For SIN, 3 nodes : Export them in a form that the target takes. Then 5 partitions" in text


def test_awkward_text_stays_text(tmp_path):
    model = model_of("a = Relu(v0) y = Relu(a)")
    model.graph.node[1].name, model.graph.node[1].op_type = AWKWARD, "Unheard<i>"
    model.graph.node[0].output[0] = model.graph.node[1].input[0] = AWKWARD
    name = AWKWARD.replace("/", "")
    for path, content in ((f"{name}.onnx", model), (f"{name}\udcff.onnx", model), (f"{name}.ort", None)):
        write(tmp_path / "m" / path, content.SerializeToString() if content else "")
    model.graph.node[1].domain = "custom"
    model.opset_import.add(domain="custom", version=1)
    write(tmp_path / "m/custom.onnx", model.SerializeToString())
    page = page_of("m", f"m/{name}.onnx", "--target", "ort-cuda")
    assert html.unescape(page).count(AWKWARD) > 6
    assert not re.search(r"<script|<i>|\{\{|\|", page.partition("</style>")[2])


def test_a_wrong_option_is_said_once_and_blames_no_file(tmp_path):
    for name in ("a", "b"):
        write(tmp_path / f"m/{name}.tflite", tflite("RELU"))
    text = words(page_of("m", "--option", "colour=red"))
    assert text.count("has no option 'colour'") == 1
    assert "Nothing was scanned. The scan could not do what was asked" in text
    assert "read" not in text


def test_a_model_in_doubt_is_not_counted_as_one_that_fails(tmp_path):
    custom = model_of("y = custom.Op(v0)")
    custom.opset_import.add(domain="custom", version=1)
    write(tmp_path / "custom.onnx", custom.SerializeToString())
    assert "1 of 2 models is known to run on ort-cpu@" in words(page_of(CLASSIFIER, "custom.onnx"))


def test_models_that_lack_one_type_share_a_cause(tmp_path):
    for count in (3, 4):
        nodes = " ".join(f"v{n + 1} = {op}(v{n})" for n, op in enumerate(["Tan", "Cosh", "Sinh", "Atan"][:count]))
        model = model_of(f"{nodes} y = Identity(v{count})", "bfloat16[2] v0")
        model.opset_import[0].version = 22
        write(tmp_path / f"m/{count}.onnx", model.SerializeToString())
    assert "Causes ✕ unsupported bfloat16 (several operators) 2 models" in words(page_of("m"))


def test_a_gate_and_a_baseline_are_shown():
    assert "It fails the scan's gate." in words(page_of(CLASSIFIER, "--target", "ort-cuda", "--max-partitions", 1))
    gated = CLASSIFIER, "--target", "ort-cuda", "--fail-on", "fallback"
    cli("scan", *gated, "--write-baseline", "known.txt")
    assert "fallback, in the baseline" in words(page_of(*gated, "--baseline", "known.txt"))


def test_one_model_on_many_releases_has_a_row_for_those_that_fare_alike():
    text = words(page_of(CLASSIFIER, "--target", "ort-cpu@1.21", "--target", "ort-cpu@1.25-1.27"))
    assert re.search(r"It runs on 4 of 5 targets.* ort-cpu@1.21 ✕ unsupported .* ort-cpu@1.25-1.27 ✓ supported", text)


def test_a_large_model_has_a_small_page(tmp_path):
    chain = " ".join(f"v{n + 1} = {'Acosh' if n % 2 else 'Relu'}(v{n})" for n in range(3999))
    write(tmp_path / "m.onnx", model_of(f"{chain} y = Relu(v3999)").SerializeToString())
    page = page_of("m.onnx", "--target", "ort-cuda")
    assert len(page) < 600_000
    assert "The 2 steps above, 1,998 more times: partitions 2 to 1,999" in words(page)


@pytest.mark.skipif(CHROMIUM is None, reason="needs chromium on PATH")
def test_a_folder_s_page_in_a_browser(tmp_path):
    playwright = pytest.importorskip("playwright.sync_api")
    for number in range(30):
        write(tmp_path / f"models/fine-{number}.tflite", tflite("RELU", "TANH"))
    write(tmp_path / "models/split.tflite", tflite(*["RELU", "TANH", "SIN"] * 12))
    write(tmp_path / "models/empty.tflite", "")
    path = write(tmp_path / "page.html", page_of("models", "--target", "litert-coreml", "--target", "litert").encode())
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=CHROMIUM)
        for width, scheme, ink in ((1200, "light", "rgb(26, 32, 48)"), (375, "dark", "rgb(228, 232, 240)")):
            page = browser.new_page(offline=True, viewport={"width": width, "height": 700}, color_scheme=scheme)
            page.goto(path.as_uri())
            assert page.evaluate("getComputedStyle(document.body).color") == ink
            shown = " ".join(page.inner_text("main").split())
            assert shown.startswith(
                "models 31 of 31 models run on every target scanned. litert-coreml@3 30 supported 1 fall"
            )
            assert (
                "1 file could not be read models/empty.tflite: the file is empty. Causes ↪ fallback SIN 1 model"
                in shown
            )
            assert page.evaluate("document.documentElement.scrollHeight") < 1800, "the details are folded"
            page.evaluate("document.querySelector('.scroll').scrollTo(999, 400)")
            corner, table = page.locator("thead th").first.bounding_box(), page.locator(".scroll").bounding_box()
            assert (corner["x"], corner["y"]) == pytest.approx((table["x"], table["y"]), abs=2), "headers stick"

            page.click("tbody a")
            report = page.locator(".report:visible")
            assert report.locator("h2").inner_text() == "It runs, partly elsewhere."
            report.locator(".graph a").first.click()
            finding = page.locator(".finding:target")
            assert (finding.locator("h4").inner_text(), finding.locator("li:visible").count()) == ("SIN, 12 nodes", 4)
            finding.locator("summary").click()
            assert finding.locator("li:visible").count() == 12
            page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true; })")
            assert len(re.findall(r"Partition \d+", report.inner_text())) == 12
            assert page.evaluate("document.documentElement.scrollWidth") == width
