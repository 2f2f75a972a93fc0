"""The HTML report, as a reader meets it in a real browser."""

import os
import re
import shutil
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from msgspec.structs import replace
from playwright.sync_api import expect, sync_playwright

from conform.case import Call, Case
from conform.report.html import render
from conform.results import (
    Comparison,
    Finding,
    Fixed,
    Grid,
    Results,
    Symptom,
    Tally,
    TargetResult,
    Trigger,
    Unconfirmed,
)
from conform.storage import load

CASE = Case(Call.of("flip"))
PADDLE = "paddle==2.6.2"
HOSTILE = (
    """</script></code></pre><img src=x onerror="document.title='run'">'"><!-- &amp; {{ 7 * 7 }} \\ #=%"""
    "\u202e ``` [a](javascript:0) </title>"
)


def grid(name, shape, cells, **more):
    return Grid(name, "float32", shape, [str(cell) for cell in cells], **more)


def finding(id, target, op, kind, **more):
    plain = Finding(
        id=id,
        target=target,
        op=op,
        status="defect",
        kind=kind,
        trigger="only when an axis is negative",
        repro=f"repro/{id}.py",
        call=f"out = {op}(x)",
        explanation="out[0,1] holds x[1,1]; expected x[0,1].",
        cases=3,
        symptom=Symptom(kind, "outputs"),
        predicate=Trigger((f"it is {id}",), (), {}),
        case=CASE,
        script="import numpy as np\n\nassert 1 < 0\n",
    )
    return replace(plain, **more)


def results(**more):
    failing = Tally(passed=1200, defect=3, dialect={"no steps": 4}, unsupported={"no dtype": 5}, not_run=6)
    moved = Comparison(
        grid("out", (2, 2), [1, 2, 3, 4], wrong=[1], sources=[("x", n) for n in (0, 1, 2, 3)]),
        grid("out", (2, 2), [1, 4, 3, 4], wrong=[1], sources=[("x", n) for n in (0, 3, 2, 3)]),
    )
    plain = Results(
        conform="0.1.0",
        command="conform run --seed 7",
        seed=7,
        seconds=1.5,
        triage_share=0.1,
        ops=["flip", "roll", "take"],
        targets=[
            TargetResult(PADDLE, "2.6.2", 2414, 9, {"flip": failing, "roll": failing, "take": Tally()}),
            TargetResult(
                "torch", "2.13.0", 1217, 9, {"flip": Tally(5), "roll": failing, "take": Tally(4, 0, 1)}
            ),
        ],
        findings=[
            finding("died", "torch", "roll", "crash", native_trace=["libtorch.so: roll_kernel"]),
            finding(
                "moved",
                PADDLE,
                "flip",
                "value",
                elsewhere={"jax": "hang", "numpy": "pass", "torch": "pass", "oneflow": "unsupported"},
                inputs=[grid("x", (2, 2), [1, 2, 3, 4])],
                comparisons=[moved],
                also=[finding("echo", PADDLE, "roll", "gradient"), finding("again", PADDLE, "roll", "hang")],
            ),
        ],
        unconfirmed=[Unconfirmed("torch", "take", "crash", "out = take(x)", "SIGABRT", CASE)],
        dialects={PADDLE: {"no steps": "the guide"}, "torch": {"no steps": "the source"}},
        coverage={"flip": {"x is empty": 12, "x is 0-D": 2500}, "roll": {"x is empty": 7}, "take": {}},
    )
    return replace(plain, **more)


@pytest.fixture(scope="module")
def tab():
    chromium = shutil.which("chromium")
    if not chromium:
        (pytest.fail if "CI" in os.environ else pytest.skip)("chromium is not on PATH")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium, args=["--disable-background-networking"]
        )
        page = browser.new_page(offline=True, permissions=["clipboard-read", "clipboard-write"])
        page.set_default_timeout(15_000)
        yield page


