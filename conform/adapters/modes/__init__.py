"""Frameworks that trace or compile a case before they run it."""

from conform.adapters.adapter import Adapter
from conform.adapters.jax import Jax, JaxJit
from conform.adapters.modes.oneflow import OneFlowGraph
from conform.adapters.modes.paddle import PaddleCompile, PaddleStatic
from conform.adapters.modes.torch import TorchAot, TorchCompile

MODES: tuple[Adapter, ...] = (
    TorchCompile(),
    TorchAot(),
    PaddleStatic(),
    PaddleCompile(),
    OneFlowGraph(),
    Jax(),
    JaxJit(),
)
