"""The last step of a run, which needs all of its ops at once."""

from collections import Counter

import msgspec

from conform.results import Finding, Haul, Results
from conform.triage.kinship import joined


def settle(results: Results, haul: Haul) -> None:
    """Fill in the findings and what is fixed. The haul is left as it is."""
    findings = msgspec.json.decode(msgspec.json.encode(haul.findings), type=list[Finding])
    for finding in findings:
        finding.cases = haul.explained.get(finding.id, 0)
    results.findings = joined(findings)
    remarks = {shape.entry: (shape.note, shape.link) for each in haul.findings for shape in each.shapes()}
    for shape in results.shapes():
        # A known cause may now be led by a shape that the baseline does not have.
        shape.note, shape.link = remarks[shape.entry]
    passed: Counter[tuple[str, str]] = Counter()
    for each in haul.replayed:
        passed[each.entry.target, each.entry.entry] += each.passed
    failing = {(shape.target, shape.entry) for finding in haul.findings for shape in finding.shapes()}
    replayed = {(each.entry.target, each.entry.entry): each for each in haul.replayed}
    results.fixed = [
        each.entry for key, each in replayed.items() if passed[key] >= each.shapes and key not in failing
    ]
    put_in_order(results)


def report_unchecked_targets(results: Results) -> None:
    """Mark a whole run as incomplete if one of its targets has no check, since that target would pass."""
    for target in results.targets if results.complete else ():
        if not target.checks:
            reasons = sorted({reason for tally in target.ops.values() for reason in tally.unsupported})
            results.add_gap(
                f"Nothing ran on {target.name}: {'; '.join(reasons) or 'it has none of the ops'}."
            )


def put_in_order(results: Results) -> None:
    order = [target.name for target in results.targets]
    results.findings.sort(key=lambda each: (order.index(each.target), each.op, each.id))
    results.fixed.sort(key=lambda each: (order.index(each.target), each.op, each.entry))
    results.unconfirmed.sort(key=lambda each: (order.index(each.target), each.op))
