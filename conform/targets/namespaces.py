"""Ask a module, under the target's own Python, what it claims of the array API standard."""

import subprocess
from functools import cache
from multiprocessing.connection import Pipe
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from conform.adapters import Adapter
from conform.adapters.array_api import READERS, STANDARD_DTYPES, ArrayAPI, Claims
from conform.errors import ConformError
from conform.targets.outside import vetted

SECONDS = 300
ABSENT = 3
_QUESTIONS = f"""
import sys
del sys.path[0]
import importlib, json, os, threading

# Standard input is a pipe that closes when the controller exits.
threading.Thread(target=lambda: (os.read(0, 1), os._exit(1)), daemon=True).start()
name, answer = sys.argv[1:]
try:
    xp = importlib.import_module(name)
except ModuleNotFoundError as error:
    if (name + ".").startswith(str(error.name) + "."):
        sys.exit({ABSENT})
    raise
if not hasattr(xp, "__array_api_version__"):
    sys.exit("It has no __array_api_version__. If array-api-compat wraps it, try array_api_compat." + name)
import numpy as np

claims = dict(revision=xp.__array_api_version__, linalg=hasattr(xp, "linalg"))
claims["dtypes"] = [dtype for dtype in {STANDARD_DTYPES} if hasattr(xp, dtype)]
if hasattr(xp, "__array_namespace_info__"):
    info = xp.__array_namespace_info__()
    able = info.capabilities()
    claims.update(
        dtypes=[dtype for dtype in claims["dtypes"] if dtype in info.dtypes()],
        masks=able["boolean indexing"],
        data_dependent_shapes=able["data-dependent shapes"],
        most_axes=able.get("max dimensions"),
        index_dtype="int64" if info.default_dtypes()["indexing"] == xp.int64 else "int32",
    )
t = xp.asarray(np.array([3, 4], "float32"))
for reader in {READERS}:
    try:
        if eval(reader.format(t="t")).tolist() == [3, 4]:
            break
    except Exception:
        pass
else:
    sys.exit("Neither np.asarray nor np.from_dlpack can read its arrays, so it needs an adapter.")
with open(answer, "w") as file:
    json.dump(dict(claims, reader=reader), file)
"""


@cache
def adapter_for(name: str, python: str) -> Adapter | None:
    """None if that Python has no such module."""
    problem = f"Cannot use {name} as an array API library under {python}."
    reader, writer = Pipe(duplex=False)
    with TemporaryDirectory(prefix="conform-") as directory, reader, writer:
        answer = Path(directory, "claims.json")
        try:
            ended = subprocess.run(
                [python, "-c", _QUESTIONS, name, answer],
                stdin=reader.fileno(),
                capture_output=True,
                text=True,
                errors="replace",
                timeout=SECONDS,
            )
        except (OSError, subprocess.TimeoutExpired) as error:
            reason = getattr(error, "strerror", f"It did not import within {SECONDS} s")
            raise ConformError(f"{problem} {reason}.") from None
        if ended.returncode == ABSENT:
            return None
        if not answer.exists():
            last_line = ended.stderr.strip().rpartition("\n")[2][-600:]
            raise ConformError(f"{problem} {last_line or 'It ended without a word.'}")
        try:
            claims = msgspec.convert(Claims(**msgspec.json.decode(answer.read_bytes())), Claims)
        except msgspec.MsgspecError as error:
            raise ConformError(f"{problem} What it says of itself is not as specified: {error}.") from None
    return vetted(ArrayAPI(name, claims), name)
