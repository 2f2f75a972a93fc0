"""Compare runs that differ only in their seed, and run their repros as a user would.

python benchmarks/stability.py DIR...
python benchmarks/stability.py DIR --repros SPEC...
"""

import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import typer

import conform
from conform.targets.environments import interpreter
from conform.targets.spec import parse


def compare_ids(folders: list[Path]) -> None:
    runs = [conform.load(folder) for folder in folders]
    for target in runs[0].targets:
        ids = [{finding.id for finding in run.findings if finding.target == target.name} for run in runs]
        common, counts = set.intersection(*ids), [len(each) for each in ids]
        share = len(common) * len(ids) / max(sum(counts), 1)
        print(
            f"{target.name}: {counts} findings; {len(common)} ids are in every run ({share:.0%} of a run's)"
        )


def run_repros(folder: Path, spec: str) -> None:
    """Each in a new process of the target's Python, with none of the worker's settings."""
    target = parse(spec)
    python = interpreter(target, print)
    findings = [finding for finding in conform.load(folder).findings if finding.target == target.name]

    def passes(repro: str) -> bool:
        try:
            return subprocess.run([python, folder / repro], capture_output=True, timeout=30).returncode == 0
        except subprocess.TimeoutExpired:
            # A process with a corrupted heap can deadlock on its way to dying.
            return False

    with ThreadPoolExecutor(2) as pool:
        passing = [each.id for each, ok in zip(findings, pool.map(passes, [f.repro for f in findings])) if ok]
    print(
        f"{target.name}: {len(findings) - len(passing)} of {len(findings)} repros fail",
        *passing,
        sep="\n  passes: ",
    )


def main(folders: list[Path], repros: list[str] | None = None) -> None:
    if len(folders) > 1:
        compare_ids(folders)
    for spec in repros or ():
        run_repros(folders[0], spec)


if __name__ == "__main__":
    typer.run(main)
