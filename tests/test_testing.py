"""conform inside a user's pytest suite."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from conform.errors import ConformError
from conform.testing import conformance
from tests.adapters.written import written

ROOT = Path(__file__).parent.parent
FLAWED = """
imports = ("def flip(x, axis):\\n    return x if axis == -1 and x.ndim else np.flip(x, axis)",)
warm_up = (f"open({__file__ + '.imports'!r}, 'a').write('.')",)
spellings = {
    "flip": [Spelling("flip({x}, {axis:tuple})")],
    "unsqueeze": forms("F", "np", "expand_dims", "{axis}"),
}
"""


def pytest_in(folder, call, *options):
    (folder / "test_mine.py").write_text(f"from conform.testing import conformance\ntest_ops = {call}\n")
    ended = subprocess.run(
        [sys.executable, "-m", "pytest", "-v", "-p", "no:cacheprovider", *options],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
    )
    lines = [line for line in ended.stdout.splitlines() if re.search(r"\[ *\d+%\]", line)]
    outcomes = {
        re.search(r"test_ops\[(.*?)\]", line)[1]: re.search("PASSED|FAILED|SKIPPED", line)[0]
        for line in lines
    }
    return outcomes, ended.stdout


def test_each_op_is_a_test_and_a_failure_has_a_repro_that_fails(tmp_path):
    written(tmp_path / "mine.py", FLAWED)
    outcomes, output = pytest_in(tmp_path, "conformance('mine.py')", "-k", "flip or unsqueeze or narrow")
    assert outcomes == {"mine-flip": "FAILED", "mine-unsqueeze": "PASSED", "mine-narrow": "SKIPPED"}
    assert (tmp_path / "mine.py.imports").read_text() == "."
    script = re.search(r"(?ms)^# mine-flip-value-.*?(?=^---)", output)[0]
    with pytest.raises(AssertionError, match="Arrays are not equal"):
        exec(script, {})


def test_a_baseline_excuses_what_it_lists_under_xdist(tmp_path, command):
    written(tmp_path / "mine.py", FLAWED)
    assert command("run", "-t", "mine.py", "--op", "flip", "--jobs", "1").status == 1
    assert command("baseline").status == 0
    written(tmp_path / "mine.py", FLAWED.replace('"{axis}"', '"0"'))
    call = "conformance('mine.py', ['flip', 'unsqueeze'], baseline='conform-baseline.json')"
    assert pytest_in(tmp_path, call, "-n", "2")[0] == {"mine-flip": "PASSED", "mine-unsqueeze": "FAILED"}


def test_a_target_that_cannot_build_a_tensor_fails_rather_than_skips(tmp_path):
    written(tmp_path / "mine.py", FLAWED + "tensor = '{name} = np.tensor({array})'")
    outcomes, output = pytest_in(tmp_path, "conformance('mine.py', ['flip', 'unsqueeze'])")
    assert set(outcomes.values()) == {"FAILED"}
    assert "no attribute 'tensor'" in output
    assert (tmp_path / "mine.py.imports").read_text() == "."


def test_a_misspelt_op_is_refused_when_the_tests_are_collected():
    with pytest.raises(ConformError, match="Did you mean 'flip'"):
        conformance("numpy", "flpi")
