"""Deal a run's work out to shards. Every shard works the whole deal out for itself, and gets the same."""

from collections.abc import Sequence
from typing import NamedTuple

from conform.strategies import WORK
from conform.strategies.chains import MADE_OF
from conform.targets.spec import Target

GENERATION = 0.5
"""What making an op's cases costs, as a part of what one target's run of them does."""


class Lot(NamedTuple):
    """Work that goes to one shard."""

    cost: float
    ops: tuple[str, ...]
    targets: tuple[str, ...]


def _groups(ops: Sequence[str]) -> list[tuple[str, ...]]:
    """An op stays with those that it is made of, since their findings explain some of its failures."""
    groups = {op: frozenset([op]) for op in ops}
    for op in ops:
        together = groups[op].union(*(groups.get(part, ()) for part in MADE_OF.get(op, ())))
        groups |= dict.fromkeys(together, together)
    return sorted({tuple(sorted(group)) for group in groups.values()})


def _lot(ops: tuple[str, ...], targets: Sequence[Target]) -> Lot:
    able = {op: sum(target.adapter.has(op) for target in targets) for op in ops}
    cost = sum(WORK[op] * (count + GENERATION) for op, count in able.items() if count)
    return Lot(round(cost, 6), ops, tuple(sorted(target.name for target in targets)))


def _dealt(lots: list[Lot], count: int) -> list[list[Lot]]:
    hands: list[list[Lot]] = [[] for _ in range(min(count, len(lots)))]
    for lot in sorted(lots, reverse=True):
        min(hands, key=_cost).append(lot)
    return hands


def _cost(hand: list[Lot]) -> float:
    return sum(lot.cost for lot in hand)


def share(
    targets: Sequence[Target], ops: Sequence[str], index: int, count: int, by_target: bool = True
) -> dict[str, list[str]]:
    """By op, the names of the targets on which shard `index` of `count` searches it.

    Unless `by_target`, all the targets of an op stay together.
    """
    groups = sorted(_groups(ops), key=lambda group: _lot(group, targets), reverse=True)

    def deal(split: int) -> list[list[Lot]]:
        """With the costliest groups cut up by target, which makes their cases more than once."""
        cut = [_lot(group, [target]) for group in groups[:split] for target in targets]
        return _dealt(cut + [_lot(group, targets) for group in groups[split:]], count)

    splits = range(len(groups) + 1 if by_target else 1)
    hands = min(map(deal, splits), key=lambda hands: round(max(map(_cost, hands)), 6))
    own = [lot for hand in hands[index - 1 : index] for lot in hand]
    names = {op: [name for lot in own if op in lot.ops for name in lot.targets] for op in ops}
    return {op: searched for op, searched in names.items() if searched}
