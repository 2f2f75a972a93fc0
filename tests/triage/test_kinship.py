"""Joining findings."""

from pathlib import Path

from msgspec.structs import replace

import conform
from conform.triage.kinship import joined

STORED = Path(__file__).parent.parent / "stored" / "results-format-1.json"


def test_two_findings_with_one_id_become_one():
    (finding,) = conform.load(STORED).findings
    (only,) = joined([replace(finding, cases=2, also=[]), replace(finding, cases=3, also=[])])
    assert (only.id, only.cases, only.also) == (finding.id, 5, [])
