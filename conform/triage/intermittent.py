"""Tell a failure that recurs every time from an intermittent one, and measure how often that fails."""

from conform.checker import Checker, Prepared
from conform.results import INTERMITTENT, Finding, Trigger
from conform.triage.findings import proven
from conform.triage.specimen import Specimen, Subject

WARM_REPEAT_COUNT = 20
COLD_REPEAT_COUNT = 4
"""A repeat in a new worker costs a fork."""
MAX_REPEAT_COUNT = 1000
MIN_REPEAT_COUNT = 10
MAX_REPEATED_BYTES = 50_000_000
ENOUGH_FAILURES = 20
"""A measurement stops after this many failures, and a repro loops until this many are expected."""


def fails_when_repeated(checker: Checker, prepared: Prepared, crashes: bool) -> bool:
    """Return whether the case fails each time that the current worker repeats it."""
    count = 2 if crashes or checker.adapter.most_attempts else WARM_REPEAT_COUNT
    return all(check.verdict.kind for check in checker.repeat(prepared, count))


def fails_in_new_workers(checker: Checker, prepared: Prepared) -> bool:
    """Return whether the case fails as the first case of each of several new workers."""
    count = 1 if checker.adapter.most_attempts else COLD_REPEAT_COUNT
    return all(checker.check(prepared.trial, alone=True).verdict.kind for _ in range(count))


def find_intermittent_defect(checker: Checker, subject: Subject, prepared: Prepared) -> Finding | None:
    """Repeat a case in a new worker, and return a finding with a looping repro if it fails at all."""
    max_count = min(
        int(MAX_REPEAT_COUNT * checker.adapter.share), MAX_REPEATED_BYTES // len(prepared.program)
    )
    checker.worker.retire()
    failures, repeat_count = [], 0
    for check in checker.repeat(prepared, max(max_count, MIN_REPEAT_COUNT)):
        repeat_count += 1
        if check.verdict.kind:
            failures.append(check)
            # Each hang costs a whole timeout.
            if len(failures) >= ENOUGH_FAILURES or check.verdict.kind == "hang":
                break
    checker.worker.retire()
    if not failures:
        return None
    cause = "intermittent" if len(failures) < repeat_count else "depends on the state of the process"
    finding = proven(
        checker,
        Specimen.of(subject, prepared.trial, failures[0]),
        Trigger(INTERMITTENT, (), {}),
        f"{cause}: the case failed in {len(failures):,} of {repeat_count:,} repeats",
        repeat_count=ENOUGH_FAILURES * repeat_count // len(failures),
    )
    if finding:
        finding.failure_rate = len(failures) / repeat_count
    return finding
