"""Whole runs on real frameworks."""

import subprocess

import pytest

import conform
from conform.adapters.numpy import NumPy
from conform.reference import OPS
from conform.targets.environments import interpreter
from conform.targets.spec import parse
from tests.samples import SPECS, on


def test_numpy_has_no_defect_in_any_op():
    results = conform.run("numpy", time=10, out=None)
    assert [(finding.id, finding.call, finding.explanation) for finding in results.findings] == []
    assert results.unconfirmed == []
    (target,) = results.targets
    assert {op for op, tally in target.ops.items() if tally.checks} == set(filter(NumPy().has, OPS))


@pytest.mark.parametrize("spec", [on(spec) for spec in SPECS[1:]])
def test_a_framework_runs_and_its_findings_fail_in_a_fresh_python(spec, tmp_path):
    results = conform.run(spec, "index_select" if spec == "torch" else "masked_fill", time=1.5, out=tmp_path)
    (target,) = results.targets
    assert target.name == spec
    assert 0 < target.structures <= target.checks
    assert any(tally.passed for tally in target.ops.values())
    assert results.findings or spec == "torch"
    python = interpreter(parse(spec), print)
    # What a stray pointer does depends on the heap, which a fresh process lays out another way.
    steady = [each for each in results.findings if each.kind not in ("crash", "hang", "accepts-invalid")]
    for finding in (steady or results.findings)[:2]:
        ended = subprocess.run([python, finding.repro], cwd=tmp_path, capture_output=True, text=True)
        assert ended.returncode, finding.script
        assert not any(error in ended.stderr for error in ("SyntaxError", "NameError", "ModuleNotFound"))


def test_targets_share_their_cases():
    twin = parse("numpy")._replace(name="twin")
    first, second = conform.run(["numpy", twin], "flip", out=None).targets
    assert first.ops == second.ops


def test_a_fixed_amount_of_work_depends_on_the_seed_alone():
    first, again, other = (conform.run("numpy", "take", seed=seed, out=None) for seed in (3, 3, 4))
    assert (first.targets, first.coverage) == (again.targets, again.coverage)
    assert first.coverage != other.coverage
