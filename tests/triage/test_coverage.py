"""The count of cases that had each feature."""

from collections import Counter
from random import Random

from conform.strategies import grid
from conform.triage.coverage import Coverage
from conform.triage.features import case_features
from conform.triage.specimen import Subject


def test_the_counts_are_those_of_each_case_described_alone():
    coverage, expected, random = Coverage(), Counter(), Random(0)
    for subject in map(Subject, grid("setitem", 200) + grid("unbind", 100)):
        variants = subject.variants.sample(random, 6)
        coverage.add(subject.features, variants)
        for variant in variants:
            expected.update(case_features(subject.features, variant, ()).words())
    assert expected["outputs used: only some"]
    assert coverage.counts() == expected
