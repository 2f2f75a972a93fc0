"""The code of the pages on adapters and on pytest, and the example adapter."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import conform

ROOT = Path(__file__).parent.parent.parent


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def test_the_guide_goes_as_it_says(command, tmp_path):
    first, *later = blocks("adapters.md", "python")
    check, run = (shlex.split(line)[1:] for line in blocks("adapters.md", "sh"))
    (tmp_path / "mine.py").write_text(first)
    ended = command(*check)
    assert ended.status == 2
    assert blocks("adapters.md", "text")[0] in ended.out

    (tmp_path / "mine.py").write_text("\n".join([first, *later]))
    ended = command(*check)
    assert ended.status == 0, ended
    assert re.search(r"ok +derivatives +gradients", ended.out)
    assert re.search(r"ok +dialects", ended.out)
    assert command(*run).status in (0, 1)
    assert conform.load("reports/latest").targets[0].ops["flip"].passed > 100


def test_the_example_adapter_passes_its_check(command):
    ended = command("targets", "--check", "-t", ROOT / "examples" / "mlx_adapter.py")
    assert ended.status == 0, ended
    assert "gradients, forward mode, several outputs" in ended.out


def test_the_pytest_example_is_collected(tmp_path):
    (tmp_path / "test_mine.py").write_text(*blocks("pytest.md", "python"))
    ended = subprocess.run(
        [sys.executable, "-m", "pytest", "--collect-only", "-q"], cwd=tmp_path, capture_output=True, text=True
    )
    assert "test_indexing[torch-flip]" in ended.stdout
    assert "6 tests collected" in ended.stdout
