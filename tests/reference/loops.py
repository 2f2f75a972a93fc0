"""Every op once more, as loops over single elements. Shares no code with the reference, and uses no NumPy.

A tensor is a shape and a dict from position to Python number. An op returns a tensor, a list of them, or
the writes that it makes; it raises Undefined where the call has no meaning.
"""

from collections import defaultdict
from itertools import pairwise, product
from math import ceil, prod
from typing import NamedTuple

from conform.case import Call, Dots, Mask, Operand, Slice, View

LOOPS = {}


def loop(function):
    LOOPS[function.__name__.rstrip("_")] = function
    return function


class Undefined(Exception):
    pass


def need(condition):
    if not condition:
        raise Undefined


# Tensors


class Tensor:
    def __init__(self, shape, element):
        self.shape, self.rank = tuple(shape), len(shape)
        self.at = {p: element(p) for p in positions(shape)}

    def elements(self):
        return list(self.at.values())


class Booleans(Tensor):
    """A mask. The type tells it from an index even when it has no elements."""


def positions(shape):
    """In C order."""
    return list(product(*map(range, shape)))


def shaped(elements, shape, kind=Tensor):
    remaining = iter(elements)
    return kind(shape, lambda _: next(remaining))


def flattened(x):
    return shaped(x.elements(), (len(x.at),))


def replaced(p, axis, *entries):
    """The tuple `p` with any number of entries in place of the one at `axis`."""
    return (*p[:axis], *entries, *p[axis + 1 :])


def wrap(i, size):
    need(-size <= i < size)
    return i + size if i < 0 else i


def listed(axes):
    return [axes] if isinstance(axes, int) else list(axes)


def distinct_axes(x, axes):
    axes = [wrap(axis, x.rank) for axis in listed(axes)]
    need(len(set(axes)) == len(axes))
    return axes


def joint_shape(*shapes):
    joint = [1] * max(map(len, shapes), default=0)
    for shape in shapes:
        for back in range(-len(shape), 0):
            if shape[back] != 1:
                need(joint[back] in (1, shape[back]))
                joint[back] = shape[back]
    return tuple(joint)


def broadcast(x, shape):
    """Leading axes of size 1 that `shape` has no room for are dropped."""
    padded = (1,) * (x.rank - len(shape)) + tuple(shape)
    need(joint_shape(x.shape, padded) == padded)
    return Tensor(shape, lambda p: x.at[tuple(0 if x.shape[k] == 1 else p[k] for k in range(-x.rank, 0))])


# Writes


class Writes(NamedTuple):
    x: Tensor
    writes: list
    """Pairs of a position in x and a number."""
    how: str = "assign"
    include_self: bool = True

    def arrivals(self):
        """The numbers written to each position, in order."""
        arrivals = defaultdict(list)
        for p, number in self.writes:
            arrivals[p].append(number)
        return arrivals

    def applied(self, backwards):
        out = Tensor(self.x.shape, self.x.at.get)
        for p, numbers in self.arrivals().items():
            numbers = numbers[::-1] if backwards else numbers
            terms = [self.x.at[p], *numbers] if self.include_self else numbers
            out.at[p] = COMBINATIONS[self.how](terms)
        return out


COMBINATIONS = {
    "assign": lambda terms: terms[-1],
    "increment": lambda terms: terms[0] + terms[-1],
    "sum": sum,
    "prod": prod,
    "min": min,
    "max": max,
    "mean": lambda terms: sum(terms) / len(terms),
}


def addresses(x):
    """A tensor that holds its own positions. Reading from it shows where the matching write lands."""
    return Tensor(x.shape, lambda p: p)


def write(x, where, value, how="assign", include_self=True):
    value = broadcast(value, where.shape)
    return Writes(x, [(where.at[p], value.at[p]) for p in where.at], how, include_self)


# Whole axes


@loop
def squeeze(x, axis):
    dropped = [a for a in range(x.rank) if x.shape[a] == 1] if axis is None else distinct_axes(x, axis)
    need(all(x.shape[a] == 1 for a in dropped))
    return shaped(x.elements(), [x.shape[a] for a in range(x.rank) if a not in dropped])


@loop
def unsqueeze(x, axis):
    axis = wrap(axis, x.rank + 1)
    return shaped(x.elements(), (*x.shape[:axis], 1, *x.shape[axis:]))


@loop
def unbind(x, axis):
    return [select(x, axis, i) for i in range(x.shape[wrap(axis, x.rank)])]


@loop
def unstack(x, axis):
    return unbind(x, axis)


@loop
def split(x, sizes, axis):
    need(sum(sizes) == x.shape[wrap(axis, x.rank)])
    return [narrow(x, axis, sum(sizes[:k]), size) for k, size in enumerate(sizes)]


