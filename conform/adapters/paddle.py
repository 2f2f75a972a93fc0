"""PaddlePaddle."""

from conform.adapters.adapter import Adapter, Recipe
from conform.adapters.devices import place_on
from conform.adapters.shapes import equal_pieces
from conform.adapters.spelling import SUBSCRIPTS, Spelling, forms
from conform.adapters.torch import PUT, puts
from conform.case import Call

NO_KERNEL = (
    r"kernel .* is not registered|Check data type error for op|"
    r"The data type of '\w+' in \w+ must be|Data type .(?!float32|int64)\w+. is not supported when casting"
)
REDUCTIONS = {"assign": "assign", "sum": "add", "prod": "mul", "min": "amin", "max": "amax", "mean": "mean"}


def _all_of_one_shape(call: Call) -> bool:
    """where_ takes no scalars, and its result has to fit in x."""
    return len({(operand.shape, operand.python) for operand in call.operands()}) == 1


class Paddle(Adapter):
    name = module = "paddle"
    distributions = ("paddlepaddle", "paddlepaddle-gpu")
    # Its own handler takes ten times as long to die as the default one, and on a corrupted heap may never.
    imports: tuple[str, ...] = ("import paddle", "paddle.disable_signal_handler()")
    warm_up: tuple[str, ...] = (
        "paddle.to_tensor([1.0, 2.0], stop_gradient=False)[1:].backward()",
        # These set up layout tuning and load MKL, which together take longer than a fork.
        "paddle.to_tensor([1.0]).shape",
        "paddle.base.core.set_num_threads(1)",
    )
    threads = "paddle.base.core.set_num_threads({count})"

    # To Paddle a NumPy uint16 array means bfloat16.
    dtypes = Adapter.dtypes - {"uint16", "uint32", "uint64"}
    tensor = "{name} = paddle.to_tensor({array})"
    bfloat16_tensor = "{name} = paddle.to_tensor({array}).astype('bfloat16')"
    numpy = "{t}.numpy()"
    bfloat16_numpy = "({t}.numpy().astype('uint32') << np.uint32(16)).view('float32')"
    strides_of = "{t}.get_strides()"
    permute = "{t}.transpose({axes})"
    # Its expand copies.
    expand = ""

    require = "{t}.stop_gradient = False"
    backward_several = "paddle.autograd.backward({outputs}, {seeds})"
    grad = "paddle.grad({outputs}, {inputs}, {seeds}, create_graph=True)"

    refusals = f"{NO_KERNEL}|doesn't have any grad ?op|double_grad only support"
    # Every op documents both. Several of the patterns below also match internal errors.
    required_index_dtypes = frozenset({"int32", "int64"})
    index_refusals = (
        rf"{NO_KERNEL}|Index.? holds the wrong type|RepeatsTensor. holds the wrong type"
        "|input only support int|only supports Tensor with"
        r"|data type of (Input.Index.|'index'|indices|tensor in indices).* (must|should) be"
        r"|type of tensor in slice indices only allows|must be list of int, but got numpy"
        r"|trying to retrieve .int(32|64). does not match the type of data .(?!int32|int64|float32)"
    )
    detached = "does not appear in the backward graph|Elements of outputs must be Tensor"

    spellings = SUBSCRIPTS | {
        "chunk": forms("FM", "paddle", "chunk", "{chunks}, {axis}"),
        "diagonal": forms("FM", "paddle", "diagonal", "{offset}, {axis1}, {axis2}"),
        "diagonal_scatter": forms("FM", "paddle", "diagonal_scatter", "{value}, {offset}, {axis1}, {axis2}"),
        "embedding": [Spelling("paddle.nn.functional.embedding({index}, {x})")],
        "flip": forms("FM", "paddle", "flip", "{axis}"),
        "gather": forms("FM", "paddle", "gather", "{index}, {axis}"),
        "gather_nd": forms("FM", "paddle", "gather_nd", "{index}"),
        "index_add": forms("FMI", "paddle", "index_add", "{index}, {axis}, {value}"),
        "index_fill": forms("FMI", "paddle", "index_fill", "{index}, {axis}, {value}"),
        "index_put": forms("FMI", "paddle", "index_put", "{indices:tuple}, {value}, {accumulate}"),
        "index_select": forms("FM", "paddle", "index_select", "{index}, {axis}"),
        "masked_fill": forms("FMI", "paddle", "masked_fill", "{mask}, {value}"),
        "masked_scatter": forms("FMI", "paddle", "masked_scatter", "{mask}, {value}"),
        "masked_select": forms("FM", "paddle", "masked_select", "{mask}"),
        "narrow": forms("FM", "paddle", "narrow", "{axis}, {start}, {length}"),
        "nonzero": forms("FM", "paddle", "nonzero", "as_tuple={as_tuple}")
        + forms("F", "paddle", "argwhere", when=lambda call: not call.get("as_tuple")),
        "put_along_axis": forms(
            "FMI",
            "paddle",
            "put_along_axis",
            "{index}, {value}, {axis}, {how}, include_self={include_self}, broadcast=False",
            derive=lambda call: {"how": REDUCTIONS[call.get("reduce")]},
        )
        + forms("F", "paddle", "scatter_add", PUT, when=puts("sum", tensor=True)),
        "repeat_interleave": forms("FM", "paddle", "repeat_interleave", "{repeats}, {axis}"),
        "roll": forms("FM", "paddle", "roll", "{shift}, {axis}"),
        "scatter": forms("FMI", "paddle", "scatter", "{index}, {value}, overwrite={overwrite}"),
        "scatter_nd": [Spelling("paddle.scatter_nd({index}, {value}, {shape})")],
        "scatter_nd_add": forms("FM", "paddle", "scatter_nd_add", "{index}, {value}"),
        "select_scatter": forms("FM", "paddle", "select_scatter", "{value}, {axis}, {position}"),
        "slice": forms("FM", "paddle", "slice", "{axes}, {starts}, {ends}"),
        "slice_scatter": forms(
            "FM", "paddle", "slice_scatter", "{value}, [{axis}], [{start}], [{end}], [{step}]"
        ),
        "split": [
            *forms("FM", "paddle", "split", "{sizes}, {axis}"),
            Spelling(
                "paddle.split({x}, {pieces}, {axis})",
                when=equal_pieces,
                derive=lambda call: {"pieces": len(call.get("sizes"))},
            ),
        ],
        "squeeze": forms("FMI", "paddle", "squeeze", "{axis}"),
        "strided_slice": forms("FM", "paddle", "strided_slice", "{axes}, {starts}, {ends}, {steps}"),
        "take": forms("FM", "paddle", "take", "{index}"),
        "take_along_axis": forms("FM", "paddle", "take_along_axis", "{index}, {axis}, broadcast={broadcast}"),
        "unbind": forms("FM", "paddle", "unbind", "{axis}"),
        "unfold": forms("FM", "paddle", "unfold", "{axis}, {size}, {step}"),
        "unsqueeze": forms("FMI", "paddle", "unsqueeze", "{axis}"),
        "unstack": forms("FM", "paddle", "unstack", "{axis}"),
        "where": [
            Spelling("paddle.where({mask}, {x}, {other})"),
            Spelling("{mask}.where({x}, {other})"),
            Spelling("paddle.where_({mask}, {x}, {other})", in_place=True, when=_all_of_one_shape),
        ],
    }

    def __init__(self, device: str = "cpu") -> None:
        if device == "cpu":
            # A build for an accelerator would otherwise use that.
            self.imports = (*self.imports, "paddle.set_device('cpu')")
            return
        kind, colon, number = device.partition(":")
        kind = "gpu" if kind in ("cuda", "dcu") else kind
        self.prologue = (f"paddle.set_device({kind + colon + number!r})", *self.prologue)
        # Its import already starts the device's driver, which a forked process cannot use.
        self.forks = False
        # The warm-up needs kernels that the device may lack.
        self.warm_up = ()
        # By default an op that the device lacks runs on the CPU, and would pass in the device's name.
        self.environment = {**self.environment, "FLAGS_enable_api_kernel_fallback": "0"}
        self.uncompiled += r"|kernel .* is not registered"
        # A Program ignores that flag.
        self.verifies_device = not self.mode
        # A variable of a Program has no place: the Executor runs on the device that was set.
        eager = self.numpy == Paddle.numpy
        place_on(self, device, "str({t}.place)[6:-1].partition(':')[0]", kind=kind, eager=eager)

    def recipe(self, version: str | None) -> Recipe:
        numpy = "numpy<2" if version and version.startswith("2.") else "numpy"
        return Recipe("", (self.pinned(version), numpy, "setuptools"), "about 1 GB")
