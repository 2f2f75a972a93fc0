"""Put the cases of one side's findings to the other side's target."""

from contextlib import closing

import numpy as np

from conform.checker import Checker
from conform.diff.changes import Verdicts
from conform.diff.sides import Side
from conform.engine import Listener, endpoints_of
from conform.errors import ConformError
from conform.large import is_large
from conform.question.vetting import trial_of
from conform.targets.spec import Target
from conform.triage.findings import cross_check


def replayed(own: Side, other: Side, target: Target, tell: Listener) -> Verdicts:
    shapes = [
        shape
        for finding in own.findings
        for shape in finding.shapes()
        if not is_large(shape) and not shape.failure_rate
    ]
    if not shapes:
        return {}
    for shape in shapes:
        trial_of(shape.case)
    with endpoints_of([target], tell) as (endpoint,), closing(Checker(endpoint)) as checker:
        if endpoint.version != other.target.version:
            raise ConformError(
                f"The run was of {other.label}, and {target.spec} is now {endpoint.version}. "
                "In --from or --to, add the @PYTHON that has that version."
            )
        tell(f"Replaying {len(shapes):,} cases on {other.label}")
        with np.errstate(all="ignore"):
            return {shape.id: cross_check(shape, [checker])[checker.name] for shape in shapes}
