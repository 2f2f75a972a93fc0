"""All that the reference says about one structure, worked out once and shared by its variants."""

from collections.abc import Mapping
from functools import cached_property

import numpy as np

from conform.case import Call, Data, Shape
from conform.dtypes import DTYPES, Array, DType
from conform.kernels.plan import Combine, Coordinates, Gather, Node, Plan, Scatter
from conform.kernels.wiring import Wiring, wire
from conform.reference.calls import plan
from conform.reference.rules import OPS, Invalid, Unspecified

_ORDERED = {name: dtype for name, dtype in DTYPES.items() if dtype.family != "complex"}
_DEFINED = {
    "min": _ORDERED,
    "max": _ORDERED,
    "mean": {name: dtype for name, dtype in DTYPES.items() if dtype.inexact},
}
"""Complex numbers have no order, and integers no mean."""


class Meaning:
    def __init__(self, call: Call) -> None:
        self.call = call
        self.operands = call.operands()
        self.data = tuple(operand for operand in self.operands if isinstance(operand, Data))
        self.listed = OPS[call.op].listed(call)
        self.broken = ""
        """The rule that the call breaks, if it must raise. The plan of such a call has no outputs."""
        self.unspecified = False
        """Whether that call may be accepted all the same."""
        try:
            self.plan = plan(call)
        except Invalid as rule:
            self.plan, self.broken = Plan(()), str(rule)
            self.unspecified = isinstance(rule, Unspecified)

    @cached_property
    def indices(self) -> dict[str, Array]:
        """The elements of each index and mask."""
        return {item.name: item.array() for item in self.operands if not isinstance(item, Data)}

    @cached_property
    def starts(self) -> dict[str, int]:
        """Where each data operand starts in the pool."""
        starts, start = {}, 0
        for operand in self.data:
            starts[operand.name] = start
            start += operand.size
        return starts

    @cached_property
    def wiring(self) -> Wiring:
        return wire(() if isinstance(self.plan.outputs, Coordinates) else self.plan.outputs, self.starts)

    @cached_property
    def shapes(self) -> tuple[Shape, ...]:
        """The shape of each output that holds elements of the inputs."""
        outputs = self.plan.outputs
        return () if isinstance(outputs, Coordinates) else tuple(node.shape for node in outputs)

    @property
    def _last(self) -> Node | None:
        return self.plan.outputs[-1] if self.plan.outputs and isinstance(self.plan.outputs, tuple) else None

    @cached_property
    def combine(self) -> Combine:
        return self._last.combine if isinstance(self._last, Scatter) else "assign"

    @cached_property
    def selected(self) -> Shape | None:
        """The shape of what the call reads, or writes if it writes."""
        last = self._last
        return last.selection.shape if isinstance(last, Gather | Scatter) else last.shape if last else None

    @property
    def repeats(self) -> bool:
        """Whether a call that only reads takes some element twice."""
        source = self.wiring.source
        return isinstance(self._last, Gather) and source.size > 1 and int(np.bincount(source).max()) > 1

    @property
    def dtypes(self) -> Mapping[str, DType]:
        """By name, the dtypes for which the call is defined."""
        return _DEFINED.get(self.combine, DTYPES)
