"""Each framework's declared differences from the reference."""

from packaging.specifiers import SpecifierSet

from conform.adapters import Adapter
from conform.adapters.array_api import ArrayAPI
from conform.dialects.array_api import ARRAY_API
from conform.dialects.cupy import CUPY
from conform.dialects.dialect import Dialect
from conform.dialects.jax import JAX
from conform.dialects.numpy import NUMPY
from conform.dialects.oneflow import ONEFLOW
from conform.dialects.paddle import PADDLE, PADDLE_COMPILE, PADDLE_STATIC
from conform.dialects.torch import TORCH

DIALECTS: dict[str, tuple[Dialect, ...]] = {
    "numpy": NUMPY,
    "torch": TORCH,
    "paddle": PADDLE,
    "paddle:static": PADDLE_STATIC,
    "paddle:compile": PADDLE_COMPILE,
    "oneflow": ONEFLOW,
    "jax": JAX,
    "cupy": CUPY,
    "array API": ARRAY_API,
}
"""By framework, and by mode for those that it adds. Each reading is applied to the outcome of the last."""


def dialects_of(adapter: Adapter, version: str) -> list[Dialect]:
    names = [adapter.name, f"{adapter.name}:{adapter.mode}", *["array API"] * isinstance(adapter, ArrayAPI)]
    return [
        dialect
        for dialect in (*(each for name in names for each in DIALECTS.get(name, ())), *adapter.dialects)
        if not dialect.versions or SpecifierSet(dialect.versions).contains(version, prereleases=True)
    ]


__all__ = ["DIALECTS", "Dialect", "dialects_of"]
