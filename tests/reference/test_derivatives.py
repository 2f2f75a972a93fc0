"""The reference's derivatives against central differences of its own result."""

from itertools import product

import numpy as np
import pytest

from conform.case import Call, Data, Index
from conform.dtypes import DTYPES
from conform.reference import OPS, Meaning
from tests.reference import evaluate, generated

FLOAT64, COMPLEX128 = DTYPES["float64"], DTYPES["complex128"]
STEP = 1e-6


def numbers(random, shape, dtype):
    """Of either sign and near 1 in size, so that long products stay tame and nothing ties."""
    real, imaginary = random.uniform(0.6, 1.4, (2, *shape)) * random.choice((-1, 1), (2, *shape))
    return np.asarray((real + 1j * imaginary) / 2**0.5 if dtype.family == "complex" else real)


def draw(random, meaning, dtype):
    return {data.name: numbers(random, data.shape, dtype) for data in meaning.data}


def close(left, right):
    return left.shape == right.shape and np.allclose(left, right, rtol=1e-6, atol=1e-6)


def slopes(meaning, arrays, dtype, direction=1):
    """Row i holds the central difference of every output element as input element i moves in `direction`."""
    rows = []
    for data in meaning.data:
        for element in range(data.size):
            ends = []
            for step in (STEP, -STEP):
                moved = arrays[data.name].copy()
                moved.flat[element] += step * direction
                ends.append(evaluate.result(meaning, arrays | {data.name: moved}, dtype).values)
            rows.append((ends[0] - ends[1]) / (2 * STEP))
    return np.array(rows)


def check_real_derivatives(random, meaning, arrays):
    jacobian = slopes(meaning, arrays, FLOAT64)
    cotangent, directions = numbers(random, jacobian.shape[1:], FLOAT64), draw(random, meaning, FLOAT64)
    # Where writes race, the result shows one winner, and the derivatives for the others are allowed too.
    holds = any if meaning.wiring.contested and meaning.combine in ("assign", "increment") else all
    gradients = evaluate.gradients(meaning, arrays, cotangent, FLOAT64)
    tangents = evaluate.tangents(meaning, arrays, directions, FLOAT64)
    direction = evaluate.flat(directions.values(), FLOAT64)
    assert len(tangents) >= len(gradients) > 0
    assert holds(close(gradient, jacobian @ cotangent) for gradient in gradients), meaning.call
    assert holds(close(tangent, direction @ jacobian) for tangent in tangents), meaning.call


