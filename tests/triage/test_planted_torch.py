"""Faults planted in real torch are found, told apart and proven."""

import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import conform
from benchmarks import detection
from benchmarks.detection import planted_torch
from conform.checker import Checker
from conform.engine import endpoints_of
from conform.targets.client import program_of_source

FAULTS = {
    "shift_truncated": ("roll", "value"),
    "repeated_axis_keeps_last_shift": ("roll", "value"),
    "squeeze_keeps_one_axis": ("squeeze", "shape"),
    "no_coordinates_are_int32": ("nonzero", "dtype"),
    "overlap_gradient_overwritten": ("unfold", "gradient"),
    "innermost_layers_copied": ("unbind", "aliasing"),
    "most_negative_position_refused": ("select", "rejects-valid"),
    "count_checked_before_broadcast": ("masked_scatter", "accepts-invalid"),
    "scalar_take_from_strided_segfaults": ("take", "crash"),
}


def findings_of(ops, **options):
    return conform.run(planted_torch(list(FAULTS)), ops, out=None, **options).findings


@pytest.fixture(scope="module")
def findings():
    return findings_of([op for op, _ in FAULTS.values()], jobs=2)


@pytest.fixture(scope="module")
def fails():
    """Whether a finding's repro fails with just these faults planted."""

    def run(finding, *names):
        checker.close()
        program = program_of_source(f"planted.plant({names!r})\n{finding.script}", traced=False)
        halt = checker.worker.run([program], 60)[0].halt
        return halt is not None and halt.message != "SystemExit: 0"

    with endpoints_of([planted_torch([])], print) as (endpoint,), closing(Checker(endpoint)) as checker:
        yield run


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_has_one_finding_whose_repro_fails_only_with_it(name, findings, fails):
    op, kind = FAULTS[name]
    own = [each for each in findings if each.op == op and fails(each, name) and not fails(each)]
    assert [finding.kind for finding in own] == [kind]
    assert not fails(own[0], *(set(FAULTS) - {name}))


@pytest.mark.parametrize("options", [{"jobs": 1}, {"jobs": 2, "seed": 1}], ids=str)
def test_ids_depend_on_neither_seed_nor_jobs(options, findings, fails):
    ops = ["roll", "select", "squeeze"]
    before = {each.id for each in findings if each.op in ops and not fails(each)}
    assert len(before) == 4
    assert {each.id for each in findings_of(ops, **options) if not fails(each)} == before


def test_assignment_by_difference_is_caught_by_its_hostile_values(tmp_path, fails):
    name = "mask_assignment_by_difference"
    results = conform.run(planted_torch([name]), "setitem", out=tmp_path)
    wrong = [each for each in results.findings if each.kind == "value"]
    (finding,) = [each for each in wrong if fails(each, name) and not fails(each)]
    assert "mask" in finding.trigger
    assert any(word in finding.trigger.partition("x holds")[2] for word in ("inf", "nan", "NaN", "extreme"))

    def status(prefix):
        source = f"{prefix}\n{(tmp_path / finding.repro).read_text()}"
        ended = subprocess.run(
            [sys.executable, "-c", source], cwd=Path(detection.__file__).parent, capture_output=True
        )
        return ended.returncode, b"AssertionError" in ended.stderr

    assert status(f"import planted; planted.plant([{name!r}])") == (1, True)
    assert status("") == (0, False)
