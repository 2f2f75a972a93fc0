"""conform.toml and [tool.conform]."""

from inspect import signature
from pathlib import Path

import pytest

import conform
from conform import settings

SMALL = 'targets = ["numpy"]\nops = ["flip", "roll"]\nseed = 3\ntime = 0.1\nout = "mine"\n'


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_settings_are_defaults_and_flags_win(command):
    Path("pyproject.toml").write_text(f"[tool.conform]\n{SMALL}")
    ended = command("run", "--op", "take", "--seed", "0")
    assert "From pyproject.toml: targets, time, out" in ended.err
    assert conform.load("mine").command == "conform run --target numpy --op take --seed 0 --time 0.1"
    assert command("baseline").status == 0


def test_a_baseline_in_the_settings_can_be_turned_off(command):
    Path("conform.toml").write_text(f'{SMALL}baseline = "absent.json"')
    command("run").refused("absent.json")
    assert command("run", "--no-baseline").status == 0


def test_every_setting_is_a_keyword_of_run():
    assert set(settings.KEYS) < set(signature(conform.run).parameters)


def test_its_own_file_goes_before_pyproject():
    Path("pyproject.toml").write_text("[tool.conform]\nseed = 1\njobs = 1")
    Path("conform.toml").write_text("seed = 2")
    assert conform.load_settings() == {"seed": 2}


def test_settings_come_from_above_only_inside_a_repository_with_paths_from_there(tmp_path, monkeypatch):
    Path("conform.toml").write_text('out = "a/b"\ntargets = ["numpy@env/python", "a.py:cuda@python3"]')
    Path("inner").mkdir()
    Path("inner/pyproject.toml").write_text("[tool.other]")
    monkeypatch.chdir("inner")
    assert conform.load_settings() == {}
    (tmp_path / ".git").mkdir()
    assert conform.load_settings() == {
        "out": Path("../a/b"),
        "targets": ["numpy@../env/python", "../a.py:cuda@python3"],
    }


def test_a_file_saved_on_windows_reads_the_same():
    Path("conform.toml").write_bytes('\ufeffout = "résultats"\r\nops = "flip"\r\n'.encode())
    assert conform.load_settings() == {"out": Path("résultats"), "ops": ["flip"]}


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (b'target = ["torch"]', ["'target'", "Did you mean 'targets'"]),
        (b"zzz = 1", ["Choose from", "baseline"]),
        (b'seed = "1"', ["seed takes an integer"]),
        (b"seed = true", ["seed takes an integer"]),
        (b'out = ""', ["out takes a path"]),
        (b"ops = [1]", ["ops takes a list"]),
        (b'size = "huge"', ['"small" or "large"']),
        (b"seed 1", ["not valid TOML", "line 1"]),
        (b"seed = 1\n[tool.conform]\njobs = 1", ["seed outside"]),
        ("seed = 1".encode("utf-16"), ["UTF-8"]),
    ],
)
def test_a_mistake_is_named_with_its_file(command, text, words):
    Path("conform.toml").write_bytes(text)
    command("run").refused("conform.toml", *words)


def test_a_named_file_must_be_there(command):
    command("run", "--config", "absent.toml").refused("Cannot read absent.toml")
