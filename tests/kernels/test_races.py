"""The GPU benchmark, rehearsed on the CPU with the emulated kernels, and with NumPy in CuPy's place."""

import numpy as np
import pytest
import torch

from benchmarks.gpu_kernels import Track
from conform.kernels.device import Device
from conform.large.remote import kernel_source
from tests.kernels import emulator


@pytest.mark.parametrize(("dtype", "races"), [(torch.float32, 20), (torch.complex128, 9)])
def test_the_rivals_in_each_race_give_one_result(dtype, races):
    device = Device(emulator.cupy(emulator.library(kernel_source())), kernel_source(), emulator.THREADS)
    track = Track(device, np, "cpu", 2**12, dtype)
    assert [line.endswith("%") for line in track.table(repeats=1)] == [False] * 2 + [True] * races
