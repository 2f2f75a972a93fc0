"""Wraps torch's entry points, and hands a call to the first active fault whose trigger it meets."""

import ctypes
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, wraps
from inspect import cleandoc
from typing import Any

import torch
from torch.jit._builtins import _find_builtin, _register_builtin

from planted.entries import ENTRIES, Entry


class Call:
    """One call of torch. Its arguments are attributes, named by its entry; one left out is None."""

    def __init__(self, entry: Entry, original: Callable[..., Any], args: tuple, kwargs: dict) -> None:
        self.entry, self._original, self._args, self._kwargs = entry, original, args, kwargs
        self.__dict__.update(zip(entry.parameters, args), **kwargs)

    def __getattr__(self, name: str) -> Any:
        return None

    def real(self, **changes: object) -> Any:
        """What real torch gives for the same spelling, with some arguments changed."""
        args = [changes.pop(name, given) for name, given in zip(self.entry.parameters, self._args)]
        return self._original(*args, **self._kwargs | changes)


@dataclass(frozen=True)
class Fault:
    name: str
    op: str
    trigger: str
    example: str
    """Source that runs cleanly on real torch, and raises or crashes with this fault on."""
    when: Callable[[Call], object]
    run: Callable[[Call], Any]

    def fires(self, call: Call) -> bool:
        # A trigger may assume a well-formed call. Any other is left for torch to answer in its own words.
        try:
            return bool(self.when(call))
        except (ArithmeticError, AttributeError, IndexError, RuntimeError, TypeError, ValueError):
            return False


class _Thread(threading.local):
    inside = False
    """Whether a wrapper is on the stack, in which case every other wrapper is real torch."""


FAULTS: dict[str, Fault] = {}
_active: dict[str, list[Fault]] = {entry.op: [] for entry in ENTRIES}
_thread = _Thread()


def fault(op: str, trigger: str, when: Callable[[Call], object]) -> Callable[[Callable[[Call], Any]], Fault]:
    """Registers a function as what `op` does `when` triggered. Its docstring is the example."""

    def register(run: Callable[[Call], Any]) -> Fault:
        FAULTS[run.__name__] = Fault(run.__name__, op, trigger, cleandoc(run.__doc__ or ""), when, run)
        return FAULTS[run.__name__]

    return register


@contextmanager
def real_torch() -> Iterator[None]:
    """Keeps faults out of the part of a fault that runs later, in the backward pass."""
    before, _thread.inside = _thread.inside, True
    try:
        yield
    finally:
        _thread.inside = before


def _wrapper(entries: list[Entry], original: Callable[..., Any]) -> Callable[..., Any]:
    entry, groups = entries[0], [_active[entry.op] for entry in entries]
    named, most = frozenset(entry.parameters), len(entry.parameters)

    @wraps(original)
    def wrapper(*args: Any, **kwargs: Any) -> Any:
        if _thread.inside or not any(groups):
            return original(*args, **kwargs)
        _thread.inside = True
        try:
            # No fault knows what to do with further arguments, such as `out=` or `alpha=`.
            if len(args) <= most and named.issuperset(kwargs):
                call = Call(entry, original, args, kwargs)
                for group in groups:
                    for candidate in group:
                        if candidate.fires(call):
                            result = candidate.run(call)
                            return call.x.copy_(result) if entry.in_place and result is not call.x else result
            return original(*args, **kwargs)
        finally:
            _thread.inside = False

    return wrapper


@contextmanager
def _sequence_slots_kept() -> Iterator[None]:
    """Assigning `__getitem__` makes CPython take tensors for sequences, after which torch asks 0-D tensors
    in a list for their length. Only the type's C slots can undo that.
    """
    word = ctypes.sizeof(ctypes.c_void_p)
    tp_as_sequence = ctypes.c_void_p.from_address(id(torch.Tensor) + 13 * word).value
    before = ctypes.string_at(tp_as_sequence, 10 * word)
    yield
    ctypes.memmove(tp_as_sequence, before, len(before))


@cache
def _install() -> None:
    places: dict[tuple[object, str], list[Entry]] = {}
    for entry in ENTRIES:
        places.setdefault((entry.owner, entry.attribute), []).append(entry)
    with _sequence_slots_kept():
        for (owner, attribute), entries in places.items():
            original = getattr(owner, attribute)
            wrapper = _wrapper(entries, original)
            # Forward mode compiles some rules with TorchScript, which knows torch's functions by identity.
            if builtin := _find_builtin(original):
                _register_builtin(wrapper, builtin)
            setattr(owner, attribute, wrapper)


def plant(names: Iterable[str] | None = None) -> None:
    """Makes exactly these faults active in this process: by default, all of them."""
    chosen = set(FAULTS if names is None else names)
    if unknown := chosen - FAULTS.keys():
        raise KeyError(f"no such fault: {', '.join(sorted(unknown))}")
    _install()
    for op, group in _active.items():
        group[:] = [each for each in FAULTS.values() if each.op == op and each.name in chosen]
