"""What a baseline lists for one op on one target: replay it, and know it again."""

from collections.abc import Sequence

from conform.results import (
    INTERMITTENT,
    NOT_REPRODUCIBLE_BY_ONE_CALL,
    UNREPRODUCED,
    Finding,
    Listed,
    Unconfirmed,
)
from conform.strategies import Structure
from conform.triage.causes import Causes
from conform.triage.findings import CONFIRM_SECONDS
from conform.triage.intermittent import find_intermittent_defect
from conform.triage.likeness import likest
from conform.triage.profile import Profile
from conform.triage.specimen import Specimen, Subject
from conform.trial import Trial


def replay(listed: Sequence[Listed], causes: Causes) -> list[Listed]:
    """Give `causes` the cases that still fail as they did, so that their like is not shrunk again.

    Returns those that pass. A case that needs an earlier call, or that is now unsupported, is neither.
    """
    passing, checker = [], causes.checker
    for each in listed:
        is_intermittent = each.predicate.needs == INTERMITTENT
        if each.predicate.needs in NOT_REPRODUCIBLE_BY_ONE_CALL and not is_intermittent:
            continue
        subject = Subject(Structure(each.case.call, {}, {}))
        trial = Trial(subject.meaning, each.case.variant)
        check = checker.check(trial, CONFIRM_SECONDS)
        if is_intermittent and check.script:
            if finding := find_intermittent_defect(checker, subject, checker.prepare(trial)):
                causes.findings.append(finding)
            elif check.verdict.status in ("pass", "dialect"):
                passing.append(each)
        elif check.verdict.status in ("pass", "dialect"):
            passing.append(each)
        elif check.verdict.kind:
            specimen = Specimen.of(subject, trial, check)
            if specimen.symptom == each.symptom:
                causes.adopt(specimen, each)
            checker.worker.retire()
    return passing


def recognise(
    findings: Sequence[Finding], unconfirmed: Sequence[Unconfirmed], listed: Sequence[Listed]
) -> None:
    """Set `entry` on each finding whose cause is listed under a case that did not fail in the same way."""
    profiles = [(Profile(each.case.call, each.symptom, each.predicate), each.entry) for each in listed]
    for finding in findings:
        if not finding.regression:
            finding.entry = finding.entry or likest(Profile.of(finding), profiles) or ""
    entry_by_kind = {each.symptom.kind: each.entry for each in listed if each.predicate.needs == UNREPRODUCED}
    for failure in unconfirmed:
        failure.entry = entry_by_kind.get(failure.kind, "")
