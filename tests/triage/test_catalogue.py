"""The fixed stock of structures."""

from itertools import combinations

import pytest

from conform.triage.catalogue import catalogue, covering, plainer
from conform.triage.specimen import Subject


def pairs_of(features):
    return {pair for each in features for pair in combinations(sorted(each.words()), 2)}


@pytest.mark.parametrize("op", ["roll", "take"])
def test_a_part_of_the_catalogue_covers_all_its_pairs_of_features(op):
    chosen = [Subject(structure).features for structure in covering(op, 10_000)]
    assert len(chosen) < 0.7 * len(catalogue(op))
    assert pairs_of(chosen) == pairs_of(item.features for item in catalogue(op))
    assert len(covering(op, 5)) == 5


def test_a_leap_loses_an_oddity_and_gains_none():
    starts = [item.features for item in catalogue("roll") if len(item.features.oddities) == 3][:20]
    leaps = [(start, Subject(each).features) for start in starts for each in plainer("roll", start, 3)]
    assert len(leaps) > len(starts)
    assert all(end.oddities < start.oddities for start, end in leaps)
