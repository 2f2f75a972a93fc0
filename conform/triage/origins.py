"""Which input element an element of a result or a derivative holds: by the wiring, or by its tag."""

from collections.abc import Iterable, Mapping
from itertools import accumulate
from math import prod

import numpy as np

from conform.case import cotangent_name, tangent_name
from conform.dtypes import Array
from conform.kernels.expected import identical
from conform.trial import Trial

Origin = tuple[str, int]
"""One of a trial's arrays, and a flat index into it."""


def wired(trial: Trial, derivative: bool, start: int, values: Array) -> list[Origin | None]:
    """The origin of each of `values`, which stand from `start` on in the flat run that the trial demands.

    An element has none if it is a constant, or is worked out from several.
    """
    meaning, wiring = trial.meaning, trial.meaning.wiring
    reads = wiring.source
    writes = np.arange(reads.size) if wiring.target is None else wiring.target
    sizes = {tangent_name(each.name) if derivative else each.name: each.size for each in meaning.data}
    chooses = wiring.combine in ("assign", "min", "max")
    if derivative and trial.variant.probe == "reverse":
        # A gradient takes the same wires backwards, and adds up what meets.
        reads, writes, chooses = writes, reads, False
        sizes = {cotangent_name(place): prod(shape) for place, shape in enumerate(meaning.shapes)}
    near = (writes >= start) & (writes < start + values.size)
    reads, cells = reads[near], writes[near] - start
    possible = (np.bincount(cells).take(cells) == 1) | chooses
    origins: list[Origin | None] = [None] * values.size
    for (name, size), first in zip(sizes.items(), accumulate(sizes.values(), initial=0)):
        if name in trial.arrays:
            own = possible & (reads >= first) & (reads < first + size)
            flats, places = reads[own] - first, cells[own]
            # A wire carries nothing from a writer that lost, and something else under a factor.
            held = identical(trial.arrays[name].take(flats), values.take(places), False).all(axis=1)
            for place, flat in dict(zip(places[held].tolist(), flats[held].tolist())).items():
                origins[place] = name, flat
    return origins


def telling(trial: Trial, derivative: bool) -> dict[str, Array]:
    """The arrays that a wrong element can be traced to by its value alone."""
    variant, meaning = trial.variant, trial.meaning
    # Only distinct tags that were moved, not combined, say where they came from.
    if variant.payloads or variant.dtype == "bool" or not meaning.shapes or meaning.combine != "assign":
        return {}
    data = {item.name for item in meaning.data}
    return {
        name: array
        for name, array in trial.arrays.items()
        if (name not in data and name not in meaning.indices if derivative else name in data)
    }


def tagged(values: Iterable[complex], arrays: Mapping[str, Array]) -> list[Origin | None]:
    """For each value, the one element of the arrays that has it, if just one has."""
    values = list(values)
    holders: dict[complex, Origin | None] = {}
    for name, array in arrays.items() if values else ():
        flats = np.flatnonzero(np.isin(array, values))
        for flat, value in zip(flats.tolist(), array.take(flats).tolist()):
            holders[value] = None if value in holders else (name, flat)
    return [holders.get(value) for value in values]
