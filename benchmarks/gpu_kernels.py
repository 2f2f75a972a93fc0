"""Each CUDA kernel beside torch and CuPy, with its share of the measured copy bandwidth.

python benchmarks/gpu_kernels.py [--bits N]... [--threads N]
"""

import time
from collections.abc import Callable, Iterator
from statistics import median
from typing import Any, NamedTuple

import numpy as np
import torch
import typer

from conform.kernels.device import THREADS, WORDS, Device
from conform.kernels.steps import Route
from conform.large.remote import kernel_source

DTYPES = (torch.float32, torch.uint8, torch.float16, torch.float64, torch.complex128)
DENSITIES = (0.5, 0.01, 0.1, 0.9)
ROW = 256


class Race(NamedTuple):
    name: str
    moved: float
    """The fewest bytes that must be read and written."""
    ours: Callable[[], Any]
    torch: Callable[[], Any]
    cupy: Callable[[], Any] | None
    """Each gives the same result. CuPy is left out where it promises no order."""


class Track:
    """The races at one size and dtype. The three share their inputs, and each writes to its own copy."""

    def __init__(self, device: Device, cp: Any, place: str, size: int, dtype: torch.dtype) -> None:
        self.device, self.cp, self.place, self.size, self.width = device, cp, place, size, dtype.itemsize
        self.t = torch.randint(1, 100, (size,), device=place, dtype=torch.uint8).to(dtype)
        self.x = self.shared(self.t)

    def shared(self, tensor: Any) -> Any:
        return self.device.xp.from_dlpack(tensor)

    def writes(
        self, ours: Callable[[Any], Any], theirs: Callable[[Any], Any], cupy: Callable[[Any], Any] | None
    ) -> list[Any]:
        """Statements that write to a copy of x, as functions that give that copy."""
        copies = self.shared(self.t.clone()), self.t.clone(), self.shared(self.t.clone())
        pairs = zip((ours, theirs, cupy), copies)
        return [write and (lambda write=write, base=base: (write(base), base)[1]) for write, base in pairs]

    def masks(self, density: float) -> Iterator[Race]:
        device, cp, t, x, size, width = self.device, self.cp, self.t, self.x, self.size, self.width
        held = torch.rand(size, device=self.place) < density
        mask, count = self.shared(held), int(held.sum())
        route = Route(0, (), count, mask=mask, over=((size, 1),))

        def select() -> Any:
            # A plan knows the count. torch and CuPy do not, so here it is read back as theirs is.
            room = device.xp.empty(size, x.dtype)
            return room[: int(device.xp.asnumpy(device.sift(f"{WORDS[width]}, COMPACT", x, room, route))[0])]

        # Memory moves in sectors of 32 bytes.
        sectors = size * width * (1 - (1 - density) ** (32 // width))
        moved, words = size + sectors + count * width, f"{density:.0%} true"
        yield Race(
            f"masked select, {words}", moved, select, lambda: torch.masked_select(t, held), lambda: x[mask]
        )
        given = t[:count].flip(0)
        values = self.shared(given)
        yield Race(
            f"masked assign, {words}",
            moved,
            *self.writes(
                lambda base: device.put(base, route, values, "assign", True),
                lambda base: base.masked_scatter_(held, given),
                lambda base: base.__setitem__(mask, values),
            ),
        )
        if width == 4:
            rows = (lambda: device.rows(mask, (size,)), lambda: held.nonzero(), lambda: cp.flatnonzero(mask))
            yield Race(f"nonzero, {words}", size + count * 8, *rows)

    def moves(self) -> Iterator[Race]:
        device, cp, t, x, size, width = self.device, self.cp, self.t, self.x, self.size, self.width
        rows, both = size // ROW, 2 * size * width
        grid, table = t.view(rows, ROW), x.reshape(rows, ROW)

        def taking(route: Route) -> Callable[[], Any]:
            return lambda: device.take(x, route)

        yield Race(
            "flip", both, taking(Route(size - 1, ((size, -1),))), lambda: t.flip(0), lambda: x[::-1].copy()
        )
        yield Race(
            "strided copy",
            both * 0.75,
            taking(Route(1, ((size // 2, 2),))),
            lambda: t[1::2].contiguous(),
            lambda: x[1::2].copy(),
        )
        picked = torch.randperm(rows, device=self.place)
        index, starts = self.shared(picked), self.shared(picked * ROW)
        layers = Route(0, (), rows, ((ROW, 1),), table=starts)
        yield Race(
            "gather rows",
            both,
            taking(layers),
            lambda: grid.index_select(0, picked),
            lambda: cp.take(table, index, 0),
        )
        yield Race(
            "scatter rows",
            both,
            *self.writes(
                lambda base: device.put(base, layers, x, "assign", True),
                lambda base: base.view(rows, ROW).index_copy_(0, picked, grid),
                lambda base: base.reshape(rows, ROW).__setitem__(index, table),
            ),
        )
        points = torch.randint(size, (size // 8,), device=self.place)
        offsets = self.shared(points)
        scattered = taking(Route(0, (), size // 8, table=offsets))
        yield Race(
            "gather elements",
            size // 8 * (40 + width),
            scattered,
            lambda: t.take(points),
            lambda: cp.take(x, offsets),
        )
        if width == 4:
            repeated = torch.randint(rows, (rows,), device=self.place)
            meeting = layers._replace(table=self.shared(repeated * ROW), distinct=False)
            # torch's deterministic way, which also sorts.
            yield Race(
                "add rows that repeat",
                both * 1.13,
                *self.writes(
                    lambda base: device.put(base, meeting, x, "sum", True),
                    lambda base: base.view(rows, ROW).index_put_((repeated,), grid, accumulate=True),
                    None,
                ),
            )
        other = t.clone()
        other[size // 3] = 0
        y = self.shared(other)
        counts = (lambda: (t != other).count_nonzero().item(), lambda: int(cp.count_nonzero(x != y)))
        yield Race("compare", both, lambda: device.differences(x, y)[0], *counts)
        head = device.xp.asnumpy(x[:64])
        payloads = (lambda: t[:64].repeat(size // 64), lambda: cp.tile(x[:64], size // 64))
        yield Race("payload", both / 2, lambda: device.tiled(head, size), *payloads)

    def races(self) -> Iterator[Race]:
        for density in DENSITIES if self.width == 4 else DENSITIES[:1]:
            yield from self.masks(density)
        yield from self.moves()

    def agree(self, race: Race) -> bool:
        ours, *others = (run() for run in race[2:] if run)
        if isinstance(ours, int):
            return all(ours == other for other in others)
        arrays = map(self.shared, others)
        return all(
            array.size == ours.size and not self.device.differences(ours, array)[0] for array in arrays
        )

    def milliseconds(self, run: Callable[[], Any], repeats: int) -> float:
        """The median, on the host's clock, with allocation and any reading back of a count."""
        times = []
        for _ in range(repeats):
            self.device.wait()
            start = time.perf_counter()
            run()
            self.device.wait()
            times.append(time.perf_counter() - start)
        return median(times) * 1000

    def table(self, repeats: int = 15) -> Iterator[str]:
        bandwidth = 2 * self.size * self.width / self.milliseconds(self.t.clone, repeats)
        yield f"\n{self.size:,} of {self.t.dtype}; a copy moves {bandwidth / 1e9:.2f} TB/s"
        yield f"{'ms':<28}{'conform':>9}{'torch':>9}{'CuPy':>9}{'speed-up':>10}{'of copy':>9}"
        for race in self.races():
            if not self.agree(race):
                raise SystemExit(f"{race.name}: the results differ")
            ours, *others = (self.milliseconds(run, repeats) if run else np.inf for run in race[2:])
            times = "".join(f"{each:9.3f}" if each < np.inf else f"{'':9}" for each in (ours, *others))
            yield f"{race.name:<28}{times}{min(others) / ours:9.2f}x{race.moved / ours / bandwidth:9.0%}"


def main(bits: list[int] = [26, 30], threads: int = THREADS) -> None:  # noqa: B006
    import cupy

    device = Device(cupy, kernel_source(), threads)
    print(f"{torch.cuda.get_device_name()}, torch {torch.__version__}, CuPy {cupy.__version__}")
    for size in (2**each for each in bits):
        # Past 4 GB a tensor, the copies that the three write to would not fit.
        for dtype in (dtype for dtype in DTYPES if size * dtype.itemsize <= 2**32):
            for line in Track(device, cupy, "cuda", size, dtype).table():
                print(line, flush=True)
            torch.cuda.empty_cache()
            device.free()


if __name__ == "__main__":
    typer.run(main)
