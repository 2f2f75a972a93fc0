"""Print the lists of ops and targets, and the results of adapter self-checks."""

from collections.abc import Sequence

from rich.text import Text

from conform import engine, selfcheck
from conform.adapters import ADAPTERS, Adapter
from conform.errors import ConformError
from conform.reference import OPS
from conform.report.terminal import console, show_table
from conform.report.wording import printable
from conform.strategies import arguments_of
from conform.targets.environments import (
    get_cache_directory,
    get_environment_directory,
    is_environment_intact,
    list_environment_directories,
)
from conform.targets.outside import entry_point_names, from_entry_point
from conform.targets.spec import Target, installed_version, parse_all

STYLES = {"ok": "green", "failed": "red", "note": "yellow"}


def format_spec(name: str, mode: str) -> str:
    return f"{name}:{mode}" if mode else name


def describe_availability(adapter: Adapter) -> str:
    if version := installed_version(adapter):
        return f"{version} is installed"
    if not adapter.distributions:
        return "is not installed"
    directory = get_environment_directory(Target(adapter.name, adapter))
    if is_environment_intact(directory):
        return "has a cached environment"
    if directory.exists():
        return "has a damaged environment, which is rebuilt on next use"
    return f"gets an environment on first use ({adapter.recipe(None).size})"


def build_target_row(name: str, mode: str, adapter: Adapter) -> list[str]:
    return [format_spec(name, mode), str(sum(map(adapter.has, OPS))), describe_availability(adapter)]


def targets() -> None:
    rows = [build_target_row(adapter.name, adapter.mode, adapter) for adapter in ADAPTERS]
    for name in entry_point_names():
        try:
            rows += [
                build_target_row(name, mode, adapter) for mode, adapter in from_entry_point(name).items()
            ]
        except ConformError as error:
            rows.append([name, "", printable(" ".join(str(error).split()))])
    show_table(["target", "ops", "state"], rows)
    stdout = console()
    stdout.print("\nPin a version with NAME==VERSION, or use an environment of your own with NAME@PYTHON.")
    stdout.print("Name a device as in torch:cuda or torch:cuda:compile.")
    stdout.print("An array API module, or the path of an adapter of your own, is a target too.")
    directory_names = ", ".join(directory.name for directory in list_environment_directories())
    stdout.print(f"Environments in {get_cache_directory()}: {directory_names or 'none'}", soft_wrap=True)


def check(specs: Sequence[str], imports: Sequence[str] = ()) -> bool:
    """Run the self-check of each target's adapter, print the results, and return whether all passed."""
    stdout, all_passed = console(), True

    def print_progress(message: str) -> None:
        console(stderr=True).print(printable(message), soft_wrap=True)

    with engine.endpoints_of(parse_all(specs, imports), print_progress, verify=False) as endpoints:
        for endpoint in endpoints:
            stdout.print(Text(printable(f"{endpoint.name} ({endpoint.version})"), "bold"))
            for topic, status, text in selfcheck.examine(endpoint):
                all_passed &= status != "failed"
                parts = (f"  {status:8}", STYLES[status]), f"{topic:13}", printable(text)
                stdout.print(Text.assemble(*parts), soft_wrap=True)
    stdout.print("\nNothing failed." if all_passed else "\nFix the failed checks before you trust a finding.")
    return all_passed


def ops() -> None:
    rows = [
        [
            op,
            ", ".join(arguments_of(op)),
            " ".join(format_spec(adapter.name, adapter.mode) for adapter in ADAPTERS if adapter.has(op)),
        ]
        for op in sorted(OPS)
    ]
    show_table(["op", "arguments", "targets"], rows)
