"""Write up a large case that failed: its words, its windows, and a repro that has been seen to fail."""

import hashlib
import re
import textwrap
from math import ceil, prod

from conform.adapters.script import Script
from conform.checker import Checker
from conform.large import measures, remote
from conform.large.examiner import WINDOW, Report
from conform.large.lines import SPACED, TILED, opening, script_of, sources
from conform.large.symbolic import Layout, Symbolic
from conform.results import Comparison, Finding, Grid, Kind, Listed, Symptom, Trigger, Unconfirmed
from conform.triage.crashes import native_trace

LARGE = "large"
"""The setting by which the predicate of a large finding is known."""
KINDS: dict[str, Kind] = {
    "value": "value",
    "shape": "shape",
    "dtype": "dtype",
    "raised": "rejects-valid",
    "died": "crash",
    "hung": "hang",
}
Cause = tuple[str, str]
"""The pass and the form of plan. One overflow gives a wrong value at one size and a crash at the next."""


def is_large(shape: Listed | Finding) -> bool:
    return LARGE in shape.predicate.settings


def case_of(listed: Listed) -> Symbolic:
    name, pitch, copies, *stored = listed.predicate.settings[LARGE]
    return Symbolic(listed.case, Layout(name, int(pitch), int(copies), tuple(map(int, stored))))


def cause_of(case: Symbolic, phase: str) -> Cause:
    """A death while the reference runs is the call's doing, if anyone's: it overwrote the heap."""
    return "backward" if phase == "backward" else "forward", measures.form(step for _, step in case.outputs)


def kind_of(report: Report) -> Kind:
    wrong = report.ending in ("value", "shape", "dtype")
    return "gradient" if wrong and report.phase == "backward" else KINDS[report.ending]


def span(case: Symbolic) -> int:
    """The elements of the largest tensor, or those that a spaced one spans."""
    layout = case.layout
    return layout.pitch * (prod(case.shapes[layout.name]) - 1) if layout.pitch else max(case.sizes)


def trigger(case: Symbolic) -> str:
    inputs, outputs = case.sizes
    what = "an input of" if inputs >= outputs else "an output of"
    if case.layout.pitch:
        what = f"{case.layout.name} is a small view whose strides span"
    return f"{what} 2^{span(case).bit_length() - 1} elements or more"


def _source(script: Script, case: Symbolic, report: Report) -> str:
    return sources(script, case, report.phase)[report.place] if report.place >= 0 else "out"


def _wanted(case: Symbolic, report: Report) -> tuple[tuple[int, ...], str]:
    shape = (case.gradients if report.phase == "backward" else case.outputs)[report.place][0]
    return shape, case.variant.dtype if case.nodes else "int64"


def _explanation(script: Script, case: Symbolic, report: Report) -> str:
    if report.ending in ("raised", "died"):
        how = "raises" if report.ending == "raised" else "ends the process with"
        return f"The {cause_of(case, report.phase)[0]} pass {how} {textwrap.shorten(report.message, 300)}"
    if report.ending == "hung":
        return "There is no answer, after ten times as long as a smaller case would suggest."
    source, (shape, dtype) = _source(script, case, report), _wanted(case, report)
    if report.ending != "value":
        right = len(case.outputs) if report.place < 0 else shape if report.ending == "shape" else dtype
        return f"{source} has {report.message}, not {right}."
    got, want = (values[report.first - report.start] for values in (report.actual, report.expected))
    return (
        f"{report.differing:,} of the {prod(shape):,} elements of {source} are wrong. "
        f"The first, at flat index {report.first:,}, is {got} and should be {want}."
    )


def _ending(script: Script, case: Symbolic, report: Report) -> list[str]:
    """The lines that fail while the defect is there."""
    if report.place < 0:
        return [f"np.testing.assert_equal(len(out), {len(case.outputs)})"]
    if report.ending in ("raised", "died", "hung"):
        # Reading back is when a lazy framework does its work.
        tensors = ", ".join(sources(script, case, report.phase))
        return [f"print([{script.adapter.numpy.format(t='t')}.shape for t in [{tensors}]])"]
    shape, dtype = _wanted(case, report)
    lines = [f"actual = {script.adapter.numpy.format(t=_source(script, case, report))}"]
    if report.ending != "value":
        return [
            *lines,
            f"np.testing.assert_equal((actual.shape, actual.dtype.name), ({shape}, {dtype!r}))",
        ]
    values = list(report.expected[report.first - report.start :][:8])
    window = f"actual.flat[{report.first}:{report.first + len(values)}]"
    return [*lines, f"np.testing.assert_array_equal({window}, {values})"]


