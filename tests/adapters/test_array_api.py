"""Array API libraries by module name. array-api-strict refuses whatever the standard does not specify."""

import re
import sys

import pytest

from conform.adapters.array_api import STANDARD_DTYPES, ArrayAPI, Claims
from conform.adapters.script import spellings_of
from conform.case import Variant
from conform.errors import ConformError
from conform.question.expression import parse_call
from conform.targets.spec import parse
from conform.trial import Trial
from tests.samples import meanings

LATEST = Claims("2025.12", list(STANDARD_DTYPES))


def is_specified(expression, claims=LATEST):
    operands = {"x": "2x3", "i": [0, -1], "far": [0, 5], "m": [True, False]}
    used = {name: value for name, value in operands.items() if name in expression.replace("index_", "")}
    return bool(spellings_of(ArrayAPI("xp", claims), parse_call(expression, used)))


@pytest.mark.parametrize(
    "expression",
    ["x[0, 1:]", "x[None, ...]", "x[:-3:-1, :]", "x[i, 0]", "x[m]", "x[m] = 1", "x[0, 0, 0]", "x[..., ...]"],
)
def test_what_the_standard_requires_is_checked(expression):
    assert is_specified(expression)


@pytest.mark.parametrize(
    "expression",
    [
        *("x[0]", "x[2, 0]", "x[:3, :]", "x[:-4:-1, :]", "x[::0, :]", "x[i, :]", "x[far, 0]", "x[[0, 1], 0]"),
        *(
            "x[m, :]",
            "x[True]",
            "x[i, 0] = 1",
            "x[None, ...] = 1",
            "x[0, :] = [1, 2, 3]",
            "x[0, :] = x[1, :]",
        ),
    ],
)
def test_what_it_leaves_open_is_not(expression):
    assert not is_specified(expression)


@pytest.mark.parametrize(
    ("expression", "claim"),
    [("x[i, 0]", {"revision": "2023.12"}), ("x[m]", {"masks": False}), ("x[None, ...]", {"most_axes": 2})],
)
def test_a_library_is_held_only_to_what_it_claims(expression, claim):
    assert not is_specified(expression, LATEST._replace(**claim))


@pytest.mark.parametrize("expression", ["squeeze(x, 0)", "unsqueeze(x, 3)"])
def test_an_error_is_demanded_only_by_the_revisions_that_say_must(expression):
    assert is_specified(expression, LATEST._replace(revision="2022.12"))
    assert not is_specified(expression, LATEST._replace(revision="2023.12"))


def test_a_default_index_dtype_of_int32_does_not_excuse_every_error():
    refusals = ArrayAPI("xp", LATEST._replace(index_dtype="int32")).index_refusals
    assert re.search(refusals, "IndexError: int8 is no index dtype")
    assert not re.search(refusals, "IndexError: index -1 is out of bounds")


def test_the_strict_library_accepts_what_is_held_to_be_specified(checker_of):
    checker = checker_of("array_api_strict")
    for op in checker.adapter.spellings:
        checks = [checker.check(Trial(meaning, Variant()), 30) for meaning in meanings(op)[::2]]
        assert any(check.verdict.status == "pass" and not check.outcome.halt for check in checks), op
        # It refuses a stop of -n-1 under a negative step, which the standard lists as supported.
        defects = [c for c in checks if c.verdict.kind and "contains stop=-" not in c.verdict.detail]
        assert [check.script.call for check in defects] == []


def test_a_module_is_a_target_by_either_spelling_of_its_name():
    target = parse(f"array-api-strict@{sys.executable}")
    assert target.adapter.imports == ("import array_api_strict as xp",)
    assert parse(target.spec) == target


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        ("json", "no __array_api_version__"),
        ("no_such_library==1.0", "Unknown target"),
        ("array_api_strict:cuda", "no device"),
        ("unimportable", "No module named 'its_dependency'"),
    ],
)
def test_a_module_that_cannot_be_used_is_refused(spec, words, tmp_path, monkeypatch):
    (tmp_path / "unimportable.py").write_text("import its_dependency")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with pytest.raises(ConformError, match=words):
        parse(spec)
