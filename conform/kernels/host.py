"""Execute a wiring with NumPy: its result, and its derivatives in both directions."""

from collections.abc import Iterator
from math import prod

import numpy as np

from conform.case import Shape
from conform.dtypes import Array, DType
from conform.kernels.expected import AnyOf, Combined, Expected, components
from conform.kernels.wiring import Wiring


def result(wiring: Wiring, pool: Array, dtype: DType) -> Expected:
    terms = pool.take(wiring.source)
    if wiring.target is None:
        return Expected(terms)
    if wiring.combine == "assign":
        return AnyOf(Expected(terms), wiring.target, wiring.size)
    if wiring.combine == "increment" and wiring.contested:
        return _any_increment(wiring, wiring.target, terms, dtype)
    return Combined(terms, wiring.target, wiring.size, wiring.combine, dtype, kept=wiring.kept)


def _any_increment(wiring: Wiring, target: Array, terms: Array, dtype: DType) -> Expected:
    """One candidate per write (the old element plus that write), and one per element never written."""
    written = target[wiring.size :]
    aims = np.concatenate([written, np.flatnonzero(np.bincount(written, minlength=wiring.size) == 0)])
    addends = np.concatenate([terms.take(aims), terms[wiring.size :]])
    candidate = np.concatenate([np.arange(aims.size), np.arange(written.size)])
    return AnyOf(Combined(addends, candidate, aims.size, "sum", dtype), aims, wiring.size)


def coordinates(elements: Array, shape: Shape) -> Array:
    """One row per nonzero element, in C order."""
    flat = np.arange(elements.size).compress((components(elements) != 0).any(axis=1))
    strides = np.array([prod(shape[axis + 1 :]) for axis in range(len(shape))], np.int64)
    rows: Array = flat.reshape(-1, 1) // strides % np.array(shape, np.int64)
    return rows


def reverse(wiring: Wiring, pool: Array, cotangent: Array, dtype: DType) -> Iterator[Expected]:
    """Each allowed gradient to the whole pool."""
    # The zero at the end of the pool is addressed as -1.
    source = wiring.source % pool.size
    if wiring.target is None:
        yield Combined(cotangent, source, pool.size, "sum", dtype)
        return
    for weights in _weightings(wiring, wiring.target, pool):
        yield _weighted(wiring, pool, cotangent.take(wiring.target), weights.conj(), source, pool.size, dtype)


def forward(wiring: Wiring, pool: Array, tangent: Array, dtype: DType) -> Iterator[Expected]:
    """Each allowed tangent of the outputs, given the tangent of the whole pool."""
    terms = tangent.take(wiring.source)
    if wiring.target is None:
        yield Combined(terms, np.arange(terms.size), terms.size, "sum", dtype)
        return
    for weights in _weightings(wiring, wiring.target, pool):
        yield _weighted(wiring, pool, terms, weights, wiring.target, wiring.size, dtype)
    # Any writer may win each element, so its tangent may be that of any writer too.
    if wiring.combine == "assign":
        yield AnyOf(Expected(terms, signed_zero=False), wiring.target, wiring.size)
    elif wiring.combine == "increment" and wiring.contested:
        yield _any_increment(wiring, wiring.target, terms, dtype)


def _weighted(
    wiring: Wiring, pool: Array, terms: Array, weights: Array, to: Array, size: int, dtype: DType
) -> Expected:
    if weights.dtype.kind == "i":
        # A count of routes, not a factor: a term with no route is absent, even if it is infinite.
        return Combined(terms.repeat(weights), to.repeat(weights), size, "sum", dtype)
    assert wiring.target is not None
    # A true factor may meet an infinity, where 0 and NaN are both defensible. A product's partial
    # derivatives are commonly found by dividing the whole product, so they share its range.
    reach = np.ones(wiring.size)
    if wiring.combine == "prod":
        np.maximum.at(reach, wiring.target, np.abs(weights) * np.maximum(np.abs(pool.take(wiring.source)), 1))
    scaled = np.abs(terms) * reach.take(wiring.target)
    limits = np.finfo(dtype.carrier)
    tame = (np.maximum(scaled, reach.take(wiring.target)) < float(limits.max) / 2.0**dtype.digits * 16) & (
        (scaled == 0) | (scaled > float(limits.smallest_normal) * 2.0**dtype.digits)
    )
    roundings = int(np.bincount(wiring.target, minlength=1).max()) + 2
    return Combined(terms * weights, to, size, "sum", dtype, roundings, free=~tame)


def _weightings(wiring: Wiring, target: Array, pool: Array) -> Iterator[Array]:
    """Each allowed set of partial derivatives: one number per term, of its output element by that term."""
    ones = np.ones(target.size, np.int64)
    if wiring.combine == "sum" or (wiring.combine == "increment" and not wiring.contested):
        yield ones
        return
    counts = np.bincount(target, minlength=wiring.size)
    values = pool.take(wiring.source).astype(np.complex128 if pool.dtype.kind == "c" else np.float64)
    if wiring.combine == "mean":
        yield 1.0 / counts.take(target)
    elif wiring.combine == "prod":
        yield _products_of_others(values, target, wiring.size)
    elif wiring.combine in ("min", "max"):
        best = np.empty(wiring.size)
        best.put(target, values)
        (np.minimum if wiring.combine == "min" else np.maximum).at(best, target, values)
        tied = values == best.take(target)
        yield tied / np.bincount(target, tied, wiring.size).take(target)
        yield from (winners.astype(np.float64) for winners in _last_and_first(target, tied, wiring.size))
    else:
        old = np.arange(target.size) < wiring.kept
        for winners in _last_and_first(target, ~old, wiring.size):
            yield (winners | old).astype(np.int64)
        # Autograd cannot know which writer won, so by convention each is treated as if it had.
        if wiring.combine == "increment":
            ones[: wiring.size] = np.maximum(counts - 1, 1)
        yield ones


def _last_and_first(target: Array, eligible: Array, size: int) -> Iterator[Array]:
    terms = np.flatnonzero(eligible)
    for order in (terms, terms[::-1]):
        winner = np.full(size, -1)
        winner.put(target.take(order), order)
        yield winner.take(target) == np.arange(target.size)


def _products_of_others(values: Array, target: Array, size: int) -> Array:
    zero = values == 0
    factors = np.where(zero, 1, values)
    product = np.ones(size, values.dtype)
    np.multiply.at(product, target, factors)
    other_zeros = np.bincount(target, zero, size).take(target) - zero
    others: Array = np.where(other_zeros > 0, 0, product.take(target) / factors)
    return others
