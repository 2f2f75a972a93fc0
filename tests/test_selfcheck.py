"""Each kind of mistake in an adapter fails the check, under its own topic."""

from copy import copy

import pytest

from conform import selfcheck
from conform.adapters import NumPy, Spelling
from conform.dialects import Dialect
from conform.report import listings
from tests.adapters.written import written


@pytest.fixture
def lines_of(endpoint_of):
    """The check of a user's adapter that is a built-in one with few ops, and with some fields changed."""

    def lines(spec, **changes):
        endpoint = endpoint_of(spec)
        adapter = copy(endpoint.adapter)
        adapter.__class__ = type("Mine", (type(adapter),), {})
        few = {op: adapter.spellings[op][:1] for op in ("flip", "getitem", "setitem", "split")}
        vars(adapter).update({"spellings": few, **changes})
        return list(selfcheck.examine(endpoint._replace(adapter=adapter)))

    return lines


@pytest.mark.parametrize(
    "spec", ["numpy", "torch", pytest.param("paddle:static", marks=pytest.mark.environments)]
)
def test_a_sound_adapter_passes(spec, lines_of):
    lines = lines_of(spec)
    assert [line for line in lines if line.status == "failed"] == []
    passed = {line.topic for line in lines if line.status == "ok"}
    assert passed >= {"dtypes", "shapes", "repros", "spellings", *["derivatives"] * (spec != "numpy")}


def diagonal(source, **options):
    return {"spellings": {"diagonal": [Spelling(source, **options)]}}


@pytest.mark.parametrize(
    ("spec", "changes", "topic", "words"),
    [
        ("numpy", {"tensor": "{name} = {array}.astype('float64')"}, "tensors", "dtype and shape"),
        ("numpy", {"tensor": "{name} = np.array({array}.tolist(), 'float32')"}, "dtypes", "int64"),
        ("numpy", {"tensor": "{name} = np.array(np.nan_to_num({array}))"}, "dtypes", "hostile values"),
        ("numpy", {"dtypes": NumPy.dtypes - {"bool"}}, "dtypes", "masks cannot run"),
        ("numpy", {"tensor": "{name} = np.ascontiguousarray({array})"}, "shapes", "0-D"),
        ("numpy", {"permute": "{t}.transpose({axes}).copy()"}, "views", "transposed"),
        ("numpy", {"zero": "{t} * 0"}, "views", "`zero`"),
        ("numpy", {"zero": "{t}.zero_()"}, "views", "`zero`"),
        ("torch", {"backward": "{output}.sum().backward()"}, "derivatives", "gradients"),
        (
            "torch",
            {"backward_several": "{outputs}[0].backward({seeds}[0])"},
            "derivatives",
            "several outputs",
        ),
        ("torch", {"tangent": "{t}"}, "derivatives", "forward mode"),
        ("torch", {"clone": "{t}.detach().clone()"}, "derivatives", "`clone`"),
        ("torch", {"clone": "{t}[:]"}, "derivatives", "`clone`"),
        ("torch", {"imports": ()}, "repros", "NameError"),
        ("numpy", diagonal("np.diagonal({x}, {axis1}, {axis2}, {offset})"), "spellings", "plain calls fail"),
        ("numpy", diagonal("np.diagnoal({x})"), "spellings", "diagnoal"),
        ("numpy", diagonal("np.diagonal({x}, {k})", derive=lambda _: {}), "spellings", "{k}"),
        ("numpy", diagonal("np.diagonal({x})", when=lambda _: False), "spellings", "`when`"),
    ],
)
def test_a_mistake_fails(spec, changes, topic, words, lines_of):
    failed = [line for line in lines_of(spec, **changes) if line.status == "failed"]
    assert any(line.topic == topic and words in line.text for line in failed), failed


def test_a_dialect_that_is_never_met_is_pointed_out(lines_of):
    def refusing(error):
        return Dialect(error, "", ("flip",), lambda call: call.get("axis") == -1, error)

    lines = lines_of(
        "numpy",
        spellings={"flip": [Spelling("np.flip({x}, {axis:tuple}) if {axis} != -1 else 1 / 0")]},
        dialects=[refusing("ZeroDivisionError"), refusing("KeyError")],
    )
    assert [line.status for line in lines if line.topic == "dialects"] == ["ok", "note"]


def test_the_outcome_is_printed_and_given(tmp_path, capsys):
    assert listings.check([written(tmp_path / "a.py")], ())
    assert "1 of 1 give the right result" in capsys.readouterr().out
    assert not listings.check([written(tmp_path / "b.py", "numpy = '{t}.numpy()'")], ())
    assert "has no attribute 'numpy'" in capsys.readouterr().out
