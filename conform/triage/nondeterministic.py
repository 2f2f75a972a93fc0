"""Attribute failures that do not recur every time: races, and the effects of earlier cases."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from conform.adapters import Spelling
from conform.case import Variant
from conform.checker import Prepared
from conform.results import AFTER_AN_EARLIER_CALL, INTERMITTENT, Finding, Trigger
from conform.strategies import Structure
from conform.triage.causes import Causes
from conform.triage.features import Features, case_features
from conform.triage.findings import proven
from conform.triage.intermittent import find_intermittent_defect
from conform.triage.shrink import oddness
from conform.triage.specimen import Specimen, Subject
from conform.triage.strays import culprit
from conform.triage.triggers import matches

MAX_ATTEMPTS = {"crash": 3, "hang": 1}
DEFAULT_MAX_ATTEMPTS = 20
"""How many failures of one kind are repeated and bisected, per op and target."""
MAX_CHANCE_PASSES = 20
"""Per op and target. More are a change in the framework, not in the contents of memory."""
MEMORY_UNSAFE_KINDS = ("crash", "hang", "accepts-invalid")
WRONG_ELEMENT_KINDS = ("value", "gradient", "aliasing")
"""In an op that also crashes, these are taken for accesses out of bounds that happened not to."""

CaseSummary = tuple[Features, Variant, Sequence[Spelling]]


class Failure(NamedTuple):
    specimen: Specimen
    prepared: Prepared
    passed_in_baseline: bool
    earlier: Sequence[Prepared]
    """The last cases that its worker ran before it."""
    worker_cases: Sequence[CaseSummary]
    worker_age: int
    """Its worker ran the first `worker_age` of `worker_cases` before it."""

    def simplicity(self) -> tuple[object, ...]:
        complexity = self.specimen.subject.complexity
        return complexity[0], oddness(self.specimen.trial.variant)[1], complexity


def _has_kind(finding: Finding, kinds: Collection[str]) -> bool:
    return any(shape.kind in kinds for shape in finding.shapes())


class NondeterministicTriage:
    """Adds its findings to `causes`. `part_findings` are those of the ops that this op is made of."""

    def __init__(self, causes: Causes, part_findings: Sequence[Finding]) -> None:
        self.causes, self.checker, self.part_findings = causes, causes.checker, part_findings
        self.attempt_counts: Counter[str] = Counter()
        self.chance_pass_count = 0

    def triage(self, failure: Failure) -> Finding | None:
        """Return the finding that explains `failure`, or None if there is no evidence for any."""
        specimen = failure.specimen
        kind = specimen.check.verdict.kind or ""
        if finding := self._find_existing(INTERMITTENT, specimen) or self._find_unsafe([specimen.features]):
            return finding
        self.attempt_counts[kind] += 1
        may_investigate = self.attempt_counts[kind] <= MAX_ATTEMPTS.get(kind, DEFAULT_MAX_ATTEMPTS)
        if may_investigate and (
            finding := find_intermittent_defect(self.checker, specimen.subject, failure.prepared)
        ):
            self.causes.findings.append(finding)
            return finding
        corrupter = self._find_corrupter(failure)
        # A corrupted heap seldom breaks in the same way twice, so bisecting such a crash tells nothing more.
        if may_investigate and not (corrupter and specimen.symptom.kind == "crash"):
            return self._find_polluter(failure) or corrupter
        return self._find_existing(AFTER_AN_EARLIER_CALL, specimen) or corrupter

    def may_have_passed_by_chance(self, specimen: Specimen) -> bool:
        """Return whether a known defect makes the outcome of this case depend on the contents of memory.

        Such a case can pass throughout one run and fail throughout the next, with one build.
        """
        finding = self._find_unsafe([specimen.features]) if self._has_crash() else None
        if not (finding and finding.entry):
            return False
        self.chance_pass_count += 1
        return self.chance_pass_count <= MAX_CHANCE_PASSES

    def _has_crash(self) -> bool:
        return any(_has_kind(finding, ["crash"]) for finding in self.causes.findings)

    def resembles_intermittent(self, specimen: Specimen) -> bool:
        return self._find_existing(INTERMITTENT, specimen) is not None

    def _find_existing(self, needs: tuple[str, ...], specimen: Specimen) -> Finding | None:
        key = needs, specimen.symptom
        return next(
            (each for each in self.causes.findings if (each.predicate.needs, each.symptom) == key), None
        )

    def _find_unsafe(self, cases: Iterable[Features]) -> Finding | None:
        """Return a memory-unsafe finding whose trigger one of `cases` matches, however that case ended."""
        kinds = (*MEMORY_UNSAFE_KINDS, *(WRONG_ELEMENT_KINDS if self._has_crash() else ()))
        regions = [region for region in self.causes.regions if _has_kind(region.finding, kinds)]
        # A cause that the baseline knows is enough to explain the failure.
        regions.sort(key=lambda region: not region.finding.entry)
        cases = list(cases) if regions else []
        return next(
            (region.finding for region in regions if any(matches(region.trigger, case) for case in cases)),
            None,
        )

    def _find_corrupter(self, failure: Failure) -> Finding | None:
        """Return a finding that may have corrupted the worker's memory before `failure`."""
        cases = (case_features(*summary) for summary in islice(failure.worker_cases, failure.worker_age))
        # The triggers of another op's findings do not apply to this op's features.
        crashing_parts = (finding for finding in self.part_findings if _has_kind(finding, ["crash"]))
        return self._find_unsafe(cases) or next(crashing_parts, None)

    def _find_polluter(self, failure: Failure) -> Finding | None:
        """Bisect the earlier cases of the worker for one that makes the case fail."""
        if not (pair := culprit(self.checker, failure.prepared, failure.earlier)):
            return None
        polluter, victim = pair
        assert polluter.script
        subject = Subject(Structure(polluter.trial.case.call, {}, {}))
        if polluter.verdict.kind and (
            region := self.causes.explaining(Specimen.of(subject, polluter.trial, polluter))
        ):
            return region.finding
        specimen = Specimen.of(failure.specimen.subject, failure.specimen.trial, victim)
        features = case_features(subject.features, polluter.trial.variant, polluter.script.spellings)
        if finding := self._find_existing(AFTER_AN_EARLIER_CALL, specimen) or self._find_unsafe([features]):
            return finding
        trigger = f"only after an earlier call, {'; '.join(polluter.script.call)}"
        if finding := proven(
            self.checker, specimen, Trigger(AFTER_AN_EARLIER_CALL, (), {}), trigger, [polluter]
        ):
            self.causes.findings.append(finding)
        return finding
