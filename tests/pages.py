"""The examples in the docs. A page is given by its name under docs/, or by its path."""

import re
import shlex
from pathlib import Path

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("*.md"), *sorted((ROOT / "docs").glob("*.md"))]


def _text(page):
    return (ROOT / "docs" / page).read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", _text(page), re.DOTALL)


def commands(page):
    """The arguments of each `conform` command that has a line to itself, but for the synopses."""
    pattern = r"^ *(?:\.venv/bin/)?conform ((?:run|baseline|diff|report|replay|try|targets|ops)\b.*)"
    lines = re.findall(pattern, _text(page), re.MULTILINE)
    return [shlex.split(line, comments=True) for line in lines if not re.search(r" \[[-A-Z]", line)]
