"""Let Ctrl-C and SIGTERM end a search at a point where nothing is half done."""

import math
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from types import FrameType

GRACE_SECONDS = 10
"""Signals often come in twos. One that comes this long after the first means that stopping is stuck."""


class Brake:
    """Until it is `held`, a signal raises KeyboardInterrupt. From then on it is only noted."""

    def __init__(self) -> None:
        self.held = False
        self.pulled = ""
        """The name of the signal."""
        self.deadline = math.inf

    def pull(self, number: int, _: FrameType | None) -> None:
        self.pulled = signal.Signals(number).name
        self.deadline = min(self.deadline, time.monotonic() + GRACE_SECONDS)
        if not self.held or time.monotonic() > self.deadline:
            raise KeyboardInterrupt


def _is_default_handler(handler: object) -> bool:
    # The handler of `asyncio.run` only cancels the main task, which a blocking call would not notice.
    is_asyncio_handler = isinstance(handler, partial) and handler.func.__module__ == "asyncio.runners"
    return is_asyncio_handler or handler in (signal.SIG_DFL, signal.default_int_handler)


@contextmanager
def braked() -> Iterator[Brake]:
    """A signal that the program ignores, or handles in a way of its own, is left alone."""
    brake, main = Brake(), threading.current_thread() is threading.main_thread()
    usual = {
        number: handler
        for number in (signal.SIGINT, signal.SIGTERM)
        if main and (handler := signal.getsignal(number)) is not None and _is_default_handler(handler)
    }
    try:
        for number in usual:
            signal.signal(number, brake.pull)
        yield brake
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)
