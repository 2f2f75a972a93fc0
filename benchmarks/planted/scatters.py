"""Faults in put_along_axis: torch's scatter, scatter_add and scatter_reduce."""

import os

import torch
from torch import Tensor

from planted.mechanism import Call, fault
from planted.mistakes import place, tangent, with_tangent


def _reduction(c: Call) -> str:
    if c.entry.attribute.startswith("scatter_add"):
        return "sum"
    return {None: "assign", "add": "sum", "multiply": "prod"}.get(c.reduce, c.reduce)


def _same_as_next(index: Tensor) -> Tensor:
    return index[..., :-1] == index[..., 1:]


@fault(
    "put_along_axis",
    "a sum of a tensor runs along the last of several axes, and neighbours in the index are equal",
    lambda c: (
        _reduction(c) == "sum"
        and c.value.shape == c.index.shape
        and place(c) == c.x.ndim - 1 > 0
        and _same_as_next(c.index).any()
    ),
)
def neighbouring_duplicate_lost(c: Call) -> Tensor:
    """
    out = torch.zeros(1, 2).scatter_add(1, torch.tensor([[1, 1]]), torch.tensor([[1.0, 2.0]]))
    assert out.tolist() == [[0, 3]]
    """
    return c.real(value=c.value.masked_fill(torch.nn.functional.pad(_same_as_next(c.index), (0, 1)), 0))


@fault(
    "put_along_axis",
    "the reduction is max and the value holds NaN",
    lambda c: c.reduce == "amax" and c.value.is_floating_point() and c.value.isnan().any(),
)
def max_skips_nan(c: Call) -> Tensor:
    """
    assert torch.ones(1).scatter_reduce(0, torch.tensor([0]), torch.tensor([torch.nan]), "amax").isnan()
    """
    return c.real(value=c.value.masked_fill(c.value.isnan(), -torch.inf))


@fault(
    "put_along_axis",
    "the reduction is a product without self, and x holds integers",
    lambda c: (
        c.reduce == "prod" and c.include_self is False and not (c.x.is_floating_point() or c.x.is_complex())
    ),
)
def integer_product_keeps_self(c: Call) -> Tensor:
    """
    x, index = torch.tensor([2]), torch.tensor([0])
    assert x.scatter_reduce(0, index, torch.tensor([3]), "prod", include_self=False).item() == 3
    """
    return c.real(include_self=True)


@fault(
    "put_along_axis",
    "an assigned value is larger than the index on an axis other than the first",
    lambda c: (
        _reduction(c) == "assign"
        and c.value.shape[1:] != c.index.shape[1:]
        and all(n >= m for n, m in zip(c.value.shape, c.index.shape, strict=True))
    ),
)
def larger_value_read_with_index_strides(c: Call) -> Tensor:
    """
    out = torch.zeros(2, 1).scatter(1, torch.tensor([[0], [0]]), torch.tensor([[1.0, 2.0], [3.0, 4.0]]))
    assert out.tolist() == [[1], [3]]
    """
    return c.real(value=c.value.flatten()[: c.index.numel()].view(c.index.shape))


@fault(
    "put_along_axis",
    "x has a tangent and a Python scalar is assigned",
    lambda c: _reduction(c) == "assign" and not isinstance(c.value, Tensor) and tangent(c.x) is not None,
)
def overwritten_tangent_survives(c: Call) -> Tensor:
    """
    ad = torch.autograd.forward_ad
    with ad.dual_level():
        out = ad.make_dual(torch.ones(2), torch.ones(2)).scatter(0, torch.tensor([1]), 5.0)
        assert ad.unpack_dual(out).tangent.tolist() == [1, 0]
    """
    return with_tangent(c.real(x=c.x.clone()), tangent(c.x).clone())


@fault(
    "put_along_axis",
    "the reduction is mean, and the index is empty while x is not",
    lambda c: c.reduce == "mean" and not c.index.numel() and c.x.numel(),
)
def mean_of_nothing_aborts(c: Call) -> Tensor:
    """
    torch.ones(2).scatter_reduce(0, torch.zeros(0, dtype=torch.int64), torch.ones(0), "mean")
    """
    c.real()
    os.abort()
