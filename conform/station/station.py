"""One target's part in the search of one op: run its trials, count each, and hand failures to triage."""

import time
import zlib
from collections import Counter, deque
from collections.abc import Callable, Sequence
from itertools import compress
from typing import NamedTuple

from msgspec.structs import replace

from conform.adapters.script import Unspellable
from conform.checker import Check, Checker, Prepared
from conform.results import Finding, PassRecord, Symptom, Tally
from conform.station.picker import Picker
from conform.station.recorder import Recorder, hash_prepared, is_excused_rejection
from conform.strategies import Variants
from conform.triage.causes import Region
from conform.triage.desk import Desk
from conform.triage.features import case_features
from conform.triage.lost_support import confirm_lost_support
from conform.triage.nondeterministic import CaseSummary, Failure
from conform.triage.specimen import Specimen, Subject, symptom_of
from conform.triage.triggers import matches
from conform.trial import Trial

WORKER_LIFETIME = 20_000
"""In cases. A slow mode leaks more, and its worker also retires by itself when it has grown."""
PICKED_SHARE = 0.1
"""With less than this share of the cases, a target has time to choose them."""
WINDOW = 600
"""How many structures it chooses among at once."""
MOST_BYTES_REMEMBERED = 200_000
"""A larger case is not kept for tracing later failures: a few hundred of them would fill the memory."""
MOST_WAITING_DEATHS = 8
PROOF = 3
"""A crash's trigger is trusted once this many times more cases in it have died than have passed."""
SAMPLED = 10
"""Of the cases in a trusted trigger, one in this many still runs, in case the trigger is too wide."""
MOST_RESTARTS = 6
"""How many workers one op may lose to calls that are rightly refused, where a refusal poisons the process.
After that, only a rule that has not yet cost one still may."""

Queued = tuple[Subject, Prepared]


class Refusable(NamedTuple):
    reason: str
    spelling: str

    @staticmethod
    def of(prepared: Prepared) -> Refusable:
        meaning = prepared.local.meaning
        reasons = [*meaning.plan.latitude] or [
            dialect.name for dialect in prepared.dialects if dialect.raises
        ]
        return Refusable(meaning.broken or min(reasons, default=""), prepared.script.spellings[0].label)


