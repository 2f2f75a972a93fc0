"""The program that runs under a target's own Python: 3.10 or later, with NumPy and the framework alone.

It imports the framework once, then forks a child for each connection. A child runs batches of programs and
appends a record to its journal after each phase, so that a death is pinned on one phase of one case.
"""

import contextlib
import ctypes
import functools
import gc
import importlib
import linecache
import marshal
import os
import re
import resource
import select
import signal
import socket
import sys
import sysconfig
import traceback
import warnings
from multiprocessing.connection import Connection
from typing import Any, BinaryIO

import numpy as np
import numpy.testing  # Repros use it, and no child should pay for the import.

Namespace = dict[str, Any]
MARSHAL_VERSION = 4
FATAL_SIGNALS = (signal.SIGSEGV, signal.SIGABRT, signal.SIGFPE, signal.SIGBUS, signal.SIGILL)
FORK, EXEC = b"f", b"e"
WORKER_FAILED = 70
SPARE_MEMORY = 3 * 2**30
JOURNAL_FAILED = 74
MOST_LEAKED = 700 * 2**20
MOST_RESERVED = SPARE_MEMORY // 2
"""Leaked threads reserve stacks that they never fill, and those count towards the limit on memory."""
_handlers: list[Any] = []


@functools.lru_cache(maxsize=20_000)
def compiled(source: str, mode: str) -> Any:
    name = "<case>"
    if "def " in source:
        # Compilers read a function's source.
        name = f"case_{abs(hash(source))}.py"
        linecache.cache[name] = len(source), None, f"{source}\n".splitlines(keepends=True), name
    return compile(source, name, mode)


class Reader:
    """Applies the adapter's snippets to tensors. They may use the variables of the case."""

    def __init__(self, scope: Namespace) -> None:
        self.dtype_of, self.numpy, self.bfloat16_numpy, self.strides_of = eval(scope["snippets"], scope)

    def array(self, tensor: Any, dtype: str) -> Any:
        return self.bfloat16_numpy(tensor) if dtype.startswith("bfloat16") else self.numpy(tensor)

    def reading(self, tensor: Any) -> Any:
        if tensor is None:
            return None
        array = self.array(tensor, dtype := self.dtype_of(tensor))
        return dtype, array.shape, array.tobytes()

    def verify(self, tensor: Any, dtype: str, shape: Any, elements: bytes | None, strides: Any) -> None:
        """Raise unless the framework built the tensor that was asked for."""
        # A placeholder may leave all its sizes open.
        if self.dtype_of(tensor) != dtype or tuple(tensor.shape) not in (shape, (-1,) * len(shape)):
            raise ValueError("a tensor does not have the dtype and shape asked for")
        if strides and any(n > 1 and a != b for n, a, b in zip(shape, strides, self.strides_of(tensor))):
            raise ValueError("a tensor does not have the layout asked for")
        if elements and (held := self.array(tensor, dtype).tobytes()) != elements:
            carrier = "float32" if dtype == "bfloat16" else dtype
            held, asked = np.frombuffer(held, carrier), np.frombuffer(elements, carrier)
            # Only a NaN may change its bits on the way.
            if (
                held[asked == asked].tobytes() != asked[asked == asked].tobytes()
                or (held == held)[asked != asked].any()
            ):
                raise ValueError("a tensor does not hold the elements asked for")


def write_record(journal: int, record: bytes) -> None:
    """Append `record` to the journal. An empty one only signals progress."""
    remaining = len(record).to_bytes(4, "little") + record
    try:
        while remaining:
            remaining = remaining[os.write(journal, remaining) :]
    except OSError:
        os._exit(JOURNAL_FAILED)


def run(shared: Namespace, program: Any, journal: int, poisoned: str) -> bool:
    """Gives whether the process is fit for another case."""
    tensors, specifications, contexts, phases = program
    scope = dict(shared)
    for name, carrier, shape, elements in tensors:
        scope[f"{name}_data"] = np.ndarray(shape, carrier, elements).copy()
    if not contexts:
        return run_phases(scope, specifications, phases, journal, poisoned)
    with contextlib.ExitStack() as stack:
        for context in contexts:
            stack.enter_context(eval(compiled(context, "eval"), scope))
        if not (fit := run_phases(scope, specifications, phases, journal, poisoned)):
            # Leaving a context could fail too.
            stack.pop_all()
    return fit


