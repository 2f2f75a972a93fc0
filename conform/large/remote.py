"""Send the examiner and a case to a target's worker, and learn how the case ended."""

import json
import pickle
import re
import signal
from functools import cache
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from conform.adapters.devices import DEVICE_FAULT
from conform.case import Shape
from conform.checker import Checker
from conform.errors import ConformError
from conform.kernels.steps import Step
from conform.large.examiner import Job, Report, Stage, Wanted, is_out_of_memory
from conform.large.lines import on_device, opening, script_of
from conform.large.symbolic import Symbolic
from conform.outcome import Halt
from conform.redaction import sanitize_text
from conform.targets.client import program_of_source, proved

SECONDS = 300.0
SHIPPED = ("kernels.steps", "kernels.chunked", "kernels.device", "large.memory", "large.examiner")
_INSTALL = """
import sys, types
for name, source in {modules!r}:
    if name not in sys.modules:
        sys.modules[name] = module = types.ModuleType(name)
        exec(compile(source, name, "exec"), vars(module))
"""


def _text(path: str) -> str:
    return files("conform").joinpath(path).read_text(encoding="utf-8")


def kernel_source() -> str:
    return _text("kernels/device.cu")


@cache
def _installer() -> bytes:
    """conform is not installed under the target's Python, so the modules travel as text."""
    modules = [(name, "") for name in ("conform", "conform.kernels", "conform.large")]
    modules += [(f"conform.{name}", _text(f"{name.replace('.', '/')}.py")) for name in SHIPPED]
    return program_of_source(_INSTALL.format(modules=modules), False)


def patience(checker: Checker, case: Symbolic) -> float:
    """The seconds that a case may take. A device has kernels to compile, whatever the size."""
    return SECONDS / 10 if case.is_sparse and not on_device(checker.adapter) else SECONDS


def _run(checker: Checker, case: Symbolic, source: str, traced: bool = False) -> Halt | None:
    # A worker multiplies the limit by the adapter's patience, which is meant for small cases.
    limit = patience(checker, case) / checker.adapter.patience
    outcomes = checker.worker.run([_installer(), program_of_source(source, traced)], limit)
    return next((outcome.halt for outcome in outcomes if outcome.halt), None)


def starved(checker: Checker, halt: Halt) -> bool:
    """Whether memory ran out. Nothing but the kernel's killer sends a worker SIGKILL."""
    words = halt.message + checker.worker.last_words[-2000:] * (halt.how == "died")
    return halt.message.startswith(signal.SIGKILL.name) or is_out_of_memory(words)


def _job(checker: Checker, case: Symbolic, most: int | None) -> Job:
    adapter, layout = checker.adapter, case.layout
    script = script_of(adapter, case, resident=on_device(adapter))

    def wanted(tensors: list[tuple[Shape, Step]], dtype: str) -> list[Wanted]:
        return [Wanted(shape, dtype, step) for shape, step in tensors]

    spaced = [layout.name] * bool(layout.pitch)
    built = [Wanted(case.shapes[name], case.dtype(name), case.inputs[name]) for name in spaced]
    outputs = wanted(case.outputs, case.variant.dtype if case.nodes else "int64")
    stages = [
        Stage("build", opening(script), f"[{', '.join(spaced)}]", built),
        Stage("forward", proved(adapter, script.forward), script.all_outputs, outputs),
    ]
    if case.variant.wrt:
        gradients = wanted(case.gradients, case.variant.dtype)
        stages.append(Stage("backward", script.probe, f"[{', '.join(script.derivatives)}]", gradients))
    contexts = [*[adapter.isolate] * bool(adapter.isolate), *script.contexts]
    kernels = kernel_source() if on_device(adapter) else ""
    number = int(adapter.device.partition(":")[2] or 0)
    return Job(
        stages, contexts, adapter.numpy.format(t="t"), kernels, number, case.need, case.untouched, most
    )


def examined(checker: Checker, case: Symbolic, most: int | None = None) -> Report:
    """Raises Unspellable if the target cannot write the case. `most` limits the bytes that count as free."""
    job = _job(checker, case, most)
    with TemporaryDirectory(prefix="conform-") as folder:
        sent, journal = Path(folder, "job"), Path(folder, "journal")
        sent.write_bytes(pickle.dumps(job, 4))
        journal.write_text(json.dumps(Report("reference")) + "\n")
        halt = _run(
            checker,
            case,
            f"from conform.large.examiner import examine\nexamine(*{[str(sent), str(journal)]}, globals())",
        )
        report = Report(*json.loads(journal.read_text().splitlines()[-1]))
    if halt and halt.how == "raised":
        raise _failure(checker, halt)
    if halt and not report.ending:
        ending = "memory" if starved(checker, halt) else halt.how
        report = report._replace(ending=ending, message=halt.message)
    if report.ending == "raised" and re.search(DEVICE_FAULT, report.message):
        report = report._replace(ending="died")
    # An error is clean, unless it is a device's. Anything else may have left the heap in any state.
    clean = report.ending == "raised" and not re.search(checker.adapter.poisoned, report.message)
    if report.ending != "pass" and not clean:
        checker.worker.retire()
    return report._replace(message=sanitize_text(re.sub(checker.adapter.noise, "", report.message).strip()))


def _failure(checker: Checker, halt: Halt) -> Exception:
    if re.match(r"(ModuleNotFound|Import)Error: (?s:.*)cupy", halt.message, re.IGNORECASE):
        return ConformError(
            f"--size large on {checker.name} needs CuPy under the target's Python, to run the reference on "
            "the device. Install tensor-conform[cuda] there, or the CuPy build for your CUDA version."
        )
    return RuntimeError(f"The large tier's reference failed on {checker.name}: {halt.message}")


def replayed(checker: Checker, case: Symbolic, script: str, traced: bool) -> Halt | None:
    """How a repro ends in a fresh worker, with no limit on its memory."""
    checker.worker.retire()
    halt = _run(checker, case, f"from conform.large import memory\nmemory.allow(None)\n{script}", traced)
    checker.worker.retire()
    return halt
