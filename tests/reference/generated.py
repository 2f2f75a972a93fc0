"""Generated calls that are small enough to walk element by element."""

from functools import cache
from math import prod

from conform import strategies
from conform.reference import Meaning
from conform.triage.catalogue import covering

MOST_ELEMENTS = 150


@cache
def meanings(op):
    """Distinct calls of an op, valid or not: the grid of edges, the covering set, then seeded random ones."""
    count = int(400 * max(strategies.WORK[op], 1))
    structures = strategies.grid(op, count) + covering(op, count // 2)
    structures += strategies.random_structures(op, count, "witness")
    found = map(Meaning, dict.fromkeys(structure.call for structure in structures))
    return [meaning for meaning in found if _small(meaning)]


def valid(op):
    return [meaning for meaning in meanings(op) if not meaning.broken]


def _small(meaning):
    shapes = [*(operand.shape for operand in meaning.operands), *meaning.shapes]
    shapes.append(meaning.call.get("shape") or ())
    # An empty tensor can still have a long axis to walk.
    return all(prod(size or 1 for size in shape) <= MOST_ELEMENTS for shape in shapes)
