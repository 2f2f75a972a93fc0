"""Each planted fault is real and is a cause of its own.

Run as a script, this file imports torch once and tries each source in a fork, so pytest's own torch is
never patched.
"""

import json
import os
import resource
import subprocess
import sys
import traceback
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import pytest

BENCHMARKS = Path(__file__).parents[2] / "benchmarks"

UNHARMED = {
    "layouts": """
import numpy as np
for dtype in ("bool", "int64", "float16", "float32", "float64"):
    array = np.arange(120).reshape(2, 3, 4, 5).astype(dtype)
    base = torch.from_numpy(array)
    for axis in range(4):
        for last in (np.s_[1:,], np.s_[1, ...], np.s_[::2,]):
            key = (slice(None),) * axis + last
            assert np.array_equal(base[key].numpy(force=True), array[key])
            assert np.shares_memory(base[key].numpy(force=True), array)
""",
    "mask assignment on ordinary numbers": """
leaf = torch.tensor([3.0, 0.7, 2.0], dtype=torch.float64, requires_grad=True)
value = torch.tensor([0.1, -0.3], dtype=torch.float64, requires_grad=True)
x = leaf.clone()
x[torch.tensor([True, False, True])] = value
x.backward(torch.tensor([1.0, 2.0, 3.0]))
assert (x.tolist(), leaf.grad.tolist(), value.grad.tolist()) == ([0.1, 0.7, -0.3], [0, 2, 0], [1, 3])
""",
    "tensors in a list": "assert torch.tensor([torch.tensor(1), torch.tensor(2)]).tolist() == [1, 2]",
    "overloads": "assert len(torch.ops.aten.slice.Tensor(torch.ones(3), 0, 1)) == 2",
}


def survey() -> dict[str, Any]:
    import planted
    import torch

    def passes(source: str, names: list[str]) -> bool:
        if child := os.fork():
            return os.waitpid(child, 0)[1] == 0
        try:
            planted.plant(names)
            exec(source, {"torch": torch})
        except BaseException:
            traceback.print_exc(limit=0)
            os._exit(1)
        os._exit(0)

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    torch.set_num_threads(1)
    # Every child then has to switch faults off. Derivatives import much on first use, so that happens here.
    planted.plant()
    torch.ones(2, requires_grad=True).clone().backward(torch.ones(2))
    with torch.autograd.forward_ad.dual_level():
        torch.autograd.forward_ad.make_dual(torch.ones(2), torch.ones(2))
    everything = list(planted.FAULTS)
    return {
        "faults": {
            name: {
                "op": fault.op,
                "none": passes(fault.example, []),
                "own": passes(fault.example, [name]),
                "others": passes(fault.example, [other for other in everything if other != name]),
            }
            for name, fault in planted.FAULTS.items()
        },
        "unharmed": {name: passes(source, everything) for name, source in UNHARMED.items()},
    }


@pytest.fixture(scope="module")
def results() -> dict[str, Any]:
    if not find_spec("torch"):
        pytest.skip("torch is not installed")
    environment = os.environ | {"PYTHONPATH": str(BENCHMARKS)}
    done = subprocess.run(
        [sys.executable, __file__], env=environment, stdout=subprocess.PIPE, check=True, timeout=300
    )
    return json.loads(done.stdout)


def test_examples_pass_with_no_fault(results: dict[str, Any]) -> None:
    assert [name for name, fault in results["faults"].items() if not fault["none"]] == []


def test_examples_fail_with_their_own_fault(results: dict[str, Any]) -> None:
    assert [name for name, fault in results["faults"].items() if fault["own"]] == []


def test_examples_pass_with_every_other_fault(results: dict[str, Any]) -> None:
    assert [name for name, fault in results["faults"].items() if not fault["others"]] == []


def test_faults_cover_every_op_that_torch_spells(results: dict[str, Any]) -> None:
    from conform.adapters.torch import Torch

    assert len(results["faults"]) == 52
    assert {fault["op"] for fault in results["faults"].values()} == set(Torch.spellings)


@pytest.mark.parametrize("name", UNHARMED)
def test_ordinary_calls_stay_right_with_every_fault(results: dict[str, Any], name: str) -> None:
    assert results["unharmed"][name]


if __name__ == "__main__":
    print(json.dumps(survey()))
