"""Warm targets that the whole session shares, and the command line."""

import os
import signal
import sys
from contextlib import ExitStack, closing
from functools import cache
from typing import NamedTuple

import numpy as np
import pytest

import conform
from conform import cli
from conform.checker import Checker
from conform.engine import endpoints_of
from conform.targets.spec import parse
from tests.faults import WRONG_ON_NEGATIVE_AXIS, faulty_numpy


def pytest_configure(config):
    config.addinivalue_line("markers", "environments: builds cached environments of several GB on first use")


def pytest_collection_modifyitems(items):
    if not (os.environ.get("CI") or os.environ.get("CONFORM_TEST_ENVIRONMENTS")):
        for item in items:
            if item.get_closest_marker("environments"):
                item.add_marker(pytest.mark.skip(reason="set CONFORM_TEST_ENVIRONMENTS=1 to build them"))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if os.environ.get("CI") and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome, report.longrepr = "failed", f"Nothing may skip in CI: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def endpoint_of():
    """By spec, a target that is imported on first use and then stays warm."""
    with ExitStack() as stack:
        yield cache(lambda spec: stack.enter_context(endpoints_of([parse(spec)], print))[0])


@pytest.fixture
def checker_of(endpoint_of):
    """By spec, a checker with a fresh worker, perhaps with another adapter for the same framework."""

    def checker(spec, adapter=None):
        endpoint = endpoint_of(spec)
        return stack.enter_context(closing(Checker(endpoint._replace(adapter=adapter or endpoint.adapter))))

    with ExitStack() as stack, np.errstate(all="ignore"):
        yield checker


class Ended(NamedTuple):
    status: int
    out: str
    err: str

    def refused(self, *words):
        """Asserts exit 2 with a message that has these words, and no traceback."""
        assert self.status == 2, self
        assert "Traceback" not in self.err, self.err
        assert all(word in self.err for word in words), self.err


@pytest.fixture
def command(monkeypatch, capsys, tmp_path):
    """Runs `conform ARGUMENTS` in this process, in an empty folder."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["conform", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            cli.main()
        return Ended(ended.value.code, *capsys.readouterr())

    monkeypatch.chdir(tmp_path)
    for name in ("FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    handler = signal.getsignal(signal.SIGTERM)
    yield run
    signal.signal(signal.SIGTERM, handler)


@pytest.fixture(scope="session")
def flawed_run(tmp_path_factory):
    """The results and the folder of a run in which NumPy's flip has a fault."""
    folder = tmp_path_factory.mktemp("run")
    return conform.run(faulty_numpy(WRONG_ON_NEGATIVE_AXIS, name="numpy"), "flip", out=folder), folder
