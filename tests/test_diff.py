"""`conform diff`."""

import sys

import pytest
from msgspec.structs import replace

import conform
from conform.results import Trigger
from tests.runs import OP, finding, run, saved

VERSIONS = {"numpy": "3.0", "numpy==2.0": "2.0"}


def sorts(*runs, **options):
    (pair,) = conform.compare(*runs, **options).pairs
    lists = {name: getattr(pair, name) for name in ("new", "fixed", "unchanged", "untried")}
    return {name: [each.finding.kind for each in changes] for name, changes in lists.items() if changes}


def test_a_regression_exits_1_and_a_fix_does_not(command, tmp_path):
    old = [finding(fault, "numpy==2.0") for fault in ("negative", "empty")]
    saved(run(*old, targets={"numpy==2.0": "2.0"}), tmp_path / "old")
    saved(run(finding("negative"), finding("crash"), targets={"numpy": "3.0"}), tmp_path / "new")
    saved(run(targets={"numpy": "4.0"}), tmp_path / "clean")
    ended = command("diff", "old", "new", "--markdown", "diff.md")
    assert ended.status == 1
    assert "1 new, 1 fixed, 1 unchanged, 0 not tried" in ended.out
    assert "the rank is at least 7" in (tmp_path / "diff.md").read_text().partition("### Fixed")[0]
    assert command("diff", "new", "clean").status == command("diff", "new", "new").status == 0


def test_an_op_that_the_other_run_left_out_is_neither_new_nor_fixed():
    both, one = run(finding("negative"), ops=[OP, "unfold"]), run(ops=["unfold"])
    assert sorts(one, both) == sorts(both, one) == {"untried": ["value"]}


@pytest.mark.parametrize("other", [{"seed": 99}, {"time": 5.0}, {"coverage": {}}])
def test_other_cases_say_nothing_of_a_rare_defect(other):
    rare, common = finding("negative", cases=2), finding("crash")
    assert sorts(run(), run(rare, common)) == {"new": ["value", "crash"]}
    assert sorts(run(**other), run(rare, common)) == {"new": ["crash"], "untried": ["value"]}


def test_another_mode_is_not_taken_to_have_had_the_same_cases():
    old, new = run(targets={"numpy:slow": "2.0"}), run(finding("negative", cases=2))
    assert sorts(old, new, old_target="numpy:slow", new_target="numpy") == {"untried": ["value"]}


def test_a_defect_in_a_dtype_that_the_other_may_lack_is_not_new():
    odd, old = finding("negative"), run()
    odd.case = replace(odd.case, variant=replace(odd.case.variant, dtype="float16"))
    old.targets[0].ops[OP].unsupported["no such dtype"] = 200
    assert sorts(old, run(odd)) == {"untried": ["value"]}


def test_an_old_defect_that_spreads_to_other_cases_is_new():
    def in_dtype(dtype):
        made = finding("negative", predicate=Trigger(("an axis is negative",), (), {"dtype": (dtype,)}))
        return replace(made, case=replace(made.case, variant=replace(made.case.variant, dtype=dtype)))

    assert sorts(run(in_dtype("int8")), run(in_dtype("int8"))) == {"unchanged": ["value"]}
    assert sorts(run(in_dtype("int8")), run(in_dtype("float64")))["new"] == ["value"]


@pytest.mark.parametrize(
    ("verdict", "sort"),
    [("pass", "new"), ("dialect", "new"), ("unsupported", "untried"), ("crash", "unchanged")],
)
def test_within_a_run_the_case_itself_decides(verdict, sort):
    results = run(finding("negative", cases=1, elsewhere={"numpy==2.0": verdict}), targets=VERSIONS, time=1.0)
    assert sorts(results) == {sort: ["value"]}
    backwards = sorts(results, old_target="numpy==3.0", new_target="numpy==2.0")
    assert backwards == {sort.replace("new", "fixed"): ["value"]}


def test_targets_are_paired_by_name_and_the_rest_are_named():
    made = conform.compare(run(targets=VERSIONS), run(targets={**VERSIONS, "torch": "1"}))
    assert [(pair.before, pair.after) for pair in made.pairs] == [
        ("numpy (3.0)", "numpy (3.0)"),
        ("numpy==2.0 (2.0)", "numpy==2.0 (2.0)"),
    ]
    assert made.remarks == ["The new run also has torch, which was not compared."]


def test_a_target_needs_its_version_only_if_the_run_has_several():
    results = run(targets={"numpy==2.0": "2.0", "numpy==3.0": "3.0", "torch==1": "1"})
    (pair,) = conform.compare(results, old_target="torch", new_target="numpy==3.0").pairs
    assert pair.before == "torch==1 (1)"
    with pytest.raises(conform.ConformError, match="numpy=="):
        conform.compare(results, old_target="torch", new_target="numpy")


def test_runs_with_nothing_in_common_are_refused(command, tmp_path):
    saved(run(), tmp_path / "a")
    saved(run(targets={"torch": "1"}), tmp_path / "b")
    saved(run(ops=["unfold"]), tmp_path / "c")
    command("diff", "a", "b").refused("numpy", "torch", "--from")
    command("diff", "a").refused("--from")
    command("diff", "a", "c").refused("Nothing to compare")
    command("diff", "a", "b", "--from", "numpi", "--to", "torch").refused("Did you mean 'numpy'")
    assert command("diff", "a", "b", "--from", "numpy", "--to", "torch").status == 0


def test_a_replay_settles_what_the_runs_leave_open(flawed_run):
    results = flawed_run[0]
    rare = replace(results, findings=[replace(each, cases=1) for each in results.findings])
    clean = replace(results, findings=[], seed=1)
    assert sorts(clean, rare) == {"untried": ["value"]}
    with pytest.raises(conform.ConformError, match="cannot tell their builds apart"):
        sorts(clean, rare, replay=True)
    assert sorts(clean, rare, replay=True, old_target=f"numpy@{sys.executable}") == {"new": ["value"]}
