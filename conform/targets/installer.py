"""Select a release and a Python version for a recipe, and install it into a new environment with uv."""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from packaging.version import Version
from uv import find_uv_bin

from conform.adapters.adapter import Recipe
from conform.targets.index_config import IndexConfig, redact_urls

MIN_PYTHON_MINOR = 10
PYTHON_VERSIONS = tuple(f"3.{minor}" for minor in range(sys.version_info.minor, MIN_PYTHON_MINOR - 1, -1))
PROGRESS_PREFIXES = ("Download", "Building", "Built", "Prepared", "Installed", "Using CPython")
ERROR_HEAD_LINES, ERROR_TAIL_LINES = 4, 12
# These variables would change the installed versions, or reject requirements that have no hashes.
IGNORED_VARIABLES = ("UV_OVERRIDE", "UV_CONSTRAINT", "UV_EXCLUDE", "UV_RESOLUTION", "UV_REQUIRE_HASHES")


class UvError(Exception):
    """uv exited with a non-zero status. `output` is its redacted output."""

    def __init__(self, output: str) -> None:
        lines = output[max(output.find("error:"), 0) :].splitlines()
        if len(lines) > ERROR_HEAD_LINES + ERROR_TAIL_LINES:
            lines[ERROR_HEAD_LINES:-ERROR_TAIL_LINES] = ["..."]
        super().__init__("\n".join(lines) or "uv failed without output.")
        self.output = output

    def is_unsatisfiable(self) -> bool:
        """Return whether the requirements have no solution, as opposed to a network or build failure."""
        return "No solution found" in self.output


class PythonUnavailableError(Exception):
    """None of the Python versions that a release supports is installed or downloadable."""


