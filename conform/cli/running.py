"""The command that searches for defects."""

from pathlib import Path
from typing import Annotated

import typer

import conform
from conform.cli.options import Config, Imports, Junit, Markdown, Out, Targets, chosen
from conform.errors import ConformError
lazy from conform.api.arguments import DEFAULT_BASELINE
lazy from conform.api.outputs import validate_summary_paths
lazy from conform.report import progress, terminal
lazy from conform.storage import files


def run(
    target: Targets = None,
    op: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="An op to check; repeatable. Default: all.")
    ] = None,
    seed: Annotated[
        int | None,
        typer.Option(metavar="N", help="The same seed and versions give the same cases. Default: 0."),
    ] = None,
    time: Annotated[
        float | None,
        typer.Option(metavar="SECONDS", help="Search this long. Default: a fixed amount of work."),
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", help="Ops to check at once. Default: one per core.")
    ] = None,
    out: Out = None,
    baseline: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Fail only on defects that this file does not list.")
    ] = None,
    no_baseline: Annotated[
        bool, typer.Option("--no-baseline", help="Ignore the baseline that the settings name.")
    ] = False,
    update_baseline: Annotated[
        bool, typer.Option("--update-baseline", help="Then make or update the baseline, and exit 0.")
    ] = False,
    shard: Annotated[
        str | None, typer.Option(metavar="I/N", help="Do part I of N; `conform report` merges the parts.")
    ] = None,
    size: Annotated[
        str | None, typer.Option(metavar="small|large", help="Of the tensors. Default: small.")
    ] = None,
    imports: Imports = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on the workers of this Dask scheduler.")
    ] = None,
    junit: Junit = None,
    markdown: Markdown = None,
    config: Config = None,
) -> None:
    """Check ops on frameworks, and write a report.

    Each defect gets a script that needs only its framework and NumPy.
    """
    if no_baseline and (baseline or update_baseline):
        raise ConformError("--no-baseline cannot go with --baseline or --update-baseline. Drop one.")
    given = chosen(
        config,
        targets=target,
        ops=op,
        seed=seed,
        time=time,
        jobs=jobs,
        out=out,
        baseline=baseline,
        size=size,
        imports=imports,
        scheduler=scheduler,
        junit=junit,
        markdown=markdown,
    )
    path = given.pop("baseline", DEFAULT_BASELINE if update_baseline else None)
    if update_baseline:
        validate_summary_paths([given.get("junit"), given.get("markdown")], [path])
        files.reserve(path)
    gate = None if no_baseline or (update_baseline and not path.exists()) else path
    try:
        with progress.live() as listener:
            results = conform.run(**given, baseline=gate, shard=shard, on_event=listener)
    except conform.Interrupted as stop:
        terminal.summary(stop.results, given["out"])
        raise
    terminal.summary(results, given["out"])
    if update_baseline:
        terminal.show_update(conform.write_baseline(results, path), path)
    raise typer.Exit(0 if update_baseline and results.complete else results.exit_code)
