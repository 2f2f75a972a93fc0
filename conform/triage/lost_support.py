"""Report cases that gave a right result earlier, and that the target now rejects as unsupported."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence

from conform.case import Case
from conform.checker import Check, Checker
from conform.judge import Verdict
from conform.results import Finding, Rejection, Symptom, Trigger, Unconfirmed
from conform.strategies import Structure
from conform.triage.features import PROBES
from conform.triage.findings import CONFIRM_SECONDS, proven, unconfirmed
from conform.triage.shrink import oddness
from conform.triage.specimen import Specimen, Subject, gist, symptom_of

LOST_SUPPORT = ("the case was supported earlier",)


def convert_to_defect(check: Check) -> Check:
    """Return `check`, which ended in an exception, with that exception judged as a defect."""
    halt = check.outcome.halt
    assert halt
    return check._replace(verdict=Verdict("defect", halt.message, "rejects-valid", halt.phase))


def describe_lost_support(cases: Sequence[Case]) -> str:
    dtypes = dict.fromkeys(case.variant.dtype for case in cases)
    index_dtypes = dict.fromkeys(case.variant.index_dtype for case in cases)
    probes = dict.fromkeys(case.variant.probe for case in cases)
    conditions = [", ".join(dtypes)]
    if "int64" not in index_dtypes:
        conditions.append(f"indices of {', '.join(index_dtypes)}")
    if "value" not in probes:
        conditions.append(", ".join(PROBES[probe] for probe in probes))
    return f"no longer supported: {'; '.join(conditions)}"


def report_lost_support(
    checker: Checker, checks: Sequence[Check]
) -> Iterator[tuple[Finding | Unconfirmed, int]]:
    """Yield a finding for each distinct error in `checks`, with its number of cases.

    It shows the simplest of them. Shrinking could reach a case that was never supported.
    """
    groups: dict[Symptom, list[Check]] = defaultdict(list)
    for check in map(convert_to_defect, checks):
        groups[symptom_of(check)].append(check)
    for group in groups.values():
        group.sort(key=_get_sort_key)
        trial = group[0].trial
        specimen = Specimen.of(Subject(Structure(trial.case.call, {}, {})), trial, group[0])
        trigger = describe_lost_support([check.trial.case for check in group])
        if finding := proven(checker, specimen, Trigger(LOST_SUPPORT, (), {}), trigger):
            finding.regression = "support"
        yield finding or unconfirmed(checker, specimen), len(group)


def confirm_lost_support(checker: Checker, checks: Sequence[Check]) -> list[Check]:
    """Return `checks` without the errors that do not recur in a new worker."""
    first_checks = {_get_error(check): check for check in reversed(checks)}
    recurring_errors = {
        error
        for error, check in first_checks.items()
        if checker.check(check.trial, CONFIRM_SECONDS, alone=True).outcome.halt
    }
    return [check for check in checks if _get_error(check) in recurring_errors]


def _get_error(check: Check) -> Symptom:
    return symptom_of(convert_to_defect(check))


def build_lost_support_findings(target: str, rejections: Sequence[Rejection]) -> Iterator[Finding]:
    """Yield a finding for each distinct error in the saved `rejections` of one op."""
    groups: dict[Symptom, list[Rejection]] = defaultdict(list)
    for rejection in rejections:
        groups[Symptom("rejects-valid", rejection.phase, gist(rejection.explanation))].append(rejection)
    for symptom, group in groups.items():
        yield Finding.of(
            target,
            group[0].case,
            symptom.kind,
            hashlib.sha256(repr(symptom).encode()).hexdigest()[:8],
            trigger=describe_lost_support([rejection.case for rejection in group]),
            call=group[0].call,
            explanation=group[0].explanation,
            regression="support",
            symptom=symptom,
            predicate=Trigger(LOST_SUPPORT, (), {}),
            script=group[0].script,
        )


def _get_sort_key(check: Check) -> tuple[object, ...]:
    sizes = [operand.size for operand in check.trial.meaning.operands]
    return oddness(check.trial.variant)[:4], min(sizes) <= 1, sum(sizes)
