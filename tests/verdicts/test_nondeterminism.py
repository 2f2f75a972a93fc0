"""Failures that do not recur every time, and cases that are only slow."""

import os
import signal
import threading
import time
from pathlib import Path

import pytest

import conform
from tests.processes import eventually

GATE = ("--baseline", "conform-baseline.json")
WRONG_AT_RANDOM = """
    out = real(x, *args, **kwargs)
    if random.SystemRandom().random() < {}:
        return numpy.zeros_like(out)
"""
FAIL_ONCE = """
    state["calls"] = state.get("calls", 0) + 1
    if x.size > 2 and x.dtype == "float32" and state["calls"] > 50 and not os.path.exists({marker!r}):
        real(x, *args, **kwargs)
        open({marker!r}, "w").close()
        {failure}
"""
CORRUPT_MEMORY = """
    out = real(x, *args, **kwargs)
    if x.ndim > 2:
        state["corrupted"] = True
        return x
    if not x.size:
        os.abort()
    if state.get("corrupted") and not os.path.exists({marker!r}):
        open({marker!r}, "w").close()
        os.abort()
"""


@pytest.mark.parametrize("rate", [0.02, 0.3])
def test_intermittent_wrong_value_is_one_defect_with_a_rate_and_a_looping_repro(
    command, run_op, injector, rate
):
    injector.wrap_function("numpy.flip", WRONG_AT_RANDOM.format(rate))
    assert run_op("flip").status == 1
    (finding,) = conform.load("reports/latest").findings
    assert rate / 4 < finding.failure_rate < rate * 4
    assert injector.run_script(finding.script) == 1
    command("baseline")
    assert run_op("flip", *GATE).status == 0
    injector.set_source("")
    assert injector.run_script(finding.script) == 0
    run_op("flip", *GATE, "--time", "0.1")
    assert len(conform.load("reports/latest").fixed) == 1


@pytest.mark.parametrize("failure", ["return numpy.zeros_like(x)", "os.abort()", "time.sleep(600)"])
def test_failure_that_no_case_reproduces_fails_until_it_is_in_the_baseline(
    command, run_op, injector, failure
):
    run_op("flip", "--out", "clean")
    marker = Path("failed").absolute()
    injector.wrap_function("numpy.flip", FAIL_ONCE.format(marker=str(marker), failure=failure))
    ended = run_op("flip", "--junit", "junit.xml")
    assert (ended.status, "no case reproduces" in ended.out) == (1, True)
    assert 'failures="1"' in Path("junit.xml").read_text()
    assert command("diff", "clean", "reports/latest").status == 1
    command("baseline")
    marker.unlink()
    assert run_op("flip", *GATE).status == 0
    assert marker.exists()


def test_late_crash_after_a_known_memory_defect_passes_the_gate(run_op, injector):
    (marker := Path("failed").absolute()).touch()
    injector.wrap_function("numpy.flip", CORRUPT_MEMORY.format(marker=str(marker)))
    run_op("flip", "--update-baseline")
    marker.unlink()
    assert run_op("flip", *GATE).status == 0
    assert marker.exists()


def test_worker_that_gets_no_cpu_does_not_hang(run_op, injector):
    # A stopped process is what the scheduler of an overloaded machine makes of a worker.
    pid_file = Path("pid").absolute()
    fault = f"""
        if x.shape == (5,) and x.dtype == "float32":
            with open({str(pid_file)!r}, "a") as file:
                print(os.getpid(), file=file)
            os.kill(os.getpid(), {signal.SIGSTOP}) if os.path.getsize({str(pid_file)!r}) < 12 else None
    """
    injector.wrap_function("numpy.flip", fault)

    def resume_worker():
        eventually(lambda: pid_file.exists() and pid_file.read_text())
        time.sleep(2)
        os.kill(int(pid_file.read_text().split()[0]), signal.SIGCONT)

    (thread := threading.Thread(target=resume_worker)).start()
    ended = run_op("flip")
    thread.join()
    assert ended.status == 0
    assert pid_file.read_text().split()[0] == pid_file.read_text().split()[1]


def test_busy_loop_is_a_hang(run_op, injector):
    injector.wrap_function("numpy.flip", "while x.shape == (0,) and x.dtype == 'float32': pass")
    assert run_op("flip").status == 1
    assert {finding.kind for finding in conform.load("reports/latest").findings} == {"hang"}
