"""Check a case that came from a person or a file. Its names become source code, and its sizes memory."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from math import prod

import numpy as np
from msgspec.structs import astuple

from conform.case import Call, Case, Data, Index, Mask, Operand, Shape, Slice, Variant, View, integers
from conform.dtypes import DTYPES, INDEX_DTYPES, DType
from conform.errors import ConformError, unknown
from conform.large.findings import case_of
from conform.large.goals import MOST_TABLED
from conform.question.forms import vet_forms
from conform.reference import OPS, Meaning
from conform.reference.rules import Invalid
from conform.results import Listed
from conform.strategies import Variants
from conform.strategies.chains import MADE_OF
from conform.strategies.indices import REDUCTIONS
from conform.strategies.payloads import parse
from conform.trial import Trial

MOST_ELEMENTS = 4_000_000
MOST_LARGE_ELEMENTS = 2**40
MOST_WRITTEN_OUT = 100_000
MOST_AXES = 32
MOST_ENTRIES = 64
MOST_OUTPUTS = 5000
MOST_BITS = 128
NAME = re.compile(r"x|(value|other|index|mask|repeats|starts|ends|steps)[0-9]{0,4}")


def _vet_dtypes(variant: Variant) -> None:
    if variant.dtype not in DTYPES:
        raise unknown("dtype", variant.dtype, DTYPES)
    if variant.index_dtype not in INDEX_DTYPES:
        raise unknown("index dtype", variant.index_dtype, INDEX_DTYPES)


def _reject_nested_calls(call: Call) -> None:
    """Raise before anything recurses into the steps of `call`, which a file may nest to any depth."""

    def get_steps(parent: Call) -> list[Call]:
        sequences = [value for _, value in parent.args if isinstance(value, tuple)]
        return [item for sequence in sequences for item in sequence if isinstance(item, Call)]

    if any(map(get_steps, get_steps(call))):
        raise ConformError("A step of a chain cannot have steps of its own.")


@contextmanager
def _as_its_fault(call: Call) -> Iterator[None]:
    try:
        with np.errstate(all="ignore"):
            yield
    except (TypeError, ValueError, ArithmeticError, LookupError, Invalid) as error:
        raise ConformError(f"The arguments do not make a call of {call.op}: {error}.") from None


def trial_of(case: Case) -> Trial:
    call, variant = case.call, case.variant
    _vet_dtypes(variant)
    _reject_nested_calls(call)
    with _as_its_fault(call):
        meaning = _meaning(call, DTYPES[variant.dtype])
        fitted = Variants(meaning).fitted(variant)
        for name in ("dtype", "index_dtype", "layouts", "payloads", "probe", "wrt", "unused"):
            asked, possible = getattr(variant, name), getattr(fitted, name)
            if asked != possible and (isinstance(asked, str) or sorted(asked) != sorted(possible)):
                raise ConformError(
                    f"The case cannot have {name} = {asked!r}; the nearest it can is {possible!r}."
                )
        trial = Trial(meaning, fitted)
        # Worked out here, where what the reference cannot compute is still the case's fault.
        _ = meaning.broken or trial.outputs
        return trial


def vet_large(listed: Listed) -> None:
    """A case of the large tier, whose tensors exist only in a worker that has the memory for them."""
    call, variant = listed.case.call, listed.case.variant
    _vet_dtypes(variant)
    _reject_nested_calls(call)
    with _as_its_fault(call):
        for step in (call, *call.steps()):
            _vet_call(step, DTYPES[variant.dtype], MOST_LARGE_ELEMENTS)
            _vet_outputs(step)
        for operand in call.operands():
            if isinstance(operand, Index) and operand.spread:
                vet_shape(operand.shape, operand.name, MOST_TABLED)
        case = case_of(listed)
        if strange := {*variant.wrt, case.layout.name} - {"", *case.shapes}:
            raise ConformError(f"The case has no tensor named {min(strange)!r}.")
        vet_shape((case.need + case.untouched,), "Its memory", 16 * MOST_LARGE_ELEMENTS)


def _vet_call(call: Call, dtype: DType, most: int) -> None:
    if call.op not in OPS:
        raise unknown("op", call.op, OPS)
    vet_forms(call)
    _vet_arguments(call)
    _vet_operands(call, dtype, most)


def _meaning(call: Call, dtype: DType) -> Meaning:
    _vet_call(call, dtype, MOST_ELEMENTS)
    _vet_work(call)
    shape = call.get("x") and call.get("x").shape
    for step in call.get("calls") or ():
        if step.op not in MADE_OF[call.op]:
            raise unknown(f"step of a {call.op}", step.op, MADE_OF[call.op])
        alone = _meaning(step, dtype)
        if alone.broken or step.get("x").shape != shape:
            raise ConformError("Each step must be a valid call, on an x with the shape of the last result.")
        shape = alone.shapes[0]
    meaning = Meaning(call)
    for shape in (*meaning.shapes, meaning.selected or ()):
        vet_shape(shape, "The result")
    return meaning


def _is_written_out(entry: object) -> bool:
    if isinstance(entry, Index):
        return entry.python and not entry.spread and entry.shape == (len(entry.values),) != (0,)
    return not isinstance(entry, Operand)


def _vet_arguments(call: Call) -> None:
    for name, value in call.args:
        if isinstance(value, str) and value not in REDUCTIONS:
            raise unknown(name, value, REDUCTIONS)
        entries = value.key if isinstance(value, View) else value if isinstance(value, tuple) else (value,)
        if isinstance(value, View) and not all(map(_is_written_out, entries)):
            raise ConformError(
                "A value that is a view of x can have only integers, slices and flat lists in its key."
            )
        if len(entries) > MOST_ENTRIES:
            raise ConformError(f"{name} has {len(entries):,} entries, and the limit is {MOST_ENTRIES}.")
        numbers = [n for entry in entries for n in (astuple(entry) if isinstance(entry, Slice) else [entry])]
        if any(isinstance(number, int) and number.bit_length() > MOST_BITS for number in numbers):
            raise ConformError(f"{name} has an integer beyond the limit of {MOST_BITS} bits.")


def _vet_operands(call: Call, dtype: DType, most: int) -> None:
    operands = list(call.operands())
    for operand in operands:
        if not NAME.fullmatch(operand.name) or (operand.name == "x") != (operand is call.get("x")):
            raise ConformError(f"An operand cannot be named {operand.name!r}. Name it after its argument.")
        vet_shape(operand.shape, operand.name, MOST_WRITTEN_OUT if operand.python else most)
        if isinstance(operand, Index | Mask) and operand.size and not operand.values:
            raise ConformError(f"{operand.name} has no values.")
        if isinstance(operand, Data) and operand.given:
            if len(operand.given) != operand.size:
                raise ConformError(f"{operand.name} has {operand.size} elements, not {len(operand.given)}.")
            for text in dict.fromkeys(operand.given):
                if not _holds(dtype, text):
                    raise ConformError(f"{dtype.name} cannot hold {text[:40]!r}. Change it, or the dtype.")
    if len({operand.name for operand in operands}) < len(operands):
        raise ConformError("Two operands of the case have one name.")
    if all(operand.python for operand in operands if isinstance(operand, Data)):
        raise ConformError(f"{call.op} needs a tensor to take its dtype from, not only Python numbers.")
    vet_shape((sum(operand.size for operand in operands),), "All the operands together", 4 * most)


def _holds(dtype: DType, literal: str) -> bool:
    """Whether a literal is a number of the dtype. NumPy rounds floats, but has no bfloat16 to round to."""
    with suppress(SyntaxError, TypeError, ValueError, OverflowError, RecursionError, MemoryError):
        if isinstance(number := parse(literal), int | float | complex):
            held = np.array(number, dtype.carrier)
            if not dtype.inexact:
                return bool(held.item() == number)
            exact = dtype.name != "bfloat16" or not held.view("uint32") % 2**16
            return bool(exact and np.isfinite(held) == np.isfinite(complex(number)))
    return False


def _vet_outputs(call: Call) -> None:
    x, axis = call.get("x"), call.get("axis")
    outputs = call.get("chunks") or 0
    if call.op in ("unbind", "unstack") and -len(x.shape) <= axis < len(x.shape):
        outputs = x.shape[axis]
    if outputs > MOST_OUTPUTS:
        raise ConformError(f"The call may have {outputs:,} outputs, and the limit is {MOST_OUTPUTS:,}.")


def _vet_work(call: Call) -> None:
    """What makes the reference work in proportion to a number, before any result has a shape to check."""
    x, repeats = call.get("x"), call.get("repeats")
    if repeats is not None:
        vet_shape((x.size, max(1, getattr(repeats, "spread", 0), *integers(repeats))), "The result")
    _vet_outputs(call)
    if call.get("calls"):
        return
    with_data = call.get("mask") or call.get("broadcast")
    # In a key a mask stands for the positions of its true elements.
    shapes = [
        (operand.size,) if isinstance(operand, Mask) and not with_data else operand.shape
        for operand in call.operands()
        if not isinstance(operand, Data) or (with_data and operand is not call.get("value"))
    ]
    rank = max(map(len, shapes), default=0)
    padded = [(1,) * (rank - len(shape)) + shape for shape in shapes]
    vet_shape(tuple(map(max, zip(*padded))), "The broadcast")
    vet_shape(call.get("shape") or (), "The result")


def vet_shape(shape: Shape, name: str, most: int = MOST_ELEMENTS) -> None:
    if min(shape, default=0) < 0:
        raise ConformError(f"{name} has a negative size.")
    if len(shape) > MOST_AXES or prod(size or 1 for size in shape) > most:
        raise ConformError(
            f"{name} would have shape {list(shape)[:MOST_AXES]}, "
            f"and the limit is {most:,} elements and {MOST_AXES} axes."
        )
