"""Time whole `conform run` processes, and compare with array-api-tests in the same sitting.

python benchmarks/speed.py [--peer CHECKOUT] [--op NAME]... [--per-op] [--jobs] [--longer SECONDS] RUN...

A RUN is one or more targets, joined by commas. CHECKOUT is a clone of data-apis/array-api-tests,
with its submodule, whose requirements are installed in this environment or in --peer-python.
`--per-op` compares the ops' costs, `--jobs` one job with two, and `--longer` a `--time` with ten times that.
"""

import os
import re
import select
import subprocess
import sys
import time
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Annotated, NamedTuple, get_args

import typer

import conform
from conform.campaign import Progress
from conform.engine import Started
from conform.results import Kind, Results

PEER_TESTS = (
    "test_array_object.py::test_getitem",
    "test_array_object.py::test_setitem",
    "test_array_object.py::test_getitem_masking",
    "test_array_object.py::test_setitem_masking",
    "test_indexing_functions.py::test_take",
    "test_indexing_functions.py::test_take_along_axis",
    "test_manipulation_functions.py::test_squeeze",
    "test_manipulation_functions.py::test_unstack",
)


def peer_rate(checkout: Path, python: str) -> float:
    """Passing examples per second of its indexing tests on NumPy, on two workers."""
    tests = [f"array_api_tests/{test}" for test in PEER_TESTS]
    options = ["-n", "2", "--max-examples", "3000", "--hypothesis-show-statistics"]
    start = time.perf_counter()
    output = subprocess.run(
        [python, "-m", "pytest", *tests, *options],
        cwd=checkout,
        env=os.environ | {"ARRAY_API_TESTS_MODULE": "numpy"},
        capture_output=True,
        text=True,
    ).stdout
    seconds = time.perf_counter() - start
    if not (examples := sum(map(int, re.findall(r"(\d+) passing", output)))):
        sys.exit(f"array-api-tests did not run:\n{output[-2000:]}")
    print(f"array-api-tests: {examples:,} examples in {seconds:.1f} s, {examples / seconds:.0f}/s")
    return examples / seconds


class Run(NamedTuple):
    results: Results
    seconds: float
    first: float | None
    """When a finding first showed in the terminal."""
    megabytes: float

    @property
    def checks(self) -> int:
        return sum(target.checks for target in self.results.targets)


def timed(options: list[str]) -> Run:
    screen, terminal = os.openpty()
    shown, first, peaks = b"", None, {}
    with TemporaryDirectory() as out:
        start = time.perf_counter()
        process = subprocess.Popen(
            [sys.executable, "-m", "conform", "run", *options, "--out", out],
            stdout=subprocess.DEVNULL,
            stderr=terminal,
            env=os.environ | {"TERM": "xterm", "COLUMNS": "120"},
        )
        while process.poll() is None:
            peaks |= _peak_megabytes(process.pid)
            time.sleep(0.1)
            while select.select([screen], [], [], 0)[0]:
                shown += os.read(screen, 65536)
            if first is None and any(kind.encode() in shown for kind in get_args(Kind)):
                first = time.perf_counter() - start
        seconds = time.perf_counter() - start
        os.close(screen)
        os.close(terminal)
        if process.returncode not in (0, 1):
            sys.exit(shown.decode(errors="replace")[-2000:])
        return Run(conform.load(out), seconds, first, sum(peaks.values()))


def describe(run: Run, peer: float | None) -> None:
    results, rate = run.results, run.checks / run.seconds
    structures = sum(target.structures for target in results.targets) / run.seconds
    ratios = f" ({rate / peer:.1f}x the peer; structures {structures / peer:.1f}x)" if peer else ""
    first = f", the first shown after {run.first:.1f} s" if run.first else ""
    print(
        f"{' + '.join(each.name for each in results.targets)}: {run.seconds:.1f} s, {run.checks:,} checks, "
        f"{rate:,.0f}/s{ratios}, {len(results.findings)} findings{first}, "
        f"triage {results.triage_share:.0%}, controller and lanes {run.megabytes:.0f} MB",
        flush=True,
    )


def compare_ops(specs: list[str], ops: list[str]) -> None:
    """With one job, an op's time is from the last news of the op before it to the last of its own."""
    ends: dict[str, float] = {}

    def note(event: object) -> None:
        if isinstance(event, Started | Progress):
            ends[getattr(event, "op", "")] = time.perf_counter()

    targets = conform.run(specs, ops, jobs=1, out=None, on_event=note).targets
    costs = {
        op: (ends[op] - ends[before]) / checks * 1e6
        for before, op in pairwise(ends)
        if (checks := sum(target.ops[op].checks for target in targets))
    }
    slowest, middle = max(costs, key=costs.__getitem__), median(costs.values())
    print(
        f"  per check: {slowest} {costs[slowest]:.0f} µs, {costs[slowest] / middle:.1f}x the median op's "
        f"{middle:.0f} µs"
    )


def compare_jobs(options: list[str]) -> None:
    one, two = (timed([*options, f"--jobs={jobs}"]) for jobs in (1, 2))
    ids = [{finding.id for finding in run.results.findings} for run in (one, two)]
    print(
        f"  --jobs 1 takes {one.seconds:.1f} s and --jobs 2 {two.seconds:.1f} s, "
        f"{one.seconds / two.seconds:.2f}x; {len(ids[0] & ids[1])} ids in both, {len(ids[0] ^ ids[1])} in one"
    )


def compare_lengths(options: list[str], seconds: int) -> None:
    for length in (seconds, 10 * seconds):
        print(f"  --time {length}, ", end="")
        describe(timed([*options, f"--time={length}"]), None)


def _peak_megabytes(pid: int) -> dict[int, float]:
    """The peak resident size of the controller and of each lane: a fork, with the same command line."""
    peaks = {}
    with suppress(OSError, TypeError):
        own = Path(f"/proc/{pid}/cmdline").read_bytes()
        for each in [pid, *map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split())]:
            if Path(f"/proc/{each}/cmdline").read_bytes() == own:
                peaks[each] = (
                    int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{each}/status").read_text())[1]) / 1024
                )
    return peaks


def main(
    runs: Annotated[list[str] | None, typer.Argument()] = None,
    op: list[str] | None = None,
    peer: Path | None = None,
    peer_python: str = sys.executable,
    per_op: bool = False,
    jobs: bool = False,
    longer: int = 0,
) -> None:
    rate, ops = peer_rate(peer, peer_python) if peer else None, op or []
    for specs in [run.split(",") for run in runs or ["torch"]]:
        options = [f"--target={spec}" for spec in specs] + [f"--op={name}" for name in ops]
        describe(timed(options), rate)
        if per_op:
            compare_ops(specs, ops)
        if jobs:
            compare_jobs(options)
        if longer:
            compare_lengths(options, longer)


if __name__ == "__main__":
    typer.run(main)
