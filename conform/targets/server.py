"""Start and stop the process that holds a target's framework warm and forks its workers."""

import marshal
import os
import signal
import site
import socket
import subprocess
import sys
from contextlib import suppress
from multiprocessing.connection import Pipe
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from conform.adapters import Adapter
from conform.errors import ConformError
from conform.redaction import sanitize_text
from conform.targets.spec import Target, same_release
from conform.targets.worker import MARSHAL_VERSION

IMPORT_SECONDS = 300
ENVIRONMENT = {
    # Fresh and freed memory get a fixed pattern, so that reading it is wrong the same way every time.
    "MALLOC_PERTURB_": "165",
    # What a stray write hits depends on the order in which sets and dicts were filled.
    "PYTHONHASHSEED": "0",
    # Threads are on only for the cases that ask for them, and do not spin while other workers wait.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_WAIT_POLICY": "PASSIVE",
}


class Endpoint(NamedTuple):
    """A target that is ready for workers to be asked of it."""

    name: str
    adapter: Adapter
    version: str
    requests: socket.socket
    """A datagram on it, with three descriptors, asks the server for a worker."""
    directory: str
    """A temporary directory that is removed with the server."""
    code_paths: tuple[str, ...] = ()
    """Where the framework and the modules of `--import` were loaded from."""


class Server:
    def __init__(self, target: Target, python: str, preload: bool) -> None:
        self.target, self.python = target, python
        self.directory = TemporaryDirectory(prefix="conform-")
        self.log = Path(self.directory.name, "log")
        self.control, server_control = Pipe()
        # An unnamed socket has no limit on the length of its path, and no other process can connect to it.
        self.requests, server_requests = socket.socketpair(type=socket.SOCK_DGRAM)
        with server_requests, server_control, self.log.open("wb") as log:
            descriptors = (server_requests.fileno(), server_control.fileno())
            # Run as text from an empty folder, so that nothing beside conform is importable.
            source = Path(__file__).with_name("worker.py").read_text(encoding="utf-8")
            try:
                self.process = subprocess.Popen(
                    [python, "-c", f"exec({source!r})", *map(str, descriptors)],
                    stdin=subprocess.PIPE,
                    stdout=log,
                    stderr=log,
                    pass_fds=descriptors,
                    cwd=self.directory.name,
                    env=_build_environment(target.adapter, python, self.directory.name),
                    start_new_session=True,
                )
            except OSError as error:
                raise ConformError(f"Cannot run {python} for {target.name}: {error.strerror}.") from None
        with suppress(ConnectionError):
            self.control.send_bytes(_encode_setup(target, preload))

    def ready(self) -> Endpoint:
        """Wait for the import to finish."""
        target = self.target
        imported, detail, code_paths = False, f"it did not finish within {IMPORT_SECONDS} s", []
        try:
            if self.control.poll(IMPORT_SECONDS):
                imported, detail, code_paths = marshal.loads(self.control.recv_bytes())
        except EOFError, ConnectionError:
            detail = (
                self.log.read_text(errors="replace").strip().rpartition("\n")[2][-600:]
                or "it ended without a word"
            )
        if not imported:
            advice = target.adapter.import_advice or (
                f"It needs Python 3.10 or later with NumPy and {target.adapter.distributions[0]}. Install "
                "them there, or name a version with no @PYTHON to have an environment built."
            )
            raise ConformError(f"{self.python} cannot import {target.adapter.module}: {detail}\n{advice}")
        if target.version and not same_release(target.version, detail):
            raise ConformError(
                f"{self.python} has {target.adapter.name} {detail}, not {target.version}. "
                "Drop the version or the @PYTHON."
            )
        version = sanitize_text(detail)
        return Endpoint(
            target.name, target.adapter, version, self.requests, self.directory.name, tuple(code_paths)
        )

    def close(self) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.communicate()
        self.control.close()
        self.requests.close()
        self.directory.cleanup()


def _encode_setup(target: Target, preload: bool) -> bytes:
    adapter = target.adapter
    module_names, lines = [adapter.module, *target.imports], [*adapter.imports, *adapter.warm_up]
    return marshal.dumps((module_names, lines, adapter.preloads if preload else ()), MARSHAL_VERSION)


def _build_environment(adapter: Adapter, python: str, directory: str) -> dict[str, str]:
    defaults = {name: value.replace("{directory}", directory) for name, value in adapter.environment.items()}
    variables = {**ENVIRONMENT, **defaults, **os.environ}
    # It would remove the assertions with which frameworks validate their arguments.
    variables.pop("PYTHONOPTIMIZE", None)
    # PYTHONPATH is how people point at a build of their own, but it must not carry our packages over.
    ours = [] if python == sys.executable else [*site.getsitepackages(), site.getusersitepackages()]
    paths = [os.path.abspath(path) for path in variables.pop("PYTHONPATH", "").split(os.pathsep) if path]
    if paths := [path for path in paths if path not in ours]:
        variables["PYTHONPATH"] = os.pathsep.join(paths)
    return variables
