"""Work with runs that are over."""

from collections.abc import Iterable
from copy import deepcopy
from pathlib import Path

from conform import merge
from conform.api.arguments import DEFAULT_BASELINE, DEFAULT_OUT, Place
from conform.api.outputs import Outputs, require_checks
from conform.baseline import file
from conform.baseline.update import Update, update
from conform.errors import ConformError
from conform.results import Results
from conform.storage import documents, files

Runs = Place | Results | Iterable[Place | Results]


def read_runs(runs: Runs, output_directory: Place | None = None) -> list[merge.Run]:
    """Load `runs`. A job directory without results becomes a gap of the first run beside it."""
    found: list[merge.Run] = []
    for number, run in enumerate([runs] if isinstance(runs, str | Path | Results) else runs, 1):
        if isinstance(run, Results):
            found.append(merge.Run(f"run {number}", deepcopy(run)))
            continue
        discovered, empty_directories = merge.discover_runs(
            Path(run), None if output_directory is None else Path(output_directory)
        )
        for directory in empty_directories:
            discovered[0].results.add_gap(f"The job directory {directory} has no {documents.RESULTS}.")
        found += discovered
    if not found:
        raise ConformError("Name at least one folder that `conform run` wrote.")
    return found


def merge_runs(
    runs: Runs,
    *,
    out: Place | None = DEFAULT_OUT,
    junit: Place | None = None,
    markdown: Place | None = None,
) -> Results:
    """One report from shards and from the jobs of a matrix. If a shard is missing, it is not `complete`."""
    outputs = Outputs(out, junit, markdown)
    outputs.validate()
    try:
        results = _merge_runs(runs, out)
    except ConformError as error:
        outputs.record_failure(str(error))
        raise
    outputs.claim()
    outputs.write(results)
    return results


def _merge_runs(runs: Runs, out: Place | None) -> Results:
    parts = read_runs(runs, out)
    sources = {documents.results_file(part.place).resolve() for part in parts}
    if (
        out is not None
        and documents.results_file(out).resolve() in sources
        and (parts[1:] or parts[0].results.shard)
    ):
        raise ConformError(f"{out} holds one of the runs, which would be lost. Choose another --out.")
    results = merge.side_by_side(merge.whole_runs(parts))
    if results.complete:
        require_checks(results)
    # A run that is only rendered again in its own directory is still a source.
    results.merged = results.merged or out is None or documents.results_file(out).resolve() not in sources
    return results


def write_baseline(
    runs: Runs = DEFAULT_OUT, path: Place = DEFAULT_BASELINE, *, prune: bool = False
) -> Update:
    """Make a baseline of what the runs found, or bring the one at `path` up to date, keeping its notes.

    With `prune`, the targets of the runs keep only the versions that ran.
    """
    baseline = file.load(Path(path)) if Path(path).exists() else file.Baseline(versions={}, entries=[])
    changes = update(baseline, [run.results for run in merge.whole_runs(read_runs(runs))], prune)
    files.write(Path(path), file.format_baseline(baseline))
    return changes
