"""The element types, and what the reference needs to know about each."""

from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


class DType(NamedTuple):
    name: str
    carrier: np.dtype[Any]
    """The NumPy type that holds its values. bfloat16 rides in float32, which holds each one exactly."""
    family: Literal["bool", "signed", "unsigned", "float", "complex"]
    digits: int
    """Every integer below 2**digits is exact."""

    @property
    def inexact(self) -> bool:
        return self.family in ("float", "complex")


DTYPES = {
    dtype.name: dtype
    for dtype in (
        DType("float32", np.dtype("float32"), "float", 24),
        DType("float64", np.dtype("float64"), "float", 53),
        DType("int64", np.dtype("int64"), "signed", 63),
        DType("int32", np.dtype("int32"), "signed", 31),
        DType("float16", np.dtype("float16"), "float", 11),
        DType("bfloat16", np.dtype("float32"), "float", 8),
        DType("complex64", np.dtype("complex64"), "complex", 24),
        DType("complex128", np.dtype("complex128"), "complex", 53),
        DType("bool", np.dtype("bool"), "bool", 1),
        DType("int16", np.dtype("int16"), "signed", 15),
        DType("int8", np.dtype("int8"), "signed", 7),
        DType("uint8", np.dtype("uint8"), "unsigned", 8),
        DType("uint16", np.dtype("uint16"), "unsigned", 16),
        DType("uint32", np.dtype("uint32"), "unsigned", 32),
        DType("uint64", np.dtype("uint64"), "unsigned", 64),
    )
}
"""Plainest first: a finding is shown in the first dtype that has it."""

INDEX_DTYPES = tuple(name for name, dtype in DTYPES.items() if dtype.family in ("signed", "unsigned"))
