"""What a worker does for a device: start it, wait for it, and replace it once it is poisoned."""

import pytest

import conform
from conform.adapters.numpy import NumPy
from conform.errors import ConformError
from conform.station.station import MOST_RESTARTS
from conform.targets.client import program_of_source
from conform.targets.spec import Target
from conform.targets.worker import MOST_LEAKED


def numpy_with(**fields):
    return type("Device", (NumPy,), fields)()


def run(worker, *sources, limit=30):
    outcomes = worker.run([program_of_source(source, traced=False) for source in sources], limit)
    return [outcome.halt and outcome.halt.message for outcome in outcomes]


def test_each_worker_starts_up_outside_the_limit_of_a_case(checker_of):
    lines = ("import os, time", "time.sleep(0.6)", "started_by = os.getpid()")
    worker = checker_of("numpy", numpy_with(start_up=lines)).worker
    for _ in range(2):
        assert run(worker, "assert started_by == os.getpid()", limit=0.5) == [None]
        worker.retire()


@pytest.mark.parametrize(
    ("line", "words"),
    [("raise RuntimeError('no such device')", "no such device"), ("import os; os.abort()", "SIGABRT")],
)
def test_a_failed_start_is_an_error_of_the_environment(line, words, checker_of):
    with pytest.raises(ConformError, match=f"Cannot start numpy: .*{words}"):
        run(checker_of("numpy", numpy_with(start_up=(line,))).worker, "pass")


@pytest.mark.parametrize(("patience", "ending"), [(1, "no answer"), (1000, None)])
def test_patience_scales_the_limit(patience, ending, checker_of):
    worker = checker_of("numpy", numpy_with(patience=patience)).worker
    assert run(worker, "import time; time.sleep(0.3)", limit=0.05) == [ending]


@pytest.mark.parametrize(("device", "limited"), [("cpu", True), ("cuda", False)])
def test_only_a_cpu_worker_has_its_memory_limited(device, limited, checker_of):
    source = f"from resource import *; assert (getrlimit(RLIMIT_DATA)[0] != RLIM_INFINITY) is {limited}"
    assert run(checker_of("numpy", numpy_with(device=device)).worker, source) == [None]


def test_a_poisoned_worker_gives_its_error_and_is_replaced(checker_of):
    worker = checker_of("numpy", numpy_with(poisoned="device assert")).worker
    sources = "raise ValueError('other')", "np.ruined = 1; raise ValueError('device assert')", "pass"
    assert run(worker, *sources) == ["ValueError: other", "ValueError: device assert"]
    assert run(worker, "assert not hasattr(np, 'ruined')") == [None]


def test_restarts_are_budgeted_and_every_case_is_counted(tmp_path):
    starts = tmp_path / "starts"
    device = numpy_with(poisoned="IndexError", start_up=(f"open({str(starts)!r}, 'a').write('.')",))
    results = conform.run([Target("plain", NumPy()), Target("device", device)], "take", out=tmp_path / "out")
    plain, poisoned = (target.ops["take"] for target in results.targets)
    assert not results.findings
    assert 1 < len(starts.read_text()) <= MOST_RESTARTS + 3
    assert 0 < poisoned.not_run < plain.checks / 4
    assert poisoned.checks + poisoned.not_run == plain.checks


def test_a_worker_that_has_leaked_is_replaced_between_cases(checker_of):
    worker = checker_of("numpy", numpy_with(share=0.5)).worker
    leak = f"np.kept = [*getattr(np, 'kept', []), np.ones({MOST_LEAKED * 2 // 3}, 'uint8')]"
    assert run(worker, leak, leak, "pass") == [None, None]
    assert run(worker, "assert not hasattr(np, 'kept')") == [None]


def test_a_framework_that_cannot_fork_is_imported_by_each_worker(checker_of):
    adapter = numpy_with(forks=False, imports=("import os", "imported_by = os.getpid()"))
    worker = checker_of("numpy", adapter).worker
    assert run(worker, "assert imported_by == os.getpid()", "os.abort()", "pass") == [None, "SIGABRT"]
    assert run(worker, "assert imported_by == os.getpid()") == [None]


def test_a_case_that_keeps_importing_new_modules_does_not_hang(checker_of, tmp_path):
    for number in range(12):
        (tmp_path / f"slow{number}.py").write_text("import time; time.sleep(0.1)")
    worker = checker_of("numpy").worker
    loading = f"import sys; sys.path.append({str(tmp_path)!r})\nfor n in range(12): __import__(f'slow{{n}}')"
    looping = "while True:\n    try: import absent\n    except ImportError: pass"
    assert run(worker, loading, looping, limit=0.8) == [None, "no answer"]
