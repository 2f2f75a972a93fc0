"""The ways in which kernels go wrong, and the properties of arguments that provoke them."""

import ctypes
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.autograd import forward_ad

from planted.mechanism import Call, real_torch


def place(call: Call) -> int:
    """The call's axis counted from the front. Raises if x has no such axis."""
    return range(call.x.ndim)[call.axis]


def is_index(entry: object) -> bool:
    return isinstance(entry, Tensor) and entry.dtype in (torch.int32, torch.int64)


def is_mask(entry: object) -> bool:
    return isinstance(entry, Tensor) and entry.dtype == torch.bool


def _by_stride(t: Tensor) -> list[int]:
    return sorted(range(t.ndim), key=lambda axis: -t.stride(axis))


def is_permuted(t: Tensor) -> bool:
    return not t.is_contiguous() and t.permute(_by_stride(t)).is_contiguous()


def is_expanded(t: Tensor) -> bool:
    return t.numel() > 0 and any(size > 1 and not stride for size, stride in zip(t.shape, t.stride()))


def tangent(t: Tensor) -> Tensor | None:
    return forward_ad.unpack_dual(t).tangent


def in_memory_order(t: Tensor, like: Tensor) -> Tensor:
    """`t` with its axes in the order in which those of `like` lie in memory."""
    return t.permute(_by_stride(like))


def without_offset(t: Tensor) -> Tensor:
    return t.as_strided(t.shape, t.stride(), 0)


def int32(n: int) -> int:
    return ctypes.c_int32(n).value


def with_gradient(t: Tensor, change: Callable[[Tensor], Tensor]) -> Tensor:
    """A view of `t` that changes the gradient on its way back."""

    def hook(gradient: Tensor | None) -> Tensor | None:
        with real_torch():
            return None if gradient is None else change(gradient)

    view = t.view_as(t)
    if view.requires_grad:
        view.register_hook(hook)
    return view


def with_tangent(t: Tensor, wrong: Tensor) -> Tensor:
    return forward_ad.make_dual(forward_ad.unpack_dual(t).primal.clone(), wrong)


def segfault() -> Any:
    return ctypes.string_at(0)
