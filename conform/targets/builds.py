"""Identify a build of a framework, since two different builds can report one version."""

import hashlib
from collections.abc import Iterator, Sequence
from pathlib import Path

CODE_SUFFIXES = {".py", ".so", ".dylib"}
MAX_HASHED_BYTES = 2**20
"""Per file. The start of a shared library holds its build id."""


def compute_build_id(paths: Sequence[str]) -> str:
    """Return a digest of the code in the modules and packages at `paths`, wherever they are installed."""
    digest = hashlib.sha256()
    for root in map(Path, paths):
        for path in sorted(_find_code_files(root)):
            with path.open("rb") as file:
                digest.update(
                    f"{path.relative_to(root.parent)} {path.stat().st_size}".encode(errors="replace")
                )
                digest.update(file.read(MAX_HASHED_BYTES))
    return digest.hexdigest()[:12]


def _find_code_files(root: Path) -> Iterator[Path]:
    paths = root.rglob("*") if root.is_dir() else [root]
    return (path for path in paths if path.suffix in CODE_SUFFIXES and path.is_file())
