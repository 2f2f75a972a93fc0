"""Take the README's picture of a report: the matrix, and the first finding of one of its cells, opened.

python docs/take_screenshot.py PAGE [--target paddle] [--op setitem] [--out docs/report.png]
"""

import shutil
import sys
from pathlib import Path
from typing import Annotated
from urllib.parse import urlencode

import typer
from playwright.sync_api import sync_playwright

PICTURE = Path(__file__).with_name("report.png")
WIDTH = 1440


def main(
    page: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="A run's index.html.")],
    target: str = "paddle==3.3.1",
    op: str = "setitem",
    out: Path = PICTURE,
) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        tab = browser.new_page(offline=True, viewport={"width": WIDTH, "height": 2400}, color_scheme="light")
        tab.goto(f"{page.resolve().as_uri()}#{urlencode({'target': target, 'op': op})}")
        tab.wait_for_selector("main:not([aria-busy])")
        if not tab.locator(".matrix [aria-current]:is(.defect, .known)").count():
            sys.exit(f"{page} has no finding of {op} on {target}. Choose a cell with --target and --op.")
        tab.locator(".finding > summary").first.dispatch_event("click")
        bottom = tab.locator(".finding[open] .sides").evaluate(
            "sides => (scrollTo(0, 0), sides.getBoundingClientRect().bottom)"
        )
        tab.screenshot(path=out, clip={"x": 0, "y": 0, "width": WIDTH, "height": bottom + 6})
    print(out)


if __name__ == "__main__":
    typer.run(main)
