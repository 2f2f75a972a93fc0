"""How a tensor lies in memory: the contiguous base to allocate, and the view to take of it."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from conform.case import Layout, Shape
from conform.dtypes import Array

LAYOUTS: tuple[Layout, ...] = ("contiguous", "transposed", "stepped", "offset", "expanded")


class Storage(NamedTuple):
    base: Array
    view: Array
    """The tensor, as a NumPy view of `base`."""
    key: str = ""
    """The subscript that takes the view, where a subscript does."""

    def gaps(self) -> Array:
        """Which elements of the base the view leaves out."""
        gaps, width = np.ones(self.base.shape, bool), self.base.itemsize
        start = (self.view.ctypes.data - self.base.ctypes.data) // width
        strides = [stride // width for stride in self.view.strides]
        np.ndarray(self.view.shape, bool, gaps, start, strides)[...] = False
        return gaps


def long_axes(shape: Shape) -> list[int]:
    return [] if 0 in shape else [axis for axis, size in enumerate(shape) if size > 1]


def constant_axis(array: Array) -> int | None:
    """The first axis along which every layer has the same bits, so that its stride may be 0."""
    for axis in long_axes(array.shape):
        if array.take([0], axis).repeat(array.shape[axis], axis).tobytes() == array.tobytes():
            return axis
    return None


def differs(layout: Layout, shape: Shape) -> bool:
    """Whether a layout is anything but contiguous at this shape."""
    if layout == "offset":
        return 0 not in shape
    return layout != "contiguous" and len(long_axes(shape)) > (layout == "transposed")


@lru_cache(maxsize=4096)
def odd_layouts(shape: Shape) -> tuple[Layout, ...]:
    return tuple(layout for layout in LAYOUTS if differs(layout, shape))


def store(array: Array, layout: Layout, gap: int) -> Storage:
    """Lay an array out. Elements of the base that the view skips hold `gap`."""
    if layout == "transposed":
        base = array.T.copy()
        return Storage(base, base.T)
    if layout == "expanded":
        base = array.take([0], constant_axis(array))
        return Storage(base, np.broadcast_to(base, array.shape))
    if layout == "stepped":
        axis = long_axes(array.shape)[-1]
        base = np.empty((*array.shape[:axis], 2 * array.shape[axis], *array.shape[axis + 1 :]), array.dtype)
        view, key = base[(slice(None),) * axis + (slice(None, None, 2),)], ":, " * axis + "::2"
    elif array.ndim:
        base = np.empty((array.shape[0] + 1, *array.shape[1:]), array.dtype)
        view, key = base[1:], "1:"
    else:
        base = np.empty(2, array.dtype)
        view, key = base[1, ...], "1, ..."
    base.fill(gap)
    view[...] = array
    return Storage(base, view, key)
