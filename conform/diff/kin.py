"""Which findings of the other side are the same defect."""

from itertools import product, starmap

from conform.diff.sides import Side
from conform.results import Finding
from conform.triage.features import variant_settings
from conform.triage.matching import same_cause


def has_kin(finding: Finding, own: Side, other: Side) -> bool:
    return any(is_kin(finding, own, each, other) for each in other.near(finding))


def is_kin(finding: Finding, own: Side, theirs: Finding, other: Side) -> bool:
    if not same_cause(own.profiles[finding.id], other.profiles[theirs.id]):
        return False
    # Causes are joined generously, which would hide a regression beside an old bug. On the same cases, a
    # defect that has not changed still holds the same smallest ones.
    return not own.same_cases(other, finding.op) or any(
        starmap(_holds, product(theirs.shapes(), finding.shapes()))
    )


def _holds(region: Finding, shape: Finding) -> bool:
    """Whether a shape's smallest case is inside the trigger of another."""
    if region.op != shape.op:
        return False
    if region.kind == shape.kind and shape.kind in ("crash", "hang") and region.symptom == shape.symptom:
        # What it takes to die of corrupted memory varies from run to run.
        return True
    stated = {name: values[0] for name, values in shape.predicate.settings.items()}
    settings = variant_settings(shape.case.variant) | stated
    return set(region.predicate.needs) <= set(shape.predicate.needs) and all(
        settings.get(name, "") in values or (name not in settings and not _of_variant(name))
        for name, values in region.predicate.settings.items()
    )


def _of_variant(setting: str) -> bool:
    """If a case does not state such a setting, it has the plainest value. Any other made no difference."""
    return setting.startswith(("layout", "payload", "dtype", "index dtype", "probe", "derivative", "outputs"))
