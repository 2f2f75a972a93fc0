"""What a baseline means for one run."""

import hashlib
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

import msgspec

from conform.baseline.file import Baseline, Entry, Shape
from conform.errors import ConformError
from conform.question.vetting import trial_of, vet_large
from conform.redaction import escape_surrogates
from conform.results import Fixed, Haul, Listed, PassRecord, Replayed, Size, family_of
from conform.strategies.chains import MADE_OF

Versions = Mapping[str, str]
"""By the name of each target of the run."""


class Gate:
    def __init__(self, baseline: Baseline, path: str | Path, size: Size = "small") -> None:
        self.baseline, self.path, self.size = baseline, path, size

    def _applying(self, versions: Versions) -> Iterator[tuple[str, Entry, list[Shape]]]:
        for target, version in versions.items():
            family = family_of(target)
            recorded = self.baseline.stand_in(family, version)
            for entry in self.baseline.entries:
                if (entry.target, entry.size) == (family, self.size) and (
                    shapes := entry.shapes_in(recorded)
                ):
                    yield target, entry, shapes

    def listed(self, versions: Versions, ops: Collection[str] | None = None) -> list[Listed]:
        found = [
            Listed(entry.id, target, shape.symptom, shape.predicate, shape.case, shape.margins)
            for target, entry, shapes in self._applying(versions)
            for shape in shapes
            if ops is None or shape.case.call.op in ops
        ]
        for each in found:
            try:
                if self.size == "large":
                    vet_large(each)
                else:
                    trial_of(each.case)
            except ConformError as error:
                raise ConformError(
                    f"{self.path} has a case that cannot run, in {each.entry}. {error}"
                ) from None
        return found

    def get_pass_records(self, versions: Versions) -> dict[str, dict[str, PassRecord]]:
        """Return what passed in the baseline, by op and then by target."""
        records: dict[str, dict[str, PassRecord]] = {}
        for target, version in versions.items() if self.size == "small" else ():
            for op, record in self.baseline.get_pass_records(family_of(target), version).items():
                records.setdefault(op, {})[target] = record
        return records

    def parts_needed(self, targets: Collection[str], ops: Sequence[str]) -> list[str]:
        """The further ops whose known defects show in these, and would pass for new ones without them."""
        own = {(family_of(target), self.size) for target in targets}
        entries = [entry for entry in self.baseline.entries if (entry.target, entry.size) in own]
        flawed = {shape.case.call.op for entry in entries for shape in entry.shapes}
        return sorted(flawed & {part for op in ops for part in MADE_OF.get(op, ())} - set(ops))

    def remarks(self, versions: Versions) -> Iterator[str]:
        """Where the baseline was not made for what is being run."""
        for target, version in versions.items():
            family = family_of(target)
            if (recorded := self.baseline.stand_in(family, version)) != version:
                yield f"{self.path} does not record {family} {version}, so its entries for {recorded} apply."
            if family not in self.baseline.versions:
                yield f"{self.path} does not record {family}, so each defect there is new."
            elif self.size == "small" and not self.get_pass_records({target: version}):
                yield (
                    f"{self.path} does not record what passed on {family}, so the gate cannot notice lost "
                    "support. Update it with `conform baseline`."
                )

    def digest(self, versions: Versions) -> str:
        applying = sorted(
            msgspec.json.encode((target, entry.id, shapes))
            for target, entry, shapes in self._applying(versions)
        )
        applying.append(msgspec.json.encode(self.get_pass_records(versions), order="sorted"))
        return hashlib.sha256(b"".join(applying)).hexdigest()[:8]

    def annotate(self, haul: Haul, passing: Sequence[Listed], versions: Versions) -> None:
        """Give known findings their notes, and count the shapes of each entry that now pass."""
        entries = {entry.id: entry for entry in self.baseline.entries}
        for shape in (shape for finding in haul.findings for shape in finding.shapes() if shape.entry):
            entry = entries[shape.entry]
            shape.note, shape.link = escape_surrogates(entry.note), escape_surrogates(entry.link)
        passed = Counter((each.target, each.entry) for each in passing)
        haul.replayed = [
            Replayed(
                Fixed(entry.id, target, entry.op, entry.kind, escape_surrogates(entry.trigger)),
                len(shapes),
                count,
            )
            for target, entry, shapes in self._applying(versions)
            if (count := passed[target, entry.id])
        ]
