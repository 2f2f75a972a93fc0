"""Run targets one at a time, and print what each run cost, how much of it was compiled, and what it found.

python benchmarks/modes.py torch:aot jax:jit [--op NAME]... [--jobs N] [--out DIR]
"""

import argparse
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from conform.adapters.script import NOT_COMPILED
from conform.storage import load


def watched(command: list[str]) -> tuple[float, int]:
    """The CPU seconds of a command and all that it starts, and the most memory that any one of them held."""
    seconds, peak = 0.0, 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        root = psutil.Process(process.pid)
        while process.poll() is None:
            total = 0.0
            for each in [root, *root.children(recursive=True)]:
                with suppress(psutil.Error):
                    # A process that has ended is counted in its parent's children's times.
                    total += sum(each.cpu_times()[:4])
                    peak = max(peak, each.memory_info().rss)
            seconds = max(seconds, total)
            time.sleep(0.25)
    if process.returncode not in (0, 1):
        raise SystemExit(process.returncode)
    return seconds, peak


def figures(spec: str, folder: Path, options: list[str]) -> dict[str, object]:
    seconds, peak = watched(
        [sys.executable, "-m", "conform", "run", "-t", spec, "--out", str(folder), *options]
    )
    results = load(folder)
    (target,) = results.targets
    declined = sum(tally.unsupported.get(NOT_COMPILED, 0) for tally in target.ops.values())
    return {
        "target": spec,
        "wall s": round(results.seconds),
        "CPU s": round(seconds),
        "in triage": f"{results.triage_share:.0%}",
        "peak MB": peak >> 20,
        "checks": target.checks,
        "compiled": f"{target.checks / (target.checks + declined):.1%}",
        "findings": len(results.findings),
        "eager passes": sum(
            bool({"pass", "dialect"} & {*each.elsewhere.values()}) for each in results.findings
        ),
        "unconfirmed": len(results.unconfirmed),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("specs", nargs="+")
    parser.add_argument("--out", type=Path, help="keeps each run in DIR/SPEC")
    options, passed_on = parser.parse_known_args()
    with TemporaryDirectory() as scratch:
        for number, spec in enumerate(options.specs):
            row = figures(spec, (options.out or Path(scratch)) / spec, passed_on)
            for cells in (row, ["---"] * len(row), row.values())[2 * bool(number) :]:
                print(f"| {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    main()
