"""Where cases come from: structures, their variants, and the payloads that fill them."""

from conform.strategies import axes, chains, indices, keys, masks, windows
from conform.strategies.parts import WORK
from conform.strategies.structures import (
    Structure,
    arguments_of,
    grid,
    random_structures,
    rebuild,
    structures,
)
from conform.strategies.variants import Variants

__all__ = [
    "WORK",
    "Structure",
    "Variants",
    "arguments_of",
    "axes",
    "chains",
    "grid",
    "indices",
    "keys",
    "masks",
    "random_structures",
    "rebuild",
    "structures",
    "windows",
]
