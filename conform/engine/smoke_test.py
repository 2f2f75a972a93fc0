"""Check that a target works at all, so that a broken installation is an error and not a finding."""

from contextlib import closing
from copy import copy

from conform.adapters import Spelling
from conform.case import Call, Data, Variant
from conform.checker import Check, Checker
from conform.errors import ConformError
from conform.reference import Meaning
from conform.results import UNBUILT
from conform.targets.server import Endpoint
from conform.triage.evidence import explain
from conform.trial import Trial

TIMEOUT_SECONDS = 30
IDENTITY = Call.of("getitem", x=Data("x", (4, 6)), key=())
SOURCES = ("{x}", "({x} * 1)")
"""Neither uses an op under test. The second makes a lazy framework compile and run a kernel."""


def run_smoke_test(endpoint: Endpoint) -> None:
    """Raise ConformError unless a float32 tensor goes into the target and comes out unchanged."""
    with closing(Checker(endpoint)) as checker:
        for source in SOURCES:
            checker.adapter = copy(endpoint.adapter)
            checker.adapter.spellings = {IDENTITY.op: [Spelling(source)]}
            check = checker.check(Trial(Meaning(IDENTITY), Variant()), TIMEOUT_SECONDS)
            if problem := _describe_problem(check):
                last_line = checker.worker.last_words.strip().rpartition("\n")[2][-600:]
                raise ConformError(
                    f"{endpoint.name} cannot run the trivial call {source.format(x='x')} in float32. "
                    f"{problem} {last_line}\n"
                    "Check its installation, or its adapter with `conform targets --check`."
                )


def _describe_problem(check: Check) -> str:
    verdict, halt = check.verdict, check.outcome.halt
    if halt and verdict.detail == UNBUILT:
        return f"It {UNBUILT}: {halt.message[:600]}"
    # A tensor type need not have arithmetic operators.
    lacks_operator = verdict.detail.startswith("TypeError: unsupported operand")
    return explain(check) if verdict.kind and not lacks_operator else ""
