"""Adapters from outside this package: a file that the user names, or an installed entry point."""

import hashlib
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from importlib import metadata
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType
from typing import Any

from conform.adapters import Adapter
from conform.adapters.script import Unspellable
from conform.errors import ConformError
from conform.targets.flaws import flaws_of

GROUP = "conform.adapters"
_VERSIONED = """
import importlib.metadata
_module = importlib.import_module({module!r})
if not hasattr(_module, "__version__"):
    _found = [each.version for name in {names!r} for each in importlib.metadata.distributions(name=name)]
    _module.__version__ = (_found or ["unknown"])[0]
"""


def entry_point_names() -> list[str]:
    return sorted(metadata.entry_points(group=GROUP).names)


@cache
def from_entry_point(name: str) -> dict[str, Adapter]:
    """By mode. An entry point names an adapter's class, or a module that is read as a file would be."""
    entry = metadata.entry_points(group=GROUP)[name]
    origin = f"the entry point {name} = {entry.value}"
    with _blaming(origin):
        loaded = entry.load()
    return _by_mode(_defined_in(loaded) if isinstance(loaded, ModuleType) else [loaded], origin)


def from_file(path: str) -> dict[str, Adapter]:
    """Run a file, and give the adapters that it defines by mode."""
    try:
        file = Path(path).expanduser().resolve()
        return _from_source(file, file.read_bytes())
    except (OSError, RuntimeError) as error:
        raise ConformError(f"Cannot read the adapter {path}: {getattr(error, 'strerror', error)}.") from None


@cache
def _from_source(file: Path, source: bytes) -> dict[str, Adapter]:
    # Not named after the file, which may well be named after its framework.
    name = f"conform_adapter_{hashlib.sha256(bytes(file)).hexdigest()[:12]}"
    module = module_from_spec(ModuleSpec(name, SourceFileLoader(name, str(file))))
    module.__file__ = str(file)
    sys.modules[module.__name__] = module
    with _blaming(str(file)):
        exec(compile(source, file, "exec"), vars(module))
    return _by_mode(_defined_in(module), str(file))


def _defined_in(module: ModuleType) -> list[Any]:
    """Its adapter classes, without those that are only the base of another for the same mode."""
    kinds = [
        each
        for each in dict.fromkeys(each for each in vars(module).values() if isinstance(each, type))
        if issubclass(each, Adapter) and each.__module__ == module.__name__
    ]
    return [k for k in kinds if not any(k in other.__mro__[1:] and k.mode == other.mode for other in kinds)]


def _by_mode(kinds: list[Any], origin: str) -> dict[str, Adapter]:
    if not kinds or not all(isinstance(kind, type) and issubclass(kind, Adapter) for kind in kinds):
        raise ConformError(f"There is no subclass of conform.adapters.Adapter in {origin}.")
    if len({str(kind.mode) for kind in kinds}) < len(kinds):
        names = ", ".join(kind.__name__ for kind in kinds)
        raise ConformError(
            f"There are several adapters in {origin}: {names}. Keep one, or give each a `mode`."
        )
    adapters = [built(kind, origin) for kind in kinds]
    return {adapter.mode: adapter for adapter in adapters}


def built(kind: Callable[..., Adapter], origin: str, *device: str) -> Adapter:
    with _blaming(origin):
        adapter = kind(*device)
    return vetted(adapter, origin)


def vetted(adapter: Adapter, origin: str) -> Adapter:
    """The adapter with what it may leave out filled in. An error in its functions will name its origin."""
    adapter.distributions = getattr(adapter, "distributions", ())
    if flaws := list(flaws_of(adapter)):
        raise ConformError("\n  ".join([f"The adapter in {origin} cannot be used:", *flaws]))
    if not adapter.distributions and not adapter.import_advice:
        adapter.import_advice = "It needs Python 3.10 or later with NumPy. Name one that has it with @PYTHON."
    names = [*adapter.distributions, adapter.module.partition(".")[0]]
    adapter.warm_up = (*adapter.warm_up, _VERSIONED.format(module=adapter.module, names=names))
    if not type(adapter).__module__.startswith("conform."):
        adapter.spellings = {
            op: [_guarded(way, origin) for way in ways] for op, ways in adapter.spellings.items()
        }
        adapter.dialects = [_guarded(dialect, origin) for dialect in adapter.dialects]
        vars(adapter)["stage"] = _blaming(origin)(adapter.stage)
    return adapter


def _guarded(record: Any, origin: str) -> Any:
    functions = {name: part for name, part in record._asdict().items() if callable(part)}
    return record._replace(**{name: _blaming(origin)(function) for name, function in functions.items()})


@contextmanager
def _blaming(origin: str) -> Iterator[None]:
    """An error in a user's code is theirs to mend, and no fault in conform."""
    try:
        yield
    except ConformError, Unspellable:
        raise
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == origin]
        where = f", line {lines[-1]}" if lines else ""
        advice = ""
        if isinstance(error, ModuleNotFoundError):
            advice = (
                "\nAn adapter runs beside conform. Only its snippets import the framework: see `imports`."
            )
        raise ConformError(f"In {origin}{where}: {type(error).__name__}: {error}{advice}") from error
