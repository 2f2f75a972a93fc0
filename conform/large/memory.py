"""How much memory a process may take, and holding it to that. This runs under a target's Python."""

import contextlib
import ctypes
import mmap
import resource
from collections.abc import Iterator
from pathlib import Path

M_PERTURB = -6
RESERVE = 2**29
"""Left to everything else on the machine."""
CGROUPS = {
    "": ("", "memory.max", "memory.current", "inactive_file"),
    "memory": ("memory", "memory.limit_in_bytes", "memory.usage_in_bytes", "total_inactive_file"),
}
"""By controller, for versions 2 and 1: the mount, the limit, the use, and the cache within the use."""


def _figure(path: Path, name: str) -> int:
    """The number on the line of a file that starts with `name`."""
    lines = (line.split() for line in path.read_text().splitlines())
    return next((int(words[1]) for words in lines if words and words[0].rstrip(":") == name), 0)


def _headrooms(root: Path) -> Iterator[int]:
    """What is left under the limit of this process's control group, and of each one above it."""
    for line in (root / "proc/self/cgroup").read_text().splitlines():
        _, controller, place = line.split(":", 2)
        if controller in CGROUPS:
            mount, limit, used, cache = CGROUPS[controller]
            for group in (own := Path(place.lstrip("/")), *own.parents):
                folder = root / "sys/fs/cgroup" / mount / group
                # A container sees only its own group, and a group without a limit says "max".
                with contextlib.suppress(OSError, ValueError):
                    left = int((folder / limit).read_text()) - int((folder / used).read_text())
                    yield left + _figure(folder / "memory.stat", cache)


def _mapped() -> int:
    return _figure(Path("/proc/self/status"), "VmData") * 1024


def free(root: Path = Path("/")) -> int:
    """The bytes that can be filled without swapping, or meeting a control group's limit or `ulimit -d`."""
    hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
    limits = [*_headrooms(root), *[hard - _mapped()] * (hard >= 0)]
    return min([_figure(root / "proc/meminfo", "MemAvailable") * 1024, *limits]) - RESERVE


def peak(restart: bool = False) -> int:
    """The most bytes that this process has had in memory, since the count was last restarted."""
    if restart:
        with contextlib.suppress(OSError):
            Path("/proc/self/clear_refs").write_text("5")
    return _figure(Path("/proc/self/status"), "VmHWM") * 1024


def untouched(size: int) -> mmap.mmap:
    """Zeros that cost one small page for each place that is written."""
    pages = mmap.mmap(-1, size, mmap.MAP_PRIVATE)
    with contextlib.suppress(OSError):
        pages.madvise(mmap.MADV_NOHUGEPAGE)
    return pages


def allow(size: int | None) -> None:
    """Let this process map `size` more bytes, or any number, and be the one killed if memory runs out."""
    hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
    most = hard if size is None else _mapped() + size
    resource.setrlimit(resource.RLIMIT_DATA, (most if hard < 0 else min(most, hard), hard))
    with contextlib.suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")
    # Workers have glibc fill all fresh memory, which would touch the pages that a spaced view leaves alone.
    with contextlib.suppress(AttributeError):
        ctypes.CDLL(None).mallopt(M_PERTURB, 0)
