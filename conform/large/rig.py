"""One op's large cases on one target: choose each, run it, and account for how it ends."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from conform.adapters.script import NOT_COMPILED, Unspellable
from conform.campaign import Emit
from conform.checker import Checker
from conform.large import findings, measures, remote
from conform.large.examiner import Report
from conform.large.findings import Cause
from conform.large.goals import Candidate, Goal, is_exact
from conform.large.lines import on_device, script_of
from conform.large.symbolic import Symbolic
from conform.results import UNBUILT, UNVERIFIED_DEVICE, Finding, Listed, Tally, Unconfirmed

MOST_CANDIDATES = 20
MOST_TWINS = 16
"""How many small twins may fail before a goal is given up."""
MODEST = 8.5
"""A case is preferred if it needs at most this many times the limit in bytes: 18 GB."""
GREATEST = 32
"""And it is never chosen if it needs more than this many: 69 GB."""
PRICED_BYTES = 2**26
"""The span at which a target is watched for copying it."""
RUNGS = (2**14, 2**10, 2**6)
"""A failing case is tried this many times smaller, to learn whether it takes the limit to fail."""


class Failure(NamedTuple):
    candidate: Candidate
    report: Report
    passed: int = 0
    """The greatest span at which the same call is right."""
    may_hang: bool = False
    """Whether it is so quick there that running out of time means a hang, rather than a slow kernel."""


class Rig:
    def __init__(
        self, checker: Checker, listed: Sequence[Listed], limit: int, most: int | None, emit: Emit
    ) -> None:
        self.checker, self.limit, self.most, self.emit = checker, limit, most, emit
        self.listed = [each for each in listed if each.target == checker.name and findings.is_large(each)]
        self.tally, self.copied = Tally(), False
        self.found: dict[Cause, Finding] = {}
        self.origins: list[tuple[Finding, Candidate]] = []
        self.entries: dict[Cause, str] = {}
        self.explained: Counter[str] = Counter()
        self.unconfirmed: list[Unconfirmed] = []
        self.passing: list[Listed] = []
        self.coverage: Counter[str] = Counter()
        self.forms: Counter[tuple[Goal, str]] = Counter()

    def unsupported(self, reason: str) -> None:
        self.tally.unsupported[reason] = self.tally.unsupported.get(reason, 0) + 1

    def replay(self) -> None:
        """Run the baseline's cases."""
        cases = [findings.case_of(each) for each in self.listed]
        for each, case in zip(self.listed, cases):
            self.entries[findings.cause_of(case, each.symptom.where)] = each.entry
        for each, case in zip(self.listed, cases):
            try:
                report = self.run(case)
            except Unspellable as reason:
                self.unsupported(str(reason))
                continue
            if report.ending == "pass":
                self.passing.append(each)
            self._account(case, report, may_hang=each.symptom.kind == "hang")

    def pursue(self, goal: Goal, candidates: Iterable[Candidate]) -> None:
        candidate = self.chosen(goal, candidates)
        if candidate and goal.large == "strides":
            candidate = self._priced(candidate)
        if not candidate:
            return
        case = candidate.at(candidate.stage)
        form = measures.form(case.steps)
        self.forms[goal, form] += 1
        if any(known.kind == "hang" for cause, known in self.found.items() if form in cause):
            self.tally.not_run += 1
            return
        report = self.run(case)
        failure = Failure(candidate, report)
        if (
            report.ending not in ("pass", "memory")
            and findings.cause_of(case, report.phase) not in self.found
        ):
            failure = self._narrowed(failure)
            case = failure.candidate.at(failure.candidate.stage)
        if finding := self._account(case, failure.report, failure.may_hang, failure.passed):
            self.origins.append((finding, failure.candidate))

    def _narrowed(self, failure: Failure) -> Failure:
        """The failure at the smallest of a few sizes that has it."""
        candidate = failure.candidate
        failure = failure._replace(passed=findings.span(candidate.at(0)))
        for stage in sorted({candidate.stage // rung for rung in RUNGS} - {0}):
            smaller = candidate.at(stage)
            if not is_exact(smaller):
                continue
            if (report := self.run(smaller)).ending != "pass":
                return failure._replace(candidate=candidate._replace(stage=stage), report=report)
            foreseen = report.seconds * (1 if smaller.is_sparse else candidate.stage / stage)
            quick = 10 * foreseen < remote.patience(self.checker, smaller)
            failure = failure._replace(passed=findings.span(smaller), may_hang=quick)
        return failure

    def _priced(self, candidate: Candidate) -> Candidate | None:
        """A spaced case is free unless the target copies its whole span. An op gets one that is not."""
        stage = candidate.stage * PRICED_BYTES // candidate.at(candidate.stage).untouched
        if on_device(self.checker.adapter) or stage >= candidate.stage:
            return candidate
        sample = candidate.at(stage)
        if not (copies := round(self.run(sample).filled / sample.untouched)):
            return candidate
        first, self.copied = not self.copied, True
        return candidate._replace(copies=copies, stage=min(candidate.stage, self.limit)) if first else None

    def _options(self, goal: Goal, candidates: Iterable[Candidate]) -> Iterator[Candidate]:
        """Those that the target can spell, with the ones of a modest size and a new form first.

        Free memory plays no part, so that a run has the same cases on every machine.
        """
        later = []
        for drawn in islice(candidates, MOST_CANDIDATES):
            for candidate in drawn.typings():
                case = candidate.at(candidate.stage)
                try:
                    script_of(self.checker.adapter, case)
                except Unspellable:
                    continue
                if not case.plan.latitude and is_exact(case) and case.need <= GREATEST * self.limit:
                    repeats = self.forms[goal, measures.form(case.steps)] * (goal.large != "strides")
                    if any(rank := (max(case.need - MODEST * self.limit, 0), repeats)):
                        later.append((rank, candidate))
                    else:
                        yield candidate
        yield from (candidate for _, candidate in sorted(later, key=lambda option: option[0]))

    def chosen(self, goal: Goal, candidates: Iterable[Candidate]) -> Candidate | None:
        """The first whose small twin passes.

        Where that fails, the target has a dialect or a defect that is the small tier's to account for.
        """
        refused: set[str] = set()
        reason, options = "", self._options(goal, candidates)
        for candidate in islice((each for each in options if each.variant.dtype not in refused), MOST_TWINS):
            twin = remote.examined(self.checker, candidate.at(0))
            if twin.ending == "pass":
                return candidate
            if candidate.variant.index_dtype == "int64" and re.search(
                self.checker.adapter.refusals, twin.message
            ):
                refused.add(candidate.variant.dtype)
                reason = "refuses the dtype or derivative"
            elif twin.phase == "build":
                reason = UNBUILT
            else:
                reason = "the call fails at a small size too"
        if reason:
            self.unsupported(reason)
        return None

    def run(self, case: Symbolic) -> Report:
        device = on_device(self.checker.adapter)
        report = remote.examined(self.checker, case, self.most)
        # The target's allocator may hold on to what a case frees. A worker is slow to replace on a device.
        if device and report.ending == "memory":
            report = remote.examined(self.checker, case, self.most)
        elif not device and (report.filled > PRICED_BYTES / 2 or not case.is_sparse):
            self.checker.worker.retire()
        return report

    def _account(self, case: Symbolic, report: Report, may_hang: bool, passed: int = 0) -> Finding | None:
        """Count a case. Gives its finding, if that is a new one."""
        tally, cause = self.tally, findings.cause_of(case, report.phase)
        slow = report.ending == "hung" and (report.phase in ("build", "reference") or not may_hang)
        if report.ending == "memory" or slow:
            tally.not_run += 1
            return None
        if report.phase == "build":
            self.unsupported(UNBUILT)
            return None
        if report.ending == "raised" and re.search(
            f"{NOT_COMPILED}$|{self.checker.adapter.uncompiled}", report.message
        ):
            self.unsupported(NOT_COMPILED)
            return None
        if report.ending == "pass" and not self.checker.adapter.verifies_device:
            self.unsupported(UNVERIFIED_DEVICE)
            return None
        new = None
        if report.ending == "pass":
            tally.passed += 1
        elif not (verdict := self.found.get(cause) or findings.proven(self.checker, case, report, passed)):
            tally.not_run += 1
            return None
        elif isinstance(verdict, Unconfirmed):
            tally.unconfirmed += 1
            self.unconfirmed.append(verdict)
        else:
            tally.defect += 1
            self.explained[verdict.id] += 1
            if cause not in self.found:
                new = self.found[cause] = verdict
                verdict.entry = self.entries.get(cause, "")
                self.emit(verdict)
        tally.structures += 1
        self.coverage.update(
            [findings.trigger(case), f"dtype: {case.variant.dtype}", f"probe: {case.variant.probe}"]
        )
        return new

    def verdict_on(self, candidate: Candidate) -> str:
        """What a case of another target's does here."""
        try:
            if remote.examined(self.checker, candidate.at(0)).ending != "pass":
                return "unsupported"
        except Unspellable:
            return "unsupported"
        if candidate.goal.large == "strides":
            self.copied = False
            candidate = (self._priced(candidate._replace(copies=0)) or candidate)._replace(
                stage=candidate.stage
            )
        report = self.run(candidate.at(candidate.stage))
        self.checker.worker.retire()
        if report.ending in ("memory", "hung") or report.phase == "build":
            return "unsupported"
        return "pass" if report.ending == "pass" else findings.kind_of(report)
