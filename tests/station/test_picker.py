"""The cases that a slow target is given."""

from random import Random

import pytest

from conform.adapters.numpy import NumPy
from conform.results import PassRecord
from conform.station import Station
from conform.station.picker import IDLE
from conform.strategies import grid, random_structures
from conform.triage.specimen import Subject
from conform.trial import Trial


class Slow(NumPy):
    mode = "slow"
    share = 0.02


@pytest.fixture(scope="module")
def offer():
    subjects = map(Subject, grid("getitem", 150) + random_structures("getitem", 250, "picker"))
    random = Random(0)
    return [(each, [Trial(each.meaning, v) for v in each.variants.sample(random, 6)]) for each in subjects]


def picks(checker, offer):
    picker = Station(checker, [], PassRecord(), print).picker
    picker.offer(offer)
    return list(picker.picks())


def test_picks_cover_more_than_any_even_spread_of_as_many(checker_of, offer):
    picked = [subject for subject, _ in picks(checker_of("numpy", Slow()), offer)]
    valid = [subject for subject, _ in offer if not subject.meaning.broken]

    def covered(subjects):
        return len({word for each in subjects if not each.meaning.broken for word in each.features.oddities})

    stride = len(valid) // len(picked)
    assert covered(picked) > max(covered(valid[first::stride][: len(picked)]) for first in range(stride))
    assert 0 < sum(bool(each.meaning.broken) for each in picked) <= len(picked) // IDLE + 1


def test_the_same_offer_gives_the_same_picks(checker_of, offer):
    first, second = ([each.program for _, each in picks(checker_of("numpy", Slow()), offer)] for _ in "12")
    assert first == second


def test_a_station_runs_and_counts_its_share(checker_of, offer):
    station = Station(checker_of("numpy", Slow()), [], PassRecord(), print)
    station.examine(offer)
    station.triage()
    assert station.tally.checks == pytest.approx(Slow.share * sum(len(trials) for _, trials in offer), abs=1)
