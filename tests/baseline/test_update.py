"""What `conform baseline` keeps, adds and removes."""

import json

import msgspec
import pytest
from msgspec.structs import replace

import conform
from conform.baseline import file
from conform.baseline.gate import Gate
from conform.results import Fixed
from tests.runs import OP, finding, run, saved


@pytest.fixture
def path(tmp_path):
    return tmp_path / "baseline.json"


def entries(path):
    return {entry.kind: msgspec.to_builtins(entry) for entry in file.load(path).entries}


def applying(path, version, target="numpy"):
    return {each.symptom.kind for each in Gate(file.load(path), path).listed({target: version})}


def fixed(path, kind, target="numpy"):
    return Fixed(entries(path)[kind]["id"], target, OP, kind, "")


def test_the_command_writes_an_entry_for_each_cause_of_the_last_run(command, tmp_path):
    saved(run(finding("negative"), finding("crash")), tmp_path / "reports/latest")
    ended = command("baseline")
    assert (ended.status, ended.out) == (0, "conform-baseline.json has 2 entries: 2 added, 0 removed.\n")
    entry = entries(tmp_path / "conform-baseline.json")["crash"]
    assert (entry["versions"], entry["note"], entry["link"]) == (["2.0"], "", "")
    assert entry["trigger"] == "only when the rank is at least 7"
    stored = json.loads((tmp_path / "conform-baseline.json").read_text())
    assert stored["entries"][0]["shapes"][0].keys() == {"call", "symptom", "predicate", "case"}


def test_the_same_run_leaves_the_file_as_it_is(path):
    results = run(finding("negative", also=[finding("crash")]), finding("empty"))
    conform.write_baseline(results, path)
    before = path.read_bytes()
    assert conform.write_baseline(results, path).added == []
    assert path.read_bytes() == before
    assert len(entries(path)["value"]["shapes"]) == 2


def test_notes_and_links_survive_though_the_id_and_the_case_change(path):
    conform.write_baseline(run(finding("negative")), path)
    text = (
        path.read_text().replace('"note": ""', '"note": "Zoë: 修复中"').replace('"link": ""', '"link": "u"')
    )
    path.write_bytes(b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode())
    later = finding("negative", id="numpy-other-id")
    later.case = replace(later.case, variant=replace(later.case.variant, dtype="float64"))
    changes = conform.write_baseline(run(later, finding("empty")), path)
    assert [entry.kind for entry in changes.added] == ["rejects-valid"]
    assert (entries(path)["value"]["note"], entries(path)["value"]["link"]) == ("Zoë: 修复中", "u")
    assert "修复中" in path.read_text(encoding="utf-8")


def test_a_baseline_is_read_in_utf_16_and_refused_in_a_code_page(path):
    conform.write_baseline(run(finding("negative")), path)
    text = path.read_text().replace('"note": ""', '"note": "Zoë"')
    path.write_text(text, encoding="utf-16")
    assert file.load(path).entries[0].note == "Zoë"
    path.write_text(text, encoding="cp1252")
    with pytest.raises(conform.ConformError, match=r"Line 13 .* not in UTF-8"):
        file.load(path)


def test_an_entry_goes_only_when_a_replay_has_shown_it_fixed(path):
    conform.write_baseline(run(finding("negative"), finding("empty")), path)
    assert len(conform.write_baseline(run(), path).unmet) == 2
    changes = conform.write_baseline(run(fixed=[fixed(path, "value")]), path)
    assert [entry.kind for entry in changes.removed] == ["value"]
    assert entries(path).keys() == {"rejects-valid"}


def test_a_fix_in_one_build_does_not_remove_what_another_still_has(path):
    conform.write_baseline(run(finding("negative")), path)
    builds = {"numpy@a": "2.0", "numpy@b": "2.0"}
    still = finding("negative", "numpy@b")
    conform.write_baseline(run(still, targets=builds, fixed=[fixed(path, "value", "numpy@a")]), path)
    assert entries(path).keys() == {"value"}