@pytest.fixture
def visit(tab, tmp_path):
    """Opens a report, and holds it to no script errors and no request for anything but itself."""
    path, trouble = tmp_path / "index.html", []
    listeners = {
        "pageerror": lambda error: trouble.append(error),
        "console": lambda message: trouble.append(message.text),
        "request": lambda request: request.url.startswith(path.as_uri()) or trouble.append(request.url),
    }

    def visit(shown, fragment="", width=1280):
        path.write_text(render(shown), encoding="utf-8")
        tab.set_viewport_size({"width": width, "height": 720})
        # A change of the fragment alone would not load the file again.
        tab.goto("about:blank")
        tab.goto(path.as_uri() + fragment)
        tab.wait_for_selector("main:not([aria-busy])")
        return tab

    for event, listener in listeners.items():
        tab.on(event, listener)
    yield visit
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert not trouble


def listed(place):
    return place.locator(".finding").evaluate_all("rows => rows.map(row => row.dataset.id)")


def fragment_of(page):
    return page.evaluate("location.hash")


def copied(place, label):
    place.get_by_role("button", name=label).first.click()
    expect(place.get_by_role("button", name="✓ Copied")).to_have_count(1)
    return place.evaluate("() => navigator.clipboard.readText()")


def cells_of(page):
    """Each cell of the matrix as it reads without colour."""
    return page.locator(".matrix td a").evaluate_all(
        """cells => cells.map(cell => [
            JSON.parse(getComputedStyle(cell, "::before").content),
            ...[...cell.children].map(c => c.textContent)
        ].join(" "))"""
    )


def groups_of(page):
    """By title, the findings or the table rows of each group of a comparison."""
    return page.locator(".group").evaluate_all(
        """groups => Object.fromEntries(groups.map(group => [
            group.querySelector("h2").firstChild.textContent,
            [...group.querySelectorAll(".finding, tbody tr")].map(
                row => row.dataset.id ?? [...row.cells].map(cell => cell.firstChild.textContent).join(" | ")),
        ]))"""
    )


def test_the_matrix_reads_without_colour_and_without_a_pointer(visit):
    page = visit(results())
    assert cells_of(page) == ["✗ 1 <1%", "✓", "✗ 1 <1%", "✗ 1 <1%", "–", "?"]
    page.locator(".targets a").last.press("Tab")
    page.keyboard.press("ArrowDown")
    expect(page.locator(".tally")).to_have_text(
        f"roll on {PADDLE}. 1 finding. 1,207 checks: 1,200 passed, 3 failed, 4 in a dialect. "
        "Besides: 5 unsupported, 6 not run."
    )
    page.keyboard.press("Tab")
    expect(page.locator(".facet summary").first).to_be_focused()


def test_an_op_with_failed_cases_never_reads_as_passed(visit):
    assert cells_of(visit(results(findings=results().findings[:1])))[0] == "(✗) <1%"


def test_a_cell_lists_the_findings_that_show_in_it_and_back_undoes_that(visit):
    page = visit(results())
    assert listed(page) == ["moved", "died"]
    page.get_by_role("link", name=f"roll on {PADDLE}").click()
    assert fragment_of(page) == "#target=paddle%3D%3D2.6.2&op=roll"
    assert listed(page) == ["moved"]
    expect(page.locator(".remark")).to_have_text("Also shows in roll (gradient) and roll (hang).")
    page.go_back()
    expect(page.locator("output")).to_have_text("2 of 2")


