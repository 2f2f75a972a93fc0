"""PyTorch."""

from collections.abc import Callable

from conform.adapters.adapter import Adapter, Recipe
from conform.adapters.devices import place_on
from conform.adapters.shapes import (
    divides,
    equal_pieces,
    lanes_match,
    no_axis,
    slices,
    some_axis,
    tensor_value,
)
from conform.adapters.spelling import SUBSCRIPTS, Spelling, forms
from conform.case import Argument, Call

PUT = "{axis}, {index}, {value}"
NO_KERNEL = (
    r"Could not run '[\w:.]+' with arguments from the '\w+' backend"
    r"|is not currently implemented for the \w+ device"
)
REDUCTIONS = {"sum": "sum", "prod": "prod", "min": "amin", "max": "amax", "mean": "mean"}


def puts(reduce: str, tensor: bool | None = None) -> Callable[[Call], bool]:
    """Matches put_along_axis with one reduction that includes self, and perhaps with one kind of value."""
    return lambda call: (
        call.get("reduce") == reduce and call.get("include_self") and tensor in (None, tensor_value(call))
    )


def torch_like(module: str) -> dict[str, list[Spelling]]:
    """The spellings that OneFlow shares, since it copies torch's API."""
    return SUBSCRIPTS | {
        "chunk": forms("FM", module, "chunk", "{chunks}, {axis}"),
        "diagonal": forms("FM", module, "diagonal", "{offset}, {axis1}, {axis2}"),
        "embedding": [Spelling(f"{module}.nn.functional.embedding({{index}}, {{x}})")],
        "flip": forms("FM", module, "flip", "{axis:list}"),
        "index_select": forms("FM", module, "index_select", "{axis}, {index}"),
        "masked_fill": forms("FMI", module, "masked_fill", "{mask}, {value}"),
        "masked_select": forms("FM", module, "masked_select", "{mask}"),
        "narrow": forms("FM", module, "narrow", "{axis}, {start}, {length}"),
        "nonzero": forms("FM", module, "nonzero", "as_tuple={as_tuple}"),
        "repeat_interleave": [
            *forms("FM", module, "repeat_interleave", "{repeats}, {axis}", when=some_axis),
            *forms("FM", module, "repeat_interleave", "{repeats}", when=no_axis),
        ],
        "roll": [
            *forms("FM", module, "roll", "{shift}, {axis}", when=some_axis),
            *forms("FM", module, "roll", "{shift}", when=no_axis),
        ],
        "split": [
            *forms("FM", module, "split", "{sizes}, {axis}"),
            *forms("F", module, "split", "{size}, {axis}", when=equal_pieces, derive=_piece),
        ],
        "take_along_axis": forms(
            "FM", module, "gather", "{axis}, {index}", when=lambda c: not c.get("broadcast") or lanes_match(c)
        ),
        "unbind": forms("FM", module, "unbind", "{axis}"),
        "unfold": forms("M", module, "unfold", "{axis}, {size}, {step}"),
    }


def _piece(call: Call) -> dict[str, Argument]:
    return {"size": call.get("sizes")[0]}


def _one_slice(call: Call) -> dict[str, Argument]:
    lists = (call.get("axes"), call.get("starts"), call.get("ends"), call.get("steps") or (1,))
    return dict(zip(("axis", "start", "end", "step"), next(zip(*lists))))


_SHARED = torch_like("torch")
_SLICED = [
    Spelling(
        "torch.ops.aten.slice({x}, {axis}, {start}, {end}, {step})",
        when=lambda call: len(call.get("axes")) == 1 and slices(call),
        derive=_one_slice,
    )
]


