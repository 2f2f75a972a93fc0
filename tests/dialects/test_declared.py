"""A dialect is really met, and excuses only what it declares."""

import numpy as np
import pytest

from conform.adapters.paddle import Paddle
from conform.adapters.script import Unspellable
from conform.case import Call, Data, Index, Mask, Variant
from conform.dialects import DIALECTS, dialects_of, readings
from conform.outcome import Halt, Outcome
from conform.question.expression import parse_call
from conform.reference import Meaning
from conform.strategies import Variants
from conform.trial import Trial
from tests.samples import meanings, on

VARIANTS = (Variant(), Variant(probe="view"), Variant(index_dtype="uint8"), Variant(index_dtype="int8"))
SUBNORMAL = Variant(payloads=(("value", "subnormal"),))
ELSEWHERE = ("cupy", "array API")
"""The first needs a GPU, and the second is no one target."""
DECLARED = [
    on("paddle==2.6.2" if framework == "paddle" and dialect.versions else framework, dialect, id=dialect.name)
    for framework, dialects in DIALECTS.items()
    for dialect in dialects
    if framework not in ELSEWHERE
]


def applies(checker, dialect, trial):
    """Asked first, since running a case takes some targets a long time."""
    try:
        return dialect in checker.prepare(trial).dialects
    except Unspellable:
        return False


def meeting(checker, dialect):
    variants = (SUBNORMAL,) if dialect.flushes else VARIANTS
    if dialect.raises_in == "backward":
        variants = [Variant(probe="reverse", spelling=spelling) for spelling in range(3)]
    for op, batch in [(op, batch) for batch in range(12) for op in (*dialect.ops, "chain")]:
        for meaning in meanings(op, batch):
            if dialect.covers(meaning.call):
                for variant in dict.fromkeys(map(Variants(meaning).fitted, variants)):
                    trial = Trial(meaning, variant)
                    if applies(checker, dialect, trial) and checker.check(trial, 30).verdict[:2] == (
                        "dialect",
                        dialect.name,
                    ):
                        return trial
    return None


@pytest.mark.parametrize(("spec", "dialect"), DECLARED)
def test_a_dialect_is_met_and_excuses_nothing_else(spec, dialect, checker_of, monkeypatch):
    checker = checker_of(spec)
    trial = meeting(checker, dialect)
    assert trial, "no generated case meets it"
    real_outcome = checker.check(trial, 30).outcome

    def verdict_on(outcome):
        monkeypatch.setattr(checker.worker, "run", lambda *_: [outcome])
        return checker.check(trial).verdict

    wrong = Outcome({"outputs": [("float32", (7, 7), bytes(196))], "inputs": []})
    is_unspecified = checker.prepare(trial).local.meaning.unspecified
    assert verdict_on(wrong).status == ("dialect" if is_unspecified else "defect")
    assert verdict_on(Outcome({}, Halt("forward", "died", "SIGSEGV"))).kind == "crash"
    if dialect.raises:
        other_error = Halt(dialect.raises_in, "raised", "RuntimeError: other")
        assert verdict_on(Outcome(real_outcome.seen, other_error)).status == "defect"


def test_each_dialect_has_a_source_and_one_way_to_differ():
    for dialects in DIALECTS.values():
        assert len({dialect.name for dialect in dialects}) == len(dialects)
        for dialect in dialects:
            assert dialect.source
            ways = (dialect.raises, dialect.means, dialect.aliasing, dialect.amends, dialect.flushes)
            assert sum(map(bool, ways)) == 1


@pytest.mark.parametrize(
    ("framework", "name", "covered", "uncovered"),
    [
        ("torch", "a value that overlaps", "x[:, 0] = x[0, :2]", "x[0] = x[1]"),
        ("torch", "a value that overlaps", "x[[0]] = x[1]", "x[0] = x[[0]]"),
        ("paddle", "a value has no more axes", "x[0] = x[:1]", "x[True] = x[:1]"),
        ("paddle", "chunk needs", "chunk(x, chunks=2, axis=1)", "chunk(x, chunks=2, axis=0)"),
    ],
)
def test_a_dialect_is_no_wider_than_its_source(framework, name, covered, uncovered):
    (dialect,) = (each for each in DIALECTS[framework] if each.name.startswith(name))
    assert dialect.covers(parse_call(covered, {"x": "2x3"}))
    assert not dialect.covers(parse_call(uncovered, {"x": "2x3"}))


def test_a_0_d_index_of_int8_is_an_integer_where_a_longer_one_is_a_mask():
    dialect, variant = readings.small_ints_as_masks("", "int8", "uint8"), Variant(index_dtype="int8")
    call = Call.of(
        "getitem", x=Data("x", (2, 2)), key=(Index("i", (), values=(1,)), Index("j", (2,), values=(1,)))
    )
    assert list(map(type, dialect.reread(call, variant).get("key"))) == [Index, Mask]


@pytest.mark.parametrize(
    ("value", "got", "status"),
    [("1e-45", [0, 2], "dialect"), ("1e-45", [0, 0], "defect"), ("-0.0", [0, 2], "defect")],
)
def test_flushing_excuses_only_subnormals(value, got, status, checker_of, monkeypatch):
    call = Call.of(
        "setitem", x=Data("x", (2,)), key=(0,), value=Data("value", (), python=True, given=(value,))
    )
    outcome = Outcome({"outputs": [("float32", (2,), np.array(got, "float32").tobytes())], "inputs": []})
    checker = checker_of("jax")
    monkeypatch.setattr(checker.worker, "run", lambda *_: [outcome])
    assert checker.check(Trial(Meaning(call), Variant())).verdict.status == status


def test_a_dialect_of_old_releases_does_not_excuse_new_ones():
    old, new = dialects_of(Paddle(), "2.6.2"), dialects_of(Paddle(), "3.3.1")
    assert {dialect.name for dialect in new} < {dialect.name for dialect in old}
