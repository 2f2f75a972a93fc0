"""Which entries a version gets, and what recording one changes in the file."""

import difflib
import json
from pathlib import Path

import pytest

import conform

BASELINE = Path("conform-baseline.json")
GATE = ("--baseline", BASELINE)
WRONG = "real(x, *args)\nif x.ndim == {}: return x"


@pytest.fixture
def run_version(run_op, injector):
    """Runs NumPy's flip under another version string, wrong at `wrong_rank`."""

    def run(version, wrong_rank, *options):
        injector.wrap_function("numpy.flip", WRONG.format(wrong_rank))
        injector.set_source(f"{injector.path.read_text()}numpy.__version__ = {version!r}\n")
        return run_op("flip", "--time", "0.3", *options)

    return run


@pytest.mark.parametrize(
    "versions",
    [
        ("9876543", "1234567", "9999999"),
        ("f00dfee", "0badc0d", "abcdef1"),
        ("3.0a0+gitf", "3.0a0+git1", "3.0a0+git5"),
    ],
)
def test_unordered_build_gets_the_entries_that_were_recorded_last(run_version, versions):
    with_defect, fixed, regressed = versions
    run_version(with_defect, 2, "--update-baseline")
    run_version(fixed, None, "--update-baseline")
    run_version(regressed, 2, *GATE)
    assert [finding.entry for finding in conform.load("reports/latest").findings] == [""]
    assert run_version(with_defect, 2, *GATE).status == 0


def test_recording_a_version_with_the_same_defects_changes_one_line(run_version):
    run_version("1.0", None, "--update-baseline")
    run_version("2.0", 2, "--update-baseline")
    before = BASELINE.read_text().partition('"checked"')[0].splitlines()
    run_version("3.0", 2, "--update-baseline")
    after = BASELINE.read_text().partition('"checked"')[0].splitlines()
    assert [line for line in difflib.ndiff(before, after) if line[0] == "+"] == [
        '+     "numpy": ["1.0", "2.0", "3.0"]'
    ]
    assert run_version("1.0", 2, *GATE).status == 1


def test_short_run_of_a_new_version_keeps_the_entries_that_it_did_not_reach(command, run_version):
    run_version("1.0", 2, "--update-baseline")
    BASELINE.write_text(BASELINE.read_text().replace('"note": ""', '"note": "reported"'))
    run_version("2.0", None)
    assert command("baseline", "--prune").status == 0
    baseline = json.loads(BASELINE.read_text())
    assert (baseline["versions"], baseline["entries"][0]["note"]) == ({"numpy": ["2.0"]}, "reported")


def test_duplicate_key_is_an_error_and_the_file_is_kept(command, run_version):
    run_version("1.0", 2, "--update-baseline")
    BASELINE.write_text(text := BASELINE.read_text().replace('"note": ""', '"note": "ours", "note": ""'))
    command("baseline").refused("'note' twice", "numpy-flip-value")
    assert BASELINE.read_text() == text
