"""What a flat run of elements may hold: exactly this, any of these, or this within a derived bound."""

from functools import cached_property

import numpy as np

from conform.dtypes import Array, DType
from conform.kernels.plan import Combine

_UFUNCS: dict[Combine, np.ufunc] = {"prod": np.multiply, "min": np.minimum, "max": np.maximum}


def components(values: Array) -> Array:
    """One row per element, with the real and imaginary parts of a complex number side by side."""
    if values.dtype.kind == "c":
        return np.stack([values.real, values.imag], axis=1)
    return values.reshape(-1, 1)


def identical(left: Array, right: Array, signed_zero: bool = True) -> Array:
    """Bit for bit per component, except that any NaN equals any NaN."""
    left, right = components(left), components(right)
    same: Array = left == right
    if left.dtype.kind == "f":
        if signed_zero:
            same &= np.signbit(left) == np.signbit(right)
        same |= np.isnan(left) & np.isnan(right)
    return same


class Expected:
    """Exactly `values`, which is one allowed outcome in subclasses too."""

    def __init__(self, values: Array, signed_zero: bool = True) -> None:
        self.values = values
        self.signed_zero = signed_zero

    def admits_components(self, actual: Array) -> Array:
        return identical(self.values, actual, self.signed_zero)

    def admits(self, actual: Array) -> Array:
        """Per element, whether it is allowed."""
        return np.asarray(self.admits_components(actual).all(axis=1))

    def options(self, element: int) -> list[tuple[Array, float]]:
        """The values that one element may have, each with its bound."""
        return [(self.values[element], 0.0)]

    @property
    def unique(self) -> bool:
        """Whether `values` is the only allowed outcome."""
        return True


class AnyOf(Expected):
    """Each element is any one of the candidates aimed at it."""

    def __init__(self, candidates: Expected, target: Array, size: int) -> None:
        values = np.empty(size, candidates.values.dtype)
        values.put(target, candidates.values)
        super().__init__(values, candidates.signed_zero)
        self.candidates, self.target = candidates, target

    def admits_components(self, actual: Array) -> Array:
        # Racing writers may tear a complex number, so its parts are matched apart.
        matches = self.candidates.admits_components(actual.take(self.target))
        allowed = np.zeros((actual.size, matches.shape[1]), bool)
        np.logical_or.at(allowed, self.target, matches)
        return allowed

    def options(self, element: int) -> list[tuple[Array, float]]:
        candidates = np.flatnonzero(self.target == element).tolist()
        return [option for candidate in candidates for option in self.candidates.options(candidate)]

    @property
    def unique(self) -> bool:
        return False


