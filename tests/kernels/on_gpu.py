"""The CUDA kernels on a GPU. pytest collects this file only when it is named, as benchmarks/gpu.py does."""

import cupy
import numpy as np
import pytest

from conform.kernels.device import Device
from conform.kernels.steps import Route
from conform.large.remote import kernel_source
from tests.kernels.machines import Machines


@pytest.fixture(scope="module")
def machine():
    # Without the pool, each buffer is an allocation of its own, whose bounds compute-sanitizer knows.
    with cupy.cuda.using_allocator(None):
        yield Device(cupy, kernel_source())


class TestFewCases(Machines):
    """Few enough for compute-sanitizer."""

    most = 10_000


class TestManyCases(Machines):
    cases = 300
    most = 150_000


def test_one_pass_selects_from_more_than_32_bits_of_elements(machine):
    rounds, pattern = 2**32 // 7 + 1000, np.array([1, 0, 1, 1, 0, 0, 1], bool)
    values = np.arange(7 * 31, dtype=np.uint8)
    route = Route(0, (), 4 * rounds, mask=machine.tiled(pattern, 7 * rounds), over=((7 * rounds, 1),))
    taken = machine.take(machine.tiled(values, 7 * rounds), route)
    expected = machine.tiled(values[np.tile(pattern, 31)], 4 * rounds)
    assert machine.differences(expected, taken) == (0, 0)
    taken[2**31 + 5 :] += 1
    assert machine.differences(expected, taken) == (4 * rounds - 2**31 - 5, 2**31 + 5)
