"""The kernels on the host, for tensors of any size: NumPy only ever sees a chunk that fits a cache."""

from collections.abc import Iterator
from functools import reduce
from itertools import product
from math import prod
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import as_strided

from conform.kernels.steps import Axes, Buffer, Machine, Route, merged

Box = tuple[slice, ...]
UFUNCS = {"prod": np.multiply, "min": np.minimum, "max": np.maximum}


def _sizes(axes: Axes) -> tuple[int, ...]:
    return tuple(size for size, _ in axes)


def _view(flat: Buffer, offset: int, axes: Axes) -> Buffer:
    return as_strided(flat[offset:], _sizes(axes), [stride * flat.itemsize for _, stride in axes])


def _bits(array: Buffer) -> Buffer:
    """A view that compares bit for bit."""
    return array.view(f"u{array.itemsize}" if array.itemsize <= 8 else f"V{array.itemsize}")


def _simplest(array: Buffer) -> Buffer:
    """The same elements in the same order, with the fewest axes but at least one."""
    axes = merged(zip(array.shape, array.strides)) or ((1, array.itemsize),)
    return as_strided(array, _sizes(axes), [stride for _, stride in axes])


class Chunked(Machine):
    xp = np

    def __init__(self, chunk: int = 2**17) -> None:
        self.chunk = chunk

    def _boxes(self, shape: tuple[int, ...]) -> Iterator[Box]:
        """Boxes of at most one chunk, each a run of the C order, in that order."""
        cuts, room = [], self.chunk
        for size in reversed(shape):
            step = max(min(room, size), 1)
            cuts.append([slice(start, start + step) for start in range(0, size, step)])
            room = room // step if step == size else 1
        return product(*reversed(cuts))

    def _tables(self, route: Route) -> Iterator[Buffer]:
        """The offsets of a route's picks, a run at a time."""
        if route.mask is None:
            yield route.table
            return
        over, iota = route.over or ((1, 0),), None
        mask = route.mask.reshape(_sizes(over))
        for box in self._boxes(mask.shape):
            holds = mask[box]
            if iota is None:
                iota = reduce(
                    np.add.outer, [np.arange(n) * stride for n, (_, stride) in zip(holds.shape, over)]
                ).ravel()
            # A box is the first one, moved and perhaps cut short.
            table = iota.take(holds.ravel().nonzero()[0])
            table += sum(cut.start * stride for cut, (_, stride) in zip(box, over))
            yield table

    def _pieces(self, flat: Buffer, route: Route, dense: Buffer) -> Iterator[tuple[Buffer, Any, Buffer]]:
        """Each `(view, key, part)` pairs `view[key]`, in `flat`, with a part of `dense`."""
        if not route.size:
            return
        axis, done = len(route.before), 0
        view = _view(flat, route.offset, (*route.before, (1, 0), *route.after))
        dense = dense.reshape(*_sizes(route.before), route.picks, *_sizes(route.after))
        ahead = (slice(None),) * axis
        for table in self._tables(route):
            if table is None:
                yield from ((view[box], ..., dense[box]) for box in self._boxes(view.shape))
                return
            run, done = dense[(*ahead, slice(done, done + table.size))], done + table.size
            for box in self._boxes(run.shape):
                # A table indexes an axis on which each position is an offset.
                rest = view[(*box[:axis], slice(None), *box[axis + 1 :])]
                shape, strides = list(rest.shape), list(rest.strides)
                shape[axis], strides[axis] = flat.size, flat.itemsize
                yield as_strided(rest, shape, strides), (*ahead, table[box[axis]]), run[box]

    def take(self, source: Buffer, route: Route) -> Buffer:
        taken = np.empty(route.size, source.dtype)
        for view, key, part in self._pieces(source, route, taken):
            part[...] = view[key]
        return taken

    def put(self, base: Buffer, route: Route, value: Buffer, combine: str, include_self: bool) -> None:
        if not route.distinct:
            self._put_in_rounds(base, route, value, combine, include_self)
            return
        for view, key, part in self._pieces(base, route, value):
            if combine == "assign" or not include_self:
                view[key] = part
            elif combine == "mean":
                view[key] = (view[key] + part) / 2
            else:
                old = view[key]
                # Gradients are mostly added to zeros, and NumPy is slow to add half floats.
                blank = combine == "sum" and old.dtype == np.float16 and not _bits(old).any()
                view[key] = part if blank else UFUNCS.get(combine, np.add)(old, part)

    def _put_in_rounds(
        self, base: Buffer, route: Route, value: Buffer, combine: str, include_self: bool
    ) -> None:
        """Every element's first write, then every second one, and so on, so that no round has a repeat."""
        order = np.argsort(route.table, kind="stable")
        targets, starts, counts = np.unique(route.table[order], return_index=True, return_counts=True)
        layer = prod(_sizes(route.after))
        dense = Route(0, ((prod(_sizes(route.before)), route.picks * layer),), after=((layer, 1),))

        def write(among: Any, places: Any, how: str, with_self: bool) -> None:
            values = self.take(value, dense._replace(picks=places.size, table=order[places] * layer))
            self.put(base, through(among), values, how, with_self)

        def through(among: Any) -> Route:
            table = targets[among]
            return route._replace(picks=table.size, table=table, distinct=True)

        if combine in ("assign", "increment"):
            write(slice(None), starts + counts - 1, combine, include_self)
            return
        for turn in range(counts.max(initial=0)):
            among = counts > turn
            write(
                among, starts[among] + turn, "sum" if combine == "mean" else combine, include_self or turn > 0
            )
        for count in np.unique(counts) if combine == "mean" else ():
            alike = through(counts == count)
            self.put(base, alike, self.take(base, alike) / int(count + include_self), "assign", True)

    def rows(self, source: Buffer, shape: tuple[int, ...]) -> Buffer:
        chunks = [box[0] for box in self._boxes(source.shape)]
        rows = np.empty((sum(np.count_nonzero(source[cut]) for cut in chunks), len(shape)), np.int64)
        done = 0
        for cut in chunks if shape else ():
            places = np.flatnonzero(source[cut] != 0) + cut.start
            part, done = rows[done : done + places.size], done + places.size
            for axis in range(len(shape) - 1, 0, -1):
                rest = places // shape[axis]
                part[:, axis], places = places - rest * shape[axis], rest
            part[:, 0] = places
        return rows.reshape(-1)

    def differences(self, expected: Buffer, actual: Buffer) -> tuple[int, int]:
        actual = _bits(_simplest(actual))
        expected = _bits(expected).reshape(actual.shape)
        count = first = passed = 0
        for box in self._boxes(actual.shape):
            differs = expected[box] != actual[box]
            if found := int(np.count_nonzero(differs)):
                first, count = first if count else passed + int(differs.argmax()), count + found
            passed += differs.size
        return count, first

    def window(self, array: Buffer, start: int, stop: int) -> Any:
        return array.flat[start:stop]

    def wait(self) -> None:
        """Nothing on the host outlasts its call."""
