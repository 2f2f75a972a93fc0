"""The kernels on a CUDA device: the launches of `device.cu`.

CuPy compiles, allocates, copies and sorts. Its indexing, which is itself under test, moves no element.
"""

from functools import lru_cache
from typing import Any

import numpy as np

from conform.kernels.steps import Axes, Buffer, Machine, Route, merged, size_of

THREADS = 256
MOST_AXES = 16
MOST_BLOCKS = 4096
"""For the kernels that reduce, whose threads loop."""
WALK = np.dtype(
    [
        *[(name, np.int64) for name in ("offset", "rank", "lookup")],
        *[(name, np.int64, MOST_AXES) for name in ("size", "stride", "shift")],
        ("magic", np.uint64, MOST_AXES),
    ]
)
COMBINES = ("assign", "increment", "sum", "prod", "min", "max", "mean")
WORDS = {1: "u8", 2: "u16", 4: "u32", 8: "u64", 16: "u128"}
TYPES = {
    "bool": "bool",
    "int8": "signed char",
    "int16": "short",
    "int32": "int",
    "int64": "i64",
    **{f"uint{8 * size}": WORDS[size] for size in (1, 2, 4, 8)},
    "float16": "Half",
    "float32": "float",
    "float64": "double",
    "complex64": "Complex<float>",
    "complex128": "Complex<double>",
}
KERNELS = (
    *[f"move<{word}, {put}>" for word in WORDS.values() for put in ("false", "true")],
    *[f"sift<{word}, {job}>" for word in WORDS.values() for job in ("COMPACT", "EXPAND")],
    *[f"sift<u64, {job}>" for job in ("OFFSETS", "COORDINATES")],
    *[f"{name}<{word}>" for name in ("truth", "compare") for word in WORDS.values()],
    *[f"combine<{name}>" for name in TYPES.values()],
    "count",
)
"""Every instance that is launched."""
NULL = np.uintp(0)


def options(threads: int = THREADS) -> tuple[str, ...]:
    # A fused multiply-add would round a complex product differently from the host.
    return "--std=c++17", "--fmad=false", f"-DTHREADS={threads}", f"-DMOST_AXES={MOST_AXES}"


