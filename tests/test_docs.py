"""The pages' examples and links. Those on adapters and pytest are run in adapters/test_guide.py."""

import json
import re
import runpy
import shlex
import subprocess
import sys

import pytest
import typer

import conform
from conform import cli
from conform.baseline import file
from conform.reference import OPS
from conform.targets import spec
from tests.faults import WRONG_ON_NEGATIVE_AXIS, faulty_numpy
from tests.pages import PAGES, ROOT, blocks, commands


def test_the_semantics_page_follows_the_op_records():
    writer = runpy.run_path(str(ROOT / "docs" / "write_semantics.py"))
    assert writer["PAGE"].read_text(encoding="utf-8") == writer["page"](), "run docs/write_semantics.py"


def test_every_command_on_every_page_parses():
    group, found = typer.main.get_command(cli.app), [line for page in PAGES for line in commands(page)]
    assert len(found) > 15
    for name, *arguments in found:
        given = group.commands[name].make_context(name, arguments).params
        assert set(given.get("op") or ()) <= set(OPS)


def test_the_python_example_runs(tmp_path):
    (example,) = blocks("usage.md", "python")
    done = subprocess.run([sys.executable, "-c", example], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "pass [array([2., 1.]" in done.stdout


@pytest.mark.parametrize("arguments", commands("usage.md"), ids=shlex.join)
def test_the_calls_to_try_run(command, arguments):
    ended = command(*arguments, "--target", "numpy")
    assert (ended.status, "x.grad" in ended.out) == (0, True), ended


def test_the_settings_example_loads(tmp_path):
    (path := tmp_path / "pyproject.toml").write_text(*blocks("usage.md", "toml"))
    assert conform.load_settings(path)["baseline"] == tmp_path / "tests/conform-baseline.json"


def test_the_gate_fails_until_its_defects_are_recorded(command, monkeypatch, tmp_path):
    stand_in = faulty_numpy(WRONG_ON_NEGATIVE_AXIS).adapter
    stand_in.name = "torch"
    monkeypatch.setattr(spec, "ADAPTERS", [stand_in])
    (tmp_path / "conform.toml").write_text('ops = "flip"')
    assert [command(*arguments).status for arguments in commands("ci.md")[:3]] == [1, 0, 0]


def test_the_examples_of_files_are_what_conform_reads(command, tmp_path):
    baseline, case = blocks("formats.md", "json")
    shown = json.loads(baseline.replace("{...}", "{}"))
    real = json.loads(file.format_baseline(file.load(ROOT / "reports/baseline.json")))
    assert shown.keys() == real.keys()
    assert list(shown["entries"][0]) in [list(entry) for entry in real["entries"]]
    (tmp_path / "case.json").write_text(case)
    ended = command("replay", "case.json", "-t", "numpy")
    assert (ended.status, "[0., 0., 3.]" in ended.out) == (0, True), ended


@pytest.mark.environments
def test_the_porting_guide_goes_as_it_says(command):
    def words(text):
        # The versions are the latest ones, and set the widths of their columns.
        return " ".join(re.sub(r"─+|\(\d\S*\)", "", text).split())

    run, *rest = (command(*arguments) for arguments in commands("porting.md"))
    assert run.status == 1, run
    for ended, shown in zip(rest, blocks("porting.md", "text"), strict=True):
        assert words(shown) in words(ended.out)


def test_links_between_pages_lead_somewhere():
    def anchors(page):
        headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}

    links = [
        (page.parent / path if path else page, anchor)
        for page in PAGES
        for path, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", page.read_text(encoding="utf-8"))
    ]
    assert links
    assert [(to, at) for to, at in links if not to.exists() or (at and at not in anchors(to))] == []
