"""Ops that read or write at the positions in an index tensor."""

from math import prod

import numpy as np

from conform.case import Shape
from conform.dtypes import Array
from conform.kernels.plan import Combine, Gather, Indexed, Node, Plan, Scatter, Strided, Zeros
from conform.kernels.wiring import offsets
from conform.reference.rules import Rules, op

POINT = Strided(0, (), ())


def _layers(rules: Rules, shape: Shape, axis: int, index: Array) -> Indexed:
    """Whole layers of one axis, with the index's axes in its place."""
    axis, whole = rules.axis(axis, len(shape)), Strided.whole(shape)
    rest = whole.without([axis])
    positions = rules.positions(index, shape[axis], prod(rest.shape))
    return Indexed(rest, np.asarray(positions * whole.strides[axis]), axis)


def _listed_layers(rules: Rules, shape: Shape, axis: int, index: Array) -> Indexed:
    rules.may_refuse(index.ndim != 1, "the index is not 1-D")
    return _layers(rules, shape, axis, index)


@op("index_select", "gather", lifts=True)
def index_select(rules: Rules, x: Node, axis: int, index: Array) -> Plan:
    """The layers of an axis at the positions in a 1-D index. A 0-D index may drop the axis or keep it."""
    selection = _listed_layers(rules, x.shape, axis, index)
    kept = None if index.ndim else selection.rest.insert(selection.axis).shape
    return Plan((Gather(x, selection),), other_shape=kept)


@op("take")
def take(rules: Rules, x: Node, index: Array) -> Plan:
    """The elements of flattened `x` at the positions in `index`, in the shape of `index`."""
    return Plan((Gather(x, _layers(rules, (prod(x.shape),), 0, index)),))


@op("embedding")
def embedding(rules: Rules, x: Node, index: Array) -> Plan:
    """The rows of the table `x` at the positions in `index`, which has any shape."""
    rules.may_refuse(len(x.shape) != 2, "the table is not 2-D")
    return Plan((Gather(x, _layers(rules, x.shape, 0, index)),))


@op("repeat_interleave", lifts=True)
def repeat_interleave(rules: Rules, x: Node, repeats: int | Array, axis: int | None) -> Plan:
    """Each layer of an axis, repeated in place: all equally often, or each by its own count. With no
    `axis`, each element of flattened `x`.
    """
    shape = (prod(x.shape),) if axis is None else x.shape
    size, counts = shape[rules.axis(axis or 0, len(shape))], np.asarray(repeats)
    rules.require(counts.shape in ((), (1,), (size,)), "the counts do not match the axis")
    ends = np.cumsum(np.broadcast_to(counts, (size,)))
    rules.require(not size or counts.min() >= 0, "a count is negative")
    rules.may_refuse((counts < 0).any(), "a count is negative, but nothing is selected")
    origins = np.searchsorted(ends, np.arange(ends[-1] if size else 0), side="right")
    return Plan((Gather(x, _layers(Rules(), shape, axis or 0, origins)),))


@op("index_copy", lifts=True)
def index_copy(rules: Rules, x: Node, axis: int, index: Array, value: Node, how: Combine = "assign") -> Plan:
    """`x` with layer `index[i]` of an axis replaced by layer `i` of `value`."""
    selection = _listed_layers(rules, x.shape, axis, index)
    if not index.ndim and len(value.shape) == len(x.shape):
        selection = _layers(rules, x.shape, axis, index.reshape(1))
    return Plan((Scatter(x, selection, rules.matching(value, selection.shape), how),))


@op("index_add", lifts=True)
def index_add(rules: Rules, x: Node, axis: int, index: Array, value: Node) -> Plan:
    """`x` with layer `i` of `value` added to layer `index[i]` of an axis, for every `i`."""
    return index_copy(rules, x, axis, index, value, "sum")


@op("index_fill", lifts=True)
def index_fill(rules: Rules, x: Node, axis: int, index: Array, value: Node) -> Plan:
    """`x` with one value throughout the layers of an axis at the positions in `index`."""
    selection = _listed_layers(rules, x.shape, axis, index)
    rules.may_refuse(value.shape, "the value is not 0-D")
    return Plan((Scatter(x, selection, rules.stretched(value, selection.shape)),))


@op("scatter")
def scatter(rules: Rules, x: Node, index: Array, value: Node, overwrite: bool) -> Plan:
    """`x` with row `index[i]` replaced by row `i` of `value`. Without `overwrite`, a row that is written
    becomes the sum of its writes. The value may have rows to spare.
    """
    selection = _listed_layers(rules, x.shape, 0, index)
    if index.ndim == 1 and value.shape[1:] == x.shape[1:] and value.shape[:1] > index.shape:
        rules.may_refuse(True, "the value has rows to spare")
        value = Gather(value, Strided.whole(value.shape).along(0, 0, index.size))
    value = rules.matching(value, selection.shape)
    return Plan((Scatter(x, selection, value, "assign" if overwrite else "sum", include_self=False),))


