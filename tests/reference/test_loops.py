"""The reference against a second definition of each op, written as loops over elements."""

from functools import cache

import numpy as np
import pytest

from conform.case import Variant
from conform.dtypes import DTYPES
from conform.reference import OPS
from conform.strategies import payloads
from tests.reference import evaluate, generated, loops

FLOAT64 = DTYPES["float64"]
RACING_OPS = ("setitem", "augmented_setitem", "index_put", "index_copy", "scatter", "put_along_axis")


def tagged(meaning):
    return payloads.fill(meaning, Variant("float64"))


def as_arrays(tensors):
    return [np.array(tensor.elements(), np.float64).reshape(tensor.shape) for tensor in tensors]


@cache
def trials(op):
    """Each generated call with its elements and what its loop returns, which is None if it is undefined."""
    found = []
    for meaning in generated.meanings(op):
        arrays = tagged(meaning)
        try:
            found.append((meaning, arrays, loops.run(meaning.call, arrays)))
        except loops.Undefined:
            found.append((meaning, arrays, None))
    return found


def defined(op):
    return [trial for trial in trials(op) if not trial[0].broken and trial[2] is not None]


def test_every_op_has_a_loop():
    assert set(loops.LOOPS) == set(OPS)


@pytest.mark.parametrize("op", OPS)
def test_the_loops_outcome_is_admitted_in_either_write_order(op):
    with_elements = 0
    for meaning, arrays, returned in defined(op):
        for backwards in (False, True):
            outputs = as_arrays(loops.outputs(returned, backwards))
            assert evaluate.admits(meaning, arrays, FLOAT64, outputs), meaning.call
        with_elements += any(output.size > 1 for output in outputs)
    assert with_elements >= 50


@pytest.mark.parametrize("op", OPS)
def test_an_outcome_with_one_wrong_element_is_refused(op):
    random, refused = np.random.default_rng(0), 0
    for meaning, arrays, returned in defined(op)[::3]:
        outputs = as_arrays(loops.outputs(returned))
        if outputs and outputs[-1].size:
            place = random.integers(outputs[-1].size)
            outputs[-1].flat[place] = outputs[-1].flat[place] * (1 + 1e-9) + 1e-9
            assert not evaluate.admits(meaning, arrays, FLOAT64, outputs), meaning.call
            refused += 1
    assert refused >= 15


@pytest.mark.parametrize("op", OPS)
def test_a_call_that_must_raise_has_no_meaning_in_the_loop_either(op):
    broken = [
        (meaning, returned)
        for meaning, _, returned in trials(op)
        if meaning.broken and not meaning.unspecified
    ]
    for meaning, returned in broken:
        assert returned is None, (meaning.broken, meaning.call)
    # nonzero has no rule to break, and chains are built from valid steps.
    assert len(broken) >= 5 or op in ("nonzero", "chain")


@pytest.mark.parametrize("op", OPS)
def test_a_call_with_no_meaning_in_the_loop_may_raise_and_at_most_does_nothing(op):
    for meaning, arrays, returned in trials(op):
        if returned is None and not meaning.broken:
            assert meaning.plan.latitude, meaning.call
            untouched = arrays["x"] if "x" in arrays else np.zeros(meaning.call.get("shape"))
            values = evaluate.result(meaning, arrays, FLOAT64).values
            assert values.tolist() in ([], untouched.ravel().tolist()), meaning.call


@pytest.mark.parametrize("op", RACING_OPS)
def test_duplicate_writes_allow_each_writer_and_no_other(op):
    races = 0
    for meaning, arrays, writes in defined(op):
        if writes.how not in ("assign", "increment"):
            continue
        expected, arrivals = evaluate.result(meaning, arrays, FLOAT64), writes.arrivals()
        for element, (p, old) in enumerate(writes.x.at.items()):
            outcomes = {loops.COMBINATIONS[writes.how]([old, number]) for number in arrivals[p]} or {old}
            assert set(expected.options(element)) == {(outcome, 0.0) for outcome in outcomes}, meaning.call
        races += any(len(set(numbers)) > 1 for numbers in arrivals.values())
    assert races >= 10


@pytest.mark.parametrize("payload", ["nan", "negative zero", "subnormal", "hostile"])
@pytest.mark.parametrize("dtype", ["float16", "float64", "complex64"])
def test_nonzero_counts_nan_and_subnormals_but_not_negative_zero(dtype, payload):
    for meaning in generated.valid("nonzero")[::4]:
        arrays = payloads.fill(meaning, Variant(dtype, payloads=(("x", payload),)))
        outputs = as_arrays(loops.outputs(loops.run(meaning.call, arrays)))
        assert evaluate.admits(meaning, arrays, DTYPES[dtype], outputs), meaning.call
