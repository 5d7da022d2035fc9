"""The site in Chromium, opened from its folder."""

import re
import shutil
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from built_site import AWKWARD, agrees, built_site

from helpers import cli, write
from opmatrix.catalog.data_types import data_types
from opmatrix.catalog.signature import Operator
from opmatrix.catalog.types import parse_type
from opmatrix.query.history import History, Timeline
from opmatrix.query.queries import Query, run_query
from opmatrix.website.cells import RUNNING, STATES

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="needs chromium on PATH")
playwright = pytest.importorskip("playwright.sync_api")

DESKTOP, PHONE = {"width": 1200, "height": 800}, {"width": 375, "height": 700}
READ_MATRIX = """async () => {
    while (document.querySelector("#matrix table").ariaBusy === "true") await new Promise(setTimeout);
    return [...document.querySelectorAll("#matrix tbody tr:not(.group)")].map((row) => [
        row.querySelector("a").getAttribute("href").split("/")[1],
        row.cells[0].textContent,
        [...row.querySelectorAll(".cell")].map((cell) => cell.dataset.state),
    ]);
}"""
READ_EVERY_TYPE = f"""async () => {{
    const [menu, found] = [document.querySelector("[name=type]"), []];
    for (const {{ value }} of [...menu.options].slice(1)) {{
        menu.value = value;
        menu.dispatchEvent(new Event("input", {{ bubbles: true }}));
        found.push([value, await ({READ_MATRIX})()]);
    }}
    return found;
}}"""


@pytest.fixture(scope="module")
def tab():
    """A page, with its errors and its requests for more than a local file."""
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=CHROMIUM)  # playwright itself chooses the sandbox's flags
        page, faults = browser.new_context(offline=True).new_page(), []
        page.on("pageerror", faults.append)
        page.on("requestfailed", lambda request: "ABORTED" in request.failure or faults.append(request.url))
        page.on("request", lambda request: request.url.startswith("file:") or faults.append(request.url))
        yield page, faults


@pytest.fixture
def page(tab):
    page, faults = tab
    faults.clear()
    page.set_viewport_size(DESKTOP)
    page.emulate_media(color_scheme="light")
    yield page
    assert not faults


def visit(page, address):
    page.goto(f"{built_site().folder.as_uri()}/{address}")


def matrix(page):
    return {Operator(domain, name): states for domain, name, states in page.evaluate(READ_MATRIX)}


def names(page):
    return [operator.name for operator in matrix(page)]


def words(locator):
    """A row of the matrix has no text until it is first painted."""
    playwright.expect(locator).to_have_text(re.compile(r"\S"), use_inner_text=True)
    return " ".join(locator.inner_text().split())


def cell(page, name, column=0):
    return page.locator("tbody tr", has=page.get_by_role("link", name=name, exact=True)).locator(".cell").nth(column)


def address(page):
    return parse_qs(urlsplit(page.url).query)


# The matrix


@pytest.mark.parametrize(
    ("filters", "targets", "opset"),
    [
        ("opset=21", ["acme", "ort-cuda"], 21),
        ("opset=18&release=acme@1.0&release=ort-cuda@1.23", ["acme@1.0", "ort-cuda@1.23"], 18),
        ("dialect=tflite&opset=1&release=litert-coreml@2", ["litert-coreml@2"], 1),
    ],
)
def test_the_type_filter_shows_what_query_answers_for_every_type(page, monkeypatch, filters, targets, opset):
    monkeypatch.setattr(Timeline, "history", lambda *_: History())  # slow, and not compared
    registry, count = built_site().registry, 0
    targets = [registry.target(name) for name in targets]
    domain = targets[0].default_domain
    wanted = "Abs,Cast,Identity,Mul,OneHot,Quantize,Relu,Seq,Softmax,Where"
    visit(page, f"matrix.html?domain={domain}&q={wanted}&{filters}")
    operators = list(matrix(page))
    for type_, rows in page.evaluate(READ_EVERY_TYPE):
        shown, type_ = {Operator(*operator): states for *operator, states in rows}, parse_type(type_)
        for column, target in enumerate(targets):
            for operator in operators:
                signature = getattr(target.matcher_at(operator, opset), "signature", None)
                if signature and type_ not in data_types(signature):
                    assert operator not in shown or shown[operator][column] == "undefined", (operator, type_)
                elif signature or operator in shown:
                    answer = run_query(registry, target, operator, Query(opset, [("", type_)])).best
                    assert agrees(shown[operator][column], answer), (operator, target, type_, answer)
                    count += 1
    assert count > 200