def test_filters_search_and_the_open_finding_live_in_the_url(visit):
    page = visit(results())
    page.get_by_text("Every kind").click()
    expect(page.locator(".facet[open] label")).to_have_text(["value1", "gradient1", "crash1", "hang1"])
    page.get_by_label("crash").check()
    assert listed(page) == ["died"]
    page.get_by_label("hang").check()
    assert listed(page) == ["died", "moved"]
    page.keyboard.press("Escape")
    page.keyboard.press("/")
    page.keyboard.type("ROLL_kernel negative")
    for key in ("Enter", "j", "Enter"):
        page.keyboard.press(key)
    assert fragment_of(page) == "#kind=crash&kind=hang&q=ROLL_kernel+negative&id=died"
    page.reload()
    expect(page.locator(".finding[open] pre").first).to_have_text("libtorch.so: roll_kernel")
    assert listed(page) == ["died"]
    page.get_by_role("searchbox").fill("nowhere")
    expect(page.locator(".list")).to_have_text("Nothing matches these filters.")
    page.get_by_role("button", name="Clear").click()
    assert (listed(page), fragment_of(page)) == (["moved", "died"], "")


def test_targets_differ_where_another_ran_the_same_case_to_another_end(visit):
    verdicts = ["pass", "dialect", "crash", "value", "unsupported"]
    findings = [finding(each, "torch", "flip", "value", elsewhere={PADDLE: each}) for each in verdicts]
    findings.append(finding("third", "torch", "flip", "value", elsewhere={PADDLE: "value", "jax": "pass"}))
    page = visit(results(findings=findings))
    page.get_by_label("Targets differ").check()
    assert listed(page) == ["pass", "dialect", "crash", "third"]
    page.get_by_text("Every target").click()
    for name in (PADDLE, "torch"):
        page.locator(".facet[open]").get_by_label(name).check()
    assert listed(page) == ["pass", "dialect", "crash"]


def test_a_baseline_puts_new_findings_first_and_shows_its_notes(visit):
    died, moved = results().findings
    known = replace(moved, entry="flip-1", note="Reported.", link="https://example.org/1")
    fixed = [Fixed("take-2", "torch", "take", "value", "any dtype")]
    page = visit(results(findings=[known, died], baseline="known.toml", fixed=fixed), "#moved")
    expect(page.locator("h1")).to_have_text("1 new finding")
    assert listed(page) == ["died", "moved"]
    assert cells_of(page)[2:4] == ["⚑ 1 <1%", "✗ 1 <1%"]
    expect(page.locator(".entry")).to_have_text("In the baseline as flip-1. Reported. https://example.org/1")
    expect(page.locator(".entry a")).to_have_attribute("href", "https://example.org/1")
    page.get_by_label("New only").check()
    assert listed(page) == ["died"]
    page.get_by_role("link", name="1 fixed").click()
    expect(page.locator(".row")).to_contain_text("take-2")


def test_only_a_web_address_becomes_a_link(visit):
    links = [
        "javascript:alert(1)",
        " JavaScript:1//https://a.b",
        "data:text/html,1",
        "//a.b",
        "file:///a",
        "http://[",
    ]
    findings = [
        finding(f"f{n}", "torch", "flip", "value", entry="e", link=link) for n, link in enumerate(links)
    ]
    page = visit(results(findings=findings))
    page.locator(".finding > summary").evaluate_all("rows => rows.forEach(row => row.click())")
    assert page.locator(".entry").all_text_contents() == [f"In the baseline as e. {link}" for link in links]
    assert not page.locator(".entry a").count()


@pytest.mark.parametrize("fragment", ["#op=gone&id=gone&view=gone&status=gone", "#%"])
def test_a_stale_or_broken_link_shows_everything_and_says_so(visit, fragment):
    page = visit(results(), fragment)
    assert listed(page) == ["moved", "died"]
    expect(page.locator(".about")).to_contain_text("This report has no finding")


def test_a_link_opens_a_nested_shape_whose_repro_can_be_copied_or_saved(visit):
    page = visit(results(), "#kind=crash&id=echo")
    shape, script = page.locator("[data-id=echo]"), results().findings[0].script
    expect(shape.locator("summary")).to_be_in_viewport()
    assert copied(shape, "Copy repro") == script
    with page.expect_download() as download:
        shape.get_by_role("link", name="Download").click()
    assert (download.value.suggested_filename, download.value.path().read_text()) == ("echo.py", script)


