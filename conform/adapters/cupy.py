"""CuPy, with its own indexing under test. It follows NumPy, and so is spelt as NumPy is."""

import re

from conform.adapters.adapter import Adapter, Recipe
from conform.adapters.devices import place_on
from conform.adapters.numpy import NumPy
from conform.adapters.spelling import Spelling
from conform.errors import ConformError


def _in_cupy(way: Spelling) -> Spelling:
    """Keys and the bounds of a split stay on the host. No array of CuPy's is read-only."""
    source = re.sub(r"\bnp\.(?!s_|cumsum)", "cp.", way.source)
    return way._replace(source=source.replace(", writeable=True", ""))


class CuPy(Adapter):
    name = module = "cupy"
    device = "cuda"
    distributions = ("cupy-cuda12x", "cupy-cuda13x", "cupy-cuda11x", "cupy")
    imports = ("import cupy as cp",)
    # Each kernel is compiled on first use, for its dtypes and ranks.
    patience = 3.0

    dtypes = NumPy.dtypes
    tensor = "{name} = cp.asarray({array})"
    numpy = "{t}.get()"
    dtype_of = NumPy.dtype_of
    strides_of = NumPy.strides_of
    permute = NumPy.permute
    expand = "cp.broadcast_to({t}, {shape})"
    zero = NumPy.zero

    refusals = r"\.at only supports .* as data type"
    index_refusals = NumPy.index_refusals

    # It has neither unstack nor multiply.at.
    spellings = {
        op: [_in_cupy(way) for way in ways if "multiply.at" not in way.source]
        for op, ways in NumPy.spellings.items()
        if op not in ("unbind", "unstack")
    }

    def __init__(self, device: str = "cuda") -> None:
        kind, _, number = device.partition(":")
        if kind != "cuda":
            raise ConformError(f"cupy has no device or mode {device!r}. Write cupy, or cupy:cuda:1.")
        self.prologue = (f"cp.cuda.Device({number}).use()",) if number else ()
        place_on(self, device, "('cuda' if isinstance({t}, cp.ndarray) else 'cpu')")

    def recipe(self, version: str | None) -> Recipe:
        wheel = self.pinned(version)
        return Recipe("", (wheel, f"{self.distributions[0]}[ctk]"), "about 3 GB, with CUDA 12 libraries")
