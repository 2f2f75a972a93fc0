"""The dimensions that ops share, each written once: shapes, axes, bounds, indices, masks and values."""

from collections.abc import Callable
from math import prod

from conform.case import Argument, Data, Dots, Entry, Index, Mask, Shape, Slice, View
from conform.strategies.choices import Choices

Arguments = dict[str, Argument]

BUILDERS: dict[str, Callable[[Choices, Shape], Arguments]] = {}
WORK: dict[str, float] = {}
"""Each op's share of a run, relative to an ordinary op."""

MOST_ELEMENTS = 150_000
MOST_LISTED = 64
"""Past this many elements an index is a short pattern rather than a list."""

RANKS = (1, 2, 3, 0, 4, 5, 6, 7, 8, 9)
RANK_WEIGHTS = (22, 30, 20, 7, 9, 2.5, 2, 2.5, 2, 3)
# The long sizes lie just past vector widths, 8-bit limits and the grain at which kernels start threads.
SIZES = (2, 3, 1, 0, 4, 5, 9, 17, 33, 67, 130, 300, 1025, 4099, 40_001)
SIZE_WEIGHTS = (28, 27, 18, 5, 9, 5, 1.5, 1.5, 1, 1, 0.7, 0.7, 0.3, 0.2, 0.25)
HIGH_RANK_SIZE_WEIGHTS = (30, 6, 63, 1, *[0] * 11)
COUNTS = (1, 2, 3, 0, 5, 19, 70, 1031, 35_003)
COUNT_WEIGHTS = (20, 30, 25, 7, 10, 3, 2, 0.5, 0.3)
HUGE = (2**31 - 1, 2**31, 2**32, 2**32 + 1, 2**63 - 1)


def builds[Builder: Callable[[Choices, Shape], Arguments]](
    *ops: str, work: float = 1.0
) -> Callable[[Builder], Builder]:
    """Record a function as the strategy of `ops`. It takes the shape of x and gives the other arguments."""

    def record(builder: Builder) -> Builder:
        for name in ops:
            BUILDERS[name], WORK[name] = builder, work
        return builder

    return record


def shape_of_x(choices: Choices) -> Shape:
    rank = choices.pick("rank", RANKS, RANK_WEIGHTS)
    weights = HIGH_RANK_SIZE_WEIGHTS if rank > 4 else SIZE_WEIGHTS
    return capped(tuple([choices.pick("size", SIZES, weights, axis) for axis in range(rank)]))


def capped(shape: Shape, room: int = MOST_ELEMENTS) -> Shape:
    """The shape, with its longest axes cut until it has at most `room` elements, empty axes aside."""
    while prod(size or 1 for size in shape) > max(room, 1):
        longest = shape.index(max(shape))
        shape = resized(shape, longest, 2 if shape[longest] > 2 else 1)
    return shape


def resized(shape: Shape, axis: int, size: int) -> Shape:
    return (*shape[:axis], size, *shape[axis + 1 :])


def an_axis(choices: Choices, rank: int, label: str = "axis", other_than: int = -1) -> tuple[int, int]:
    """An axis as the caller writes it, and the place in the shape that it stands for."""
    places = [place for place in range(max(rank, 1)) if place != other_than] or [0]
    place = choices.pick(label, places)
    if choices.flaw(f"{label} out of range"):
        return choices.pick(f"bad {label}", (max(rank, 1), -max(rank, 1) - 1, rank + 4)), place
    return place - max(rank, 1) * choices.maybe(f"negative {label}", 0.3), place


def some_axes(choices: Choices, rank: int, may_repeat: bool = False) -> list[tuple[int, int]]:
    """One or more axes, as `an_axis` gives them."""
    axes = [an_axis(choices, rank)]
    for place in range(rank):
        if place != axes[0][1] and choices.maybe("also", 0.3 if rank < 5 else 0.1, place):
            axes.append((place - rank * choices.maybe("from the end", 0.3, place), place))
    if choices.maybe("axis twice", 0.1) if may_repeat else choices.flaw("repeated axis"):
        axes.append(axes[0])
    return axes


def size_at(shape: Shape, place: int) -> int:
    """A 0-D tensor is tried as if it had one axis of size 1."""
    return shape[place] if shape else 1


def out_of_range(choices: Choices, size: int, axis: int = -1) -> int:
    near = (size, -size - 1, size + 1, 2 * size + 1, -2 * size - 1)
    far = (2**31, 2**32, -(2**32), 2**63 - 1, -(2**63))
    return choices.pick("beyond", near + far, (6, 5, 2, 1, 1, 1, 2, 1, 1, 1), axis)


