"""Ops that select by a mask."""

from math import prod

import numpy as np

from conform.case import Shape
from conform.dtypes import Array
from conform.kernels.plan import Coordinates, Gather, Input, Masked, Node, Plan, Scatter, Strided
from conform.reference.rules import Rules, op


def _where_true(mask: Array, source: Shape, shape: Shape) -> Masked:
    """The elements of a source under the true elements of a mask, with both broadcast to `shape`."""
    return Masked(Strided.whole(source).broadcast(shape), np.broadcast_to(mask, shape))


def _over_x(rules: Rules, x: Node, mask: Array) -> tuple[Node, Masked]:
    shape = rules.common_shape([x.shape, mask.shape])
    rules.may_refuse(shape != x.shape, "the mask is larger than x")
    return rules.stretched(x, shape), _where_true(mask, shape, shape)


@op("masked_select")
def masked_select(rules: Rules, x: Node, mask: Array) -> Plan:
    """`x` and `mask` broadcast against each other; the result lists the elements of `x` where the mask is
    true, in C order. It always has one axis.
    """
    return Plan((Gather(x, _where_true(mask, x.shape, rules.common_shape([x.shape, mask.shape]))),))


@op("where")
def where(rules: Rules, x: Node, mask: Array, other: Node) -> Plan:
    """All three broadcast; the result is `x` where the mask is true and `other` elsewhere. A Python scalar
    takes the tensor's dtype. The branch not taken gets a gradient of exactly zero.
    """
    shape = rules.common_shape([x.shape, mask.shape, other.shape])
    taken = Gather(x, _where_true(mask, x.shape, shape))
    return Plan((Scatter(rules.stretched(other, shape), _where_true(mask, shape, shape), taken),))


@op("masked_fill")
def masked_fill(rules: Rules, x: Node, mask: Array, value: Node) -> Plan:
    """`x` with one value wherever the mask, broadcast to `x`, is true."""
    base, selection = _over_x(rules, x, mask)
    rules.may_refuse(value.shape, "the value is not 0-D")
    return Plan((Scatter(base, selection, rules.stretched(value, selection.shape)),))


@op("masked_scatter")
def masked_scatter(rules: Rules, x: Node, mask: Array, value: Node) -> Plan:
    """`x` with the first elements of `value`, in C order, wherever the mask, broadcast to `x`, is true."""
    base, selection = _over_x(rules, x, mask)
    rules.require(selection.shape[0] <= prod(value.shape), "the value has too few elements")
    return Plan((Scatter(base, selection, Gather(value, Strided.whole(selection.shape))),))


@op("nonzero", listed=lambda call: call.get("as_tuple"))
def nonzero(rules: Rules, x: Input, as_tuple: bool, columns: bool = False) -> Plan:
    """The coordinates of the elements that differ from zero, in C order, as int64: one row each, or with
    `as_tuple` one 1-D output per axis. NaN and subnormals are nonzero; -0.0 is zero.
    """
    rules.may_refuse(not x.shape, "x is 0-D")
    source = Input(x.name, x.shape or (1,) * as_tuple)
    return Plan(Coordinates(source, as_tuple, (1,) * columns))
