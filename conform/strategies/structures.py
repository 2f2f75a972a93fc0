"""Structures of an op: random ones from Hypothesis, a grid of edges, and the neighbours of any of them."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

from hypothesis import HealthCheck, Phase, Verbosity, given, seed, settings
from hypothesis import strategies as st

from conform.case import Call
from conform.strategies.chains import call_of
from conform.strategies.choices import Choices, Name, Record
from conform.strategies.parts import RANKS, SIZES, shape_of_x

TAPE = 192
"""The bytes that one structure's choices are read from."""
TAPES_PER_EXAMPLE = 32
"""Hypothesis takes longer over an example, or a draw, than a builder takes over a structure."""
TAPE_STEP = 22
"""It also takes long over each byte, so the tapes of an example overlap: each starts this much later."""

EDGE_SHAPES = (
    (2,),
    (2, 2),
    (5,),
    (),
    (0,),
    (1,),
    (3, 2),
    (2, 0),
    (0, 2),
    (2, 1),
    (1, 1),
    (2, 3, 2),
    (1,) * 6 + (2,),
    (1,) * 8 + (2,),
)
NEAR = 12
"""Options past this many are far from plain: a neighbour takes one only on its way down."""


class Structure(NamedTuple):
    call: Call
    record: Record
    """The choices that differ from the plainest."""
    counts: Record
    """How many options each choice had."""


def build(op: str, choices: Choices) -> Structure:
    call = call_of(op, choices, shape_of_x(choices))
    return Structure(call, {name: taken for name, taken in choices.taken.items() if taken}, choices.counts)


def rebuild(op: str, record: Record) -> Structure:
    return build(op, Choices(record))


def arguments_of(op: str) -> list[str]:
    return [name for name, _ in rebuild(op, {}).call.args]


def structures(op: str, count: int) -> st.SearchStrategy[list[Structure]]:
    """The Hypothesis strategy for an op. It shrinks towards the plainest option of each choice."""
    starts = range(0, TAPE_STEP * count, TAPE_STEP)
    return st.binary(min_size=starts[-1] + TAPE, max_size=starts[-1] + TAPE).map(
        lambda tapes: [build(op, Choices(tape=tapes[at : at + TAPE])) for at in starts]
    )


def random_structures(op: str, count: int, entropy: str) -> list[Structure]:
    found: list[Structure] = []

    @seed(entropy)
    @settings(
        max_examples=count // TAPES_PER_EXAMPLE + 2,
        database=None,
        deadline=None,
        derandomize=False,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )
    @given(structures(op, TAPES_PER_EXAMPLE))
    def collect(drawn: list[Structure]) -> None:
        found.extend(drawn)

    collect()
    # Hypothesis starts with the plainest example, which the grid has too.
    return found[TAPES_PER_EXAMPLE:][:count]


def changes(structure: Structure, only: Name | None = None) -> Iterator[Record]:
    """Each record that differs from the structure's in one choice, or in the choice `only`."""
    for name in [only] if only else structure.counts:
        taken, count = structure.record.get(name, 0), structure.counts.get(name, 0)
        for option in range(min(count, max(NEAR, taken))):
            if option != taken:
                yield {**structure.record, name: option}


def cuts(structure: Structure) -> Iterator[Record]:
    """Each record with one step of a chain, or one axis of x, taken out."""
    record = structure.record
    for step in sorted({name[0] for name in structure.counts} - {0}):
        cut = {(s - (s > step), label, axis): n for (s, label, axis), n in record.items() if s != step}
        yield cut | {(0, "length", -1): max(record.get((0, "length", -1), 0) - 1, 0)}
    rank = RANKS[record.get((0, "rank", -1), 0)]
    for gone in range(rank):
        cut = {(s, label, axis - (axis > gone)): n for (s, label, axis), n in record.items() if axis != gone}
        cut[0, "rank", -1] = RANKS.index(rank - 1)
        yield cut
        # The choices that name an axis follow it down.
        if moved := {name: n - 1 for name, n in cut.items() if name[1] in ("axis", "axis2") and n > gone}:
            yield cut | moved


def grid(op: str, count: int) -> list[Structure]:
    """Up to `count` edge cases, whatever the seed.

    First each edge shape with at most one choice changed. Then, on the first shapes, every option of the
    choices that such a change opens up, such as each way for an index to be out of range. Then pairs.
    """
    found: dict[Call, Structure] = {}

    def around(centre: Structure, names: Iterable[Name]) -> list[Structure]:
        records = [
            record for name in names if name[1] not in ("rank", "size") for record in changes(centre, name)
        ]
        near = [rebuild(op, record) for record in records if len(found) < count]
        return [found.setdefault(item.call, item) for item in near if item.call not in found]

    centres = []
    for shape in EDGE_SHAPES:
        record: dict[Name, int] = {(0, "size", axis): SIZES.index(size) for axis, size in enumerate(shape)}
        centres.append(rebuild(op, record | {(0, "rank", -1): RANKS.index(len(shape))}))
        found.setdefault(centres[-1].call, centres[-1])
    # The axes in the middle of a high rank are all alike.
    rings = [
        around(centre, [name for name in centre.counts if not 0 < name[2] < len(shape) - 2])
        for centre, shape in zip(centres, EDGE_SHAPES)
    ]
    for centre, ring in zip(centres[:2], rings):
        opened = [(centre, item) for item in ring]
        for parent, item in opened:
            opened += [
                (item, new)
                for new in around(item, [n for n in item.counts if n not in parent.counts][:6])
                if _is_flawed(new)
            ]
    pairs = [item for ring in rings[:3] for item in ring]
    Random(0).shuffle(pairs)
    # A check is often right for the plainest call, and wrong once another argument enters into it.
    for item in sorted(pairs, key=lambda item: not (_is_flawed(item) and item in rings[0])):
        around(item, item.counts)
    return list(found.values())[:count]


def _is_flawed(structure: Structure) -> bool:
    return any(label.startswith("flaw") for _, label, _ in structure.record)
