"""What can be told of steps without evaluating them."""

from collections.abc import Iterable

import numpy as np

from conform.dtypes import Array
from conform.kernels.steps import Put, Route, Rows, Step, Take, Tiled, extent, walk


def _table(route: Route) -> Array:
    return np.zeros(1, np.int64) if route.table is None else np.frombuffer(route.table.pattern, np.int64)


def _routes(steps: Iterable[Step]) -> list[Route]:
    return [part.route for step in steps for part in walk(step) if isinstance(part, Take | Put)]


def form(steps: Iterable[Step]) -> str:
    """Frameworks have a kernel for each of these, and so an overflow in each."""
    routes = _routes(steps)
    if any(route.mask for route in routes):
        return "masked"
    return "indexed" if any(route.table for route in routes) else "strided"


def tabled(steps: Iterable[Step]) -> int:
    """How many offsets are listed one by one."""
    return sum(route.picks for route in _routes(steps) if route.table)


def reach(step: Step) -> int:
    """How far the last selection's offsets go, on either side of it."""
    if isinstance(step, Tiled | Rows):
        return max(extent(step)[0], reach(step.source) if isinstance(step, Rows) and step.found else 0)
    route = step.route
    if not route.size:
        return 0
    spans = [(size - 1) * max(stride, 0) for size, stride in (*route.before, *route.over, *route.after)]
    own = max(route.size, route.offset + sum(spans) + int(_table(route).max()) + 1)
    # What was selected from another selection, or had other pieces added before it, goes as far as they do.
    earlier = step.source if isinstance(step, Take) else step.base
    return own if isinstance(earlier, Tiled) else max(own, reach(earlier))


def races(steps: Iterable[Step]) -> bool:
    """Whether the outcome may depend on which write comes last, or on how a mean of several is rounded."""
    writes = [part for step in steps for part in walk(step) if isinstance(part, Put)]
    return any(not each.route.distinct and each.combine in ("assign", "increment", "mean") for each in writes)


def largest(step: Step) -> int:
    """A bound on every partial result, given that the elements are whole and not negative."""
    if isinstance(step, Tiled):
        return int(np.frombuffer(step.pattern, step.dtype).max(initial=0))
    if not isinstance(step, Put):
        return largest(step.source)
    base, value = largest(step.base), largest(step.value)
    writes = 1 if step.route.distinct else int(np.unique(_table(step.route), return_counts=True)[1].max())
    if step.combine == "prod":
        return int(base * value ** min(writes, 64))
    return max(base, value) if step.combine in ("assign", "min", "max") else base + writes * value
