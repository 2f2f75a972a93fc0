"""Write a case as lines of a framework's source. Workers run these lines, and repros show them."""

from collections.abc import Callable, Mapping
from functools import lru_cache

from conform.adapters.adapter import Adapter
from conform.adapters.function import Function
from conform.adapters.spelling import Spelling, literal, written
from conform.case import (
    COTANGENT,
    Call,
    Case,
    Data,
    Index,
    Layout,
    Operand,
    Shape,
    cotangent_name,
    tangent_name,
)
from conform.dtypes import DTYPES, Array
from conform.layouts import Storage, long_axes, store

THREADED_SIZE = 30_000
"""From this many elements on, a case runs with the framework's threads on."""
THREADS = 4
GAP = 111
"""What data holds between the elements of a view. No tag of a small case has this value."""
LEAF = "x_leaf"
"""The variable that receives the gradient when the call writes to a view of its clone."""
NOT_COMPILED = "not compiled"
"""Why a case is unsupported when a mode would leave it to eager execution."""


class Unspellable(Exception):
    """The framework has no way to write the case."""


@lru_cache(maxsize=64)
def spellings_of(adapter: Adapter, call: Call, strictly: bool = False) -> list[Spelling]:
    """The ways in which a framework can write one call.

    If `strictly`, it matters whether x is written: then only an assignment may do that, and it must.
    """
    if strictly:
        assigns = call.get("key") is not None and call.get("value") is not None
        return [way for way in spellings_of(adapter, call) if way.in_place == assigns]
    return [way for way in adapter.spellings.get(call.op, ()) if not way.when or way.when(call)]


@lru_cache(maxsize=4096)
def _construction(template: str, name: str, array: str, shape: Shape, dtype: str) -> list[str]:
    return template.format(name=name, array=array, shape=list(shape), dtype=dtype).split("\n")


