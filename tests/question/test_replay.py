"""`conform replay`, and the vetting of case files."""

import json
from random import Random

import msgspec
import pytest

import conform
from conform.case import Call, Case, Data, Index, Slice, Variant, View
from conform.question.answers import answers
from conform.question.vetting import trial_of
from conform.reference import OPS, Meaning
from conform.storage import load_case
from conform.strategies import Variants, random_structures
from conform.targets import spec
from tests.faults import WRONG_ON_NEGATIVE_AXIS, faulty_numpy

X = Data("x", (2, 2))
RICH = Case(
    Call.of(
        "put_along_axis",
        x=X,
        axis=0,
        index=Index("index", (1, 2), values=(1, 0)),
        value=Data("value", (1, 2), given=("7", "8")),
        reduce="sum",
        include_self=True,
    ),
    Variant("float64", "int32", (("x", "offset"),), (("x", "ties"),), 1, "reverse", ("x",)),
)


@pytest.fixture
def saved(tmp_path):
    def save(document):
        (tmp_path / "case.json").write_bytes(msgspec.json.encode(document))
        return tmp_path / "case.json"

    return save


@pytest.mark.parametrize("by", ["id", "repro", "finding", "case"])
def test_a_finding_fails_until_it_is_fixed(command, flawed_run, saved, monkeypatch, by):
    results, folder = flawed_run
    finding = results.findings[0]
    arguments = {
        "id": lambda: [finding.id, "--results", folder],
        "repro": lambda: [folder / finding.repro],
        "finding": lambda: [saved(finding), "-t", "numpy"],
        "case": lambda: [saved(finding.case), "-t", "numpy"],
    }[by]()
    fixed = command("replay", *arguments)
    assert fixed.status == 0
    assert "torch" not in fixed.out
    monkeypatch.setattr(spec, "ADAPTERS", [faulty_numpy(WRONG_ON_NEGATIVE_AXIS).adapter])
    ended = command("replay", *arguments)
    assert ended.status == 1
    assert finding.explanation in ended.out


def test_a_finding_runs_on_other_targets(flawed_run):
    results, folder = flawed_run
    finding = results.findings[0]
    replies = conform.replay(finding.id, ["torch", faulty_numpy(WRONG_ON_NEGATIVE_AXIS)], results=folder)
    assert [(answer.target.split()[0], answer.kind) for answer in replies] == [
        ("reference", None),
        ("torch", None),
        ("faulty", finding.kind),
    ]


def test_what_cannot_be_found_is_explained(command, flawed_run):
    results, folder = flawed_run
    name = results.findings[0].id
    command("replay", name[:-1], "--results", folder).refused(f"Did you mean {name}?")
    command("replay", name).refused("reports/latest", "conform run")
    command("replay", "missing.json").refused("Cannot read missing.json")
    command("replay", folder / "results.json").refused("does not hold a case", "one finding")


def test_an_interpreter_that_the_results_name_is_never_run(command, flawed_run, tmp_path):
    results, folder = flawed_run
    (program := tmp_path / "python").write_text(f"#!/bin/sh\ntouch {tmp_path}/ran\n")
    program.chmod(0o755)
    text = (folder / "results.json").read_text().replace('"target":"numpy"', f'"target":"numpy@{program}"')
    (tmp_path / "results.json").write_text(text)
    assert command("replay", results.findings[0].id, "--results", tmp_path).status == 0
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"], ids=["LF", "CRLF"])
def test_a_case_file_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    path = tmp_path / "case.json"
    path.write_text(json.dumps(msgspec.to_builtins(RICH), indent=2), encoding, newline=newline)
    assert load_case(path) == RICH


def test_a_case_file_may_have_its_extension_in_capitals(command, saved, tmp_path):
    assert command("replay", saved(RICH).rename(tmp_path / "CASE.JSON"), "-t", "numpy").status == 0


@pytest.mark.parametrize("op", OPS)
def test_any_generated_case_can_be_saved_and_replayed(op, saved):
    for structure in random_structures(op, 30, "replay"):
        case = Case(structure.call, Variants(Meaning(structure.call)).sample(Random(0), 3)[-1])
        assert trial_of(load_case(saved(case))).case == case


def with_each_leaf(document, change):
    """Every copy of a JSON document that has one string, number or bool changed."""
    if isinstance(document, dict):
        for key, value in document.items():
            yield from (document | {key: other} for other in with_each_leaf(value, change))
    elif isinstance(document, list | tuple):
        for place, value in enumerate(document):
            for other in with_each_leaf(value, change):
                yield [*document[:place], other, *document[place + 1 :]]
    else:
        yield change(document)


STEP = Call.of("getitem", x=X, key=(Slice(0, 2, 1), Index("index", (2,), True, (1, 0))))
CASES = (
    RICH,
    Case(Call.of("chain", x=X, calls=(STEP, Call.of("flip", x=X, axis=(0,))))),
    Case(Call.of("setitem", x=X, key=(0,), value=View((1,)))),
)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.call.op)
@pytest.mark.parametrize("text", ["print(1)", "{}; print(1)", "{}\nprint(1)", "'{}'", "[{}]"])
def test_no_field_of_a_case_file_takes_code(case, text, saved):
    assert trial_of(load_case(saved(case)))
    for document in with_each_leaf(msgspec.to_builtins(case), text.format):
        with pytest.raises(conform.ConformError):
            trial_of(load_case(saved(document)))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.call.op)
@pytest.mark.parametrize("value", [None, True, -1, 0, 10**12, 1.5, "", "sum", [], [[]], {}], ids=repr)
def test_a_damaged_case_file_is_refused_or_passes_on_numpy(case, value, saved, endpoint_of):
    for document in with_each_leaf(msgspec.to_builtins(case), lambda _: value):
        try:
            trial = trial_of(load_case(saved(document)))
        except conform.ConformError:
            continue
        assert answers(trial, [endpoint_of("numpy")])[1].status != "defect", document


BIG = Data("x", (2000, 2000))


@pytest.mark.parametrize(
    "call",
    [
        Call.of("flip", x=Data("x", (10**6, 10**6)), axis=0),
        Call.of("take", x=X, index=Index("index", (10**12,), values=(0,))),
        Call.of("getitem", x=X, key=(Index("index", (10**6,), True, (0,)),)),
        Call.of("repeat_interleave", x=X, repeats=Index("repeats", (2,), values=(0,), spread=10**12), axis=0),
        Call.of(
            "chain",
            x=BIG,
            calls=(
                Call.of("getitem", x=BIG, key=(Index("index", (10**6,), values=(0,)),)),
                Call.of("getitem", x=Data("x", (1, 1)), key=(0,)),
            ),
        ),
    ],
    ids=lambda call: call.op,
)
def test_an_absurd_size_in_a_case_file_is_refused(command, saved, call):
    command("replay", saved(Case(call)), "-t", "numpy").refused("the limit is")