def position(choices: Choices, size: int, axis: int = -1) -> int:
    if choices.flaw("position out of range", axis):
        return out_of_range(choices, size, axis)
    return choices.pick("position", (0, size - 1, -1, -size, size // 2), axis=axis)


def bound(choices: Choices, label: str, size: int, plain: int | None, axis: int = -1) -> int | None:
    inside = (1, -1, 0, size, size - 1, -size, size // 2, -2)
    outside = (size + 1, -size - 1, size + 3, -2 * size - 1)
    huge = (*HUGE, -(2**31) - 1, -(2**32), 1 - 2**63)
    return choices.pick(
        label, (plain, *inside, *outside, *huge), (22, *[6] * 8, 5, 6, 3, 3, *[0.6] * 8), axis
    )


def step(choices: Choices, plain: int | None, axis: int = -1) -> int | None:
    if choices.flaw("zero step", axis):
        return 0
    options = (plain, 2, -1, -2, 3, 7, *HUGE[1:], -(2**32) - 1)
    return choices.pick("step", options, (45, 20, 14, 7, 5, 3, *[0.8] * 5), axis)


def a_slice(choices: Choices, size: int, axis: int) -> Slice:
    start, stop = bound(choices, "start", size, None, axis), bound(choices, "stop", size, None, axis)
    return Slice(start, stop, step(choices, None, axis))


def count(choices: Choices, size: int, room: int = MOST_ELEMENTS) -> int:
    """How many positions of an axis to name. An empty axis has none, so naming one is a flaw."""
    if size == 0 and not choices.maybe("index into nothing", 0.3):
        return 0
    return min(choices.pick("count", COUNTS, COUNT_WEIGHTS), max(room, 2))


def positions(choices: Choices, size: int, total: int, axis: int = -1, run: int = 1) -> list[int]:
    """Positions on an axis of `size`: `total` of them, or a short pattern if that is many.

    Consecutive positions of one lane are `run` apart in the list.
    """
    weights = (6, 4, 100 if choices.repetitive else 2, 6, 2)
    order = choices.pick("order", ("rising", "falling", "same", "scrambled", "lanes"), weights, axis)
    salt = choices.pick("salt", (1, 0, 2, 5), axis=axis)
    places = range(total if total <= MOST_LISTED else 7)
    orders: dict[str, Callable[[int], int]] = {
        "rising": lambda k: k // run + k % run + salt,
        "falling": lambda k: -1 - k // run - k % run - salt,
        "same": lambda k: -salt,
        "scrambled": lambda k: (k + salt) * (k + 2) * 37 // 5,
        "lanes": lambda k: k // run + salt,
    }
    values = [orders[order](k) % max(size, 1) for k in places]
    every = choices.pick("negative", (0, 1, 2), (16, 2, 2), axis)
    if every:
        values[::every] = [value - size for value in values[::every]]
    if values and choices.flaw("index out of range", axis):
        values[-choices.pick("flawed end", (1, 0), axis=axis)] = out_of_range(choices, size, axis)
    return values


def an_index(
    choices: Choices, size: int, shape: Shape, axis: int = -1, python: bool = False, run: int = 1
) -> Index:
    total = prod(shape)
    values = positions(choices, size, total, axis, run)
    spread = total > MOST_LISTED and 0 <= min(values) <= max(values) < size
    if spread and not choices.maybe("few targets", 0.3, axis):
        return Index(choices.name("index"), shape, values=(values[0],), spread=size)
    return Index(choices.name("index"), shape, python and listable(shape), tuple(values))


def listable(shape: Shape) -> bool:
    """Whether a nested list is short, and says what shape it has."""
    return 0 < prod(shape) <= MOST_LISTED


PATTERNS = ("1011001", "0110100", "1111111", "0000000", "1000000", "0000001", "0101010", "1101111", "0011101")


def pattern(choices: Choices, size: int, label: str = "pattern", axis: int = -1) -> tuple[bool, ...]:
    """Up to seven booleans. Seven is prime, so a longer mask differs from row to row."""
    bits = choices.pick(label, PATTERNS, (5, 4, 2, 2, 1, 1, 2, 2, 2), axis)
    return tuple([bit == "1" for bit in bits[:size]])


def a_mask(choices: Choices, shape: Shape, axis: int = -1, python: bool = False) -> Mask:
    values = pattern(choices, prod(shape), axis=axis)
    return Mask(choices.name("mask"), shape, python and listable(shape), values)


def shrunk(choices: Choices, label: str, shape: Shape, odds: float = 0.2) -> Shape:
    """A shape that broadcasts to `shape`: some axes have size 1, and some leading ones are gone."""
    odds = choices.lean((odds, odds, odds / 4))
    sizes = [1 if choices.maybe(f"{label} stretches", odds, axis) else n for axis, n in enumerate(shape)]
    lost = choices.pick(
        f"{label} lacks axes", (0, 1, len(shape) - 1, len(shape)), (1 - odds, *[odds / 3] * 3)
    )
    return tuple(sizes[max(lost, 0) :])


def misfit(choices: Choices, shape: Shape) -> Shape:
    """A shape that does not broadcast to `shape`."""
    last = len(shape) - 1
    if not shape:
        return (2,)
    options = (resized(shape, last, shape[-1] + 1 + (shape[-1] == 0)), (2, *shape), shape[::-1])
    return choices.pick("misfit", (*options, resized(shape, last, max(shape[-1] - 1, 0))))


def exact_value(choices: Choices, shape: Shape) -> Data:
    return Data(choices.name("value"), misfit(choices, shape) if choices.flaw("value shape") else shape)


def single_value(choices: Choices) -> Data:
    python, shape = choices.pick("value", ((True, ()), (False, ()), (False, (1,))), (5, 4, 1))
    return Data(choices.name("value"), shape, python)


VALUE_FORMS = {
    "scalar": 26,
    "full": 30,
    "0-D": 8,
    "one": 7,
    "ones": 5,
    "stretched": 12,
    "surplus": 3,
    "list": 4,
    "overlap": 5,
}


def broadcast_value(choices: Choices, shape: Shape, x: Shape, without: tuple[str, ...] = ()) -> Data | View:
    """A value for a selection of `shape`, in any form that assignment takes but those in `without`."""
    if choices.flaw("value shape"):
        return Data(choices.name("value"), misfit(choices, shape))
    forms = {form: weight for form, weight in VALUE_FORMS.items() if form not in without}
    if choices.step:
        # Only in a chain, whose triage can tell a defect of this read from one of the write.
        forms["gathered"] = 30
    form = choices.pick("value", tuple(forms), tuple(forms.values()))
    if form in ("overlap", "gathered") and (key := _window(choices, x, shape)) is not None:
        return View(key if form == "overlap" else _gathering(choices, x, key))
    sizes = {"scalar": (), "0-D": (), "one": (1,), "ones": (1,) * len(shape), "surplus": (1, *shape)}
    shape = shrunk(choices, "value", shape, 0.4) if form == "stretched" else sizes.get(form, shape)
    return Data(choices.name("value"), shape, form == "scalar" or (form == "list" and listable(shape)))


def _window(choices: Choices, x: Shape, shape: Shape) -> tuple[Entry, ...] | None:
    """A basic key that cuts a window of `shape` from x, if there is one."""
    dropped = len(x) - len(shape)
    if dropped < 0 or 0 in x or 0 in shape or any(n > m for n, m in zip(shape, x[dropped:])):
        return None
    where = choices.pick("window", ("head", "tail", "stepped"))
    key: list[Entry] = [0] * dropped
    for n, m in zip(shape, x[dropped:]):
        if where == "stepped" and 2 * n - 1 <= m:
            key.append(Slice(None, 2 * n - 1, 2))
        else:
            key.append(Slice() if n == m else Slice(m - n) if where == "tail" else Slice(None, n))
    return tuple(key)


def _gathering(choices: Choices, x: Shape, window: tuple[Entry, ...]) -> tuple[Entry, ...]:
    """A key for a copy with the shape of a window, which on one axis lists positions from anywhere in x."""
    sliced = [(axis, entry) for axis, entry in enumerate(window) if isinstance(entry, Slice)]
    # Frameworks differ on purpose about a list that is parted from an integer.
    options = [
        (axis, total)
        for axis, entry in (sliced if len(sliced) == len(window) else sliced[:1])
        if (total := len(range(x[axis])[entry.start : entry.stop : entry.step])) <= MOST_LISTED
    ]
    if not options:
        return window
    axis, total = choices.pick("read axis", options)
    first, stride = choices.pick("read order", ((-1, -1), (-1, 1), (1, 1), (0, 0)), (3, 2, 2, 1))
    listed = Index("order", (total,), True, tuple((first + stride * k) % x[axis] for k in range(total)))
    # Not every framework takes a list as the whole key.
    return (*window[:axis], listed, *(window[axis + 1 :] if len(window) > 1 else [Dots()]))