class Torch(Adapter):
    name = module = "torch"
    distributions = ("torch",)
    imports = ("import torch",)
    warm_up: tuple[str, ...] = (
        "torch.set_num_threads(1)",
        "with torch.autograd.forward_ad.dual_level():\n"
        "    torch.autograd.forward_ad.make_dual(torch.ones(2), torch.ones(2))",
    )
    # What derivatives import. A backward pass here would start a thread for each device that the machine has,
    # after which autograd refuses to run in a forked child, even on the CPU.
    preloads = ("torch.fx.experimental.symbolic_shapes", "torch._dynamo")
    threads = "torch.set_num_threads({count})"

    tensor = "{name} = torch.from_numpy({array})"
    bfloat16_tensor = "{name} = torch.from_numpy({array}).bfloat16()"
    numpy = "{t}.numpy(force=True)"
    bfloat16_numpy = "{t}.detach().float().numpy()"
    strides_of = "{t}.stride()"

    require = "{t}.requires_grad_()"
    backward_several = "torch.autograd.backward({outputs}, {seeds})"
    grad = "torch.autograd.grad({outputs}, {inputs}, {seeds}, create_graph=True)"
    dual_level = "torch.autograd.forward_ad.dual_level()"
    make_dual = "torch.autograd.forward_ad.make_dual({t}, {tangent})"
    tangent = "torch.autograd.forward_ad.unpack_dual({t}).tangent"

    refusals = (
        r"not implemented for '\w+'|derivative for .* is not implemented|Trying to use forward AD with"
        r"|does not support automatic differentiation for outputs with complex"
    )
    index_refusals = (
        r"not implemented for '\w+'|tensors used as indices must be"
        r"|Expected dtype int\w+(/int64| or int64)? for index"
        r"|Expected a long tensor for index|dtype of indices should be Long|repeats has to be Long"
        r"|argument #1 'indices' to have one of the following scalar types"
    )
    detached = "does not require grad and does not have a grad_fn|appears to not have been used in the graph"

    spellings = _SHARED | {
        "chunk": _SHARED["chunk"] + forms("FM", "torch", "tensor_split", "{chunks}, {axis}", when=divides),
        "diagonal_scatter": forms("FM", "torch", "diagonal_scatter", "{value}, {offset}, {axis1}, {axis2}"),
        "index_add": forms("FMI", "torch", "index_add", PUT),
        "index_copy": forms("FMI", "torch", "index_copy", PUT),
        "index_fill": forms("FMI", "torch", "index_fill", PUT),
        "index_put": forms("FMI", "torch", "index_put", "{indices:tuple}, {value}, {accumulate}"),
        "masked_scatter": forms("FMI", "torch", "masked_scatter", "{mask}, {value}"),
        "nonzero": _SHARED["nonzero"] + forms("F", "torch", "argwhere", when=lambda c: not c.get("as_tuple")),
        "put_along_axis": [
            *forms("FMI", "torch", "scatter", PUT, when=puts("assign")),
            *forms("FMI", "torch", "scatter_add", PUT, when=puts("sum", tensor=True)),
            *forms("MI", "torch", "scatter", PUT + ", reduce='add'", when=puts("sum", tensor=False)),
            *forms("MI", "torch", "scatter", PUT + ", reduce='multiply'", when=puts("prod", tensor=False)),
            *forms(
                "FMI",
                "torch",
                "scatter_reduce",
                PUT + ", {how}, include_self={include_self}",
                when=lambda call: call.get("reduce") in REDUCTIONS and tensor_value(call),
                derive=lambda call: {"how": REDUCTIONS[call.get("reduce")]},
            ),
        ],
        "select": forms("FM", "torch", "select", "{axis}, {position}"),
        "select_scatter": forms("FM", "torch", "select_scatter", "{value}, {axis}, {position}"),
        "slice": _SLICED,
        "slice_scatter": forms("FM", "torch", "slice_scatter", "{value}, {axis}, {start}, {end}, {step}"),
        "squeeze": [
            *forms("FMI", "torch", "squeeze", "{axis}", when=some_axis),
            *forms("FMI", "torch", "squeeze", when=no_axis),
        ],
        "strided_slice": _SLICED,
        "take": forms("FM", "torch", "take", "{index}"),
        "take_along_axis": _SHARED["take_along_axis"]
        + forms(
            "FM",
            "torch",
            "take_along_dim",
            "{index}, {axis}",
            when=lambda c: c.get("broadcast") or lanes_match(c),
        ),
        "unsqueeze": forms("FMI", "torch", "unsqueeze", "{axis}"),
        "where": [
            Spelling("torch.where({mask}, {x}, {other})"),
            Spelling("{x}.where({mask}, {other})", when=lambda call: not call.get("x").python),
        ],
    }

    def __init__(self, device: str = "cpu") -> None:
        if device == "cpu":
            return
        self.tensor += f".to({device!r})"
        self.bfloat16_tensor += f".to({device!r})"
        self.bfloat16_numpy = self.bfloat16_numpy.replace(".detach()", ".detach().cpu()")
        self.uncompiled += f"|{NO_KERNEL}"
        # Metal cannot be used in a forked process.
        self.forks = device.partition(":")[0] != "mps"
        # What a mode adds to the warm-up, such as a first compilation, may wake the device.
        self.start_up = (*(line for line in self.warm_up if line not in Torch.warm_up), *self.start_up)
        self.warm_up = tuple(line for line in self.warm_up if line in Torch.warm_up)
        place_on(self, device, "{t}.device.type")

    def recipe(self, version: str | None) -> Recipe:
        return Recipe("", (self.pinned(version), "numpy"), "about 5.5 GB on Linux, with CUDA libraries")
