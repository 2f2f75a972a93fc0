"""A search that is told what a baseline lists."""

from contextlib import closing

import pytest

from conform.campaign import Unit, search
from conform.checker import Checker
from conform.engine import endpoints_of
from conform.results import Listed
from conform.triage.shrink import Shrinker
from tests.faults import WRONG_ON_NEGATIVE_AXIS, faulty_numpy

WRONG_ON_INT16 = """
    if x.dtype == "int16":
        return np.zeros_like(real(x, axis))
"""


def harvest_of(fault, listed=()):
    with endpoints_of([faulty_numpy(fault)], print) as (endpoint,), closing(Checker(endpoint)) as checker:
        return search(Unit("flip", 0, None, listed=listed), [checker], lambda event: None)


@pytest.fixture(scope="module")
def first():
    (finding,) = harvest_of(WRONG_ON_NEGATIVE_AXIS).findings
    return finding


@pytest.fixture
def listed(first):
    return [
        Listed("known", "faulty", each.symptom, each.predicate, each.case) for each in (first, *first.also)
    ]


def test_a_listed_defect_keeps_its_id_and_is_not_shrunk_again(first, listed, monkeypatch):
    monkeypatch.setattr(Shrinker, "attempt", lambda *arguments: pytest.fail("a case was shrunk"))
    harvest = harvest_of(WRONG_ON_NEGATIVE_AXIS, listed)
    assert [(each.id, each.entry, each.cases) for each in harvest.findings] == [
        (first.id, "known", first.cases)
    ]
    assert not harvest.passing


def test_another_defect_of_the_same_op_and_kind_is_new(listed):
    findings = harvest_of(WRONG_ON_NEGATIVE_AXIS + WRONG_ON_INT16, listed).findings
    assert {each.entry: "int16" in each.trigger for each in findings} == {"known": False, "": True}


def test_a_listed_case_that_passes_is_handed_back(listed):
    harvest = harvest_of("", listed)
    assert (harvest.findings, harvest.passing) == ([], listed)


def test_what_a_run_traced_to_a_cause_beyond_its_trigger_is_not_shrunk_again(monkeypatch):
    # Two settings at once are more than the variations of the smallest case can show.
    fault = """
        if real(x, axis).ndim > 1 and x.size > 3 and (x.dtype == "float32") == x.flags.c_contiguous:
            return np.zeros_like(x)
    """
    shapes = [shape for finding in harvest_of(fault).findings for shape in finding.shapes()]
    assert any(shape.margins for shape in shapes)
    listed = [Listed("known", "faulty", s.symptom, s.predicate, s.case, s.margins) for s in shapes]
    monkeypatch.setattr(Shrinker, "attempt", lambda *arguments: pytest.fail("a case was shrunk"))
    (again,) = harvest_of(fault, listed).findings
    assert again.entry == "known"
    assert all(
        margin in [m for s in again.shapes() for m in s.margins] for s in shapes for margin in s.margins
    )
