"""The code that runs in a target's interpreter needs only Python 3.10 and NumPy."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import conform
from conform.large.remote import SHIPPED
from conform.targets import namespaces
from conform.targets.environments import interpreter
from conform.targets.spec import parse
from tests.large.overflows import SMALL_LIMIT, searched

PACKAGE = Path(conform.__file__).parent
MODULES = ("targets.worker", *SHIPPED)
SOURCES = {name: (PACKAGE / f"{name.replace('.', '/')}.py").read_text(encoding="utf-8") for name in MODULES}
SOURCES["the array API probe"] = namespaces._QUESTIONS


@pytest.mark.parametrize("name", SOURCES)
def test_module_has_python_3_10_syntax_and_imports_only_numpy(name):
    imported = set()
    for node in ast.walk(ast.parse(SOURCES[name], feature_version=(3, 10))):
        if isinstance(node, ast.Import):
            imported |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            is_package = node.module in ("conform.kernels", "conform.large")
            imported |= (
                {f"{node.module}.{alias.name}" for alias in node.names} if is_package else {node.module}
            )
    allowed = {f"conform.{module}" for module in SHIPPED} if name in SHIPPED else set()
    assert {module.partition(".")[0] for module in imported - allowed} <= {"numpy", *sys.stdlib_module_names}


@pytest.mark.environments
def test_both_tiers_run_on_python_3_10_with_numpy_1(checker_of):
    python = interpreter(parse("oneflow"), print)
    assert subprocess.check_output([python, "--version"], text=True).startswith("Python 3.10.")
    results = conform.run(f"numpy@{python}", "flip", time=0.5, out=None)
    assert (results.exit_code, results.targets[0].version[:2]) == (0, "1.")
    for op in ("setitem", "nonzero"):
        (tally,) = searched([checker_of(f"numpy@{python}")], op, limit=SMALL_LIMIT).tallies.values()
        assert tally.passed == tally.checks > 0
