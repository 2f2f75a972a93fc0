"""Shrink a failure without slipping to another defect.

A step must keep the symptom and may gain no oddity. So the smallest case has only oddities that the first
one had, and cannot have wandered into the trigger of a different defect.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from math import inf

from conform.case import Call, Variant
from conform.checker import PATIENCE, Check, Checker
from conform.dtypes import DTYPES
from conform.layouts import LAYOUTS
from conform.results import UNVERIFIED_DEVICE
from conform.strategies.choices import Name, Record
from conform.strategies.payloads import payloads_of
from conform.strategies.structures import Structure, changes, cuts, rebuild
from conform.triage.catalogue import plainer
from conform.triage.specimen import Specimen, Subject
from conform.trial import Trial

Candidate = tuple[Subject, Variant]
Test = Callable[[Specimen], object]

HANG_SECONDS = 0.2
"""The limit while shrinking. The result is confirmed with a far longer one."""
LEAPS = 6
"""How many structures of the catalogue are tried for each oddity that single steps cannot remove."""
_DTYPE_ORDER = {name: place for place, name in enumerate(DTYPES)}
_PROBE_ORDER = ("value", "view", "reverse", "forward", "second")


def oddness(variant: Variant) -> tuple[int, ...]:
    kinds = payloads_of(DTYPES[variant.dtype])
    return (
        _PROBE_ORDER.index(variant.probe),
        len(variant.layouts) + len(variant.payloads) + len(variant.unused) + len(variant.wrt),
        _DTYPE_ORDER[variant.dtype],
        variant.index_dtype != "int64" and _DTYPE_ORDER[variant.index_dtype],
        sum(LAYOUTS.index(layout) for _, layout in variant.layouts),
        sum(kinds.index(payload) for _, payload in variant.payloads),
        sum(variant.unused),
        variant.wrt[:1] not in ((), ("x",)),
        variant.spelling,
    )


def _passed(check: Check) -> bool:
    """A refusal that a dialect allows says nothing about a defect, and nor does a missing feature."""
    verdict = check.verdict
    is_right = verdict.status == "dialect" or verdict.detail == UNVERIFIED_DEVICE
    return verdict.status == "pass" or (is_right and not check.outcome.halt)


@lru_cache(maxsize=8192)
def _rebuilt(op: str, choices: frozenset[tuple[Name, int]]) -> Structure:
    return rebuild(op, dict(choices))


class Shrinker:
    """If `careful`, a step counts only once it has also failed in a worker that has run nothing else.

    No step goes to a failure for which `is_excluded` is true.
    """

    def __init__(self, checker: Checker, start: Specimen, is_excluded: Test, careful: bool = False) -> None:
        self.is_excluded = is_excluded
        self.checker, self.best, self.careful = checker, start, careful
        self.limit = PATIENCE if careful else HANG_SECONDS
        self.subjects: dict[Call, Subject] = {}
        self.tried: dict[tuple[Call, Variant], Specimen | bool] = {}
        self.renew()

    def renew(self) -> None:
        """Start a new allowance of cases to run."""
        self.left = self.checker.adapter.most_attempts or inf

    def attempt(self, subject: Subject, variant: Variant) -> Specimen | bool:
        """The failure of a case, or else whether it passed, as opposed to being unsupported."""
        key = subject.structure.call, variant
        if key not in self.tried:
            if self.left <= 0:
                return False
            self.left -= 1
            trial = Trial(subject.meaning, variant)
            check = self.checker.check(trial, self.limit)
            slow = check.verdict.kind == "hang" and self.best.symptom.kind != "crash"
            if slow or (self.careful and check.verdict.kind):
                check = self.checker.check(trial, PATIENCE, alone=True)
            failed = check.verdict.kind is not None
            self.tried[key] = Specimen.of(subject, trial, check) if failed else _passed(check)
        return self.tried[key]

    def subject_of(self, record: Record) -> Subject:
        choices = frozenset([item for item in record.items() if item[1]])
        structure = _rebuilt(self.best.trial.case.call.op, choices)
        known = self.subjects.get(structure.call)
        if known is None or sum(structure.record.values()) < sum(known.structure.record.values()):
            known = self.subjects[structure.call] = Subject(structure)
        return known

    def neighbours(self, records: Iterable[Record]) -> Iterator[Candidate]:
        """The best case so far under other choices, wherever that adds no oddity."""
        for subject in map(self.subject_of, records):
            if subject.features.oddities <= self.best.features.oddities:
                yield subject, subject.variants.fitted(self.best.trial.variant)

    def _cuts(self) -> Iterator[Candidate]:
        return self.neighbours(cuts(self.best.subject.structure))

    def variations(self) -> Iterator[Candidate]:
        subject, script = self.best.subject, self.best.check.script
        assert script
        others = subject.variants.changes(self.best.trial.variant, len(script.choices))
        return ((subject, other) for other in others)

    def shrink(self, enough: Test, accepts: Test | None = None) -> Specimen:
        """Take steps until none is left, or until `enough` says that the case is understood.

        A step is to a failure that `accepts` allows: by default, one with the same symptom.
        """
        symptom, settled = self.best.symptom, None
        accepts = accepts or (lambda found: found.symptom == symptom)
        while self.best is not settled and not enough(self.best):
            settled = self.best
            for moves in self._moves(settled):
                if self._step(moves, accepts) and enough(self.best):
                    break
        return self.best

    def _moves(self, start: Specimen) -> Iterator[Iterable[Candidate]]:
        """One sweep, boldest first. Each group of moves is made for the best case at the time."""
        subject, variant = start.subject, start.trial.variant
        yield [(subject, subject.variants.fitted(Variant(probe=probe))) for probe in ("value", variant.probe)]
        for moves in (self._cuts, self.variations):
            before = None
            while before is not self.best:
                before = self.best
                yield moves()
        for name in self.best.subject.structure.record:
            yield self.neighbours([{**self.best.subject.structure.record, name: 0}])
        # Trying every other option of every choice is dear, so it waits until nothing cheaper works.
        if self.best is start:
            for name in subject.structure.counts:
                yield self.neighbours(changes(self.best.subject.structure, name))
        # Losing an oddity can take several changes at once.
        if self.best is start:
            leaps = plainer(start.trial.case.call.op, subject.features, LEAPS)
            yield self.neighbours(structure.record for structure in leaps)

    def _step(self, candidates: Iterable[Candidate], accepts: Test) -> bool:
        now = self.best.subject.complexity, oddness(self.best.trial.variant)
        for subject, variant in candidates:
            if (subject.complexity, oddness(variant)) < now:
                found = self.attempt(subject, variant)
                if isinstance(found, Specimen) and accepts(found) and not self.is_excluded(found):
                    self.best = found._replace(subject=subject)
                    return True
        return False
