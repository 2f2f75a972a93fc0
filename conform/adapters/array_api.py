"""Any library that follows the array API standard.

A call has a spelling only if the library's revision of the standard says what it does, or that it must raise.
The standard has no derivatives and no strides, and leaves open whether a result is a view.
"""

from collections.abc import Callable, Iterable
from math import prod
from typing import NamedTuple

from conform.adapters.adapter import Adapter
from conform.adapters.keys import first_axes
from conform.adapters.shapes import lanes_match, place_of, tensor_value
from conform.adapters.spelling import Spelling
from conform.case import Call, Data, Dots, Entry, Index, Mask, Shape, Slice, View, integers

READERS = ("np.asarray({t})", "np.from_dlpack({t})", "np.from_dlpack({t}, device='cpu')")
"""The ways to read an array back, of which a library may have any."""
STANDARD_DTYPES = tuple(sorted(Adapter.dtypes - {"float16", "bfloat16"}))


class Claims(NamedTuple):
    """What a library says of itself."""

    revision: str
    """Of the standard, as in 2024.12."""
    dtypes: list[str]
    reader: str = READERS[0]
    masks: bool = True
    data_dependent_shapes: bool = True
    most_axes: int | None = None
    index_dtype: str = "int64"
    linalg: bool = True


def _within(numbers: Iterable[int], size: int) -> bool:
    return all(-size <= number < size for number in numbers)


def _positions(index: int | Index) -> list[int]:
    """The extremes, which is all that a range needs."""
    if isinstance(index, int):
        return [index]
    return [int(index.array().min()), int(index.array().max())] if index.size else []


def _bounded(entry: Entry, size: int) -> bool:
    """The standard asks for neither a check of positions nor the clamping of a slice."""
    if isinstance(entry, int | Index):
        return _within(_positions(entry), size)
    if not isinstance(entry, Slice):
        return True
    low, high = (-size, size) if entry.step is None or entry.step > 0 else (-size - 1, max(size - 1, 0))
    starts = entry.start is None or -size <= entry.start <= size
    return entry.step != 0 and starts and (entry.stop is None or low <= entry.stop <= high)


class _Standard:
    """Which calls of each op are specified, for one library."""

    def __init__(self, claims: Claims) -> None:
        self.claims = claims

    def since(self, revision: str) -> bool:
        return self.claims.revision >= revision

    def reads(self, call: Call) -> bool:
        key, shape = call.get("key"), call.get("x").shape
        if any(isinstance(entry, Index | Mask) and entry.python for entry in key):
            return False
        if any(isinstance(entry, Mask) for entry in key):
            return len(key) == 1 and self.claims.masks
        if any(isinstance(entry, Index) for entry in key):
            pure = len(key) == len(shape) and all(isinstance(entry, int | Index) for entry in key)
            return self.since("2024.12") and pure and all(map(_bounded, key, shape))
        if (places := first_axes(key, len(shape))) is None:
            # Two Ellipses and too many indices must raise.
            return True
        taking = [(entry, place) for entry, place in zip(key, places) if isinstance(entry, int | Slice)]
        whole = len(taking) == len(shape) or Dots() in key
        return whole and all(_bounded(entry, shape[place]) for entry, place in taking)

    def writes(self, call: Call) -> bool:
        key, value, rank = call.get("key"), call.get("value"), len(call.get("x").shape)
        if isinstance(value, View) or any(isinstance(entry, Index | None) for entry in key):
            return False
        rank -= sum(len(e.shape) - 1 if isinstance(e, Mask) else isinstance(e, int) for e in key)
        return self.reads(call) and len(value.shape) <= (rank if tensor_value(call) else 0)

    def axes(self, call: Call) -> bool:
        axes, rank = integers(call.get("axis")), len(call.get("x").shape)
        if not _within(axes, rank):
            return self.since("2025.12")
        return len({axis % rank for axis in axes}) == len(axes)

    def _looks_up(self, index: Index, size: int) -> bool:
        positions = _positions(index)
        signed = self.since("2024.12") or min(positions, default=0) >= 0
        return not index.python and signed and _within(positions, size)

    def takes(self, call: Call) -> bool:
        shape, index = call.get("x").shape, call.get("index")
        place = place_of(call) if call.op != "take" else 0 if len(shape) == 1 else None
        return place is not None and len(index.shape) == 1 and self._looks_up(index, shape[place])

    def takes_along(self, call: Call) -> bool:
        shape, index = call.get("x").shape, call.get("index")
        if len(index.shape) != len(shape):
            return False
        if (place := place_of(call)) is None:
            return self.axes(call)
        return (call.get("broadcast") or lanes_match(call)) and self._looks_up(index, shape[place])

    def squeezes(self, call: Call) -> bool:
        axes, shape = integers(call.get("axis")), call.get("x").shape
        # From 2023.12 on, to raise for a larger axis is only recommended.
        larger = _within(axes, len(shape)) and any(shape[axis] != 1 for axis in axes)
        return call.get("axis") is not None and self.axes(call) and not (larger and self.since("2023.12"))

    def expands(self, call: Call) -> bool:
        must_raise = self.since("2025.12") or not self.since("2023.12")
        return must_raise or _within([call.get("axis")], len(call.get("x").shape) + 1)

    def rolls(self, call: Call) -> bool:
        shift, axis = call.get("shift"), call.get("axis")
        if isinstance(axis, tuple):
            return len(integers(shift)) == len(axis) and self.axes(call)
        return isinstance(shift, int) and self.axes(call)

    def repeats(self, call: Call) -> bool:
        counts, shape, place = call.get("repeats"), call.get("x").shape, place_of(call)
        if min(integers(counts), default=0) < 0 or not self.axes(call):
            return False
        sizes: tuple[Shape, ...] = ((1,), (prod(shape) if place is None else shape[place],))
        given = isinstance(counts, Index) and not counts.python and counts.shape in sizes
        return isinstance(counts, int) or (given and self.claims.data_dependent_shapes)

    def chooses(self, call: Call) -> bool:
        loose = [operand for operand in call.operands() if operand.python]
        scalar = len(loose) == 1 and isinstance(loose[0], Data) and not loose[0].shape
        return not loose or (scalar and self.since("2024.12"))

    def lists_nonzero(self, call: Call) -> bool:
        # The reference gives coordinates as int64.
        able = self.claims.data_dependent_shapes and self.claims.index_dtype == "int64"
        return able and bool(call.get("as_tuple"))

    def has_diagonal(self, call: Call) -> bool:
        rank, axes = len(call.get("x").shape), (call.get("axis1"), call.get("axis2"))
        return self.claims.linalg and rank > 1 and axes[0] in (-2, rank - 2) and axes[1] in (-1, rank - 1)

    def holds(self, call: Call) -> bool:
        """Whether the arguments and the result are sure to have no more axes than the library allows."""
        added = (call.get("key") or ()).count(None) + 1
        return not (most := self.claims.most_axes) or all(
            len(o.shape) + added <= most for o in call.operands()
        )


