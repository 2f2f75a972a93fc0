"""Each adapter against its real framework."""

from copy import copy
from itertools import islice

import pytest

from conform.adapters.script import spellings_of
from conform.adapters.spelling import Spelling
from conform.case import Call, Case, Data, Index, Variant
from conform.dtypes import DTYPES
from conform.layouts import LAYOUTS
from conform.question.vetting import trial_of
from conform.reference import OPS, Meaning
from conform.strategies.payloads import payloads_of
from conform.targets.spec import parse
from conform.trial import Trial
from tests.samples import SPECS, meanings, on

BROKEN = {"oneflow": {"x.scatter"}}
"""Spellings that the framework has, and that raise on every call."""


def with_spelling(spec, op, source):
    adapter = copy(parse(spec).adapter)
    adapter.spellings = {op: [Spelling(source)]}
    return adapter


@pytest.mark.parametrize("spec", [on(spec) for spec in (*SPECS, "jax")])
def test_tensors_come_back_bit_for_bit_in_every_dtype_and_layout(spec, checker_of):
    # No op of the framework takes part, so none of its defects can.
    adapter = with_spelling(spec, "getitem", "{x}")
    checker = checker_of(spec, adapter)
    layouts = [each for each in LAYOUTS if adapter.expand or each != "expanded"]
    meaning = Meaning(Call.of("getitem", x=Data("x", (4, 6)), key=()))
    lost = {}
    for dtype in sorted(adapter.dtypes):
        for layout in layouts if adapter.strides_of else layouts[:1]:
            payloads = (("x", payloads_of(DTYPES[dtype])[-1]),)
            variant = Variant(dtype, layouts=(("x", layout),) * (layout != "contiguous"), payloads=payloads)
            check = checker.check(Trial(meaning, variant), 30)
            if check.verdict.status != "pass":
                lost[dtype, layout] = check.verdict.status, check.outcome.halt
    assert lost == {}


# An old release lacks some of its adapter's spellings.
@pytest.mark.parametrize("spec", [on(spec) for spec in (*SPECS, "jax") if "==" not in spec])
def test_every_spelling_passes_some_generated_case(spec, checker_of):
    checker, idle = checker_of(spec), []
    adapter = checker.adapter
    assert set(adapter.spellings) <= set(OPS)
    for op, spellings in adapter.spellings.items():
        # Whether a size may be left open is up to the framework, op by op.
        for spelling in (way for way in spellings if not way.dynamic):
            trials = (
                Trial(meaning, Variant(spelling=ways.index(spelling)))
                for meaning in meanings(op)
                if not meaning.broken and spelling in (ways := spellings_of(adapter, meaning.call))
            )
            checks = (checker.check(trial, 30) for trial in islice(trials, 60))
            # A refusal can be a pass, but shows nothing of the spelling.
            if not any(check.verdict.status == "pass" and not check.outcome.halt for check in checks):
                idle.append(spelling.label)
    assert sorted(idle) == sorted(BROKEN.get(spec, ()))


SELECT = Call.of("index_select", x=Data("x", (3,)), axis=0, index=Index("index", (2,), values=(2, 2)))


@pytest.mark.parametrize("spec", [on(spec) for spec in SPECS[1:]])
def test_gradients_are_really_checked(spec, checker_of):
    trial = trial_of(Case(SELECT, Variant(probe="reverse", wrt=("x",))))
    check = checker_of(spec).check(trial, 30)
    assert check.verdict.status == "pass"
    assert check.outcome.seen["derivatives"] == trial.derivatives.readings

    # The same result, by way of a cotangent that is doubled.
    source = parse(spec).adapter.spellings["index_select"][0].source
    doubled = with_spelling(spec, "index_select", f"{source} * 2 - {source}.detach()")
    assert checker_of(spec, doubled).check(trial, 30).verdict.kind == "gradient"


@pytest.mark.parametrize("probe", ["forward", "second"])
def test_torch_has_forward_and_second_derivatives(probe, checker_of):
    trial = trial_of(Case(SELECT, Variant(probe=probe, wrt=("x",))))
    check = checker_of("torch").check(trial, 30)
    assert check.verdict.status == "pass"
    assert check.outcome.seen["derivatives"] == trial.derivatives.readings


def test_a_tensor_that_was_not_built_as_asked_is_never_judged(checker_of):
    adapter = copy(parse("numpy").adapter)
    adapter.tensor = "{name} = {array}.astype('float64')"
    assert checker_of("numpy", adapter).check(trial_of(Case(SELECT))).verdict.status == "unsupported"
