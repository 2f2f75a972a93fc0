"""The bound on sums and products is sound (every order passes) and tight (little else does)."""

from itertools import product

import numpy as np
import pytest

from conform.dtypes import DTYPES
from conform.kernels.expected import Combined
from conform.strategies.payloads import hostile_values

INEXACT = [name for name, dtype in DTYPES.items() if dtype.inexact]
REAL = [name for name in INEXACT if DTYPES[name].family == "float"]
EXACT = [name for name in DTYPES if name not in INEXACT]
OPERATIONS = {"sum": np.add, "mean": np.add, "prod": np.multiply, "min": np.minimum, "max": np.maximum}
ROWS = 400


@pytest.fixture(autouse=True)
def _overflow_is_expected():
    with np.errstate(all="ignore"):
        yield


def rounded(values, name):
    """To the nearest value of a dtype. NumPy has no bfloat16, which is the upper half of a float32."""
    values = np.array(values, DTYPES[name].carrier)
    if name != "bfloat16":
        return values
    bits = values.view(np.uint32)
    nearest = ((bits + 0x7FFF + (bits >> 16 & 1)) & 0xFFFF0000).view(np.float32)
    return np.where(np.isnan(values), values, nearest)


def combined(rows, combine, name, **options):
    """One element per row of terms. The terms of different elements are interleaved."""
    target = np.tile(np.arange(len(rows)), rows.shape[1])
    return Combined(rows.T.ravel(), target, len(rows), combine, DTYPES[name], **options)


def carried_out(rows, combine, name, random=None):
    """Each row reduced in the dtype itself: from left to right, or in a random order and grouping."""
    partials = list(rows.T)
    while len(partials) > 1:
        if random:
            partials = [partials[k] for k in random.permutation(len(partials))]
        partials[:2] = [rounded(OPERATIONS[combine](*partials[:2]), name)]
    count = rows.shape[1]
    return rounded(partials[0] / count, name) if combine == "mean" and count > 1 else partials[0]


def assert_every_order_is_admitted(rows, combine, name):
    expected, random = combined(rows, combine, name), np.random.default_rng(0)
    by_size = np.take_along_axis(rows, np.abs(rows).argsort(axis=1), axis=1)
    outcomes = [carried_out(order, combine, name) for order in (rows, by_size, by_size[:, ::-1])]
    outcomes += [carried_out(rows, combine, name, random) for _ in range(4)]
    for actual in outcomes:
        for row in np.flatnonzero(~expected.admits(actual)):
            pytest.fail(f"{combine} of {rows[row]} gave {actual[row]}, not {expected.options(row)}")


def drawn(draw, count, name):
    rows = rounded(draw((ROWS, count)), name)
    if rows.dtype.kind == "c":
        rows.imag = draw((ROWS, count))
    return rows


def ordinary(random, count, name):
    """Far from overflow and underflow, and not whole."""
    return drawn(lambda shape: random.uniform(1.1, 1.9, shape), count, name)


# Sound


@pytest.mark.parametrize("kind", ["near one", "every scale", "whole", "finite hostile", "hostile"])
@pytest.mark.parametrize("combine", ["sum", "prod", "mean"])
@pytest.mark.parametrize("name", INEXACT)
def test_every_order_is_admitted(name, combine, kind):
    random, dtype = np.random.default_rng(1), DTYPES[name]
    info = np.finfo(dtype.carrier)
    hostile = np.array([value for values in hostile_values(dtype).values() for value in values], float)
    draw = {
        "near one": lambda shape: random.normal(size=shape),
        "every scale": lambda shape: np.ldexp(
            random.uniform(-1, 1, shape), random.integers(info.minexp - dtype.digits, info.maxexp, shape)
        ),
        "whole": lambda shape: np.rint(random.normal(size=shape) * 2.0 ** random.integers(dtype.digits)),
        "finite hostile": lambda shape: random.choice(hostile[np.isfinite(hostile)], shape),
        "hostile": lambda shape: random.choice(hostile, shape),
    }[kind]
    for count in (2, 3, 4, 7, 30):
        assert_every_order_is_admitted(drawn(draw, count, name), combine, name)


@pytest.mark.parametrize("combine", ["sum", "prod", "mean"])
@pytest.mark.parametrize("name", INEXACT)
def test_a_lone_term_is_admitted_as_it_is(name, combine):
    parts = [0.0, 1.5, np.inf, -np.inf, np.nan]
    values = [complex(*pair) for pair in product(parts, parts)] if "complex" in name else parts
    assert_every_order_is_admitted(rounded(values, name).reshape(-1, 1), combine, name)


@pytest.mark.parametrize(
    ("combine", "terms"),
    [
        # Floats are 32 apart here, so each 17 adds 32. The true sum is 65,003.
        ("sum", [64_000, *[17] * 59]),
        # The true product is 65,502.3, but the first two factors round up.
        ("prod", [1.5, 1.0048828125, 43_456]),
    ],
)
def test_an_overflow_that_only_rounding_causes_is_admitted(combine, terms):
    rows = rounded([terms], "float16")
    assert OPERATIONS[combine].reduce(rows[0].astype(float)) < np.finfo(np.float16).max
    assert np.isinf(carried_out(rows, combine, "float16"))
    assert_every_order_is_admitted(rows, combine, "float16")


