"""conform in unusual host processes and environments, and when it is stopped early."""

import os
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import pytest

from tests.processes import eventually, started

RUN = "conform.run('numpy', 'flip', time={}, out=None, on_event={})"


def run_python(source, **environment):
    return subprocess.run(
        [sys.executable, "-c", source],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=120,
    )


def test_version_option_prints_the_installed_version(command):
    assert command("--version")[:2] == (0, f"conform {metadata.version('tensor-conform')}\n")


def test_run_prints_no_warning(tmp_path):
    with started("run", "-t", "numpy", "--op", "flip", "--time", "2", cwd=tmp_path) as (process, _):
        assert "Warning" not in process.communicate()[1]


@pytest.mark.parametrize("options", [("-t", "numpy", "--import", "injected"), ("-t", "injected")])
def test_worker_exits_if_the_controller_is_killed_during_its_import(injector, tmp_path, options):
    injector.set_source(f"import time\nopen({str(tmp_path / 'importing')!r}, 'w')\ntime.sleep(600)")
    with started("run", *options, cwd=tmp_path) as (process, list_processes):
        assert eventually((tmp_path / "importing").exists)
        process.kill()
        assert eventually(lambda: not list_processes(), 20)


def test_interrupt_during_start_up_exits_130_without_a_traceback(injector, tmp_path):
    injector.path.with_name("typer.py").write_text("raise KeyboardInterrupt")
    with started("run", cwd=tmp_path) as (process, _):
        assert (process.communicate()[1], process.returncode) == ("", 130)


def test_long_temporary_directory(tmp_path):
    (directory := tmp_path / ("d" * 110)).mkdir()
    ended = run_python(f"import conform; print({RUN.format(0.1, 'id')}.exit_code)", TMPDIR=str(directory))
    assert ended.stdout == "0\n", ended.stderr


def test_run_inside_a_multiprocessing_pool():
    source = (
        "import conform, multiprocessing\n"
        f"def count_checks(_): return {RUN.format(0.1, 'id')}.checks\n"
        "with multiprocessing.get_context('fork').Pool(1) as pool: print(pool.apply(count_checks, [0]) > 0)"
    )
    ended = run_python(source)
    assert ended.stdout == "True\n", ended.stderr


def test_first_interrupt_stops_a_run_under_asyncio():
    source = f"""
import asyncio, conform, signal
signal.signal(signal.SIGINT, signal.default_int_handler)
signals = [signal.SIGINT]
def interrupt_once(event):
    if signals and not isinstance(event, str):
        signal.raise_signal(signals.pop())
async def main():
    try:
        {RUN.format(20, "interrupt_once")}
    except conform.Interrupted:
        print("interrupted")
asyncio.run(main())
"""
    assert run_python(source).stdout == "interrupted\n"


@pytest.mark.parametrize("depth", [2, 300, 3000])
def test_nested_chain_is_refused_without_a_traceback(command, depth):
    x = '["x", {"type": "Data", "name": "x", "shape": [2]}]'
    opening = f'{{"type": "Call", "op": "chain", "args": [{x}, ["calls", ['
    step = f'{{"type": "Call", "op": "flip", "args": [{x}, ["axis", 0]]}}'
    Path("case.json").write_text(f'{{"call": {opening * depth}{step}{"]]]}" * depth}}}')
    command("replay", "case.json", "-t", "numpy").refused()
