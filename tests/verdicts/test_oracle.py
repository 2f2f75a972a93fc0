"""Outcomes that have to count as defects, and outcomes that must not."""

import json
from pathlib import Path

import pytest

import conform
from conform.adapters import Paddle
from conform.targets.spec import Target, parse
from tests.adapters.written import written

REJECT_NEGATIVE = """
    if (numpy.asarray(args[0]) < 0).any():
        raise IndexError("index out of range")
"""
MASK_LARGER_THAN_X = {
    "call": {
        "op": "masked_fill",
        "args": [
            ["x", {"type": "Data", "name": "x", "shape": [1]}],
            ["mask", {"type": "Mask", "name": "mask", "shape": [2], "values": [True, False]}],
            ["value", {"type": "Data", "name": "value", "shape": [], "python": True}],
        ],
    },
    "variant": {"probe": "reverse", "wrt": ["x"]},
}
"""A call that a framework may reject, and that torch accepts."""
DEVICE = """
def __init__(self, device="cpu"):
    from conform.adapters import place_on
    place_on(self, device)
spellings = {"take": [Spelling("np.take({x}, {index})")]}
"""
RAISE_IF_OUT_OF_RANGE = """
    try:
        return real(x, *args, **kwargs)
    except IndexError:
        raise RuntimeError({!r})
"""


def get_statuses(expression, operands, target, **options):
    return [
        (answer.status, answer.kind)
        for answer in conform.try_call(expression, operands, target, **options)[1:]
    ]


def test_backward_pass_of_an_accepted_call_must_not_raise(command, injector):
    fault = """
        out = real(x, *args, **kwargs)
        if out.requires_grad and out.shape != x.shape:
            out.register_hook(lambda _: 1 / 0)
        return out
    """
    injector.wrap_function("torch.masked_fill", fault)
    Path("case.json").write_text(json.dumps(MASK_LARGER_THAN_X))
    ended = command("replay", "case.json", "-t", "torch", "--import", "injected")
    assert (ended.status, "raises in the backward pass" in ended.out) == (1, True)


@pytest.mark.parametrize(
    ("target", "function", "op"),
    [
        ("numpy", "numpy.take", "index_select"),
        ("numpy", "numpy.take_along_axis", "take_along_axis"),
        ("array_api_strict", "array_api_strict.take", "index_select"),
    ],
)
def test_negative_index_must_be_accepted_without_a_dialect(run_op, injector, target, function, op):
    injector.wrap_function(function, "    import numpy" + REJECT_NEGATIVE)
    assert run_op(op, target=target).status == 1
    assert "an index is negative" in conform.load("reports/latest").findings[0].trigger


def test_negative_index_is_a_dialect_where_torch_documents_the_range():
    assert get_statuses("take_along_axis(x, 0, i)", {"x": "3", "i": [-1]}, "torch")[0][0] != "defect"


@pytest.mark.parametrize(
    ("error", "status"),
    [
        ("AttributeError: 'NoneType' object has no 'data'", 1),
        ("TypeError: indices must have the dtype int64", 0),
    ],
)
def test_array_api_error_is_unsupported_only_if_it_blames_the_index_dtype(run_op, injector, error, status):
    name, _, message = error.partition(": ")
    fault = f"if args[0].dtype != array_api_strict.int64: raise {name}({message!r})"
    injector.wrap_function("array_api_strict.take", fault)
    assert run_op("index_select", target="array_api_strict").status == status


@pytest.mark.environments
def test_internal_error_of_paddle_is_not_a_refusal_of_the_index_dtype(run_op, injector):
    fault = "if args[0].dtype == paddle.int32: raise RuntimeError('std::exception')"
    injector.wrap_function("paddle.gather_nd", fault)
    run_op("gather_nd", target="paddle")
    assert any("std::exception" in shape.explanation for shape in conform.load("reports/latest").shapes())


def test_pythonoptimize_hides_no_defect(run_op, injector, monkeypatch):
    injector.wrap_function("numpy.flip", "if x.ndim == 2: return real(x, *args)[None]")
    monkeypatch.setenv("PYTHONOPTIMIZE", "1")
    assert run_op("flip").status == 1
    (finding,) = conform.load("reports/latest").findings
    assert (finding.kind, injector.run_script(finding.script, "-O")) == ("shape", 1)


def test_pythonoptimize_does_not_disable_the_assertions_of_a_framework(run_op, injector, monkeypatch):
    fault = "try: return real(x, *args)\nexcept ValueError: assert False\nreturn x"
    injector.wrap_function("numpy.flip", fault)
    monkeypatch.setenv("PYTHONOPTIMIZE", "1")
    ended = run_op("flip")
    assert (ended.status, conform.load("reports/latest").unconfirmed) == (0, [])


def test_in_place_call_keeps_its_layout_under_a_gradient(run_op, injector):
    fault = "if x.requires_grad and x.ndim and x.stride()[-1] == 2 and x.ndim == 1: return x"
    injector.wrap_function("torch.Tensor.masked_fill_", fault)
    assert run_op("masked_fill", target="torch").status == 1
    finding = conform.load("reports/latest").findings[0]
    assert ("stepped" in finding.trigger, injector.run_script(finding.script)) == (True, 1)


