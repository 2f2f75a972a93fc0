"""Adapters whose flip has a fault that only a large case shows."""

from copy import copy
from textwrap import dedent, indent

from conform import large
from conform.adapters.spelling import Spelling
from conform.campaign import Unit

SMALL_LIMIT = 2**18
"""Stands for 2**31 where a test needs dense tensors."""
SPARING = 2**27
"""With this much memory, only views over untouched pages run at the real limit."""

WRAPS = """
    # Offsets in too few bits, as a careless kernel has them. xp is NumPy or CuPy.
    if x.size <= 64:
        strides = np.array(x.strides, 'int64') // x.itemsize
        offsets = np.tensordot(strides, np.indices(x.shape), 1)
        memory = xp.lib.stride_tricks.as_strided(x, (int(offsets.max()) + 1,), (x.itemsize,))
        x = memory[xp.asarray(offsets % 2**{bits})]
    return xp.flip(x, axis)
"""


def with_flip(adapter, body, xp="np"):
    """The adapter with a flip of our own, which is part of every case and so of every repro."""
    faulty = copy(adapter)
    faulty.prologue = (
        *adapter.prologue,
        f"def flip(x, axis, xp={xp}):\n{indent(dedent(body).strip(), '    ')}",
    )
    faulty.spellings = {"flip": [Spelling("flip({x}, {axis:tuple})")]}
    return faulty


def searched(checkers, op="flip", seed=0, seconds=None, listed=(), **scale):
    return large.search(Unit(op, seed, seconds, (), listed), checkers, lambda event: None, **scale)
