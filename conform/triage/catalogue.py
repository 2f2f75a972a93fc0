"""A fixed stock of small structures with their features: to cover combinations, and to shrink towards."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from random import Random
from typing import NamedTuple

from conform.reference import Meaning
from conform.strategies import WORK, Structure
from conform.strategies.choices import Choices
from conform.strategies.structures import TAPE, build
from conform.triage.features import Features, strongest, structure_features

DRAWS = 500
"""For an op with one unit of work."""
MOST_ELEMENTS = 300
MOST_ODDITIES = 5
"""With more, one failure would hide what the others do."""
OF_SIZE = ("several elements", "an axis of size 1")
"""Hints that come and go with the sizes of axes."""


class Item(NamedTuple):
    structure: Structure
    features: Features


@lru_cache(maxsize=1)
def catalogue(op: str) -> list[Item]:
    """The same whatever the seed, with the fewest oddities first."""
    random, items = Random(op), []
    drawn = (build(op, Choices(tape=random.randbytes(TAPE))) for _ in range(int(DRAWS * WORK[op])))
    for structure in {each.call: each for each in drawn}.values():
        if (elements := sum(operand.size for operand in structure.call.operands())) <= MOST_ELEMENTS:
            features = structure_features(Meaning(structure.call))
            if (oddities := len(strongest(features.oddities))) <= MOST_ODDITIES:
                items.append(((oddities, elements), Item(structure, features)))
    return [item for _, item in sorted(items, key=lambda pair: pair[0])]


def covering(op: str, count: int) -> list[Structure]:
    """Up to `count` structures, each with a pair of features, or else a triple, that none before it has."""
    seen: set[tuple[str, ...]] = set()
    chosen: dict[int, Structure] = {}
    for combine in (_pairs, _triples):
        for place, (structure, features) in enumerate(catalogue(op)):
            if len(chosen) < count and not seen.issuperset(found := set(combine(features))):
                seen |= found
                chosen[place] = structure
    return list(chosen.values())


def _pairs(features: Features) -> Iterator[tuple[str, ...]]:
    return combinations(sorted(features.words()), 2)


def _triples(features: Features) -> Iterator[tuple[str, ...]]:
    """Two oddities, and any third feature."""
    return ((*two, third) for two in combinations(sorted(features.oddities), 2) for third in features.words())


def plainer(op: str, features: Features, each: int) -> Sequence[Structure]:
    """For each oddity of a case, the structures most like it that lack that one and add none."""
    near = [
        item
        for item in catalogue(op)
        if item.features.oddities < features.oddities
        and item.features.settings.items() <= features.settings.items()
        and all(hint.endswith(OF_SIZE) for hint in item.features.hints - features.hints)
    ]
    near.sort(key=lambda item: (-len(item.features.oddities), -len(item.features.hints & features.hints)))
    found = {
        item.structure.call: item.structure
        for oddity in sorted(features.oddities)
        for item in [item for item in near if oddity not in item.features.oddities][:each]
    }
    return list(found.values())
