"""Shards, and `conform report`."""

import json
import shutil
from collections import Counter

import pytest
from msgspec.structs import replace

import conform
from conform.adapters.numpy import NumPy
from conform.engine.shards import share
from conform.reference import OPS
from conform.strategies import WORK
from conform.strategies.chains import MADE_OF
from conform.targets.spec import Target, parse_all
from tests.runs import finding, run, saved


class Faulty(NumPy):
    """Two ops with one check at fault, whose findings are joined only when both are there."""

    share = 0.15
    warm_up = (
        "import numpy as np\n"
        "def refusing(real):\n"
        "    def call(x, *args, **keywords):\n"
        "        if not x.size:\n"
        "            raise ValueError('no elements')\n"
        "        return real(x, *args, **keywords)\n"
        "    return call\n"
        "np.flip, np.expand_dims = refusing(np.flip), refusing(np.expand_dims)\n",
    )


class Sound(NumPy):
    share = 0.15


TARGETS, CHECKED = [Target("faulty", Faulty()), Target("sound", Sound())], ["flip", "unsqueeze"]


@pytest.fixture(scope="module")
def sharded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shards")
    for index in range(1, 5):
        conform.run(TARGETS, CHECKED, shard=(index, 4), out=folder / str(index))
    return folder


@pytest.fixture
def shards(sharded, tmp_path):
    return shutil.copytree(sharded, tmp_path / "shards")


def test_four_shards_give_what_one_run_does(sharded):
    whole = conform.run(TARGETS, CHECKED, out=None)
    assert any({shape.op for shape in each.shapes()} == set(CHECKED) for each in whole.findings)
    assert all(conform.load(folder).checks for folder in sharded.iterdir())
    merged = conform.merge_runs([sharded / name for name in "3142"], out=None)
    assert replace(merged, seconds=whole.seconds, triage_share=whole.triage_share, merged=False) == whole


def test_a_merged_report_has_its_repros_and_the_exit_status_of_the_whole(command, shards, tmp_path):
    assert command("report", shards, "--out", "all").status == 1
    for shape in conform.load("all").shapes():
        assert (tmp_path / "all" / shape.repro).read_text() == shape.script


def test_a_missing_shard_is_named_and_the_rest_is_still_reported(command, shards):
    shutil.rmtree(shards / "3")
    command("report", shards, "--out", "all").refused("Shard 3/4", "missing")
    assert not conform.load("all").complete
    assert conform.load("all").checks


def test_a_repeated_shard_is_named(command, shards):
    shutil.copytree(shards / "2", shards / "again")
    command("report", shards).refused("Shard 2/4 is repeated", "again")


def test_a_shard_is_not_overwritten_by_the_merge(command, shards):
    command("report", shards, "--out", shards / "1").refused("would be lost")


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda run: run.update(seed=5), "the seed (0 against 5)"),
        (lambda run: run.update(time=9), "the time"),
        (lambda run: run.update(conform="9"), "the version of conform"),
        (lambda run: run["targets"][0].update(version="0.1"), "faulty 0.1"),
        (lambda run: run["shard"].update(count=5), "the number of shards (4 against 5)"),
        (lambda run: run["shard"].update(ops=["flip"]), "the ops"),
        (lambda run: run["shard"].update(baseline="1234"), "the baseline"),
    ],
)
def test_a_shard_of_another_run_is_named(command, shards, change, words):
    document = json.loads((path := shards / "4/results.json").read_text())
    change(document)
    path.write_text(json.dumps(document))
    command("report", shards).refused("do not belong together", str(shards / "4"), words)


def test_a_results_file_cannot_have_a_repro_written_elsewhere(command, shards, tmp_path):
    for path in shards.glob("*/results.json"):
        path.write_text(path.read_text().replace('"repro":"repro/', '"repro":"repro/../../'))
    command("report", shards, "--out", "all").refused("outside its repro folder")
    assert not list(tmp_path.glob("*.py"))


@pytest.mark.parametrize("count", [1, 4, 7, 35])
@pytest.mark.parametrize("specs", [["torch"], ["torch", "paddle", "numpy"]])
def test_shards_have_each_op_of_each_target_once_and_with_its_parts(specs, count):
    targets, dealt = parse_all(specs), Counter()
    for index in range(1, count + 1):
        own = share(targets[:: (-1) ** index], sorted(OPS), index, count)
        dealt.update((op, name) for op, names in own.items() for name in names)
        assert all(set(own[op]) <= set(own[part]) for op in own for part in MADE_OF.get(op, ()))
    assert dealt == Counter((op, spec) for op in OPS for spec in specs)


def test_shards_of_several_targets_are_even():
    targets = parse_all(["torch", "paddle", "paddle==2.6.2", "oneflow"])
    shares = [share(targets, sorted(OPS), index, 4) for index in range(1, 5)]
    loads = [sum(WORK[op] * len(names) for op, names in own.items()) for own in shares]
    assert max(loads) < 1.3 * min(loads)


def test_a_shard_with_nothing_to_do_passes_and_merges(command):
    for shard in ("1/2", "2/2"):
        arguments = ("-t", "numpy", "--op", "flip", "--time", "0.1", "--shard", shard, "--out", shard[0])
        assert command("run", *arguments).status == 0
    assert command("report", "1", "2").status == 0


def test_matrix_jobs_stand_side_by_side_with_the_target_that_both_ran_once():
    jobs = [run(finding("crash", name), targets={"numpy": "2.0", name: "1"}) for name in ("torch", "paddle")]
    merged = conform.merge_runs(jobs, out=None)
    assert [(each.name, each.checks) for each in merged.targets] == [
        (name, 1000) for name in ("numpy", "torch", "paddle")
    ]
    assert [each.target for each in merged.findings] == ["torch", "paddle"]


def test_jobs_that_call_two_versions_by_one_name_are_told_apart():
    jobs = [run(finding("crash", "torch:cuda"), targets={"torch:cuda": version}) for version in "12"]
    merged = conform.merge_runs(jobs, out=None)
    assert [each.target for each in merged.findings] == ["torch==1:cuda", "torch==2:cuda"]
    assert len({each.repro for each in merged.findings}) == 2


@pytest.mark.parametrize(
    ("other", "words"),
    [
        (run(), "repeated"),
        (run(finding("crash"), targets={"numpy": "2.0", "torch": "1"}), "repeated"),
        (run(targets={"torch": "1"}, seed=99), "do not belong together"),
    ],
)
def test_jobs_that_overlap_or_differ_in_their_cases_are_named(command, tmp_path, other, words):
    command("report", saved(run(), tmp_path / "one"), saved(other, tmp_path / "two")).refused(
        words, "one", "two"
    )
