"""Strategies for the ops that read or write at the positions in an index tensor."""

from math import prod

from conform.case import Argument, Data, Index, Shape
from conform.strategies import parts
from conform.strategies.choices import Choices
from conform.strategies.parts import MOST_ELEMENTS, MOST_LISTED, Arguments, builds

REDUCTIONS = ("assign", "sum", "prod", "max", "min", "mean")


def _room(others: Shape) -> int:
    return MOST_ELEMENTS // prod(size or 1 for size in others)


def _layers(choices: Choices, shape: Shape, place: int) -> tuple[Index, Shape]:
    """An index for one axis, and the shape of the layers that it selects."""
    size = parts.size_at(shape, place)
    own: Shape = (parts.count(choices, size, _room(parts.resized(shape, place, 1))),)
    if choices.maybe("0-D index", 0.06):
        own = ()
    return parts.an_index(choices, size, own), (*shape[:place], *own, *shape[place + 1 :])


def _any_shape(choices: Choices, size: int, room: int) -> Shape:
    count = parts.count(choices, size, room // 2)
    return choices.pick("index shape", ((count,), (2, count), (), (count, 1), (count, 2, 1)), (8, 4, 2, 1, 1))


@builds("index_select", "gather")
def index_select(choices: Choices, shape: Shape) -> Arguments:
    axis, place = parts.an_axis(choices, len(shape))
    return {"axis": axis, "index": _layers(choices, shape, place)[0]}


@builds("index_add", "index_copy")
def index_add(choices: Choices, shape: Shape) -> Arguments:
    axis, place = parts.an_axis(choices, len(shape))
    index, layers = _layers(choices, shape, place)
    return {"axis": axis, "index": index, "value": parts.exact_value(choices, layers)}


@builds("index_fill")
def index_fill(choices: Choices, shape: Shape) -> Arguments:
    return {**index_select(choices, shape), "value": parts.single_value(choices)}


@builds("scatter")
def scatter(choices: Choices, shape: Shape) -> Arguments:
    index, rows = _layers(choices, shape, 0)
    return {
        "index": index,
        "value": parts.exact_value(choices, rows),
        "overwrite": not choices.maybe("sum", 0.5),
    }


@builds("take", work=0.8)
def take(choices: Choices, shape: Shape) -> Arguments:
    return {"index": parts.an_index(choices, prod(shape), _any_shape(choices, prod(shape), MOST_ELEMENTS))}


@builds("embedding", work=0.6)
def embedding(choices: Choices, shape: Shape) -> Arguments:
    rows, width = (*shape, 2, 2)[:2]
    return {
        "x": Data("x", (rows, width)),
        "index": parts.an_index(choices, rows, _any_shape(choices, rows, _room((width,)))),
    }


@builds("repeat_interleave", work=0.8)
def repeat_interleave(choices: Choices, shape: Shape) -> Arguments:
    axis, place = (None, 0) if choices.maybe("flat", 0.2) else parts.an_axis(choices, len(shape))
    size = prod(shape) if axis is None else parts.size_at(shape, place)
    counts = choices.pick("counts", ((2, 1, 3), (1,), (0, 2, 1), (3, 0), (0,)), (5, 1, 3, 2, 1))
    if choices.flaw("negative count"):
        counts = (-1, 3)
    own = choices.pick("repeats", (None, (size,), (1,), ()), (4, 5, 1, 1))
    if choices.flaw("counts misfit"):
        own = (size + 2,)
    repeats: Argument = counts[0]
    if own is not None:
        repeats = Index(choices.name("repeats"), own, values=counts[: prod(own)])
    return {"repeats": repeats, "axis": axis}


def _lanes(choices: Choices, shape: Shape, place: int, broadcast: bool) -> Index:
    """An index of x's rank, with any length on one axis and at most x's on the others."""
    size = parts.size_at(shape, place)
    sizes = [
        (1 if broadcast else max(n - 1, 0)) if choices.maybe("shorter", 0.15, axis) and axis != place else n
        for axis, n in enumerate(shape)
    ]
    if shape:
        sizes[place] = parts.count(choices, size, _room(parts.resized(shape, place, 1)))
    if len(shape) > 1 and choices.flaw("index too large"):
        sizes[place - 1] = shape[place - 1] + 2
    if choices.flaw("index rank"):
        sizes = sizes[1:] if len(sizes) > 1 and choices.maybe("lower rank", 0.5) else [*sizes, 1]
    return parts.an_index(choices, size, tuple(sizes), run=max(prod(sizes[place + 1 :]), 1))


@builds("take_along_axis", work=1.5)
def take_along_axis(choices: Choices, shape: Shape) -> Arguments:
    (axis, place), broadcast = parts.an_axis(choices, len(shape)), choices.maybe("broadcast", 0.45)
    index = _lanes(choices, shape, place, broadcast)
    if broadcast and len(shape) > 1 and choices.maybe("x stretches", 0.15):
        shape = parts.resized(shape, (place - 1) % len(shape), 1)
    return {"x": Data("x", shape), "axis": axis, "index": index, "broadcast": broadcast}


@builds("put_along_axis", work=3)
def put_along_axis(choices: Choices, shape: Shape) -> Arguments:
    axis, place = parts.an_axis(choices, len(shape))
    index = _lanes(choices, shape, place, broadcast=False)
    form = choices.pick("value", ("exact", "scalar", "larger"), (16, 3, 1))
    if form == "exact":
        value = parts.exact_value(choices, index.shape)
    elif form == "scalar":
        value = Data(choices.name("value"), (), python=True)
    else:
        value = Data(choices.name("value"), tuple(n + (k == place) for k, n in enumerate(index.shape)))
    reduce = choices.pick("reduce", REDUCTIONS, (5, 4, 3, 3, 2, 2))
    include_self = reduce == "assign" or not choices.maybe("without self", 0.4)
    return {"axis": axis, "index": index, "value": value, "reduce": reduce, "include_self": include_self}


def _points(choices: Choices, shape: Shape) -> tuple[Index, Shape]:
    """An index of coordinates, and the shape of what it selects."""
    depths = (*range(1, len(shape) + 1), 0)
    depth = choices.pick("depth", depths, (*[10] * len(shape), 1))
    sizes = (*shape, 1) if choices.flaw("too many coordinates") else shape[:depth]
    batch = _any_shape(choices, min(sizes, default=1), min(_room(shape[depth:]), 2062))
    columns = [parts.positions(choices, size, prod(batch), axis) for axis, size in enumerate(sizes)]
    values = tuple(value for point in zip(*columns) for value in point)
    assert prod(batch) > MOST_LISTED or len(values) == prod(batch) * len(sizes)
    return Index(choices.name("index"), (*batch, len(sizes)), values=values), batch + shape[len(sizes) :]


@builds("gather_nd", work=1.2)
def gather_nd(choices: Choices, shape: Shape) -> Arguments:
    return {"index": _points(choices, shape)[0]}


@builds("scatter_nd_add", work=1.2)
def scatter_nd_add(choices: Choices, shape: Shape) -> Arguments:
    index, selected = _points(choices, shape)
    return {"index": index, "value": parts.exact_value(choices, selected)}


@builds("scatter_nd", work=0.7)
def scatter_nd(choices: Choices, shape: Shape) -> Arguments:
    return {**scatter_nd_add(choices, shape), "shape": shape}
