"""The verdict on one outcome."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from conform.adapters.script import NOT_COMPILED, Script
from conform.dialects import Dialect
from conform.dtypes import Array
from conform.kernels.expected import Expected
from conform.kernels.plan import Aliasing
from conform.outcome import Halt, Outcome, Phase, Reading, array_of
from conform.results import UNBUILT, Kind, Status
from conform.trial import Demand, Trial

Part = Literal["", "outputs", "inputs", "outputs_later", "derivatives"]
_MISSING = re.compile(
    r"(?:AttributeError: .* has no attribute|TypeError: .* unexpected keyword argument) '(\w+)'"
)


class Verdict(NamedTuple):
    status: Status
    detail: str = ""
    """The reason for `unsupported`, the name of the dialect, or the error that a defect raised."""
    kind: Kind | None = None
    phase: Phase = "forward"
    part: Part = ""
    place: int = 0
    """Which tensor of the part is wrong."""


PASS = Verdict("pass")


def judge(trial: Trial, script: Script, outcome: Outcome, dialects: Sequence[Dialect] = ()) -> Verdict:
    """`dialects` are those that cover the call."""
    halt = outcome.halt
    if halt and halt.phase != "backward":
        return _halted(trial, script, halt, dialects)
    verdict = judge_results(trial, script, outcome)
    if verdict is not PASS:
        flushing = next((dialect for dialect in dialects if dialect.flushes), None)
        if flushing and verdict.part == "outputs" and _right_if_flushed(trial, outcome):
            return Verdict("dialect", flushing.name)
        return verdict
    if halt:
        if not (halt.how == "raised" and re.search(script.adapter.detached, halt.message)):
            return _halted(trial, script, halt, dialects)
        if trial.variant.probe == "second":
            return Verdict("unsupported", "no such derivative")
    if trial.variant.probe == "view":
        return _aliasing(trial, outcome, dialects)
    if script.derivatives:
        return _compare(trial.derivatives, derivatives_of(trial, outcome), "derivatives")
    return PASS


def judge_results(trial: Trial, script: Script, outcome: Outcome) -> Verdict:
    """The verdict on the forward pass alone, which ran to its end."""
    if trial.meaning.broken:
        return PASS if trial.meaning.unspecified else Verdict("defect", kind="accepts-invalid")
    verdict = _compare(trial.outputs, outputs_of(trial, outcome), "outputs")
    if verdict is not PASS:
        return verdict
    for place, (name, reading) in enumerate(zip(script.inputs, outcome.seen["inputs"])):
        dtype, array = script.data[name]
        if reading != (dtype, array.shape, array.tobytes()) and changed(script, name, reading).any():
            return Verdict("defect", kind="aliasing", part="inputs", place=place)
    return PASS


def _flushed(array: Array) -> Array:
    """With +0.0 for each subnormal, and for each zero, since flushing may keep the sign."""
    if array.dtype.kind not in "fc" or array.dtype == np.float16:
        return array
    limits = np.finfo(array.dtype)
    parts = array.ravel().view(limits.dtype)
    return np.where(np.abs(parts) < limits.smallest_normal, 0, parts).view(array.dtype).reshape(array.shape)


def _right_if_flushed(trial: Trial, outcome: Outcome) -> bool:
    twin = Trial(trial.meaning, trial.variant)
    twin.arrays = {name: _flushed(array) for name, array in trial.arrays.items()}
    if all(
        np.array_equal(twin.arrays[item.name], trial.arrays[item.name], True) for item in trial.meaning.data
    ):
        return False
    outputs = [
        each and (*each[:2], _flushed(array_of(each)).tobytes()) for each in outputs_of(trial, outcome)
    ]
    return _compare(twin.outputs, outputs, "outputs") is PASS


def _halted(trial: Trial, script: Script, halt: Halt, dialects: Sequence[Dialect]) -> Verdict:
    if halt.how != "raised":
        return Verdict("defect", halt.message, "crash" if halt.how == "died" else "hang", halt.phase)
    variant = trial.variant
    if halt.phase == "build" or (halt.phase == "backward" and variant.probe == "view"):
        return Verdict("unsupported", UNBUILT)
    if (missing := _MISSING.match(halt.message)) and any(
        re.search(rf"\b{missing[1]}[(=]", line) for line in script.call
    ):
        return Verdict("unsupported", "no such API")
    is_optional_index_dtype = variant.index_dtype not in script.adapter.required_index_dtypes
    if is_optional_index_dtype and re.search(script.adapter.index_refusals, halt.message):
        return Verdict("unsupported", "refuses the index dtype")
    if (variant.dtype != "float32" or variant.wrt) and re.search(script.adapter.refusals, halt.message):
        return Verdict("unsupported", "refuses the dtype or derivative")
    if halt.message == f"RuntimeError: {NOT_COMPILED}" or re.search(script.adapter.uncompiled, halt.message):
        return Verdict("unsupported", NOT_COMPILED if script.adapter.mode else "no kernel on the device")
    # Only the call itself may be rejected. Once it is accepted, its backward pass has to work.
    if halt.phase == "forward" and (trial.meaning.broken or trial.meaning.plan.latitude):
        return PASS
    for dialect in dialects:
        if dialect.raises and halt.phase == dialect.raises_in and re.search(dialect.raises, halt.message):
            return Verdict("dialect", dialect.name)
    return Verdict("defect", halt.message, "rejects-valid", halt.phase)


def outputs_of(trial: Trial, outcome: Outcome) -> list[Reading | None]:
    """The outputs that a target gave. One in the other shape that it may have gets the usual one."""
    outputs, other = outcome.seen.get("outputs", []), trial.meaning.plan.other_shape
    if other is not None and outputs and outputs[0] and outputs[0][1] == other:
        return [(outputs[0][0], trial.outputs.shapes[0], outputs[0][2])]
    return outputs


def derivatives_of(trial: Trial, outcome: Outcome) -> list[Reading | None]:
    """The derivatives that a target gave. One that it left out is zero."""
    demand = trial.derivatives
    readings = outcome.seen.get("derivatives") or [None] * len(demand.shapes)
    return [
        got or (dtype, shape, bytes(len(zeros)))
        for got, (dtype, shape, zeros) in zip(readings, demand.readings)
    ]


def _compare(demand: Demand, readings: list[Reading | None], part: Part) -> Verdict:
    if readings == demand.readings:
        return PASS

    def defect(kind: Kind, place: int) -> Verdict:
        if part == "derivatives":
            return Verdict("defect", "", "gradient", "backward", part, place)
        return Verdict("defect", "", kind, "forward", part, place)

    if len(readings) != len(demand.shapes):
        return defect("shape", 0)
    arrays = []
    for place, (reading, shape) in enumerate(zip(readings, demand.shapes)):
        if reading is None or reading[1] != shape:
            return defect("shape", place)
        if reading[0] != demand.dtype:
            return defect("dtype", place)
        arrays.append(array_of(reading))
    wrong = [place for place, refused in enumerate(demand.closest(arrays)[1]) if refused.any()]
    return defect("value", wrong[0]) if wrong else PASS


def changed(script: Script, name: str, reading: Reading | None) -> Array:
    """Which elements of an input differ from what was built, though the call may not write them."""
    dtype, built = script.data[name]
    if reading is None or reading[:2] != (dtype, built.shape):
        return np.ones(built.shape, bool)
    differs = np.reshape(~Expected(built.ravel()).admits(array_of(reading).ravel()), built.shape)
    if name == script.written_base:
        differs &= script.views["x"].gaps()
    return differs


def after_zeroing(outputs: list[Reading | None], aliasing: Aliasing) -> list[Reading | None]:
    """What the outputs hold once x has been set to zero."""
    return [each and (*each[:2], bytes(len(each[2]))) for each in outputs] if aliasing == "view" else outputs


def _aliasing(trial: Trial, outcome: Outcome, dialects: Sequence[Dialect]) -> Verdict:
    outputs, later = outcome.seen["outputs"], outcome.seen["outputs_later"]
    aliasing = trial.meaning.plan.aliasing
    expected = after_zeroing(outputs, aliasing)
    if later == expected or aliasing == "either":
        return PASS
    for dialect in dialects:
        if dialect.aliasing and later == after_zeroing(outputs, dialect.aliasing):
            return Verdict("dialect", dialect.name)
    place = next(place for place, pair in enumerate(zip(later, expected)) if pair[0] != pair[1])
    return Verdict("defect", "", "aliasing", "forward", "outputs_later", place)
