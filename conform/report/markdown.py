"""Results as GitHub's Markdown, for a job summary or a comment. Text from elsewhere is always set as code."""

import re
from collections.abc import Iterable, Sequence

from conform.report import wording
from conform.report.wording import counted, printable, severity
from conform.results import Finding, Results

MOST_ROWS = 100
MOST_SCRIPTS = 10
MOST_CHARACTERS = 300
MOST_SCRIPT = 4000
"""With these, a summary stays under the 1 MiB that GitHub shows."""


def _fence(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def code(text: str) -> str:
    """In a code span nothing is markup, a link or a mention."""
    line = " ".join(printable(text).split())
    line = line if len(line) <= MOST_CHARACTERS else f"{line[:MOST_CHARACTERS]}…"
    pad = " " * ("`" in line)
    return line and f"{_fence(line, 1)}{pad}{line}{pad}{_fence(line, 1)}"


def block(text: str, language: str) -> str:
    text = printable(text[:MOST_SCRIPT]).rstrip()
    return f"{_fence(text, 3)}{language}\n{text}\n{_fence(text, 3)}"


def link(address: str) -> str:
    return (
        f"<{address}>"
        if re.fullmatch(r"https?://[\w./?#=&%~+:-]{1,300}", address, re.ASCII)
        else code(address)
    )


def table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    def line(cells: Iterable[str]) -> str:
        return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"

    lines = [line(headings), line("---" for _ in headings), *map(line, rows[:MOST_ROWS])]
    rest = len(rows) - MOST_ROWS
    return "\n".join(lines) + f"\n\nAnd {rest:,} more." * (rest > 0)


def folded(title: str, content: str) -> str:
    return f"<details><summary>{title}</summary>\n\n{content}\n\n</details>"


FINDING = ["target", "op", "kind", "call", "trigger"]


def row(finding: Finding) -> list[str]:
    return [
        code(finding.target),
        code(finding.op),
        finding.kind,
        code(finding.call),
        code(wording.describe_trigger(finding)),
    ]


def render(results: Results) -> str:
    parts = [f"## conform: {'incomplete, ' * (not results.complete)}{wording.verdict(results)}"]
    parts += [f"**Incomplete.** {code(gap)}" for gap in results.gaps[:MOST_ROWS]]
    totals = [[code(name), code(version), *counts] for name, version, *counts in wording.rows(results)]
    parts.append(table(wording.headings(results), totals))
    if new := sorted(results.new, key=severity):
        parts += [
            "### New defects" if results.baseline else "### Defects",
            table(FINDING, list(map(row, new))),
        ]
        short = [finding for finding in new if len(finding.script) <= MOST_SCRIPT][:MOST_SCRIPTS]
        scripts = [
            f"{code(each.id)}: {code(each.explanation)}\n\n{block(each.script, 'python')}" for each in short
        ]
        parts += [folded(counted(len(short), "repro"), "\n\n".join(scripts))] * bool(short)
    if results.fixed:
        rows = [[code(each.target), code(each.entry), code(each.trigger)] for each in results.fixed]
        advice = "`conform baseline` takes these out of the baseline."
        parts += ["### Fixed", table(["target", "entry", "trigger"], rows), advice]
    if known := [finding for finding in results.findings if finding.entry]:
        rows = [[*row(each), f"{code(each.note)} {link(each.link)}".strip()] for each in known]
        parts.append(folded(counted(len(known), "known defect"), table([*FINDING, "note"], rows)))
    if results.new_unconfirmed:
        rows = [
            [code(each.target), code(each.op), each.kind, code(each.call), code(each.detail)]
            for each in results.new_unconfirmed
        ]
        parts += ["### Failures that no case reproduces", table([*FINDING[:-1], "what happened"], rows)]
    parts += ["To repeat the run:", block(results.command, "sh")] * bool(results.command)
    return "\n\n".join(parts) + "\n"
