"""Saved results never merge into a pass that the runs did not earn, and are never lost."""

import errno
import json
import resource
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import conform
from conform.report import html
from tests.runs import finding, run, saved

WRONG = "real(x, *args)\nif x.ndim == 2: return x"
FAST = ("--time", "0.3")


@pytest.fixture
def run_shard(run_op):
    def run_one(index, *options, target="numpy"):
        arguments = ("--op", "roll", "--shard", f"{index}/2", "--out", f"shards/{index}", *FAST, *options)
        return run_op("flip", *arguments, target=target)

    return run_one


@pytest.mark.parametrize("output_directory", ["shards", "shards/merged"])
def test_earlier_merge_does_not_hide_new_shards(command, run_shard, injector, output_directory):
    for status in (0, 1):
        run_shard(1), run_shard(2)
        assert command("report", "shards", "--out", output_directory).status == status
        injector.wrap_function("numpy.flip", WRONG)


def test_run_beside_job_directories_is_ambiguous(command, run_op):
    run_op("flip", *FAST, "--out", "jobs"), run_op("roll", *FAST, "--out", "jobs/1")
    command("report", "jobs").refused("jobs/results.json", "jobs/1")


def test_shards_with_different_imports_do_not_merge(command, run_shard):
    run_shard(1)
    command(
        "run", "-t", "numpy", "--op", "flip", "--op", "roll", *FAST, "--shard", "2/2", "--out", "shards/2"
    )
    command("report", "shards").refused("build of numpy")


def test_shards_of_different_code_with_one_version_do_not_merge(command, run_shard, injector):
    run_shard(1)
    injector.set_source("patched = True")
    run_shard(2)
    command("report", "shards").refused("build of numpy")


def test_shards_with_different_interpreters_do_not_merge(command, run_shard):
    (wrapper := Path("python").absolute()).write_text(f'#!/bin/sh\nexec {sys.executable} "$@"\n')
    wrapper.chmod(0o755)
    run_shard(1, target=f"numpy@{sys.executable}"), run_shard(2, target=f"numpy@{wrapper}")
    command("report", "shards").refused("interpreters")


def test_job_directory_without_results_makes_the_report_incomplete(command, run_op):
    run_op("flip", *FAST, "--out", "jobs/1")
    Path("jobs/2").mkdir()
    command("report", "jobs").refused("jobs/2", "no results.json")


def test_results_deep_in_a_job_directory_are_merged(command, run_op):
    run_op("roll", *FAST, "--out", "jobs/1")
    saved(
        run(
            finding("negative", "torch"),
            targets={"torch": "1"},
            conform=conform.load("jobs/1").conform,
            seed=0,
        ),
        "jobs/2/reports/latest",
    )
    assert command("report", "jobs").status == 1


def test_rerun_that_fails_at_import_invalidates_the_earlier_results(command, run_op, injector):
    arguments = ("flip", *FAST, "--out", "jobs/1", "--junit", "junit.xml")
    assert run_op(*arguments).status == 0
    injector.set_source("raise ImportError('broken \\x1b[2J build')")
    ended = run_op(*arguments)
    ended.refused("broken")
    assert "\x1b" not in ended.err
    assert 'errors="1"' in Path("junit.xml").read_text()
    command("report", "jobs").refused("outdated")
    shutil.copy("jobs/1/results.json", "artifact.json")
    command("report", "artifact.json").refused("outdated")
    injector.set_source("")
    assert (run_op(*arguments).status, command("report", "jobs").status) == (0, 0)


def test_diff_and_baseline_exit_2_if_a_shard_is_missing(command, run_op, run_shard):
    run_op("flip", "--op", "roll", *FAST, "--out", "whole"), run_shard(1)
    command("diff", "whole", "shards").refused("incomplete")
    command("baseline", "shards").refused("Shard 2/2", "missing")