def test_a_type_and_an_opset_list_what_a_target_runs(page):
    visit(page, "matrix.html?runs=0")
    page.select_option("[name=type]", "bfloat16")
    page.fill("[name=opset]", "21")
    page.get_by_role("checkbox", name="CUDA").check()
    everything = matrix(page)
    running = {operator: states for operator, states in everything.items() if states[0] in RUNNING}
    assert 50 < len(running) < len(everything)
    assert words(page.locator(".chips label", has_text="CUDA")) == f"CUDA {len(running)}"
    page.get_by_label(f"Only what runs on CUDA ({len(running)})").check()
    assert matrix(page) == running
    assert address(page) == {"type": ["bfloat16"], "opset": ["21"], "target": ["ort-cuda"], "runs": ["1"]}
    page.reload()
    assert matrix(page) == running
    assert page.locator("thead th:visible a").all_inner_texts() == ["CUDA"]
    listed = cli("query", "--type=bfloat16", "--opset=21", "--target=ort-cuda", "--format=json").json["results"]
    assert {Operator(r["domain"], r["op"]) for r in listed if r["verdict"] == "supported"} <= running.keys()


def test_a_group_chooses_its_targets_and_what_runs_must_run_on_all(page):
    visit(page, "matrix.html?type=float&runs=1")
    assert page.locator("thead .kind").all_inner_texts() == ["Phone", "Server and PC"]
    for group in ("Phone", "Server and PC"):
        page.get_by_role("button", name=group).click()
    assert address(page)["target"] == ["acme", "ort-cuda"]
    assert "Relu" in names(page) and "index" not in names(page)
    assert all(state in RUNNING for states in matrix(page).values() for state in states)


def test_a_backends_own_site_opens_on_what_it_runs(page):
    visit(page, "index.html")
    assert {"Relu", "Softmax", "index"} <= set(names(page))
    assert all(states[0] in RUNNING for states in matrix(page).values())
    page.fill("#search", "Sinh")
    assert page.inner_text("#status") == "2 operators are not known to run."
    page.fill("#search", "Sin")
    page.get_by_label("Only what runs on Acme NPU").uncheck()
    page.reload()
    assert "Sin" in names(page)


def test_filters_are_kept_in_the_address(page):
    visit(page, "matrix.html?runs=0")
    everything = matrix(page)
    page.fill("#search", "relu")
    assert names(page)[0] == "Relu"
    assert set(matrix(page)) == {operator for operator in everything if "relu" in operator.name.lower()}
    page.select_option("[name=domain]", "ai.onnx")
    page.select_option("[name=type]", "int8")
    assert words(cell(page, "Relu")) == "✓ Yes since 1.1"
    page.fill("[name=opset]", "14")
    page.get_by_label("Release of Acme NPU").select_option("1.0")
    filters = {"q": ["relu"], "domain": ["ai.onnx"], "type": ["int8"], "opset": ["14"], "release": ["acme@1.0"]}
    assert address(page) == filters
    filtered = matrix(page)
    cell(page, "Relu").click()
    page.wait_for_url("**/Relu.html?*")
    page.go_back()
    assert matrix(page) == filtered
    page.get_by_role("button", name="Clear").click()
    assert matrix(page) == everything
    page.get_by_label("TFLite").check()
    assert "CONV_2D" in names(page)
    assert address(page) == {"dialect": ["tflite"]}


def test_an_opset_is_of_one_domain_and_a_wrong_address_is_said_to_be(page):
    visit(page, "matrix.html?opset=17&q=FastGelu&type=nonsense&release=acme@9&target=nothing")
    assert matrix(page) == {("com.microsoft", "FastGelu"): ["no", "kernel"]}
    assert "ignored: type nonsense, target nothing, acme@9" in page.inner_text("#status")
    visit(page, "matrix.html?q=Softmax&type=float&target=acme@1.0")
    assert matrix(page)["ai.onnx", "Softmax"] == ["no"]
    visit(page, "operators/ai.onnx/Abs.html?type=nonsense&release=acme@9")
    playwright.expect(page.locator("main > [role=status]")).to_contain_text(["acme@9", "type nonsense"])


