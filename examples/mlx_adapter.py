"""MLX on the CPU, as an adapter from outside conform. It needs `pip install "mlx[cpu]"`."""

from math import prod

from conform.adapters import SUBSCRIPTS, Adapter, Spelling, Stages, forms, shapes
from conform.case import Data, Mask, Slice, View
from conform.dialects import Dialect, readings
from conform.reference import Meaning


def defined(call):
    """Whether MLX's guide, Indexing Arrays, gives the call a meaning that NumPy would.

    It leaves an index out of range undefined. It has a mask only as the whole key of an assignment, where
    the value may have elements to spare. An assigned value is a scalar or an array, never a list.
    """
    if isinstance(value := call.get("value"), Data) and value.python and value.shape:
        return False
    key, broken = call.get("key") or call.get("indices") or (), Meaning(call).broken
    if any(isinstance(entry, Mask) for entry in key):
        return call.op == "setitem" and len(key) == 1 and broken != "the value does not fit the selection"
    return not broken.endswith("index is out of range")


def has_wide_slice(call):
    slices = [entry for entry in call.get("key") if isinstance(entry, Slice)]
    return any(not -(2**31) <= (n or 0) < 2**31 for s in slices for n in (s.start, s.stop, s.step))


def lacks_elements(call):
    value, selected = call.get("value"), Meaning(call).selected
    given = isinstance(value, View) or (value.shape and value.size < prod(selected or ()))
    return given and Mask in map(type, call.get("key"))


def assigns(call):
    fits = shapes.lanes_match(call) and call.get("value").shape == call.get("index").shape
    return fits and shapes.tensor_value(call) and call.get("reduce") == "assign" and defined(call)


TAKEN = forms("F", "mx", "take", "{index}, {axis}", when=defined)


class MLX(Adapter):
    name = "mlx"
    module = "mlx.core"
    distributions = ("mlx",)
    imports = ("import mlx.core as mx", "mx.set_default_device(mx.cpu)")

    dtypes = Adapter.dtypes - {"complex128"}
    # Without the dtype, float64 would become float32.
    tensor = bfloat16_tensor = "{name} = mx.array({array}, getattr(mx, '{dtype}', mx.bool_))"
    numpy = "np.array({t})"
    bfloat16_numpy = "np.array({t}.astype(mx.float32))"

    stages = True
    transforms = ("reverse", "forward")
    clone = ""
    refusals = r"(?i)(jvp|vjp).* not (yet )?implemented"

    spellings = {op: [way._replace(when=defined)] for op, (way,) in SUBSCRIPTS.items()} | {
        "chunk": forms("FM", "mx", "split", "{chunks}, {axis}", when=shapes.divides),
        "diagonal": forms("FM", "mx", "diagonal", "{offset}, {axis1}, {axis2}"),
        "flip": forms("F", "mx", "flip", "{axis}"),
        "gather": TAKEN,
        "index_put": [
            Spelling(
                "{x}.at[{indices:tuple}].add({value})", when=lambda c: c.get("accumulate") and defined(c)
            )
        ],
        "index_select": TAKEN,
        "put_along_axis": forms("F", "mx", "put_along_axis", "{index}, {value}, {axis}", when=assigns),
        "repeat_interleave": forms(
            "F", "mx", "repeat", "{repeats}, {axis}", when=lambda c: isinstance(c.get("repeats"), int)
        ),
        "roll": forms("F", "mx", "roll", "{shift:tuple}, {axis:tuple}", when=shapes.paired_shifts),
        "squeeze": forms("FM", "mx", "squeeze", "{axis}"),
        "take": forms("F", "mx", "take", "{index}", when=defined),
        "take_along_axis": forms(
            "F",
            "mx",
            "take_along_axis",
            "{index}, {axis}",
            when=lambda c: (c.get("broadcast") or shapes.lanes_match(c)) and defined(c),
        ),
        "unsqueeze": forms("F", "mx", "expand_dims", "{axis}"),
        "unstack": forms("F", "mx", "unstack", "axis={axis}"),
        "where": [Spelling("mx.where({mask}, {x}, {other})")],
    }

    dialects = [
        readings.no_views("Indexing Arrays, In Place Updates"),
        Dialect(
            "the numbers in a slice have 32 bits",
            "python/src/indexing.cpp, which checks for that",
            tuple(SUBSCRIPTS),
            has_wide_slice,
            raises="Slice indices must be 32-bit integers",
        ),
        Dialect(
            "under a mask only a scalar is broadcast",
            "Indexing Arrays, Boolean Mask Assignment",
            ("setitem",),
            lacks_elements,
            raises="Source does not have enough elements for mask",
        ),
    ]

    def stage(self, function):
        """MLX differentiates functions, so a call with a derivative is made one."""
        wrt, outputs = function.case.variant.wrt, list(function.seeds)
        if not wrt:
            return Stages(function.body)
        if function.case.variant.probe == "reverse":
            seeds = [seed or f"mx.zeros_like({output})" for output, seed in function.seeds.items()]
            transform, count = "vjp", len(wrt)
        else:
            seeds = [f"{name}_tangent" for name in wrt]
            transform, count = "jvp", len(outputs)
        result = "out" if function.listed else f"[{', '.join(outputs)}]"
        # The cotangent of an unused output is shaped after that output, so the call is first made once.
        unused = transform == "vjp" and not all(function.seeds.values())
        lines = ["before = mx.array(x)", *function.body, "x = before"] if unused else []
        lines.append(function.defined(wrt, [result]))
        lines.append(f"{result}, derivatives = mx.{transform}(f, [{', '.join(wrt)}], [{', '.join(seeds)}])")
        return Stages(lines, derivatives=[f"derivatives[{place}]" for place in range(count)])