@dataclass(frozen=True)
class Installer:
    recipe: Recipe
    index_config: IndexConfig
    on_progress: Callable[[str], None]

    def install_recipe(self, directory: Path) -> None:
        """Create a relocatable virtual environment in `directory` that contains `recipe.packages`."""
        python_versions = (self.recipe.python,) if self.recipe.python else PYTHON_VERSIONS
        name, pin = self._find_latest_release(python_versions)
        requirements = (*self.recipe.packages, pin)
        compatible_versions, build_options = self._find_compatible_pythons(
            name, requirements, python_versions
        )
        python_version = self._create_venv(directory, compatible_versions)
        self.on_progress(f"  Installing {pin or name} on Python {python_version}")
        self._run_uv(["pip", "install", "--python", str(directory), *build_options, "-r", "-"], requirements)

    def _find_latest_release(self, python_versions: Sequence[str]) -> tuple[str, str]:
        """Return the framework's name and a pin to its highest version on any of `python_versions`.

        The framework is the recipe's first package. The pin is empty if that is a URL or a path.
        """
        name, versions, errors = "", [], []
        for python_version in python_versions:
            try:
                output = self._resolve_requirements(self.recipe.packages[:1], python_version, ["--no-deps"])
                match = re.search(r"^([\w.-]+)==(\S+)", output, re.MULTILINE)
            except UvError as error:
                errors.append(error)
                if error.is_unsatisfiable():
                    continue
                # An sdist that fails to build still counts as a release. Any other error could hide one.
                if not (
                    match := re.search(r"Failed to (?:download and )?build `([\w.-]+)==(.+?)`", error.output)
                ):
                    raise
            if not match:
                return re.split(r"[\s@\[]", self.recipe.packages[0])[0], ""
            name = match[1]
            versions.append(Version(match[2]))
        if not versions:
            raise errors[0]
        # uv selects a pre-release on a Python version that no final release supports.
        latest = max(versions, key=lambda version: (not version.is_prerelease, version))
        return name, f"{name}=={latest.public}"

    def _find_compatible_pythons(
        self, name: str, requirements: Sequence[str], python_versions: Sequence[str]
    ) -> tuple[list[str], list[str]]:
        """Return the `python_versions` that need the fewest source builds, and uv's options for them."""
        errors = []
        for build_options in (
            ["--only-binary", ":all:"],
            ["--only-binary", name],
            ["--only-binary", ":all:", "--no-binary", name],
            [],
        ):
            compatible_versions = []
            for python_version in python_versions:
                try:
                    self._resolve_requirements(requirements, python_version, build_options)
                    compatible_versions.append(python_version)
                except UvError as error:
                    if not error.is_unsatisfiable():
                        raise
                    errors.append(error)
            if compatible_versions:
                return compatible_versions, build_options
        raise errors[-len(python_versions)]

    def _resolve_requirements(
        self, requirements: Sequence[str], python_version: str, options: list[str]
    ) -> str:
        arguments = ["pip", "compile", "-", "--quiet", "--no-header", "--no-annotate", *options]
        return self._run_uv(
            [*arguments, "--python", sys.executable, "--python-version", python_version], requirements
        )

    def _create_venv(self, directory: Path, python_versions: Sequence[str]) -> str:
        """Create the environment with the first available of `python_versions`, and return that version."""
        errors: list[UvError] = []
        for version in python_versions:
            if errors:
                unavailable_version = python_versions[len(errors) - 1]
                self.on_progress(
                    f"  Python {unavailable_version} is neither installed nor downloadable; trying {version}"
                )
            python = sys.executable if version == PYTHON_VERSIONS[0] else version
            try:
                self._run_uv(
                    ["venv", "--no-project", "--relocatable", "--python", python, str(directory)],
                    # A pyenv shim fails unless its version is the selected one.
                    variables={"PYENV_VERSION": version},
                )
            except UvError as error:
                errors.append(error)
            else:
                return version
        raise PythonUnavailableError(" or ".join(python_versions)) from errors[0]

    def _run_uv(
        self, arguments: list[str], requirements: Sequence[str] = (), variables: dict[str, str] | None = None
    ) -> str:
        """Run uv with `requirements` on stdin and return its redacted output.

        `variables` replaces the variables derived from pip's settings, which apply only to package indexes.
        """
        environment = {name: value for name, value in os.environ.items() if name not in IGNORED_VARIABLES}
        environment |= self.index_config.variables if variables is None else variables
        lines = []
        # These files have no directory entry, so credentials do not outlive the process, even after SIGKILL.
        with tempfile.TemporaryFile() as config_file, tempfile.TemporaryFile() as requirements_file:
            settings = [
                f"{name} = {_format_toml(value)}" for name, value in self.index_config.settings.items()
            ]
            for file, content in ((config_file, settings), (requirements_file, requirements)):
                file.write("\n".join(content).encode())
                file.seek(0)
            with subprocess.Popen(
                [find_uv_bin(), *arguments, "--color", "never"],
                stdin=requirements_file,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                text=True,
                errors="replace",
                pass_fds=[config_file.fileno()],
                # Line wrapping could split a URL, which `redact_urls` would then miss.
                env=environment | {"UV_CONFIG_FILE": f"/dev/fd/{config_file.fileno()}", "UV_NO_WRAP": "1"},
            ) as process:
                try:
                    for line in map(redact_urls, process.stdout or ()):
                        lines.append(line.rstrip())
                        if line.lstrip().startswith(PROGRESS_PREFIXES):
                            self.on_progress(f"  {line.strip()}")
                except BaseException:
                    process.kill()
                    process.wait()
                    raise
        if process.returncode:
            raise UvError("\n".join(lines))
        return "\n".join(lines)


def _format_toml(value: object) -> str:
    """Format `value` as an inline TOML value. Dates become strings, which uv also accepts."""
    if isinstance(value, dict):
        return (
            "{" + ", ".join(f"{json.dumps(key)} = {_format_toml(item)}" for key, item in value.items()) + "}"
        )
    if isinstance(value, list):
        return f"[{', '.join(map(_format_toml, value))}]"
    return json.dumps(value, ensure_ascii=False, default=str)
