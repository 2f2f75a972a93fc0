"""Which op to search next, and for how long."""

import time
from collections.abc import Iterator, Mapping

from conform.campaign import Harvest, Unit
from conform.engine.work import Campaign, Job, Known
from conform.strategies import WORK
from conform.strategies.chains import MADE_OF

PARTS_FIRST = 0.7
"""The most of the remaining time that an op gets while another is waiting for its findings."""
QUICK_FIRST = 2
"""So many of the smallest ops go before the largest, so that there is soon something to see."""


class Agenda:
    def __init__(self, campaign: Campaign, share: Mapping[str, list[str]], baseline: Known) -> None:
        self.campaign, self.share, self.baseline = campaign, share, baseline
        self.parts = {part for op in share for part in MADE_OF.get(op, ())}
        self.waiting = sorted(share, key=lambda op: (op not in self.parts and op not in MADE_OF, -WORK[op]))
        quick = sorted((op for op in share if op not in MADE_OF), key=WORK.__getitem__)[:QUICK_FIRST]
        self.waiting.sort(key=lambda op: op not in quick)
        self.running: dict[str, float] = {}
        """By op, when its time is up."""
        self.harvests: dict[str, Harvest] = {}
        self.deadline = time.perf_counter() + (campaign.seconds or 0)

    @property
    def done(self) -> bool:
        return not (self.waiting or self.running)

    def jobs(self, capacity: int) -> Iterator[Job]:
        """Those that can start now."""
        for op in list(self.waiting):
            if len(self.running) >= capacity:
                return
            parts = [part for part in MADE_OF.get(op, ()) if part in self.share]
            if all(part in self.harvests for part in parts):
                known = [finding for part in parts for finding in self.harvests[part].findings]
                targets, seconds = self.share[op], self._seconds(op, capacity)
                listed = [
                    each
                    for each in self.baseline.listed
                    if each.case.call.op == op and each.target in targets
                ]
                self.waiting.remove(op)
                self.running[op] = time.perf_counter() + (seconds or 0)
                unit = Unit(
                    op, self.campaign.seed, seconds, known, listed, self.baseline.pass_records.get(op, {})
                )
                yield Job(unit, targets, self.campaign.size)

    def _seconds(self, op: str, capacity: int) -> float | None:
        if self.campaign.seconds is None:
            return None
        now = time.perf_counter()
        left = self.deadline - now
        spare = capacity * left - sum(max(end - now, 0) for end in self.running.values())
        fair = spare * WORK[op] / sum(WORK[each] for each in self.waiting)
        return max(min(fair, left * PARTS_FIRST if op in self.parts else left), 0.01)

    def finish(self, harvest: Harvest) -> None:
        self.harvests[harvest.op] = harvest
        del self.running[harvest.op]
