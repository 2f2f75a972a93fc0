"""Find the regressions between two targets that are not findings of either run."""

from collections.abc import Iterator

from conform.case_hashes import decode_hashes
from conform.diff.changes import Change
from conform.diff.sides import Side
from conform.records import decode_rejections
from conform.triage.lost_support import build_lost_support_findings


def find_lost_support(old: Side, new: Side) -> Iterator[Change]:
    """Yield the cases that gave a right result on `old` and that `new` rejects as unsupported."""
    # Another framework, device or mode never promised the same dtypes.
    if old.target.family != new.target.family:
        return
    reported_ops = {finding.op for finding in new.findings if finding.regression == "support"}
    for op, tally in new.target.ops.items():
        old_tally = old.target.ops.get(op)
        if tally.record and old_tally and old_tally.record and op not in reported_ops:
            accepted = decode_hashes(old_tally.record.passed.accepted)
            rejections = [
                each for each in decode_rejections(tally.record.rejections) if each.case_hash in accepted
            ]
            for finding in build_lost_support_findings(new.target.name, rejections):
                yield Change(finding, f"its case passes on {old.label}")


def find_unreproduced_failures(old: Side, new: Side) -> Iterator[Change]:
    """Yield one failure that no case reproduces for each op and kind that `new` has and `old` does not."""
    old_failures, new_failures = (
        {(each.op, each.kind): each for each in side.results.unconfirmed if each.target == side.target.name}
        for side in (old, new)
    )
    for key, failure in new_failures.items():
        if key not in old_failures and old.target.tried(failure.op):
            yield Change(failure.convert_to_finding(), f"{old.label} had no such failure")
