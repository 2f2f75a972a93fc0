"""What the reference and each target make of one case."""

from collections.abc import Sequence
from contextlib import closing
from itertools import combinations
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from conform.adapters.script import spellings_of
from conform.case import Variant
from conform.checker import Check, Checker
from conform.dtypes import Array
from conform.judge import derivatives_of
from conform.outcome import Reading, array_of
from conform.results import Kind, Status
from conform.strategies import Variants
from conform.targets.server import Endpoint
from conform.triage.evidence import explain
from conform.triage.features import PROBES
from conform.triage.findings import CONFIRM_SECONDS
from conform.trial import Trial


class Answer(NamedTuple):
    target: str
    """The target's name and version, or `reference`."""
    status: Status
    kind: Kind | None
    call: str
    """The call, as the framework spells it."""
    note: str
    """The explanation of a defect, the name of a dialect, or why there is no result."""
    outputs: list[Array]
    gradients: dict[str, Array]


def answers(trial: Trial, endpoints: Sequence[Endpoint], is_exhaustive: bool = False) -> list[Answer]:
    """Return the reference's answer, then each target's.

    If `is_exhaustive`, a target's answer is its first defect under any API variant and any derivative.
    """
    with np.errstate(all="ignore"):
        return [_reference(trial), *(_answer(trial, endpoint, is_exhaustive) for endpoint in endpoints)]


def _enumerate_variants(trial: Trial, spelling_count: int) -> list[Variant]:
    """Return the variants of `trial` for each API variant, derivative and subset of the inputs."""
    variants = Variants(trial.meaning)
    names = variants.tensors
    subsets = [subset for size in range(len(names), 0, -1) for subset in combinations(names, size)] or [()]
    candidates = (
        variants.fitted(replace(trial.variant, probe=probe, wrt=subset, spelling=spelling))
        for probe in variants.probes
        for subset in subsets
        for spelling in range(spelling_count)
    )
    return [variant for variant in dict.fromkeys(candidates) if variant != trial.variant]


def _find_worst_check(checker: Checker, trial: Trial, first: Check) -> Check:
    """Return the first defect among the variants of `trial`, or else the first variant that is supported."""
    worst = first
    for variant in _enumerate_variants(trial, len(spellings_of(checker.adapter, trial.case.call))):
        if worst.verdict.kind:
            break
        check = checker.check(Trial(trial.meaning, variant), CONFIRM_SECONDS)
        if check.verdict.kind or (worst.verdict.status == "unsupported" != check.verdict.status):
            worst = check
    return worst


def _describe_variant(variant: Variant, original: Variant) -> str:
    if (variant.probe, variant.wrt) == (original.probe, original.wrt):
        return ""
    return f"{PROBES[variant.probe]} to {' and '.join(variant.wrt)}" if variant.wrt else "no derivative"


def _arrays(readings: Sequence[Reading | None]) -> list[Array]:
    return [array_of(reading) for reading in readings if reading]


def _named(trial: Trial, derivatives: Sequence[Reading | None]) -> dict[str, Array]:
    reverse = trial.variant.probe == "reverse"
    names = (
        [f"{name}.grad" for name in trial.variant.wrt]
        if reverse
        else [f"tangent {n}" for n in range(len(derivatives))]
    )
    return dict(zip(names, _arrays(derivatives)))


def _reference(trial: Trial) -> Answer:
    meaning = trial.meaning
    if meaning.broken:
        return Answer(
            "reference",
            "pass",
            None,
            "",
            f"{'unspecified' if meaning.unspecified else 'must raise'}: {meaning.broken}",
            [],
            {},
        )
    notes = [f"may be refused: {reason}" for reason in meaning.plan.latitude]
    notes += ["other results are allowed too"] * (not trial.outputs.first.unique)
    gradients = _named(trial, trial.derivatives.readings) if trial.variant.wrt else {}
    return Answer("reference", "pass", None, "", "; ".join(notes), _arrays(trial.outputs.readings), gradients)


def _answer(trial: Trial, endpoint: Endpoint, is_exhaustive: bool) -> Answer:
    with closing(Checker(endpoint)) as checker:
        check = checker.check(trial, CONFIRM_SECONDS)
        if is_exhaustive:
            check = _find_worst_check(checker, trial, check)
        elif check.verdict.status == "unsupported" and trial.variant.wrt:
            # A framework without the derivative still has a result to show.
            payloads = tuple(item for item in trial.variant.payloads if item[0] in trial.meaning.starts)
            plain = replace(trial.variant, probe="value", wrt=(), unused=(), payloads=payloads)
            check = checker.check(Trial(trial.meaning, plain), CONFIRM_SECONDS)
    verdict, seen = check.verdict, check.outcome.seen
    return Answer(
        f"{endpoint.name} ({endpoint.version})",
        verdict.status,
        verdict.kind,
        "; ".join(check.script.call) if check.script else "",
        _note(check, _describe_variant(check.trial.variant, trial.variant)),
        _arrays(seen.get("outputs", [])),
        _named(check.trial, derivatives_of(check.trial, check.outcome)) if "derivatives" in seen else {},
    )


def _note(check: Check, variant_description: str) -> str:
    if check.verdict.kind:
        return explain(check) + f" This is with {variant_description}." * bool(variant_description)
    halt = check.outcome.halt
    note = "; ".join(
        filter(None, [check.verdict.detail, halt and f"raises {' '.join(halt.message.split())[:160]}"])
    )
    return note or variant_description
