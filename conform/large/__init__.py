"""The large tier: cases around and past 2**31 and 2**32 elements or bytes, checked where the tensors live."""

import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from random import Random

from conform.adapters import Adapter
from conform.campaign import Emit, Harvest, Progress, Unit
from conform.checker import Checker
from conform.large.findings import is_large
from conform.large.goals import LIMIT, Goal, candidates, goals
from conform.large.lines import on_device
from conform.large.rig import Rig

__all__ = ["is_large", "search"]


def _obstacle(adapter: Adapter) -> str:
    # Paddle and JAX also call a CUDA device `gpu`.
    if adapter.device.partition(":")[0] not in ("cpu", "cuda", "gpu"):
        return "the large tier has no kernels for the device"
    return "" if sys.platform == "linux" else "the large tier needs Linux"


def _agenda(unit: Unit, adapter: Adapter, seconds: float | None) -> Iterator[tuple[Goal, Random, float]]:
    """Each goal, its source of calls, and the part of the work done: once over, or until time is up."""
    start, met = time.perf_counter(), Counter[Goal]()
    thorough = on_device(adapter) or seconds is not None
    for _ in range(1) if seconds is None else count():
        agenda = goals(unit.op, Random(f"{unit.seed} {unit.op}"), adapter, thorough)
        for number, goal in enumerate(agenda, 1):
            done = number / len(agenda) if seconds is None else (time.perf_counter() - start) / seconds
            if seconds is not None and done >= 1 and met:
                return
            met[goal] += 1
            yield goal, Random(f"{unit.seed} {unit.op} {goal} {met[goal]}"), min(done, 1)


def search(
    unit: Unit, checkers: Sequence[Checker], emit: Emit, limit: int = LIMIT, most: int | None = None
) -> Harvest:
    """Run an op's large cases on one target after another, as each may take all the memory there is.

    `limit` is the offset to pass, and `most` a limit on the bytes that count as free.
    """
    start = time.perf_counter()
    rigs = [Rig(checker, unit.listed, limit, most, emit) for checker in checkers]
    able = []
    for rig in rigs:
        if obstacle := _obstacle(rig.checker.adapter):
            rig.unsupported(obstacle)
        elif rig.checker.adapter.has(unit.op):
            able.append(rig)
    for place, rig in enumerate(able):
        rig.replay()
        for goal, random, done in _agenda(
            unit, rig.checker.adapter, unit.seconds and unit.seconds / len(able)
        ):
            rig.pursue(goal, candidates(unit.op, goal, limit, random))
            emit(
                Progress(
                    unit.op,
                    (place + done) / len(able),
                    {each.checker.name: each.tally.checks for each in able},
                )
            )
        rig.checker.worker.retire()
    searched = time.perf_counter()
    for rig in able:
        for finding, candidate in rig.origins:
            finding.elsewhere = {
                other.checker.name: other.verdict_on(candidate) for other in able if other is not rig
            }
    return Harvest(
        unit.op,
        {rig.checker.name: rig.tally for rig in rigs},
        [finding for rig in rigs for finding in rig.found.values()],
        sum((rig.explained for rig in rigs), Counter()),
        [stray for rig in rigs for stray in rig.unconfirmed],
        sum((rig.coverage for rig in rigs), Counter()),
        time.perf_counter() - start,
        time.perf_counter() - searched,
        [each for rig in rigs for each in rig.passing],
    )
