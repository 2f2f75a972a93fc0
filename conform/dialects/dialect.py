"""A deliberate difference between a framework and the reference."""

from collections.abc import Callable
from typing import NamedTuple

from conform.case import Call, Variant
from conform.kernels.plan import Aliasing
from conform.outcome import Phase
from conform.reference import Meaning


class Dialect(NamedTuple):
    """States what happens instead, in one of five ways, and that is checked like any other outcome."""

    name: str
    """What the framework does, in words."""
    source: str
    """Where the framework says that it means to."""
    ops: tuple[str, ...]
    when: Callable[[Call], object] = lambda call: True
    """Which calls it covers. In a chain it is asked of each step, unless `ops` has `chain` itself."""
    raises: str = ""
    """The call is refused with an error that matches this."""
    means: Callable[[Call, Variant], Call] | None = None
    """The call behaves as the one that this gives."""
    aliasing: Aliasing | None = None
    """The result is a copy rather than a view, or the reverse."""
    versions: str = ""
    """The releases that have it, as a version specifier; by default, all."""
    amends: Callable[[Call, Variant], Meaning | None] | None = None
    """The call has the meaning that this gives, if it gives one, which no other call has."""
    flushes: bool = False
    """The result is right once subnormals are taken for zeros, in it and in the inputs."""
    raises_in: Phase = "forward"
    """The phase in which `raises` applies."""

    def covers(self, call: Call) -> bool:
        if call.op in self.ops:
            return bool(self.when(call))
        steps = call.get("calls")
        return bool(steps) and any(step.op in self.ops and self.when(step) for step in steps)

    def reread(self, call: Call, variant: Variant) -> Call:
        """The call that the framework takes this one for."""
        if not self.means:
            return call
        if call.op in self.ops:
            return self.means(call, variant) if self.covers(call) else call
        steps = tuple(self.means(step, variant) if self.covers(step) else step for step in call.steps())
        return call.replace(calls=steps) if call.get("calls") else call
