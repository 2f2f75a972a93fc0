"""Whatever a target does to its worker, the run goes on and no case is lost."""

import signal
import subprocess
import sys
from functools import cache

import pytest

import conform
from conform import storage
from tests.faults import WRONG_ON_NEGATIVE_AXIS, faulty_numpy, planting

FAULTS = {
    "none": "",
    "value": WRONG_ON_NEGATIVE_AXIS,
    "segfault": """
        if not real(x, axis).size:
            ctypes.string_at(0)
    """,
    "exit": """
        if x.ndim and not x.size:
            os._exit(0)
    """,
    "hang": """
        if real(x, axis).shape == (0,) and x.dtype == "float32":
            time.sleep(600)
    """,
    "poison": """
        state["poisoned"] = state.get("poisoned") or not x.size
        if state["poisoned"] and x.size and x.dtype == "int16":
            return np.zeros_like(real(x, axis))
    """,
    "wear": """
        state["calls"] = state.get("calls", 0) + 1
        if state["calls"] == 400:
            os.abort()
    """,
}


@cache
def run_with(fault):
    return conform.run(faulty_numpy(FAULTS[fault]), "flip", out=None)


def tally_of(results):
    return results.targets[0].ops["flip"]


def total(tally):
    return tally.checks + sum(tally.unsupported.values()) + tally.not_run


def status_of(finding, fault):
    source = planting(FAULTS[fault]) + finding.script
    return subprocess.run([sys.executable, "-c", source], capture_output=True, timeout=60).returncode


@pytest.mark.parametrize("fault", list(FAULTS)[1:])
def test_every_case_is_accounted_for(fault):
    results = run_with(fault)
    tally = tally_of(results)
    assert total(tally) == total(tally_of(run_with("none")))
    assert tally.defect + tally.unconfirmed > 0
    assert tally.defect == sum(finding.cases for finding in results.findings)
    assert tally.unconfirmed == len(results.unconfirmed)
    assert tally.passed > 0


def test_checks_counts_the_calls_that_the_framework_saw(tmp_path):
    calls = tmp_path / "calls"
    counting = f"with open({str(calls)!r}, 'a') as file: file.write('.')"
    assert conform.run(faulty_numpy(counting), "flip", out=None).targets[0].checks == calls.stat().st_size


def test_a_hang_is_a_finding_and_the_run_goes_on():
    (finding,) = run_with("hang").findings
    assert finding.kind == "hang"
    assert tally_of(run_with("hang")).passed > 0.9 * tally_of(run_with("none")).passed
    assert (status_of(finding, "hang"), status_of(finding, "none")) == (-signal.SIGALRM, 0)


def test_a_segfault_names_its_signal_and_phase():
    (finding,) = run_with("segfault").findings
    assert (finding.kind, finding.symptom.where) == ("crash", "forward")
    assert "SIGSEGV" in finding.explanation
    assert "in the call" in finding.explanation
    assert "empty" in finding.trigger
    assert (status_of(finding, "segfault"), status_of(finding, "none")) == (-signal.SIGSEGV, 0)


def test_a_quiet_exit_is_a_crash():
    assert {finding.kind for finding in run_with("exit").findings} == {"crash"}


def test_a_failure_that_needs_an_earlier_case_is_traced_to_it():
    findings = run_with("poison").findings
    assert findings
    for finding in findings:
        assert "after an earlier call" in finding.trigger
        assert (status_of(finding, "poison"), status_of(finding, "none")) == (1, 0)


def test_replay_does_not_pass_a_finding_for_lack_of_its_earlier_case(tmp_path):
    storage.save(run_with("poison"), "", tmp_path)
    finding = run_with("poison").findings[0]
    with pytest.raises(conform.ConformError, match="only after an earlier call"):
        conform.replay(finding.id, "numpy", results=tmp_path)


def test_a_failure_that_needs_many_earlier_calls_has_a_repro_that_loops():
    findings = run_with("wear").findings
    assert {(finding.kind, finding.failure_rate < 0.01) for finding in findings} == {("crash", True)}
    assert (status_of(findings[0], "wear"), status_of(findings[0], "none")) == (-signal.SIGABRT, 0)


def test_the_checks_by_dtype_add_up():
    tally = tally_of(run_with("value"))
    assert len(tally.dtypes) > 10
    assert sum(tally.dtypes.values()) == tally.checks


def test_a_target_without_derivatives_runs_every_structure_in_float32():
    tally = tally_of(run_with("none"))
    assert tally.dtypes["float32"] >= tally.structures


def test_a_wrong_value_is_a_finding_in_either_shape_that_the_result_may_have():
    fault = """
        if not x.ndim and axis in (0, -1, [0], [-1]):
            return np.zeros_like(x)
    """
    results = conform.run(faulty_numpy(fault), "flip", out=None)
    (finding,) = results.findings
    assert (finding.kind, results.unconfirmed) == ("value", [])
    assert "shape" not in finding.explanation
    ends = [
        subprocess.run(
            [sys.executable, "-c", planting(body) + finding.script], capture_output=True
        ).returncode
        for body in (
            fault,
            fault.replace("np.zeros_like(x)", "x"),
            fault.replace("np.zeros_like(x)", "x[None]"),
        )
    ]
    assert ends == [1, 0, 0]
