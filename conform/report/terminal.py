"""Summaries and tables for the terminal. Text from frameworks is never read as markup."""

import os
import textwrap
from collections.abc import Iterable, Sequence
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from conform.baseline.update import Update
from conform.report import wording
from conform.report.wording import counted, printable, severity
from conform.results import Finding, Results

MOST_LISTED = 5
MOST_NEW = 50


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Carry on in silence. By default the exit status would be 1, which means that there are defects."""
        self.quiet = True
        os.dup2(os.open(os.devnull, os.O_WRONLY), self.file.fileno())


def console(stderr: bool = False) -> Console:
    plain = _Console(stderr=stderr, markup=False, highlight=False, emoji=False)
    if not plain.is_terminal:
        # A pipe has no width to fit.
        plain.width = 200
    return plain


def line_of(finding: Finding) -> Text:
    return Text.assemble("  ", (finding.kind, "red"), printable(f"  {finding.target}  {finding.call}"))


def show_table(headings: Sequence[str], rows: Iterable[Sequence[str | Text]], lines: bool = False) -> None:
    made = Table(box=box.HORIZONTALS if lines else None, show_lines=lines, show_edge=False, pad_edge=False)
    for heading in headings:
        made.add_column(Text(heading), overflow="fold")
    for row in rows:
        made.add_row(*[Text(printable(cell)) if isinstance(cell, str) else cell for cell in row])
    out = console()
    for line in out.render_lines(made, pad=False):
        # Padding at the end of a line wraps when it is piped to a narrower screen.
        text = Text.assemble(*[(segment.text, segment.style or "") for segment in line])
        text.rstrip()
        out.print(text, soft_wrap=True)


def say(text: str, style: str = "") -> None:
    console().print(printable(text), style=style, soft_wrap=True)


def show_finding(finding: Finding, detail: str) -> None:
    out = console()
    out.print(line_of(finding), no_wrap=True, overflow="ellipsis", soft_wrap=not out.is_terminal)
    for words in textwrap.wrap(printable(wording.describe_trigger(finding)), max(out.width - 4, 20)):
        say(f"    {words}")
    say(f"    {detail}", "dim")


def summary(results: Results, folder: Path) -> None:
    if console().is_terminal:
        say("")
    show_table(wording.headings(results), wording.rows(results))
    for target in results.targets:
        own = sorted((finding for finding in results.new if finding.target == target.name), key=severity)
        if own:
            say("")
        # Whoever reads the log of a failed gate may not have the report to hand.
        most = MOST_NEW if results.baseline else MOST_LISTED
        for finding in own[:most]:
            show_finding(finding, str(folder / finding.repro))
        if len(own) > most:
            say(f"  and {len(own) - most} more on {target.name}")
    if results.fixed:
        say("\nFixed, so `conform baseline` will take them out:")
    for fixed in results.fixed:
        say(f"  {fixed.target}  {fixed.entry}  {fixed.trigger}", "green")
    if results.new_unconfirmed:
        say("\nThese failed once, and neither repeats nor the earlier cases made them fail again:")
    for failure in results.new_unconfirmed[:MOST_LISTED]:
        say(f"  {failure.kind}  {failure.target}  {failure.call}\n    {failure.detail}")
    say(f"\n{wording.verdict(results)} in {results.seconds:.0f} s.")
    if shard := results.shard:
        say(f"This is shard {shard.index}/{shard.count}. `conform report` merges the shards.")
    for gap in results.gaps:
        say(f"Incomplete: {gap}", "yellow")
    say(f"Report: {folder / 'index.html'}")


def show_update(update: Update, path: Path) -> None:
    first = len(update.added) == len(update.entries) and not update.removed
    for sign, entries in (("+", [] if first else update.added), ("-", update.removed)):
        for entry in entries:
            say("  ".join(filter(None, [f"{sign} {entry.id}", entry.trigger, entry.note, entry.link])))
    for gap in update.gaps:
        say(f"Incomplete: {gap}", "yellow")
    size = counted(len(update.entries), "entry", "entries")
    say(f"{path} has {size}: {len(update.added):,} added, {len(update.removed):,} removed.")
    if update.unmet:
        say(
            f"Kept {counted(len(update.unmet), 'entry', 'entries')} that the run did not meet. "
            "An entry goes once a run with --baseline shows that it is fixed."
        )
