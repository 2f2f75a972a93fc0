"""Faults that are injected as a user would: with a module for `--import`."""

import os
import subprocess
import sys
from textwrap import dedent, indent

import pytest


class Injector:
    """Writes the module `injected`, which `--import injected` loads in each worker and repro."""

    def __init__(self, directory):
        self.path = directory / "injected.py"
        self.set_source("")

    def set_source(self, source):
        self.path.write_text(dedent(source))

    def wrap_function(self, function, body, parameters="x, *args, **kwargs"):
        """Run `body` before each call. It sees the `parameters`, `real` and a per-process dict `state`."""
        self.set_source(
            f"import ctypes, os, random, time, {function.partition('.')[0]}\n"
            f"real, state = {function}, {{}}\n"
            f"def wrapper({parameters}):\n{indent(dedent(body), '    ')}\n    return real({parameters})\n"
            f"{function} = wrapper\n"
        )

    def run_script(self, script, *python_options):
        return subprocess.run([sys.executable, *python_options, "-c", script], capture_output=True).returncode


@pytest.fixture
def injector(tmp_path, monkeypatch):
    (directory := tmp_path / "modules").mkdir()
    monkeypatch.setenv(
        "PYTHONPATH", str(directory), prepend=os.pathsep if "PYTHONPATH" in os.environ else None
    )
    # A module that is rewritten within one second could otherwise be loaded from its old bytecode.
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    return Injector(directory)


@pytest.fixture
def run_op(command, injector):
    """Runs `conform run` on one op with the injected module."""

    def run(op, *options, target="numpy"):
        return command("run", "-t", target, "--op", op, "--import", "injected", *options)

    return run
