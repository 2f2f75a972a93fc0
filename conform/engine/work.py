"""What is to be done, and how one job of it is done, wherever that is."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from conform import large
from conform.campaign import Emit, Harvest, Progress, Unit, search
from conform.checker import Checker
from conform.results import Finding, Listed, PassRecord, Size
from conform.targets.spec import Target
from conform.triage.findings import cross_check


class Campaign(NamedTuple):
    targets: Sequence[Target]
    ops: Sequence[str]
    seed: int = 0
    seconds: float | None = None
    size: Size = "small"
    shard: tuple[int, int] = (1, 1)
    """Which, of how many."""
    jobs: int | None = None
    scheduler: str | None = None


class Known(NamedTuple):
    """What a baseline holds for the targets of a run."""

    listed: Sequence[Listed] = ()
    pass_records: Mapping[str, Mapping[str, PassRecord]] = frozendict()
    """By op, and then by target."""


class Started(NamedTuple):
    versions: dict[str, str]
    work: dict[str, float]
    """Each op's share of the run."""


Event = str | Started | Progress | Finding
"""A string is a remark, such as that an environment is being built."""
Listener = Callable[[Event], None]


def silent(_: Event) -> None:
    pass


class Job(NamedTuple):
    """One process does the whole of an op, so what it finds is the same with any number of them."""

    unit: Unit
    targets: Sequence[str]
    """Those to search. The others, which another shard searches, are only asked about the findings."""
    size: Size


News = str | Progress | Finding | Harvest


class Crew(Protocol):
    """The processes that do jobs."""

    versions: dict[str, str]

    def compute_build_ids(self) -> dict[str, str]:
        """Return a digest of the installed code of each target, by name."""

    def capacity(self) -> int:
        """How many jobs it can do at once, just now."""

    def submit(self, job: Job) -> None: ...

    def news(self, seconds: float) -> list[News]:
        """What has happened, after waiting up to so long for anything to. Raises the error of a job."""


def perform(job: Job, checkers: Sequence[Checker], emit: Emit) -> Harvest:
    searched = [checker for checker in checkers if checker.name in job.targets]
    others = [checker for checker in checkers if checker not in searched]
    # Overflow and NaN are what hostile payloads are for.
    with np.errstate(all="ignore"):
        harvest = (large.search if job.size == "large" else search)(job.unit, searched, emit)
        for shape in [shape for finding in harvest.findings for shape in finding.shapes() if others]:
            shape.elsewhere |= cross_check(shape, others)
    for checker in others:
        checker.close()
    return harvest
