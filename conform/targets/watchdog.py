"""Detect a worker that hangs, independently of the load on the machine."""

import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection

import psutil

POLL_SECONDS = 0.05


def wait_for_reply(connection: Connection, pid: int, timeout: float, get_progress: Callable[[], int]) -> bool:
    """Wait until `connection` is readable. Return False if process `pid` uses up `timeout` seconds first.

    The clock runs while the process or its children use a CPU, or while all of them sleep. It stops while
    they wait for a CPU or a disk, and restarts whenever the value of `get_progress` changes.
    """
    progress, used_seconds, last_cpu_seconds, last_time = -1, 0.0, 0.0, 0.0
    while not connection.poll(POLL_SECONDS):
        (cpu_seconds, is_sleeping), now = _sample_process_tree(pid), time.monotonic()
        if progress != (progress := get_progress()):
            used_seconds = 0.0
        elif cpu_seconds > last_cpu_seconds:
            # Threads that run in parallel count once.
            used_seconds += min(cpu_seconds - last_cpu_seconds, now - last_time)
        elif is_sleeping:
            used_seconds += POLL_SECONDS
        if used_seconds >= timeout:
            return connection.poll()
        last_cpu_seconds, last_time = cpu_seconds, now
    return True


def _sample_process_tree(pid: int) -> tuple[float, bool]:
    """Return the CPU seconds of a process with its descendants, and whether all of them are asleep."""
    cpu_seconds, states = 0.0, set()
    # A process may exit at any point in this loop.
    with suppress(psutil.Error):
        root = psutil.Process(pid)
        for process in (root, *root.children(recursive=True)):
            cpu_seconds += sum(process.cpu_times()[:4])
            states.add(process.status())
    return cpu_seconds, states <= {psutil.STATUS_SLEEPING, psutil.STATUS_ZOMBIE}
