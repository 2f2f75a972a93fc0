"""A run with any number of findings, made of those of a real one."""

from itertools import cycle

from msgspec.structs import replace

from conform.results import Finding, Results


def grown(results: Results, findings: int, also: int) -> Results:
    """Its shapes are dealt out in turn, and each target keeps its share of the findings."""
    made = []
    decks = {
        target: cycle([shape for shape in results.shapes() if shape.target == target])
        for target in {finding.target for finding in results.findings}
    }
    for number in range(findings):
        deck = decks[results.findings[number * len(results.findings) // findings].target]
        first, *rest = (_copy(next(deck), number, place) for place in range(also + 1))
        made.append(replace(first, also=rest))
    return replace(results, findings=made)


def _copy(shape: Finding, number: int, place: int) -> Finding:
    """With a case of its own, or a baseline would take all the copies for one entry."""
    name = f"{shape.id}-{number}-{place}"
    case = replace(shape.case, variant=replace(shape.case.variant, spelling=number))
    return replace(shape, id=name, repro=f"repro/{name}.py", entry="", also=[], case=case)