@pytest.mark.parametrize("option", ["--junit", "--markdown"])
@pytest.mark.parametrize(
    "path", ["conform-baseline.json", "reports/latest/results.json", "other/results.json"]
)
def test_summary_never_overwrites_a_baseline_or_results(command, run_op, option, path):
    run_op("flip", "--time", "0.1", "--update-baseline")
    shutil.copytree("reports/latest", "other")
    content = Path(path).read_bytes()
    run_op("flip", option, path).refused(path, "overwritten")
    command("report", "other", option, path).refused(path, "overwritten")
    command("diff", "other", "reports/latest", "--markdown", path).refused(path, "overwritten")
    assert Path(path).read_bytes() == content


def test_summary_cannot_take_the_path_of_a_file_that_the_run_will_write(run_op):
    run_op("flip", "--out", "new", "--junit", "new/results.json").refused("overwritten")
    run_op("flip", "--update-baseline", "--markdown", "conform-baseline.json").refused("overwritten")


def test_lone_surrogates_and_the_home_directory_do_not_reach_any_file(
    command, run_op, injector, monkeypatch, tmp_path
):
    (home := tmp_path / "alice").mkdir()
    (home / "python").write_text(f'#!/bin/sh\nexec {sys.executable} "$@"\n')
    (home / "python").chmod(0o755)
    monkeypatch.setenv("HOME", str(home))
    injector.wrap_function("numpy.flip", f"if x.ndim == 2: raise OSError('\\udce9 in {home}/lib/kernel.so')")
    arguments = (
        "flip",
        *FAST,
        "-t",
        "numpy",
        "--junit",
        "out/j.xml",
        "--markdown",
        "out/s.md",
        "--out",
        "out",
    )
    assert run_op(*arguments, "--update-baseline", target=f"numpy@{home}/python").status == 0
    baseline = Path("conform-baseline.json")
    baseline.write_text(baseline.read_text().replace('"note": ""', '"note": "caf\\udce9"'))
    assert run_op(*arguments, "--update-baseline", target=f"numpy@{home}/python").status == 0
    assert json.loads(baseline.read_text())["entries"][0]["note"] == "caf\udce9"
    assert "\\udce9 in ~/lib/kernel.so" in conform.load("out").findings[0].explanation
    paths = [baseline, *(path for path in Path("out").rglob("*") if path.is_file())]
    assert [path for path in paths if "alice" in path.name + path.read_text()] == []


def test_run_does_not_need_package_metadata(monkeypatch):
    monkeypatch.setattr("importlib.metadata.version", lambda name: 1 / 0)
    assert conform.run("numpy", "flip", time=0.1, out=None).exit_code == 0


def test_results_are_rescued_if_the_page_cannot_be_rendered(run_op, injector, monkeypatch, tmp_path):
    injector.wrap_function("numpy.flip", WRONG)
    monkeypatch.setattr(html, "render", lambda results: 1 / 0)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    ended = run_op("flip", *FAST)
    (directory,) = tmp_path.glob("conform-results-*")
    assert (ended.status, str(directory) in ended.err) == (2, True)
    assert conform.load(directory).findings


def test_file_size_limit_in_a_worker_is_a_clear_error(tmp_path):
    ended = subprocess.run(
        [sys.executable, "-m", "conform", "run", "-t", "numpy", "--op", "repeat_interleave"],
        cwd=tmp_path,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (300_000, 300_000)),
        capture_output=True,
        text=True,
    )
    assert (ended.returncode, "ulimit -f" in ended.stderr) == (2, True), ended
    assert conform.load(tmp_path / "reports/latest").findings == []


@pytest.mark.parametrize("name", ["results.json", "index.html"])
def test_full_disk_leaves_the_last_report_whole(run_op, monkeypatch, name):
    run_op("roll", *FAST)
    paths = [Path("reports/latest", name) for name in ("results.json", "index.html")]
    contents, write_bytes = [path.read_bytes() for path in paths], Path.write_bytes

    def write_or_fail(path, content):
        if name in path.name:
            raise OSError(errno.ENOSPC, "No space left on device")
        return write_bytes(path, content)

    monkeypatch.setattr(Path, "write_bytes", write_or_fail)
    run_op("flip", *FAST).refused("No space left on device")
    assert [path.read_bytes() for path in paths] == contents
    assert conform.load("reports/latest").exit_code == 2
