"""The contents of a baseline, and its text."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from conform.case import Case
from conform.case_hashes import decompress_text
from conform.errors import ConformError
from conform.redaction import escape_surrogates
from conform.results import Kind, Margin, PassRecord, Size, Symptom, Trigger
from conform.storage import documents
from conform.targets.releases import UNNUMBERED, release

FORMAT = 2


# An unknown field is refused, since an update would drop it.
class Versioned(Struct, kw_only=True, forbid_unknown_fields=True):
    """Applies to some versions. `load` lists them all in `versions`; a file may list the exceptions."""

    versions: list[str] = []
    absent_from: list[str] = []


class Shape(Versioned, kw_only=True):
    """One way in which a cause shows."""

    call: str
    symptom: Symptom
    predicate: Trigger
    case: Case
    margins: list[Margin] = []


class Entry(Versioned, kw_only=True):
    id: str
    target: str
    """The framework, with its device and mode."""
    size: Size = "small"
    op: str
    kind: Kind
    trigger: str
    note: str = ""
    link: str = ""
    shapes: Annotated[list[Shape], Meta(min_length=1)]

    def shapes_in(self, version: str) -> list[Shape]:
        return [shape for shape in self.shapes if version in shape.versions]


class CheckedOp(Versioned, kw_only=True):
    """What passed in one op. Versions with equal records share one."""

    target: str
    op: str
    passed: PassRecord


class Baseline(Struct, kw_only=True, forbid_unknown_fields=True):
    format: int = FORMAT
    versions: dict[str, list[str]]
    """By target, each version that was recorded, even one with no defect. The last one was recorded last."""
    entries: list[Entry]
    checked: list[CheckedOp] = []

    def get_pass_records(self, target: str, version: str) -> dict[str, PassRecord]:
        """Return what passed, by op, in the recorded version that applies to `version`."""
        recorded = self.stand_in(target, version)
        return {
            each.op: each.passed
            for each in self.checked
            if each.target == target and recorded in each.versions
        }

    def stand_in(self, target: str, version: str) -> str:
        """Return the recorded version whose entries apply to `version`."""
        recorded = self.versions.get(target, [])
        if version in recorded or not recorded:
            return version
        # The sort is stable, so builds of one release stay in the order in which they were recorded.
        ordered = sorted((each for each in recorded if release(each) != UNNUMBERED), key=release)
        if release(version) == UNNUMBERED or not ordered:
            return recorded[-1]
        return next((each for each in reversed(ordered) if release(each) <= release(version)), ordered[0])


def load(path: Path) -> Baseline:
    fix = "`conform baseline` writes one from a run."
    baseline = documents.read(path, Baseline, FORMAT, "a baseline", fix)
    for name, count in Counter(entry.id for entry in baseline.entries).items():
        if count > 1 or not name:
            raise ConformError(f"{path} has {count} entries with the id {name!r}. Give each its own.")
    items: list[Entry | CheckedOp] = [*baseline.entries, *baseline.checked]
    for item in items:
        recorded = baseline.versions.setdefault(item.target, [])
        recorded[:0] = [version for version in item.versions if version not in recorded]
    for item in items:
        if not baseline.versions[item.target]:
            raise ConformError(
                f"{path} has records for {item.target}, and no version of it under `versions`."
            )
        _expand_versions(item, baseline.versions[item.target])
    for checked in baseline.checked:
        try:
            for text in (checked.passed.accepted, checked.passed.rejected):
                decompress_text(text)
        except ConformError as error:
            raise ConformError(
                f"{path}, under `checked`, {checked.op} on {checked.target}: {error}"
            ) from None
    for entry in baseline.entries:
        for shape in entry.shapes:
            _expand_versions(shape, entry.versions)
    # A file of format 1 is a file of format 2 that lists every version and has nothing under `checked`.
    baseline.format = FORMAT
    return baseline


def _expand_versions(item: Versioned, all_versions: Sequence[str]) -> None:
    included = set(item.versions or all_versions) - set(item.absent_from)
    item.versions, item.absent_from = [version for version in all_versions if version in included], []


def _get_stored_fields(item: Versioned, all_versions: Sequence[str]) -> dict[str, Any]:
    """Return the fields to write, in a form that stays the same when a version like the last is added."""
    fields: dict[str, Any] = msgspec.to_builtins(item)
    if all_versions[-1] in item.versions:
        fields["versions"] = []
        fields["absent_from"] = [version for version in all_versions if version not in item.versions]
    defaults = {"versions": [], "absent_from": [], "margins": [], "size": "small"}
    leading = {name: fields[name] for name in ("id", "target", "op", "call") if name in fields}
    return leading | {name: value for name, value in fields.items() if (name, value) not in defaults.items()}


def _format_block(items: Sequence[str], indent: str, brackets: str) -> str:
    inside = ",".join(f"\n{indent}  {item}" for item in items)
    return brackets[0] + (f"{inside}\n{indent}" if items else "") + brackets[1]


def _format_object(fields: dict[str, str], indent: str) -> str:
    return _format_block([f"{_dump(name)}: {text}" for name, text in fields.items()], indent, "{}")


def _dump(value: object, is_compact: bool = False) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":") if is_compact else None)


def _format_entry(entry: Entry, all_versions: Sequence[str]) -> str:
    fields = _get_stored_fields(msgspec.structs.replace(entry, shapes=[]), all_versions)
    shapes = [_dump(_get_stored_fields(shape, entry.versions), is_compact=True) for shape in entry.shapes]
    texts = {name: _dump(value) for name, value in fields.items()}
    return _format_object(texts | {"shapes": _format_block(shapes, " " * 6, "[]")}, " " * 4)


def format_baseline(baseline: Baseline) -> str:
    """Return JSON with a line for each field that people read or edit, and one for each shape and op."""
    versions = baseline.versions
    entries = [_format_entry(entry, versions[entry.target]) for entry in baseline.entries]
    checked = [_dump(_get_stored_fields(op, versions[op.target]), is_compact=True) for op in baseline.checked]
    fields = {
        "format": _dump(baseline.format),
        "versions": _format_object({target: _dump(each) for target, each in versions.items()}, "  "),
        "entries": _format_block(entries, "  ", "[]"),
        "checked": _format_block(checked, "  ", "[]"),
    }
    # Inside a JSON string, the escape of a lone surrogate reads back as that surrogate.
    return escape_surrogates(_format_object(fields, "") + "\n")
