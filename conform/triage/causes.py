"""Sort one op's failures on one target into causes."""

from collections.abc import Callable

from msgspec.structs import replace

from conform.checker import Checker
from conform.results import Finding, Listed, Margin, Symptom, Trigger
from conform.triage.features import Features
from conform.triage.findings import CONFIRM_SECONDS, proven
from conform.triage.likeness import compatible, likest
from conform.triage.profile import Profile, crux_of
from conform.triage.shrink import Shrinker
from conform.triage.specimen import Specimen, symptom_of
from conform.triage.triggers import Survey, matches, survey
from conform.triage.words import in_words
from conform.trial import Trial

MOST_SHAPES = 6
"""Past this many, further shapes of one cause are written up only if they are of a new kind."""


class Region:
    """Cases that a finding explains, when they fail in this way. `shape` is the nearest that has a repro."""

    def __init__(self, finding: Finding, shape: Finding | None, symptom: Symptom, trigger: Trigger) -> None:
        self.finding, self.shape, self.symptom, self.trigger = finding, shape, symptom, trigger
        self.deaths = self.survivals = 0
        self.hangs = finding.kind == "hang"

    def explains(self, failure: Specimen) -> bool:
        return self.symptom == failure.symptom and matches(self.trigger, failure.features)

    def widened(self, features: Features) -> Margin:
        """A failure shrank into this region, so whatever it does not share with it was not needed."""
        trigger = self.trigger
        settings = {
            name: tuple(dict.fromkeys([*values, features.settings.get(name, "")]))
            for name, values in trigger.settings.items()
        }
        hints = tuple(hint for hint in trigger.hints if hint in features.hints)
        return Margin(self.symptom, replace(trigger, hints=hints, settings=settings))


