"""Lower a plan to flat arrays on the host, once per structure, so that each variant costs one `take`."""

from collections.abc import Mapping
from functools import lru_cache
from math import prod
from typing import NamedTuple

import numpy as np

from conform.case import Shape
from conform.dtypes import Array
from conform.kernels.plan import (
    Combine,
    Gather,
    Indexed,
    Input,
    Masked,
    Node,
    Scatter,
    Selection,
    Strided,
    Zeros,
)

MOST_CACHED = 256


class Wiring(NamedTuple):
    """Term t carries element `source[t]` of the pool to element `target[t]` of the outputs.

    The pool is all inputs end to end, then one zero. The outputs are laid end to end too.
    """

    shapes: tuple[Shape, ...]
    size: int
    source: Array
    target: Array | None = None
    """None where output element t is just term t."""
    combine: Combine = "assign"
    kept: int = 0
    """How many of the first terms are old elements rather than writes."""
    contested: bool = False
    """Whether some element is written more than once."""


def _strided(offset: int, shape: Shape, strides: tuple[int, ...]) -> Array:
    flat = np.array([offset])
    for size, stride in zip(shape, strides):
        if size != 1:
            flat = np.add.outer(flat, np.arange(size) * stride).ravel()
    flat.flags.writeable = False
    return flat


_cached = lru_cache(maxsize=4096)(_strided)


def offsets(selection: Selection) -> Array:
    """The offsets that a selection picks, flat, in its own C order."""
    if isinstance(selection, Strided):
        small = prod(selection.shape) <= MOST_CACHED
        return (_cached if small else _strided)(selection.offset, selection.shape, selection.strides)
    if isinstance(selection, Indexed):
        block = selection.block.ravel()
    elif isinstance(selection, Masked):
        block = offsets(selection.over).compress(selection.mask.ravel())
    else:
        return offsets(selection.outer).take(offsets(selection.inner))
    before, after = selection.rest.shape[: selection.axis], selection.rest.shape[selection.axis :]
    rest = offsets(selection.rest).reshape(prod(before), 1, prod(after))
    picked: Array = (rest + block.reshape(1, -1, 1)).ravel()
    return picked


def wire(outputs: tuple[Node, ...], starts: Mapping[str, int]) -> Wiring:
    """Wire a plan's outputs, given where each input starts in the pool."""
    shapes = tuple(node.shape for node in outputs)
    if len(outputs) == 1 and isinstance(write := outputs[0], Scatter):
        base, written = _origins(write.base, starts), offsets(write.selection)
        writers = np.bincount(written, minlength=base.size)
        contested = bool(written.size and writers.max() > 1)
        if contested or write.combine != "assign":
            with_self = write.include_self and write.combine != "assign"
            kept = np.arange(base.size) if with_self else np.flatnonzero(writers == 0)
            source = np.concatenate([base.take(kept), _origins(write.value, starts)])
            target = np.concatenate([kept, written])
            return Wiring(shapes, base.size, source, target, write.combine, kept.size, contested)
    source = np.concatenate([_origins(node, starts) for node in outputs] or [np.empty(0, np.int64)])
    return Wiring(shapes, source.size, source)


def _origins(node: Node, starts: Mapping[str, int]) -> Array:
    """The place in the pool of each element of a node that only moves elements."""
    if isinstance(node, Input):
        return np.arange(starts[node.name], starts[node.name] + prod(node.shape))
    if isinstance(node, Zeros):
        return np.full(prod(node.shape), -1)
    if isinstance(node, Gather) and isinstance(node.source, Input):
        # Each of many outputs would otherwise enumerate the whole input.
        return offsets(node.selection) + starts[node.source.name]
    if isinstance(node, Gather):
        return _origins(node.source, starts).take(offsets(node.selection))
    origins, written = _origins(node.base, starts), offsets(node.selection)
    assert node.combine == "assign", "only the last step of a plan can combine"
    origins.put(written, _origins(node.value, starts))
    return origins
