"""Strategies for the ops that add, drop, cut or reorder whole axes."""

from conform.case import Argument, Data, Shape
from conform.strategies import parts
from conform.strategies.choices import Choices
from conform.strategies.parts import Arguments, builds

MOST_OUTPUTS = 70


def _bare_or_listed(choices: Choices, values: list[int]) -> Argument:
    return values[0] if len(values) == 1 and not choices.maybe("listed", 0.3) else tuple(values)


@builds("squeeze")
def squeeze(choices: Choices, shape: Shape) -> Arguments:
    form = choices.pick("form", ("named", "all", "none"), (14, 5, 1))
    if form != "named":
        return {"axis": None if form == "all" else ()}
    axes = parts.some_axes(choices, len(shape))
    if not choices.maybe("long axis", 0.15):
        places = [place for _, place in axes]
        shape = tuple(1 if place in places else size for place, size in enumerate(shape))
    return {"x": Data("x", shape), "axis": _bare_or_listed(choices, [axis for axis, _ in axes])}


@builds("unsqueeze", work=0.5)
def unsqueeze(choices: Choices, shape: Shape) -> Arguments:
    return {"axis": parts.an_axis(choices, len(shape) + 1)[0]}


@builds("unbind", "unstack", work=0.7)
def unbind(choices: Choices, shape: Shape) -> Arguments:
    axis, place = parts.an_axis(choices, len(shape))
    if parts.size_at(shape, place) > MOST_OUTPUTS:
        shape = parts.resized(shape, place, MOST_OUTPUTS)
    return {"x": Data("x", shape), "axis": axis}


@builds("split", work=0.7)
def split(choices: Choices, shape: Shape) -> Arguments:
    axis, place = parts.an_axis(choices, len(shape))
    size = parts.size_at(shape, place)
    half, third, one = (size + 1) // 2, size // 3, min(size, 1)
    cuts = ((half,), (), (one,), (third, third), (0,), (size,), (one, 0))
    sizes = list(choices.pick("cuts", cuts, (6, 2, 4, 4, 1, 1, 1)))
    sizes.append(size - sum(sizes))
    if choices.flaw("sizes do not add up"):
        sizes[-1] = choices.pick("bad size", (sizes[-1] + 1, abs(sizes[-1] - 1), sizes[-1] + 2**32))
    if choices.flaw("negative size"):
        sizes = [size + 2, -2]
    return {"sizes": tuple(sizes), "axis": axis}


@builds("chunk", work=0.6)
def chunk(choices: Choices, shape: Shape) -> Arguments:
    axis, _ = parts.an_axis(choices, len(shape))
    flawed = choices.flaw("chunks not positive")
    return {"chunks": choices.pick("chunks", (0, -1) if flawed else (2, 1, 3, 4, 5)), "axis": axis}


@builds("flip", work=0.7)
def flip(choices: Choices, shape: Shape) -> Arguments:
    if choices.maybe("no axis", 0.04):
        return {"axis": ()}
    return {"axis": _bare_or_listed(choices, [axis for axis, _ in parts.some_axes(choices, len(shape))])}


@builds("roll")
def roll(choices: Choices, shape: Shape) -> Arguments:
    flat = choices.maybe("flat", 0.2)
    axes = [(0, 0)] if flat else parts.some_axes(choices, len(shape), may_repeat=True)
    shifts = []
    for _, place in axes:
        size = parts.size_at(shape, place)
        options = (1, -1, 2, 0, size, size + 1, -2 * size - 1, *parts.HUGE[1:], -(2**32) - 1)
        shifts.append(choices.pick("shift", options, (8, 6, 4, 2, 2, 3, 3, *[0.6] * 5), place))
    if not flat and choices.flaw("lengths differ"):
        return {"shift": (*shifts, 1), "axis": tuple(axis for axis, _ in axes)}
    listed = None if flat else _bare_or_listed(choices, [axis for axis, _ in axes])
    return {"shift": _bare_or_listed(choices, shifts), "axis": listed}
