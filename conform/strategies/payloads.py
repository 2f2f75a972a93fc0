"""The elements of a case: tagged, so that a wrong one names its origin, or hostile."""

from ast import literal_eval
from functools import cache, lru_cache
from math import prod

import numpy as np

from conform.case import COTANGENT, Shape, Variant, cotangent_name, repeated, tangent_name
from conform.dtypes import DTYPES, Array, DType
from conform.layouts import long_axes
from conform.reference import Meaning

MOST_CACHED = 512
TAG_CYCLES = {7: 101, 8: 101, 11: 2039, 15: 32749}
"""For dtypes too small to tag every element: a prime, so that tags do not repeat from row to row."""


@cache
def hostile_values(dtype: DType) -> dict[str, list[complex]]:
    """The payloads other than `tagged` that a dtype has, each as the values that it cycles through."""
    kinds: dict[str, list[complex]] = {"zeros": [0, 2, 0, 0, 3], "ties": [2]}
    if dtype.family == "bool":
        return kinds
    if not dtype.inexact:
        limits = np.iinfo(dtype.carrier)
        # The least integers that float16, float32 and float64 round.
        exact: list[complex] = [2**bits + 1 for bits in (53, 24, 11) if 2**bits < limits.max]
        kinds |= {
            "extreme": [limits.max, limits.min],
            "precise": exact,
            "negative": [-1, -7, 3] if limits.min else [],
        }
        return {kind: values for kind, values in kinds.items() if values}
    info, ulp = np.finfo(dtype.carrier), 2.0 ** (1 - dtype.digits)
    largest = (2 - ulp) * 2.0 ** (info.maxexp - 1)
    tenth = round(1.6 / ulp) * ulp / 16
    kinds |= {
        "inf": [np.inf, -np.inf],
        "nan": [np.nan],
        "extreme": [largest, -largest],
        "precise": [tenth, min(2.0**24 + 1, 2.0**dtype.digits - 1), 1 + ulp],
        "negative": [-1.5, -7, 3],
        "negative zero": [-0.0],
        "subnormal": [float(info.smallest_normal) * ulp, -float(info.smallest_normal) / 2],
    }
    return kinds


@cache
def payloads_of(dtype: DType) -> tuple[str, ...]:
    return ("tagged", *hostile_values(dtype), *["hostile"] * (dtype.family != "bool"))


def _elements(dtype: DType, payload: str, size: int, first: int) -> Array:
    if payload == "tagged":
        tags = np.arange(first, first + size)
        if dtype.family == "bool":
            return np.asarray(tags % 3 != 2)
        period = TAG_CYCLES.get(dtype.digits, 2**24 - 3)
        values = tags if first + size <= period else (tags - 1) % period + 1
    else:
        kinds = hostile_values(dtype)
        cycle = kinds.get(payload) or [value for kind in reversed(kinds.values()) for value in kind]
        turn = first + size if payload == "hostile" else 0
        values = np.array(cycle, dtype.carrier if not dtype.inexact else float).take(
            np.arange(turn, turn + size) % len(cycle)
        )
    elements = values.astype(dtype.carrier)
    if dtype.family == "complex":
        if payload == "tagged":
            elements.imag = -values - 1
        else:
            # A hostile value stands in the real part, in the imaginary part, and in both.
            elements.imag[1::2] = values[1::2]
            elements.real[1::4] = 0
    return elements


def _shaped(dtype: str, payload: str, shape: Shape, first: int, expanded: bool) -> Array:
    array = _elements(DTYPES[dtype], payload, prod(shape), first).reshape(shape)
    if expanded:
        axis = long_axes(shape)[0]
        return array.take([0], axis).repeat(shape[axis], axis)
    return array


_cached = lru_cache(maxsize=16384)(_shaped)


def _filled(dtype: DType, payload: str, shape: Shape, first: int, expanded: bool) -> Array:
    return (_cached if prod(shape) <= MOST_CACHED else _shaped)(dtype.name, payload, shape, first, expanded)


def parse(literal: str) -> complex:
    """One element of `Data.given`."""
    try:
        number: complex = literal_eval(literal)
    except ValueError:
        return complex(literal) if "j" in literal else float(literal)
    return number


def fill(meaning: Meaning, variant: Variant) -> dict[str, Array]:
    """The elements of every operand by name, and of the cotangents and tangents that the probe needs."""
    dtype, payloads, layouts = DTYPES[variant.dtype], dict(variant.payloads), dict(variant.layouts)
    arrays = dict(meaning.indices)
    first = 1
    for data in meaning.data:
        if data.given:
            array = np.array([parse(literal) for literal in data.given], dtype.carrier).reshape(data.shape)
        else:
            expanded = layouts.get(data.name) == "expanded"
            array = _filled(dtype, payloads.get(data.name, "tagged"), data.shape, first, expanded)
        if data.holes and data.size:
            holes = repeated(data.holes, data.size, "bool").reshape(data.shape)
            array = np.where(holes, dtype.carrier.type(0), array)
        arrays[data.name] = array
        first += (data.size + 9) // 10 * 10
    # These start at 3, so that none is uniform, and a lone one is not the 1 that autograd assumes.
    payload, first = payloads.get(COTANGENT, "tagged"), 3
    if variant.probe in ("reverse", "second"):
        for place, shape in enumerate(meaning.shapes):
            if place not in variant.unused:
                expanded = layouts.get(COTANGENT) == "expanded" and bool(long_axes(shape))
                arrays[cotangent_name(place)] = _filled(dtype, payload, shape, first, expanded)
                first += prod(shape)
    if variant.probe in ("forward", "second"):
        for data in meaning.data:
            if data.name in variant.wrt:
                arrays[tangent_name(data.name)] = _filled(dtype, payload, data.shape, first, False)
                first += data.size
    return arrays