class Station:
    def __init__(
        self,
        checker: Checker,
        known: Sequence[Finding],
        baseline: PassRecord,
        announce: Callable[[Finding], None],
    ) -> None:
        self.checker, self.tally = checker, Tally()
        self.desk = Desk(
            checker, self.tally, [each for each in known if each.target == checker.name], announce
        )
        self.history: deque[Prepared] = deque(maxlen=256 if checker.adapter.most_attempts is None else 2)
        self.worker_cases: list[CaseSummary] = []
        """Every case that the current worker has run."""
        self.recorder = Recorder(baseline)
        self.lost_checks: list[Check] = []
        """The rejected cases that gave a right result in the baseline."""
        self.picker = (
            Picker(checker, self._offered, self._was_accepted)
            if checker.adapter.share < PICKED_SHARE
            else None
        )
        self.derives = bool(checker.adapter.require or checker.adapter.transforms)
        self.sent: set[int] = set()
        self.structures: set[int] = set()
        self.fatal: list[Region] = []
        self.turn = self.triage_seconds = 0.0
        self.waiting_deaths = 0
        self.poisonous: Counter[Refusable] = Counter()
        """How many workers each kind of call that may be refused has cost."""
        self.poisoning: set[Symptom] = set()
        """The symptoms of defects that cost a worker as a crash does."""

    def examine(self, batch: Sequence[tuple[Subject, list[Trial]]]) -> None:
        """Run the target's share of some cases, now or by the next call of `triage`."""
        if self.picker:
            self.picker.offer(batch)
            if len(self.picker.offered) >= WINDOW:
                self._run_picks(self.picker)
            return
        queue: list[Queued] = []
        for subject, trials in batch:
            self.turn += self.checker.adapter.share
            if self.turn >= 1:
                self.turn -= 1
                written = (self._prepared(trial, self.tally.unsupported) for trial in trials)
                queue += [(subject, prepared) for prepared in written if prepared]
        self._run(queue)

    def _run_picks(self, picker: Picker) -> None:
        most = self.checker.adapter.together
        joint: list[Queued] = []
        single: list[Queued] = []
        for item in picker.picks():
            fits = most > 1 and item[1].program in picker.sound and not item[1].script.threaded
            (joint if fits else single).append(item)
        picker.sound.clear()
        # A graph that needs no gradient is compiled another way, so such cases stay among themselves.
        joint.sort(key=lambda item: bool(item[1].script.derivatives))
        graphs = -(-len(joint) // most)
        for number in range(graphs):
            single += self._run_together(
                joint[len(joint) * number // graphs : len(joint) * (number + 1) // graphs]
            )
        self._run(single)

    def _run_together(self, queue: list[Queued], rehearsed: bool = False) -> list[Queued]:
        """Gives the cases that are left to run by themselves, among them any that stops a graph."""
        checker, adapter, half = self.checker, self.checker.adapter, len(queue) // 2
        if not half:
            return queue
        if (checks := checker.run_together([prepared for _, prepared in queue], adapter.compiler)) is None:
            if not adapter.rehearsal:
                return queue
            if rehearsed:
                return self._run_together(queue[:half], True) + self._run_together(queue[half:], True)
            stopping = [not checker.run_together([prepared], adapter.rehearsal) for _, prepared in queue]
            others = [item for item, stops in zip(queue, stopping) if not stops]
            return [*compress(queue, stopping), *self._run_together(others, True)]
        for item, check in zip(queue, checks):
            self._count(item, check, poisoned=False)
        return []

    def _run(self, queue: list[Queued]) -> None:
        worker = self.checker.worker
        # Invalid calls go last, since what they break would be blamed on whatever ran next.
        queue.sort(key=lambda item: bool(item[0].meaning.broken))
        queue, suspect = self._worth_running(queue), False
        while queue:
            if not worker.age:
                self.history.clear()
                self.worker_cases = []
            checks = self.checker.run([prepared for _, prepared in queue])
            poisoned = worker.poisoned
            for item, check in zip(queue, checks):
                self._count(item, check, poisoned and check is checks[-1])
                suspect |= check.verdict.kind == "accepts-invalid"
            queue = queue[len(checks) :]
            if checks[-1].verdict.kind == "hang" or self.waiting_deaths >= MOST_WAITING_DEATHS:
                self._triage()
            if poisoned or checks[-1].verdict.kind in ("crash", "hang"):
                queue, suspect = self._worth_running(queue), False
        if suspect or worker.age > WORKER_LIFETIME:
            worker.retire()

    def _was_accepted(self, prepared: Prepared) -> bool:
        accepted = self.recorder.baseline_accepted
        return bool(accepted) and hash_prepared(prepared) in accepted

    def _offered(self, trial: Trial) -> Prepared | None:
        """What a picker passes over is no part of the target's share, and is not counted."""
        return self._prepared(trial, {})

    def _prepared(self, trial: Trial, unsupported: dict[str, int]) -> Prepared | None:
        try:
            prepared = self.checker.prepare(trial)
        except Unspellable as reason:
            _add(unsupported, str(reason))
            if trial.variant.wrt and not self.derives:
                # The plainest variant of a structure has a gradient, and its result is still worth checking.
                plain = Variants(trial.meaning).fitted(replace(trial.variant, probe="value"))
                return self._prepared(Trial(trial.meaning, plain), unsupported)
            return None
        # Two cases may come to the same program, as when a framework has only one spelling.
        if (key := hash(prepared.program)) in self.sent:
            return None
        self.sent.add(key)
        return prepared

    def _fatal_region(self, item: Queued) -> Region | None:
        subject, prepared = item
        near = [region for region in self.fatal if subject.features.oddities.issuperset(region.trigger.needs)]
        if not near:
            return None
        features = case_features(subject.features, prepared.trial.variant, prepared.script.spellings)
        return next((region for region in near if matches(region.trigger, features)), None)

    def _worth_running(self, queue: list[Queued]) -> list[Queued]:
        """Without cases that are all but sure to die of a known cause. Each costs as much as a hundred."""

        spent = self.poisonous.total() >= MOST_RESTARTS
        reasons = {each.reason for each in self.poisonous}

        def worth(item: Queued) -> bool:
            if reasons and (
                (kind := Refusable.of(item[1])) in self.poisonous or (spent and kind.reason in reasons)
            ):
                return False
            if (region := self._fatal_region(item)) is None:
                return True
            if region.hangs:
                return False
            return (
                region.deaths < PROOF * (region.survivals + 1)
                or zlib.crc32(repr(item[1].trial.case).encode()) % SAMPLED == 0
            )

        kept = list(filter(worth, queue)) if self.fatal or self.poisonous else queue
        self.tally.not_run += len(queue) - len(kept)
        return kept

    def _count(self, item: Queued, check: Check, poisoned: bool) -> None:
        (subject, prepared), verdict, tally = item, check.verdict, self.tally
        died = poisoned or verdict.kind in ("crash", "hang")
        if poisoned and verdict.kind:
            self.poisoning.add(symptom_of(check))
        elif poisoned and (kind := Refusable.of(prepared)).reason:
            self.poisonous[kind] += 1
        self.recorder.add_check(case_hash := hash_prepared(prepared), check)
        if verdict.status == "pass":
            tally.passed += 1
        elif verdict.status == "defect":
            self._add_failure(item, check, self.recorder.passed_in_baseline(case_hash), died)
        else:
            _add(tally.dialect if verdict.status == "dialect" else tally.unsupported, verdict.detail)
            if case_hash in self.recorder.baseline_accepted and is_excused_rejection(check):
                self.lost_checks.append(check)
        if verdict.status != "unsupported":
            self.structures.add(subject.key)
            _add(tally.dtypes, prepared.trial.variant.dtype)
            if self.fatal and (region := self._fatal_region(item)):
                region.deaths += died
                region.survivals += verdict.kind is None
                region.hangs |= verdict.kind == "hang"
        if len(prepared.program) <= MOST_BYTES_REMEMBERED:
            self.history.append(prepared)
        self.worker_cases.append((subject.features, prepared.trial.variant, prepared.script.spellings))

    def _add_failure(self, item: Queued, check: Check, passed_in_baseline: bool, died: bool) -> None:
        subject, prepared = item
        specimen = Specimen.of(subject, prepared.trial, check)
        if passed_in_baseline and self.desk.nondeterministic.may_have_passed_by_chance(specimen):
            passed_in_baseline = False
        if not self.desk.count_if_explained(specimen, passed_in_baseline):
            history = tuple(self.history), self.worker_cases, len(self.worker_cases)
            self.desk.waiting.append(Failure(specimen, prepared, passed_in_baseline, *history))
            self.waiting_deaths += died

    def finish(self) -> None:
        """Report the cases that are no longer supported, and complete the tally."""
        checks = {id(check): check for check in (*self.lost_checks, *self.recorder.find_lost_keys())}
        lost_checks = confirm_lost_support(self.checker, list(checks.values()))
        for check in lost_checks:
            # It was counted under its verdict, and now counts as a failure.
            is_dialect = check.verdict.status == "dialect"
            _add(self.tally.dialect if is_dialect else self.tally.unsupported, check.verdict.detail, -1)
            _add(self.tally.dtypes, check.trial.variant.dtype, 0 if is_dialect else 1)
        self.desk.add_lost_support(lost_checks)
        self.tally.structures = len(self.structures)
        self.tally.record = self.recorder.build_record()

    def triage(self) -> None:
        if self.picker:
            self._run_picks(self.picker)
        self._triage()

    def _triage(self) -> None:
        if self.desk.waiting:
            start = time.perf_counter()
            self.desk.work()
            self.checker.worker.retire()
            regions = self.desk.causes.regions + self.desk.regressions.regions
            deadly = {
                region.finding.id
                for region in regions
                if region.symptom.kind == "crash" or region.symptom in self.poisoning
            }
            self.fatal = [region for region in regions if region.finding.id in deadly]
            self.waiting_deaths = 0
            self.triage_seconds += time.perf_counter() - start


def _add(counts: dict[str, int], name: str, increment: int = 1) -> None:
    counts[name] = counts.get(name, 0) + increment
    if not counts[name]:
        del counts[name]
