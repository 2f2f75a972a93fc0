"""Devices, on a torch backend that is written in Python and has planted faults."""

import sys
from contextlib import ExitStack, closing
from copy import copy
from pathlib import Path

import pytest

from conform.adapters.cupy import CuPy
from conform.adapters.script import spellings_of
from conform.adapters.torch import Torch
from conform.case import Call, Case, Data, Dots, Index, Mask, Slice, Variant
from conform.checker import Checker
from conform.dialects.cupy import CUPY
from conform.engine import endpoints_of
from conform.errors import ConformError
from conform.question.vetting import trial_of
from conform.reference import Meaning
from conform.targets.spec import parse, parse_all
from conform.triage.repro import repro
from tests.samples import meanings

BACKENDS = str(Path(__file__).with_name("backends"))
X = Data("x", (3,))
GRADIENT = Variant(probe="reverse", wrt=("x",))


def select(*positions):
    return Call.of("index_select", x=X, axis=0, index=Index("index", (len(positions),), values=positions))


@pytest.fixture(scope="module")
def endpoints():
    """torch on the toy device, torch on the CPU beside that device, and CuPy's stand-in."""
    targets = [*parse_all(["torch:toy", "torch"], ["toy_device"]), parse(f"cupy@{sys.executable}")]
    with ExitStack() as stack:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("PYTHONPATH", BACKENDS)
            ready = stack.enter_context(endpoints_of(targets, print))
        yield ready


@pytest.fixture
def on_toy(endpoints):
    """Checks a call on the toy device, or with another adapter in the process that has that device."""

    def check(call, variant=Variant(), adapter=None):  # noqa: B008
        if adapter not in checkers:
            endpoint = endpoints[0]._replace(adapter=adapter or endpoints[0].adapter)
            checkers[adapter] = stack.enter_context(closing(Checker(endpoint)))
        return checkers[adapter].check(trial_of(Case(call, variant)), 30)

    checkers = {}
    with ExitStack() as stack:
        yield check


@pytest.mark.parametrize(
    "variant",
    [GRADIENT, Variant("bfloat16"), Variant(layouts=(("x", "stepped"),))],
    ids=["gradient", "bfloat16", "view"],
)
def test_a_sound_op_passes_on_the_device(on_toy, variant):
    check = on_toy(select(2, 2), variant)
    assert (check.verdict.status, check.outcome.halt) == ("pass", None)


def test_a_fault_of_the_device_is_found_and_its_repro_uses_the_device(on_toy):
    flip = Call.of("flip", x=X, axis=-1)
    check = on_toy(flip)
    assert check.verdict.kind == "value"
    assert "import toy_device\nimport torch\n" in repro(check, "")
    assert ".to('toy')" in repro(check, "")


def test_the_cpu_has_gradients_on_a_machine_with_a_device(endpoints):
    with closing(Checker(endpoints[1])) as checker:
        check = checker.check(trial_of(Case(select(2, 2), GRADIENT)), 30)
    assert (check.verdict.status, check.outcome.halt) == ("pass", None)


def test_a_result_that_is_left_on_the_cpu_is_a_defect(on_toy):
    check = on_toy(Call.of("roll", x=X, shift=1, axis=0))
    assert (check.verdict.kind, check.outcome.seen["outputs"][0][0]) == ("dtype", "float32 on cpu")


def test_an_op_that_the_device_lacks_is_unsupported(on_toy):
    take = Call.of("take", x=X, index=Index("index", (1,), values=(0,)))
    assert on_toy(take).verdict.status == "unsupported"


def test_a_device_assert_does_not_fail_the_next_case(on_toy):
    assert "device-side assert" in on_toy(select(7)).outcome.halt.message
    assert on_toy(select(1)).outcome.halt is None


@pytest.mark.parametrize("device", ["nowhere", "meta", "cuda:99"])
def test_a_device_that_cannot_hold_tensors_is_refused(on_toy, device):
    with pytest.raises(ConformError, match=f"(?s)cannot use the device '{device}' here.*--import"):
        on_toy(select(1), adapter=Torch(device))


def test_a_tensor_that_stays_on_the_cpu_is_noticed_before_any_case(on_toy):
    adapter = copy(Torch("toy"))
    adapter.start_up = ("torch.Tensor.to = lambda self, device: self", *adapter.start_up)
    with pytest.raises(ConformError, match="sent there is on cpu"):
        on_toy(select(1), adapter=adapter)


@pytest.mark.environments
@pytest.mark.parametrize("spec", ["paddle:cuda:99", "paddle:nowhere:static", "oneflow:cuda:99"])
def test_other_frameworks_refuse_an_absent_device(spec, checker_of):
    checker = checker_of(spec.partition(":")[0], parse(spec).adapter)
    with pytest.raises(ConformError, match="cannot use the device"):
        checker.check(trial_of(Case(select(1))))


def test_each_of_cupys_spellings_is_right_where_cupy_is_numpy(endpoints):
    with closing(Checker(endpoints[2])) as checker:
        for op, ways in CuPy.spellings.items():
            for way in ways:
                if "sliding_window_view" in way.source:
                    continue  # NumPy's gives an array of its own class.
                valid = (each.call for each in meanings(op) if not (each.broken or each.plan.latitude))
                call = next(call for call in valid if way in spellings_of(checker.adapter, call))
                variant = Variant(spelling=spellings_of(checker.adapter, call).index(way))
                check = checker.check(trial_of(Case(call, variant)))
                assert (check.verdict.status, check.outcome.halt) == ("pass", None), way.source


WRAPS = CUPY[0]


def test_cupy_wraps_each_index_around_its_own_axis():
    def key(first, last):
        rows, columns = Index("i", (2,), values=first), Index("j", (2,), values=last)
        return rows, None, Mask("m", (2,), values=(True,)), Dots(), columns, Slice()

    call = Call.of("getitem", x=Data("x", (3, 2, 9, 5, 4)), key=key((1, 3), (-6, 7)))
    assert WRAPS.reread(call, Variant()).get("key") == key((1, 0), (4, 2))


@pytest.mark.parametrize("op", WRAPS.ops)
def test_wrapping_mends_an_index_out_of_range_and_leaves_plain_calls_alone(op):
    mended = 0
    for meaning in meanings(op) + meanings(op, 1):
        wrapped = WRAPS.reread(meaning.call, Variant())
        if not (meaning.broken or meaning.plan.latitude):
            assert wrapped == meaning.call
        elif meaning.broken == "an index is out of range" and meaning.call.get("x").size:
            assert Meaning(wrapped).broken != meaning.broken
            mended += 1
    assert mended