def test_a_link_to_a_finding_far_down_lands_on_it(visit):
    findings = [finding(f"f{n}", "torch", "flip", "value", trigger="long " * (n % 90)) for n in range(300)]
    page = visit(results(findings=findings), "#q=long&id=f200")
    assert copied(page.locator(".finding[open]"), "Copy link").endswith("index.html#id=f200")
    expect(page.locator(".finding[open] > summary")).to_be_in_viewport(ratio=0.9)


def test_the_bug_report_is_whole_and_is_copied_without_the_clipboard_api(visit):
    page = visit(results(), "#moved")
    page.evaluate("navigator.clipboard.writeText = undefined")
    report = copied(page, "Copy bug report")
    for part in (
        "# `flip`: value defect in `out = flip(x)`",
        "out[0,1] holds x[1,1]; expected x[0,1].\nTrigger: only when an axis is negative",
        "```python\nimport numpy as np\n\nassert 1 < 0\n```",
        f"- Fails on `{PADDLE}`.\n- The same case passes on `numpy` and `torch 2.13.0`.",
        "with seed 7",
    ):
        assert part in report


def test_an_element_lights_up_its_source_and_the_one_that_it_should_have(visit):
    page = visit(results())
    page.locator("[data-id=moved] > summary").press("Enter")
    wrong, readout = page.locator(".actual .cell mark"), page.locator(".readout")
    assert "✗" in wrong.evaluate("mark => getComputedStyle(mark, '::before').content")
    expect(readout).to_have_text("out[0,1] is 4, from x[1,1]; expected 2, from x[0,1].")
    expect(page.locator(".cell.lit")).to_have_attribute("title", "x[1,1]")
    expect(page.locator(".cell.wanted")).to_have_attribute("title", "x[0,1]")
    page.locator(".actual .cell").nth(2).hover()
    expect(page.locator(".cell:is(.lit, .wanted)")).to_have_attribute("title", "x[1,0]")
    page.locator(".input .cell").nth(1).press("ArrowDown")
    expect(readout).to_have_text("x[1,1] is 4. Expected at out[1,1]. Found at out[0,1], out[1,1].")
    expect(page.locator(".cross-check .chip")).to_have_text(
        ["passes on numpy and torch", "fails in another way (hang) on jax", "is unsupported on oneflow"]
    )


def odd_tensors():
    window = grid("long", (3, 1000), range(995, 1115), start=995, wrong=[8], sources=[("wide", 2**33)] * 120)
    inputs = [grid("scalar", (), [5]), grid("empty", (2, 0), []), grid("deep", (2, 1, 2, 2), range(8))]
    return finding(
        "odd",
        "torch",
        "flip",
        "shape",
        inputs=[*inputs, grid("wide", (4, 2**32), range(120))],
        comparisons=[
            Comparison(window, window),
            Comparison(None, grid("out", (1,), [1])),
            Comparison(grid("x.grad", (1,), [1]), None),
            Comparison(grid("y", (), [1]), grid("y", (1,), [1])),
        ],
    )


