"""Every test and benchmark that needs a GPU. Each step's output goes to the screen and to a log.

python benchmarks/gpu.py [STEP]... [--out DIR]
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from shlex import quote
from typing import Annotated

import typer

ROOT = Path(__file__).parent.parent
PYTHON = quote(sys.executable)
PYTEST = f"{PYTHON} -m pytest -q"
SANITIZE = "compute-sanitizer --error-exitcode 3 --tool"
# Most of what initcheck would track is the untouched span of the cases with huge offsets.
SANITIZED = f"{PYTEST} tests/kernels/on_gpu.py::TestFewCases -k 'not offsets_pass'"
# Findings give exit status 1, and are what these runs are for.
RUN = PYTHON + ' -m conform run --target {} --size {} --out "$OUT/{}" || [ $? = 1 ]'

STEPS = {
    "tests": f"{PYTEST} tests/kernels/on_gpu.py tests/large/on_gpu.py",
    **{
        tool: f"{SANITIZE} {tool} {SANITIZED}" for tool in ("memcheck", "racecheck", "initcheck", "synccheck")
    },
    "kernels": f"{PYTHON} benchmarks/gpu_kernels.py",
    "check": f"{PYTHON} benchmarks/gpu_check.py",
    **{
        f"{name}-{size}": RUN.format(target, size, f"{name}-{size}")
        for size in ("large", "small")
        for name, target in (("torch", "torch:cuda"), ("cupy", "cupy"))
    },
}


def main(
    steps: Annotated[list[str] | None, typer.Argument(help=f"Default: {' '.join(STEPS)}")] = None,
    out: Path = ROOT / "reports" / "latest" / "gpu",
) -> None:
    if unknown := set(steps or ()) - set(STEPS):
        raise typer.BadParameter(f"{', '.join(sorted(unknown))}. The steps are {', '.join(STEPS)}.")
    probe = subprocess.run(
        [sys.executable, "-c", "import cupy; cupy.zeros(1)"], capture_output=True, text=True
    )
    if probe.returncode:
        reason = probe.stderr.strip().rpartition("\n")[2]
        raise SystemExit(f"This needs an NVIDIA GPU and CuPy (the `cuda` extra): {reason}")
    out.mkdir(parents=True, exist_ok=True)
    path = os.pathsep.join(filter(None, [str(ROOT.absolute()), os.environ.get("PYTHONPATH")]))
    variables = {**os.environ, "OUT": str(out.absolute()), "PYTHONPATH": path, "PYTHONUNBUFFERED": "1"}
    ended = {}
    for step in steps or STEPS:
        start, line = time.perf_counter(), f'({STEPS[step]}) 2>&1 | tee "$OUT/{step}.log"'
        status = subprocess.run(["bash", "-o", "pipefail", "-c", line], cwd=ROOT, env=variables).returncode
        ended[step] = status, time.perf_counter() - start
    for step, (status, seconds) in ended.items():
        print(f"{step:<12}{seconds:6.0f} s  {f'failed with status {status}' if status else 'ok'}")
    raise SystemExit(any(status for status, _ in ended.values()))


if __name__ == "__main__":
    typer.run(main)
