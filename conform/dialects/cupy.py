"""Where CuPy differs from the reference on purpose."""

from math import prod

import numpy as np

from conform.adapters.keys import first_axes
from conform.adapters.shapes import place_of
from conform.case import Call, Data, Entry, Index, Shape, Variant
from conform.dialects import readings
from conform.dialects.dialect import Dialect

DIFFERENCES = "Differences between CuPy and NumPy"
ON_AN_AXIS = (
    *("index_select", "gather", "index_add", "index_copy", "index_fill", "take_along_axis"),
    "put_along_axis",
)
ON_ROWS = ("embedding", "scatter")
AT_POINTS = ("gather_nd", "scatter_nd_add")


def _wrapped(index: Index, sizes: int | Shape) -> Index:
    """`sizes` broadcasts against the index. An empty axis has nothing to wrap onto."""
    positions, limits = index.array(), np.array(sizes, np.int64)
    if not limits.all() or ((-limits <= positions) & (positions < limits)).all():
        return index
    return Index(index.name, index.shape, index.python, tuple((positions % limits).ravel().tolist()))


def _wrapped_key(key: tuple[Entry, ...], shape: Shape) -> tuple[Entry, ...]:
    if (axes := first_axes(key, len(shape))) is None:
        return key
    return tuple(_wrapped(e, shape[axis]) if isinstance(e, Index) else e for e, axis in zip(key, axes))


def _wrapping(call: Call, _: Variant) -> Call:
    shape, index = call.get("x").shape, call.get("index")
    if index is None:
        name = "indices" if call.get("key") is None else "key"
        return call.replace(**{name: _wrapped_key(call.get(name), shape)})
    sizes: int | Shape = 0
    if call.op == "take":
        sizes = prod(shape)
    elif call.op in AT_POINTS:
        sizes = shape[: index.shape[-1]] if index.shape and index.shape[-1] <= len(shape) else 0
    elif not shape:
        sizes = 1
    elif (place := 0 if call.op in ON_ROWS else place_of(call)) is not None:
        sizes = shape[place]
    return call.replace(index=_wrapped(index, sizes))


def _value_is_list(call: Call) -> bool:
    value = call.get("value")
    return isinstance(value, Data) and value.python and value.shape != ()


CUPY = (
    Dialect(
        "an index array wraps around its axis",
        f"{DIFFERENCES}, Out-of-bounds indices",
        (*readings.SUBSCRIPTS, "index_put", "take", *ON_AN_AXIS, *ON_ROWS, *AT_POINTS),
        means=_wrapping,
    ),
    Dialect(
        "a list is no operand of arithmetic",
        f"{DIFFERENCES}, Universal Functions only work with CuPy array or scalar",
        ("augmented_setitem",),
        _value_is_list,
        raises="Unsupported type <class 'list'>",
    ),
    Dialect(
        "the counts of repeat are not an array",
        "the documentation of cupy.repeat takes an int, a list or a tuple",
        ("repeat_interleave",),
        lambda call: isinstance(call.get("repeats"), Index) and not call.get("repeats").python,
        raises="cannot be specified as `repeats` argument",
        versions="<14.1",
    ),
    readings.no_list_values(
        "cupy/_core/_routines_indexing.pyx, _scatter_op, refuses to assign an array from the host to a view",
        "non-scalar numpy.ndarray cannot be used for fill",
    ),
)
