"""The entry of a baseline that each finding belongs to."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import count

from conform.baseline.file import Baseline, Entry
from conform.results import Finding, Size, slug
from conform.triage.matching import Profiles, profiles_of, same_cause
from conform.triage.profile import Profile


class Finder:
    """For the findings of one target. A cause that has no entry gets an empty one."""

    def __init__(self, baseline: Baseline, family: str, size: Size) -> None:
        self.baseline, self.family, self.size = baseline, family, size
        self.names = {entry.id for entry in baseline.entries}
        self.entries = {entry.id: entry for entry in baseline.entries if entry.target == family}
        self.holders = {
            (shape.case, shape.symptom): entry
            for entry in reversed(self.entries.values())
            for shape in entry.shapes
        }
        self.met: set[str] = set()

    def placed(self, findings: Sequence[Finding]) -> Iterator[tuple[Finding, Entry]]:
        """Each shape and its entry. Sure matches come first, so that a mere likeness cannot take theirs."""
        unsure = []
        for finding in findings:
            if finding.regression:
                yield from self._place(finding, self._named(finding) or self._new(finding))
            elif entry := self._named(finding) or self._holding(finding):
                yield from self._place(finding, entry)
            else:
                unsure.append(finding)
        for finding in unsure:
            yield from self._place(finding, self._akin(finding) or self._new(finding))

    def _place(self, finding: Finding, entry: Entry) -> Iterator[tuple[Finding, Entry]]:
        for shape in finding.shapes():
            own = self.entries.get(shape.entry, entry)
            self.met.add(own.id)
            self.holders.setdefault((shape.case, shape.symptom), own)
            yield shape, own

    def _named(self, finding: Finding) -> Entry | None:
        names = [name for shape in finding.shapes() for name in (shape.entry, self._id(shape))]
        return next((each for each in map(self.entries.get, names) if each and each.size == self.size), None)

    def _holding(self, finding: Finding) -> Entry | None:
        held = (self.holders.get((shape.case, shape.symptom)) for shape in finding.shapes())
        return next(filter(None, held), None)

    @cached_property
    def _unclaimed(self) -> list[tuple[Entry, Profiles]]:
        return [
            (entry, [Profile(shape.case.call, shape.symptom, shape.predicate) for shape in entry.shapes])
            for entry in self.entries.values()
            if entry.id not in self.met and entry.size == self.size
        ]

    def _akin(self, finding: Finding) -> Entry | None:
        ours = profiles_of(finding)
        free = ((entry, theirs) for entry, theirs in self._unclaimed if entry.id not in self.met)
        return next((entry for entry, theirs in free if same_cause(ours, theirs)), None)

    def _id(self, finding: Finding) -> str:
        """The finding's own, without the version and the interpreter."""
        return slug(f"{self.family}-{finding.id.removeprefix(slug(finding.target) + '-')}")

    def _new(self, finding: Finding) -> Entry:
        names = (self._id(finding) + f"-{number}" * (number > 1) for number in count(1))
        entry = Entry(
            id=next(name for name in names if name not in self.names),
            target=self.family,
            versions=[],
            size=self.size,
            op=finding.op,
            kind=finding.kind,
            trigger=finding.trigger,
            shapes=[],
        )
        self.names.add(entry.id)
        self.entries[entry.id] = entry
        self.baseline.entries.append(entry)
        return entry
