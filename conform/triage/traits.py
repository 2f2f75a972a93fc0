"""The vocabulary of features: what is worth saying about the arguments of a call."""

from collections.abc import Iterable, Iterator
from math import prod
from typing import Any

from conform.case import Call, Data, Dots, Index, Mask, Operand, Shape, Slice, View, integers
from conform.reference import Meaning

HIGH_RANKS = (5, 6, 7, 8, 9)
LONG_AXES = (8, 16, 32, 64, 128, 256, 1024, 4096, 32768)
AXIS_ARGUMENTS = ("axis", "axis1", "axis2", "axes")
HUGE = dict.fromkeys(("start", "starts", "end", "ends"), "a bound") | dict.fromkeys(
    ("step", "steps"), "a step"
)


class Traits:
    """Collects the features of a call. `Features` says what the three sorts are for."""

    def __init__(self) -> None:
        self.oddities: set[str] = set()
        self.hints: set[str] = set()
        self.settings: dict[str, str] = {}

    def odd(self, words: str, holds: object = True) -> None:
        if holds:
            self.oddities.add(words)

    def hint(self, words: str, holds: object = True) -> None:
        if holds:
            self.hints.add(words)

    def call(self, call: Call, first: bool) -> None:
        x = call.get("x")
        shape = x.shape if x else call.get("shape")
        if first:
            self.extent(shape)
        for name, value in call.args:
            if name in ("key", "indices") and isinstance(value, tuple):
                self.key(value, shape)
            elif isinstance(value, (bool, str)):
                self.settings[name] = str(value)
            elif isinstance(value, (Data, View)):
                self.data(name, value)
            elif isinstance(value, (Index, Mask)) and name not in ("starts", "ends", "steps"):
                self.operand(value, name)
            elif name != "shape":
                self.numbers(name, value, shape)
        if call.get("starts") is not None and shape:
            lists = [integers(call.get(name)) for name in ("axes", "starts", "ends")]
            for axis, *bounds in zip(*lists, integers(call.get("steps")) or [1] * len(lists[0])):
                self.bounds(Slice(*bounds), shape[axis % len(shape)])
        elif call.get("end") is not None and shape:
            bounds = [call.get(name) for name in ("start", "end", "step")]
            self.bounds(Slice(*bounds), shape[call.get("axis") % len(shape)])
        if (mask := call.get("mask")) is not None:
            shapes = [
                value.shape for _, value in call.args if isinstance(value, Operand) and not value.python
            ]
            most = max(map(prod, shapes)), max(map(len, shapes))
            for name in ("x", "mask", "other"):
                if (operand := call.get(name)) and not operand.python:
                    self.odd(f"{name} is broadcast", (operand.size, len(operand.shape)) != most)
            self.hint("the mask has lower rank", len(mask.shape) < most[1])

    def extent(self, shape: Shape) -> None:
        rank, longest = len(shape), max(shape, default=0)
        self.odd("x is 0-D", not shape)
        self.odd("x is empty", 0 in shape)
        self.odd("nothing is selected", 0 in shape)
        self.hints.update([f"the rank is at least {least}" for least in (2, 3, 4) if rank >= least])
        self.long(longest)
        self.hints.update([f"an axis of x has at least {n} positions" for n in (3, 4) if longest >= n])
        self.hint("x has an axis of size 1", 1 in shape and rank < HIGH_RANKS[0])

    def long(self, size: int) -> None:
        if size >= LONG_AXES[0]:
            self.oddities.update([f"an axis is as long as {least}" for least in LONG_AXES if size >= least])

    def data(self, name: str, value: Data | View) -> None:
        if isinstance(value, View):
            gathered = any(isinstance(entry, Index) for entry in value.key)
            self.odd("the value is gathered from x" if gathered else "the value is a view of x")
        elif name != "x" or value.python:
            form = "a tensor" if not value.python else "a list" if value.shape else "a scalar"
            self.settings[name] = form
            self.hint(f"{name} is 0-D", not value.shape and not value.python)

    def operand(self, operand: Index | Mask, name: str) -> None:
        if operand.python:
            self.odd(f"the {name} is a Python list", operand.shape)
        else:
            self.odd(f"the {name} is 0-D", not operand.shape)
        self.hint(f"the {name} has several axes", len(operand.shape) > 1)
        self.hint(f"the {name} has several elements", operand.size > 1)
        self.long(max(operand.shape, default=0))
        if isinstance(operand, Mask):
            self.hint("the mask is all true", operand.size > 1 and all(operand.values))
        elif operand.size:
            self.odd("an index is negative", min(operand.values) < 0)
            self.huge(operand.values)

    def huge(self, numbers: Iterable[int], what: str = "an integer") -> None:
        self.odd(f"{what} needs more than 31 bits", max(map(abs, numbers), default=0) >= 2**31 - 1)

    def numbers(self, name: str, value: Any, shape: Shape) -> None:
        numbers = integers(value)
        self.huge(numbers, HUGE.get(name, "an integer"))
        self.odd("bounds are tensors", isinstance(value, Index) or (numbers and value != _plain(value)))
        if name in AXIS_ARGUMENTS:
            self.odd("no axis is given", value is None)
            self.odd("the list of axes is empty", value == ())
            self.odd("an axis is negative", min(numbers, default=0) < 0)
            self.odd("there are several axes", len(numbers) > 1)
            self.hint(
                "an axis is not the first", name != "axis2" and shape and any(n % len(shape) for n in numbers)
            )
            self.hint("axes are given as a list", name == "axis" and isinstance(value, tuple))
        elif name not in ("starts", "ends", "steps", "end"):
            self.odd(f"{'a size' if name == 'sizes' else name} is negative", min(numbers, default=0) < 0)
            self.hint(f"{name} is more than 1", name != "sizes" and max(numbers, default=0) > 1)

    def bounds(self, bounds: Slice, size: int) -> None:
        step = 1 if bounds.step is None else bounds.step
        self.odd("a step is negative", step < 0)
        self.odd("a step skips elements", abs(step) > 1)
        self.huge([bounds.start or 0, bounds.stop or 0], "a bound")
        self.huge([step], "a step")
        for name, bound in (("start", bounds.start), ("stop", bounds.stop)):
            if bound is not None:
                self.odd(f"a {name} is before the beginning", bound < -size)
                self.odd(f"a {name} is past the end", bound > size)
                self.hint(f"a {name} is negative", bound < 0)

    def key(self, key: tuple[Any, ...], shape: Shape) -> None:
        arrays, kinds = [], set()
        for place, (entry, axis) in enumerate(zip(key, _axes(key, len(shape)))):
            if isinstance(entry, Slice):
                self.hint("the key has a slice", entry != Slice())
                self.bounds(entry, shape[axis] if 0 <= axis < len(shape) else 1)
            elif isinstance(entry, int) or (isinstance(entry, Index) and not entry.shape):
                self.odd("the key has an integer")
                self.odd("the integer is a 0-D tensor", isinstance(entry, Index))
                self.odd("an index is negative", integers(entry)[0] < 0)
                self.huge(integers(entry))
            elif isinstance(entry, (Index, Mask)):
                arrays.append(place)
                kinds.add("of integers" if isinstance(entry, Index) else "a mask")
                if entry.shape:
                    self.operand(entry, "array")
                else:
                    self.odd("the key has a bool")
                    self.hint("the bool is a tensor", not entry.python)
        self.odd("the key has None", None in key)
        self.hint("the key has several Nones", key.count(None) > 1)
        self.odd("the key has an Ellipsis", Dots() in key)
        self.hint("the key is ()", not key)
        if arrays:
            self.odd("the key has an array")
            self.settings["array"] = " and ".join(sorted(kinds))
            self.odd("the key has several arrays", len(arrays) > 1)
            self.odd("arrays are separated in the key", arrays[-1] - arrays[0] >= len(arrays))
            self.odd(
                "an array follows a `:`", any(isinstance(entry, Slice | Dots) for entry in key[: arrays[0]])
            )

    def results(self, meaning: Meaning) -> None:
        shapes, wiring = meaning.shapes, meaning.wiring
        selected = meaning.selected
        self.odd("nothing is selected", selected is not None and 0 in selected)
        self.hint("the selection is 0-D", selected == ())
        self.hint("there are several outputs", len(shapes) > 1)
        self.odd("an element is written twice", wiring.contested)
        self.hint("an element is read twice", meaning.repeats)
        value = meaning.call.get("value")
        if isinstance(value, Data) and not value.python and selected is not None:
            self.odd("the value is broadcast", value.size < prod(selected))
            self.odd("the value has more axes than the selection", len(value.shape) > len(selected))
            self.hint("the value has one element", value.size == 1)
            self.hint("the value has lower rank", len(value.shape) < len(selected))


def _plain(value: Any) -> Any:
    return tuple(integers(value)) if isinstance(value, tuple) else value


def _axes(key: tuple[Any, ...], rank: int) -> Iterator[int]:
    """The axis of x at which each entry of a key starts."""
    spans = [
        len(e.shape) if isinstance(e, Mask) else int(not (e is None or isinstance(e, Dots))) for e in key
    ]
    axis = 0
    for entry, span in zip(key, spans):
        yield axis
        axis += rank - sum(spans) if isinstance(entry, Dots) else span