@loop
def chunk(x, chunks, axis):
    need(chunks > 0)
    size = x.shape[wrap(axis, x.rank)]
    if size == 0:
        return [x] * chunks
    each, sizes = ceil(size / chunks), []
    while sum(sizes) < size:
        sizes.append(min(each, size - sum(sizes)))
    return split(x, sizes, axis)


def layers(x, axis, picked):
    """The layers of an axis at a list of positions."""
    axis = wrap(axis, x.rank)
    return Tensor(replaced(x.shape, axis, len(picked)), lambda p: x.at[replaced(p, axis, picked[p[axis]])])


@loop
def flip(x, axis):
    for a in distinct_axes(x, axis):
        x = layers(x, a, range(x.shape[a])[::-1])
    return x


@loop
def roll(x, shift, axis):
    if axis is None:
        return shaped(roll(flattened(x), shift, 0).elements(), x.shape)
    need(len(listed(shift)) == len(listed(axis)))
    for by, a in zip(listed(shift), listed(axis)):
        a = wrap(a, x.rank)
        moved = {replaced(p, a, (p[a] + by) % x.shape[a]): x.at[p] for p in x.at}
        x = Tensor(x.shape, moved.get)
    return x


# Windows


@loop
def strided_slice(x, axes, starts, ends, steps):
    starts, ends, steps = integers(starts), integers(ends), integers(steps)
    need(len(axes) == len(starts) == len(ends) == len(steps) and 0 not in steps)
    for axis, start, end, step in zip(distinct_axes(x, axes), starts, ends, steps):
        x = layers(x, axis, range(x.shape[axis])[start:end:step])
    return x


def integers(numbers):
    if isinstance(numbers, Tensor):
        return numbers.elements()
    return [number.at[()] if isinstance(number, Tensor) else number for number in numbers]


@loop
def slice_(x, axes, starts, ends):
    return strided_slice(x, axes, starts, ends, [1] * len(axes))


@loop
def slice_scatter(x, value, axis, start, end, step):
    return write(x, strided_slice(addresses(x), [axis], [start], [end], [step]), value)


@loop
def narrow(x, axis, start, length):
    size = x.shape[wrap(axis, x.rank)]
    start = start + size if start < 0 else start
    need(0 <= start <= start + length <= size)
    return layers(x, axis, range(start, start + length))


@loop
def select(x, axis, position):
    axis = wrap(axis, x.rank)
    i = wrap(position, x.shape[axis])
    return Tensor(replaced(x.shape, axis), lambda p: x.at[*p[:axis], i, *p[axis:]])


@loop
def select_scatter(x, value, axis, position):
    return write(x, select(addresses(x), axis, position), value)


@loop
def diagonal(x, offset, axis1, axis2):
    axis1, axis2 = distinct_axes(x, (axis1, axis2))
    others = [a for a in range(x.rank) if a not in (axis1, axis2)]
    rows = [i for i in range(x.shape[axis1]) if 0 <= i + offset < x.shape[axis2]]

    def element(p):
        source = dict(zip(others, p)) | {axis1: rows[p[-1]], axis2: rows[p[-1]] + offset}
        return x.at[tuple(source[a] for a in range(x.rank))]

    return Tensor([*(x.shape[a] for a in others), len(rows)], element)


@loop
def diagonal_scatter(x, value, offset, axis1, axis2):
    return write(x, diagonal(addresses(x), offset, axis1, axis2), value)


@loop
def unfold(x, axis, size, step):
    axis = wrap(axis, x.rank)
    need(step > 0 and 0 <= size <= x.shape[axis])
    starts = range(0, x.shape[axis] - size + 1, step)
    shape = (*replaced(x.shape, axis, len(starts)), size)
    return Tensor(shape, lambda p: x.at[replaced(p[:-1], axis, starts[p[axis]] + p[-1])])


# Index tensors


@loop
def index_select(x, axis, index):
    axis = wrap(axis, x.rank)
    end = axis + index.rank

    def element(p):
        return x.at[*p[:axis], wrap(index.at[p[axis:end]], x.shape[axis]), *p[end:]]

    return Tensor(replaced(x.shape, axis, *index.shape), element)


@loop
def gather(x, axis, index):
    return index_select(x, axis, index)


@loop
def take(x, index):
    return index_select(flattened(x), 0, index)


@loop
def embedding(x, index):
    return index_select(x, 0, index)


@loop
def repeat_interleave(x, repeats, axis):
    if axis is None:
        x, axis = flattened(x), 0
    size = x.shape[wrap(axis, x.rank)]
    counts = broadcast(repeats, (size,)).elements() if isinstance(repeats, Tensor) else [repeats] * size
    need(all(count >= 0 for count in counts))
    return layers(x, axis, [i for i in range(size) for _ in range(counts[i])])


