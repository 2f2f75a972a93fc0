"""The forms that arguments take, and their checks."""

import re
from collections.abc import Iterable
from math import isfinite
from pathlib import Path
from typing import get_args

from conform.errors import ConformError, unknown
from conform.reference import OPS
from conform.results import Size
from conform.targets.spec import Target, parse_all
lazy from conform.engine import Campaign

DEFAULT_OUT = Path("reports/latest")
DEFAULT_BASELINE = Path("conform-baseline.json")

Targets = str | Target | Iterable[str | Target]
Names = str | Iterable[str]
Place = str | Path


def names_of(names: Names) -> list[str]:
    return list(dict.fromkeys([names] if isinstance(names, str) else names))


def targets_of(targets: Targets, imports: Names = ()) -> list[Target]:
    return parse_all([targets] if isinstance(targets, str | Target) else list(targets), names_of(imports))


def shard_of(shard: str | tuple[int, int]) -> tuple[int, int]:
    text = shard if isinstance(shard, str) else "/".join(map(str, shard))
    match = re.fullmatch(r"\s*(\d{1,6})\s*/\s*(\d{1,6})\s*", text)
    if not (match and 1 <= int(match[1]) <= int(match[2])):
        raise ConformError(f"--shard takes I/N with I from 1 to N, as in 1/4, not {text!r}.")
    return int(match[1]), int(match[2])


def vet(campaign: Campaign) -> None:
    for op in campaign.ops:
        if op not in OPS:
            raise unknown("op", op, sorted(OPS))
    if campaign.seconds is not None and not (isfinite(campaign.seconds) and campaign.seconds > 0):
        raise ConformError(f"--time takes a number of seconds above 0, not {campaign.seconds}.")
    if campaign.jobs is not None and campaign.jobs < 1:
        raise ConformError(f"--jobs takes 1 or more, not {campaign.jobs}.")
    if campaign.size not in get_args(Size):
        raise unknown("size", campaign.size, get_args(Size))
