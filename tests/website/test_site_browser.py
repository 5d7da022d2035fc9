"""The site in Chromium, opened from its folder."""

import shutil
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from built_site import AWKWARD, agrees, built_site

from helpers import cli, write
from opmatrix.catalog.data_types import data_types
from opmatrix.catalog.signature import Operator
from opmatrix.catalog.types import parse_type
from opmatrix.query.queries import Query, run_query
from opmatrix.website.cells import STATES

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="needs chromium on PATH")
playwright = pytest.importorskip("playwright.sync_api")

READ_MATRIX = """() => [...document.querySelectorAll("#matrix tbody tr:not(.group, [hidden])")].map((row) => [
    row.querySelector("a").getAttribute("href").split("/")[1],
    row.cells[0].textContent,
    [...row.querySelectorAll(".cell")].map((cell) => cell.dataset.state),
])"""


@pytest.fixture(scope="module")
def browser():
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM)  # playwright itself chooses the sandbox's flags


@pytest.fixture
def page(browser):
    """A page on which any error, and any request for more than a local file, fails the test."""
    faults = []
    context = browser.new_context(offline=True, viewport={"width": 1200, "height": 800})
    page = context.new_page()
    page.on("pageerror", faults.append)
    page.on("requestfailed", lambda request: "ABORTED" in request.failure or faults.append(request.url))
    page.on("request", lambda request: request.url.startswith("file:") or faults.append(request.url))
    yield page
    context.close()
    assert not faults


def visit(page, address):
    page.goto(f"{built_site().folder.as_uri()}/{address}")


def matrix(page):
    return {Operator(domain, name): states for domain, name, states in page.evaluate(READ_MATRIX)}


def cell_text(page, name, column=0):
    row = page.locator("#matrix tbody tr:not([hidden])", has=page.get_by_role("link", name=name, exact=True))
    return " ".join(row.locator(".cell").nth(column).inner_text().split())


@pytest.mark.parametrize(
    ("address", "targets", "opset", "type_"),
    [
        ("type=float&opset=14", ["acme", "ort-cuda"], 14, "float"),
        ("type=bool&opset=16", ["acme", "ort-cuda"], 16, "bool"),
        ("type=float16&opset=22", ["acme", "ort-cuda"], 22, "float16"),
        ("type=int8&opset=18&release=acme@1.0&release=ort-cuda@1.23", ["acme@1.0", "ort-cuda@1.23"], 18, "int8"),
        ("dialect=tflite&type=float32&opset=2&release=litert-coreml@2", ["litert-coreml@2"], 2, "float"),
    ],
)
def test_the_filters_show_what_query_answers(page, address, targets, opset, type_):
    registry = built_site().registry
    targets = [registry.target(name) for name in targets]
    domain, type_ = targets[0].default_domain, parse_type(type_)
    visit(page, f"matrix.html?domain={domain}&{address}")
    shown = matrix(page)
    assert len(shown) > 50
    for column, target in enumerate(targets):
        for operator in sorted({*shown, *(op for op in target.operators() if op.domain == domain)}):
            _, matcher = target.locate(operator.name, opset, domain)
            key = hasattr(matcher, "signature") and data_types(matcher.signature).get(type_)
            answer = run_query(registry, target, operator, Query(opset, [("", type_)] if key else [])).best
            if operator not in shown:
                assert not key, operator
            elif key is None:
                assert shown[operator][column] == "undefined", operator
            elif not key or len(matcher.keys) == 1 or shown[operator][column] not in ("body", "cast", "unknown"):
                assert agrees(shown[operator][column], answer), (operator, target, answer)


def test_filters_act_at_once_and_are_kept_in_the_address(page):
    visit(page, "matrix.html")
    everything = matrix(page)
    page.get_by_label("Operator", exact=True).fill("relu")
    assert list(matrix(page)) == [operator for operator in everything if "relu" in operator[1].lower()]
    assert cell_text(page, "Relu") == "✓ Kernel 1\N{EN DASH}22"
    page.select_option("[name=domain]", "ai.onnx")
    page.select_option("[name=type]", "int8")
    assert cell_text(page, "Relu") == "✓ Kernel T · 14\N{EN DASH}22"
    page.fill("[name=opset]", "14")
    page.get_by_label("Release of acme").select_option("1.0")
    assert matrix(page)["ai.onnx", "Relu"][0] not in ("kernel", "undefined")
    filters = {"q": ["relu"], "domain": ["ai.onnx"], "type": ["int8"], "opset": ["14"], "release": ["acme@1.0"]}
    assert parse_qs(urlsplit(page.url).query) == filters
    filtered = matrix(page)
    page.get_by_role("link", name="Relu", exact=True).click()
    page.wait_for_url("**/operators/ai.onnx/Relu.html")
    page.go_back()
    assert matrix(page) == filtered
    page.get_by_role("button", name="Clear").click()
    assert (matrix(page), urlsplit(page.url).query) == (everything, "")
    page.select_option("[name=dialect]", "tflite")
    assert ("tflite", "CONV_2D") in matrix(page)
    assert urlsplit(page.url).query == "dialect=tflite"


