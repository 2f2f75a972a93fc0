"""Plant every fault in torch at once, do the default run, and see which faults have a finding of their own.

python benchmarks/detection.py [--seed N]
"""

import os
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import typer

import conform
from conform.adapters.torch import Torch
from conform.checker import Checker
from conform.engine import endpoints_of
from conform.results import Finding
from conform.targets.client import program_of_source
from conform.targets.spec import Target


def planted_torch(names: Sequence[str] | None = None) -> Target:
    """Real torch with these faults, or with all of them. Its repros do not plant anything themselves."""
    adapter = Torch()
    adapter.warm_up = (
        f"import sys; sys.path.append({os.fspath(Path(__file__).parent)!r})",
        "import planted",
        f"planted.plant({names!r})",
        *Torch.warm_up,
    )
    return Target("torch", adapter)


def faults_behind(findings: Sequence[Finding], ops: dict[str, str]) -> dict[str, str]:
    """By finding, the one fault under which its repro fails; `torch` if it fails with none planted."""
    behind = {}
    with endpoints_of([planted_torch([])], print) as (endpoint,), closing(Checker(endpoint)) as checker:

        def fails(finding: Finding, names: list[str]) -> bool:
            checker.close()
            program = program_of_source(f"planted.plant({names!r})\n{finding.script}", traced=False)
            halt = checker.worker.run([program], 10)[0].halt
            return halt is not None and halt.message != "SystemExit: 0"

        for finding in findings:
            likely_first = sorted(ops, key=lambda name: ops[name] != finding.op)
            guilty = (name for name in likely_first if fails(finding, [name]))
            behind[finding.id] = "torch" if fails(finding, []) else next(guilty, "several faults")
    return behind


def main(seed: int = 0) -> None:
    from planted import FAULTS

    results = conform.run([planted_torch()], seed=seed, out=None)
    behind = faults_behind(results.shapes(), {name: fault.op for name, fault in FAULTS.items()})
    own, filed = defaultdict(list), set(behind.values())
    for finding in results.findings:
        own[behind[finding.id]].append(finding)
    for name, fault in FAULTS.items():
        state = len(own[name]) or ("merged" if name in filed else "missed")
        print(f"{state!s:>6}  {fault.op}: {name}")
        for finding in own[name]:
            print(f"          {finding.op} {finding.kind}, {finding.trigger}")
    found = sum(bool(own[name]) for name in FAULTS)
    reports = len(results.findings) - len(own["torch"])
    print(f"\n{found} of {len(FAULTS)} faults have a finding of their own ({found / len(FAULTS):.0%}).")
    print(f"{reports} findings are of planted faults ({reports / found:.2f} per fault found).")
    print(f"{len(own['torch'])} more are torch's own. The run took {results.seconds:.0f} s.")


if __name__ == "__main__":
    typer.run(main)
