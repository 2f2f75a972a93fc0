"""A case: the structure of one call, and the variant under which it runs."""

from math import prod
from typing import Any, Literal

import numpy as np
from msgspec import Struct

from conform.dtypes import Array

Shape = tuple[int, ...]
Layout = Literal["contiguous", "transposed", "stepped", "offset", "expanded"]
Probe = Literal["value", "view", "reverse", "forward", "second"]
"""What is observed besides the result: nothing, whether it is a view, or one kind of derivative."""

DERIVATIVES: tuple[Probe, ...] = ("reverse", "forward", "second")
COTANGENT = "cotangent"
"""The name under which a variant sets the layout and payload of cotangents and tangents."""

SPREAD_STEP = 7919
"""A prime, so that a spread index visits every position before it repeats one."""


def cotangent_name(output: int) -> str:
    return COTANGENT + (str(output) if output else "")


def tangent_name(operand: str) -> str:
    return f"{operand}_tangent"


class Frozen(Struct, frozen=True, tag=True, omit_defaults=True, forbid_unknown_fields=True, cache_hash=True):
    """Immutable, hashable, and stored as JSON with its class name under `type`."""


class Operand(Frozen, frozen=True):
    """An argument with elements."""

    name: str
    shape: Shape
    python: bool = False
    """Passed as a Python scalar or nested list, not as a tensor."""

    @property
    def size(self) -> int:
        return prod(self.shape)


class Data(Operand, frozen=True):
    """Elements that the op moves. They take the variant's dtype and payload."""

    holes: tuple[bool, ...] = ()
    """A repeating pattern of elements that are zero whatever the payload."""
    given: tuple[str, ...] = ()
    """Python literals that replace the payload, in C order."""


class Index(Operand, frozen=True):
    """Integer positions: `values`, repeated until they fill the shape."""

    values: tuple[int, ...] = ()
    spread: int = 0
    """If set, element i is moved on by i * SPREAD_STEP, modulo `spread`."""

    def array(self) -> Array:
        flat = repeated(self.values, self.size, "int64")
        if self.spread:
            flat = (flat + np.arange(self.size) * SPREAD_STEP) % self.spread
        return flat.reshape(self.shape)


class Mask(Operand, frozen=True):
    """Booleans: `values`, repeated until they fill the shape."""

    values: tuple[bool, ...] = ()

    def array(self) -> Array:
        return repeated(self.values, self.size, "bool").reshape(self.shape)


def repeated(values: tuple[int, ...], size: int, dtype: str) -> Array:
    """What `np.resize` gives, without its Python object per repeat."""
    pattern = np.array(values or (0,) * size, dtype)
    if pattern.size == size:
        return pattern
    return pattern[None].repeat(-(-size // pattern.size), 0).ravel()[:size]


class Slice(Frozen, frozen=True):
    start: int | None = None
    stop: int | None = None
    step: int | None = None


class Dots(Frozen, frozen=True):
    """The Ellipsis in a key."""


Entry = int | Slice | Dots | Index | Mask | None
"""One entry of a key. A Python bool is a 0-D Mask, since True and 1 would compare equal."""


class View(Frozen, frozen=True):
    """The argument `x[key]`, for a key without tensors: a value that is read from its destination."""

    key: tuple[Entry, ...]


class Call(Frozen, frozen=True):
    """An op and its arguments. This is the *structure* of a case."""

    op: str
    args: tuple[tuple[str, Argument], ...]

    @staticmethod
    def of(op: str, **args: Argument) -> Call:
        return Call(op, tuple(args.items()))

    def get(self, name: str) -> Any:
        for key, value in self.args:
            if key == name:
                return value
        return None

    def replace(self, **args: Argument) -> Call:
        return Call(self.op, tuple((dict(self.args) | args).items()))

    def steps(self) -> tuple[Call, ...]:
        """The calls made, in order. In a chain, each step's `x` stands for the result of the last."""
        return self.get("calls") or (self,)

    def operands(self) -> tuple[Data | Index | Mask, ...]:
        found: list[Data | Index | Mask] = []
        for _, value in self.args:
            for item in value if isinstance(value, tuple) else (value,):
                if isinstance(item, (Data, Index, Mask)):
                    found.append(item)
                elif isinstance(item, Call):
                    found += [operand for operand in item.operands() if operand.name != "x"]
        return tuple(found)


Argument = bool | int | str | Data | Index | Mask | View | tuple[Entry | Call, ...] | None


class Variant(Frozen, frozen=True):
    """All that a case adds to its structure. The defaults are the plainest choice."""

    dtype: str = "float32"
    index_dtype: str = "int64"
    layouts: tuple[tuple[str, Layout], ...] = ()
    """By operand name; the others are contiguous."""
    payloads: tuple[tuple[str, str], ...] = ()
    """By operand name; the others are tagged."""
    spelling: int = 0
    """Which of a framework's ways to write the call, modulo their number."""
    probe: Probe = "value"
    wrt: tuple[str, ...] = ()
    """The inputs that require a derivative."""
    unused: tuple[int, ...] = ()
    """The outputs left out of the backward pass."""


class Case(Frozen, frozen=True):
    call: Call
    variant: Variant = Variant()


def integers(argument: Any) -> list[int]:
    """The numbers in an argument that is None, an int, an index, or a sequence of them."""
    if isinstance(argument, Index):
        return list(argument.values)
    if isinstance(argument, tuple):
        return [number for item in argument for number in integers(item)]
    return [] if argument is None else [argument]
