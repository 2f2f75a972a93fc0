"""A stand-in for CuPy whose arrays are NumPy's, and whose kernels are device.cu compiled for the CPU."""

import ctypes
import subprocess
import sys
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import numpy as np

from conform.kernels import device

THREADS = 64
"""Two warps to a block: few enough that small tests span many blocks."""
GUARD = 64
POISON = 0xA5


_FOLDER = TemporaryDirectory()


@cache
def library(source):
    """The path of the compiled source. Undefined behaviour, such as a misaligned access, ends the process."""
    launchers = [
        f'extern "C" int launch{number}(unsigned blocks, void** arguments, int* sizes) '
        f"{{ return emulator::launch({name}, blocks, arguments, sizes); }}"
        for number, name in enumerate(device.KERNELS)
    ]
    path = f"{_FOLDER.name}/{hash(source)}.so"
    command = ["g++", "-xc++", "-", "-std=c++20", "-shared", "-fPIC", "-pthread", "-ffp-contract=off"]
    command += [
        "-fsanitize=alignment,bounds,shift,signed-integer-overflow",
        "-fsanitize-undefined-trap-on-error",
    ]
    command += [option for option in device.options(THREADS) if option.startswith("-D")]
    command += ["-include", Path(__file__).with_suffix(".hpp"), "-o", path]
    subprocess.run(command, input="\n".join([source, *launchers]), text=True, check=True)
    return path


class Emulated(np.ndarray):
    """An array on the emulated device. As with CuPy, a kernel takes no other array as a pointer."""


def _guards(array):
    while isinstance(array.base, np.ndarray):
        array = array.base
    return array[:GUARD].tobytes() + array[-GUARD:].tobytes() if isinstance(array, _Guarded) else b""


class _Guarded(np.ndarray):
    pass


def empty(size, dtype):
    """Poisoned, so that an element that is never written shows, and with guards that must stay so."""
    memory = _Guarded(size * np.dtype(dtype).itemsize + 2 * GUARD, np.uint8)
    memory.fill(POISON)
    return memory[GUARD:-GUARD].view(dtype).view(Emulated)


def asarray(array):
    copy = empty(array.size, array.dtype)
    copy[...] = array
    return copy


def _kernel(launch):
    sizes = (ctypes.c_int * 16)()
    parameters = sizes[: launch(0, None, sizes)]

    def kernel(grid, block, arguments):
        arrays = [each for each in arguments if isinstance(each, Emulated)]
        held = [
            np.array(each.ctypes.data, np.uintp) if isinstance(each, Emulated) else np.array(each)
            for each in arguments
        ]
        assert [each.nbytes for each in held] == parameters
        assert all(each.size == 1 for each in held)
        assert block == (THREADS,)
        launch(grid[0], (ctypes.c_void_p * len(held))(*[each.ctypes.data for each in held]), None)
        assert not any(_guards(array).strip(bytes([POISON])) for array in arrays), "a write is out of bounds"

    return kernel


def cupy(path):
    """The part of CuPy that the kernels' launches use, over a compiled `library`."""
    launchers = ctypes.CDLL(path)

    def module(code, options, name_expressions):
        assert f"-DTHREADS={THREADS}" in options
        kernels = {
            name: _kernel(launchers[f"launch{device.KERNELS.index(name)}"]) for name in name_expressions
        }
        return SimpleNamespace(get_function=kernels.get)

    return SimpleNamespace(
        RawModule=module,
        empty=empty,
        asarray=asarray,
        zeros=lambda size, dtype: np.zeros(size, dtype).view(Emulated),
        asnumpy=np.array,
        argsort=np.argsort,
        from_dlpack=lambda tensor: np.from_dlpack(tensor).view(Emulated),
        get_default_memory_pool=lambda: SimpleNamespace(free_all_blocks=lambda: None),
        cuda=SimpleNamespace(
            Device=lambda number: SimpleNamespace(use=lambda: None),
            runtime=SimpleNamespace(deviceSynchronize=lambda: None, memGetInfo=lambda: (2**35, 2**35)),
        ),
    )


def impersonate(path):
    """In a worker, be the CuPy that the large tier imports."""
    sys.modules["cupy"] = cupy(path)
    device.Device.__init__.__defaults__ = (THREADS,)