@pytest.mark.parametrize(
    ("function", "fault"),
    [
        ("torch.Tensor.index_add_", "return x"),
        ("torch.index_add", "if not x.requires_grad: return real(x, args[0], args[1], args[2].detach())"),
    ],
    ids=["another API variant", "a gradient to the value alone"],
)
def test_try_covers_every_api_variant_and_set_of_gradients(injector, function, fault):
    injector.wrap_function(function, fault)
    operands = {"x": "3", "i": [1], "v": [5.0]}
    assert get_statuses("index_add(x, 0, i, v)", operands, "torch", imports="injected")[0][0] == "defect"


@pytest.mark.parametrize(
    ("error", "status"),
    [
        ("CUDA error: an illegal memory access was encountered", 1),
        ("CUDA error: device-side assert triggered", 0),
    ],
)
def test_only_a_device_side_assertion_is_a_correct_rejection(run_op, injector, error, status):
    written(Path("mine.py"), DEVICE)
    injector.wrap_function("numpy.take", RAISE_IF_OUT_OF_RANGE.format(error))
    assert run_op("take", target="mine.py:gpu").status == status
    findings = conform.load("reports/latest").findings
    assert (
        {(finding.kind, injector.run_script(finding.script)) for finding in findings} == {("crash", 1)}
        if status
        else not findings
    )


@pytest.mark.environments
def test_pass_of_a_paddle_program_on_a_device_is_unsupported():
    on_cpu = parse("paddle:static").adapter
    adapter = type(on_cpu)()
    adapter.verifies_device = parse("paddle:cuda:static").adapter.verifies_device
    assert get_statuses("x[1:]", {"x": "3"}, Target("paddle:static", adapter)) == [("unsupported", None)]
    assert Paddle("cuda").verifies_device


def test_tangent_of_duplicate_writes_may_come_from_any_writer(run_op, injector):
    # A fixed permutation of the writes makes a middle writer win, in the result and in its tangent.
    fault = """
        axis, index, value = args
        if index.ndim == 1 and value.ndim == x.ndim > 0 and len(index) == value.shape[axis] > 2:
            order = torch.arange(len(index)).roll(1)
            return real(x, axis, index[order], value.index_select(axis, order))
    """
    injector.wrap_function("torch.index_copy", fault)
    run_op("index_copy", target="torch")
    assert "forward mode" not in " ".join(shape.trigger for shape in conform.load("reports/latest").shapes())


def test_jax_may_return_anything_for_an_out_of_range_read(injector):
    injector.set_source(
        """
        import jax.numpy as jnp
        from jax._src.array import ArrayImpl
        ArrayImpl.__getitem__ = lambda x, key: x.at[key].get(mode="fill")
        """
    )
    operands = {"x": "3", "i": [7]}
    assert get_statuses("x[i]", operands, "jax", imports="injected") == [("dialect", None)]


def test_jax_runs_with_its_default_compiler_options(run_op, injector):
    injector.set_source("import os\nassert 'XLA_FLAGS' not in os.environ")
    assert run_op("flip", "--time", "1", target="jax").status == 0


@pytest.mark.parametrize("arguments", [("run", "--op", "flip"), ("try", "x[0]", "x=3")], ids=["run", "try"])
def test_target_that_cannot_run_a_trivial_call_is_an_error(command, monkeypatch, arguments):
    monkeypatch.setenv("XLA_FLAGS", "--xla_no_such_flag")
    command(*arguments, "-t", "jax").refused("trivial call", "xla_no_such_flag")


def test_inductor_gets_an_absolute_cache_directory_and_no_gpu(injector, monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "0")
    fault = """
        if not os.path.isabs(os.environ["TORCHINDUCTOR_CACHE_DIR"]) or os.environ["CUDA_VISIBLE_DEVICES"]:
            os.abort()
    """
    injector.wrap_function("torch.from_numpy", fault)
    assert get_statuses("x[1:]", {"x": "3"}, "torch:compile", imports="injected") == [("pass", None)]


def test_metal_is_not_used_in_a_forked_process():
    assert (parse("torch:mps").adapter.forks, parse("torch:cuda").adapter.forks) == (False, True)


def test_target_without_a_check_is_an_error_beside_one_with_checks(command):
    written(Path("mine.py"), 'spellings = {"flip": [Spelling("np.flip({x}, {axis:tuple})")]}')
    arguments = ("run", "-t", "numpy", "-t", "mine.py", "--op", "take", "--time", "0.2")
    ended = command(*arguments)
    assert (ended.status, "Nothing ran on mine" in ended.out) == (2, True)
    for index in (1, 2):
        command(*arguments, "--shard", f"{index}/2", "--out", f"shards/{index}")
    command("report", "shards").refused("Nothing ran on mine")


def test_default_target_that_lacks_the_op_is_left_out():
    results = conform.run(ops="narrow", time=0.2, out=None)
    assert (results.complete, "numpy" in [target.name for target in results.targets]) == (True, False)
