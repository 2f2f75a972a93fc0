"""Exact expectations, and a choice among writers."""

from itertools import product

import numpy as np
import pytest

from conform.dtypes import DTYPES
from conform.kernels.expected import AnyOf, Combined, Expected

FLOATS = ["float16", "float32", "float64"]


@pytest.mark.parametrize("dtype", FLOATS)
def test_a_float_is_equal_to_itself_alone(dtype):
    info = np.finfo(dtype)
    sizes = [0.0, info.smallest_subnormal, 1.0, 1 + info.eps, info.max, np.inf]
    values = np.array([*sizes, *(-size for size in sizes), np.nan], dtype)
    for turn in range(values.size):
        assert Expected(values).admits(np.roll(values, turn)).tolist() == [turn == 0] * values.size


@pytest.mark.parametrize("dtype", FLOATS)
def test_any_nan_equals_any_nan(dtype):
    nans = np.array([np.nan, -np.nan, np.nan], dtype)
    nans.view(f"u{nans.itemsize}")[2] += 1
    assert Expected(nans).admits(np.roll(nans, 1)).all()


@pytest.mark.parametrize("dtype", ["complex64", "complex128"])
def test_both_parts_of_a_complex_number_are_exact(dtype):
    parts = [0.0, -0.0, 1.0, np.inf, np.nan]
    values = np.array([complex(*pair) for pair in product(parts, parts)], dtype)
    for turn in range(values.size):
        assert Expected(values).admits(np.roll(values, turn)).tolist() == [turn == 0] * values.size


@pytest.mark.parametrize(("dtype", "value"), [("int64", 2**53), ("int64", -(2**63)), ("uint64", 2**64 - 2)])
def test_integers_are_not_compared_through_floats(dtype, value):
    actual = np.array([value, value + 1], dtype)
    assert Expected(np.full(2, value, dtype)).admits(actual).tolist() == [True, False]


def test_the_sign_of_zero_can_be_left_open():
    expected = Expected(np.array([0.0, -0.0, 1.0]), signed_zero=False)
    assert expected.admits(np.array([-0.0, 0.0, -1.0])).tolist() == [True, True, False]


def test_no_elements_give_no_verdicts():
    assert Expected(np.empty(0)).admits(np.empty(0)).shape == (0,)


def test_any_of_admits_each_writer_of_an_element_and_nothing_else():
    writers, target = np.array([1.0, 2.0, -0.0, np.nan, 4.0, 8.0]), np.array([0, 1, 0, 2, 0, 2])
    expected = AnyOf(Expected(writers), target, 3)
    for element, writer in zip(target, writers):
        assert expected.admits(np.full(3, writer)).tolist() == [place == element for place in range(3)]
    # The other zero, a sum of writers, their mean, and the float next to one.
    for stranger in (0.0, 5.0, 2.5, np.nextafter(4.0, 5.0), np.inf):
        assert not expected.admits(np.full(3, stranger)).any()


def test_any_of_lists_its_writers_and_shows_one_of_them():
    expected = AnyOf(Expected(np.array([1, 2, 3])), np.array([0, 1, 0]), 2)
    assert [expected.options(element) for element in (0, 1)] == [[(1, 0), (3, 0)], [(2, 0)]]
    assert expected.admits(expected.values).all()
    assert not expected.unique


def test_racing_writers_may_tear_a_complex_number_but_not_swap_its_parts():
    expected = AnyOf(Expected(np.array([1 + 2j, 3 + 4j])), np.array([0, 0]), 1)
    admitted = {z for z in product(range(5), repeat=2) if expected.admits(np.array([complex(*z)]))[0]}
    assert admitted == {(1, 2), (3, 4), (1, 4), (3, 2)}


def test_any_of_keeps_the_bound_of_each_candidate():
    terms = np.array([0.1, 0.2, 0.1, 0.7], np.float32)
    sums = Combined(terms, np.array([0, 0, 1, 1]), 2, "sum", DTYPES["float32"])
    expected = AnyOf(sums, np.array([0, 0]), 1)
    for total, admitted in [(0.3, True), (0.8, True), (0.9, False), (0.30001, False)]:
        assert expected.admits(np.array([total], np.float32))[0] == admitted