@lru_cache(maxsize=256)
def walk_of(offset: int, axes: Axes, lookup: int = -1) -> Any:
    """The `Walk` that a kernel takes by value. `lookup` counts from the innermost axis."""
    walk = np.zeros(1, WALK)
    axes = axes or ((1, 1),)
    walk["offset"], walk["rank"], walk["lookup"] = offset, len(axes), lookup
    for axis, (size, stride) in enumerate(reversed(axes)):
        walk["size"][0, axis], walk["stride"][0, axis] = size, stride
        if size > 1:
            # For n < 2**63, n // size is n * magic >> 63 + bits.
            bits = (size - 1).bit_length()
            walk["magic"][0, axis], walk["shift"][0, axis] = -(-(2 ** (63 + bits)) // size), bits - 1
    return walk


def _walk(route: Route) -> tuple[Any, Buffer]:
    if route.table is None:
        return walk_of(route.offset, route.before), NULL
    return walk_of(
        route.offset, (*route.before, (route.picks, 0), *route.after), len(route.after)
    ), route.table


class Device(Machine):
    def __init__(self, cupy: Any, source: str, threads: int = THREADS) -> None:
        self.xp, self.threads = cupy, threads
        self.source, self.kernel = source, lru_cache(maxsize=None)(self._compiled)

    def _compiled(self, name: str) -> Any:
        """One kernel at a time, as a run needs few of them. CuPy keeps what it compiles on disk."""
        assert name in KERNELS
        return self.xp.RawModule(
            code=self.source, options=options(self.threads), name_expressions=[name]
        ).get_function(name)

    def _launch(self, name: str, threads: int, *arguments: Any, most: int = 2**31 - 1) -> None:
        if threads:
            blocks = min(-(-threads // self.threads), most)
            passed = tuple(np.int64(each) if isinstance(each, int) else each for each in arguments)
            self.kernel(name)((blocks,), (self.threads,), passed)

    def _move(self, spread: Buffer, dense: Buffer, route: Route, put: bool) -> None:
        word = WORDS[spread.itemsize]
        if route.mask is not None and not route.before and not route.after:
            self.sift(f"{word}, {'EXPAND' if put else 'COMPACT'}", spread, dense, route)
        else:
            name, packets = f"move<{word}, {str(put).lower()}>", -(-dense.nbytes // 16)
            self._launch(name, packets, spread, dense, dense.size, *_walk(self._tabled(route)))

    def sift(self, job: str, spread: Buffer, dense: Buffer, route: Route) -> Buffer:
        """Gives how many elements of the mask hold, as an array of one. `dense` may have room to spare."""
        threads = -(-route.mask.size // 32)
        state = self.xp.zeros(2 + -(-threads // self.threads), np.uint64)
        over = walk_of(route.offset, route.over)
        self._launch(f"sift<{job}>", threads, spread, dense, route.mask.size, over, route.mask, state)
        return state[1:2]

    def _tabled(self, route: Route) -> Route:
        """The route with the offsets under its mask, if it has one, as a table."""
        if route.mask is None:
            return route
        table = self.xp.empty(route.picks, np.int64)
        self.sift("u64, OFFSETS", NULL, table, route._replace(offset=0))
        return route._replace(table=table, mask=None)

    def take(self, source: Buffer, route: Route) -> Buffer:
        taken = self.xp.empty(route.size, source.dtype)
        self._move(source, taken, route, put=False)
        return taken

    def put(self, base: Buffer, route: Route, value: Buffer, combine: str, include_self: bool) -> None:
        if combine == "assign" and route.distinct:
            self._move(base, value, route, put=True)
            return
        route, order = self._tabled(route), NULL
        if not route.distinct:
            order = self.xp.argsort(route.table, kind="stable")
            route = route._replace(table=self.take(route.table, Route(0, (), route.picks, table=order)))
        rule = size_of(route.after), COMBINES.index(combine), include_self
        name = f"combine<{TYPES[base.dtype.name]}>"
        self._launch(name, route.size, base, value, route.size, *_walk(route), order, *rule)

    def rows(self, source: Buffer, shape: tuple[int, ...]) -> Buffer:
        mask, size = source, source.size
        if source.dtype != bool:
            mask, significant = self.xp.empty(size, bool), 2**64 - 1
            if source.dtype.kind in "fc":
                width = np.finfo(source.dtype).bits
                significant -= sum(2**sign for sign in range(width - 1, 64, width))
            name, packets = f"truth<{WORDS[source.itemsize]}>", -(-source.nbytes // 16)
            self._launch(name, packets, source, size, np.uint64(significant), mask)
        found = self.xp.zeros(1, np.uint64)
        self._launch("count", -(-size // 32), mask, size, found, most=MOST_BLOCKS)
        rows = self.xp.empty(int(self.xp.asnumpy(found)[0]) * len(shape), np.int64)
        if rows.size:
            self.sift(
                "u64, COORDINATES", NULL, rows, Route(0, (), mask=mask, over=tuple((n, 1) for n in shape))
            )
        return rows

    def _route_over(self, array: Buffer) -> Route:
        return Route(
            0, merged((n, stride // array.itemsize) for n, stride in zip(array.shape, array.strides))
        )

    def differences(self, expected: Buffer, actual: Buffer) -> tuple[int, int]:
        if not actual.flags.c_contiguous:
            actual = self.take(actual, self._route_over(actual))
        result = self.xp.asarray(np.array([0, 2**63], np.uint64))
        name, packets = f"compare<{WORDS[expected.itemsize]}>", -(-expected.nbytes // 16)
        self._launch(name, packets, expected, actual, expected.size, result, most=MOST_BLOCKS)
        count, first = self.xp.asnumpy(result).tolist()
        return count, first if count else 0

    def window(self, array: Buffer, start: int, stop: int) -> Any:
        places, table = np.arange(start, stop), np.zeros(stop - start, np.int64)
        for size, stride in reversed(self._route_over(array).before):
            places, position = np.divmod(places, size)
            table += position * stride
        return self.xp.asnumpy(self.take(array, Route(0, (), table.size, table=self.xp.asarray(table))))

    def wait(self) -> None:
        self.xp.cuda.runtime.deviceSynchronize()

    def free(self) -> int:
        """The bytes that can be allocated, once CuPy's pool has given back what it holds."""
        self.xp.get_default_memory_pool().free_all_blocks()
        return int(self.xp.cuda.runtime.memGetInfo()[0])
