"""Plans: which element goes where.

A *selection* maps each position of its own shape to a C-order offset in some source. A *node* is a tensor
built from inputs by gathering and scattering through selections.
"""

from collections.abc import Iterable
from typing import Literal

import numpy as np
from msgspec import Struct

from conform.case import Shape
from conform.dtypes import Array

Combine = Literal["assign", "increment", "sum", "prod", "min", "max", "mean"]
"""How writes meet. `assign` keeps any one writer; `increment` adds any one writer to the old element."""
Aliasing = Literal["view", "copy", "either"]


class Strided(Struct, frozen=True):
    """Position p selects offset + sum(p * strides)."""

    offset: int
    shape: Shape
    strides: Shape

    @staticmethod
    def whole(shape: Shape) -> Strided:
        strides, stride = [], 1
        for size in reversed(shape):
            strides.append(stride)
            stride *= size
        return Strided(0, shape, tuple(reversed(strides)))

    def along(self, axis: int, start: int, count: int, step: int = 1) -> Strided:
        """Keep `count` positions of an axis, `step` apart."""
        stride = self.strides[axis]
        return Strided(
            self.offset + start * stride if count else 0,
            (*self.shape[:axis], count, *self.shape[axis + 1 :]),
            # A step that is never taken may be too large for an offset.
            (*self.strides[:axis], stride * step if count > 1 else 0, *self.strides[axis + 1 :]),
        )

    def at(self, axis: int, position: int) -> Strided:
        return self.along(axis, position, 1).without([axis])

    def only(self, axes: Iterable[int]) -> Strided:
        """Keep these axes, in this order, with the others held at position 0."""
        axes = list(axes)
        shape, strides = self.shape, self.strides
        return Strided(self.offset, tuple([shape[a] for a in axes]), tuple([strides[a] for a in axes]))

    def without(self, axes: Iterable[int]) -> Strided:
        dropped = set(axes)
        return self.only(axis for axis in range(len(self.shape)) if axis not in dropped)

    def insert(self, axis: int, size: int = 1, stride: int = 0) -> Strided:
        return Strided(
            self.offset,
            (*self.shape[:axis], size, *self.shape[axis:]),
            (*self.strides[:axis], stride, *self.strides[axis:]),
        )

    def broadcast(self, shape: Shape) -> Strided:
        """Stretch axes of size 1 and align on the last axis. Surplus leading axes must have size 1."""
        strides = [0] * len(shape) + [0 if n == 1 else s for n, s in zip(self.shape, self.strides)]
        return Strided(self.offset, shape, tuple(strides[len(strides) - len(shape) :]))


class Indexed(Struct, frozen=True):
    """`rest`, with the axes of `block` inserted at `axis`; each element of `block` adds to the offset."""

    rest: Strided
    block: Array
    axis: int = 0

    @property
    def shape(self) -> Shape:
        return self.rest.shape[: self.axis] + self.block.shape + self.rest.shape[self.axis :]


class Masked(Struct, frozen=True):
    """`rest`, with one axis inserted at `axis` that runs over the positions of `over` where `mask` holds."""

    over: Strided
    mask: Array
    rest: Strided = Strided(0, (), ())
    axis: int = 0

    @property
    def shape(self) -> Shape:
        count = int(np.count_nonzero(self.mask))
        return (*self.rest.shape[: self.axis], count, *self.rest.shape[self.axis :])


class Composed(Struct, frozen=True):
    """`inner`, applied to what `outer` selects."""

    outer: Selection
    inner: Selection

    @property
    def shape(self) -> Shape:
        return self.inner.shape


Selection = Strided | Indexed | Masked | Composed


class Input(Struct, frozen=True):
    name: str
    shape: Shape


class Zeros(Struct, frozen=True):
    shape: Shape


class Gather(Struct, frozen=True):
    source: Node
    selection: Selection

    @property
    def shape(self) -> Shape:
        return self.selection.shape


class Scatter(Struct, frozen=True):
    """`base` with `value`, which has the selection's shape, combined into the selected elements."""

    base: Node
    selection: Selection
    value: Node
    combine: Combine = "assign"
    include_self: bool = True
    """Whether the old element takes part where there is a write."""

    @property
    def shape(self) -> Shape:
        return self.base.shape


Node = Input | Zeros | Gather | Scatter


class Coordinates(Struct, frozen=True):
    """The positions of an input's nonzero elements: one row each, or one output per axis."""

    source: Input
    per_axis: bool
    trailing: Shape = ()
    """Axes of size 1 that follow in each output per axis."""


class Plan(Struct, frozen=True):
    outputs: tuple[Node, ...] | Coordinates
    aliasing: Aliasing = "copy"
    """Whether the outputs share memory with `x`."""
    writes: bool = False
    """Whether the call changes `x` however it is spelt. If so, `x` is the last output."""
    latitude: tuple[str, ...] = ()
    """Reasons why a framework may refuse the call. If it accepts, the plan holds."""
    constant: tuple[str, ...] = ()
    """The inputs to which the call has no specified derivative."""
    other_shape: Shape | None = None
    """A second shape that the output may have."""
