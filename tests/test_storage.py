"""A run's folder, and the files that earlier releases wrote."""

import json
import shutil
from pathlib import Path
from typing import get_args

import pytest

import conform
from conform.baseline import file
from conform.baseline.gate import Gate
from conform.results import Kind, Size
from tests.faults import WRONG_ON_NEGATIVE_AXIS, faulty_numpy
from tests.runs import STORED

STORED_BASELINE = STORED.with_name("baseline-format-1.json")
SMALL = ("run", "-t", "numpy", "--op", "flip", "--time", "0.2", "--out")


@pytest.fixture
def folder(flawed_run, tmp_path):
    return shutil.copytree(flawed_run[1], tmp_path / "run")


def test_results_round_trip(flawed_run):
    results, folder = flawed_run
    assert conform.load(folder) == conform.load(str(folder / "results.json")) == results


def test_results_have_the_fields_that_scripts_rely_on(folder):
    document = json.loads((folder / "results.json").read_text())
    assert document["format"] == 1
    (target,) = document["targets"]
    assert (target["name"], type(target["version"])) == ("numpy", str)
    assert 0 < target["structures"] < target["checks"]
    assert document["findings"]
    for finding in document["findings"]:
        assert (finding["target"], finding["op"], finding["status"]) == ("numpy", "flip", "defect")
        assert finding["kind"] in get_args(Kind)
        assert finding["trigger"]
        assert finding["repro"] == f"repro/{finding['id']}.py"
        assert (folder / finding["repro"]).read_text() == finding["script"]


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda text: text[: len(text) // 2], ["not whole JSON", "run it again"]),
        (lambda text: "", ["not whole JSON"]),
        (lambda text: "[" * 100_000, ["not whole JSON"]),
        (lambda text: '{"tests": 3}', ["does not hold the results", "conform run"]),
        (lambda text: "[1]", ["does not hold the results"]),
        (lambda text: text.replace('"format":1', '"format":2'), ["format 2", "Upgrade"]),
    ],
    ids=["truncated", "empty", "deep", "foreign", "list", "newer"],
)
def test_unreadable_results_are_named_and_never_overwritten(command, folder, spoil, words):
    path = folder / "results.json"
    path.write_text(spoilt := spoil(path.read_text()))
    command("replay", "some-id", "--results", folder).refused(str(path), *words)
    command(*SMALL, folder).refused(str(path), "--out")
    assert path.read_text() == spoilt


def test_a_foreign_page_is_never_overwritten(command, tmp_path, folder):
    (site := tmp_path / "site").mkdir()
    for place in (site, folder):
        (place / "index.html").write_text("<title>Mine</title>")
        command(*SMALL, place).refused("index.html", "--out")
        assert (place / "index.html").read_text() == "<title>Mine</title>"
    assert [path.name for path in site.iterdir()] == ["index.html"]


@pytest.mark.parametrize("out", ["file", "file/below"])
def test_an_unwritable_folder_is_refused_before_the_run(command, tmp_path, out):
    (tmp_path / "file").touch()
    ended = command(*SMALL, out)
    ended.refused("Cannot write", "--out")
    assert "Checking" not in ended.err


@pytest.mark.parametrize("edited", [False, True])
def test_a_new_run_removes_old_repros_and_nothing_of_the_users(command, folder, edited):
    repro, own = folder / conform.load(folder).findings[0].repro, folder / "repro/mine.py"
    own.touch()
    if edited:
        repro.write_text("# mine now\n")
    assert command(*SMALL, folder).status == 0
    assert set((folder / "repro").iterdir()) == ({own, repro} if edited else {own})


def test_an_edited_repro_is_set_aside_when_its_finding_comes_again(flawed_run, folder):
    results, _ = flawed_run
    (repro := folder / results.findings[0].repro).write_text("# mine now\n")
    conform.merge_runs(results, out=folder)
    assert repro.read_text() == results.findings[0].script
    assert repro.with_suffix(".edited1.py").read_text() == "# mine now\n"


def test_a_write_that_fails_midway_leaves_the_old_file_whole(flawed_run, folder, monkeypatch):
    def fill_the_disk(path, content):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    before = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with pytest.raises(conform.ConformError, match="No space left"):
        conform.merge_runs(flawed_run[0], out=folder)
    assert {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()} == before


def assert_holds(loaded, stored):
    if isinstance(stored, dict):
        for name, value in stored.items():
            if isinstance(loaded, dict):
                assert_holds(loaded[name], value)
            else:
                assert_holds(type(loaded).__name__ if name == "type" else getattr(loaded, name), value)
    elif isinstance(stored, list):
        for pair in zip(loaded, stored, strict=True):
            assert_holds(*pair)
    else:
        assert loaded == stored


@pytest.mark.parametrize("path", [STORED, STORED.with_name("published-results-format-1.json")])
def test_results_stored_in_format_1_open_whole(path, tmp_path):
    stored = json.loads(path.read_text(encoding="utf-8"))
    assert_holds(conform.load(path), stored)
    conform.merge_runs(path, out=tmp_path)
    assert_holds(conform.load(tmp_path), stored)


@pytest.mark.parametrize("path", [STORED_BASELINE, STORED.with_name("published-baseline-format-1.json")])
def test_a_baseline_stored_in_format_1_opens_whole_and_its_cases_can_run(path, tmp_path):
    baseline = file.load(path)
    assert_holds(baseline, json.loads(path.read_text(encoding="utf-8")) | {"format": file.FORMAT})
    (converted := tmp_path / "converted.json").write_text(file.format_baseline(baseline), encoding="utf-8")
    assert file.load(converted) == baseline
    listed = {
        each.entry
        for size in get_args(Size)
        for target, versions in baseline.versions.items()
        for version in versions
        for each in Gate(baseline, path, size).listed({target: version})
    }
    assert listed == {entry.id for entry in baseline.entries}


def test_a_baseline_stored_in_format_1_still_gates_its_defect():
    target = faulty_numpy(WRONG_ON_NEGATIVE_AXIS, "numpy")
    results = conform.run(target, "flip", baseline=STORED_BASELINE, out=None)
    assert (results.exit_code, [each.note for each in results.findings]) == (0, ["Zoë: 修复中"])
