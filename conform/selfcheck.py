"""Test an adapter rather than its framework, so that no op is blamed for the adapter's mistakes.

But for the spellings, the tests hand a tensor straight back, or use only the plainest of subscripts.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import closing
from copy import copy
from functools import cache
from random import Random
from typing import Literal, NamedTuple

import numpy as np

from conform.adapters import Adapter, Spelling
from conform.adapters.script import spellings_of
from conform.case import Call, Data, Index, Probe, Slice, Variant
from conform.checker import Check, Checker
from conform.dialects import Dialect
from conform.dtypes import DTYPES
from conform.layouts import LAYOUTS
from conform.reference import Meaning
from conform.results import UNBUILT
from conform.strategies import Variants, grid, random_structures
from conform.strategies.payloads import payloads_of
from conform.targets.client import program_of_source
from conform.targets.server import Endpoint
from conform.triage.evidence import explain
from conform.triage.repro import repro
from conform.trial import Trial

SECONDS = 30
MARGIN = 3
"""A spelling is sound once this many more of its calls have passed than failed."""
MOST_CALLS = 30
X = Data("x", (4, 6))
COPIED = Call.of("getitem", x=X, key=(Index("index", (4,), True, (0, 1, 2, 3)),))
"""A call whose result is a copy of x."""
WRITTEN = Call.of(
    "chain",
    x=X,
    calls=(
        Call.of("roll", x=X, shift=0, axis=None),
        Call.of("setitem", x=X, key=(Slice(0, 0),), value=Data("value", (), python=True)),
    ),
)
"""A write to a copy of x, with both as outputs. It selects nothing, to leave little to the framework."""
SHAPES = {"0-D": (), "empty": (2, 0, 3), "rank 5": (2, 1, 3, 1, 2), "large": (200, 200)}
ESSENTIAL = {"float32": "the plainest cases", "int64": "index arrays", "bool": "masks"}
DERIVATIVES: dict[Probe, str] = {"reverse": "gradients", "forward": "forward mode", "second": "second order"}

Status = Literal["ok", "failed", "note"]


class Line(NamedTuple):
    topic: str
    status: Status
    """A note tells of what will not be checked, and is no mistake."""
    text: str


@cache
def _samples(op: str) -> list[Meaning]:
    structures = (*grid(op, 150), *random_structures(op, 100, "selfcheck"))
    return [Meaning(structure.call) for structure in structures]


def _is_plain(meaning: Meaning) -> bool:
    """Valid, and with enough elements to tell one argument from another."""
    if meaning.broken or meaning.plan.latitude:
        return False
    sizes = [operand.size for operand in meaning.operands]
    return min(sizes) > 0 and 1 < max(sizes) < 500


def _passed(check: Check) -> bool:
    return check.verdict.status == "pass" and not check.outcome.halt


def _trouble(check: Check) -> str:
    halt = check.outcome.halt
    text = halt.message if halt else explain(check) if check.verdict.kind else check.verdict.detail
    return " ".join(text.split())[:300]


def _same(data: Data = X) -> Call:
    return Call.of("getitem", x=data, key=())


class _Examination:
    def __init__(self, checker: Checker) -> None:
        self.checker, self.adapter = checker, checker.adapter
        shipped = type(self.adapter).__module__.startswith("conform.")
        self.lacking: Status = "note" if shipped else "failed"
        """For what the framework lacks. An adapter of conform's serves every release and device of one."""

    def check(self, call: Call, variant: Variant, way: Spelling | str = "") -> Check:
        """`way` replaces the adapter's spellings of the call, or of its first step."""
        adapter: Adapter = copy(self.adapter)
        if way:
            spelt = {call.steps()[0].op: [Spelling(way) if isinstance(way, str) else way]}
            adapter.spellings = {**adapter.spellings, **spelt}
        self.checker.adapter = adapter
        with np.errstate(all="ignore"):
            return self.checker.check(Trial(Meaning(call), variant), SECONDS)

    def summary(self, topic: str, checks: Iterable[tuple[str, Check]]) -> Iterator[Line]:
        """A line for each way in which some failed, and one for those that passed."""
        groups: dict[tuple[Status, str], list[str]] = {}
        for name, check in checks:
            key: tuple[Status, str] = "ok", ""
            if check.verdict.status == "unsupported":
                unbuilt = check.verdict.detail == UNBUILT
                key = self.lacking if unbuilt else "note", _trouble(check)
            elif not _passed(check):
                key = "failed", _trouble(check)
            groups.setdefault(key, []).append(name)
        for (verdict, trouble), names in groups.items():
            yield Line(topic, verdict, ", ".join(names) + f": {trouble}" * bool(trouble))

    def dtypes(self) -> Iterator[Line]:
        def round_trip(name: str) -> tuple[str, Check]:
            plain = self.check(_same(), Variant(name), "{x}")
            if not _passed(plain):
                return name, plain
            hostile = Variant(name, payloads=(("x", payloads_of(DTYPES[name])[-1]),))
            check = self.check(_same(), hostile, "{x}")
            return name + " with hostile values" * (not _passed(check)), check

        yield from self.summary(
            "dtypes", (round_trip(name) for name in DTYPES if name in self.adapter.dtypes)
        )
        for name, use in ESSENTIAL.items():
            if name not in self.adapter.dtypes:
                yield Line("dtypes", self.lacking, f"without {name}, {use} cannot run")

    def shapes(self) -> Iterator[Line]:
        calls = {name: _same(Data("x", shape)) for name, shape in SHAPES.items()}
        yield from self.summary("shapes", ((n, self.check(c, Variant(), "{x}")) for n, c in calls.items()))

    def views(self) -> Iterator[Line]:
        if not self.adapter.strides_of:
            yield Line("views", "note", "without `strides_of`, no layouts, aliasing or unchanged inputs")
            return
        layouts = [each for each in LAYOUTS[1:] if self.adapter.expand or each != "expanded"]
        variants = {str(each): Variant(layouts=(("x", each),)) for each in layouts}
        variants["`zero`"] = Variant(probe="view")
        yield from self.summary("views", ((n, self.check(_same(), v, "{x}")) for n, v in variants.items()))

    def derivatives(self) -> Iterator[Line]:
        def taken(probe: Probe, call: Call, source: str) -> Check:
            return self.check(call, Variant(probe=probe, wrt=("x",)), source)

        # A product, since a framework may have no derivative to give where nothing was computed.
        checks = {name: taken(probe, _same(), "({x} * 1)") for probe, name in DERIVATIVES.items()}
        if checks["gradients"].script and any(_samples(op)[0].listed for op in self.adapter.spellings):
            halves = Call.of("split", x=X, sizes=(1, 3), axis=0)
            checks["several outputs"] = taken("reverse", halves, "[{x}[:1], {x}[1:]]")
        if checks["gradients"].script and self.adapter.has("chain") and self.adapter.has("setitem"):
            checks["a write to a result"] = taken("reverse", WRITTEN, "({x} * 1)")
        if self.adapter.require:
            clone = self.adapter.clone.format(t="{x}")
            checks["`clone`"] = taken("reverse", COPIED, clone)
            if self.adapter.strides_of and _passed(checks["`clone`"]):
                checks["`clone`"] = self.check(COPIED, Variant(probe="view"), clone)
        yield from self.summary("derivatives", checks.items())

    def repros(self) -> Iterator[Line]:
        """A result that is wrong on purpose has to be noticed, and its script has to fail by itself."""
        check = self.check(Call.of("flip", x=X, axis=0), Variant(), "{x}")
        if check.verdict.kind != "value":
            yield Line("repros", "failed", f"a wrong result was not seen as one: {_trouble(check)}")
            return
        # Without what `warm_up` and `start_up` have defined.
        forget = "[globals().pop(name) for name in list(globals()) if not name.startswith('__')]"
        program = program_of_source(f"{forget}\n{repro(check, '')}", False)
        self.checker.worker.retire()
        (outcome,) = self.checker.worker.run([program], SECONDS)
        self.checker.worker.retire()
        ending = outcome.halt.message if outcome.halt else "it passed"
        if ending.startswith("AssertionError"):
            yield Line("repros", "ok", "a wrong result is noticed, and its script fails alone")
        else:
            yield Line("repros", "failed", f"the script for a wrong result does not show it: {ending[:300]}")

    def spellings(self) -> Iterator[Line]:
        ways = [(op, way) for op, ways in self.adapter.spellings.items() for way in ways]
        doubts = [line for op, way in ways if (line := self._spelling(op, way))]
        yield from doubts
        if sound := len(ways) - len(doubts):
            yield Line("spellings", "ok", f"{sound} of {len(ways)} give the right result on plain calls")
        elif not ways:
            yield Line("spellings", "failed", "there are none")

    def _spelling(self, op: str, way: Spelling) -> Line | None:
        def line(status: Status, text: str) -> Line:
            source = re.sub(r"\{(\w+)(:\w+)?\}", r"\1", way.source)
            return Line("spellings", status, f"{op}, {source}: {text}")

        fitting = [meaning for meaning in _samples(op) if way in spellings_of(self.adapter, meaning.call)]
        for call in (meaning.call for meaning in fitting):
            fields = {*dict(call.args), *(way.derive(call) if way.derive else ())}
            if missing := set(re.findall(r"(?<!\{)\{(\w+)", way.source)) - fields:
                return line("failed", f"neither the op nor `derive` gives {{{min(missing)}}}")
        plain = [meaning.call for meaning in fitting if _is_plain(meaning)]
        if not plain:
            return line("note" if fitting else self.lacking, "`when` lets no plain call through")
        passes, failures, margin = 0, [], 1 if self.adapter.mode else MARGIN
        # The first calls are too plain to show arguments in the wrong order.
        for call in Random(0).sample(plain, min(len(plain), MOST_CALLS)):
            check = self.check(call, Variant(), way)
            passes += _passed(check)
            failures += [check] * (check.verdict.status not in ("pass", "dialect"))
            if passes - len(failures) >= margin or len(failures) - passes >= 2 * MARGIN:
                break
        # A defect of the framework's may well fail half of them.
        if 2 * passes >= len(failures):
            return None
        last = failures[-1]
        example = "; ".join(last.script.call) if last.script else op
        return line(
            self.lacking,
            f"{len(failures)} of {len(failures) + passes} plain calls fail, so either it is misspelt or the "
            f"op is broken. {example}: {_trouble(last)}",
        )

    def dialects(self) -> Iterator[Line]:
        for dialect in self.adapter.dialects:
            if self._is_met(dialect):
                yield Line("dialects", "ok", dialect.name)
            else:
                yield Line("dialects", "note", f"{dialect.name}: none of the calls tried behaved that way")

    def _is_met(self, dialect: Dialect) -> bool:
        variants = (Variant(), Variant(probe="view"), Variant(index_dtype="uint8"))
        calls = [each.call for op in dialect.ops for each in _samples(op) if dialect.covers(each.call)]
        return any(
            self.check(call, variant).verdict[:2] == ("dialect", dialect.name)
            for variant in variants[: 1 + bool(dialect.aliasing or dialect.means) * 2]
            for call in calls[: MOST_CALLS * 4]
            if Variants(Meaning(call)).fitted(variant) == variant
        )


def _describe_unusable(endpoint: Endpoint) -> str:
    """Why not even the plainest tensor can be tested, if that is so."""
    with closing(Checker(endpoint)) as checker:
        check = _Examination(checker).check(_same(), Variant(), "{x}")
    return "" if _passed(check) else f"a float32 tensor does not go in and come out: {_trouble(check)}"


def examine(endpoint: Endpoint) -> Iterator[Line]:
    if trouble := _describe_unusable(endpoint):
        yield Line("tensors", "failed", trouble)
        return
    with closing(Checker(endpoint)) as checker:
        exam = _Examination(checker)
        tests = exam.dtypes, exam.shapes, exam.views, exam.derivatives, exam.repros, exam.spellings
        for test in (*tests, exam.dialects):
            yield from test()
