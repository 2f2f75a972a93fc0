"""Account for every failure of one op on one target."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from conform.case import Variant
from conform.checker import Check, Checker
from conform.layouts import LAYOUTS
from conform.results import Finding, Tally, Unconfirmed
from conform.strategies import Structure
from conform.strategies.chains import parts_of
from conform.triage.causes import Causes
from conform.triage.features import case_features
from conform.triage.findings import CONFIRM_SECONDS, unconfirmed
from conform.triage.intermittent import fails_in_new_workers, fails_when_repeated
from conform.triage.kinship import joined
from conform.triage.likeness import compatible
from conform.triage.lost_support import report_lost_support
from conform.triage.nondeterministic import Failure, NondeterministicTriage
from conform.triage.shrink import HANG_SECONDS
from conform.triage.specimen import Specimen, Subject
from conform.triage.triggers import matches
from conform.trial import Trial


class Desk:
    """`known` has the findings of the ops that this one is made of."""

    def __init__(
        self, checker: Checker, tally: Tally, known: Sequence[Finding], announce: Callable[[Finding], None]
    ) -> None:
        self.checker, self.tally, self.announce = checker, tally, announce
        self.known = [
            (finding, shape)
            for finding in known
            for shape in finding.shapes()
            if shape.regression != "support"
        ]
        self.causes = Causes(checker, self._failing_part)
        self.regressions = Causes(checker, partial(self._failing_part, is_regression=True), self.causes)
        """The causes of failing cases that passed in the baseline."""
        self.nondeterministic = NondeterministicTriage(self.causes, known)
        self.waiting: list[Failure] = []
        self.lost_support: list[Finding] = []
        self.unconfirmed: list[Unconfirmed] = []
        self.explained: Counter[str] = Counter()
        """How many failures each finding explains, by its id."""

    @property
    def findings(self) -> list[Finding]:
        return self.causes.findings + self.regressions.findings + self.lost_support

    def settle(self) -> None:
        """Note that the shapes met so far owe nothing to the seed."""
        for shape in (shape for finding in self.findings for shape in finding.shapes()):
            shape.systematic = True

    def conclude(self) -> list[Finding]:
        """The findings in their final groups, by whose ids `explained` then counts."""
        for finding in self.findings:
            finding.cases = self.explained.pop(finding.id, 0)
        findings = joined(self.findings)
        self.explained.update({finding.id: finding.cases for finding in findings})
        return findings

    def count_if_explained(self, specimen: Specimen, passed_in_baseline: bool) -> bool:
        region = self.regressions.explaining(specimen)
        finding = region.finding if region else None if passed_in_baseline else self._find_cause(specimen)
        if finding:
            self._count(finding)
        return finding is not None

    def _find_cause(self, specimen: Specimen) -> Finding | None:
        region = self.causes.explaining(specimen)
        return region.finding if region else self._doomed_part(specimen)

    def _count(self, finding: Finding, case_count: int = 1) -> None:
        self.explained[finding.id] += case_count
        self.tally.defect += case_count

    def add_lost_support(self, checks: Sequence[Check]) -> None:
        for result, case_count in report_lost_support(self.checker, checks):
            if isinstance(result, Finding):
                self.lost_support.append(result)
                self._count(result, case_count)
                self.announce(result)
            else:
                self.unconfirmed.append(result)
                self.tally.unconfirmed += case_count

    def work(self) -> None:
        """Deal with the waiting failures, simplest first, so that each finding explains the most."""
        for failure in sorted(self.waiting, key=Failure.simplicity):
            specimen, announced = failure.specimen, {finding.id for finding in self.findings}
            if self.count_if_explained(specimen, failure.passed_in_baseline):
                continue
            if finding := self._triage_deterministic(failure):
                self._count(finding)
            elif specimen.check.verdict.kind == "hang" and self._is_only_slow(specimen):
                self.tally.passed += 1
            elif finding := self._find_cause(specimen) or self.nondeterministic.triage(failure):
                self._count(finding)
            else:
                self.unconfirmed.append(unconfirmed(self.checker, specimen))
                self.tally.unconfirmed += 1
            for finding in self.findings:
                if finding.id not in announced:
                    self.announce(finding)
        self.waiting.clear()

    def _triage_deterministic(self, failure: Failure) -> Finding | None:
        """Return the finding for a failure that recurs every time, or None for any other failure."""
        checker, specimen, prepared = self.checker, failure.specimen, failure.prepared
        kind = specimen.check.verdict.kind
        if not failure.passed_in_baseline and (finding := self._failing_part(specimen)):
            return finding
        if kind != "hang":
            # A read of foreign memory can pass by chance, so one of these two tests is normally enough. Both
            # are needed if the case has passed before, or if an intermittent defect could pass for one.
            needs_both = failure.passed_in_baseline or self.nondeterministic.resembles_intermittent(specimen)
            recurs = fails_when_repeated(checker, prepared, kind == "crash")
            if recurs == needs_both:
                recurs = fails_in_new_workers(checker, prepared)
            if not recurs:
                return None
        if failure.passed_in_baseline:
            return self._failing_part(specimen, is_regression=True) or self.regressions.place(specimen)
        return self.causes.place(specimen)

    def _is_only_slow(self, specimen: Specimen) -> bool:
        """Return whether the case is slow and then passes. A fast one that timed out did hang."""
        timed_out, finished = (
            self.checker.check(specimen.trial, timeout, alone=True).verdict.kind
            for timeout in (HANG_SECONDS, CONFIRM_SECONDS)
        )
        return timed_out == "hang" and finished is None

    def _parts(self, failure: Specimen, any_layout: bool) -> Iterator[tuple[Subject, Variant]]:
        """Each step of a case that is made of other ops, as a case of its own."""
        whole = failure.trial.variant
        for place, call in enumerate(parts_of(failure.subject.meaning) if self.known else ()):
            part = Subject(Structure(call, {}, {}))
            variants = [whole, replace(whole, wrt=part.variants.tensors)]
            variants += [replace(whole, probe="view")] if any_layout else []
            if any_layout and place:
                # What a later step is given may be a view of any kind.
                layouts = (dict(whole.layouts) | {"x": layout} for layout in LAYOUTS)
                variants += [replace(whole, layouts=tuple(each.items())) for each in layouts]
            yield from ((part, variant) for variant in dict.fromkeys(map(part.variants.fitted, variants)))

    def _doomed_part(self, failure: Specimen) -> Finding | None:
        """The known finding whose trigger one of the steps meets, judged without running anything."""
        for part, variant in self._parts(failure, any_layout=False):
            features = case_features(part.features, variant, ())
            for finding, shape in self.known:
                same_op = shape.op == part.meaning.call.op
                if (
                    same_op
                    and compatible(shape.symptom, failure.symptom)
                    and matches(shape.predicate, features)
                ):
                    return finding
        return None

    def _failing_part(self, smallest: Specimen, is_regression: bool = False) -> Finding | None:
        """The known finding that makes one of the steps fail without the others."""
        for part, variant in self._parts(smallest, any_layout=True):
            trial = Trial(part.meaning, variant)
            if (check := self.checker.check(trial)).verdict.kind is None:
                continue
            alone = Specimen.of(part, trial, check)
            fits = [
                (
                    shape.symptom == alone.symptom,
                    matches(shape.predicate, alone.features, loosely=True),
                    alone.features.oddities.issuperset(shape.predicate.needs)
                    and compatible(shape.symptom, alone.symptom),
                    -place,
                )
                for place, (_, shape) in enumerate(self.known)
                if shape.op == trial.case.call.op and (shape.regression or not is_regression)
            ]
            if fits and any(max(fits)[:3]):
                return self.known[-max(fits)[3]][0]
        return None