def _along(rules: Rules, shape: Shape, axis: int, index: Array, broadcast: bool) -> Indexed:
    """Element p of the index selects position p of `shape`, with its coordinate on `axis` replaced."""
    axis, whole = rules.axis(axis, len(shape)), Strided.whole(shape)
    if index.ndim != len(shape):
        rules.require(not index.size, "the index and x differ in rank")
        rules.may_refuse(True, "an empty index and x differ in rank")
        return Indexed(POINT, index)
    lanes = whole.without([axis]).insert(axis)
    if broadcast:
        lanes = lanes.broadcast(rules.common_shape([lanes.shape, index.shape]))
    else:
        fits = all(n <= m for place, (n, m) in enumerate(zip(index.shape, shape)) if place != axis)
        rules.require(fits or not index.size, "the index is larger than x on another axis")
        rules.may_refuse(not fits, "an empty index is larger than x on another axis")
        lanes = Strided(0, index.shape, lanes.strides)
    positions = rules.positions(index, shape[axis], prod(lanes.shape))
    return Indexed(POINT, offsets(lanes).reshape(lanes.shape) + positions * whole.strides[axis])


@op("take_along_axis", lifts=True)
def take_along_axis(rules: Rules, x: Node, axis: int, index: Array, broadcast: bool) -> Plan:
    """`out[i, j] = x[i, index[i, j]]` for axis 1, and likewise for any axis and rank. On the other axes
    the index may be smaller than `x`; with `broadcast` the two broadcast there instead.
    """
    return Plan((Gather(x, _along(rules, x.shape, axis, index, broadcast)),))


@op("put_along_axis", lifts=True)
def put_along_axis(
    rules: Rules, x: Node, axis: int, index: Array, value: Node, reduce: Combine, include_self: bool
) -> Plan:
    """`x` with `value[i, j]` combined into `x[i, index[i, j]]` for axis 1, and likewise for any axis and
    rank. `reduce` is assign, sum, prod, min, max or mean; the old element takes part if `include_self`.
    The value is a scalar or at least as large as the index; to a larger one no derivative is specified.
    """
    constant = ("value",) if value.shape not in ((), index.shape) else ()
    selection = _along(rules, x.shape, axis, index, broadcast=False)
    covers = len(value.shape) == index.ndim and all(n >= m for n, m in zip(value.shape, index.shape))
    if covers or not index.size:
        rules.may_refuse(value.shape not in ((), index.shape), "the value and the index differ in shape")
        corner = Strided(0, index.shape, Strided.whole(value.shape).strides)
        value = Gather(value, corner) if covers else Zeros(index.shape)
    else:
        value = rules.matching(value, index.shape) if value.shape else rules.stretched(value, index.shape)
    return Plan((Scatter(x, selection, value, reduce, include_self),), constant=constant)


def _points(rules: Rules, shape: Shape, index: Array) -> Indexed:
    """The last axis of the index holds coordinates on the leading axes of `shape`."""
    rules.require(index.ndim, "the index is 0-D")
    depth, whole = index.shape[-1], Strided.whole(shape)
    rules.require(depth <= len(shape), "the index has more coordinates than there are axes")
    rules.may_refuse(depth == 0, "the index has no coordinates")
    rest, block = whole.without(range(depth)), np.zeros(index.shape[:-1], np.int64)
    for axis in range(depth):
        block += rules.positions(index[..., axis], shape[axis], prod(rest.shape)) * whole.strides[axis]
    return Indexed(rest, block)


@op("gather_nd")
def gather_nd(rules: Rules, x: Node, index: Array) -> Plan:
    """`out[p] = x[*index[p]]`: the last axis of `index` holds coordinates on the leading axes of `x`."""
    return Plan((Gather(x, _points(rules, x.shape, index)),))


@op("scatter_nd_add")
def scatter_nd_add(rules: Rules, x: Node, index: Array, value: Node) -> Plan:
    """`x` with `value[p]` added to `x[*index[p]]`, for every `p`."""
    selection = _points(rules, x.shape, index)
    return Plan((Scatter(x, selection, rules.matching(value, selection.shape), "sum"),))


@op("scatter_nd")
def scatter_nd(rules: Rules, index: Array, value: Node, shape: Shape) -> Plan:
    """`scatter_nd_add` into zeros of the given shape."""
    rules.may_refuse(not shape, "the result is 0-D")
    return scatter_nd_add(rules, Zeros(shape), index, value)
