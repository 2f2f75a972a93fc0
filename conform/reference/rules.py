"""The validity rules that ops share, and the record that each op fills in."""

from collections.abc import Callable, Sequence
from inspect import cleandoc
from typing import NamedTuple

import numpy as np

from conform.case import Call, Shape
from conform.dtypes import Array
from conform.kernels.plan import Gather, Node, Plan, Strided, Zeros


class Invalid(Exception):
    """The call must raise. The message is the rule that it breaks."""


class Unspecified(Invalid):
    """Nothing says what the call means, so it may raise or give anything. It may not crash."""


class Rules:
    """Checks one call. A broken rule raises Invalid; a reason to allow a refusal is noted."""

    def __init__(self) -> None:
        self.latitude: dict[str, None] = {}

    def require(self, holds: object, broken: str) -> None:
        if not holds:
            raise Invalid(broken)

    def may_refuse(self, applies: object, reason: str) -> None:
        if applies:
            self.latitude[reason] = None

    def axis(self, axis: int, rank: int) -> int:
        self.require(-rank <= axis < rank, "an axis is out of range")
        return axis % rank

    def axes(self, axes: Sequence[int], rank: int) -> list[int]:
        wrapped = [self.axis(axis, rank) for axis in axes]
        self.require(len(set(wrapped)) == len(wrapped), "an axis is repeated")
        return wrapped

    def position(self, position: int, size: int) -> int:
        self.require(-size <= position < size, "an integer index is out of range")
        return position % size

    def positions(self, index: Array, size: int, moved: int) -> Array:
        """Wrap an index array onto an axis. `moved` is 0 if the call touches no element at all."""
        self.may_refuse(size == 0, "an empty axis is indexed")
        if not index.size:
            return index
        low, high = int(index.min()), int(index.max())
        if not -size <= low <= high < size:
            self.require(not moved, "an index is out of range")
            self.may_refuse(True, "an index is out of range, but nothing is selected")
            return np.zeros_like(index)
        return index % size if low < 0 else index

    def common_shape(self, shapes: Sequence[Shape], broken: str = "the shapes do not broadcast") -> Shape:
        rank = max(map(len, shapes), default=0)
        common = []
        for sizes in zip(*[(1,) * (rank - len(shape)) + shape for shape in shapes]):
            stretched = set(sizes) - {1}
            self.require(len(stretched) <= 1, broken)
            common.append(stretched.pop() if stretched else 1)
        return tuple(common)

    def stretched(self, value: Node, shape: Shape, sheds: bool = False) -> Node:
        """A value that broadcasts to `shape`. If it `sheds` leading axes of size 1, it may have more axes."""
        if value.shape == shape:
            return value
        surplus = max(len(value.shape) - len(shape), 0)
        fits = all(n in (1, m) for n, m in zip(reversed(value.shape), (*reversed(shape), *[1] * surplus)))
        if not fits:
            self.require(0 in shape and 0 in value.shape, "the value does not fit the selection")
            self.may_refuse(True, "an empty value does not fit an empty selection")
            return Zeros(shape)
        self.may_refuse(surplus and not sheds, "the value has surplus leading axes of size 1")
        return Gather(value, Strided.whole(value.shape).broadcast(shape))

    def matching(self, value: Node, shape: Shape) -> Node:
        """A value that should have exactly `shape`."""
        self.may_refuse(value.shape != shape, "the value only broadcasts to the selection")
        return self.stretched(value, shape)


class Op(NamedTuple):
    name: str
    rule: str
    """The op's meaning, in words."""
    plan: Callable[..., Plan]
    """Takes the Rules, then the call's arguments: data as nodes, indices and masks as arrays."""
    lifts: bool
    """Whether a framework may treat 0-D arguments as having one axis of size 1."""
    listed: Callable[[Call], bool]
    """Whether a call returns a list of tensors, however long."""


OPS: dict[str, Op] = {}


def op[Planner: Callable[..., Plan]](
    *names: str, lifts: bool = False, listed: Callable[[Call], bool] = lambda call: False
) -> Callable[[Planner], Planner]:
    """Record a function as the definition of the ops `names`. Its docstring is their rule."""

    def record(plan: Planner) -> Planner:
        for name in names:
            OPS[name] = Op(name, " ".join(cleandoc(plan.__doc__ or "").split()), plan, lifts, listed)
        return plan

    return record
