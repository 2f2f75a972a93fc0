"""The source that a grid names for each element."""

import numpy as np
import pytest
from msgspec.structs import replace

from conform.case import Call, Case, Data, Index, Variant
from conform.reference import Meaning
from conform.strategies import Variants
from conform.triage.evidence import comparisons, input_grids
from conform.triage.origins import tagged, wired
from conform.trial import Trial
from tests.faults import faulty_numpy
from tests.samples import meanings

X = Data("x", (3,))


def origins(case, place=0):
    trial = Trial(Meaning(case.call), case.variant)
    derivative = case.variant.probe != "value"
    demand = trial.derivatives if derivative else trial.outputs
    span = demand.spans[place]
    with np.errstate(all="ignore"):
        return wired(trial, derivative, span.start, demand.first.values[span])


def take(*positions):
    return Call.of("getitem", x=X, key=(Index("index", (len(positions),), values=positions),))


def put(op, *positions):
    key = (Index("index", (len(positions),), values=positions),)
    return Call.of(op, x=X, key=key, value=Data("value", (len(positions),)))


@pytest.mark.parametrize("payload", ["tagged", "ties", "nan"])
def test_an_expected_element_has_its_source_whatever_the_payload(payload):
    case = Case(take(2, 0, 2), Variant(payloads=(("x", payload),)))
    assert origins(case) == [("x", 2), ("x", 0), ("x", 2)]


def test_of_several_writers_the_source_is_the_one_that_is_shown():
    assert origins(Case(put("setitem", 1, 1))) == [("x", 0), ("value", 1), ("x", 2)]


def test_a_sum_has_no_one_source_even_if_it_equals_a_term():
    case = Case(put("augmented_setitem", 1), Variant(payloads=(("value", "negative zero"),)))
    assert origins(case) == [("x", 0), None, ("x", 2)]


def test_a_gradient_comes_from_the_cotangent_where_that_is_one_element():
    reverse = Variant(probe="reverse", wrt=("x",))
    assert origins(Case(take(2, 0, 2), reverse)) == [("cotangent", 1), None, None]
    both = Case(put("setitem", 1, 1), replace(reverse, wrt=("x", "value")))
    assert origins(both) == [("cotangent", 0), None, ("cotangent", 2)]
    assert origins(both, 1) == [None, ("cotangent", 1)]


def test_a_tangent_comes_from_the_tangent_of_an_input():
    case = Case(put("setitem", 1), Variant(probe="forward", wrt=("value",)))
    assert origins(case) == [None, ("value_tangent", 0), None]


@pytest.mark.parametrize("op", ["getitem", "setitem", "unbind", "chain"])
def test_the_wiring_agrees_with_the_tags(op):
    traced = 0
    for meaning in meanings(op)[::3]:
        if meaning.broken or not meaning.shapes or meaning.combine != "assign" or meaning.wiring.size > 500:
            continue
        trial = Trial(meaning, Variants(meaning).fitted(Variant()))
        values, data = (
            trial.outputs.first.values,
            {each.name: trial.arrays[each.name] for each in meaning.data},
        )
        for wire, tag in zip(wired(trial, False, 0, values), tagged(values.tolist(), data)):
            assert wire == tag or not tag, meaning.call
            traced += bool(tag)
    assert traced > 100


def test_a_value_that_several_elements_have_tells_nothing():
    arrays = {"x": np.array([1.0, 2.0, 2.0, 3.0]), "value": np.array([3.0])}
    assert tagged([1.0, 2.0, 3.0, 4.0, np.nan], arrays) == [("x", 0), None, None, None, None]


@pytest.fixture
def misplacing(checker_of):
    """Checks a flip whose result is its input, from the middle on."""
    adapter = faulty_numpy("").adapter
    ways = [
        way._replace(source="np.concatenate([x[::-1][: len(x) // 2], x[len(x) // 2 :]])")
        for way in adapter.spellings["flip"]
    ]
    adapter.spellings = {"flip": ways}
    checker = checker_of("numpy", adapter)
    return lambda x, **variant: checker.check(
        Trial(Meaning(Call.of("flip", x=x, axis=0)), Variant(**variant))
    )


def test_a_wrong_element_is_traced_only_where_tags_tell(misplacing):
    (pair,) = comparisons(misplacing(Data("x", (2,))))
    assert (pair.expected.sources, pair.actual.sources) == ([("x", 1), ("x", 0)], [("x", 1), ("x", 1)])
    (pair,) = comparisons(misplacing(Data("x", (2,)), payloads=(("x", "inf"),)))
    assert (pair.expected.sources, pair.actual.sources) == ([("x", 1), ("x", 0)], [("x", 1), None])


def test_a_large_input_is_shown_around_the_source_of_the_first_wrong_element(misplacing):
    check = misplacing(Data("x", (10_000,)))
    ((x,), (pair,)) = input_grids(check), comparisons(check)
    cell = pair.expected.wrong[0]
    assert (pair.expected.sources[cell], pair.actual.sources[cell]) == (("x", 4999), ("x", 5000))
    assert x.cells[4999 - x.start] == pair.expected.cells[cell]
