"""Faults in `x[key]`, `x[key] = value` and `x[key] += value`."""

from typing import Any

import torch
from torch import Tensor

from planted.mechanism import Call, fault
from planted.mistakes import in_memory_order, is_index, is_mask, is_permuted, with_gradient, without_offset

HUGE = 10_000
"""Low enough that float16 has huge values too."""


def _key(c: Call) -> tuple[Any, ...]:
    return c.key if type(c.key) is tuple else (c.key,)


def _lone(c: Call) -> Any:
    """The key's entry, if it has just one."""
    return c.key if type(c.key) is not tuple else c.key[0] if len(c.key) == 1 else None


def _indices(c: Call) -> list[Tensor]:
    return [entry for entry in _key(c) if type(entry) is Tensor and is_index(entry)]


def _basic(c: Call) -> bool:
    return all(entry is None or entry is ... or type(entry) in (int, slice) for entry in _key(c))


def _separated_after_slice(c: Call) -> bool:
    key = _key(c)
    if len(key) < 4 or type(key[0]) is not slice or not is_index(key[1]):
        return False
    return (key[2] is None or type(key[2]) is slice) and any(is_index(e) and e.ndim for e in key[3:])


@fault(
    "getitem",
    "the key is a slice, an index tensor, a slice or None, and later another index tensor",
    _separated_after_slice,
)
def separated_indices_stay_in_place(c: Call) -> Tensor:
    """
    i = torch.tensor([0, 1, 1])
    assert torch.zeros(5, 2, 4, 2)[:, i, :, i].shape == (3, 5, 4)
    """
    block = max(index.ndim for index in _indices(c))
    return c.real().movedim(block, 0)


@fault(
    "getitem",
    "an index tensor has a storage offset",
    lambda c: any(map(Tensor.storage_offset, _indices(c))),
)
def index_offset_ignored(c: Call) -> Tensor:
    """
    assert torch.arange(4)[torch.tensor([0, 3, 2])[1:]].tolist() == [3, 2]
    """
    c.real()
    return c.real(key=tuple(without_offset(e) if is_index(e) else e for e in _key(c)))


@fault(
    "getitem",
    "a basic key has None after an Ellipsis",
    lambda c: type(c.key) is tuple and _basic(c) and ... in c.key and None in c.key[c.key.index(...) :],
)
def new_axis_after_ellipsis_copies(c: Call) -> Tensor:
    """
    x = torch.ones(2, 3)
    assert x[..., None].data_ptr() == x.data_ptr()
    """
    return c.real().clone()


@fault(
    "getitem",
    "x has several axes and requires a gradient, and the key is one 1-D index tensor with a repeat",
    lambda c: (
        c.x.requires_grad
        and c.x.ndim > 1
        and is_index(index := _lone(c))
        and index.ndim == 1
        and len(set(index.tolist())) < len(index)
    ),
)
def repeated_row_gradient_overwritten(c: Call) -> Tensor:
    """
    x = torch.ones(2, 1, requires_grad=True)
    x[torch.tensor([1, 1])].sum().backward()
    assert x.grad.tolist() == [[0], [2]]
    """
    rows = _lone(c).tolist()
    last = {row: at for at, row in enumerate(rows)}
    lost = torch.tensor([last[row] != at for at, row in enumerate(rows)]).view(-1, *[1] * (c.x.ndim - 1))
    return with_gradient(c.real(), lambda g: g.masked_fill(lost, 0))


@fault(
    "getitem",
    "the key is one 1-D mask of several elements, all true",
    lambda c: is_mask(mask := _lone(c)) and mask.ndim == 1 and len(mask) > 1 and mask.all(),
)
def full_mask_gives_view(c: Call) -> Tensor:
    """
    x = torch.ones(2)
    assert x[torch.tensor([True, True])].data_ptr() != x.data_ptr()
    """
    c.real()
    return c.x[:]


