"""Choose the few cases that a slow target has time for, so that they have the most different features.

A feature is worth less each time it is covered, and so is each pair of features. Nothing here is random, so
the choice follows from the cases that are offered.
"""

import heapq
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, product

from msgspec.structs import replace

from conform.adapters.script import spellings_of
from conform.case import Call, Case, Data, Slice, Variant
from conform.checker import Check, Checker, Prepared
from conform.dtypes import DTYPES
from conform.reference import Meaning
from conform.triage.specimen import Subject, symptom_of
from conform.trial import Trial

SINGLE = 4
"""How many pairs a feature is worth by itself."""
IDLE = 6
"""At most one pick in this many is refused or fails even without the mode, and so shows little of it."""
PLAIN = 3
"""One pick in this many is in float32 with its gradient and nothing odd, as most real calls are."""
NO_ROWS = Case(Call.of("getitem", x=Data("x", (0,)), key=(Slice(),)))
STEPPED = Case(NO_ROWS.call.replace(x=Data("x", (2,))), Variant(layouts=(("x", "stepped"),)))
"""These only pass a tensor in and out, so a target that fails one would fail with such tensors in every op.
They are asked where each failure costs a new import."""

Prepare = Callable[[Trial], Prepared | None]


class Picker:
    def __init__(self, checker: Checker, prepare: Prepare, was_accepted: Callable[[Prepared], bool]) -> None:
        self.was_accepted = was_accepted
        """Whether a case gave a right result in the baseline, and so has to run again."""
        self.checker, self.adapter, self.prepare = checker, checker.adapter, prepare
        fast = checker.eager and checker.eager.adapter.share == 1
        self.scout = checker.eager if fast else None
        """Tells at next to no cost what is not worth compiling."""
        self.offered: list[tuple[Subject, list[Trial]]] = []
        self.owed = 0.0
        self.covered: Counter[Hashable] = Counter()
        self.picked = self.idle = 0
        self.sound: set[bytes] = set()
        """The picked programs that ran to their end and passed without the mode."""

    def offer(self, batch: Iterable[tuple[Subject, list[Trial]]]) -> None:
        for subject, trials in batch:
            self.offered.append((subject, trials))
            self.owed += self.adapter.share * len(trials)

    def picks(self) -> Iterator[tuple[Subject, Prepared]]:
        """The adapter's share of what was offered since the last time, most novel first."""
        offered, self.offered = self.offered, []
        left = {
            place: self._structure_features(subject)
            for place, (subject, _) in enumerate(offered)
            if not self._doomed(subject)
        }
        # A case with many features covers most, but one failure hides all the rest. So half are simple.
        for until, simple in ((self.owed / 2, True), (0, False)):
            for place in self._ranked(left, simple):
                if self.owed <= until:
                    break
                if prepared := self._case_of(*offered[place], left.pop(place)):
                    self.owed -= 1
                    self.picked += 1
                    yield offered[place][0], prepared
        self.owed = min(self.owed, 0)

    def _ranked(self, features: dict[int, list[Hashable]], simple: bool) -> Iterator[int]:
        """Each place when it has the most novelty, or if `simple` the most for its number of features."""

        def entry(place: int) -> tuple[int, int]:
            return -self._novelty(features[place]) // (len(features[place]) + 2 if simple else 1), place

        heap = sorted(map(entry, features))
        while heap:
            # Novelty only falls, so an entry that still leads once it is brought up to date is the best.
            fresh = entry(heapq.heappop(heap)[1])
            if heap and fresh > heap[0]:
                heapq.heappush(heap, fresh)
            else:
                yield fresh[1]

    def _spared(self, subject: Subject, probe: Case) -> bool:
        """Whether the target fails a probe, and that is another op's to show."""
        return (
            not self.adapter.forks
            and subject.meaning.call.op != probe.call.op
            and _fails(self.checker, probe)
        )

    def _doomed(self, subject: Subject) -> bool:
        shapes = (*(operand.shape for operand in subject.meaning.operands), *subject.meaning.shapes)
        return any(shape[:1] == (0,) for shape in shapes) and self._spared(subject, NO_ROWS)

    def _novelty(self, features: Iterable[Hashable]) -> int:
        """In whole numbers, so that the order of a set cannot change the sum."""
        covered = self.covered
        return sum(
            (1 if type(feature) is tuple else SINGLE) * 4096 // (1 + covered.get(feature, 0)) ** 2
            for feature in features
        )

    def _structure_features(self, subject: Subject) -> list[Hashable]:
        if subject.meaning.broken:
            return [subject.meaning.broken] * SINGLE
        notable = _notable(subject)
        return [*notable, *subject.features.hints, *combinations(notable, 2)]

    def _variant_features(self, subject: Subject, variant: Variant) -> list[Hashable]:
        ways = max((spellings_of(self.adapter, step) for step in subject.meaning.call.steps()), key=len)
        own = [
            variant.dtype,
            f"{variant.index_dtype} indices",
            variant.probe,
            f"layouts {sorted({layout for _, layout in variant.layouts})[:1]}",
            f"payloads {bool(variant.payloads)}",
            ways[variant.spelling % len(ways)].label if ways else "",
        ]
        if _too_narrow(subject, variant.index_dtype):
            own.append("the index dtype cannot hold a size")
        return [*own, *combinations(own, 2), *product(own, _notable(subject))]

    def _variants(self, subject: Subject, trials: Sequence[Trial]) -> list[Variant]:
        """Those offered, best first, after the best of them with its spelling and index dtype chosen anew."""

        def novelty(variant: Variant) -> int:
            return self._novelty(self._variant_features(subject, variant))

        offered = [trial.variant for trial in trials]
        if not self.adapter.strides_of or self._spared(subject, STEPPED):
            offered = [replace(variant, layouts=()) for variant in offered]
        plain = self.picked % PLAIN == 0
        offered = offered[:1] * plain + sorted(offered[plain:], key=novelty, reverse=True)
        count = max(len(spellings_of(self.adapter, step)) for step in subject.meaning.call.steps())
        found = [
            max((replace(each, spelling=n) for n in range(count or 1)), key=novelty) for each in offered[:3]
        ]
        if not plain:
            others = (replace(found[0], index_dtype=name) for name in subject.variants.index_dtypes)
            found.insert(0, max(others, key=novelty))
        return list(dict.fromkeys(found + offered))

    def _case_of(
        self, subject: Subject, trials: Sequence[Trial], features: list[Hashable]
    ) -> Prepared | None:
        may_be_idle = self.idle * IDLE < self.picked + self.owed
        for variant in self._variants(subject, trials):
            if (prepared := self.prepare(Trial(subject.meaning, variant))) is None:
                continue
            if prepared.local.meaning.broken and not may_be_idle:
                break
            check = self._scouted(prepared.trial)
            if check and check.verdict.status == "unsupported":
                if self.was_accepted(prepared):
                    return prepared
                continue
            if not (obstacle := _obstacle(prepared, check)):
                self.sound.update([prepared.program] if check else ())
                self.covered.update({*features, *self._variant_features(subject, variant)})
                return prepared
            if may_be_idle and self._is_first(obstacle):
                self.covered.update(features if subject.meaning.broken else ())
                self.idle += 1
                return prepared
            # Another variant may be spared a wrong result, but seldom a refusal or a crash.
            if not check or check.verdict.kind in (None, "crash", "hang"):
                break
        return None

    def _scouted(self, trial: Trial) -> Check | None:
        if not self.scout:
            return None
        check = self.scout.check(trial)
        if check.verdict.kind not in (None, "rejects-valid"):
            self.scout.worker.retire()
        return check

    def _is_first(self, feature: Hashable) -> bool:
        self.covered[feature] += 1
        return self.covered[feature] == 1


def _obstacle(prepared: Prepared, eagerly: Check | None) -> Hashable:
    """What keeps a case from giving a right result even without the mode, if anything does."""
    if eagerly and eagerly.verdict.kind:
        return symptom_of(eagerly)
    if rule := prepared.local.meaning.broken:
        return rule, prepared.script.spellings[0].label
    if eagerly and eagerly.outcome.halt:
        return "refused", eagerly.verdict.detail, *prepared.trial.meaning.plan.latitude[:1]
    return None


@lru_cache(maxsize=1)
def _notable(subject: Subject) -> list[str]:
    features = subject.features
    narrow = any(_too_narrow(subject, name) for name in subject.variants.index_dtypes)
    possible = ["an index fits a dtype that a size does not"] * narrow
    return sorted([*features.oddities, *map(": ".join, features.settings.items()), *possible])


def _too_narrow(subject: Subject, index_dtype: str) -> bool:
    most = 2 ** DTYPES[index_dtype].digits
    return any(size >= most for operand in subject.meaning.operands for size in operand.shape)


@cache
def _fails(checker: Checker, case: Case) -> bool:
    kind = checker.check(Trial(Meaning(case.call), case.variant), alone=True).verdict.kind
    checker.worker.retire()
    return kind is not None
