"""Conformance tests for tensor indexing ops."""

# Lazy, so that `conform --help` does not import NumPy, and `load` does not import the engine.
lazy from conform.api.comparing import compare
lazy from conform.api.questions import replay, try_call
lazy from conform.api.running import Interrupted, run
lazy from conform.api.saved import merge_runs, write_baseline
lazy from conform.errors import ConformError
lazy from conform.settings import load_settings
lazy from conform.storage import load

__all__ = [
    "ConformError",
    "Interrupted",
    "compare",
    "load",
    "load_settings",
    "merge_runs",
    "replay",
    "run",
    "try_call",
    "write_baseline",
]
