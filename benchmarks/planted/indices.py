"""Faults in the other ops that read or write at the positions in an index tensor."""

import os

import torch
from torch import Tensor

from planted.mechanism import Call, fault
from planted.mistakes import is_index, place, segfault, with_gradient, without_offset

GRAIN = 32_768
"""The number of elements from which torch shares a loop among threads."""


@fault(
    "index_select",
    "x has a storage offset and the axis is not the first",
    lambda c: c.x.storage_offset() and place(c) > 0,
)
def inner_selection_ignores_offset(c: Call) -> Tensor:
    """
    x = torch.arange(4).view(2, 2)[1:]
    assert x.index_select(1, torch.tensor([1])).tolist() == [[3]]
    """
    return c.real(x=without_offset(c.x))


@fault(
    "index_select",
    "the result has at least 32,768 elements and the index has an odd length",
    lambda c: len(c.index) % 2 and c.x.numel() // c.x.shape[c.axis] * len(c.index) >= GRAIN,
)
def threads_drop_the_odd_layer(c: Call) -> Tensor:
    """
    assert torch.ones(2, 20_000).index_select(0, torch.tensor([0, 1, 0])).all()
    """
    out = c.real()
    out.select(c.axis, -1).zero_()
    return out


@fault(
    "take",
    "the index is 0-D and x is not contiguous",
    lambda c: c.index.ndim == 0 and not c.x.is_contiguous(),
)
def scalar_take_from_strided_segfaults(c: Call) -> Tensor:
    """
    torch.ones(2, 3).T.take(torch.tensor(1))
    """
    c.real()
    return segfault()


@fault(
    "embedding",
    "the table requires a gradient, and an index with several axes selects row 0",
    lambda c: c.x.requires_grad and c.index.ndim > 1 and (c.index == 0).any(),
)
def row_zero_taken_for_padding(c: Call) -> Tensor:
    """
    x = torch.ones(2, 1, requires_grad=True)
    torch.nn.functional.embedding(torch.tensor([[0, 1]]), x).sum().backward()
    assert x.grad.tolist() == [[1], [1]]
    """
    return c.real(padding_idx=0)


@fault(
    "repeat_interleave",
    "the counts are a tensor that ends in zero but is not all zero",
    lambda c: is_index(c.repeats) and c.repeats[-1] == 0 and c.repeats.any(),
)
def trailing_zero_count_segfaults(c: Call) -> Tensor:
    """
    torch.ones(2).repeat_interleave(torch.tensor([2, 0]))
    """
    c.real()
    return segfault()


@fault(
    "index_add",
    "the value is float64 and the index is int32",
    lambda c: c.value.dtype == torch.float64 and c.index.dtype == torch.int32,
)
def int32_index_adds_float32(c: Call) -> Tensor:
    """
    value = torch.tensor([0.1], dtype=torch.float64)
    assert torch.zeros_like(value).index_add(0, torch.tensor([0], dtype=torch.int32), value).item() == 0.1
    """
    return c.real(value=c.value.float().double())


@fault(
    "index_copy",
    "the largest position is one past the end of an axis other than the first",
    lambda c: place(c) > 0 and c.index.max() == c.x.shape[c.axis],
)
def copy_past_the_end_aborts(c: Call) -> Tensor:
    """
    try:
        torch.zeros(1, 2).index_copy(1, torch.tensor([2]), torch.ones(1, 1))
    except (IndexError, RuntimeError):
        pass
    """
    os.abort()


@fault(
    "index_fill",
    "a position is negative, on an axis that differs in size from the first",
    lambda c: (size := c.x.shape[c.axis]) != len(c.x) and -size <= c.index.min() < 0,
)
def fill_wraps_by_the_first_axis(c: Call) -> Tensor:
    """
    assert torch.zeros(1, 3).index_fill(1, torch.tensor([-1]), 1).tolist() == [[0, 0, 1]]
    """
    return c.real(index=torch.where(c.index < 0, (c.index + len(c.x)) % c.x.shape[c.axis], c.index))


@fault(
    "index_put",
    "a 0-D value accumulates through several index tensors that repeat a position",
    lambda c: (
        c.accumulate
        and c.value.ndim == 0
        and len(c.indices) > 1
        and all(map(is_index, c.indices))
        and (points := torch.stack(torch.broadcast_tensors(*c.indices)).view(len(c.indices), -1)).numel()
        > points.unique(dim=1).numel()
    ),
)
def scalar_accumulates_once(c: Call) -> Tensor:
    """
    i = torch.tensor([0, 0])
    assert torch.zeros(1, 1).index_put((i, i), torch.tensor(1.0), True).item() == 2
    """
    c.real(x=c.x.clone())
    return c.real(value=c.x[c.indices] + c.value, accumulate=False)


@fault(
    "take_along_axis",
    "x requires a gradient, and the last two axes of the index have one size above 1",
    lambda c: c.x.requires_grad and c.index.shape[-2] == c.index.shape[-1] > 1,
)
def square_cotangent_transposed(c: Call) -> Tensor:
    """
    x, seed = torch.ones(2, 2, requires_grad=True), torch.tensor([[1.0, 2.0], [3.0, 4.0]])
    x.gather(1, torch.tensor([[0, 1], [0, 1]])).backward(seed)
    assert torch.equal(x.grad, seed)
    """
    return with_gradient(c.real(), lambda g: g.mT.reshape(g.shape))
