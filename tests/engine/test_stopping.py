"""What is left when a run is stopped."""

import os
import signal
import time

import pytest

import conform
from conform.engine import Campaign, Known, signals, work
from conform.engine.agenda import Agenda
from conform.results import Finding
from tests.faults import WRONG_ON_NEGATIVE_AXIS, faulty_numpy
from tests.processes import eventually, started

LONG = ["run", "-t", "numpy", "--op", "flip", "--op", "roll", "--jobs", "2", "--time", "600"]


@pytest.mark.parametrize(
    ("number", "send"),
    [
        (signal.SIGINT, os.killpg),
        (signal.SIGTERM, os.kill),
        (signal.SIGTERM, os.killpg),
        (signal.SIGKILL, os.kill),
    ],
    ids=["Ctrl-C", "SIGTERM", "SIGTERM to the group", "kill -9"],
)
def test_a_stopped_run_leaves_no_process_and_no_verdict(number, send, tmp_path):
    with started(*LONG, cwd=tmp_path) as (process, family):
        # Itself, the server, and two lanes with a worker each.
        assert eventually(lambda: len(family()) >= 6)
        send(process.pid, number)
        assert process.wait(60) == (-9 if number == signal.SIGKILL else 130)
        assert eventually(lambda: not family())
        assert "Traceback" not in process.stderr.read()
        out = process.stdout.read()
    if number != signal.SIGKILL:
        assert f"Incomplete: Stopped by {number.name}, with 2 of 2 ops unfinished." in out
        assert conform.load(tmp_path / "reports/latest").exit_code == 2


def test_a_stopped_run_keeps_what_an_unfinished_op_had_found(tmp_path):
    def stop_at_a_finding(event):
        if isinstance(event, Finding):
            signal.raise_signal(signal.SIGTERM)

    before = signal.getsignal(signal.SIGTERM)
    with pytest.raises(conform.Interrupted) as stop:
        conform.run(
            faulty_numpy(WRONG_ON_NEGATIVE_AXIS), "flip", time=600, out=tmp_path, on_event=stop_at_a_finding
        )
    assert signal.getsignal(signal.SIGTERM) == before
    results = conform.load(tmp_path)
    assert results == stop.value.results
    assert not results.complete
    assert (tmp_path / results.findings[0].repro).exists()
    assert results.checks == results.targets[0].unfinished["flip"] > 0


def test_a_second_signal_breaks_off_a_stop_only_once_that_is_stuck(monkeypatch):
    with signals.braked() as brake:
        brake.held = True
        signal.raise_signal(signal.SIGTERM)
        signal.raise_signal(signal.SIGTERM)
        monkeypatch.setattr(time, "monotonic", lambda: brake.deadline + 1)
        with pytest.raises(KeyboardInterrupt):
            signal.raise_signal(signal.SIGTERM)


def test_a_lane_that_is_killed_is_an_error_and_the_finished_ops_are_kept(tmp_path, monkeypatch):
    real = work.search

    def search(unit, *rest):
        if unit.op == "flip":
            os.kill(os.getpid(), signal.SIGKILL)
        return real(unit, *rest)

    monkeypatch.setattr(work, "search", search)
    with pytest.raises(conform.ConformError, match="checking flip was killed"):
        conform.run("numpy", ["roll", "flip"], time=0.2, jobs=1, out=tmp_path)
    results = conform.load(tmp_path)
    assert (list(results.targets[0].ops), results.complete) == (["roll"], False)


def test_an_op_that_waits_for_its_parts_gets_time_however_many_workers_there_are(monkeypatch):
    monkeypatch.setattr(time, "perf_counter", lambda: 0)
    ops = ["getitem", "setitem", "chain"]
    agenda = Agenda(Campaign([], ops, seconds=100), dict.fromkeys(ops, ()), Known())
    assert {job.unit.op: job.unit.seconds for job in agenda.jobs(64)} == {"getitem": 70, "setitem": 70}
