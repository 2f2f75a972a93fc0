"""What conform needs to know about a framework.

An adapter never imports its framework. It is a set of source snippets, from which `script` writes the
lines that a worker runs and that a repro shows.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from conform.adapters.function import Function, Stages
from conform.adapters.spelling import Spelling
from conform.case import Probe
from conform.dtypes import DTYPES


class Recipe(NamedTuple):
    """How to build an environment that has the framework."""

    python: str
    """A version such as "3.10", or "" for the newest one for which `packages` have wheels."""
    packages: tuple[str, ...]
    size: str


class Adapter:
    name: str
    mode: str = ""
    device: str = "cpu"
    module: str
    distributions: tuple[str, ...]
    """The names under which the framework is installed."""
    import_advice: str = ""
    environment: Mapping[str, str] = {}
    """Variables for the worker, unless the user has set them. `{directory}` is a temporary directory."""
    share: float = 1.0
    """The part of a run's cases to try, for a mode in which each is slow."""
    patience: float = 1.0
    """How many times longer than in an eager mode on a CPU a case may take before it is said to hang."""
    most_attempts: int | None = None
    """How many cases triage may run to shrink and vary one failure, where each is slow."""
    dialects: Sequence[Any] = ()
    """The `Dialect`s of an adapter from outside this package."""

    imports: tuple[str, ...]
    """The first lines of every script."""
    prologue: tuple[str, ...] = ()
    """The first lines of every case."""
    warm_up: tuple[str, ...] = ()
    """Run once before workers are forked, so that none pays for lazy initialisation."""
    preloads: tuple[str, ...] = ()
    """Modules that the framework imports inside some calls. Those that exist are imported beforehand."""
    start_up: tuple[str, ...] = ()
    """Run by each worker before its first case, for what does not survive a fork, such as a device."""
    forks: bool = True
    """Whether the framework works in a forked process. If not, each worker imports it anew."""
    poisoned: str = "(?!)"
    """Matches an error after which every later call in the process fails, such as a device assert."""
    verifies_device: bool = True
    """False if a kernel may fall back to the CPU unnoticed. A right result then counts as unsupported."""
    isolate: str = ""
    """A context manager that the worker enters for each case, where cases would share state."""
    threads: str = ""
    """Sets the number of threads to `{count}`."""

    dtypes: frozenset[str] = frozenset(DTYPES)
    tensor: str
    """Binds `{name}` to a tensor of the NumPy array `{array}`, which has `{shape}` and `{dtype}`."""
    bfloat16_tensor: str = ""
    """The same, from a float32 array that holds bfloat16 values."""
    numpy: str
    """The elements of `{t}` as a NumPy array."""
    bfloat16_numpy: str = ""
    """The same, as float32."""
    dtype_of: str = "str({t}.dtype).rpartition('.')[2].lower()"
    strides_of: str = ""
    """In elements. Without it tensors have no layout, no views and no identity to check."""
    permute: str = "{t}.permute({axes})"
    expand: str = "{t}.expand({shape})"
    zero: str = "{t}.zero_()"
    clone: str = "{t}.clone()"

    require: str = ""
    """Makes `{t}` require a gradient. Without it there are no derivatives."""
    backward: str = "{output}.backward({seed})"
    backward_several: str = ""
    """The same for the lists `{outputs}` and `{seeds}`; `{inputs}` lists what requires a gradient."""
    gradient: str = "{t}.grad"
    grad: str = ""
    """The differentiable gradients of `{outputs}` to `{inputs}`. Without it there is no second order."""
    dual_level: str = ""
    """A context manager for forward mode. Without it there is none."""
    make_dual: str = ""
    tangent: str = ""

    stages: bool = False
    """Whether the call is made a function, for `stage` to run."""
    transforms: tuple[Probe, ...] = ()
    """The derivatives that `stage` takes of that function, with no use of the snippets above."""
    keeps_views: bool = True
    """Whether a result can share memory with an argument."""
    reset: tuple[str, ...] = ()
    """Run by the worker before each call, so that nothing compiled for an earlier one counts for it."""
    proof: str = ""
    """An expression that is true after a call only if that was really compiled."""
    uncompiled: str = "(?!)"
    """Matches an error by which the compiler declines a call that it would otherwise leave to eager mode."""
    compiler: str = ""
    """The compiled form of the function `{f}`, which may call other functions and write to its arguments."""
    together: int = 1
    """How many cases `compiler` is given as one function."""
    rehearsal: str = ""
    """A cheaper `compiler`, which tells which cases would keep the others' function from compiling."""

    noise: str = r"\x1b\[[\d;]*m"
    """Matches what to cut from an error: by default, colour codes."""
    refusals: str = "(?!)"
    """Matches an error that cleanly refuses a dtype or a derivative."""
    index_refusals: str = "(?!)"
    """The same for the dtype of an index."""
    required_index_dtypes: frozenset[str] = frozenset({"int64"})
    """The index dtypes for which no error counts as such a refusal."""
    detached: str = "(?!)"
    """Matches the error for a backward pass from an output that depends on no input."""

    spellings: Mapping[str, Sequence[Spelling]]

    def has(self, op: str) -> bool:
        """A chain is spelt by its steps, of which subscripts are the commonest."""
        return bool(self.spellings.get("getitem" if op == "chain" else op))

    def stage(self, function: Function) -> Stages:
        raise NotImplementedError

    def eager(self) -> Adapter | None:
        """For a mode, an adapter without it that can use the same import of the framework."""
        base: Any = next(kind for kind in type(self).__mro__ if getattr(kind, "mode", None) == "")
        if not self.mode or not all(hasattr(base, name) for name in ("name", "tensor", "numpy", "spellings")):
            return None
        adapter: Adapter = base(self.device) if self.device != type(self).device else base()
        return adapter

    def recipe(self, version: str | None) -> Recipe:
        return Recipe("", (self.pinned(version), "numpy"), "unknown size")

    def pinned(self, version: str | None) -> str:
        return self.distributions[0] + (f"=={version}" if version else "")
