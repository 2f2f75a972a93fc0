"""Faults in ops that read or replace a strided window of `x`."""

import torch
from torch import Tensor

from planted.mechanism import Call, fault
from planted.mistakes import int32, place, tangent, with_gradient, with_tangent


def _span(c: Call) -> range:
    """The positions from the start of a slice to its end, whatever the step."""
    return range(c.x.shape[c.axis])[c.start : c.end]


@fault(
    "slice", "the step is 1 and the end does not fit 32 bits", lambda c: c.step == 1 and int32(c.end) != c.end
)
def end_truncated(c: Call) -> Tensor:
    """
    assert len(torch.ops.aten.slice(torch.ones(3), 0, 0, 2**63 - 1, 1)) == 3
    """
    return c.real(end=int32(c.end))


@fault(
    "strided_slice",
    "the step is above 2, and is shorter than the span and does not divide it",
    lambda c: 2 < c.step < len(_span(c)) and len(_span(c)) % c.step,
)
def count_rounded_down(c: Call) -> Tensor:
    """
    assert torch.ops.aten.slice(torch.arange(4), 0, 0, 4, 3).tolist() == [0, 3]
    """
    return c.real(end=_span(c).stop - len(_span(c)) % c.step)


@fault(
    "slice_scatter",
    "x requires a gradient, the step is above 1, and the span has several positions",
    lambda c: c.x.requires_grad and c.step > 1 and len(_span(c)) > 1,
)
def gradient_cleared_between_steps(c: Call) -> Tensor:
    """
    x = torch.ones(3, requires_grad=True)
    x.slice_scatter(torch.ones(2), 0, 0, 3, 2).sum().backward()
    assert x.grad.tolist() == [0, 1, 0]
    """
    span = torch.tensor(_span(c))
    return c.real(x=with_gradient(c.x, lambda g: g.index_fill(c.axis, span, 0)))


@fault(
    "narrow",
    "the start and the length each fit the axis, but together run past its end",
    lambda c: 0 < c.start < (size := c.x.shape[c.axis]) and size - c.start < c.length <= size,
)
def overrun_clamped(c: Call) -> Tensor:
    """
    try:
        torch.ones(3).narrow(0, 2, 2)
    except RuntimeError:
        pass
    else:
        raise AssertionError("the window ran past the end")
    """
    return c.real(length=c.x.shape[c.axis] - c.start)


@fault(
    "select",
    "the position is minus the size of an axis of several elements",
    lambda c: -c.position == c.x.shape[c.axis] > 1,
)
def most_negative_position_refused(c: Call) -> Tensor:
    """
    torch.ones(3).select(0, -3)
    """
    raise IndexError(f"select(): index {c.position} out of range for tensor of size {list(c.x.shape)}")


@fault(
    "select_scatter",
    "the value has a tangent and the position is negative",
    lambda c: c.position < 0 and tangent(c.value) is not None,
)
def negative_position_drops_tangent(c: Call) -> Tensor:
    """
    ad = torch.autograd.forward_ad
    with ad.dual_level():
        out = torch.zeros(2, 1).select_scatter(ad.make_dual(torch.ones(1), torch.ones(1)), 0, -1)
        assert ad.unpack_dual(out).tangent.tolist() == [[0], [1]]
    """
    return c.real(value=with_tangent(c.value, torch.zeros_like(tangent(c.value))))


@fault(
    "diagonal",
    "the offset is negative and axis1 comes after axis2",
    lambda c: c.offset < 0 and range(c.x.ndim)[c.axis1] > range(c.x.ndim)[c.axis2],
)
def axes_sorted_but_offset_kept(c: Call) -> Tensor:
    """
    assert torch.arange(4).view(2, 2).diagonal(-1, 1, 0).tolist() == [1]
    """
    return c.real(axis1=c.axis2, axis2=c.axis1)


@fault(
    "diagonal_scatter",
    "the offset is positive, and x is contiguous with more than two axes",
    lambda c: c.offset > 0 and c.x.ndim > 2 and c.x.is_contiguous(),
)
def diagonal_written_into_input(c: Call) -> Tensor:
    """
    x = torch.zeros(1, 2, 2)
    x.diagonal_scatter(torch.ones(1, 1), 1, 1, 2)
    assert not x.any()
    """
    out = c.real()
    c.x.data.copy_(out.data)
    return out


@fault(
    "unfold",
    "x requires a gradient, and windows overlap with a step above 1",
    lambda c: c.x.requires_grad and 1 < c.step < c.size <= c.x.shape[c.axis] - c.step,
)
def overlap_gradient_overwritten(c: Call) -> Tensor:
    """
    x = torch.ones(5, requires_grad=True)
    x.unfold(0, 3, 2).sum().backward()
    assert x.grad.tolist() == [1, 1, 2, 1, 1]
    """
    out = c.real()
    overwritten = torch.zeros(out.shape, dtype=torch.bool)
    overwritten.movedim(place(c), 0)[:-1, ..., c.step :] = True
    return with_gradient(out, lambda g: g.masked_fill(overwritten, 0))
