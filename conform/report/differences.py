"""A diff, in the terminal and in Markdown."""

from textwrap import indent

from conform.diff import Change, Changes, Diff
from conform.report import markdown, terminal
from conform.report.wording import severity

TITLES = {"new": "New", "fixed": "Fixed", "untried": "Not tried on the other side", "unchanged": "Unchanged"}
STYLES = {"new": "bold red", "fixed": "bold green"}


def _sections(pair: Changes) -> dict[str, list[Change]]:
    listed = {name: sorted(getattr(pair, name), key=lambda each: severity(each.finding)) for name in TITLES}
    return {name: changes for name, changes in listed.items() if changes}


def _counts(pair: Changes) -> str:
    return (
        f"{len(pair.new):,} new, {len(pair.fixed):,} fixed, {len(pair.unchanged):,} unchanged, "
        f"{len(pair.untried):,} not tried on the other side"
    )


def show(diff: Diff, unchanged: bool) -> None:
    for pair in diff.pairs:
        for name, changes in _sections(pair).items():
            if name == "unchanged" and not unchanged:
                continue
            terminal.say(f"{TITLES[name]}, from {pair.before} to {pair.after}:", STYLES.get(name, "bold"))
            for finding, reason in changes:
                terminal.show_finding(finding, f"{finding.id}: {reason}")
                if finding.regression == "support":
                    # The run may have had no baseline, and then wrote no file for it.
                    terminal.say(indent(finding.script.rstrip(), " " * 6), "dim")
            terminal.say("")
    for remark in diff.remarks:
        terminal.say(remark, "yellow")
    for pair in diff.pairs:
        terminal.say(f"From {pair.before} to {pair.after}: {_counts(pair)}.")


def in_markdown(diff: Diff) -> str:
    parts = []
    for pair in diff.pairs:
        parts += [f"## From {markdown.code(pair.before)} to {markdown.code(pair.after)}", f"{_counts(pair)}."]
        for name, changes in _sections(pair).items():
            rows = [[*markdown.row(finding), markdown.code(reason)] for finding, reason in changes]
            table = markdown.table([*markdown.FINDING, "why"], rows)
            parts.append(
                f"### {TITLES[name]}\n\n{table}" if name in STYLES else markdown.folded(TITLES[name], table)
            )
        lost = [change.finding for change in pair.new if change.finding.regression == "support"]
        parts += [markdown.block(finding.script, "python") for finding in lost[: markdown.MOST_SCRIPTS]]
    return "\n\n".join([*parts, *map(markdown.code, diff.remarks)]) + "\n"
