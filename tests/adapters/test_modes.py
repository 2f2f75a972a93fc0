"""Each mode against its real framework: it compiles, it sees faults, and its repros use it."""

from copy import copy

import pytest

from conform.adapters.script import NOT_COMPILED, spellings_of
from conform.adapters.spelling import Spelling
from conform.case import Call, Case, Data, Index, Slice, Variant
from conform.question.vetting import trial_of
from conform.targets.client import program_of_source
from conform.targets.spec import parse
from conform.triage.repro import repro
from tests.samples import on

MODES = ("torch:aot", "torch:compile", "paddle:static", "paddle:compile", "oneflow:graph", "jax:jit")
X, INDEX = Data("x", (3, 2)), Index("index", (2,), values=(2, 2))
SELECT = Call.of("index_select", x=X, axis=0, index=INDEX)
WRITE = Call.of("setitem", x=X, key=(Slice(1),), value=Data("value", (2, 2)))
CHAIN = Call.of("chain", x=X, calls=(WRITE, SELECT))
GRADIENT = Variant(probe="reverse", wrt=("x",))


def each(*specs):
    return pytest.mark.parametrize("spec", list(map(on, specs)))


def changed(spec, **fields):
    adapter = copy(parse(spec).adapter)
    vars(adapter).update(fields)
    return adapter


def faulty(spec, template):
    source = parse(spec).adapter.spellings["index_select"][0].source
    return changed(spec, spellings={"index_select": [Spelling(template.replace("CALL", source))]})


def check(checker, call, variant=Variant()):  # noqa: B008
    return checker.check(trial_of(Case(call, variant)), 10)


@each(*MODES, "jax")
def test_a_write_and_a_read_pass_with_their_gradients(spec, checker_of):
    done = check(checker_of(spec), CHAIN, Variant(probe="reverse", wrt=("x", "value")))
    assert done.verdict.status == "pass", done.outcome
    assert done.outcome.seen["derivatives"] == done.trial.derivatives.readings


@each(*MODES)
def test_a_fault_is_seen_and_its_repro_fails_in_the_mode(spec, checker_of):
    checker = checker_of(spec, faulty(spec, "CALL * 2"))
    done = check(checker, SELECT)
    assert done.verdict.kind == "value"
    script = repro(done, "")
    assert any(word in script for word in ("compile(f", "Executor", "to_static", "nn.Graph", "@jax.jit"))
    assert len(script.splitlines()) <= 20
    (outcome,) = checker.worker.run([program_of_source(script, traced=False)], 10)
    assert outcome.halt.message.startswith("AssertionError")
    assert checker.eager.name == spec.partition(":")[0]
    assert check(checker.eager, SELECT).verdict.status == "pass"


@pytest.mark.parametrize(
    ("spec", "switch"),
    [
        ("torch:aot", "torch.compile = lambda f, **_: f"),
        on("paddle:compile", "paddle.jit.enable_to_static(False)"),
        ("jax:jit", "jax.config.update('jax_disable_jit', True)"),
    ],
)
def test_a_case_that_ran_eagerly_is_never_a_pass(spec, switch, checker_of):
    adapter = changed(spec, start_up=(*parse(spec).adapter.start_up, switch))
    assert check(checker_of(spec, adapter), SELECT).verdict[:2] == ("unsupported", NOT_COMPILED)


def test_a_graph_break_is_neither_a_defect_nor_a_correct_rejection(checker_of):
    checker = checker_of("torch:aot", faulty("torch:aot", "torch._dynamo.graph_break() or CALL"))
    for call in (SELECT, SELECT.replace(axis=5)):
        assert check(checker, call).verdict[:2] == ("unsupported", NOT_COMPILED)


def test_dynamo_compiles_more_shapes_than_its_limit(checker_of):
    checker = checker_of("torch:aot")
    calls = [Call.of("flip", x=Data("x", (1,) * rank + (2,)), axis=-1) for rank in range(10)]
    assert {check(checker, call).verdict.status for call in calls} == {"pass"}


@pytest.mark.parametrize(
    ("spec", "is_known"),
    [
        ("torch:aot", "has_static_value({x}.shape[0])"),
        on("paddle:static", "{x}.shape[0] > 0"),
        on("paddle:compile", "isinstance({x}.shape[0], int)"),
    ],
)
def test_dynamic_shapes_are_really_unknown_to_the_compiler(spec, is_known, checker_of):
    usual = parse(spec).adapter
    ways = spellings_of(usual, SELECT)
    source = f"{ways[0].source} * (1 if {is_known} else 2)"
    adapter = changed(spec, spellings={"index_select": [way._replace(source=source) for way in ways]})
    if "torch" in spec:
        adapter.start_up = ("from torch.fx.experimental.symbolic_shapes import has_static_value",)
    checker = checker_of(spec, adapter)
    kinds = [check(checker, SELECT, Variant(spelling=place)).verdict.kind for place in (0, len(ways) - 1)]
    assert kinds == [None, "value"]


def test_cases_in_one_graph_each_get_their_own_verdict(checker_of):
    usual = parse("torch:aot").adapter
    wrong_gradient = faulty("torch:aot", "CALL * 2 - CALL.detach()").spellings
    checker = checker_of("torch:aot", changed("torch:aot", spellings=usual.spellings | wrong_gradient))
    cases = [
        Case(WRITE, Variant(layouts=(("x", "stepped"),))),
        Case(SELECT, GRADIENT),
        Case(WRITE, GRADIENT),
        Case(Call.of("unbind", x=X, axis=0), Variant(probe="view")),
        Case(SELECT),
    ]
    batch = [checker.prepare(trial_of(case)) for case in cases]
    checks = checker.run_together(batch, usual.compiler)
    assert [done.verdict.kind for done in checks] == [None, "gradient", None, None, None]
    assert [done.outcome for done in checks] == [done.outcome for done in checker.run(batch, 10)]

    invalid = checker.prepare(trial_of(Case(SELECT.replace(axis=5))))
    assert checker.run_together([*batch, invalid], usual.compiler) is None


@each("jax", "jax:jit")
@pytest.mark.parametrize("probe", ["reverse", "forward", "second"])
def test_jax_derivatives_are_really_checked(spec, probe, checker_of):
    variant = Variant(probe=probe, wrt=("x",))
    assert check(checker_of(spec), Call.of("unbind", x=X, axis=1), variant).verdict.status == "pass"
    doubled = faulty(spec, "CALL * 2 - jax.lax.stop_gradient(CALL)")
    assert check(checker_of(spec, doubled), SELECT, variant).verdict.kind == "gradient"


@each("paddle:compile", "jax:jit")
def test_try_answers_for_a_mode(spec, command):
    ended = command("try", "x[1:]", "x=[1,2,3]", "-t", spec)
    assert ended.status == 0, ended
    assert spec in ended.out
