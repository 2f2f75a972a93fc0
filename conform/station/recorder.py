"""Record the outcome of each case of one op on one target, and compare it with a baseline's record."""

from conform.case_hashes import decode_hashes, encode_hashes, hash_case
from conform.checker import Check, Prepared
from conform.records import SupportKey, build_support_table, encode_rejections, get_support_keys
from conform.results import PassRecord, Rejection, RunRecord
from conform.triage.evidence import explain
from conform.triage.lost_support import convert_to_defect
from conform.triage.repro import repro

MAX_MESSAGE_LENGTH = 200
MAX_REJECTION_ELEMENTS = 100
"""Only a small case is kept as the example of a rejection."""


def hash_prepared(prepared: Prepared) -> int:
    return hash_case(prepared.trial.case, [each.source + each.dynamic for each in prepared.script.spellings])


def get_support_key(check: Check) -> SupportKey | None:
    """Return None for a case that may be rejected for another reason than the three parts of a key."""
    meaning, variant = check.trial.meaning, check.trial.variant
    assert check.script
    if len(check.script.spellings) > 1 or variant.index_dtype != "int64" or meaning.plan.latitude:
        return None
    return check.script.spellings[0].label, variant.probe, variant.dtype


def is_excused_rejection(check: Check) -> bool:
    """Return whether a valid call raised an exception that counts as unsupported or as a dialect."""
    is_excused = check.verdict.status in ("unsupported", "dialect")
    return is_excused and check.outcome.halt is not None and not check.trial.meaning.broken


class Recorder:
    """`baseline` holds what passed when the baseline was recorded."""

    def __init__(self, baseline: PassRecord) -> None:
        self.baseline_accepted = decode_hashes(baseline.accepted)
        self.baseline_rejected = decode_hashes(baseline.rejected)
        self.baseline_supported = get_support_keys(baseline.supported)
        self.is_seed_independent = True
        """Whether the cases that arrive are the same for every seed. Only those decide what is supported."""
        self.is_recording = True
        self.accepted: set[int] = set()
        self.rejected: set[int] = set()
        self.not_passed: set[int] = set()
        self.supported: set[SupportKey] = set()
        self.unsupported: dict[SupportKey, Check] = {}
        """The first case that was rejected, for each key."""
        self.rejections: dict[tuple[str, ...], Rejection] = {}

    def passed_in_baseline(self, case_hash: int) -> bool:
        return case_hash in self.baseline_accepted or case_hash in self.baseline_rejected

    def add_check(self, case_hash: int, check: Check) -> None:
        if not self.is_recording:
            return
        status, halt = check.verdict.status, check.outcome.halt
        passed = status in ("pass", "dialect")
        # A case can pass with an exception in the backward pass, if its gradient is zero.
        is_accepted = passed and not (halt and (halt.phase == "forward" or status == "dialect"))
        (self.accepted if is_accepted else self.rejected if passed else self.not_passed).add(case_hash)
        if not is_accepted and is_excused_rejection(check):
            self._add_rejection(case_hash, check)
        if self.is_seed_independent and not check.trial.meaning.broken and (key := get_support_key(check)):
            if is_accepted:
                self.supported.add(key)
            elif status == "unsupported" and halt:
                self.unsupported.setdefault(key, check)

    def _add_rejection(self, case_hash: int, check: Check) -> None:
        case, halt = check.trial.case, check.outcome.halt
        assert check.script and halt
        api_variant = check.script.spellings[0].label if len(check.script.spellings) == 1 else ""
        key = api_variant, case.variant.probe, halt.message[:MAX_MESSAGE_LENGTH]
        is_small = sum(operand.size for operand in check.trial.meaning.operands) <= MAX_REJECTION_ELEMENTS
        if self.is_seed_independent and is_small and key not in self.rejections:
            defect, call = convert_to_defect(check), "; ".join(check.script.call)
            self.rejections[key] = Rejection(
                case_hash, case, call, halt.phase, explain(defect), repro(defect, case.call.op)
            )

    def find_lost_keys(self) -> list[Check]:
        """Return a rejected case for each key that the baseline supports and no case of this run does.

        This needs no case in common with the baseline, so it also works after the generators have changed.
        """
        lost_keys = self.baseline_supported - self.supported
        return [check for key, check in self.unsupported.items() if key in lost_keys]

    def build_record(self) -> RunRecord:
        passed = PassRecord(
            build_support_table(self.supported - self.unsupported.keys()),
            encode_hashes(self.accepted),
            encode_hashes(self.rejected),
        )
        unsupported, rejections = (
            build_support_table(self.unsupported),
            encode_rejections(self.rejections.values()),
        )
        return RunRecord(passed, encode_hashes(self.not_passed), unsupported, rejections)
