"""Verdicts on outcomes that are written by hand."""

import numpy as np
import pytest

from conform.adapters.script import Script
from conform.adapters.torch import Torch
from conform.case import Case, Variant
from conform.dialects import dialects_of
from conform.judge import judge
from conform.outcome import Halt, Outcome
from conform.question.expression import parse_call
from conform.question.vetting import trial_of

NEGATIVE_STEP = "ValueError: step must be greater than zero"
NO_KERNEL = "NotImplementedError: \"index_cpu\" not implemented for 'UInt16'"


def reading(elements, dtype="float32"):
    array = np.array(elements, dtype)
    return dtype, array.shape, array.tobytes()


def verdict(expression, x, *, gives=None, halt=None, x_after=None, later=None, gradient=None, **variant):
    """What the judge makes of torch doing this."""
    trial = trial_of(Case(parse_call(expression, {"x": x}), Variant(**variant)))
    script = Script(Torch(), trial.case, trial.arrays, trial.meaning.listed, len(trial.meaning.shapes))
    seen = {"outputs": [gives], "inputs": [x_after or reading(x, trial.variant.dtype)]} if gives else {}
    seen |= {"outputs_later": [later], "derivatives": [gradient]}
    dialects = [dialect for dialect in dialects_of(Torch(), "2.13.0") if dialect.covers(trial.case.call)]
    found = judge(trial, script, Outcome(seen, halt), dialects)
    return found.kind or found.status


def raised(message):
    return Halt("forward", "raised", message)


@pytest.mark.parametrize(
    ("gives", "expected"),
    [
        (reading([2, 3]), "pass"),
        (reading([3, 2]), "value"),
        (reading([2, np.nextafter(np.float32(3), np.float32(4))]), "value"),
        (reading([[2, 3]]), "shape"),
        (reading([2, 3], "float64"), "dtype"),
    ],
)
def test_a_result_is_compared_exactly_with_its_shape_and_dtype(gives, expected):
    assert verdict("x[1:]", [1, 2, 3], gives=gives) == expected


@pytest.mark.parametrize(("x", "moved"), [(-0.0, 0.0), (0.0, -0.0)])
def test_the_sign_of_a_moved_zero_counts(x, moved):
    assert verdict("x[:]", [x], gives=reading([moved])) == "value"


def test_any_nan_equals_any_nan():
    other = ("float32", (1,), np.uint32(0xFFC00001).tobytes())
    assert verdict("x[:]", [np.nan], gives=other) == "pass"
    assert verdict("x[:]", [np.nan], gives=reading([np.inf])) == "value"


def test_a_changed_input_is_a_defect():
    assert verdict("x[1:]", [1, 2], gives=reading([2]), x_after=reading([0, 2])) == "aliasing"


@pytest.mark.parametrize(("later", "expected"), [(0, "pass"), (2, "aliasing")])
def test_a_basic_key_must_give_a_view(later, expected):
    assert verdict("x[1:]", [1, 2], gives=reading([2]), later=reading([later]), probe="view") == expected


@pytest.mark.parametrize(
    ("gradient", "expected"), [(reading([0, 3]), "pass"), (reading([0, 1]), "gradient"), (None, "gradient")]
)
def test_a_gradient_must_follow_the_cotangent(gradient, expected):
    reverse = {"probe": "reverse", "wrt": ("x",)}
    assert verdict("x[1:]", [1, 2], gives=reading([2]), gradient=gradient, **reverse) == expected


def test_an_invalid_call_must_raise():
    assert verdict("x[5]", [1, 2], halt=raised("IndexError: no")) == "pass"
    assert verdict("x[5]", [1, 2], gives=reading(2)) == "accepts-invalid"


@pytest.mark.parametrize("expression", ["x[0]", "x[5]", "x[::-1]"])
@pytest.mark.parametrize(("how", "kind"), [("died", "crash"), ("hung", "hang")])
def test_a_death_is_a_defect_whatever_the_call(expression, how, kind):
    assert verdict(expression, [1, 2], halt=Halt("forward", how, NEGATIVE_STEP)) == kind


@pytest.mark.parametrize("expression", ["x[0]", "x[5]"])
def test_a_refused_dtype_is_never_a_correct_rejection(expression):
    assert verdict(expression, [1, 2], halt=raised(NO_KERNEL), dtype="uint16") == "unsupported"


def test_the_plainest_dtype_cannot_be_refused():
    assert verdict("x[0]", [1, 2], halt=raised(NO_KERNEL)) == "rejects-valid"


def test_the_refusal_of_a_negative_step_excuses_nothing_else():
    assert verdict("x[::-1]", [1, 2], halt=raised(NEGATIVE_STEP)) == "dialect"
    assert verdict("x[::-1]", [1, 2], gives=reading([2, 1])) == "pass"
    assert verdict("x[::-1]", [1, 2], gives=reading([1, 2])) == "value"
    assert verdict("x[::-1]", [1, 2], halt=raised("RuntimeError: other")) == "rejects-valid"
    assert verdict("x[::2]", [1, 2], halt=raised(NEGATIVE_STEP)) == "rejects-valid"