def test_a_version_finds_its_release_or_is_said_to_have_none(page):
    visit(page, "matrix.html?q=Softmax&type=float&target=acme@1.0.3")
    assert matrix(page)["ai.onnx", "Softmax"] == ["no"]
    page.fill("#search", "Conv cuda 1.20")
    assert "ignored: ort-cuda@1.20" in page.inner_text("#status")
    assert page.locator("#search-results a").all_inner_texts() == ["Conv on CUDA\nai.onnx"]
    visit(page, "operators/ai.onnx/Softmax.html?type=float&release=acme@1.0.3&release=ort-cuda@1.20#on-ort-cuda")
    playwright.expect(page.locator("#on-acme .answer")).to_have_text("With float✕No arrives in 1.1")
    playwright.expect(page.get_by_text("ignored: ort-cuda@1.20")).to_be_in_viewport()


def test_a_cell_leads_with_yes_or_no_and_needs_no_colour(page):
    visit(page, "matrix.html?type=float&q=Relu,Softmax,HardSwish,Constant,Abs")
    assert [words(cell(page, name)) for name in ("Relu", "Softmax", "HardSwish", "Constant", "Abs")] == [
        "✓ Yes",
        "◐ Yes, if opset 13+ since 1.1",
        "✓ Yes as a function",
        "✓ Yes at load",
        "✕ No lost after 1.0",
    ]
    assert words(cell(page, "Softmax", 1)) == "✓ Yes"
    assert len(set(page.locator(".legend .cell").all_text_contents())) == len(STATES)
    assert page.locator("thead .evidence:visible").all_inner_texts() == ["read", "listed"]
    page.get_by_label("Release of CUDA").select_option("1.23")
    assert page.locator("thead .evidence:visible").all_inner_texts() == ["read", "read"]


def test_a_dialect_without_versions_and_a_target_without_releases(page, tmp_path):
    operator = "{op: add, domain: aten, inputs: {self: T}, outputs: {out: T}, types: {T: [float, int8]}}"
    write(tmp_path / "r/aten.yaml", f"format: 2\ndialect: ATen\noperators: [{operator}]")
    write(tmp_path / "r/lite.yaml", "format: 2\ntarget: lite\ndialect: ATen\nkernels: [{op: add, types: {T: [float]}}]")
    assert cli("site", "--registry", "r", "-o", "public").status == 0
    page.goto((tmp_path / "public/index.html").as_uri())
    assert matrix(page) == {("aten", "add"): ["kernel"]}
    assert page.locator("[name=opset]").is_hidden()
    page.fill("#search", "add int8")
    page.keyboard.press("Enter")
    playwright.expect(page.locator("#on-lite .answer")).to_have_text("With int8✕No")


def test_the_type_menu_is_grouped_with_everyday_types_first(page):
    visit(page, "matrix.html?q=abs")
    groups = page.locator("[name=type] optgroup").evaluate_all("(all) => all.map((group) => group.label)")
    assert groups[:3] == ["Floating point", "Integers", "Other tensors"]
    assert groups.index("Sequences") > groups.index("Narrow floats")
    assert page.locator("[name=type] option").all_text_contents()[:3] == ["any", "float", "double"]


IS_UNCOVERED = """(element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const corners = [[left + 5, top + 5], [right - 5, bottom - 5]];
    return corners.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
}"""
CUT_OFF = """() => [...document.querySelectorAll(".fields select, .formats label")].flatMap((control) => {
    const text = control.value ?? control.textContent, pen = document.createElement("canvas").getContext("2d");
    pen.font = getComputedStyle(control).font;
    return pen.measureText(text).width + (control.value ? 36 : 16) > control.clientWidth ? [text] : [];
})"""


@pytest.mark.parametrize(("size", "scheme"), [(PHONE, "dark"), (DESKTOP, "light")])
def test_filters_names_and_the_focused_cell_stay_in_view(page, size, scheme):
    page.set_viewport_size(size)
    page.emulate_media(color_scheme=scheme)
    visit(page, "matrix.html?type=bfloat16&domain=ai.onnx")
    assert page.evaluate(CUT_OFF) == []
    page.get_by_role("link", name="Sum", exact=True).focus()
    for key in ["ArrowRight", "ArrowRight", "ArrowLeft", *["ArrowUp"] * 12]:
        page.keyboard.press(key)
        assert page.locator(":focus").evaluate(IS_UNCOVERED), key
    heading = page.locator("thead [data-target=acme]")
    page.wait_for_function("([a, b]) => a.scrollLeft === b.scrollLeft", arg=page.query_selector_all("thead, tbody"))
    assert heading.locator("a").evaluate(IS_UNCOVERED)
    assert abs(heading.bounding_box()["x"] - page.locator(":focus").bounding_box()["x"]) < 4


