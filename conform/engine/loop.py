"""Hand jobs to a crew until all are done, or something stops the run."""

import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple

from conform.campaign import Harvest, Progress
from conform.engine.agenda import Agenda
from conform.engine.lanes import lanes
from conform.engine.ledger import Ledger
from conform.engine.shards import share
from conform.engine.signals import Brake
from conform.engine.work import Campaign, Crew, Known, Listener, Started
from conform.errors import ConformError
from conform.results import Haul, Listed, Results
from conform.strategies import WORK
lazy from conform.engine.cluster import cluster

Lookup = Callable[[dict[str, str], Sequence[str]], Known]
"""From each target's version and the ops to search, the baseline's cases."""


class Ending(NamedTuple):
    results: Results
    """Without the findings, which are in the haul."""
    haul: Haul
    passing: list[Listed]
    error: BaseException | None
    """What stopped the run early. It is for the caller to raise, once it has saved the rest."""


def run(campaign: Campaign, lookup: Lookup, brake: Brake, on_event: Listener) -> Ending:
    start, error = time.perf_counter(), None
    own = share(campaign.targets, campaign.ops, *campaign.shard, by_target=campaign.size == "small")
    with _crew(campaign, on_event) as crew:
        agenda = Agenda(campaign, own, lookup(crew.versions, list(own)))
        ledger = Ledger(campaign, crew.versions, crew.compute_build_ids(), list(own))
        brake.held = True
        try:
            on_event(Started(crew.versions, {op: WORK[op] for op in own}))
            _work(agenda, crew, ledger, brake, on_event)
        except BaseException as caught:
            error = caught
    results = ledger.results(time.perf_counter() - start)
    if left := [op for op in own if op not in ledger.finished]:
        cause = brake.pulled or ("an interrupt" if isinstance(error, KeyboardInterrupt) else "an error")
        results.add_gap(f"Stopped by {cause}, with {len(left)} of {len(own)} ops unfinished.")
    return Ending(results, ledger.haul(), [each for h in ledger.harvests for each in h.passing], error)


def _crew(campaign: Campaign, tell: Listener) -> AbstractContextManager[Crew]:
    if campaign.scheduler is None:
        return lanes(campaign.targets, tell)
    try:
        # The first use of the name runs the lazy import.
        open_cluster = cluster
    except ModuleNotFoundError as error:
        raise ConformError(
            f'--scheduler needs Dask, and there is no {error.name}. Install "tensor-conform[dask]".'
        ) from None
    return open_cluster(campaign.scheduler, campaign.targets, tell)


def _at_once(campaign: Campaign, crew: Crew) -> int:
    if campaign.size == "large":
        # One op may take all the memory of a machine, and only the user knows how many a cluster has.
        return (campaign.scheduler and campaign.jobs) or 1
    return campaign.jobs or crew.capacity()


def _work(agenda: Agenda, crew: Crew, ledger: Ledger, brake: Brake, on_event: Listener) -> None:
    while not agenda.done:
        if brake.pulled:
            raise KeyboardInterrupt
        for job in agenda.jobs(_at_once(agenda.campaign, crew)):
            crew.submit(job)
        for news in crew.news(0.1):
            if isinstance(news, Progress) and news.op in ledger.finished:
                # On a cluster, events and results come by different ways.
                continue
            if not isinstance(news, str):
                ledger.record(news)
            if isinstance(news, Harvest):
                agenda.finish(news)
                news = Progress(news.op, 1, {name: tally.checks for name, tally in news.tallies.items()})
            on_event(news)