class Script:
    """`arrays` holds the elements of the operands, cotangents and tangents. The reference's plan tells
    whether the call is `listed` and has how many `outputs`. `source_of` names an array in the lines.
    """

    def __init__(
        self,
        adapter: Adapter,
        case: Case,
        arrays: Mapping[str, Array],
        listed: bool,
        outputs: int,
        source_of: Callable[[str, Array], str] = lambda name, _: f"{name}_data",
    ) -> None:
        self.adapter, self.variant, self.arrays, self.source_of = adapter, case.variant, arrays, source_of
        self._recipe = case, arrays, listed, outputs
        self.build = list(adapter.prologue)
        self.call: list[str] = []
        """The call as a reader should see it."""
        self.forward = self.call
        """The statements that make it, which in a mode also compile it."""
        self.function: Function | None = None
        self.probe: list[str] = []
        self.contexts: list[str] = []
        """Context managers that hold over all the lines."""
        self.data: dict[str, tuple[str, Array]] = {}
        """By variable, the dtype and elements of each tensor that is made from an array."""
        self.views: dict[str, Storage] = {}
        """The tensors that are views of a variable `NAME_base`."""
        self.inputs: list[str] = []
        """The variables to read back after the call."""
        self.written_base = ""
        """The input, if any, of which the call may write the part that x views."""
        self._cloning: list[str] = []
        self.choices: list[Spelling] = []
        """The spellings that there were to choose from; in a chain, for the step with the most."""
        self.derivatives: list[str] = []
        self.layouts = dict(case.variant.layouts)

        steps, operands = case.call.steps(), case.call.operands()
        chained = steps[0] is not case.call
        self.in_place = False
        self.spellings = self._spellings(steps, chained)
        self.dynamic: tuple[Operand, ...] = ()
        if dynamic := self.choices[self.variant.spelling % len(self.choices)].dynamic:
            sized = [operand for operand in operands if operand.shape and not operand.python]
            self.dynamic = tuple(
                each for each in sized if dynamic == "dynamic shapes" or isinstance(each, Data)
            )
        self.transformed = self.variant.probe in adapter.transforms
        self.threaded = bool(adapter.threads) and max([a.size for a in arrays.values()]) >= THREADED_SIZE
        # Autograd forbids a write to a leaf, so the call writes to a clone.
        self._writes_to_clone = bool(
            self.in_place and "x" in self.variant.wrt and self.variant.probe != "forward" and adapter.clone
        )
        self._clones_base = self._writes_to_clone and "x" in self.layouts and not self.transformed
        """Whether x is a view of a clone of its base. A clone of x itself would lose the layout."""
        names = {operand.name: self._operand(operand) for operand in operands}
        subject = self._subject(names)
        result = self._steps(steps, names | {"x": subject})
        # A chain that writes gives x too, and only x if that is where its last step wrote.
        if chained and self.in_place:
            self.outputs = [result, subject][-outputs:]
        else:
            self.outputs = [f"out[{place}]" for place in range(outputs)] if listed else [result]
        self.all_outputs = "list(out)" if listed else _listing(self.outputs)
        if not self.transformed:
            self._probe()
        if adapter.stages:
            self._stage(case, listed)

    def rewritten(self, source_of: Callable[[str, Array], str]) -> Script:
        """The same lines with the arrays written another way."""
        return Script(self.adapter, *self._recipe, source_of)

    def _spellings(self, steps: tuple[Call, ...], chained: bool) -> list[Spelling]:
        chosen = []
        strictly = chained or self.layouts.get("x") == "expanded" or self.variant.probe == "view"
        for step in steps:
            if not (ways := spellings_of(self.adapter, step, strictly)):
                raise Unspellable("no such API")
            if len(ways) > len(self.choices):
                self.choices = ways
            chosen.append(way := ways[self.variant.spelling % len(ways)])
            self.in_place |= way.in_place
        return chosen

    def _operand(self, operand: Operand) -> str:
        """Build an operand, and give the source that stands for it."""
        name = operand.name
        if operand.python:
            return literal(self.arrays[name].tolist())
        if isinstance(operand, Data):
            variable = self._tensor(name, self.variant.dtype, self.layouts.get(name), GAP, self.build)
        else:
            dtype = self.variant.index_dtype if isinstance(operand, Index) else "bool"
            variable = self._tensor(name, dtype, self.layouts.get(name), dtype == "bool", self.build)
        if self.adapter.strides_of:
            self.inputs.append(variable)
        if self.transformed:
            return name
        if name in self.variant.wrt and self.variant.probe == "forward":
            self._tensor(tangent_name(name), self.variant.dtype, None, GAP, self.build)
            self.build.append(f"{name} = {self._snippet('make_dual', t=name, tangent=tangent_name(name))}")
        elif name in self.variant.wrt and not (name == "x" and self._clones_base):
            self.build.append(self._snippet("require", t=name))
        return name

    def _snippet(self, feature: str, **fields: object) -> str:
        template: str = getattr(self.adapter, feature)
        if not template:
            raise Unspellable("no such view" if feature == "expand" else "no such derivative")
        return template.format_map(fields)

    def _tensor(self, name: str, dtype: str, layout: Layout | None, gap: int, lines: list[str]) -> str:
        """Bind `name` to a tensor, and give the variable that owns its memory."""
        adapter, array, variable = self.adapter, self.arrays[name], name
        if dtype not in adapter.dtypes:
            raise Unspellable("no such dtype")
        if array.dtype != DTYPES[dtype].carrier:
            array = array.astype(DTYPES[dtype].carrier)
        if layout:
            if not adapter.strides_of:
                raise Unspellable("no such view")
            self.views[name] = storage = store(array, layout, gap)
            array, variable = storage.base, f"{name}_base"
        self.data[variable] = dtype, array
        template = adapter.bfloat16_tensor if dtype == "bfloat16" else adapter.tensor
        source = self.source_of(variable, array)
        unknown = self.dynamic and any(operand.name == name for operand in self.dynamic)
        shape = (-1,) * array.ndim if unknown else array.shape
        if name == "x" and self._clones_base:
            lines += _construction(template, LEAF, source, shape, dtype)
            lines += [self._snippet("require", t=LEAF), f"{variable} = {self._snippet('clone', t=LEAF)}"]
        else:
            lines += _construction(template, variable, source, shape, dtype)
        if layout:
            lines.append(f"{name} = {self._render_view(variable, layout, storage)}")
        return variable

    def _render_view(self, base: str, layout: Layout, storage: Storage) -> str:
        if layout == "transposed":
            return self.adapter.permute.format(t=base, axes=list(range(storage.base.ndim))[::-1])
        if layout == "expanded":
            return self._snippet("expand", t=base, shape=list(storage.view.shape))
        return f"{base}[{storage.key}]"

    def _render_gradient(self, name: str, index: int) -> str:
        if name != "x" or not self._clones_base:
            return self._snippet("gradient", t=name, place=index)
        gradient = self._snippet("gradient", t=LEAF, place=index)
        view = self._render_view(gradient, self.layouts["x"], self.views["x"])
        return f"(None if {gradient} is None else {view})"

    def _subject(self, names: Mapping[str, str]) -> str:
        """Return the variable that the call is applied to."""
        if self._writes_to_clone and not self._clones_base:
            self._cloning = [f"y = {self.adapter.clone.format(t='x')}"]
            if not self.adapter.stages:
                self.build += self._cloning
            return "y"
        if self.in_place and "x" in self.views:
            self.written_base = "x_base"
        if self.in_place and "x" in self.inputs:
            self.inputs.remove("x")
        return names.get("x", "")

    def _steps(self, steps: tuple[Call, ...], names: dict[str, str]) -> str:
        for place, (step, spelling) in enumerate(zip(steps, self.spellings), 1):
            source = written(spelling, step, tuple(names.items()))
            if not spelling.in_place:
                names["x"] = "out" if place == len(steps) else f"step{place}"
                source = f"{names['x']} = {source}"
            self.call.append(source)
        return names["x"]

    def _probe(self) -> None:
        probe, wrt = self.variant.probe, self.variant.wrt
        if probe == "view":
            if not (self.adapter.strides_of and self.adapter.keeps_views):
                raise Unspellable("no such view")
            self.probe.append(self._snippet("zero", t="x_base" if "x" in self.views else "x"))
        elif probe == "forward":
            self.contexts.append(self._snippet("dual_level"))
            self.derivatives = [self._snippet("tangent", t=output) for output in self.outputs]
        elif probe != "value":
            used = self._cotangents()
            lists = {
                "outputs": _listing(list(used.values())),
                "seeds": _listing(list(used)),
                "inputs": _listing([LEAF if name == "x" and self._clones_base else name for name in wrt]),
            }
            if probe == "second":
                self._second_order(list(used), lists)
                return
            if len(used) == 1 and self.adapter.backward:
                self.probe.append(
                    self._snippet("backward", output=next(iter(used.values())), seed=next(iter(used)))
                )
            else:
                self.probe.append(self._snippet("backward_several", **lists))
            self.derivatives = [self._render_gradient(name, index) for index, name in enumerate(wrt)]

    def _used(self) -> dict[str, str]:
        """By its cotangent, each output that has one."""
        outputs = {cotangent_name(place): output for place, output in enumerate(self.outputs)}
        return {seed: output for seed, output in outputs.items() if seed in self.arrays}

    def _cotangents(self) -> dict[str, str]:
        for seed in (used := self._used()):
            layout = self.layouts.get(COTANGENT) if long_axes(self.arrays[seed].shape) else None
            self._tensor(seed, self.variant.dtype, layout if seed == COTANGENT else None, GAP, self.build)
        return used

    def _stage(self, case: Case, listed: bool) -> None:
        if self.transformed:
            self._cotangents()
            for name in map(tangent_name, self.variant.wrt):
                if name in self.arrays:
                    self._tensor(name, self.variant.dtype, None, GAP, self.build)
        self.function = Function(
            case,
            tuple(operand for operand in case.call.operands() if not operand.python),
            self.dynamic,
            self._cloning + self.call,
            ["out"] if listed else self.outputs,
            listed,
            dict.fromkeys(self.outputs, "") | {output: seed for seed, output in self._used().items()},
        )
        stages = self.adapter.stage(self.function)
        self.build += stages.build
        self.forward = stages.forward
        self.probe += stages.probe
        self.derivatives += stages.derivatives

    def _second_order(self, seeds: list[str], lists: Mapping[str, str]) -> None:
        """The gradient is linear in the cotangents, so its own gradient to them is the forward derivative."""
        tangent = tangent_name(self.variant.wrt[0])
        # The gradient to a base has the shape of that base, and so must its tangent.
        layout = self.layouts["x"] if self._clones_base else None
        tangent = self._tensor(tangent, self.variant.dtype, layout, 0, self.build)
        self.build += [self._snippet("require", t=seed) for seed in seeds]
        again = self._snippet("grad", outputs="first", inputs=lists["seeds"], seeds=f"[{tangent}]")
        self.probe += [f"first = {self._snippet('grad', **lists)}", f"second = {again}"]
        self.derivatives = [f"second[{place}]" for place in range(len(seeds))]


def _listing(sources: list[str] | tuple[str, ...]) -> str:
    return f"[{', '.join(sources)}]"
