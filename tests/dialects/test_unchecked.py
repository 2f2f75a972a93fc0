"""What is demanded of a framework that clamps, drops or fills where an index is out of range."""

import numpy as np
import pytest

from conform.case import Call, Data, Index, Slice, Variant
from conform.dialects import unchecked
from conform.outcome import array_of
from conform.reference import Meaning
from conform.trial import Trial

X = Data("x", (2, 3))
"""Holds 1 to 6. A value's elements count from 11."""
INDEX = Index("index", (3,), values=(3, -1, -4))
READ = Call.of("getitem", x=X, key=(Slice(), INDEX))
WRITE = Call.of("setitem", x=X, key=(Slice(), INDEX), value=Data("value", (2, 3)))
GRADIENT = Variant(probe="reverse", wrt=("x",))
FILLED = unchecked.filled(lambda _: "nan")


@pytest.mark.parametrize(
    ("amendment", "call", "result", "gradient"),
    [
        (FILLED, READ, [[np.nan, 3, np.nan], [np.nan, 6, np.nan]], [[0, 0, 4], [0, 0, 7]]),
        (FILLED, READ.replace(x=Data("x", (1, 0))), [[np.nan] * 3], None),
        (unchecked.dropped, WRITE, [[1, 2, 12], [4, 5, 15]], [[3, 4, 0], [6, 7, 0]]),
        (unchecked.dropped, WRITE.replace(key=(2,), value=Data("value", ())), [[1, 2, 3], [4, 5, 6]], None),
    ],
)
def test_the_result_and_its_own_derivative_are_demanded(amendment, call, result, gradient):
    trial = Trial(amendment(call, GRADIENT), GRADIENT)
    np.testing.assert_array_equal(array_of(trial.outputs.readings[0]), result)
    if gradient:
        np.testing.assert_array_equal(array_of(trial.derivatives.readings[0]), gradient)


@pytest.mark.parametrize(
    "call",
    [
        READ.replace(key=(Slice(), Index("index", (2,), values=(2, -3)))),
        READ.replace(key=(Slice(), INDEX, 0)),
        READ.replace(x=Data("x", (2, 0))),
    ],
)
def test_no_other_rule_is_relaxed(call):
    assert unchecked.make_unspecified(call, GRADIENT) is None


def test_an_out_of_range_read_in_jax_is_a_dialect_without_a_gradient(checker_of):
    check = checker_of("jax").check(Trial(Meaning(READ), Variant()))
    assert (check.verdict.status, check.trial.variant.wrt) == ("dialect", ())


def test_jax_is_held_to_the_gradient_of_what_it_gave(checker_of):
    checker = checker_of("jax")
    take = Call.of("take", x=X, index=Index("index", (2,), values=(1, 6)))
    for call in (take, WRITE):
        check = checker.check(Trial(Meaning(call), Variant()))
        assert check.verdict.status == "dialect"
        assert check.outcome.seen["derivatives"] == check.trial.derivatives.readings
