"""OneFlow."""

from collections.abc import Mapping

from conform.adapters.adapter import Adapter, Recipe
from conform.adapters.devices import place_on
from conform.adapters.shapes import has_axis, lanes_match, no_axis, place_of, slices, some_axis, tensor_value
from conform.adapters.spelling import Spelling, forms
from conform.adapters.torch import PUT, puts, torch_like
from conform.case import Call


def _triples(call: Call) -> dict[str, object]:
    return {"triples": [(bounds.start, bounds.stop, bounds.step) for bounds in slices(call) or ()]}


def _window(call: Call) -> dict[str, object]:
    whole = [(None, None, None)] * (place_of(call) or 0)
    return {"triples": [*whole, (call.get("start"), call.get("end"), call.get("step"))]}


def _on_last_axis(call: Call) -> bool:
    return lanes_match(call) and place_of(call) == len(call.get("x").shape) - 1


NO_KERNEL = "Cannot find the kernel matching|There is no kernel registered"
_SHARED = torch_like("flow")
_SLICED = [Spelling("flow.slice({x}, {triples})", when=slices, derive=_triples)]


class OneFlow(Adapter):
    name = module = "oneflow"
    distributions = ("oneflow",)
    import_advice = (
        "OneFlow has no release for Python 3.11 or later, where pip installs a placeholder that raises on "
        "import. Use `--target oneflow==0.9.0`, which builds an environment with Python 3.10, or point "
        "`--target oneflow@PYTHON` at one."
    )
    # Symbolising its own stack trace makes each abort some twenty times slower.
    environment: Mapping[str, str] = {"GLOG_symbolize_stacktrace": "0"}
    imports = ("import oneflow as flow",)
    threads = "flow.set_num_threads({count})"

    dtypes = Adapter.dtypes - {"int16", "uint16", "uint32", "uint64", "complex64", "complex128"}
    tensor = "{name} = flow.tensor({array})"
    bfloat16_tensor = "{name} = flow.tensor({array}).to(flow.bfloat16)"
    numpy = "{t}.detach().numpy()"
    bfloat16_numpy = "{t}.detach().float().numpy()"
    strides_of = "{t}.stride()"

    require = "{t}.requires_grad_()"
    backward_several = "flow.autograd.backward({outputs}, {seeds})"
    grad = "flow.autograd.grad({outputs}, {inputs}, {seeds}, create_graph=True)"

    refusals = (
        f"{NO_KERNEL}|gradient function for op \\w+ is not found|Only support floating or integral data type"
    )
    index_refusals = (
        f"{NO_KERNEL}|Expected dtype int32 or int64 for index|IsIndexDataType|repeats has to be Long"
        "|dtype of the indices tensor must be"
    )
    detached = "does not require grad and does not have a grad_fn"

    spellings = _SHARED | {
        "gather_nd": forms("F", "flow", "gather_nd", "{index}"),
        "index_add": forms("FMI", "flow", "index_add", PUT),
        "masked_fill": forms(
            "FMI", "flow", "masked_fill", "{mask}, {value}", when=lambda c: not tensor_value(c)
        ),
        "nonzero": _SHARED["nonzero"]
        + forms("F", "flow", "argwhere", "dtype=flow.int64", when=lambda c: not c.get("as_tuple")),
        "put_along_axis": [
            *forms("FMI", "flow", "scatter", PUT, when=puts("assign")),
            *forms("FMI", "flow", "scatter_add", PUT, when=puts("sum", tensor=True)),
            *forms("FM", "flow", "scatter", PUT + ", reduce='add'", when=puts("sum")),
            *forms("FM", "flow", "scatter", PUT + ", reduce='multiply'", when=puts("prod")),
        ],
        "scatter_nd": [Spelling("flow.scatter_nd({index}, {value}, {shape})")],
        "select": forms("F", "flow", "select", "{axis}, {position}"),
        "slice": _SLICED,
        "slice_scatter": [Spelling("flow.slice_update({x}, {value}, {triples})", True, has_axis, _window)],
        "squeeze": [
            *forms("FM", "flow", "squeeze", "{axis}", when=some_axis),
            *forms("FM", "flow", "squeeze", when=no_axis),
        ],
        "strided_slice": _SLICED,
        "take_along_axis": _SHARED["take_along_axis"]
        + forms("F", "flow", "batch_gather", "{index}", when=_on_last_axis),
        "unsqueeze": forms("FM", "flow", "unsqueeze", "{axis}"),
        "where": [Spelling("flow.where({mask}, {x}, {other})"), Spelling("{mask}.where({x}, {other})")],
    }

    def __init__(self, device: str = "cpu") -> None:
        if device == "cpu":
            return
        self.tensor += f".to({device!r})"
        self.bfloat16_tensor += f".to({device!r})"
        self.numpy = self.numpy.replace(".detach()", ".detach().cpu()")
        self.bfloat16_numpy = self.bfloat16_numpy.replace(".detach()", ".detach().cpu()")
        # Its import already starts the device's driver, which a forked process cannot use.
        self.forks = False
        self.uncompiled += f"|{NO_KERNEL}"
        kind, _, number = device.partition(":")
        present = f"flow.cuda.device_count() > {number or 0}" if kind == "cuda" else ""
        place_on(self, device, "{t}.device.type", present=present)

    def recipe(self, version: str | None) -> Recipe:
        # It links against these two NVIDIA libraries without declaring them, GPU or no GPU.
        needs = ("numpy<2", "nvidia-cudnn-cu11<9", "nvidia-cublas-cu11")
        return Recipe("3.10", (self.pinned(version or "0.9.0"), *needs), "about 4.3 GB")
