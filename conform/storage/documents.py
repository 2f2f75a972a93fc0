"""Read conform's JSON files, and say what is wrong with one that cannot be read."""

import json
import re
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from conform.case import Case
from conform.errors import ConformError
from conform.results import FORMAT, Results

RESULTS = "results.json"
OUTDATED_MARKER = "outdated.txt"
"""Lies beside results.json from the start of a later run until that run has replaced it."""
OUTDATED_GAP = "A later run into the same directory did not finish, so these results are outdated."
_DOCUMENT_START = re.compile(rb'\W*\{\s*"(format|entries|versions|checked|baseline|conform)"\s*:')
MOST_BYTES = 500_000_000
REPRO = re.compile(r"repro/\w[\w.-]*\.py", re.ASCII)


def _build_object(path: Path, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(fields := dict(pairs)) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        owner = f" with the id {fields['id']!r}" if isinstance(fields.get("id"), str) else ""
        raise ConformError(
            f"{path} has the key {key!r} twice in one object{owner}, as after a bad merge. Keep one of them."
        )
    return fields


def is_conform_document(path: Path) -> bool:
    """Return whether `path` holds results or a baseline, even a damaged one."""
    with suppress(OSError), path.open("rb") as file:
        # Without the zero bytes, the start of a file in UTF-16 reads as ASCII too.
        return bool(_DOCUMENT_START.match(file.read(200).replace(b"\0", b"")))
    return False


def _document(path: Path, fix: str) -> Any:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise ConformError(f"{path} is larger than the limit of {MOST_BYTES // 10**6} MB. {fix}")
        return json.loads(path.read_bytes(), object_pairs_hook=partial(_build_object, path))
    except OSError as error:
        raise ConformError(f"Cannot read {path}: {error.strerror}. {fix}") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise ConformError(f"Line {line} of {path} is not in UTF-8. Save it in that encoding.") from None
    except (ValueError, RecursionError) as error:
        raise ConformError(f"{path} is not whole JSON: {error}. {fix}") from None


def _converted[Content](document: Any, model: type[Content], path: Path, what: str, fix: str) -> Content:
    try:
        return msgspec.convert(document, model)
    except (msgspec.ValidationError, RecursionError) as error:
        raise ConformError(f"{path} does not hold {what}: {error}. {fix}") from None


def read[Content](path: Path, model: type[Content], newest: int, what: str, fix: str) -> Content:
    """A file that states its format."""
    document = _document(path, fix)
    version = document.get("format") if isinstance(document, dict) else None
    if isinstance(version, int) and version > newest:
        raise ConformError(
            f"{path} has format {version}, and this conform reads up to {newest}. Upgrade conform."
        )
    return _converted(document, model, path, what, fix)


def results_file(path: str | Path) -> Path:
    return Path(path, RESULTS) if Path(path).is_dir() else Path(path)


def load(path: str | Path) -> Results:
    """The results in a run's folder, or in its results.json."""
    path = results_file(path)
    what, fix = "the results of a conform run", "Name the folder that `conform run` wrote, or run it again."
    results = read(path, Results, FORMAT, what, fix)
    for finding in (*results.findings, *(results.shard.haul.findings if results.shard else ())):
        for shape in finding.shapes():
            # A merged report writes each script to the path that the file gives.
            if not REPRO.fullmatch(shape.repro):
                raise ConformError(f"{path} has a repro outside its repro folder, {shape.repro!r}. {fix}")
    if path.name == RESULTS and path.with_name(OUTDATED_MARKER).exists():
        results.add_gap(OUTDATED_GAP)
    return results


def load_case(path: Path) -> Case:
    """A saved case: a finding from results.json, or just its `case`."""
    fix = f"Save one finding of a {RESULTS}, or just its `case`, or replay the finding by its id."
    document = _document(path, fix)
    case = document.get("case", document) if isinstance(document, dict) else document
    return _converted(case, Case, path, "a case", fix)
