"""Paddle as a static Program, written by hand or converted from a function."""

from collections.abc import Mapping, Sequence
from typing import Any

from conform.adapters.adapter import Adapter
from conform.adapters.function import Function, Stages, bound
from conform.adapters.paddle import Paddle
from conform.adapters.spelling import SUBSCRIPTS, Spelling, also_dynamic

_FETCH = "paddle.static.Executor().run(feed=feed, fetch_list=[{t}])[0]"
_USER_CODE = r"In user code:.*?(?=\w+Error: )"
# The second is what lowering says of an op for which it found no kernel.
_NO_KERNEL = r"|The data type of '\w+' in [\w.]+ must be|kernel output args \(0\) defs should equal"
# A Program has no memory to write to or to restride, and Paddle offers those ops in eager mode only.
_SPELLINGS = {
    op: [way for way in ways if not way.in_place]
    for op, ways in Paddle.spellings.items()
    if op not in ("narrow", "unfold")
}


def _also_dynamic(spellings: Mapping[str, Sequence[Spelling]]) -> dict[str, Any]:
    """A Program fixes the number and the rank of its results, which in some ops follow from the sizes."""
    fixed = ("chunk", "squeeze", "unbind", "unstack")
    return {
        op: ways if op in fixed else also_dynamic(ways, "dynamic data", "dynamic shapes")
        for op, ways in spellings.items()
    }


class PaddleStatic(Paddle):
    """Each tensor that is read is fetched by one run of the Program."""

    mode = "static"
    share = 0.05
    patience = 3.0
    most_attempts = 150
    imports = (*Paddle.imports, "paddle.enable_static()")
    prologue = ("feed = {}",)
    warm_up = (Paddle.threads.format(count=1),)
    isolate = "paddle.static.program_guard(paddle.static.Program(), paddle.static.Program())"

    tensor = "{name} = paddle.static.data('{name}', {shape}, '{dtype}')\nfeed['{name}'] = {array}"
    bfloat16_tensor = (
        "{name} = paddle.static.data('{name}', {shape}, 'uint16')\n"
        "feed['{name}'] = np.asarray({array}.view('uint32') >> 16, 'uint16')"
    )
    numpy = _FETCH
    bfloat16_numpy = f"({_FETCH}.astype('uint32') << np.uint32(16)).view('float32')"
    dtype_of = "paddle.base.data_feeder.convert_dtype({t}.dtype).replace('uint16', 'bfloat16')"
    strides_of = ""
    clone = "paddle.assign({t})"

    proof = "not paddle.in_dynamic_mode()"
    noise = f"(?s){_USER_CODE}"
    refusals = Paddle.refusals + _NO_KERNEL
    backward = ""
    backward_several = "grads = paddle.static.gradients({outputs}, {inputs}, {seeds})"
    gradient = "grads[{place}]"
    grad = ""

    spellings = _also_dynamic(
        _SPELLINGS
        | {
            "setitem": [
                Spelling("{x} = paddle.static.setitem({x}, np.s_[{key:key}], {value})", in_place=True)
            ]
        }
    )

    def eager(self) -> Adapter:
        adapter = Paddle(self.device)
        adapter.start_up = ("paddle.disable_static()", *adapter.start_up)
        return adapter


class PaddleCompile(Paddle):
    """paddle.jit.to_static. Without `full_graph` it runs a small function eagerly."""

    mode = "compile"
    share = 0.012
    patience = 5.0
    most_attempts = 50
    stages = True
    keeps_views = False
    reset = ("compiled = None",)
    proof = "compiled.get_traced_count()"
    noise = (
        r"(?s)\A\w+: In transformed code:.*?\n    (?=\w+(Error|Exception)\b)"
        rf"|{_USER_CODE}|\s+Revise suggestion.*"
    )
    refusals = Paddle.refusals + _NO_KERNEL
    grad = ""

    spellings = _also_dynamic(_SPELLINGS | SUBSCRIPTS)

    def stage(self, function: Function) -> Stages:
        specifications = [
            f"paddle.static.InputSpec({shape}, {function.dtype_of(each)!r})"
            for each in function.tensors
            for shape in [[None if each in function.dynamic else size for size in each.shape]]
        ]
        lines = [f"spec = [{', '.join(specifications)}]"] * bool(function.dynamic)
        return Stages(
            [
                function.defined(function.names, function.results),
                *lines,
                f"compiled = paddle.jit.to_static(f, {'spec, ' * len(lines)}full_graph=True)",
                bound(function.results, f"compiled({', '.join(function.names)})"),
            ]
        )
