"""What changed between two runs, or between two targets of one."""

from conform.diff.changes import Change, Changes, Diff, changes
from conform.diff.regressions import find_lost_support, find_unreproduced_failures
from conform.diff.sides import Side, paired

__all__ = [
    "Change",
    "Changes",
    "Diff",
    "Side",
    "changes",
    "find_lost_support",
    "find_unreproduced_failures",
    "paired",
]
