"""Options that several commands take, and where their values come from."""

import sys
from pathlib import Path
from typing import Annotated, Any

import typer

lazy from conform import settings
lazy from conform.api.arguments import DEFAULT_OUT

Targets = Annotated[
    list[str] | None,
    typer.Option(
        "--target",
        "-t",
        metavar="SPEC",
        help="NAME[==VERSION][:DEVICE][:MODE][@PYTHON]; repeatable. Default: all that are installed.",
    ),
]
Imports = Annotated[
    list[str] | None,
    typer.Option("--import", metavar="MODULE", help="Import this before the framework; repeatable."),
]
Out = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Gets index.html, results.json and repro/. Default: reports/latest."),
]
Junit = Annotated[Path | None, typer.Option(metavar="FILE", help="Also write JUnit XML.")]
Markdown = Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a summary in Markdown.")]
Config = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE", help="Settings. Default: conform.toml, or [tool.conform] in pyproject.toml."
    ),
]


def chosen(config: Path | None, **flags: Any) -> dict[str, Any]:
    """For each flag its own value, or else the setting's. One that has neither and no default is left out."""
    path, values = settings.find(config)
    given = {name: value for name, value in flags.items() if value not in (None, [])}
    if taken := [name for name in values if name in flags and name not in given]:
        print(f"From {path}: {', '.join(taken)}", file=sys.stderr)
    merged = {"out": DEFAULT_OUT, "imports": ()} | values | given
    return {name: merged[name] for name in flags if name in merged}
