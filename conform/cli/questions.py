"""Commands that put one case to the targets."""

from pathlib import Path
from typing import Annotated

import typer

import conform
from conform.cli.options import Config, Imports, Targets, chosen
from conform.errors import ConformError
lazy from conform.question.answers import Answer
lazy from conform.report import progress
lazy from conform.report.answers import show_answers


def replay(
    what: Annotated[
        str,
        typer.Argument(
            metavar="FINDING", help="A finding's id, its repro's path, or a JSON file with a case."
        ),
    ],
    target: Targets = None,
    results: Annotated[
        Path | None, typer.Option(metavar="DIR", help="The run in which to look an id up. Default: the last.")
    ] = None,
    imports: Imports = None,
    config: Config = None,
) -> None:
    """Run a finding or a saved case again. A finding runs on its own target unless others are named."""
    given = chosen(config, out=results, imports=imports)
    with progress.live() as listener:
        answers = conform.replay(
            what, target or (), results=given["out"], imports=given["imports"], on_event=listener
        )
    _conclude(answers)


def try_call(
    expression: Annotated[
        str, typer.Argument(metavar="CALL", help="Such as 'x[:, mask] = 9' or 'index_select(x, 0, i)'.")
    ],
    operands: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="NAME=VALUE...", help="A shape (x=2x3, mask=bool:3) or elements ('i=[0, -1]')."
        ),
    ] = None,
    target: Targets = None,
    dtype: Annotated[
        str | None, typer.Option(metavar="NAME", help="Of x and the value. Default: float32.")
    ] = None,
    imports: Imports = None,
    config: Config = None,
) -> None:
    """Try one call on the reference and on each target.

    Shows the results and gradients side by side.
    """
    if bad := [operand for operand in operands or () if "=" not in operand]:
        raise ConformError(f"Cannot read {bad[0]!r}. Write NAME=VALUE, in quotes if it has spaces.")
    named = {name.strip(): value for name, _, value in (operand.partition("=") for operand in operands or ())}
    if len(named) < len(operands or ()):
        raise ConformError("An operand is given twice. Give each name once.")
    given = chosen(config, targets=target, imports=imports)
    with progress.live() as listener:
        answers = conform.try_call(expression, named, **given, dtype=dtype, on_event=listener)
    _conclude(answers)


def _conclude(answers: list[Answer]) -> None:
    show_answers(answers)
    if all(answer.status == "unsupported" for answer in answers[1:]):
        raise ConformError("Nothing ran: no target supports this call.")
    raise typer.Exit(any(answer.status == "defect" for answer in answers))
