"""NumPy: the witness that keeps the reference honest.

Where NumPy has no function for an op, it is spelt as the subscript or `ufunc.at` that NumPy users write.
"""

from conform.adapters.adapter import Adapter, Recipe
from conform.adapters.shapes import (
    cuts,
    divides,
    fills_mask,
    has_axis,
    has_points,
    key_on_axis,
    lanes_match,
    paired_shifts,
    place_of,
    slices,
    tensor_value,
)
from conform.adapters.spelling import SUBSCRIPTS, Spelling, forms
from conform.case import Argument, Call, Slice

UFUNCS = {"sum": "add", "prod": "multiply", "min": "minimum", "max": "maximum"}
POINTS = "tuple(map(np.asarray, np.moveaxis({index}, -1, 0)))"
LANES = "(*np.indices({index}.shape)[:{place}], {index}, *np.indices({index}.shape)[{place} + 1 :])"


def _on_axis(source: str, argument: str) -> list[Spelling]:
    def derive(call: Call) -> dict[str, Argument]:
        whole = Slice(call.get("start"), call.get("end"), call.get("step"))
        return key_on_axis(call, call.get(argument) if argument else whole)

    return [Spelling(source, "{value}" in source, has_axis, derive)]


def _puts(reduce: str) -> Spelling:
    def fits(call: Call) -> bool:
        # ufunc.at would turn a Python scalar into an array of a dtype of its own.
        shaped = (
            call.get("value").shape == call.get("index").shape if tensor_value(call) else reduce == "assign"
        )
        return lanes_match(call) and shaped and call.get("reduce") == reduce and call.get("include_self")

    if reduce == "assign":
        return Spelling("np.put_along_axis({x}, {index}, {value}, {axis})", True, fits)
    source = f"np.{UFUNCS[reduce]}.at({{x}}, {LANES}, {{value}})"
    return Spelling(source, True, fits, lambda call: {"place": place_of(call)})


SLICED = [Spelling("{x}[{key:key}]", when=slices, derive=lambda call: {"key": slices(call)})]
TAKEN = forms("FM", "np", "take", "{index}, {axis}")


class NumPy(Adapter):
    name = module = "numpy"
    distributions = ("numpy",)
    imports = ()
    dtypes = Adapter.dtypes - {"bfloat16"}
    tensor = "{name} = {array}"
    numpy = "np.asarray({t})"
    dtype_of = "{t}.dtype.name"
    strides_of = "[stride // {t}.itemsize for stride in {t}.strides]"
    permute = "{t}.transpose({axes})"
    expand = "np.broadcast_to({t}, {shape})"
    zero = "{t}.fill(0)"
    index_refusals = r"Cannot cast (array data|scalar) from dtype\('uint64'\)"

    spellings = SUBSCRIPTS | {
        "chunk": [Spelling("np.split({x}, {chunks}, {axis})", when=divides)],
        "diagonal": forms("FM", "np", "diagonal", "{offset}, {axis1}, {axis2}"),
        "embedding": [Spelling("np.take({x}, {index}, 0)")],
        "flip": forms("F", "np", "flip", "{axis:tuple}"),
        "gather": TAKEN,
        "gather_nd": [Spelling(f"{{x}}[{POINTS}]", when=has_points)],
        "index_add": _on_axis("np.add.at({x}, np.s_[{key:key}], {value})", "index"),
        "index_copy": _on_axis("{x}[{key:key}] = {value}", "index"),
        "index_fill": _on_axis("{x}[{key:key}] = {value}", "index"),
        "index_put": [
            Spelling("{x}[{indices:tuple}] = {value}", True, lambda call: not call.get("accumulate")),
            Spelling("np.add.at({x}, {indices:tuple}, {value})", True, lambda call: call.get("accumulate")),
        ],
        "index_select": TAKEN,
        "masked_fill": [Spelling("np.copyto({x}, {value}, where={mask})", in_place=True)],
        "masked_scatter": [Spelling("np.place({x}, {mask}, {value})", True, fills_mask)],
        "masked_select": [Spelling("np.extract(*np.broadcast_arrays({mask}, {x}))")],
        "nonzero": [
            *forms("FM", "np", "nonzero", when=lambda call: call.get("as_tuple")),
            *forms("F", "np", "argwhere", when=lambda call: not call.get("as_tuple")),
        ],
        "put_along_axis": [_puts(reduce) for reduce in ("assign", *UFUNCS)],
        "repeat_interleave": forms("FM", "np", "repeat", "{repeats}, {axis}"),
        "roll": forms("F", "np", "roll", "{shift:tuple}, {axis:tuple}", when=paired_shifts),
        "scatter": [Spelling("{x}[{index}] = {value}", True, lambda call: call.get("overwrite"))],
        "scatter_nd_add": [Spelling(f"np.add.at({{x}}, {POINTS}, {{value}})", True, has_points)],
        "select": _on_axis("{x}[{key:key}, ...]", "position"),
        "select_scatter": _on_axis("{x}[{key:key}] = {value}", "position"),
        "slice": SLICED,
        "slice_scatter": _on_axis("{x}[{key:key}] = {value}", ""),
        "split": [Spelling("np.split({x}, np.cumsum({sizes})[:-1], {axis})", when=cuts)],
        "squeeze": forms("FM", "np", "squeeze", "{axis:tuple}"),
        "strided_slice": SLICED,
        "take": forms("FM", "np", "take", "{index}"),
        "take_along_axis": forms(
            "F",
            "np",
            "take_along_axis",
            "{index}, {axis}",
            when=lambda c: c.get("broadcast") or lanes_match(c),
        ),
        "unbind": [Spelling("np.unstack({x}, axis={axis})")],
        "unfold": [
            Spelling(
                "np.lib.stride_tricks.sliding_window_view({x}, {size}, {axis}, writeable=True)[{key:key}]",
                when=lambda call: has_axis(call) and call.get("step") >= 0,
                derive=lambda call: key_on_axis(call, Slice(step=call.get("step"))),
            )
        ],
        "unsqueeze": forms("F", "np", "expand_dims", "{axis}"),
        "unstack": [Spelling("np.unstack({x}, axis={axis})")],
        "where": [Spelling("np.where({mask}, {x}, {other})")],
    }

    def recipe(self, version: str | None) -> Recipe:
        return Recipe("", (self.pinned(version),), "about 70 MB")
