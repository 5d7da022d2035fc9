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
CLEAR = """async () => {
    document.querySelector("[name=dialect]").click();
    document.getElementById("filters").reset();
    while (document.querySelector("#matrix table").ariaBusy === "true") await new Promise(setTimeout);
    await new Promise((done) => setTimeout(done, 100));
}"""
# Until the frame with the first screen of rows is painted. The rows below it wait for a timer, which is held back.
CHANGE = """async ([selector, value]) => {
    const [control, timer] = [document.querySelector(selector), setTimeout];
    control[value === true ? "checked" : "value"] = value;
    window.setTimeout = () => {};
    control.dispatchEvent(new Event("input", { bubbles: true }));
    window.setTimeout = timer;
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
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
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})

        def busy() -> float:
            metrics = session.send("Performance.getMetrics")["metrics"]
            return 1000 * next(float(metric["value"]) for metric in metrics if metric["name"] == "TaskDuration")

        for name, change in FILTERS.items():
            times = []
            for _ in range(ROUNDS):
                page.evaluate(CLEAR)
                before = busy()
                page.evaluate(CHANGE, change)
                times.append(busy() - before)
            print(f"{name}: median {statistics.median(times):.0f} ms of the page's CPU, worst {max(times):.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(sys.argv[1] if len(sys.argv) > 1 else scratch)
        if len(sys.argv) == 1:
            build(site)
        time_filters(site)
