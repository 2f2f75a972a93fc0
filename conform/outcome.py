"""What a worker is asked to run, and what came of it."""

from typing import Literal, NamedTuple

import numpy as np

from conform.case import Shape
from conform.dtypes import DTYPES, Array

Phase = Literal["build", "forward", "backward"]

Reading = tuple[str, Shape, bytes]
"""A tensor as plain data: its dtype, its shape, and its elements in C order in the dtype's carrier."""


class Halt(NamedTuple):
    """Why a case did not run to its end."""

    phase: Phase
    how: Literal["raised", "died", "hung"]
    message: str


class Outcome(NamedTuple):
    seen: dict[str, list[Reading | None]]
    """What was read back, by part: `outputs`, `inputs`, `outputs_later` and `derivatives`."""
    halt: Halt | None = None


def array_of(reading: Reading) -> Array:
    name, shape, elements = reading
    # A tensor on the wrong device says so after its dtype.
    dtype = name.partition(" on ")[0]
    return np.frombuffer(elements, DTYPES[dtype].carrier if dtype in DTYPES else dtype).reshape(shape)