@loop
def index_copy(x, axis, index, value, how="assign"):
    if index.rank == 0 and value.rank == x.rank:
        index = flattened(index)
    return write(x, index_select(addresses(x), axis, index), value, how)


@loop
def index_add(x, axis, index, value):
    return index_copy(x, axis, index, value, "sum")


@loop
def index_fill(x, axis, index, value):
    return write(x, index_select(addresses(x), axis, index), value)


@loop
def scatter(x, index, value, overwrite):
    rows = index_select(addresses(x), 0, index)
    if index.rank == 1 and value.rank and value.shape[1:] == x.shape[1:] and value.shape[0] > index.shape[0]:
        value = narrow(value, 0, 0, index.shape[0])
    return write(x, rows, value, "assign" if overwrite else "sum", include_self=False)


@loop
def take_along_axis(x, axis, index, broadcast):
    axis = wrap(axis, x.rank)
    need(index.rank == x.rank)
    if broadcast:
        x, index = with_equal_lanes(x, index, axis)

    def element(p):
        source = replaced(p, axis, wrap(index.at[p], x.shape[axis]))
        need(source in x.at)
        return x.at[source]

    return Tensor(index.shape, element)


def with_equal_lanes(x, index, axis):
    lanes = joint_shape(replaced(x.shape, axis, 1), replaced(index.shape, axis, 1))
    return [broadcast(tensor, replaced(lanes, axis, tensor.shape[axis])) for tensor in (x, index)]


@loop
def put_along_axis(x, axis, index, value, reduce, include_self):
    where = take_along_axis(addresses(x), axis, index, broadcast=False)
    if value.rank == index.rank and all(have >= used for have, used in zip(value.shape, index.shape)):
        value = Tensor(index.shape, value.at.get)
    return write(x, where, value, reduce, include_self)


@loop
def gather_nd(x, index):
    need(index.rank > 0 and index.shape[-1] <= x.rank)
    batch, depth = index.rank - 1, index.shape[-1]

    def element(p):
        point = [wrap(index.at[*p[:batch], k], x.shape[k]) for k in range(depth)]
        return x.at[*point, *p[batch:]]

    return Tensor(index.shape[:batch] + x.shape[depth:], element)


@loop
def scatter_nd_add(x, index, value):
    return write(x, gather_nd(addresses(x), index), value, "sum")


@loop
def scatter_nd(index, value, shape):
    return scatter_nd_add(Tensor(shape, lambda _: 0), index, value)


# Masks


@loop
def masked_select(x, mask):
    shape = joint_shape(x.shape, mask.shape)
    x, mask = broadcast(x, shape), broadcast(mask, shape)
    picked = [x.at[p] for p in positions(shape) if mask.at[p]]
    return shaped(picked, (len(picked),))


@loop
def where(x, mask, other):
    shape = joint_shape(x.shape, mask.shape, other.shape)
    x, mask, other = broadcast(x, shape), broadcast(mask, shape), broadcast(other, shape)
    return Tensor(shape, lambda p: x.at[p] if mask.at[p] else other.at[p])


@loop
def masked_fill(x, mask, value):
    x = broadcast(x, joint_shape(x.shape, mask.shape))
    return write(x, masked_select(addresses(x), mask), value)


@loop
def masked_scatter(x, mask, value):
    x = broadcast(x, joint_shape(x.shape, mask.shape))
    holes = masked_select(addresses(x), mask).elements()
    need(len(holes) <= len(value.at))
    return Writes(x, list(zip(holes, value.elements())))


@loop
def nonzero(x, as_tuple):
    if as_tuple and x.rank == 0:
        x = flattened(x)
    found = [p for p in positions(x.shape) if x.at[p] != 0]
    rows = Tensor((len(found), x.rank), lambda p: found[p[0]][p[1]])
    return unbind(rows, 1) if as_tuple else rows


# Subscripts


def axes_read(entry):
    if isinstance(entry, Booleans):
        return entry.rank
    return 0 if entry is None or isinstance(entry, Dots) else 1


