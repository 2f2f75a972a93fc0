"""The CUDA kernels without a GPU: NVRTC compiles them, and their source runs on the CPU."""

import re

import pytest
from cuda.bindings import nvrtc

from conform.kernels import device
from conform.large.remote import kernel_source
from tests.kernels import emulator
from tests.kernels.machines import Machines


class TestEmulated(Machines):
    @pytest.fixture
    def machine(self):
        return device.Device(
            emulator.cupy(emulator.library(source := kernel_source())), source, emulator.THREADS
        )


def test_every_kernel_compiles_for_hopper_and_keeps_to_its_registers():
    program = nvrtc.nvrtcCreateProgram(kernel_source().encode(), b"device.cu", 0, [], [])[1]
    for name in device.KERNELS:
        nvrtc.nvrtcAddNameExpression(program, name.encode())
    # With the options that CuPy adds.
    options = [
        *device.options(),
        "-arch=sm_90",
        "-ftz=true",
        "--device-as-default-execution-space",
        "--ptxas-options=-v",
    ]
    (status,) = nvrtc.nvrtcCompileProgram(program, len(options), [option.encode() for option in options])
    nvrtc.nvrtcGetProgramLog(program, log := b" " * nvrtc.nvrtcGetProgramLogSize(program)[1])
    assert status == nvrtc.nvrtcResult.NVRTC_SUCCESS, log.decode()
    assert b"warning" not in log, log.decode()
    assert re.findall(rb"(\d+) bytes stack frame", log) == [b"0"] * len(device.KERNELS), log.decode()


@pytest.mark.parametrize("size", [2, 3, 7, 1031, 2**31 - 1, 2**31, 2**32 + 1, 3**30])
def test_the_multiplication_that_stands_for_a_division_is_exact(size):
    walk = device.walk_of(0, ((size, 1),))
    magic, shift = int(walk["magic"][0, 0]), int(walk["shift"][0, 0])
    for n in (0, size - 1, size, 2**32 * size - 1, (2**63 - 1) // size * size - 1, 2**63 - 1):
        assert n >= 2**63 or n * magic >> 64 >> shift == n // size
