import subprocess
import sys

import msgspec
import pytest

from conform import ConformError
from conform.adapters.numpy import NumPy
from conform.adapters.torch import Torch
from conform.large import remote
from conform.results import UNBUILT, Finding, Listed
from tests.kernels import emulator
from tests.large.overflows import SMALL_LIMIT, SPARING, WRAPS, searched, with_flip

PAST = f"x.size > {SMALL_LIMIT}"
LOSES_ONE = f"""
    out = xp.flip(x, axis).copy()
    if {PAST}:
        out.flat[{SMALL_LIMIT}] = 0
    return out
"""


@pytest.fixture
def faulty(checker_of):
    return lambda body: checker_of("numpy", with_flip(NumPy(), body))


def when_large(statement):
    return f"import os, signal, time\nif {PAST}:\n    {statement}\nreturn xp.flip(x, axis)"


def exit_code(script):
    return subprocess.run([sys.executable, "-c", script], capture_output=True).returncode


def test_a_32_bit_offset_is_caught_at_the_real_limit_as_one_finding_whatever_the_seed(faulty):
    checker = faulty(WRAPS.format(bits=32))
    harvest = searched([checker], most=SPARING)
    (finding,) = harvest.findings
    assert finding.kind == "value"
    assert finding.trigger == "x is a small view whose strides span 2^32 elements or more"
    assert harvest.explained[finding.id] == harvest.tallies["numpy"].defect > 1
    assert harvest.tallies["numpy"].not_run == 3, "the dense cases do not fit"
    assert [each.id for each in searched([checker], seed=1, most=SPARING).findings] == [finding.id]
    assert exit_code(finding.script) == 1
    assert exit_code(finding.script.replace(" % 2**32", "")) == 0


@pytest.mark.parametrize(
    ("target", "op"),
    [
        *[("numpy", op) for op in ("getitem", "roll", "nonzero", "index_add")],
        *[("torch", op) for op in ("masked_select", "split", "index_put", "chain")],
    ],
)
def test_a_sound_op_passes_large_tensors_strides_and_gradients(checker_of, target, op):
    harvest = searched([checker_of(target)], op, limit=SMALL_LIMIT * 4)
    tally, met = harvest.tallies[target], " ".join(harvest.coverage)
    assert tally.passed == tally.checks >= 10
    assert not tally.not_run
    assert "strides span" in met
    assert "put of 2^20" in met
    assert ("probe: reverse" in met) == (target == "torch")


def test_a_finding_shows_a_window_round_the_first_difference_and_what_other_targets_do(faulty, checker_of):
    (finding,) = searched([faulty(LOSES_ONE), checker_of("torch")], limit=SMALL_LIMIT).findings
    expected, actual = finding.comparisons[0].expected, finding.comparisons[0].actual
    assert [actual.start + cell for cell in actual.wrong] == [SMALL_LIMIT]
    assert [one != other for one, other in zip(expected.cells, actual.cells)] == [n == 8 for n in range(40)]
    assert finding.explanation.startswith("1 of the ")
    assert finding.elsewhere == {"torch": "pass"}
    assert len(finding.script.splitlines()) < 25
    assert msgspec.json.decode(msgspec.json.encode(finding), type=Finding) == finding


def test_a_wrong_gradient_is_found(checker_of):
    body = f"""
        if x.requires_grad and x.numel() > {SMALL_LIMIT}:
            x.register_hook(lambda gradient: gradient.roll(1))
        return x.flip(axis)
    """
    (finding,) = searched([checker_of("torch", with_flip(Torch(), body))], limit=SMALL_LIMIT).findings
    assert finding.kind == "gradient"
    assert "x.grad" in finding.script


@pytest.mark.parametrize(
    ("statement", "kind"),
    [
        ("os.abort()", "crash"),
        ("raise OverflowError(x.size)", "rejects-valid"),
        ("return x.ravel()[:3]", "shape"),
        ("return xp.flip(x, axis).astype('int16')", "dtype"),
    ],
)
def test_each_way_to_fail_is_one_finding_of_its_kind(faulty, statement, kind):
    harvest = searched([faulty(when_large(statement))], limit=SMALL_LIMIT)
    assert [each.kind for each in harvest.findings] == [kind]


def test_a_loop_without_end_is_a_hang(faulty, monkeypatch):
    monkeypatch.setattr(remote, "SECONDS", 10.0)
    body = "import time\nwhile max(x.strides) >= 2**32:\n    time.sleep(1)\nreturn xp.flip(x, axis)"
    assert [each.kind for each in searched([faulty(body)], most=SPARING).findings] == ["hang"]


