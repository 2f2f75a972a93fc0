"""A plan as steps over flat buffers, and their evaluation on any machine.

This module, `chunked` and `device` also run under a target's Python: 3.10 or later, with NumPy 1.26.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from math import prod
from typing import Any, NamedTuple

import numpy as np

Buffer = Any
"""An array that lives on the machine."""
Axes = tuple[tuple[int, int], ...]
"""The size and stride of each axis, in elements."""

TILE = 4096
"""A short pattern is first repeated this often, so that the copies of it are long and aligned."""


def size_of(axes: Axes) -> int:
    return prod(size for size, _ in axes)


def merged(axes: Iterable[tuple[int, int]]) -> Axes:
    """The fewest axes that visit the same offsets in the same order."""
    kept: list[tuple[int, int]] = []
    for size, stride in axes:
        if size == 0:
            return ((0, 1),)
        if kept and kept[-1][1] == size * stride:
            kept[-1] = kept[-1][0] * size, stride
        elif size != 1:
            kept.append((size, stride))
    return tuple(kept)


class Route(NamedTuple):
    """A selection: the axes `before`, one axis of `picks` positions, and the axes `after`.

    The positions add the offsets in `table`, or those of `over` where `mask` holds, or nothing. None of
    those is negative. In a step the table and the mask are steps too; a machine gets them as buffers.
    """

    offset: int
    before: Axes
    picks: int = 1
    after: Axes = ()
    table: Any = None
    mask: Any = None
    over: Axes = ()
    distinct: bool = True
    """Whether no element is selected twice. Where a route is written through, only a table may repeat."""

    @property
    def size(self) -> int:
        return size_of(self.before) * self.picks * size_of(self.after)


class Tiled(NamedTuple):
    """`pattern`, repeated until there are `size` elements. With no pattern, zeros."""

    pattern: bytes
    dtype: str
    size: int


class Take(NamedTuple):
    source: Step
    route: Route


class Put(NamedTuple):
    base: Step
    route: Route
    value: Step
    combine: str
    include_self: bool


class Rows(NamedTuple):
    """The coordinates of the nonzero elements of `source`, of which there are `found`."""

    source: Step
    shape: tuple[int, ...]
    found: int


Step = Tiled | Take | Put | Rows


def parts(step: Step) -> list[Step]:
    """The steps whose results a step needs, in the order in which they are evaluated."""
    if isinstance(step, Tiled):
        return []
    if isinstance(step, Rows):
        return [step.source]
    operands = [step.source] if isinstance(step, Take) else [step.value, step.base]
    return operands + [part for part in (step.route.table, step.route.mask) if part is not None]


def walk(step: Step) -> Iterator[Step]:
    yield step
    for part in parts(step):
        yield from walk(part)


def extent(step: Step) -> tuple[int, int]:
    """How many elements a step gives, and the bytes in each."""
    if isinstance(step, Tiled):
        return step.size, np.dtype(step.dtype).itemsize
    if isinstance(step, Rows):
        return step.found * len(step.shape), 8
    return (step.route.size, extent(step.source)[1]) if isinstance(step, Take) else extent(step.base)


def peak(step: Step) -> int:
    """The most bytes that are held at once while a step is evaluated."""
    most = held = 0
    for part in parts(step):
        most, held = max(most, held + peak(part)), held + prod(extent(part))
    return max(most, held + (0 if isinstance(step, Put) else prod(extent(step))))


class Machine(ABC):
    """The kernels. Buffers are flat and contiguous, and offsets have 64 bits."""

    xp: Any
    """NumPy or CuPy, to allocate with."""

    @abstractmethod
    def take(self, source: Buffer, route: Route) -> Buffer:
        """A new buffer with the selected elements."""

    @abstractmethod
    def put(self, base: Buffer, route: Route, value: Buffer, combine: str, include_self: bool) -> None:
        """Combine `value` into the selected elements. Of several assignments to one, the last wins."""

    @abstractmethod
    def rows(self, source: Buffer, shape: tuple[int, ...]) -> Buffer:
        """The coordinates of each nonzero element, end to end."""

    @abstractmethod
    def differences(self, expected: Buffer, actual: Buffer) -> tuple[int, int]:
        """How many elements differ in any bit, and which is the first. `actual` has any shape and strides."""

    @abstractmethod
    def window(self, array: Buffer, start: int, stop: int) -> Any:
        """A few elements, in C order, of an array of any shape and strides, as a NumPy array."""

    @abstractmethod
    def wait(self) -> None:
        """Let all work on the machine finish, so that an error shows where it was made."""

    def tiled(self, pattern: Any, size: int) -> Buffer:
        """A new buffer that repeats a flat NumPy array."""
        if size <= pattern.size * TILE:
            return self.xp.asarray(np.tile(pattern, -(-size // pattern.size))[:size])
        row = self.xp.asarray(np.tile(pattern, TILE))
        return self.take(row, Route(0, ((-(-size // row.size), 0), (row.size, 1))))[:size]

    def evaluate_each(self, steps: Sequence[Step]) -> Iterator[Buffer]:
        """One after another. Pieces of one source, which may be many, share its evaluation."""
        pieces = [step for step in steps if isinstance(step, Take)]
        if len(pieces) == len(steps) > 1 and len({piece.source for piece in pieces}) == 1:
            source = self.evaluate(pieces[0].source)
            return (self.take(source, self._resolved(piece.route)) for piece in pieces)
        return map(self.evaluate, steps)

    def evaluate(self, step: Step) -> Buffer:
        if isinstance(step, Take):
            return self.take(self.evaluate(step.source), self._resolved(step.route))
        if isinstance(step, Put):
            value, base = self.evaluate(step.value), self.evaluate(step.base)
            self.put(base, self._resolved(step.route), value, step.combine, step.include_self)
            return base
        if isinstance(step, Rows):
            return self.rows(self.evaluate(step.source), step.shape)
        if step.pattern:
            return self.tiled(np.frombuffer(step.pattern, step.dtype), step.size)
        return self.xp.zeros(step.size, step.dtype)

    def _resolved(self, route: Route) -> Route:
        table, mask = (part and self.evaluate(part) for part in (route.table, route.mask))
        return route._replace(table=table, mask=mask)
