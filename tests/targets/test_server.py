"""Targets under a Python of the user's own."""

import os
import shutil
import site
import venv
from pathlib import Path

import numpy as np
import pytest

from conform.engine import endpoints_of
from conform.targets.client import Worker, program_of_source
from conform.targets.spec import parse

# What `pip install oneflow` gives on Python 3.11.
PLACEHOLDER = 'raise RuntimeError("This package is a placeholder. Please install oneflow following ...")'


@pytest.fixture
def packages(tmp_path):
    """The site-packages of an environment that has NumPy alone."""
    venv.create(tmp_path / "an env", symlinks=True)
    (folder,) = tmp_path.glob("an env/lib/*/site-packages")
    for path in Path(np.__file__).parent.parent.glob("numpy*"):
        (folder / path.name).symlink_to(path)
    return folder


@pytest.fixture
def python(packages):
    return packages.parents[2] / "bin/python"


def run(command, spec):
    return command("run", "-t", spec, "--op", "flip", "--time", "0.2")


def test_a_worker_needs_only_numpy(command, python):
    assert run(command, f"numpy=={np.__version__}@{os.path.relpath(python)}").status == 0


def test_the_controllers_packages_do_not_leak_into_a_worker(python, tmp_path, monkeypatch):
    (tmp_path / "own_build.py").touch()
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([*site.getsitepackages(), str(tmp_path)]))
    modules = ("numpy", "own_build", "msgspec", "torch", "conform", "worker")
    programs = [program_of_source(f"import {module}", traced=False) for module in modules]
    with endpoints_of([parse(f"numpy@{python}")], print) as (endpoint,):
        worker = Worker(endpoint)
        outcomes = worker.run(programs, 60)
        worker.retire()
    assert [module for module, outcome in zip(modules, outcomes) if not outcome.halt] == [
        "numpy",
        "own_build",
    ]


def test_a_python_without_the_framework_is_named(command, python):
    run(command, f"paddle@{python}").refused(
        str(python), "No module named 'paddle'", "paddlepaddle", "Install"
    )


def test_a_python_without_numpy_is_named(command, python, packages):
    (packages / "numpy").unlink()
    run(command, f"torch@{python}").refused(str(python), "No module named 'numpy'", "Install")


def test_a_program_that_is_not_python_is_named(command):
    run(command, f"torch@{shutil.which('true')}").refused("cannot import torch", "Python 3.10")


def test_a_version_that_the_python_lacks_is_refused(command, python):
    run(command, f"numpy==1.0@{python}").refused(np.__version__, "not 1.0", "Drop the version")


def test_oneflows_placeholder_is_explained(command, python, packages):
    (packages / "oneflow.py").write_text(PLACEHOLDER)
    run(command, f"oneflow@{python}").refused("placeholder", "oneflow==0.9.0", "3.10")


def test_oneflows_placeholder_beside_conform_is_explained(command, tmp_path, monkeypatch):
    (tmp_path / "oneflow.py").write_text(PLACEHOLDER)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    run(command, "oneflow").refused("placeholder", "oneflow==0.9.0", "3.10")
