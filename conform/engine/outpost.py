"""What runs on a worker of a Dask cluster."""

import pickle
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from typing import NamedTuple

from distributed import get_worker
from distributed.worker import WORKER_ANY_RUNNING

from conform.campaign import Harvest, Progress
from conform.checker import Checker
from conform.engine.endpoints import endpoints_of
from conform.engine.work import Job, News, perform
from conform.errors import ConformError
from conform.targets.builds import compute_build_id
from conform.targets.server import Endpoint
from conform.targets.spec import Target, parse_all
from conform.version import VERSION

LINGER_SECONDS = 20
"""How long frameworks stay imported with no job. It ends them after a client that could not say goodbye."""
PROGRESS_SECONDS = 0.5


class Named(NamedTuple):
    """A target for the worker to look up."""

    name: str
    spec: str
    imports: tuple[str, ...]

    def parsed(self) -> Target:
        return parse_all([self.spec], self.imports)[0]._replace(name=self.name)


class Mission(NamedTuple):
    """What all the jobs of a run share."""

    id: str
    targets: Sequence[Named | Target]
    conform: str
    versions: dict[str, str]
    """Empty until a first worker has reported them."""


class Abandoned(Exception):
    """Nobody is waiting for the job any more."""


class Depot:
    """The targets of the last run that gave this process a job, kept warm for its next one."""

    def __init__(self) -> None:
        # One job at a time: a search is bound by the interpreter, and Hypothesis seeds global state.
        self.lock = threading.Lock()
        self.mission = ""
        self.stack = ExitStack()
        self.endpoints: list[Endpoint] = []
        self.timer: threading.Timer | None = None

    @contextmanager
    def lent(self, mission: Mission) -> Iterator[list[Endpoint]]:
        with self.lock:
            if self.timer:
                self.timer.cancel()
            try:
                if self.mission != mission.id:
                    self._empty()
                    targets = [each.parsed() if isinstance(each, Named) else each for each in mission.targets]
                    self.endpoints = self.stack.enter_context(
                        endpoints_of(targets, lambda remark: _post(mission, remark), preload=True)
                    )
                    self.mission = mission.id
                yield self.endpoints
            except BaseException:
                self._empty()
                raise
            self.timer = threading.Timer(LINGER_SECONDS, self.dismiss, [mission.id])
            self.timer.daemon = True
            self.timer.start()

    def dismiss(self, mission: str) -> None:
        """A job that is still running is left to notice that it is abandoned."""
        if self.lock.acquire(blocking=False):
            try:
                if self.mission == mission:
                    self._empty()
            finally:
                self.lock.release()

    def _empty(self) -> None:
        self.mission = ""
        self.stack.close()


_depot = Depot()


def _post(mission: Mission, news: News) -> None:
    get_worker().log_event(mission.id, pickle.dumps(news))


def _versions(mission: Mission, endpoints: list[Endpoint]) -> dict[str, str]:
    found = {each.name: each.version for each in endpoints}
    wanted = {"conform": mission.conform, **mission.versions}
    for name, version in {"conform": VERSION, **found}.items():
        if wanted.get(name, version) != version:
            raise ConformError(
                f"The Dask worker {get_worker().address} has {name} {version}, and this run is of "
                f"{wanted[name]}. Install one version everywhere."
            )
    return found


def versions(mission: Mission) -> dict[str, str]:
    with _depot.lent(mission) as endpoints:
        return _versions(mission, endpoints)


def compute_build_ids(mission: Mission) -> dict[str, str]:
    with _depot.lent(mission) as endpoints:
        return {each.name: compute_build_id(each.code_paths) for each in endpoints}


def work(mission: Mission, job: Job) -> Harvest:
    worker, posted = get_worker(), 0.0
    task = worker.state.tasks[worker.get_current_task()]

    def emit(news: News) -> None:
        nonlocal posted
        # Dask does not interrupt a task that it cancels, and a worker that is closing waits for its tasks.
        if task.state == "cancelled" or worker.status not in WORKER_ANY_RUNNING:
            raise Abandoned
        if not isinstance(news, Progress) or time.monotonic() - posted > PROGRESS_SECONDS:
            posted = time.monotonic()
            _post(mission, news)

    with _depot.lent(mission) as endpoints, ExitStack() as stack:
        _versions(mission, endpoints)
        return perform(job, [stack.enter_context(closing(Checker(each))) for each in endpoints], emit)


def dismiss(mission: str) -> None:
    _depot.dismiss(mission)
