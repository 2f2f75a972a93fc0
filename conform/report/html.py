"""The report as one page that needs no other file, and no network.

The heading is markup. The rest is drawn by the page's script from the results, which travel compressed:
repros and grids are alike enough to shrink more than tenfold.
"""

import zlib
from base64 import b64encode
from hashlib import sha256
from importlib.resources import files
from itertools import combinations
from typing import Any, get_args

import msgspec
from jinja2 import Environment, StrictUndefined
from msgspec.structs import replace

from conform.diff import Side, changes
from conform.dtypes import DTYPES
from conform.report.wording import counted, describe_trigger
from conform.results import Finding, Kind, Results
from conform.targets.releases import release

SCRIPTS = (
    "dom",
    "model",
    "address",
    "grids",
    "finding",
    "matrix",
    "list",
    "support",
    "compare",
    "run",
    "page",
)
"""In the order in which they depend on each other."""


def render(results: Results) -> str:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["counted"] = counted
    script = "\n".join(_source(f"{name}.js") for name in SCRIPTS)
    return environment.from_string(_source("page.html")).render(
        results=results,
        style=_source("page.css"),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        data=b64encode(zlib.compress(msgspec.json.encode(_data(results)))).decode(),
    )


def _source(name: str) -> str:
    return (files(__package__) / "templates" / name).read_text(encoding="utf-8")


def _data(results: Results) -> dict[str, Any]:
    return msgspec.structs.asdict(results) | {
        # A script's numbers are doubles.
        "seed": str(results.seed),
        "findings": [_shape(finding) for finding in results.findings],
        # The page does not show the records of single cases.
        "targets": [
            replace(target, ops={op: replace(tally, record=None) for op, tally in target.ops.items()})
            for target in results.targets
        ],
        # A shard has all its findings a second time.
        "shard": None,
        "pairs": _pairs(results),
        "kinds": get_args(Kind),
        "dtypes": list(DTYPES),
    }


def _shape(finding: Finding) -> dict[str, Any]:
    fields = msgspec.structs.asdict(finding)
    del fields["case"], fields["symptom"], fields["predicate"], fields["margins"]
    return fields | {"trigger": describe_trigger(finding), "also": [_shape(shape) for shape in finding.also]}


def _pairs(results: Results) -> list[dict[str, Any]]:
    """What changes between each two targets, and between two versions from the earlier to the later."""
    ordered = sorted(results.targets, key=lambda target: (target.family, release(target.version)))
    pairs = []
    for old, new in combinations([Side(results, target) for target in ordered], 2):
        one, other, found = old.target, new.target, changes(old, new, {}, {})
        lists = {
            name: [(change.finding.id, change.reason) for change in getattr(found, name)]
            for name in ("new", "fixed", "unchanged", "untried")
        }
        pairs.append(
            {"before": one.name, "after": other.name, "versions": one.family == other.family, **lists}
        )
    return pairs
