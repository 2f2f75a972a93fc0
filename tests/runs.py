"""Runs that are made up from a real one, for tests of what is done with runs."""

from copy import deepcopy
from pathlib import Path

from msgspec.structs import replace

import conform
from conform.results import Symptom, Tally, TargetResult, Trigger, slug

STORED = Path(__file__).parent / "stored" / "results-format-1.json"
FAULTS = {
    "negative": (Symptom("value", "result"), "an axis is negative"),
    "empty": (Symptom("rejects-valid", "forward", "ValueError: no elements"), "x is empty"),
    "crash": (Symptom("crash", "forward"), "the rank is at least 7"),
}


def finding(fault, target="numpy", **fields):
    """Each fault is a cause of its own, in the op of the stored run."""
    model, (symptom, need) = conform.load(STORED).findings[0], FAULTS[fault]
    name = slug(f"{target}-{model.op}-{symptom.kind}-{fault}")
    made = replace(
        model,
        id=name,
        repro=f"repro/{name}.py",
        target=target,
        kind=symptom.kind,
        trigger=f"only when {need}",
        symptom=symptom,
        predicate=Trigger((need,), (), {}),
        cases=100,
        also=[],
        elsewhere={},
    )
    return replace(made, **fields)


OP = finding("negative").op


def run(*findings, targets=None, ops=(OP,), **fields):
    """`targets` has the version of each, by name."""
    results = [
        TargetResult(name, version, 1000 * len(ops), 100, {op: Tally(passed=1000) for op in ops})
        for name, version in (targets or {"numpy": "2.0"}).items()
    ]
    made = replace(conform.load(STORED), ops=list(ops), targets=results, unconfirmed=[], dialects={})
    return replace(made, findings=deepcopy(list(findings)), **fields)


def saved(results, folder):
    conform.merge_runs(results, out=folder)
    return folder
