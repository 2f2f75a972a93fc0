"""Find the interpreter that has a target's framework, building a cached environment if none has."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout
from platformdirs import user_cache_path

from conform.errors import ConformError
from conform.targets.index_config import load_index_config, redact_urls
from conform.targets.installer import Installer, PythonUnavailableError, UvError
from conform.targets.spec import Target, installed_version, python_at, same_release

MANIFEST_NAME = "conform-manifest.json"
DIGEST_LENGTH = 8
INTERPRETER_TIMEOUT_SECONDS = 60


class Manifest(msgspec.Struct):
    """The state of an environment at the end of its build."""

    interpreter_tag: str
    files: list[str]


def get_cache_directory() -> Path:
    return Path(os.environ.get("CONFORM_CACHE") or user_cache_path("conform")).absolute() / "environments"


def list_environment_directories() -> list[Path]:
    return sorted(get_cache_directory().glob("*-" + "[0-9a-f]" * DIGEST_LENGTH))


def get_environment_directory(target: Target) -> Path:
    """Return the cache path for `target` under the current index configuration. It need not exist."""
    recipe = target.adapter.recipe(target.version)
    distribution = target.adapter.distributions[0]
    key = repr((recipe.python, recipe.packages, load_index_config(distribution).get_cache_key()))
    digest = hashlib.sha256(key.encode()).hexdigest()[:DIGEST_LENGTH]
    name = "-".join(filter(None, [distribution, target.version, digest]))
    return get_cache_directory() / re.sub(r"[^\w.+-]", "_", name)


def is_environment_intact(directory: Path) -> bool:
    """Return whether every installed file exists and the interpreter starts with its original version."""
    try:
        manifest = msgspec.json.decode((directory / MANIFEST_NAME).read_bytes(), type=Manifest)
        has_all_files = all(os.path.exists(f"{directory}/{path}") for path in manifest.files)
        return has_all_files and _query_interpreter_tag(directory) == manifest.interpreter_tag
    except OSError, msgspec.DecodeError, subprocess.CalledProcessError, subprocess.TimeoutExpired:
        return False


def interpreter(target: Target, tell: Callable[[str], None]) -> str:
    """Return the path of the Python that runs `target`. `tell` receives the progress messages of a build."""
    if target.python:
        return python_at(target.python)
    if not target.adapter.distributions:
        # The module name does not identify a distribution: an unrelated package could have that name.
        return sys.executable
    installed = installed_version(target.adapter)
    if installed and (not target.version or same_release(target.version, installed)):
        return sys.executable
    directory = get_environment_directory(target)
    if not is_environment_intact(directory):
        try:
            directory.parent.mkdir(parents=True, exist_ok=True)
            with _acquire_build_lock(directory, tell):
                if not is_environment_intact(directory):
                    _build_environment(target, directory, tell)
        except OSError as error:
            raise ConformError(
                f"Cannot build an environment in {directory.parent}: {error.strerror or error}. "
                "Set CONFORM_CACHE to a writable directory."
            ) from None
    return str(directory / "bin/python")


def _acquire_build_lock(
    directory: Path, on_progress: Callable[[str], None]
) -> AbstractContextManager[object]:
    lock = FileLock(f"{directory}.lock")
    try:
        return lock.acquire(blocking=False)
    except Timeout:
        on_progress(f"Waiting for another conform process to finish building {directory}")
        return lock.acquire()


def _build_environment(target: Target, directory: Path, on_progress: Callable[[str], None]) -> None:
    recipe = target.adapter.recipe(target.version)
    if os.path.lexists(directory):
        on_progress(f"The cached environment for {target.name} is damaged and will be rebuilt.")
    on_progress(f"Building an environment for {target.name} ({recipe.size}, once) in {directory}")
    for stale_path in (*directory.parent.glob(f"{directory.name}.staging*"), directory):
        _remove_path(stale_path)
    # The name includes the PID because the uv of a killed run can still be writing to that run's directory.
    staging_directory = Path(f"{directory}.staging{os.getpid()}")
    installer = Installer(recipe, load_index_config(target.adapter.distributions[0]), on_progress)
    try:
        installer.install_recipe(staging_directory)
        _write_manifest(staging_directory)
        staging_directory.rename(directory)
    except PythonUnavailableError as error:
        raise ConformError(
            f"{target.name} needs Python {error}, which uv could neither find nor download. "
            f"Put it on PATH, or use --target {target.name}@PYTHON.\n{error.__cause__}"
        ) from None
    except UvError as error:
        raise ConformError(
            f"Could not install {' '.join(map(redact_urls, recipe.packages))}. Check the version, "
            f"the network and the package index configuration, or use --target {target.name}@PYTHON.\n{error}"
        ) from None
    finally:
        _remove_path(staging_directory)


def _remove_path(path: Path) -> None:
    if path.is_symlink() or path.is_file():
        path.unlink()
    else:
        shutil.rmtree(path, ignore_errors=True)


def _write_manifest(directory: Path) -> None:
    interpreter_tag = _query_interpreter_tag(directory)
    # Bytecode is excluded because Python regenerates it.
    files = [
        str((parent / name).relative_to(directory))
        for parent, _, names in directory.walk()
        if parent.name != "__pycache__"
        for name in names
    ]
    (directory / MANIFEST_NAME).write_bytes(msgspec.json.encode(Manifest(interpreter_tag, files)))


def _query_interpreter_tag(directory: Path) -> str:
    """Start the environment's interpreter and return its implementation and version, as in `cpython-313`."""
    return subprocess.run(
        [directory / "bin/python", "-I", "-S", "-c", "import os, sys; print(sys.implementation.cache_tag)"],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
        check=True,
        timeout=INTERPRETER_TIMEOUT_SECONDS,
    ).stdout.strip()
