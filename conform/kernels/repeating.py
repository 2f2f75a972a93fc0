"""A mask that repeats a short pattern, and so can be planned with at any size."""

from collections.abc import Sequence
from math import prod
from typing import Any

import numpy as np

from conform.case import Shape

MOST_STORED = 2**24


class Repeating(np.ndarray[Any, np.dtype[np.bool_]]):
    """`pattern`, repeated to fill `own`, then broadcast to the array's shape.

    It is broadcast and counted without a look at its elements. Past `MOST_STORED` it has none, and refuses
    to be reshaped or cut.
    """

    pattern: tuple[bool, ...] = ()
    """Empty in an array that NumPy has derived from a stored one, which is then like any other."""
    own: Shape = ()

    @staticmethod
    def of(pattern: Sequence[bool], own: Shape, shape: Shape | None = None) -> Repeating:
        size = prod(own)
        stored = np.array(False)
        if 0 < size <= MOST_STORED:
            stored = np.tile(np.array(pattern), -(-size // len(pattern)))[:size].reshape(own)
        mask = np.broadcast_to(stored, own if shape is None else shape).view(Repeating)
        mask.pattern, mask.own = tuple(pattern), own
        return mask

    def __array_finalize__(self, parent: object) -> None:
        if isinstance(parent, Repeating) and prod(parent.own) > MOST_STORED:
            raise MemoryError("the plan needs every element of a large mask")

    def __array_function__(self, function: Any, types: Any, arguments: Any, options: Any) -> Any:
        if self.pattern and function is np.broadcast_to:
            return Repeating.of(self.pattern, self.own, arguments[1])
        if self.pattern and function is np.count_nonzero:
            return self.sum()
        return super().__array_function__(function, types, arguments, options)

    def sum(self) -> int:  # type: ignore[override]
        if not self.pattern or not self.size:
            return int(np.asarray(self).sum())
        rounds, rest = divmod(prod(self.own), len(self.pattern))
        return (rounds * sum(self.pattern) + sum(self.pattern[:rest])) * (self.size // prod(self.own))