def small(op, count, **args):
    """About `count` calls with these arguments, spread over both the grid and the random ones."""
    found = [
        meaning
        for meaning in generated.valid(op)
        if meaning.wiring.size
        and 0 < sum(data.size for data in meaning.data) <= 40
        and all(meaning.call.get(name) == value for name, value in args.items())
    ]
    assert len(found) >= 15
    return found[:: max(len(found) // count, 1)]


def reduction(reduce, index, include_self=True):
    """`put_along_axis` of a vector into a vector of one element."""
    return Meaning(
        Call.of(
            "put_along_axis",
            x=Data("x", (1,)),
            axis=0,
            index=Index("index", (len(index),), values=index),
            value=Data("value", (len(index),)),
            reduce=reduce,
            include_self=include_self,
        )
    )


def split_terms(terms):
    return {"x": np.array(terms[:1]), "value": np.array(terms[1:])}


@pytest.mark.parametrize("op", [op for op in OPS if op != "nonzero"])
def test_both_derivatives_match_central_differences(op):
    random = np.random.default_rng(0)
    for meaning in small(op, 50):
        check_real_derivatives(random, meaning, draw(random, meaning, FLOAT64))


@pytest.mark.parametrize("include_self", [True, False])
@pytest.mark.parametrize("reduce", ["sum", "prod", "min", "max", "mean"])
def test_each_reduction_matches_central_differences(reduce, include_self):
    random = np.random.default_rng(1)
    for meaning in small("put_along_axis", 25, reduce=reduce, include_self=include_self):
        check_real_derivatives(random, meaning, draw(random, meaning, FLOAT64))


@pytest.mark.parametrize("include_self", [True, False])
def test_a_product_matches_central_differences_wherever_its_zeros_are(include_self):
    random, meaning = np.random.default_rng(2), reduction("prod", (0, 0, 0), include_self)
    for kept in product((0, 1), repeat=4):
        check_real_derivatives(random, meaning, split_terms(numbers(random, (4,), FLOAT64) * kept))


@pytest.mark.parametrize("zeros", [0.0, 0.3])
def test_a_complex_product_is_conjugated_in_reverse_mode_only(zeros):
    random = np.random.default_rng(3)
    for meaning in small("put_along_axis", 25, reduce="prod"):
        arrays = {
            name: np.where(random.random(array.shape) < zeros, 0, array)
            for name, array in draw(random, meaning, COMPLEX128).items()
        }
        by_real, by_imaginary = (slopes(meaning, arrays, COMPLEX128, direction) for direction in (1, 1j))
        cotangent = numbers(random, by_real.shape[1:], COMPLEX128)
        # The gradient of the real loss Re(sum(conj(cotangent) * result)) is dL/dRe + i dL/dIm.
        steepest = (by_real @ cotangent.conj()).real + 1j * (by_imaginary @ cotangent.conj()).real
        (gradient,) = evaluate.gradients(meaning, arrays, cotangent, COMPLEX128)
        assert close(gradient, steepest), meaning.call

        directions = draw(random, meaning, COMPLEX128)
        direction = evaluate.flat(directions.values(), COMPLEX128)
        (tangent,) = evaluate.tangents(meaning, arrays, directions, COMPLEX128)
        assert close(tangent, direction.real @ by_real + direction.imag @ by_imaginary), meaning.call


@pytest.mark.parametrize("include_self", [True, False])
@pytest.mark.parametrize(("reduce", "best"), [("min", min), ("max", max)])
def test_tied_extremes_share_the_whole_cotangent_among_themselves(reduce, best, include_self):
    meaning, takes_part = reduction(reduce, (0, 0, 0), include_self), np.array([include_self, *[True] * 3])
    for terms in map(np.array, product((1.0, 2.0), repeat=4)):
        tied = takes_part & (terms == best(terms[takes_part]))
        gradients = evaluate.gradients(meaning, split_terms(terms), np.array([12.0]), FLOAT64)
        assert any(close(gradient, 12 * tied / tied.sum()) for gradient in gradients), terms
        for gradient in gradients:
            assert gradient.sum() == pytest.approx(12), terms
            assert (gradient >= 0).all(), terms
            assert not gradient[~tied].any(), terms


@pytest.mark.parametrize("reduce", ["min", "max"])
def test_ties_lose_no_cotangent_in_generated_calls(reduce):
    random = np.random.default_rng(4)
    for meaning in small("put_along_axis", 50, reduce=reduce):
        arrays = {name: np.sign(array) for name, array in draw(random, meaning, FLOAT64).items()}
        for cotangent in np.eye(meaning.wiring.size) * 7:
            sums = [gradient.sum() for gradient in evaluate.gradients(meaning, arrays, cotangent, FLOAT64)]
            assert set(np.round(sums, 9)) == {7}, meaning.call


@pytest.mark.parametrize(
    ("op", "allowed"),
    [
        ("setitem", {(0, 5, 3, 0), (0, 5, 0, 3), (0, 5, 3, 3)}),
        # Autograd sees x[0] read twice and both sums written back.
        ("augmented_setitem", {(3, 5, 3, 0), (3, 5, 0, 3), (6, 5, 3, 3)}),
    ],
)
def test_the_gradient_of_racing_writes_goes_to_either_winner_or_to_both(op, allowed):
    key = (Index("index", (2,), values=(0, 0)),)
    meaning = Meaning(Call.of(op, x=Data("x", (2,)), key=key, value=Data("value", (2,))))
    arrays = draw(np.random.default_rng(5), meaning, FLOAT64)
    assert set(map(tuple, evaluate.gradients(meaning, arrays, np.array([3.0, 5.0]), FLOAT64))) == allowed


def test_an_infinite_cotangent_does_not_reach_an_overwritten_element():
    meaning = Meaning(Call.of("setitem", x=Data("x", (2,)), key=(0,), value=Data("value", ())))
    arrays = draw(np.random.default_rng(6), meaning, FLOAT64)
    (gradient,) = evaluate.gradients(meaning, arrays, np.array([np.inf, 5.0]), FLOAT64)
    assert gradient.tolist() == [0, 5, np.inf]
