"""conform as a process of its own, and whatever it leaves running."""

import os
import signal
import subprocess
import sys
import time
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path


def eventually(condition, seconds=60):
    """The limit only keeps a failing test from waiting for ever."""
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


@contextmanager
def started(*arguments, cwd):
    """Gives the process, and a function that lists the ids of it and its descendants, orphans included."""
    mark = uuid.uuid4().hex

    def family():
        found = []
        for path in Path("/proc").glob("[0-9]*/environ"):
            with suppress(OSError):
                found += [int(path.parent.name)] * (mark.encode() in path.read_bytes())
        return found

    with subprocess.Popen(
        [sys.executable, "-m", "conform", *arguments],
        cwd=cwd,
        env=os.environ | {"CONFORM_TEST_MARK": mark},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A job in the background of a shell inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield process, family
        finally:
            for pid in family():
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
