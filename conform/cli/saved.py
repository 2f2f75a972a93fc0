"""Commands that work with runs that are over."""

from pathlib import Path
from typing import Annotated

import typer

import conform
from conform.cli.options import Config, Imports, Junit, Markdown, Out, chosen
from conform.errors import ConformError
lazy from conform.api.arguments import DEFAULT_BASELINE
lazy from conform.report import differences, progress, terminal


def baseline(
    runs: Annotated[
        list[Path] | None, typer.Argument(metavar="[DIR]...", help="Runs or shards. Default: the last run.")
    ] = None,
    path: Annotated[
        Path | None,
        typer.Option("--baseline", "--out", metavar="FILE", help="Default: conform-baseline.json."),
    ] = None,
    prune: Annotated[
        bool, typer.Option("--prune", help="Forget the other versions of the runs' targets.")
    ] = False,
    config: Config = None,
) -> None:
    """Make or update a baseline of known defects.

    Notes and links are kept. An entry goes once a run with --baseline has shown that it is fixed.
    """
    given = chosen(config, out=runs, baseline=path)
    file = given.get("baseline", DEFAULT_BASELINE)
    update = conform.write_baseline(given["out"], file, prune=prune)
    terminal.show_update(update, file)
    if update.gaps:
        raise ConformError(f"{file} was updated from an incomplete run. {' '.join(update.gaps)}")


def diff(
    old: Annotated[Path, typer.Argument(metavar="OLD", help="A run's folder.")],
    new: Annotated[
        Path | None, typer.Argument(metavar="[NEW]", help="Another. Default: compare targets within OLD.")
    ] = None,
    old_target: Annotated[
        str | None, typer.Option("--from", metavar="TARGET", help="The target to compare from.")
    ] = None,
    new_target: Annotated[
        str | None, typer.Option("--to", metavar="TARGET", help="The target to compare it with.")
    ] = None,
    replay: Annotated[
        bool, typer.Option("--replay", help="Run the cases of each side's findings on the other side.")
    ] = False,
    unchanged: Annotated[bool, typer.Option("--unchanged", help="List the unchanged findings too.")] = False,
    imports: Imports = None,
    markdown: Markdown = None,
    config: Config = None,
) -> None:
    """List the new and fixed findings between two runs or versions.

    Exits 1 if any is new, and 2 if a run is incomplete. What the other side never tried is neither.
    """
    given = chosen(config, imports=imports)
    with progress.live() as listener:
        made = conform.compare(
            old,
            new,
            old_target=old_target,
            new_target=new_target,
            replay=replay,
            markdown=markdown,
            on_event=listener,
            **given,
        )
    differences.show(made, unchanged)
    if not made.complete:
        raise ConformError("A run is incomplete, so the comparison may lack new defects.")
    raise typer.Exit(made.exit_code)


def report(
    runs: Annotated[
        list[Path], typer.Argument(metavar="DIR...", help="Runs or shards, or a folder of their folders.")
    ],
    out: Out = None,
    junit: Junit = None,
    markdown: Markdown = None,
    config: Config = None,
) -> None:
    """Merge shards and matrix jobs into one report.

    Exits as the whole run would have, or with 2 if a part of it is missing.
    """
    given = chosen(config, out=out, junit=junit, markdown=markdown)
    results = conform.merge_runs(runs, **given)
    terminal.summary(results, given["out"])
    if not results.complete:
        raise ConformError(f"The report is incomplete. {' '.join(results.gaps)}")
    raise typer.Exit(results.exit_code)
