"""Build a large case, run it and compare it, all in the target's worker. Only a verdict leaves.

This runs under a target's Python: 3.10 or later, with NumPy 1.26, and CuPy for a device.
"""

import importlib
import json
import pickle
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import cache
from math import prod
from typing import Any, NamedTuple

import numpy as np

from conform.kernels.chunked import Chunked
from conform.kernels.device import Device
from conform.kernels.steps import Buffer, Machine, Route, Step
from conform.large import memory

OUT_OF_MEMORY = (
    r"(?i)MemoryError|out of memory|bad_alloc|resource.?exhausted|not enough memory"
    r"|(can.?t|cannot|unable to|fail(ed)? to) (\w+ )?alloc|alloc\w* (\w+ )?failed"
)
_ALLOCATION_SIZE = re.compile(
    r"(?i)alloc\D{0,40}?(-?\d+(?:\.\d*)?(?:e\+?\d+)?) ?(?:([KMGTPE])i?B|bytes?|B)\b"
)
MIN_OVERFLOWED_BYTES = 2**46
"""About a thousand times the largest case. A negative size that is read as unsigned is far above it."""
WINDOW = 40
LEAD = 8
"""How many elements a window shows before the first difference."""


class Wanted(NamedTuple):
    """What one tensor must hold."""

    shape: tuple[int, ...]
    dtype: str
    step: Step


class Stage(NamedTuple):
    phase: str
    lines: list[str]
    tensors: str
    """The expression that lists the tensors to compare."""
    wanted: list[Wanted]


class Job(NamedTuple):
    stages: list[Stage]
    contexts: list[str]
    reader: str
    """The elements of the tensor `t` as a NumPy array."""
    kernels: str
    """The CUDA source, for a target on a device."""
    device: int
    need: int
    untouched: int
    """The bytes that the case fills, and those that it only maps."""
    most: int | None
    """A limit on the bytes that count as free."""


class Report(NamedTuple):
    """How far a case got, and how it ended."""

    phase: str = "build"
    """One of the stages, or `reference`."""
    ending: str = ""
    """`pass`, `memory`, `raised`, `shape`, `dtype` or `value`. The controller adds `died` and `hung`."""
    message: str = ""
    place: int = 0
    """Which of the phase's tensors is wrong."""
    differing: int = 0
    first: int = 0
    start: int = 0
    expected: Sequence[float] = ()
    actual: Sequence[float] = ()
    """The elements from `start` on."""
    seconds: float = 0.0
    """How long the target took."""
    filled: int = 0
    """By how many bytes the process grew."""


def is_out_of_memory(message: str) -> bool:
    """Return whether `message` reports a failed allocation, of a size that is not itself an overflow."""
    sizes = [
        float(number) * 1024 ** " KMGTPE".index(prefix.upper() or " ")
        for number, prefix in _ALLOCATION_SIZE.findall(message.replace(",", ""))
    ]
    return bool(re.search(OUT_OF_MEMORY, message)) and all(0 <= size < MIN_OVERFLOWED_BYTES for size in sizes)


def examine(sent: str, journal: str, scope: dict[str, Any]) -> None:
    """Report to the journal as each phase starts, so that a death is pinned on it, and at the end."""
    with open(sent, "rb") as job, open(journal, "a", buffering=1) as file:
        examiner = _Examiner(pickle.load(job), file)
        try:
            with ExitStack() as stack:
                for context in examiner.job.contexts:
                    stack.enter_context(eval(context, scope))
                report = examiner.run(scope)
        except Exception as error:
            message = f"{type(error).__name__}: {error}"
            if is_out_of_memory(message):
                report = Report(examiner.phase, "memory")
            elif examiner.phase == "reference":
                raise
            else:
                report = Report(examiner.phase, "raised", message)
        print(json.dumps(report), file=file)


@cache
def _device(kernels: str, number: int) -> Device:
    cupy = importlib.import_module("cupy")
    cupy.cuda.Device(number).use()
    return Device(cupy, kernels)