def test_tensors_of_any_shape_are_readable_even_in_a_narrow_window(visit):
    page = visit(results(findings=[odd_tensors()]), "#odd", width=360)
    scalar, empty, deep, _ = page.locator(".inputs figure").all()
    window, invalid, missing, reshaped = page.locator(".pair").all()
    expect(scalar).to_contain_text("0-D")
    expect(empty).to_contain_text("no elements")
    expect(deep.locator("caption")).to_have_text(["[0,0,:,:]", "[1,0,:,:]"])
    expect(window).to_contain_text("120 of 3,000 elements, from long[0,995] on")
    expect(window.locator(".actual .cell:has(mark)")).to_have_attribute("title", "long[1,3] differs")
    expect(page.locator(".readout")).to_contain_text("from wide[2,0] (not drawn)")
    expect(invalid.locator(".expected")).to_contain_text("an error")
    expect(missing.locator(".actual")).to_contain_text("no tensor")
    expect(reshaped.locator("mark")).to_have_text(["0-D", "[1]"])
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_fifteen_targets_that_lack_some_ops_fit_every_view_in_a_narrow_window(visit):
    names = [f"torch==2.{n}:cuda:compile" for n in range(15)]
    targets = [TargetResult(name, f"2.{n}", 5, 1, {"flip": Tally(5)}) for n, name in enumerate(names)]
    page = visit(results(targets=targets, findings=[finding("f", names[3], "roll", "hang")]), width=360)
    assert cells_of(page)[14:19] == ["✓", "…", "…", "…", "✗ 1"]
    tabs = page.locator("#views a").all()
    assert len(tabs) == 5
    for each in tabs:
        each.click()
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, each.text_content()


def two_versions(old=PADDLE, new="paddle"):
    def on(target, id, verdict, **more):
        return finding(
            id, target, "flip", "value", elsewhere={old if target == new else new: verdict}, **more
        )

    ours = {"flip": Tally(5, 1, dialect={"no steps": 1}), "roll": Tally(5), "take": Tally(5)}
    theirs = {"flip": Tally(5, 1, unsupported={"no such view": 2}), "roll": Tally()}
    return results(
        targets=[TargetResult(new, "3.10.0", 1, 1, ours), TargetResult(old, "2.6.2", 1, 1, theirs)],
        findings=[
            on(new, "regressed", "pass"),
            on(new, "lasting", "value"),
            on(new, "changed", "crash"),
            on(new, "untried", "unsupported"),
            on(old, "mended", "pass"),
            on(old, "half mended", "value", also=[on(old, "other half", "pass")]),
        ],
    )


SUPPORT = {
    "Dialects": ["paddle | no steps | flip"],
    "Missing ops": ["paddle | no such op on OLD | roll"],
    "Unsupported": ["OLD | no such view | flip"],
    "Ops not compared": ["paddle | not run on OLD | take"],
}


def support(old):
    return {title: [row.replace("OLD", old) for row in rows] for title, rows in SUPPORT.items()}


def test_two_versions_are_compared_from_the_older_to_the_newer(visit):
    page = visit(two_versions())
    page.get_by_role("link", name="Versions").click()
    assert groups_of(page) == support(PADDLE) | {
        "Regressions": ["regressed"],
        "Fixed": ["mended"],
        "Unchanged": ["lasting", "changed", "half mended"],
        "Never tried": ["untried"],
    }


def test_versions_that_ran_in_separate_jobs_are_compared_by_their_findings(visit):
    kept = finding("kept", "paddle", "flip", "value")
    findings = [kept, replace(kept, id="twin", target=PADDLE), finding("gone", PADDLE, "roll", "hang")]
    findings.append(finding("unmatched", "paddle", "take", "shape"))
    new, old = two_versions().targets
    old.ops["roll"] = Tally(2, 3)
    page = visit(results(targets=[new, old], findings=findings), "#view=versions")
    groups = groups_of(page)
    assert [groups[title] for title in ("Fixed", "Unchanged", "Never tried")] == [
        ["gone"],
        ["kept"],
        ["unmatched"],
    ]
    expect(page.locator("[data-id=gone] .remark")).to_contain_text("not found in 5 checks")
    page.get_by_role("button", name="Swap").click()
    assert groups_of(page)["Regressions"] == ["gone"]
    assert listed(visit(results(targets=[new, old], findings=findings), "#differ=1")) == ["gone"]