@loop
def getitem(x, key):
    spare = x.rank - sum(map(axes_read, key))
    need(spare >= 0 and key.count(Dots()) <= 1)
    # A walk is one axis of the result: the axis of x that it runs along, if any, and the positions there.
    # A pick is an advanced index: the axes of x that it fixes, and a tensor of points on them.
    walks, picks, pick_places, axis, block_at = [], [], [], 0, None
    for place, entry in enumerate(key if Dots() in key else (*key, Dots())):
        axes = range(axis, axis + (spare if entry == Dots() else axes_read(entry)))
        axis = axes.stop
        if entry is None:
            walks.append((None, [0]))
        elif isinstance(entry, Dots):
            walks += [(a, range(x.shape[a])) for a in axes]
        elif isinstance(entry, Slice):
            need(entry.step != 0)
            walks.append((axes[0], range(x.shape[axes[0]])[entry.start : entry.stop : entry.step]))
        else:
            picks.append((axes, points(entry, [x.shape[a] for a in axes])))
            pick_places.append(place)
            block_at = len(walks) if block_at is None else block_at
    if not picks or any(later != earlier + 1 for earlier, later in pairwise(pick_places)):
        block_at = 0
    block = joint_shape(*(tensor.shape for _, tensor in picks))
    picks = [(axes, broadcast(tensor, block)) for axes, tensor in picks]
    block_end, lengths = block_at + len(block), [len(run) for _, run in walks]

    def element(p):
        source = {a: run[i] for (a, run), i in zip(walks, p[:block_at] + p[block_end:])}
        for axes, tensor in picks:
            source |= dict(zip(axes, tensor.at[p[block_at:block_end]]))
        return x.at[tuple(wrap(source[a], x.shape[a]) for a in range(x.rank))]

    return Tensor([*lengths[:block_at], *block, *lengths[block_at:]], element)


def points(entry, sizes):
    """An advanced index as a tensor of coordinate tuples. A mask lists the points where it is true."""
    if isinstance(entry, int):
        return shaped([(wrap(entry, sizes[0]),)], ())
    if isinstance(entry, Booleans):
        # NumPy lets an empty axis of a mask stand for an axis of any size.
        need(all(own in (0, size) for own, size in zip(entry.shape, sizes)))
        true = [p for p in entry.at if entry.at[p]]
        return shaped(true, (len(true),))
    return Tensor(entry.shape, lambda p: (entry.at[p],))


@loop
def setitem(x, key, value):
    return write(x, getitem(addresses(x), key), value)


@loop
def augmented_setitem(x, key, value):
    return write(x, getitem(addresses(x), key), value, "increment")


@loop
def index_put(x, indices, value, accumulate):
    return write(x, getitem(addresses(x), indices), value, "sum" if accumulate else "assign")


# Chains, and from a call to its loop

VIEWS = ("select", "narrow", "squeeze", "unsqueeze", "diagonal", "unfold")


@loop
def chain(x, calls):
    """Tensors here hold places in one memory, so that a view is a tensor with the same places."""
    memory = []

    def store(tensor):
        start = len(memory)
        memory.extend(tensor.elements())
        return shaped(range(start, len(memory)), tensor.shape)

    def load(places):
        return Tensor(places.shape, lambda p: memory[places.at[p]])

    current = original = store(x)
    copied = False
    for call, arrays in calls:
        basic = call.op == "getitem" and not any(isinstance(entry, Operand) for entry in call.get("key"))
        if basic or call.op in VIEWS:
            current = run(call, arrays, current)
        elif call.op == "setitem":
            for p, number in run(call, arrays, load(current)).writes:
                memory[current.at[p]] = number
        else:
            current, copied = store(*outputs(run(call, arrays, load(current)))), True
    ops = [call.op for call, _ in calls]
    if ops[-1] == "setitem" and not copied:
        # The result is then just a part of x.
        return load(original)
    return [load(current), load(original)] if "setitem" in ops else load(current)


SCALAR_HAS_AN_AXIS = (
    *("squeeze", "flip", "roll", "unfold", "repeat_interleave", "take_along_axis", "put_along_axis"),
    *("index_select", "gather", "index_copy", "index_add", "index_fill"),
)


def run(call, arrays, x=None):
    """What the loop for a call returns, given each operand's elements by name, and perhaps another x."""

    def argument(value):
        if isinstance(value, Operand):
            kind = Booleans if isinstance(value, Mask) else Tensor
            array = arrays[value.name] if value.name in arrays else value.array()
            return shaped(array.ravel().tolist(), value.shape, kind)
        if isinstance(value, View):
            return getitem(x, argument(value.key))
        if isinstance(value, Call):
            return value, arrays
        return tuple(map(argument, value)) if isinstance(value, tuple) else value

    x = x or argument(call.get("x"))
    args = {name: x if name == "x" else argument(value) for name, value in call.args}
    if call.op in SCALAR_HAS_AN_AXIS and x.rank == 0 and args["axis"] in (0, -1, (0,), (-1,)):
        args |= {name: flattened(t) for name, t in args.items() if isinstance(t, Tensor) and t.rank == 0}
    return LOOPS[call.op](**args)


def outputs(returned, backwards=False):
    """A list of tensors. Any writes are made from first to last, or else `backwards`."""
    if isinstance(returned, Writes):
        return [returned.applied(backwards)]
    return returned if isinstance(returned, list) else [returned]