def _spellings(claims: Claims) -> dict[str, list[Spelling]]:
    rules = _Standard(claims)
    table: list[tuple[str, str, str, Callable[[Call], object]]] = [
        ("diagonal", "2021.12", "xp.linalg.diagonal({x}, offset={offset})", rules.has_diagonal),
        ("flip", "2021.12", "xp.flip({x}, axis={axis:tuple})", rules.axes),
        ("getitem", "2021.12", "{x}[{key:key}]", rules.reads),
        ("index_select", "2022.12", "xp.take({x}, {index}, axis={axis})", rules.takes),
        ("nonzero", "2021.12", "xp.nonzero({x})", rules.lists_nonzero),
        ("repeat_interleave", "2023.12", "xp.repeat({x}, {repeats}, axis={axis})", rules.repeats),
        ("roll", "2021.12", "xp.roll({x}, {shift:tuple}, axis={axis:tuple})", rules.rolls),
        ("setitem", "2021.12", "{x}[{key:key}] = {value}", rules.writes),
        ("squeeze", "2021.12", "xp.squeeze({x}, axis={axis:tuple})", rules.squeezes),
        ("take", "2022.12", "xp.take({x}, {index})", rules.takes),
        ("take_along_axis", "2024.12", "xp.take_along_axis({x}, {index}, axis={axis})", rules.takes_along),
        ("unsqueeze", "2021.12", "xp.expand_dims({x}, axis={axis})", rules.expands),
        ("unstack", "2023.12", "xp.unstack({x}, axis={axis})", rules.axes),
        ("where", "2021.12", "xp.where({mask}, {x}, {other})", rules.chooses),
    ]

    def spelling(op: str, source: str, specified: Callable[[Call], object]) -> Spelling:
        return Spelling(source, op == "setitem", lambda call: rules.holds(call) and specified(call))

    return {op: [spelling(op, source, when)] for op, since, source, when in table if rules.since(since)}


class ArrayAPI(Adapter):
    distributions = ()
    # It may be lazy, or compile each call.
    patience = 5.0
    tensor = "{name} = xp.asarray({array})"
    # Only the default dtype has to work as an index, but the error has to say that the dtype is the reason.
    index_refusals = (
        r"(?is)^(Type|Index|Value|Runtime|NotImplemented)Error: .*"
        r"(\b(dtypes?|data types?|u?int\d+)\b|(must|has to) be (an? |of )?(long|integer)"
        r"|not implemented for ')"
    )

    def __init__(self, namespace: str, claims: Claims) -> None:
        self.name, self.module = namespace, namespace.partition(".")[0]
        self.imports = (f"import {namespace} as xp",)
        self.dtypes = frozenset(claims.dtypes)
        self.numpy = claims.reader
        # Dtypes can only be compared. One that is not the standard's has the name that NumPy gives it.
        known = f"next((name for name in {claims.dtypes} if {{t}}.dtype == getattr(xp, name)), '')"
        self.dtype_of = f"{known} or {claims.reader}.dtype.name"
        self.spellings = _spellings(claims)

    def has(self, op: str) -> bool:
        """No chains: whether a write reaches the array that a result came from is not specified."""
        return op in self.spellings
