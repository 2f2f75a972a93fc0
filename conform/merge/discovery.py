"""Find the saved runs that a path on the command line stands for."""

from pathlib import Path
from typing import NamedTuple

from conform import storage
from conform.errors import ConformError
from conform.merge.runs import Run
from conform.storage.documents import RESULTS


class Discovery(NamedTuple):
    runs: list[Run]
    empty_directories: list[Path]
    """The job directories that hold no results."""


def discover_runs(path: Path, output_directory: Path | None = None) -> Discovery:
    """Return the run at `path`, or else the runs of its subdirectories, each of which is one job.

    An earlier merge in `path` or in `output_directory` is derived from those jobs, and is left out.
    """
    output_file = output_directory and (output_directory / RESULTS).resolve()
    files_by_job = {job: sorted(job.rglob(RESULTS)) for job in _list_job_directories(path)}
    runs = [_read_run(file.parent) for files in files_by_job.values() for file in files]
    runs = [
        run for run in runs if not (run.results.merged and Path(run.place, RESULTS).resolve() == output_file)
    ]
    empty_directories = [
        job for job, files in files_by_job.items() if not files and (job / RESULTS).resolve() != output_file
    ]
    own_run = _read_run(path) if not runs or (path / RESULTS).exists() else None
    if own_run and not runs:
        is_outdated_merge = own_run.results.merged and (path / RESULTS).resolve() == output_file
        return Discovery([own_run], empty_directories if is_outdated_merge else [])
    if own_run and not own_run.results.merged:
        raise ConformError(
            f"{path} holds a run, and so does {runs[0].place} inside it. "
            f"Name {path / RESULTS} for the first, or name the subdirectories."
        )
    return Discovery(runs, empty_directories)


def _list_job_directories(path: Path) -> list[Path]:
    children = sorted(path.glob("[!.]*/"))
    # A report has a directory of repros beside its results.
    return [child for child in children if child.name != "repro"]


def _read_run(path: Path) -> Run:
    results = storage.load(path)
    named = {each.target for each in results.findings} | {each.target for each in results.unconfirmed}
    if unknown_targets := named - {target.name for target in results.targets}:
        raise ConformError(f"{path} has a failure on {min(unknown_targets)!r}, a target that it did not run.")
    return Run(str(path), results)
