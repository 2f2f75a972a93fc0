"""JUnit XML and Markdown."""

import os
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from msgspec.structs import replace

import conform
from conform.report import junit, markdown
from conform.results import Fixed, Tally
from tests.runs import OP, finding, run

HOSTILE = (
    "</failure>]]>&amp; \x00\x1b[0m\ufffe `` ``` | \\| <img src=x> [a](b) @all **b**\n```\n# h\n</details>"
)


@pytest.fixture
def gated():
    known = finding("empty", entry="listed", note="ours", link="https://example.org/1")
    results = run(finding("negative"), known, ops=[OP, "roll", "take"], baseline="b.json")
    results.targets[0].ops["take"] = Tally()
    return replace(results, fixed=[Fixed("gone", "numpy", "roll", "crash", "always")])


def outcomes(results):
    root = ElementTree.fromstring(junit.render(results))
    return root, {test.get("name"): test[0].tag for test in root.iter("testcase")}


def test_only_a_new_defect_is_a_failure(gated):
    root, tests = outcomes(gated)
    new = gated.findings[0]
    assert tests == {
        new.id: "failure",
        "listed": "skipped",
        "take": "skipped",
        "roll": "system-out",
        "gone": "system-out",
    }
    for group in (root, root[0]):
        assert [group.get(name) for name in ("tests", "failures", "errors", "skipped")] == list("5102")
    assert new.script in root.find(".//failure").text


def test_the_summary_has_new_fixed_and_known_defects_in_that_order(gated):
    text = markdown.render(gated)
    assert text.startswith("## conform: 1 new defect, 1 known and 1 fixed")
    places = [text.index(words) for words in ("an axis is negative", "`gone`", "<https://example.org/1>")]
    assert places == sorted(places)


def test_an_incomplete_run_does_not_look_like_a_pass():
    stopped = run(complete=False, gaps=["Shard 2/4 is missing."])
    assert outcomes(stopped)[0].find(".//error").get("message") == "Shard 2/4 is missing."
    assert "incomplete" in markdown.render(stopped).splitlines()[0]


def test_hostile_text_stays_text():
    def made(text):
        fields = dict.fromkeys(("call", "trigger", "explanation", "script", "note", "link"), text)
        findings = finding("negative", **fields), finding("empty", entry=text, **fields)
        return run(
            *findings, targets={"numpy": text}, command=text, baseline="b", complete=False, gaps=[text]
        )

    def structure(results):
        tokens = MarkdownIt("commonmark").enable("table").parse(markdown.render(results))
        return [each.type for token in tokens for each in (token, *(token.children or ()))]

    assert structure(made(HOSTILE)) == structure(made("plain"))
    assert "</failure>]]>&amp;" in outcomes(made(HOSTILE))[0].find(".//failure").get("message")


def test_a_summary_of_any_run_fits_in_a_job():
    fields = dict.fromkeys(("call", "trigger", "explanation", "note", "link"), "x" * 2000)
    findings = [replace(finding("empty", **fields), entry=entry) for entry in ("", "e")] * 500
    assert len(markdown.render(run(*findings)).encode()) < 2**20


def test_a_summary_goes_through_a_link_or_into_a_pipe(tmp_path):
    (tmp_path / "link.xml").symlink_to("real.xml")
    reader, writer = os.pipe()
    conform.merge_runs(run(), out=None, junit=tmp_path / "link.xml", markdown=f"/dev/fd/{writer}")
    os.close(writer)
    with open(reader) as pipe:
        assert pipe.read().startswith("## conform")
    assert (tmp_path / "real.xml").read_text().startswith("<?xml")
