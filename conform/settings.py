"""A project's defaults for the options, from conform.toml or from `[tool.conform]` in pyproject.toml."""

import os
import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

import msgspec

from conform.errors import ConformError, unknown

OWN, SHARED = "conform.toml", "pyproject.toml"
PATHS = ("out", "baseline", "junit", "markdown")
TEXT = Annotated[str, msgspec.Meta(min_length=1)]
KEYS: dict[str, tuple[Any, str]] = {
    "targets": (list[str], 'a list such as ["torch", "paddle==2.6.2"]'),
    "ops": (list[str], 'a list such as ["getitem", "setitem"]'),
    "imports": (list[str], 'a list such as ["torch_npu"]'),
    "seed": (int, "an integer"),
    "time": (float, "a number of seconds"),
    "jobs": (int, "an integer"),
    "size": (Literal["small", "large"], '"small" or "large"'),
    "scheduler": (TEXT, "an address in quotes"),
    **dict.fromkeys(PATHS, (TEXT, "a path in quotes")),
}
"""Each is a keyword of `conform.run`; with its type, and that in words."""


class Settings(NamedTuple):
    path: Path | None
    values: dict[str, Any]


def load_settings(path: str | Path | None = None) -> dict[str, Any]:
    """The settings in a file, or else the project's, as keywords for `run`."""
    return find(path).values


def find(path: str | Path | None = None) -> Settings:
    """Those in the named file, or else the nearest."""
    for candidate in [Path(path)] if path is not None else _candidates():
        if (table := _table(candidate)) is not None:
            return Settings(candidate, {key: _value(candidate, key, value) for key, value in table.items()})
    if path is not None:
        raise ConformError(f"{path} has no [tool.conform] table.")
    return Settings(None, {})


def _candidates() -> Iterator[Path]:
    """Settings name modules and interpreters to run, so none is taken from above the repository."""
    folders = [Path.cwd(), *Path.cwd().parents]
    root = next((place for place, folder in enumerate(folders) if (folder / ".git").exists()), 0)
    for folder in folders[: root + 1]:
        yield from (
            Path(os.path.relpath(folder / name)) for name in (OWN, SHARED) if (folder / name).is_file()
        )


def _table(path: Path) -> dict[str, Any] | None:
    try:
        document = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise ConformError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise ConformError(f"{path} is not in UTF-8, as TOML must be. Save it in that encoding.") from None
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise ConformError(f"{path} is not valid TOML: {error}.") from None
    tools = document.get("tool")
    table = tools.get("conform") if isinstance(tools, dict) else None
    if table is not None and not isinstance(table, dict):
        raise ConformError(f"In {path}, tool.conform must be a table: write [tool.conform] above the keys.")
    if path.name == SHARED:
        return table
    if table is not None and (outside := [key for key in document if key in KEYS]):
        raise ConformError(f"{path} has {outside[0]} outside its [tool.conform] table. Move it in.")
    return document if table is None else table


def _value(path: Path, key: str, value: object) -> object:
    if key not in KEYS:
        raise ConformError(f"{path}: {unknown('setting', key, KEYS)}")
    model, words = KEYS[key]
    try:
        checked = msgspec.convert([value] if model == list[str] and isinstance(value, str) else value, model)
    except msgspec.ValidationError:
        raise ConformError(f"{path}: {key} takes {words}, not {value!r}.") from None
    if key in PATHS:
        return Path(os.path.normpath(path.parent / os.path.expanduser(checked)))
    return [_anchored(spec, path.parent) for spec in checked] if key == "targets" else checked


def _anchored(spec: str, folder: Path) -> str:
    """The paths of an adapter and of an interpreter are relative to the file. A bare `python` is on PATH."""
    name, at, python = spec.partition("@")
    if re.search(r"\.py(==|:|$)", name, re.IGNORECASE):
        name = str(folder / os.path.expanduser(name))
    return name + at + (os.path.join(folder, os.path.expanduser(python)) if os.sep in python else python)