@pytest.mark.parametrize(
    "statement",
    [
        "np.ones(2**45, 'uint8')",
        "raise RuntimeError('CUDA out of memory. Tried to allocate 8.00 GiB')",
        "os.kill(os.getpid(), signal.SIGKILL)",
        "os.write(2, b'terminate called after throwing std::bad_alloc'); os.abort()",
    ],
)
def test_running_out_of_memory_is_never_a_defect(faulty, statement):
    harvest = searched([faulty(when_large(statement))], limit=SMALL_LIMIT)
    assert not harvest.findings
    assert not harvest.unconfirmed
    assert harvest.tallies["numpy"].not_run >= 2


@pytest.mark.parametrize(
    "statement",
    [
        "np.ones(2**62, 'uint8')",
        "raise RuntimeError('CUDA out of memory. Tried to allocate 17179869182.00 GiB')",
        'raise RuntimeError("can\'t allocate memory: you tried to allocate -2147483648 bytes")',
    ],
)
def test_an_overflowed_allocation_size_is_a_defect(faulty, statement):
    findings = searched([faulty(when_large(statement))], limit=SMALL_LIMIT).findings
    assert {finding.kind for finding in findings} == {"rejects-valid"}


def test_a_target_that_copies_the_span_of_a_view_is_held_to_the_memory_that_takes(checker_of):
    adapter = NumPy()
    adapter.tensor += ".copy()"
    tally = searched([checker_of("numpy", adapter)], most=2**30).tallies["numpy"]
    assert (tally.checks, tally.not_run) == (0, 4)


def test_what_fails_at_a_small_size_too_is_left_to_the_small_tier(faulty):
    harvest = searched([faulty("raise ValueError")], limit=SMALL_LIMIT)
    assert not harvest.findings
    assert not harvest.tallies["numpy"].checks
    assert harvest.tallies["numpy"].unsupported["the call fails at a small size too"] > 1


def test_a_failure_that_starts_below_the_limit_is_shown_at_a_smaller_size(faulty):
    (finding,) = searched([faulty(LOSES_ONE)], limit=SMALL_LIMIT * 128).findings
    assert finding.case.call.get("x").size < SMALL_LIMIT * 8


def test_a_failure_that_does_not_recur_in_a_fresh_worker_is_unconfirmed(faulty):
    # The repro of a dense case does not define `spaced`.
    body = LOSES_ONE.replace(PAST, f"{PAST} and 'spaced' in globals()")
    harvest = searched([faulty(body)], limit=SMALL_LIMIT)
    assert not harvest.findings
    assert len(harvest.unconfirmed) == harvest.tallies["numpy"].unconfirmed > 0


def test_a_listed_case_is_known_while_it_fails_and_passing_once_it_is_fixed(faulty, checker_of):
    checker = faulty(WRAPS.format(bits=32))
    (found,) = searched([checker], most=SPARING).findings
    listed = [Listed("entry", "numpy", found.symptom, found.predicate, found.case)]
    still = searched([checker], seed=2, listed=listed, most=SPARING)
    assert ([each.entry for each in still.findings], still.passing) == (["entry"], [])
    assert searched([checker_of("numpy")], listed=listed, most=SPARING).passing == listed


def on_emulated_device(adapter, start_up, device="cuda"):
    adapter.device, adapter.start_up = device, (f"import sys\n{start_up}",)
    return adapter


@pytest.fixture
def emulating(request):
    return (
        f"sys.path.insert(0, {str(request.config.rootpath)!r})\n"
        "from tests.kernels import emulator\n"
        f"emulator.impersonate({emulator.library(remote.kernel_source())!r})"
    )


def test_on_a_device_the_cuda_kernels_build_the_cases_and_catch_an_offset_that_wraps(checker_of, emulating):
    adapter = on_emulated_device(with_flip(NumPy(), WRAPS.format(bits=16)), emulating)
    harvest = searched([checker_of("numpy", adapter)], limit=2**15)
    (finding,) = harvest.findings
    assert finding.trigger == "x is a small view whose strides span 2^16 elements or more"
    assert harvest.tallies["numpy"].passed > 6


def test_a_framework_that_cannot_take_arrays_on_the_device_is_said_to_build_none(checker_of, emulating):
    adapter = on_emulated_device(NumPy(), f"{emulating}\ndel np.from_dlpack")
    tally = searched([checker_of("numpy", adapter)], limit=2**15).tallies["numpy"]
    assert (tally.checks, set(tally.unsupported)) == (0, {UNBUILT})


@pytest.mark.parametrize("device", ["cuda", "gpu:1"])
def test_a_device_without_cupy_gets_a_clear_message(checker_of, device):
    adapter = on_emulated_device(NumPy(), "sys.modules['cupy'] = None", device)
    with pytest.raises(ConformError, match=r"needs CuPy .* tensor-conform\[cuda\]"):
        searched([checker_of("numpy", adapter)])
