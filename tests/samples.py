"""The targets and the cases that several tests go through."""

from functools import cache

import pytest

from conform.reference import Meaning
from conform.strategies import grid, random_structures
from conform.triage.catalogue import covering

SPECS = ("numpy", "torch", "paddle", "paddle:static", "oneflow", "paddle==2.6.2")


def on(spec, *values, id=None):
    """A parameter set that is marked if its target needs an environment of its own."""
    marks = [pytest.mark.environments] if spec.startswith(("paddle", "oneflow")) else []
    return pytest.param(spec, *values, marks=marks, id=f"{spec}: {id}" if id else spec)


@cache
def meanings(op, batch=0):
    """The first batch has an op's edge cases, plainest first. Later ones are random."""
    structures = random_structures(op, 300 if batch else 100, f"samples {batch}")
    fixed = [] if batch else grid(op, 400) + covering(op, 400)
    return [Meaning(structure.call) for structure in fixed + structures]
