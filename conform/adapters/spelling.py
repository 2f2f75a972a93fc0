"""A framework's way to write an op, and arguments as source code."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from math import isfinite
from typing import Any, Literal, NamedTuple

from conform.case import Call, Dots, Index, Operand, Slice, View

Dynamic = Literal["", "dynamic data", "dynamic shapes"]
"""Whose sizes a compiler is not to assume: nobody's, those of all but the indices and masks, or all."""


class Spelling(NamedTuple):
    source: str
    """Python source with the op's arguments as fields, as in `torch.flip({x}, {axis:list})`.

    A sequence is written as a list, unless the field asks for `tuple`, for `key` (the inside of a
    subscript), or for `list` (which wraps a bare int too).
    """
    in_place: bool = False
    """Whether it is a statement that leaves the result in `x`, rather than an expression."""
    when: Callable[[Call], object] | None = None
    """Which calls can be written this way; by default, all."""
    derive: Callable[[Call], Mapping[str, object]] | None = None
    """Further fields, where the framework takes the same arguments in another form."""
    dynamic: Dynamic = ""

    @property
    def label(self) -> str:
        """The name of the function or method, or else the whole source."""
        return f"{_label(self.source)} ({self.dynamic})" if self.dynamic else _label(self.source)


@cache
def _label(source: str) -> str:
    return re.sub(r"\{(\w+)(:\w+)?\}", r"\1", source.partition("(")[0])


def forms(kinds: str, module: str, name: str, arguments: str = "", **options: Any) -> list[Spelling]:
    """The spellings of an op that is a function (F), a method (M) or an in-place method (I) of one name."""
    spelt = {
        "F": Spelling(f"{module}.{name}({', '.join(filter(None, ['{x}', arguments]))})", **options),
        "M": Spelling(f"{{x}}.{name}({arguments})", **options),
        "I": Spelling(f"{{x}}.{name}_({arguments})", in_place=True, **options),
    }
    return [spelt[kind] for kind in kinds]


def also_dynamic(ways: Sequence[Spelling], *kinds: Dynamic) -> list[Spelling]:
    """Each way once more per kind. In this order a variant's number picks the same source as without them."""
    return [way._replace(dynamic=kind) for kind in ("", *kinds) for way in ways]


SUBSCRIPTS = {
    "getitem": [Spelling("{x}[{key:key}]")],
    "setitem": [Spelling("{x}[{key:key}] = {value}", in_place=True)],
    "augmented_setitem": [Spelling("{x}[{key:key}] += {value}", in_place=True)],
}


def literal(value: object) -> str:
    """Source for a Python number or nested list of them that reads back bit for bit."""
    if isinstance(value, list):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, complex):
        return f"complex({literal(value.real)}, {literal(value.imag)})"
    if isinstance(value, float) and not isfinite(value):
        return {"inf": "np.inf", "-inf": "-np.inf"}.get(repr(value), "np.nan")
    return repr(value)


class Field:
    """An argument that formats as source. `names` gives the source of each operand."""

    __slots__ = ("names", "value")

    def __init__(self, value: object, names: Mapping[str, str]) -> None:
        self.value, self.names = value, names

    def __format__(self, form: str) -> str:
        return self._source(self.value, form)

    def _source(self, value: object, form: str = "") -> str:
        if isinstance(value, Index) and value.name not in self.names:
            # A list inside a View is no operand of the call.
            return literal(value.array().tolist())
        if isinstance(value, Operand):
            return self.names[value.name]
        if isinstance(value, tuple):
            items = ", ".join([self._source(item) for item in value])
            if form == "key":
                return items or "()"
            return f"({items}{',' * (len(value) == 1)})" if form == "tuple" else f"[{items}]"
        if isinstance(value, Slice):
            start, stop, step = ("" if n is None else n for n in (value.start, value.stop, value.step))
            return f"{start}:{stop}" if value.step is None else f"{start}:{stop}:{step}"
        if isinstance(value, Dots):
            return "..."
        if isinstance(value, View):
            return f"{self.names['x']}[{self._source(value.key, 'key')}]"
        return f"[{value!r}]" if form == "list" and isinstance(value, int) else repr(value)


@lru_cache(maxsize=64)
def written(spelling: Spelling, call: Call, operands: tuple[tuple[str, str], ...]) -> str:
    """`operands` has the source of each, by its name."""
    names = dict(operands)
    arguments = (*call.args, *spelling.derive(call).items()) if spelling.derive else call.args
    return spelling.source.format_map({name: Field(value, names) for name, value in arguments})
