"""Faults in ops that add, drop, cut or reorder whole axes."""

import torch
from torch import Tensor

from planted.mechanism import Call, fault
from planted.mistakes import int32, place

LANES = 8


def _listed(ns: int | list[int]) -> list[int]:
    return [ns] if isinstance(ns, int) else list(ns)


def _places(c: Call) -> list[int]:
    return [range(c.x.ndim)[axis] for axis in _listed(c.axis)]


@fault(
    "squeeze",
    "no axis is given, and x has several axes, all of size 1",
    lambda c: c.axis is None and c.x.ndim > 1 and c.x.numel() == 1,
)
def squeeze_keeps_one_axis(c: Call) -> Tensor:
    """
    assert torch.ones(1, 1).squeeze().shape == ()
    """
    return c.real().unsqueeze_(0) if c.entry.in_place else c.real().unsqueeze(0)


@fault(
    "unsqueeze",
    "x has at least three axes and the axis is negative, but neither end",
    lambda c: c.x.ndim >= 3 and -c.x.ndim <= c.axis < -1,
)
def new_axis_wrapped_by_old_rank(c: Call) -> Tensor:
    """
    assert torch.ones(2, 3, 4).unsqueeze(-2).shape == (2, 3, 1, 4)
    """
    return c.real(axis=c.axis + c.x.ndim)


@fault("unbind", "the axis is the last of at least three", lambda c: place(c) == c.x.ndim - 1 >= 2)
def innermost_layers_copied(c: Call) -> tuple[Tensor, ...]:
    """
    x = torch.ones(2, 2, 2)
    assert x.unbind(2)[0].data_ptr() == x.data_ptr()
    """
    return tuple(layer.clone() for layer in c.real())


@fault("split", "the last size is zero and another is not", lambda c: c.sizes[-1] == 0 and any(c.sizes))
def trailing_empty_piece_dropped(c: Call) -> tuple[Tensor, ...]:
    """
    assert len(torch.ones(2).split([2, 0], 0)) == 2
    """
    return c.real()[:-1]


@fault(
    "chunk",
    "the axis is negative, and longer than the number of chunks, which does not divide it",
    lambda c: c.axis < 0 and 0 < c.chunks < c.x.shape[c.axis] and c.x.shape[c.axis] % c.chunks,
)
def chunks_balanced(c: Call) -> tuple[Tensor, ...]:
    """
    assert [len(piece) for piece in torch.ones(7).chunk(3, -1)] == [3, 3, 1]
    """
    return c.x.tensor_split(c.chunks, c.axis)


@fault(
    "flip",
    "the last axis is flipped, is longer than 8 and no multiple of it, and elements have 4 bytes",
    lambda c: (
        c.x.shape[-1] > LANES and c.x.shape[-1] % LANES and c.x.itemsize == 4 and c.x.ndim - 1 in _places(c)
    ),
)
def vector_tail_not_reversed(c: Call) -> Tensor:
    """
    assert torch.arange(10.0).flip([0]).tolist() == list(range(9, -1, -1))
    """
    out, tail = c.real(), c.x.shape[-1] % LANES
    return torch.cat([out[..., :-tail], out.flip(-1)[..., -tail:]], -1)


@fault("roll", "a shift does not fit 32 bits", lambda c: any(int32(by) != by for by in _listed(c.shift)))
def shift_truncated(c: Call) -> Tensor:
    """
    assert torch.arange(3).roll(2**32, 0).tolist() == [2, 0, 1]
    """
    return c.real(shift=[int32(by) for by in _listed(c.shift)])


@fault("roll", "an axis is listed twice", lambda c: len(set(_places(c))) < len(c.axis) == len(c.shift))
def repeated_axis_keeps_last_shift(c: Call) -> Tensor:
    """
    assert torch.arange(3).roll([1, 1], [0, 0]).tolist() == [1, 2, 0]
    """
    shifts = dict(zip(_places(c), c.shift))
    return c.real(shift=list(shifts.values()), axis=list(shifts))
