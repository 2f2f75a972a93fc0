"""What a wrong outcome shows: the tensor at fault, the elements that differ, and why, in words."""

from typing import NamedTuple

import numpy as np

from conform.case import Shape
from conform.checker import Check
from conform.dtypes import Array
from conform.judge import after_zeroing, changed, derivatives_of, outputs_of
from conform.kernels.expected import Expected, identical
from conform.outcome import Reading, array_of
from conform.results import Comparison, Grid
from conform.triage.origins import tagged, telling, wired

MOST_CELLS = 120
LEAD = 8
"""How many elements of a large tensor are shown before the one that matters."""
MOST_TENSORS = 6


class Mismatch(NamedTuple):
    """One tensor that was read back, beside what it should be."""

    source: str
    """The expression that gives it, in the script's variables."""
    name: str
    dtype: str
    expected: Array
    actual: Reading | None
    wrong: Array
    """Flat indices of the elements that are not allowed."""
    allowed: Expected | None = None
    start: int = 0
    """Where the tensor starts among the elements of `allowed`."""


def mismatches(check: Check) -> list[Mismatch]:
    """Every tensor of the part of the outcome that is at fault, right or wrong."""
    trial, verdict, script, outcome = check
    assert script
    if verdict.part == "inputs":
        name, reading = script.inputs[verdict.place], outcome.seen["inputs"][verdict.place]
        wrong = np.flatnonzero(changed(script, name, reading))
        return [Mismatch(name, name, *script.data[name], reading, wrong)]
    if trial.meaning.broken:
        return []
    sources = [f"out[{place}]" for place in range(len(trial.outputs.shapes))]
    sources = sources if trial.meaning.listed else script.outputs
    if verdict.part == "outputs_later":
        wanted = after_zeroing(outcome.seen["outputs"], trial.meaning.plan.aliasing)
        found = []
        for source, want, got in zip(sources, wanted, outcome.seen["outputs_later"]):
            assert want and got
            wrong = np.flatnonzero(~identical(array_of(want).ravel(), array_of(got).ravel()).all(axis=1))
            found.append(Mismatch(source, source, want[0], array_of(want), got, wrong))
        return found
    demand, names, readings = trial.outputs, sources, outputs_of(trial, outcome)
    if verdict.part == "derivatives":
        demand, readings, sources = trial.derivatives, derivatives_of(trial, outcome), script.derivatives
        reverse = trial.variant.probe == "reverse"
        names = (
            [f"{name}.grad" for name in trial.variant.wrt] if reverse else [f"tangent of {n}" for n in names]
        )
    readings = [*readings, *[None] * len(demand.shapes)]
    fits = [got is not None and got[:2] == want[:2] for got, want in zip(readings, demand.readings)]
    arrays = [
        array_of(got if fit and got else want) for fit, got, want in zip(fits, readings, demand.readings)
    ]
    allowed, refused = demand.closest(arrays)
    return [
        Mismatch(
            source,
            name,
            demand.dtype,
            allowed.values[span].reshape(shape),
            got,
            np.flatnonzero(wrong),
            allowed,
            span.start,
        )
        for source, name, shape, span, got, wrong in zip(
            sources, names, demand.shapes, demand.spans, readings, refused
        )
    ]


def subscript(name: str, flat: int, shape: Shape) -> str:
    return f"{name}[{','.join(str(int(n)) for n in np.unravel_index(flat, shape))}]" if shape else name


def explain(check: Check) -> str:
    trial, verdict, script, outcome = check
    assert script
    during = {
        "build": "while its inputs are built",
        "forward": "in the call",
        "backward": "in the backward pass",
    }
    rule = f" The call is invalid ({trial.meaning.broken}), and must raise." if trial.meaning.broken else ""
    if verdict.kind == "crash":
        return f"The process dies {during[verdict.phase]}, with {verdict.detail}.{rule}"
    if verdict.kind == "hang":
        return f"The process hangs {during[verdict.phase]}.{rule}"
    if verdict.kind == "rejects-valid":
        error = " ".join(verdict.detail.split())
        return f"A valid case raises {during[verdict.phase]}: {error[:400]}{'...' * (len(error) > 400)}"
    if verdict.kind == "accepts-invalid":
        return f"Nothing is raised, though {trial.meaning.broken}."
    if verdict.part == "outputs_later":
        shares = trial.meaning.plan.aliasing == "view"
        return (
            "The result is a copy; expected a view of x."
            if shares
            else "The result is a view of x; expected a copy."
        )
    tensors = mismatches(check)
    if verdict.part == "outputs" and len(outcome.seen["outputs"]) != len(tensors):
        return f"There are {len(outcome.seen['outputs'])} outputs; expected {len(tensors)}."
    tensor = tensors[0 if verdict.part == "inputs" else verdict.place]
    dtype, shape, _ = tensor.actual or ("None", (), b"")
    if shape != tensor.expected.shape:
        return f"{tensor.name} has shape {list(shape)}; expected {list(tensor.expected.shape)}."
    if dtype != tensor.dtype or not tensor.actual:
        return f"{tensor.name} has dtype {dtype}; expected {tensor.dtype}."
    more = f" {tensor.wrong.size} of its {tensor.expected.size} elements differ." * (tensor.wrong.size > 1)
    return _element(check, tensor, int(tensor.wrong[0])) + more


