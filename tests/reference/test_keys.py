"""The reference's reading of keys against ndindex, and against NumPy where ndindex has none."""

from collections import Counter

import numpy as np
import pytest
from ndindex import ndindex

from conform.case import Call, Dots, Operand, Slice
from conform.dtypes import DTYPES
from conform.reference import Meaning
from tests.reference import evaluate, generated

BEYOND_NDINDEX = (
    # As in x[[0], :, [0]], where NumPy moves the axes of the arrays to the front.
    "Array indices separated by",
    # As in x[[0], True], where the bool broadcasts with the array.
    "Tuples mixing boolean scalars",
)
"""How the NotImplementedError starts for each class of key that ndindex cannot represent."""
UNUSED_INDEX = "an index is out of range, but nothing is selected"
"""The one latitude that a witness may use: NumPy checks such bounds in some cases and not in others."""


def native(entry):
    if isinstance(entry, Slice):
        return slice(entry.start, entry.stop, entry.step)
    if isinstance(entry, Operand):
        return entry.array().tolist() if entry.python else entry.array()
    return ... if isinstance(entry, Dots) else entry


@pytest.fixture(scope="module")
def reads():
    """The meaning of `x[key]`, the shape of x, and the key as Python writes it."""
    calls = [meaning.call for op in ("getitem", "setitem") for meaning in generated.meanings(op)]
    return [
        (Meaning(Call.of("getitem", x=x, key=key)), x.shape, tuple(map(native, key)))
        for x, key in dict.fromkeys((call.get("x"), call.get("key")) for call in calls)
    ]


def test_shapes_and_errors_are_those_of_ndindex(reads):
    seen = Counter()
    for meaning, shape, key in reads:
        try:
            shapes = (ndindex(key).newshape(shape),)
        except NotImplementedError as error:
            seen[next((start for start in BEYOND_NDINDEX if str(error).startswith(start)), str(error))] += 1
            continue
        except IndexError, ValueError:
            assert meaning.broken or UNUSED_INDEX in meaning.plan.latitude, (shape, key)
            seen["raises"] += 1
            continue
        assert not meaning.broken, (shape, key)
        assert meaning.shapes == shapes, (shape, key)
        seen["selects"] += 1
    assert set(seen) == {"selects", "raises", *BEYOND_NDINDEX}
    assert seen["selects"] >= 2000
    assert min(seen.values()) >= 100


@pytest.mark.filterwarnings("ignore:Out of bound index found:DeprecationWarning")
def test_elements_errors_and_views_are_those_of_numpy_for_keys_beyond_ndindex_too(reads):
    for meaning, shape, key in reads:
        x = np.arange(np.prod(shape), dtype=np.float64).reshape(shape)
        try:
            selected = np.asarray(x[key])
        except IndexError, ValueError:
            assert meaning.broken or UNUSED_INDEX in meaning.plan.latitude, (shape, key)
            continue
        assert not meaning.broken, (shape, key)
        assert evaluate.admits(meaning, {"x": x}, DTYPES["float64"], [selected]), (shape, key)
        if selected.size and meaning.plan.aliasing != "either":
            assert np.shares_memory(x, selected) == (meaning.plan.aliasing == "view"), (shape, key)
