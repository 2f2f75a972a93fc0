"""What the large tier asks of each op, and the generated cases that meet it."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle, islice, product
from math import prod
from random import Random
from typing import Literal, NamedTuple

import numpy as np
from msgspec.structs import replace

from conform.adapters import Adapter
from conform.case import Case, Data, Index, Variant
from conform.dtypes import DTYPES
from conform.kernels.lowering import LINEAR
from conform.kernels.plan import Scatter
from conform.large import families, measures
from conform.large.families import Family
from conform.large.symbolic import CONTIGUOUS, Layout, Symbolic
from conform.reference import Invalid
from conform.strategies import WORK
from conform.strategies.variants import SPELLINGS

LIMIT = 2**31
"""The first offset that a signed 32-bit integer cannot hold."""
DRAWS = 120
"""How many calls are drawn for a goal before it is given up."""
MOST_TABLED = 5_000_000
MOST_SPACED = 64
"""In a repro, each element of a spaced tensor may cost a huge page."""
SPACED_CASES = 12
NARROW = ("uint8", "int8", "float16", "float32")
FLOATS = ("float16", "float32")


class Goal(NamedTuple):
    large: Literal["input", "output", "strides"]
    """What is large: an operand, the result of small operands, or only the offsets of a small view."""
    times: float
    """How many times the limit the offsets must reach, in elements."""
    dtypes: tuple[str, ...]
    """The first that the target takes is used."""
    gradient: bool = False
    past: bool = True
    """Otherwise just short of it, where adding a block or a vector to an offset overflows."""


SPACED = (
    Goal("strides", 2, NARROW[:3]),
    Goal("strides", 1, FLOATS[::-1], gradient=True),
    Goal("strides", 1, NARROW[::-1]),
)
ALWAYS = (Goal("input", 1, NARROW), Goal("output", 1, NARROW))
FURTHER = (
    Goal("input", 1, FLOATS, gradient=True),
    Goal("input", 2, NARROW),
    Goal("input", 1, NARROW, past=False),
    # 2**32 and 2**31 bytes, in far fewer elements.
    Goal("input", 1 / 4, ("float64", "int64"), gradient=True),
    Goal("output", 1 / 4, ("float32", "int32")),
    Goal("output", 2, NARROW),
    Goal("output", 1, FLOATS, gradient=True),
)


def goals(op: str, random: Random, adapter: Adapter, thorough: bool) -> list[Goal]:
    """Cheapest first. A host takes seconds over a dense case, so unless `thorough` it gets a sample."""
    derivatives = bool(adapter.require) or "reverse" in adapter.transforms
    spaced, further = (
        [goal for goal in some if derivatives or not goal.gradient] for some in (SPACED, FURTHER)
    )
    # The ops with the most work have a kernel for each form of plan.
    forms = 3 if WORK[op] > 3 else 1
    # Where each case is compiled, even a small one takes seconds.
    spaced = list(islice(cycle(spaced), forms * (SPACED_CASES if adapter.share == 1 else 1)))
    if not thorough:
        further = [*further[:derivatives], random.choice(further[derivatives:])]
    return [*spaced, *ALWAYS * forms, *further]


class Candidate(NamedTuple):
    """A case that can be had at any size."""

    family: Family
    variant: Variant
    goal: Goal
    laid: str = ""
    """The tensor that is spaced, or expanded along its growing axis."""
    stage: int = 0
    """The family's stage at which the goal is met. For a spaced tensor, the offset that it must reach."""
    copies: int = 0

    def at(self, stage: int) -> Symbolic:
        case, layout = Case(self.family.at(stage), self.variant), CONTIGUOUS
        if self.goal.large == "strides":
            size = prod(Symbolic(case).shapes[self.laid])
            # Odd, so that no offset that wraps lands on another element.
            layout = Layout(self.laid, (stage + stage // 32) // (size - 1) + 2 | 1, self.copies)
        elif self.laid:
            shapes = (call.get("x").shape for call in (*self.family, case.call))
            layout = Layout("x", stored=tuple(size if one == two else 1 for one, two, size in zip(*shapes)))
        return Symbolic(case, layout)

    def typings(self) -> Iterator[Candidate]:
        """The candidate in each of its goal's dtypes, with its own index dtype and then with int64."""
        for dtype, index_dtype in product(
            self.goal.dtypes, dict.fromkeys([self.variant.index_dtype, "int64"])
        ):
            yield self._replace(variant=replace(self.variant, dtype=dtype, index_dtype=index_dtype))


def is_exact(case: Symbolic) -> bool:
    """Whether the case has one right outcome, to the bit."""
    dtype, last = DTYPES[case.variant.dtype], case.nodes[-1] if case.nodes else None
    if measures.races(step for _, step in case.outputs):
        return False
    if not dtype.inexact:
        return not (isinstance(last, Scatter) and last.combine == "mean")
    return bool(max(map(measures.largest, case.steps)) <= 2**dtype.digits)


def candidates(op: str, goal: Goal, limit: int, random: Random) -> Iterator[Candidate]:
    """The drawn calls that are valid beyond doubt and meet the goal."""
    for _ in range(DRAWS):
        # A family may hold calls that differ in more than their numbers, or be invalid when grown.
        with suppress(ValueError, Invalid):
            if found := _drawn(op, goal, int(limit * goal.times), random):
                yield found


def _drawn(op: str, goal: Goal, reach: int, random: Random) -> Candidate | None:
    spaced = goal.large == "strides"
    family = Family(*[families.small(op, random)] * 2) if spaced else families.growing(op, random)
    variant = Variant(spelling=random.randrange(SPELLINGS))
    plain = Symbolic(Case(family.first, variant))
    if plain.plan.latitude or plain.plan.other_shape is not None or not plain.sizes[1]:
        return None
    for wrt in _differentiable(plain) if goal.gradient else [()]:
        probed = replace(variant, probe="reverse" if wrt else "value", wrt=wrt)
        draft = Candidate(family, probed, goal)
        if found := _spaced(draft, reach, random) if spaced else _grown(draft, reach, random):
            return _with_index_dtype(found, random)
    return None


def _differentiable(case: Symbolic) -> list[tuple[str, ...]]:
    """The sets of operands to take gradients to: all that have one, or else each alone."""
    if not case.nodes or any(isinstance(node, Scatter) and node.combine not in LINEAR for node in case.nodes):
        return []
    data = [name for name, item in case.operands.items() if isinstance(item, Data) and not item.python]
    names = tuple(name for name in data if name not in case.plan.constant)
    return [
        wrt for wrt in dict.fromkeys([names, *zip(names)]) if wrt and ("x" in wrt or len(case.nodes) == 1)
    ]


def _spaced(draft: Candidate, reach: int, random: Random) -> Candidate | None:
    case = Symbolic(Case(draft.family.first, draft.variant))
    tensors = [name for name in case.shapes if name not in case.operands or not case.operands[name].python]
    # x is as likely as all the others together.
    names = [
        name
        for name in tensors + ["x"] * (len(tensors) - 2)
        if 1 < prod(case.shapes.get(name, ())) <= MOST_SPACED
    ]
    if not names or not all(map(measures.reach, case.steps)):
        return None
    name = random.choice(names)
    # A kernel may refuse to map more than the machine has, so a wide index stops at 2**33 bytes.
    return draft._replace(
        laid=name, stage=reach // 4 if isinstance(case.operands.get(name), Index) else reach
    )


def _grown(draft: Candidate, reach: int, random: Random) -> Candidate | None:
    """The candidate where it meets its goal. The first two stages tell whether that can be planned."""
    goal, probes = draft.goal, [draft.at(0), draft.at(1)]
    if goal.large == "output" and _growth(*(each.sizes[0] for each in probes)) * 8 > _growth(
        *(each.sizes[1] for each in probes)
    ):
        # Few calls broadcast of themselves. The others get an x that does, unless they write to it.
        if probes[0].plan.writes or "x" not in probes[0].shapes or random.random() < 0.7:
            return None
        draft = draft._replace(laid="x")
        probes = [draft.at(0), draft.at(1)]
        if prod(probes[0].layout.stored) < 100 or probes[1].sizes[0] * 8 > probes[1].sizes[1]:
            return None
    sizes = [each.sizes[goal.large == "output"] for each in probes]
    if (growth := _growth(*sizes)) <= 0:
        return None
    if _growth(*map(_reach, probes)) <= 0:
        return None
    tables = [measures.tabled(each.steps) for each in probes]
    # At half as much again, the last of three rows starts past the limit.
    for fill in (1.02, 1.52) if goal.past else (1,):
        stage = (int(reach * fill) - sizes[0] - 1) // growth + goal.past
        plannable = stage > 0 and tables[0] + stage * _growth(*tables) <= MOST_TABLED
        if plannable and _reach(draft.at(stage)) > reach * (1 if goal.past else 0.95):
            return draft._replace(stage=stage)
    return None


def _reach(case: Symbolic) -> int:
    return max(map(measures.reach, case.steps))


def _growth(first: int, second: int) -> int:
    return second - first


def _with_index_dtype(candidate: Candidate, random: Random) -> Candidate:
    """Half of the indices that fit 32 bits get them: an index times a stride is the commonest overflow."""
    case = candidate.at(candidate.stage)
    indices = [name for name, item in case.operands.items() if isinstance(item, Index) and not item.python]
    fits = indices and all(np.abs(case.patterns[name].values).max() < 2**31 for name in indices)
    if not fits or random.random() < 0.5:
        return candidate
    return candidate._replace(variant=replace(candidate.variant, index_dtype="int32"))
