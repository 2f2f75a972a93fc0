"""Stands in for CuPy without a GPU: NumPy's functions, on arrays that have `get`."""

from functools import wraps

import numpy as np
from numpy import add, indices, lib, maximum, minimum  # noqa: F401

__version__ = "14.0.0"


class ndarray(np.ndarray):
    def get(self):
        return self.view(np.ndarray)

    def nonzero(self):
        return _on_device(super().nonzero())

    def take(self, *args):
        return _on_device(self.get().take(*args))

    def __getitem__(self, key):
        return _on_device(super().__getitem__(key))


def _on_device(result):
    if isinstance(result, list | tuple):
        return type(result)(map(_on_device, result))
    return result if result is None else np.asarray(result).view(ndarray)


def __getattr__(name):
    function = getattr(np, name)
    return wraps(function)(lambda *args, **options: _on_device(function(*args, **options)))