class Combined(Expected):
    """Each element combines the terms aimed at it, in any order. With no term it is zero.

    `roundings` counts the operations that went into each term before it got here. A term that is `free`
    leaves its element unconstrained. The first `kept` terms are old elements: one that meets no other term
    stays as it is, down to the sign of a zero.
    """

    def __init__(
        self,
        terms: Array,
        target: Array,
        size: int,
        combine: Combine,
        dtype: DType,
        roundings: int = 0,
        free: Array | None = None,
        kept: int = 0,
    ) -> None:
        self.terms, self.target, self.size, self.combine = terms, target, size, combine
        self.dtype, self.roundings, self.free = dtype, roundings, free
        wide = {"float": np.float64, "complex": np.complex128}.get(dtype.family, dtype.carrier)
        self.precise = self._reduce(terms.astype(wide), combine)
        self.untouched = target[:0]
        if kept:
            (alone,) = (self._counts.take(target[:kept]) == 1).nonzero()
            self.untouched = target.take(alone)
            self.precise.put(self.untouched, terms.take(alone))
        super().__init__(self.precise.astype(dtype.carrier), signed_zero=False)

    def _reduce(self, terms: Array, combine: Combine) -> Array:
        result = (np.ones if combine == "prod" else np.zeros)(self.size, terms.dtype)
        if combine in ("min", "max"):
            result.put(self.target, terms)
        _UFUNCS.get(combine, np.add).at(result, self.target, terms)
        if combine == "mean":
            counts = self._counts
            result[counts > 1] /= counts[counts > 1]
        return result

    @cached_property
    def _counts(self) -> Array:
        return np.bincount(self.target, minlength=self.size)

    @cached_property
    def bounds(self) -> Array:
        """How far each element may lie from the precise result; infinite where order decides anything."""
        if not self.dtype.inexact or self.combine in ("min", "max"):
            return np.zeros(self.size)
        parts = components(self.terms).astype(np.float64)
        finite = np.where(np.isfinite(parts), parts, 0.0)
        sizes = np.abs(finite).sum(axis=1)
        whole = self._reduce((finite != np.rint(finite)).any(axis=1), "sum") == 0
        limits = np.finfo(self.dtype.carrier)
        steps = np.maximum(self._counts - 1, 0) + self.roundings
        if self.combine == "prod":
            scale, peak = self._reduce(sizes, "prod"), self._reduce(np.maximum(sizes, 1.0), "prod")
            least = self._reduce(np.where(sizes > 0, np.minimum(sizes, 1.0), 1.0), "prod")
            wild = least < float(limits.smallest_normal)
        else:
            scale = peak = self._reduce(sizes, "sum")
            wild = np.zeros(self.size, bool)
        if self.combine == "mean":
            steps, whole = steps + 2 * (steps > 0), np.zeros(self.size, bool)
            scale = scale / np.maximum(self._counts, 1)
        infinite = np.zeros(self.size, bool)
        if self.dtype.family == "complex":
            # C leaves the parts of a complex infinity open, and a complex product rounds several times.
            infinite = self._reduce(~np.isfinite(self.terms), "sum")
            steps = steps * (1 if self.combine == "sum" else 3)
        # One unit in the last place per step: twice what rounding to nearest needs, which leaves room for
        # the error of `precise` itself and for types that truncate.
        growth = np.expm1(steps * 2.0 ** (1 - self.dtype.digits))
        wild |= peak * (1 + growth) > float(limits.max)
        bounds: Array = growth * scale
        bounds += steps * float(limits.smallest_normal) * 2.0 ** (1 - self.dtype.digits) * (scale > 0)
        bounds[whole & (peak <= 2.0**self.dtype.digits) & (self.roundings == 0)] = 0.0
        bounds[wild] = np.inf
        bounds[steps == 0] = 0.0
        # Hardware may flush subnormals in arithmetic, though never in a move.
        subnormal = ((finite != 0) & (np.abs(finite) < float(limits.smallest_normal))).sum(axis=1)
        if self.dtype.name != "float16" and subnormal.any():
            flushed = self._reduce(subnormal.astype(np.float64), "sum")
            bounds += np.where(
                flushed > 0, scale if self.combine == "prod" else flushed * float(limits.smallest_normal), 0
            )
        # A bound is NaN where a zero meets a product that overflows.
        bounds[infinite | np.isnan(bounds)] = np.inf
        if self.free is not None:
            bounds[self._reduce(self.free, "sum")] = np.inf
        return bounds

    def admits_components(self, actual: Array) -> Array:
        allowed = super().admits_components(actual)
        if self.dtype.inexact and not allowed.all():
            bounds = self.bounds.reshape(-1, 1)
            allowed |= (np.abs(components(actual) - components(self.precise)) <= bounds) | np.isinf(bounds)
        if self.dtype.family == "float":
            allowed[self.untouched] = identical(self.values.take(self.untouched), actual.take(self.untouched))
        return allowed

    def options(self, element: int) -> list[tuple[Array, float]]:
        bound = float(self.bounds[element])
        return [((self.precise if bound else self.values)[element], bound)]

    @property
    def unique(self) -> bool:
        return not self.bounds.any()
