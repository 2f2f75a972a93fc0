"""Send programs to a target's worker, and account for every one, whatever happens to the worker."""

import marshal
import os
import re
import signal
import socket
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe
from tempfile import TemporaryFile, gettempdir
from typing import Any, NamedTuple

from conform.adapters import Adapter
from conform.adapters.devices import DEVICE_FAULT
from conform.adapters.script import NOT_COMPILED, THREADS, Script
from conform.errors import ConformError
from conform.outcome import Halt, Outcome, Phase
from conform.redaction import sanitize_text
from conform.targets.server import Endpoint
from conform.targets.watchdog import wait_for_reply
from conform.targets.worker import EXEC, FORK, JOURNAL_FAILED, MARSHAL_VERSION, WORKER_FAILED

PHASES: tuple[Phase, ...] = ("build", "forward", "backward")
START_TIMEOUT_SECONDS = 300
_DEVICE_ASSERTION = re.compile(r"Assertion .* failed")
_FATAL_LINE = re.compile(r"^F\d+ [\d:. ]+ (\S+\] .*)$|^\s*what\(\):\s*(.*)$", re.MULTILINE)
"""The last words of a failed glog check or an uncaught C++ exception."""


class Program(NamedTuple):
    """What a worker runs. Each phase is statements, then by part the source of a list of tensors to read."""

    tensors: list[tuple[Any, ...]]
    specifications: list[tuple[Any, ...]]
    contexts: list[str]
    phases: list[tuple[list[str], list[tuple[str, str]]]]

    def packed(self) -> bytes:
        return marshal.dumps(tuple(self), MARSHAL_VERSION)


def program_of(script: Script) -> bytes:
    return unpacked_program_of(script).packed()


def proved(adapter: Adapter, forward: list[str]) -> list[str]:
    """The statements of a call, between those that show whether it was compiled."""
    if not adapter.proof:
        return forward
    return [*adapter.reset, *forward, f"if not ({adapter.proof}): raise RuntimeError({NOT_COMPILED!r})"]


