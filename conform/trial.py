"""A case with its elements filled in, and what the reference demands of any target that runs it."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from itertools import chain, islice
from math import prod

import numpy as np

from conform.case import Case, Shape, Variant, cotangent_name, tangent_name
from conform.dtypes import DTYPES, Array
from conform.kernels import host
from conform.kernels.expected import Expected
from conform.kernels.plan import Coordinates
from conform.outcome import Reading
from conform.reference import Meaning
from conform.strategies.payloads import fill


class Demand:
    """Some tensors, each a span of one flat run of elements that must meet one of the alternatives."""

    def __init__(
        self,
        dtype: str,
        shapes: Sequence[Shape],
        alternatives: Callable[[], Iterable[Expected]],
        starts: Sequence[int] | None = None,
    ) -> None:
        self.dtype, self.shapes, self.alternatives = dtype, shapes, alternatives
        self.first = next(iter(alternatives()))
        self.spans: list[slice] = []
        self.readings: list[Reading] = []
        """One allowed outcome. Most outcomes equal it, and need no closer look."""
        end = 0
        for place, shape in enumerate(shapes):
            start = end if starts is None else starts[place]
            self.spans.append(span := slice(start, end := start + prod(shape)))
            self.readings.append((dtype, shape, self.first.values[span].tobytes()))

    def closest(self, actual: Sequence[Array]) -> tuple[Expected, list[Array]]:
        """The alternative that admits the most, and per tensor which elements it does not admit."""
        verdicts = []
        for expected in chain([self.first], islice(self.alternatives(), 1, None)):
            flat = expected.values.copy()
            for span, array in zip(self.spans, actual):
                flat[span] = array.ravel()
            refused = ~expected.admits(flat)
            verdicts.append((expected, [refused[span] for span in self.spans]))
            if not refused.any():
                break
        return min(verdicts, key=lambda verdict: sum(int(wrong.sum()) for wrong in verdict[1]))


class Trial:
    """Shared by all targets, so each part of the reference is worked out once, and only if it is needed."""

    def __init__(self, meaning: Meaning, variant: Variant) -> None:
        self.meaning, self.variant = meaning, variant
        self.case = Case(meaning.call, variant)
        self.dtype = DTYPES[variant.dtype]
        self.arrays = fill(meaning, variant)

    def _pooled(self, names: Iterable[str], sizes: Sequence[int], spare: int = 0) -> Array:
        """Some arrays end to end, with zeros for those that the case lacks and `spare` more."""
        pool, start = np.zeros(sum(sizes) + spare, self.dtype.carrier), 0
        for name, size in zip(names, sizes):
            if name in self.arrays:
                pool[start : start + size] = self.arrays[name].ravel()
            start += size
        return pool

    def _pool(self, name_of: Callable[[str], str]) -> Array:
        data = self.meaning.data
        return self._pooled([name_of(item.name) for item in data], [item.size for item in data], spare=1)

    @cached_property
    def pool(self) -> Array:
        return self._pool(str)

    @cached_property
    def outputs(self) -> Demand:
        wanted = self.meaning.plan.outputs
        if isinstance(wanted, Coordinates):
            rows = host.coordinates(self.arrays[wanted.source.name].ravel(), wanted.source.shape)
            shapes = [rows.shape[:1] + wanted.trailing] * rows.shape[1] if wanted.per_axis else [rows.shape]
            expected = Expected((rows.T if wanted.per_axis else rows).ravel())
            return Demand("int64", shapes, lambda: [expected])
        expected = host.result(self.meaning.wiring, self.pool, self.dtype)
        return Demand(self.dtype.name, self.meaning.shapes, lambda: [expected])

    @cached_property
    def derivatives(self) -> Demand:
        # The closures below must not hold the trial itself, or only the cycle collector could free it.
        meaning, wiring, pool, dtype = self.meaning, self.meaning.wiring, self.pool, self.dtype
        if self.variant.probe != "reverse":
            tangent = self._pool(tangent_name)
            return Demand(dtype.name, meaning.shapes, lambda: host.forward(wiring, pool, tangent, dtype))
        seeds = map(cotangent_name, range(len(meaning.shapes)))
        cotangent = self._pooled(seeds, list(map(prod, meaning.shapes)))
        return Demand(
            dtype.name,
            [self.arrays[name].shape for name in self.variant.wrt],
            lambda: host.reverse(wiring, pool, cotangent, dtype),
            [meaning.starts[name] for name in self.variant.wrt],
        )
