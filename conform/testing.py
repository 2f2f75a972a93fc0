"""conform as tests in a pytest suite, one for each target and op."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from copy import deepcopy
from pathlib import Path

import numpy as np
import pytest

from conform.api.arguments import Names, Place, Targets, names_of, targets_of, vet
from conform.baseline import file
from conform.baseline.gate import Gate
from conform.campaign import Harvest, Unit, search
from conform.checker import Checker
from conform.engine import Campaign, endpoints_of
from conform.errors import ConformError
from conform.reference import OPS
from conform.report.wording import counted, printable
from conform.results import Finding
from conform.strategies.chains import MADE_OF
from conform.targets.server import Endpoint
from conform.targets.spec import Target
from conform.triage.kinship import joined

__all__ = ["conformance"]

_ENDPOINTS = pytest.StashKey[dict[Target, Endpoint | ConformError]]()


def conformance(
    targets: Targets = (),
    ops: Names = (),
    *,
    baseline: Place | None = None,
    imports: Names = (),
    seed: int = 0,
    time: float | None = None,
) -> Callable[..., None]:
    """A parametrised test, to be given a name that pytest collects: `test_indexing = conformance("torch")`.

    The arguments are those of `conform.run`, but `time` is for each test.
    """
    __tracebackhide__ = True
    campaign = Campaign(targets_of(targets, imports), names_of(ops) or sorted(OPS), seed, time)
    vet(campaign)
    searches = _Searches(campaign, None if baseline is None else Gate(file.load(Path(baseline)), baseline))

    def case(target: Target, op: str) -> object:
        lacking = [] if target.adapter.has(op) else [pytest.mark.skip(reason=f"{target.name} has no {op}")]
        return pytest.param(target, op, id=f"{target.name}-{op}", marks=lacking)

    @pytest.mark.parametrize(("target", "op"), [case(t, op) for t in campaign.targets for op in campaign.ops])
    def test(target: Target, op: str, pytestconfig: pytest.Config) -> None:
        try:
            harvest = searches.harvest(_endpoint(target, pytestconfig), op)
        except ConformError as error:
            raise pytest.fail.Exception(printable(str(error)), pytrace=False) from None
        _conclude(target.name, harvest)

    return test


def _endpoint(target: Target, config: pytest.Config) -> Endpoint:
    """A framework is imported once for each pytest process, and fails to import once."""
    endpoints = config.stash.setdefault(_ENDPOINTS, {})
    if target not in endpoints:
        stack = ExitStack()
        config.add_cleanup(stack.close)
        try:
            (ready,) = stack.enter_context(endpoints_of([target], print))
            endpoints[target] = ready
        except ConformError as error:
            endpoints[target] = error
    if isinstance(endpoint := endpoints[target], ConformError):
        raise endpoint
    return endpoint


class _Searches:
    def __init__(self, campaign: Campaign, gate: Gate | None) -> None:
        self.campaign, self.gate = campaign, gate
        self.parts: dict[tuple[Endpoint, str], list[Finding]] = {}

    def harvest(self, endpoint: Endpoint, op: str) -> Harvest:
        # As in a run, a chain is not blamed for the defects of its steps, whichever tests ran before it.
        flawed = self.gate.parts_needed([endpoint.name], [op]) if self.gate else []
        parts = [part for part in MADE_OF.get(op, ()) if part in self.campaign.ops or part in flawed]
        for part in parts:
            if (endpoint, part) not in self.parts:
                self.harvest(endpoint, part)
        known = [finding for part in parts for finding in self.parts[endpoint, part]]
        listed = self.gate.listed({endpoint.name: endpoint.version}, [op]) if self.gate else []
        records = self.gate.get_pass_records({endpoint.name: endpoint.version}) if self.gate else {}
        unit = Unit(op, self.campaign.seed, self.campaign.seconds, known, listed, records.get(op, {}))
        # Overflow and NaN are what hostile payloads are for.
        with closing(Checker(endpoint)) as checker, np.errstate(all="ignore"):
            harvest = search(unit, [checker], lambda _: None)
        self.parts[endpoint, op] = harvest.findings
        return harvest


def _conclude(target: str, harvest: Harvest) -> None:
    tally = harvest.tallies[target]
    findings = joined(deepcopy(harvest.findings))
    new = [finding for finding in findings if not finding.entry]
    print(f"{counted(tally.checks, 'check')}, {counted(len(findings) - len(new), 'known defect')}")
    for entry in dict.fromkeys(each.entry for each in harvest.passing):
        print(printable(f"The baseline's entry {entry} no longer fails in {harvest.op}."))
    if new:
        triggers = "; ".join(f"{finding.kind}, {finding.trigger}" for finding in new)
        heading = printable(f"{counted(len(new), 'defect')} in {harvest.op} on {target}: {triggers}")
        pytest.fail("\n\n".join([heading, *map(_written_up, new)]), pytrace=False)
    if failures := [f"{each.call}: {each.detail}" for each in harvest.unconfirmed if not each.entry]:
        heading = f"{counted(len(failures), 'failure')} in {harvest.op} on {target} that no case reproduces:"
        pytest.fail(printable("\n".join([heading, *failures])), pytrace=False)
    if not tally.checks:
        pytest.skip(f"{target} supports no case of {harvest.op}: {', '.join(sorted(tally.unsupported))}")


def _written_up(finding: Finding) -> str:
    also = [printable(f"# also {shape.kind}, {shape.trigger}: {shape.call}") for shape in finding.also]
    return "\n".join([f"# {finding.id}", *also, finding.script.rstrip()])
