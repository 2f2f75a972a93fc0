"""Where each op enters torch, and what its arguments are called."""

from collections.abc import Iterator
from typing import NamedTuple

import torch


class Entry(NamedTuple):
    op: str
    owner: object
    attribute: str
    parameters: tuple[str, ...]
    in_place: bool = False


def _forms(op: str, kinds: str, parameters: str, name: str = "") -> Iterator[Entry]:
    """The function (F), method (M) and in-place method (I) of one name."""
    for kind in kinds:
        owner = torch if kind == "F" else torch.Tensor
        yield Entry(op, owner, (name or op) + "_" * (kind == "I"), tuple(parameters.split()), kind == "I")


_PUT = "x axis index value"
_SLICE = ("x", "axis", "start", "end", "step")

ENTRIES = (
    *_forms("getitem", "M", "x key", "__getitem__"),
    *_forms("setitem", "M", "x key value", "__setitem__"),
    # The middle step of `x[key] += value`, so its x is what the key selected.
    *_forms("augmented_setitem", "M", "x value", "__iadd__"),
    *_forms("chunk", "FM", "x chunks axis"),
    *_forms("diagonal", "FM", "x offset axis1 axis2"),
    *_forms("diagonal_scatter", "FM", "x value offset axis1 axis2"),
    Entry("embedding", torch.nn.functional, "embedding", ("index", "x")),
    *_forms("flip", "FM", "x axis"),
    *_forms("index_add", "FMI", _PUT),
    *_forms("index_copy", "FMI", _PUT),
    *_forms("index_fill", "FMI", _PUT),
    *_forms("index_put", "FMI", "x indices value accumulate"),
    *_forms("index_select", "FM", "x axis index"),
    *_forms("masked_fill", "FMI", "x mask value"),
    *_forms("masked_scatter", "FMI", "x mask value"),
    *_forms("masked_select", "FM", "x mask"),
    *_forms("narrow", "FM", "x axis start length"),
    *_forms("nonzero", "FM", "x as_tuple"),
    *_forms("nonzero", "F", "x", "argwhere"),
    *_forms("put_along_axis", "FMI", f"{_PUT} reduce", "scatter"),
    *_forms("put_along_axis", "FMI", _PUT, "scatter_add"),
    *_forms("put_along_axis", "FMI", f"{_PUT} reduce include_self", "scatter_reduce"),
    *_forms("repeat_interleave", "FM", "x repeats axis"),
    *_forms("roll", "FM", "x shift axis"),
    *_forms("select", "FM", "x axis position"),
    *_forms("select_scatter", "FM", "x value axis position"),
    *_forms("slice_scatter", "FM", "x value axis start end step"),
    # torch looks its overloads up on the packet, so the packet stays and only its callable is wrapped.
    Entry("slice", torch.ops.aten.slice, "_op", _SLICE),
    Entry("strided_slice", torch.ops.aten.slice, "_op", _SLICE),
    *_forms("split", "FM", "x sizes axis"),
    *_forms("squeeze", "FMI", "x axis"),
    *_forms("take", "FM", "x index"),
    *_forms("take_along_axis", "FM", "x axis index", "gather"),
    *_forms("take_along_axis", "FM", "x index axis", "take_along_dim"),
    *_forms("unbind", "FM", "x axis"),
    *_forms("unfold", "M", "x axis size step"),
    *_forms("unsqueeze", "FMI", "x axis"),
    *_forms("where", "F", "mask x other"),
    *_forms("where", "M", "x mask other"),
)
