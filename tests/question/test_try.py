"""`conform try`."""

import tracemalloc

import numpy as np
import pytest

import conform
from conform.case import Case, Data, Index, Mask
from conform.question.answers import answers
from conform.question.expression import parse_call
from conform.question.vetting import trial_of
from conform.reference import OPS
from conform.strategies import rebuild
from conform.targets import spec
from tests.faults import WRONG_ON_NEGATIVE_AXIS, faulty_numpy


def operands_of(text):
    return dict(operand.split("=") for operand in text.split())


@pytest.mark.environments
def test_results_and_gradients_stand_side_by_side(command):
    ended = command("try", "x[:, mask] = 9", "x=2x2", "mask=[True, False]", "-t", "paddle", "-t", "torch")
    assert ended.status == ("defect" in ended.out)
    heading, *rows = ended.out.splitlines()
    assert [word for word in heading.split() if word.isalpha()] == ["reference", "paddle", "torch"]
    assert next(row for row in rows if row.startswith("result")).count("[[9., 2.],") >= 2
    assert next(row for row in rows if row.startswith("x.grad")).count("[[0., 4.],") >= 2
    assert "\x1b" not in ended.out


def test_a_defect_exits_1_and_is_explained(command, monkeypatch):
    monkeypatch.setattr(spec, "ADAPTERS", [faulty_numpy(WRONG_ON_NEGATIVE_AXIS).adapter])
    assert command("try", "flip(x, 0)", "x=2").status == 0
    ended = command("try", "flip(x, -1)", "x=2")
    assert ended.status == 1
    assert "defect (value)" in ended.out
    assert "np.flip(x, -1)" in ended.out


def test_an_invalid_call_shows_the_rule_and_the_error(command):
    ended = command("try", "x[5]", "x=2", "-t", "numpy")
    assert ended.status == 0
    assert "must raise: an integer index is out of range" in ended.out
    assert "IndexError" in ended.out


@pytest.mark.parametrize(
    ("expression", "operands", "expected"),
    [
        ("x[1]", "x=2x2", [3, 4]),
        ("x[..., None, -1]", "x=2×2", [[2], [4]]),
        ("x[()]", "x=()", 1),
        ("x[[1, 0], 1:]", "x=2,2", [[4], [2]]),
        ("x[[]]", "x=3", []),
        ("x[True]", "x=1", [[1]]),
        ("x[i]", "x=3 i=[[0,-1]]", [[1, 3]]),
        ("x[i]", "x=3 i=1", 2),
        ("x[m]", "x=4 m=bool:4", [1, 3, 4]),
        ("x[0] = -inf", "x=[1.5,nan]", [-np.inf, np.nan]),
        ("x[:] = v", "x=2 v=2", [11, 12]),
        ("x[:] = [7, 8]", "x=2", [7, 8]),
        ("x[1:] = x[:-1]", "x=3", [1, 1, 2]),
        ("x[::-1] = x", "x=3", [3, 2, 1]),
        ("x[[0, 0]] += 5", "x=2", [6, 2]),
        ("where(m, x, 0)", "m=[False,True] x=2", [0, 2]),
        ("masked_select([5, 6], [False, True])", "", [6]),
        ("index_add(x, 0, [0, 0], [5, 6])", "x=2", [12, 2]),
        ("index_put(x, ([0], [1]), 9, accumulate=True)", "x=1x2", [[1, 11]]),
        ("put_along_axis(x, 0, [1], [5], reduce='prod')", "x=2", [1, 10]),
        ("roll(x, shift=1)", "x=3", [3, 1, 2]),
        ("repeat_interleave(x, [2, 0])", "x=2", [1, 1]),
        ("slice(x, [0], s, [9])", "x=3 s=[1]", [2, 3]),
        ("squeeze(x)", "x=1x2", [1, 2]),
    ],
)
def test_a_call_means_what_it_says(expression, operands, expected, endpoint_of):
    trial = trial_of(Case(parse_call(expression, operands_of(operands))))
    reference, *targets = answers(trial, [endpoint_of("numpy"), endpoint_of("torch")])
    np.testing.assert_array_equal(reference.outputs[0], np.array(expected, "float32"), strict=True)
    assert [answer.note for answer in targets if answer.status == "defect"] == []


@pytest.mark.parametrize("op", sorted(set(OPS) - {"getitem", "setitem", "augmented_setitem", "chain"}))
def test_every_op_can_be_written_as_a_function(op):
    operands = {}

    def source(argument):
        if isinstance(argument, Data) and not argument.python:
            operands[argument.name] = "x".join(map(str, argument.shape)) or "()"
            return argument.name
        if isinstance(argument, Data):
            return repr(np.ones(argument.shape).tolist())
        if isinstance(argument, Index | Mask):
            return repr(argument.array().tolist())
        return f"[{', '.join(map(source, argument))}]" if isinstance(argument, tuple) else repr(argument)

    plainest = rebuild(op, {}).call
    for form in ("{1}", "{0}={1}"):
        written = ", ".join(form.format(name, source(argument)) for name, argument in plainest.args)
        meaning = trial_of(Case(parse_call(f"{op}({written})", operands))).meaning
        expected = trial_of(Case(plainest)).meaning
        assert (meaning.broken, meaning.shapes) == (expected.broken, expected.shapes)


