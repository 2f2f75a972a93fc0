"""A script that proves a defect: the lines that the worker ran, with literal data and an assertion."""

import re
import textwrap
from collections.abc import Sequence

from conform.adapters.devices import DEVICE_FAULT
from conform.adapters.function import indented
from conform.adapters.script import THREADS, Script
from conform.checker import Check
from conform.triage.assertions import assertions, read
from conform.triage.evidence import explain
from conform.triage.literals import array_source

HANG_SECONDS = 3


def repro(check: Check, heading: str, prelude: Sequence[Check] = (), repeat_count: int = 1) -> str:
    """`prelude` has the earlier cases without which this one does not fail. With `repeat_count` it loops."""
    script = _with_literals(check)
    imports = ["import numpy as np", *script.adapter.imports]
    lines = [script.adapter.threads.format(count=THREADS)] if script.threaded else []
    if check.verdict.kind == "hang":
        imports, lines = ["import signal", "", *imports], [f"signal.alarm({HANG_SECONDS})", *lines]
    for earlier in map(_with_literals, prelude):
        lines += _tried(_in_contexts(earlier, earlier.build + earlier.forward + earlier.probe), ["pass"])
    on_success = "continue" if repeat_count > 1 else "raise SystemExit(0)"
    body = _in_contexts(script, script.build + _ending(script, check, on_success))
    lines += [f"for _ in range({repeat_count}):", *indented(body)] if repeat_count > 1 else body
    return "\n".join([*_comment(heading), *_comment(explain(check)), *imports, "", *map(_spaced, lines), ""])


def _spaced(statement: str) -> str:
    """A function or a class stands between blank lines."""
    return f"\n{statement}\n" if statement.startswith(("def ", "class ", "@")) else statement


def _comment(text: str) -> list[str]:
    """Whatever a framework wrote stays a comment, and does not read as a declaration of the encoding."""
    text = "".join(char if char.isprintable() else " " for char in text)
    text = " ".join(text.replace("coding:", "coding :").replace("coding=", "coding =").split())
    return [f"# {line}" for line in textwrap.wrap(text, 106, max_lines=2)]


def _with_literals(check: Check) -> Script:
    assert check.script
    return check.script.rewritten(lambda _, array: array_source(array))


def _in_contexts(script: Script, lines: list[str]) -> list[str]:
    return [f"with {', '.join(script.contexts)}:", *indented(lines)] if script.contexts else lines


def _tried(lines: Sequence[str], handler: Sequence[str], clause: str = "except Exception:") -> list[str]:
    return ["try:", *indented(lines), clause, *indented(handler)]


def _allow_rejection(lines: Sequence[str], check: Check, on_success: str) -> list[str]:
    handler = [f"{on_success}  # It is right to refuse this call."]
    if fault := re.search(DEVICE_FAULT, check.verdict.detail):
        return _tried(
            lines, [f"if {fault[0]!r} in str(error):", "    raise", *handler], "except Exception as error:"
        )
    return _tried(lines, handler)


def _ending(script: Script, check: Check, on_success: str) -> list[str]:
    """The call, and whatever shows it to be wrong."""
    verdict, meaning = check.verdict, check.trial.meaning
    if verdict.phase == "build":
        return []
    probed = verdict.phase == "backward" or verdict.part == "outputs_later"
    forward, probe = list(script.forward), script.probe * probed
    if not verdict.part:
        # Reading back is when a lazy framework does its work.
        dtype = check.trial.variant.dtype if meaning.shapes else ""
        if not probed and len(script.outputs) == 1 and not meaning.listed:
            forward.append(f"print({read(script.adapter, script.outputs[0], dtype)})")
        else:
            tensors = (
                f"[{', '.join(script.derivatives)}]" if probed and script.derivatives else script.all_outputs
            )
            line = f"print([{read(script.adapter, 't', dtype)} for t in {tensors} if t is not None])"
            (probe if probed else forward).append(line)
    is_wrongly_rejected = (verdict.kind, verdict.phase) == ("rejects-valid", "forward")
    if (meaning.broken or meaning.plan.latitude) and not is_wrongly_rejected:
        forward = _allow_rejection(forward, check, on_success)
    if meaning.broken and not meaning.unspecified:
        return [*forward, *probe, f'raise SystemExit("accepted, though {meaning.broken}")']
    return forward + probe + (assertions(script.adapter, check, on_success) if verdict.part else [])