def _repro(script: Script, case: Symbolic, report: Report, heading: str, seconds: float) -> str:
    body = [
        *opening(script),
        *script.forward,
        *script.probe * (report.phase == "backward"),
        *_ending(script, case, report),
    ]
    if script.contexts:
        body = [f"with {', '.join(script.contexts)}:", textwrap.indent("\n".join(body), "    ")]
    imports = ["import numpy as np", *script.adapter.imports]
    if report.ending == "hung":
        imports, body = ["import signal", "", *imports], [f"signal.alarm({ceil(seconds)})", *body]
    memory = (
        f"# It fills up to {case.need / 1e9:.1f} GB."
        if case.need > 1e8
        else f"# It maps {case.untouched / 1e9:.1f} GB."
    )
    makers = [TILED, *[SPACED] * bool(case.layout.pitch)]
    comment = f"# {heading!a}".replace("'", "").replace("coding", "coding ")
    return "\n".join([comment, memory, *imports, "", "", "\n\n".join(makers), "", *body, ""])


def _grid(
    name: str,
    dtype: str,
    shape: tuple[int, ...],
    values: list[float],
    start: int = 0,
    wrong: tuple[int, ...] = (),
) -> Grid:
    return Grid(name, dtype, shape, list(map(str, values)), start, list(wrong))


def _inputs(case: Symbolic) -> list[Grid]:
    grids = []
    for name in case.shapes:
        dtype, shape, pattern = case.dtype(name), case.stored(name), case.patterns[name].values
        head = pattern.take(range(min(prod(shape), WINDOW)), mode="wrap").astype(dtype)
        grids.append(_grid(name, dtype, shape, head.tolist()))
    return grids[:12]


def _comparisons(script: Script, case: Symbolic, report: Report) -> list[Comparison]:
    if report.ending != "value":
        return []
    name, (shape, dtype) = _source(script, case, report), _wanted(case, report)
    wrong = tuple(
        place
        for place, (want, got) in enumerate(zip(report.expected, report.actual))
        if repr(want) != repr(got)
    )
    sides = (
        _grid(name, dtype, shape, list(values), report.start, wrong)
        for values in (report.expected, report.actual)
    )
    return [Comparison(*sides)]


def proven(checker: Checker, case: Symbolic, report: Report, passed: int) -> Finding | Unconfirmed | None:
    """The finding, if the repro fails in a fresh worker; None if that runs out of memory.

    `passed` is the greatest span at which the same call is known to be right, or 0.
    """
    script, kind, op = script_of(checker.adapter, case), kind_of(report), case.call.op
    words, call = trigger(case), "; ".join(script.call)
    explanation = _explanation(script, case, report)
    heading = f"{checker.adapter.name} {checker.version}, {op}: {words}"
    text = _repro(script, case, report, heading, remote.patience(checker, case))
    halt = remote.replayed(checker, case, text, traced=kind == "crash")
    if halt and remote.starved(checker, halt):
        return None
    # What reads the wrong memory may get a wrong result in one process and die in the next.
    error = report.message.partition(":")[0] if kind == "rejects-valid" else "AssertionError"
    if (
        not halt
        or (halt.how == "raised" and not halt.message.startswith(error))
        or (halt.how == "hung") != (kind == "hang")
    ):
        return Unconfirmed(checker.name, op, kind, call[:400], explanation, case.case)
    phase, form = cause = cause_of(case, report.phase)
    digest = hashlib.sha256(repr((LARGE, cause)).encode()).hexdigest()[:8]
    layout = (case.layout.name, *map(str, (case.layout.pitch, case.layout.copies, *case.layout.stored)))
    gist = re.sub(r"-?\d+", "N", report.message.partition("\n")[0]) if kind == "rejects-valid" else ""
    return Finding.of(
        checker.name,
        case.case,
        kind,
        digest,
        trigger=words,
        call=call,
        explanation=explanation + f" The same call is right at {passed:,} elements." * bool(passed),
        native_trace=native_trace(checker.worker.last_words) if kind == "crash" else [],
        inputs=_inputs(case),
        comparisons=_comparisons(script, case, report),
        symptom=Symptom(kind, phase, gist),
        predicate=Trigger((f"a large {form} selection",), (), {LARGE: layout}),
        script=text,
    )
