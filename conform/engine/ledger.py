"""Add up a run from its news, whether or not it gets to the end."""

from collections import Counter
from collections.abc import Mapping, Sequence

from conform.campaign import Harvest, Progress
from conform.dialects import dialects_of
from conform.engine.work import Campaign
from conform.results import Finding, Haul, Results, TargetResult
from conform.version import VERSION


class Ledger:
    def __init__(
        self, campaign: Campaign, versions: Mapping[str, str], builds: Mapping[str, str], ops: Sequence[str]
    ) -> None:
        self.campaign, self.versions, self.builds, self.ops = campaign, versions, builds, ops
        self.finished: dict[str, Harvest] = {}
        self.checks: dict[str, dict[str, int]] = {}
        self.found: dict[str, Finding] = {}
        """With `checks`, all that is known of an op that is still being searched."""

    def record(self, news: Progress | Finding | Harvest) -> None:
        if isinstance(news, Harvest):
            self.finished[news.op] = news
        elif isinstance(news, Progress):
            self.checks[news.op] = news.checks
        else:
            self.found[news.id] = news

    @property
    def harvests(self) -> list[Harvest]:
        return [self.finished[op] for op in self.ops if op in self.finished]

    def haul(self) -> Haul:
        early = [finding for finding in self.found.values() if finding.op not in self.finished]
        explained = sum((each.explained for each in self.harvests), Counter(each.id for each in early))
        return Haul([*(each for harvest in self.harvests for each in harvest.findings), *early], explained)

    def results(self, seconds: float) -> Results:
        """Without the findings, which are in the haul."""
        campaign, harvests = self.campaign, self.harvests
        targets = [self._target(target.name) for target in campaign.targets]
        dialects = {}
        for target, result in zip(campaign.targets, targets):
            met = {dialect for tally in result.ops.values() for dialect in tally.dialect}
            declared = dialects_of(target.adapter, result.version)
            dialects[target.name] = {each.name: each.source for each in declared if each.name in met}
        working = sum(harvest.seconds for harvest in harvests)
        return Results(
            conform=VERSION,
            seed=campaign.seed,
            time=campaign.seconds,
            size=campaign.size,
            seconds=round(seconds, 1),
            triage_share=round(sum(harvest.triage_seconds for harvest in harvests) / (working or 1), 3),
            ops=list(self.ops),
            targets=targets,
            findings=[],
            unconfirmed=[stray for harvest in harvests for stray in harvest.unconfirmed],
            dialects=dialects,
            coverage={harvest.op: dict(sorted(harvest.coverage.items())) for harvest in harvests},
        )

    def _target(self, name: str) -> TargetResult:
        tallies = {harvest.op: harvest.tallies[name] for harvest in self.harvests if name in harvest.tallies}
        unfinished = {
            op: checks[name]
            for op, checks in self.checks.items()
            if op not in self.finished and name in checks
        }
        checks = sum(tally.checks for tally in tallies.values()) + sum(unfinished.values())
        structures = sum(tally.structures for tally in tallies.values())
        return TargetResult(
            name, self.versions[name], checks, structures, tallies, unfinished, self.builds[name]
        )
