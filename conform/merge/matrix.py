"""Put the runs of a matrix of jobs in one report."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

from conform.errors import ConformError
from conform.merge.runs import Run, added_up, basis, mismatch, require_same_builds
from conform.merge.settling import put_in_order
from conform.results import Results, TargetResult, repro_of, slug


def side_by_side(runs: Sequence[Run]) -> Results:
    """Of whole runs, which it changes."""
    if len(runs) == 1:
        return runs[0].results
    for run in runs[1:]:
        if basis(run.results) != basis(runs[0].results):
            raise mismatch(runs[0], run, basis(runs[0].results), basis(run.results))
    _name_versions([run.results for run in runs])
    copies = [(other, name) for one, other in combinations(runs, 2) for name in _copies(one, other)]
    for run, name in copies:
        _leave_out(run.results, name)
    require_same_builds(runs)
    results = added_up([run.results for run in runs])
    put_in_order(results)
    return results


def _name_versions(runs: Sequence[Results]) -> None:
    """Jobs that each install a version of their own all call it by the framework's name."""
    versions = defaultdict(set)
    for target in (target for run in runs for target in run.targets):
        versions[target.name].add(target.version)
    for run in runs:
        for target in run.targets:
            if len(versions[target.name]) > 1:
                _rename(run, target, target.pinned)


def _rename(results: Results, target: TargetResult, name: str) -> None:
    old, target.name = target.name, name
    results.dialects[name] = results.dialects.pop(old, {})
    for shape in results.shapes():
        shape.elsewhere = {name if other == old else other: each for other, each in shape.elsewhere.items()}
        if shape.target == old:
            shape.target, shape.id = name, slug(name + shape.id.removeprefix(slug(old)))
            shape.repro = repro_of(shape.id)
    for stray in results.unconfirmed:
        stray.target = name if stray.target == old else stray.target
    for fixed in results.fixed:
        fixed.target = name if fixed.target == old else fixed.target


def _copies(one: Run, other: Run) -> list[str]:
    """The targets that two different jobs both ran, to one effect, as every default run does NumPy."""
    ours, theirs = (
        {target.name: {*target.ops, *target.unfinished} for target in run.results.targets}
        for run in (one, other)
    )
    twice = [name for name, ops in ours.items() if ops & theirs.get(name, set())]
    for name in twice:
        found = [_get_failure_keys(run.results, name) for run in (one, other)]
        if ours.keys() == theirs.keys() or ours[name] != theirs[name] or found[0] != found[1]:
            first, *rest = sorted(ours[name] & theirs[name])
            raise ConformError(
                f"{first}{f' and {len(rest)} more ops' * bool(rest)} on {name} would be repeated: "
                f"{one.place} and {other.place} both ran that. "
                "Leave one out, or compare them with `conform diff`."
            )
    return twice


def _get_failure_keys(results: Results, target: str) -> set[tuple[str, ...]]:
    keys: set[tuple[str, ...]] = {(each.id, each.entry) for each in results.findings if each.target == target}
    return keys | {(each.op, each.kind) for each in results.new_unconfirmed if each.target == target}


def _leave_out(results: Results, name: str) -> None:
    results.targets = [each for each in results.targets if each.name != name]
    results.findings = [each for each in results.findings if each.target != name]
    results.unconfirmed = [each for each in results.unconfirmed if each.target != name]
    results.fixed = [each for each in results.fixed if each.target != name]
