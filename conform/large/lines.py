"""A large case as a target's source. Its tensors are calls of `tiled` and `spaced`, not arrays."""

from copy import copy

import numpy as np

from conform.adapters import Adapter
from conform.adapters.script import THREADS, Script, Unspellable
from conform.case import Case
from conform.dtypes import Array
from conform.large.symbolic import Symbolic

TILED = """def tiled(pattern, shape, dtype):
    size = int(np.prod(shape))
    return np.tile(np.array(pattern, dtype), size // len(pattern) + 1)[:size].reshape(shape)
"""
SPACED = """def spaced(pattern, shape, dtype, pitch):
    base = np.zeros((*shape, pitch), dtype)
    base[..., 0] = tiled(pattern, shape, dtype)
    return base
"""
"""As a repro defines them. A worker has its machine's kernels under these names."""


def on_device(adapter: Adapter) -> bool:
    return adapter.device != "cpu"


def script_of(adapter: Adapter, case: Symbolic, resident: bool = False) -> Script:
    """Raises Unspellable if the target cannot write the case.

    If `resident`, the arrays are made on the target's device, and handed over without a copy.
    """
    layout = case.layout
    if layout.name and not (adapter.strides_of and (layout.pitch or adapter.expand)):
        raise Unspellable("no such view")
    tensor = (
        f"{{name}} = __import__({adapter.module!r}).from_dlpack({{array}})" if resident else adapter.tensor
    )

    def binding(name: str, _: Array) -> str:
        shape, dtype, view = case.stored(name), case.dtype(name), []
        arguments = f"{case.patterns[name].source}, {shape}, {dtype!r}"
        array = f"tiled({arguments})"
        if name == layout.name and layout.pitch:
            array, shape = f"spaced({arguments}, {layout.pitch})", (*shape, layout.pitch)
            view = [f"{name} = {name}[..., 0]"]
        elif name == layout.name:
            view = [f"{name} = {adapter.expand.format(t=name, shape=list(case.shapes[name]))}"]
        return "\n".join([tensor.format(name=name, array=array, shape=list(shape), dtype=dtype), *view])

    # Script sees a tensor's lines as the array that they stand for.
    binder = copy(adapter)
    binder.tensor = "{array}"
    arrays = {name: _stand_in(case, name) for name in case.shapes}
    script = Script(binder, Case(case.call, case.variant), arrays, case.listed, len(case.nodes), binding)
    if script.in_place and layout.stored:
        raise Unspellable("no such view")
    return script


def _stand_in(case: Symbolic, name: str) -> Array:
    """The elements of a Python operand. Of a tensor, only the shape and dtype."""
    shape, dtype = case.shapes[name], case.dtype(name)
    if name in case.operands and case.operands[name].python:
        return np.resize(case.patterns[name].values, shape).astype(dtype)
    return np.broadcast_to(np.zeros((), dtype), shape)


def opening(script: Script) -> list[str]:
    """The lines up to the call. Threads are always on, so that a small twin runs as its large case does."""
    threads = script.adapter.threads
    return [*[threads.format(count=THREADS)] * bool(threads), *script.build]


def sources(script: Script, case: Symbolic, phase: str) -> list[str]:
    """The expression for each tensor that a phase gives."""
    if phase == "backward":
        return script.derivatives
    return [f"out[{place}]" for place in range(len(case.outputs))] if case.listed else script.outputs
