"""The size of a report with many findings, and how soon it can be used in Chromium.

python benchmarks/page.py RUN [--findings 500] [--also 3]

RUN is the folder of a real run. Its findings and their shapes are dealt out in turn until there are enough.
Take a run with hundreds of them: the copies of one then lie too far apart for compression to gain by it.
"""

import shutil
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import typer
from growth import grown
from playwright.sync_api import sync_playwright

from conform.report.html import render
from conform.storage import load

# Each ends once the frame that shows its effect has been painted.
PAINTED = "await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));"
WATCH = f"""window.usable = new Promise((resolve) => new MutationObserver(async () => {{
    {PAINTED} resolve(performance.now());
}}).observe(document, {{ subtree: true, attributeFilter: ["aria-busy"] }}))"""
TYPE = 'const box = $("[type=search]"); box.value = "{}"; box.dispatchEvent(new Event("input"))'
ACTIONS = {
    "open a finding": '$(".finding > summary").click()',
    "search": TYPE.format("negative"),
    "clear the search": TYPE.format(""),
    "choose a cell": '$(".matrix a.defect").click()',
    "porting view": """$('[href="#view=porting"]')?.click()""",
    "coverage view": """$('[href="#view=coverage"]')?.click()""",
}


def main(run: Path, findings: int = 500, also: int = 3, repeats: int = 5) -> None:
    results = grown(load(run), findings, also)
    start = time.process_time()
    page = render(results).encode()
    print(f"{len(results.findings):,} findings, {len(results.shapes()):,} shapes: {len(page) / 1e6:.2f} MB")
    print(f"rendered in {time.process_time() - start:.2f} CPU s")
    times: dict[str, list[float]] = {name: [] for name in ("usable", "CPU time until then", *ACTIONS)}
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        path = Path(folder, "index.html")
        path.write_bytes(page)
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        for _ in range(repeats):
            tab = browser.new_page(offline=True, viewport={"width": 1400, "height": 900})
            session = tab.context.new_cdp_session(tab)
            session.send("Performance.enable")
            tab.add_init_script(WATCH)
            tab.goto(path.as_uri())
            times["usable"].append(tab.evaluate("usable"))
            metrics = {
                each["name"]: each["value"] for each in session.send("Performance.getMetrics")["metrics"]
            }
            times["CPU time until then"].append(metrics["ProcessTime"] * 1000)
            assert tab.locator(".finding").count() == findings
            for name, action in ACTIONS.items():
                timed = f"""async () => {{
                    const $ = (selector) => document.querySelector(selector), start = performance.now();
                    {action}; {PAINTED} return performance.now() - start;
                }}"""
                times[name].append(tab.evaluate(timed))
            tab.close()
    for name, each in times.items():
        print(f"{name}: median {median(each):.0f} ms, worst {max(each):.0f} ms")


if __name__ == "__main__":
    typer.run(main)