# Search


@pytest.mark.parametrize("start", ["index.html", "operators/index.html"])
@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("SplitToSequence bool", "ai.onnx/SplitToSequence.html?type=bool"),
        ("Conv cuda", "ai.onnx/Conv.html#on-ort-cuda"),
        ("max pool", "ai.onnx/MaxPool.html"),
        ("com.microsoft::Attention", "com.microsoft/Attention.html"),
        ("[no-kernel-for-version]", "rules.html#no-kernel-for-version"),
        ("Attribute axis must be 0. [first-axis]", "ai.onnx/Softmax.html#on-acme"),
        ("relu fp16 on acme@1.0 at opset 14", "Relu.html?type=float16&opset=14&release=acme@1.0#on-acme"),
        ("MaxPool-22 cuda", "ai.onnx/MaxPool.html?opset=22#on-ort-cuda"),
        ("com.microsoft.Gelu", "com.microsoft/Gelu.html"),
        ("And bool", "ai.onnx/And.html?type=bool"),
        ("FastGelu 21", "com.microsoft/FastGelu.html"),  # which has no opset 21
        ("relu acme 1.0.3", "ai.onnx/Relu.html?release=acme@1.0#on-acme"),
        ("Conv cuda 1.20", "ai.onnx/Conv.html?release=ort-cuda@1.20#on-ort-cuda"),
        ("conv core ml", "tflite/CONV_2D.html#on-litert-coreml"),
    ],
)
def test_a_search_finds_its_answer(page, start, text, place):
    if not page.url.split("?")[0].endswith(f"public/{start}"):
        visit(page, start)
    page.fill("#search", text)
    page.wait_for_function("(place) => document.querySelector('[aria-selected=true]')?.href.endsWith(place)", arg=place)


def test_a_search_also_filters_the_matrix(page):
    visit(page, "index.html?runs=0")
    page.fill("#search", "SplitToSequence bool")
    assert matrix(page) == {("ai.onnx", "SplitToSequence"): ["kernel", "no"]}
    page.fill("#search", "Conv cuda")
    assert next(iter(matrix(page).items())) == (("ai.onnx", "Conv"), ["kernel"])
    page.select_option("[name=type]", "double")
    assert address(page) == {"q": ["Conv"], "type": ["double"], "target": ["ort-cuda"]}
    page.get_by_role("button", name="Clear").click()
    page.fill("#search", "max pool")
    assert names(page)[0] == "MaxPool" and "GlobalMaxPool" in names(page) and "Max" not in names(page)
    page.fill("#search", "com.microsoft::Attention")
    assert {operator.domain for operator in matrix(page)} == {"com.microsoft"}
    page.fill("#search", "hardmax softsign")
    assert names(page) == ["Hardmax", "Softsign"]
    page.fill("#search", "DEPTHWISE_CONV")
    assert list(matrix(page)) == [("tflite", "DEPTHWISE_CONV_2D")]
    page.fill("#search", "relu")  # the link follows the matrix back to ONNX
    playwright.expect(page.locator("#search-results a").first).to_contain_text("ai.onnx")


