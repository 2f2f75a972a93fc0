"""PyTorch under torch.compile."""

from conform.adapters.function import Function, Stages, bound
from conform.adapters.spelling import also_dynamic
from conform.adapters.torch import Torch

_COUNTERS = "torch._dynamo.utils.counters"


def _first_compilation(compiler: str) -> str:
    # With no gradient: on a machine with a device, autograd's threads would not survive the fork.
    return f"{compiler.format(f='lambda x: x.flip(0)')}(torch.ones(2))"


class TorchAot(Torch):
    """Dynamo and AOTAutograd, whose graphs are then run by the eager kernels."""

    mode = "aot"
    share = 0.008
    patience = 20.0
    most_attempts = 30
    compiler = "torch.compile({f}, backend='aot_eager', fullgraph=True)"
    together = 8

    warm_up: tuple[str, ...] = (*Torch.warm_up, _first_compilation(compiler))
    stages = True
    # Without the reset, Dynamo gives up on a function after eight shapes.
    reset = ("torch._dynamo.reset()", f"{_COUNTERS}.clear()")
    proof = f"{_COUNTERS}['stats']['unique_graphs']"
    uncompiled = r"^(Unsupported|UserError): |GuardOnDataDependentSymNode"
    # What Dynamo puts around the error itself.
    noise = (
        r"(?s)\ATorchRuntimeError: .*?\): got "
        r"|\A(InternalTorchDynamoError: |BackendCompilerFailed: .*?raised:\n)"
        r"|\s+(Hint: Your code may|from user code:|Set TORCHDYNAMO_VERBOSE|While executing %).*"
    )
    # A compiled function has no forward mode and no double backward.
    grad = dual_level = ""

    spellings = {op: also_dynamic(ways, "dynamic shapes") for op, ways in Torch.spellings.items()}

    def __init__(self, device: str = "cpu") -> None:
        super().__init__(device)
        if device == "cpu":
            # Dynamo saves the random state of each visible GPU, which initializes CUDA before the fork.
            self.warm_up = ("import os; os.environ['CUDA_VISIBLE_DEVICES'] = ''", *self.warm_up)

    def stage(self, function: Function) -> Stages:
        results, compiled = function.fresh_results, self.compiler.format(f="f")
        return Stages(
            [
                function.defined(function.names, results),
                bound(results, f"{compiled}({', '.join(function.names)})"),
            ],
            [
                f"torch._dynamo.maybe_mark_dynamic({tensor.name}, {list(range(len(tensor.shape)))})"
                for tensor in function.dynamic
            ],
        )


class TorchCompile(TorchAot):
    """The same with Inductor, which writes and builds kernels of its own."""

    mode = "compile"
    share = 0.003
    patience = 60.0
    most_attempts = 8
    compiler = "torch.compile({f}, fullgraph=True)"
    together = 24
    rehearsal = TorchAot.compiler

    # The cache is removed with the server. Workers already run side by side.
    environment = {"TORCHINDUCTOR_CACHE_DIR": "{directory}/inductor", "TORCHINDUCTOR_COMPILE_THREADS": "1"}
    warm_up = (
        *Torch.warm_up,
        # The C++ compiler is not under test, and is slower with its memory overwritten.
        "import os; os.environ.pop('MALLOC_PERTURB_', None)",
        _first_compilation(compiler),
    )
