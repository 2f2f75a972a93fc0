"""Cases at the real limit, planned but not run."""

from random import Random

import numpy as np
import pytest

from conform.kernels.repeating import Repeating
from conform.large import measures
from conform.large.goals import ALWAYS, LIMIT, MOST_TABLED, SPACED, candidates
from conform.reference import OPS


@pytest.mark.parametrize("op", OPS)
def test_every_op_has_cases_past_the_limit_whose_plans_stay_symbolic(op):
    dense, spaced = (next(candidates(op, goal, LIMIT, Random(0))) for goal in (ALWAYS[0], SPACED[0]))
    steps = dense.at(dense.stage).steps
    assert max(map(measures.reach, steps)) > LIMIT
    assert measures.tabled(steps) <= MOST_TABLED
    assert spaced.at(spaced.stage).untouched > 2 * LIMIT


def test_a_repeating_mask_is_counted_and_broadcast_like_a_stored_one():
    pattern = (True, False, True, True, False, False, True)
    stored = np.broadcast_to(np.resize(pattern, (5, 1, 9)), (2, 5, 4, 9))
    mask = np.broadcast_to(Repeating.of(pattern, (5, 1, 9)), stored.shape)
    assert np.array_equal(mask, stored)
    assert np.count_nonzero(mask) == stored.sum()
    huge = Repeating.of(pattern, (7, 2**40))
    assert np.count_nonzero(huge) == 4 * 2**40
    with pytest.raises(MemoryError):
        huge[0, :3]
