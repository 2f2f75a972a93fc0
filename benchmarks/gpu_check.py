"""How long one check of more than 2**31 elements takes with its gradient, from payloads to verdict.

python benchmarks/gpu_check.py [--target SPEC] [--op NAME]... [--bits N]
"""

import time
from contextlib import closing
from random import Random

import typer

from conform.checker import Checker
from conform.engine import endpoints_of
from conform.large import remote
from conform.large.findings import span
from conform.large.goals import FLOATS, Goal, candidates
from conform.large.rig import Rig
from conform.targets.spec import parse

GOAL = Goal("input", 1, FLOATS, gradient=True)


def main(
    target: str = "torch:cuda",
    op: list[str] = ["getitem", "masked_select", "index_select", "index_add"],  # noqa: B006
    bits: int = 31,
) -> None:
    with endpoints_of([parse(target)], print) as (endpoint,), closing(Checker(endpoint)) as checker:
        rig = Rig(checker, (), 2**bits, None, print)
        for name in op:
            candidate = rig.chosen(GOAL, candidates(name, GOAL, 2**bits, Random(0)))
            assert candidate, f"{target} has no gradient for {name}"
            start = time.perf_counter()
            report = remote.examined(checker, case := candidate.at(candidate.stage))
            seconds = time.perf_counter() - start
            print(
                f"{name}, {span(case):,} of {case.variant.dtype}: {report.ending} in {seconds:.2f} s, "
                f"of which the payloads and the target took {report.seconds:.2f} s"
            )
            checker.worker.retire()


if __name__ == "__main__":
    typer.run(main)
