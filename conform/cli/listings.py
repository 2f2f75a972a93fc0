"""Commands that say what there is."""

from typing import Annotated

import typer

from conform.cli.options import Config, Imports, Targets, chosen
from conform.errors import ConformError
lazy from conform.report import listings


def targets(
    check: Annotated[
        bool, typer.Option("--check", help="Test the adapter of each target. Exits 2 if one is unsound.")
    ] = False,
    target: Targets = None,
    imports: Imports = None,
    config: Config = None,
) -> None:
    """List the frameworks and modes, and whether each is ready."""
    if check:
        given = chosen(config, targets=target, imports=imports)
        raise typer.Exit(0 if listings.check(given.get("targets", ()), given["imports"]) else 2)
    if target or imports:
        raise ConformError("--target and --import go with --check. Add it, or drop them.")
    listings.targets()


def ops() -> None:
    """List the ops, their arguments, and the targets that have each."""
    listings.ops()
