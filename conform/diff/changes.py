"""Sort the findings of two targets by whether the other has them."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from conform.case import Variant
from conform.diff.kin import has_kin, is_kin
from conform.diff.sides import Side
from conform.results import NOT_REPRODUCIBLE_BY_ONE_CALL, Finding
from conform.strategies.chains import MADE_OF

ENOUGH_CASES = 30
"""A run with other cases is taken to have tried a cause if this many of them should have met it."""
PASSING = ("pass", "dialect")

There = Literal["present", "absent", "untried"]
Verdicts = Mapping[str, str]
"""By the id of a shape, what its case does on the other side."""


class Change(NamedTuple):
    finding: Finding
    reason: str


class Changes(NamedTuple):
    """From one target to another, each given by name and version."""

    before: str
    after: str
    new: list[Change]
    fixed: list[Change]
    unchanged: list[Change]
    untried: list[Change]
    """Findings of either side, of which the other cannot say."""


class Diff(NamedTuple):
    pairs: list[Changes]
    remarks: list[str]
    """What was left out of the comparison."""
    complete: bool = True
    """False if one of the runs was incomplete."""

    @property
    def exit_code(self) -> int:
        return 2 if not self.complete else 1 if any(pair.new for pair in self.pairs) else 0


def changes(old: Side, new: Side, on_new: Verdicts, on_old: Verdicts) -> Changes:
    """The verdicts are those of any replay, and add to what the runs themselves recorded."""
    made = Changes(old.label, new.label, [], [], [], [])
    lists = {"present": made.unchanged, "absent": made.new, "untried": made.untried}
    for finding in new.findings:
        there, reason = _there(finding, new, old, on_old)
        lists[there].append(Change(finding, reason))
    lasting = {change.finding.id for change in made.unchanged}
    lists["absent"] = made.fixed
    for finding in old.findings:
        listed = any(each.id in lasting and is_kin(each, new, finding, old) for each in new.near(finding))
        there, reason = _there(finding, old, new, on_new, listed)
        # A cause that both have is listed once.
        if there != "present" or not listed:
            lists[there].append(Change(finding, reason))
    return made


def _there(
    finding: Finding, own: Side, other: Side, replayed: Verdicts, matched: bool = False
) -> tuple[There, str]:
    """Whether the other side has the defect. What its very cases do there counts for most."""
    verdicts = [_verdict(shape, own, other, replayed) for shape in finding.shapes()]
    ran = [verdict for verdict in verdicts if verdict not in (None, "unsupported")]
    failed = [verdict for verdict in ran if verdict not in PASSING]
    if ran and not failed:
        return "absent", f"its case passes on {other.label}"
    if verdicts[0] in PASSING:
        return "absent", f"its smallest case passes on {other.label}"
    if matched or has_kin(finding, own, other):
        return "present", "both have it"
    if failed:
        return "present", f"its case fails on {other.label} too ({failed[0]})"
    if "unsupported" in verdicts:
        return "untried", f"{other.label} does not support its case"
    if doubt := _doubt(finding, own, other):
        return "untried", doubt
    return "absent", f"not found in {other.target.ops[finding.op].checks:,} checks on {other.label}"


def _verdict(shape: Finding, own: Side, other: Side, replayed: Verdicts) -> str | None:
    if shape.predicate.needs in NOT_REPRODUCIBLE_BY_ONE_CALL:
        # Alone, its case passes everywhere.
        return None
    together = own.results is other.results
    return replayed.get(shape.id) or (shape.elsewhere.get(other.target.name) if together else None)


def _doubt(finding: Finding, own: Side, other: Side) -> str:
    """Why the other run may have missed the defect though it is there, if it may."""
    op, ours, theirs = finding.op, own.results, other.results
    if not other.target.tried(op):
        return f"{op} {'is unsupported' if op in other.target.ops else 'was not checked'} on {other.label}"
    if ours.size != theirs.size:
        return f"{other.label} was checked with {theirs.size} tensors"
    if any(part in other.target.ops and part not in own.target.ops for part in MADE_OF.get(op, ())):
        return f"{other.label} may have it under one of the ops that {op} is made of"
    here, there = own.target.ops.get(op), other.target.ops[op]
    if here is None:
        # It was stopped midway, and has no counts to go by.
        return f"{op} was not finished on {own.label}" if there.defect else ""
    refused = sum(there.unsupported.values()) - sum(here.unsupported.values())
    if refused >= finding.cases and all(_may_be_unsupported(shape) for shape in finding.shapes()):
        return f"{other.label} supports fewer dtypes or derivatives of {op}"
    if own.same_cases(other, op) or finding.cases * there.checks >= ENOUGH_CASES * here.checks:
        return ""
    return f"{other.label} got other cases, and few of them would meet this"


def _may_be_unsupported(shape: Finding) -> bool:
    variant, plain = shape.case.variant, Variant()
    unusual = (variant.dtype, variant.index_dtype) != (plain.dtype, plain.index_dtype)
    return unusual or variant.probe in ("forward", "second")