def run_phases(scope: Namespace, specifications: Any, phases: Any, journal: int, poisoned: str) -> bool:
    reader, fit = Reader(scope), True
    for number, (lines, parts) in enumerate(phases, 1):
        seen, error = {}, None
        try:
            for line in lines:
                exec(compiled(line, "exec"), scope)
            for name, dtype, shape, elements, strides in specifications if number == 1 else ():
                reader.verify(scope[name], dtype, shape, elements, strides)
            for part, source in parts:
                seen[part] = list(map(reader.reading, eval(compiled(source, "eval"), scope)))
        except (Exception, SystemExit) as raised:
            error = f"{type(raised).__name__}: {raised}"
            fit = not re.search(poisoned, error)
        last = error is not None or number == len(phases)
        if last and fit:
            # Freeing the tensors is where a corrupted heap tends to show: let it show in this case.
            scope.clear()
        write_record(journal, marshal.dumps((seen, error, last), MARSHAL_VERSION))
        if last:
            break
    return fit


def trace_natively() -> None:
    """Have a fatal signal print the native stack first. The handler is unsafe, so only repros get it."""
    libc, frames = ctypes.CDLL(None), (ctypes.c_void_p * 40)()
    libc.backtrace(frames, 1)

    def report(number: int) -> None:
        libc.signal(number, None)
        os.write(2, b"\nnative trace:\n")
        libc.backtrace_symbols_fd(frames, libc.backtrace(frames, len(frames)), 2)
        os.kill(os.getpid(), number)

    _handlers.append(ctypes.CFUNCTYPE(None, ctypes.c_int)(report))
    for number in FATAL_SIGNALS:
        libc.signal(number, _handlers[-1])


def memory() -> tuple[int, int]:
    """How many bytes the process has filled, and how many it has reserved."""
    if sys.platform != "linux":
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, 0
    with open("/proc/self/statm") as sizes:
        pages = sizes.read().split()
    return int(pages[1]) * resource.getpagesize(), int(pages[5]) * resource.getpagesize()


def limit_memory() -> None:
    """An unchecked size in an invalid call should fail to allocate, not fill the machine."""
    if sys.platform == "linux":
        most = memory()[1] + SPARE_MEMORY
        hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
        resource.setrlimit(resource.RLIMIT_DATA, (most if hard < 0 else min(most, hard), hard))


class ImportReporter:
    """Restarts the timeout at each new import, since a framework may load much of itself inside a call."""

    def __init__(self, journal: int) -> None:
        self.journal, self.pid = journal, os.getpid()
        self.imported_names: set[str] = set()

    def find_spec(self, name: str, *_: Any) -> None:
        if name not in self.imported_names and os.getpid() == self.pid:
            write_record(self.journal, b"")
        self.imported_names.add(name)


def start_child(shared: Namespace, request: bytes, descriptors: list[int], alive: int) -> None:
    """Serve one connection, from a new interpreter if `request` is `EXEC`."""
    peer, journal, log = descriptors
    os.dup2(log, 1)
    os.dup2(log, 2)
    if request == EXEC:
        for descriptor in (peer, journal, alive):
            os.set_inheritable(descriptor, True)
        os.execv(sys.executable, [*sys.orig_argv[:3], str(peer), str(journal), "exec"])
    serve(shared, Connection(peer), journal)


def received(stream: BinaryIO) -> Any:
    """The next message. `Connection` would allocate, and so overwrite, all of it anew for each piece."""
    return marshal.loads(stream.read(int.from_bytes(stream.read(4), "big")))


