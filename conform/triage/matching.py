"""Whether findings of different runs or targets are one defect."""

from collections.abc import Sequence

from conform.results import Finding
from conform.triage.likeness import likest
from conform.triage.profile import Profile

Profiles = Sequence[Profile]
"""One for each shape of a finding, the leader first. They cost more to make than to compare."""


def profiles_of(finding: Finding) -> Profiles:
    return [Profile.of(shape) for shape in finding.shapes()]


def same_cause(ours: Profiles, theirs: Profiles) -> bool:
    # Likeness does not carry from shape to shape, so one of the two has to be a leader.
    return bool(
        likest(ours[0], [(shape, True) for shape in theirs])
        or likest(theirs[0], [(shape, True) for shape in ours[1:]])
    )
