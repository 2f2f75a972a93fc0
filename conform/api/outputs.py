"""The files that results are written to."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from conform import storage
from conform.api.arguments import Place
from conform.errors import ConformError
from conform.report import html, junit, markdown
from conform.results import Results
from conform.storage import documents, files
from conform.storage.folder import PAGE
from conform.version import VERSION


def require_checks(results: Results) -> None:
    if not results.checks and not results.findings:
        names = ", ".join(target.name for target in results.targets)
        raise ConformError(
            f"Nothing ran: {names} cannot run {', '.join(results.ops)}. `conform ops` shows who has what."
        )


def validate_summary_paths(
    summary_paths: Iterable[Place | None], reserved_paths: Iterable[Place | None] = ()
) -> None:
    """Raise ConformError if a JUnit or Markdown file would overwrite another file of conform's."""
    used_paths = {Path(path).resolve() for path in reserved_paths if path is not None}
    for path in (Path(path) for path in summary_paths if path):
        is_regular = path.is_file() or not path.exists()
        if is_regular and (path.resolve() in used_paths or documents.is_conform_document(path)):
            raise ConformError(
                f"{path} is a baseline or another output of conform, and would be overwritten. "
                "Give --junit and --markdown files of their own."
            )
        used_paths.add(path.resolve())


class Outputs(NamedTuple):
    folder: Place | None
    junit: Place | None
    markdown: Place | None

    def validate(self, baseline: Place | None = None) -> None:
        report_paths = [
            Path(self.folder, name) for name in (documents.RESULTS, PAGE) if self.folder is not None
        ]
        validate_summary_paths([self.junit, self.markdown], [baseline, *report_paths])

    def claim(self) -> None:
        if self.folder is not None:
            storage.claim(Path(self.folder))
        for path in filter(None, [self.junit, self.markdown]):
            files.reserve(Path(path))

    def write(self, results: Results) -> None:
        if self.folder is not None:
            storage.save(results, html.render(results), Path(self.folder))
        if self.junit:
            files.write(Path(self.junit), junit.render(results))
        if self.markdown:
            files.write(Path(self.markdown), markdown.render(results))

    def record_failure(self, reason: str) -> None:
        """Keep the files of an earlier run from passing for those of a run that ended without results."""
        failure = Results(conform=VERSION, seed=0, seconds=0, triage_share=0, ops=[], targets=[], findings=[])
        failure.add_gap(f"The run ended without results. {reason}".strip())
        existing = [path if path and Path(path).is_file() else None for path in (self.junit, self.markdown)]
        with suppress(ConformError):
            Outputs(None, *existing).write(failure)

    def invalidate_report(self) -> None:
        """Store in the earlier report that it is outdated, for when results.json alone is copied."""
        if self.folder is not None:
            with suppress(ConformError):
                Outputs(self.folder, None, None).write(storage.load(self.folder))
