"""The command line. The commands use lazy imports, so that `--help` is fast."""

import io
import signal
import sys
import traceback
from typing import Annotated

import typer

from conform.cli import listings, questions, running, saved
from conform.errors import ConformError
from conform.version import VERSION
lazy from conform.report.wording import printable

app = typer.Typer(
    help="Conformance tests for tensor indexing ops. Exit 0: no defect. 1: defects were found. 2: an error.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def print_version(requested: bool) -> None:
    if requested:
        print(f"conform {VERSION}")
        raise typer.Exit


@app.callback()
def declare_global_options(
    version: Annotated[
        bool, typer.Option("--version", callback=print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


app.command()(running.run)
app.command()(saved.baseline)
app.command()(saved.diff)
app.command()(saved.report)
app.command()(questions.replay)
app.command("try")(questions.try_call)
app.command()(listings.targets)
app.command()(listings.ops)


def main() -> None:
    # Unwinds like Ctrl-C, which stops the workers and removes a half-built environment.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A note or an error in another script must not end a command whose work is done.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="conform")
    except ConformError as error:
        print(printable("\n".join([f"error: {error}", *getattr(error, "__notes__", ())])), file=sys.stderr)
        sys.exit(2)
    except Exception:
        traceback.print_exc()
        print("error: this is a fault in conform itself, not in a framework.", file=sys.stderr)
        sys.exit(2)
