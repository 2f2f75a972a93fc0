"""The large tier on a GPU. pytest collects this file only when it is named, as benchmarks/gpu.py does."""

import pytest

from conform.adapters.cupy import CuPy
from tests.large.overflows import WRAPS, searched, with_flip


def test_a_32_bit_offset_is_caught_on_the_device(checker_of):
    (finding,) = searched([checker_of("cupy", with_flip(CuPy(), WRAPS.format(bits=32), xp="cp"))]).findings
    assert finding.trigger == "x is a small view whose strides span 2^32 elements or more"


@pytest.mark.parametrize("target", ["cupy", "torch:cuda"])
def test_dense_cases_are_built_run_and_compared_on_the_device(checker_of, target):
    harvest = searched([checker_of(target)])
    assert not harvest.tallies[target].unsupported
    assert harvest.coverage["an input of 2^32 elements or more"]
    assert harvest.coverage["an output of 2^31 elements or more"]
    assert bool(harvest.coverage["probe: reverse"]) == (target != "cupy")