class _Examiner:
    def __init__(self, job: Job, journal: Any) -> None:
        self.job, self.journal, self.phase = job, journal, "reference"
        self.machine: Machine = _device(job.kernels, job.device) if job.kernels else Chunked()

    def enter(self, phase: str) -> None:
        self.phase = phase
        print(json.dumps(Report(phase)), file=self.journal)

    def fits(self) -> bool:
        job, machine = self.job, self.machine
        if isinstance(machine, Device):
            memory.allow(None)
            return job.need + job.untouched <= min(machine.free(), job.most or 2**63)
        free = min(memory.free(), job.most or 2**63)
        memory.allow(max(free, 0) + job.untouched)
        return job.need <= free

    def run(self, shared: dict[str, Any]) -> Report:
        if not self.fits():
            return Report("build", "memory")
        before, start = memory.peak(restart=True), time.perf_counter()
        scope, seen = shared | {"tiled": self.tiled, "spaced": self.spaced}, []
        for stage in self.job.stages:
            self.enter(stage.phase)
            exec("\n".join(stage.lines), scope)
            seen.append([self.read(scope, tensor) for tensor in eval(stage.tensors, scope)])
            self.machine.wait()
            # The call may write to what was built.
            if stage.phase == "build" and (wrong := self.judged(stage, seen[0])):
                return wrong
        seconds = time.perf_counter() - start
        # The reference makes its own inputs, so the target's can go first.
        scope.clear()
        for stage, arrays in zip(self.job.stages[1:], seen[1:]):
            if wrong := self.judged(stage, arrays):
                return wrong
        return Report("reference", "pass", seconds=seconds, filled=memory.peak() - before)

    def tiled(self, pattern: Sequence[int], shape: tuple[int, ...], dtype: str) -> Buffer:
        return self.machine.tiled(np.array(pattern, dtype), prod(shape)).reshape(shape)

    def spaced(self, pattern: Sequence[int], shape: tuple[int, ...], dtype: str, pitch: int) -> Buffer:
        size = prod(shape)
        if isinstance(self.machine, Device):
            base = self.machine.xp.zeros(size * pitch, dtype)
        else:
            base = np.frombuffer(memory.untouched(size * pitch * np.dtype(dtype).itemsize), dtype)
        self.machine.put(
            base, Route(0, ((size, pitch),)), self.tiled(pattern, (size,), dtype), "assign", True
        )
        return base.reshape(*shape, pitch)

    def read(self, scope: dict[str, Any], tensor: Any) -> Buffer:
        if tensor is None:
            return None
        if isinstance(self.machine, Device):
            return self.machine.xp.from_dlpack(tensor.detach() if hasattr(tensor, "detach") else tensor)
        return eval(self.job.reader, scope, {"t": tensor})

    def judged(self, stage: Stage, arrays: list[Buffer]) -> Report | None:
        """The first thing that is wrong with a stage's tensors. Each is let go once it is compared."""
        self.enter("reference")
        if len(arrays) != len(stage.wanted):
            return Report(stage.phase, "shape", f"{len(arrays)} tensors", -1)
        expected = self.machine.evaluate_each([wanted.step for wanted in stage.wanted])
        for place, wanted in enumerate(stage.wanted):
            if wrong := self.compared(wanted, expected, arrays.pop(0)):
                return wrong._replace(phase=stage.phase, place=place)
        return None

    def compared(self, wanted: Wanted, coming: Iterator[Buffer], actual: Buffer) -> Report | None:
        if actual is None or actual.shape != wanted.shape:
            return Report(ending="shape", message="no tensor" if actual is None else f"shape {actual.shape}")
        if actual.dtype != wanted.dtype:
            return Report(ending="dtype", message=f"dtype {actual.dtype}")
        expected = next(coming)
        count, first = self.machine.differences(expected, actual)
        if not count:
            return None
        start = max(first - LEAD, 0)
        want, got = (
            self.machine.window(each, start, min(start + WINDOW, actual.size)) for each in (expected, actual)
        )
        return Report("", "value", "", 0, count, first, start, want.tolist(), got.tolist())
