"""Do jobs in processes of this machine."""

import gc
import os
import signal
import threading
import traceback
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from multiprocessing.connection import Connection, Pipe, wait
from typing import cast

from hypothesis.configuration import set_hypothesis_home_dir

from conform.campaign import Harvest
from conform.checker import Checker
from conform.engine.endpoints import endpoints_of
from conform.engine.work import Job, Listener, News, perform
from conform.errors import ConformError
from conform.targets.builds import compute_build_id
from conform.targets.server import Endpoint
from conform.targets.spec import Target


class Lanes:
    """Each lane has a pipe of its own, so one that dies in the middle of a message blocks nothing."""

    def __init__(self, endpoints: list[Endpoint]) -> None:
        self.endpoints, self.versions = endpoints, {each.name: each.version for each in endpoints}
        self.pids: list[int] = []
        self.parent_reader, self.parent_writer = Pipe(duplex=False)
        """Only this process holds the writer, so the reader closes when it exits."""
        self.idle: list[Connection] = []
        self.busy: dict[Connection, str] = {}

    def compute_build_ids(self) -> dict[str, str]:
        return {each.name: compute_build_id(each.code_paths) for each in self.endpoints}

    def capacity(self) -> int:
        return os.process_cpu_count() or 1

    def submit(self, job: Job) -> None:
        pipe = self.idle.pop() if self.idle else self._fork()
        self.busy[pipe] = job.unit.op
        # A lane that has died is noticed when it is read from.
        with suppress(ConnectionError):
            pipe.send(job)

    def _fork(self) -> Connection:
        # Forked, so that a script needs no `__main__` guard and an adapter need not be importable.
        # A multiprocessing.Process cannot be started from a worker of a multiprocessing.Pool.
        connection, child_connection = Pipe()
        with child_connection:
            if (pid := os.fork()) == 0:
                try:
                    self.parent_writer.close()
                    _serve(self.endpoints, child_connection, self.parent_reader)
                finally:
                    os._exit(1)
        self.pids.append(pid)
        return connection

    def news(self, seconds: float) -> list[News]:
        # One message at a time, so that an error does not take others with it.
        for pipe in cast(list[Connection], wait(list(self.busy), seconds)):
            op = self.busy.pop(pipe)
            try:
                message = pipe.recv()
            except EOFError, OSError:
                raise ConformError(
                    f"The process that was checking {op} was killed. If memory ran out, lower --jobs."
                ) from None
            if isinstance(message, Exception):
                raise message
            if isinstance(message, Harvest):
                self.idle.append(pipe)
            else:
                self.busy[pipe] = op
            return [message]
        return []

    def close(self) -> None:
        for pid in self.pids:
            with suppress(ProcessLookupError, ChildProcessError):
                os.kill(pid, signal.SIGKILL)
                os.waitpid(pid, 0)
        for pipe in (*self.idle, *self.busy, self.parent_reader, self.parent_writer):
            pipe.close()


@contextmanager
def lanes(targets: Sequence[Target], tell: Listener) -> Iterator[Lanes]:
    with endpoints_of(targets, tell, preload=True) as endpoints, closing(Lanes(endpoints)) as crew:
        yield crew


def _serve(endpoints: list[Endpoint], pipe: Connection, parent_reader: Connection) -> None:
    # A signal to the whole group is for the parent, which ends its lanes once it has their news.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, args=[parent_reader], daemon=True).start()
    # Hypothesis would leave a cache in the user's folder. This one goes with the server.
    set_hypothesis_home_dir(endpoints[0].directory)
    gc.set_threshold(50_000, 20, 20)
    try:
        checkers = [Checker(endpoint) for endpoint in endpoints]
        while True:
            pipe.send(perform(pipe.recv(), checkers, pipe.send))
    except Exception as error:
        if not isinstance(error, ConformError):
            error.add_note(f"In a lane:\n{traceback.format_exc()}")
        with suppress(OSError):
            pipe.send(error)


def _exit_with_parent(parent_reader: Connection) -> None:
    parent_reader.poll(None)
    os._exit(1)
