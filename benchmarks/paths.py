"""Time each way to use conform but a whole run, on a small input and on one ten times as large.

python benchmarks/paths.py [RUN] [--findings 100] [--repeats 2] [--only WORDS]

Saved runs are made of the findings in RUN. Calls go to NumPy, so that no framework's import hides conform's
own time. Each figure is the least of several whole processes. The first fills a cache of bytecode, which
`pip install` would have made.
"""

import os
import shlex
import shutil
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, NamedTuple

import msgspec
import typer
from growth import grown

import conform
from conform.results import Results

OPS = ("flip", "roll", "narrow", "squeeze", "unsqueeze", "diagonal", "take", "where", "nonzero", "split")
ROWS = 300
TEST = "from conform.testing import conformance\ntest = conformance('numpy', {ops})\n"


class Use(NamedTuple):
    name: str
    grows: str
    """What the larger input has ten times as many of, if there is one."""
    arguments: str
    """For Python, in a folder that `prepare` has filled. What they write goes to `out`."""


USES = (
    Use("--help", "", "-m conform --help"),
    Use("ops", "", "-m conform ops"),
    Use("targets", "", "-m conform targets"),
    Use("try", "elements", "-m conform try 'x[:, mask] = 9' x={rows}x1000 mask=bool:1000 -t numpy"),
    Use("replay", "findings", "-m conform replay {finding} --results run -t numpy"),
    Use("diff of two runs", "findings", "-m conform diff run run --unchanged"),
    Use("report", "findings", "-m conform report run --out out --junit out/x.xml --markdown out/x.md"),
    Use("baseline, new", "findings", "-m conform baseline run --baseline out/known.json"),
    Use("baseline, updated", "findings", "-m conform baseline run --baseline known.json"),
    Use("conform.load", "findings", "-c \"import conform; conform.load('run')\""),
    Use("conform.run", "ops", "-c \"import conform; conform.run('numpy', {ops}, jobs=1, out='out')\""),
    Use("pytest", "ops", "-m pytest -p no:cacheprovider test_ops.py"),
)


def prepare(folder: Path, model: Results, findings: int, times: int) -> dict[str, object]:
    """Write the inputs of one size, and give the fields of the arguments."""
    results, ops = grown(model, findings * times, also=1), list(OPS[:times])
    (folder / "run").mkdir(parents=True)
    (folder / "run/results.json").write_bytes(msgspec.json.encode(results))
    conform.write_baseline(folder / "run", folder / "known.json")
    (folder / "test_ops.py").write_text(TEST.format(ops=ops))
    finding = next(shape.id for shape in results.shapes() if shape.op == "getitem")
    return {"rows": ROWS * times, "ops": ops, "finding": finding}


def seconds(arguments: str, folder: Path) -> float:
    shutil.rmtree(folder / "out", ignore_errors=True)
    variables = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(folder.parent)}
    start = time.perf_counter()
    ended = subprocess.run(
        [sys.executable, *shlex.split(arguments)], cwd=folder, env=variables, capture_output=True, text=True
    )
    # The findings of RUN make `report` exit 1, and so would an exception.
    if ended.returncode != (" report " in arguments) or "Traceback" in ended.stderr:
        sys.exit(f"python {arguments} exited {ended.returncode}:\n{(ended.stdout + ended.stderr)[-2000:]}")
    return time.perf_counter() - start


def main(
    run: Annotated[Path, typer.Argument()] = Path("reports"),
    findings: int = 100,
    repeats: int = 2,
    only: str = "",
) -> None:
    model = conform.load(run)
    print("| path | what grows | small, s | ten times, s | ratio |\n| --- | --- | --- | --- | --- |")
    with TemporaryDirectory() as root:
        folders = {times: Path(root, str(times)) for times in (1, 10)}
        fields = {times: prepare(folder, model, findings, times) for times, folder in folders.items()}
        for name, grows, arguments in (use for use in USES if only in use.name):
            small, *large = (
                min(seconds(arguments.format(**fields[times]), folders[times]) for _ in range(repeats))
                for times in ((1, 10) if grows else (1,))
            )
            rest = f"{large[0]:.2f} | {large[0] / small:.1f}" if large else " | "
            print(f"| {name} | {grows} | {small:.2f} | {rest} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
