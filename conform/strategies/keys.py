"""Strategies for subscripts. A key is chosen axis by axis, so that dropping an axis leaves a sound key."""

from functools import lru_cache
from math import prod

from conform.case import Call, Data, Dots, Entry, Mask, Shape, Slice
from conform.reference import Meaning
from conform.strategies import parts
from conform.strategies.choices import Choices
from conform.strategies.parts import Arguments, builds

KINDS = ("whole", "slice", "int", "index", "mask", "0-D", "list", "mask list")
BASIC = (30, 45, 25, 0, 0, 0, 0, 0)
MIXTURES = (
    BASIC,
    BASIC,
    (50, 0, 0, 0, 38, 0, 0, 12),
    (45, 4, 4, 35, 0, 4, 8, 0),
    (24, 20, 14, 18, 11, 5, 5, 3),
    (24, 20, 14, 18, 11, 5, 5, 3),
)
INSERTS = ("", "N", "NN", "T", "F", "t", "f")
"""What may stand between axes: None, Python's True and False, and 0-D tensors of them."""
BLOCKS = ((1,), (2,), (3,), (0,), (2, 2), (1, 2), (2, 1), (2, 0), (2, 1, 2), (19,), (70,), (35_003,))
BLOCK_WEIGHTS = (18, 30, 18, 8, 9, 3, 3, 1, 2, 2, 1, 0.3)


def a_key(choices: Choices, shape: Shape) -> tuple[Entry, ...]:
    weights = choices.lean(MIXTURES)
    inserts = choices.lean((0, 0, 1.5, 4) if weights is not BASIC else (0, 2, 7))
    insert_weights = (10, inserts, inserts / 6, *[inserts / 6 * (weights is not BASIC)] * 4)
    key: list[Entry | tuple[int, str]] = []
    axis = 0
    while True:
        for letter in choices.pick("insert", INSERTS, insert_weights, axis if axis < len(shape) else -1):
            truth = (letter in "Tt",)
            key.append(None if letter == "N" else Mask(choices.name("mask"), (), letter.isupper(), truth))
        if axis == len(shape):
            break
        kind, span = choices.pick("entry", KINDS, weights, axis), 1
        if "mask" in kind:
            span = choices.pick("span", range(1, len(shape) - axis + 1), axis=axis)
            key.append(_key_mask(choices, shape, axis, span, kind == "mask list", key))
        elif kind == "int" and (shape[axis] or choices.maybe("index into nothing", 0.2)):
            key.append(parts.position(choices, shape[axis], axis))
        elif kind in ("index", "list", "0-D"):
            key.append((axis, kind))
        else:
            key.append(parts.a_slice(choices, shape[axis], axis) if kind == "slice" else Slice())
        axis += span
    return _abbreviated(choices, _with_indices(choices, shape, key))


def _true_count(key: list[Entry | tuple[int, str]]) -> int | None:
    """How many positions the masks in a key select together."""
    counts = {int(entry.array().sum()) for entry in key if isinstance(entry, Mask) and entry.shape}
    return min(counts - {1} or counts, default=None)


def _key_mask(
    choices: Choices, shape: Shape, axis: int, span: int, python: bool, key: list[Entry | tuple[int, str]]
) -> Mask:
    covered = shape[axis : axis + span]
    if choices.flaw("mask shape", axis):
        covered = choices.pick("mask misfit", ((1, *covered[1:]), (*covered[:-1], covered[-1] + 1)))
    mask, wanted = parts.a_mask(choices, covered, axis, python), _true_count(key)
    if wanted in (None, 1) or mask.size > parts.MOST_LISTED:
        return mask
    # A later mask selects as many positions as the first, or else one, so that the two broadcast.
    wanted = wanted if wanted is not None and wanted <= mask.size else 1
    return Mask(mask.name, covered, mask.python, tuple(k >= mask.size - wanted for k in range(mask.size)))


