"""Calls that grow. A strategy's choices are made at two lengths of one axis, and carried on from there.

Every number in such a call is a linear function of the length, be it a size, a bound or an index, as long as
the lengths are `PERIOD` apart. Whether the grown call is valid, and what it means, is up to the reference.
"""

from random import Random
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import astuple

from conform.case import Call, Shape
from conform.strategies.chains import call_of
from conform.strategies.choices import Choices
from conform.strategies.parts import shape_of_x

PERIOD = 420
"""A multiple of the numbers that strategies divide a length by, and of the length of a mask's pattern."""
LONG = -1
FRAMES: tuple[Shape, ...] = (
    (LONG,),
    (2, LONG),
    (3, LONG),
    (LONG, 1031),
    (1031, LONG),
    (LONG, 1031),
    (LONG, 1, 257),
    (3, LONG, 131),
    (LONG, 2, 263),
    (5, 67, LONG),
)
"""The shapes of x. No last axis is short, since a host takes minutes over a billion rows."""


class Family(NamedTuple):
    first: Call
    second: Call

    def at(self, stage: int) -> Call:
        """Stage 0 is `first` and 1 is `second`. Raises ValueError if they differ in more than numbers."""
        call: Call = _continued(self.first, self.second, stage)
        return call


def _continued(first: Any, second: Any, stage: int) -> Any:
    if first == second:
        return first
    if type(first) is type(second) is int:
        return first + (second - first) * stage
    if type(first) is type(second) and isinstance(first, tuple):
        return tuple(_continued(*pair, stage) for pair in zip(first, second, strict=True))
    if type(first) is type(second) and isinstance(first, Struct):
        return type(first)(*_continued(astuple(first), astuple(second), stage))
    raise ValueError("the two calls differ in more than their numbers")


def _choices(random: Random) -> Choices:
    choices = Choices(tape=random.randbytes(192))
    # As if a rule were already broken, so that none is.
    choices.flawed = True
    return choices


def growing(op: str, random: Random) -> Family:
    choices, again, frame, length = (
        _choices(random),
        Choices(),
        random.choice(FRAMES),
        random.randrange(71, 140),
    )
    first = call_of(op, choices, tuple(length if size == LONG else size for size in frame))
    again.given, again.flawed = choices.taken, True
    return Family(
        first, call_of(op, again, tuple(length + PERIOD if size == LONG else size for size in frame))
    )


def small(op: str, random: Random) -> Call:
    choices = _choices(random)
    return call_of(op, choices, shape_of_x(choices))