def test_an_opset_is_of_one_domain_and_a_wrong_address_is_said_to_be(page):
    visit(page, "matrix.html?opset=17&q=FastGelu&type=nonsense&release=acme@9")
    assert matrix(page) == {("com.microsoft", "FastGelu"): ["no", "kernel"]}
    assert "ignored: type nonsense, acme@9" in page.inner_text("#status")


def test_states_differ_by_more_than_colour(page):
    visit(page, "matrix.html?type=float")
    assert [cell_text(page, name).split()[:2] for name in ("Relu", "Softmax", "HardSwish", "Constant", "Sin")] == [
        ["✓", "Kernel"],
        ["◐", "Conditional"],
        ["ƒ", "Function"],
        ["≡", "At"],
        ["✕", "No"],
    ]
    assert len(set(page.locator(".legend summary .cell b").all_inner_texts())) == len(STATES)


def test_the_keyboard_reaches_search_and_the_cells(page):
    visit(page, "matrix.html?q=acos")
    page.keyboard.press("Tab")
    assert page.inner_text(":focus") == "Skip to the content"
    page.get_by_role("link", name="Acos", exact=True).focus()
    for key in ("ArrowRight", "ArrowRight", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    page.wait_for_url("**/Acosh.html#on-ort-cuda")
    page.keyboard.press("/")
    page.keyboard.type("conv 2d")
    assert page.locator("#results a").first.inner_text().split()[0] == "CONV_2D"
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    page.wait_for_url("**/tflite/DEPTHWISE_CONV_2D.html")
    page.fill("#search", "additional_dependencies")
    page.locator("#results a").first.click()
    page.wait_for_url("**/adopting.html#before-each-commit")
    page.fill("#search", "no such thing at all zzz")
    playwright.expect(page.locator("#results")).to_have_text("Nothing matches.")
    page.keyboard.press("Escape")
    assert page.locator("#results").is_hidden()


def test_a_bar_opens_the_operators_that_it_counts(page):
    visit(page, "targets/acme.html")
    bar = page.locator(".bar[href*='type=float16']")
    counted = bar.get_attribute("title")
    bar.click()
    page.wait_for_url("**/matrix.html?*")
    assert f"Cast {[states[0] for states in matrix(page).values()].count('cast')}," in counted


def test_nothing_overflows_a_phone_and_awkward_text_stays_text(page, tmp_path):
    page.set_viewport_size({"width": 360, "height": 700})
    model = Path(__file__).parents[2] / "examples/classifier.onnxtxt"
    report = write(tmp_path / "report.html", cli("scan", model, "--target=ort-cuda", "--format=html").out.encode())
    awkward = [
        "operators/ai.onnx/Relu.html",
        "operators/ai.onnx/Softmax.html",
        "targets/acme.html",
        "targets/index.html",
    ]
    for address in [*awkward, "index.html", "operators/index.html", "adopting.html", report]:
        page.goto((built_site().folder / address).as_uri())
        assert page.evaluate("[document.documentElement.scrollWidth, window.ran]") == [360, None], address
        assert address not in awkward or AWKWARD in page.inner_text("main")
    visit(page, "matrix.html?q=relu")
    assert page.get_attribute("thead a", "title") == AWKWARD
    page.fill("#search", "acme")
    assert page.locator("#results a small").first.text_content() == AWKWARD


CONTRASTS = """() => {
    const luminance = (colour) => colour.match(/[\\d.]+/g).slice(0, 3)
        .map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4)
        .reduce((sum, value, channel) => sum + value * [0.2126, 0.7152, 0.0722][channel], 0.05);
    const paper = getComputedStyle(document.body).backgroundColor;
    const ratios = [...document.querySelectorAll(".legend summary .cell, h1, .lead, .lead a")].map((element) => {
        const { color, backgroundColor } = getComputedStyle(element);
        const ratio = luminance(color) / luminance(backgroundColor.startsWith("rgba") ? paper : backgroundColor);
        return Math.max(ratio, 1 / ratio);
    });
    return [luminance(paper) < 0.2 ? "dark" : "light", Math.min(...ratios) > 4.5];
}"""


def test_light_and_dark_follow_the_system_until_the_reader_chooses(page):
    visit(page, "operators/ai.onnx/Relu.html")
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert page.evaluate(CONTRASTS) == [scheme, True]
    page.click("#theme")
    page.reload()
    assert page.evaluate(CONTRASTS) == ["light", True]
