"""Put trials to one target: write their scripts, run them, and judge what comes back."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from conform.adapters.script import Script, Unspellable
from conform.case import Call, Case
from conform.dialects import Dialect, dialects_of
from conform.judge import PASS, Verdict, judge, judge_results
from conform.outcome import Outcome
from conform.reference import Meaning
from conform.results import UNVERIFIED_DEVICE
from conform.strategies import Variants
from conform.targets.client import Worker, program_of
from conform.targets.joint import joint_program, separated
from conform.targets.server import Endpoint
from conform.trial import Trial

PATIENCE = 1.0
"""The seconds of CPU time or sleep after which a case is suspected of hanging."""
REPEAT_BATCH_SIZE = 20


class Check(NamedTuple):
    """One trial as it went on one target."""

    trial: Trial
    """Where a dialect gives the call another meaning, this has that meaning."""
    verdict: Verdict
    script: Script | None = None
    outcome: Outcome = Outcome({})


class Prepared(NamedTuple):
    trial: Trial
    local: Trial
    """The trial as the target's dialects read it."""
    dialects: list[Dialect]
    script: Script
    program: bytes


class Checker:
    def __init__(self, endpoint: Endpoint) -> None:
        self.name, self.adapter, self.version = endpoint.name, endpoint.adapter, endpoint.version
        self.dialects = dialects_of(self.adapter, self.version)
        self.worker = Worker(endpoint)
        self.eager: Checker | None = None
        """For a graph mode, the same framework without it."""
        if eager := self.adapter.eager():
            name = re.sub(f":{re.escape(self.adapter.mode)}(?=@|$)", "", self.name, count=1)
            self.eager = Checker(endpoint._replace(name=name, adapter=eager))
        self._covering: tuple[Meaning | None, list[Dialect]] = None, []

    def prepare(self, trial: Trial) -> Prepared:
        """Raises Unspellable if the framework cannot write the case."""
        if self._covering[0] is not trial.meaning:
            self._covering = trial.meaning, [each for each in self.dialects if each.covers(trial.case.call)]
        dialects, local = [], trial
        for dialect in self._covering[1]:
            if dialect.amends:
                if amended := dialect.amends(local.case.call, trial.variant):
                    # An invalid call is given no derivative to take, but now it has one.
                    local = Trial(amended, Variants(amended).fitted(replace(trial.variant, probe="reverse")))
                    dialects.append(dialect)
            elif not dialect.means:
                dialects.append(dialect)
            elif (call := dialect.reread(local.case.call, trial.variant)) != local.case.call:
                local = _reread(trial, _variants_of(call))
                dialects.append(dialect)
        arrays = local.arrays if local is trial else local.arrays | trial.meaning.indices
        script = Script(
            self.adapter,
            trial.case if local is trial else Case(trial.case.call, local.variant),
            arrays,
            local.meaning.listed,
            len(local.meaning.shapes),
        )
        return Prepared(trial, local, dialects, script, program_of(script))

    def run(self, batch: Sequence[Prepared], limit: float = PATIENCE) -> list[Check]:
        """The checks of the first cases of a batch: all of them, or up to one that ended the worker."""
        outcomes = self.worker.run([prepared.program for prepared in batch], limit)
        return [_checked(prepared, outcome) for prepared, outcome in zip(batch, outcomes)]

    def repeat(self, prepared: Prepared, count: int) -> Iterator[Check]:
        """Run one case `count` times, and replace the worker whenever it dies."""
        while count > 0:
            checks = self.run([prepared] * min(count, REPEAT_BATCH_SIZE))
            count -= len(checks)
            yield from checks

    def run_together(self, batch: Sequence[Prepared], compiler: str) -> list[Check] | None:
        """The checks of cases that are compiled as one graph, unless that does not run to its end."""
        program = joint_program([prepared.script for prepared in batch], compiler)
        (joint,) = self.worker.run([program], PATIENCE * len(batch))
        return None if joint.halt else list(map(_checked, batch, separated(joint, len(batch))))

    def close(self) -> None:
        self.worker.retire()
        if self.eager:
            self.eager.close()

    def check(self, trial: Trial, limit: float = PATIENCE, alone: bool = False) -> Check:
        """One trial; if `alone`, in a worker that has run nothing else."""
        try:
            prepared = self.prepare(trial)
        except Unspellable as reason:
            return Check(trial, Verdict("unsupported", str(reason)))
        if alone and self.worker.age:
            self.worker.retire()
        return self.run([prepared], limit)[0]


@lru_cache(maxsize=4)
def _variants_of(call: Call) -> Variants:
    return Variants(Meaning(call))


def _reread(trial: Trial, variants: Variants) -> Trial:
    """The same elements under another meaning, which may have no use for the probe."""
    meaning, fitted = variants.meaning, variants.fitted(trial.variant)
    probed = fitted.probe == trial.variant.probe
    return Trial(
        meaning, trial.variant if probed else replace(trial.variant, probe="value", wrt=(), unused=())
    )


def _checked(prepared: Prepared, outcome: Outcome) -> Check:
    trial, local, dialects, script, _ = prepared
    verdict = judge(local, script, outcome, dialects)
    if local is not trial and verdict.kind not in ("crash", "hang") and verdict.status != "unsupported":
        # A framework that follows the reference after all is never wrong for it.
        if trial.meaning.shapes == local.meaning.shapes and trial.variant == local.variant:
            canonical = judge(trial, script, outcome)
        elif "outputs" in outcome.seen:
            canonical = judge_results(trial, script, outcome)
        else:
            canonical = judge(trial, script, outcome)
        if canonical is PASS and (
            verdict.phase != "backward" or trial.meaning.shapes != local.meaning.shapes
        ):
            verdict = PASS
        elif verdict is PASS:
            verdict = Verdict(
                "dialect", next(dialect.name for dialect in dialects if dialect.means or dialect.amends)
            )
    if verdict.status in ("pass", "dialect") and not script.adapter.verifies_device:
        verdict = Verdict("unsupported", UNVERIFIED_DEVICE)
    return Check(local, verdict, script, outcome)