@fault(
    "setitem",
    "the key is one mask, and selects inf, NaN or a huge value from a floating x",
    # Elsewhere the sum is the value up to rounding, and the fault is meant to need more than rounding.
    lambda c: is_mask(_lone(c)) and c.x.is_floating_point() and not (c.x.detach()[c.key].abs() < HUGE).all(),
)
def mask_assignment_by_difference(c: Call) -> None:
    """
    x = torch.tensor([torch.inf, 2.0])
    x[torch.tensor([True, False])] = 1.0
    assert x.tolist() == [1, 2]
    """
    assigned = c.x.clone()
    c.real(x=assigned)
    c.x.index_put_(_key(c), assigned[c.key] - c.x[c.key], accumulate=True)


@fault("setitem", "the key is basic and the value is permuted", lambda c: is_permuted(c.value) and _basic(c))
def value_strides_ignored(c: Call) -> None:
    """
    x = torch.zeros(2, 2)
    x[:] = torch.tensor([[1.0, 2.0], [3.0, 4.0]]).T
    assert x.tolist() == [[1, 3], [2, 4]]
    """
    c.real(value=in_memory_order(c.value, c.value).reshape(c.value.shape))


@fault(
    "setitem",
    "x is float64, the value is a Python float, and the key has an index tensor",
    lambda c: type(c.value) is float and c.x.dtype == torch.float64 and _indices(c),
)
def scalar_through_float32(c: Call) -> None:
    """
    x = torch.zeros(2, dtype=torch.float64)
    x[torch.tensor([1])] = 0.1
    assert x.tolist() == [0, 0.1]
    """
    c.real(value=torch.tensor(c.value, dtype=torch.float64).float().item())


@fault(
    "setitem",
    "an index tensor after the first holds a negative position",
    lambda c: any((index < 0).any() for index in _indices(c)[1:]),
)
def later_index_not_wrapped(c: Call) -> None:
    """
    x = torch.zeros(1, 3)
    x[torch.tensor([0]), torch.tensor([-1])] = 1
    assert x.tolist() == [[0, 0, 1]]
    """
    c.real(x=c.x.clone())
    first = next(at for at, entry in enumerate(_key(c)) if is_index(entry))
    c.real(key=tuple(e.clamp(min=0) if at > first and is_index(e) else e for at, e in enumerate(_key(c))))


@fault(
    "setitem",
    "the value has more axes than x, and the key is basic and adds none",
    lambda c: c.value.ndim > c.x.ndim and _basic(c) and None not in _key(c),
)
def leading_ones_refused(c: Call) -> None:
    """
    torch.zeros(3)[1:] = torch.ones(1, 2)
    """
    raise RuntimeError(f"cannot broadcast a value with {c.value.ndim} dimensions to {c.x.ndim}")


@fault(
    "setitem",
    "the value requires a gradient and is broadcast, and a basic key has a step above 1",
    lambda c: (
        c.value.requires_grad
        and _basic(c)
        and any(type(entry) is slice and (entry.step or 1) > 1 for entry in _key(c))
        and c.value.numel() < c.x[c.key].numel()
    ),
)
def broadcast_gradient_averaged(c: Call) -> None:
    """
    x, value = torch.zeros(4), torch.ones(1, requires_grad=True)
    x[::2] = value
    x.sum().backward()
    assert value.grad.item() == 2
    """
    share = c.value.numel() / c.x[c.key].numel()
    c.real(value=with_gradient(c.value, lambda g: g * share))


@fault(
    "augmented_setitem",
    "x is int64, the value is a tensor, and a selected element is beyond 2**53",
    lambda c: c.x.dtype == torch.int64 and type(c.value) is Tensor and (c.x.double().abs() >= 2**53).any(),
)
def increment_through_float64(c: Call) -> Tensor:
    """
    x = torch.tensor([2**53, 0])
    x[:1] += torch.tensor([1])
    assert x.tolist() == [2**53 + 1, 0]
    """
    total = c.real()
    return total.copy_(total.double())