class Causes:
    """`inherited` gives the finding of another op that is behind a smallest case, if one is.

    With `known`, the failures are regressions: they never join a cause in `known`, nor shrink into one.
    """

    def __init__(
        self, checker: Checker, inherited: Callable[[Specimen], Finding | None], known: Causes | None = None
    ) -> None:
        self.checker, self.inherited, self.known = checker, inherited, known
        self.findings: list[Finding] = []
        self.regions: list[Region] = []
        self.shapes: list[tuple[Profile, Finding]] = []
        """Each smallest case that was filed, and under what."""

    def explaining(self, failure: Specimen) -> Region | None:
        return next((region for region in self.regions if region.explains(failure)), None)

    def _is_known(self, failure: Specimen) -> bool:
        region = self.known and self.known.explaining(failure)
        return bool(region and region.finding.entry)

    def place(self, failure: Specimen) -> Finding | None:
        """The finding for a failure, old or new; None if the failure does not recur alone."""
        # A graph mode is slow, and most of what fails in it fails in the same way without it.
        if (eager := self.checker.eager) and (twin := _again(eager, failure)):
            shrinker = Shrinker(eager, twin, self._is_known)
            if (region := self._region(shrinker)) is not None:
                return self._include(failure, region)
        for careful in (False, True):
            shrinker = Shrinker(self.checker, failure, self._is_known, careful)
            if (region := self._region(shrinker)) is not None:
                return self._include(failure, region)
            if careful or shrinker.best is failure or not _again(self.checker, failure, alone=True):
                break
        return None

    def adopt(self, specimen: Specimen, listed: Listed) -> None:
        """Take a listed case that still fails for a smallest case, with the trigger that is listed."""
        owner = next((each for each in self.findings if each.entry == listed.entry), None)
        trigger = listed.predicate
        surveyed = Survey(trigger, {name: list(values) for name, values in trigger.settings.items()})
        if region := self._file(specimen, surveyed, owner, shown=True):
            region.finding.entry = listed.entry
            for margin in listed.margins:
                self._extend(region.finding, region.shape, margin)

    def _extend(self, finding: Finding, shape: Finding | None, margin: Margin) -> None:
        """The shape keeps the margin for a baseline: triage in another order might not find it again."""
        self.regions.append(Region(finding, shape, margin.symptom, margin.predicate))
        if shape and margin not in shape.margins:
            shape.margins.append(margin)

    def _region(self, shrinker: Shrinker) -> Region | None:
        return self.explaining(shrinker.shrink(self.explaining)) or self._settle(shrinker)

    def _include(self, failure: Specimen, region: Region) -> Finding:
        if not region.explains(failure):
            self._extend(region.finding, region.shape, region.widened(failure.features))
        for each in self.regions:
            each.hangs |= failure.check.verdict.kind == "hang" and each.explains(failure)
        return region.finding

    def _settle(self, shrinker: Shrinker) -> Region | None:
        """File a smallest case that no region has: as a shape of a known cause, or as a new one."""
        smallest = shrinker.best if shrinker.checker is self.checker else _again(self.checker, shrinker.best)
        if smallest is None:
            return None
        surveyed = survey(shrinker)
        profile = Profile(smallest.trial.case.call, smallest.symptom, surveyed.trigger)
        # Likeness does not carry from shape to shape, or a chain of them would join unrelated defects.
        near = [
            (other, owner)
            for other, owner in self.shapes
            if other.trigger is owner.predicate or other.symptom == profile.symptom
        ]
        owner = self.inherited(smallest) or likest(profile, near) or self._underlying(shrinker)
        return self._file(smallest, surveyed, owner, owner is None or _worth_showing(owner, profile.symptom))

    def _file(
        self, smallest: Specimen, surveyed: Survey, owner: Finding | None, shown: bool
    ) -> Region | None:
        symptom, trigger = smallest.symptom, surveyed.trigger
        foreign = owner is not None and owner not in self.findings
        shape = proven(self.checker, smallest, trigger, in_words(surveyed)) if shown and not foreign else None
        if shape and self.known:
            shape.mark_as_regression()
        if owner is None:
            if shape is None:
                return None
            self.findings.append(owner := shape)
        elif shape and shape.id in [each.id for each in owner.shapes()]:
            shape = None
        elif shape:
            owner.also.append(shape)
        self.shapes.append((Profile(smallest.trial.case.call, symptom, trigger), owner))
        if shape:
            self.regions.append(Region(owner, shape, symptom, trigger))
        else:
            self._extend(owner, None if foreign else owner, Margin(symptom, trigger))
        return self.regions[-1]

    def _underlying(self, shrinker: Shrinker) -> Finding | None:
        """One defect can show in several ways. If a still simpler case fails in another, that is the cause.

        It has to keep some oddity of this case, and its crux: a defect of the plainest call is near every
        other.
        """
        start = shrinker.best
        oddities = start.features.oddities

        def may_be_behind(found: Specimen) -> bool:
            kept = found.features.oddities
            # A refusal stops a call early, so a wrong result that needs more is in code beyond it.
            refused = found.symptom.kind == "rejects-valid" != start.symptom.kind
            near = kept == oddities if refused else crux_of(kept) == crux_of(oddities)
            return near and bool(kept) and compatible(found.symptom, start.symptom)

        simplest = shrinker.shrink(lambda found: found is not start and self.explaining(found), may_be_behind)
        if simplest is start:
            return None
        found = simplest if shrinker.checker is self.checker else _again(self.checker, simplest)
        return self.place(found) if found else None


def _again(checker: Checker, specimen: Specimen, alone: bool = False) -> Specimen | None:
    """The same case on a checker, if it fails there in the same way."""
    trial = Trial(specimen.subject.meaning, specimen.trial.variant)
    check = checker.check(trial, CONFIRM_SECONDS, alone)
    if check.verdict.kind is None or symptom_of(check) != specimen.symptom:
        return None
    return Specimen.of(specimen.subject, trial, check)


def _worth_showing(finding: Finding, symptom: Symptom) -> bool:
    return len(finding.also) < MOST_SHAPES or all(each.kind != symptom.kind for each in finding.shapes())
