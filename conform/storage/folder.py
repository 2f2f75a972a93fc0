"""A run's folder: write it without harming anything else there."""

from itertools import count
from pathlib import Path
from tempfile import NamedTemporaryFile, mkdtemp

import msgspec

from conform.errors import ConformError
from conform.results import Results
from conform.storage.documents import OUTDATED_GAP, OUTDATED_MARKER, RESULTS, is_conform_document, load
from conform.storage.files import replace_files

PAGE = "index.html"
PAGE_MARK = b"<title>conform: "


def claim(folder: Path) -> None:
    """Fail now, rather than after the run, if the folder cannot take its files."""
    try:
        if (folder / PAGE).exists() and PAGE_MARK not in (folder / PAGE).read_bytes():
            raise _foreign(folder / PAGE)
        if (folder / RESULTS).exists() and not _earlier(folder):
            raise _foreign(folder / RESULTS)
        (folder / "repro").mkdir(parents=True, exist_ok=True)
        for place in (folder, folder / "repro"):
            NamedTemporaryFile(dir=place).close()
    except OSError as error:
        raise ConformError(f"Cannot write to {folder}: {error.strerror}. Choose another --out.") from None


def _foreign(path: Path) -> ConformError:
    return ConformError(
        f"{path} is not from a run of this conform, and would be lost. Move it, or choose another --out."
    )


def _earlier(folder: Path) -> Results | None:
    try:
        return load(folder)
    except ConformError:
        return None


def _repros(results: Results | None) -> dict[str, str]:
    return {shape.repro: shape.script for shape in results.shapes()} if results else {}


def save(results: Results, page: str, folder: Path) -> None:
    claim(folder)
    earlier, repros = _repros(_earlier(folder)), _repros(results)
    contents = {folder / name: text.encode() for name, text in repros.items()}
    for name, text in repros.items():
        path = folder / name
        if path.exists() and not (_holds(path, text) or (name in earlier and _holds(path, earlier[name]))):
            contents[_find_unused_path(path)] = path.read_bytes()
    # An edited repro is copied before it is replaced.
    contents = dict(reversed(contents.items()))
    replace_files(contents | {folder / PAGE: page.encode(), folder / RESULTS: msgspec.json.encode(results)})
    (folder / OUTDATED_MARKER).unlink(missing_ok=True)
    # A repro of an earlier run goes, unless someone has made it their own by editing it.
    for name in earlier.keys() - repros.keys():
        if _holds(folder / name, earlier[name]):
            (folder / name).unlink()


def _holds(path: Path, text: str) -> bool:
    return path.is_file() and path.read_bytes() == text.encode()


def _find_unused_path(path: Path) -> Path:
    candidates = (path.with_suffix(f".edited{number}.py") for number in count(1))
    return next(candidate for candidate in candidates if not candidate.exists())


def mark_outdated(directory: Path) -> None:
    """Make the results in `directory`, if it has any, load as incomplete until `save` replaces them."""
    if is_conform_document(directory / RESULTS):
        replace_files(
            {directory / OUTDATED_MARKER: f"{OUTDATED_GAP}\nDelete this file to use them anyway.\n".encode()}
        )


def save_rescue_copy(results: Results) -> Path:
    """Write `results` to a new temporary directory, and return its path."""
    try:
        directory = Path(mkdtemp(prefix="conform-results-"))
    except OSError as error:
        raise ConformError(f"Cannot create a temporary directory: {error.strerror}.") from None
    replace_files({directory / RESULTS: msgspec.json.encode(results)})
    return directory