@pytest.fixture
def two_versions(path):
    old = [finding(fault, "numpy==2.0") for fault in ("negative", "empty")]
    versions = {"numpy==2.0": "2.0", "numpy": "3.0+cpu"}
    conform.write_baseline(run(*old, finding("negative"), finding("crash"), targets=versions), path)
    return path


def test_versions_share_an_entry(two_versions):
    versions = {kind: entry["versions"] for kind, entry in entries(two_versions).items()}
    assert versions == {"value": ["2.0", "3.0+cpu"], "rejects-valid": ["2.0"], "crash": ["3.0+cpu"]}


@pytest.mark.parametrize(
    ("version", "own"),
    [
        *((version, "rejects-valid") for version in ("1.0", "2.0", "2.10", "3.0.dev1")),
        *((version, "crash") for version in ("3.0+cpu", "3.0", "3.0+cu12", "10.0a0+git1", "0.0.0", "main")),
    ],
)
def test_a_version_gets_the_entries_of_the_last_one_recorded_before_it(two_versions, version, own):
    assert applying(two_versions, version) == {"value", own}


def test_entries_apply_to_one_device_and_mode_however_the_target_is_named(two_versions):
    for name in ("numpy", "numpy==2.0", "numpy@/a:b/python"):
        assert applying(two_versions, "2.0", name)
    for name in ("numpy:cuda", "numpy==2.0:static", "torch"):
        assert not applying(two_versions, "2.0", name)


def test_a_version_in_which_every_entry_is_fixed_passes_none_on(two_versions):
    fixed_entries = [fixed(two_versions, kind) for kind in ("value", "crash")]
    conform.write_baseline(run(targets={"numpy": "4.0"}, fixed=fixed_entries), two_versions)
    assert not applying(two_versions, "4.1")
    assert applying(two_versions, "3.0") == {"value", "crash"}


def test_a_new_version_keeps_the_entries_of_ops_that_it_did_not_run(two_versions):
    conform.write_baseline(run(targets={"numpy": "4.0"}, ops=["unfold"]), two_versions)
    assert applying(two_versions, "4.0") == {"value", "crash"}


def test_pruning_forgets_the_other_versions_and_no_other_target(two_versions):
    conform.write_baseline(run(finding("empty", "torch"), targets={"torch": "1"}), two_versions)
    conform.write_baseline(run(finding("negative"), targets={"numpy": "4.0"}), two_versions, prune=True)
    kept = {(entry["target"], *entry["versions"]) for entry in entries(two_versions).values()}
    assert kept == {("numpy", "4.0"), ("torch", "1")}


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda text: text[:200], ["not whole JSON"]),
        (lambda text: f"<<<<<<< HEAD\n{text}", ["not whole JSON", "line 1"]),
        (lambda text: '{"name": "my-package"}', ["does not hold a baseline"]),
        (lambda text: text.replace('"format": 2', '"format": 3'), ["format 3", "Upgrade"]),
        (lambda text: text.replace('"note"', '"notes"'), ["notes", "entries[0]"]),
        (lambda text: text.replace("crash-crash", "value-negative"), ["2 entries with the id"]),
    ],
    ids=["truncated", "conflict", "foreign", "newer", "misspelt", "twice"],
)
def test_an_unreadable_baseline_is_named_and_never_overwritten(command, path, tmp_path, spoil, words):
    conform.write_baseline(results := run(finding("negative"), finding("crash")), path)
    path.write_text(spoilt := spoil(path.read_text()))
    command("baseline", saved(results, tmp_path / "run"), "--baseline", path).refused(str(path), *words)
    command("run", "-t", "numpy", "--baseline", path).refused(str(path), *words)
    assert path.read_text() == spoilt


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [('"shape":[', '"shape":[1000000000,', "limit"), ('"name":"x"', '"name":"print(1)"', "cannot be named")],
)
def test_a_listed_case_is_vetted_before_it_runs(path, old, new, words):
    conform.write_baseline(run(finding("negative")), path)
    path.write_text(path.read_text().replace(old, new, 1))
    with pytest.raises(conform.ConformError, match=f"value-negative.*{words}"):
        applying(path, "2.0")
