"""Named choices: the one source of every decision that shapes a structure.

A builder asks for each choice by name, plainest option first. The same builder then serves three ends. Fed a
tape of bytes from Hypothesis it makes random structures; fed a few choices and defaults for the rest it makes
the grid of edges; and fed an earlier record with one choice changed it shrinks or varies a failure.
"""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import accumulate, cycle

Name = tuple[int, str, int]
"""The step of a chain, the label, and the axis of x that the choice belongs to, or -1."""
Record = Mapping[Name, int]

FLAW_WEIGHTS = (24, 1)


@cache
def _odds(weights: tuple[float, ...] | int, calm: float) -> list[float]:
    """The 16-bit thresholds between options, after moving the share `calm` to the first."""
    spread = (1.0,) * weights if isinstance(weights, int) else weights
    return [65536 * (calm + (1 - calm) * edge / sum(spread)) for edge in accumulate(spread[:-1])]


class Choices:
    def __init__(self, given: Record | None = None, tape: bytes = b"") -> None:
        self.given = given or {}
        self.tape = cycle(memoryview(tape).cast("H")) if tape else None
        self.taken: dict[Name, int] = {}
        self.counts: dict[Name, int] = {}
        self.step = 0
        self.flawed = False
        self.names: dict[str, int] = {}
        # Some structures keep most choices plain, so that one oddity is seen without others in its way.
        self.calm = 0.0
        self.calm = self.lean((0.0, 0.0, 0.2, 0.45))
        # Several indices name one element twice only if all of them repeat, which they seldom do by chance.
        self.repetitive = self.lean((*[False] * 7, True))

    def lean[T](self, options: Sequence[T]) -> T:
        """A random pick that only sways the odds of later choices, and so is not recorded."""
        return options[next(self.tape) % len(options)] if self.tape else options[0]

    def pick[T](self, label: str, options: Sequence[T], weights: tuple[float, ...] = (), axis: int = -1) -> T:
        name, count = (self.step, label, axis), len(options)
        if name in self.taken:
            return options[min(self.taken[name], count - 1)]
        if self.tape:
            choice = bisect_right(_odds(weights or count, self.calm), next(self.tape))
        else:
            choice = min(self.given.get(name, 0), count - 1)
        self.taken[name], self.counts[name] = choice, count
        return options[choice]

    def maybe(self, label: str, odds: float, axis: int = -1) -> bool:
        return self.pick(label, (False, True), (1 - odds, odds), axis)

    def flaw(self, rule: str, axis: int = -1) -> bool:
        """Whether to break a validity rule here. A structure breaks one at most."""
        if self.flawed:
            return False
        self.flawed = self.pick(f"flaw: {rule}", (False, True), FLAW_WEIGHTS, axis)
        return self.flawed

    def name(self, stem: str) -> str:
        """A name for an operand that no other has: `index`, `index2`, and so on."""
        number = self.names[stem] = self.names.get(stem, 0) + 1
        return f"{stem}{number}" if number > 1 else stem