def unpacked_program_of(script: Script) -> Program:
    adapter, variant = script.adapter, script.variant
    tensors: list[tuple[Any, ...]] = []
    specifications: list[tuple[Any, ...]] = []
    # Small whole numbers survive any conversion, so a plain tensor of them need not be read back.
    doubtful = variant.dtype if variant.payloads and adapter.strides_of else None
    for name, (dtype, array) in script.data.items():
        tensors.append((name, array.dtype.str, array.shape, elements := array.tobytes()))
        specifications.append((name, dtype, array.shape, elements if dtype == doubtful else None, None))
    for name, (_, view, _) in script.views.items():
        asked = script.data[f"{name}_base"][0], view.shape, view.tobytes()
        specifications.append((name, *asked, [stride // view.itemsize for stride in view.strides]))
    threads = [adapter.threads.format(count=THREADS if script.threaded else 1)] if adapter.threads else []
    results = [("outputs", script.all_outputs), ("inputs", f"[{', '.join(script.inputs)}]")]
    phases = [(threads + script.build, []), (proved(adapter, script.forward), results)]
    if variant.probe == "view":
        phases.append((script.probe, [("outputs_later", script.all_outputs)]))
    elif script.derivatives:
        phases.append((script.probe, [("derivatives", f"[{', '.join(script.derivatives)}]")]))
    contexts = [adapter.isolate, *script.contexts] if adapter.isolate else script.contexts
    return Program(tensors, specifications, contexts, phases)


def program_of_source(source: str, traced: bool) -> bytes:
    """A whole script as a program, which if `traced` leaves a native trace in the log when it crashes."""
    return Program([], [], [], [(["trace_natively()"] * traced, []), ([source], [])]).packed()


def _ending(status: int) -> str:
    return signal.Signals(-status).name if status < 0 else f"exit status {status}"


class Worker:
    """A forked child of a target's server. Another takes its place when it dies or is retired."""

    def __init__(self, endpoint: Endpoint) -> None:
        self.endpoint = endpoint
        self.connection: Connection | None = None
        self.age = 0
        """How many programs the present child has run."""
        self.last_words = ""
        """The end of what the last child to die had printed."""
        self.pid = 0
        self.timed_out = False
        self.poisoned = False
        """Whether the last batch was cut short by an error that left the child unfit for more."""

    def _connect(self) -> None:
        # Files rather than pipes: nothing has to drain them, and they outlive a crash.
        self.journal, self.log = TemporaryFile(buffering=0), TemporaryFile(buffering=0)  # noqa: SIM115
        adapter = self.endpoint.adapter
        self.connection, peer = Pipe()
        with peer:
            descriptors = [peer.fileno(), self.journal.fileno(), self.log.fileno()]
            try:
                socket.send_fds(self.endpoint.requests, [FORK if adapter.forks else EXEC], descriptors)
            except OSError as error:
                raise self._make_server_error() from error
        start_up = [*(() if adapter.forks else (*adapter.imports, *adapter.warm_up)), *adapter.start_up]
        readers = ("dtype_of", "numpy", "bfloat16_numpy", "strides_of")
        snippets = [getattr(adapter, name).format(t="t") or "None" for name in readers]
        self._send((start_up, snippets, adapter.poisoned, adapter.device == "cpu", adapter.share < 1))
        self.pid = int(self._receive())
        if start_up and (reply := self._wait_for_reply(START_TIMEOUT_SECONDS).decode()) != "done":
            if reply.lstrip("-").isdigit():
                reply = f"{_ending(int(reply))} {self._log().strip().rpartition(chr(10))[2]}"
            self.retire()
            raise ConformError(
                f"Cannot start {self.endpoint.name}: {re.sub(adapter.noise, '', reply).strip()}"
            )

    def _send(self, message: Any) -> None:
        assert self.connection
        with suppress(ConnectionError):
            self.connection.send_bytes(marshal.dumps(message, MARSHAL_VERSION))

    def _make_server_error(self) -> ConformError:
        return ConformError(f"The process that forks workers for {self.endpoint.name} is gone.")

    def _receive(self) -> bytes:
        assert self.connection
        try:
            return self.connection.recv_bytes()
        except (EOFError, ConnectionError) as error:
            raise self._make_server_error() from error

    def _wait_for_reply(self, timeout: float) -> bytes:
        """Return the child's reply, or its exit status from the server. Kill it if it exceeds `timeout`."""
        assert self.connection
        self.timed_out = not wait_for_reply(self.connection, self.pid, timeout, self.journal.tell)
        if self.timed_out:
            with suppress(ProcessLookupError):
                os.kill(self.pid, signal.SIGKILL)
        return self._receive()

    def _log(self) -> str:
        size = os.fstat(self.log.fileno()).st_size
        return sanitize_text(
            os.pread(self.log.fileno(), 16384, max(size - 16384, 0)).decode(errors="replace")
        )

    def retire(self) -> None:
        if self.connection:
            for resource in (self.connection, self.journal, self.log):
                resource.close()
        self.connection, self.age = None, 0

    def run(self, programs: Sequence[bytes], limit: float) -> list[Outcome]:
        """Run programs in order, each for at most `limit` seconds, until one ends the child.

        The limit is for an eager mode on a CPU, and grows with the adapter's patience. Gives the outcome
        of each program that was started: at least one.
        """
        if not self.connection:
            self._connect()
        self._send(list(programs))
        reply = self._wait_for_reply(limit * self.endpoint.adapter.patience)
        outcomes, unfinished, phase = self._journal()
        self.age += len(outcomes)
        self.poisoned = reply == b"poisoned"
        if self.poisoned:
            seen, halt = outcomes[-1]
            # Some frameworks print a failed assertion and then trap, which the driver reports as a fault.
            is_fault = (
                halt and re.search(DEVICE_FAULT, halt.message) and not _DEVICE_ASSERTION.search(self._log())
            )
            # No op runs while tensors are built, so an assertion there is an earlier case's, reported late.
            is_late = self.age > 1 and halt and halt.phase == "build"
            self.retire()
            if halt and is_fault:
                outcomes[-1], self.last_words = Outcome(seen, halt._replace(how="died")), ""
            elif is_late:
                return outcomes[:-1] or self.run(programs, limit)
        elif reply == b"full":
            self.retire()
        elif reply == b"done" and len(outcomes) != len(programs):
            outcomes.append(Outcome({}, Halt("build", "died", "a garbled answer")))
            self.retire()
        elif reply != b"done":
            self.last_words = self._log()
            if len(outcomes) == len(programs):
                unfinished, phase = outcomes.pop().seen, 1
            outcomes.append(Outcome(unfinished, self._halt(int(reply), PHASES[phase])))
            self.retire()
        elif self.timed_out:
            self.retire()
        return outcomes

    def _journal(self) -> tuple[list[Outcome], dict[str, Any], int]:
        """The outcomes written since the last look, then what the unfinished case saw and its phase."""
        # The child shares the file's position, so the next batch overwrites this one.
        entries = memoryview(os.pread(self.journal.fileno(), self.journal.tell(), 0))
        self.journal.seek(0)
        outcomes: list[Outcome] = []
        seen: dict[str, Any] = {}
        phase = start = 0
        while (end := start + 4 + int.from_bytes(entries[start : start + 4], "little")) <= len(entries):
            if end == start + 4:
                start = end
                continue
            try:
                parts, error, last = marshal.loads(entries[start + 4 : end])
                seen |= parts
            except ValueError, EOFError, TypeError:
                break
            if last:
                message = error and sanitize_text(re.sub(self.endpoint.adapter.noise, "", error))
                outcomes.append(Outcome(seen, error and Halt(PHASES[phase], "raised", message)))
            seen, phase, start = ({}, 0, end) if last else (seen, phase + 1, end)
        return outcomes, seen, phase

    def _halt(self, status: int, phase: Phase) -> Halt:
        if self.timed_out:
            return Halt(phase, "hung", "no answer")
        if status in (JOURNAL_FAILED, -signal.SIGXFSZ):
            raise ConformError(
                f"A worker for {self.endpoint.name} cannot write its results to {gettempdir()}. Free some "
                "disk space there, set TMPDIR to another directory, or raise the file size limit (ulimit -f)."
            )
        # After other cases, the worker's own code may fail on memory that they overwrote.
        if status == WORKER_FAILED and not self.age and phase == "build":
            raise RuntimeError(f"A worker for {self.endpoint.name} failed:\n{self.last_words}")
        how, fatal = _ending(status), _FATAL_LINE.search(self.last_words)
        return Halt(phase, "died", f"{how}: {fatal[1] or fatal[2]}" if fatal else how)
