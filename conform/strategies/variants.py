"""Variants of a structure: dtype, layouts, payloads, spelling, and what is probed."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random

import numpy as np
from msgspec.structs import replace

from conform.case import COTANGENT, DERIVATIVES, Data, Index, Layout, Probe, Variant
from conform.dtypes import DTYPES, INDEX_DTYPES
from conform.layouts import LAYOUTS, constant_axis, odd_layouts
from conform.reference import Meaning
from conform.strategies.payloads import payloads_of

SPELLINGS = 60
"""A multiple of every likely number of spellings, so that each is as common as the next."""

# Each is listed as often as it should come up. The rare dtypes are those that few frameworks have.
_DTYPES = (
    *["float32"] * 5,
    *["float64", "int64"] * 3,
    *["int32", "float16", "bfloat16", "complex64", "bool"] * 2,
    *DTYPES,
)
_INDEX_DTYPES = (*["int64"] * 30, *["int32"] * 10, *INDEX_DTYPES)
_INDEX_RANGES = {name: (np.iinfo(name).min, np.iinfo(name).max) for name in INDEX_DTYPES}
_PROBES: tuple[Probe, ...] = ("value", "value", "view", "view", "forward", "second", *(DERIVATIVES[0],) * 6)
_TAME = ("zeros", "ties", "negative")


class Variants:
    """The variants that make sense for one structure."""

    def __init__(self, meaning: Meaning) -> None:
        self.meaning = meaning
        self.tensors = tuple(
            item.name for item in meaning.data if not item.python and item.name not in meaning.plan.constant
        )
        self.drawn = tuple(item.name for item in meaning.data if item.size and not item.given)

    @cached_property
    def layouts(self) -> dict[str, list[Layout]]:
        """The layouts other than contiguous that each tensor can have."""
        meaning, options = self.meaning, {}
        shapes = {item.name: item.shape for item in meaning.operands if not item.python}
        for name, shape in (shapes | dict(zip([COTANGENT], meaning.shapes))).items():
            options[name] = list(odd_layouts(shape))
        for item in meaning.operands:
            if "expanded" not in options.get(item.name, ()):
                continue
            # A stride of 0 needs equal elements, and a write through it has no meaning.
            if isinstance(item, Data):
                written = item.name == "x" and (meaning.plan.writes or meaning.broken)
                fits = not (item.holes or item.given or written)
            else:
                fits = constant_axis(meaning.indices[item.name]) is not None
            if not fits:
                options[item.name].remove("expanded")
        return options

    @cached_property
    def index_dtypes(self) -> tuple[str, ...]:
        """The dtypes that hold every index."""
        indices = [item for item in self.meaning.operands if isinstance(item, Index) and not item.python]
        values = [0, *(value for index in indices for value in (*index.values, index.spread))]
        low, high = min(values), max(values)
        fitting = [name for name, (least, most) in _INDEX_RANGES.items() if least <= low and high <= most]
        return tuple(fitting) if indices else ("int64",)

    @cached_property
    def probes(self) -> tuple[Probe, ...]:
        meaning, plan = self.meaning, self.meaning.plan
        if not meaning.shapes or plan.other_shape is not None:
            return ("value",)
        viewable = (
            "x" in self.tensors and not plan.writes and plan.aliasing != "either" and meaning.wiring.size
        )
        # With several writers there is no one function to differentiate twice.
        racing = meaning.wiring.contested and meaning.combine in ("assign", "increment")
        plain: tuple[Probe, ...] = ("value", "view") if viewable else ("value",)
        return plain + DERIVATIVES[: 3 - racing]

    def fitted(self, variant: Variant) -> Variant:
        """The variant without whatever does not apply, so that equal cases are equal."""
        meaning = self.meaning
        dtype = meaning.dtypes.get(variant.dtype) or DTYPES[Variant().dtype]
        probe = variant.probe if variant.probe in self.probes else "value"
        wrt: tuple[str, ...] = ()
        unused: tuple[int, ...] = ()
        if probe in DERIVATIVES and dtype.inexact:
            # Every output depends on x, so with x each of several has a derivative to take.
            asked = (*variant.wrt, "x") if variant.wrt and len(meaning.shapes) > 1 else variant.wrt
            wrt = tuple([name for name in self.tensors if name in asked]) or self.tensors
            wrt = wrt[:1] if probe == "second" else wrt
        elif probe in DERIVATIVES:
            probe = "value"
        if probe == "reverse":
            unused = tuple([place for place in variant.unused if place < len(meaning.shapes)])
            unused = unused[: len(meaning.shapes) - 1]
        payloads = variant.payloads
        if payloads:
            kinds, filled = payloads_of(dtype)[1:], (*self.drawn, COTANGENT) if wrt else self.drawn
            # Some reductions have a derivative only at ordinary numbers.
            tame = _TAME if wrt and meaning.combine in ("prod", "min", "max", "mean") else kinds
            fitting = [
                (name, kind)
                for name, kind in payloads
                if name in filled and kind in kinds and (kind in tame or name == COTANGENT)
            ]
            payloads = tuple(sorted(fitting))
        layouts = variant.layouts
        if layouts:
            possible = [
                (name, layout)
                for name, layout in layouts
                if layout in self.layouts.get(name, ()) and (name != COTANGENT or probe == "reverse")
            ]
            layouts = tuple(sorted(possible))
        index_dtype = variant.index_dtype if variant.index_dtype in self.index_dtypes else "int64"
        return Variant(dtype.name, index_dtype, layouts, payloads, variant.spelling, probe, wrt, unused)

    def sample(self, random: Random, count: int) -> list[Variant]:
        """The plain variant with its gradient, then random ones. Duplicates are left out."""
        found = {self.fitted(Variant(probe="reverse")): None}
        for _ in range(count - 1):
            found[self.fitted(self._random(random))] = None
        return list(found)

    def _random(self, random: Random) -> Variant:
        chance = random.random

        def choice[T](options: Sequence[T]) -> T:
            # `random.choice` makes two more Python calls for each pick.
            return options[int(chance() * len(options))]

        dtype = DTYPES[choice(_DTYPES)]
        odd_layout, odd_payload = choice((0.0, 0.3, 0.7)), choice((0.0, 0.4, 0.8))
        layouts = [(name, choice(odd)) for name, odd in self.layouts.items() if odd and chance() < odd_layout]
        kinds = payloads_of(dtype)[1:]
        payloads = [(name, choice(kinds)) for name in (*self.drawn, COTANGENT) if chance() < odd_payload]
        if self.meaning.combine in ("prod", "min", "max") and chance() < 0.3:
            kind = choice(("zeros", "ties"))
            payloads = [(name, kind) for name in self.drawn]
        outputs = range(len(self.meaning.shapes))
        return Variant(
            dtype.name,
            choice(_INDEX_DTYPES),
            tuple(layouts),
            tuple(payloads),
            int(chance() * SPELLINGS),
            choice(_PROBES),
            tuple([name for name in self.tensors if chance() < 0.6]),
            tuple([place for place in outputs if chance() < 0.4]) if len(outputs) > 1 else (),
        )

    def changes(self, variant: Variant, spellings: int) -> Iterator[Variant]:
        """Each variant that differs in one setting, plainest first within each setting."""
        changed = [replace(variant, probe=probe) for probe in self.probes]
        changed += [replace(variant, dtype=dtype.name) for dtype in self.meaning.dtypes.values()]
        changed += [replace(variant, index_dtype=name) for name in self.index_dtypes]
        changed += [replace(variant, spelling=spelling) for spelling in range(spellings)]
        changed += [replace(variant, wrt=wrt) for wrt in (self.tensors, *zip(self.tensors))]
        changed += [replace(variant, unused=unused) for unused in ((), (0,), (1,))]
        for name, odd in self.layouts.items():
            for layout in (LAYOUTS[0], *odd):
                changed.append(
                    replace(variant, layouts=tuple((dict(variant.layouts) | {name: layout}).items()))
                )
        for name in (*self.drawn, COTANGENT):
            for payload in payloads_of(DTYPES[variant.dtype]):
                changed.append(
                    replace(variant, payloads=tuple((dict(variant.payloads) | {name: payload}).items()))
                )
        yield from (other for other in dict.fromkeys(map(self.fitted, changed)) if other != variant)
