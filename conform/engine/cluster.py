"""Do jobs on the workers of a Dask cluster. Dask starts a job again if its worker is lost."""

# Much of Dask's client has no annotations.
# mypy: allow-untyped-calls

import os
import pickle
import time
import uuid
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import closing, contextmanager, suppress
from queue import Empty, SimpleQueue
from typing import Any

from distributed import Client, Future, KilledWorker

from conform.engine import outpost
from conform.engine.work import Job, Listener, News
from conform.errors import ConformError
from conform.targets.spec import Target, parse_all
from conform.version import VERSION

CONNECT_SECONDS = 10
COUNT_SECONDS = 1
"""How often the workers are counted."""


def _portable(target: Target) -> outpost.Named | Target:
    """By its spec, as an adapter from outside cannot be pickled. One that was put together in Python can."""
    with suppress(ConformError):
        if parse_all([target.spec], target.imports)[0].adapter is target.adapter:
            file = target.file and os.path.abspath(os.path.expanduser(target.file))
            return outpost.Named(target.name, target._replace(file=file).spec, target.imports)
    return target


class Cluster:
    def __init__(self, client: Client, address: str, targets: Sequence[Target]) -> None:
        self.client, self.address = client, address
        name = f"conform-{uuid.uuid4().hex}"
        self.mission = outpost.Mission(name, list(map(_portable, targets)), VERSION, {})
        self.versions = self.mission.versions
        self.inbox: SimpleQueue[News] = SimpleQueue()
        self.futures: dict[str, Future[Any]] = {}
        self.workers: set[str] | None = None
        self.counted = 0.0
        client.subscribe_topic(name, lambda event: self.inbox.put(pickle.loads(event[1])))

    def start(self, tell: Listener) -> None:
        """The targets are those of the workers. This machine need not have them."""
        future = self.client.submit(outpost.versions, self.mission, pure=False)
        while not future.done():
            for remark in self._received(0.1):
                tell(str(remark))
        self.versions.update(self._result("the targets", future))

    def compute_build_ids(self) -> dict[str, str]:
        future = self.client.submit(outpost.compute_build_ids, self.mission, pure=False)
        return dict(self._result("the targets", future))

    def capacity(self) -> int:
        return len(self.workers or ())

    def submit(self, job: Job) -> None:
        key = f"{self.mission.id}-{job.unit.op}"
        self.futures[job.unit.op] = self.client.submit(outpost.work, self.mission, job, key=key)

    def news(self, seconds: float) -> list[News]:
        for op, future in self.futures.items():
            if future.done():
                del self.futures[op]
                return [self._result(op, future)]
        return self._received(seconds)

    def _received(self, seconds: float) -> list[News]:
        if time.monotonic() - self.counted > COUNT_SECONDS:
            self._count_workers()
        try:
            return [self.inbox.get(timeout=seconds)]
        except Empty:
            return []

    def _count_workers(self) -> None:
        if self.client.status != "running":
            raise self._lost()
        try:
            workers = set(self.client.nthreads())
        except OSError:
            raise self._lost() from None
        for gone in sorted((self.workers or set()) - workers):
            self.inbox.put(f"The Dask worker {gone} is gone. Any op that it had starts again on another.")
        if not workers and self.workers != workers:
            self.inbox.put(f"Waiting for a worker to join {self.address}")
        self.workers, self.counted = workers, time.monotonic()

    def _result(self, what: str, future: Future[Any]) -> Any:
        try:
            return future.result()
        except KilledWorker:
            raise ConformError(
                f"Each Dask worker that was given {what} died. Their logs say why; if it was memory, "
                "raise their --memory-limit."
            ) from None
        except CancelledError:
            raise self._lost() from None
        except ImportError as error:
            raise ConformError(f"A Dask worker lacks a module that this run needs: {error}.") from None

    def _lost(self) -> ConformError:
        return ConformError(f"The Dask scheduler at {self.address} is gone.")

    def close(self) -> None:
        if self.client.status == "running":
            with suppress(OSError):
                self.client.cancel(list(self.futures.values()))
                self.client.run(outpost.dismiss, self.mission.id, on_error="ignore")


@contextmanager
def cluster(address: str, targets: Sequence[Target], tell: Listener) -> Iterator[Cluster]:
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise ConformError(
            f"Cannot reach a Dask scheduler at {address}: {error}. `dask scheduler` prints its address."
        ) from None
    with closing(client), closing(Cluster(client, address, targets)) as crew:
        crew.start(tell)
        yield crew
