"""Write a file so that a reader finds the old content or the new, whenever the writer is stopped."""

import os
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile

from conform.errors import ConformError


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ConformError(f"Cannot write {path}: {error.strerror}.") from None


def reserve(path: Path) -> None:
    """Fail now, rather than after the work, if the file cannot be written."""
    if path.is_dir():
        raise ConformError(f"{path} is a folder. Name a file.")
    if path.is_file() or not path.exists():
        with _writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=path.parent).close()


def write(path: Path, text: str) -> None:
    """To a file that the user named, which may be a link, a pipe or a device."""
    reserve(path)
    if path.is_file() or not path.exists():
        replace_files({path.resolve(): text.encode()})
    else:
        with _writing(path):
            path.write_bytes(text.encode())


def replace_files(contents: Mapping[Path, bytes]) -> None:
    """Replace all the files, or none of them if one cannot be written."""
    staged_paths = {path: path.with_name(f".{path.name}.{os.getpid()}") for path in contents}
    try:
        for path, staged_path in staged_paths.items():
            with _writing(path):
                staged_path.write_bytes(contents[path])
                if path.is_file():
                    shutil.copymode(path, staged_path)
        for path, staged_path in staged_paths.items():
            with _writing(path):
                staged_path.replace(path)
    finally:
        for staged_path in staged_paths.values():
            with suppress(OSError):
                staged_path.unlink()
