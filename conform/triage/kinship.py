"""File the findings that have one cause under the plainest of them."""

from collections import defaultdict
from collections.abc import Sequence

from conform.results import Finding, Margin
from conform.strategies.chains import MADE_OF
from conform.triage.features import strongest
from conform.triage.likeness import likest
from conform.triage.profile import Profile


def joined(findings: Sequence[Finding]) -> list[Finding]:
    """The findings, each led by its plainest shape, and with those of one cause made one."""
    groups = [(sorted(each.shapes(), key=_precedence), each.cases) for each in findings]
    kept: list[Finding] = []
    # By target: each shape, its profile, and the finding that it is under.
    filed: dict[str, list[tuple[Finding, Profile, Finding]]] = defaultdict(list)
    for shapes, cases in sorted(groups, key=lambda group: _precedence(group[0][0])):
        first = shapes[0]
        entry = next((shape.entry for shape in shapes if shape.entry), "")
        near = [
            (profile, owner)
            for shape, profile, owner in filed[first.target]
            # What a baseline lists apart stays apart.
            if (not entry or owner.entry in ("", entry))
            and (shape is owner or _twins(shape, first))
            # A regression is new, whatever it resembles.
            and owner.regression == first.regression
        ]
        same = (each for _, each in near if each.id == first.id or (entry and each.entry == entry))
        owner = next(same, None) or likest(Profile.of(first), near)
        for shape in shapes:
            shape.also, shape.cases = [], 0
        if owner is None:
            kept.append(owner := first)
        filed[first.target] += [(shape, Profile.of(shape), owner) for shape in shapes]
        owner.also += [shape for shape in shapes if shape is not owner]
        owner.cases += cases
        owner.entry = owner.entry or entry
    # An id names a repro's file, so no two shapes may share one.
    taken = {finding.id: finding for finding in kept}
    for finding in kept:
        others, finding.also = finding.also, []
        for shape in others:
            if (namesake := taken.setdefault(shape.id, shape)) is shape:
                finding.also.append(shape)
            elif shape.predicate != namesake.predicate or shape.margins:
                namesake.margins += [Margin(shape.symptom, shape.predicate), *shape.margins]
    return kept


def _twins(filed: Finding, new: Finding) -> bool:
    """Whether a shape that leads no finding may draw another in. If any could, likeness would chain."""
    return (filed.op, filed.symptom) == (new.op, new.symptom) and filed.systematic >= new.systematic


def _precedence(finding: Finding) -> tuple[object, ...]:
    """What every seed meets goes first, so that no seed changes an id. Then what needs the least, and
    among equals a silent wrong result, which says the most.
    """
    profile, probed = Profile.of(finding), finding.case.variant.probe != "value"
    loudness = {"crash": 1, "hang": 1, "rejects-valid": 2}.get(finding.kind, 0)
    needs = len(strongest(finding.predicate.needs)), len(profile.marks)
    plainness = *needs, probed, loudness, len(finding.predicate.hints)
    return not finding.systematic, finding.op in MADE_OF, *plainness, finding.id
