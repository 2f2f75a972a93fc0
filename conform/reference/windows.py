"""Ops that read or replace a strided window of `x`."""

from collections.abc import Sequence

from conform.case import Shape, Slice
from conform.dtypes import Array
from conform.kernels.plan import Gather, Node, Plan, Scatter, Strided
from conform.reference.keys import sliced
from conform.reference.rules import Rules, Unspecified, op

Integers = Sequence[int | Array] | Array
"""A list of ints, a list of 0-D tensors, or a 1-D tensor."""


@op("strided_slice")
def strided_slice(
    rules: Rules, x: Node, axes: Sequence[int], starts: Integers, ends: Integers, steps: Integers
) -> Plan:
    """Python's slice `start:end:step` on each listed axis. Bounds past either end are clamped."""
    rules.require(len(axes) == len(starts) == len(ends) == len(steps), "the lists differ in length")
    view = Strided.whole(x.shape)
    places = [rules.axis(axis, len(x.shape)) for axis in axes]
    for axis, start, end, step in zip(places, starts, ends, steps):
        view = sliced(rules, view, axis, Slice(int(start), int(end), int(step)))
    if len(set(places)) < len(places):
        raise Unspecified("an axis is sliced twice")
    return Plan((Gather(x, view),), "either")


@op("slice")
def slice_(rules: Rules, x: Node, axes: Sequence[int], starts: Integers, ends: Integers) -> Plan:
    """Python's slice `start:end` on each listed axis. Bounds past either end are clamped."""
    return strided_slice(rules, x, axes, starts, ends, [1] * len(axes))


@op("slice_scatter")
def slice_scatter(rules: Rules, x: Node, value: Node, axis: int, start: int, end: int, step: int) -> Plan:
    """A copy of `x` with the slice `start:end:step` of one axis replaced by `value`."""
    view = sliced(rules, Strided.whole(x.shape), rules.axis(axis, len(x.shape)), Slice(start, end, step))
    return Plan((Scatter(x, view, rules.matching(value, view.shape)),))


@op("narrow")
def narrow(rules: Rules, x: Node, axis: int, start: int, length: int) -> Plan:
    """A view of `length` positions of an axis from `start`, which may count from the end. Nothing is
    clamped.
    """
    axis = rules.axis(axis, len(x.shape))
    size = x.shape[axis]
    rules.require(-size <= start <= size, "the start is out of range")
    start += size if start < 0 else 0
    rules.require(0 <= length <= size - start, "the length is out of range")
    return Plan((Gather(x, Strided.whole(x.shape).along(axis, start, length)),), "view")


def _selected(rules: Rules, shape: Shape, axis: int, position: int) -> Strided:
    axis = rules.axis(axis, len(shape))
    return Strided.whole(shape).at(axis, rules.position(position, shape[axis]))


@op("select")
def select(rules: Rules, x: Node, axis: int, position: int) -> Plan:
    """A view of one position of an axis, without that axis."""
    return Plan((Gather(x, _selected(rules, x.shape, axis, position)),), "view")


@op("select_scatter")
def select_scatter(rules: Rules, x: Node, value: Node, axis: int, position: int) -> Plan:
    """A copy of `x` with what `select` reads replaced by `value`."""
    view = _selected(rules, x.shape, axis, position)
    return Plan((Scatter(x, view, rules.matching(value, view.shape)),))


def _diagonal(rules: Rules, shape: Shape, offset: int, axis1: int, axis2: int) -> Strided:
    rows, columns = rules.axes((axis1, axis2), len(shape))
    rules.may_refuse(abs(offset) >= 2**31, "the offset does not fit 32 bits")
    row, column = max(-offset, 0), max(offset, 0)
    count = max(min(shape[rows] - row, shape[columns] - column), 0)
    view = Strided.whole(shape).along(rows, row, count).along(columns, column, count)
    stride = view.strides[rows] + view.strides[columns]
    return view.without((rows, columns)).insert(len(shape) - 2, count, stride)


@op("diagonal")
def diagonal(rules: Rules, x: Node, offset: int, axis1: int, axis2: int) -> Plan:
    """A view of the elements at `i` on `axis1` and `i + offset` on `axis2`, as a new last axis."""
    return Plan((Gather(x, _diagonal(rules, x.shape, offset, axis1, axis2)),), "view")


@op("diagonal_scatter")
def diagonal_scatter(rules: Rules, x: Node, value: Node, offset: int, axis1: int, axis2: int) -> Plan:
    """A copy of `x` with what `diagonal` reads replaced by `value`."""
    view = _diagonal(rules, x.shape, offset, axis1, axis2)
    return Plan((Scatter(x, view, rules.matching(value, view.shape)),))


@op("unfold", lifts=True)
def unfold(rules: Rules, x: Node, axis: int, size: int, step: int) -> Plan:
    """A view of the windows of `size` positions, `step` apart, along an axis. The axis counts the windows
    and a new last axis runs through each.
    """
    axis = rules.axis(axis, len(x.shape))
    rules.require(0 <= size <= x.shape[axis], "the window does not fit the axis")
    rules.require(step > 0, "the step is not positive")
    rules.may_refuse(size == 0, "the window is empty")
    whole = Strided.whole(x.shape)
    windows = whole.along(axis, 0, (x.shape[axis] - size) // step + 1, step)
    return Plan((Gather(x, windows.insert(len(x.shape), size, whole.strides[axis])),), "view")
