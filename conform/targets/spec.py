"""Target specs: `NAME[==VERSION][:DEVICE][:MODE][@PYTHON]`."""

import keyword
import os
import re
import shutil
import sys
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from difflib import get_close_matches
from functools import cache
from importlib import metadata
from importlib.util import find_spec
from inspect import signature
from pathlib import Path
from typing import NamedTuple

from packaging.specifiers import SpecifierSet
from packaging.version import VERSION_PATTERN

from conform.adapters import ADAPTERS, Adapter
from conform.errors import ConformError, unknown
from conform.redaction import sanitize_text
from conform.targets import outside
from conform.targets.namespaces import adapter_for

_SPEC = re.compile(
    r"(?P<name>[\w.-]+|.+?\.(?i:py))(==(?P<version>\w[\w.+!]*))?(?P<options>(:\w+)*)(@(?P<python>.+))?"
)
_DEVICE = re.compile(r"[a-z]\w*(:(0|[1-9]\d*))?", re.ASCII)


class Target(NamedTuple):
    name: str
    """The spec without its interpreter. An adapter from a file goes by its own name."""
    adapter: Adapter
    version: str | None = None
    python: str | None = None
    imports: tuple[str, ...] = ()
    """The modules that its adapter imports first, which the spec does not name."""
    file: str = ""
    """The file that has the adapter, as it was given."""

    @property
    def spec(self) -> str:
        """What `parse` reads back to this target."""
        name = self.name.partition("@")[0]
        if self.file:
            name = self.file + name.removeprefix(re.split("==|:", name)[0])
        return name + (f"@{self.python}" if self.python else "")


def parse(spec: str) -> Target:
    """NAME is a built-in adapter, the path of a file that has one, an entry point, or an array API module."""
    if not (match := _SPEC.fullmatch(spec.strip())):
        raise ConformError(
            f"Cannot read the target {spec!r}. Write NAME[==VERSION][:DEVICE][:MODE][@PYTHON], as in torch, "
            "paddle==2.6.2, torch:cuda, paddle:static, oneflow@/opt/of/bin/python or path/to/adapter.py."
        )
    name, version, python = match["name"], match["version"], match["python"]
    if version and not re.fullmatch(VERSION_PATTERN, version, re.VERBOSE | re.IGNORECASE):
        raise ConformError(f"{version!r} in the target {spec!r} is not a version. Write one such as 2.6.2.")
    file = name if name.lower().endswith(".py") else ""
    modes = outside.from_file(file) if file else _installed(name) or _array_api(name, python)
    usual, device = _mode_and_device(name, modes, match["options"].split(":")[1:])
    adapter = _on_device(usual, device, name) if device else usual
    if file:
        # A subclass of a built-in adapter keeps that one's name for its dialects, and must not pass for it.
        name = re.sub(r"[^\w.-]", "_", Path(file).name) if _built_in(adapter.name) else adapter.name
    label = ":".join(filter(None, [name + (f"=={version}" if version else ""), device, adapter.mode]))
    return Target(label, adapter, version, python, file=file)


def parse_stored(name: str) -> Target:
    """The target that a results or baseline file names, which can make no code run but what is installed."""
    spec = name.partition("@")[0]
    match = _SPEC.fullmatch(spec)
    if not match or match["name"].lower().endswith(".py") or not _installed(match["name"]):
        raise ConformError(
            f"{name!r} is neither a built-in nor an installed adapter, and no file or module is run because "
            "a results file names it. Pass --target with the spec that the run was made with."
        )
    return parse(spec)


def _built_in(name: str) -> dict[str, Adapter]:
    return {adapter.mode: adapter for adapter in ADAPTERS if adapter.name == name}


def _installed(name: str) -> dict[str, Adapter]:
    """By mode, the adapters that conform has under a name, or else that an entry point has."""
    return _built_in(name) or (outside.from_entry_point(name) if name in outside.entry_point_names() else {})


def _array_api(name: str, python: str | None) -> dict[str, Adapter]:
    # People write a library's name as pip does.
    module = name.replace("-", "_")
    if is_module_name(module) and (adapter := adapter_for(module, python_at(python or sys.executable))):
        return {"": adapter}
    known = [*dict.fromkeys(adapter.name for adapter in ADAPTERS), *outside.entry_point_names()]
    raise ConformError(
        f"{unknown('target', name, known)} A target can also be an array API module that is installed "
        f"{f'for {python}' if python else 'beside conform'}, or the path of an adapter, ending in .py."
    )


