"""Subscripts: `x[key]`, `x[key] = value` and their relatives."""

from math import prod

import numpy as np

from conform.case import Dots, Shape, Slice
from conform.dtypes import Array
from conform.kernels.plan import (
    Aliasing,
    Gather,
    Indexed,
    Masked,
    Node,
    Plan,
    Scatter,
    Selection,
    Strided,
)
from conform.kernels.wiring import offsets
from conform.reference.rules import Rules, Unspecified, op

Key = tuple[int | Slice | Dots | Array | None, ...]


def sliced(rules: Rules, view: Strided, axis: int, bounds: Slice) -> Strided:
    """Python's slice of one axis: negative bounds count from the end, then bounds are clamped."""
    size, step = view.shape[axis], 1 if bounds.step is None else bounds.step
    rules.require(step != 0, "a step is zero")
    first, last = (0, size) if step > 0 else (size - 1, -1)
    low, high = sorted((first, last))

    def clamped(bound: int | None, default: int) -> int:
        return default if bound is None else min(max(bound + size if bound < 0 else bound, low), high)

    start, stop = clamped(bounds.start, first), clamped(bounds.stop, last)
    return view.along(axis, start, max(0, -((start - stop) // step)), step)


def _axes_taken(entry: object) -> int:
    if isinstance(entry, np.ndarray) and entry.dtype == bool:
        return entry.ndim
    return 0 if entry is None or isinstance(entry, Dots) else 1


def select(rules: Rules, shape: Shape, key: Key, basic_first: bool = False) -> Selection:
    """NumPy's reading of a key. Basic entries narrow a view; the arrays then pick from it together.

    `basic_first` is for dialects: integers and an empty Ellipsis then play no part in where the arrays'
    axes go.
    """
    rules.require(sum(isinstance(entry, Dots) for entry in key) <= 1, "the key has two Ellipses")
    spare = len(shape) - sum(map(_axes_taken, key))
    rules.require(spare >= 0, "the key has too many indices")
    view, axis = Strided.whole(shape), 0
    arrays: list[tuple[range, Array]] = []
    # Beside an array an integer is an advanced index too. These are the places of all of them, in the
    # key and among the axes that remain.
    advanced: list[tuple[int, int]] = []
    place = 0
    for entry in key:
        if basic_first and isinstance(entry, int):
            view = view.at(axis, rules.position(entry, view.shape[axis]))
            continue
        place += 1
        if isinstance(entry, Dots):
            axis, place = axis + spare, place - (basic_first and not spare)
        elif entry is None:
            view, axis = view.insert(axis), axis + 1
        elif isinstance(entry, Slice):
            view, axis = sliced(rules, view, axis, entry), axis + 1
        else:
            advanced.append((place, axis))
            if isinstance(entry, int):
                view = view.at(axis, rules.position(entry, view.shape[axis]))
                continue
            if _axes_taken(entry) == 0:
                view, entry = view.insert(axis), entry.reshape(1)
            arrays.append((range(axis, axis + _axes_taken(entry)), entry))
            axis = arrays[-1][0].stop
    if not arrays:
        return view
    adjacent = advanced[-1][0] - advanced[0][0] == len(advanced) - 1
    return _pick(rules, view, arrays, advanced[0][1] if adjacent else 0)


def _pick(rules: Rules, view: Strided, arrays: list[tuple[range, Array]], place: int) -> Selection:
    rest = view.without(axis for axes, _ in arrays for axis in axes)
    masks = {}
    for axes, array in arrays:
        if array.dtype == bool:
            over = Strided(0, view.shape[axes.start : axes.stop], view.strides[axes.start : axes.stop])
            if array.shape != over.shape:
                fits = all(n in (0, m) for n, m in zip(array.shape, over.shape))
                rules.require(fits, "a mask does not match the axes that it indexes")
                rules.may_refuse(True, "an empty mask does not match the axes that it indexes")
                over = Strided.whole(array.shape)
            masks[axes] = Masked(over, array, rest, place)
    if len(arrays) == 1 and masks:
        return masks[arrays[0][0]]
    shapes = [(int(array.sum()),) if axes in masks else array.shape for axes, array in arrays]
    block = np.zeros(rules.common_shape(shapes, "the indices do not broadcast"), np.int64)
    for axes, array in arrays:
        if axes in masks:
            block += offsets(Masked(masks[axes].over, array))
        else:
            moved = block.size * prod(rest.shape)
            positions = rules.positions(array, view.shape[axes.start], moved)
            block += positions * view.strides[axes.start]
    return Indexed(rest, block, place)


@op("getitem")
def getitem(rules: Rules, x: Node, key: Key, basic_first: bool = False) -> Plan:
    """`x[key]`, as in NumPy. Integers, slices, None and Ellipsis give a view. Integer arrays, masks and
    bools broadcast together and give a copy; their axes stand where they stood if they are adjacent in the
    key (integers included), and first otherwise.
    """
    selection = select(rules, x.shape, key, basic_first)
    aliasing: Aliasing = "view" if isinstance(selection, Strided) else "copy"
    # A single element is a scalar in NumPy, which has no identity to share.
    return Plan((Gather(x, selection),), aliasing if selection.shape else "either")


def _through_whole_mask(x: Node, key: Key, selection: Selection, value: Node) -> bool:
    """Whether the key is one mask of x's shape, for which NumPy's assignment has rules of its own."""
    whole = len(key) == 1 and isinstance(selection, Masked) and not selection.rest.shape
    if whole and isinstance(value, Gather) and value.source is x:
        # NumPy does not copy the value first here, so what it writes depends on the layout.
        raise Unspecified("the value overlaps x under a mask of x's shape")
    return whole


@op("setitem")
def setitem(rules: Rules, x: Node, key: Key, value: Node, basic_first: bool = False) -> Plan:
    """`x[key] = value`: the value broadcasts to what `x[key]` selects, and is read before anything is
    written. Of several writes to one element any one may win.
    """
    selection = select(rules, x.shape, key, basic_first)
    # NumPy lets a value shed leading axes of size 1, except into one element or through a mask of x's shape.
    whole_mask = _through_whole_mask(x, key, selection, value)
    value = rules.stretched(value, selection.shape, sheds=bool(selection.shape) and not whole_mask)
    return Plan((Scatter(x, selection, value),), writes=True)


@op("augmented_setitem")
def augmented_setitem(rules: Rules, x: Node, key: Key, value: Node, basic_first: bool = False) -> Plan:
    """`x[key] += value`, which is `x[key] = x[key] + value`: an element selected twice is added to once."""
    selection = select(rules, x.shape, key, basic_first)
    return Plan((Scatter(x, selection, rules.stretched(value, selection.shape), "increment"),), writes=True)


@op("index_put")
def index_put(rules: Rules, x: Node, indices: Key, value: Node, accumulate: bool) -> Plan:
    """`x` with `x[indices] = value`, for a tuple of index tensors and masks. With `accumulate` every write
    is added to the old element.
    """
    rules.may_refuse(not x.shape, "x is 0-D")
    selection = select(rules, x.shape, indices)
    _through_whole_mask(x, indices, selection, value)
    value = rules.stretched(value, selection.shape)
    return Plan((Scatter(x, selection, value, "sum" if accumulate else "assign"),))
