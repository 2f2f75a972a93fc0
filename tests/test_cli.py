"""The command line: exit statuses, messages, and what is left when it is stopped."""

import shlex
import subprocess
import sys

import pytest

import conform
from conform.adapters.numpy import NumPy
from conform.engine import work
from conform.reference import OPS
from conform.targets import spec
from tests.faults import WRONG_ON_NEGATIVE_AXIS, faulty_numpy
from tests.processes import started

SMALL = ("run", "-t", "numpy", "--op", "flip", "--time", "0.2")


def test_a_clean_run_exits_0_and_writes_its_report(command, tmp_path):
    ended = command(*SMALL)
    assert ended.status == 0
    assert "0 defects" in ended.out
    assert "reports/latest/index.html" in ended.out
    assert {path.name for path in (tmp_path / "reports/latest").iterdir()} == {
        "index.html",
        "results.json",
        "repro",
    }


def test_a_defect_exits_1_and_names_its_repro_in_plain_text(command, monkeypatch):
    monkeypatch.setattr(spec, "ADAPTERS", [faulty_numpy(WRONG_ON_NEGATIVE_AXIS).adapter])
    ended = command("run", "--op", "flip", "--out", "out")
    assert ended.status == 1
    for finding in conform.load("out").findings:
        assert finding.trigger in " ".join(ended.out.split())
        assert f"out/{finding.repro}" in ended.out
    assert not {"\x1b", "\r"} & set(ended.out + ended.err)


def test_the_saved_command_repeats_the_run(command):
    command("run", "-t", "numpy", "--op", "take", "--seed", "5", "--out", "first")
    command(*shlex.split(conform.load("first").command)[1:], "--out", "second")
    assert conform.load("first").targets == conform.load("second").targets


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("--op getitme", ["getitme", "Did you mean 'getitem'"]),
        ("--op zzz", ["Choose from", "masked_select"]),
        ("-t pytorch", ["pytorch", "Did you mean 'torch'"]),
        ("-t numpy:tpu", ["tpu", "numpy:cpu"]),
        ("-t paddle:statik", ["statik", "paddle:static"]),
        ("-t torch=2.1", ["torch=2.1", "NAME[==VERSION]"]),
        ("-t torch==latest", ["latest", "2.6.2"]),
        ("-t torch@", ["NAME[==VERSION]"]),
        ("-t torch@no/such/python", ["no/such/python", "interpreter"]),
        ("-t torch@.", ["no Python", "interpreter"]),
        ("-t numpy --op narrow", ["Nothing ran", "conform ops"]),
        ("--time 0", ["--time", "above 0"]),
        ("--time -1", ["--time", "above 0"]),
        ("--time nan", ["--time", "above 0"]),
        ("--time inf", ["--time"]),
        ("--time 5m", ["--time", "valid"]),
        ("--jobs 0", ["--jobs", "1 or more"]),
        ("--jobs many", ["--jobs", "integer"]),
        ("--shard 0/4", ["--shard", "from 1 to N"]),
        ("--shard 5/4", ["--shard", "from 1 to N"]),
        ("--shard 2", ["--shard", "I/N"]),
        ("--size huge", ["huge", "large"]),
        ("--import a-b", ["a-b", "module"]),
        ("--junit .", ["folder"]),
        ("--baseline b --no-baseline", ["Drop one"]),
        ("--frobnicate", ["--frobnicate"]),
    ],
)
def test_a_mistake_exits_2_with_its_cause_and_fix(command, tmp_path, arguments, words):
    command("run", *arguments.split()).refused(*words)
    assert not list(tmp_path.rglob("index.html"))


def test_an_error_in_conform_is_neither_a_finding_nor_a_pass(command, monkeypatch):
    monkeypatch.setattr(work, "search", lambda *_: 1 / 0)
    ended = command(*SMALL)
    assert ended.status == 2
    assert "fault in conform itself" in ended.err


def test_a_target_that_can_build_no_tensor_does_not_pass_beside_one_that_can():
    class Broken(NumPy):
        tensor = "{name} = 1 / 0"

    with pytest.raises(conform.ConformError, match=r"broken cannot run the trivial call.*ZeroDivisionError"):
        conform.run(["numpy", spec.Target("broken", Broken())], "flip", time=0.1, out=None)


def test_targets_are_checked_on_request(command):
    ended = command("targets", "--check", "-t", "numpy")
    assert (ended.status, "Nothing failed" in ended.out) == (0, True)
    command("targets", "-t", "numpy").refused("--check")


def test_the_listings_name_every_op_and_target(command):
    ops, targets = command("ops"), command("targets")
    assert (ops.status, targets.status) == (0, 0)
    assert {line.split()[0] for line in ops.out.splitlines()[1:]} == set(OPS)
    assert " \n" not in ops.out + targets.out
    assert all(name in targets.out for name in ("numpy", "torch", "paddle:static", "oneflow"))


@pytest.mark.parametrize("arguments", [["--help"], ["run", "--help"]])
def test_help_does_not_import_numpy(arguments):
    ended = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "conform", *arguments], capture_output=True, text=True
    )
    assert ended.returncode == 0
    imported = {line.rpartition("|")[2].strip() for line in ended.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"numpy", "hypothesis"}


def test_a_reader_that_leaves_early_does_not_change_the_exit_status(tmp_path):
    with started(*SMALL, cwd=tmp_path) as (process, _):
        process.stdout.close()
        assert process.wait() == 0


def test_saved_runs_are_read_and_merged_without_the_engine():
    source = (
        "import conform, sys; conform.load, conform.merge_runs; assert 'conform.engine' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", source], check=True)


def test_the_package_has_each_name_that_it_exports():
    assert [getattr(conform, name).__name__ for name in conform.__all__] == conform.__all__
