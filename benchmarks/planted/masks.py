"""Faults in ops that select by a mask."""

import torch
from torch import Tensor

from planted.mechanism import Call, fault
from planted.mistakes import in_memory_order, is_expanded, is_permuted


@fault(
    "masked_select",
    "x is permuted and the mask has its shape",
    lambda c: is_permuted(c.x) and c.mask.shape == c.x.shape,
)
def selection_in_memory_order(c: Call) -> Tensor:
    """
    x = torch.arange(4).view(2, 2).T
    assert x.masked_select(x >= 0).tolist() == [0, 2, 1, 3]
    """
    return c.real(x=in_memory_order(c.x, c.x), mask=in_memory_order(c.mask, c.x))


@fault("masked_select", "x has stride 0 on an axis of several elements", lambda c: is_expanded(c.x))
def stride_zero_read_once(c: Call) -> Tensor:
    """
    assert torch.ones(1).expand(2).masked_select(torch.tensor([True, True])).tolist() == [1, 1]
    """
    stored = tuple(slice(None if stride else 1) for stride in c.x.stride())
    read = c.x.new_zeros(c.x.shape)
    read[stored] = c.x[stored]
    return c.real(x=read)


@fault(
    "masked_fill",
    "masked_fill_ only: x is not contiguous",
    lambda c: c.entry.in_place and not c.x.is_contiguous() and not is_expanded(c.x),
)
def fill_lands_in_a_temporary(c: Call) -> Tensor:
    """
    x = torch.zeros(4)[::2]
    x.masked_fill_(torch.tensor([True, False]), 1)
    assert x.tolist() == [1, 0]
    """
    c.real(x=c.x.contiguous())
    return c.x


@fault(
    "masked_scatter",
    "the mask is broadcast, and the value has enough elements only for the mask as given",
    lambda c: c.mask.numel() < c.x.numel() and c.mask.sum() <= c.value.numel() < c.mask.expand_as(c.x).sum(),
)
def count_checked_before_broadcast(c: Call) -> Tensor:
    """
    try:
        torch.zeros(2, 2).masked_scatter(torch.tensor([True, False]), torch.ones(1))
    except RuntimeError:
        pass
    else:
        raise AssertionError("one element filled two places")
    """
    return c.real(value=torch.cat([c.value.flatten(), c.value.new_zeros(c.x.numel())]))


@fault(
    "where",
    "x is float16 or bfloat16 and other is a Python float",
    lambda c: type(c.other) is float and c.x.dtype in (torch.float16, torch.bfloat16),
)
def scalar_promotes_half(c: Call) -> Tensor:
    """
    assert torch.where(torch.tensor([True]), torch.ones(1).half(), 2.0).dtype == torch.float16
    """
    return c.real().float()


def _subnormal(x: Tensor) -> Tensor:
    return (x != 0) & (x.abs() < torch.finfo(x.dtype).tiny)


@fault(
    "nonzero",
    "x is float32 and holds a subnormal",
    lambda c: c.x.dtype == torch.float32 and _subnormal(c.x).any(),
)
def subnormals_flushed(c: Call) -> Tensor | tuple[Tensor, ...]:
    """
    assert torch.tensor([0, 1e-40]).nonzero().tolist() == [[1]]
    """
    return c.real(x=c.x.masked_fill(_subnormal(c.x), 0))


@fault(
    "nonzero",
    "argwhere only: x has elements and all are zero",
    lambda c: c.entry.attribute == "argwhere" and c.x.numel() and not c.x.count_nonzero(),
)
def no_coordinates_are_int32(c: Call) -> Tensor:
    """
    assert torch.argwhere(torch.zeros(2)).dtype == torch.int64
    """
    return c.real().int()
