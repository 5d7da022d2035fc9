"""Times the build of the bundled targets' site, and its filters in Chromium.

python benchmarks/website.py [BUILT_SITE]
"""

import resource
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright
from timing import run_once

ROUNDS = 5
FILTERS = {
    "a type": ("[name=type]", "float16"),
    "an opset": ("[name=opset]", "21"),
    "one letter": ("#search", "e"),
    "a phrase": ("#search", "Conv cuda float16"),
    "a release": ("[data-release-of=ort-cpu]", "1.20"),
    "a target": ("[value=ort-cuda]", True),
    "only what runs": ("[name=runs]", True),
    "another format": ("[value=tflite]", True),
}
# From the input until the first screen's rows are laid out and the search's results are listed.
TIME_FILTER = """async ([selector, value]) => {
    const settled = async () => {
        while (document.querySelector("#matrix table").ariaBusy === "true") await new Promise(setTimeout);
        await new Promise((done) => setTimeout(done, 100));
    };
    document.querySelector("[name=dialect]").click();
    document.getElementById("filters").reset();
    await settled();
    const control = document.querySelector(selector), start = performance.now();
    control[value === true ? "checked" : "value"] = value;
    control.dispatchEvent(new Event("input", { bubbles: true }));
    for (let turn = 0; turn < 5; turn += 1) await null;
    for (const cell of [...document.querySelectorAll("#matrix tbody th")].slice(0, 24)) cell.getBoundingClientRect();
    const milliseconds = performance.now() - start;
    await settled();
    return milliseconds;
}"""


def build(folder: Path) -> None:
    timing = run_once([sys.executable, "-m", "opmatrix", "site", "-o", folder])
    usage, pages = resource.getrusage(resource.RUSAGE_CHILDREN), len(list(folder.rglob("*.html")))
    cpu = usage.ru_utime + usage.ru_stime
    print(f"build of {pages} pages: {timing.seconds:.0f} s, {cpu:.0f} s of CPU, {timing.megabytes:.0f} MB")


def time_filters(folder: Path) -> None:
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium") or shutil.which("chromium-browser"))
        page = browser.new_page(viewport={"width": 1280, "height": 900})
        page.goto((folder / "index.html").resolve().as_uri())
        for name, change in FILTERS.items():
            times = [page.evaluate(TIME_FILTER, change) for _ in range(ROUNDS)]
            print(f"{name}: median {statistics.median(times):.0f} ms, best {min(times):.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(sys.argv[1] if len(sys.argv) > 1 else scratch)
        if len(sys.argv) == 1:
            build(site)
        time_filters(site)