def _with_indices(choices: Choices, shape: Shape, key: list[Entry | tuple[int, str]]) -> list[Entry]:
    """Fill in the integer arrays, which must broadcast with each other and with the masks."""
    axes = [entry[0] for entry in key if isinstance(entry, tuple)]
    block: Shape = ()
    if axes and (selected := _true_count(key)) not in (None, 1):
        block = (selected or 0,)
    elif any(shape[axis] == 0 for axis in axes) and not choices.maybe("index into nothing", 0.3):
        block = (0,)
    elif axes:
        others = prod(size or 1 for axis, size in enumerate(shape) if axis not in axes)
        block = parts.capped(choices.pick("block", BLOCKS, BLOCK_WEIGHTS), parts.MOST_ELEMENTS // others)
    entries: list[Entry] = []
    for entry in key:
        if isinstance(entry, tuple):
            axis, kind = entry
            own = () if kind == "0-D" else block
            if own and axis != axes[0]:
                own = choices.pick(
                    "index shape", (own, own[-1:], (1,), (2, *[1] * len(own))), (7, 1, 1, 1), axis
                )
                own = parts.misfit(choices, own) if choices.flaw("index shape", axis) else own
            entry = parts.an_index(choices, shape[axis], own, axis, kind == "list")
        entries.append(entry)
    return entries


def _abbreviated(choices: Choices, key: list[Entry]) -> tuple[Entry, ...]:
    """Leave out trailing `:`s, spell them out, or put an Ellipsis in place of a run of them."""
    if choices.flaw("too many indices"):
        return (*key, Slice() if choices.maybe("surplus slice", 0.5) else 0)
    form = choices.pick("form", ("short", "dots", "long"), (6, 3, 1))
    if form == "dots":
        start = end = choices.pick("dots at", range(len(key) + 1))
        while end < len(key) and key[end] == Slice():
            end += 1
        key[start:end] = [Dots()]
        return (*key, Dots()) if choices.flaw("two Ellipses") else tuple(key)
    while form == "short" and len(key) > 1 and key[-1] == Slice():
        key.pop()
    return tuple(key)


@lru_cache(maxsize=1024)
def _selected_shape(shape: Shape, key: tuple[Entry, ...]) -> Shape:
    shapes = Meaning(Call.of("getitem", x=Data("x", shape), key=key)).shapes
    return shapes[0] if shapes else ()


@builds("getitem", work=6)
def getitem(choices: Choices, shape: Shape) -> Arguments:
    return {"key": a_key(choices, shape)}


@builds("setitem", work=7)
def setitem(choices: Choices, shape: Shape, without: tuple[str, ...] = ()) -> Arguments:
    key = a_key(choices, shape)
    return {"key": key, "value": parts.broadcast_value(choices, _selected_shape(shape, key), shape, without)}


@builds("augmented_setitem", work=1.5)
def augmented_setitem(choices: Choices, shape: Shape) -> Arguments:
    # Adding a list to a tensor is a question of arithmetic, not of indexing.
    return setitem(choices, shape, without=("list",))


@builds("index_put", work=2)
def index_put(choices: Choices, shape: Shape) -> Arguments:
    key: list[Entry | tuple[int, str]] = []
    axis = 0
    while axis == 0 or (axis < len(shape) and choices.maybe("also", 0.5, axis)):
        span = 1
        if choices.maybe("mask", 0.25, axis) or not shape:
            span = choices.pick("span", range(1, max(len(shape) - axis, 1) + 1), axis=axis)
            key.append(
                _key_mask(choices, shape, axis, span, False, key) if shape else parts.a_mask(choices, ())
            )
        else:
            key.append((axis, choices.pick("entry", ("index", "0-D"), (9, 1), axis)))
        axis += span
    indices = tuple(_with_indices(choices, shape, key))
    return {
        "indices": indices,
        "value": parts.broadcast_value(choices, _selected_shape(shape, indices), shape, ("scalar", "list")),
        "accumulate": choices.maybe("accumulate", 0.5),
    }
