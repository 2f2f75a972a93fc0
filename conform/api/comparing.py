"""Compare runs that are over."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from conform import diff, merge
from conform.api.arguments import Names, Place, targets_of
from conform.api.outputs import validate_summary_paths
from conform.api.saved import read_runs
from conform.diff import Diff, Side
from conform.diff.changes import Verdicts
from conform.diff.replays import replayed
from conform.engine import Listener, silent
from conform.errors import ConformError
from conform.report import differences
from conform.results import Results
from conform.storage import files
from conform.targets.spec import Target, installed_version, parse_stored


def compare(
    old: Place | Results,
    new: Place | Results | None = None,
    *,
    old_target: str | None = None,
    new_target: str | None = None,
    replay: bool = False,
    imports: Names = (),
    markdown: Place | None = None,
    on_event: Listener = silent,
) -> Diff:
    """The new, fixed and unchanged findings from one run to another, or from one target of a run to another.

    With `replay`, the cases of each side's findings are run on the other side's target.
    """
    validate_summary_paths([markdown])
    before = _whole(old)
    after = before if new is None else _whole(new)
    pairs = diff.paired(before, after, old_target, new_target)
    if not any(
        one.target.tried(op) and other.target.tried(op) for one, other in pairs for op in one.target.ops
    ):
        raise ConformError(
            "Nothing to compare: no op was checked on both sides. Run them with the same --op."
        )
    if markdown:
        files.reserve(Path(markdown))
    made = Diff([], [], before.complete and after.complete)
    for one, other in pairs:
        on_new: Verdicts = {}
        on_old: Verdicts = {}
        if replay and (one.findings or other.findings):
            first, second = _target(one, old_target, imports), _target(other, new_target, imports)
            if (first.name, first.python) == (second.name, second.python):
                raise ConformError(
                    f"Both sides are {other.label}, so --replay cannot tell their builds apart. "
                    "In --from and --to, add the @PYTHON of each."
                )
            on_new, on_old = replayed(one, other, second, on_event), replayed(other, one, first, on_event)
        made.pairs.append(diff.changes(one, other, on_new, on_old))
        made.pairs[-1].new.extend(diff.find_lost_support(one, other))
        made.pairs[-1].new.extend(diff.find_unreproduced_failures(one, other))
    runs = {"The run": before} if new is None else {"The old run": before, "The new run": after}
    for which, run in runs.items():
        made.remarks.extend(_left_out(which, run, [side for pair in pairs for side in pair]))
    if new is not None and not replay and any(pair.untried for pair in made.pairs):
        made.remarks.append("--replay would put the cases that were not tried to the other side.")
    if markdown:
        files.write(Path(markdown), differences.in_markdown(made))
    return made


def _left_out(which: str, run: Results, sides: Sequence[Side]) -> Iterator[str]:
    yield from (f"{which} is incomplete. {gap}" for gap in run.gaps)
    compared = {side.target.name for side in sides if side.results is run}
    if alone := [target.name for target in run.targets if target.name not in compared]:
        yield f"{which} also has {', '.join(alone)}, which was not compared."


def _whole(run: Place | Results) -> Results:
    return merge.side_by_side(merge.whole_runs(read_runs(run)))


def _target(side: Side, spec: str | None, imports: Names) -> Target:
    """Only an interpreter that the user names is run, never one from a file."""
    if spec and "@" in spec:
        return targets_of(spec, imports)[0]
    target = parse_stored(side.target.name)
    if installed_version(target.adapter) != side.target.version:
        # A package index does not know the tags of builds.
        target = parse_stored(re.sub(r"\+[^:]*", "", side.target.pinned))
    return targets_of(target._replace(name=side.target.pinned), imports)[0]
