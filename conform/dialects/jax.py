"""Where JAX differs from the reference on purpose."""

import numpy as np

from conform.case import Call, Index, Mask, Variant
from conform.dialects import readings, unchecked
from conform.dialects.dialect import Dialect

AT = "the documentation of jax.numpy.ndarray.at"
UPDATES = (
    *readings.SUBSCRIPTS[1:],
    "index_put",
    "index_add",
    "index_copy",
    "index_fill",
    "put_along_axis",
    "scatter",
    "scatter_nd_add",
    "select_scatter",
)


def _fill(dtype: np.dtype) -> str:
    if dtype.kind in "iu":
        return str(np.iinfo(dtype).min or np.iinfo(dtype).max)
    return "True" if dtype.kind == "b" else "nan"


def _is_list(call: Call) -> bool:
    key = call.get("key")
    return len(key) == 1 and isinstance(key[0], Index | Mask) and key[0].python and key[0].shape != ()


def _inside(call: Call, _: Variant) -> Call:
    shape, axis, start, length = call.get("x").shape, call.get("axis"), call.get("start"), call.get("length")
    if not (-len(shape) <= axis < len(shape) and 0 <= length <= shape[axis]):
        return call
    wrapped = start + shape[axis] * (start < 0)
    clamped = min(max(wrapped, 0), shape[axis] - length)
    return call if clamped == wrapped else call.replace(start=clamped)


JAX = (
    Dialect(
        "a list is not a key by itself",
        "jax/_src/numpy/indexing.py, eliminate_deprecated_list_indexing",
        readings.SUBSCRIPTS,
        _is_list,
        raises="Using a non-tuple sequence for multidimensional indexing is not allowed",
    ),
    Dialect(
        "the result of an out-of-range read is undefined",
        f"{AT}: by default the caller promises that indices are in bounds",
        ("getitem", "gather_nd"),
        amends=unchecked.make_unspecified,
    ),
    Dialect("an out-of-range write is dropped", AT, UPDATES, amends=unchecked.dropped),
    Dialect(
        "an out-of-range take gives NaN, the least signed integer, the greatest unsigned one, or True",
        "the documentation of jax.numpy.take and take_along_axis, whose default mode is fill",
        ("take", "take_along_axis", "index_select", "gather", "embedding"),
        amends=unchecked.filled(_fill),
    ),
    Dialect(
        "a window that overruns its axis is moved back inside",
        "the documentation of jax.lax.dynamic_slice",
        ("narrow",),
        means=_inside,
    ),
    Dialect(
        "place needs a value with some element, even if the mask selects none",
        "jax/_src/numpy/indexing.py, place, checks for it",
        ("masked_scatter",),
        lambda call: not call.get("value").size,
        raises="Cannot place values from an empty array",
    ),
    Dialect(
        "a subnormal may count as zero where it is written or tested",
        "The Sharp Bits, Miscellaneous divergences from NumPy: operations flush to zero on some backends",
        (*UPDATES, "slice_scatter", "masked_fill", "masked_scatter", "where", "nonzero"),
        flushes=True,
    ),
    readings.no_views(f"{AT}: arrays are immutable"),
)
