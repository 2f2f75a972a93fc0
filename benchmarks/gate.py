"""Whether a gate flakes, whether it still catches a new bug, and whether shards add up to one run.

python benchmarks/gate.py SPEC [--op NAME]... [--reruns N] [--seeds N] [--faults N] [--shards N]
"""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

import conform
from conform.results import Results
from conform.targets.spec import Target, parse

FAULT = """
def _faulty(*args, _real={function}, **keywords):
    out = _real(*args, **keywords)
    return out + 1 if len(getattr(args[0], "shape", ())) == 3 else out
{function} = _faulty
"""


@contextmanager
def occupy_cores(process_count: int) -> Iterator[None]:
    processes = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(process_count)]
    try:
        yield
    finally:
        for process in processes:
            process.kill()
            process.wait()


def gates(
    title: str, target: Target, ops: list[str], baseline: Path, seeds: list[int], is_loaded: bool = False
) -> None:
    """If `is_loaded`, every second run has a busy process beside it on each core."""
    passed = 0
    for number, seed in enumerate(seeds):
        busy_count = (os.process_cpu_count() or 1) if is_loaded and number % 2 else 0
        with occupy_cores(busy_count):
            results = conform.run(target, ops, seed=seed, baseline=baseline, out=None)
        passed += results.exit_code == 0
        print(
            f"  seed {seed}, {busy_count} busy processes: exit {results.exit_code}, "
            f"{len(results.findings) - len(results.new)} known, {len(results.fixed)} called fixed, "
            f"{results.seconds:.0f} s",
            flush=True,
        )
        for finding in results.new:
            print(f"    {finding.id}, {finding.cases} cases: {finding.call}; {finding.trigger}")
        for failure in results.new_unconfirmed:
            print(f"    unreproduced in {failure.op}: {failure.call}; {failure.detail}")
    print(f"{passed} of {len(seeds)} {title} exit 0.\n")


def functions_with_defects(results: Results, module: str) -> dict[str, str]:
    """By op, a function or method of the framework that a finding calls."""
    found: dict[str, str] = {}
    for finding in results.findings:
        if match := re.match(r"out = ([\w.]+)\(", finding.call):
            found.setdefault(finding.op, re.sub(r"^[xy]\.", f"{module}.Tensor.", match[1]))
    return found


def plant(target: Target, first: Results, baseline: Path, most: int) -> None:
    """One at a time: the result is one too large if the first argument has three axes."""
    functions, caught = list(functions_with_defects(first, target.adapter.module).items())[:most], 0
    for op, function in functions:
        adapter = copy(target.adapter)
        adapter.warm_up = (*adapter.warm_up, FAULT.format(function=function))
        without, planted = (
            conform.run(each, op, baseline=baseline, out=None)
            for each in (target, target._replace(adapter=adapter))
        )
        caught += (without.exit_code, planted.exit_code) == (0, 1)
        print(
            f"  {function}: exit {without.exit_code} without the fault, {planted.exit_code} with it",
            flush=True,
        )
    print(f"{caught} of {len(functions)} faults in ops with baselined defects turn exit 0 into exit 1.\n")


def compare_shards(target: Target, ops: list[str], whole: Results, count: int, folder: Path) -> None:
    for index in range(1, count + 1):
        shard = conform.run(target, ops, shard=(index, count), out=folder / str(index))
        print(f"  shard {index}/{count}: {len(shard.ops)} ops, {shard.seconds:.0f} s", flush=True)
    merged = conform.merge_runs(folder, out=None)
    one, other = ({finding.id: finding for finding in run.findings} for run in (whole, merged))
    for name in sorted(one.keys() ^ other.keys()):
        print(f"  only in {'one run' if name in one else 'the shards'}: {name}")
    common = one.keys() & other.keys()
    equal = sum(one[name] == other[name] for name in common)
    print(
        f"One run has {len(one)} findings and {count} merged shards have {len(other)}: "
        f"{len(common)} with the same id, {equal} the same in every field."
    )


def main(
    spec: str,
    op: list[str] | None = None,
    reruns: int = 10,
    seeds: int = 10,
    faults: int = 5,
    shards: int = 4,
) -> None:
    target, ops = parse(spec), op or []
    with TemporaryDirectory() as folder:
        baseline = Path(folder, "baseline.json")
        first = conform.run(target, ops, out=None)
        entries = conform.write_baseline(first, baseline).entries
        print(
            f"{target.name} {first.targets[0].version}, seed 0: {first.seconds:.0f} s, and a baseline of "
            f"{len(entries)} entries in {baseline.stat().st_size / 1000:.0f} kB.\n"
        )
        if reruns:
            gates("reruns of that seed", target, ops, baseline, [0] * reruns, is_loaded=True)
        if seeds:
            gates("other seeds", target, ops, baseline, list(range(1, seeds + 1)))
        if faults:
            plant(target, first, baseline, faults)
        if shards:
            compare_shards(target, ops, first, shards, Path(folder, "shards"))


if __name__ == "__main__":
    typer.run(main)
