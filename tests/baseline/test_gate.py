"""Runs with a baseline."""

import json
import os
import subprocess
import sys
from functools import partial

import pytest

import conform
from conform import large
from conform.targets import spec
from tests.faults import WRONG_ON_NEGATIVE_AXIS, faulty_numpy

DIES_ON_EMPTY = """
    if x.size == 0:
        ctypes.string_at(0)
"""
GATE = ("run", "-t", "numpy", "--op", "flip", "--baseline", "known.json")


@pytest.fixture
def numpy_with(monkeypatch):
    return lambda *faults: monkeypatch.setattr(spec, "ADAPTERS", [faulty_numpy("".join(faults)).adapter])


@pytest.fixture
def known(flawed_run, tmp_path):
    conform.write_baseline(flawed_run[1], path := tmp_path / "known.json")
    path.write_text(
        path.read_text().replace('"note": ""', '"note": "ours"').replace('"link": ""', '"link": "u"')
    )
    return path


def test_a_known_defect_passes_the_gate_under_another_seed(command, known, numpy_with):
    numpy_with(WRONG_ON_NEGATIVE_AXIS)
    ended = command(*GATE, "--seed", "7")
    assert ended.status == 0
    assert "0 new defects, 1 known and 0 fixed" in ended.out
    results = conform.load("reports/latest")
    assert [(each.note, each.link) for each in results.findings] == [("ours", "u")]
    assert results.baseline == "known.json"
    assert "--baseline known.json" in results.command


def test_a_new_crash_in_the_same_op_fails_the_gate_until_it_is_baselined(command, known, numpy_with):
    numpy_with(WRONG_ON_NEGATIVE_AXIS, DIES_ON_EMPTY)
    assert command(*GATE).status == 1
    assert {finding.kind for finding in conform.load("reports/latest").new} == {"crash"}
    assert command("baseline", "--baseline", known).status == 0
    assert command(*GATE).status == 0


def test_a_fixed_defect_is_reported_and_then_leaves_the_baseline(command, known):
    ended = command(*GATE, "--time", "0.1", "--update-baseline")
    assert ended.status == 0
    (fixed,) = conform.load("reports/latest").fixed
    assert f"- {fixed.entry}" in ended.out
    assert json.loads(known.read_text())["entries"] == []


def test_a_note_that_the_terminal_cannot_encode_is_still_shown(known, tmp_path):
    known.write_text(known.read_text().replace("ours", "修复"), encoding="utf-8")
    conform.run("numpy", "flip", time=0.1, baseline=known, out=tmp_path / "run")
    arguments = [sys.executable, "-m", "conform", "baseline", tmp_path / "run", "--baseline", known]
    ended = subprocess.run(arguments, env=os.environ | {"PYTHONIOENCODING": "ascii"}, capture_output=True)
    assert (ended.returncode, rb"\u4fee" in ended.stdout) == (0, True)


def test_a_baseline_whose_name_is_not_utf_8_does_not_cost_the_report(known, tmp_path):
    path = known.rename(tmp_path / os.fsdecode(b"caf\xe9.json"))
    conform.run("numpy", "roll", time=0.1, baseline=path, out=tmp_path / "é")
    assert conform.load(tmp_path / "é").baseline.endswith(r"caf\udce9.json")


def test_a_defect_of_an_op_that_did_not_run_is_not_fixed(known):
    assert conform.run("numpy", "roll", time=0.1, baseline=known, out=None).fixed == []


def test_a_first_baseline_comes_from_one_command(command, numpy_with, tmp_path):
    numpy_with(WRONG_ON_NEGATIVE_AXIS)
    command(*GATE).refused("known.json", "conform baseline")
    assert command(*GATE, "--time", "0.3", "--update-baseline").status == 0
    assert json.loads((tmp_path / "known.json").read_text())["entries"]


def test_an_op_brings_along_those_of_its_parts_that_have_known_defects(known):
    results = conform.run(
        faulty_numpy(WRONG_ON_NEGATIVE_AXIS, "numpy"), "chain", time=1, baseline=known, out=None
    )
    assert (results.ops, results.exit_code) == (["chain", "flip"], 0)


def test_large_defects_are_gated_apart_from_small_ones(known, monkeypatch):
    monkeypatch.setattr(large, "search", partial(large.search, limit=2**16))
    target = faulty_numpy("\n    if x.size >= 2**16:\n        return x\n", "numpy")
    first = conform.run(target, "flip", size="large", baseline=known, out=None)
    assert (first.size, first.exit_code, first.fixed) == ("large", 1, [])
    assert conform.write_baseline(first, known).removed == []
    assert conform.run(target, "flip", size="large", baseline=known, out=None).exit_code == 0
    assert [
        each.trigger for each in conform.run("numpy", "flip", time=0.1, baseline=known, out=None).fixed
    ] == [entry["trigger"] for entry in json.loads(known.read_text())["entries"] if "size" not in entry]