def python_at(path: str) -> str:
    if not (found := shutil.which(os.path.expanduser(path))):
        raise ConformError(
            f"There is no Python at {path}. After the @, give the interpreter of an "
            "environment that has the framework, such as /opt/env/bin/python."
        )
    # Not resolved: an environment's Python is a link, and what it points at lacks the packages.
    return os.path.abspath(found)


def _mode_and_device(name: str, modes: Mapping[str, Adapter], options: list[str]) -> tuple[Adapter, str]:
    """Any word that is no mode is a device, since only the framework knows which it has."""
    mode = options[-1] if options and options[-1] in modes else ""
    words = options[: -1 if mode else None]
    device = ":".join(words)
    choices = ", ".join(f"{name}:{each or adapter.device}" for each, adapter in modes.items())
    wrong = f"{name} has no device or mode {':'.join(options)!r}."
    if words and words[0] in modes and len(options) > 1:
        raise ConformError(f"{wrong} The device comes first, and then one mode.")
    if words and not mode and (nearest := get_close_matches(words[-1].lower(), modes, n=1, cutoff=0.66)):
        raise ConformError(f"{wrong} Did you mean {':'.join([name, *words[:-1], *nearest])!r}?")
    is_foreign_mode = any(device == adapter.mode for adapter in ADAPTERS)
    if mode not in modes or (device and (is_foreign_mode or not _DEVICE.fullmatch(device))):
        raise ConformError(f"{wrong} Choose from: {choices}. A device is written as in cuda or cuda:1.")
    if device not in ("", modes[mode].device) and "device" not in signature(type(modes[mode])).parameters:
        raise ConformError(f"{wrong} Choose from: {choices}.")
    return modes[mode], "" if device == modes[mode].device else device


@cache
def _on_device(adapter: Adapter, device: str, origin: str) -> Adapter:
    """Cached, so that a spec that is read twice gives equal targets."""
    kind: Callable[..., Adapter] = type(adapter)
    placed = kind(device) if adapter in ADAPTERS else outside.built(kind, origin, device)
    if placed.device != device:
        raise ConformError(
            f"{origin} was given the device {device!r}, but its `device` is {placed.device!r}."
        )
    return placed


@cache
def _importing(adapter: Adapter, modules: tuple[str, ...]) -> Adapter:
    adapter = copy(adapter)
    adapter.imports = (*(f"import {module}" for module in modules), *adapter.imports)
    adapter.import_advice = (
        f"It needs NumPy, {adapter.module} and {', '.join(modules)}. A module given with --import has to be "
        f"installed for that Python, or be on PYTHONPATH. {adapter.import_advice}"
    ).strip()
    return adapter


def is_module_name(name: str) -> bool:
    return all(part.isidentifier() and not keyword.iskeyword(part) for part in name.split("."))


def parse_all(specs: Sequence[str | Target], imports: Sequence[str] = ()) -> list[Target]:
    """The named targets, each once; with none named, every framework installed beside conform.

    The workers and repros of each import the modules in `imports` before the framework.
    """
    for module in imports:
        if not is_module_name(module):
            raise ConformError(
                f"Cannot import {module!r}: write the name of a module, as in torch_npu or vendor.backend. "
                "If it is not installed, put its folder on PYTHONPATH."
            )
    if not specs:
        eager = [adapter for adapter in ADAPTERS if not adapter.mode and adapter.device == "cpu"]
        specs = [adapter.name for adapter in eager if installed_version(adapter)]
    targets = list(dict.fromkeys(parse(spec) if isinstance(spec, str) else spec for spec in specs))
    names = [target.name for target in targets]
    # Two builds of one framework differ only by their interpreters.
    targets = [
        t._replace(name=sanitize_text(f"{t.name}@{t.python}")) if t.python and names.count(t.name) > 1 else t
        for t in targets
    ]
    if len({target.name for target in targets}) < len(targets):
        raise ConformError(f"Two of the targets {', '.join(names)} have one name. Give each its own.")
    if modules := tuple(dict.fromkeys(imports)):
        return [t._replace(adapter=_importing(t.adapter, modules), imports=modules) for t in targets]
    return targets


def installed_version(adapter: Adapter) -> str | None:
    """The framework's version beside conform, found without importing it."""
    if not (module := find_spec(adapter.module.partition(".")[0])):
        return None
    found = (each.version for name in adapter.distributions for each in metadata.distributions(name=name))
    # A mere folder of that name, such as a checkout in the working directory, has no origin.
    return next(found, "unknown" if module.origin else None)


def same_release(asked: str, found: str) -> bool:
    """Whether a version meets a pin. As in pip, `2.6` means `2.6.0` and a build tag need not be given."""
    return SpecifierSet(f"=={asked}").contains(found, prereleases=True)
