"""What a call of any size means, as steps: its inputs, outputs and gradients, with no element worked out."""

from functools import cached_property
from math import prod
from typing import Any, NamedTuple

import numpy as np
from msgspec import Struct
from msgspec.structs import astuple

from conform.case import SPREAD_STEP, Call, Case, Data, Index, Mask, Shape, cotangent_name
from conform.dtypes import Array
from conform.kernels import lowering
from conform.kernels.plan import Coordinates, Input, Node
from conform.kernels.repeating import Repeating
from conform.kernels.steps import Step, extent, peak
from conform.reference import OPS, plan


class Pattern(NamedTuple):
    """Elements that repeat until a tensor is full."""

    values: Array
    source: str


class Layout(NamedTuple):
    """How one tensor of a case lies in memory."""

    name: str = ""
    pitch: int = 0
    """How many elements lie from each of its own to the next, on pages that nothing touches."""
    copies: int = 0
    """How many copies of that whole span the target makes."""
    stored: Shape = ()
    """If not empty, the smaller shape that it is expanded from."""


CONTIGUOUS = Layout()


class _UnfilledMask(Mask, frozen=True):
    def array(self) -> Array:
        return Repeating.of(self.values, self.shape)


def _unfilled(part: Any) -> Any:
    if isinstance(part, Mask):
        return _UnfilledMask(*astuple(part))
    if isinstance(part, Struct):
        return type(part)(*_unfilled(astuple(part)))
    return tuple(map(_unfilled, part)) if isinstance(part, tuple) else part


def _run(start: int, length: int) -> Pattern:
    """Numbers that fit int8. `length` is prime, so an offset that is out by a power of two finds another."""
    return Pattern(np.arange(start, start + length), f"range({start}, {start + length})")


def _listed(values: list[int]) -> Pattern:
    return Pattern(np.array(values), str(values))


def _pattern(operand: Data | Index | Mask, place: int) -> Pattern:
    if isinstance(operand, Index) and operand.spread:
        source = f"({operand.values[0]} + np.arange({operand.size}) * {SPREAD_STEP}) % {operand.spread}"
        return Pattern(operand.array().ravel(), source)
    if not isinstance(operand, Data):
        return _listed([int(value) for value in operand.values] or [0])
    if operand.holes:
        return _listed([0 if hole else number for number, hole in enumerate(operand.holes, 1)])
    return _run(1, 61) if operand.name == "x" else _run(62 + place % 7, 59)


class Symbolic:
    """One case. Raises Invalid if the call breaks a rule."""

    def __init__(self, case: Case, layout: Layout = CONTIGUOUS) -> None:
        self.case, self.variant, self.layout = case, case.variant, layout
        self.call: Call = _unfilled(case.call)
        """The call, with masks that cost nothing to ask about."""
        self.plan, self.listed = plan(self.call), OPS[case.call.op].listed(case.call)
        self.operands = {operand.name: operand for operand in case.call.operands()}
        self.nodes = () if isinstance(self.plan.outputs, Coordinates) else self.plan.outputs
        self.seeds = [Input(cotangent_name(place), node.shape) for place, node in enumerate(self.nodes)]
        tensors = [*self.operands.values(), *self.seeds * bool(self.variant.wrt)]
        self.shapes = {tensor.name: tensor.shape for tensor in tensors}
        """Of each operand, and of each cotangent if there is a backward pass."""

    def dtype(self, name: str) -> str:
        operand = self.operands.get(name)
        if isinstance(operand, Index | Mask):
            return "bool" if isinstance(operand, Mask) else self.variant.index_dtype
        return self.variant.dtype

    def stored(self, name: str) -> Shape:
        """The shape that a tensor's pattern fills."""
        return (name == self.layout.name and self.layout.stored) or self.shapes[name]

    @cached_property
    def patterns(self) -> dict[str, Pattern]:
        given = {name: _pattern(item, place) for place, (name, item) in enumerate(self.operands.items())}
        return given | {seed.name: _run(3 + place % 60, 53) for place, seed in enumerate(self.seeds)}

    @cached_property
    def inputs(self) -> dict[str, Step]:
        return {
            name: lowering.tiled(
                self.patterns[name].values.astype(self.dtype(name)), self.stored(name), shape
            )
            for name, shape in self.shapes.items()
        }

    def _lowered(self, node: Node) -> tuple[Shape, Step]:
        return node.shape, lowering.lowered(node, self.inputs, self.variant.dtype)

    @cached_property
    def outputs(self) -> list[tuple[Shape, Step]]:
        if not isinstance(wanted := self.plan.outputs, Coordinates):
            return [self._lowered(node) for node in wanted]
        name = wanted.source.name
        truth = Repeating.of(
            self.patterns[name].values.astype(bool).tolist(), self.stored(name), self.shapes[name]
        )
        return lowering.coordinates(wanted, self.inputs[name], truth.sum())

    @cached_property
    def gradients(self) -> list[tuple[Shape, Step]]:
        leaves = [Input(name, self.shapes[name]) for name in self.variant.wrt]
        return [
            (leaf.shape, self._lowered(lowering.transposed(self.nodes, self.seeds, leaf))[1])
            for leaf in leaves
        ]

    @property
    def steps(self) -> list[Step]:
        return [step for _, step in self.outputs + self.gradients]

    @property
    def sizes(self) -> tuple[int, int]:
        """The elements that the largest operand stores, and those of the largest output."""
        outputs = [prod(shape) for shape, _ in self.outputs]
        return max(prod(self.stored(name)) for name in self.operands), max(outputs, default=0)

    def _bytes(self, name: str) -> int:
        return prod(self.stored(name)) * np.dtype(self.dtype(name)).itemsize

    @property
    def untouched(self) -> int:
        """The bytes that a spaced tensor spans."""
        return self.layout.pitch and self.layout.pitch * self._bytes(self.layout.name)

    @property
    def is_sparse(self) -> bool:
        """Whether only its offsets are large, so that it takes no time."""
        return bool(self.layout.pitch and not self.layout.copies)

    @property
    def need(self) -> int:
        """The most bytes at once, as the target or the reference runs, short of the target's scratch."""
        inputs, results = sum(map(self._bytes, self.shapes)), sum(prod(extent(step)) for step in self.steps)
        if self.plan.aliasing == "view" and "x" in self.shapes:
            # A view costs nothing, but it keeps x alive.
            results += self._bytes("x") - sum(prod(extent(step)) for _, step in self.outputs)
            inputs -= self._bytes("x")
        return results + max(inputs + self.layout.copies * self.untouched, *map(peak, self.steps))
