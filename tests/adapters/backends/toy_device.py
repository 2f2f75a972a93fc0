"""Registers the torch device `toy`, as a vendor's module would. Its kernels are the CPU's, but for four:

- flip does nothing along a last axis that is given as -1;
- roll leaves its result on the CPU;
- take is not implemented;
- index_select with an index out of range fails every later call, as a device assert does.
"""

import os

import torch
from torch.utils._python_dispatch import return_and_correct_aliasing
from torch.utils._pytree import tree_map_only
from torch.utils.backend_registration import _setup_privateuseone_for_python_backend

_setup_privateuseone_for_python_backend("toy")
aten = torch.ops.aten
state = {}


def require_usable():
    if state.setdefault("process", os.getpid()) != os.getpid():
        raise RuntimeError("toy was initialised before the fork")
    if state.get("asserted"):
        raise RuntimeError("toy error: device-side assert triggered")


class Toy(torch.Tensor):
    __torch_function__ = torch._C._disabled_torch_function_impl

    def __new__(cls, host):
        require_usable()
        tensor = cls._make_wrapper_subclass(
            cls, host.shape, host.stride(), host.storage_offset(), dtype=host.dtype, device="toy:0"
        )
        tensor.host = host
        return tensor

    def numpy(self, force=False):
        return self.cpu().numpy(force=force) if force else super().numpy()

    @classmethod
    def __torch_dispatch__(cls, op, types, args=(), options=None):
        require_usable()
        options = options or {}
        inner, named = tree_map_only(Toy, lambda tensor: tensor.host, (args, options))
        leaves = "device" in named and torch.device(named["device"]).type == "cpu"
        named |= {"device": "cpu"} if "device" in named else {}
        if op is aten.flip.default and list(inner[1]) == [-1]:
            return Toy(inner[0].clone())
        if op is aten.take.default:
            raise NotImplementedError("Could not run 'aten::take' with arguments from the 'toy' backend.")
        try:
            result = op(*inner, **named)
        except (IndexError, RuntimeError) as error:
            state["asserted"] = op is aten.index_select.default and "index out of range" in str(error)
            require_usable()
            raise
        if leaves or op is aten.roll.default or (op is aten.copy_.default and not isinstance(args[0], Toy)):
            return result
        return return_and_correct_aliasing(op, args, options, tree_map_only(torch.Tensor, Toy, result))


@torch.library.impl("aten::empty_strided", "privateuseone")
def empty_strided(size, stride, dtype=None, **_):
    return Toy(torch.empty_strided(size, stride, dtype=dtype))


@torch.library.impl("aten::empty.memory_format", "privateuseone")
def empty(size, dtype=None, **_):
    return Toy(torch.empty(size, dtype=dtype))
