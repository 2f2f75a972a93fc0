"""Bring a baseline up to date with a run. An entry goes only once a replay has shown that it is fixed."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from conform.baseline.file import Baseline, CheckedOp, Entry, Shape
from conform.baseline.finder import Finder
from conform.records import update_pass_record
from conform.results import (
    Finding,
    PassRecord,
    Results,
    TargetResult,
)
from conform.targets.releases import release


class Update(NamedTuple):
    """What became of the entries."""

    entries: list[Entry]
    added: list[Entry]
    removed: list[Entry]
    unmet: list[Entry]
    """Kept, though a run that searched their ops did not find them."""
    gaps: list[str]
    """What the runs left undone."""


def update(baseline: Baseline, runs: Sequence[Results], prune: bool) -> Update:
    """Changes the baseline in place. With `prune`, the runs' targets keep only the versions that ran."""
    before = {entry.id: entry for entry in baseline.entries}
    met: set[str] = set()
    sought: set[str] = set()
    ran: dict[str, set[str]] = defaultdict(set)
    for results in runs:
        builds: dict[tuple[str, str], list[TargetResult]] = defaultdict(list)
        for target in results.targets:
            builds[target.family, target.version].append(target)
        # Before any is recorded, so that the versions of one run do not inherit from each other.
        records = [_Record(baseline, results, targets) for targets in builds.values()]
        records.sort(key=lambda record: release(record.version))
        for record in records:
            record.apply()
            met |= record.met
            sought |= record.sought
            ran[record.family].add(record.version)
    _tidy(baseline, ran if prune else {})
    after = {entry.id: entry for entry in baseline.entries}
    return Update(
        baseline.entries,
        [entry for name, entry in after.items() if name not in before],
        [entry for name, entry in before.items() if name not in after],
        [entry for name, entry in after.items() if name in sought and name not in met],
        [gap for results in runs for gap in results.gaps],
    )


class _Record:
    """What one run says of one version of one target."""

    def __init__(self, baseline: Baseline, results: Results, targets: list[TargetResult]) -> None:
        self.baseline, self.size = baseline, results.size
        self.family, self.version = targets[0].family, targets[0].version
        names = {target.name for target in targets}
        self.targets = targets
        # Lost support needs no entry: its cases leave the record of what passed.
        self.findings = [
            each for each in results.findings if each.target in names and each.regression != "support"
        ]
        if results.size == "small":
            self.findings += [
                each.convert_to_finding() for each in results.unconfirmed if each.target in names
            ]
        self.fixed = set.intersection(
            *({each.entry for each in results.fixed if each.target == name} for name in names)
        )
        self.searched = {(results.size, op) for target in targets for op in target.ops if target.tried(op)}
        recorded = baseline.stand_in(self.family, self.version)
        self.applied = [
            (e, shape) for e in self._entries() for shape in e.shapes if recorded in shape.versions
        ]
        self.pass_records = baseline.get_pass_records(self.family, self.version)
        self.met: set[str] = set()
        self.sought: set[str] = set()

    def _entries(self) -> list[Entry]:
        return [entry for entry in self.baseline.entries if entry.target == self.family]

    def apply(self) -> None:
        finder = Finder(self.baseline, self.family, self.size)
        for found, entry in finder.placed(self.findings):
            self._add(found, entry)
        self.met = finder.met
        for entry, shape in self.applied:
            self._settle(entry, shape)
        self._update_pass_records()
        others = [each for each in self.baseline.versions.get(self.family, ()) if each != self.version]
        self.baseline.versions[self.family] = [*others, self.version]

    def _settle(self, entry: Entry, shape: Shape) -> None:
        """Keep `shape` for this version, unless a replay has shown that its entry is fixed."""
        if entry.id in self.fixed and entry.id not in self.met:
            shape.versions = [version for version in shape.versions if version != self.version]
            return
        shape.versions.append(self.version)
        if (entry.size, shape.case.call.op) in self.searched:
            self.sought.add(entry.id)

    def _update_pass_records(self) -> None:
        records = self.pass_records
        for op, tally in (item for target in self.targets for item in target.ops.items()):
            if tally.record:
                records[op] = update_pass_record(records.get(op, PassRecord()), tally.record)
        for checked in self.baseline.checked:
            if checked.target == self.family:
                checked.versions = [version for version in checked.versions if version != self.version]
                if records.get(checked.op) == checked.passed:
                    checked.versions.append(self.version)
                    del records[checked.op]
        self.baseline.checked += [
            CheckedOp(target=self.family, op=op, versions=[self.version], passed=record)
            for op, record in records.items()
            if record != PassRecord()
        ]

    def _add(self, found: Finding, entry: Entry) -> None:
        for shape in entry.shapes:
            if (shape.case.call.op, shape.symptom) == (found.op, found.symptom):
                same = shape.case == found.case, shape.predicate == found.predicate
                # A stored case stands for another version only if it is the one that failed there.
                if all(same) or (any(same) and self.version in shape.versions):
                    shape.versions.append(self.version)
                    shape.margins += [each for each in found.margins if each not in shape.margins]
                    return
        entry.shapes.append(
            Shape(
                call=found.call,
                versions=[self.version],
                symptom=found.symptom,
                predicate=found.predicate,
                case=found.case,
                margins=list(found.margins),
            )
        )


def _tidy(baseline: Baseline, only: dict[str, set[str]]) -> None:
    """Keep only the versions in `only` for its targets, drop what then has no version, and sort."""
    baseline.versions = {
        target: [version for version in versions if version in only.get(target, versions)]
        for target, versions in sorted(baseline.versions.items())
    }

    def filter_versions(target: str, versions: list[str]) -> list[str]:
        return [version for version in baseline.versions[target] if version in versions]

    for entry in baseline.entries:
        for shape in entry.shapes:
            shape.versions = filter_versions(entry.target, shape.versions)
        entry.shapes = [shape for shape in entry.shapes if shape.versions]
        entry.versions = filter_versions(
            entry.target, [each for shape in entry.shapes for each in shape.versions]
        )
    for checked in baseline.checked:
        checked.versions = filter_versions(checked.target, checked.versions)
    baseline.entries = sorted(
        (entry for entry in baseline.entries if entry.shapes),
        key=lambda each: (each.target, each.op, each.id),
    )
    baseline.checked = sorted(
        (each for each in baseline.checked if each.versions), key=lambda each: (each.target, each.op)
    )
