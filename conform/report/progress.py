"""A run's events in the terminal, as they come."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from rich.progress import BarColumn, Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

from conform import campaign, engine
from conform.report.terminal import MOST_LISTED, console, line_of
from conform.report.wording import counted, printable
from conform.results import Finding


class Live:
    """On a terminal they go under a progress bar, and in a pipe they take few lines."""

    def __init__(self, progress: Progress) -> None:
        self.progress, self.task = progress, progress.add_task("starting", total=None)
        self.work: dict[str, float] = {}
        self.latest: dict[str, campaign.Progress] = {}
        self.found: Counter[str] = Counter()

    def __call__(self, event: engine.Event) -> None:
        out = self.progress.console
        if isinstance(event, str):
            out.print(printable(event), soft_wrap=True)
        elif isinstance(event, engine.Started):
            self.work = event.work
            targets = ", ".join(f"{name} ({version})" for name, version in event.versions.items())
            out.print(printable(f"Checking {counted(len(event.work), 'op')} on {targets}"), soft_wrap=True)
        elif isinstance(event, Finding):
            self.found[event.target] += not event.entry
            if out.is_terminal and not event.entry and self.found[event.target] <= MOST_LISTED:
                out.print(
                    line_of(event).append(printable(f"  {event.trigger}"), "dim"),
                    no_wrap=True,
                    overflow="ellipsis",
                )
        else:
            self.latest[event.op] = event
        if self.work:
            checks = sum(sum(each.checks.values()) for each in self.latest.values())
            self.progress.update(
                self.task,
                total=sum(self.work.values()),
                completed=sum(self.work[op] * each.done for op, each in self.latest.items()),
                description=f"{checks:,} checks, {counted(self.found.total(), 'suspect')}",
            )


@contextmanager
def live() -> Iterator[Live]:
    out = console(stderr=True)
    columns = SpinnerColumn(), BarColumn(), TimeElapsedColumn(), TextColumn("{task.description}")
    with Progress(
        *columns,
        console=out,
        transient=True,
        disable=not out.is_terminal,
        redirect_stdout=False,
        redirect_stderr=False,
    ) as progress:
        yield Live(progress)