def test_porting_shows_each_way_in_which_two_targets_differ(visit):
    page = visit(two_versions(old="torch"), "#view=porting&from=torch&to=paddle")
    assert groups_of(page) == support("torch") | {
        "Wrong only on paddle": ["regressed"],
        "Wrong only on torch": ["mended"],
        "Wrong in different ways": ["changed", "half mended"],
        "Wrong on both": ["lasting"],
        "Never tried": ["untried"],
    }
    expect(page.locator("#views a")).to_have_text(["Findings", "Porting", "Coverage", "Run"])
    expect(page.locator(".tiles")).to_contain_text("Dtypes: not recorded")
    page.get_by_role("button", name="Swap").click()
    page.select_option("[name=op]", "roll")
    assert fragment_of(page) == "#view=porting&from=paddle&to=torch&op=roll"
    assert list(groups_of(page)) == ["Missing ops"]


def test_porting_shows_the_dtypes_that_only_one_target_has(visit):
    def target(name, **dtypes):
        return TargetResult(name, "1", 9, 1, {op: Tally(9, dtypes=each) for op, each in dtypes.items()})

    ours = target("a", flip={"float32": 8, "float16": 1}, roll={"float32": 9, "bool": 0}, take={"int8": 9})
    theirs = target("b", flip={"float32": 9}, roll={"float32": 8, "bool": 1}, take={})
    page = visit(results(targets=[ours, theirs], findings=[]), "#view=porting")
    assert groups_of(page) == {"Dtypes": ["float16 | flip | –", "bool | – | roll"]}


@pytest.mark.parametrize(
    "text", [HOSTILE, "__proto__", "constructor"], ids=["markup", "proto", "constructor"]
)
def test_hostile_text_stays_text(visit, text):
    tensor = Grid(text, text, (1,), [text], wrong=[0], sources=[(text, 0)])
    prose = dict.fromkeys(["trigger", "call", "explanation", "script", "entry", "note", "link"], text)
    evidence = {"native_trace": [text], "inputs": [tensor], "comparisons": [Comparison(tensor, tensor)]}
    elsewhere = {text: text, "other": "pass"}
    bad = finding(text, text, text, "value", repro="javascript:0", elsewhere=elsewhere, **prose, **evidence)
    tally = Tally(defect=1, dialect={text: 1}, unsupported={text: 1})
    page = visit(
        results(
            conform=text,
            command=text,
            baseline=text,
            complete=False,
            gaps=[text],
            ops=[text],
            targets=[TargetResult(text, text, 1, 1, {text: tally}), TargetResult("other", "1", 0, 0, {})],
            findings=[bad],
            fixed=[Fixed(text, text, text, "value", text)],
            unconfirmed=[Unconfirmed(text, text, "crash", text, text, CASE)],
            dialects={text: {text: text}},
            coverage={text: {text: 1}},
        )
    )
    page.locator(".matrix td a").first.click()
    page.locator(".finding > summary").click()
    page.reload()
    expect(page.locator("[name=target]").first).to_be_checked()
    for selector in ["pre", ".explanation", ".cell", ".what > code", ".link", "header code"]:
        assert set(page.locator(selector).all_text_contents()) == {text}, selector
    assert text in page.title()

    blocks = MarkdownIt().parse(copied(page, "Copy bug report"))
    assert [block.content for block in blocks if block.type == "fence"][1:] == [f"{text}\n"] * 2
    inline = [part for block in blocks for part in block.children or ()]
    assert {part.type for part in inline} == {"text", "code_inline"}

    for tabs in (".statuses a", "#views a"):
        for place in range(page.locator(tabs).count()):
            page.locator(tabs).nth(place).click()
            assert text in page.locator("main").text_content()
            assert (page.locator("img").count(), page.locator("script").count()) == (0, 2)
            assert not page.locator("a:not([href^='#'], [download])").count()


def test_what_does_not_fail_the_run_is_listed_by_status(visit):
    page = visit(results())
    page.get_by_role("link", name="take on torch").click()
    expect(page.locator(".row")).to_contain_text("SIGABRT")
    page.get_by_role("button", name="Clear").click()
    page.get_by_role("link", name="Dialects 2").click()
    expect(page.locator(".row").first).to_contain_text(re.compile("no steps.*the guide.*8 cases"))
    page.get_by_role("link", name="Unsupported 2").click()
    expect(page.locator(".aside")).to_have_text(["10 cases", "5 cases"])


