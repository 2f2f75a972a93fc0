"""Strategies for the ops that read or replace a strided window."""

from conform.case import Argument, Call, Data, Index, Shape
from conform.reference import Meaning
from conform.strategies import parts
from conform.strategies.choices import Choices
from conform.strategies.parts import Arguments, builds


def _as_passed(choices: Choices, label: str, values: list[int]) -> Argument:
    """A list of ints, a list of 0-D tensors, or a 1-D tensor."""
    form = choices.pick(f"{label} as", ("ints", "tensor", "tensors"), (8, 1.2, 0.8))
    if form == "tensor":
        return Index(choices.name(label), (len(values),), values=tuple(values))
    if form == "tensors":
        return tuple(Index(choices.name(label), (), values=(value,)) for value in values)
    return tuple(values)


def _bounds(choices: Choices, shape: Shape, strided: bool) -> Arguments:
    axes = parts.some_axes(choices, len(shape))
    lists: dict[str, list[int]] = {"starts": [], "ends": []} | ({"steps": []} if strided else {})
    for _, place in axes:
        size = parts.size_at(shape, place)
        step = (parts.step(choices, 1, place) or 0) if strided else 1
        start = parts.bound(choices, "start", size, 0 if step >= 0 else size - 1, place)
        end = parts.bound(choices, "stop", size, size if step >= 0 else 0, place)
        for values, value in zip(lists.values(), (start, end, step)):
            values.append(value or 0)
    if choices.flaw("lengths differ"):
        lists["ends"].append(1)
    passed = {label: _as_passed(choices, label, values) for label, values in lists.items()}
    return {"axes": tuple(axis for axis, _ in axes), **passed}


@builds("slice", work=1.5)
def slice_(choices: Choices, shape: Shape) -> Arguments:
    return _bounds(choices, shape, strided=False)


@builds("strided_slice", work=2)
def strided_slice(choices: Choices, shape: Shape) -> Arguments:
    return _bounds(choices, shape, strided=True)


def _with_value(choices: Choices, reader: Call, arguments: Arguments) -> Arguments:
    """Add a value of the shape that `reader` reads."""
    shapes = Meaning(reader).shapes
    value = parts.exact_value(choices, shapes[0] if shapes else (1,))
    return {"x": reader.get("x"), "value": value, **arguments}


@builds("slice_scatter")
def slice_scatter(choices: Choices, shape: Shape) -> Arguments:
    axis, place = parts.an_axis(choices, len(shape))
    size = parts.size_at(shape, place)
    start, end = parts.bound(choices, "start", size, 0), parts.bound(choices, "stop", size, size)
    step = parts.step(choices, 1)
    reader = Call.of(
        "strided_slice", x=Data("x", shape), axes=(axis,), starts=(start,), ends=(end,), steps=(step,)
    )
    return _with_value(choices, reader, {"axis": axis, "start": start, "end": end, "step": step})


@builds("narrow", work=0.6)
def narrow(choices: Choices, shape: Shape) -> Arguments:
    axis, place = parts.an_axis(choices, len(shape))
    size = parts.size_at(shape, place)
    start = min(choices.pick("start", (0, 1, size // 2, size), (4, 4, 2, 1)), size)
    room = size - start
    length = choices.pick("length", (min(room, 1), room, room // 2, 0), (3, 4, 2, 1))
    if start < size and choices.maybe("from the end", 0.25):
        start -= size
    if choices.flaw("start out of range"):
        start = choices.pick("bad start", (size + 1, -size - 1, 2**32))
    if choices.flaw("length out of range"):
        length = choices.pick("bad length", (room + 1, -1, 2**32 + 1, 2**63 - 1))
    return {"axis": axis, "start": start, "length": length}


@builds("select", work=0.6)
def select(choices: Choices, shape: Shape) -> Arguments:
    axis, place = parts.an_axis(choices, len(shape))
    return {"axis": axis, "position": parts.position(choices, parts.size_at(shape, place))}


@builds("select_scatter", work=0.6)
def select_scatter(choices: Choices, shape: Shape) -> Arguments:
    arguments = select(choices, shape)
    return _with_value(choices, Call.of("select", x=Data("x", shape), **arguments), arguments)


@builds("diagonal", work=0.8)
def diagonal(choices: Choices, shape: Shape) -> Arguments:
    if len(shape) < 2 and not choices.flaw("too few axes"):
        shape = (*shape, 2, 2)[:2]
    axis1, place = parts.an_axis(choices, len(shape))
    axis2 = axis1 if choices.flaw("repeated axis") else parts.an_axis(choices, len(shape), "axis2", place)[0]
    longest = max(shape, default=1)
    offsets = (0, 1, -1, 2, -2, longest, -longest - 1, 2**32 + 1, -(2**32))
    offset = choices.pick("offset", offsets, (8, 5, 5, 2, 2, 1, 1, 0.4, 0.4))
    return {"x": Data("x", shape), "offset": offset, "axis1": axis1, "axis2": axis2}


@builds("diagonal_scatter", work=0.8)
def diagonal_scatter(choices: Choices, shape: Shape) -> Arguments:
    arguments = diagonal(choices, shape)
    return _with_value(choices, Call.of("diagonal", **arguments), arguments)


@builds("unfold")
def unfold(choices: Choices, shape: Shape) -> Arguments:
    axis, place = parts.an_axis(choices, len(shape))
    length = parts.size_at(shape, place)
    size = min(choices.pick("window", (1, 2, 3, length, 0), (4, 6, 3, 2, 0.5)), length)
    step = choices.pick("step", (1, 2, 3, length + 1, 2**32 + 1), (8, 6, 3, 1, 0.5))
    if choices.flaw("window out of range"):
        size = choices.pick("bad window", (length + 1, -1, 2**32 + 1))
    if choices.flaw("step not positive"):
        step = choices.pick("bad step", (0, -1))
    return {"axis": axis, "size": size, "step": step}
