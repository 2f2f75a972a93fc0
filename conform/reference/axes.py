"""Ops that add, drop, cut or reorder whole axes."""

from collections.abc import Sequence
from itertools import accumulate
from math import prod

import numpy as np

from conform.kernels.plan import Aliasing, Composed, Gather, Indexed, Node, Plan, Selection, Strided
from conform.reference.rules import Rules, op

Axes = int | Sequence[int]


def _listed(axes: Axes) -> Sequence[int]:
    return (axes,) if isinstance(axes, int) else axes


@op("squeeze", lifts=True)
def squeeze(rules: Rules, x: Node, axis: Axes | None) -> Plan:
    """A view without the listed axes, which have size 1; with no `axis`, without every axis of size 1."""
    if axis is None:
        axis = [place for place, size in enumerate(x.shape) if size == 1]
    dropped = rules.axes(_listed(axis), len(x.shape))
    rules.require(all(x.shape[place] == 1 for place in dropped), "a squeezed axis does not have size 1")
    return Plan((Gather(x, Strided.whole(x.shape).without(dropped)),), "view")


@op("unsqueeze")
def unsqueeze(rules: Rules, x: Node, axis: int) -> Plan:
    """A view with a new axis of size 1, which is axis `axis` of the result."""
    return Plan((Gather(x, Strided.whole(x.shape).insert(rules.axis(axis, len(x.shape) + 1))),), "view")


def _layers(rules: Rules, x: Node, axis: int, aliasing: Aliasing) -> Plan:
    axis, whole = rules.axis(axis, len(x.shape)), Strided.whole(x.shape)
    layers = tuple(Gather(x, whole.at(axis, position)) for position in range(x.shape[axis]))
    return Plan(layers, aliasing if len(x.shape) > 1 else "either")


@op("unbind", listed=lambda call: True)
def unbind(rules: Rules, x: Node, axis: int) -> Plan:
    """One view per position of an axis, each without that axis. An empty axis gives no output."""
    return _layers(rules, x, axis, "view")


@op("unstack", listed=lambda call: True)
def unstack(rules: Rules, x: Node, axis: int) -> Plan:
    """As `unbind`, but the outputs may be copies."""
    return _layers(rules, x, axis, "either")


@op("split", listed=lambda call: True)
def split(rules: Rules, x: Node, sizes: Sequence[int], axis: int) -> Plan:
    """Consecutive pieces of an axis, with the given sizes."""
    axis, whole = rules.axis(axis, len(x.shape)), Strided.whole(x.shape)
    rules.require(min(sizes) >= 0, "a size is negative")
    rules.require(sum(sizes) == x.shape[axis], "the sizes do not add up to the axis")
    pieces = zip(accumulate(sizes, initial=0), sizes)
    return Plan(tuple(Gather(x, whole.along(axis, *piece)) for piece in pieces), "either")


@op("chunk", listed=lambda call: True)
def chunk(rules: Rules, x: Node, chunks: int, axis: int) -> Plan:
    """`split` into pieces of ceil(n / chunks) positions and a shorter last one, so perhaps fewer than
    `chunks`. An empty axis gives `chunks` empty pieces.
    """
    size = x.shape[rules.axis(axis, len(x.shape))]
    rules.require(chunks > 0, "the number of chunks is not positive")
    each = -(-size // chunks)
    sizes = [min(each, size - start) for start in range(0, size, each)] if size else [0] * chunks
    return split(rules, x, sizes, axis)


@op("flip", lifts=True)
def flip(rules: Rules, x: Node, axis: Axes) -> Plan:
    """`x` with the listed axes reversed."""
    view = Strided.whole(x.shape)
    for place in rules.axes(_listed(axis), len(x.shape)):
        view = view.along(place, x.shape[place] - 1, x.shape[place], -1)
    return Plan((Gather(x, view),), "either")


@op("roll", lifts=True)
def roll(rules: Rules, x: Node, shift: Axes, axis: Axes | None) -> Plan:
    """Element i of each listed axis moves to (i + shift) mod n; shifts of one axis add up. With no `axis`,
    `x` rolls as if it were flat and keeps its shape.
    """
    shape = (prod(x.shape),) if axis is None else x.shape
    shifts, axes = _listed(shift), _listed(axis or 0)
    rules.require(len(shifts) == len(axes), "the lists differ in length")
    whole = Strided.whole(shape)
    rolled: Selection = whole
    for by, listed in zip(shifts, axes):
        place = rules.axis(listed, len(shape))
        size = max(shape[place], 1)
        origins = (np.arange(shape[place]) - by % size) % size
        rolled = Composed(rolled, Indexed(whole.without([place]), origins * whole.strides[place], place))
    return Plan((Gather(x, Composed(rolled, Strided.whole(x.shape))),))
