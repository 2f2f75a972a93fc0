"""Write up a confirmed failure."""

from collections.abc import Sequence

from conform.checker import PATIENCE, Check, Checker
from conform.outcome import Halt
from conform.reference import Meaning
from conform.results import Finding, Symptom, Trigger, Unconfirmed, family_of
from conform.targets.client import program_of_source
from conform.triage.crashes import native_trace
from conform.triage.evidence import comparisons, explain, input_grids
from conform.triage.profile import Profile
from conform.triage.repro import repro
from conform.triage.specimen import Specimen, gist
from conform.trial import Trial

CONFIRM_SECONDS = 3 * PATIENCE
SECONDS_PER_REPEAT = 0.005


def _fails_as(halt: Halt, symptom: Symptom) -> bool:
    """Whether a repro ended the way that its defect should end it."""
    # What reads or writes the wrong memory may get a wrong result in one process and die in the next.
    if halt.how != "raised":
        return symptom.kind != "rejects-valid"
    if symptom.kind == "rejects-valid":
        return gist(halt.message) == symptom.message
    return halt.message.startswith(("AssertionError", "SystemExit: accepted"))


def proven(
    checker: Checker,
    specimen: Specimen,
    trigger: Trigger,
    words: str,
    prelude: Sequence[Check] = (),
    repeat_count: int = 1,
) -> Finding | None:
    """The finding for a case, if its repro fails in a fresh worker."""
    check, symptom, op = specimen.check, specimen.symptom, specimen.trial.case.call.op
    kind = check.verdict.kind
    assert check.script and kind
    script = repro(
        check, f"{family_of(checker.name)} {checker.version}, {op}: {words}", prelude, repeat_count
    )
    if checker.worker.age:
        checker.worker.retire()
    timeout = CONFIRM_SECONDS + (repeat_count - 1) * SECONDS_PER_REPEAT
    (outcome,) = checker.worker.run([program_of_source(script, symptom.kind == "crash")], timeout)
    if symptom.kind != "rejects-valid":
        checker.worker.retire()
    if not (outcome.halt and _fails_as(outcome.halt, symptom)):
        return None
    digest = Profile(specimen.trial.case.call, symptom, trigger).digest
    return Finding.of(
        checker.name,
        specimen.trial.case,
        kind,
        digest,
        trigger=words,
        call="; ".join(check.script.call),
        explanation=explain(check),
        native_trace=native_trace(checker.worker.last_words) if symptom.kind == "crash" else [],
        inputs=input_grids(check),
        comparisons=comparisons(check),
        symptom=symptom,
        predicate=trigger,
        script=script,
    )


def unconfirmed(checker: Checker, failure: Specimen) -> Unconfirmed:
    assert failure.check.script and failure.check.verdict.kind
    case, call = failure.trial.case, "; ".join(failure.check.script.call)
    return Unconfirmed(
        checker.name, case.call.op, failure.check.verdict.kind, call[:400], explain(failure.check), case
    )


def cross_check(finding: Finding, others: Sequence[Checker]) -> dict[str, str]:
    """What a finding's case does on other targets."""
    if finding.failure_rate:
        # One run of an intermittent case would say that it passes everywhere.
        return {}
    trial = Trial(Meaning(finding.case.call), finding.case.variant)
    verdicts: dict[str, str] = {}
    for checker in others:
        verdict = checker.check(trial).verdict
        if verdict.kind not in (None, "rejects-valid"):
            checker.worker.retire()
        verdicts[checker.name] = verdict.kind or verdict.status
    return verdicts