@pytest.mark.parametrize("name", ["float16", "bfloat16"])
def test_a_long_sum_may_stall_or_be_accumulated_in_a_wider_type(name):
    rows = np.ones((1, 3000), DTYPES[name].carrier)
    expected, stalled = combined(rows, "sum", name), carried_out(rows, "sum", name)
    assert stalled == 2 ** DTYPES[name].digits
    assert expected.admits(stalled).all()
    assert expected.admits(rounded([3000], name)).all()


@pytest.mark.parametrize("name", INEXACT)
def test_terms_that_were_rounded_on_their_way_are_admitted(name):
    left, right = (ordinary(np.random.default_rng(seed), 3, name) for seed in (2, 3))
    wide = np.result_type(left, np.float64)
    expected = combined(left.astype(wide) * right.astype(wide), "sum", name, roundings=1)
    assert expected.admits(carried_out(rounded(left * right, name), "sum", name)).all()


# Tight


@pytest.mark.parametrize("combine", ["sum", "prod", "min", "max"])
@pytest.mark.parametrize("name", EXACT)
def test_integers_wrap_around_and_have_no_slack(name, combine):
    values = np.array([v for values in hostile_values(DTYPES[name]).values() for v in values], name)
    rows = np.random.default_rng(4).choice(values, (ROWS, 4))
    assert_every_order_is_admitted(rows, combine, name)
    off_by_one = carried_out(rows, combine, name) ^ np.ones(ROWS, name)
    assert not combined(rows, combine, name).admits(off_by_one).any()


@pytest.mark.parametrize("combine", ["min", "max"])
@pytest.mark.parametrize("name", REAL)
def test_extremes_are_exact_and_keep_nan(name, combine):
    values = [value for values in hostile_values(DTYPES[name]).values() for value in values]
    rows = rounded(np.random.default_rng(5).choice(values, (ROWS, 3)), name)
    assert_every_order_is_admitted(rows, combine, name)
    expected = combined(rows, combine, name)
    assert expected.unique
    assert np.array_equal(np.isnan(expected.values), np.isnan(rows).any(axis=1))


@pytest.mark.parametrize("combine", ["sum", "prod"])
@pytest.mark.parametrize("name", INEXACT)
def test_small_whole_numbers_have_a_bound_of_zero(name, combine):
    random = np.random.default_rng(6)
    rows = drawn(lambda shape: random.integers(-3, 4, shape), 4, name)
    expected, actual = combined(rows, combine, name), carried_out(rows, combine, name)
    assert not expected.bounds.any()
    assert expected.unique
    actual.real = np.nextafter(actual.real, np.inf)
    assert not expected.admits(actual).any()


@pytest.mark.parametrize("combine", ["sum", "prod"])
@pytest.mark.parametrize("name", INEXACT)
def test_a_dropped_or_repeated_term_is_refused(name, combine):
    rows = ordinary(np.random.default_rng(7), 5, name)
    for wrong in (rows[:, 1:], np.hstack([rows, rows[:, :1]])):
        assert not combined(rows, combine, name).admits(carried_out(wrong, combine, name)).any()


@pytest.mark.parametrize("combine", ["sum", "prod", "mean"])
@pytest.mark.parametrize("name", INEXACT)
def test_an_error_of_many_ulps_is_refused(name, combine):
    rows = ordinary(np.random.default_rng(8), 3, name)
    expected, actual = combined(rows, combine, name), carried_out(rows, combine, name)
    ulps = 64 if "complex" in name else 16
    error = np.abs(actual) * ulps * 2.0 ** (1 - DTYPES[name].digits)
    for wrong in (actual + error, actual - error, actual * np.nan, actual * np.inf):
        assert not expected.admits(rounded(wrong, name)).any()


@pytest.mark.parametrize("name", ["float16", "float32", "float64"])
def test_the_bound_of_a_mean_shrinks_with_the_division(name):
    rows = ordinary(np.random.default_rng(9), 32, name)
    # 31 additions and a division cost at most 16 ulps.
    wrong = carried_out(rows, "mean", name) * (1 + 128 * np.finfo(name).eps)
    assert not combined(rows, "mean", name).admits(wrong).any()


def test_float64_that_went_through_float32_is_refused():
    rows = ordinary(np.random.default_rng(10), 5, "float64")
    narrowed = carried_out(rounded(rows, "float32"), "sum", "float32").astype(np.float64)
    assert not combined(rows, "sum", "float64").admits(narrowed).any()


@pytest.mark.parametrize("name", REAL)
def test_a_sum_keeps_its_infinity_or_nan(name):
    expected = combined(rounded([[np.inf, 0.1], [np.inf, -np.inf], [np.nan, 0.1]], name), "sum", name)
    for actual, admitted in [(np.inf, [1, 0, 0]), (np.nan, [0, 1, 1]), (-np.inf, [0] * 3), (0.1, [0] * 3)]:
        assert expected.admits(rounded([actual] * 3, name)).tolist() == admitted


def test_an_element_with_one_term_or_none_is_exact():
    expected = Combined(np.array([0.1]), np.array([0]), 2, "sum", DTYPES["float64"])
    assert expected.admits(np.array([0.1, 0.0])).all()
    assert not expected.admits(np.nextafter([0.1, 0.0], 1)).any()


def test_an_overflow_or_a_free_term_unbinds_its_own_element_only():
    rows = rounded([[60_000, 60_000], [1, 2], [1, 2]], "float16")
    expected = combined(rows, "sum", "float16", free=np.arange(6) == 1)
    assert expected.admits(rounded([np.nan] * 3, "float16")).tolist() == [True, True, False]
