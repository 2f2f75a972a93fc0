"""Arrays as short source code."""

import numpy as np

from conform.adapters.spelling import literal
from conform.dtypes import Array
from conform.kernels.expected import identical

MOST_LISTED = 40


def array_source(array: Array) -> str:
    """An expression for an array: its elements if they are few, or else the rule that they follow."""
    dtype, flat = f'"{array.dtype.name}"', array.ravel()
    if not array.size:
        return f"np.zeros({array.shape}, {dtype})"
    if array.size <= MOST_LISTED and array.ndim <= 4:
        return f"np.array({literal(array.tolist())}, {dtype})"
    if array.size > 8 and (rule := _rule(flat)):
        return f"{rule}.astype({dtype})" + f".reshape{array.shape}" * (array.ndim > 1)
    period = next(
        (n for n in _periods(flat) if np.resize(flat[:n], flat.size).tobytes() == flat.tobytes()), flat.size
    )
    listed = f"np.array({literal(flat[:period].tolist())}, {dtype})"
    return (
        f"np.resize({listed}, {array.shape})"
        if period < flat.size
        else listed + f".reshape{array.shape}" * (array.ndim > 1)
    )


def _periods(flat: Array) -> list[int]:
    """The first few places at which the first element comes again."""
    again = np.flatnonzero(identical(flat, flat[:1].repeat(flat.size)).all(axis=1))
    return [int(place) for place in again[1:200]] if flat.size > 8 else []


def _rule(flat: Array) -> str:
    """Source for whole numbers that rise by a fixed step, perhaps wrapping around, if these are such."""
    if flat.dtype.kind == "c":
        real = _rule(flat.real)
        return f"({real} * (1 - 1j) - 1j)" if real and (flat.imag == -flat.real - 1).all() else ""
    if flat.dtype.kind == "b" or not (np.abs(flat) < 2**31).all() or (flat != np.rint(flat)).any():
        return ""
    numbers = flat.astype(np.int64)
    first, steps = int(numbers[0]), sorted(set(np.diff(numbers).tolist()))
    if steps == [1]:
        return f"np.arange({first}, {first + flat.size})"
    if len(steps) == 1 and steps[0]:
        return f"({first} + np.arange({flat.size}) * {steps[0]})"
    if len(steps) != 2:
        return ""
    modulus = steps[1] - steps[0]
    for low in (0, 1):
        if ((first - low + np.arange(flat.size) * steps[1]) % modulus + low == numbers).all():
            return f"(({first - low} + np.arange({flat.size}) * {steps[1]}) % {modulus}{' + 1' * low})"
    return ""