def test_the_keyboard_reaches_search_and_the_cells(page):
    visit(page, "matrix.html?q=acos")
    page.keyboard.press("Tab")
    assert page.inner_text(":focus") == "Skip to the content"
    page.locator("tbody").get_by_role("link", name="Acos", exact=True).focus()
    for key in ("ArrowRight", "ArrowRight", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    page.wait_for_url("**/Acosh.html#on-ort-cuda")
    page.keyboard.press("/")
    page.keyboard.type("conv 2d")
    playwright.expect(page.locator("#search-results a").first).to_contain_text("CONV_2D")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    page.wait_for_url("**/tflite/DEPTHWISE_CONV_2D.html")
    page.fill("#search", "additional_dependencies")
    page.locator("#search-results a").first.click()
    page.wait_for_url("**/adopting.html#*")
    page.fill("#search", "no such thing at all zzz")
    playwright.expect(page.locator("#search-results")).to_have_text("Nothing matches.")
    page.keyboard.press("Escape")
    assert page.locator("#search-results").is_hidden()


# Operators and targets


def test_a_cell_opens_the_answer_of_its_own_release(page):
    def own_cells():
        return [words(page.locator(f"[data-types~={t}] [data-target=acme]")) for t in ("bool", "int64")]

    visit(page, "matrix.html?q=SplitToSequence&type=bool&release=acme@1.0")
    page.locator("tbody .cell").first.click()
    answer = page.locator("#on-acme .answer")
    playwright.expect(answer).to_have_text("With bool✕No arrives in 1.1")
    assert own_cells() == ["✕ No arrives in 1.1", "✓ Yes"]
    assert "T int64" in words(page.locator("#on-acme")).replace("float, ", "")
    page.locator("#on-acme select").select_option("1.1")
    playwright.expect(answer).to_have_text("With bool✓Yes since 1.1")
    assert own_cells() == ["✓ Yes since 1.1", "✕ No lost after 1.0"]
    assert address(page) == {"type": ["bool"]}


def test_a_conditional_card_shows_its_conditions_types_and_note(page):
    visit(page, "operators/ai.onnx/Softmax.html")
    card = words(page.locator("#on-acme"))
    for part in ("Yes, if", "Attribute axis must be 0.", "opset 13+ T float", "Only along the first axis.", "Read in"):
        assert part in card


def test_every_bar_and_figure_opens_as_many_rows_as_it_counts(page):
    links = {}
    for name in ("acme", "ort-cuda", "litert-coreml", "index"):
        visit(page, f"targets/{name}.html")
        links |= dict(
            page.evaluate("[...document.querySelectorAll('[data-count]')].map((a) => [a.search, +a.dataset.count])")
        )
    assert len(links) > 200
    page.locator(".bar").first.click()
    page.wait_for_url("**/matrix.html?*")
    assert len(matrix(page)) == links[f"?{urlsplit(page.url).query}"]
    count_rows = """(queries) => {
        const answers = new Answers(opmatrixAnswers);
        const filtersOf = (query) => withPhrase(readAddress(new URLSearchParams(query)).filters);
        return queries.map((query) => select(answers, filtersOf(query)).rows.length);
    }"""
    assert dict(zip(links, page.evaluate(count_rows, list(links)), strict=True)) == links


def test_manual_opens_the_manual_and_so_do_its_old_links(page):
    visit(page, "index.html")
    page.get_by_role("link", name="Manual", exact=True).click()
    page.wait_for_url("**/manual.html")
    anchor = page.locator("main h2").first.get_attribute("id")
    visit(page, f"index.html#{anchor}")
    page.wait_for_url(f"**/manual.html#{anchor}")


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
    for place in [*awkward, "index.html", "operators/index.html", "adopting.html", report]:
        page.goto((built_site().folder / place).as_uri())
        assert page.evaluate("[document.documentElement.scrollWidth, window.ran]") == [360, None], place
        assert place not in awkward or AWKWARD in page.inner_text("main")
    visit(page, "operators/ai.onnx/Softmax.html")
    page.locator(".conditions li").first.evaluate("(item) => item.append('x'.repeat(80))")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    visit(page, "matrix.html?q=relu")
    assert page.get_attribute("thead a", "title") == AWKWARD
    page.fill("#search", "acme npu")
    playwright.expect(page.locator("#search-results a small").first).to_have_text(AWKWARD)


CONTRASTS = """() => {
    const luminance = (colour) => colour.match(/[\\d.]+/g).slice(0, 3)
        .map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4)
        .reduce((sum, value, channel) => sum + value * [0.2126, 0.7152, 0.0722][channel], 0.05);
    const paperOf = (element) => {
        const { backgroundColor } = getComputedStyle(element);
        return backgroundColor.startsWith("rgba") ? paperOf(element.parentElement) : backgroundColor;
    };
    const hasText = (element) => [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    const ratios = [...document.querySelectorAll("body *")].filter(hasText).map((element) => {
        const ratio = luminance(getComputedStyle(element).color) / luminance(paperOf(element));
        return Math.max(ratio, 1 / ratio);
    });
    return [luminance(paperOf(document.body)) < 0.2 ? "dark" : "light", Math.min(...ratios) > 4.5];
}"""


def test_light_and_dark_follow_the_system_until_the_reader_chooses(page):
    for place in ("matrix.html?q=relu&target=acme", "operators/ai.onnx/Relu.html?type=float"):
        visit(page, place)
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            assert page.evaluate(CONTRASTS) == [scheme, True], place
    page.click("#theme")
    page.reload()
    assert page.evaluate(CONTRASTS) == ["light", True]
    page.evaluate("localStorage.clear()")