def test_coverage_and_the_command_that_repeats_the_run_are_there(visit):
    page = visit(results(seed=2**63 - 1), "#view=coverage")
    expect(page.locator(".heat tbody td")).to_have_text(["12", "7", "2K", "0"])
    page.get_by_role("searchbox").fill("0-d")
    expect(page.locator(".heat tbody th:visible")).to_have_text(["x is 0-D"])
    page.get_by_role("link", name="Run", exact=True).click()
    assert copied(page, "Copy command") == "conform run --seed 7"
    expect(page.locator(".facts")).to_contain_text(str(2**63 - 1))
    row = ["2.13.0", "3", "9", "1,217", "1,209", "3", "1", "4", "5", "6"]
    expect(page.locator("tbody tr").last.locator("td")).to_have_text(row)


def clean(**more):
    target = TargetResult("numpy", "2.3", 5, 1, {"flip": Tally(5)})
    return replace(results(ops=["flip"], targets=[target], findings=[], unconfirmed=[], coverage={}), **more)


def test_a_clean_run_has_no_empty_views(visit):
    page = visit(clean())
    expect(page.locator("h1.good")).to_have_text("No findings")
    expect(page.locator("nav a")).to_have_text(["Findings", "Run", "Defects 0"])
    assert not page.get_by_role("alert").count()


def test_an_incomplete_run_never_looks_clean(visit):
    target = TargetResult("numpy", "2.3", 5, 1, {}, unfinished={"flip": 5})
    page = visit(
        clean(complete=False, gaps=["Shard 2/4 is missing."], targets=[target]), "#target=numpy&op=flip"
    )
    expect(page.locator(".about")).to_have_text("flip on numpy. Stopped after 5 checks.")
    assert cells_of(page) == ["…"]
    expect(page.locator("h1.warn")).to_have_text("No findings so far")
    expect(page.get_by_role("alert")).to_contain_text("Incomplete run. Shard 2/4 is missing.")
    expect(page.get_by_role("search").get_by_text("Incomplete run")).to_be_in_viewport()
    page = visit(clean(complete=False, ops=[], targets=[]))
    expect(page.locator("h1.warn")).to_contain_text("Nothing ran")


def test_the_theme_follows_the_system_until_it_is_switched(visit):
    page, dark, light = visit(clean()), "rgb(18, 21, 27)", "rgb(255, 255, 255)"
    expect(page.locator("body")).to_have_css("background-color", light)
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", dark)
    page.get_by_role("button", name="Theme").click()
    expect(page.locator("body")).to_have_css("background-color", light)
    page.emulate_media(color_scheme="light")


def test_without_scripts_the_verdict_is_there_and_says_where_the_rest_is(tab, tmp_path):
    (tmp_path / "index.html").write_text(render(results()), encoding="utf-8")
    with tab.context.browser.new_page(offline=True, java_script_enabled=False) as page:
        page.goto((tmp_path / "index.html").as_uri())
        expect(page.locator("h1")).to_have_text("2 findings")
        expect(page.get_by_text("results.json")).to_be_visible(timeout=15_000)


def test_stored_results_of_format_1_open_whole(visit):
    stored = load(Path(__file__).parents[1] / "stored" / "results-format-1.json")
    page = visit(stored, f"#{stored.findings[0].id}")
    assert page.locator("pre").last.text_content() == stored.findings[0].script
    expect(page.locator(".cell").first).to_be_visible()


def test_a_real_fault_is_traced_to_its_source(visit, flawed_run):
    found, _ = flawed_run
    page = visit(found, f"#{found.findings[0].id}")
    expect(page.locator(".readout")).to_have_text("out[0] is 1.0, from x[0]; expected 2.0, from x[1].")
