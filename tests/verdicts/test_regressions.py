"""What passed when a baseline was recorded has to pass again."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import conform

GATE = ("--baseline", "conform-baseline.json")
REJECT_FLOAT16 = """
    if x.dtype == torch.float16:
        raise NotImplementedError("\\"flip_cpu\\" not implemented for 'Half'")
"""
REJECT_BACKWARD = """
    out = real(x, *args, **kwargs)
    if out.requires_grad:
        def reject(_):
            raise RuntimeError("derivative for aten::flip is not implemented")
        out.register_hook(reject)
    return out
"""
WRONG_FROM_RANK = """
    real(x, *args, **kwargs)
    if x.ndim >= {}:
        return x
"""


@pytest.fixture(scope="module")
def torch_run(tmp_path_factory):
    conform.run("torch", "flip", out=(directory := tmp_path_factory.mktemp("torch")))
    return directory


@pytest.mark.parametrize(("fault", "word"), [(REJECT_FLOAT16, "float16"), (REJECT_BACKWARD, "reverse mode")])
def test_lost_support_fails_the_gate_until_the_baseline_is_updated(
    command, run_op, injector, torch_run, fault, word
):
    assert command("baseline", torch_run).status == 0
    injector.wrap_function("torch.flip", fault)
    assert run_op("flip", *GATE, target="torch").status == 1
    (finding,) = conform.load("reports/latest").new
    assert (finding.kind, word in finding.trigger) == ("rejects-valid", True)
    assert injector.run_script(finding.script) == 1
    assert command("baseline").status == 0
    assert run_op("flip", *GATE, "--time", "1", target="torch").status == 0
    injector.set_source("")
    assert injector.run_script(finding.script) == 0


def test_lost_support_fails_diff_with_a_repro(command, run_op, injector, torch_run):
    injector.wrap_function("torch.flip", REJECT_FLOAT16)
    assert run_op("flip", "--out", "new", target="torch").status == 0
    ended = command("diff", torch_run, "new")
    assert (ended.status, "import torch" in ended.out) == (1, True)
    (change,) = conform.compare(torch_run, "new").pairs[0].new
    assert injector.run_script(change.finding.script) == 1
    assert command("diff", "new", torch_run).status == 0


def test_lost_support_fails_the_pytest_plugin(command, injector, torch_run):
    command("baseline", torch_run)
    injector.wrap_function("torch.flip", REJECT_FLOAT16)
    Path("test_mine.py").write_text(
        "from conform.testing import conformance\n"
        "test_ops = conformance('torch', 'flip', baseline='conform-baseline.json', imports='injected')\n"
    )
    ended = subprocess.run([sys.executable, "-m", "pytest", "test_mine.py"], capture_output=True, text=True)
    assert (ended.returncode, '"float16"' in ended.stdout) == (1, True), ended.stdout


def test_lost_support_is_noticed_without_a_case_in_common(command, run_op, injector, torch_run):
    command("baseline", torch_run)
    baseline = json.loads((path := Path("conform-baseline.json")).read_text())
    (record,) = baseline["checked"]
    assert "float16" in record["passed"]["supported"]["torch.flip"]["reverse"]
    del record["passed"]["accepted"]
    path.write_text(json.dumps(baseline))
    injector.wrap_function("torch.flip", REJECT_FLOAT16)
    assert run_op("flip", *GATE, target="torch").status == 1


def test_format_1_baseline_gates_and_gains_the_record_on_update(command, run_op, injector):
    injector.wrap_function("numpy.flip", WRONG_FROM_RANK.format(3))
    run_op("flip", "--update-baseline")
    baseline = json.loads((path := Path("conform-baseline.json")).read_text())
    entries = [entry | {"versions": baseline["versions"]["numpy"]} for entry in baseline["entries"]]
    path.write_text(json.dumps({"format": 1, "versions": baseline["versions"], "entries": entries}))
    ended = run_op("flip", *GATE)
    assert (ended.status, "does not record what passed" in ended.err) == (0, True)
    command("baseline")
    assert [record["op"] for record in json.loads(path.read_text())["checked"]] == ["flip"]


@pytest.mark.parametrize("seed", [0, 5])
def test_case_that_passed_in_the_baseline_is_new_whatever_it_resembles(command, run_op, injector, seed):
    injector.wrap_function("numpy.flip", WRONG_FROM_RANK.format(3))
    assert run_op("flip", "--update-baseline").status == 0
    assert run_op("flip", *GATE, "--seed", seed).status == 0
    injector.wrap_function("numpy.flip", WRONG_FROM_RANK.format(0))
    assert run_op("flip", *GATE, "--seed", seed).status == 1
    new_findings = conform.load("reports/latest").new
    assert {injector.run_script(finding.script) for finding in new_findings} == {1}
    assert command("baseline").status == 0
    assert run_op("flip", *GATE, "--seed", seed).status == 0
    injector.wrap_function("numpy.flip", WRONG_FROM_RANK.format(3))
    assert {injector.run_script(finding.script) for finding in new_findings} == {0}


@pytest.mark.parametrize(
    ("crashes", "pass_period", "status"), [(True, 100, 0), (False, 100, 1), (True, 8, 1)]
)
def test_only_a_few_cases_of_an_op_that_crashes_can_have_passed_by_chance(
    run_op, injector, crashes, pass_period, status
):
    fault = f"""
        out = real(x, *args, **kwargs)
        if {crashes} and x.ndim == 1 and x.dtype == bool:
            os.abort()
        if x.ndim >= 3 and not ({{}} and hash((x.shape, x.dtype.num)) % {pass_period} == 1):
            return x
    """
    injector.wrap_function("numpy.flip", fault.format(True))
    assert run_op("flip", "--update-baseline").status == 0
    injector.wrap_function("numpy.flip", fault.format(False))
    assert run_op("flip", *GATE).status == status


def test_damaged_record_is_an_error_that_names_the_file(command, run_op):
    run_op("flip", "--time", "0.1", "--update-baseline")
    path = Path("conform-baseline.json")
    path.write_text(path.read_text().replace('"accepted":"', '"accepted":"AAAA'))
    run_op("flip", *GATE).refused("conform-baseline.json", "damaged")