@pytest.mark.parametrize(
    ("x", "dtype", "expected"),
    [([2**53 + 1], "int64", "int64"), ([True], "bool", "bool"), ([1j], None, "complex64")],
)
def test_elements_keep_their_value_in_the_dtype(x, dtype, expected):
    for answer in conform.try_call("x[:]", {"x": np.array(x)}, "numpy", dtype=dtype):
        assert (answer.status, answer.outputs[0].dtype, answer.outputs[0].tolist()) == ("pass", expected, x)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["x["], "Cannot parse"),
        (["x[0] -= 1", "x=2"], "x[key] += value"),
        (["x[0]; x[1]", "x=2"], "one call"),
        (["x[0][1]", "x=2x2"], "Only a name"),
        (["x[i]", "x=2"], "Say what i is"),
        (["x[0]", "x"], "NAME=VALUE"),
        (["x[0]", "x=2", "x=3"], "twice"),
        (["x[0]", "x=2", "dtype=int8"], "does not use 'dtype'"),
        (["x[0]", "x=bool:2"], "--dtype bool"),
        (["x[i]", "x=2", "i=2x2"], "Give the elements of i"),
        (["x[1.5]", "x=2"], "must hold integers"),
        (["x[:1.5]", "x=2"], "must be integers"),
        (["x[0]", "x=[[1], [2, 3]]"], "differ in length"),
        (["x[0]", "x=2", "--dtype", "flaot32"], "Did you mean 'float32'"),
        (["x[0]", "x=[1.5]", "--dtype", "int32"], "cannot hold '1.5'"),
        (["x[0]", "x=[300]", "--dtype", "int8"], "cannot hold '300'"),
        (["x[0]", "x=[0.1]", "--dtype", "bfloat16"], "cannot hold '0.1'"),
        (["x[0]", "x=[1e9]", "--dtype", "float16"], "cannot hold"),
        (["x[0]", "x=[1j]", "--dtype", "float32"], "cannot hold '1j'"),
        (["flipp(x, 0)", "x=2"], "Did you mean 'flip'"),
        (["flip(x)", "x=2"], "flip(x, axis)"),
        (["flip(x, dim=0)", "x=2"], "flip(x, axis)"),
        (["getitem(x, 0)", "x=2"], "x[key]"),
        (["flip(x, 'sum')", "x=2"], "axis cannot be a string"),
        (["unsqueeze(x, [0])", "x=2"], "It can be an integer"),
        (["unsqueeze(x, True)", "x=2"], "axis cannot be a bool"),
        (["where([True], 1, 2)"], "needs a tensor"),
        (["put_along_axis(x, 0, [0], 1, 'add')", "x=2"], "Choose from: assign"),
        (["put_along_axis(x, 0, [0], 1, 3)", "x=2"], "reduce cannot be an integer"),
        (["narrow(x, 0, 0, 1)", "x=2"], "Nothing ran"),
    ],
    ids=str,
)
def test_a_mistake_is_explained(command, arguments, words):
    command("try", *arguments, "-t", "numpy").refused(words)


@pytest.mark.parametrize(
    "arguments",
    [
        ["CODE"],
        ["x[CODE]", "x=2"],
        ["x[:CODE]", "x=2"],
        ["x[0] = CODE", "x=2"],
        ["x[0]", "x=[CODE]"],
        ["x[0]", "x=2", "--dtype", "CODE"],
        ["x[f'{CODE}']", "x=2"],
        ["flip(x, 'CODE')", "x=2"],
        ["flip(x, ['CODE'])", "x=2"],
        ["flip(x, **CODE)", "x=2"],
        ["put_along_axis(x, 0, [0], 1, 'CODE')", "x=2"],
    ],
    ids=str,
)
def test_nothing_is_evaluated(command, tmp_path, arguments):
    code = f'open("{tmp_path}/ran", "w")'
    command("try", *[argument.replace("CODE", code) for argument in arguments], "-t", "numpy").refused()
    assert not (tmp_path / "ran").exists()


def test_the_users_names_stay_out_of_the_script():
    _, answer = conform.try_call("np[exit]", {"np": "2", "exit": [1]}, "numpy")
    assert (answer.status, answer.call) == ("pass", "out = x[index]")


@pytest.mark.parametrize(
    ("expression", "operands"),
    [
        ("x[0]", "x=100000x100000"),
        ("x[0]", "x=0x" + "9" * 5000),
        ("x[0]", "x=" + "x".join("1" * 100)),
        ("x[0x" + "f" * 5000 + "]", "x=2"),
        ("x[" + "None, " * 1000 + "]", "x=2"),
        ("x[" + "-" * 900 + "1]", "x=2"),
        ("x[i]", f"x=1x1000000 i={'[' + '0,' * 1000 + ']'}"),
        ("x[i, m]", f"x=1x1000000 m=bool:1000000 i={'[' + '[0],' * 1000 + ']'}"),
        ("where(m, x, 0)", "m=100000x1 x=1x100000"),
        ("take_along_axis(x, 1, i, True)", f"x=1000000x1 i={'[[' + '0,' * 1000 + ']]'}"),
        ("repeat_interleave(x, 1000000000000)", "x=2"),
        ("repeat_interleave(x, [1000000000000, 0])", "x=2"),
        ("chunk(x, 1000000000000, 0)", "x=0"),
        ("unbind(x, 0)", "x=1000000"),
        ("unfold(x, 0, 500000, 1)", "x=1000000"),
        ("scatter_nd([[0]], [1], [1000000000000])", ""),
    ],
    ids=lambda text: text[:30],
)
def test_an_absurd_size_is_refused_before_it_takes_memory(expression, operands):
    tracemalloc.start()
    try:
        with pytest.raises(conform.ConformError, match=r"limit|not a literal"):
            conform.try_call(expression, operands_of(operands), "numpy")
        assert tracemalloc.get_traced_memory()[1] < 50e6
    finally:
        tracemalloc.stop()