def _element(check: Check, tensor: Mismatch, flat: int) -> str:
    assert tensor.actual and check.script
    place = subscript(tensor.name, flat, tensor.expected.shape)
    got, want = array_of(tensor.actual).ravel()[flat : flat + 1], tensor.expected.ravel()[flat : flat + 1]
    plainly = f"{place} is {got[0]!s}; expected {want[0]!s}."
    if check.verdict.part == "inputs":
        return f"The call overwrote {place}, which it must leave alone: it is {got[0]!s} and was {want[0]!s}."
    seeds = check.verdict.part == "derivatives"
    pool = telling(check.trial, seeds)
    held, wanted = (
        subscript(*origin, pool[origin[0]].shape) if origin else ""
        for origin in tagged([got.item(), want.item()], pool)
    )
    if seeds:
        return f"{place} holds {held}; expected {wanted or want[0]!s}." if held else plainly
    if not wanted:
        return plainly
    if not held:
        return f"{place} holds {got[0]!s}, which is no element of any input; expected {wanted}."
    own = subscript("x", flat, tensor.expected.shape)
    if check.script.in_place and wanted == own:
        return f"The call overwrote {own}, which it does not select, with {held}."
    return (
        f"{own} was not written; expected {wanted}."
        if check.script.in_place and held == own
        else f"{place} holds {held}; expected {wanted}."
    )


def grid(name: str, dtype: str, array: Array, wrong: Array | None = None) -> Grid:
    """All of a small tensor; of a large one, a window from just before its first wrong element."""
    marks = [] if wrong is None else wrong[:MOST_CELLS].tolist()
    shown = _window(name, dtype, array, marks[0] if marks else 0)
    shown.wrong = [n - shown.start for n in marks if n - shown.start < len(shown.cells)]
    return shown


def _window(name: str, dtype: str, array: Array, focus: int) -> Grid:
    start = max(focus - LEAD, 0) if array.size > MOST_CELLS else 0
    return Grid(name, dtype, array.shape, list(map(str, array.flat[start : start + MOST_CELLS])), start)


def input_grids(check: Check) -> list[Grid]:
    variant, indices = check.trial.variant, check.trial.meaning.indices
    names = sorted(check.trial.arrays, key=lambda name: name != "x")[: 2 * MOST_TENSORS]
    arrays = {name: check.trial.arrays[name] for name in names}
    large = any(array.size > MOST_CELLS for array in arrays.values())
    foci = _foci(check) if large else {}
    return [
        _window(
            name,
            variant.dtype if name not in indices else "bool" if array.dtype == bool else variant.index_dtype,
            array,
            foci.get(name, 0),
        )
        for name, array in arrays.items()
    ]


def _foci(check: Check) -> dict[str, int]:
    """By input, the element that bears on the first wrong one: its source, or else the one in its place."""
    for pair in comparisons(check):
        expected = pair.expected
        if expected and expected.wrong and pair.actual and pair.actual.shape == expected.shape:
            cell, arrays = expected.wrong[0], check.trial.arrays
            foci = {name: expected.start + cell for name in arrays if arrays[name].shape == expected.shape}
            sources = [each.sources[cell] for each in (pair.actual, expected) if each.sources]
            return foci | dict(filter(None, sources))
    return {}


def comparisons(check: Check) -> list[Comparison]:
    """Expected beside actual: the results, and then the derivatives if they are what is wrong."""
    if check.verdict.kind == "accepts-invalid":
        outputs = [got for got in check.outcome.seen["outputs"][:MOST_TENSORS] if got]
        return [Comparison(None, grid("out", got[0], array_of(got))) for got in outputs]
    first = max(check.verdict.place - MOST_TENSORS + 1, 0) if check.verdict.part != "inputs" else 0
    found = [_comparison(check, each) for each in mismatches(check)[first : first + MOST_TENSORS]]
    if check.verdict.part == "derivatives":
        return comparisons(check._replace(verdict=check.verdict._replace(part="outputs", place=0))) + found
    return found


def _comparison(check: Check, tensor: Mismatch) -> Comparison:
    derivative = check.verdict.part == "derivatives"
    pool = telling(check.trial, derivative)
    expected = grid(tensor.name, tensor.dtype, tensor.expected, tensor.wrong)
    wanted = _shown(expected, tensor.expected)
    origins = (
        wired(check.trial, derivative, tensor.start + expected.start, wanted)
        if tensor.allowed
        else tagged(wanted.tolist(), pool)
    )
    expected.sources = origins if any(origins) else []
    if not tensor.actual:
        return Comparison(expected, None)
    array = array_of(tensor.actual)
    actual = grid(tensor.name, tensor.actual[0], array, tensor.wrong)
    held = tagged(_shown(actual, array).tolist(), pool)
    if actual.shape == expected.shape:
        # An element that is as expected needs no tag to say where it came from.
        alike = [got == want for got, want in zip(actual.cells, expected.cells)]
        held = [origin if same else tag for same, origin, tag in zip(alike, origins, held)]
    actual.sources = held if any(held) else []
    return Comparison(expected, actual)


def _shown(window: Grid, array: Array) -> Array:
    return array.flat[window.start : window.start + len(window.cells)]