def serve(shared: Namespace, connection: Connection, journal: int) -> None:
    with (
        contextlib.suppress(EOFError, ConnectionError),
        open(connection.fileno(), "rb", closefd=False) as sent,
    ):
        connection.send_bytes(b"%d" % os.getpid())
        start_up, snippets, poisoned, on_cpu, leaks = received(sent)
        shared["snippets"] = compiled("".join(f"lambda t: ({source}), " for source in snippets), "eval")
        # The repro of a hang sets a wall-clock alarm. Here the controller decides what is a hang.
        signal.signal(signal.SIGALRM, signal.SIG_IGN)
        try:
            for line in start_up:
                exec(compiled(line, "exec"), shared)
        except (Exception, SystemExit) as error:
            connection.send_bytes(f"{type(error).__name__}: {error}".encode(errors="replace"))
            return
        if start_up:
            connection.send_bytes(b"done")
        # A device's driver maps huge ranges that it never fills.
        if on_cpu:
            limit_memory()
        sys.meta_path.insert(0, ImportReporter(journal))
        filled, reserved = memory() if leaks else (0, 0)
        while True:
            for program in received(sent):
                if not run(shared, marshal.loads(program), journal, poisoned):
                    connection.send_bytes(b"poisoned")
                    return
                if leaks and (
                    (now := memory())[0] > filled + MOST_LEAKED
                    or (on_cpu and now[1] > reserved + MOST_RESERVED)
                ):
                    connection.send_bytes(b"full")
                    return
            connection.send_bytes(b"done")


def fork_children(shared: Namespace, requests: socket.socket) -> None:
    """Fork a child for each request, and send its exit status to its connection when it ends."""
    children: dict[int, tuple[int, int]] = {}
    while True:
        ready = select.select([requests.fileno(), *children], [], [])[0]
        if requests.fileno() in ready:
            request, descriptors, _, _ = socket.recv_fds(requests, 1, 3)
            for descriptor in descriptors:
                os.set_inheritable(descriptor, False)
            # The child holds the write end, so the read end turns readable when it is gone.
            ended, alive = os.pipe()
            if (pid := os.fork()) == 0:
                try:
                    requests.close()
                    for _, other_peer in children.values():
                        os.close(other_peer)
                    start_child(shared, request, descriptors, alive)
                except BaseException:
                    traceback.print_exc()
                    os._exit(WORKER_FAILED)
                os._exit(0)
            for descriptor in (alive, *descriptors[1:]):
                os.close(descriptor)
            children[ended] = pid, descriptors[0]
        for ended in set(ready) & set(children):
            pid, peer = children.pop(ended)
            os.close(ended)
            status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
            with contextlib.suppress(OSError), Connection(peer) as connection:
                connection.send_bytes(b"%d" % status)


def exit_with_controller(descriptors: list[int]) -> None:
    """Fork a process that kills this process group when the controller closes our standard input.

    It is not a thread, since an import may hold the interpreter lock indefinitely.
    """
    if os.fork() == 0:
        for descriptor in descriptors:
            os.close(descriptor)
        os.read(0, 1)
        os.killpg(0, signal.SIGKILL)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)


def get_code_paths(module_names: list[str]) -> list[str]:
    """Return the directories or files of those top-level modules that are outside the standard library."""
    paths: list[str] = []
    for name in module_names:
        # A module's own __getattr__ may answer for any name.
        attributes = getattr(sys.modules.get(name.partition(".")[0]), "__dict__", {})
        paths += attributes.get("__path__") or filter(None, [attributes.get("__file__")])
    return [path for path in paths if os.path.dirname(path) != sysconfig.get_path("stdlib")]


def main() -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    warnings.simplefilter("ignore")
    np.seterr(all="ignore")
    shared: Namespace = {"__name__": "__main__", "np": np, "trace_natively": trace_natively}
    descriptors = [int(argument) for argument in sys.argv[1:3]]
    if sys.argv[3:]:
        serve(shared, Connection(descriptors[0]), descriptors[1])
        os._exit(0)
    exit_with_controller(descriptors)
    for descriptor in descriptors:
        os.set_inheritable(descriptor, False)
    with Connection(descriptors[1]) as control:
        try:
            module_names, lines, preloads = marshal.loads(control.recv_bytes())
            for line in lines:
                exec(compiled(line, "exec"), shared)
            for name in preloads:
                with contextlib.suppress(Exception):
                    importlib.import_module(name)
            version = str(sys.modules[module_names[0]].__version__)
            hello = True, version, get_code_paths([*module_names, "sitecustomize", "usercustomize"])
        except Exception as error:
            hello = False, f"{type(error).__name__}: {error}", []
        control.send_bytes(marshal.dumps(hello, MARSHAL_VERSION))
    warnings.simplefilter("ignore")
    gc.freeze()
    fork_children(shared, socket.socket(fileno=descriptors[0]))


if __name__ == "__main__":
    main()
