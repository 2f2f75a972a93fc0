"""Where PaddlePaddle differs from the reference on purpose."""

import numpy as np
from msgspec.structs import replace

from conform.adapters.shapes import place_of
from conform.case import Call, Data, Variant, integers
from conform.dialects import readings
from conform.dialects.dialect import Dialect
from conform.reference import Meaning

GUIDE = "the guide to tensor indexing (tensor_index_cn.md)"


def _ends_at_minus_1_going_back(call: Call) -> list[bool]:
    pairs = zip(integers(call.get("ends")), integers(call.get("steps")))
    return [end == -1 and step < 0 for end, step in pairs]


def _through_element_0(call: Call, _: object) -> Call:
    ends = integers(call.get("ends"))
    changed = [*_ends_at_minus_1_going_back(call), *[False] * len(ends)]
    return call.replace(ends=tuple(-(2**62) if change else end for end, change in zip(ends, changed)))


def _axis_size(call: Call) -> int:
    """0 if x has no such axis."""
    return 0 if (place := place_of(call)) is None else call.get("x").shape[place]


def _has_surplus_axes(call: Call) -> bool:
    value = call.get("value")
    if isinstance(value, Data) and value.shape[:1] != (1,):
        return False
    read = Meaning(Call.of("getitem", x=call.get("x"), key=call.get("key")))
    given = value.shape if isinstance(value, Data) else Meaning(read.call.replace(key=value.key)).selected
    return read.selected is not None and len(given or ()) > len(read.selected)


def _refusable_if_too_narrow(call: Call, variant: Variant) -> Meaning | None:
    """Paddle compares the index with the axis's size in the index's dtype, before it checks that dtype."""
    if variant.index_dtype in ("int32", "int64") or _axis_size(call) <= np.iinfo(variant.index_dtype).max:
        return None
    meaning = Meaning(call)
    meaning.plan = replace(meaning.plan, latitude=("the index is neither int32 nor int64",))
    return None if meaning.broken else meaning


PADDLE = (
    readings.no_list_values(
        f"{GUIDE}, 5.1, names the types that a value may have, and a list is not one",
        "The assign value allows|Only support to assign an integer, float",
    ),
    Dialect(
        "a value has no more axes than the selection",
        f"{GUIDE}, 5.1, asks for a value that broadcasts to the selection",
        ("setitem",),
        _has_surplus_axes,
        raises="for expand_v2 op must be greater than or equal to the rank",
    ),
    readings.non_negative_indices(
        "the documentation of paddle.nn.functional.embedding", "expected >= 0 and <", "embedding"
    ),
    readings.non_negative_indices(
        "the 2.x kernels of these ops check for it, and their errors state the range; 3.x wraps the index",
        "expected >= 0 and <|greater (than )?or equal to 0|must be no less than 0",
        *("index_select", "gather", "index_add", "scatter", "gather_nd", "scatter_nd", "scatter_nd_add"),
        versions="<3",
    )._replace(name="an index of a gather or a scatter must not be negative"),
    readings.scalar_tensors_as_ints(f"{GUIDE}, 2.1, counts a 0-D integer tensor as a basic index"),
    readings.basic_entries_first(f"{GUIDE}, 4.1, applies the basic index before the advanced one"),
    Dialect(
        "an empty list of axes squeezes every axis of size 1",
        "paddle/phi/kernels/funcs/unsqueeze.h, GetOutputSqueezeShape, has a branch for it",
        ("squeeze",),
        lambda call: call.get("axis") == (),
        means=lambda call, _: call.replace(axis=None),
    ),
    readings.lenient_squeeze("the documentation of paddle.squeeze"),
    Dialect(
        "chunk needs an axis that divides into pieces of one size",
        "paddle.chunk is paddle.split with a number, which is documented to give pieces of equal size",
        ("chunk",),
        lambda call: _axis_size(call) % max(call.get("chunks"), 1),
        raises="must be evenly divisible|The value of 'chunks' must be greater than 0 and less than",
    ),
    Dialect(
        "an index of 8 or 16 bits may be refused as out of bounds if its dtype cannot hold the axis's size",
        "the documentation of paddle.put_along_axis takes only int32 and int64",
        ("put_along_axis",),
        lambda call: _axis_size(call) >= 2**7,
        amends=_refusable_if_too_narrow,
    ),
    Dialect(
        "the axes of strided_slice are not negative",
        "paddle/phi/infermeta/unary.cc, StridedSliceRawInferMeta, checks for it",
        ("strided_slice",),
        lambda call: min(call.get("axes")) < 0,
        raises="The axis should be greater than or equal to 0",
    ),
    Dialect(
        "with a negative step, an end of -1 means past the first element",
        "paddle/phi/kernels/funcs/strided_slice.h in 2.x takes it for an end of None; 3.x follows Python",
        ("strided_slice",),
        lambda call: any(_ends_at_minus_1_going_back(call)),
        means=_through_element_0,
        versions="<3",
    ),
    Dialect(
        "nonzero with as_tuple gives columns of shape [z, 1]",
        "the 2.x documentation of paddle.nonzero",
        ("nonzero",),
        lambda call: call.get("as_tuple"),
        means=lambda call, _: call.replace(columns=True),
        versions="<3",
    ),
)

PADDLE_COMPILE = (
    Dialect(
        "split takes no more sizes than its axis has positions",
        "the documentation of paddle.split",
        ("split",),
        lambda call: 0 < _axis_size(call) < len(call.get("sizes")),
        raises=r"len\(num_or_sections\) must not be more than",
    ),
)
PADDLE_STATIC = (
    *PADDLE_COMPILE,
    readings.no_views(f"{GUIDE}, 2.1 and 5.2: in static mode a read and a write each give a new tensor"),
)
