"""One file per framework: tensors in and out, derivatives, and each op's native spellings.

What is exported here is what an adapter from outside this package is written with.
"""

from conform.adapters import shapes
from conform.adapters.adapter import Adapter, Recipe
from conform.adapters.cupy import CuPy
from conform.adapters.devices import place_on
from conform.adapters.function import Stages
from conform.adapters.modes import MODES
from conform.adapters.numpy import NumPy
from conform.adapters.oneflow import OneFlow
from conform.adapters.paddle import Paddle
from conform.adapters.spelling import SUBSCRIPTS, Spelling, forms
from conform.adapters.torch import Torch
from conform.case import Call

ADAPTERS: tuple[Adapter, ...] = (NumPy(), Torch(), Paddle(), OneFlow(), CuPy(), *MODES)

__all__ = [
    "ADAPTERS",
    "SUBSCRIPTS",
    "Adapter",
    "Call",
    "NumPy",
    "OneFlow",
    "Paddle",
    "Recipe",
    "Spelling",
    "Stages",
    "Torch",
    "forms",
    "place_on",
    "shapes",
]
