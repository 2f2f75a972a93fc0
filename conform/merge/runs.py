"""Saved runs, and the parts of them that simply add up."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from conform.errors import ConformError
from conform.results import Results, TargetResult


class Run(NamedTuple):
    place: str
    """Where it was read from, for messages."""
    results: Results


def basis(results: Results) -> dict[str, object]:
    """What all the runs in one report share."""
    return {"version of conform": results.conform, "seed": results.seed, "size": results.size}


def mismatch(one: Run, other: Run, ours: Mapping[str, object], theirs: Mapping[str, object]) -> ConformError:
    differences = [
        f"the {name} ({value} against {theirs[name]})"
        for name, value in ours.items()
        if value != theirs[name]
    ]
    return ConformError(
        f"{one.place} and {other.place} do not belong together: "
        f"they differ in {', and in '.join(differences)}."
    )


def require_same_builds(runs: Sequence[Run]) -> None:
    """Raise ConformError if two runs have different builds under one target's name."""
    first_runs: dict[str, tuple[Run, str]] = {}
    for run in runs:
        for target in run.results.targets:
            first_run, build = first_runs.setdefault(target.name, (run, target.build))
            if build != target.build:
                name = f"build of {target.name}, which includes the modules of --import"
                raise mismatch(first_run, run, {name: build}, {name: target.build})


def added_up(runs: Sequence[Results]) -> Results:
    """Of runs in which no op was searched twice on one target."""
    targets: dict[str, TargetResult] = {}
    dialects: dict[str, dict[str, str]] = {}
    coverage: dict[str, dict[str, int]] = {}
    for run in runs:
        for target in run.targets:
            total = targets.setdefault(
                target.name, TargetResult(target.name, target.version, 0, 0, {}, {}, target.build)
            )
            total.checks += target.checks
            total.structures += target.structures
            total.ops |= target.ops
            total.unfinished |= target.unfinished
            dialects.setdefault(target.name, {}).update(run.dialects.get(target.name, {}))
        for op, counts in run.coverage.items():
            # The targets of an op share its cases, unless one lacks the op or had less time.
            coverage[op] = max(coverage.get(op, {}), counts, key=lambda each: sum(each.values()))
    seconds = sum(run.seconds for run in runs)
    return Results(
        conform=runs[0].conform,
        command="\n".join(dict.fromkeys(run.command for run in runs)),
        seed=runs[0].seed,
        time=next((run.time for run in runs if run.time), None),
        size=runs[0].size,
        seconds=round(seconds, 1),
        triage_share=round(sum(run.triage_share * run.seconds for run in runs) / (seconds or 1), 3),
        ops=sorted({op for run in runs for op in run.ops}),
        targets=list(targets.values()),
        findings=[finding for run in runs for finding in run.findings],
        unconfirmed=[stray for run in runs for stray in run.unconfirmed],
        complete=all(run.complete for run in runs),
        gaps=[gap for run in runs for gap in run.gaps],
        baseline=", ".join(dict.fromkeys(run.baseline for run in runs if run.baseline)),
        fixed=[each for run in runs for each in run.fixed],
        dialects=dialects,
        coverage=coverage,
    )
